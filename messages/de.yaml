# What Riposte says in German. A language model wrote this translation.
# To check it for what is missing or unused: npm run translate -- de
locale: de-DE

common:
  sentence: "{clause, capital}."
  paragraph: "{sentences, join, sentences}"
  headline: "{wordings, fit}"
  cut: "{clause, capital}…"
  brief: "{said, brief}"
  opening: "{said, cut}"
  aside: " ({value})"
  range: "{min}–{max}"
  value: "{value}"
  capital: "{value, capital}"
  moveNumber: "Move {move}{part, select, none {} other {, Teil {part}}}"
  numbered: "{named, capital, quoted}{number, aside}"
  owned: "{thing, capital, quoted} {owner, name, of}"

separator:
  sentences: " "
  commas: ", "
  semicolons: "; "
  then: ", dann "

name:
  plain: "{name}"
  bare: "{name}"
  accusative: "{name}"
  dative: "{name}"
  of: "von {name}"
  possessive: "von {name}"
  quoted: "{pronoun, select, none {„{name}“} other {{name}}}"
  he: "{pronoun, select, her {sie} their {sie} its {es} other {er}}"
  him: "{pronoun, select, her {sie} their {sie} its {es} other {ihn}}"
  its: "{pronoun, select, her {ihr} their {ihr} other {sein}}"

term:
  mechanic:
    COUNTER: "Kontern"
    PARRY: "Parieren"
    REFLECT: "Reflektieren"
    BLOCK: "Blocken"
    BEAT_BACK: "Zurückschlagen"
    DODGE: "Ausweichen"
  noun:
    COUNTER: "Konter"
    PARRY: "Parade"
    REFLECT: "Reflexion"
    BLOCK: "Block"
    BEAT_BACK: "Zurückschlagen"
    DODGE: "Ausweichen"
  likelihood:
    "YES": "Ja"
    PROBABLY: "Wahrscheinlich"
    EITHER_WAY: "Offen"
    PROBABLY_NOT: "Eher nicht"
    "NO": "Nein"
  tenths: "{tenths} von 10"
  answer: "{likelihood, select, YES {Ja} SOME {Ja, zumindest teilweise} PROBABLY {Wahrscheinlich ({tenths} von 10)} EITHER_WAY {Offen} PROBABLY_NOT {Eher nicht} other {Nein}}"
  answerInSentence: "{likelihood, select, YES {ja} SOME {ja, zumindest teilweise} PROBABLY {wahrscheinlich ({tenths} von 10)} EITHER_WAY {offen} PROBABLY_NOT {eher nicht} other {nein}}"
  band:
    COUNTER: "Konterfenster"
    PARRY_BOX: "Parierzone"
    CLOSE_WINDOW: "Nahfenster"
    GUARD: "Deckung"
    PERFECT_GUARD: "perfekter Block"
    BEAT_BACK: "Zurückschlag-Fenster"
    DODGE: "Unverwundbarkeit"
  attackBand:
    ACTIVE: "kann treffen"
    ARMOUR: "Panzerung"
    EXIT: "wieder handlungsfähig"
  authority:
    ARTICLE: "Konter-Artikel des Wikis"
    GAME: "Spielskripten"
  oneSided: "{rules, select, ARTICLE {Der Wiki-Artikel vermutet dieses Fenster, aber die Spielskripte öffnen es nie.} other {Die Spielskripte öffnen dieses Fenster, im Wiki-Artikel fehlt es aber.}}"
  projectile:
    STRAIGHT: "Direktschuss"
    PARABOLIC: "Bogenschuss"
    MULTI_BOUNCE: "Abpraller"
    HOMING: "Lenkschuss"
    BEAM: "Dauerstrahl"
    CHAIN: "Kettenschuss"
    RAY: "Strahl"
    CLAW: "Klauenschuss"
    DELAYED_EXPLOSION: "Zeitzünder"
    THROWN_WEAPON: "Waffenwurf"
  share: "{place, select, WHOLE {im ganzen Verlauf} FIRST {in den ersten {size}} LAST {in den letzten {size}} other {bei {start, number, percent} bis {end, number, percent}}}"
  shareCaption: "{place, select, WHOLE {durchgehend} FIRST {erste {size}} LAST {letzte {size}} other {{start, number, percent} bis {end, number, percent}}}"
  size: "{name, select, TENTH {10 %} FIFTH {20 %} QUARTER {25 %} THIRD {33 %} HALF {50 %} TWO_THIRDS {67 %} THREE_QUARTERS {75 %} other {{share, number, percent}}}"
  guardResult: "{perfect, select, true {der perfekte Block} other {die Deckung}} {result, select, CLEAN {hält sauber} CHIP {hält, lässt aber Schaden durch} BROKEN {bricht} FAILED {versagt} HELD {hält} other {fängt den Treffer ab}}"

timing:
  whenToPress: "der Treffer muss {share} {part, plural, =1 {} other {von Teil # }}{isDodge, select, true {{isHero, select, true {deines Ausweichens} other {des Ausweichens {fighter, name, of}}}} other {{isHero, select, true {deines Moves {move, capital, quoted}} other {des Moves {move, capital, quoted} {fighter, name, of}}}}} landen, also {isPressed, select, true {drück} other {starte ihn}} {lead, select, JUST {ganz knapp} MOMENT {einen Moment} WELL {deutlich} other {{seconds} s}} vorher{frames, select, none {} other { ({frames})}}"
  frames: "{at30} Frames bei 30 FPS, {at60} bei 60"
  span: "{min} bis {max}"

