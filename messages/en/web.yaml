# The explorer.
view:
  title:
    home: Answers for Pascal's Wager
    question: Question
    enemies: Enemies
    enemy: Enemy
    patterns: Range map
    hero: Hero
    verdict: Verdict
    matchup: Matchup
    answers: Answers
    matchups: Heat map
    windows: Timing
    fight: Fight
    damage: Damage
    exchange: Exchange
    moves: Moves
    topic: Glossary
    corrections: Correct the facts
    punish: Punish counter
    mirror: Mirror
    special: Special attack
  about:
    patterns: What an enemy starts, by where you stand
    verdict: Does one answer work on one attack?
    matchup: Every answer to every move of an enemy
    answers: What works on one move
    matchups: Heroes against every enemy
    windows: When to press
    fight: Hits to kill, and hits to die
    damage: One move, with the working
    exchange: A run of hits, played out
    moves: A fighter's moves, filtered
    topic: What the words mean
    corrections: Fill in a sheet, and see what it would change
    punish: Hitting a fighter who is attacking
    mirror: Is a reflected shot fair?
    special: A meter, and what it fires
  group:
    defence: Defence
    damage: Damage
    reference: Reference
    otherGames: "For designers: rules of other games"

explorer:
  title: "{title} · Riposte"
  welcome: Stuck in Pascal's Wager?
  promise: Ask what beats an attack, when to press, or how many hits it takes. You get the answer, the reason, and how sure it is.
  ask: Ask
  examples: Example questions
  # Each must be a question that Riposte can read in this language.
  example:
    guide: How do I beat the Holy Father?
    timing: When do I parry as Elena?
    moves: Which of Edith's attacks can't be blocked?
    fight: How many hits to kill the Usurper as Viola?
    verdict: Can Terrence counter the Holy Father's move 31 at fraction 0.2?
  tools: Tools
  language: Language
  everyEnemy: Every enemy
  otherEnemies: The others, by where you first meet them
  reference: REST reference
  calculator: Build calculator
  waiting: Looking it up…
  trouble: >-
    {cause, select, silent {The server did not answer.} busy {The server is busy.} other {The server could not answer.}}
    Part of this page may be missing or out of date.
  tryAgain: Try again
  importHint: "{hint} Whoever runs this site can do that with {command}."
  changeQuestion: Change the question
  alsoSet: Also set
  yourAnswer: Your answer
  inFull: In full
  assumes: What this assumes
  inFullAndAssumes: In full, and what this assumes
  leavesOut: "It leaves out {leftOut}."
  notKnown: Not known
  momentLegend: Moments and windows are shares of a move, from 0 at its start to 1 at its end, and not seconds.
  toGuide: The guide to this fight
  whatWorks: What works
  firstColumn: First column
  moveByMove: Move by move
  yourMove: Your move
  disputed: What is disputed
  askNext: What to ask next
  seeAlso: See also
  wholeGlossary: The whole glossary
  copy:
    title: Use this in a wiki or a program
    as: "Copy as {format}"
    done: "Copied as {format}."
    select: Select the text below to copy it.
    failed: "No {format}: {reason}"
    open: Open in GraphiQL
    text: Copied text
  check:
    PASS: Holds
    FAIL: Fails
    UNKNOWN: Unknown
    source: "Source: {sources, join, commas}"
    tables: the game's tables
    correction: "a correction ({source})"
    wikiPage: "the wiki's page “{page}”"
  chart:
    steady: "{title}: stays at {from}"
    rising: "{title}: from {from} to {to}"
  growth:
    title: As an attribute rises
    damage: "Damage of {used, select, none {your attack} other {{used}}} on {enemy}"
    health: Your health
    figures: The figures
  heatMap:
    title: "Who can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} whom"
    about: Each square counts the parts of an enemy's moves that a hero can answer this way. The greener, the larger the share.
    empty: No hero and enemy fit these choices.
    stripes: A striped square is a range, because the facts leave some parts open. It is shaded and sorted by its likeliest count.
  moves:
    count: "{fighter, select, none {Found} other {{fighter}}}: {count, plural, one {# move} other {# moves}}"
    about: A move is left out only if it is known not to fit.{victim, select, none {} other { Damage is for one whole use on {victim}, with no build.}}
    empty: No move fits.
    damageTo: Damage to
    noAttack: Not an attack
  enemy:
    adviceFor: Advice for
    whichFight: Which fight
    pickHero: Pick a hero for advice on each attack, and for the hits to kill and to die.
    toMatchup: Every answer to every move
    toFight: The fight in figures
    toMoves: Filter the moves
    toCorrections: Correct a figure
    when: When
  fight:
    where: Where
    yourAttack: Your attack
    nextPoints: Where the next points go
    dealt: What you deal
    taken: What you take
  verdict:
    onlyIf: "{answer, select, NO {No} parts {Some parts} attacks {Some attacks} other {Yes}}, if…"
    whatIf: What if?
    missing: "Not known: {facts, join, semicolons}. Put in what you have seen in the game to settle it."
    checks: Every check, with its source
    worksOn: "It works on {count} of {of} parts"
    part: "{name, select, none {Part {part}} other {{name}, part {part}}}"
    outcome: "{isSure, select, true {What happens} other {What happens if it works}}"
    dealt: Damage dealt
    taken: Damage taken
    related: You may have meant
    relatedAnswer: "{label}. {headline}"
    toExchange: Play this hit out
  timeline:
    # The slider's label, which its value follows.
    lands: The hit lands
    moment: "{percent, select, none {at the best moment} other {at {percent}%}}"
    best: Best moment
    decides: decides this
    aim: aim for this
    starts: "{move} starts"
    ends: It ends
    others: Its other windows
    ofAttack: "The attack's own timing: {move}"
  damage:
    amount: "{damage, number, integer} damage"
    exactly: "{damage} damage"
    working: The working
    hazards: What else it deals
    parts: "{count, plural, =0 {The hit} one {Part {runs}} other {Each of parts {runs}}}{end, select, none {} min {, at the least} other {, at the most}}"
    hits: "{harmless, select, true {does no damage} other {{hits, plural, =0 {is not part of a plain use} =1 {} other {hits # times}}}}"
    raw: "Raw attack{element, select, none {} other { ({element})}}{isBoosted, select, true {, with bonuses} other {}}"
    factor: "Share that gets past a {element, select, none {defence} other {resistance}} of {defence}{stage, select, FLOOR {, which is the least there is} other {}}"
    base: "Before other factors{isFar, select, true {, at this distance} other {}}"
    rounded: Rounded up
    step:
      CRITICAL: Critical
      FROM_BEHIND: From behind
      BLOCK: Block
      REDUCTION: Reduction
      EXECUTION: Execution
      LOW_HEALTH: Low health
      TALENTS: Talents
      WEAK_POINT: Weak point
      SHIELDS: Shields
      CASUAL: Casual
      EGG: Egg of the Bearer
      IMMUNITY: Immunity
  exchange:
    hit: "Hit {number}"
    add: Add a hit
    remove: "Remove hit {number}"
    metWith: Met with
    atMoment: At moment
    stopped: "Stopped at hit {hit}"
    guess: Put your own guess in the empty field to go on.
    count: "{count, plural, one {# hit} other {# hits}}"
    result: "{result, select, DODGED {dodged} PARRIED {parried} REFLECTED {reflected} COUNTERED {countered} BEATEN_BACK {beaten back} BLOCKED {blocked} HIT {hit} other {unsettled}}"
    end: At the end
    gauges: Gauge
    gauge: "{value, number, integer}{change, plural, =0 {} other { ({isGain, select, true {+} other {}}{change})}}"
    log: Step by step
    step:
      STAND_UP: Stand up
      GAUGES: Gauges
      ATTACK: Attack
      DODGE: Dodge
      PARRY: Parry
      REFLECT: Reflect
      COUNTER: Counter
      BEAT_BACK: Beat back
      BONUS: Bonus
      AUTO_SKILL: Auto skill
      BLOCK: Block
      GUARD: Guard
      DAMAGE: Damage
      STRIKE: Strike
      WEAKENED: Weakened
      STREAK: Streak
  corrections:
    about: Know a figure that is missing or wrong? Put it in a sheet, and see what it would change.
    get: 1. Get a sheet
    workbook: Download the workbook
    csv: Moves only, as CSV
    storyWorkbook: Workbook of the story
    itemsWorkbook: Workbook of the items
    # The sheet itself is in English.
    howTo: Fill in the empty cells that you know. To correct a cell that says "known", replace all of it.
    check: 2. Check it
    drop: Drop sheets here, or choose files
    kinds: .xlsx, .ods or CSV, up to 1 MB each. Nothing is stored.
    checking: "Checking {file}…"
    notChecked: "{file} was not checked"
    tooLarge: The file is larger than 1 MB. Remove its pictures, or split it up.
    busy: "The server is busy. Try again in {wait} s."
    unread: The server did not answer, or the file can't be read. Choose it again.
    mistakes: "{count, plural, one {# mistake} other {# mistakes}}"
    mend: "Mend {file}, and drop it here again."
    where: "{place, select, none {The file} other {{place, capital}}}"
    sheet: 'sheet "{sheet}"'
    row: "row {row}"
    inColumn: "column {column}"
    notStored: Nothing was stored. Send the file to whoever keeps this site, to have it imported.
    warnings: Worth a look
    values: Values
    verdicts: Verdicts
    unknown: unknown
    source: "{source}{replaced, select, none {} other {, in place of {replaced}}}"
    attack: "{attacker}: {moveName}, part {part}{stats, select, none {} other { (stats: {stats})}}"
    history: "{name, select, none {Corrections so far} other {{name}: corrections so far}}"
    none: There are none yet.
    when: "{date, select, none {In force} other {{status, select, REPLACED {Replaced on {date}} REMOVED {Removed on {date}} other {In force since {date}}}}}"
    showMore: "Show {count} more"
    andMore: "And {count} more."
    column:
      where: Where
      problem: What is wrong
      what: What
      fact: Fact
      value: Value
      now: Now
      wouldBe: Would be
      source: Source
      when: When
      attack: Attack
      answer: Answer
      "on": "On"
    encoding: The file's encoding
    script:
      western: Western European
      central: Central European
      baltic: Baltic
      cyrillic: Cyrillic
      greek: Greek
      turkish: Turkish
      hebrew: Hebrew
      arabic: Arabic
      vietnamese: Vietnamese
      thai: Thai
      simplified: Simplified Chinese
      traditional: Traditional Chinese
      japanese: Japanese
      korean: Korean
      mac: Mac
      dos: MS-DOS

