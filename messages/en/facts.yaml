party:
  # mode is the Arcade mode, and boss the first that the hero can face.
  notInStory: "{hero, capital} is played only in {mode}, never in the story."
  joinsLater: "{hero, capital} can't face {enemy} on this journey: {hero, select, her {she} other {he}} joins later, in time for {boss}."
  alone: "{hero, capital} can't be there: {only} faces {enemy} alone."
  away: "{hero, capital} is away from the party when you meet {enemy}."
  recruited: "{hero, capital} must first be recruited in {addOn}."

story:
  chapters: "{journey, plural, =1 {The story} other {Journey #}} goes through {chapters}, in that order."
  levels: "We estimate that most players meet {first} at level {from}, and {last} at level {to}."
  level: "Most players meet {enemy} at about level {usual}, by our estimate, and one who hurries at {low}."
  # recruits are heroes whom only an add-on gives.
  party: "{count, plural, one {{heroes} fights alone} other {You can play {heroes, list, or}}}{recruits, select, none {} other {, or {recruits, list, or} once recruited in the expansion}}."
  estimate: Levels are our estimates, not the makers' advice. The lower counts only fixed pickups and rewards, and the higher also killing each enemy once.
  nothingSpent: Nothing is farmed, spent or lost on death. Stones are all that can be found or bought by then, for all heroes together.

item:
  # "from chapter 3 (Exilium), after Jenny of Exilium"
  when: "from chapter {number}{chapter, select, none {} other { ({chapter})}}{journey, plural, =1 {} other { of journey #}}{boss, select, none {} other {, after {boss}}}"
  how:
    STARTING: You have it from the start.
    PICKUP: "It can be picked up {when}."
    SHOP: "It can be bought {when}."
    GIFT: "It is a gift, {when}."
    CRAFTING: "It can be crafted {when}."
    BLESSING: "It is made by blessing the plain one, {when}."
    EXCHANGE: "It can be traded for {when}."
    BOSS_DROP: "A boss drops it, {when}."
    SURE_DROP: "An enemy is sure to drop it, {when}."
    RANDOM_DROP: "Enemies may drop it {when}."
    RANDOM_CHEST: "Chests may hold it {when}."
  needs: "It takes {needs}."
  luck: "That needs luck{chance, select, none {} other {: the drop chance is {chance}%}}."
  addOn: "It comes with the add-on {addOn}."
  heals: "Restores {share, number, percent} of base HP."
  regenerates: "Restores {hp} HP a second for {seconds} seconds."
  sanity: "{restores, select, true {Restores} other {Drains}} {sanity} Sanity a second for {seconds} seconds."
  shields: "Absorbs {shield} damage within {seconds} seconds."
  raises: "Raises {stat, select, attack {attack} defence {defence} staminaRegen {stamina regeneration} fireResistance {fire resistance} poisonResistance {poison resistance} arcaneResistance {arcane resistance} darkResistance {dark resistance} other {a stat}} by {flat, select, none {{share, number, percent}} other {{flat}}} for {seconds} seconds."
  cures: "Cures {ailments}."
  hits: "Deals {power} {type, select, PHYSICAL {physical } FIRE {fire } POISON {poison } ARCANE {arcane } DARK {dark } PIERCE {pierce } other {}}damage before resistance{radius, select, none {} other {, to all within {radius} m}}."
  inflicts: "{hits, plural, one {One hit causes} other {# quick hits cause}} {ailment}."
  lasts: "It lasts {seconds} seconds."
  ailment:
    BLEED: Bleed
    WOUNDED: Wounded
    POISON: Poison
    MIST: Marcion mist
    BURN: Burn
    CORROSION: Corrosion
    STUN: Stun
    SANITY_LOSS: Sanity loss
    BLIND: Blind
  lasting: "{seconds, select, none {until the fight ends} other {for {seconds, plural, one {# second} other {# seconds}}}}"
  # share and rate are per cent.
  tick:
    share: "Takes {share}% of base HP each second, {lasting}."
    flat: "Takes {flat} {stat, select, sanity {Sanity} other {HP}} each second{isResisted, select, true {, before resistance} other {}}, {lasting}."
    scaled: "Each second it takes {flat} HP and {rate}% of the attacker''s attack, before resistance, {lasting}."
  effect:
    LOWER: "Lowers defence by {share, number, percent} {lasting}."
    STUN: "Leaves the victim helpless {lasting}."
    BLIND: "Blinds the victim {lasting}."
  buildUp: "It starts after {hits} hits within {seconds} seconds, even blocked ones."
  curedBy: "{cures, select, none {No item cures it.} other {Cure it with {cures, list, or}, or at an altar.}}"

error:
  noStances: "{enemy, capital} {enemy, select, their {have} other {has}} no stances to choose from in phase {phase}."

