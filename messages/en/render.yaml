# The cells of a matchup, wherever they are shown.
cell:
  move: "{name}{idle, select, true { (idle)} other {}}"
  parts: "{count, plural, one {part} other {parts}} {numbers}"
  somePart: at least one part
  count: "{count} of {of, plural, one {# part} other {# parts}}"
  citation: "[{marks, join, commas}]"
  withMove: "with “{move}”"
  withDodge: with a perfect dodge
  how: "{move}{part, select, none {} other {, its part {part}}}{share, select, none {} other {, {share} of it}}"
  # Why it fails, or what is not known.
  reason:
    NO_SUCH_MOVE: "{sure, select, true {no such move} other {move unknown}}"
    NO_SUCH_PART: "{sure, select, true {no such part} other {part unknown}}"
    OWNS_COUNTER: "{sure, select, true {has no counter} other {may have no counter}}"
    IN_MOVE: "{sure, select, true {no move for it} other {may have no move for it}}"
    WINDOW: "{sure, select, true {no window} other {window unknown}}"
    COUNTERABLE: "{sure, select, true {not counterable} other {may not be counterable}}"
    PRIORITY: "{sure, select, true {priority too high} other {priority unknown}}"
    AUTO_LOCK: "{sure, select, true {out of reach} other {reach unknown}}"
    HAS_BOX: "{sure, select, true {has no parry box} other {may have no parry box}}"
    FACING: "{sure, select, true {not facing it} other {facing unknown}}"
    PARRYABLE: "{sure, select, true {not parryable} other {may not be parryable}}"
    REFLECTABLE: "{sure, select, true {not reflectable} other {kind of shot unknown}}"
    TARGETED: "{sure, select, true {not its target} other {target unknown}}"
    HAS_GUARD: "{sure, select, true {has no guard} other {may have no guard}}"
    STAMINA: "{sure, select, true {out of stamina} other {stamina unknown}}"
    BLOCKABLE: "{sure, select, true {not blockable} other {may not be blockable}}"
    GUARD_HOLDS: "{sure, select, true {guard breaks} other {guard may break}}"
    HAS_BEAT_BACK: "{sure, select, true {has no beat-back} other {may have no beat-back}}"
    HAS_DODGE: "{sure, select, true {has no dodge} other {may have no dodge}}"

# What pages, exports and pictures share.
label:
  whole: "{figure, number, integer}"
  list: "{items, join, commas}"
  against: "{hero} against {enemy}"
  labelled: "{label}: {text}"
  rowName: "{name}{part, plural, =1 {} other {, part #}}"
  phases: "Phase {phases, join, commas}"
  atLevel: "Level {level}"
  partNumber: "Part {part}"
  partCount: "{count, plural, one {# part} other {# parts}}"
  move: Move
  hero: Hero
  enemy: Enemy
  damage: Damage
  level: Level
  stats: Stats
  talents: Talents
  moves: Moves
  heroes: Heroes
  bosses: Bosses
  matchups: Matchups
  glossary: Glossary
  caveats: Caveats
  whenToPress: When to press
  usesToKill: Uses to kill
  usesToWeaken: Uses to Weaken
  usesToDie: Uses to kill you
  throughBlock: Through a block
  unblockable: Unblockable
  ifBlockable: if it can be blocked
  guardBreaks: the guard breaks
  unknown: Unknown
  rules:
    ARTICLE: The wiki's rules
    GAME: The game's scripts
  attribute:
    strength: Strength
    dexterity: Dexterity
    vigor: Vigor
    intellect: Intellect
    vitality: Vitality
    endurance: Endurance
  stat:
    hp: HP
    stamina: Stamina
    attack: Attack
    defence: Defence
    critRate: Crit rate
    critDamage: Crit damage
    sanity: Sanity
    power: Power
    poise: Poise
    staminaRegen: Stamina regen
    fireResistance: Fire resistance
    poisonResistance: Poison resistance
    arcaneResistance: Arcane resistance
    darkResistance: Dark resistance
    pierceResistance: Pierce resistance
    vsHuman: Bonus against humans
    vsBeast: Bonus against beasts
    vsSendril: Bonus against Sendril
  # Types of damage, categories of trophies, and what a talent costs.
  code:
    OTHER: Other
    PHYSICAL: Physical
    FIRE: Fire
    POISON: Poison
    ARCANE: Arcane
    DARK: Dark
    PIERCE: Pierce
    SCARS: Scars
    RESISTANCE: Resistance
    NIGHTMARE: Nightmare
    FREE: Free
    CHIPPED_IMMUNDUS: Chipped Immundus
    IMMUNDUS: Immundus
    IMMUNDUS_CRYSTAL: Immundus Crystal
    IMMUNDUS_DIAMOND: Immundus Diamond
    SEA_TOOTH_BONE: Sea Tooth Bone
    ACHIEVEMENT: Achievement

# The parts that the explorer, the static site and the element share.
page:
  youPress: You press