verdict:
  theAttack: "der Angriff"
  answered: "{answer}{whatIfs, select, none {} other {, wenn {whatIfs}}}{said, select, none {} other {{isBut, select, true {, aber} other {:}} {said}}}"
  deed: "{defender} {likelihood, select, EITHER_WAY {{defender, select, their {könnten} other {könnte}}} other {{defender, select, their {können} other {kann}}}} {target, select, his {die Angriffe {target, name, of}} her {die Angriffe {target, name, of}} its {die Angriffe {target, name, of}} their {die Angriffe {target, name, of}} other {{target}}}{likelihood, select, YES {} PROBABLY { wohl} EITHER_WAY { vielleicht} PROBABLY_NOT { eher nicht} other { nicht}}{using, select, none {} other { mit {using, capital, quoted}}} {mechanic, select, COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {per Ausweichen vermeiden}}{ending, select, none {} other {{ending}}}"
  ending:
    reason: ", denn {reason}"
    harmless: "; der Move selbst trifft nicht"
    harmlessPart: ", aber nur einen Teil, der nicht trifft"
    swingOnly: ", aber nur den Hieb, nie das Geschoss"
    deadly: ", und das muss sein: Ein Treffer tötet sofort"
    kills: ", denn das tötet{charges, select, none {} other { bei {charges} Ladungen}} sofort{escapes, select, none {} other {; {inTurn, select, true {{escapes}} other {{escapes, list, or}}}}}"
    getClear: ", muss aber Abstand halten ({hazards})"
    onlyHazard: ", aber der Schaden kommt von etwas anderem ({hazards})"
    COUNTER: " – dank höherer Priorität"
    PARRY: " – das stoppt parierbare Hiebe"
    REFLECT: " – solche Geschosse fliegen zurück"
    BLOCK: ", denn die Deckung hält"
    BEAT_BACK: " – das hebt jeden Treffer auf"
    DODGE: " – mit gutem Timing trifft nichts"
    timed: "{fraction, select, none { (Fenster: {window})} other { (bei {fraction}; Fenster: {window})}}"
  obstacle:
    COUNTERABLE: "{many, select, true {nichts davon ist} other {der Angriff ist nicht}} konterbar"
    PRIORITY: "die Priorität ist zu hoch"
    PARRYABLE: "{many, select, true {nichts davon ist} other {der Angriff ist nicht}} parierbar"
    REFLECTABLE: "es gibt kein reflektierbares Geschoss"
    BLOCKABLE: "{many, select, true {nichts davon ist blockbar} other {der Angriff ist unblockbar}}"
    GUARD_HOLDS: "die Deckung gibt nach"
    AVOIDABLE: "{many, select, true {sie töten} other {der Angriff tötet}} sofort"
  exactShare: "bei {start} % bis {end} %"
  mistimed: "der Treffer kommt zu {isEarly, select, true {früh} other {spät}}; das Fenster liegt {share} des Moves {move, capital, quoted} {defender, name, of}"
  dispute:
    headline: "{deed}, so die Spielskripte; laut Wiki {likelihood, select, YES {geht es} PROBABLY {geht es wohl} EITHER_WAY {geht es vielleicht} PROBABLY_NOT {geht es eher nicht} other {geht es nicht}}"
    sides: "laut Spielskripten: {game}; laut Konter-Artikel des Wikis: {article}"
    basis: "Die Quellen widersprechen sich. {isInconclusive, select, true {Auch die Skripte sind nicht eindeutig, daher zählen beide gleich} other {Die Skripte zählen mehr, denn nach ihnen läuft das Spiel}}."
    check: "Die Spielskripte und der Konter-Artikel des Wikis geben verschiedene Antworten."
    whichFact: "ob die Spielskripte recht haben oder der Konter-Artikel des Wikis"
  sides:
    mark: "Laut Wiki-Artikel erscheint ein rotes Ausrufezeichen, solange das Fenster offen ist; laut Spielskripten erscheint es nie."
    strike: "Laut Spielskripten muss der Gegenschlag treffen wie jeder andere Angriff, und davon gehen die Zahlen aus; laut Wiki-Artikel trifft er immer."
    keep: "Laut Spielskripten hebt dieser Move nur den Treffer auf und läuft weiter; laut Wiki-Artikel geht er in den Konter über."
    rage: "Laut Wiki-Artikel bringt der Gegenschlag {rage} Rage extra; laut Spielskripten bekommt sie der Getroffene."
    stagger: "Laut Spielskripten ist es das schwere Taumeln, das die Haltung leert; laut Wiki-Artikel nur das leichte."
    followUp: "Der Wiki-Artikel vertauscht die Folgeangriffe für riesige und normale Gegner; dieser hier steht in den Spielskripten."
    shotStats: "Laut Spielskripten behält das Geschoss den Angriffswert des Schützen; der Wiki-Artikel vermutet den des Parierenden."
    parabola: "Laut Spielskripten landet ein Bogenschuss {metres} m weiter vorn; laut Wiki-Artikel fliegt er zum Schützen zurück."
    discount: "Laut Spielskripten senkt das Talent die Ausdauerkosten jedes Blocks; laut Wiki-Artikel nur die des perfekten Blocks."
  kill:
    unstoppable: "der Angriff tötet ohne einen Treffer, dem man ausweichen oder den man abwehren könnte"
    unknown: "der Angriff tötet sofort, und laut keiner Quelle hilft das dagegen"
    stopsFact: "ob das gegen den Soforttod hilft"
    stopsCondition: "das auch gegen den Soforttod hilft"
  noAttack:
    is: "{move, capital, quoted} ist {subject, select, none {kein Angriff} other {kein Angriff, sondern {subject, select, HEAL {eine Heilung} GUARD {eine Deckung} COUNTER_STANCE {eine Deckung mit Gegenschlag} SUMMON {eine Beschwörung} BUFF {eine Verstärkung} STANCE {eine Stellung} REST {eine Pause} other {nur Bewegung}}}}"
    headline: "es gibt nichts zum {mechanic, select, COUNTER {Kontern} PARRY {Parieren} REFLECT {Reflektieren} BLOCK {Blocken} BEAT_BACK {Zurückschlagen} other {Ausweichen}}, denn {why}"
  hazard:
    warning: "Achtung, {hazard}{escapes, select, none {} other {: {escapes, list, or}}}."
  target:
    it: "das{isPartial, select, true { teilweise} other {}}"
    share: "{target} {isExact, select, true {} other {zumindest }}teilweise"
    attacks: "die Angriffe {attacker, name, of}"
    move: "{part, select, none {} other {Teil {part} von }}{move, capital, quoted}{attacker, select, none {} other { {attacker, name, of}}}"
    anyPart: "{target}, egal welchen Teil,"
    anyAttack: "einen Angriff {attacker, name, of}"
    trap: "die Falle {trap, capital, quoted}"
    traps: "Fallen"
    theTraps: "die Fallen"
  absent:
    moves: "{attacker} {attacker, select, their {haben} other {hat}} keine Moves"
    briefly: "{attacker} {attacker, select, their {haben} other {hat}} keinen {part, select, none {} other {Teil {part} in }}Move {move}"
    move: "{attacker} {attacker, select, their {haben} other {hat}} keinen Move {move} (es gibt nur {count, plural, one {Move} other {die Moves}} {numbers})"
    part: "{move} hat keinen Teil {part} (nur {count, plural, one {# Teil} other {# Teile}})"
    unchecked: "diesen Angriff gibt es nicht, also ist nichts zu prüfen"
  and: "{first}, und {second}"
  forInstance: "ein Beispiel: {clause}"
  parts: "{count, plural, one {Teil} other {Teile}} {numbers}"
  partsOfMove: "Move {move}{parts, select, none {} other { ({parts})}}"
  moreMoves: "Teile von {count} weiteren Moves"
  coversAll: "Das gilt für {count, plural, =2 {beide} other {alle #}} {things, select, TRAPS {Fallen} ATTACKS {Angriffsteile} other {Teile}}."
  coversSome: "Das klappt bei {isExact, select, true {} other {mindestens }}{count} von {of} {things, select, TRAPS {Fallen} ATTACKS {Angriffsteilen} other {Teilen}}{known, select, ALL {: {parts}} SOME {, darunter {parts}} NONE {, aber keine Quelle sagt, bei welchen} other {}}."
  takesTalents: "Dafür brauchst du {count, plural, one {das Talent} other {die Talente}} {talents, capital, quoted}."
  hitsFor: "{attack} macht {damage} Schaden{guardBreak, select, none {} other { bei Deckungsbruch {guardBreak}}}{caveat, select, none {} other {, {caveat}}}"
  breaksGuard: "{attack} hat Deckungsbruch {guardBreak}"
  yesIf: "Ja{target, select, none {} other { für {target, select, his {{target, name, accusative}} her {{target, name, accusative}} its {{target, name, accusative}} their {{target, name, accusative}} other {{target}}}}}, wenn {conditions}{isPerPart, select, true { (ein solcher Teil genügt)} other {}}."
  remedy:
    TABLES: "Ein Import der Spieltabellen klärt das."
    CORRECTION: "Die öffentlichen Spieltabellen klären das nicht, eine Korrektur aber schon."
    MIXED: "Einen Teil davon klärt ein Import der Spieltabellen, den Rest eine Korrektur."
  import:
    TABLES: "die Spieltabellen oder eine Korrektur"
    SKILL_DATA: "die Spieltabellen mit ES_SkillData.lua oder eine Korrektur"
    CORRECTION: "eine Korrektur"
    NOTHING: "nichts, denn das klärt nur ein Test im Spiel"
  postscript: "{clause, capital}{results, select, none {} other { ({results, join, semicolons})}}."
  related: "{mechanic}: {answer}"
  unknown: "unbekannt ist: {fact}"
  unknownWhether: "es ist unbekannt, {fact}{count, select, none {} other {; {count}}}"
  whatIf:
    flag: "der Angriff {holds, select, true {} other {nicht }}{flag, select, counterable {konterbar} parryable {parierbar} other {blockbar}} ist"
    priority: "der Angriff Priorität {values, list, or} hat"
    usingPriority: "{defender} selbst Priorität {priority} {defender, select, their {haben} other {hat}}"
    projectile: "es ein {kinds, list, or} ist"
    guardBreak: "der Angriff Deckungsbruch {guardBreak} hat"
    usingGuard: "{defender} Deckungswert {guard} {defender, select, their {haben} other {hat}}"
  assumed:
    neededTalents: "{defender, capital} {defender, select, their {haben} other {hat}} die Starttalente und alle weiteren, die hierfür nötig sind."
    levelStats: "{fighter} auf Stufe {level}"
    prerequisites: "{defender, capital} {defender, select, their {haben} other {hat}} auch die Starttalente und die Voraussetzungen der genannten Talente."
    timing: "Das Timing ist ideal."
    stats: "Gerechnet wird ohne kritischen Treffer{isBarFull, select, true {, mit voller Unverwüstlichkeit des Angreifers} other {}} und mit diesen Werten: {blocks}."
    statBlock: "{fighter} ({context, select, none {Startwerte} other {{context}}})"
    close: "Der Angreifer ist nah, unter {metres} m."
    position: "Der Angreifer steht {isSideways, select, true {links neben} other {vor}} {defender, name, dative}."
    blockedHits: "{defender, capital} {defender, select, their {haben} other {hat}} in dieser Stellung schon {hits} Treffer geblockt."
    facing: "Die beiden stehen einander zugewandt."
    size: "Die Größe des Angreifers ist unbekannt, daher steht hier der Folgeangriff für normal große Gegner."
    targeted: "Das Geschoss zielt auf {defender, name, accusative}."
    front: "Der Treffer kommt von vorn."
    stamina: "{defender, capital} {defender, select, their {haben} other {hat}} volle Ausdauer."
  caveat:
    otherRules: "Laut {authority} lautet die Antwort „{answer}“{why, select, none {} other {: {why}}}."
    harmless: "Das gilt nur für einen Teil, der nicht trifft. Über Gefahren, die der Move hinterlässt, sagt es nichts."
    note: "{move, capital, quoted}: {note}"
    wholeMovePower: "Das Wiki nennt nur einen Grundschaden für den ganzen Move. Er gilt vielleicht nicht für jeden Teil."
    pooled: "Die Chance ist über viele Kämpfer gemittelt und gilt vielleicht nicht für diesen."
    misfit: "Die bekannten Daten {attacker, name, of} passen nicht zu den veröffentlichten Summen, daher wird daraus keine Priorität abgeleitet."
    disputedWindow: "Laut Artikel hat {move, capital, quoted} {defender, name, of} ein Konterfenster mit höherer Priorität. Die Animationsdaten des Spiels widersprechen dem, daher zählt es nicht."
    talentTree: "Wörtlich genommen reicht das Talent {parent, capital, quoted} allein nicht für die Parade: Die Parierzone braucht das Folgetalent {talent, capital, quoted}. Im Spiel getestet ist das nicht."
    inferredWindow: "Das Nahfenster ist nur abgeleitet: Der Artikel nimmt an, dass die Parierkurve gleichmäßig steigt, die Spielskripte lesen sie in Stufen."
    ranged: "Das ist ein Fernangriff. Eine Parade stoppt nur Nahkampfhiebe, auch wenn er als parierbar gilt; für Geschosse siehe Reflektieren."
    parriersStats: "Dass ein reflektiertes Geschoss die Werte des Parierenden nutzt, vermutet der Artikel; in den Spielskripten behält es die des Schützen."
    guardBreak999: "Das Wiki nennt einen Deckungsbruch von 999 unblockbar."
    wholeMoveGuardBreak: "Das Wiki nennt den Deckungsbruch für den ganzen Move. Er gilt vielleicht nicht für jeden Teil."
    beatBackDodge: "Das Ausweichen {defender, name, of} beginnt mit einem Zurückschlag-Fenster, das den Treffer aufhebt; die Unverwundbarkeit kommt erst danach."
    INFERRED_TALENT: "Der Konter-Artikel vermutet nur, dass {talents, capital, quoted} das Zurückschlagen {defender, name, of} freischaltet; die Talenttabelle des Spiels bestätigt es."
    UNTRACED_MOVE: "Der Konter-Artikel klärt nicht, welcher Move {move, capital, quoted} {defender, name, of} ist; der Name stammt von {defender, name, its}er eigenen Wiki-Seite."
  chance:
    evenReason: "keine Quelle sagt etwas dazu"
    even: "Keine Quelle sagt etwas dazu, also steht es fifty-fifty."
    countReason: "{total} {attacker, name, its}er {rows} Angriffsteile {total, plural, one {ist} other {sind}} {flag, select, counterable {konterbar} parryable {parierbar} other {blockbar}}"
    ordinary: "{count, capital}, und ein gewöhnlicher Angriff gehört am ehesten dazu."
    unusualReason: "es ist kein gewöhnlicher Angriff"
    unusual: "{count, capital}, aber die gewöhnlichen Angriffe gehören eher dazu als dieser."
    unlikelyReason: "die Quellen sprechen dagegen"
    unlikely: "{count, capital}, aber dieser Move greift entweder nie an oder lässt es Berichten zufolge nicht zu."
    priorityReason: "bei {beaten} von {all} solcher Angriffe ist die Priorität niedrig genug"
    trapPriority: "Bei {beaten} der {all} Fallen liegt die Priorität unter {by}."
    priority: "Bei {beaten} der {all} {isRest, select, true {übrigen } other {}}konterbaren Teile {pool, select, none {{attacker, name, of}} heroes {vieler Helden zusammen} other {vieler Gegner zusammen}} liegt die Priorität unter {by}."
    talentReason: "das Talent dazu soll nichts freischalten"
    talent: "Berichten zufolge nennt die Spieltabelle keinen Move, den das Konter-Talent freischaltet."
  move:
    needsTalent: "{subject} braucht das Talent {talents, list, or}"
    noneWith: "{defender} {defender, select, their {haben} other {hat}} keinen Move mit {mechanic, select, COUNTER {Konterfenster} BLOCK {Deckung} BEAT_BACK {Zurückschlag-Fenster} DODGE {Ausweichen} other {Parierzone}}"
    lacked: "{defender} {defender, select, their {haben} other {hat}} keinen Move {move}{part, select, none {} other { mit einem Teil {part}}}"
    isIn: "{defender} {defender, select, their {führen} other {führt}} gerade {move, capital, quoted} aus"
  window:
    name: "{kind, select, GUARD {Blockfenster} PERFECT_GUARD {Fenster für den perfekten Block} DODGE {Unverwundbarkeitsfenster} PERFECT_DODGE {Fenster für perfektes Ausweichen} other {Fenster}}"
    none: "es gibt kein {window}, das offen sein könnte"
    timesFact: "das {window} von {move, capital, quoted}"
    condition: "der Treffer im {window} landet"
    lacked: "{move, capital, quoted} hat kein {window}"
    open: "das {window} {defender, name, of} ist bei {times} offen"
    at: "das {window} {defender, name, of} ({times}) ist bei {fraction} {isOpen, select, true {offen} other {geschlossen}}"
  flag:
    count: "{isAll, select, true {alle} other {{total, plural, =0 {keiner} one {einer} other {#}} der}} {rows, plural, one {} other {# }}Angriffsteile {attacker, name, of} {isAll, select, true {sind} other {{total, plural, =0 {ist} one {ist} other {sind}}}} {flag, select, counterable {konterbar} parryable {parierbar} other {blockbar}}"
    has: "{attack} ist {holds, select, true {} other {nicht }}{flag, select, counterable {konterbar} parryable {parierbar} other {blockbar}}"
    given: "nach deiner Angabe gilt: {clause}"
    claimed: "{clause}{isPartial, select, true {, zumindest teilweise} other {}} ({isStated, select, true {laut Wiki} other {laut Angriffstabelle des Wikis}})"
    hasFact: "ob {attack} {flag, select, counterable {konterbar} parryable {parierbar} other {blockbar}} ist"
    byCounting: "{count}, also ist dieser nach den bekannten Daten {holds, select, true {} other {nicht }}{flag, select, counterable {konterbar} parryable {parierbar} other {blockbar}}"
    oneOfThese: "{count}, also mindestens einer dieser {rows}"
    trap: "bei einer Falle ist das nie gesperrt"
  counter:
    move: "der Gegenangriff {defender, name, of}{number, aside}"
    lacked: "{defender} {defender, select, their {haben} other {hat}} keinen Gegenangriff{number, aside}"
    disputed: "es ist umstritten, {fact}"
    unlockedFact: "ob {move} durch ein Talent freigeschaltet wird"
    unlockedCondition: "ein Talent den Konter freischaltet"
    costFact: "wie viel Ausdauer {move} kostet"
    costCondition: "es keine Ausdauer kostet"
    talentFact: "ob {move} ein Talent braucht"
    talentCondition: "kein Talent nötig ist"
    unpaid: "{move} kostet Ausdauer, und es ist keine mehr übrig"
    unlocked: "{move} {talents, select, none {braucht kein Talent} other {wird durch das Talent {talents, capital, quoted} freigeschaltet}}"
    locked: "{move} braucht ein Talent, aber keines schaltet ihn frei{talent, select, none {} other {: Der Tabelleneintrag von {talent, capital, quoted} nennt keinen Move}}"
    ITSELF: "{move, capital, quoted} ist der Konter selbst und kann nicht noch einmal kontern"
    KEEP: "{move, capital, quoted} läuft beim Kontern weiter, und solche Moves kontern nie eine Falle"
    BLOCKS: "auf der ersten Reise kontert {move, capital, quoted} erst nach {hits, plural, one {# geblocktem Treffer} other {# geblockten Treffern}}"
    anyDistance: "eine Falle lässt sich aus jeder Entfernung kontern"
    noDirection: "bei 0 m steht der Angreifer in keiner Richtung, daher versagt die Zielerfassung"
    outOfRange: "bei {distance} m ist der Angreifer zu weit weg, denn die Zielerfassung greift nur unter {range} m"
    cone: "{distance, select, none {aus der Nähe} other {bei {distance} m}} braucht die Zielerfassung weniger als {angle} Grad zur {isSideways, select, true {linken Seite} other {Blickrichtung}} {defender, name, of}, und {isTrap, select, true {die Falle} other {der Angreifer}} {bearing, select, none {gilt als innerhalb davon} other {steht bei {bearing}}}"
    landsOnBlock: "ein nicht gekonterter Treffer landet im Block {defender, name, of}, sofern er blockbar ist"
    areParries: "{isNamed, select, true {die Gegenangriffe {defender, name, of}} other {{defender, name, its}e eigenen Gegenangriffe}} sind Paraden"
  priority:
    of: "{attack} hat Priorität {priority}"
    ofTraps: "{isOne, select, true {die Falle hat} other {Fallen haben}} Priorität {values, list, or}"
    ofParts: "die {attacker, select, none {konterbaren Teile von Gegnern} other {{isRest, select, true {übrigen } other {}}konterbaren Teile {attacker, name, of}}} haben Priorität {values, list, or}"
    unknown: "die Priorität des Angriffs ist unbekannt"
    compared: "{theirs}, und die Priorität {defender, name, of} ({known, select, EXACT {{min}} RANGE {{min} bis {max}} other {unbekannt}}) {status, select, PASS {ist höher} SOME {übertrifft mindestens eine davon} FAIL {ist nicht höher} other {muss höher sein}}"
    anyMove: "der Move {defender, name, of}"
    valueFact: "welche Priorität {move} hat"
    below: "die Priorität des Angriffs unter {priority} liegt"
    belowMove: "der Angriff eine niedrigere Priorität hat als {move}"
    beatsParts: "{defender, name, its}e Priorität {priority} übertrifft {count, plural, =0 {keinen} other {#}} von {of, plural, one {# Angriffsteil} other {# Angriffsteilen}} {attacker, name, of}{rest, select, none {} other {; {rest}}}"
    beatsPooled: "{defender, name, its}e Priorität {priority} übertrifft {count} der {of} Angriffsteile {pool, select, heroes {aller Helden} other {aller Gegner ohne eigene Zählung}}"
    beatsTraps: "{defender, name, its}e Priorität {priority} übertrifft {count} der {of} Fallen{rest, select, none {} other {; {rest}}}"
    unbeaten: "{count, plural, one {# hat} other {# haben}} Priorität {priority}"
    uncounterable: "{count, plural, one {# ist} other {# sind}} nicht konterbar"
  parry:
    noBox: "{defender} {defender, select, their {haben} other {hat}} keine Parierzone"
    box: "{move, capital, quoted} hat {holds, select, true {eine} other {keine}} Parierzone"
    takenToFace: "die beiden gelten als einander zugewandt"
    facings: "die Blickrichtungen liegen {degrees} Grad auseinander, {holds, select, true {also} other {und eine Parade braucht}} mehr als 90"
    isBlock: "{isNamed, select, true {{move, capital, quoted} {defender, name, of}} other {{defender, name, its} Move {move, capital, quoted}}} ist ein Block mit Konterfenster"
  reflect:
    optsOut: "das Skript {attacker, name, of} schaltet die Reflexion für {isEvery, select, true {jedes} other {dieses}} Geschoss ab"
    noShot: "{attack} feuert kein Geschoss ab"
    kind: "ein {kind} lässt sich {holds, select, true {} other {nicht }}reflektieren"
    unknownKind: "keine Tabelle sagt, {isRanged, select, true {was für ein Geschoss {attack} abfeuert} other {ob und was {attack} schießt}}"
    kindFact: "was für ein Geschoss {attack} abfeuert"
    targeted: "{defender} {defender, select, their {gehören} other {gehört}} {holds, select, true {zu den Zielen des Geschosses} other {nicht zu den Zielen des Geschosses, und Eigenbeschuss prallt nicht ab}}"
  block:
    stance: "{move, capital, quoted} ist {holds, select, true {eine} other {keine}} Deckung"
    stanceFact: "ob {move, select, none {{defender} eine Deckung {defender, select, their {haben} other {hat}}} other {{move, capital, quoted} eine Deckung ist}}"
    stanceCondition: "{defender} eine passende Deckung {defender, select, their {haben} other {hat}}"
    unknownTiming: "das Block-Timing {defender, name, of} ist unbekannt"
    takenInFront: "der Treffer gilt als von vorn kommend"
    bearing: "bei {degrees} Grad kommt der Treffer von {holds, select, true {vorn} other {hinten, wo keine Deckung schützt}}"
    stamina: "{defender} {defender, select, their {haben} other {hat}} {holds, select, true {noch Ausdauer} other {keine Ausdauer mehr}} zum Blocken"
    noGuard: "es ist keine Deckung bekannt, an der sich der Treffer prüfen ließe"
    perfect: "ein perfekter Block kann weder versagen noch brechen"
    guard: "der Deckungswert {defender, name, of}{guard, select, none {} other { ({guard})}}"
    blow: "der Deckungsbruch {guardBreak, select, none {des Angriffs} other {von {guardBreak}}}"
    stands: "{guard} reicht, denn {blow} ist weniger als doppelt so hoch"
    noStamina: "ohne Ausdauer hält keine Deckung"
    overpowered: "{blow} ist mindestens doppelt so hoch wie {guard}"
    exhausted: "der Block verbraucht die restlichen {stamina} Ausdauer"
    mayStand: "es ist unbekannt, ob {guard} reicht oder {blow} zu hoch ist"
    staminaCondition: "danach noch Ausdauer bleibt"
    guardCondition: "der Deckungsbruch weniger als doppelt so hoch ist wie {guard}"
    damageFact: "der genaue Schaden des Angriffs"
    guardBreakFact: "der genaue Deckungsbruch des Angriffs"
    counterFirst: "im Konterfenster der Stellung erreicht ein Treffer, den {defender} kontern {defender, select, their {können} other {kann}}, den Block gar nicht"
  beatBack:
    flagFact: "ob {move, capital, quoted} zurückschlagen kann"
    flagCondition: "{move, capital, quoted} zurückschlagen kann"
    works: "{move, capital, quoted} kann Treffer jeder Priorität zurückschlagen"
    noFlag: "{move, capital, quoted} kann nicht zurückschlagen"
    noTalent: "kein Talent lässt {move, capital, quoted} zurückschlagen"
  outcome:
    cancelled: "Der Treffer wird aufgehoben."
    strikesBack: "Der Treffer wird aufgehoben, und {defender} {defender, select, their {landen} other {landet}} einen Gegenschlag{figures, select, none {} other {: {figures}}}."
    strikesNobody: "Der Treffer wird aufgehoben, und der Gegenschlag {defender, name, of} geht ins Leere, da es keinen Angreifer gibt."
    carriesOn: "Der Treffer wird aufgehoben, und {defender} {defender, select, their {machen} other {macht}} mit {move, capital, quoted} weiter."
    damage: "{isFloor, select, true {mindestens } other {}}{damage} Schaden"
    poise: "{poise} Haltungsschaden"
    resilience: "{resilience} Schaden an der Unverwüstlichkeit"
    weakened: "{attacker, capital} {attacker, select, their {sind} other {ist}} geschwächt."
    noRebound: "Der Hieb wird gestoppt, aber der Angreifer taumelt nicht: Dieser Angriff prallt nicht ab."
    tooResilient: "Der Hieb wird gestoppt, aber der Angreifer taumelt nicht: Dafür darf er höchstens {limit} Unverwüstlichkeit haben, er hat aber {resilience}."
    staggered: "Der Hieb wird gestoppt, und bei höchstens {limit} Unverwüstlichkeit taumelt der Angreifer und ist geschwächt."
    staggeredIf: "Der Hieb wird gestoppt. Der Angreifer taumelt und ist geschwächt, wenn {open, select, RESILIENCE {er höchstens {limit} Unverwüstlichkeit hat} REBOUND {der Angriff abprallen kann} other {er höchstens {limit} Unverwüstlichkeit hat und der Angriff abprallen kann}}."
    followsUp: "{defender, capital} {defender, select, their {setzen} other {setzt}} mit {move, capital, quoted} nach{figures, select, none {} other {: {figures}}}."
    reflected: "Das Geschoss gehört nun {defender, name, dative} und {path, select, TO_SHOOTER {fliegt bis zu {metres} m auf den Schützen zurück} BACK_ALONG_PATH {fliegt bis zu {metres} m auf seiner Bahn zurück} ARC_TO_SHOOTER {fliegt im Bogen zum Schützen zurück} ARC_AHEAD {landet {metres} m weiter vorn} other {fliegt zurück}}{damage, select, none {} other {; am Schützen macht es {damage} Schaden, nach dem Angriffswert {statsOf, name, of}{caveat, select, none {} other {, {caveat}}}}}."
    blocked: "{guard, capital}{damage, select, none {} other {: {many, select, true {Jeder Treffer} other {Das}} kostet {damage} HP und {stamina, select, none {etwas} other {{stamina, number, integer}}} Ausdauer{caveat, select, none {} other {, {caveat}}}}}."
    untouched: "Wer unverwundbar ist, den trifft nichts, auch kein Griff und keine Falle."
    dodgedPerfectly: "Der Treffer wird aufgehoben, auch bei einem Griff oder einer Falle."
  effect:
    NONE: "Der Angriff prallt nicht ab, also macht der Angreifer weiter."
    HAND_BREAK: "Der Angreifer taumelt leicht. Das endet vorzeitig, sobald sich der konternde Move abbrechen lässt."
    HAND_WEAK: "Die Unverwüstlichkeit des Angreifers ist leer, also taumelt er schwer: Seine Haltung fällt auf 0."
    mayStagger: "Der Angreifer taumelt, wenn sein Move abprallen kann."
    keep: "Dieser Move läuft weiter und geht ohne Neustart in den Konter über."
    immunity: "Ein taumelnder Angreifer reagiert {seconds} s lang nicht auf neue Treffer."
    mustConnect: "Der Gegenschlag muss treffen wie jeder andere Angriff; die Zahlen gehen davon aus."
    mark: "Solange das Fenster offen ist, erscheint ein rotes Ausrufezeichen."
    hugeFollowUp: "Gegen riesige Gegner folgt stattdessen {move, capital, quoted}."
    streak: "Das zählt für den Erfolg mit {reflections} Reflexionen in {seconds} Sekunden."
    held: "Der Treffer kostet keine Haltung, aber trotzdem Unverwüstlichkeit."
    BROKEN: "Der Verteidiger taumelt und regeneriert 1 s lang keine Ausdauer."
    FAILED: "Das zählt als normaler Treffer, und die Haltung des Verteidigers fällt auf 0."
    perfectGuard: "Ein perfekter Block halbiert den Schaden, der durchkommt, und lässt mindestens 1 Ausdauer übrig."
    guardReward: "Das bringt {griminess} Schmutzigkeit und {staminaShare, number, percent} der Ausdauer zurück."
    RECHARGE: "Die Zeit steht kurz still, und {fighter, select, her {sie} their {sie} other {er}} geht direkt zum aufgeladenen Hieb über."
    invulnerable: "{fighter, select, her {Sie} their {Sie} other {Er}} ist {seconds} s lang unverwundbar."
    FREE_FOLLOW_UP: "Die Zeit verlangsamt sich auf 0,32, und das Ausweichen geht in einen kostenlosen Folgeangriff über."
    GRID: "{fighter, select, her {Sie} their {Sie} other {Er}} erhält 1 Leistensegment."
    CURSE: "Ein stapelbarer Fluch bremst beim Angreifer die Erholung der Unverwüstlichkeit."
    RAGE: "Die Zeit verlangsamt sich, und {fighter, select, her {sie} their {sie} other {er}} erhält etwa {rage} Rage."

