# What Riposte says in English, in ICU MessageFormat. docs/contributing.md says how to write a message.
locale: en-GB

common:
  sentence: "{clause, capital}."
  paragraph: "{sentences, join, sentences}"
  headline: "{wordings, fit}"
  cut: "{clause, capital}…"
  brief: "{said, brief}"
  opening: "{said, cut}"
  aside: " ({value})"
  range: "{min}-{max}"
  # A figure, a name or a list of them, standing alone.
  value: "{value}"
  capital: "{value, capital}"
  moveNumber: "move {move}{part, select, none {} other {, part {part}}}"
  numbered: "{named}{number, aside}"
  owned: "{owner, name, possessive} {thing}"

separator:
  sentences: " "
  commas: ", "
  semicolons: "; "
  then: ", then "

# The forms of a name, as in {enemy, name, possessive}.
name:
  plain: "{hasArticle, select, true {the } other {}}{name}"
  bare: "{name}"
  possessive: "{hasArticle, select, true {the } other {}}{name}{pronoun, select, their {''} other {''s}}"
  its: "{pronoun, select, his {his} her {her} their {their} other {its}}"

# Answers to questions in words. A message with no full stop is a clause or a label.
ask:
  alsoKnown: "This may help too: {text}"
  listing: "{clause}: {names}"
  others: "others"
  figureOf: "{name} ({figure})"
  verdict:
    working: "At least one hit can{isSure, select, true {} other { probably}} be {mechanic, select, COUNTER {countered} PARRY {parried} REFLECT {reflected} BLOCK {blocked} BEAT_BACK {beaten back} other {dodged}} in {moves}."
    several: "Can {defender} {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} these attacks of {attacker}?"
    sameAnswer: "{answer} for {moves}."
  windows:
    sameForAll: "The window is the hero''s own, so it is the same against {enemy} as against anyone."
    unmeasured: "No source gives the length of the animation, so frames and seconds are unknown."
    needs: "It needs {talents} first."
    longest: "By the share of a dodge that is invulnerable at best: {ranking}."
  matchup:
    rank: "{hero, capital} is number {place} of the {count} heroes against {enemy}."
    never: "{hero, capital} can''t {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} {enemy, name, possessive} {moves}."
    noneNever: "None of {enemy, name, possessive} attacks is sure to defeat {hero, name, possessive} {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflection} BLOCK {block} BEAT_BACK {beat-back} other {dodge}}."
    unlikely: "Probably not {moves}."
  eitherWay: "It could go either way for {moves}."
  grid:
    share: "{parts} of {of} parts"
    percent: "{hero} ({share, number, percent})"
    withHero: "{enemy} ({share}, with {hero})"
    heroes: "By the share of attacks that they can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}: {ranking}."
    noHero: "None of them can do that."
    empty: "No matchup fits the question."
    heroesAble: "{able} of the {count} heroes can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} some attack of {enemy}{open, plural, =0 {} other {, and for # more the facts don''t say}}."
    enemiesOpen: "{hero, select, none {Some hero} other {{hero, capital}}} can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} some attack of {able} of the {count} {areBosses, select, true {bosses} other {enemies}}{open, plural, =0 {} other {, and for # more the facts don''t say}}."
    most: "Most: {entries}."
    least: "Least: {entries}."
    hopeless: "{hero, select, none {No hero can} other {{hero, capital} can''t}} {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} any attack of {enemies}."
    top: "{hero, select, none {Some hero} other {{hero, capital}}} can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} {enemy} {isLeast, select, true {least} other {most}} ({share})."
    overall: "{first, capital} has the best answers to the bosses'' attacks, ahead of {others}."
  heroes:
    ranked: "{excluded, select, none {{first, capital}} other {Leaving out {excluded}, {first}}} suits the fight with {enemy} {isWorst, select, true {least} other {best}}, then {others}."
    pair: "{first, capital} suits the fight with {enemy} {isWorst, select, true {less} other {better}} than {second}."
    equal: "{first, capital} and {second} suit the fight with {enemy} equally."
    able: "{heroes, select, none {Nobody} other {{heroes, capital}}} can {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}{isOfAnAttack, select, true {, if the attack allows it} other {}}."
    alone: "{excluded, select, none {Only} other {Leaving out {excluded}, only}} {hero} can face {enemy}."
    unable: "{heroes, capital} can''t {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}}."
  phases: "{enemy, capital} {enemy, select, their {have} other {has}} {areStances, select, true {{count, plural, one {# stance} other {# stances}}} other {{count, plural, one {# phase} other {# phases}}}}."
  fight:
    threat: "{enemy, capital, possessive} {move} takes {damage} of {hero, name, possessive} {hp} HP{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}, so {uses, plural, one {one use kills} other {it kills in # uses}}{caveat, select, none {{hits, plural, one {} other {, if all # hits land}}} other {, {caveat}}}."
    threatUnknown: "The damage of {enemy, name, possessive} {move} is unknown."
    harmless: "{enemy, capital, possessive} {move} is not known to hurt {hero}{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}."
    weakens: "{hero, capital} empties {enemy, name, possessive} Resilience in {uses, plural, one {# use} other {# uses}} of {move}{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}, which Weakens {enemy, select, his {him} her {her} their {them} other {it}}."
    flinches: "{enemy, capital} {enemy, select, their {flinch} other {flinches}} after {hits, plural, one {# hit} other {# hits}} of {move} in quick succession, which empty Poise, unless a move gives armour."
    sanityUnknown: "What the fight with {enemy} costs in Sanity is unknown."
    hardest: "{hero, capital, possessive} hardest attack on {enemy} is {move}, for {damage} damage{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}."
    mildest: "That is the worst attack; {move}, the mildest, kills in {uses, plural, one {# use} other {# uses}}."
    oneUse: "One use of {move} is {hits, plural, one {# hit} other {# hits}} for {damage} of {hp} HP{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}."
    compared: "{move, capital} hits hardest for one use, ahead of {others}."
    use: "{move, capital} does {damage} damage{stamina, select, none {} other { for {stamina} stamina}}."
    comparedOn: "That is {hero} with every talent, against {enemy}. No source gives damage by the second."
    lunacy: "{effect, select, SKIPPED {You can skip phase {phase}: it starts only when you turn Lunatic, so keep your Sanity up until {enemy} {enemy, select, their {fall} other {falls}}} NEEDED {Phase {phase} can''t be skipped, as {enemy} can be hurt only once you are Lunatic, so don''t restore Sanity} other {Turning Lunatic is not known to change {enemy}: it starts no phase}}."
  moves:
    count: "{count, plural, one {# move} other {# moves}}."
    flagged: "{isSettled, select, true {} other {at least }}{some} of {fighter, name, possessive} {count, plural, one {# attack} other {# attacks}}{phase, select, none {} other { in phase {phase}}} {isNegated, select, true {can''t} other {can}} be {mechanic, select, COUNTER {countered} PARRY {parried} REFLECT {reflected} BLOCK {blocked} BEAT_BACK {beaten back} other {dodged}}"
    all: "{isSure, select, true {Each} other {Probably each}} of {fighter, name, possessive} {count, plural, one {# attack} other {# attacks}}{phase, select, none {} other { in phase {phase}}} has a hit that can be {mechanic, select, COUNTER {countered} PARRY {parried} REFLECT {reflected} BLOCK {blocked} BEAT_BACK {beaten back} other {dodged}}."
    none: "{isSure, select, true {None} other {Probably none}} of {fighter, name, possessive} {count, plural, one {# attack} other {# attacks}}{phase, select, none {} other { in phase {phase}}} can be {mechanic, select, COUNTER {countered} PARRY {parried} REFLECT {reflected} BLOCK {blocked} BEAT_BACK {beaten back} other {dodged}}."
    named: "They are {moves}."
    unsettled: "The facts don''t settle which of {fighter, name, possessive} {count, plural, one {# attack} other {# attacks}}{phase, select, none {} other { in phase {phase}}} {isNegated, select, true {can''t} other {can}} be {mechanic, select, COUNTER {countered} PARRY {parried} REFLECT {reflected} BLOCK {blocked} BEAT_BACK {beaten back} other {dodged}}."
    likely: "{moves, capital} probably {isNegated, select, true {can''t} other {can}} be {mechanic, select, COUNTER {countered} PARRY {parried} REFLECT {reflected} BLOCK {blocked} BEAT_BACK {beaten back} other {dodged}}."
    needsPriority: "A counter also needs a higher priority than the attack has."
    hardest: "{fighter, capital, possessive} hardest hit is {move}: {damage} damage to {victim}{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}, if all of it lands."
    hardestUnknown: "The damage of {fighter, name, possessive} attacks is unknown."
    next: "Then {count, plural, one {comes} other {come}} {moves}."
    mildest: "The mildest is {move}."
    unbuilt: "{hero, capital} is as at the game''s start."
    absent: "{fighter, capital} {fighter, select, their {have} other {has}} no move {move}{phase, select, none {} other { in phase {phase}}}."
    attacks: "{fighter} {fighter, select, their {have} other {has}} {count, plural, =0 {no known attack} one {# attack} other {# attacks}}{phase, select, none {} other { in phase {phase}}}"
    # The sorts are elements, statuses, "ranged" or "melee", or a word of the moves' names.
    attacksOfSort: "{fighter} {fighter, select, their {have} other {has}} {count, plural, =0 {no known {sorts, list, or} attack} one {# {sorts, list, or} attack} other {# {sorts, list, or} attacks}}{phase, select, none {} other { in phase {phase}}}"
    sort: "{isRanged, select, true {ranged} other {melee}}"
    forms: "Some of these have several forms, and each form counts."
  # What one move is like. The clauses follow its name.
  move:
    described: "{fighter, capital, possessive} {move} {clauses}."
    priority: "has {figures, select, none {an unknown priority} other {priority {figures, list, or}}}"
    poiseDamage: "does {figures, select, none {unknown} other {{figures, list, or}}} Poise damage a hit"
    resilienceDamage: "does {figures, select, none {unknown} other {{figures, list, or}}} Resilience damage a hit"
    guardBreak: "has a guard break of {figures, select, none {unknown size} other {{figures, list, or}}}"
    stamina: "{cost, plural, =0 {has no known stamina cost} other {costs up to # stamina a part}}"
    rage: "costs {cost} Rage"
    parts: "{count, plural, =0 {hits nothing itself} one {has # part that can hit} other {has # parts that can hit}}"
    damage: "does {damage} {types, select, none {} other {{types} }}damage to {victim}"
    statuses: "inflicts {statuses}"
    range: "starts {max, select, none {from {min} m or more away} other {{min, plural, =0 {within {max} m} other {from {min} to {max} m away}}}}"
    hits: "hits up to {count} times"
  element: "{element, select, physical {physical} fire {fire} poison {poison} arcane {arcane} dark {dark} pierce {pierce} bleed {bleed} blind {blind} corrosion {corrosion} other {other}}"
  fighter:
    stat: "{stat, select, hp {HP} stamina {stamina} attack {attack} defence {defence} guard {Guard} poise {Poise} resilience {Resilience} other {level}}"
    figure: "{stat, select, hp {{value} HP} stamina {{value} stamina} attack {{value} attack} defence {{value} defence} guard {{value} Guard} poise {{value} Poise} resilience {{value} Resilience} other {level {value}}}{later, select, none {} other { ({later})}}"
    inPhase: "{value} in phase {phase}"
    has: "{fighter, capital} {fighter, select, their {have} other {has}} {figures}{when}."
    level: "{fighter, capital} {fighter, select, their {are} other {is}} {figures}{when}."
    # Which of a fighter's figures are meant. Each ends the sentence that gives them.
    when:
      hero: "{isBuilt, select, true { with this build} other { at the game''s start}}"
      encounter: " in the fight with {encounter}{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}"
      unknownJourney: ", and no source gives figures for journey {journey}"
      firstJourney: " on the first journey"
      stage: "{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}"
      context: "{context, select, none {} other { ({context})}}"
    unknown: "No source gives {fighter, name, possessive} {stats, list, or}{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}."
    damageTypes: "The game''s types of damage are {elements}."
    resistance: "{fighter, capital} {fighter, select, their {have} other {has}} {value} {element} resistance{defence, select, none {} other {, against {defence} physical defence}}{isPoisonable, select, true {, and no immunity to Poison} other {}}{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}."
    resistanceUnknown: "{fighter, capital, possessive} {element} resistance is unknown{journey, select, none {} 1 {} other { on journey {journey}}}{phase, select, none {} other { in phase {phase}}}."
    immune: "{fighter, capital} {fighter, select, their {are} other {is}} immune to {status, capital}."
    notImmune: "{status, capital} should work on {fighter}: no source gives an immunity, and no resistance slows the build-up of a status."
    attackTypes: "{fighter, select, his {His} her {Her} their {Their} other {Its}} attacks do {types} damage."
    gauges: "Emptying Poise makes a fighter flinch, and emptying Resilience opens it to an Execution."
    critical: "{fighter, capital} {fighter, select, their {have} other {has}} a {rate}% chance of a critical hit, for {bonus}% more damage{isHero, select, true {, at the game''s start} other {}}."
    criticalUnknown: "No source gives {fighter, name, possessive} critical rate."
    backstabUnknown: "No source says whether {fighter} can be backstabbed."
    weaknessUnknown: "No source says what {fighter} resists."
    where: "{place, select, none {No source says where {fighter} {fighter, select, their {are} other {is}} found} other {{fighter, capital} {fighter, select, their {are} other {is}} found in {place}}}."
    part: "Against {enemy}, aim for the {part}{hp, select, none {} other {, which has {hp} HP}}."
    growth: "On journey {journey}, {fighter} {fighter, select, their {have} other {has}} {hp} times the HP and {attack} times the attack of the first."
    ofRace: "The bonus against {race} counts against these bosses: {bosses}."
    armoured: "{moves, select, none {No move of {hero, name, possessive} is known to have armour} other {{hero, capital} has armour during {moves}}}."
  talents:
    none: "No talent{hero, select, none {} other { of {hero, name, possessive}}} does that."
    count: "{hero} {hero, select, their {have} other {has}} {count, plural, one {# talent} other {# talents}}"
    does: "{talent} ({heroes}): {effect, select, none {No source says what it does.} other {{effect}}}"
    starting: "{hero, capital} {hero, select, their {have} other {has}} it from the start."
    price: "It costs {stone}{parent, select, none {} other { and needs {parent} first}}."
    earned: "It comes with an achievement{parent, select, none {} other { and needs {parent} first}}."
    prices: "Its levels cost, in turn, {stones}{parent, select, none {} other {; it needs {parent} first}}."
    alsoGood: "Next best: {summary}"
    untimed: "No source gives the timing of that."
    needs: "It needs {parent} first."
    more: "{count, plural, one {There is # more} other {There are # more}}."
    noWorst: "No source says which talents to skip, so here are those that gain most."
    ofStone: "{stone, capital} buys a level of one of these talents of {hero, name, possessive}: {talents}."
    total: "All of {hero, name, possessive} talents cost {stones}."
    perHero: "Each hero buys it separately, from the party''s shared stones."
  story:
    estimate: "The makers give no advice on levels."
    levels: "we estimate that most players meet the bosses{journey, plural, =1 {} other { of journey #}} at these levels"
    standing: "Level {level} is {standing, select, low {low} under {a little under the usual} over {above the usual} other {the usual one}} for {enemy}."
    near: "{enemy, capital} {enemy, select, their {are} other {is}} first met on the way to {boss}."
    unplaced: "No source says where in the story {enemy} {enemy, select, their {are} other {is}} met."
    unplayable: "No source says when {hero} can be played."
    joins: "{after, select, none {{hero, capital} is in the party from the start} other {{hero, capital} joins after {after}, in time for {boss} in chapter {number} ({chapter})}}."
    joinsInAddOn: "{hero, capital} joins in {chapter}, which comes with the add-on {addOn}{after, select, none {} other { and opens after {after}}}."
    away: "{hero, capital} leaves the party after {after}, and can''t be played in {chapters, list, or}."
    present: "{hero, capital} can face {enemy}."
    met: "You meet {enemy} in chapter {number} ({chapter})."
    next: "After {enemy} comes {boss}, at about level {level}."
    chapter: "{chapter}{after, select, none {} other { opens after {after}, and}} has {bosses}."
    heroes: "There are {count} heroes."
    order: "the story has {chapters} chapters and, with the add-ons, {count} boss fights, in this order"
    sooner: "By the usual levels, {sooner} comes before {later}."
    ahead: "after {enemy}, {count, plural, =0 {no boss fight is} one {# boss fight is} other {# boss fights are}} left in the story"
    addOns: "The add-ons have {bosses} besides."
    beforeEnd: "Play {place} before you enter {last}, from which there is no way back before the ending."
    addOnAfter: "{place} opens after {opener}, but by the usual levels it is best left until after {boss}."
  pattern:
    scene: "This is what {enemy} {enemy, select, their {do} other {does}} at that distance{phase, select, none {} other {, in phase {phase}}}."
    starts: "{enemy, capital} may open with {move} {where} ({chance, number, percent})."
    notHere: "{enemy, capital} {enemy, select, their {don''t} other {doesn''t}} open with {move} from the front at full health in this phase."
    noFollowUp: "We know of no move that follows {moves, list, or}."
    noReaction: "We know of no move that {enemy} {enemy, select, their {start} other {starts}} in answer to yours."
    ignoresHealing: "We know of nothing in {enemy, name, possessive} choices that reacts to healing."
    then: "After {move}, expect {next, list, or}."
  openings:
    needsImport: "When to hit {enemy} back is known only once the game''s tables are imported."
    unmeasured: "No source says how long the animations last, so I can''t give seconds, or how many hits fit."
    drinkUnknown: "No source says how long a drink takes, so it is never sure to fit."
    best: "{moves, select, none {No opening of {enemy, name, possessive} is known} other {The best time to {isHealing, select, true {heal against} other {hit}} {enemy} is right after {moves, list, or}}}."
    rank: "That is the {place, selectordinal, =1 {best} one {#st best} two {#nd best} few {#rd best} other {#th best}} of {enemy, name, possessive} {count, plural, one {# opening} other {# openings}}."
    unknownFor: "How much room follows {moves, list, or} is unknown."
  lacking:
    ranking: "No source ranks them by strength, so this goes by which attacks can be answered."
    difficulty: "No source ranks them by difficulty, so this goes by their attack stat."
    damage: "No source gives damage by the second, so this goes by the attack stat."
  advice:
    stamina: "To run out of stamina less, raise {attribute}, and end each combo with enough left for a dodge."
    griminess: "Punches and perfect guards fill Griminess, and with a talent so does being hit. Coffin swings and the ram spend it. It is Norwood''s own gauge, apart from Rage."
    pureBlood: "Benita''s hits fill Pure Blood, which she has in place of Rage. It pays for her arts, her parry and her healing."
    untimed: "No source says how many seconds that takes or lasts."
    unlinked: "I have no facts on exactly that, but this is known of each."
    poise: "To be interrupted less, strike right after the enemy''s attack, or use moves that have armour."
    journey: "On journey {journey}, bosses have {hp} times the HP and {attack} times the attack of journey {before}."
    laterJourney: "Journey {journey} is the same as journey {last}, after which stats stop growing."
    sameMoves: "We know of no moves that bosses gain on later journeys."
  attack:
    described: "That sounds like {enemy, name, possessive} {moves, list, or}."
    unmeasured: "No source gives the seconds of {enemy, name, possessive} attacks."
    hits: "{move, capital} has {parts, plural, one {# part} other {# parts}} that can hit{damage, select, none {} other {, for {damage} damage in all}}."
    dodge: "A dodge protects you only in its first moments, so press it just before each hit lands."
    undescribed: "No source describes {enemy, name, possessive} attacks by their look, so this is for all of them."
    unmatched: "I can''t tell which of {enemy, name, possessive} attacks that is, so this is for the whole fight."
    offered: "You can ask about one of these: {moves, list, or}."
    noTell: "I have no facts on how the wind-up looks."
    delay: "No source gives the delay in seconds, so go by the blow itself and not by the wind-up."
    guarded: "A guard covers only the front, so circle behind it, or let the enemy swing first and then strike."
    noParrier: "{answer, select, NO {{move, capital} can''t be parried.} other {Nobody in the party can truly parry {move} at that point.}} Terrence''s Parry is a block with a counter window."
    atHp: "{move, capital} comes at {shares} of {enemy, name, possessive} HP."
    share: "{share, number, percent}"
    lasts: "{move, capital} lasts up to {seconds} seconds."
    reaches: "{moves, select, none {{enemy, capital} {enemy, select, their {start} other {starts}} no known attack from {distance} m or more} other {Distance is no shelter: from {distance} m or more, {enemy} still {enemy, select, their {use} other {uses}} {moves}}}."
    nobodyParries: "Nobody in the party can truly parry at that point. Terrence''s Parry is a block with a counter window."
    breaksGuard: "It can break the guard of {heroes}, unless the block is perfect, so dodging is safer."
  things:
    item: "{item}: {effect}"
    more: "Others are {things}."
    stacking: "An item replaces another of its kind, such as two that raise attack. Items of different kinds work together."
    inflictedBy: "{status} is inflicted by {enemies}."
    bring: "{items, select, none {No item that can be had by then does much against {enemy}} other {Against {enemy}, bring {items}}}."
    trophy: "{trophy} is a {category, select, SCARS {Scars } RESISTANCE {Resistance } NIGHTMARE {Nightmare } other {}}trophy{bonuses, select, none {} other {, and gives {bonuses}}}."
    bonus: "{stat} {value, select, none {of unknown size} other {+{value}{isShare, select, true {%} other {}}}}{most, select, none {} other { (+{most}{isShare, select, true {%} other {}} at +{plus})}}"
    trophies: "{count, plural, =0 {no known trophy does that} one {one trophy does that} other {# trophies do that, the strongest first}}"
    trophiesStack: "Bonuses add up, but two trophies of one group can''t be worn together."
    noSource: "No source says where it is found."
    inflictedWith: "{enemy, capital} {enemy, select, their {inflict} other {inflicts}} {status}{moves, select, none {} other { with {moves}}}."
    drainedBy: "{enemy, capital} {enemy, select, their {drain} other {drains}} your Sanity with {moves}."
    onBosses: "{immune, plural, =0 {{status, capital} should work on bosses: no source gives one an immunity to it} other {{status, capital} does nothing to # of the {count} bosses}}."
    thrownAtBosses: "Thrown damage works on bosses too, less their resistance."
    together: "Statuses of different kinds can run at the same time."
    replace: "{items, capital} {isAlike, select, true {don''t stack: one replaces the other} other {work together}}."
    wear: "For {stat} by then, wear {trophies, list, or}."
    ahead: "{trophy, capital} gives more {stats}."
    pair: "{isAlike, select, true {The two are of one group, so you can wear only one} other {You can wear both}}."
    rivals: "{others, select, none {No trophy of its category{boss, select, none {} other { that can be had by {boss}}} gives more {stat} than {trophy}} other {In its category{boss, select, none {} other {, by {boss}}}, more {stat} than from {trophy} comes from {others}}}."
    by: "These are the ones that can be had before {boss}."
    earliest: "The earliest is {trophy}."
    reward: "{trophies, select, none {No source names a trophy that comes from beating {enemy}} other {Beating {enemy} leads to {trophies}}}."
    enhancing: "Enhancing one trophy to +{plus} takes {stones} in all."
    enhanced: "At +{plus}, a trophy''s main bonus is typically {times} times what it was."
    stonesBy: "{stones, select, none {No Blackwater can be had before {boss}} other {Before {boss} you can find {stones}, which takes a trophy as far as +{plus}}}."
  growth:
    attribute: "The first {points} points of {attribute} give {hero} {gains, select, none {nothing that is known} other {{gains}}}."
    gain: "{stat} +{gain}{isShare, select, true {%} other {}}"
    harder: "{attribute} gives {hero} more attack than {other} does."
    abnormal: "When Abnormal, {hero} has {changes}."
    change: "{stat} {isUp, select, true {+} other {-}}{share, number, percent}"
    critOrAttack: "{isAttack, select, true {Attack pays more than criticals} other {Criticals pay more than attack}} for {hero}: the first {points} points of {attribute} add {attack, number, percent} to attack, and the criticals from as much Dexterity add {crit}% to average damage."
    source: "{attribute, select, none {No attribute gives {hero} more {stat}} other {{attribute} gives {hero} the most {stat}}}."
  profile:
    answers: "Besides dodging, {hero} can {shares, select, none {answer no attack of the bosses} other {{shares} of the bosses'' attacks}}."
    share: "{mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back} other {dodge}} {share, number, percent}"
    ends: "{hero, select, her {She} other {He}} does best against {best}, and worst against {worst}."
    noStyle: "No source says how {hero} is best played."

