// Each question with the REST request that it must be read as, less `/v1/`.

const TERRENCE_FATHER = 'verdicts/counter?defender=terrence&attacker=holy-father';
const ELENA_PARRY = 'verdicts/parry?defender=elena&attacker=usurper';
const GRID = 'matchups?limit=1000&mechanic=COUNTER';

export const PHRASINGS = [
  ["can Terrence counter the Holy Father's move 31 at fraction 0.2?", `${TERRENCE_FATHER}&move=31&fraction=0.2`],
  ['terrence vs holy father move 3 at 20%', `${TERRENCE_FATHER}&move=3&fraction=0.2`],
  ['Can Norwood counter Jenny with Revenge?', 'verdicts/counter?defender=norwood&attacker=jenny-of-exilium&using=26'],
  ['could Viola counter move 2 of the Usurper', 'verdicts/counter?defender=viola&attacker=usurper&move=2'],
  ["is the Holy Father's grab counterable by Jerold?", 'verdicts/counter?defender=jerold&attacker=holy-father&move=19'],
  ['CAN TERRENCE COUNTER THE HOLY FATHER’S GRAB', `${TERRENCE_FATHER}&move=19`],
  ['can terrence counter holy fathers grabs', `${TERRENCE_FATHER}&move=19`],
  ['terrence holy-father 3 0.2', `${TERRENCE_FATHER}&move=3&fraction=0.2`],
  ['10001 v 20014 #3 @ 11.7%', `${TERRENCE_FATHER}&move=3&fraction=0.117`],
  ['holy father move 3 vs terrence', `${TERRENCE_FATHER}&move=3`],
  ['holy father vs. terrence, move 3', `${TERRENCE_FATHER}&move=3`],
  ['counter terrence holy father', TERRENCE_FATHER],
  ['can I counter the Holy Father as Terrence', TERRENCE_FATHER],
  ["as Terrence, can I counter the Holy Father's grab?", `${TERRENCE_FATHER}&move=19`],
  ["does Terrence's counter work on the Holy Father boss?", TERRENCE_FATHER],
  ['is it possible for Terrence to counter the Holy Father, please', TERRENCE_FATHER],
  ["which of the Holy Father's moves can Terrence counter", TERRENCE_FATHER],
  ["how much damage does Terrence's counter do to the Holy Father", TERRENCE_FATHER],
  ['can Terrence counter 狗', 'verdicts/counter?defender=terrence&attacker=dog'],
  ['can Irina counter the Black Sprite King', 'verdicts/counter?defender=elena&attacker=treasure-thieves'],
  ["can Viola counter Higgins' grab", 'verdicts/counter?defender=viola&attacker=proxy-higgins&move=12'],

  ['what happens if Terrence tries to counter the Holy Father', TERRENCE_FATHER],

  // Moves and parts
  ['can Norwood counter the Dog during Revenge', 'verdicts/counter?defender=norwood&attacker=dog&using=26'],
  ["Can Terrence counter-attack the Holy Father's third move?", `${TERRENCE_FATHER}&move=3`],
  ["can Terrence counter part 2 of the Holy Father's move three", `${TERRENCE_FATHER}&move=3&part=2`],
  ["can Terrence counter the 2nd hit of the Holy Father's triple ground stab", `${TERRENCE_FATHER}&move=3&part=2`],
  ['can Terrence counter Holy Father move 3.2 at .2', `${TERRENCE_FATHER}&move=3&part=2&fraction=0.2`],
  ["can Terrence counter the Holy Father's whip lash (enchanted)", `${TERRENCE_FATHER}&move=6`],
  ["can Terrence counter the Holy Father's SkillHP3", `${TERRENCE_FATHER}&move=19`],
  ["can Terrence's Parry counter the Holy Father", `${TERRENCE_FATHER}&using=11`],
  ['can Terrence counter the Holy Father with his Parry', `${TERRENCE_FATHER}&using=11`],
  ['terrence move 11 vs holy father move 3', `${TERRENCE_FATHER}&using=11&move=3`],
  [
    'can Norwood counter the Dog using move 23 part 3 at 0,05',
    'verdicts/counter?defender=norwood&attacker=dog&using=23&usingPart=3&fraction=0.05',
  ],
  [
    "can Viola counter the Messenger's Summon Boar Man",
    'verdicts/counter?defender=viola&attacker=the-first-messenger&move=7',
  ],
  [
    "can Viola counter the Messenger's homing crow trap",
    'verdicts/counter?defender=viola&attacker=the-first-messenger&move=22',
  ],
  ["can Viola counter the Usurper's Guard", 'verdicts/counter?defender=viola&attacker=usurper&move=5'],
  [
    "can Viola counter the Usurper's rushing slash (phase 2)",
    'verdicts/counter?defender=viola&attacker=usurper&move=12',
  ],
  [
    "can Viola counter the Usurper's rushing slash in phase 2",
    'verdicts/counter?defender=viola&attacker=usurper&move=12&phase=2',
  ],

  // Timing and position
  ['can Terrence counter the Holy Father 20 percent of the way through', `${TERRENCE_FATHER}&fraction=0.2`],
  ["can the Holy Father's ram be countered by Terrence halfway through", `${TERRENCE_FATHER}&move=21&fraction=0.5`],
  ['can Terrence counter the Holy Father at fraction=0', `${TERRENCE_FATHER}&fraction=0`],
  ['can Terrence counter the Holy Father at the very end', `${TERRENCE_FATHER}&fraction=1`],
  ['can Terrence counter the Holy Father from behind', `${TERRENCE_FATHER}&bearing=180`],
  ['can Terrence counter the Holy Father at 3m and 30°', `${TERRENCE_FATHER}&distance=3&bearing=30`],
  ['can Terrence counter the Holy Father from 4.5 metres away', `${TERRENCE_FATHER}&distance=4.5`],
  ['can Elena parry the Usurper from behind', `${ELENA_PARRY}&facing=0`],

  // Talents, rules, stats and what-ifs
  ['can Terrence counter the Holy Father without talents', `${TERRENCE_FATHER}&talents=none`],
  ['can Terrence counter the Holy Father with only his starting talents', `${TERRENCE_FATHER}&talents=starting`],
  ['can Terrence counter the Holy Father with all talents', `${TERRENCE_FATHER}&talents=all`],
  ['can Terrence counter the Holy Father with the Counter Attack talent', `${TERRENCE_FATHER}&talents=11202`],
  ['can Terrence counter the Holy Father with talents 11202, 11203', `${TERRENCE_FATHER}&talents=11202,11203`],
  ['can Elena parry the Usurper with An Eye for an Eye', `${ELENA_PARRY}&talents=17212`],
  ['can Terrence counter the Holy Father according to the article', `${TERRENCE_FATHER}&rules=ARTICLE`],
  [
    'can Elena parry the Usurper under game rules at 35 resilience, facing 91',
    `${ELENA_PARRY}&rules=GAME&resilience=35&facing=91`,
  ],
  ['can Terrence counter the Holy Father in NG+ phase 2', `${TERRENCE_FATHER}&journey=2&phase=2`],
  [
    'can Terrence counter the Holy Father on the third playthrough with no stamina',
    `${TERRENCE_FATHER}&journey=3&stamina=0`,
  ],
  [
    'can Terrence counter Holy Father move 3 if it has priority 1 and it is counterable',
    `${TERRENCE_FATHER}&move=3&priority=1&counterable=true`,
  ],
  ["can Terrence counter Holy Father move 3 if it isn't counterable", `${TERRENCE_FATHER}&move=3&counterable=false`],
  ['can Terrence counter the Holy Father if Terrence had priority 4', `${TERRENCE_FATHER}&usingPriority=4`],
  ['can I counter the Holy Father as Terrence if my priority is 4', `${TERRENCE_FATHER}&usingPriority=4`],
  ['can Elena parry the Usurper if it is parryable, without rebound', `${ELENA_PARRY}&parryable=true&rebound=false`],

  // Traps, and enemies who defend
  ['can Norwood counter a trap', 'verdicts/counter?defender=norwood&trap=any'],
  ['can Viola dodge traps', 'verdicts/dodge?defender=viola&trap=any'],
  [
    "can Patrick counter Terrence's light combo",
    'verdicts/counter?defender=rosen-cavalier-patrick&attacker=terrence&move=1',
  ],
  ['can Elena counter Elena', 'verdicts/counter?defender=elena&attacker=elena-duel'],
  [
    'can the Usurper counter hero Elena after blocking 2 hits',
    'verdicts/counter?defender=usurper&attacker=10007&blockedHits=2',
  ],
  ['can the enemy Elena parry Terrence', 'verdicts/parry?defender=elena-duel&attacker=terrence'],

  // The other mechanics
  ['can Benita parry the Dog if it is huge', 'verdicts/parry?defender=benita&attacker=dog&huge=true'],
  ['can Norwood block the Dog if my guard is 80', 'verdicts/block?defender=norwood&attacker=dog&usingGuard=80'],
  [
    'can Elena reflect the Dog if it is aimed at someone else',
    'verdicts/reflect?defender=elena&attacker=dog&targeted=false',
  ],
  ['Can Terrence parry the Holy Father?', 'verdicts/parry?defender=terrence&attacker=holy-father'],
  [
    "can Elena reflect the Archer Fiend's shot if it is a straight shot",
    'verdicts/reflect?defender=elena&attacker=archer-fiend&move=2&projectile=STRAIGHT',
  ],
  ["can Benita deflect the Usurper's homing orbs", 'verdicts/reflect?defender=benita&attacker=usurper&move=18'],
  [
    'can Benita reflect a multi-bounce projectile from the Usurper if the shooter is dead',
    'verdicts/reflect?defender=benita&attacker=usurper&projectile=MULTI_BOUNCE&shooterAlive=false',
  ],
  [
    "can Norwood guard the Holy Father's ram with 40 stamina",
    'verdicts/block?defender=norwood&attacker=holy-father&move=21&stamina=40',
  ],
  [
    'can Terrence block the Dog with Parry: Enhanced if its guard break is 60',
    'verdicts/block?defender=terrence&attacker=dog&talents=11203&guardBreak=60',
  ],
  [
    "how much damage does Terrence take when blocking the Holy Father's ram",
    'verdicts/block?defender=terrence&attacker=holy-father&move=21',
  ],
  ["can Jerold beat back the Holy Father's grab", 'verdicts/beat-back?defender=jerold&attacker=holy-father&move=19'],
  ["can Jerold beat the Holy Father's grab back", 'verdicts/beat-back?defender=jerold&attacker=holy-father&move=19'],
  [
    "can viola iframe the holy father's grab at 10%",
    'verdicts/dodge?defender=viola&attacker=holy-father&move=19&fraction=0.1',
  ],
  ['can Benita dodge heavy attacks from the Dog', 'verdicts/dodge?defender=benita&attacker=dog&move=2'],

  // Windows
  ['when do I counter as Terrence?', 'windows?defender=terrence&mechanic=COUNTER'],
  ['when do I press parry?', 'windows?mechanic=PARRY'],
  ["what's Terrence's counter window", 'windows?defender=terrence&mechanic=COUNTER'],
  ["Terrence's parry window", 'windows?defender=terrence&mechanic=PARRY'],
  ['when does Viola counter with Reload', 'windows?defender=viola&mechanic=COUNTER&using=1'],
  ['dodge timing for Norwood', 'windows?defender=norwood&mechanic=DODGE'],
  ['when can Patrick counter', 'windows?defender=rosen-cavalier-patrick&mechanic=COUNTER'],

  // Matchups
  ['which bosses can I counter', `${GRID}&sort=MOST&boss=true`],
  ['which bosses can Terrence counter?', `${GRID}&defender=terrence&sort=MOST&boss=true`],
  ['which bosses can Terrence counter least?', `${GRID}&defender=terrence&sort=LEAST&boss=true`],
  ['what can Terrence counter with starting talents', `${GRID}&defender=terrence&sort=MOST&talents=starting`],
  ['who can counter Jenny', `${GRID}&attacker=jenny-of-exilium&sort=MOST`],
  ['who can Benita parry', 'matchups?limit=1000&mechanic=PARRY&defender=benita&sort=MOST'],
  ['terrence vs holy father matchup', 'matchups/terrence/holy-father'],
  ['how does Viola do against the Usurper in the game', 'matchups/viola/usurper?rules=GAME'],

  // Answers
  ["how do I deal with the Holy Father's grab?", 'answers?attacker=holy-father&move=19'],
  ["how do I deal with the Holy Father's grab as Viola", 'answers?attacker=holy-father&move=19&defender=viola'],
  ['how do I beat the Holy Father', 'answers?attacker=holy-father'],
  ["what beats Jenny's laser", 'answers?attacker=jenny-of-exilium&move=15'],

  // Damage
  ["how much does Elena's Dual Moon hurt the Dog", 'damage?attacker=10007&move=7&defender=dog'],
  ["how much damage does the Holy Father's ram do to Viola?", 'damage?attacker=holy-father&move=21&defender=viola'],
  [
    "how much dmg does Viola take from the Holy Father's ram from behind",
    'damage?attacker=holy-father&move=21&defender=viola&bearing=180',
  ],
  [
    'how hard does Terrence hit the Dog with Sanction on a crit',
    'damage?attacker=terrence&move=8&defender=dog&critical=true',
  ],
];