matchup:
  neededTalents: "Ein Held hat die Starttalente und alle weiteren, die eine Antwort braucht."
  away: "An dieser Stelle der Geschichte nicht dabei: {heroes}."
  kills: "{move, capital, quoted} tötet sofort{escapes, select, none {} other {: {inTurn, select, true {{escapes}} other {{escapes, list, or}}}}}"
  ideal: "Timing, Abstand und Blickrichtung sind ideal, die Ausdauer ist voll, und Geschosse zielen auf den Verteidiger."
  noAttacks: "{attacker} {attacker, select, their {haben} other {hat}} keine Angriffe"
  deed: "{probably, select, true {wohl } other {}}{what, select, none {} other {{what} }}{mechanic, select, COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {per Ausweichen vermeiden}}"
  share: "{share, select, all {alle} most {die meisten} other {einige}}"
  count: "{min, plural, =0 {bis zu {max}} other {{min} bis {max}}}"
  someParts: "zumindest einige Teile"
  headline: "{deeds, select, none {auf keinen Angriff {attacker, name, of} {defender, select, their {haben} other {hat}} {defender} eine bekannte Antwort} other {von den Angriffen {attacker, name, of} {defender, select, their {können} other {kann}} {defender} {deeds}}}"
  summary: "{attacker, capital} {attacker, select, their {haben} other {hat}} {count, plural, one {# Angriffsteil} other {# Angriffsteile}}. {defender, capital} {clauses, join, semicolons}."
  able: "{verdict, select, YES {kann {deeds}} NO {kann keinen {deeds, list, or}} other {kann vielleicht {deeds}}}"
  heroesAble: "mit {isEveryone, select, true {jedem Helden} other {{heroes}}} kannst du {isOpen, select, true {vielleicht } other {}}{deed}"
  noWay: "{isOneMove, select, true {der Angriff lässt sich {isOpen, select, true {eher } other {}}nicht} other {{isOpen, select, true {wohl } other {}}keiner lässt sich}} {mechanic, select, none {abwehren} COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {per Ausweichen vermeiden}}"
  againstMove: "gegen {move, capital, quoted}: {clauses, join, semicolons}"
  againstAll: "Angriffe {attacker, name, of}: {clauses, join, semicolons}"

windows:
  times: "{times}{isDisputed, select, true { (umstritten)} other {}} bei {rows}"
  rows: "{count, plural, one {Move} other {den Moves}} {moves}{parts, select, none {} other {, {parts}}}"
  ofKind: "{window, capital} {fighter, name, of}: {groups, join, semicolons}{more, plural, =0 {} one {; dazu ein engeres Fenster} other {; dazu # engere Fenster}}."
  aim: "{window} {fighter, name, of}: {advice}"
  stretch: "{share} des Moves {move, capital, quoted} {fighter, name, of}"
  aimAt: "der Treffer muss {stretches, list, or} landen{isPartial, select, true {; bei anderen Helden ist es anders} other {}}"
  disputedAim: "Wiki und Spielskripte sind uneins, ob das geht; falls ja, liegt das {window} {stretch}"
  doubtfulCounter: "laut Wiki-Artikel kann {fighter} kontern, laut Spielskripten schaltet das aber womöglich kein Talent frei"
  any: "Fenster"
  noneKnown: "für {fighter, select, none {die Helden} other {{fighter, name, accusative}}} ist{using, select, none {} other { in Move {using}}} nichts davon bekannt: {windows, list, or}"
  none: "{fighter, select, none {die Helden haben} their {{fighter} haben} other {{fighter} hat}} kein {window}"
  units: "Die Zeiten sind Anteile der Animation des Teils, gemessen im Moment des Treffers."

error:
  unknownFighterId: "Kein Kämpfer hat die ID oder das Kürzel {key}."
  unknownTrapId: "Keine Falle hat die ID {id}."
  buildNeedsNames: "{parameter} gehört zu einem Build, und den nimmt verdict aus riposte/core/names entgegen."
  noTrapFor: "Gegen eine Falle hilft nur Kontern, Zurückschlagen oder Ausweichen."
  talentChoice: "talents muss all, none, starting oder eine Liste eigener Talente des Kämpfers sein, jeweils eine ID mit einem gültigen Rang."
  unknownParameter: "Unbekannter Parameter „{parameter}“. {near, select, none {{known, select, none {Hier gibt es keine Parameter.} other {Möglich sind {known, join, commas}.}}} other {Meintest du {near}?}}"
  within: "In {path}: {reason}"
  noSuchPhase: "phase muss für {fighters} {phases, list, or} sein, nicht {phase}."
  requiredWith: "Zu {others, list, or} muss auch {parameter} angegeben werden."
  requiredUnless: "{parameter} ist nötig, wenn {other} fehlt."
  excludes: "{parameter} geht nicht zusammen mit {other}."
  notOneOf: "{parameter} darf nicht {given} sein. Möglich sind {choices, join, commas}."
  outOfRange: "{parameter} muss {whole, select, true {eine ganze Zahl} other {eine Zahl}}{above, select, none {{min, select, none {{max, select, none {} other { bis höchstens {max}}}} other {{max, select, none { ab {min}} other { von {min} bis {max}}}}}} other { über {above}{max, select, none {} other { und bis höchstens {max}}}}} sein, nicht {given}."
  wrongKind: "{parameter} muss {kind, select, flag {true oder false} number {eine Zahl} object {ein Objekt} list {eine Liste} reference {ein Name oder eine ganze Zahl} words {eine Folge von Wörtern oder ganzen Zahlen} other {Text}} sein, nicht {given}."
  notPlayable: "{fighter, capital} {fighter, select, their {sind} other {ist}} nicht spielbar."
  talentsNeedHero: "Eine Talentliste braucht einen Helden. Gib sonst all, none oder starting an."
  container: "{isList, select, true {eine Liste} other {ein Objekt}}"
  noStances: "{enemy, capital} {enemy, select, their {haben} other {hat}} in Phase {phase} keine Stellungen zur Auswahl."

