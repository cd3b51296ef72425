# What the figure for a hit leaves out or stands on. Each is a clause that follows the figure.
hit:
  type: "{type, select, PHYSICAL {physical} FIRE {fire} POISON {poison} ARCANE {arcane} DARK {dark} PIERCE {pierce} other {other}}"
  both: "{first}, and {second}"
  ifPhysical: "if its damage is physical"
  ifTyped: "if this part is {type}"
  ifAttackAlike: "if {striker, select, none {the} other {{striker, name, possessive}}} unknown {type} attack equals the physical one"
  ifResistanceAlike: "if {victim, select, none {the} other {{victim, name, possessive}}} unknown {type} resistance equals the defence"
  beforeCritResistance: "before any resistance to critical hits"
  ifWeakPoint: "if there is a weak point to hit"
  beforeFalloff: "before any fall-off with distance"
  oneSecond: "counting one second of what hurts for as long as it lasts"
  ifAllParts: "if {parts, plural, =2 {both} other {all #}} of its parts deal damage"
  oneStrike: "for one strike, though it usually strikes twice"
  fromBehind: "from behind{caveat, select, none {} other {, {caveat}}}"
  onBody: "on the body, not on a {part}{caveat, select, none {} other {, {caveat}}}"
  hazard: "hazard"
  theHazard: "{perSecond, select, true {one second of } other {}}the {hazard}"
  withHazards: "counting {hazards}"
  withoutHazards: "not counting {hazards}"
  outright: "as it kills outright"