const CAN = 'can Terrence counter the Holy Father';

/** Each question with the words that its refusal must name. */
export const REFUSALS = [
  [`${CAN} on a Tuesday`, ['Tuesday']],
  [`${CAN} with a banana`, ['banana']],
  [`${CAN} sideways`, ['sideways']],
  [`${CAN} underwater`, ['underwater']],
  [`${CAN} while burning`, ['burning']],
  [`${CAN} while healing`, ['healing']],
  [`${CAN}, if the moon is out`, ['moon']],
  [`${CAN} while jumping`, ['jumping']],
  [`${CAN} on a bad week`, ['bad']],
  [`${CAN} after a dodge`, ['dodge']],
  ['can Benita parry two dogs', ['two']],
  ['which bosses of chapter 3 can Terrence counter', ['chapter 3']],
  [`${CAN} without a sword`, ['without', 'sword']],
  [`${CAN} except in phase 2`, ['except', 'phase 2']],
  [`${CAN}, not in NG+`, ['not']],
  [`${CAN} before 0.2`, ['0.2']],
  [`${CAN} with priority > 1`, ['> 1']],
  [`${CAN} move 3 != 4`, ['4']],
  [`${CAN} move 3-5`, ['5']],
  [`${CAN} at 0.2 and at 0.3`, ['at 0.2', 'at 0.3']],
  [`${CAN} from behind at 10 degrees`, ['from behind', 'at 10 degrees']],
  [`${CAN} and Jenny`, ['Jenny']],
  [`${CAN} if his priority is 3`, ['his priority']],
  [`${CAN} if it is a homing shot`, ['if it is a homing shot']],
  ['can Terrence counter Godzilla', ['Godzilla']],
  ['can Terrence counter move 3', ['move 3']],
  ['can Viola dodge the Dog at 3 m', ['at 3 m']],
  ['which bosses can Terrence counter at 0.3', ['at 0.3']],
  ["how do I deal with the Holy Father's grab from behind", ['from behind']],
  ['how do I beat Edith without dodging', ['without', 'dodging']],
  ['what is the weather', ['weather']],
  ['how does parrying work in Sekiro', ['Sekiro']],
  ['水下能反击圣父吗', ['水下']],
  ['how much poise does she have', []],
  ['???', []],
];