refusal:
  notForTrap: "{parameter} spielt bei einer Falle keine Rolle."
  notForMechanic: "{parameter} spielt bei {mechanic} keine Rolle, sondern nur bei {others}."
  batchTooLarge: "queries ergibt {rows} Zeilen; erlaubt sind {limit}. Nenne die Moves oder sende weniger Anfragen."
  talentsOfOneHero: "Ohne Verteidiger muss talents all, none oder starting sein."
  required: "{parameter} fehlt."
  requestNotObject: "Die Anfrage muss ein Objekt sein, nicht {given}."
  repeatedParameter: "{parameter} nimmt nur einen Wert, hat aber {count} bekommen."
  notAFraction: "{parameter} muss zwischen 0 und 1 liegen, geschrieben wie 0.2 oder 20%, nicht {given}."
  thousandsOrDecimal: "„{given}“ ist zweideutig. Schreib {thousands} oder {decimal}."
  emptyEntry: "{parameter} muss eine Liste ohne leere Einträge sein, nicht {given}."
  tooManyEntries: "{parameter} hat {count, select, none {zu viele} other {{count}}} Einträge; erlaubt sind {limit}."
  tooFewEntries: "{parameter} braucht mindestens {count, plural, one {# Eintrag} other {# Einträge}}."
  tooShort: "{parameter} muss mindestens {count} Zeichen haben, nicht {given}."
  tooLong: "{parameter} hat {count} Zeichen; erlaubt sind {limit}."
  tooLongWrittenOut: "{parameter} hat mit ausgeschriebenen Ligaturen mehr als die erlaubten {limit} Zeichen."
  unknownTopic: "Das Thema „{given}“ gibt es nicht.{near, select, none {} other { Meintest du „{near}“?}}"
  otherSide: "{fighter, capital} {fighter, select, their {gehören} other {gehört}} zu den {side, select, HERO {Gegnern, nicht zu den Helden} other {Helden, nicht zu den Gegnern}}. Siehe {path}."
  columnTwice: "columns nennt „{name}“ doppelt."
  mixedColumns: "Alle Spalten in columns müssen zu einer Tabelle gehören; rows bestimmt, zu welcher."
  unknownColumn: "Die Spalte „{name}“ gibt es nicht. {suggestions, select, none {Die Spalten heißen {known, join, commas}.} other {Meintest du {suggestions, list, or}?}}"
  unknownRows: "rows muss bei dieser Tabelle {kinds, list, or} sein, nicht „{given}“."
  needsCsv: "spreadsheet braucht das Format csv."
  needsFormat: "{parameter} braucht ein Format, etwa html oder csv."
  noPartToDraw: "{move, capital, quoted} {fighter, name, of} hat {count, plural, one {# Teil} other {# Teile}}, also keinen Teil {part}."

lookup:
  overlong: "{parameter} hat mit ausgeschriebenen Ligaturen mehr als die {limit} Zeichen, die ein Name haben darf."
  unknownFighter: "Einen Kämpfer „{given}“ gibt es nicht.{near, select, none {} other { Meintest du „{near, name, bare}“?}}"
  ambiguousFighter: "„{given}“ passt zu {count} Kämpfern: {fits, join, commas}. Nenne einen davon."
  notAMove: "Ein Move ist ein Name oder eine ganze Zahl mit bis zu 9 Stellen, nicht „{given}“."
  unknownMove: "{fighter, capital} {fighter, select, their {haben} other {hat}} keinen Move „{given}“.{near, select, none {} other { Meintest du {near, capital, quoted}?}}"
  ambiguousMove: "„{given}“ passt zu {count} Moves {fighter, name, of}: {fits, join, commas}. Gib die Nummer an."
  unknownTalent: "{fighter, capital} {fighter, select, their {haben} other {hat}} kein Talent „{given}“.{near, select, none {} other { Meintest du {near, capital, quoted}?}}"
  ambiguousTalent: "„{given}“ passt zu {count} Talenten {fighter, name, of}: {fits, join, commas}. Gib die ID an."
  presetInList: "„{given}“ steht für sich und lässt sich nicht mit anderen Talenten aufzählen."
  repeatedTalent: "{talent, capital, quoted} ist mehrfach genannt."
  talentLevel: "{talent, capital, quoted} hat {max, select, none {Ränge ab 1} 1 {nur Rang 1} other {die Ränge 1 bis {max}}}, aber keinen Rang {given}."
  unknownTrap: "Eine Falle „{given}“ gibt es nicht. {listed, select, true {Mit „any“ fragst du nach allen.} other {Einzelne Fallen kommen mit den Spieltabellen. Frag bis zu deren Import nach „any“.}}"
  ambiguousTrap: "„{given}“ passt zu {count} Fallen: {fits, join, commas}. Gib die ID an."
  anyTrap: "Beliebige Falle"

hit:
  type: "{type, select, PHYSICAL {physisch} FIRE {Feuer} POISON {Gift} ARCANE {Arkan} DARK {Schatten} PIERCE {Durchschlag} other {Sonstiges}}"
  both: "{first} und {second}"
  ifPhysical: "falls der Schaden physisch ist"
  ifTyped: "falls dieser Teil die Schadensart „{type}“ hat"
  ifAttackAlike: "falls der unbekannte Angriffswert{striker, select, none {} other { {striker, name, of}}} für {type} dem physischen entspricht"
  ifResistanceAlike: "falls der unbekannte Widerstand{victim, select, none {} other { {victim, name, of}}} gegen {type} der Abwehr entspricht"
  beforeCritResistance: "ohne Widerstand gegen kritische Treffer gerechnet"
  ifWeakPoint: "falls es eine Schwachstelle gibt"
  beforeFalloff: "ohne Abzug für Entfernung"
  oneSecond: "bei Dauerschaden für eine Sekunde gerechnet"
  ifAllParts: "falls {parts, plural, =2 {beide} other {alle #}} Teile Schaden machen"
  oneStrike: "für einen Schlag gerechnet (meist sind es zwei)"
  fromBehind: "von hinten{caveat, select, none {} other {, {caveat}}}"
  onBody: "am Körper, nicht an der Trefferzone „{part}“{caveat, select, none {} other {, {caveat}}}"
  hazard: "Gefahrenzone"
  theHazard: "„{hazard}“{perSecond, select, true { (eine Sekunde)} other {}}"
  withHazards: "samt {hazards}"
  withoutHazards: "ohne {hazards}"
  outright: "da der Angriff sofort tötet"

danger:
  hazard: "Achtung{phases, select, none {} other { in Phase {phases, list, or}}}: {hazard}{damage, select, none {} other {, {damage} Schaden{perSecond, select, true { pro Sekunde} other {}} ({type})}}{statuses, select, none {} other {, dazu {statuses}}}.{note, select, none {} other { {note}}}"
  kills: "{moves, capital, quoted} {many, plural, one {tötet} other {töten}} dich{phases, select, none {} other { in Phase {phases, list, or}}}{charges, select, none {} other { bei {charges} Ladungen}}{seconds, select, none {} other { nach {seconds} Sekunden}} auf einen Schlag{share, select, none {} other {, sobald {enemy, select, her {ihr} their {ihr} other {sein}}e HP auf {share, number, percent} gefallen sind}}{answers, select, none {} other {: {inTurn, select, true {{answers}} other {{answers, list, or}}}}}."
  answer: "{answer, select, DODGE {weich aus} LEAVE {geh auf Abstand} WAIT {warte ab} BREAK {schlag dich frei} KILL {lande vorher den Todesstoß} STAGGER {unterbrich es mit einem Treffer, der zucken lässt} other {nutze den Gegenstand, der es stoppt}}"
  disables: "Der Angriff {status, select, Weakened {schwächt dich} Stun {betäubt dich} other {verursacht {name}}}{hits, plural, one {} other { nach # schnellen Treffern}}{seconds, select, none {} other { für {seconds} Sekunden}}{then, select, none {} other {; danach droht {then, list, or}}}."
  overTime: "{hits, plural, one {Ein Treffer löst} other {# Treffer in {within} Sekunden lösen}} {ailment} aus. Das hält {seconds} Sekunden an{tick, select, none {} other { und kostet {tick} HP pro Sekunde, insgesamt {damage}}}."
  stance: "Das ist eine Deckung mit Gegenschlag. Warte ab."

build:
  attribute: "{attribute, select, strength {Stärke} dexterity {Geschick} vigor {Tatkraft} intellect {Intellekt} vitality {Vitalität} other {Haltbarkeit}}"
  summary: "{hero, capital} {hero, select, their {haben} other {hat}}{level, select, none {} other { auf Stufe {level}}}{abnormal, select, true { im Zustand Gestört} other {}} {hp, select, none {unbekannte} other {{hp}}} HP, {stamina, select, none {unbekannte} other {{stamina}}} Ausdauer, {attack, select, none {unbekannten} other {{attack}}} Angriff und {defence, select, none {unbekannte} other {{defence}}} Abwehr."
  doubt:
    rolled: "Der Bonus von {trophy, capital, quoted} wird ausgewürfelt und ist unbekannt."
  assumed:
    atStart: "Bei {hero, name, dative} wie zu Spielbeginn: {leftOut}."
    attributes: "Attribute"
    talents: "Talente"
    usualLevel: "Das gilt für {hero, name, accusative} auf Stufe {level}; so weit sind die meisten dann schätzungsweise."
    spread: "{over, select, none {Die Punkte {hero, name, of} sind gleichmäßig auf die sechs Attribute} other {Die übrigen Punkte {hero, name, of} sind gleichmäßig auf {over}}} verteilt."
    typed: "Die eingegebenen Werte sind endgültig: Nichts anderes verändert sie."
    ranged: "Für manche Werte sind nur Grenzen bekannt, daher stehen dort Spannen."
    uncounted: "Der Spezialeffekt von {trophy, capital, quoted} ist nicht eingerechnet."
  refusal:
    notPlayable: "{hero, capital} {hero, select, their {sind nicht spielbar und haben} other {ist nicht spielbar und hat}} keinen Build."
    notEnemy: "{enemy, capital} ist spielbar und kein Gegner."
    noHero: "{parameter} gehört zu einem Build, und den haben nur spielbare Helden."
    belowStart: "{hero, capital} startet mit {start} {attribute}, also geht {score} nicht."
    pastTopLevel: "{hero, capital} bräuchte für diese Attribute Stufe {level}, die höchste ist aber {most}."
    levelTooLow: "Mit diesen Attributen ist {hero} auf Stufe {min} bis {max}, nicht auf {level}."
    unknownAttributes: "{parameter} geht nicht, denn die Attribute {hero, name, of} sind unbekannt."
    withStatBlock: "{parameter} geht nicht zusammen mit dem Wertesatz „{context}“."
    noStatBlock: "{parameter} nennt keinen Wertesatz {fighter, name, of}."
    ambiguous: "Mehrere {kind, select, trophy {Trophäen} other {Statuseffekte}} heißen „{name}“: {ids}. Gib die ID an."
    unknown: "{kind, select, trophy {Eine Trophäe} other {Ein Statuseffekt}} „{name}“ ist nicht bekannt.{nearest, select, none {} other { Meintest du {nearest, capital, quoted}?}}"
    listedTwice: "{item, capital, quoted} ist doppelt genannt."
    wornTogether: "{rival, capital, quoted} und {item, capital, quoted} lassen sich nicht zusammen tragen."
    activeTogether: "{rival, capital, quoted} und {item, capital, quoted} können nicht zugleich wirken."
    plus: "{trophy, capital, quoted} {most, plural, =0 {lässt sich nicht verbessern} other {reicht von +0 bis +#}}, also geht {plus} nicht."
    notRolled: "{trophy, capital, quoted} {stats, select, none {hat keinen Zufallswert} other {würfelt {stats} aus, jeweils einmal}}, also geht „{name}“ nicht."
    roll: "{trophy, capital, quoted} würfelt für {stat} eine ganze Zahl von {min} bis {max} aus, nicht „{given}“."
    stacks: "{status, capital, quoted} {most, plural, one {ist nicht stapelbar} other {hat 1 bis # Stapel}}, also geht {stacks} nicht."
    slots: "{trophies, capital, quoted} gehören alle zur Kategorie {category, select, SCARS {Narben} RESISTANCE {Widerstand} other {Albtraum}}, und jede Kategorie hat nur zwei Plätze."
    noAttack: "{move, select, none {Move {number}} other {{move, capital, quoted}}} ist kein Angriff, den dieser Build gegen diesen Gegner einsetzen kann."
    tooEarly: "{parameter} darf nicht vor dem Zeitpunkt eines früheren Treffers ({latest}) liegen."

damage:
  subject: "{attacker, select, none {der Treffer} other {{move, capital, quoted} {attacker, name, of}}}"
  deals: "{subject, capital} macht{defender, select, none {} other { an {defender, name, dative}}} {isFloor, select, true {mindestens } other {}}{amount, number, integer} Schaden{types, select, none {} other { ({types})}}{parts, select, none {} other { (je Teil: {parts, join, commas})}}{caveat, select, none {} other {, {caveat}}}."
  ofPart: "{damage, select, none {unbekannt} other {{damage, number, integer}}}{hits, plural, one {} other { × #}}"
  none: "{subject, capital} macht{defender, select, none {} other { an {defender, name, dative}}} keinen Schaden."
  unknown: "Wie viel Schaden {subject}{defender, select, none {} other { an {defender, name, dative}}} macht, ist unbekannt{facts, select, none {} other {, denn keine Quelle nennt {facts, list, or}}}."
  noSuchPart: "{fighter, capital} {fighter, select, their {haben} other {hat}} keinen Teil {part} in Move {move}."
  noSuchMove: "{fighter, capital} {fighter, select, their {haben} other {hat}} keinen Move {move} ({fighter, name, its}e Moves sind {moves})."
  lacks:
    attack: "den Angriffswert"
    defence: "den Abwehrwert"
    rate: "den Faktor{row, select, none {} other { von {row, capital, quoted}}}"
    power: "den Grundschaden{row, select, none {} other { von {row, capital, quoted}}}"
    critDamage: "den kritischen Schaden"
    weakMultiplier: "den Multiplikator der Schwachstelle"
  assumed:
    stats: "Für {fighter, name, accusative} gelten die Werte aus „{context}“{move, select, none {} other {, wo {move, capital, quoted} vorkommt}}."
    wholeMove: "Die Werte für den ganzen Move {move, capital, quoted} gelten für jeden Teil, auch wenn manche {mayBeHarmless, select, true {weniger oder gar keinen} other {weniger}} Schaden machen könnten."
    neverCritical: "{row, capital, quoted} kann nicht kritisch treffen."
    noReduction: "{row, capital, quoted} verringert von sich aus keinen Schaden."
    armourUp: "Der Treffer landet, während die Panzerung von {row, capital, quoted} aktiv ist, falls es eine gibt."
    usualBack: "Von hinten gilt der übliche Faktor 1,25."
    plainBack: "Das Ziel nimmt von hinten keinen Zusatzschaden."
  leftOut:
    overTime: "Schaden über Zeit"
    thrown: "Wurfgegenstände"
    marks: "Jerolds Markierungen"
    blocks: "Blocks"

