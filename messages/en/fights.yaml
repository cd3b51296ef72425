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

error:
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
    itemTalent: "What {talent} adds to an item's effect is not counted."
    rolled: "What {trophy} adds is rolled at random, and unknown."
  assumed:
    # A list of the two messages below, and of attributes' names.
    atStart: "{hero, capital, possessive} {leftOut} are as at the game's start."
    attributes: "attributes"
    talents: "talents"
    typed: "The figures that were typed in are final: nothing else changes them."
    ranged: "The facts only bound some of these stats, so those are ranges."
    uncounted: "The special effect of {trophy} is not counted."
  refusal:
    notPlayable: "{hero, capital} is not a playable hero, and has no build."
    notEnemy: "{enemy, capital} is a playable hero, not an enemy."
    noHero: "{parameter} belongs to a build, and only a playable hero has one."
    belowStart: "{hero, capital} starts with {start} {attribute}, so it can't be {score}."
    pastTopLevel: "{hero, capital} would need level {level} for these attributes, and the highest level is {most}."
    unknownAttributes: "{parameter} can't be used, as the attributes of {hero} are unknown."
    withStatBlock: '{parameter} can''t be given with the stat block "{context}".'
    noStatBlock: "{parameter} names no stat block of {fighter}."
    ambiguous: 'More than one {kind, select, trophy {trophy} other {status}} is called "{name}": {ids}. Give its id.'
    unknown: 'No {kind, select, trophy {trophy} other {status}} "{name}" is known.{nearest, select, none {} other { Did you mean {nearest}?}}'
    listedTwice: "{item} is listed twice."
    wornTogether: "{rival} and {item} can't be worn together."
    activeTogether: "{rival} and {item} can't be active together."
    plus: "{trophy} {most, plural, =0 {can''t be enhanced} other {goes from +0 to +#}}, so it can't be at {plus}."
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
  unknown: "The damage of {subject}{defender, select, none {} other { to {defender}}} is unknown, as no source gives {facts, list, or}."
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
  both: "{kill, capital}, and {death}."
  kill: "{hero} kills {enemy} in {uses, plural, one {# use} other {# uses}} of {move}{asides, select, none {} other { ({asides, join, semicolons})}}"
  inPhase: "{uses} in phase {phase}"
  killUnknown: "how soon {hero} kills {enemy} is unknown{fact, select, none {} other { (no source gives {fact})}}"
  death: >-
    {enemy, select, his {his} her {her} their {their} other {its}} {move} kills {hero} in
    {uses, plural, one {# use} other {# uses}}{hits, select, none {} other { ({hits, plural, one {# hit} other {# hits}})}}{caveat,
    select, none {} other {, {caveat}}}
  ifAllLand: "if every hit lands"
  noAttacks: "none of {enemy, select, his {his} her {her} their {their} other {its}} moves is known to attack"
  deathUnknown: "the damage of {enemy, select, his {his} her {her} their {their} other {its}} attacks is unknown"
  someUnknown: "The damage of {count} of {enemy, select, his {his} her {her} their {their} other {its}} attacks is unknown."
  quickerKill: >-
    With {points, plural, one {# more point} other {# more points}} in {attribute} ({score}), the kill takes
    {isBound, select, true {at most } other {}}{uses, plural, one {# use} other {# uses}} of {move}.
  longerLife: >-
    With {points, plural, one {# more point} other {# more points}} in {attribute} ({score}), {hero} survives
    {isBound, select, true {at least } other {}}{hits, plural, one {# hit} other {# hits}} of {move}.
  assumed:
    encounter: "This is the fight with {encounter}."
    firstPhase: "Each of the enemy's moves has the stats of the first phase in which it is used."
    fullHealth: "{hero, capital} starts at full health."
    plainHits: "Every hit lands from close by, none is critical, and nobody heals or regains Resilience."
    noWeakPoint: "No hit lands on {enemy, name, possessive} weak point."
    oneShot: "A part that fires several shots counts one of them, and damage over time is not counted."
    heldGuard: "A block is the held guard, not a perfect one, with full stamina for each hit."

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
  noneHelps: "No talent that {hero} can buy adds anything that this ranking models against {enemy, select, none {the bosses} other {{enemy}}}."
  purchase: "{talent}{level, plural, one {} other { (level #)}}"
  offer: "{first}{later, select, none {} other {, then {later}}}, for {stones}."
  notModelled: "This ranking does not model what {talent} does{effect, select, none {} other { ({effect})}}."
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
    firstMeeting: "Enemies have the stats of their first meeting."
    openingPhase: "Damage is that of the opening phase, and the middle of its range where it has one."
    weights: "The ranking weighs attacks answered, damage, Weakening and survival alike, and counts a stone by its grade, from 1 to 4."