label:
  name: "{named, name, bare}"
  category: "{category, select, art {Art} backstab {Backstab} counter {Counter} dodge {Dodge} execution {Execution} heavy {Heavy} item {Item} light {Light} plunge {Plunge} stance {Stance} utility {Utility} other {{category, capital}}}"

page:
  metAt: "Met in {places}."
  whereToStand: Where to stand
  whenToHit: When to hit back
  whatToBring: What to bring
  phases: What each phase brings
  absentHeroes: Those who can't be there
  withCriticals: "{damage, number, integer} on average with criticals"
  killsOutright: Kills outright
  ownAnswers: "{count, plural, one {This needs its own answer} other {These need their own answers}}"

myHero:
  title: My hero
  ofPage: This page's hero
  pickYours: Pick your hero
  # Follows the hero's name, or the words above.
  invitation: "{name, select, none {for advice that fits you} other {with no build set}}"
  pick: Pick
  change: Change
  done: Done
  undo: Undo
  keep: Keep
  changed: The hero was changed.
  whose: Whose hero this is
  notYours: Not your saved hero.
  useMine: "{own, select, none {Leave out this build} other {Use my {own}}}"
  adopt: Save as mine
  onlyHere: Changes here leave your saved hero as it is.
  forget: Forget my heroes on this device
  journey: "{journey, plural, =1 {First} =2 {Second (NG+)} =3 {Third} other {Fourth or later}}"
  usualLevel: "at level {level}, as is usual there"
  onJourney: "Journey {journey}"
  attributes: "Attributes{level, select, none {} other {: level {level}}}"
  score: "{attribute} {score}"
  equipment: Trophies and statuses
  slot: "{category} {number}"
  enhanced: Enhanced
  addStatus: Add a status
  trophyCount: "{count, plural, one {# trophy} other {# trophies}}"
  statusCount: "{count, plural, one {# effect} other {# effects}}"
  talentCount: "Talents{count, plural, =0 {} other {: {owned} of #}}"
  levelOf: "Level of {talent}"
  talents:
    usual: Not set
    starting: Starting talents
    all: Every talent
    none: No talents
    chosen: Chosen talents