exchange:
  played: "{hits} Treffer durchgespielt."
  stopped: "Abbruch bei Treffer {hit}. {reason}"
  state: "{fighter, capital} {fighter, select, their {haben} other {hat}} {lost, select, none {einige} 0 {keine} other {{lost}}} HP verloren{hp, select, none {} 0 {} other { ({hp} übrig)}}{end, select, DEFEATED { und {fighter, select, their {sind} other {ist}} besiegt} WEAKENED { und {fighter, select, their {sind} other {ist}} geschwächt} other {}}."
  trap: "die Falle"
  locked: "{fighter, capital} kann {move, capital, quoted} ohne das Talent {talent, capital, quoted} nicht einsetzen."
  unknown: "Unbekannt ist: {fact}."
  onlyBounded: "Nur als Spanne ({range}) bekannt ist: {fact}."
  step:
    standUp: "{fighter, capital} {fighter, select, their {sind} other {ist}} wieder aufgestanden."
    gauges: "Die Anfrage legt die Leisten {fighter, name, of} fest."
    attack: "{row, select, none {Eine Falle} other {{row, capital, quoted} {striker, name, of}}} trifft auf {victim, name, accusative}{using, select, none { (ohne Move)} other { bei {using, capital, quoted}}}."
    invulnerable: "{fighter, capital} {fighter, select, their {sind} other {ist}} unverwundbar."
    miss: "{row, capital, quoted} trifft niemanden."
    streak: "Das sind {reflections} Reflexionen in {seconds} Sekunden."
    autoSkill: "{fighter, capital} {choice, select, DODGE {weicht von selbst aus} other {blockt von selbst}}."
    guard: "{outcome, capital}{bounces, select, true {, und der Angreifer prallt ab} other {}}."
    damage: "{blow, capital} macht an {victim, name, dative} {damage} Schaden{flinches, select, true { und lässt das Ziel zucken} other {}}{caveat, select, none {} other {, {caveat}}}."
    weakened: "Ohne Unverwüstlichkeit {fighter, select, their {sind} other {ist}} {fighter} geschwächt."
  fact:
    answer: "die Antwort"
    trapPriority: "die Priorität der Falle"
    trapDamage: "der Schaden der Falle"
    blockable: "ob der Angriff blockbar ist"
    rebounds: "ob {row, capital, quoted} abprallt"
    critical: "ob {blow} beim Brechen der Panzerung kritisch trifft"
    autoSkill: "ob {fighter} von selbst ausweicht (zwei Schwerter), von selbst blockt (eines) oder zu wenig Kraft hat"
    size: "die Größe {fighter, name, of}"
    attack: "der Angriffswert {fighter, name, of}"
    defence: "die Abwehr {fighter, name, of}"
    stamina: "die Ausdauer {fighter, name, of}"
    resilience: "die Unverwüstlichkeit {fighter, name, of}"
    guardRatio: "{parameter} {fighter, name, of}"
    guard: "der Deckungswert von {row, capital, quoted}"
    guardBreak: "welchen Deckungsbruch {blow} hat"
    damage: "wie viel Schaden {blow} macht"
    resilienceDamage: "wie viel Unverwüstlichkeit {blow} abzieht"
  assumed:
    strikeLands: "Der Gegenschlag trifft; mit strikeLands=false geht er daneben."
    vulnerable: "{row, capital, quoted} macht nicht unverwundbar; mit invulnerable=true schon."
    enoughStamina: "Die unbekannte Ausdauer {fighter, name, of} reicht für einen Konter."
    idealTiming: "Ein Treffer ohne Zeitpunkt wird mit idealem Timing beantwortet."
    flinchRefills: "Ein Zucken füllt die Haltung sofort wieder auf, wie meistens."
    noAutoSkill: "{fighter, capital} bricht keinen Move für ihre automatische Abwehr ab."
    resilienceHolds: "Unbekannter Schaden leert die Unverwüstlichkeit eines Helden nicht."
  leftOut:
    regeneration: "Regeneration (gib attackerGauges oder defenderGauges an)"
    usingCost: "die Kosten des Moves in using"
    rage: "unbekannte Rage-Kosten und das Rage-Maximum"
    power: "Kraft und Schmutzigkeit"
    blockedTrap: "das Blocken einer Falle"
    brokenArmour: "verlorene Unverwüstlichkeit beim Brechen der Panzerung"
    talents: "Talente, die Rage oder Verstand verändern"
    statuses: "Statuseffekte durch Treffer"

fight:
  death: "{enemy, select, her {Ihr} their {Ihr} other {Sein}} Angriff {move, capital, quoted} tötet {hero, name, accusative} nach {uses, plural, one {# Einsatz} other {# Einsätzen}}{hits, select, none {} other { ({hits} Treffer)}}{sooner, select, none {} other {, im Zustand Gestört nach {sooner}}}{caveat, select, none {} other {, {caveat}}}."
  deathAbnormal: "{enemy, select, her {Ihr} their {Ihr} other {Sein}} Angriff {move, capital, quoted} tötet {hero, name, accusative} (bis dahin gestört) nach {uses, plural, one {# Einsatz} other {# Einsätzen}}{caveat, select, none {} other {, {caveat}}}."
  ifAllLand: "wenn jeder Treffer sitzt"
  noAttacks: "Keiner {enemy, select, her {ihr} their {ihr} other {sein}}er Moves ist als Angriff bekannt."
  deathUnknown: "Der Schaden {enemy, select, her {ihr} their {ihr} other {sein}}er Angriffe ist unbekannt."
  execution:
    weakened: "Du kannst {enemy, name, accusative} hinrichten, sobald {enemy, name, its}e Unverwüstlichkeit leer und {enemy, name, he} dadurch geschwächt {enemy, select, their {sind} other {ist}}{uses, select, none {} other {: Das braucht {uses, plural, one {# Einsatz} other {# Einsätze}} von {move, capital, quoted}, wenn sich nichts erholt}}."
    gated: "{enemy, capital} {enemy, select, their {lassen} other {lässt}} sich nicht schwächen, solange eine Trefferzone „{part}“ lebt. Zerstöre alle und richte {enemy, name, him} sofort hin."
    part: "Auch Schaden in Höhe von {share, number, percent} {enemy, select, her {ihr} their {ihr} other {sein}}er HP an der Trefferzone „{part}“ schwächt {enemy, select, her {sie} their {sie} its {den Gegner} other {ihn}}."
    factor: "Diese Hinrichtung macht {factor}-fachen Schaden."
    onlyIn: "Eine Hinrichtung geht nur in Phase {phases, list, or}."
    never: "{enemy, capital} {enemy, select, their {lassen} other {lässt}} sich nicht hinrichten."
  someUnknown: "Bei {count} {enemy, select, her {ihr} their {ihr} other {sein}}er Angriffe ist der Schaden unbekannt."
  quickerKill: "Mit {points, plural, one {# Punkt} other {# Punkten}} mehr in {attribute} ({score}) braucht {part, select, none {eine volle HP-Leiste} other {jede Trefferzone „{part}“}} {isBound, select, true {höchstens } other {}}{uses, plural, one {# Einsatz} other {# Einsätze}} von {move, capital, quoted}."
  longerLife: "Mit {points, plural, one {# Punkt} other {# Punkten}} mehr in {attribute} ({score}) überlebt {hero} {isBound, select, true {mindestens } other {}}{hits} Treffer von {move, capital, quoted}."
  assumed:
    encounter: "Gemeint ist dieser Kampf: {encounter}."
    firstPhase: "Jeder Move des Gegners hat die Werte der ersten Phase, in der er vorkommt."
    fullHealth: "{hero, capital} startet mit vollen HP."
    plainHits: "Jeder Treffer landet aus der Nähe, {hero} trinkt keinen Trank, und die Unverwüstlichkeit erholt sich nicht."
    sanity: "{hero, capital} startet {abnormal, select, true {frisch im Zustand Gestört} other {mit voller Verstandsleiste}}."
    ownHits: "Nur deine eigenen Treffer kosten Verstand{isUsual, select, true {, und zwar so viel wie bei gewöhnlichen Gegnern üblich} other {}}. Angriffe, die ihn ebenfalls abziehen, lassen jeden Wechsel früher kommen."
    notAbnormal: "Der Schaden gilt für {hero, name, accusative} vor dem Zustand Gestört, sofern nichts anderes dabeisteht."
    noWeakPoint: "Kein Treffer landet auf der Schwachstelle {enemy, name, of}."
    weakPointItem: "Du hast den Gegenstand „{item}“, ohne den es keine Schwachstelle gibt."
    oneShot: "Feuert ein Teil mehrere Geschosse ab, zählt eines davon."
    apart: "Kritische Treffer zählen nur beim erwarteten Schaden. Bluten, Verbrennen und Gift stehen gesondert und kommen obendrauf."
    heldGuard: "Ein Block ist die gehaltene Deckung, kein perfekter Block, mit voller Ausdauer bei jedem Treffer."

whole:
  kill: "{hero, capital} besiegt {enemy, name, accusative} mit {uses, plural, one {# Einsatz} other {# Einsätzen}} von {move, capital, quoted}{byPhase, select, none {} other { ({byPhase})}}{provisos, select, none {} other {, {provisos}}}."
  inPhase: "{uses} in Phase {phase}"
  unlessHealed: "wenn du jede Heilung unterbrichst"
  plusSummons: "{enemy, select, her {ihr} their {ihr} other {sein}}e Beschwörungen nicht mitgezählt"
  byRounds: "{hero, capital} besiegt {enemy, name, accusative} in {rounds, plural, one {# Runde} other {# Runden}}: {round}."
  round: "zerstöre {parts, plural, one {die Trefferzone} =2 {beide Trefferzonen} other {alle Trefferzonen}} „{part}“ mit {parts, plural, one {} other {je }}{uses, plural, one {# Einsatz} other {# Einsätzen}} von {move, capital, quoted}{damage, select, none {} other {, dann folgt eine Hinrichtung mit {damage} Schaden}}"
  uncounted: "Wie schnell {hero} {enemy, name, accusative} besiegt, lässt sich nicht ganz ausrechnen."
  unknown: "Wie schnell {hero} {enemy, name, accusative} besiegt, ist unbekannt{fact, select, none {} other { (keine Quelle nennt {fact})}}."
  maxSanity: "den maximalen Verstand des Helden"
  hits: "{phase, select, none {Der Kampf} other {Phase {phase}}} braucht {uses, plural, one {# Einsatz} other {# Einsätze}} von {move, capital, quoted}{endsLunatic, select, true {, bis deine Verstandsleiste leer ist} other {}}{share, select, none {} other {, bis hinunter auf {share, number, percent} HP}}{provisos, select, none {} other {, {provisos}}}."
  rounds: "{phase, select, none {Der Kampf} other {Phase {phase}}} dauert {rounds, plural, one {# Runde} other {# Runden}}: {round}."
  immune: "{enemy, capital} {enemy, select, their {sind} other {ist}}{phase, select, none {} other { in Phase {phase}}} unverwundbar: Warte ab."
  standIn: "{phase, select, none {Zuerst} other {In Phase {phase}}} kommt ein Gegner ({summons}) nach dem anderen, bis deine Verstandsleiste leer ist. Wie lange das dauert, sagt keine Quelle."
  race: "Bei {share, number, percent} HP hast du {seconds} Sekunden für die letzten {hp, number, integer} Schaden, also {uses, plural, one {# Einsatz} other {# Einsätze}} von {move, capital, quoted}. Sonst stirbst du, egal wo du stehst."
  bleeds: "Ab {share, number, percent} HP {enemy, select, their {verbluten} other {verblutet}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} in etwa {seconds, number, integer} Sekunden. Bleib also einfach am Leben{last, select, none {} other { und weich dem letzten Move aus: {last, capital, quoted}}}."

sanity:
  change: "Phase {phase} beginnt, wenn deine Verstandsleiste leer ist{removed, select, none {} other {, nach {removed, number, percent} {enemy, select, her {ihr} their {ihr} other {sein}}er HP}}{healsTo, select, none {} other {, und {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} {enemy, select, their {heilen} other {heilt}} sich auf {healsTo, number, percent}}}."
  changeAtOnce: "Deine Verstandsleiste ist leer, also beginnt Phase {phase} sofort."
  drink: "{item, capital, quoted} stellt je {points} Verstand wieder her: Trink {count} davon, bevor die Leiste leer ist, dann beginnt diese Phase nie."
  talent: "Mit dem Talent {talent, capital, quoted} kosten deine Treffer {share, number, percent} weniger Verstand."
  always: "{hero, capital} ist den ganzen Kampf über im Wahnsinn und damit auch gestört."
  lasts: "Deine Treffer kosten {cost, plural, =0 {hier keinen Verstand} other {insgesamt {cost, number, integer} Verstand, also gerät {hero} nie in den Zustand Gestört}}."
  standIns: "{hero, capital} ist erst gestört und dann im Wahnsinn, bevor sich {enemy} treffen {enemy, select, their {lassen} other {lässt}}."
  already: "{hero, capital} ist von Anfang an gestört."
  turns: "Durch deine eigenen Treffer ist {hero} nach {abnormalAt, number, percent} der HP {enemy, name, of} gestört{lunaticAt, select, none {} other { und nach {lunaticAt, number, percent} im Wahnsinn}}."
  lessHp: "Im Zustand Gestört hat {hero} nur {hp} HP."

stone:
  name: "{stone, select, CHIPPED_IMMUNDUS {Immundus-Splitter} IMMUNDUS {Immundus} IMMUNDUS_CRYSTAL {Immundus-Kristall} IMMUNDUS_DIAMOND {Immundus-Diamant} other {Meereszahnknochen}}"
  count: "{count} × {stone, select, CHIPPED_IMMUNDUS {Immundus-Splitter} IMMUNDUS {Immundus} IMMUNDUS_CRYSTAL {Immundus-Kristall} IMMUNDUS_DIAMOND {Immundus-Diamant} other {Meereszahnknochen}}"

