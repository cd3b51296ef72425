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
