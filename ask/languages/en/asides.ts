/** What gets a question refused, and what changes nothing. */
export const ASIDES = {
  offTopic: `lore, story, back~story, plot, ending[s], canon, married, marry, wife, husband, wedding, daughter, son,
    sister, brother, related [to], relationship, romance, in love, voice[d|s], actor, actress, sound~track, ost, music, theme, song,
    cut~scene[s], dialogue, how old, how tall, birthday, age, what happened, who (was|were|killed|made|created), quest[s|line],
    side~quest[s], drop rate, farm[s|ing], bone (fragment|shard)[s], currency, money, merchant, shop, vendor, outfit[s], costume[s],
    skin[s], cosmetic[s], cosplay, fan~art, wallpaper, waifu, key[s], door[s], chest[s], puzzle[s], short~cut[s], elevator, ladder,
    collectible[s], fast travel, achievement[s], platinum, crash[es|ed|ing], stutter[s|ing], install, download, update, patch,
    refund, price, sale, discount, cloud, save (file|data|slot)[s], graphics, resolution, settings, re~map, re~bind,
    key~bind[s|ings], multi~player, cross~(play|save), mod[s], cheats, trainer, sequel, release[d], developer[s], speed~run[s],
    world record, missable, weather, joke, language, subtitles, fps, ost, steam deck, offline, map, beat the game,
    system requirements, gift code[s], redeem, promo code[s], battery, overheat[s|ing], controller support, ads, pause, ipad,
    iphone, android, ps #, (switch|steam|pc|mobile) version, co~op mode, frame rate, gamepad, loading screen, edition, sells,
    game (freezes|froze|freezing), freezes (on|at|after|when|whenever|during), report a bug, voice act(or|ress|ing), essay,
    philosophy, vaati, prepare to cry, whos in (it|the coffin|there), who is in (it|the coffin), money back, (is|long is) the game,
    long is the dlc, is the dlc (worth|good|free|included), [my] homework for, [fan] (fiction|fic), figurine[s] for sale,
    merch[andise], poem, in (the|his|that) coffin, (leave|left|betray|betrayed) the (church|order), dating`,
  otherGame: `sekiro, elden ring, dark souls [#], demon[s] souls, blood~borne, nioh, lies of p, hollow knight, wukong, ds #, monster hunter,
    genshin, street fighter, zelda, skyrim, minecraft, pokemon, fortnite, stellar blade, god of war, mortal shell, code vein`,
  condition: `under~water, swimming, in [the] (water|air|rain|dark|fog), mid~air, air~borne, blind~folded, mounted, horse~back, co~op, pvp, online,
    asleep, sleeping, crouch(ed|ing), sprinting, naked, unarmed, bare~handed, at night, from (above|below), upside down, backwards, one handed, eyes closed,
    (through|behind) (a|the) wall, hard mode, hardcore, boss rush, (his|her) (priority|prio), twice, (>|<) #, lock[ed] on, unlocked camera, (low|little|half|full) stamina, (hard|nightmare|normal) (difficulty|mode), at the same time, simultaneously,
      cancel[s|ing|led|ling], animation cancel[s|ing]`,
  'chatter tries': '# (try|attempt|death)[s], # tries',
  chatter: `# (day|hour|hr|h|week|month|year|minute|min|time|night|run)[s], # fps, # am,
    # pm, like im #, # [year|years] old, #th (time|try|attempt|day), # more (time|try), day #, attempt #, # out of 10,
    (first|last|this|next|long|all the|my|a hard|one more) time, at all, at least, at once, at first, of course, in general,
    in advance, in this game, in here, no (idea|clue|joke|cap|luck|matter|spoilers|worries|way), not (sure|gonna lie|kidding),
    (dont|do not) (know|get it|get|mind|care),
    (cant|cannot) (tell|figure out|figure|remember|find|seem to|believe|take it|take this|even), y n, yes no, yes or no,
    (hey|hi|yo|ok|hello|thanks|dear) riposte, riposte bot, good (morning|evening|afternoon|day|night|luck|bot|sir), thank (you|u),
    help me (out|understand),
    (can|could|would|will) (you|u|someone|anyone|somebody) [please|pls] [tell me|say|check|confirm|give me|let me know],
    [does|do] (anyone|anybody|someone|you|u|yall|you guys) (know|have|got), any~one (know|got|here), tell me, give me, let me know,
    id like to know, want to know, need to know, i need, quick (question|q|one), real quick, right now, by the way, a lot, a bit,
    kind of, sort of, so (far|much|many|bad), too (much|many), as well, what the (hell|heck|fuck), the (hell|heck|fuck), on earth,
    for (real|sure|me|once|hours|days|ages|a while|reference|context|a friend), git gud, skill issue,
    (hi|hey|hello|thanks) (all|everyone|guys|there), work out, figure out, find out, about to, used to be,
    (have|has|need|needs|want|trying|try|tries|going|supposed|meant) to, rage quit[ting], my life, my mind, oh my god, my god,
    holy (shit|crap|hell|moly|cow), souls (game|games|like|likes|vet|veteran), pascals wager,
    (on|for) (mobile|pc|steam|switch|android|ios|ipad|phone|deck), at (this point|the moment|work|home), over here, come[s] out,
    or so, i (think|guess|swear|feel|heard|read|mean), feel[s] like, look[s] like, would like, even if, wondering if, know if,
    sure if, see if, ask if, check if, sorry if, me if, if (you|u) (dont|do not) mind,
    if (possible|so|any|ever|at all|anything|that matters|it matters|that helps|it helps|thats ok|you can|you know|u know|you would|you could|anyone knows|you please),
    (with|on) [a|my] (controller|keyboard|gamepad|touch screen|touchscreen|lag|phone),
    in (theory|practice|time|total|real life|any way|the end|the first place), on (average|paper|reaction|purpose),
    of (mine|his|hers|theirs|them|it|those|these), with (it|that|this|him|her|them), # x, # % (sure|certain|done|serious), 100 %,
    1 v 1, 4 (me|real|ever), 2 (much|many|day), (apologies|forgive me|dunno|idk|unsure|curious|wonder|asking) if,
    if this (is|has been) [a] (dumb|stupid|silly|obvious|asked), (first|new) (souls|soulslike) [game], hair out,
    (last|this) (night|morning|week), long story [short], true story, son of a,
    my (wife|husband|brother|sister|son|daughter|dog|cat|kid), # (sec|secs|seconds) flat, in # (sec|secs|seconds), in story mode,
    attack[s] # times, [a] (bug|glitch) or, [is] (that|this|it) a (bug|glitch),
    (in|into|for|through) the main (story|campaign|game), [a|the] cut~scene (played|plays|started),
    story [just] (continued|continues|went on), [at|on] # fps, to save my life, losing my mind, in the (story|campaign),
    (working as|as) intended, (in|from|of) [the] (base game|main game|village|castle|church|arena), run killer[s], im going insane,
    driving me insane`,
};