nextTalent:
  best: "Gegen {enemy, select, none {die Bosse} other {{enemy, name, accusative}}} lohnt sich für {hero, name, accusative} am meisten: {offer}"
  noneLeft: "{hero, capital} {hero, select, their {haben} other {hat}} schon alle Talente."
  noStones: "Bis {hero} auf {enemy, select, none {die Bosse} other {{enemy, name, accusative}}} trifft, bleiben keine Steine für ein weiteres Talent."
  noneHelps: "Kein Talent, das {hero} kaufen kann, bringt gegen {enemy, select, none {die Bosse} other {{enemy, name, accusative}}} etwas, das diese Rangliste erfasst."
  purchase: "{talent, capital, quoted}{level, plural, one {} other { (Rang #)}}"
  offer: "{first}{later, select, none {} other {, dann {later}}}, für {stones}."
  unmodelled: "Die Wirkung von {talent, capital, quoted} erfasst diese Rangliste nicht.{effect, select, none {} other { {effect}}}"
  nothingKnown: "In diesem Kampf bringt es nichts Bekanntes."
  nothingNow: "Bei diesen HP und gegen diese Angriffe bringt es nichts."
  onlyAbnormal: "Es wirkt nur im Zustand Gestört."
  gain:
    answers: "Du kannst {isEstimate, select, true {etwa } other {}}{after} von {of} Angriffsteilen {mechanic, select, COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {per Ausweichen vermeiden}}{before, plural, =0 {} other {, bisher #}}."
    damage: "{before, plural, =0 {Neu: } other {}}{move, capital, quoted} macht {isMean, select, true {im Schnitt } other {}}{after} Schaden{before, plural, =0 {} other { statt #}}{attacks, plural, one {} other { (# Angriffe sind neu oder stärker)}}."
    weakening: "{move, capital, quoted} zieht {after} Unverwüstlichkeit ab{before, plural, =0 {} other {, bisher #}}."
    survival: "Deine HP reichen für {after} typische Treffer statt {before}{move, select, none {} other {, solange dich die Panzerung von {move, capital, quoted}{others, plural, =0 {} one { oder einem weiteren Move} other { oder # weiteren Moves}} schützt}}."
  assumed:
    stones: "Es zählen nur Steine, die bis dahin zu finden oder zu kaufen sind, abzüglich derer für die Talente {hero, name, of}."
    firstMeeting: "Gegner haben die Werte der ersten Begegnung."
    openingPhase: "Der Schaden gilt für die erste Phase; bei einer Spanne zählt die Mitte."
    weights: "Die Rangliste gewichtet abgewehrte Angriffe, Schaden, Schwächen und Überleben gleich. Ein Stein zählt nach seiner Güte von 1 bis 4."

plan:
  title:
    best: "Der beste Build"
    noLuck: "Ohne Beuteglück"
    without: "Ohne {trophy, capital, quoted}"
    less: "Mit weniger {attribute}"
  raiseTo: "{attribute} auf {score}"
  raise: "Steigere bis Stufe {level} {raises}."
  trophy: "{trophy, capital, quoted}{plus, plural, =0 {} other { +#}}"
  wear: "Trag {trophies}."
  stones: "{count} × {stone, select, BLACKWATER_DEBRIS {Schwarzwassersplitter} BLACKWATER_RUBBLE {Schwarzwasserbrocken} other {Schwarzwasserkristall}}"
  enhancing: "Das Verbessern kostet {stones}."
  luck: "{trophies, capital, quoted} {count, plural, one {braucht} other {brauchen}} Beuteglück."
  owned: "Hast du schon."
  nothing: "{hero, capital} {hero, select, their {haben} other {hat}} keinen freien Punkt und keine Trophäe, die hilft."
  damageChange: "{share, number, percent} {isGain, select, true {mehr} other {weniger}} Schaden"
  survivalChange: "{share, number, percent} {isGain, select, true {mehr} other {weniger}} überlebte Treffer"
  gain: "Das sind auf Stufe {level} {changes} als mit dem jetzigen Build {hero, name, of}."
  wins: "Du besiegst {enemy, name, accusative} mit {uses, plural, one {# Einsatz} other {# Einsätzen}} von {move, capital, quoted}{before, select, none {} other { statt mit {before}}}."
  dies: "Der härteste Schlag {enemy, name, of} tötet dich nach {hits, plural, one {# Treffer} other {# Treffern}}{before, select, none {} other { statt nach {before}}}."
  softCap: "{attribute} lohnt sich nur bis {score}: Danach bringt ein Punkt nicht einmal mehr halb so viel {stat, select, attack {Angriff} hp {HP} defence {Abwehr} other {Ausdauer}} wie zuvor."
  unknownDamage: "Der Schaden {hero, name, of} an {enemy, name, dative} ist unbekannt, daher lässt sich dafür nicht planen."
  unknownThreat: "Der Schaden der Angriffe {enemy, name, of} ist unbekannt, daher lässt sich das Überleben nicht planen."
  stopped: "Die Suche endete vorzeitig; vielleicht gibt es einen etwas besseren Build."
  noStory: "Es sind keine Bosse der Geschichte bekannt. Nenne also einen Gegner für den Plan."
  assumed:
    DAMAGE: "Der Plan zielt auf den höchsten Schaden; kritische Treffer zählen im Schnitt."
    SURVIVAL: "Der Plan zielt darauf, möglichst viele der härtesten Treffer zu überleben. Was sofort tötet, zählt nicht mit."
    BALANCED: "Schaden und überlebte Treffer zählen gleich. Kritische Treffer zählen im Schnitt; was sofort tötet, zählt nicht mit."
    ahead: "Die kommenden Bosse zählen gleich: {bosses}."
    stamina: "Ausdauer zählt nicht mit. Willst du mehr, leg zuerst deine Haltbarkeit fest; der Plan behält sie bei."
    trophies: "Zur Wahl stehen die Trophäen und Verbesserungssteine, die bis dahin zu haben sind, außer Trophäen, die beim Tod verloren gehen oder zu einem anderen DLC gehören."
    spread: "Verglichen wird mit {hero, name, dative} bei gleichmäßig verteilten Punkten."
    health: "Du greifst mit vollen HP an. Eine Trophäe, die nur bei vollen oder halben HP schützt, wird nicht eingeplant."
    cautious: "Ist ein Wert eine Spanne, zählt für die Rangfolge das vorsichtige Ende."

comparison:
  build: "Build {number}"
  count: "Ein Vergleich braucht {min} bis {max} Builds, nicht {count}."
  hardest: "{builds} {count, plural, one {trifft} other {treffen}} am härtesten."
  kill:
    differs: "{builds} {count, plural, one {braucht} other {brauchen}} {best, plural, one {# Einsatz} other {# Einsätze}} von {move, capital, quoted}, um {isWhole, select, true {{enemy, name, accusative} zu besiegen} other {die HP-Leiste {enemy, name, of} zu leeren}}; sonst sind es {others}."
    same: "Jeder braucht {best, plural, one {# Einsatz} other {# Einsätze}} von {move, capital, quoted}, um {isWhole, select, true {{enemy, name, accusative} zu besiegen} other {die HP-Leiste {enemy, name, of} zu leeren}}."
    overlap: "Keiner siegt eindeutig am schnellsten."
    unknown: "Welcher {enemy, name, accusative} am schnellsten besiegt, ist unbekannt."
  death:
    differs: "{builds} {count, plural, one {hält} other {halten}} am längsten durch: Der härteste Schlag tötet nach {best, plural, one {# Treffer} other {# Treffern}}, sonst nach {others}."
    same: "Der härteste Schlag tötet jeden nach {best, plural, one {# Treffer} other {# Treffern}}."
    overlap: "Keiner hält eindeutig am längsten durch."
    unknown: "Welcher gegen {enemy, name, accusative} am längsten durchhält, ist unbekannt."
  line:
    expectedDamage: "Schaden im Schnitt"
    usesToKill: "Einsätze pro HP-Leiste"
    usesToWin: "Einsätze bis zum Sieg"
    hardestHit: "Härtester erlittener Treffer"
    hitsToDie: "Treffer bis zum Tod"
    hp: "HP"
    stamina: "Ausdauer"
    attack: "Angriff"
    defence: "Abwehr"
    critRate: "Krit. Rate (‰)"
    critDamage: "Krit. Schaden (‰)"
    fireResistance: "Feuerwiderstand"
    poisonResistance: "Giftwiderstand"
    arcaneResistance: "Arkaner Widerstand"
    darkResistance: "Schattenwiderstand"
    pierceResistance: "Durchschlagwiderstand"
    level: "Stufe"