# `label` is that of a control, from the section `field`.
mistake:
  unknown: 'This link has a setting, "{parameter}", that this page does not take.'
  missing: "Fill in “{label}” to get an answer."
  conflict: "“{label}” can't be given with “{other}”."
  tooLong: "“{label}” is too long: its limit is {limit}."
  noChoice: "“{label}” can't be {given}."
  outOfRange: >-
    “{label}” must be {whole, select, true {a whole number} other {a number}}{above, select,
    none {{min, select,
    none {{max, select, none {} other { of at most {max}}}}
    other {{max, select, none { of at least {min}} other { from {min} to {max}}}}}}
    other { above {above}{max, select, none {} other { and at most {max}}}}}.
  suggestions: Suggestions
  useAs: "Use it as “{label}”"
  leaveOut: "Leave out “{label}”"

# The labels of controls, by the name of their parameter.
field:
  within: "{holder}{number, select, none {} other { {number}}}: {field}"
  q: Question
  defender: Defender
  attacker: Attacker
  hero: Hero
  enemy: Enemy
  fighter: Fighter
  topic: Topic
  against: Against
  trap: Trap
  mechanic: Answer
  move: Attack
  part: Part of the attack
  using: Defender's move
  usingPart: Part of that move
  fraction: Moment
  duration: Length of your move (s)
  phase: Phase
  lang: Language
  talents: Talents
  trophies: Trophies
  statuses: Statuses
  enemyStatuses: Enemy's statuses
  level: Level
  sanityBar: Sanity at the start
  journey: Journey
  health: Share of health left
  rules: Rules
  casual: Casual mode
  abnormal: Abnormal (low Sanity)
  egg: Carrying the Egg of the Bearer
  hypothetical: Allow more points than level 99 gives
  boss: Bosses only
  attacks: Attacks only
  verdict: Only where the answer is
  sort: Order
  idles: Show roars and idles
  variants: Show variants
  limit: At most this many rows
  offset: Rows to skip
  rising: Attribute
  counterable: Counterable
  parryable: Parryable
  blockable: Blockable
  reflectable: Reflectable
  rebound: Staggers when answered
  blockRebound: Bounces off a guard
  huge: Huge
  projectile: Kind of shot
  priority: Attack's priority
  guardBreak: Guard break
  usingPriority: Defender's priority
  usingGuard: Defender's Guard
  distance: Distance (m)
  bearing: Angle (180 is from behind)
  facing: Facing (180 is face to face)
  blockedHits: Hits blocked so far
  targeted: The shot is aimed at you
  shooterAlive: The shooter is alive
  hp: Health
  stamina: Stamina
  poise: Poise
  resilience: Resilience
  rage: Rage
  sanity: Sanity
  attack: Attack stat
  defence: Defence
  critRate: Critical chance (‰)
  critDamage: Critical bonus (‰)
  fireResistance: Fire resistance
  poisonResistance: Poison resistance
  arcaneResistance: Arcane resistance
  darkResistance: Dark resistance
  pierceResistance: Pierce resistance
  guardStaminaRatio: Stamina cost of a block
  guardDamageRatio: Damage through a block
  guardBreakDamageRatio: Damage through a broken guard
  stats: Stat block
  attackerStats: Attacker's stat block
  defenderStats: Defender's stat block
  enemyStats: Enemy's stat block
  damageType: Type of damage
  rate: Multiplier of the attack stat
  power: Power
  bonus: Bonus from talents (‰)
  backMultiplier: Multiplier from behind
  weakMultiplier: Multiplier on a weak point
  falloffMin: Falloff starts (m)
  falloffMax: Falloff ends (m)
  damage: Damage
  poiseDamage: Poise damage
  resilienceDamage: Resilience damage
  sanityDamage: Sanity damage
  staminaCost: Stamina cost
  rageGain: Rage gained
  sanityGain: Sanity gained
  backDamageRate: Victim's multiplier from behind
  reduction: Damage reduction (‰)
  armour: Armour
  shields: Shields
  critical: Critical hit
  weakPoint: On a weak point
  bleeding: The victim is bleeding
  hits: Hit
  strike: Strike
  attackerState: Attacker
  defenderState: Defender
  attackerGauges: Attacker just before
  defenderGauges: Defender just before
  by: By
  at: When (s)
  strikeLands: The strike back lands
  invulnerable: Invulnerable
  guarding: Guard up
  autoSkill: Elena's Impregnable
  ruledOut: Rule out