pattern:
  distance:
    any: at any distance
    at: "at {distance} m"
    within: "within {to} m"
    between: "from {from} to {to} m"
    beyond: "beyond {from} m"
  # Opens the first sentence, as its `where`: "in phase 2, with you within 6 m in front of the Holy Father".
  setting: "{phase, select, none {{stance, select, none {} other {in the stance “{stance}”, }}} other {in phase {phase}{stance, select, none {} other { ({stance})}}, }}with you {bearing, select, front {in front of} side {beside} other {behind}} {enemy} and {where}"
  starts: "{where, capital}, {enemy, select, his {he opens} her {she opens} their {they open} other {it opens}} with {openers, list, or}."
  startsNothing: "{where, capital}, {enemy, select, his {he starts} her {she starts} their {they start} other {it starts}} nothing unprovoked."
  odds: "{name} ({chance, number, percent})"
  oddsUpTo: "{name} (up to {chance, number, percent})"
  others: "one of {count} other moves"
  unknownMove: a move that we can't name
  unknown: "We don''t know how {enemy} {enemy, select, their {choose their} his {chooses his} her {chooses her} other {chooses its}} attacks."
  elsewhere: "From another angle {enemy, select, his {he also has} her {she also has} their {they also have} other {it also has}} {moves}."
  waiting: "While another move is not ready, {enemy, select, his {he also uses} her {she also uses} their {they also use} other {it also uses}} {moves}."
  later: "Once hurt, {enemy, select, his {he adds} her {she adds} their {they add} other {it adds}} {moves}."
  fromHealth: "{name} at {health, number, percent} HP"
  bestOpening: "The best time to hit back is after {name}{isSafe, select, true {} other {, unless a follow-up cuts it short}}."
  needsImport: When to hit back is known only once the game's tables are imported.

  # A condition: "if you attack and you are within 5 m, unless his weak point is broken".
  condition: "{holds, select, none {} other {if {holds}{unless, select, none {} other {, }}}}{unless, select, none {} other {unless {unless, list, or}}}"
  youAre: "you are {where}"
  inFront: you are in front
  hurt: "{enemy, select, his {his} her {her} their {their} other {its}} HP is {health, number, percent} or less"
  contact:
    HIT: the attack hit you
    HIT_OR_BLOCKED: the attack hit you or your guard
    MISSED: the attack missed
    DEFLECTED: your attack bounced off
  circumstance:
    PLAYER_ATTACKING: you attack
    PLAYER_SHOOTING: you shoot
    PLAYER_GUARDING: you guard
    PLAYER_HELPLESS: you are helpless
    ENEMY_HIT: "you have just hit {enemy, select, his {him} her {her} their {them} other {it}}"
    LEFT: "you are on {enemy, select, his {his} her {her} their {their} other {its}} left"
    RIGHT: "you are on {enemy, select, his {his} her {her} their {their} other {its}} right"
    NOT_RUNNING: "{enemy, select, his {he is} her {she is} their {they are} other {it is}} not running"
  doubt: "{name, capital} can start {condition}. We can''t see that, so the odds allow for both."
  reaction: "{condition, capital}, {enemy, select, his {he} her {she} their {they} other {it}} may answer with {name}{chance, select, none {} other { ({chance, number, percent})}}."

  after: "after {part, select, none {} other {part {part} of }}{move}"
  # isSure is false where we can say neither how often nor when.
  step:
    MOVE: "{name} {isSure, select, true {follows} other {may follow}}{odds, select, none {} other { ({odds, number, percent})}}{condition, select, none {} other { {condition}}}"
    NEXT_PART: "the combo {isSure, select, true {goes on} other {may go on}}{odds, select, none {} other { ({odds, number, percent})}}{condition, select, none {} other { {condition}}}"
    PAUSE: "a pause {isSure, select, true {follows} other {may follow}}{odds, select, none {} other { ({odds, number, percent})}}{condition, select, none {} other { {condition}}}"
    STOP: "it {isSure, select, true {ends} other {may end}} there{odds, select, none {} other { ({odds, number, percent})}}"
  followUp: "{after, capital}, {steps, join, semicolons}.{mayStop, select, true { Otherwise{stopsIf, select, none {} other {, or {stopsIf},}} it ends there.} other {}}"
  ends: "{move, capital} ends after part {part}."

  opening: "After the last hit of {move}, {opening, number, percent} of {parts, plural, one {the move} other {its last part}} is left{seconds, select, none {} other {, or {seconds} seconds}}{recovers, select, true {, and then a recovery} other {}}."
  cutShort: "{followers, list, or} can cut that short."

  assumed:
    phase: "This is phase {phase}, of phases {phases}."
    stance: "This is the usual stance, {stance}. The others are listed apart: {others}."
    straightAhead: "Where no angle is given, you stand straight in front of {enemy}."
    health: "{enemy, capital} {enemy, select, their {are} other {is}} at full health."
    ready: "The odds are for the next move, with every move ready, on level ground and with a clear path. A move that was just used may have to wait."
    shares: An opening is a share of that move's own animation. Animations differ in length, so the order is only a guide.
    oldImport: An earlier release imported the game's tables, so a few openings may be longer than shown. Importing them again settles it.

table:
  story: "The story{journey, plural, =1 {} other {, journey #}}"
  items: Items
  patterns: "{enemy}: what comes{phase, select, none {} other { in phase {phase}}}"
  openers: Opening moves
  reactions: Reactions
  followUps: Follow-ups
  openings: When to hit back
  nothingStarts: Nothing
  share: "{share, number, percent}"

column:
  chapter: Chapter
  place: Place
  estimatedLevel: Estimated level
  recruits: With the expansion
  degrees: Degrees off its facing
  metres: Metres
  odds: Odds
  whatFollows: What follows
  item: Item
  whereToGet: Where to get it

talentEffect:
  unlocks: "It unlocks {moves}."
  appliesTo: "It applies to {moves}."
  others: other moves