guide:
  names: "{hasAnd, select, true {{count, plural, =2 {{first, capital, quoted} sowie {last, capital, quoted}} other {{first, capital, quoted} sowie {last, capital, quoted}}}} other {{names, capital, quoted}}}"
  firstFew: "{names, capital, quoted} (u. a.)"
  clauses: "{count, plural, =2 {{first, join, commas} und {last}} other {{first, join, semicolons}; {last}}}"
  noted: "{said}{notes, select, none {} other { ({notes, join, semicolons})}}"
  perfectDodge: "„Perfektes Ausweichen“"
  disputedBy: "laut {authority} zweifelhaft"
  likely: "klappt wohl"
  needsTalent: "braucht ein Talent"
  toBuy: "kauf erst {count, plural, one {das Talent} other {die Talente}} {talents, capital, quoted}"
  advice:
    whole: "{probably, select, true {wohl } other {}}{using, select, none {} other {mit {using, capital, quoted} }}{mechanic, select, COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {ausweichen}}"
    parts: "bei {count, plural, one {Teil} other {den Teilen}} {parts} {using, select, none {} other {mit {using, capital, quoted} }}{mechanic, select, COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {ausweichen}}"
    dodgeRest: "{deed}, beim Rest ausweichen"
    escape: "{isDeadly, select, true {verlass dich nicht aufs Ausweichen: } other {}}{inTurn, select, true {{answers}} other {{answers, list, or}}}"
    follows: "{moves, select, none {das kommt nur, wenn du geschwächt bist} other {das kommt nur, wenn dich {moves, list, or} trifft}}, also vermeide das"
    ailment: "ausweichen: {ailments} baut sich auch durch die Deckung auf"
    unblockable: "ausweichen: Der Angriff ist {probably, select, true {wohl } other {}}unblockbar"
    tiring: "ausweichen: Jeden Treffer zu blocken kostet mehr Ausdauer, als du hast"
    costly: "ausweichen: Selbst ein perfekter Block lässt den halben Schaden durch"
    probable: "das klappt wahrscheinlich ({tenths} von 10)"
    also: "du kannst auch {others, list, or}"
    unanswered: "bleib außer Reichweite: Dagegen ist kein Mittel bekannt"
  deed: "bei {targets} {probably, select, true {wohl } other {}}{using, select, none {} other {mit {using, capital, quoted} }}{mechanic, select, COUNTER {kontern} PARRY {parieren} REFLECT {reflektieren} BLOCK {blocken} BEAT_BACK {zurückschlagen} other {ausweichen}}"
  aboveAll: "{order}, vor allem bei {move, capital, quoted}"
  targets:
    every: "jedem Angriff"
    most: "den meisten Angriffen"
    rest: "{isAll, select, true {allen übrigen} other {fast allen übrigen}}"
    named: "{partly, select, true {Teilen von } other {}}{names}"
    suchAs: "{partly, select, true {Teilen von } other {}}Angriffen wie {names}"
  hero:
    can: "{hero} {deeds, select, none {muss sich aufs Ausweichen verlassen} other {kann {deeds}}}"
    otherwise: "sonst {deeds, select, none {muss {hero, select, her {sie} their {sie} other {er}} sich aufs Ausweichen verlassen} other {kann {hero, select, her {sie} their {sie} other {er}} {deeds}}}"
    weakens: "einmal {mechanic, select, COUNTER {Kontern} PARRY {Parieren} REFLECT {Reflektieren} BLOCK {Blocken} BEAT_BACK {Zurückschlagen} other {Ausweichen}} genügt, um {enemy, name, accusative} zu schwächen"
    gamble: "{mechanic, select, COUNTER {Kontern} PARRY {Parieren} REFLECT {Reflektieren} BLOCK {Blocken} BEAT_BACK {Zurückschlagen} other {Ausweichen}}{using, select, none {} other { mit {using, capital, quoted}}} klappt {sure, select, true {} other {vielleicht }}bei manchen Angriffen, aber keine Quelle sagt, bei welchen"
    talents: "zu {count, plural, one {kaufendes Talent} other {kaufende Talente}}: {talents, join, semicolons}"
  reason:
    unblockable: "ist {probably, select, true {wohl } other {}}unblockbar"
    partlyUnblockable: "ist nicht ganz blockbar"
    crushes: "bricht jeden Block außer dem perfekten"
    hardest: "trifft am härtesten{allKnown, select, true {} other { (soweit der Schaden bekannt ist)}}"
    hard: "trifft hart"
    kills: "tötet sofort"
    drainsSanity: "raubt Verstand"
    stuns: "betäubt"
    weakens: "schwächt dich"
    inflicts: "verursacht {status}"
  threat: "{move, capital, quoted} {reasons}"
  inPhase: "Phase {phase}"
  protection: "Widerstand gegen {type} hilft bei {attacks}."
  race:
    HUMAN: "Menschen"
    BEAST: "Monster"
    SENDRIL: "Sendril"
  weakness:
    alike: "{enemy} {enemy, select, their {widerstehen} other {widersteht}} allen Schadensarten gleich gut{figures, aside}"
    most: "{enemy} {enemy, select, their {haben} other {hat}} den höchsten Widerstand gegen {type}{figures, aside}"
    mostFigures: "{high}, sonst {low}"
    least: "{enemy} {enemy, select, their {haben} other {hat}} den geringsten Widerstand gegen {types}{figures, aside}, {item, select, none {aber die Waffen der Helden machen nur physischen Schaden} other {also wirf {item, capital, quoted}}}"
    noElement: "{enemy} {enemy, select, their {haben} other {hat}} keine Elementarschwäche: Die Abwehr liegt bei {low}, der Widerstand bei {others}"
    leastFigures: "{low}, dagegen {others}"
    figure: "{value} für {types}"
    elemental: "Elemente"
    noWeakPoint: "{enemy} {enemy, select, their {haben} other {hat}} keine bekannte Schwachstelle"
    idleWeakPoint: "{enemy} {enemy, select, their {haben} other {hat}} eine Schwachstelle, die aber keinen Zusatzschaden nimmt"
    weakPoint: "{enemy} {enemy, select, their {haben} other {hat}} eine Schwachstelle"
    weakPointTimes: "{enemy} {enemy, select, their {haben} other {hat}} eine Schwachstelle, die {times, plural, =2 {doppelten} other {#-fachen}} Schaden nimmt{figures, aside}{item, select, none {} other {, aber nur, wenn du den Gegenstand „{item}“ hast}}"
    weakPointFigures: "Haltungsschaden ×{poise}, Schaden an der Unverwüstlichkeit ×{resilience}"
    backstab: "{enemy} {enemy, select, their {lassen} other {lässt}} sich {works, select, true {} other {nicht }}von hinten erstechen"
    race: "{enemy} {enemy, select, their {nehmen} other {nimmt}} mehr Schaden von Helden mit einem Bonus gegen {races, list, or}"
    immune: "{enemy} {enemy, select, their {sind} other {ist}} immun gegen {statuses}"
  phase:
    stance: "Stellung {phase} {when, select, none {} other {beginnt, wenn {when}, und }}{attacks, select, none {hat keine eigenen Angriffe} other {bringt {attacks}}}"
    opens: "der Kampf beginnt in Phase {phase}{attacks, select, none {} other {, mit {attacks}}}"
    starts: "{when, select, none {keine Quelle sagt, was Phase {phase} auslöst} other {Phase {phase} beginnt, wenn {when}}}"
    heals: "{enemy, select, her {sie} their {sie} its {der Gegner} other {er}} {enemy, select, their {heilen} other {heilt}} sich dann auf {share, number, percent} HP, falls es weniger sind"
    brings: "neu in dieser Phase: {attacks}"
    defence: "{enemy, select, her {ihr} their {ihr} other {sein}}e Abwehr {rises, select, true {steigt} other {sinkt}} von {before} auf {after}"
  summary:
    noAttacks: "{enemy} {enemy, select, their {haben} other {hat}} keine bekannten Angriffe"
    tip: "Gegen {enemy, name, accusative}{phase, select, none {} other { in Phase {phase}}}: {tip}"
    against: "gegen {enemy, name, accusative}{phase, select, none {} other { in Phase {phase}}}: {clause}"
    fear: "{lead, select, DODGE {ausweichen bei} ALSO {Vorsicht auch bei} other {Vorsicht bei}} {attacks} – {count, plural, one {der Angriff} other {jeder davon}} {reasons}"
    inPhase: "in Phase {phase} {fears}"
    noGuard: "kein Angriff ist blockbar"
    both: "{clauses, join, semicolons}"
    keepAway: "außer Reichweite bleiben"
    as: "mit {hero, name, dative}{enemy, select, none {} other { gegen {enemy, name, accusative}}}{phase, select, none {} other { in Phase {phase}}}: {orders}"
    otherwise: "{order}; sonst {orders}"
    inDoubt: "{order}, im Zweifel ausweichen"
    dodgeInDoubt: "im Zweifel ausweichen"
    onlyDodge: "kein Held der Gruppe hat etwas Besseres als das Ausweichen"
    alone: "an dieser Stelle hast du nur {hero, name, accusative}, und {hero, name, he} {deed, select, none {muss sich aufs Ausweichen verlassen} other {kann {deed}}}"
    suits: "{hero} passt am besten zu diesem Kampf, denn {hero, name, he} kann {deed}{next, select, none {} other {; danach kommt {next}}}"
    best: "{hero} hat die besten Mittel gegen {enemy, name, accusative}{deed, select, none {} other {, denn {hero, name, he} kann {deed}}}"
    dodgeAll: "weich den Angriffen {enemy, name, of} aus"
  distance:
    where: "{from, select, none {höchstens {to} m} other {{to, select, none {über {from} m} other {{from} bis {to} m}}}}"
    answered: "Bei {where} Abstand kommen{phase, select, none {} other { in {isStance, select, true {Stellung} other {Phase}} {phase}}} Angriffe, gegen die {hero} gute Mittel hat, etwa {attacks}."
    roomy: "Bei {where} Abstand kommen{phase, select, none {} other { in {isStance, select, true {Stellung} other {Phase}} {phase}}} die Angriffe mit den größten Lücken, etwa {attacks}."
    light: "Bei {where} Abstand kommen{phase, select, none {} other { in {isStance, select, true {Stellung} other {Phase}} {phase}}} die harmlosesten Angriffe, etwa {attacks}."
    worst: "Bei {where} Abstand kommen{phase, select, none {} other { in {isStance, select, true {Stellung} other {Phase}} {phase}}} die schlimmsten Angriffe, etwa {attacks}."
    safe: "Bei {where} Abstand beginnt{phase, select, none {} other { in {isStance, select, true {Stellung} other {Phase}} {phase}}} kein Angriff, dort kannst du dich also heilen."
  item:
    needed: "Nimm {item, capital, quoted} mit."
    sanity: "{item, capital, quoted} stellt {sanity} Verstand wieder her und zögert so Phase {phase} hinaus. Trink es, bevor die Leiste leer ist."
    resistance: "{item, capital, quoted} gibt {seconds} Sekunden lang {points} Widerstand gegen {type}."
    cure: "{item, capital, quoted} heilt {ailments}."
    defence: "{item, capital, quoted} gibt {seconds} Sekunden lang {points} Abwehr, und die meisten Angriffe hier sind physisch."
  assumes:
    talents: "Ein Rat kann jedes Talent voraussetzen{isPlaced, select, true {, für das die bis dahin gefundenen Steine reichen,} other {}} und nennt es dann."
    ideal: "Timing, Abstand und Blickrichtung sind ideal, und die Ausdauer ist voll."
    stats: "Gerechnet wird mit den Werten {enemy, name, of} aus „{context}“ oder mit denen der Phase, in der der Move vorkommt."
    damage: "Der Schaden gilt für einen ganzen Einsatz des Moves gegen {hero, name, accusative}, samt seinen Gefahrenzonen."
    distances: "Die Abstände gelten, wenn du vor {enemy, name, dative} stehst, bei vollen HP und in der üblichen Stellung."
    openings: "Eine Lücke ist ein Anteil der Animation des jeweiligen Moves, und Animationen sind verschieden lang."
    noOpenings: "Wann du zuschlagen kannst, ist erst nach dem Import der Spieltabellen bekannt."

party:
  notInStory: "{hero, capital} ist nur in „{mode}“ spielbar, nie in der Geschichte."
  joinsLater: "{hero, capital} kann auf dieser Reise nicht gegen {enemy, name, accusative} antreten: {hero, capital, he} kommt erst später dazu, rechtzeitig für {boss, name, accusative}."
  alone: "{hero, capital} kann nicht dabei sein: {only} tritt allein gegen {enemy, name, accusative} an."
  away: "{hero, capital} ist nicht in der Gruppe, wenn du auf {enemy, name, accusative} triffst."
  recruited: "{hero, capital} muss erst in „{addOn}“ angeworben werden."

story:
  chapters: "{journey, plural, =1 {Die Geschichte} other {Reise #}} führt der Reihe nach durch diese Orte: {chapters}."
  levels: "Nach unserer Schätzung treffen die meisten auf Stufe {from} auf {first, name, accusative} und auf Stufe {to} auf {last, name, accusative}."
  level: "Nach unserer Schätzung begegnen die meisten {enemy, name, dative} etwa auf Stufe {usual}, Eilige auf Stufe {low}."
  party: "{count, plural, one {{heroes} kämpft allein} other {Du kannst {heroes, list, or} spielen}}{recruits, select, none {} other {; nach dem Anwerben in der Erweiterung geht auch {recruits, list, or}}}."
  estimate: "Die Stufen sind unsere Schätzung, keine Empfehlung der Entwickler. Die niedrigere zählt nur feste Funde und Belohnungen, die höhere auch einen Sieg über jeden Gegner."
  nothingSpent: "Nichts wird gefarmt, ausgegeben oder beim Tod verloren. Gezählt sind alle Steine, die bis dahin zu finden oder zu kaufen sind, für alle Helden zusammen."

item:
  when: "ab Kapitel {number}{chapter, select, none {} other { ({chapter})}}{journey, plural, =1 {} other { von Reise #}}{boss, select, none {} other {, nach {boss, name, dative}}}"
  how:
    STARTING: "Hast du von Anfang an."
    PICKUP: "Zu finden {when}."
    SHOP: "Zu kaufen {when}."
    GIFT: "Ein Geschenk, {when}."
    CRAFTING: "Herstellbar {when}."
    BLESSING: "Entsteht durch Segnen der einfachen Version, {when}."
    EXCHANGE: "Einzutauschen {when}."
    BOSS_DROP: "Beute eines Bosses, {when}."
    SURE_DROP: "Sichere Beute eines Gegners, {when}."
    RANDOM_DROP: "Zufällige Beute von Gegnern, {when}."
    RANDOM_CHEST: "Mit Glück in Truhen, {when}."
  needs: "Dafür brauchst du: {needs}."
  luck: "Das braucht Glück{chance, select, none {} other {: Die Beutechance liegt bei {chance} %}}."
  addOn: "Gehört zum DLC „{addOn}“."
  heals: "Stellt {share, number, percent} der Basis-HP wieder her."
  regenerates: "Stellt {seconds} Sekunden lang {hp} HP pro Sekunde wieder her."
  sanity: "{restores, select, true {Gibt} other {Kostet}} {seconds} Sekunden lang {sanity} Verstand pro Sekunde."
  shields: "Fängt innerhalb von {seconds} Sekunden {shield} Schaden ab."
  raises: "Erhöht {stat, select, attack {den Angriff} defence {die Abwehr} staminaRegen {die Ausdauerregeneration} fireResistance {den Feuerwiderstand} poisonResistance {den Giftwiderstand} arcaneResistance {den arkanen Widerstand} darkResistance {den Schattenwiderstand} other {einen Wert}} {seconds} Sekunden lang um {flat, select, none {{share, number, percent}} other {{flat}}}."
  cures: "Heilt {ailments}."
  hits: "Macht vor Abzug des Widerstands {power} {type, select, PHYSICAL {physischen Schaden} FIRE {Feuerschaden} POISON {Giftschaden} ARCANE {arkanen Schaden} DARK {Schattenschaden} PIERCE {Durchschlagschaden} other {Schaden}}{radius, select, none {} other {, an allen im Umkreis von {radius} m}}."
  inflicts: "{hits, plural, one {Ein Treffer verursacht} other {# schnelle Treffer verursachen}} {ailment}."
  lasts: "Hält {seconds} Sekunden an."
  ailment:
    BLEED: "Bluten"
    WOUNDED: "Verwundung"
    POISON: "Gift"
    MIST: "Marcion-Nebel"
    BURN: "Verbrennen"
    CORROSION: "Korrosion"
    STUN: "Betäubung"
    SANITY_LOSS: "Verstandsverlust"
    BLIND: "Blindheit"
  lasting: "{seconds, select, none {bis zum Ende des Kampfes} other {{seconds, plural, one {# Sekunde} other {# Sekunden}} lang}}"
  tick:
    share: "Kostet {lasting} {share} % der Basis-HP pro Sekunde."
    flat: "Kostet {lasting} {flat} {stat, select, sanity {Verstand} other {HP}} pro Sekunde{isResisted, select, true {, vor Abzug des Widerstands} other {}}."
    scaled: "Kostet {lasting} pro Sekunde {flat} HP plus {rate} % des gegnerischen Angriffswerts, vor Abzug des Widerstands."
  effect:
    LOWER: "Senkt die Abwehr {lasting} um {share, number, percent}."
    STUN: "Macht das Opfer {lasting} wehrlos."
    BLIND: "Blendet das Opfer {lasting}."
  buildUp: "Setzt nach {hits} Treffern in {seconds} Sekunden ein, auch nach geblockten."
  curedBy: "{cures, select, none {Kein Gegenstand heilt das.} other {Dagegen hilft {cures, list, or} oder ein Altar.}}"