# How a question was read, and why one was not. `words` are the asker's own.
reading:
  quoted: '"{text}"'
  words: "{words, join, commas}"
  mended: 'Read "{typed}" as {meant}.'
  anyHero: "No hero was named, so this is for {fighter}."
  anyEnemy: "No enemy was named, so this is for {fighter}."
  onePhase: "{enemy, capital} {enemy, select, their {have} other {has}} only one phase, so this is the whole fight."
  noPart: "{words} plays no part in this answer."
  talentAssumed: "This takes {hero} to have the {talent} talent."
  fitsMoves: "{words} fits moves {numbers}."
  refusal:
    oneAtATime: "Ask about {words} one at a time."
    cannotExclude: "I can''t leave {words} out of that answer."
    whoseMove: "Say whose move {words} is."
    whoseTalent: "Say whose talent {words} is."
    whichEnemy: "Say which enemy you mean."
    whichOf: "Say which enemy you mean. Those first met there are {enemies}."
    pickAttack: "I can''t tell which of {enemy, name, possessive} attacks you mean. Ask about one of these: {moves, list, or}."
    whichFighter: "Say which enemy or hero you mean."
    noQuestion: "I can''t tell what you want to know{fighters, select, none {} other { about {fighters}}}."
    outside: "I only answer questions about combat in Pascal''s Wager{words, select, none {} other {, and {words} is outside that}}."
    unusable: "I don''t know what to do with {words}, and leaving it out could change the answer."
    noPlace: "I can''t use {words} in this question.{needsHero, select, true { Name your hero, and how you answer the attack.} other {}}"
    stranger: 'I know no fighter or term called "{name}".'
    manyMoves: "{words} fits {count} moves. Name one of them."
    manyNames: "A question can name fighters {max} times at most."
    tooLong: "The question is over the limit of {max} characters, with ligatures written out."
    noTalent: "{hero, capital} {hero, select, their {have} other {has}} no talent {words}."
    startingTalent: "{hero, capital} has {talent} from the start, and can''t be without it."
    rules: "The rules are set to {given}, and the question asks for {asked}."
    notPlayable: "{fighter, capital} is no hero that you can play."

