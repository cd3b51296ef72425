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

  # What to do about one attack.
  advice:
    whole: >-
      {probably, select, true {probably } other {}}{mechanic, select, COUNTER {counter it} PARRY {parry it}
      REFLECT {reflect it} BLOCK {block it} BEAT_BACK {beat it back} other {dodge it}}{using, select, none {}
      other { with {using}}}{price, select, none {} other { ({price})}}
    parts: >-
      {mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect} BLOCK {block} BEAT_BACK {beat back}
      other {dodge}} {count, plural, one {part} other {parts}} {parts}{using, select, none {}
      other { with {using}}}{price, select, none {} other { ({price})}}, and dodge the rest
    leavesHarm: "dodge it, or keep clear: the harm comes from what it leaves behind"
    unblockable: "dodge it: it {probably, select, true {probably } other {}}can''t be blocked"
    tiring: "dodge it: blocking every hit takes more stamina than you start with"
    costly: "dodge it: even a perfect guard lets half of the damage through"
    wellTimed: >-
      well timed, that may {mechanic, select, COUNTER {counter it} PARRY {parry it} REFLECT {reflect it}
      BLOCK {block it} other {beat it back}} instead
    gamble: >-
      {mechanic, select, COUNTER {a counter} PARRY {a parry} REFLECT {a reflection} BLOCK {a block}
      other {a beat-back}}{using, select, none {} other { with {using}}} could go either way
    probable: that probably works ({tenths} in 10)
    also: you can also {others, list, or}
    unanswered: "Keep out of its way: nothing is known to answer it."
    unknownHarm: No source says that it does harm. If in doubt, dodge it.

  # What to do about several attacks, which are the `targets`.
  deed: >-
    {probably, select, true {probably } other {}}{mechanic, select, COUNTER {counter} PARRY {parry} REFLECT {reflect}
    BLOCK {block} BEAT_BACK {beat back} other {dodge}} {targets}{using, select, none {} other { with {using}}}
  aboveAll: "{order}, above all {move}"
  targets:
    every: every attack
    most: most attacks
    rest: the rest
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
    hardest: hits hardest
    hard: hits hard
    kills: kills outright
    drainsSanity: drains Sanity
    stuns: stuns
    inflicts: inflicts {status}
  threat: "{move} {reasons}"
  inPhase: phase {phase}
  protection: "{type, capital} resistance helps against {attacks}."

  # `enemy` is the subject of each.
  weakness:
    alike: "{enemy} {enemy, select, their {resist} other {resists}} all damage alike{figures, aside}"
    most: "{enemy} {enemy, select, their {resist} other {resists}} {type} damage most{figures, aside}"
    mostFigures: "{high}, against {low} for all else"
    least: "{enemy} {enemy, select, their {resist} other {resists}} {types} damage least{figures, aside}"
    leastFigures: "{low}, against {others}"
    figure: "{value} for {types}"
    elemental: elemental
    noWeakPoint: "{enemy} {enemy, select, their {have} other {has}} no known weak point"
    idleWeakPoint: "{enemy} {enemy, select, their {have} other {has}} a weak point, but it takes no extra damage"
    weakPoint: "{enemy} {enemy, select, their {have} other {has}} a weak point"
    weakPointTimes: >-
      {enemy} {enemy, select, their {have} other {has}} a weak point that takes
      {times, plural, =2 {double} other {# times the}} damage{figures, aside}
    weakPointFigures: Poise damage x{poise}, Resilience damage x{resilience}
    backstab: "{enemy} {works, select, true {can} other {can''t}} be backstabbed"
    race: "{enemy} {enemy, select, their {take} other {takes}} more from a hero with a bonus against {races, list, or} enemies"
    immune: "{enemy} {enemy, select, their {are} other {is}} immune to {statuses}"
  race:
    HUMAN: Human
    BEAST: Beast
    SENDRIL: Sendril

  phase:
    stance: stance {phase} has {attacks, select, none {no attack of its own} other {{attacks}}}
    opens: the fight opens in phase {phase}{attacks, select, none {} other {, with {attacks}}}
    starts: "{when, select, none {no source says what starts phase {phase}} other {phase {phase} starts when {when}}}"
    brings: it brings {attacks}
    defence: >-
      {enemy, select, his {his} her {her} their {their} other {its}} defence {rises, select, true {rises} other {falls}}
      from {before} to {after}

  summary:
    noAttacks: "{enemy} {enemy, select, their {have} other {has}} no known attacks"
    fear: "{mustDodge, select, true {dodge} other {watch for}} {attacks}, which {reasons}"
    worstPhase: "{enemy, name, possessive} worst attacks come in phase {phase}: {fears}"
    noGuard: none of {enemy, name, possessive} attacks can be blocked
    both: "{clauses, join, semicolons}"
    keepAway: keep out of reach
    as: "as {hero}{enemy, select, none {} other { against {enemy}}}, {orders}"
    otherwise: "{order}; otherwise {orders}"
    inDoubt: "{order}, and dodge when in doubt"
    onlyDodge: no hero has a better answer to {enemy} than the dodge
    suits: >-
      {hero} suits the fight best, as {hero, select, his {he} her {she} their {they} other {it}} can
      {deed}{next, select, none {} other {; {next} comes next}}
    best: >-
      {hero} has the best answers to {enemy}{deed, select, none {}
      other {, as {hero, select, his {he} her {she} their {they} other {it}} can {deed}}}
    dodgeAll: dodge {enemy, name, possessive} attacks

  assumes:
    everyTalent: The heroes are compared with every talent.
    stats: Figures use {enemy, name, possessive} "{context}" stats, or those of the phase that has the move.
    damage: Damage is for one whole use of a move on {hero} as at the game's start, with no trophies.