pattern:
  distance:
    any: "in beliebigem Abstand"
    at: "{distance} m entfernt"
    within: "höchstens {to} m entfernt"
    between: "{from} bis {to} m entfernt"
    beyond: "über {from} m entfernt"
  setting: "wenn du{phase, select, none {{stance, select, none {} other { bei der Stellung „{stance}“}}} other { in Phase {phase}{stance, select, none {} other { ({stance})}}}} {where} {bearing, select, front {vor} side {neben} other {hinter}} {enemy, name, dative} stehst"
  starts: "{where, capital}, {enemy, select, their {eröffnen} other {eröffnet}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} mit {openers, list, or}."
  startsNothing: "{where, capital}, {enemy, select, their {greifen} other {greift}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} nicht von selbst an."
  odds: "{name, capital, quoted} ({chance, number, percent})"
  oddsUpTo: "{name, capital, quoted} (bis zu {chance, number, percent})"
  others: "einem von {count} anderen Moves"
  unknownMove: "Unbekannter Move"
  unknown: "Wir wissen nicht, wie {enemy} {enemy, name, its}e Angriffe {enemy, select, their {wählen} other {wählt}}."
  elsewhere: "Aus anderem Winkel {enemy, select, their {nutzen} other {nutzt}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} auch {moves, capital, quoted}."
  waiting: "Solange ein anderer Move nicht bereit ist, {enemy, select, their {nutzen} other {nutzt}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} auch {moves, capital, quoted}."
  later: "Angeschlagen {enemy, select, their {nutzen} other {nutzt}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} zusätzlich {moves, capital, quoted}."
  fromHealth: "{name, capital, quoted} ab {health, number, percent} HP"
  bestOpening: "Am besten schlägst du nach {name, capital, quoted} zu{isSafe, select, true {} other {, sofern kein Folgeangriff dazwischenkommt}}."
  needsImport: "Wann du zuschlagen kannst, ist erst nach dem Import der Spieltabellen bekannt."
  condition: "{holds, select, none {} other {wenn {holds}{unless, select, none {} other {, }}}}{unless, select, none {} other {außer wenn {unless, list, or}}}"
  youAre: "du {where} stehst"
  inFront: "du davor stehst"
  hurt: "{enemy, select, her {ihr} their {ihr} other {sein}}e HP bei höchstens {health, number, percent} liegen"
  contact:
    HIT: "der Angriff dich getroffen hat"
    HIT_OR_BLOCKED: "der Angriff dich oder deine Deckung getroffen hat"
    MISSED: "der Angriff danebenging"
    DEFLECTED: "dein Angriff abgeprallt ist"
  circumstance:
    PLAYER_ATTACKING: "du angreifst"
    PLAYER_SHOOTING: "du schießt"
    PLAYER_GUARDING: "du blockst"
    PLAYER_HELPLESS: "du wehrlos bist"
    ENEMY_HIT: "du {enemy, select, her {sie} their {sie} its {den Gegner} other {ihn}} gerade getroffen hast"
    LEFT: "du auf {enemy, select, her {ihr} their {ihr} other {sein}}er linken Seite stehst"
    RIGHT: "du auf {enemy, select, her {ihr} their {ihr} other {sein}}er rechten Seite stehst"
    NOT_RUNNING: "{enemy, select, her {sie} their {sie} its {der Gegner} other {er}} nicht {enemy, select, their {rennen} other {rennt}}"
  doubt: "{name, capital, quoted} kann kommen, {condition}. Das sehen wir nicht, daher decken die Chancen beide Fälle ab."
  reaction: "{condition, capital}, {enemy, select, their {können} other {kann}} {enemy, select, her {sie} their {sie} its {der Gegner} other {er}} mit {name, capital, quoted} antworten{chance, select, none {} other { ({chance, number, percent})}}."
  after: "nach {part, select, none {} other {Teil {part} von }}{move, capital, quoted}"
  step:
    MOVE: "{isSure, select, true {es folgt} other {womöglich folgt}} {name, capital, quoted}{odds, select, none {} other { ({odds, number, percent})}}{condition, select, none {} other {, {condition}}}"
    NEXT_PART: "die Kombo geht {isSure, select, true {} other {womöglich }}weiter{odds, select, none {} other { ({odds, number, percent})}}{condition, select, none {} other {, {condition}}}"
    PAUSE: "{isSure, select, true {es folgt} other {womöglich folgt}} eine Pause{odds, select, none {} other { ({odds, number, percent})}}{condition, select, none {} other {, {condition}}}"
    STOP: "{isSure, select, true {dann} other {womöglich}} ist Schluss{odds, select, none {} other { ({odds, number, percent})}}"
  followUp: "{after, capital}: {steps, join, semicolons}.{mayStop, select, true { Sonst{stopsIf, select, none {} other {, oder {stopsIf},}} ist dort Schluss.} other {}}"
  ends: "{move, capital, quoted} endet nach Teil {part}."
  opening: "Nach dem letzten Treffer von {move, capital, quoted} bleiben noch {opening, number, percent} {parts, plural, one {des Moves} other {des letzten Teils}}{seconds, select, none {} other {, also {seconds} Sekunden}}{recovers, select, true {, und dann folgt eine Erholungspause} other {}}."
  cutShort: "{followers, list, or} kann das abkürzen."
  assumed:
    phase: "Das ist Phase {phase}; es gibt die Phasen {phases}."
    stance: "Das ist die übliche Stellung ({stance}). Die anderen stehen gesondert: {others}."
    straightAhead: "Ohne Winkelangabe stehst du direkt vor {enemy, name, dative}."
    health: "{enemy, capital} {enemy, select, their {haben} other {hat}} volle HP."
    ready: "Die Chancen gelten für den nächsten Move, wenn alle Moves bereit sind, der Boden eben und der Weg frei ist. Ein gerade benutzter Move muss vielleicht warten."
    shares: "Eine Lücke ist ein Anteil der Animation des jeweiligen Moves. Animationen sind verschieden lang, daher ist die Reihenfolge nur ein Anhaltspunkt."
    oldImport: "Die Spieltabellen wurden mit einer älteren Version importiert, daher können einige Lücken länger sein als angegeben. Ein neuer Import klärt das."

table:
  story: "Die Geschichte{journey, plural, =1 {} other {, Reise #}}"
  items: "Gegenstände"
  patterns: "{enemy, capital}: was{phase, select, none {} other { in Phase {phase}}} kommt"
  openers: "Eröffnungen"
  reactions: "Reaktionen"
  followUps: "Folgeangriffe"
  openings: "Wann du zuschlägst"
  nothingStarts: "Nichts"
  share: "{share, number, percent}"

column:
  chapter: "Kapitel"
  place: "Ort"
  estimatedLevel: "Geschätzte Stufe"
  recruits: "Mit der Erweiterung"
  degrees: "Grad zur Blickrichtung"
  metres: "Meter"
  odds: "Chance"
  whatFollows: "Was folgt"
  item: "Gegenstand"
  whereToGet: "Fundort"

talentEffect:
  unlocks: "Schaltet {moves, capital, quoted} frei."
  appliesTo: "Gilt für {moves, capital, quoted}."
  others: "weitere Moves"

# `of` follows what is owned, and `its` is the stem of the possessive pronoun, to which a message adds the ending.
forms:
  "Der erste Bote":
    { plain: "der erste Bote", accusative: "den ersten Boten", dative: "dem ersten Boten", of: "des ersten Boten" }
  "Wahnsinniger Asket":
    {
      plain: "der Wahnsinnige Asket",
      accusative: "den Wahnsinnigen Asketen",
      dative: "dem Wahnsinnigen Asketen",
      of: "des Wahnsinnigen Asketen",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Wahnsinniger Asket (erster Kampf)":
    {
      plain: "der Wahnsinnige Asket (erster Kampf)",
      accusative: "den Wahnsinnigen Asketen (erster Kampf)",
      dative: "dem Wahnsinnigen Asketen (erster Kampf)",
      of: "des Wahnsinnigen Asketen (erster Kampf)",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Wahnsinniger Asket (Revanche)":
    {
      plain: "der Wahnsinnige Asket (Revanche)",
      accusative: "den Wahnsinnigen Asketen (Revanche)",
      dative: "dem Wahnsinnigen Asketen (Revanche)",
      of: "des Wahnsinnigen Asketen (Revanche)",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Heiliger Vater":
    {
      plain: "der Heilige Vater",
      accusative: "den Heiligen Vater",
      dative: "dem Heiligen Vater",
      of: "des Heiligen Vaters",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Verschmolzener Sprenger":
    {
      plain: "der Verschmolzene Sprenger",
      accusative: "den Verschmolzenen Sprenger",
      dative: "dem Verschmolzenen Sprenger",
      of: "des Verschmolzenen Sprengers",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Usurpator":
    {
      plain: "der Usurpator",
      accusative: "den Usurpator",
      dative: "dem Usurpator",
      of: "des Usurpators",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Horrende Obsession":
    {
      plain: "die Horrende Obsession",
      accusative: "die Horrende Obsession",
      dative: "der Horrenden Obsession",
      of: "der Horrenden Obsession",
    }
  "Der erste Gefallene: Handel": { plain: "Handel", accusative: "Handel", dative: "Handel", of: "von Handel" }
  "Guderian der Wächter":
    {
      plain: "Guderian der Wächter",
      accusative: "Guderian den Wächter",
      dative: "Guderian dem Wächter",
      of: "von Guderian dem Wächter",
    }
  "Schatzdiebe":
    { plain: "die Schatzdiebe", accusative: "die Schatzdiebe", dative: "den Schatzdieben", of: "der Schatzdiebe" }
  "Schlächterin":
    {
      plain: "die Schlächterin",
      accusative: "die Schlächterin",
      dative: "der Schlächterin",
      of: "der Schlächterin",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
  "Keulenunhold":
    {
      plain: "der Keulenunhold",
      accusative: "den Keulenunhold",
      dative: "dem Keulenunhold",
      of: "des Keulenunholds",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Bogenunhold":
    {
      plain: "der Bogenunhold",
      accusative: "den Bogenunhold",
      dative: "dem Bogenunhold",
      of: "des Bogenunholds",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Schwarzer Kobold":
    {
      plain: "der Schwarze Kobold",
      accusative: "den Schwarzen Kobold",
      dative: "dem Schwarzen Kobold",
      of: "des Schwarzen Kobolds",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Radmonster":
    {
      plain: "das Radmonster",
      accusative: "das Radmonster",
      dative: "dem Radmonster",
      of: "des Radmonsters",
      he: "es",
      him: "es",
      its: "sein",
    }
  "Giftunhold":
    {
      plain: "der Giftunhold",
      accusative: "den Giftunhold",
      dative: "dem Giftunhold",
      of: "des Giftunholds",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Hund":
    {
      plain: "der Hund",
      accusative: "den Hund",
      dative: "dem Hund",
      of: "des Hundes",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Tentakelmonster":
    {
      plain: "das Tentakelmonster",
      accusative: "das Tentakelmonster",
      dative: "dem Tentakelmonster",
      of: "des Tentakelmonsters",
      he: "es",
      him: "es",
      its: "sein",
    }
  "Scherenvettel":
    {
      plain: "die Scherenvettel",
      accusative: "die Scherenvettel",
      dative: "der Scherenvettel",
      of: "der Scherenvettel",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
  "Gebärende Mutter":
    {
      plain: "die Gebärende Mutter",
      accusative: "die Gebärende Mutter",
      dative: "der Gebärenden Mutter",
      of: "der Gebärenden Mutter",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
  "Furie":
    {
      plain: "die Furie",
      accusative: "die Furie",
      dative: "der Furie",
      of: "der Furie",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
  "Echsenunhold":
    {
      plain: "der Echsenunhold",
      accusative: "den Echsenunhold",
      dative: "dem Echsenunhold",
      of: "des Echsenunholds",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Armbrustschütze":
    {
      plain: "der Armbrustschütze",
      accusative: "den Armbrustschützen",
      dative: "dem Armbrustschützen",
      of: "des Armbrustschützen",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Speerträger":
    {
      plain: "der Speerträger",
      accusative: "den Speerträger",
      dative: "dem Speerträger",
      of: "des Speerträgers",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Axtkämpfer":
    {
      plain: "der Axtkämpfer",
      accusative: "den Axtkämpfer",
      dative: "dem Axtkämpfer",
      of: "des Axtkämpfers",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Schwert-und-Schild-Soldat":
    {
      plain: "der Schwert-und-Schild-Soldat",
      accusative: "den Schwert-und-Schild-Soldaten",
      dative: "dem Schwert-und-Schild-Soldaten",
      of: "des Schwert-und-Schild-Soldaten",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Edelmann":
    {
      plain: "der Edelmann",
      accusative: "den Edelmann",
      dative: "dem Edelmann",
      of: "des Edelmanns",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Edeldame":
    {
      plain: "die Edeldame",
      accusative: "die Edeldame",
      dative: "der Edeldame",
      of: "der Edeldame",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
  "Hofgünstling":
    {
      plain: "der Hofgünstling",
      accusative: "den Hofgünstling",
      dative: "dem Hofgünstling",
      of: "des Hofgünstlings",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Hirsch":
    {
      plain: "der Hirsch",
      accusative: "den Hirsch",
      dative: "dem Hirsch",
      of: "des Hirsches",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Sonnenblume":
    {
      plain: "die Sonnenblume",
      accusative: "die Sonnenblume",
      dative: "der Sonnenblume",
      of: "der Sonnenblume",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
  "Klauenpferd":
    {
      plain: "das Klauenpferd",
      accusative: "das Klauenpferd",
      dative: "dem Klauenpferd",
      of: "des Klauenpferds",
      he: "es",
      him: "es",
      its: "sein",
    }
  "Machetenpferd":
    {
      plain: "das Machetenpferd",
      accusative: "das Machetenpferd",
      dative: "dem Machetenpferd",
      of: "des Machetenpferds",
      he: "es",
      him: "es",
      its: "sein",
    }
  "Rauchtopfträger":
    {
      plain: "der Rauchtopfträger",
      accusative: "den Rauchtopfträger",
      dative: "dem Rauchtopfträger",
      of: "des Rauchtopfträgers",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Feuerleger":
    {
      plain: "der Feuerleger",
      accusative: "den Feuerleger",
      dative: "dem Feuerleger",
      of: "des Feuerlegers",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Zweigesichtiger":
    {
      plain: "der Zweigesichtige",
      accusative: "den Zweigesichtigen",
      dative: "dem Zweigesichtigen",
      of: "des Zweigesichtigen",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Kleiner Riese":
    {
      plain: "der Kleine Riese",
      accusative: "den Kleinen Riesen",
      dative: "dem Kleinen Riesen",
      of: "des Kleinen Riesen",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Ebermann":
    {
      plain: "der Ebermann",
      accusative: "den Ebermann",
      dative: "dem Ebermann",
      of: "des Ebermanns",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Großer Augapfel":
    {
      plain: "der Große Augapfel",
      accusative: "den Großen Augapfel",
      dative: "dem Großen Augapfel",
      of: "des Großen Augapfels",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Giftiger Blender":
    {
      plain: "der Giftige Blender",
      accusative: "den Giftigen Blender",
      dative: "dem Giftigen Blender",
      of: "des Giftigen Blenders",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Goldgräber":
    {
      plain: "der Goldgräber",
      accusative: "den Goldgräber",
      dative: "dem Goldgräber",
      of: "des Goldgräbers",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Edler Ritter":
    {
      plain: "der Edle Ritter",
      accusative: "den Edlen Ritter",
      dative: "dem Edlen Ritter",
      of: "des Edlen Ritters",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Assassine":
    {
      plain: "der Assassine",
      accusative: "den Assassinen",
      dative: "dem Assassinen",
      of: "des Assassinen",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Kleiner Schwarzer Kobold":
    {
      plain: "der Kleine Schwarze Kobold",
      accusative: "den Kleinen Schwarzen Kobold",
      dative: "dem Kleinen Schwarzen Kobold",
      of: "des Kleinen Schwarzen Kobolds",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Augapfel":
    {
      plain: "der Augapfel",
      accusative: "den Augapfel",
      dative: "dem Augapfel",
      of: "des Augapfels",
      he: "er",
      him: "ihn",
      its: "sein",
    }
  "Krähe":
    {
      plain: "die Krähe",
      accusative: "die Krähe",
      dative: "der Krähe",
      of: "der Krähe",
      he: "sie",
      him: "sie",
      its: "ihr",
    }
