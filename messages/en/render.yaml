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
    AVOIDABLE: "{sure, select, true {kills regardless} other {kills outright}}"
    DISPUTED: "{sure, select, other {the wiki and the game''s scripts disagree}}"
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
  phase: Phase
  trophies: Trophies
  statuses: Statuses
  perStamina: Damage per stamina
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
  disputed: disputed
  inShort: In short
  otherEnemies: Other enemies
  nextTalent: The next talent to buy
  needsTalent: "Needs the talent {talent}"
  talentLevel: "{talent}{level, plural, =1 {} other {, level #}}"
  rulesUsed: "{rules, select, ARTICLE {Rules: the wiki''s.} GAME {Rules: the game''s scripts.} other {Rules: the wiki''s and the game''s scripts.}}"
  element:
    fire: Fire
    poison: Poison
    arcane: Arcane
    dark: Dark
    pierce: Pierce
  rules:
    BOTH: The wiki and the game's scripts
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
  site: Site
  colophon: "Riposte is an unofficial fan project. Pascal's Wager belongs to TipsWorks, who have no part in it. The built-in figures are by the authors of the {wiki}, copied by a language model and not tested in play."
  wiki: wiki
  chapter: "{chapter, select, none {{expansion, select, true {Expansion} other {Elsewhere}}} other {Chapter {chapter}}}"
  storyChapter: "{chapter, select, none {{name}} other {{chapter}. {name}}}"
  storyFight: "Level {level} · {heroes, join, commas}"
  storyLevels: The levels are our estimates of where most players are by then, not the makers' advice.

  whatToFear: What to fear
  weaknesses: Weaknesses
  course: How the fight goes
  heroesBestFirst: Heroes, best first
  whatAttacksDeal: "What {hero}'s attacks deal"
  assumes: What this assumes
  otherMoves: Other moves
  everyAttack: Every attack
  # The heading of a group of attacks.
  answer:
    COUNTER: "Counter {count, plural, one {this} other {these}}"
    PARRY: "Parry {count, plural, one {this} other {these}}"
    REFLECT: "Reflect {count, plural, one {this} other {these}}"
    BLOCK: "Block {count, plural, one {this} other {these}}"
    BEAT_BACK: "Beat back {count, plural, one {this} other {these}}"
    DODGE: "Dodge {count, plural, one {this} other {these}}"
  damage: "{damage, number, integer} damage"
  killsIn: "kills in {uses}"
  probablyUnblockable: Probably unblockable
  uses: "{count, plural, one {# use} other {# uses}}"
  winsWhole: "You win in {uses} of {move}{caveat, select, none {} other {, {caveat}}}"
  rounds: "{count, plural, one {# round} other {# rounds}}"
  winsInRounds: "You win in {rounds} that each end in an Execution"
  stages: "{count, plural, one {# stage} other {# stages}}"
  winsUncounted: "You win in {stages} whose hits can't all be counted"
  scoreFor: "For {hero} at level {level}{isEstimate, select, true {, our estimate for this fight} other {}}."
  usesForBar: Uses for a full bar
  leastToFlinch: "At least {hits, plural, one {# hit} other {# hits}} to flinch"
  killsAbnormalIn: "Kills in {uses} once you are Abnormal"
  youDie: "You die in {uses} of {move}{caveat, select, none {} other {, {caveat}}}"
  yourAttack: Your attack
  theirAttack: Their attack
  weakensIn: "Weakens in {uses}"
  perStamina: "{damage} damage for each point of stamina"
  throughBlock: "{damage, number, integer} through a block{sure, select, true {} other {, if it can be blocked}}"

  resistances: Resistances
  percent: "{share, number, percent}"
  moveFigures: Each hit deals that share of the attack stat plus its power, before defence, and takes that much Poise.
  talentsOwned: "Talents: {owned} of {of} owned"
  talentOwned: "{of, plural, =1 {Owned} other {Level {level} of #}}"
  talentLevels: "{of, plural, =1 {} other {# levels}}"
  ownedFromStart: Owned from the start
  stones: "{count, plural, =1 {} other {# × }}{stone}"
  path: "{steps, join, then}"
  price: "for {cost}"
  unmodelled: Its own effect is one that no figure here counts.
  theOthers: "The other {count}"

  timingOf: "{window}. {timing}"
  youPress: You press
  moveEnds: The move ends
  partStarts: The part starts
  partEnds: It ends
  needs: "needs {talents}"

  some: "{some, select, attacks {Some attacks} other {Some parts}}"
  odds: "({tenths} in 10)"
  lead: "{label}:"
  byMove: "{hero} against {enemy}, by move"
  notAnAttack: not an attack
  useless: "{hero} has no {mechanics, list, or} for any of these."
  shares: A share such as “first quarter” or “12% to 26%” is the stretch of your own move in which the hit has to land. It is not a time in seconds.
  bases: What the likelihoods rest on
  square: "{count} of {of}: {hero} against {enemy}"
  enemySize: "{parts, plural, one {# part} other {# parts}}{boss, select, true {, boss} other {}}"

