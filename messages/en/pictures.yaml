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