# Questions that are offered to the player. Each must be one that Riposte can read: the tests try them.
question:
  beat: "How do I beat {enemy}{hero, select, none {} other { as {hero}}}?"
  hitsToKill: "How many hits does {hero} need to kill {enemy}?"
  bestHero: "Which hero is best against {enemy}?"
  unblockable: "Which of {enemy, name, possessive} attacks can''t be blocked?"
  openings: "When is it safe to attack {enemy}?"
  weakness: "What is {enemy} weak to?"
  nextTalent: "Which talent should {hero} buy next?"
  hardestBosses: "Which bosses are hardest for {hero}?"
  dodgeWindow: "What is {hero, name, possessive} dodge window?"
  example:
    beat: "How do I beat the Holy Father?"
    counter: "Can Terrence counter the Holy Father''s grab?"
    unblockable: "Which of the Usurper''s attacks can''t be blocked?"
    window: "When do I counter as Terrence?"
    hitsToKill: "How many hits does Viola need to kill the Dog?"
    topic: "What is the difference between a parry and a counter?"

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
  whileInside: "while you stand in it"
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
  unknownParameter: >-
    Unknown parameter "{parameter}". {near, select,
    none {{known, select, none {It takes no parameters.} other {It takes {known, join, commas}.}}}
    other {Did you mean {near}?}}
  within: "In {path}: {reason}"
  noSuchPhase: "phase must be {phases, list, or} for {fighters}, not {phase}."
  # `parameter` is a request's own name for an input, and `given` is what the caller wrote.
  requiredWith: "{parameter} is required with {others, list, or}."
  requiredUnless: "{parameter} is required unless {other} is given."
  excludes: "{parameter} can''t be given with {other}."
  notOneOf: "{parameter} must be one of {choices, join, commas}, not {given}."
  outOfRange: >-
    {parameter} must be {whole, select, true {a whole number} other {a number}}{above, select,
    none {{min, select,
    none {{max, select, none {} other { of at most {max}}}}
    other {{max, select, none { of at least {min}} other { from {min} to {max}}}}}}
    other { above {above}{max, select, none {} other { and at most {max}}}}}, not {given}.
  wrongKind: >-
    {parameter} must be {kind, select, flag {true or false} number {a number} object {an object} list {a list}
    reference {a name or a whole number} words {words or whole numbers} other {text}}, not {given}.
  notPlayable: "{fighter, capital} is not a playable hero."
  talentsNeedHero: A list of talents needs a hero. Without one, give all, none or starting.
  container: "{isList, select, true {a list} other {an object}}"
  unknownFighterId: "No fighter has the id or slug {key}."
  unknownTrapId: "No trap has the id {id}."
  buildNeedsNames: "{parameter} is part of a build, which the verdict of riposte/core/names takes."
  noTrapFor: Only a counter, a beat-back or a dodge can answer a trap.
  talentChoice: "talents must be all, none, starting, or a list of the fighter's own, each an id with a level that it has."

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
  repeats: "A repeat of the move can cut that short."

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
  # The titles, cells and notes of exported tables.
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
  # The headings of exported tables.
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

