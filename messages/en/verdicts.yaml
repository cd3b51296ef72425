# The names of codes, for headings, labels and lists.
term:
  mechanic:
    COUNTER: Counter
    PARRY: Parry
    REFLECT: Reflect
    BLOCK: Block
    BEAT_BACK: Beat back
    DODGE: Dodge
  # The same as nouns, inside a sentence.
  noun:
    COUNTER: counter
    PARRY: parry
    REFLECT: reflection
    BLOCK: block
    BEAT_BACK: beat-back
    DODGE: dodge
  likelihood:
    "YES": "Yes"
    PROBABLY: Probably
    EITHER_WAY: Could go either way
    PROBABLY_NOT: Probably not
    "NO": "No"
  tenths: "{tenths} in 10"
  answer: "{likelihood, select, YES {Yes} SOME {Yes, at least some parts} PROBABLY {Probably ({tenths} in 10)} EITHER_WAY {Could go either way} PROBABLY_NOT {Probably not} other {No}}"
  answerInSentence: "{likelihood, select, YES {yes} SOME {yes, at least some parts} PROBABLY {probably ({tenths} in 10)} EITHER_WAY {could go either way} PROBABLY_NOT {probably not} other {no}}"
  band:
    COUNTER: counter window
    PARRY_BOX: parry box
    CLOSE_WINDOW: close window
    GUARD: guard
    PERFECT_GUARD: perfect guard
    BEAT_BACK: beat-back window
    DODGE: invulnerability
  attackBand:
    ACTIVE: can hit
    ARMOUR: armour
    EXIT: can act again
  authority:
    ARTICLE: the wiki's counter article
    GAME: the game's scripts
  oneSided: "{rules, select, ARTICLE {The wiki's article infers this window, but the game's scripts never open it.} other {The game's scripts open this window, but the wiki's article has none.}}"
  # Each stands before "shot".
  projectile:
    STRAIGHT: straight
    PARABOLIC: parabolic
    MULTI_BOUNCE: multi-bounce
    HOMING: homing
    BEAM: beam
    CHAIN: chain
    RAY: ray
    CLAW: claw
    DELAYED_EXPLOSION: delayed-explosion
    THROWN_WEAPON: thrown-weapon
  # A stretch of an animation, before "of the move", and as a caption. The size is the next message.
  share: "{place, select, WHOLE {the whole} FIRST {the first {size}} LAST {the last {size}} other {{start, number, percent} to {end, number, percent}}}"
  shareCaption: "{place, select, WHOLE {throughout} FIRST {first {size}} LAST {last {size}} other {{start, number, percent} to {end, number, percent}}}"
  size: "{name, select, TENTH {tenth} FIFTH {fifth} QUARTER {quarter} THIRD {third} HALF {half} TWO_THIRDS {two thirds} THREE_QUARTERS {three quarters} other {{share, number, percent}}}"
  guardResult: "{perfect, select, true {the perfect guard} other {the guard}} {result, select, CLEAN {holds cleanly} CHIP {holds, with chip damage} BROKEN {is broken} FAILED {fails} HELD {holds} other {takes the hit}}"

common:
  owned: "{owner, name, possessive} {thing}"

name:
  its: "{pronoun, select, his {his} her {her} their {their} other {its}}"