const FATHER = 'fighters/holy-father';

/** The other kinds, each with its request and what its summary must say on the built-in facts. */
export const QUESTIONS = [
  ['any advice for Edith?', 'guides/edith', /^[^.]*Edith/],
  ['what works against Edith for Viola', 'guides/edith?defender=viola', /As Viola/],
  ['Viola against Edith what do I do', 'guides/edith?defender=viola', /As Viola/],
  ['how do I kill the Holy Father', 'guides/holy-father', /Holy Father/],
  ["I'm stuck on the Holy Father", 'guides/holy-father', /Holy Father/],
  [
    'Norwood or Benita for the Usurper?',
    'guides/usurper',
    /^(Norwood|Benita) suits the fight with the Usurper better than/,
  ],
  ['best hero for the Holy Father except Norwood', 'guides/holy-father', /^Leaving out Norwood, (?!.*Norwood)/],
  ['how many phases does the Usurper have', 'fighters/usurper', /^The Usurper has 2 phases/],
  ['I just beat Frollo, any tips for Edith?', 'guides/edith', /^[^.]*Edith/],
  [
    'which of patricks attacks can be countered',
    'fighters/rosen-cavalier-patrick/moves?counterable=true&limit=1000',
    /Patrick's \d+ attacks/,
  ],
  [
    "which of the Usurper's attacks can't be blocked in phase 2",
    'fighters/usurper/moves?blockable=false&phase=2&limit=1000',
    /in phase 2/,
  ],
  [
    "which of the Usurper's attacks aren't unblockable",
    'fighters/usurper/moves?blockable=true&limit=1000',
    /can be blocked/,
  ],
  ["what is Edith's most dangerous attack", 'fighters/edith/moves?sort=DAMAGE&limit=1000', /^Edith's hardest hit is/],
  ['does the Holy Father have fire attacks', `${FATHER}/moves?limit=1000`, /fire attacks: .*Three fire bolts/],
  ['Holy Father health in NG+', FATHER, /on journey 2/],
  ['what is the defence of the Holy Father', FATHER, /79 defence \(159 in phase 2\)/],
  ['where is the Holy Father', FATHER, /Adamina/],
  ['can you backstab the Holy Father', FATHER, /can't be backstabbed/],
  ['who has more hp, the Holy Father or Frollo', FATHER, /2715 HP.*Frollo has 4427 HP/],
  ['how many hits does Viola need to kill the Dog', 'fights/viola/dog', /^Viola kills the Dog in \d/],
  [
    "do I survive the Holy Father's ram as Viola",
    'fights/viola/holy-father',
    /^The Holy Father's Ram takes [\d-]+ of Viola's/,
  ],
  [
    'how many hits does Viola need to stagger the Dog',
    'fights/viola/dog',
    /^The Dog flinches after \d.* by emptying its Resilience: that takes \d uses/,
  ],
  ['hits to kill the Dog as Norwood with 30 strength', 'fights/norwood/dog?strength=30', /^Norwood kills the Dog/],
  [
    "how much damage does norwood's counter do",
    'damage?attacker=norwood&move=105&defender=club-fiend',
    /Counter Attack.* deals \d/,
  ],
  ['what does Furor do', 'heroes/terrence/talents?limit=1000', /^Furor \(Terrence\): Each hit gives 2 or 4 more Rage/],
  ['which talent do I need to parry as Elena', 'heroes/elena/talents?limit=1000', /^An Eye for an Eye/],
  ['next talent for Viola against Frollo', 'heroes/viola/next-talents?against=frollo', /Viola/],
  ['I have Furor, which talent next?', 'heroes/terrence/next-talents?talents=11406', /Terrence/],
  ['guderian parry timing', 'windows?mechanic=PARRY', /Benita[\s\S]*against Guderian/],
  ['holy father dodge timing', 'windows?mechanic=DODGE', /Terrence[\s\S]*against the Holy Father/],
  ['when do I press parry against the Holy Father', 'windows?mechanic=PARRY', /Benita/],
  ['how many frames is the parry', 'windows?mechanic=PARRY', /frames and seconds are unknown/],
  ["what can I do against the Holy Father's grab", 'answers?attacker=holy-father&move=19', /Burning grab/],
  ['how do I avoid the burning grab', 'answers?attacker=holy-father&move=19', /Holy Father's Burning grab/],
  [
    "which of Jenny's attacks can't Terrence counter",
    'matchups/terrence/jenny-of-exilium',
    /^Terrence can't counter Jenny of Exilium's Triple spin/,
  ],
  [
    'which bosses can’t Terrence counter',
    `${GRID}&defender=terrence&sort=LEAST&boss=true`,
    /^Terrence can't counter any attack of Jenny/,
  ],
  ['can Terrence not counter Jenny', 'verdicts/counter?defender=terrence&attacker=jenny-of-exilium', /^Terrence can't/],
  ['which heroes can beat back', 'topics/beat-back', /^Norwood, Jerold and Elena can beat back\./],
  ["which heroes can't parry", 'topics/parry', /^Terrence, Viola, Norwood and Jerold can't parry\./],
  ['which bosses can counter Terrence', 'topics/enemy-counters', /Rosen Cavalier Patrick/],
  ['parry vs counter', 'topics/parry-and-counter', /Benita and Elena/],
  ["explain Terrence's parry", 'topics/terrences-parry', /block with a counter window/],
  ['what is resilience', 'topics/resilience', /Weakened/],
  ['when do I get Benita', 'story', /^Benita joins after Jenny/],
  ["why can't I choose Norwood now", 'story', /^Norwood leaves the party after Proxy Higgins/],
  ['what level should I be for Jenny', 'story', /^Most players meet Jenny of Exilium at about level 17/],
  ['what level is Jenny', 'fighters/jenny-of-exilium', /^Jenny of Exilium is level 8/],
  ['is level 5 enough for Katib', 'story', /^Level 5 is low for Fused Sprenger/],
  ['what does Frollo do when I keep my distance', 'patterns/frollo', /^From 9 to 15 m, he opens with/],
  [
    "what comes after the Holy Father's ram",
    'patterns/holy-father?phase=2',
    /^After Ram, Leaping five-hit combo follows/,
  ],
  ['what does Patrick do after he blocks', 'patterns/rosen-cavalier-patrick', /riposte/i],
  [
    'when is it safe to hit Patrick',
    'patterns/rosen-cavalier-patrick',
    /^When to hit .* once the game's tables are imported/,
  ],
  ['why did the Holy Father heal', 'fights/terrence/holy-father', /your Sanity ran out.*half HP/],
  ['what should I equip for the Higgins fight', 'plans/terrence?against=proxy-higgins', /Terrence/],
  ['best trophies for Viola', 'plans/viola', /^Wear /],
  ['is Intellect worth it on Benita', 'plans/benita', /^The first 10 points of Intellect give Benita Attack/],
  ['what cures poison', 'items?limit=1000', /^Sour Conifer Leaf: Cures/],
  ['which items should I bring to the Usurper', 'guides/usurper', /^Against the Usurper, bring Elixir of Sanity/],
  ['where do I get Sinister Claw', 'trophies?limit=1000', /^Sinister Claw .* crafted/],
  ['狗有多少血', 'fighters/dog?lang=zh', /狗的生命为\d+/],
  ['wie viele Lebenspunkte hat Frollo im zweiten Durchgang?', 'fighters/frollo?lang=de', /9782 HP/],
  ['強靭度とは？', 'topics/poise?lang=ja', /./],
];