# What a boss does to the hero beyond the hits of its moves.
danger:
  hazard: >-
    {phases, select, none {Watch} other {In phase {phases, list, or}, watch}} for the {hazard}{damage, select, none {}
    other {: {damage} {type} damage{perSecond, select, true { a second} other {}}}}{statuses, select, none {}
    other { ({statuses})}}.{note, select, none {} other { {note}}}
  kills: >-
    {moves, capital} {many, plural, one {kills} other {kill}} you outright{charges, select, none {}
    other { at {charges} charges}}{seconds, select, none {} other { after {seconds} seconds}}{phases, select, none {}
    other {, in phase {phases, list, or}}}{share, select, none {} other {, once {enemy, select, his {his} her {her}
    their {their} other {its}} HP is down to {share, number, percent}}}{answers, select, none {}
    other {: {inTurn, select, true {{answers}} other {{answers, list, or}}}}}.
  answer: >-
    {answer, select, DODGE {dodge it} LEAVE {get clear} WAIT {wait it out} BREAK {break through} KILL {land the killing blow first}
    STAGGER {interrupt it by causing a flinch} other {use the item that stops it}}
  disables: >-
    It {status, select, Weakened {Weakens you} Stun {stuns you} other {inflicts {name}}}{seconds, select, none {}
    other { for {seconds} seconds}}{hits, plural, one {} other { after # quick hits}}{then, select, none {}
    other {, and {then, list, or} can follow}}.
  overTime: >-
    {hits, plural, one {One hit starts} other {# hits within {within} seconds start}} {ailment}, which lasts {seconds}
    seconds{tick, select, none {} other { and takes {tick} HP a second, or {damage} in all}}.
  stance: "This is a guard that strikes back. Wait it out."

error:
  unknownParameter: >-
    Unknown parameter "{parameter}". {near, select,
    none {{known, select, none {It takes no parameters.} other {It takes {known, join, commas}.}}}
    other {Did you mean {near}?}}
  within: "In {path}: {reason}"
  noSuchPhase: "phase must be {phases, list, or} for {fighters}, not {phase}."

build:
  attribute: "{attribute, select, strength {Strength} dexterity {Dexterity} vigor {Vigor} intellect {Intellect} vitality {Vitality} other {Endurance}}"
  summary: >-
    {level, select, none {{hero, capital}} other {At level {level}, {hero}}}{abnormal, select, true {, Abnormal,} other {}}
    {hero, select, their {have} other {has}} {hp, select, none {unknown} other {{hp}}} HP,
    {stamina, select, none {unknown} other {{stamina}}} stamina, {attack, select, none {unknown} other {{attack}}} attack and
    {defence, select, none {unknown} other {{defence}}} defence.
  doubt:
    rolled: "What {trophy} adds is rolled at random, and unknown."
  assumed:
    # A list of the two messages below, and of attributes' names.
    atStart: "{hero, capital, possessive} {leftOut} are as at the game's start."
    attributes: "attributes"
    talents: "talents"
    usualLevel: "This is for {hero} at level {level}, an estimate of where most players are by then."
    spread: "{hero, capital, possessive} {over, select, none {points are spread evenly over the six attributes} other {other points are spread evenly over {over}}}."
    typed: "The figures that were typed in are final: nothing else changes them."
    ranged: "The facts only bound some of these stats, so those are ranges."
    uncounted: "The special effect of {trophy} is not counted."
  refusal:
    notPlayable: "{hero, capital} is not a playable hero, and has no build."
    notEnemy: "{enemy, capital} is a playable hero, not an enemy."
    noHero: "{parameter} belongs to a build, and only a playable hero has one."
    belowStart: "{hero, capital} starts with {start} {attribute}, so it can't be {score}."
    pastTopLevel: "{hero, capital} would need level {level} for these attributes, and the highest level is {most}."
    levelTooLow: "With these attributes {hero} is at a level from {min} to {max}, not {level}."
    unknownAttributes: "{parameter} can't be used, as the attributes of {hero} are unknown."
    withStatBlock: '{parameter} can''t be given with the stat block "{context}".'
    noStatBlock: "{parameter} names no stat block of {fighter}."
    ambiguous: 'More than one {kind, select, trophy {trophy} other {status}} is called "{name}": {ids}. Give its id.'
    unknown: 'No {kind, select, trophy {trophy} other {status}} "{name}" is known.{nearest, select, none {} other { Did you mean {nearest}?}}'
    listedTwice: "{item} is listed twice."
    wornTogether: "{rival} and {item} can't be worn together."
    activeTogether: "{rival} and {item} can't be active together."
    plus: "{trophy} {most, plural, =0 {can''t be enhanced} other {goes from +0 to +#}}, so it can't be at {plus}."
    notRolled: '{trophy} {stats, select, none {has no rolled stat} other {rolls {stats}, once each}}, so it can''t take "{name}".'
    roll: '{trophy} rolls a whole number from {min} to {max} for {stat}, not "{given}".'
    stacks: "{status} {most, plural, one {does not stack} other {has 1 to # stacks}}, so it can't have {stacks}."
    slots: "{trophies} are all {category, select, SCARS {Scars} RESISTANCE {Resistance} other {Nightmare}} trophies, and a category has only two slots."
    noAttack: "{move, select, none {Move {number}} other {{move}}} is no attack that this build can make on this enemy."
    tooEarly: "{parameter} must not be before an earlier hit's {latest}."

damage:
  subject: "{attacker, select, none {the hit} other {{attacker, name, possessive} {move}}}"
  deals: >-
    {subject, capital} deals {isFloor, select, true {at least } other {}}{amount, number, integer}
    {types, select, none {} other {{types} }}damage{defender, select, none {} other { to {defender}}}{parts, select, none {}
    other { (by part: {parts, join, commas})}}{caveat, select, none {} other {, {caveat}}}.
  ofPart: "{damage, select, none {unknown} other {{damage, number, integer}}}{hits, plural, one {} other { x #}}"
  none: "{subject, capital} deals no damage{defender, select, none {} other { to {defender}}}."
  unknown: "The damage of {subject}{defender, select, none {} other { to {defender}}} is unknown{facts, select, none {} other {, as no source gives {facts, list, or}}}."
  noSuchPart: "{fighter, capital} {fighter, select, their {have} other {has}} no part {part} in move {move}."
  noSuchMove: "{fighter, capital} {fighter, select, their {have} other {has}} no move {move} ({fighter, select, his {his} her {her} their {their} other {its}} moves are {moves})."
  # What no source gives.
  lacks:
    attack: "the attack stat"
    defence: "the defence stat"
    rate: "the rate{row, select, none {} other { of {row}}}"
    power: "the power{row, select, none {} other { of {row}}}"
    critDamage: "the critical damage stat"
    weakMultiplier: "the weak point's multiplier"
  assumed:
    stats: "{fighter, capital, possessive} stats are those of {context}{move, select, none {} other {, in which {move} is used}}."
    wholeMove: "The figures for all of {move} hold for each part, though some may deal {mayBeHarmless, select, true {less or none} other {less}}."
    neverCritical: "{row, capital} cannot be critical."
    noReduction: "{row, capital} reduces no damage by itself."
    armourUp: "The hit lands while {row} has its armour up, if it has any."
    usualBack: "From behind, the usual x1.25 applies."
    plainBack: "The victim's back takes no extra damage."
  leftOut:
    overTime: "damage over time"
    thrown: "thrown items"
    marks: "Jerold's marks"
    blocks: "blocks"

exchange:
  played: "Played {hits, plural, one {# hit} other {# hits}}."
  stopped: "Stopped at hit {hit}. {reason}"
  state: >-
    {fighter, capital} {fighter, select, their {have} other {has}} lost {lost, select, none {some} 0 {no} other {{lost}}}
    HP{hp, select, none {} 0 {} other { ({hp} left)}}{end, select, DEFEATED {, and is defeated} WEAKENED {, and is Weakened} other {}}.
  trap: "the trap"
  locked: "{fighter, capital} can''t use {move} without the talent {talent}."
  step:
    standUp: "{fighter, capital} {fighter, select, their {have} other {has}} stood up."
    gauges: "The request sets the gauges of {fighter}."
    attack: "{row, select, none {A trap} other {{row, capital} from {striker}}} meets {victim} in {using, select, none {no move} other {{using}}}."
    invulnerable: "{fighter, capital} is invulnerable."
    miss: "{row, capital} hits nobody."
    streak: "That makes {reflections} reflections within {seconds} seconds."
    autoSkill: "{fighter, capital} {choice, select, DODGE {dodges} other {guards}} by herself."
    guard: "{outcome, capital}{bounces, select, true {, and the attacker bounces off} other {}}."
    damage: "{blow, capital} deals {damage} damage to {victim}{caveat, select, none {} other {, {caveat}}}{flinches, select, true {, and causes a flinch} other {}}."
    weakened: "With no Resilience left, {fighter} is Weakened."
  unknown: "{fact, capital} is unknown."
  onlyBounded: "{fact, capital} is known only as {range}."
  # The subjects of the two sentences above.
  fact:
    answer: "the answer"
    trapPriority: "the trap's priority"
    trapDamage: "the trap's damage"
    blockable: "whether the attack can be blocked"
    rebounds: "whether {row} rebounds"
    critical: "whether {blow} is critical on breaking armour"
    autoSkill: "whether {fighter} auto-dodges (two swords), auto-guards (one) or lacks the Power"
    size: "{fighter, name, possessive} size"
    attack: "{fighter, name, possessive} attack"
    defence: "{fighter, name, possessive} defence"
    stamina: "{fighter, name, possessive} stamina"
    resilience: "{fighter, name, possessive} Resilience"
    guardRatio: "{fighter, name, possessive} {parameter}"
    guard: "the guard of {row}"
    guardBreak: "the guard break of {blow}"
    damage: "the damage of {blow}"
    resilienceDamage: "the Resilience damage of {blow}"
  assumed:
    strikeLands: "The answering strike connects; strikeLands=false makes it miss."
    vulnerable: "{row, capital} gives no invulnerability; invulnerable=true gives some."
    enoughStamina: "{fighter, capital, possessive} unknown stamina is enough for a counter."
    idealTiming: "A hit with no fraction is answered with ideal timing."
    flinchRefills: "A flinch refills Poise at once, as most do."
    noAutoSkill: "{fighter, capital} does not leave a move for her auto-skill."
    resilienceHolds: "Unknown damage does not empty a hero's Resilience."
  leftOut:
    regeneration: "regeneration (give attackerGauges or defenderGauges)"
    usingCost: "the cost of the move in using"
    rage: "Rage costs that the facts lack, and its maximum"
    power: "Power and Griminess"
    blockedTrap: "blocking a trap"
    brokenArmour: "Resilience lost when armour breaks"
    talents: "talents that change Rage or Sanity"
    statuses: "statuses that a hit inflicts"

fight:
  death: >-
    {enemy, select, his {His} her {Her} their {Their} other {Its}} {move} kills {hero} in
    {uses, plural, one {# use} other {# uses}}{hits, select, none {} other { ({hits, plural, one {# hit} other {# hits}})}}{sooner, select, none {}
    other {, or {sooner} once Abnormal}}{caveat, select, none {} other {, {caveat}}}.
  deathAbnormal: >-
    {enemy, select, his {His} her {Her} their {Their} other {Its}} {move} kills {hero}, who is Abnormal by then, in
    {uses, plural, one {# use} other {# uses}}{caveat, select, none {} other {, {caveat}}}.
  ifAllLand: "if every hit lands"
  noAttacks: "None of {enemy, select, his {his} her {her} their {their} other {its}} moves is known to attack."
  deathUnknown: "The damage of {enemy, select, his {his} her {her} their {their} other {its}} attacks is unknown."
  execution:
    weakened: >-
      You can Execute {enemy} once you have Weakened {enemy, select, his {him} her {her} their {them} other {it}}, by emptying {enemy, select, his {his} her {her} their {their} other {its}}
      Resilience{uses, select, none {} other {: that takes {uses, plural, one {# use} other {# uses}} of {move}, if none comes back}}.
    gated: "{enemy, capital} can't be Weakened while a {part} lives. Break them all, and Execute {enemy, select, his {him} her {her} their {them} other {it}} at once."
    part: "Dealing {share, number, percent} of {enemy, select, his {his} her {her} their {their} other {its}} HP to the {part} Weakens {enemy, select, his {him} her {her} their {them} other {it}} too."
    factor: "That Execution deals {factor} times the damage."
    onlyIn: "An Execution works only in phase {phases, list, or}."
    never: "{enemy, capital} can't be Executed."
  someUnknown: "The damage of {count} of {enemy, select, his {his} her {her} their {their} other {its}} attacks is unknown."
  quickerKill: >-
    With {points, plural, one {# more point} other {# more points}} in {attribute} ({score}), {part, select, none {a full health bar} other {each {part}}} takes
    {isBound, select, true {at most } other {}}{uses, plural, one {# use} other {# uses}} of {move}.
  longerLife: >-
    With {points, plural, one {# more point} other {# more points}} in {attribute} ({score}), {hero} survives
    {isBound, select, true {at least } other {}}{hits, plural, one {# hit} other {# hits}} of {move}.
  assumed:
    encounter: "This is the fight with {encounter}."
    firstPhase: "Each of the enemy's moves has the stats of the first phase in which it is used."
    fullHealth: "{hero, capital} starts at full health."
    plainHits: "Every hit lands from close by, {hero} drinks no potion, and no Resilience comes back."
    sanity: "{hero, capital} starts {abnormal, select, true {having just turned Abnormal} other {with a full Sanity bar}}."
    ownHits: "Only your own hits drain Sanity{isUsual, select, true {, at the usual cost of an ordinary enemy} other {}}. Attacks that drain it too bring every change sooner."
    notAbnormal: "Damage is that of {hero} before turning Abnormal, unless a figure says otherwise."
    noWeakPoint: "No hit lands on {enemy, name, possessive} weak point."
    weakPointItem: "You have the {item}, without which there is no weak point."
    oneShot: "A part that fires several shots counts one of them."
    apart: "Criticals count only in the expected damage. Bleed, Burn and Poison are listed apart, and come on top."
    heldGuard: "A block is the held guard, not a perfect one, with full stamina for each hit."

# The entire fight. `enemy` chooses its pronoun.
whole:
  kill: >-
    {hero, capital} kills {enemy} in {uses, plural, one {# use} other {# uses}} of {move}{byPhase, select, none {} other { ({byPhase})}}{provisos,
    select, none {} other {, {provisos}}}.
  inPhase: "{uses} in phase {phase}"
  unlessHealed: "if you interrupt every heal"
  plusSummons: "not counting what {enemy, select, his {he} her {she} their {they} other {it}} {enemy, select, their {summon} other {summons}}"
  byRounds: "{hero, capital} kills {enemy} in {rounds, plural, one {# round} other {# rounds}}: {round}."
  round: >-
    break {parts, plural, one {the {part}} =2 {one {part} and the other} other {each {part}}} with {uses, plural, one {# use} other {# uses}} of
    {move}{parts, plural, one {} other { each}}{damage, select, none {} other {, then land an Execution for {damage}}}
  uncounted: "How soon {hero} kills {enemy} can't be counted in full."
  unknown: "How soon {hero} kills {enemy} is unknown{fact, select, none {} other { (no source gives {fact})}}."
  maxSanity: "the hero's maximum Sanity"
  hits: >-
    {phase, select, none {The fight} other {Phase {phase}}} takes {uses, plural, one {# use} other {# uses}} of {move}{endsLunatic, select,
    true {, until your Sanity bar is empty} other {}}{share, select, none {} other {, down to {share, number, percent} HP}}{provisos,
    select, none {} other {, {provisos}}}.
  rounds: "{phase, select, none {The fight} other {Phase {phase}}} takes {rounds, plural, one {# round} other {# rounds}}: {round}."
  immune: "{enemy, capital} can't be hurt{phase, select, none {} other { in phase {phase}}}: wait."
  standIn: >-
    {phase, select, none {At first} other {In phase {phase}}} you fight one {summons} after another until your Sanity bar is
    empty, and no source says how long that takes.
  race: >-
    At {share, number, percent} HP you have {seconds} seconds to deal the last {hp, number, integer} damage, which is
    {uses, plural, one {# use} other {# uses}} of {move}, or you die wherever you stand.
  bleeds: >-
    From {share, number, percent} HP {enemy, select, his {he} her {she} their {they} other {it}} {enemy, select, their {bleed} other {bleeds}} out in about {seconds, number, integer}
    seconds, so just survive{last, select, none {} other {, and dodge the last move, {last}}}.

sanity:
  change: >-
    Phase {phase} starts when your Sanity bar is empty{removed, select, none {} other {, after {removed, number, percent} of
    {enemy, select, his {his} her {her} their {their} other {its}} HP}}{healsTo, select, none {} other {, and {enemy, select, his {he} her {she} their {they} other {it}} {enemy, select, their {heal} other {heals}} to {healsTo, number, percent}}}.
  changeAtOnce: "Your Sanity bar is empty, so phase {phase} starts at once."
  drink: "Each {item} restores {points} Sanity: drink {count} before the bar is empty, and that phase never starts."
  talent: "With the talent {talent}, your hits cost {share, number, percent} less Sanity."
  always: "{hero, capital} is Lunatic, and so Abnormal, throughout this fight."
  lasts: "Your hits cost {cost, plural, =0 {no Sanity here} other {{cost, number, integer} Sanity in all, so {hero} never turns Abnormal}}."
  standIns: "{hero, capital} turns Abnormal and then Lunatic before {enemy} can be hit."
  already: "{hero, capital} is Abnormal from the start."
  turns: >-
    Your own hits turn {hero} Abnormal after {abnormalAt, number, percent} of {enemy, name, possessive}
    HP{lunaticAt, select, none {} other {, and Lunatic after {lunaticAt, number, percent}}}.
  lessHp: "Abnormal, {hero} has only {hp} HP."

stone:
  name: >-
    {stone, select, CHIPPED_IMMUNDUS {Chipped Immundus} IMMUNDUS {Immundus} IMMUNDUS_CRYSTAL {Immundus Crystal}
    IMMUNDUS_DIAMOND {Immundus Diamond} other {Sea Tooth Bone}}
  count: >-
    {count} {stone, select, CHIPPED_IMMUNDUS {Chipped Immundus} IMMUNDUS {Immundus} IMMUNDUS_CRYSTAL {Immundus Crystal}
    IMMUNDUS_DIAMOND {Immundus Diamond} other {Sea Tooth Bone}}

nextTalent:
  best: "Against {enemy, select, none {the bosses} other {{enemy}}}, {hero} gains most from {offer}"
  noneLeft: "{hero, capital} {hero, select, their {have} other {has}} no talent left to buy."
  noStones: "No stones are left for another talent by the time that {hero} meets {enemy, select, none {the bosses} other {{enemy}}}."
  noneHelps: "No talent that {hero} can buy adds anything that this ranking models against {enemy, select, none {the bosses} other {{enemy}}}."
  purchase: "{talent}{level, plural, one {} other { (level #)}}"
  offer: "{first}{later, select, none {} other {, then {later}}}, for {stones}."
  unmodelled: "This ranking does not model what {talent} does.{effect, select, none {} other { {effect}}}"
  nothingKnown: "It adds nothing that is known in this fight."
  nothingNow: "It adds nothing at this health, against these attacks."
  onlyAbnormal: "It works only while Abnormal."
  gain:
    answers: >-
      You can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}
      {isEstimate, select, true {about } other {}}{after} of {of} attack parts{before, plural, =0 {} other {, up from #}}.
    damage: >-
      {before, plural, =0 {You gain {move}, which} other {{move}}} deals {after} damage{isMean, select, true { on average}
      other {}}{before, plural, =0 {} other {, up from #}}{attacks, plural, one {} other { (# attacks are new or stronger)}}.
    weakening: "{move} takes {after} Resilience{before, plural, =0 {} other {, up from #}}."
    survival: >-
      Your HP lasts for {after} typical hits{move, select, none {} other { while your armour is up in {move}}}{others, plural,
      =0 {} one { or # other move} other { or # other moves}}, up from {before}.
  assumed:
    stones: "It keeps to the stones that can be found or bought by then, less those of {hero, name, possessive} own talents."
    firstMeeting: "Enemies have the stats of their first meeting."
    openingPhase: "Damage is that of the opening phase, and the middle of its range where it has one."
    weights: "The ranking weighs attacks answered, damage, Weakening and survival alike, and counts a stone by its grade, from 1 to 4."