timing:
  whenToPress: >-
    the hit must land {isMiddle, select, true {{share} of the way through} other {in {share} of}}
    {part, plural, =1 {} other {part # of }}{isHero, select, true {your} other {{fighter, name, possessive}}}
    {isDodge, select, true {dodge} other {{move}}}, so {isPressed, select, true {press} other {start that}}
    {lead, select, JUST {just} MOMENT {a moment} WELL {well} other {{seconds} s}} before it
    lands{frames, select, none {} other { ({frames})}}
  frames: "{at30} frames at 30 a second, {at60} at 60"
  span: "{min} to {max}"

verdict:
  theAttack: the attack
  answered: "{answer}{whatIfs, select, none {} other {, if {whatIfs}}}{said, select, none {} other {{isBut, select, true {, but} other {:}} {said}}}"

  deed: >-
    {defender} {likelihood, select, YES {can} PROBABLY {should be able to} EITHER_WAY {may be able to} PROBABLY_NOT {is unlikely to} other {can't}}
    {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}
    {target}{using, select, none {} other { with {using}}}{ending, select, none {} other {{ending}}}
  # What follows the deed, with its punctuation.
  ending:
    reason: ", as {reason}"
    harmless: "; it can't hit by itself"
    harmlessPart: ", but only a part that can't hit"
    swingOnly: ", but only a swing, never its shot"
    deadly: ", and must: a hit kills outright"
    kills: ", as it kills outright{charges, select, none {} other { at {charges} charges}}{escapes, select, none {} other {; {inTurn, select, true {{escapes}} other {{escapes, list, or}}}}}"
    getClear: ", but must get clear of the {hazards}"
    onlyHazard: ", but the harm comes from the {hazards}"
    COUNTER: ", which has the higher priority"
    PARRY: ", which stops a parryable swing"
    REFLECT: ", which sends such a shot back"
    BLOCK: ", as the guard holds"
    BEAT_BACK: ", which cancels any hit"
    DODGE: ", as a well-timed dodge avoids any hit"
    timed: "{fraction, select, none { during {window}} other { at {fraction} (the window is {window})}}"
  obstacle:
    COUNTERABLE: "{many, select, true {none is} other {it is not}} counterable"
    PRIORITY: "{many, select, true {their} other {its}} priority is too high"
    PARRYABLE: "{many, select, true {none is} other {it is not}} parryable"
    REFLECTABLE: "{many, select, true {none fires a shot} other {it fires nothing}} that can be sent back"
    BLOCKABLE: "{many, select, true {none is blockable} other {it is unblockable}}"
    GUARD_HOLDS: the guard gives way
    AVOIDABLE: "{many, select, true {they kill} other {it kills}} outright"
  exactShare: "{start}% to {end}%"
  mistimed: "the hit lands too {isEarly, select, true {early} other {late}}; the window is {share} of {defender, name, possessive} {move}"

  # Where the wiki's counter article and the game's scripts give different answers.
  dispute:
    headline: >-
      by the game's scripts {deed}; the wiki says {defender, select, his {he} her {she} their {they} other {it}}
      {likelihood, select, YES {can} PROBABLY {probably can} EITHER_WAY {may} PROBABLY_NOT {probably can't} other {can't}}
    sides: "by the game's scripts, {game}; by the wiki's counter article, {article}"
    basis: >-
      The sources disagree, and {isInconclusive, select, true {the scripts are in doubt too, so the two count alike}
      other {the scripts count for more, as they are what the game runs}}.
    check: The game's scripts and the wiki's counter article give different answers.
    whichFact: whether the game's scripts or the wiki's counter article is right
  # Where they differ only on what follows.
  sides:
    mark: The wiki's article says that a red exclamation mark shows while the window is open; by the game's scripts it never appears.
    strike: By the game's scripts the strike must connect like any other attack, and the figures assume that it does; the wiki's article says that it always lands.
    keep: By the game's scripts this move only cancels the hit and carries on; the wiki's article says that it turns into the counter.
    rage: "The wiki's article gives {rage} more Rage for landing the strike; the game's scripts give that to the one who is hit."
    stagger: By the game's scripts the stagger is a hand-weak, which empties Poise; the wiki's article calls it a hand-break.
    followUp: The wiki's article swaps the two follow-ups, for huge enemies and for the rest; this is the one in the game's scripts.
    shotStats: By the game's scripts the shot keeps the shooter's attack stat; the wiki's article infers that it takes the parrier's.
    parabola: "By the game's scripts an arcing shot lands {metres} m ahead; the wiki's article says that it returns to the shooter."
    discount: By the game's scripts the talent makes every block cost less stamina; the wiki's article says only a perfect guard.

  kill:
    unstoppable: it kills without a hit that could be dodged, blocked or turned aside
    unknown: it kills outright, and no source says that this stops it
    stopsFact: whether this stops what kills outright
    stopsCondition: this also stops what kills outright
  noAttack:
    is: >-
      {move} is {subject, select, none {no attack} other {{subject, select, HEAL {a heal} GUARD {a guard} COUNTER_STANCE {a guard that strikes back when hit}
      SUMMON {a summons} BUFF {a power-up} STANCE {a stance} REST {a rest} other {only movement}}, not an attack}}
    headline: "there is nothing to {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}, as {why}"
  hazard:
    warning: "It brings the {hazard}{escapes, select, none {} other {: {escapes, list, or}}}."

  # What is asked about, as the object of the deed.
  target:
    it: "{isPartial, select, true {some of it} other {it}}"
    share: "{isExact, select, true {some} other {at least some}} {many, select, true {of} other {parts of}} {target}"
    attacks: "{attacker, name, possessive} attacks"
    move: "{part, select, none {} other {part {part} of }}{attacker, select, none {} other {{attacker, name, possessive} }}{move}"
    anyPart: "any part of {target}"
    anyAttack: "an attack of {attacker}"
    trap: "the trap {trap}"
    traps: traps
    theTraps: the traps

  absent:
    moves: "{attacker} {attacker, select, their {have} other {has}} no moves"
    briefly: "{attacker} {attacker, select, their {have} other {has}} no {part, select, none {} other {part {part} in }}move {move}"
    move: >-
      {attacker} {attacker, select, their {have} other {has}} no move {move}
      ({attacker, name, its} {count, plural, one {only move is} other {moves are}} {numbers})
    part: "{move} has no part {part} (it has {count, plural, one {# part} other {# parts}})"
    unchecked: there is no such attack to check

  and: "{first}, and {second}"
  forInstance: "for instance, {clause}"
  parts: "{count, plural, one {part} other {parts}} {numbers}"
  partsOfMove: "move {move}{parts, select, none {} other { ({parts})}}"
  moreMoves: "parts of {count} more moves"
  coversAll: "That goes for {count, plural, =2 {both} other {all #}} {things, select, TRAPS {traps} ATTACKS {attack parts} other {parts}}."
  coversSome: >-
    It works on {isExact, select, true {} other {at least }}{count} of the {of}
    {things, select, TRAPS {traps} ATTACKS {attack parts} other {parts}}{known, select, ALL {: {parts}} SOME {, among them {parts}} NONE {, though no source says which} other {}}.
  takesTalents: "It takes the {count, plural, one {talent} other {talents}} {talents}."
  hitsFor: "{attack} hits for {damage}{guardBreak, select, none {} other { with guard break {guardBreak}}}{caveat, select, none {} other {, {caveat}}}"
  breaksGuard: "{attack} has guard break {guardBreak}"
  yesIf: "Yes{target, select, none {} other { for {target}}} if {conditions}{isPerPart, select, true { (one such part is enough)} other {}}."
  remedy:
    TABLES: Importing the game's tables settles it.
    CORRECTION: The game's public tables don't settle it, but a correction can.
    MIXED: Importing the game's tables settles some of that, and a correction the rest.
  import:
    TABLES: the game's tables or a correction
    SKILL_DATA: the game's tables with ES_SkillData.lua, or a correction
    CORRECTION: a correction
    NOTHING: nothing, as only a test in the game can settle it
  postscript: "{clause, capital}{results, select, none {} other { ({results, join, semicolons})}}."
  related: "{mechanic}: {answer}"
  # The fact is one of the messages that end in "Fact": a thing, or a clause that begins with "whether".
  unknown: "{fact} is not known"
  unknownWhether: "it is not known {fact}{count, select, none {} other {; {count}}}"

  # Each follows "if". "It" is the attack.
  whatIf:
    flag: "it is {holds, select, true {} other {not }}{flag, select, counterable {counterable} parryable {parryable} other {blockable}}"
    priority: "its priority is {values, list, or}"
    usingPriority: "{defender, name, its} own priority is {priority}"
    projectile: "it is a {kinds, list, or} shot"
    guardBreak: "its guard break is {guardBreak}"
    usingGuard: "{defender, name, its} Guard is {guard}"

  assumed:
    neededTalents: "{defender, capital} {defender, select, their {have} other {has}} the starting talents, and any other that this needs."
    levelStats: "{fighter, name, possessive} level {level}"
    prerequisites: "{defender, capital} {defender, select, their {have} other {has}} the starting talents and the prerequisites of those listed too."
    timing: The timing is ideal.
    stats: "Figures use {blocks} stats{isBarFull, select, true {, with the attacker's Resilience full} other {}}, and no critical hit."
    statBlock: "{fighter, name, possessive} {context, select, none {starting} other {{context}}}"
    close: "The attacker is close, under {metres} m."
    position: "The attacker is {isSideways, select, true {to the left} other {in front}} of {defender}."
    blockedHits: "{defender, capital} {defender, select, their {have} other {has}} already blocked {hits, plural, one {# hit} other {# hits}} in this stance."
    facing: The two fighters face each other.
    size: The attacker's size is not known, so the follow-up shown is the one for a normal-sized enemy.
    targeted: "The shot is aimed at {defender}."
    front: The hit comes from the front.
    stamina: "{defender, capital} {defender, select, their {have} other {has}} full stamina."

  caveat:
    otherRules: 'By {authority} the answer is "{answer}"{why, select, none {} other {: {why}}}.'
    harmless: This holds only for a part that can't hit. It says nothing of any hazard that the move leaves behind.
    note: "{move, capital}: {note}"
    wholeMovePower: The attack's power is the wiki's single figure for the whole move, and may not hold for each part.
    pooled: The odds are pooled over many fighters, and may not hold for this one.
    misfit: "{attacker, capital, possessive} known rows don't fit the published totals, so no priority is inferred from them."
    disputedWindow: "The article gives {defender, name, possessive} {move} a counter window of higher priority. The game's animation data contradicts it, so it is not counted."
    talentTree: "Read literally, the talent {parent} alone does not make the parry work: the box needs its child, {talent}. This has not been tested in the game."
    inferredWindow: "The close window is inferred: the article takes the parry curve to rise smoothly, and the game's scripts read it as steps."
    ranged: This is a ranged attack. A parry stops only a melee swing, whatever the flag; for a shot, see reflect.
    parriersStats: That a reflected shot uses the parrier's stats is the article's inference; the game's scripts keep the shooter's.
    guardBreak999: The wiki calls a guard break of 999 unblockable.
    wholeMoveGuardBreak: The guard break is the wiki's figure for the whole move, and may not hold for each part.
    beatBackDodge: "{defender, capital, possessive} dodge opens with a beat-back window, which cancels the hit; only a later part of it is invulnerable."
    INFERRED_TALENT: "The counter article only infers that {talents} enables {defender, name, possessive} beat-back; the game's talent table bears it out."
    UNTRACED_MOVE: "The counter article did not trace which move {defender, name, possessive} {move} is; its name comes from {defender, name, its} own wiki page."

  # What a chance rests on: a reason follows "as", and a basis is a whole sentence.
  chance:
    evenReason: no source says either way
    even: No source says either way, so that is counted as even.
    countReason: "{total} of {attacker, name, its} {rows} attack parts can be {flag, select, counterable {countered} parryable {parried} other {blocked}}"
    ordinary: "{count, capital}, and an ordinary attack is the likeliest to be among them."
    unusualReason: it is no ordinary attack
    unusual: "{count, capital}, but the ordinary attacks are likelier to be among them than this one."
    unlikelyReason: the sources speak against it
    unlikely: "{count, capital}, but this move either never attacks or is reported not to allow it."
    priorityReason: "{beaten} of {all} such attacks have a low enough priority"
    trapPriority: "{beaten} of the {all} traps have a priority below {by}."
    priority: >-
      {beaten} of {pool, select, none {{attacker, name, possessive}} other {the}} {all} {isRest, select, true {remaining } other {}}counterable
      parts{pool, select, none {} heroes { pooled over many heroes} other { pooled over many enemies}} have a priority below {by}.
    talentReason: its talent is reported to unlock nothing
    talent: The game's own table is reported to give the counter's talent no move to unlock.

  move:
    needsTalent: "{subject} needs the talent {talents, list, or}"
    noneWith: >-
      {defender} {defender, select, their {have} other {has}} no move with
      {mechanic, select, COUNTER {a counter window} BLOCK {a guard stance} BEAT_BACK {a beat-back window} DODGE {a dodge} other {a parry box}}
    lacked: "{defender} {defender, select, their {have} other {has}} no move {move}{part, select, none {} other { with a part {part}}}"
    isIn: "{defender} is in {move}"

  window:
    name: "{kind, select, GUARD {guard window} PERFECT_GUARD {perfect-guard window} DODGE {invulnerability window} PERFECT_DODGE {perfect-dodge window} other {window}}"
    none: "there is no {window} to be open"
    timesFact: "the {window} of {move}"
    condition: "the hit lands in the {window}"
    lacked: "{move} has no {window}"
    open: "{defender, name, possessive} {window} is open during {times}"
    at: "{defender, name, possessive} {window} ({times}) is {isOpen, select, true {open} other {closed}} at {fraction}"

  flag:
    count: >-
      {isAll, select, true {all} other {{total, plural, =0 {none} other {#}}}} of {attacker, name, possessive}
      {rows, plural, one {} other {# }}attack parts can be {flag, select, counterable {countered} parryable {parried} other {blocked}}
    has: "{attack} {holds, select, true {can} other {can't}} be {flag, select, counterable {countered} parryable {parried} other {blocked}}"
    given: "you said that {clause}"
    claimed: "{isStated, select, true {the wiki says that} other {by the wiki's table of attacks,}} {clause}{isPartial, select, true {, at least in part} other {}}"
    hasFact: "whether {attack} can be {flag, select, counterable {countered} parryable {parried} other {blocked}}"
    byCounting: >-
      {count}, so with the rows that are known, this one {holds, select, true {can} other {can't}} be
      {flag, select, counterable {countered} parryable {parried} other {blocked}}
    oneOfThese: "{count}, so at least one of these {rows} can"
    trap: a trap has no flag to forbid it

  counter:
    move: "{defender, name, possessive} Counter Attack{number, aside}"
    lacked: "{defender} {defender, select, their {have} other {has}} no Counter Attack{number, aside}"
    disputed: "it is disputed {fact}"
    unlockedFact: "whether a talent unlocks {move}"
    unlockedCondition: a talent unlocks the counter
    costFact: "the stamina cost of {move}"
    costCondition: it costs no stamina
    talentFact: "whether {move} needs a talent"
    talentCondition: it needs none
    unpaid: "{move} costs stamina, and none is left"
    unlocked: "{move} {talents, select, none {needs no talent} other {is unlocked by the talent {talents}}}"
    locked: "{move} needs a talent, and none unlocks it{talent, select, none {} other {: the table row of {talent} names no move}}"
    ITSELF: "{move} is the counter itself, which can't counter again"
    KEEP: '{move} is a "keep" move, which never counters a trap'
    BLOCKS: "on a first playthrough {move} counters only after it has blocked {hits, plural, one {# hit} other {# hits}}"
    anyDistance: a trap is countered at any distance
    noDirection: at 0 m the attacker is in no direction, so auto-lock fails
    outOfRange: "at {distance} m the attacker is out of auto-lock range, which is under {range} m"
    cone: >-
      {distance, select, none {up close} other {at {distance} m}}, auto-lock needs under {angle} degrees from
      {defender, name, possessive} {isSideways, select, true {left side} other {facing}}, and the
      {isTrap, select, true {trap} other {attacker}} {bearing, select, none {is taken to be within that} other {is at {bearing}}}
    landsOnBlock: "a hit that is not countered lands on {defender, name, possessive} block, if it can be blocked"
    areParries: "{isNamed, select, true {{defender, name, possessive}} other {{defender, name, its}}} own Counter Attack moves are parries"

  priority:
    of: "{attack} has priority {priority}"
    ofTraps: "{isOne, select, true {the trap has} other {traps have}} priority {values, list, or}"
    ofParts: >-
      {attacker, select, none {enemies''} other {{attacker, name, possessive}{isRest, select, true { remaining} other {}}}}
      counterable parts have priority {values, list, or}
    unknown: the attack's priority is not known
    compared: >-
      {theirs}, and {defender, name, possessive} priority {known, select, EXACT {{min}} RANGE {({min} to {max})} other {(not known)}}
      {status, select, PASS {is higher} SOME {beats at least one of those asked about} FAIL {is not higher} other {must be higher}}
    anyMove: "{defender, name, possessive} move"
    valueFact: "the priority of {move}"
    below: "its priority is below {priority}"
    belowMove: "its priority is below that of {move}"
    beatsParts: >-
      {defender, name, its} priority {priority} beats {count, plural, =0 {none} other {#}} of {attacker, name, possessive}
      {of, plural, one {# attack part} other {# attack parts}}{rest, select, none {} other {; {rest}}}
    beatsPooled: >-
      {defender, name, its} priority {priority} beats {count} of the {of} attack parts pooled over
      {pool, select, heroes {all heroes} other {all enemies that have no count of their own}}
    beatsTraps: "{defender, name, its} priority {priority} beats {count} of the {of} traps{rest, select, none {} other {; {rest}}}"
    unbeaten: "{count, plural, one {# has} other {# have}} priority {priority}"
    uncounterable: "{count} can't be countered"

  parry:
    noBox: "{defender} {defender, select, their {have} other {has}} no parry box"
    box: "{move} has {holds, select, true {a} other {no}} parry box"
    takenToFace: the two are taken to face each other
    facings: "the two facings are {degrees} degrees apart, {holds, select, true {which is} other {and a parry needs}} more than 90"
    isBlock: "{isNamed, select, true {{defender, name, possessive}} other {{defender, name, its}}} {move} is a block with a counter window"

  reflect:
    optsOut: "{attacker, name, possessive} script switches reflection off for {isEvery, select, true {every shot} other {this shot}}"
    noShot: "{attack} fires no shot"
    kind: "a {kind} shot {holds, select, true {can} other {can't}} be reflected"
    unknownKind: "no table says what kind of shot {attack} is{isRanged, select, true {} other {, if any}}"
    kindFact: "the projectile kind of {attack}"
    targeted: "{defender} is {holds, select, true {among the shot's targets} other {not among the shot's targets, and friendly fire does not bounce}}"

  block:
    stance: "{move} is {holds, select, true {a} other {no}} guard stance"
    stanceFact: "whether {move, select, none {{defender} {defender, select, their {have} other {has}}} other {{move} is}} a guard stance"
    stanceCondition: "{defender} {defender, select, their {have} other {has}} a guard stance that stops it"
    unknownTiming: "{defender, name, possessive} guard timing is not known"
    takenInFront: the hit is taken to come from the front
    bearing: "at {degrees} degrees the hit comes from {holds, select, true {in front} other {behind, where no guard reaches}}"
    stamina: "{defender} {defender, select, their {have} other {has}} {holds, select, true {} other {no }}stamina left to block with"
    noGuard: no guard is known to test the hit against
    perfect: a perfect guard can neither fail nor be broken
    guard: "{defender, name, possessive} Guard{guard, select, none {} other { of {guard}}}"
    blow: "{guardBreak, select, none {the attack's guard break} other {a guard break of {guardBreak}}}"
    stands: "{guard} stands up to {blow}, which is under twice as much"
    noStamina: no guard holds without stamina
    overpowered: "{blow} is at least twice {guard}"
    exhausted: "the block takes all of the {stamina} stamina left"
    mayStand: "it is not known whether {guard} stands up to {blow}"
    staminaCondition: it leaves some stamina
    guardCondition: "its guard break is under twice {guard}"
    damageFact: the attack's exact damage
    guardBreakFact: the attack's exact guard break
    counterFirst: "in the stance's counter window, a hit that {defender} can counter never reaches the block"

  beatBack:
    flagFact: "whether {move} has the beat-back flag"
    flagCondition: "{move} has the beat-back flag"
    works: "{move} can beat a hit back, whatever its priority"
    noFlag: "{move} lacks the beat-back flag"
    noTalent: "no talent gives {move} a beat-back"

  outcome:
    cancelled: The hit is cancelled.
    strikesBack: "The hit is cancelled, and {defender} strikes back{figures, select, none {} other { for {figures}}}."
    strikesNobody: "The hit is cancelled, and {defender} strikes back, with no attacker to hit."
    carriesOn: "The hit is cancelled, and {defender} carries on with {move}."
    damage: "{isFloor, select, true {at least } other {}}{damage} damage"
    poise: "{poise} Poise"
    resilience: "{resilience} Resilience"
    weakened: "{attacker, capital} is Weakened."
    noRebound: "The swing is stopped, with no stagger: it has no rebound flag."
    tooResilient: "The swing is stopped, with no stagger: that takes {limit} Resilience or less, and the attacker has {resilience}."
    staggered: "The swing is stopped, and at {limit} Resilience or less the attacker is staggered and Weakened."
    staggeredIf: >-
      The swing is stopped, and the attacker is staggered and Weakened if
      {open, select, RESILIENCE {it is at {limit} Resilience or less} REBOUND {the attack has the rebound flag} other {it is at {limit} Resilience or less and the attack has the rebound flag}}.
    followsUp: "{defender, capital} follows up with {move}{figures, select, none {} other { for {figures}}}."
    reflected: >-
      The shot becomes {defender, name, possessive} and
      {path, select, TO_SHOOTER {flies back at the shooter for up to {metres} m} BACK_ALONG_PATH {goes back along its path for up to {metres} m} ARC_TO_SHOOTER {arcs back at the shooter} ARC_AHEAD {lands {metres} m ahead} other {is sent back}}{damage, select, none {} other {;
      a hit on the shooter deals {damage}, by {statsOf, name, possessive} attack stat{caveat, select, none {} other {, {caveat}}}}}.
    blocked: >-
      {guard, capital}{damage, select, none {} other {: {many, select, true {each hit} other {it}} costs {damage} HP and
      {stamina, select, none {some} other {{stamina, number, integer}}} stamina{caveat, select, none {} other {, {caveat}}}}}.
    untouched: Nothing touches an invulnerable fighter, not even a grab or a trap.
    dodgedPerfectly: The hit is cancelled, even a grab or a trap.

  effect:
    NONE: The attack has no rebound flag, so the attacker carries on.
    HAND_BREAK: The attacker is staggered by a hand-break, which ends early at the countering move's exit threshold.
    HAND_WEAK: "The attacker's Resilience is empty, so it gets the hand-weak stagger: its Poise drops to 0."
    mayStagger: The attacker is staggered if its move has the rebound flag.
    keep: It is a "keep" move, so it turns into the counter without restarting.
    immunity: "A staggered attacker shrugs off new hit reactions for {seconds} s."
    mustConnect: The strike must connect like any other attack; the figures assume that it does.
    mark: A red exclamation mark shows while the window is open.
    hugeFollowUp: "Against a huge enemy the follow-up is {move} instead."
    streak: "It counts toward the achievement for {reflections} reflections within {seconds} seconds."
    held: The hit deals no Poise damage, but its Resilience damage still lands.
    BROKEN: The defender is staggered, and regains no stamina for 1 s.
    FAILED: It counts as a normal hit, and the defender's Poise drops to 0.
    perfectGuard: A perfect guard halves the damage that gets through, and leaves at least 1 stamina.
    guardReward: "It gives {griminess} Griminess and {staminaShare, number, percent} of the stamina back."
    RECHARGE: "Time freezes briefly, and {fighter, select, his {he} her {she} other {it}} skips to the recharged swing."
    invulnerable: "{fighter, select, his {He} her {She} other {It}} is invulnerable for {seconds} s."
    FREE_FOLLOW_UP: Time slows to 0.32, and the dodge jumps to a free follow-up.
    GRID: "{fighter, select, his {He} her {She} other {It}} gains 1 grid."
    CURSE: A stacking curse slows the attacker's Resilience recovery.
    RAGE: "Time slows, and {fighter, select, his {he} her {she} other {it}} gains about {rage} Rage."

matchup:
  neededTalents: A hero has the starting talents, and any other that an answer needs.
  away: "{heroes, capital} can't be there at this point of the story."
  kills: "{move} kills outright{escapes, select, none {} other {: {inTurn, select, true {{escapes}} other {{escapes, list, or}}}}}"
  ideal: Timing, range and facing are ideal, stamina is full, and a shot is aimed at the defender.
  noAttacks: "{attacker} {attacker, select, their {have} other {has}} no attacks"
  # A deed follows "can": "probably counter most".
  deed: >-
    {probably, select, true {probably } other {}}{mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}{what, select, none {} other { {what}}}
  share: "{share, select, all {all} most {most} other {some}}"
  count: "{min, plural, =0 {up to {max}} other {{min} to {max}}}"
  someParts: at least some of its parts
  headline: "of {attacker, name, possessive} attacks, {defender} {deeds, select, none {has a known answer to none} other {can {deeds}}}"
  summary: "Of {attacker, name, possessive} {count, plural, one {# attack part} other {# attack parts}}, {defender} {clauses, join, semicolons}."
  able: "{verdict, select, YES {can {deeds}} NO {can't {deeds, list, or} any} other {may be able to {deeds}}}"
  heroesAble: "{isEveryone, select, true {every hero} other {{heroes}}} {isOpen, select, true {may be able to} other {can}} {deed}"
  noWay: >-
    there is no {isOpen, select, true {likely } other {}}way to
    {mechanic, select, none {answer} COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}
    {isOneMove, select, true {it} other {any}}
  againstMove: "against {move}: {clauses, join, semicolons}"
  againstAll: "of {attacker, name, possessive} attacks, {clauses, join, semicolons}"

windows:
  times: "{times}{isDisputed, select, true { (disputed)} other {}} of {rows}"
  rows: "{count, plural, one {move} other {moves}} {moves}{parts, select, none {} other {, {parts}}}"
  ofKind: >-
    {fighter, capital, possessive} {window}:
    {groups, join, semicolons}{more, plural, =0 {} other {; and # narrower windows}}.
  aim: "{fighter, name, possessive} {window}: {advice}"
  stretch: "{share} of {fighter, name, possessive} {move}"
  aimAt: "aim the hit at {stretches, list, or}{isPartial, select, true {; other heroes differ} other {}}"
  disputedAim: "the wiki and the game's scripts disagree on whether it works; if so, the {window} is {stretch}"
  doubtfulCounter: "the wiki's article says that {fighter} can counter, but by the game's scripts no talent may unlock it"
  any: window
  noneKnown: >-
    {fighter, select, none {the heroes have} their {{fighter} have} other {{fighter} has}} no known
    {windows, list, or}{using, select, none {} other { in move {using}}}
  none: "{fighter, select, none {the heroes have} their {{fighter} have} other {{fighter} has}} no {window}"
  units: Times are fractions of the part's animation, at the moment the hit lands.

error:
  unknownFighterId: "No fighter has the id or slug {key}."
  unknownTrapId: "No trap has the id {id}."
  buildNeedsNames: "{parameter} is part of a build, which the verdict of riposte/core/names takes."
  noTrapFor: Only a counter, a beat-back or a dodge can answer a trap.
  talentChoice: "talents must be all, none, starting, or a list of the fighter's own, each an id with a level that it has."

refusal:
  notForTrap: "{parameter} has no bearing on a trap."
  notForMechanic: "{parameter} has no bearing on {mechanic}; it applies to {others}."
  batchTooLarge: "queries expand to {rows} rows; the limit is {limit}. Name the moves, or send fewer queries."
  talentsOfOneHero: talents must be all, none or starting unless a defender is given.
