plan:
  title:
    best: The best build
    noLuck: Without lucky drops
    without: "Without {trophy}"
    less: "With less {attribute}"
  # "Strength to 25". A list of these is {raises} below.
  raiseTo: "{attribute} to {score}"
  raise: "By level {level}, raise {raises}."
  trophy: "{trophy}{plus, plural, =0 {} other { +#}}"
  wear: "Wear {trophies}."
  stones: "{count} {stone, select, BLACKWATER_DEBRIS {Blackwater Debris} BLACKWATER_RUBBLE {Blackwater Rubble} other {Blackwater Crystal}}"
  enhancing: "Enhancing takes {stones}."
  luck: "{trophies} {count, plural, one {needs} other {need}} a lucky drop."
  owned: You have it.
  nothing: "{hero, capital} {hero, select, their {have} other {has}} no point to spend, and no trophy that helps."
  damageChange: "{share, number, percent} {isGain, select, true {more} other {less}} damage"
  survivalChange: "{share, number, percent} {isGain, select, true {more} other {fewer}} hits survived"
  # {changes} lists the two messages above.
  gain: "That is {changes} than {hero, name, possessive} present build, at level {level}."
  wins: "You beat {enemy} in {uses, plural, one {# use} other {# uses}} of {move}{before, select, none {} other {, instead of {before}}}."
  dies: "{enemy, capital, possessive} hardest blow kills you in {hits, plural, one {# hit} other {# hits}}{before, select, none {} other {, instead of {before}}}."
  softCap: >-
    {attribute} stops paying at {score}: past that, a point adds less than half as much
    {stat, select, attack {attack} hp {HP} defence {defence} other {stamina}} as it did.
  unknownDamage: "The damage that {hero} would deal to {enemy} is unknown, so it can't be planned for."
  unknownThreat: "The damage of {enemy, name, possessive} attacks is unknown, so survival can't be planned for."
  stopped: The search stopped early, so a slightly better build may exist.
  noStory: No bosses of the story are known, so name an enemy to plan against.
  assumed:
    DAMAGE: The plan is for the most damage, with critical hits counted on average.
    SURVIVAL: The plan is for surviving the most of the enemy's hardest hits. What kills outright is not counted.
    BALANCED: Damage and the hits that you survive count alike. Critical hits count on average, and what kills outright is not counted.
    ahead: "The bosses still ahead count alike: {bosses}."
    stamina: Stamina is not counted. If you want more, set your Endurance first, and the plan keeps it.
    trophies: >-
      It picks from the trophies and enhancement stones that can be had by then, less the trophies that are lost on death
      or belong to another add-on.
    spread: "Gains are over {hero} with the points spread evenly."
    health: You attack at full HP. A trophy that protects only at full or half HP is not counted on.
    cautious: Where a figure is a range, builds are ranked by its cautious end.

comparison:
  count: "A comparison takes {min} to {max} builds, not {count}."
  build: "Build {number}"
  quoted: "“{label}”"
  # {builds} are the labels of those that lead, {best} is their figure, and {others} lists the figures of the rest.
  hardest: "{builds} {count, plural, one {hits} other {hit}} hardest."
  kill:
    differs: >-
      {builds} {count, plural, one {needs} other {need}} {best, plural, one {# use} other {# uses}} of {move} to
      {isWhole, select, true {beat {enemy}} other {empty {enemy, name, possessive} health bar}}, against {others}.
    same: >-
      Each needs {best, plural, one {# use} other {# uses}} of {move} to
      {isWhole, select, true {beat {enemy}} other {empty {enemy, name, possessive} health bar}}.
    overlap: None is surely the quickest to kill.
    unknown: "It is unknown which kills {enemy} soonest."
  death:
    differs: "{builds} {count, plural, one {lasts} other {last}} longest: the hardest blow kills in {best, plural, one {# hit} other {# hits}}, against {others}."
    same: "The hardest blow kills each in {best, plural, one {# hit} other {# hits}}."
    overlap: None surely lasts longest.
    unknown: "It is unknown which lasts longest against {enemy}."
  line:
    expectedDamage: Average damage
    usesToKill: Uses to empty a health bar
    usesToWin: Uses to win
    hardestHit: Hardest hit taken
    hitsToDie: Hits to die
    hp: HP
    stamina: Stamina
    attack: Attack
    defence: Defence
    critRate: Critical rate (‰)
    critDamage: Critical damage (‰)
    fireResistance: Fire resistance
    poisonResistance: Poison resistance
    arcaneResistance: Arcane resistance
    darkResistance: Dark resistance
    pierceResistance: Pierce resistance
    level: Level

# The planner's pages and tables.
planner:
  title: "{hero}: a plan against {enemy, select, none {the bosses ahead} other {{enemy}}}"
  toPlan: Plan my build for this fight
  change: "{isLoss, select, true {−} other {+}}{share, number, percent}"
  damage: Damage
  survival: Hits survived
  usesToWin: Uses to win
  hitsToDie: Hits to die
  apply: Use this build
  applied: This is your build
  # It is followed by sentences about the trophy.
  trophy: "{name}{plus, plural, =0 {} other { +#}}:"
  whereFrom: Where to get the trophies
  bossesAhead: The bosses ahead
  softCaps: Where attributes stop paying
  toCompare: Compare these builds side by side
  mine: My hero
  howToCompare: Keep a copy of your hero, then change your hero to see the difference.
  keep: Keep a copy of my hero
  remove: Remove
  wears: "{trophies, select, none {No trophies.} other {Wears {trophies}.}}"
  build: Build
  points: Raise
  trophies: Trophies
  goal:
    BALANCED: Balanced
    DAMAGE: Most damage
    SURVIVAL: Survive longest
  owned:
    story: Found by then
    none: Those I wear
    all: All, enhanced

field:
  goal: Goal
  owned: Trophies to pick from
  planLevel: Plan for level
  builds: Builds

view:
  title:
    plan: Planner
    compare: Compare builds
  about:
    plan: What to level, and which trophies to wear
    compare: Builds side by side