export const CHATTER = `! % < > about absolute absolutely accurate across actual add again ago ah ahead alive allowed almost alone along alright amazing angry
  animation animations another anymore anywhere apologies apparently appreciate appreciated approx approximately area arena argh around ask asked asking
  ass assume atm attempt attempts available average aw away awesome back badly bar barely base baseline basic basically beginner begging being believe bet between big bit
  bitch blah body boi bonus bot both bother bout boy brain brand breaking bro broken bros bruh brother buddy bug bugged bullshit bunch busted button buttons bs
  calculate call called came care case catch catches catching caught certain chance change changed changes changing chat cheap check cheers chief clean clearly close clue
  combat come comes coming complete completely confirm confused confusing consistent consistently controller cool correct correctly couple crap crazy cry crying curious current cute
  dammit dang day days dear definitely depends desperate directly doable doing done doubt down driving dude dudes during earlier easily edition eh either else em end ends enough enter enters entirely er erm
  especially etc evening eventually everybody everyone exact exactly example excuse exist exists expect experience extra extremely fact fail failed failing fails fair fairly fam far fast fastest
  feasible feel feeling feels fellas felt few ffs figure final finally fine flash flashes flashing fml folks forever forget forgot fr frankly free fresh friend friends frustrated frustrating fuck fully fun funny fyi
  game gameplay games gamer gang gave general generally genuinely getting gg gimme girl given giving glad go god goes going gone gonna gosh gotta gotten greetings guess guy guys
  ha haha hahaha half hand hands happen happening happens happy hate hates having head heal healing hear heard heck hell hella hello helpful here hes hey heya hi high himself herself hiya hm hmm hmmm honest honestly hope hopeless horrible hour hours howdy huge huh
  idea idiot idk ight imo important incredibly indeed initial input insane instantly instead interested irl issue issues itself jeez jesus jfc keyboard kid kinda kind kindly knew know known knows
  lad lads lady lag laggy land landing lands large last lasts late lately later laugh learning leave left legit lemme let lets lil line literally little lmao lmfao lmk load lol long look looking looks lost lot lots love low luck
  mad made main mainly major make makes making man manage managed many mate max maybe meh men mental mess messing method mid middle might mind mine minute minutes miss missed mobile moment morning mostly much must
  nah nearly necessary new newb newbie newcomer ngl nice night noob nooby nope normal normally note noticed now nub number nuts obviously odd offer often oh ok okay old omfg omg one ones oof open opens opinion option ordinary other others otherwise out outright
  pain panic part particular particularly past pc peeps people per perfect perfectly perhaps person personally phone physically piece place played please plenty pls plss plz plzz point pointless pop popping pops potion potions ppl practice practise practicing press pressed pressing presses
  probably problem problems proper properly pro pull pure put q question questions quick quickly quit quite random rather raw rd read ready real realistic realistically reason recently regarding regular reliable remember remind return ridiculous right rip rn rough roughly round rule rules run running
  sad safe safely said same save saw say saying says screen second see seeing seem seemed seems seen self send sense serious seriously set several share shit short shown shows sick side sigh silly simple simply single sir situation slow small smh sms
  somebody somehow someone something sometimes somewhere soon sorry sort soulslike souls spam spamming spams specific specifically spent spot standard start started starting starts stay stays steam step straight stuff such suddenly super suppose supposed sure swear switch
  talk talking tbh tell terrible test th thank thanks thanx thats then theory theres therefore thing things think thinking tho thought thoughts through throw throwing throws thru thumb thumbs thx tia till time times tiny tired today told tomorrow tonight total totally touch touchscreen tried tries true truly try trying turn turns ty type typical typically
  ugh uh um umm uninstall uninstalling up upon urgent us usual usually value values version video wait wanna want wanted wants waste wasting watch watched way ways week weekend weeks weird welcome well went whatever whenever wife wiki wild wise wish woman wonder wondering word worried worry wow wrong wtf wth
  xd y yall yay yea yeah yep yes yesterday yet yikes yo youre yours yup
  aight ain ass bby bestie brb bruv cmon dawg dunno finna frfr gurl homie imma innit ikr iirc istg jk kek lowkey highkey deadass legitimately mfer nvm obv omw pog prob probs prolly rly rlly ridic smth sth sry soz srsly tf tysm thnx tryna welp whatcha wdym wbu yolo yuh bois boys chief fren mfw tfw ffs ohh ahh oml coz abt bout cuz
  mist loaded chambered remaining nearby glitch glitched flat weave weaving equivalent mathematically steroids pancake lookin af`;