# The matchup table that other sites embed.
element:
  loading: Loading the matchup…
  credit: "From {riposte}, an unofficial fan project."
  failed: "Riposte: {cause}"
  noAnswer: "No answer came from {address}."
  needsSides: "<{tag}> needs both a defender and an attacker."
  notAName: '{attribute} must be a name or a number, not "{given}".'

# The static site.
site:
  title: A combat guide to Pascal's Wager
  about: "How to beat every enemy of Pascal's Wager: what to fear, what answers it, and when to press."
  question: Who is beating you?
  dataset: "Made from dataset {version}, which is {link}."
  datasetLink: here as JSON
  calculator: Calculator
  calculatorAbout: Try your own build against any enemy. Once loaded, this page works offline.
  needsScript: The calculator needs JavaScript. Every other page works without it.
  grid: How many parts of each enemy's attacks each hero can answer. A range is all that is known.
  glossary: The mechanics and gauges of Pascal's Wager, in a few sentences each.
  againstBosses: "{hero} against the bosses"
  againstOthers: Against other enemies
  # `calculator` and `figures` are links, whose texts are the next two.
  forHero: "For {hero}. {calculator}, or see {figures}."
  tryBuild: Try your own build
  enemyFigures: this enemy's figures
  everyDefence: Every move against every defence
  asPicture: This table as a picture
  moveFigures: Every move in figures
  timelines: Timelines

calculator:
  loading: Loading the facts…
  notLoaded: "The facts did not load: {cause}"
  journey: Journey
  anyPhase: Any
  attributes: Attributes
  casual: Casual
  abnormal: Abnormal
  weakPoint: Hit the weak point
  owned: Owned
  notOwned: Not owned
  equipment: Trophies and statuses
  enhancement: "Add the enhancement after a name: Sinister Claw +5."
  slot:
    trophies: "Trophy {slot}"
    statuses: "Status {slot}"
  yourAttacks: Your attacks
  theirAttacks: The enemy's attacks

# The headings of exported tables.
column:
  number: No.
  id: Id
  name: Name
  fighter: Fighter
  defender: Defender
  attacker: Attacker
  boss: Boss
  location: Location
  when: When
  source: Source
  stat: Stat
  value: Value
  fixed: Fixed
  guard: Guard
  resilience: Resilience
  part: Part
  parts: Parts
  mechanic: Mechanic
  verdict: Verdict
  bestWith: Best with
  counterable: Counterable
  parryable: Parryable
  reflectable: Reflectable
  blockable: Blockable
  harmless: Harmless
  priority: Priority
  rate: Rate
  power: Power
  rawAttack: Raw attack
  poiseDamage: Poise damage
  resilienceDamage: Resilience damage
  guardBreak: Guard break
  rage: Rage
  seconds: Seconds
  type: Type
  inflicts: Inflicts
  startRange: Starts at (m)
  cone: Cone (°)
  chance: Chance (%)
  cooldown: Cooldown (s)
  needsTalent: Needs the talent
  internalName: Game's name
  note: Note
  shots: Shots
  window: Window
  opens: Opens
  closes: Closes
  by: By
  hits: Hits
  hardestHit: Hardest hit
  damageOfUse: Damage of one use
  why: Why
  about: About
  whatToKnow: What to know
  whatToDo: What to do
  rank: Rank
  talent: Talent
  cost: Cost
  needs: Needs
  fromStart: From the start
  levels: Levels
  costByLevel: Cost by level
  unlocks: Unlocks moves
  effect: Effect
  trap: Trap
  damageByJourney: Damage by playthrough
  trophy: Trophy
  category: Category
  adds: Adds
  status: Status
  points: Points
  perMilleOfBase: Per mille of the base
  stacks: Stacks
  fact: Fact
  standing: Status
  added: Added
  ended: Ended
  topic: Topic
  inFull: In full
  perMille: "{label} (per mille)"
  elementAttack: "{element, select, fire {Fire} poison {Poison} arcane {Arcane} dark {Dark} other {Pierce}} attack"
  strongestHit: "Strongest hit, journey {journey}"