talentEffect:
  unlocks: "It unlocks {moves}."
  appliesTo: "It applies to {moves}."
  others: other moves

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
  lasts: "Your hits cost {cost, plural, =0 {no Sanity here} other {{cost, number, integer} Sanity in all, too little by itself to turn {hero} Abnormal}}."
  standIns: "{hero, capital} turns Abnormal and then Lunatic before {enemy} can be hit."
  already: "{hero, capital} is Abnormal from the start."
  turns: >-
    Your own hits turn {hero} Abnormal after {abnormalAt, number, percent} of {enemy, name, possessive}
    HP{lunaticAt, select, none {} other {, and Lunatic after {lunaticAt, number, percent}}}.
  lessHp: "Abnormal, {hero} has only {hp} HP."

stone:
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

# Guides. A clause has no capital and no full stop. `mechanic` is what the hero does, and `using` the move for it.
guide:
  names: "{hasAnd, select, true {{count, plural, =2 {{first, join, commas} as well as {last}} other {{first, join, commas}, and {last}}}} other {{names}}}"
  firstFew: "{names, join, commas} and others"
  # Clauses that may have commas of their own.
  clauses: "{count, plural, =2 {{first, join, commas}, and {last}} other {{first, join, semicolons}; and {last}}}"
  noted: "{said}{notes, select, none {} other { ({notes, join, semicolons})}}"
  perfectDodge: a perfect dodge
  disputedBy: "disputed by {authority}"
  likely: likely to work
  needsTalent: needs a talent
  toBuy: "buy the {count, plural, one {talent} other {talents}} {talents} first"
  # What to do about one attack.
  advice:
    whole: >-
      {probably, select, true {probably } other {}}{mechanic, select, COUNTER {counter it} PARRY {parry it}
      REFLECT {reflect it} BLOCK {block it} BEAT_BACK {beat it back} other {dodge it}}{using, select, none {}
      other { with {using}}}
    parts: >-
      {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back}
      other {dodge}} {count, plural, one {part} other {parts}} {parts}{using, select, none {}
      other { with {using}}}
    dodgeRest: "{deed}, and dodge the rest"
    escape: "{isDeadly, select, true {don''t count on a dodge: } other {}}{inTurn, select, true {{answers}} other {{answers, list, or}}}"
    follows: "{moves, select, none {it comes only once you are Weakened} other {it comes only after {moves, list, or} hits you}}, so avoid that"
    ailment: "dodge it: {ailments} builds up even through a guard"
    unblockable: "dodge it: it {probably, select, true {probably } other {}}can''t be blocked"
    tiring: "dodge it: blocking every hit takes more stamina than you have"
    costly: "dodge it: even a perfect guard lets half of the damage through"
    probable: that probably works ({tenths} in 10)
    also: you can also {others, list, or}
    unanswered: "keep out of its way: nothing is known to answer it"
  # What to do about several attacks, which are the `targets`.
  deed: >-
    {probably, select, true {probably } other {}}{mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect}
    BLOCK {block} BEAT_BACK {beat back} other {dodge}} {targets}{using, select, none {} other { with {using}}}
  aboveAll: "{order}, above all {move}"
  targets:
    every: every attack
    most: most attacks
    rest: "{isAll, select, true {the rest} other {most of the rest}}"
    named: "{partly, select, true {parts of } other {}}{names}"
    suchAs: "{partly, select, true {parts of } other {}}attacks such as {names}"
  hero:
    can: "{hero} {deeds, select, none {has to rely on the dodge} other {can {deeds}}}"
    otherwise: >-
      otherwise {hero, select, his {he} her {she} their {they} other {it}}
      {deeds, select, none {has to rely on the dodge} other {can {deeds}}}
    weakens: >-
      one {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflection} BLOCK {block} other {beat-back}}
      leaves {enemy} Weakened
    gamble: >-
      {mechanic, select, COUNTER {a counter} PARRY {a parry} REFLECT {a reflection} BLOCK {a block}
      other {a beat-back}}{using, select, none {} other { with {using}}} {sure, select, true {works} other {may work}}
      on some attacks, but no source says which
    talents: "{count, plural, one {talent} other {talents}} to buy: {talents, join, semicolons}"
  # Each reason follows the name of an attack.
  reason:
    unblockable: "{probably, select, true {probably } other {}}can''t be blocked"
    partlyUnblockable: can't be blocked in full
    crushes: crushes any guard but a perfect one
    hardest: hits hardest{allKnown, select, true {} other { of those whose damage is known}}
    hard: hits hard
    kills: kills outright
    drainsSanity: drains Sanity
    stuns: stuns
    weakens: Weakens you
    inflicts: inflicts {status}
  threat: "{move} {reasons}"
  inPhase: phase {phase}
  protection: "{type, capital} resistance helps against {attacks}."
  # `enemy` is the subject of each.
  weakness:
    alike: "{enemy} {enemy, select, their {resist} other {resists}} all damage alike{figures, aside}"
    most: "{enemy} {enemy, select, their {resist} other {resists}} {type} damage most{figures, aside}"
    mostFigures: "{high}, against {low} for all else"
    least: "{enemy} {enemy, select, their {resist} other {resists}} {types} damage least{figures, aside}, {item, select, none {but the heroes'' weapons deal only physical damage} other {so throw a {item}}}"
    noElement: "{enemy} {enemy, select, their {have} other {has}} no weakness to an element: defence is {low}, against {others}"
    leastFigures: "{low}, against {others}"
    figure: "{value} for {types}"
    elemental: elemental
    noWeakPoint: "{enemy} {enemy, select, their {have} other {has}} no known weak point"
    idleWeakPoint: "{enemy} {enemy, select, their {have} other {has}} a weak point, but it takes no extra damage"
    weakPoint: "{enemy} {enemy, select, their {have} other {has}} a weak point"
    weakPointTimes: >-
      {enemy} {enemy, select, their {have} other {has}} a weak point that takes
      {times, plural, =2 {double} other {# times the}} damage{figures, aside}{item, select, none {}
      other {, but only if you have the {item}}}
    weakPointFigures: Poise damage x{poise}, Resilience damage x{resilience}
    backstab: "{enemy} {works, select, true {can} other {can''t}} be backstabbed"
    race: "{enemy} {enemy, select, their {take} other {takes}} more from a hero with a bonus against {races, list, or} enemies"
    immune: "{enemy} {enemy, select, their {are} other {is}} immune to {statuses}"
  race:
    HUMAN: Human
    BEAST: Beast
    SENDRIL: Sendril
  phase:
    stance: stance {phase}{when, select, none {} other {, which starts when {when},}} has {attacks, select, none {no attack of its own} other {{attacks}}}
    opens: the fight opens in phase {phase}{attacks, select, none {} other {, with {attacks}}}
    starts: "{when, select, none {no source says what starts phase {phase}} other {phase {phase} starts when {when}}}"
    heals: "{enemy, select, his {he then heals} her {she then heals} their {they then heal} other {it then heals}} to {share, number, percent} HP, if lower"
    brings: the phase brings {attacks}
    defence: >-
      {enemy, select, his {his} her {her} their {their} other {its}} defence {rises, select, true {rises} other {falls}}
      from {before} to {after}
  summary:
    noAttacks: "{enemy} {enemy, select, their {have} other {has}} no known attacks"
    tip: "Against {enemy}{phase, select, none {} other { in phase {phase}}}: {tip}"
    against: "against {enemy}{phase, select, none {} other { in phase {phase}}}, {clause}"
    fear: "{lead, select, DODGE {dodge} ALSO {also watch for} other {watch for}} {attacks}, {count, plural, one {which} other {each of which}} {reasons}"
    inPhase: "in phase {phase} {fears}"
    noGuard: no attack can be blocked
    both: "{clauses, join, semicolons}"
    keepAway: keep out of reach
    as: "as {hero}{enemy, select, none {} other { against {enemy}}}{phase, select, none {} other { in phase {phase}}}, {orders}"
    otherwise: "{order}; otherwise {orders}"
    inDoubt: "{order}, and dodge when in doubt"
    dodgeInDoubt: dodge when in doubt
    onlyDodge: no hero in the party has a better answer than the dodge
    alone: "at that point you have only {hero}, who {deed, select, none {has to rely on the dodge} other {can {deed}}}"
    suits: >-
      {hero} suits the fight best, as {hero, select, his {he} her {she} their {they} other {it}} can
      {deed}{next, select, none {} other {; {next} comes next}}
    best: >-
      {hero} has the best answers to {enemy}{deed, select, none {}
      other {, as {hero, select, his {he} her {she} their {they} other {it}} can {deed}}}
    dodgeAll: dodge {enemy, name, possessive} attacks
  distance:
    where: "{from, select, none {within {to} m} other {{to, select, none {beyond {from} m} other {{from} to {to} m away}}}}"
    answered: >-
      {phase, select, none {Standing} other {{isStance, select, true {In stance} other {In phase}} {phase}, standing}} {where} draws attacks that {hero} answers
      well, such as {attacks}.
    roomy: >-
      {phase, select, none {Standing} other {{isStance, select, true {In stance} other {In phase}} {phase}, standing}} {where} draws the attacks that leave the most
      room to hit back, such as {attacks}.
    light: >-
      {phase, select, none {Standing} other {{isStance, select, true {In stance} other {In phase}} {phase}, standing}} {where} draws the lightest attacks, such as
      {attacks}.
    worst: >-
      {phase, select, none {Standing} other {{isStance, select, true {In stance} other {In phase}} {phase}, standing}} {where} draws the worst attacks, such as
      {attacks}.
    safe: "{phase, select, none {No} other {{isStance, select, true {In stance} other {In phase}} {phase}, no}} attack starts {where}, so keep away to heal."
  item:
    needed: Bring {item}.
    sanity: "{item} restores {sanity} Sanity, which puts off phase {phase}. Drink it before the bar empties."
    resistance: "{item} adds {points} {type} resistance for {seconds} seconds."
    cure: "{item} cures {ailments}."
    defence: "{item} adds {points} defence for {seconds} seconds, against the physical hits."
  assumes:
    talents: >-
      {isPlaced, select, true {Advice may need any talent that the stones found by then can buy}
      other {Advice may need any talent}}, and names it.
    ideal: Timing, range and facing are ideal, and stamina is full.
    stats: Figures use {enemy, name, possessive} "{context}" stats, or those of the phase that has the move.
    damage: Damage is for one whole use of a move on {hero}, with its hazards.
    distances: Distances are for standing in front of {enemy}, at full health and in the usual stance.
    openings: An opening is a share of that move's own animation, and animations differ in length.
    noOpenings: When to hit back is known only once the game's tables are imported.

lookup:
  overlong: "{parameter} is over the limit of {limit} characters for a name, with ligatures written out."
  unknownFighter: 'There is no fighter "{given}".{near, select, none {} other { Did you mean {near, name, bare}?}}'
  ambiguousFighter: '"{given}" fits {count} fighters: {fits, join, commas}. Name one of them.'
  notAMove: 'A move is a name or a whole number of up to 9 digits, not "{given}".'
  unknownMove: >-
    {fighter, capital} {fighter, select, their {have} other {has}} no move
    "{given}".{near, select, none {} other { Did you mean {near}?}}
  ambiguousMove: '"{given}" fits {count} moves of {fighter}: {fits, join, commas}. Give its number.'
  unknownTalent: >-
    {fighter, capital} {fighter, select, their {have} other {has}} no talent
    "{given}".{near, select, none {} other { Did you mean {near}?}}
  ambiguousTalent: '"{given}" fits {count} talents of {fighter}: {fits, join, commas}. Give its id.'
  presetInList: '"{given}" stands alone: it can''''t be listed with other talents.'
  repeatedTalent: "{talent} is listed more than once."
  talentLevel: >-
    {talent} has {max, select, none {levels from 1} 1 {only level 1} other {levels 1 to {max}}}, and no level {given}.
  unknownTrap: >-
    There is no trap "{given}". {listed, select,
    true {Ask about "any" for all of them.}
    other {Single traps come with the game''s tables. Until those are imported, ask about "any".}}
  ambiguousTrap: '"{given}" fits {count} traps: {fits, join, commas}. Give its id.'
  anyTrap: Any trap

refusal:
  required: "{parameter} is required."
  requestNotObject: "The request must be an object, not {given}."
  repeatedParameter: "{parameter} takes one value, but was given {count}."
  notAFraction: "{parameter} must be from 0 to 1, written like 0.2 or 20%, not {given}."
  thousandsOrDecimal: '"{given}" can be read in two ways. Write {thousands} or {decimal}.'
  emptyEntry: "{parameter} must be a list with no empty entry, not {given}."
  tooManyEntries: "{parameter} has {count, select, none {too many} other {{count}}} entries; the limit is {limit}."
  tooFewEntries: "{parameter} needs at least {count, plural, one {# entry} other {# entries}}."
  tooShort: "{parameter} must be at least {count, plural, one {# character} other {# characters}}, not {given}."
  tooLong: "{parameter} has {count} characters; the limit is {limit}."
  tooLongWrittenOut: "{parameter} is over the limit of {limit} characters, with ligatures written out."
  unknownTopic: 'There is no topic "{given}".{near, select, none {} other { Did you mean "{near}"?}}'
  otherSide: "{fighter, capital} {fighter, select, their {are} other {is}} {side, select, HERO {an enemy, not a hero} other {a hero, not an enemy}}. See {path}."
  columnTwice: 'columns names "{name}" twice.'
  mixedColumns: columns must all belong to one table; rows says which.
  unknownColumn: 'There is no column "{name}". {suggestions, select, none {The columns are {known, join, commas}.} other {Did you mean {suggestions, list, or}?}}'
  unknownRows: 'rows must be {kinds, list, or} for this table, not "{given}".'
  needsCsv: spreadsheet needs the format csv.
  needsFormat: "{parameter} needs a format, such as html or csv."
  noPartToDraw: "{fighter, capital, possessive} {move} has {count, plural, one {# part} other {# parts}}, so no part {part}."
  notForTrap: "{parameter} has no bearing on a trap."
  notForMechanic: "{parameter} has no bearing on {mechanic}; it applies to {others}."
  batchTooLarge: "queries expand to {rows} rows; the limit is {limit}. Name the moves, or send fewer queries."
  talentsOfOneHero: talents must be all, none or starting unless a defender is given.

# The enemy seen from above, with what starts at each distance and angle. It is a page and a picture.
# \_ is a space at which no line breaks.
rangeMap:
  title: Range map
  titleFor: "{enemy}: range map"
  open: See what starts where you stand
  back: How to win this fight
  asPicture: This map as a picture
  phaseAsPicture: "Phase {phase} as a picture"
  phase: Phase
  stance: Stance
  health: Enemy's HP
  healthAbove: "Above {share, number, percent}"
  healthAtMost: "{share, number, percent} or less"
  # Stands on the player's marker, so it has room for about four letters.
  you: You
  metres: "{distance}\_m"
  drag: Drag yourself around, or use the arrow keys.
  keys: Where you stand. Up takes you farther away, and down nearer. Left and right take you around the enemy.
  key: The enemy faces up. Each colour is the likeliest attack there, and where it is bare, nothing starts unprovoked. The rings are not to scale.
  grey: Grey is a move that is no attack.
  # The sides are the enemy's own.
  spot: "{distance}\_m away, {bearing, select, AHEAD {straight in front} BEHIND {straight behind} LEFT {{angle}° to the enemy''s left} RIGHT {{angle}° to the enemy''s right} other {{angle}° to either side}}"
  nothing: Nothing starts here unprovoked.
  noMoves: We know of no move that starts by itself here.
  chance: "{chance, number, percent}"
  upTo: "up to {chance, number, percent}"
  unsettled: Where the odds are a range, they rest on something that we can't see.
  noAttack: no attack
  reach: "{to, select, none {{from, plural, =0 {at any distance} other {beyond {from}\_m}}} other {{from, plural, =0 {within {to}\_m} other {from {from} to {to}\_m}}}}"
  # Beside a move's own small map: "Up to 60%, within 6 m".
  atBest: "{chance, capital}, {reach}"
  moves: Where each move starts, and what follows
  starts: Where each move starts
  darker: The stronger the colour, the likelier the move.
  otherFollowUps: Other follow-ups
  reactions: Reactions
  openings: Best openings
  needsImport: When to hit back is known only once the game's tables are imported.
  credit: "Made by Riposte{version, select, none {} other { from dataset {version}}}. The odds are from the game''s scripts, with every move ready."

picture:
  timelineTitle: "{fighter, name, bare}: {move}"
  # Matchup cards and timelines. Those named `about`, `row` and `cell` describe the picture to a screen reader.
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
  hurts: "{trophies} also {count, plural, one {hurts} other {hurt}} you, which these figures leave out."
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
  # The labels of controls, by the name of their parameter.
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

view:
  # The explorer.
  title:
    plan: Planner
    compare: Compare builds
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
    plan: What to level, and which trophies to wear
    compare: Builds side by side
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
  name: "{named, name, bare}"
  category: "{category, select, art {Art} backstab {Backstab} counter {Counter} dodge {Dodge} execution {Execution} heavy {Heavy} item {Item} light {Light} plunge {Plunge} stance {Stance} utility {Utility} other {{category, capital}}}"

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
  metAt: "Met in {places}."
  whereToStand: Where to stand
  whenToHit: When to hit back
  whatToBring: What to bring
  phases: What each phase brings
  absentHeroes: Those who can't be there
  withCriticals: "{damage, number, integer} on average with criticals"
  killsOutright: Kills outright
  ownAnswers: "{count, plural, one {This needs its own answer} other {These need their own answers}}"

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

# An answer as headed lists, for the terminal and for Discord.
report:
  offers: "Try:"
  readAs: "Read as GET {path}"
  title:
    verdict: "{answer}: {defender} vs {attacker, select, none {traps} other {{attacker}}}, {mechanic}{move, select, none {} other {, {move}}}{part, select, none {} other {, part {part}}}{fraction, select, none {} other {, at {fraction}}}"
    matchup: "Matchup: {defender} vs {attacker}"
    matchups: "Matchups"
    answers: "Answers to {attacker}{move, select, none {} other {: {move}}}"
    windows: "When the hit must land"
    damage: "Damage{attacker, select, none {} other {: {attacker}}}{defender, select, none {} other { to {defender}}}"
    guide: "Guide: {enemy}{phase, select, none {} other {, phase {phase}}}{hero, select, none {} other {, as {hero}}}"
    fight: "Fight: {hero} ({heroHp, select, none {unknown} other {{heroHp}}} HP) vs {enemy} ({enemyHp, select, none {unknown} other {{enemyHp}}} HP)"
    moves: "Moves"
    talents: "Talents"
    story: "The story"
    patterns: "Range map: {enemy}, phase {phase}"
    plan: "Plan: {hero} at level {level}{enemy, select, none {} other { vs {enemy}}}"
    items: "Items"
    trophies: "Trophies"
  heading:
    reading: "How I read it"
    timing: "When to press"
    basis: "How likely"
    checks: "Checks"
    parts: "Parts"
    outcome: "Outcome"
    ifItWorks: "If it works"
    related: "Related"
    caveats: "Caveats"
    assumed: "Assumed"
    leftOut: "Left out"
    bestFirst: "Best first"
    advice: "What to do"
    threats: "Watch for"
    weaknesses: "Weaknesses"
    phases: "Phases"
    heroes: "Heroes, best first"
    attacks: "Your attacks, hardest first"
    attacksOnYou: "Attacks on you, hardest first"
    points: "Where points help"
    numbered: "Each, with its number"
    disputed: "Disputed"
    more: "More"
    questions: "Try asking"
    win: "How to win"
    orders: "Your defence"
    distances: "Where to stand"
    openings: "When to hit back"
    items: "What to bring"
    sanity: "Sanity"
    hazards: "Hazards"
    execution: "Execution"
    bands: "By distance"
    reactions: "Reactions"
    sources: "Where to get the trophies"
    otherBuilds: "Other builds"
  clauses: "{texts, join, semicolons}"
  pair: "{defender} vs {attacker}"
  moves: "{count, plural, one {move} other {moves}} {numbers}"
  partsOfMove: "move {move} {parts}"
  noAnswer: "no answer"
  way: "{mechanic}{remarks, select, none {} other { ({remarks, join, commas})}}{citation, select, none {} other { {citation}}}"
  wayOf: "{way} as {heroes, list, or}"
  window: "part {part}, {band}: {share}{isDisputed, select, true { (disputed)} other {}}"
  part: "Part {part}"
  harmless: "can''t hit"
  unknown: "unknown: {facts, join, semicolons}"
  working: "{raw} raw x {factor} past defence{steps, select, none {} other { {steps, join, sentences}}} = {damage}{hits, plural, one {} other {, # times}}"
  step: "x {multiplier}"
  kills: "{damage, select, none {damage unknown} other {{damage} damage{uses, select, none {} other {, kills in {uses}}}}}"
  # uses: how many uses of the hero's attack empty one full health bar.
  empties: "{damage, select, none {damage unknown} other {{damage} damage{uses, select, none {} other {, {uses} for a full health bar}}}}"
  # Follows "kills in 2".
  whenAbnormal: "in {uses} when you are Abnormal"
  killsOutright: "kills outright"
  everyAttack: "every attack"
  everyAttackBut: "every attack but {moves}"
  damage: "{damage} damage"
  unblockable: "unblockable"
  probably: "probably {flags}"
  flag: "{flag, select, counterable {counterable} parryable {parryable} reflectable {reflectable} other {blockable}}"

discord:
  busy: "I am too busy just now. Ask again in a minute."
  more: "… and {count} more"
  gameRules: "by the game''s own scripts"
  talentsGiven: "{preset, select, all {all talents} none {no talents} starting {starting talents} other {{count, plural, one {# chosen talent} other {# chosen talents}}}}"
  # A name on a button or in a menu.
  name: "{thing, name, bare}"
  dataset: "dataset {version}"
  noCommand: "I have no such command. Whoever runs the bot may need to register it again."
  slow: "That is taking longer than Discord waits. Try again in a few seconds."
  stale: "This card no longer works. Run the command again for a new one."
  noButtons: "This request is too long for buttons. Shorten it to see the rest."
  assumedHero: "I assumed {hero}. Pick another hero below."
  articleRules: "by the wiki''s rules"
  page: "{page} of {pages}"
  # Buttons and menus. Five buttons share a line on a phone, so keep these short.
  button:
    guide: "Guide"
    fight: "Fight"
    patterns: "Range map"
    plan: "Plan"
    matchup: "Matchup"
    allPhases: "Whole fight"
    back: "Back"
    next: "More"
  goal:
    BALANCED: "Balanced"
    DAMAGE: "Damage"
    SURVIVAL: "Survival"
  menu:
    hero: "Pick your hero"
    move: "Look at one attack"
    page: "Jump to…"
  # What a user types after the slash: lower case, no spaces, 32 characters at most, no two alike.
  commandName:
    ask: "ask"
    counter: "counter"
    matchup: "matchup"
    answers: "answers"
    guide: "guide"
    fight: "fight"
    plan: "plan"
  # The same rules hold for the names of options.
  optionName:
    question: "question"
    defender: "defender"
    attacker: "attacker"
    hero: "hero"
    enemy: "enemy"
    move: "move"
    part: "part"
    using: "using"
    fraction: "fraction"
    duration: "duration"
    counterable: "counterable"
    priority: "priority"
    level: "level"
    journey: "journey"
    phase: "phase"
    rules: "rules"
    goal: "goal"
    owned: "owned"
    talents: "talents"
    trophies: "trophies"
    statuses: "statuses"
    casual: "casual"
    abnormal: "abnormal"
    hp: "hp"
    attack: "attack"
    defence: "defence"
    strength: "strength"
    dexterity: "dexterity"
    vigor: "vigor"
    intellect: "intellect"
    vitality: "vitality"
    endurance: "endurance"
  # What Discord shows beside a command or an option: 100 characters at most.
  command:
    ask: "Ask a combat question about Pascal''s Wager in your own words"
    counter: "Can a fighter counter an attack?"
    matchup: "How a defender can answer each move of an attacker"
    answers: "Every hero''s ways to answer an attack, best first"
    guide: "How to beat an enemy: what to fear, whom to play, and when to press"
    fight: "How many hits you need to kill an enemy, and how many it needs to kill you"
    plan: "The best attributes and trophies for your hero"
  option:
    level: "Your level. Left out, an estimate for that point of the story"
    exactLevel: "Your level"
    planEnemy: "Whom to plan for. Left out, the bosses still ahead"
    goal: "What the build is for"
    owned: "The trophies to choose from, joined by commas. Left out, all that you can have by then"
    defender: "Who answers the attack, such as Terrence"
    attacker: "Who attacks, such as the Holy Father"
    move: "The attacker''s move, by name or number"
    talents: "all (the default), starting, none, or talents by name or id, joined by commas"
    rules: "Whose rules to follow where the two differ"
    journey: "Which playthrough, from 1"
    phase: "Which of the enemy''s phases"
    ownTalents: "Your talents by name, joined by commas. Left out, those that you start with"
    trophies: "Your trophies by name, joined by commas"
    statuses: "What affects you, such as Corrosion"
    casual: "Are you playing in Casual mode?"
    abnormal: "Are you in the Abnormal state?"
    hp: "Your health, as the stats page shows it"
    attack: "Your attack, as the stats page shows it"
    defence: "Your defence, as the stats page shows it"
    question: "Such as: can Terrence counter the Holy Father''s grab?"
    fraction: "How far the defender''s animation has run, such as 0.2 or 20%"
    part: "One part of the attacker''s move"
    using: "The defender''s move, by name or number"
    duration: "How many seconds the defender''s animation lasts"
    counterable: "What if the attack can, or cannot, be countered?"
    priority: "What if the attack has this priority?"
    advisedHero: "Your hero, for advice on each attack"
    hero: "Your hero, such as Terrence"
    enemy: "Whom you fight, such as the Holy Father"
    attribute: "Your {attribute, select, strength {Strength} dexterity {Dexterity} vigor {Vigor} intellect {Intellect} vitality {Vitality} other {Endurance}}"

# The glossary. `summary` answers "what is it?" by itself, and `question` must be one that `ask` understands.
topic:
  whoHas: "{everyone, select, true {Every hero has one.} other {{heroes, capital} {count, plural, one {has} other {have}} one.}}"
  forHero: "{value, select, none {unknown} other {{value}}} for {hero}"
  span: "{min, select, none {an unknown amount} other {{max, select, none {{min}} other {{min} to {max}}}}}"
  counter:
    title: Counter
    summary: >-
      A counter cancels a hit and strikes back. You never press it: the hit must land in the counter window of one of
      your moves, be counterable, and have a lower priority than that move. {whoHas}
    more: >-
      The enemy must be close and in front of you. Most countered attacks also stagger their owner, and the strike back
      drains Resilience.
    question: When do I counter as Viola?
  parry:
    title: Parry
    summary: >-
      A parry stops a swing from the front with a box on your weapon, if the attack is parryable and lands in the close
      window. {whoHas} {disputed, select, none {} other {The game''s scripts never open that window for {disputed}, so
      don''t count on it. }}An enemy with {resilience} Resilience or less is usually Weakened by it.
    more: "The box needs a talent: {talents}. Priority plays no part."
    question: Which bosses can Benita parry?
  reflect:
    title: Reflection
    summary: >-
      A reflection sends a shot back when it touches a parry box. {whoHas} It works on straight, lobbed, bouncing and
      homing shots, such as arrows and bolts, but not on beams, chains or thrown weapons.
    more: Any moment of the box will do, so it is easier than a parry. A few enemies fire shots that never come back.
    question: Can Elena reflect the Archer Fiend's Aimed shot?
  block:
    title: Block
    summary: >-
      A block takes a blockable hit from the front on your guard, and costs stamina. {whoHas} A heavy hit can let damage
      through or break the guard, and an unblockable one ignores it.
    more: A block stops Poise damage, but not Resilience damage.
    question: Which of the Holy Father's attacks can't be blocked?
  perfectGuard:
    title: Perfect guard
    summary: >-
      A perfect guard is a block in the first moments of the stance. It never breaks, halves the damage that gets
      through, and never takes your last point of stamina. The attack must still be blockable.
    question: When do I block as Terrence?
  guardBreak:
    title: Guard break
    summary: >-
      Each attack has a guard break figure, which is set against your Guard. Up to your Guard the block is clean. At
      twice your Guard it breaks and you stagger, and at three and a half times it fails altogether. It also breaks when
      your stamina or Resilience runs out.
    more: Guard is {guards}. A perfect guard never breaks.
    question: Can Terrence block the Holy Father's Ram?
  beatBack:
    title: Beat-back
    summary: >-
      A beat-back is a perfectly timed dodge or attack that cancels any hit, whatever its priority or direction, and
      earns a bonus. Players call it a perfect dodge. {whoHas}
    more: Only certain moves have the window, and a talent must cover them. Elena's dodge has it only with two swords.
    question: When do I beat back as Elena?
  dodge:
    title: Dodge
    summary: >-
      A dodge makes you invulnerable for its first moments, which players call i-frames. No hit touches you then, not
      even a grab, so press it just before the hit lands. {whoHas}
    more: "A dodge does not save you from everything that kills outright: read the guides to {bosses} first."
    question: What is Viola's dodge window?
  priority:
    title: Priority
    summary: >-
      Priority is a hidden number on every move that decides a counter: yours must be higher than the attack's, and
      equal loses. Enemy attacks have {enemies, list, or}. The heroes' best are {heroes}.
    more: No timing makes up for too low a priority. Parries, blocks, beat-backs and dodges ignore it.
    question: Which bosses can Terrence counter?
  parryAndCounter:
    title: Parry or counter?
    summary: >-
      A counter cancels the hit and strikes back by itself, and needs a higher priority than the attack's; {counterers}
      can do it. A parry only stops the swing, ignores priority, and can Weaken a worn-down enemy; {parriers} can do it.
    more: An attack can allow one and not the other.
    question: Which of the Usurper's attacks can be parried?
  terrencesParry:
    title: Why Terrence's Parry is not a parry
    # `share` is a stretch of the move, such as "the first quarter".
    summary: >-
      {hero, capital, possessive} {move} is a block with a counter window, not a parry. It counters only
      {talent, select, none {} other {once you have the {talent} talent, }}when the hit lands in {share} of the move,
      and when the attack's priority is below {priority}. Enemy attacks have {enemies, list, or}, so all but the lowest
      are at best blocked, however well you time it.
    question: Which talent lets Terrence counter?
  redExclamationMark:
    title: The red exclamation mark
    summary: >-
      The wiki says that a red exclamation mark over your head shows your open counter window. The game's scripts show it
      only under a debug switch that is off, so don't wait for it.
    more: >-
      By either account it is no warning of an enemy's attack, and no promise: the attack must still be counterable and
      of lower priority.
    question: When do I counter as Terrence?
  enemyCounters:
    title: Enemies who counter and parry
    summary: >-
      Some enemies answer your attacks by the same rules. Those who can counter you are {counterers}. Those who can
      parry are {parriers}.
    more: A counter comes out of a stance, so wait for it to end, or use a move of high priority.
    question: Can Patrick counter Terrence?
  windows:
    title: Timing windows
    summary: >-
      A window is the stretch of your own move in which the hit must land. It is given as a share of the animation, from
      0 to 1: a window of 0 to 0.25 is its first quarter.
    more: No source says how long an animation lasts, so seconds and frames appear only where someone has measured it.
    question: What is Norwood's counter window?
  poise:
    title: Poise
    summary: >-
      Poise is how much a fighter can be hit without flinching. Each hit drains it, then the armour of the move in play,
      and the fighter flinches when nothing is left. Bosses have {bosses}, and heroes start with {heroes}.
    more: It is not Resilience, which is the bar that leads to an Execution.
    critical: "A hit that empties Poise while a move gives armour is a sure critical, if it can be one."
    question: How much Poise does the Usurper have?
  resilience:
    title: Resilience, Weakened and Executions
    summary: >-
      Resilience is the bar that your hits wear down. At 0 the enemy is Weakened, and open to an Execution. Bosses have
      {bosses}. A counter takes a lot of it, and a parry usually empties it from {resilience} or less.
    more: Once the enemy stands up, its Resilience and Poise are full again.
    exceptions: "{bosses, capital} {count, plural, one {has} other {have}} other rules for this, so read the guide first."
    question: How do I stagger the Holy Father?
  stamina:
    title: Stamina
    summary: >-
      Stamina pays for attacks, dodges and blocks, and comes back by itself. Heroes start with {heroes}. A block costs
      more the harder the hit, and the guard breaks if the bar runs out.
    question: How much stamina does Norwood have?
  rage:
    title: Rage
    summary: >-
      Rage is the gauge that your hits fill, and that pays for a hero's special attacks.{dearest, select, none {}
      other { The dearest costs {dearest}.}} Counters and some beat-backs earn it too.
    question: What does the Furor talent do?
  sanity:
    title: Sanity and the Abnormal state
    summary: >-
      Sanity drains as you deal damage: every enemy's health bar costs a set amount, and some attacks on you drain more.
      At 70% of it you are Abnormal, which raises some stats and lowers others, differently for each hero. At half you
      are Lunatic, and the bar on screen, which shows only the top half, is empty.
    bosses: >-
      Turning Lunatic starts the next phase of {bosses}, and heals one who is below half HP back to half. Nothing then
      restores Sanity until the fight ends. A killing blow skips that phase.
    outside: "Outside boss fights, Lunatic kills you in about 100 seconds in most story areas. Kill the double of your hero that appears, or rest at an altar."
    more: >-
      To stay sane, drink an Elixir of Sanity before the bar empties, or buy the talents Sanity and Devout. Damage from
      statuses costs no Sanity. A countered hit costs none either, and the counter earns none.
    question: How many phases does the Holy Father have?
  phases:
    title: Phases of a boss fight
    summary: >-
      Most second phases are started by your Sanity, not by the boss's HP: {bosses} change when your bar empties and you
      turn Lunatic. A new phase brings new attacks, and often more defence.
    more: >-
      {others, capital} change by rules of their own, such as a new health bar or another weapon. Each boss's guide says
      what starts its phases.
    question: How many phases does the Usurper have?
  backstab:
    title: Backstab
    summary: >-
      A backstab is a special attack from behind an enemy. It works on {count} kinds of enemy, and {bosses, select,
      none {on no boss} other {among bosses only on {bosses}}}. An ordinary hit in the back also does more damage than
      one from the front.
    question: Can I backstab the Spearman?
  damage:
    title: Damage and defence
    summary: >-
      A hit's raw attack is the attack stat times the move's rate, plus its power. Defence then lets a share through:
      30% when the defence is as high as the raw attack or higher, rising to 90% at ten times the defence. A
      {elements, list, or} hit meets that resistance in place of defence.
    more: >-
      A hit from behind, a critical hit and a weak point each multiply the result. The heroes' own attacks go by
      physical attack. On Casual difficulty they take 65% of the damage.
    question: How much damage does the Holy Father's Ram do to Viola?
  criticalHits:
    title: Critical hits
    summary: A critical hit does extra damage, by chance. At the start the chance and the bonus are {starts}.
    start: "{chance}% for +{bonus}% with {hero}"
    question: What is Viola's crit rate?
  statuses:
    title: Statuses
    summary: >-
      A status such as Poison, Burn or Bleed builds up with each hit, drains away between hits, and takes hold when its
      gauge is full. No resistance slows the build-up. Blocked hits build it up too.
    example: "{status}, for one, takes {percent}% off defence for {seconds} seconds."
    question: What is Edith weak to?
  journeys:
    title: Journeys and NG+
    summary: >-
      A journey is one playthrough, so NG+ is journey 2. Enemies' stats grow with each, up to the fourth.{growth, select,
      none {} other { On the second, bosses have {growth} times the HP.}} Windows and priorities stay the same.
    question: How much HP does the Usurper have in NG+?
  traps:
    title: Traps
    summary: >-
      A dodge or a beat-back gets you through any trap. A trap can also be countered, if your priority beats its own:
      traps have {traps, list, or}, where enemies have {enemies, list, or}.
    question: Can Norwood counter traps?
  talents:
    title: Talents
    summary: >-
      Talents unlock moves and add bonuses. Each hero has a tree of their own, {count} talents in all. A level of a
      talent costs one stone, and needs only the first level of the talent before it. The hero's level plays no part.
    question: Which talent should Terrence buy next?
  uncertain:
    title: Yes, no and probably
    summary: >-
      A yes or a no holds for every version of the game's tables that fits what is known. Anything less is uncertain,
      and says how likely it is: "probably" from 8 in 10, "probably not" up to 2 in 10, and "could go either way"
      between.
    more: Importing the game's tables settles most of them, but not those on which the wiki and the game's scripts disagree.
    question: Can Norwood counter the Holy Father's Triple ground stab?
  disputed:
    title: Disputed answers
    summary: >-
      Riposte has two accounts of the rules: the wiki's counter article, and the game's own scripts. Where they give
      different answers, it says that the answer is uncertain and gives both sides. A guide never advises such a move.
    more: >-
      Figures follow the scripts, and a timing is the stretch that both allow. The largest dispute is Elena's parry: the
      article infers it, and the scripts never open its window. You can also ask for either account by itself.
    question: Can Elena parry the Holy Father's Whip lash?
  attributes:
    title: Attributes
    summary: >-
      Each level gives every hero one point for one of six attributes. Vigor gives HP, and Endurance stamina. Dexterity
      gives criticals, Vitality defence, and Intellect resistances. Attack comes from different ones for each hero.
    attack: "Attack grows most with {attributes, join, semicolons}."
    more: >-
      A point gives the most up to a score of about 30, and very little past 50. An attribute stops at 99.
    question: What should Terrence level?
  levels:
    title: Levels
    summary: >-
      You level up by dedicating bones at an altar, as kills give no experience. All heroes share the level, and each
      gets one attribute point for it. The highest is 99.
    more: >-
      On a first journey, expect to be about level {first} at {firstBoss} and {last} at {lastBoss}. These are estimates,
      from the bones that can be had by then.
    question: What level should I be for the Holy Father?
  trophies:
    title: Trophies
    summary: >-
      Trophies are the party's equipment, and every hero gets their bonuses. You wear six: two each of Scars, Resistance
      and Nightmare. There are {count} in all.
    more: >-
      Their bonuses add up, but two of one group can't be worn together. Most can be enhanced with Blackwater stones, up
      to +{plus}.
    question: How much attack does Terrence have with Sinister Claw?
  party:
    title: The party
    summary: >-
      In the story the party is {forced} and at most one companion. Level and trophies are shared, and so are the stones
      for talents. Each hero has attributes and talents of their own.
    joins: "On a first journey you first have {arrivals}."
    joinsFor: "{hero} for {boss}"
    question: Who is best against the Usurper?
  healing:
    title: Healing
    summary: "A {potion} restores {share, number, percent} of your base HP."
    more: "{elixirs, capital} heal a little each second instead, and only one of them works at a time."
    question: How much HP does Terrence have?
  casual:
    title: Casual difficulty
    summary: >-
      On Casual you take 65% of the damage. You also have 130 more Poise, so that light hits don't make you flinch, and
      a fifth more stamina.
    question: How much damage does the Holy Father's Ram do to Terrence on casual?
  bullets:
    title: Viola's bullets
    summary: >-
      Viola has white, red and blue bullets, with a magazine of six for each. The red and the blue share a small reserve,
      and change the damage of her attacks. Red ones also build up Bleed, and her aimed shots with them start it at once.
    more: Her talents enlarge the reserve, and strengthen the coloured bullets.
    question: What does the Improved Magazine talent do?
  unknown: The facts say nothing of this.

dataset:
  notice: >-
    Riposte is an unofficial fan project. Pascal's Wager and its data belong to its maker, TipsWorks, who has no part in
    it.

# What a trophy does, by the game's number for the effect. `percent` is its strength.
trophyEffect:
  101: Hits steal life.
  102: Hurts its wearer.
  103: A critical hit restores stamina.
  104: Attack +{percent}% at full HP.
  105: Attack +{percent}% at half HP or less.
  106: Survives a fatal hit.
  107: Gives a shield.
  109: Dodges cost less stamina.
  110: Gives armour while drinking.
  111: Collects drops by itself.
  112: Makes steps quiet.
  113: Shows damage numbers.
  114: Is lost on death.
  115: Stops the damage of the ground mist in Katib.
  116: Halves the Sanity that enemy attacks take, but not what your own hits cost.
  118: Physical defence +{percent}% at half HP or less.
  119: Keeps its wearer Abnormal.
  120: Gives a small shield.
  121: Attack +{percent}% while Abnormal.
  122: Physical defence +{percent}% while Abnormal.
  123: Elemental resistances +{percent}% while Abnormal.
  124: Slows the drain while Lunatic.
  125: Gains more Rage at low HP.
  126: Elemental resistances +{percent}% at half HP or less.
  127: Elemental resistances +{percent}% at full HP.
  128: Physical defence +{percent}% at full HP.
  129: A perfect dodge restores stamina.
  130: Marked enemies count as Sendril.
  131: Guards the bones that its wearer carries.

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
    verdict: Can Terrence counter the Holy Father's move 3 at 20%?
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
