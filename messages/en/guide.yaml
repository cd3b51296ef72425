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
    defence: "{item} adds {points} defence for {seconds} seconds, and most attacks here are physical."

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