# The titles, cells and notes of exported tables.
table:
  roster: "{roster, select, heroes {Heroes} enemies {Enemies} other {Fighters}}"
  traps: Traps
  corrections: Corrections
  stats: "Stats of {fighter}"
  weights: "How the stats of {fighter} grow, per mille of each attribute's curve"
  moves: "{move, select, none {Moves} other {Move {move}}}{fighter, select, none {} other { of {fighter}}}"
  windows: "Windows{fighter, select, none {} other { of {fighter}}}"
  talents: "Talents of {hero}"
  nextTalents: "The next talent for {hero}, against {enemy, select, none {all bosses} other {{enemy}}}"
  answers: "Answers to {enemy}{move, select, none {} other {, move {move}}}{part, select, none {} other {, part {part}}}"
  guide: "Guide to {enemy}{hero, select, none {} other { for {hero}}}"
  ways: "{title}{move, select, none {} other { ({move})}}, best first"
  heroGrid: "{title} (bold: known to work)"
  totals: "{title}: totals"
  byPart: "{title}: part by part"
  byMove: "{title}: move by move"
  youDeal: "{title}: what you deal"
  youTake: "{title}: what you take"
  threats: "{title}: what to fear"
  heroes: "{title}: heroes, best first"

  bracketed: "({text})"
  claim: "{answer}{scope, select, none {} other { ({scope})}}"
  noWay: None
  noWindow: none
  figure: "{range}{ofWholeMove, select, true { (whole move)} other {}}"
  orMore: "{min} or more"
  signed: "{isLoss, select, true {} other {+}}{value, select, none {?} other {{value}}}"
  # A trophy's bonus as it is found, and at its highest enhancement.
  bonus: "{stat} {first}{plus, plural, =0 {} other { ({last} at +#)}}"
  rolledBonus: "{stat}, rolled{roll, select, none {} other { {roll}}}"
  statusEffect: "{effect, select, RAISE {Raise} LOWER {Lower} other {Execution}}"
  correctionStatus: "{status, select, CURRENT {Current} REPLACED {Replaced} other {Removed}}"
  noteKind: "{kind, select, RESISTANCE {Resistance} WEAK_POINT {Weak point} BACKSTAB {Backstab} RACE {Race} IMMUNITY {Immunity} PROTECTION {Protection} other {Fight}}"

  empty: "{caption}: none."
  unknown: "{caption}: not known."
  gaps: An empty cell is unknown, or does not apply.
  firstBlock: The stats are each fighter's first block; its own table has the others.
  noTraps: Single traps are known once the game's tables are imported.
  grid: How many of each attacker's parts a defender can answer. Each matchup's own table has its parts and caveats.
  bases: How likely
  assumptions: Assumptions
  talentsAsked: "Talents: {talents, join, commas}."
  credit: "Made by Riposte{version, select, none {} other { from dataset {version}}}, {rules, select, BOTH {by both the wiki and the game''s scripts} other {under the {rules} rules}}."

# Matchup cards and timelines. Those named `about`, `row` and `cell` describe the picture to a screen reader.
picture:
  missingGlyph: A box stands for a character that this picture's font lacks. The SVG's description has it.
  allMoves: All moves together
  cardAbout: "{title}. {headline} {summary}"
  row: "{number, select, none {} other {Move {number}, }}{name}: {cells, join, commas}."
  cell: "{mechanic} {answer}{details, select, none {} other { ({details, join, semicolons})}}{marks, select, none {} other { {marks}}}"
  about: "{title}. {subtitle}"
  subtitle: "Move {move}.{talent, select, none {} other { Needs the talent {talent}.}}{hasLanes, select, true { Times are fractions of each part's animation, not seconds.} other {}}"
  track: "{count, plural, one {Part} other {Parts}} {parts}{traits, select, none {} other {, {traits, join, commas}}}"
  priority: "priority {priority}"
  harmless: harmless
  duration: "{duration} s long"
  at: "at {fraction}"
  marked: "Marked at {fraction}."
  open: open
  closed: closed
  spans: "{spans, join, commas}{isDisputed, select, true { (disputed)} other {}}"
  laneAbout: "{label} {spans}{open, select, true {, open} false {, closed} other {}}{decides, select, true { (aim here)} other {}}."
  aim: "Aim for the framed window. {timing}"
  firesShot: It fires a shot, whose moment is not known.
  noWindows: No windows.
  noKnownWindows: No known windows.
  unknownBands: "The facts do not say whether there is any {bands, list, or}."
  needsTables: When it hits is known once the game's tables are imported.
  dispute: "Disputed: {dispute}"
  contested: "The windows differ by {rules, select, ARTICLE {the wiki''s article} other {the game''s scripts}} alone."
  legend: How to read it
  lane:
    COUNTER: a hit must land here to be countered.
    CLOSE_WINDOW: a hit must land here to be parried.
    PARRY_BOX: a hit must land here to be reflected.
    GUARD: a hit must land here to be blocked.
    BEAT_BACK: a hit must land here to be beaten back.
    DODGE: a hit must land here to be dodged.
    PERFECT_GUARD: a block here never breaks, and halves what gets through.
    ACTIVE: the attack is live.
    ARMOUR: the fighter has extra Poise.
    EXIT: a follow-up can begin.

refusal:
  columnTwice: 'columns names "{name}" twice.'
  mixedColumns: columns must all belong to one table; rows says which.
  unknownColumn: 'There is no column "{name}". {suggestions, select, none {The columns are {known, join, commas}.} other {Did you mean {suggestions, list, or}?}}'
  unknownRows: 'rows must be {kinds, list, or} for this table, not "{given}".'
  needsCsv: spreadsheet needs the format csv.
  needsFormat: "{parameter} needs a format, such as html or csv."
  noPartToDraw: "{fighter, capital, possessive} {move} has {count, plural, one {# part} other {# parts}}, so no part {part}."
