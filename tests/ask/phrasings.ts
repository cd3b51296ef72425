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
    'verdicts/counter?defender=viola&attacker=usurper&move=2&phase=2',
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
  ['which heroes can beat back', 'windows?mechanic=BEAT_BACK'],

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
  [`${CAN} while burning`, ['burning']],
  [`${CAN} before 0.2`, ['before']],
  [`${CAN} with priority > 1`, ['priority', '>', '1']],
  [`${CAN} move 3 != 4`, ['!=', '4']],
  [`${CAN} move 3-5`, ['5']],
  [`${CAN} at 0.2 and at 0.3`, ['at 0.2', 'at 0.3']],
  [`${CAN} from behind at 10 degrees`, ['from behind', 'at 10 degrees']],
  [`${CAN} and Jenny`, ['Jenny']],
  [`${CAN} without Parry`, ['without']],
  [`${CAN} if his priority is 3`, ['his priority', '3']],
  [`${CAN} if it is a homing shot`, ['if it is a homing shot']],
  ['can Terrence counter Godzilla', ['Godzilla']],
  ['can Terrence not counter the Holy Father', ['not']],
  ['which bosses can’t Terrence counter', ['can’t']],
  ["is the Holy Father's grab unblockable", ['unblockable']],
  ["can Terrence counter all of the Holy Father's moves", ['all']],
  ['can Terrence counter or block the Holy Father', ['or']],
  ['can Terrence counter and block the Holy Father', ['counter', 'block']],
  ['can Terrence and Viola counter', ['Viola']],
  ['can Terrence counter move 3', ['move 3']],
  ['can Viola dodge the Dog at 3 m', ['at 3 m']],
  ['which bosses can Terrence counter at 0.3', ['at 0.3']],
  ["how do I deal with the Holy Father's grab from behind", ['from behind']],
  ['which bosses can counter Terrence', ['bosses']],
  ['which enemies can parry', ['enemies']],
  ['what is the weather', ['weather']],
  ["how much damage does the Holy Father's grab do", []],
  ['???', []],
];