# A control's choices, by the API's code.
option:
  "YES": "Yes"
  "NO": "No"
  UNCERTAIN: Uncertain
  MOST: Most answered first
  LEAST: Least answered first
  DAMAGE: Hardest first
  NAME: By name
  NUMBER: By number
  ATTACKER: The attacker
  DEFENDER: The defender
  PLAIN: Plain
  PERFECT: Perfect
  DODGE: Dodge
  BLOCK: Block
  NONE: None

# Its other choices, and what leaving it empty means.
choice:
  choose: Choose…
  notGiven: Not given
  notMeasured: Not measured
  stored: From the stats
  share: 0 to 1
  all: All
  any: Any
  either: Either
  none: None
  nothing: Nothing
  full: Full
  usual: The usual
  usualLevel: Usual for the fight
  first: The first
  firstHit: The first that hits
  best: The best one
  anyone: Anyone
  anyHero: Any hero
  everyHero: Every hero
  everyBoss: Every boss
  notBosses: All but bosses
  anyAttack: Any attack
  everyAttack: Every attack
  everyMove: Every move
  everyPart: Every part
  harmlessPart: "Part {part} (no hit)"
  wholeFight: The whole fight
  firstMet: Where first met
  whateverWorks: Whatever works
  gameOrder: The game's
  trap: A trap
