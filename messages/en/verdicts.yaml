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
