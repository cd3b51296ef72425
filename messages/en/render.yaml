# What pages, exports and pictures share.
label:
  whole: "{figure, number, integer}"
  against: "{hero, name, bare} against {enemy, name, bare}"

# The parts that the explorer, the static site and the element share.
page:
  youPress: You press
