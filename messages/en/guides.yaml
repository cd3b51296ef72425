# `parameter` is a request's own name for an input, and `given` is what the caller wrote.
error:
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
