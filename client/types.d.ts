// Generated from the OpenAPI document by `npm run generate`. Do not edit.
import type { CallOptions } from './index.ts';

export interface Client {
  /** Ask in plain English */
  ask(input: {
    /** The question. */
    q: string;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<AskReply>;
  /** Can the defender counter an attack? */
  counter(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
    attacker?: string | number;
    /** A trap by id or name, or `any`, in place of `attacker`. */
    trap?: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** The defender's move, by number or name. Left out, the best one is chosen. */
    using?: string | number;
    /** The part of the defender's move, from 1. */
    usingPart?: number;
    /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
    fraction?: number | string;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** Metres to the attacker. */
    distance?: number;
    /** Degrees from the defender's facing to the attacker, positive to the right. */
    bearing?: number;
    /** The attacker's Resilience. Left out, its bar is full. */
    resilience?: number;
    /** The defender's stamina. Left out, the bar is full. */
    stamina?: number;
    /** How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
    blockedHits?: number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** What if the attack's priority were this? */
    priority?: number;
    /** What if the attack could, or could not, be countered? */
    counterable?: boolean;
    /** What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
    rebound?: boolean;
    /** What if the priority of the defender's move were this? */
    usingPriority?: number;
  }, options?: CallOptions): Promise<Verdict>;
  /** Can the defender parry a swing? */
  parry(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
    attacker?: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** The defender's move, by number or name. Left out, the best one is chosen. */
    using?: string | number;
    /** The part of the defender's move, from 1. */
    usingPart?: number;
    /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
    fraction?: number | string;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** Degrees between the two facings: 180 is face to face. */
    facing?: number;
    /** The attacker's Resilience. Left out, its bar is full. */
    resilience?: number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** What if the attack could, or could not, be parried? */
    parryable?: boolean;
    /** What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
    rebound?: boolean;
    /** What if the attacker were, or were not, huge? It picks Benita's follow-up. */
    huge?: boolean;
  }, options?: CallOptions): Promise<Verdict>;
  /** Can the defender reflect a shot? */
  reflect(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
    attacker?: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** The defender's move, by number or name. Left out, the best one is chosen. */
    using?: string | number;
    /** The part of the defender's move, from 1. */
    usingPart?: number;
    /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
    fraction?: number | string;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** Whether the defender is among the shot's targets. The default is true. */
    targeted?: boolean;
    /** Whether the shooter is still there to be hit. The default is true. */
    shooterAlive?: boolean;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** A kind of shot. The first four can be reflected. */
    projectile?: ProjectileKind;
  }, options?: CallOptions): Promise<Verdict>;
  /** Can the defender block an attack? */
  block(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
    attacker?: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** The defender's move, by number or name. Left out, the best one is chosen. */
    using?: string | number;
    /** The part of the defender's move, from 1. */
    usingPart?: number;
    /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
    fraction?: number | string;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** Degrees from the defender's facing to the attacker, positive to the right. */
    bearing?: number;
    /** The defender's stamina. Left out, the bar is full. */
    stamina?: number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** What if the attack's priority were this? */
    priority?: number;
    /** What if the attack could, or could not, be countered? */
    counterable?: boolean;
    /** What if the attack could, or could not, be blocked? */
    blockable?: boolean;
    /** What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
    rebound?: boolean;
    /** What if the attack's guard break were this? */
    guardBreak?: number;
    /** What if the defender's Guard were this? */
    usingGuard?: number;
  }, options?: CallOptions): Promise<Verdict>;
  /** Can the defender beat an attack back? */
  beatBack(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
    attacker?: string | number;
    /** A trap by id or name, or `any`, in place of `attacker`. */
    trap?: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** The defender's move, by number or name. Left out, the best one is chosen. */
    using?: string | number;
    /** The part of the defender's move, from 1. */
    usingPart?: number;
    /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
    fraction?: number | string;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Verdict>;
  /** Can the defender dodge an attack? */
  dodge(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
    attacker?: string | number;
    /** A trap by id or name, or `any`, in place of `attacker`. */
    trap?: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** The defender's move, by number or name. Left out, the best one is chosen. */
    using?: string | number;
    /** The part of the defender's move, from 1. */
    usingPart?: number;
    /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
    fraction?: number | string;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Verdict>;
  /** Many verdicts at once */
  verdicts(input: VerdictsRequest, options?: CallOptions): Promise<Batch>;
  /** When to counter, parry, block or dodge */
  windows(input?: {
    /** Whose windows: an id, slug, name or alias. Left out, every playable hero. */
    defender?: string | number;
    /** A way to answer an attack. */
    mechanic?: Mechanic;
    /** One of the defender's moves, by number or name. */
    using?: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<WindowGuide>;
  /** The grid of heroes against enemies */
  matchups(input?: {
    /** Only this defender, who may be any fighter. */
    defender?: string | number;
    /** Only this attacker, who may be any fighter. */
    attacker?: string | number;
    /** Only bosses, or only the others. */
    boss?: boolean;
    /** The mechanic that `verdict` and `sort` go by. The default is `COUNTER`. */
    mechanic?: Mechanic;
    /** Only the squares where that mechanic has this verdict. */
    verdict?: Answer;
    /** By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id. */
    sort?: MatchupOrder;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<MatchupTotalsPage>;
  /** One defender against one attacker */
  matchup(input: {
    /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
    defender: string | number;
    /** Who attacks: an id, slug, name or alias. */
    attacker: string | number;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Matchup>;
  /** How to deal with a move, or a whole boss */
  answers(input: {
    /** Who attacks: an id, slug, name or alias. */
    attacker: string | number;
    /** The attacker's move, by number or name. Left out, every move is judged. */
    move?: string | number;
    /** The part of that move, from 1. Left out, every part is judged. */
    part?: number;
    /** One defender, instead of every playable hero. */
    defender?: string | number;
    /** One mechanic, instead of all six. */
    mechanic?: Mechanic;
    /** Whether a whole fighter's table shows its roars, idles and spawns. They are hidden by default. */
    idles?: boolean;
    /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
    talents?: string | number | (string | number)[];
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Answers>;
  /** Work out the damage of a move */
  damage(input?: {
    /** Who strikes: an id, slug, name or alias. A name that fits a hero and an enemy means the enemy. */
    attacker?: string | number;
    /** The attacker's move, by number or name. */
    move?: string | number;
    /** One part of the move. By default, every part. */
    part?: number;
    /** Who is hit: an id, slug, name or alias. */
    defender?: string | number;
    /** The move that the defender is in, which may reduce the damage. */
    using?: string | number;
    /** Its part. By default, the first. */
    usingPart?: number;
    /** The playthrough whose stats are used. The fourth also covers later ones. */
    journey?: number;
    /** The phase of a boss fight whose stats are used. */
    phase?: number;
    /** The attacker's stat block by its `context`, such as `attributes-30`. It wins over `journey` and `phase`. */
    attackerStats?: string;
    /** The defender's stat block, likewise. */
    defenderStats?: string;
    /** The attack stat, in place of the stored one. */
    attack?: number;
    /** The defence, in place of the stored one. */
    defence?: number;
    /** The multiplier of the attack stat, in place of the stored one. */
    rate?: number;
    /** The flat attack, in place of the stored one. */
    power?: number;
    /** Whether the hit is critical. By default it is not. */
    critical?: boolean;
    /** Per mille that a critical hit adds, in place of the striker's stat. */
    critDamage?: number;
    /** Per mille that damage talents add. */
    bonus?: number;
    /** Degrees from the defender's facing to the attacker, positive to the right. */
    bearing?: number;
    /** The move's multiplier from behind, in place of the stored one or the usual 1.25. */
    backMultiplier?: number;
    /** The victim's own multiplier from behind, in place of the stored one or 1. */
    backDamageRate?: number;
    /** Per mille off, from the move that the victim is in. */
    reduction?: number;
    /** Casual difficulty: the player takes 65% of the damage, and has 130 Poise. */
    casual?: boolean;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Damage>;
  /** Play out a sequence of hits */
  exchange(input: ExchangeRequest, options?: CallOptions): Promise<Exchange>;
  /** List the fighters */
  fighters(input?: {
    /** Only bosses, or with `false` only those who are not. */
    boss?: boolean;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<FighterPage>;
  /** Look up one fighter */
  fighter(input: {
    /** Its id, slug, name or alias. */
    id: string | number;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Fighter>;
  /** List the moves of one fighter */
  moves(input: {
    /** Whose moves: an id, slug, name or alias. */
    fighter: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** Whether to add the variants, such as Viola's red and blue bullets. */
    variants?: boolean;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<MovePage>;
  /** Look up a move of one fighter */
  move(input: {
    /** Whose moves: an id, slug, name or alias. */
    fighter: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** Its number, its name, or a part of its name that fits only it. */
    move: string | number;
  }, options?: CallOptions): Promise<Move>;
  /** List the heroes */
  heroes(input?: {
    /** Only bosses, or with `false` only those who are not. */
    boss?: boolean;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<FighterPage>;
  /** Look up one hero */
  hero(input: {
    /** Its id, slug, name or alias. */
    id: string | number;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Fighter>;
  /** List the moves of one hero */
  heroMoves(input: {
    /** Whose moves: an id, slug, name or alias. */
    fighter: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** Whether to add the variants, such as Viola's red and blue bullets. */
    variants?: boolean;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<MovePage>;
  /** Look up a move of one hero */
  heroMove(input: {
    /** Whose moves: an id, slug, name or alias. */
    fighter: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** Its number, its name, or a part of its name that fits only it. */
    move: string | number;
  }, options?: CallOptions): Promise<Move>;
  /** List the enemies */
  enemies(input?: {
    /** Only bosses, or with `false` only those who are not. */
    boss?: boolean;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<FighterPage>;
  /** Look up one enemy */
  enemy(input: {
    /** Its id, slug, name or alias. */
    id: string | number;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
  }, options?: CallOptions): Promise<Fighter>;
  /** List the moves of one enemy */
  enemyMoves(input: {
    /** Whose moves: an id, slug, name or alias. */
    fighter: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** Whether to add the variants, such as Viola's red and blue bullets. */
    variants?: boolean;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<MovePage>;
  /** Look up a move of one enemy */
  enemyMove(input: {
    /** Whose moves: an id, slug, name or alias. */
    fighter: string | number;
    /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
    rules?: Ruleset;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** Its number, its name, or a part of its name that fits only it. */
    move: string | number;
  }, options?: CallOptions): Promise<Move>;
  /** List the talents of one hero */
  talents(input: {
    /** An id, slug, name or alias. */
    hero: string | number;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<TalentPage>;
  /** List the traps */
  traps(input?: {
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<TrapPage>;
  /** Search fighters, moves, talents and traps by name */
  search(input: {
    /** What to look for, in any language that the names are in. */
    q: string;
    /** What was found. */
    kind?: SearchKind;
    /** Search only this fighter's moves and talents. */
    fighter?: string | number;
    /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
    lang?: string;
    /** How many results to give. The default is 100. */
    limit?: number;
    /** How many results to skip. */
    offset?: number;
  }, options?: CallOptions): Promise<SearchResultPage>;
  /** Describe the facts in use */
  dataset(input?: Record<string, never>, options?: CallOptions): Promise<Dataset>;
  /** Judge one hit */
  punishCounter(input: PunishCounterRequest, options?: CallOptions): Promise<PunishOutcome>;
  /** Resolve a clash */
  punishCounterClash(input: PunishCounterClashRequest, options?: CallOptions): Promise<PunishClash>;
  /** Simulate a round */
  punishCounterSimulation(input: PunishCounterSimulationRequest, options?: CallOptions): Promise<PunishSimulation>;
  /** Sum up a log of hits */
  punishCounterStatistics(input: PunishCounterStatisticsRequest, options?: CallOptions): Promise<PunishStatistics>;
  /** Find the punish-counter confirms */
  punishCounterConfirms(input: PunishCounterConfirmsRequest, options?: CallOptions): Promise<PunishConfirmTable>;
  /** Choose an AI's move */
  punishCounterAiChoice(input: PunishCounterAiChoiceRequest, options?: CallOptions): Promise<PunishChoice>;
  /** Read the punish-counter tuning */
  punishCounterTuning(input?: Record<string, never>, options?: CallOptions): Promise<PunishTuningReport>;
  /** See the stock mirror scene at a time */
  stockMirror(input?: {
    /** Seconds from the start of the scene; 0 by default. */
    t?: number;
  }, options?: CallOptions): Promise<MirrorState>;
  /** See a mirror scene at a time */
  mirror(input: MirrorRequest, options?: CallOptions): Promise<MirrorState>;
  /** Measure the escape from the bolt */
  mirrorEscapeBudget(input: MirrorEscapeBudgetRequest, options?: CallOptions): Promise<MirrorEscapeBudget>;
  /** Check a mirror scene for mistakes */
  mirrorDesignCheck(input: MirrorDesignCheckRequest, options?: CallOptions): Promise<MirrorDesignReview>;
  /** Read the stock mirror scene */
  mirrorTuning(input?: Record<string, never>, options?: CallOptions): Promise<MirrorSceneReport>;
  /** Charge and fire a special attack */
  special(input: SpecialRequest, options?: CallOptions): Promise<SpecialResult>;
  /** Read the special-attack tuning */
  specialTuning(input?: Record<string, never>, options?: CallOptions): Promise<SpecialTuningReport>;
  /** All the facts, for use offline */
  snapshot(input?: Record<string, never>, options?: CallOptions): Promise<{
    /** The dataset's version. */
    version: string;
  }>;
  /** Whether the server is answering */
  health(input?: Record<string, never>, options?: CallOptions): Promise<{
    status: 'ok';
    /** Riposte's release. */
    release: string;
    /** The dataset's version. */
    version: string;
  }>;
}

/** An error, as RFC 9457 describes it. */
export type Problem = {
  /** Always `about:blank`: `code` tells errors apart. */
  type: string;
  /** The status's name. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** What went wrong, for programs. Codes are stable, and new ones may be added. */
  code: string;
  /** What went wrong, for people. The wording may change. */
  detail: string;
  /** The input at fault, as a path such as `hits[2].move`. */
  parameter?: string;
  /** Values that would work, best first. */
  suggestions?: string[];
  /** The words of a question that could not be placed. */
  words?: string[];
  /** Questions that work. */
  examples?: string[];
};

/** What a question asks for. */
export type QuestionKind = 'VERDICT' | 'WINDOWS' | 'MATCHUP' | 'MATCHUPS' | 'ANSWERS' | 'DAMAGE';

/** A way to answer an attack. */
export type Mechanic = 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE';

/** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
export type Answer = 'YES' | 'NO' | 'UNCERTAIN';

/** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
export type Coverage = 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';

/** The first failed check, else the first unknown one. It is null on `YES`. */
export type CheckCode = 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE';

/** Who answers the attack. */
export type FighterRef = {
  /** The game's id. */
  id: number;
  /** Its name in a URL. */
  slug: string;
  /** Its name. */
  name: string;
  /** The language that `name` is in: usually `en`, where the one asked for has none. */
  lang: string;
};

/** The trap asked about. */
export type TrapRef = {
  /** The game's id; null for `any`. */
  id: number | null;
  /** Its name. */
  name: string;
};

/** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
export type Ruleset = 'ARTICLE' | 'GAME';

/** The defender's best row, or the one asked for. It is null when there is none. */
export type Using = {
  /** The move's number. */
  move: number;
  /** The part, from 1. */
  part: number;
  /** Its counter priority. */
  priority: number | null;
  /** The move's name. */
  name: string;
};

/** The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
export type RowRef = {
  /** The move's number. */
  move: number;
  /** The part, from 1. */
  part: number;
  /** The move's name. */
  name: string;
};

/** The window of that row: the one that `fraction` is in, else the widest. */
export type Window = {
  /** Where it opens. */
  start: number;
  /** Where it closes. */
  end: number;
};

/** How a condition came out. */
export type CheckStatus = 'PASS' | 'FAIL' | 'UNKNOWN';

/** The layer of that source. It is null when the check rests on the rule or the request alone. */
export type Layer = 'BUILT_IN' | 'GAME_TABLES' | 'CORRECTIONS';

/** One condition, and how it came out. */
export type Check = {
  /** A condition of a mechanic. */
  code: CheckCode;
  /** How a condition came out. */
  status: CheckStatus;
  /** Why, in a sentence. */
  detail: string;
  /** The wiki page or file that it rests on; `request` for a what-if. */
  source: string;
  /** The layer of that source. It is null when the check rests on the rule or the request alone. */
  layer: Layer | null;
};

/** How many of the rows asked about can be answered. */
export type Answerable = {
  /** How many can be answered for certain. */
  atLeast: number;
  /** How many could be, if every unknown fact were favourable. */
  atMost: number;
  /** How many rows, or traps, were asked about. */
  of: number;
};

/** The attacker's favourable rows out of all its rows, whatever the timing. */
export type Odds = {
  /** The rows that this mechanic can answer. */
  favourable: number;
  /** All the rows. */
  of: number;
  /** Whether it counts a pool of fighters, because the attacker has no count of its own. */
  pooled: boolean;
};

/** A talent. */
export type TalentRef = {
  /** The game's id. */
  id: number;
  /** Its name. */
  name: string;
};

/** The verdict on one of the attacker's rows. */
export type PartVerdict = {
  /** The move's number. */
  move: number;
  /** The part, from 1. */
  part: number;
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
};

/** A fact that would settle an `UNCERTAIN` answer, and how to supply it. */
export type MissingFact = {
  /** A condition of a mechanic. */
  check: CheckCode;
  /** What is not known. */
  fact: string;
  /** The what-if parameter that supplies it. */
  parameter: string | null;
  /** What `riposte import` can read it from. */
  import: string;
};

/** The damage to the defender. */
export type Range = {
  /** The lowest. */
  min: number;
  /** The highest. */
  max: number;
};

/** One part of the defender's strike. */
export type StrikePart = {
  /** The move's number. */
  move: number;
  /** The part, from 1. */
  part: number;
  /** The multiplier of the attack stat. */
  rate: number | null;
  /** The flat attack added to that. */
  power: number | null;
  /** The damage to this attacker. */
  damage: Range | null;
  /** Its Poise damage. */
  poiseDamage: number | null;
  /** Its Resilience damage. */
  resilienceDamage: number | null;
  /** The extra Poise while it plays. */
  armour: number | null;
  /** The game's `RageAdd`, which the striker gains. */
  rageOnUse: number | null;
  /** The game's `RageAddHit`. The article gives it to the striker, and the game to a victim with a talent for it. */
  rageOnHit: number | null;
};

/** How an attacker reacts. `HAND_WEAK` empties its Poise and leads to Weakened. */
export type Stagger = 'NONE' | 'HAND_BREAK' | 'HAND_WEAK';

/** The hand that a stagger plays on. */
export type Hand = 'LEFT' | 'RIGHT';

/** It is null when it turns on a figure that is unknown, or known only as a range. */
export type GuardResult = 'CLEAN' | 'CHIP' | 'BROKEN' | 'FAILED';

/** How a block goes. */
export type GuardOutcome = {
  /** It is null when it turns on a figure that is unknown, or known only as a range. */
  result: GuardResult | null;
  /** Whether it is a perfect guard, which never breaks and halves the damage. */
  perfect: boolean;
  /** The defender's Guard. */
  guard: number | null;
  /** The attack's guard break. */
  guardBreak: Range | null;
  /** The stamina that it costs. */
  staminaCost: Range | null;
  /** Whether the attacker bounces off. */
  attackerBounces: boolean | null;
};

/** Where a reflected shot goes. */
export type ReturnPath = 'TO_SHOOTER' | 'BACK_ALONG_PATH' | 'ARC_TO_SHOOTER' | 'ARC_AHEAD';

/** What becomes of a reflected shot. */
export type ShotOutcome = {
  /** Its new owner. */
  owner: FighterRef;
  /** Whose attack stat the shot's own figures are applied to. */
  statsOf: FighterRef;
  /** Where a reflected shot goes. */
  path: ReturnPath | null;
  /** How far it flies at most. */
  rangeMetres: number;
  /** Degrees, for a parabolic shot. */
  launchAngle: number | null;
  /** For a parabolic shot. */
  gravity: number | null;
};

/** What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
export type Outcome = {
  /** The outcome in a sentence or two. */
  summary: string;
  /** Whether the hit's damage, statuses and Sanity loss are all skipped. */
  hitCancelled: boolean;
  /** The damage to the defender. */
  damageTaken: Range | null;
  /** The row that the defender goes into. */
  next: RowRef | null;
  /** The parts of the defender's strike. */
  strike: StrikePart[];
  /** The damage to the attacker, all parts together. */
  damage: Range | null;
  /** The Poise damage to the attacker, all parts together. */
  poiseDamage: number | null;
  /** The Resilience damage to the attacker, all parts together. */
  resilienceDamage: number | null;
  /** How an attacker reacts. `HAND_WEAK` empties its Poise and leads to Weakened. */
  stagger: Stagger | null;
  /** The hand that a stagger plays on. */
  hand: Hand | null;
  /** The attacker's Resilience afterwards. */
  resilience: number | null;
  /** Whether the attacker ends up Weakened. */
  weakened: boolean | null;
  /** The Rage that the defender gains. */
  rage: number | null;
  /** The Sanity that the defender gains. */
  sanity: number | null;
  /** For how long the defender freezes. */
  freezeSeconds: number | null;
  /** How a block goes. */
  guard: GuardOutcome | null;
  /** What becomes of a reflected shot. */
  shot: ShotOutcome | null;
  /** What else happens. */
  effects: string[];
};

/** The same question for another mechanic, in brief. */
export type RelatedVerdict = {
  /** A way to answer an attack. */
  mechanic: Mechanic;
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** The answer in a few sentences. Its wording may change between releases. */
  summary: string;
  /** The defender's best row, or the one asked for. It is null when there is none. */
  using: Using | null;
  /** The window of that row: the one that `fraction` is in, else the widest. */
  window: Window | null;
  /** The verdict on each row asked about. */
  parts: PartVerdict[];
};

/** A kind of shot. The first four can be reflected. */
export type ProjectileKind = 'STRAIGHT' | 'PARABOLIC' | 'MULTI_BOUNCE' | 'HOMING' | 'BEAM' | 'CHAIN' | 'RAY' | 'CLAW' | 'DELAYED_EXPLOSION' | 'THROWN_WEAPON';

/** By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id. */
export type MatchupOrder = 'MOST' | 'LEAST';

/** The query that a question was read as. What the question left out is null. */
export type Understood = {
  /** A way to answer an attack. */
  mechanic: Mechanic | null;
  /** The defender's slug. */
  defender: string | null;
  /** The attacker's slug, or its id where the slug would mean another fighter. */
  attacker: string | null;
  /** A trap's id, or `any`. */
  trap: string | null;
  /** The attacker's move. */
  move: number | null;
  /** The defender's move. */
  using: number | null;
  /** How far the defender's animation has run, from 0 to 1. */
  fraction: number | null;
  /** `all`, `none`, `starting`, or ids joined by commas. */
  talents: string | null;
  /** The part of that move, from 1. Left out, every part is judged. */
  part: number | null;
  /** The part of the defender's move, from 1. */
  usingPart: number | null;
  /** The playthrough whose stats are used. The fourth also covers later ones. */
  journey: number | null;
  /** The phase of a boss fight whose stats are used. */
  phase: number | null;
  /** Metres to the attacker. */
  distance: number | null;
  /** Degrees from the defender's facing to the attacker, positive to the right. */
  bearing: number | null;
  /** Degrees between the two facings: 180 is face to face. */
  facing: number | null;
  /** The attacker's Resilience. Left out, its bar is full. */
  resilience: number | null;
  /** The defender's stamina. Left out, the bar is full. */
  stamina: number | null;
  /** How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
  blockedHits: number | null;
  /** Whether the defender is among the shot's targets. The default is true. */
  targeted: boolean | null;
  /** Whether the shooter is still there to be hit. The default is true. */
  shooterAlive: boolean | null;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset | null;
  /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
  lang: string | null;
  /** What if the attack's priority were this? */
  priority: number | null;
  /** What if the attack could, or could not, be countered? */
  counterable: boolean | null;
  /** What if the attack could, or could not, be parried? */
  parryable: boolean | null;
  /** What if the attack could, or could not, be blocked? */
  blockable: boolean | null;
  /** What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
  rebound: boolean | null;
  /** What if the attack's guard break were this? */
  guardBreak: number | null;
  /** A kind of shot. The first four can be reflected. */
  projectile: ProjectileKind | null;
  /** What if the attacker were, or were not, huge? It picks Benita's follow-up. */
  huge: boolean | null;
  /** What if the priority of the defender's move were this? */
  usingPriority: number | null;
  /** What if the defender's Guard were this? */
  usingGuard: number | null;
  /** Only bosses, or only the others. */
  boss: boolean | null;
  /** By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id. */
  sort: MatchupOrder | null;
  /** Whether the hit is critical. By default it is not. */
  critical: boolean | null;
  /** The REST request that gives the same answer. */
  path: string;
};

/** What a window is for. */
export type WindowKind = 'COUNTER' | 'PARRY_BOX' | 'CLOSE_WINDOW' | 'GUARD' | 'PERFECT_GUARD' | 'BEAT_BACK' | 'DODGE';

/** One window of one of a fighter's rows. */
export type FighterWindow = {
  /** Whose window it is. */
  defender: FighterRef;
  /** The move's number. */
  move: number;
  /** The part, from 1. */
  part: number;
  /** The move's name. */
  name: string;
  /** The row's counter priority. */
  priority: number | null;
  /** What a window is for. */
  kind: WindowKind;
  /** Where it opens, as a fraction of the part's animation. */
  start: number;
  /** Where it closes. */
  end: number;
  /** How the game's own animation data contradicts it. */
  dispute: string | null;
  /** The talent that unlocks the move. */
  needsTalent: number | null;
};

/** The answer to "when do I counter?". */
export type WindowGuide = {
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset;
  /** The windows in a few sentences. */
  summary: string;
  /** By fighter, move and part. */
  windows: FighterWindow[];
};

/** How the counter fares. */
export type MechanicTotal = {
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** How many can be answered for certain. */
  atLeast: number;
  /** How many could be, if every unknown fact were favourable. */
  atMost: number;
  /** How many rows, or traps, were asked about. */
  of: number;
  /** The attacker's favourable rows out of all its rows, whatever the timing. */
  odds: Odds | null;
};

/** Each mechanic against all of the attacker's rows. */
export type MatchupSums = {
  /** How the counter fares. */
  counter: MechanicTotal;
  /** How the parry fares. */
  parry: MechanicTotal;
  /** How the reflect fares. */
  reflect: MechanicTotal;
  /** How the block fares. */
  block: MechanicTotal;
  /** How the beat-back fares. */
  beatBack: MechanicTotal;
  /** How the dodge fares. */
  dodge: MechanicTotal;
};

/** How the counter fares. */
export type Cell = {
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** The defender's move and part. */
  using: Using | null;
  /** Fractions of an animation. It includes its start and excludes its end, unless that is the end of the animation. */
  window: Window | null;
  /** The caveats that bear on it, as indexes into the table's `caveats`. */
  caveats: number[];
};

/** One part of that move. */
export type MatchupPart = {
  /** The part, from 1. */
  part: number;
  /** The best answer: the surest, and among equals counter, parry, reflect, beat-back, dodge, block. It is null when all are `NO`. */
  best: Mechanic | null;
  /** How the counter fares. */
  counter: Cell;
  /** How the parry fares. */
  parry: Cell;
  /** How the reflect fares. */
  reflect: Cell;
  /** How the block fares. */
  block: Cell;
  /** How the beat-back fares. */
  beatBack: Cell;
  /** How the dodge fares. */
  dodge: Cell;
};

/** One of the attacker's moves. */
export type MatchupMove = {
  /** The move's number. */
  move: number;
  /** The move's name. */
  name: string;
  /** Whether it is a roar, an idle or a spawn. */
  idle: boolean;
  /** The best answer: the surest, and among equals counter, parry, reflect, beat-back, dodge, block. It is null when all are `NO`. */
  best: Mechanic | null;
  /** How the counter fares. */
  counter: Cell;
  /** How the parry fares. */
  parry: Cell;
  /** How the reflect fares. */
  reflect: Cell;
  /** How the block fares. */
  block: Cell;
  /** How the beat-back fares. */
  beatBack: Cell;
  /** How the dodge fares. */
  dodge: Cell;
  /** In order. */
  parts: MatchupPart[];
};

/** The answer to "how does Viola do against the Usurper?". */
export type Matchup = {
  /** Who answers the attacks. */
  defender: FighterRef;
  /** Who attacks. */
  attacker: FighterRef;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset;
  /** The totals in a sentence. */
  summary: string;
  /** Each mechanic against all of the attacker's rows. */
  totals: MatchupSums;
  /** In number order. */
  moves: MatchupMove[];
  /** What is taken in the defender's favour. */
  assumptions: string[];
  /** Where the other ruleset disagrees, and which facts are disputed or inferred. */
  caveats: string[];
};

/** One square of the grid: a defender's mechanics against all of an attacker's rows. */
export type MatchupTotals = {
  /** Who answers the attacks. */
  defender: FighterRef;
  /** Who attacks. */
  attacker: FighterRef;
  /** Whether the attacker is a boss. */
  boss: boolean;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset;
  /** How the counter fares. */
  counter: MechanicTotal;
  /** How the parry fares. */
  parry: MechanicTotal;
  /** How the reflect fares. */
  reflect: MechanicTotal;
  /** How the block fares. */
  block: MechanicTotal;
  /** How the beat-back fares. */
  beatBack: MechanicTotal;
  /** How the dodge fares. */
  dodge: MechanicTotal;
};

/** One hero's way to answer a move. It is never a `NO`. */
export type Way = {
  /** Who answers the attacks. */
  defender: FighterRef;
  /** A way to answer an attack. */
  mechanic: Mechanic;
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** The defender's move and part. */
  using: Using | null;
  /** Fractions of an animation. It includes its start and excludes its end, unless that is the end of the animation. */
  window: Window | null;
  /** The caveats that bear on it, as indexes into the table's `caveats`. */
  caveats: number[];
  /** How many of the rows asked about can be answered. */
  answerable: Answerable;
  /** The verdict on each part of the move. */
  parts: PartVerdict[];
};

/** One of the attacker's moves. */
export type AnsweredMove = {
  /** The move's number. */
  move: number;
  /** The move's name. */
  name: string;
  /** Whether it is a roar, an idle or a spawn. */
  idle: boolean;
  /** Best first. */
  ways: Way[];
};

/** The answer to "how do I deal with the grab?". */
export type Answers = {
  /** Who attacks. */
  attacker: FighterRef;
  /** The heroes who were tried. */
  defenders: FighterRef[];
  /** The move, if one was asked about. */
  move: number | null;
  /** Its part, if one was asked about. */
  part: number | null;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset;
  /** `NO_SUCH_MOVE` or `NO_SUCH_PART`, when the attacker lacks what was asked about. */
  reason: CheckCode | null;
  /** The answer in a sentence. */
  summary: string;
  /** In number order. */
  moves: AnsweredMove[];
  /** What is taken in the defender's favour. */
  assumptions: string[];
  /** Where the other ruleset disagrees, and which facts are disputed or inferred. */
  caveats: string[];
};

/** Why `damage` is null. */
export type UnansweredReason = 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'UNKNOWN_FIGURE';

/** What a multiplier is for, in the game's order. */
export type DamageStepCode = 'CRITICAL' | 'FROM_BEHIND' | 'BLOCK' | 'REDUCTION' | 'TALENTS' | 'CASUAL';

/** One multiplier. */
export type DamageStep = {
  /** What a multiplier is for, in the game's order. */
  code: DamageStepCode;
  /** What the damage is multiplied by. */
  multiplier: number;
  /** The damage after it, unrounded. */
  damage: Range;
};

/** A figure that the facts lack. */
export type MissingFigure = {
  /** What is unknown. */
  fact: string;
  /** The parameter that supplies it. */
  parameter: string;
};

/** The formula, worked through for one part. */
export type PartDamage = {
  /** The part. It is null when no move was named. */
  part: number | null;
  /** The multiplier of the attack stat. */
  rate: Range | null;
  /** The flat attack. */
  power: Range | null;
  /** attack x rate + power. */
  raw: Range | null;
  /** The share of `raw` that gets past the defence. */
  factor: Range | null;
  /** raw x factor, and at least 1. */
  base: Range | null;
  /** The multipliers that apply to `base`, in order. */
  steps: DamageStep[];
  /** The damage after the last step. */
  unrounded: Range | null;
  /** The same, rounded up. */
  damage: Range | null;
  /** What this part lacks. */
  missing: MissingFigure[];
};

/** The answer to "how much damage does it do?". */
export type Damage = {
  /** The answer as a sentence. */
  summary: string;
  /** All parts together. It is null if any of them is unknown. */
  damage: Range | null;
  /** Why `damage` is null. */
  reason: UnansweredReason | null;
  /** Who strikes. */
  attacker: FighterRef | null;
  /** Who is hit. */
  defender: FighterRef | null;
  /** The move asked about. */
  move: number | null;
  /** The part asked about. */
  part: number | null;
  /** The context of the attacker's stat block. */
  attackerStats: string | null;
  /** The context of the defender's stat block. */
  defenderStats: string | null;
  /** The attack stat that was used. */
  attack: number | null;
  /** The defence that was used. */
  defence: number | null;
  /** The chance of a critical hit, from 0 to 1. */
  critChance: number | null;
  /** Each part, in order. */
  parts: PartDamage[];
  /** What the facts lack, and how to supply it. */
  missing: MissingFigure[];
  /** What the answer takes for granted. */
  assumptions: string[];
  /** What bears on damage in the game, and is not counted here. */
  leftOut: string[];
};

/** The answer to a question. A verdict's fields are at the top level; any other kind is under its own field. */
export type AskReply = {
  /** What a question asks for. */
  kind: QuestionKind;
  /** A way to answer an attack. */
  mechanic: Mechanic | null;
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer | null;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage | null;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** The answer in a few sentences, whatever its kind. */
  summary: string;
  /** Who answers the attack. */
  defender: FighterRef | null;
  /** Who attacks. It is null for a trap. */
  attacker: FighterRef | null;
  /** The trap asked about. */
  trap: TrapRef | null;
  /** The attacker's move, if one was asked about. */
  move: number | null;
  /** Its part, if one was asked about. */
  part: number | null;
  /** The fraction, if one was given. */
  fraction: number | null;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset | null;
  /** The defender's best row, or the one asked for. It is null when there is none. */
  using: Using | null;
  /** The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
  against: RowRef | null;
  /** The window of that row: the one that `fraction` is in, else the widest. */
  window: Window | null;
  /** Every condition, in order, also after one fails. */
  checks: Check[];
  /** How many of the rows asked about can be answered. */
  answerable: Answerable | null;
  /** The attacker's favourable rows out of all its rows, whatever the timing. */
  odds: Odds | null;
  /** The talents that must be bought for it. */
  requires: TalentRef[];
  /** The verdict on each row asked about. */
  parts: PartVerdict[];
  /** What an `UNCERTAIN` answer lacks. */
  missing: MissingFact[];
  /** What the request left out, and was taken in the defender's favour. */
  assumptions: string[];
  /** Where the other ruleset disagrees, and which facts are disputed or inferred. */
  caveats: string[];
  /** What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
  outcome: Outcome | null;
  /** The answers for the mechanics that the asker may have meant, or that come first. */
  related: RelatedVerdict[];
  /** The query that a question was read as. What the question left out is null. */
  understood: Understood;
  /** The answer to "when do I counter?". */
  windows: WindowGuide | null;
  /** The answer to "how does Viola do against the Usurper?". */
  matchup: Matchup | null;
  /** The answer to "which bosses can Terrence counter?". */
  matchups: MatchupTotals[] | null;
  /** The answer to "how do I deal with the grab?". */
  answers: Answers | null;
  /** The answer to "how much damage does it do?". */
  damage: Damage | null;
};

/** Whether a defender can answer an attack, with the reasons and their sources. */
export type Verdict = {
  /** A way to answer an attack. */
  mechanic: Mechanic;
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** The answer in a few sentences. Its wording may change between releases. */
  summary: string;
  /** Who answers the attack. */
  defender: FighterRef;
  /** Who attacks. It is null for a trap. */
  attacker: FighterRef | null;
  /** The trap asked about. */
  trap: TrapRef | null;
  /** The attacker's move, if one was asked about. */
  move: number | null;
  /** Its part, if one was asked about. */
  part: number | null;
  /** The fraction, if one was given. */
  fraction: number | null;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset;
  /** The defender's best row, or the one asked for. It is null when there is none. */
  using: Using | null;
  /** The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
  against: RowRef | null;
  /** The window of that row: the one that `fraction` is in, else the widest. */
  window: Window | null;
  /** Every condition, in order, also after one fails. */
  checks: Check[];
  /** How many of the rows asked about can be answered. */
  answerable: Answerable;
  /** The attacker's favourable rows out of all its rows, whatever the timing. */
  odds: Odds | null;
  /** The talents that must be bought for it. */
  requires: TalentRef[];
  /** The verdict on each row asked about. */
  parts: PartVerdict[];
  /** What an `UNCERTAIN` answer lacks. */
  missing: MissingFact[];
  /** What the request left out, and was taken in the defender's favour. */
  assumptions: string[];
  /** Where the other ruleset disagrees, and which facts are disputed or inferred. */
  caveats: string[];
  /** What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
  outcome: Outcome | null;
  /** The answers for the mechanics that the asker may have meant, or that come first. */
  related: RelatedVerdict[];
};

/** What was wrong with one query. */
export type BatchError = {
  /** The same code that the query would get on its own. */
  code: string;
  /** The cause. */
  detail: string;
  /** The parameter at fault. */
  parameter: string | null;
  /** Values that would work. */
  suggestions: string[];
};

/** A verdict, or the error that its query gave. */
export type BatchResult = {
  /** A way to answer an attack. */
  mechanic: Mechanic | null;
  /** Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
  verdict: Answer | null;
  /** How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
  coverage: Coverage | null;
  /** The first failed check, else the first unknown one. It is null on `YES`. */
  reason: CheckCode | null;
  /** The answer in a few sentences. Its wording may change between releases. */
  summary: string | null;
  /** Who answers the attack. */
  defender: FighterRef | null;
  /** Who attacks. It is null for a trap. */
  attacker: FighterRef | null;
  /** The trap asked about. */
  trap: TrapRef | null;
  /** The attacker's move, if one was asked about. */
  move: number | null;
  /** Its part, if one was asked about. */
  part: number | null;
  /** The fraction, if one was given. */
  fraction: number | null;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset | null;
  /** The defender's best row, or the one asked for. It is null when there is none. */
  using: Using | null;
  /** The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
  against: RowRef | null;
  /** The window of that row: the one that `fraction` is in, else the widest. */
  window: Window | null;
  /** Every condition, in order, also after one fails. */
  checks: Check[];
  /** How many of the rows asked about can be answered. */
  answerable: Answerable | null;
  /** The attacker's favourable rows out of all its rows, whatever the timing. */
  odds: Odds | null;
  /** The talents that must be bought for it. */
  requires: TalentRef[];
  /** The verdict on each row asked about. */
  parts: PartVerdict[];
  /** What an `UNCERTAIN` answer lacks. */
  missing: MissingFact[];
  /** What the request left out, and was taken in the defender's favour. */
  assumptions: string[];
  /** Where the other ruleset disagrees, and which facts are disputed or inferred. */
  caveats: string[];
  /** What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
  outcome: Outcome | null;
  /** The answers for the mechanics that the asker may have meant, or that come first. */
  related: RelatedVerdict[];
  /** What was wrong with one query. */
  error: BatchError | null;
};

/** The answers to a batch. */
export type Batch = {
  /** One for each query, in order. */
  results: BatchResult[];
};

/** One question: a mechanic, and the parameters that it takes. */
export type VerdictQuery = {
  /** A way to answer an attack. */
  mechanic: Mechanic;
  /** Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
  defender: string | number;
  /** Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
  attacker?: string | number;
  /** A trap by id or name, or `any`, in place of `attacker`. */
  trap?: string | number;
  /** The attacker's move, by number or name. Left out, every move is judged. */
  move?: string | number;
  /** The part of that move, from 1. Left out, every part is judged. */
  part?: number;
  /** The defender's move, by number or name. Left out, the best one is chosen. */
  using?: string | number;
  /** The part of the defender's move, from 1. */
  usingPart?: number;
  /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
  fraction?: number | string;
  /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
  talents?: string | number | (string | number)[];
  /** The playthrough whose stats are used. The fourth also covers later ones. */
  journey?: number;
  /** The phase of a boss fight whose stats are used. */
  phase?: number;
  /** Metres to the attacker. */
  distance?: number;
  /** Degrees from the defender's facing to the attacker, positive to the right. */
  bearing?: number;
  /** Degrees between the two facings: 180 is face to face. */
  facing?: number;
  /** The attacker's Resilience. Left out, its bar is full. */
  resilience?: number;
  /** The defender's stamina. Left out, the bar is full. */
  stamina?: number;
  /** How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
  blockedHits?: number;
  /** Whether the defender is among the shot's targets. The default is true. */
  targeted?: boolean;
  /** Whether the shooter is still there to be hit. The default is true. */
  shooterAlive?: boolean;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules?: Ruleset;
  /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
  lang?: string;
  /** What if the attack's priority were this? */
  priority?: number;
  /** What if the attack could, or could not, be countered? */
  counterable?: boolean;
  /** What if the attack could, or could not, be parried? */
  parryable?: boolean;
  /** What if the attack could, or could not, be blocked? */
  blockable?: boolean;
  /** What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
  rebound?: boolean;
  /** What if the attack's guard break were this? */
  guardBreak?: number;
  /** A kind of shot. The first four can be reflected. */
  projectile?: ProjectileKind;
  /** What if the attacker were, or were not, huge? It picks Benita's follow-up. */
  huge?: boolean;
  /** What if the priority of the defender's move were this? */
  usingPriority?: number;
  /** What if the defender's Guard were this? */
  usingGuard?: number;
};

export type VerdictsRequest = {
  /** The questions. */
  queries: VerdictQuery[];
};

/** A table as flat rows: the answer with `format=json`. */
export type DataPage = {
  /** What the table is about. */
  title: string;
  /** The dataset's version. */
  dataset_version: string;
  /** The ruleset: `ARTICLE` or `GAME`. */
  rules: string;
  /** The table in a few sentences. */
  overview: string | null;
  /** What was left out, and taken in the defender's favour. */
  assumptions: string[];
  /** The caveats of all the rows. */
  all_caveats: string[];
  /** The keys of every row, in order. */
  columns: string[];
  /** A cell is `null` where it is unknown, or does not apply. */
  rows: (Record<string, string | number | boolean | null>)[];
};

export type Format = 'CSV' | 'WIKITEXT' | 'LUA' | 'JSON';

/** One page of a list. */
export type MatchupTotalsPage = {
  /** How many results there are on all pages together. */
  count: number;
  /** The results on this page. */
  results: MatchupTotals[];
  /** The address of the next page, with the same filters. */
  next: string | null;
  /** The address of the page before. */
  previous: string | null;
};

/** Whether the hits ran out, a fighter fell, or a figure was missing. */
export type ExchangeStatus = 'FINISHED' | 'DEFEAT' | 'STOPPED';

/** Why an exchange stopped early. */
export type ExchangeStop = {
  /** The index of the hit. */
  hit: number;
  /** The kind of cause. */
  reason: UnansweredReason;
  /** The cause as a sentence. */
  detail: string;
  /** The field that lets it go on, such as `hits[2].power`. */
  parameter: string;
};

/** How far each gauge has moved, which is often known where the gauge is not. */
export type ExchangeChanges = {
  /** HP. */
  hp: number | null;
  /** Stamina. */
  stamina: number | null;
  /** Poise. */
  poise: number | null;
  /** Resilience. */
  resilience: number | null;
  /** Rage. */
  rage: number | null;
  /** Sanity. */
  sanity: number | null;
};

/** The attacker at the end. */
export type ExchangeFighter = {
  /** Who it is. */
  fighter: FighterRef;
  /** The context of its stat block. */
  stats: string | null;
  /** HP. */
  hp: number | null;
  /** Stamina. */
  stamina: number | null;
  /** Poise. */
  poise: number | null;
  /** Resilience. */
  resilience: number | null;
  /** Rage. */
  rage: number | null;
  /** Sanity. */
  sanity: number | null;
  /** How far each gauge has moved, which is often known where the gauge is not. */
  change: ExchangeChanges;
  /** Whether it is Weakened. It is null once it has been hit with its Resilience unknown. */
  weakened: boolean | null;
  /** Whether it made Elena's 10 reflections within 10 seconds. */
  reflectionStreak: boolean;
};

/** Who struck. */
export type ExchangeRole = 'ATTACKER' | 'DEFENDER';

/** What became of it. It is null if the exchange stopped before that was settled. */
export type ExchangeHitResult = 'DODGED' | 'PARRIED' | 'REFLECTED' | 'COUNTERED' | 'BEATEN_BACK' | 'BLOCKED' | 'HIT';

/** What a step tries or reports. */
export type ExchangeStepKind = 'STAND_UP' | 'GAUGES' | 'ATTACK' | 'DODGE' | 'PARRY' | 'REFLECT' | 'COUNTER' | 'BEAT_BACK' | 'BONUS' | 'AUTO_SKILL' | 'BLOCK' | 'GUARD' | 'DAMAGE' | 'STRIKE' | 'WEAKENED' | 'STREAK';

/** A gauge that an exchange carries. */
export type ExchangeGauge = 'HP' | 'STAMINA' | 'POISE' | 'RESILIENCE' | 'RAGE' | 'SANITY';

/** A change to one gauge. */
export type ExchangeChange = {
  /** Whose gauge it is. */
  fighter: ExchangeRole;
  /** A gauge that an exchange carries. */
  gauge: ExchangeGauge;
  /** By how much it moved. */
  change: number | null;
  /** Where it now stands. */
  value: number | null;
};

/** One step in settling a hit. */
export type ExchangeStep = {
  /** What a step tries or reports. */
  step: ExchangeStepKind;
  /** Whether the mechanic worked. It is null for a step that only reports. */
  verdict: Answer | null;
  /** The first check that failed, else the first that is unknown. */
  reason: CheckCode | null;
  /** What happened, and why. */
  detail: string;
  /** The damage that the step deals. */
  damage: number | null;
  /** The gauges that it moved. */
  changes: ExchangeChange[];
  /** The caveats of the step's verdict. */
  caveats: string[];
};

/** One hit, as it was played. */
export type ExchangeHit = {
  /** Its index in `hits`. */
  hit: number;
  /** When, in seconds. */
  at: number | null;
  /** Who struck. */
  by: ExchangeRole;
  /** What became of it. It is null if the exchange stopped before that was settled. */
  result: ExchangeHitResult | null;
  /** How the guard fared, if the hit met one. */
  guard: GuardResult | null;
  /** How a counter or parry made the striker react, if that is known. */
  stagger: Stagger | null;
  /** The hand that staggers. */
  hand: Hand | null;
  /** The move and part that the victim went into. */
  next: RowRef | null;
  /** The steps, in order. */
  steps: ExchangeStep[];
};

/** A sequence of hits, played out. */
export type Exchange = {
  /** The result in a few sentences. */
  summary: string;
  /** Whether the hits ran out, a fighter fell, or a figure was missing. */
  status: ExchangeStatus;
  /** Why an exchange stopped early. */
  stop: ExchangeStop | null;
  /** The ruleset that was followed. */
  rules: Ruleset;
  /** The attacker at the end. */
  attacker: ExchangeFighter;
  /** The defender at the end. */
  defender: ExchangeFighter;
  /** Each hit that was played. */
  log: ExchangeHit[];
  /** What the answer takes for granted. */
  assumptions: string[];
  /** What the game has, and an exchange does not play. */
  leftOut: string[];
};

/** What guard the move in `using` has up, in place of what the facts say. */
export type ExchangeGuarding = 'PLAIN' | 'PERFECT' | 'NONE';

/** What Elena's Impregnable does: DODGE with two swords, BLOCK with one, NONE when she lacks the Power. */
export type ExchangeAutoSkill = 'DODGE' | 'BLOCK' | 'NONE';

/** Figures for one part. */
export type ExchangeStrikeInput = {
  /** The multiplier of the attack stat, in place of the stored one. */
  rate?: number;
  /** The flat attack, in place of the stored one. */
  power?: number;
  /** Whether the hit is critical. By default it is not. */
  critical?: boolean;
  /** Per mille that a critical hit adds, in place of the striker's stat. */
  critDamage?: number;
  /** Per mille that damage talents add. */
  bonus?: number;
  /** The damage after defence, in place of the formula. A trap needs it. */
  damage?: number;
  /** The Poise that it takes. */
  poiseDamage?: number;
  /** The Resilience that it takes. */
  resilienceDamage?: number;
  /** The Sanity that it takes. */
  sanityDamage?: number;
  /** The stamina that it costs its striker. */
  staminaCost?: number;
  /** The Rage that its striker gains when it lands. */
  rageGain?: number;
  /** The Sanity that its striker gains when it lands. */
  sanityGain?: number;
};

/** Sets the attacker's gauges just before the hit, for regeneration or healing. */
export type ExchangeGaugesInput = {
  /** HP. */
  hp?: number;
  /** Stamina. */
  stamina?: number;
  /** Poise. */
  poise?: number;
  /** Resilience. */
  resilience?: number;
  /** Rage. */
  rage?: number;
  /** Sanity. */
  sanity?: number;
};

/** One hit. In the fields that it shares with a verdict, the attacker is this hit's striker and the defender its victim. */
export type ExchangeHitInput = {
  /** Who strikes. By default, the attacker. */
  by?: ExchangeRole;
  /** When, in seconds. Elena's reflection streak and Norwood's invulnerability after a beat-back need it. */
  at?: number;
  /** The striker's move, by number or name. */
  move?: string | number;
  /** Its part. By default, the first. */
  part?: number;
  /** A trap by id or name, or `any`, in place of `attacker`. */
  trap?: string | number;
  /** The move that the victim is in. Without it, the victim is in no move and takes the hit. */
  using?: string | number;
  /** Its part. By default, the first. */
  usingPart?: number;
  /** How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
  fraction?: number | string;
  /** Metres to the attacker. */
  distance?: number;
  /** Degrees from the defender's facing to the attacker, positive to the right. */
  bearing?: number;
  /** Degrees between the two facings: 180 is face to face. */
  facing?: number;
  /** Whether the defender is among the shot's targets. The default is true. */
  targeted?: boolean;
  /** How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
  blockedHits?: number;
  /** What if the attack's priority were this? */
  priority?: number;
  /** What if the attack could, or could not, be countered? */
  counterable?: boolean;
  /** What if the attack could, or could not, be parried? */
  parryable?: boolean;
  /** What if the attack could, or could not, be blocked? */
  blockable?: boolean;
  /** What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
  rebound?: boolean;
  /** What if the attack's guard break were this? */
  guardBreak?: number;
  /** A kind of shot. The first four can be reflected. */
  projectile?: ProjectileKind;
  /** What if the priority of the defender's move were this? */
  usingPriority?: number;
  /** What if the defender's Guard were this? */
  usingGuard?: number;
  /** Whether the striker can bounce off a guard. */
  blockRebound?: boolean;
  /** The multiplier of the attack stat, in place of the stored one. */
  rate?: number;
  /** The flat attack, in place of the stored one. */
  power?: number;
  /** Whether the hit is critical. By default it is not. */
  critical?: boolean;
  /** Per mille that a critical hit adds, in place of the striker's stat. */
  critDamage?: number;
  /** Per mille that damage talents add. */
  bonus?: number;
  /** The damage after defence, in place of the formula. A trap needs it. */
  damage?: number;
  /** The Poise that it takes. */
  poiseDamage?: number;
  /** The Resilience that it takes. */
  resilienceDamage?: number;
  /** The Sanity that it takes. */
  sanityDamage?: number;
  /** The stamina that it costs its striker. */
  staminaCost?: number;
  /** The Rage that its striker gains when it lands. */
  rageGain?: number;
  /** The Sanity that its striker gains when it lands. */
  sanityGain?: number;
  /** The move's multiplier from behind, in place of the stored one or the usual 1.25. */
  backMultiplier?: number;
  /** The victim's own multiplier from behind, in place of the stored one or 1. */
  backDamageRate?: number;
  /** Per mille off, from the move that the victim is in. */
  reduction?: number;
  /** What is left of the armour of the victim's move. By default, all of it. */
  armour?: number;
  /** Whether the victim is invulnerable, in place of what its move says. */
  invulnerable?: boolean;
  /** What guard the move in `using` has up, in place of what the facts say. */
  guarding?: ExchangeGuarding;
  /** Mechanics to pass over, for when the facts cannot settle them. */
  ruledOut?: Mechanic[];
  /** What Elena's Impregnable does: DODGE with two swords, BLOCK with one, NONE when she lacks the Power. */
  autoSkill?: ExchangeAutoSkill;
  /** Whether the counter strike, Benita's follow-up or the reflected shot connects. Under ARTICLE a counter strike always does. */
  strikeLands?: boolean;
  /** Figures for each part of that strike. */
  strike?: ExchangeStrikeInput[];
  /** Sets the attacker's gauges just before the hit, for regeneration or healing. */
  attackerGauges?: ExchangeGaugesInput;
  /** Sets the defender's gauges likewise. */
  defenderGauges?: ExchangeGaugesInput;
};

/** How the defender starts. By default, with stored stats and all talents. */
export type ExchangeStateInput = {
  /** A stat block by its `context`, such as `attributes-30`. */
  stats?: string;
  /** The defender's talents: `all` (the default), `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. */
  talents?: string | number | (string | number)[];
  /** HP. */
  hp?: number;
  /** Stamina. */
  stamina?: number;
  /** Poise. */
  poise?: number;
  /** Resilience. */
  resilience?: number;
  /** Rage. */
  rage?: number;
  /** Sanity. */
  sanity?: number;
  /** The attack stat. */
  attack?: number;
  /** The defence. */
  defence?: number;
  /** Whether the fighter is huge, which picks Benita's follow-up. */
  huge?: boolean;
  /** The stamina that a block costs, for each point of damage. */
  guardStaminaRatio?: number;
  /** How much of a hit chips through a guard that holds or fails. */
  guardDamageRatio?: number;
  /** How much of a hit gets through a broken guard. */
  guardBreakDamageRatio?: number;
};

export type ExchangeRequest = {
  /** The fighter that a hit is aimed at by default: an id, slug, name or alias. */
  defender: string | number;
  /** The other fighter. */
  attacker: string | number;
  /** The hits in order, at most 30. */
  hits: ExchangeHitInput[];
  /** How the defender starts. By default, with stored stats and all talents. */
  defenderState?: ExchangeStateInput;
  /** How the attacker starts. */
  attackerState?: ExchangeStateInput;
  /** The playthrough whose stats are used. The fourth also covers later ones. */
  journey?: number;
  /** The phase of a boss fight whose stats are used. */
  phase?: number;
  /** Casual difficulty: the player takes 65% of the damage, and has 130 Poise. */
  casual?: boolean;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules?: Ruleset;
  /** The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English. */
  lang?: string;
};

/** How the game files a fighter. The First Messenger is a `HERO` and a boss. */
export type FighterKind = 'HERO' | 'ENEMY';

/** A name in one language. */
export type Translation = {
  /** The language code. */
  lang: string;
  /** The name. */
  name: string;
};

/** A fighter's stats at one point in the game. */
export type StatBlock = {
  /** The source's own label, such as `journey 1 phase 2`. */
  context: string;
  /** The playthrough, from 1. */
  journey: number | null;
  /** The phase of a boss fight. */
  phase: number | null;
  /** The level. */
  level: number | null;
  /** Health. */
  hp: number | null;
  /** Stamina. */
  stamina: number | null;
  /** Physical attack. */
  attack: number | null;
  /** Physical defence. */
  defence: number | null;
  /** Guard. */
  guard: number | null;
  /** Poise. */
  poise: number | null;
  /** Resilience. */
  resilience: number | null;
  /** The chance of a critical hit, per mille. */
  critRate: number | null;
  /** The extra damage of a critical hit, per mille. */
  critDamage: number | null;
  /** Where facts come from. A later layer wins, field by field. */
  layer: Layer;
  /** The wiki page or file that gave it, several joined by `;`. */
  source: string;
};

/** Counts over its rows. */
export type Tally = {
  /** How many rows (parts of moves) there are. */
  rows: number | null;
  /** Rows of roars, idles and spawns. */
  idleRows: number | null;
  /** Rows that can be countered. */
  counterable: number | null;
  /** Rows that can be countered, and stagger the attacker when they are. */
  counterableAndRebound: number | null;
  /** Rows that can be parried. */
  parryable: number | null;
  /** Rows that can be parried, and can stagger the attacker when they are. */
  parryableAndRebound: number | null;
  /** Rows that can be blocked. */
  blockable: number | null;
  /** Rows that may beat a hit back. */
  beatsBack: number | null;
  /** Whether `rows`, `counterable` and `parryable` were all counted from known rows. */
  countedFromRows: boolean;
};

/** How many counterable rows have a priority. */
export type PriorityCount = {
  /** The priority. */
  priority: number;
  /** How many rows have it. */
  rows: number;
};

/** Counts over a fighter's rows, as they were published. */
export type PublishedTotals = {
  /** How many rows (parts of moves) there are. */
  rows: number;
  /** Rows of roars, idles and spawns. */
  idleRows: number;
  /** Rows that can be countered. */
  counterable: number;
  /** Rows that can be countered, and stagger the attacker when they are. */
  counterableAndRebound: number;
  /** Rows that can be parried. */
  parryable: number;
  /** Rows that can be parried, and can stagger the attacker when they are. */
  parryableAndRebound: number;
  /** Rows that can be blocked. */
  blockable: number;
  /** Rows that may beat a hit back. */
  beatsBack: number;
  /** Where facts come from. A later layer wins, field by field. */
  layer: Layer;
  /** The wiki page or file that gave it, several joined by `;`. */
  source: string;
  /** Counterable rows by priority; null if only a pool counts them. */
  priorities: PriorityCount[] | null;
  /** The layer of `priorities`. */
  prioritiesLayer: Layer | null;
  /** The source of `priorities`. */
  prioritiesSource: string | null;
};

/** The fields that one source gave. */
export type Origin = {
  /** Where facts come from. A later layer wins, field by field. */
  layer: Layer;
  /** The wiki page or file that gave it, several joined by `;`. */
  source: string;
  /** The names of the fields. */
  fields: string[];
};

/** A hero or an enemy. */
export type Fighter = {
  /** The game's id. */
  id: number;
  /** The name as it stands in a URL. */
  slug: string;
  /** The name, in the language `lang`. */
  name: string;
  /** The language that `name` is in: `en` where the one asked for has none. */
  lang: string;
  /** How the game files a fighter. The First Messenger is a `HERO` and a boss. */
  kind: FighterKind;
  /** Whether it is fought as a boss. */
  boss: boolean;
  /** Whether it is in the player's party. */
  playable: boolean;
  /** Other names that find it. */
  aliases: string[];
  /** The name in each language that has one. */
  translations: Translation[];
  /** Whether the English name takes "the" in a sentence. */
  takesArticle: boolean;
  /** The possessive that it takes in a sentence: his, her, its or their. */
  pronoun: string;
  /** Where it is met. */
  location: string | null;
  /** Whether it has a huge body, which picks Benita's follow-up. */
  huge: boolean | null;
  /** The stamina that a block costs it, for each point of damage. */
  guardStaminaRatio: number | null;
  /** Scales the damage that passes its guard. */
  guardDamageRatio: number | null;
  /** Scales the damage that passes its broken guard. */
  guardBreakDamageRatio: number | null;
  /** Scales the damage that it takes from behind. */
  backDamageRate: number | null;
  /** How many moves it has, variants left out. */
  moveCount: number;
  /** How many talents it has. */
  talentCount: number;
  /** Its stat blocks, the ordinary first playthrough first. */
  stats: StatBlock[];
  /** Counts over its rows. */
  totals: Tally;
  /** Counts over a fighter's rows, as they were published. */
  publishedTotals: PublishedTotals | null;
  /** Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
  origins: Origin[];
};

/** One page of a list. */
export type FighterPage = {
  /** How many results there are on all pages together. */
  count: number;
  /** The results on this page. */
  results: Fighter[];
  /** The address of the next page, with the same filters. */
  next: string | null;
  /** The address of the page before. */
  previous: string | null;
};

/** The distances at which the AI starts a move, not its reach. */
export type StartRange = {
  /** The nearest, in metres. */
  min: number;
  /** The farthest, in metres; null for no limit. */
  max: number | null;
};

/** The kind of guard that a part holds. */
export type Stance = 'NONE' | 'DEFENCE' | 'DEFENCE_LOOP' | 'DEFENCE_HIT';

/** A window on a part's timeline. It includes its start, and its end only if that is 1. */
export type Band = {
  /** What a window is for. */
  kind: WindowKind;
  /** The fraction of the animation at which it opens. */
  start: number;
  /** The fraction at which it closes. */
  end: number;
  /** How the game's own animation data contradicts it, if it does. */
  dispute: string | null;
};

/** A curve's value from one moment on. */
export type Keyframe = {
  /** A fraction of the animation. */
  time: number;
  /** The value. */
  value: number;
};

/** The game's `skillCounterAttack`. */
export type Curve = {
  /** In time order. A curve with none is known to be absent. */
  keyframes: Keyframe[];
  /** How the game's own animation data contradicts it, if it does. */
  dispute: string | null;
};

/** A part's animation curves. A null curve is unknown. */
export type Curves = {
  /** The game's `skillCounterAttack`. */
  counter: Curve | null;
  /** The game's `skillParry`. */
  parry: Curve | null;
  /** The game's `skillBeatBack`. */
  beatBack: Curve | null;
  /** The game's `skillDefence`. */
  defence: Curve | null;
  /** The game's `skillMuteki`. */
  invulnerable: Curve | null;
  /** The game's `skillHand`. */
  hand: Curve | null;
};

/** One part of a move: a row. A null field is unknown. */
export type Part = {
  /** Its number within the move, from 1. */
  number: number;
  /** A counter needs a priority above the attack's. */
  priority: number | null;
  /** Whether it can be countered. */
  counterable: boolean | null;
  /** Whether a counter staggers its owner. */
  counterRebound: boolean | null;
  /** Whether countering with it cancels the hit and carries on, without move 105. */
  keep: boolean | null;
  /** Whether it can be parried. */
  parryable: boolean | null;
  /** Whether a parry can stagger its owner. */
  parryRebound: boolean | null;
  /** Whether it can be blocked. */
  blockable: boolean | null;
  /** Whether its owner can bounce off a guard. */
  blockRebound: boolean | null;
  /** Whether, as the defender's row, it may beat a hit back. */
  beatsBack: boolean | null;
  /** The kind of guard that a part holds. */
  stance: Stance | null;
  /** A kind of shot. The first four can be reflected. */
  projectile: ProjectileKind | null;
  /** The `SkillOpen` talent value that it needs; 0 is always unlocked. */
  unlockValue: number | null;
  /** The multiplier of the attack stat. */
  rate: number | null;
  /** Flat damage, added after `rate`. */
  power: number | null;
  /** Poise damage. */
  poiseDamage: number | null;
  /** Resilience damage. */
  resilienceDamage: number | null;
  /** Extra Poise while it plays. */
  armour: number | null;
  /** Guard while it plays. */
  guard: number | null;
  /** Its strength against the defender's Guard. */
  guardBreak: number | null;
  /** The game's `RageAdd`. */
  rageOnUse: number | null;
  /** The game's `RageAddHit`. */
  rageOnHit: number | null;
  /** The Rage that it costs. */
  rageCost: number | null;
  /** The stamina that it costs. */
  staminaCost: number | null;
  /** The Sanity that its owner gains. */
  sanityGain: number | null;
  /** The Sanity that its victim loses. */
  sanityDamage: number | null;
  /** The damage multiplier from behind. */
  backMultiplier: number | null;
  /** Per mille off the damage taken while it plays. */
  damageReduction: number | null;
  /** Whether it can be a critical hit. */
  canCrit: boolean | null;
  /** The `skillExit` curve value at which an attacker that it counters recovers. */
  counterExit: number | null;
  /** The source's note. */
  note: string | null;
  /** Its known windows, under the ruleset asked for. A null curve may hide more. */
  windows: Band[];
  /** A part's animation curves. A null curve is unknown. */
  curves: Curves;
  /** Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
  origins: Origin[];
};

/** One of a fighter's moves. */
export type Move = {
  /** Its owner's id. */
  fighter: number;
  /** The game's number for it. */
  number: number;
  /** The name, in the language `lang`. */
  name: string;
  /** The language that `name` is in: `en` where the one asked for has none. */
  lang: string;
  /** Other names that find it. */
  aliases: string[];
  /** The game's own name for it. */
  internalName: string | null;
  /** Such as light, heavy or art. */
  category: string | null;
  /** Whether it is a roar, an idle or a spawn. */
  idle: boolean;
  /** The id of the talent that unlocks it; null if none gates it. */
  needsTalent: number | null;
  /** Whether it is a shot, a beam or a thrown weapon. */
  ranged: boolean | null;
  /** The multiplier of the attack stat, for parts that have none of their own. */
  rate: Range | null;
  /** Flat damage, for parts that have none of their own. */
  power: Range | null;
  /** Poise damage, for parts that have none of their own. */
  poiseDamage: Range | null;
  /** Guard break, for parts that have none of their own. */
  guardBreak: Range | null;
  /** The distances at which the AI starts a move, not its reach. */
  startRange: StartRange | null;
  /** What it inflicts. */
  statuses: string[];
  /** The source's note. */
  note: string | null;
  /** The numbers of its variants, such as Viola's red and blue bullets. */
  variants: number[];
  /** For a variant, the move whose flags and windows it shares. */
  variantOf: number | null;
  /** `ARTICLE`, the default, follows the counter article wherever it speaks and the game's scripts where it is silent. `GAME` follows the scripts throughout. */
  rules: Ruleset;
  /** Its parts, in order. */
  parts: Part[];
  /** Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
  origins: Origin[];
};

/** One page of a list. */
export type MovePage = {
  /** How many results there are on all pages together. */
  count: number;
  /** The results on this page. */
  results: Move[];
  /** The address of the next page, with the same filters. */
  next: string | null;
  /** The address of the page before. */
  previous: string | null;
};

/** A row that a talent covers. */
export type CoveredRow = {
  /** The move's number. */
  move: number;
  /** The part's number; 0 is every part. */
  part: number;
};

/** One node of a hero's talent tree. */
export type Talent = {
  /** The game's id. */
  id: number;
  /** Its owner's id. */
  hero: number;
  /** The name, in the language `lang`. */
  name: string;
  /** The language that `name` is in: `en` where the one asked for has none. */
  lang: string;
  /** The name in each language that has one. */
  translations: Translation[];
  /** The id of its prerequisite; null if it has none. */
  parent: number | null;
  /** Whether the hero has it from the start. */
  startsUnlocked: boolean;
  /** Its highest level. */
  maxLevel: number | null;
  /** The game's name for its effect, such as `SkillOpen`. */
  type: string | null;
  /** The rows that the effect covers. None listed means every row, except for `SkillOpen`. */
  covers: CoveredRow[] | null;
  /** The moves that need it. */
  unlocksMoves: number[];
  /** The effect's size at level 1. */
  value: number | null;
  /** What each further level adds. */
  valuePerLevel: number | null;
  /** What it does. */
  effect: string | null;
  /** How the game's own tables contradict its source, if they do. */
  dispute: string | null;
  /** Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
  origins: Origin[];
};

/** One page of a list. */
export type TalentPage = {
  /** How many results there are on all pages together. */
  count: number;
  /** The results on this page. */
  results: Talent[];
  /** The address of the next page, with the same filters. */
  next: string | null;
  /** The address of the page before. */
  previous: string | null;
};

/** A trap in a level. */
export type Trap = {
  /** The game's id. */
  id: number;
  /** The name, in the language `lang`. */
  name: string;
  /** The language that `name` is in: `en` where the one asked for has none. */
  lang: string;
  /** The name in each language that has one. */
  translations: Translation[];
  /** A counter needs a priority above this. */
  priority: number | null;
  /** Its damage in each of the first four playthroughs. */
  damage: number[] | null;
  /** Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
  origins: Origin[];
};

/** One page of a list. */
export type TrapPage = {
  /** How many results there are on all pages together. */
  count: number;
  /** The results on this page. */
  results: Trap[];
  /** The address of the next page, with the same filters. */
  next: string | null;
  /** The address of the page before. */
  previous: string | null;
};

/** What was found. */
export type SearchKind = 'FIGHTER' | 'MOVE' | 'TALENT' | 'TRAP';

/** Something whose name fits the text. */
export type SearchResult = {
  /** What was found. */
  kind: SearchKind;
  /** Its id, or a move's number. */
  id: number;
  /** The name, in the language `lang`. */
  name: string;
  /** The language that `name` is in: `en` where the one asked for has none. */
  lang: string;
  /** The fighter's slug, or that of a move's or talent's owner. */
  slug: string | null;
  /** The name of a move's or talent's owner. */
  owner: string | null;
  /** The name, alias or number that fitted. */
  matched: string;
  /** 1 for an exact match. Only the order of lower scores means anything. */
  score: number;
  /** Where the REST API has it. */
  path: string;
};

/** One page of a list. */
export type SearchResultPage = {
  /** How many results there are on all pages together. */
  count: number;
  /** The results on this page. */
  results: SearchResult[];
  /** The address of the next page, with the same filters. */
  next: string | null;
  /** The address of the page before. */
  previous: string | null;
};

/** How many records there are. */
export type DatasetCounts = {
  /** Heroes and enemies. */
  fighters: number;
  /** Moves, variants left out. */
  moves: number;
  /** Talents. */
  talents: number;
  /** Traps known one by one. */
  traps: number;
};

/** Counts over all rows. The First Messenger counts as a hero, as her id does. */
export type DatasetTotals = {
  /** Over the enemies' rows. */
  enemies: Tally;
  /** Over the heroes' rows. */
  heroes: Tally;
};

/** Priority counts over several fighters, or over the traps. */
export type Pool = {
  /** `enemies` (those with no counts of their own), `heroes` or `traps`. */
  name: string;
  /** Counterable rows by priority. */
  priorities: PriorityCount[];
  /** Counterable rows that the counts leave out. */
  unaccounted: number;
  /** Where facts come from. A later layer wins, field by field. */
  layer: Layer;
  /** The wiki page or file that gave it, several joined by `;`. */
  source: string;
};

/** One layer of facts. */
export type LayerSummary = {
  /** Where facts come from. A later layer wins, field by field. */
  layer: Layer;
  /** How many facts it holds; 0 when it is absent. */
  facts: number;
  /** The pages and files that they came from. */
  sources: string[];
};

/** A source and its authors. */
export type Credit = {
  /** The name under which facts cite it. */
  name: string;
  /** What it is. */
  title: string;
  /** Where it is published. */
  url: string | null;
  /** Who made it. */
  credit: string;
};

/** The earlier layer's value. */
export type StatedValue = {
  /** The value, as text. */
  value: string;
  /** Where facts come from. A later layer wins, field by field. */
  layer: Layer;
  /** The wiki page or file that gave it, several joined by `;`. */
  source: string;
};

/** A field on which two layers disagree. */
export type Conflict = {
  /** The fighter's id. */
  fighter: number | null;
  /** The move's number. */
  move: number | null;
  /** The part's number. */
  part: number | null;
  /** The talent's id. */
  talent: number | null;
  /** The field. */
  field: string;
  /** The earlier layer's value. */
  overridden: StatedValue;
  /** The later layer's value, which the answers use. */
  inUse: StatedValue;
};

/** What the answers rest on. */
export type Dataset = {
  /** A hash of the content, equal on every server that has the same facts. */
  version: string;
  /** The version of Riposte. */
  release: string;
  /** Who the project and the game belong to. */
  notice: string;
  /** The codes that `lang` takes. */
  languages: string[];
  /** How many records there are. */
  counts: DatasetCounts;
  /** Counts over all rows. The First Messenger counts as a hero, as her id does. */
  totals: DatasetTotals;
  /** The published priority counts that cover more than one fighter. */
  pools: Pool[];
  /** The layers of facts, the earliest first. */
  layers: LayerSummary[];
  /** Who gets the credit for each source. */
  sources: Credit[];
  /** Where a later layer overrides an earlier one. */
  conflicts: Conflict[];
};

/** The highest class that the hit fits. */
export type PunishHitClass = 'NORMAL' | 'COUNTER_HIT' | 'WHIFF_PUNISH' | 'CRUSH_COUNTER' | 'PUNISH_COUNTER';

/** The first failed check; null for a punish counter. */
export type PunishCheckCode = 'VULNERABLE' | 'CLASH' | 'ATTACK_STATE' | 'NO_THROW' | 'NO_PROJECTILE_RECOVERY' | 'NO_WHIFF' | 'NO_ARMOUR';

/** What gives it. */
export type PunishMultiplier = 'PUNISH_COUNTER' | 'CRUSH_COUNTER' | 'COUNTER_HIT' | 'ABSORBED';

/** A multiplier of the damage. */
export type PunishDamageStep = {
  /** What gives it. */
  code: PunishMultiplier;
  /** The multiplier. */
  multiplier: number;
  /** The damage after it, before rounding. */
  damage: number;
};

/** What sets the flag. */
export type PunishAttackCause = 'STARTUP' | 'ACTIVE' | 'RECOVERY' | 'LINGERING' | 'BUTTON_HELD' | 'BUFFERED' | 'SPECIAL_PENDING';

/** Null when the hit is absorbed. */
export type PunishCue = {
  /** The hitspark's colour. */
  spark: string;
  /** The sound's name. */
  sound: string;
  /** Whether the screen flashes. */
  screenFlash: boolean;
  /** What training mode prints. */
  training: string;
};

/** How a check came out. */
export type MechanicCheckStatus = 'PASS' | 'FAIL' | 'UNKNOWN';

/** One condition, and how it came out. */
export type PunishCheck = {
  /** A condition of a punish counter. */
  code: PunishCheckCode;
  /** How a check came out. */
  status: MechanicCheckStatus;
  /** Why, in words. */
  detail: string;
  /** The article that the rule comes from. */
  source: string;
};

/** What a hit does, and why. */
export type PunishOutcome = {
  /** Whether every check passes. */
  punishCounter: boolean;
  /** The highest class that the hit fits. */
  hitClass: PunishHitClass;
  /** The first failed check; null for a punish counter. */
  reason: PunishCheckCode | null;
  /** The answer and its reason, in words. */
  summary: string;
  /** False when invincibility absorbs the hit. */
  landed: boolean;
  /** Rounded up. */
  damage: number;
  /** In frames. */
  hitstun: number;
  /** Whether the victim is knocked down. */
  knockdown: boolean;
  /** The share of a bar that the attacker gains. */
  meter: number;
  /** The extra pushback, as a share of the move's own. */
  wallCarry: number;
  /** In metres, with the wall carry. */
  pushback: number;
  /** Whether the bonus was cut for an active-frame trade. */
  trade: boolean;
  /** Of the damage: the largest on offer, never their product. */
  multiplier: number;
  /** Where the multiplier comes from. */
  steps: PunishDamageStep[];
  /** The victim's attack-state flag. */
  attackState: boolean;
  /** Why the flag is set. */
  causes: PunishAttackCause[];
  /** The lesser classes that the hit also fits. */
  alsoFits: PunishHitClass[];
  /** Null when the hit is absorbed. */
  cue: PunishCue | null;
  /** Every condition, also after one fails. */
  checks: PunishCheck[];
};

/** The move's class, which sets its bonus. */
export type PunishTier = 'LIGHT' | 'MEDIUM' | 'HEAVY';

/** What kind of move it is. STRIKE by default. */
export type PunishAction = 'STRIKE' | 'PROJECTILE' | 'THROW';

/** This move's exceptions to its tier. */
export type PunishBonusInput = {
  /** Of the damage. */
  damageMultiplier?: number;
  /** Extra frames of hitstun. */
  hitstun?: number;
  /** Whether it knocks down. */
  knockdown?: boolean;
  /** The share of a bar that the attacker gains. */
  meter?: number;
  /** Extra pushback near a wall, as a share of the move's own. */
  wallCarry?: number;
};

/** The attack that connects. */
export type PunishHitInput = {
  /** The move's class, which sets its bonus. */
  tier: PunishTier;
  /** Before any bonus. */
  damage: number;
  /** In frames, before any bonus. */
  hitstun: number;
  /** What kind of move it is. STRIKE by default. */
  action?: PunishAction;
  /** Its damage on a counter-hit. Without it the move has none. */
  counterHitMultiplier?: number;
  /** A slow normal that crush-counters startup. */
  crush?: boolean;
  /** In metres. */
  pushback?: number;
  /** This move's exceptions to its tier. */
  override?: PunishBonusInput;
};

/** Where they are in their move, if they're in one. */
export type PunishPhase = 'IDLE' | 'BLOCK' | 'STARTUP' | 'ACTIVE' | 'RECOVERY';

/** The fighter who is hit, on that frame. */
export type PunishVictimInput = {
  /** Where they are in their move, if they're in one. */
  phase: PunishPhase;
  /** What kind of move it is. STRIKE by default. */
  action?: PunishAction;
  /** For IDLE: 0 on the first frame after recovery. */
  framesSinceRecovery?: number;
  /** An attack button is down. */
  buttonHeld?: boolean;
  /** For a press that has started no move yet: 0 on its own frame. */
  framesSincePress?: number;
  /** A special waits in the buffer. */
  specialPending?: boolean;
  /** Their move's active frames touched nothing. */
  whiffed?: boolean;
  /** They are in invincible frames. */
  invincible?: boolean;
  /** Their move is armoured. */
  noPunishCounterTaken?: boolean;
  /** They are near the stage's edge, which allows wall carry. */
  nearWall?: boolean;
};

/** A phase of an attack. */
export type PunishAttackPhase = 'STARTUP' | 'ACTIVE' | 'RECOVERY';

/** Where a simulation is played. */
export type PunishStageInput = {
  /** From wall to wall, in metres. */
  width?: number;
  /** Between the players at the start. */
  startGap?: number;
  /** How close to the wall behind counts as near it. */
  wallDistance?: number;
  /** Metres a frame. */
  walkSpeed?: number;
  /** Metres a frame. */
  projectileSpeed?: number;
  /** Each player's at the start. */
  health?: number;
  /** How long a knocked-down player is out of play. */
  knockdownFrames?: number;
  /** The time limit. */
  roundFrames?: number;
};

/** At EASY. */
export type PunishSkillInput = {
  /** How long it takes to start a move. */
  reactionFrames?: number;
  /** How often it throws a move that would punish counter. */
  punishChance?: number;
  /** Whether it links a second move. */
  usesConfirms?: boolean;
};

/** How an AI picks its move. */
export type PunishAiInput = {
  /** How often it throws a move that lands without a punish counter. */
  baseChance?: number;
  /** At EASY. */
  easy?: PunishSkillInput;
  /** At NORMAL. */
  normal?: PunishSkillInput;
  /** At HARD. */
  hard?: PunishSkillInput;
};

/** Values to use in place of the stored ones. */
export type PunishTuningInput = {
  /** The phases that set the attack-state flag. */
  phases?: PunishAttackPhase[];
  /** The phases in which a hit is a counter-hit. */
  counterHitPhases?: PunishAttackPhase[];
  /** How long the flag outlasts recovery. */
  lingerFrames?: number;
  /** How long a press stays buffered. */
  bufferFrames?: number;
  /** How long a special's press stays pending. */
  specialBufferFrames?: number;
  /** Whether the recovery of a move that missed gives a punish counter. */
  punishWhiffs?: boolean;
  /** How much of the bonus an active-frame trade gets. */
  tradeShare?: number;
  /** Whether a trade keeps the knockdown. */
  tradeKnockdown?: boolean;
  /** A crush counter's damage. */
  crushMultiplier?: number;
  /** The light tier. */
  light?: PunishBonusInput;
  /** The medium tier. */
  medium?: PunishBonusInput;
  /** The heavy tier. */
  heavy?: PunishBonusInput;
  /** Where a simulation is played. */
  stage?: PunishStageInput;
  /** How an AI picks its move. */
  ai?: PunishAiInput;
};

export type PunishCounterRequest = {
  /** The attack that connects. */
  hit: PunishHitInput;
  /** The fighter who is hit, on that frame. */
  victim: PunishVictimInput;
  /** Values to use in place of the stored ones. */
  tuning?: PunishTuningInput;
};

/** What settles a clash. */
export type PunishClashReason = 'INVINCIBLE' | 'PRIORITY' | 'FASTER' | 'TIE';

/** Who wins a clash, and what lands. */
export type PunishClash = {
  /** 0 for the first move, 1 for the second; null for a tie. */
  winner: number | null;
  /** What settles a clash. */
  reason: PunishClashReason;
  /** The answer and its reason, in words. */
  summary: string;
  /** What the first move does; null when it loses. */
  first: PunishOutcome | null;
  /** What the second move does; null when it loses. */
  second: PunishOutcome | null;
};

/** One move. */
export type PunishMoveInput = {
  /** Unique among the moves. */
  id: string;
  /** The frames before the first active one. */
  startup: number;
  /** The frames on which it can hit. */
  active: number;
  /** The frames after the last active one. */
  recovery: number;
  /** The move's class, which sets its bonus. */
  tier: PunishTier;
  /** Before any bonus. */
  damage: number;
  /** In frames, before any bonus. */
  hitstun: number;
  /** What kind of move it is. STRIKE by default. */
  action?: PunishAction;
  /** Its damage on a counter-hit. Without it the move has none. */
  counterHitMultiplier?: number;
  /** A slow normal that crush-counters startup. */
  crush?: boolean;
  /** In metres. */
  pushback?: number;
  /** This move's exceptions to its tier. */
  override?: PunishBonusInput;
  /** In metres. Without it the move reaches any distance. */
  range?: number;
  /** The higher wins a clash. 0 by default. */
  priority?: number;
  /** 0 by default. */
  blockstun?: number;
  /** How many of its first frames absorb hits. */
  invincibleFrames?: number;
  /** Armour: it takes damage, but no punish counter, and carries on. */
  noPunishCounterTaken?: boolean;
  /** Its press waits in the special-move buffer. */
  special?: boolean;
};

export type PunishCounterClashRequest = {
  /** One move. */
  first: PunishMoveInput;
  /** The other. */
  second: PunishMoveInput;
  /** Values to use in place of the stored ones. */
  tuning?: PunishTuningInput;
};

/** Why a simulation stopped. */
export type PunishStop = 'FRAMES' | 'KNOCKOUT' | 'TIME' | 'CONTACT_LIMIT';

/** A move meeting the other player. */
export type PunishContact = {
  /** When. */
  frame: number;
  /** 0 for the left player, 1 for the right. */
  player: number;
  /** The move's id. */
  move: string;
  /** What settled the clash that it came through; null if there was none. */
  clash: PunishClashReason | null;
  /** Whether it was blocked. */
  blocked: boolean;
  /** How many frames the victim then can't act. */
  stun: number;
  /** Null when it was blocked. */
  outcome: PunishOutcome | null;
};

/** One hit that landed. */
export type PunishLogEntry = {
  /** From 1. */
  round: number;
  /** Counted from the start of the round. */
  frame: number;
  /** The character who hit. */
  attacker: string;
  /** The move's id. */
  move: string | null;
  /** What kind of hit it is. */
  hitClass: PunishHitClass;
  /** The damage done. */
  damage: number | null;
  /** How many frames the victim then can't act. */
  stun: number;
  /** Whether the hit ended the round. */
  roundEnder: boolean;
};

/** A run of frames. */
export type PunishFlagWindow = {
  /** 0 for the left player, 1 for the right. */
  player: number;
  /** The first frame. */
  start: number;
  /** The frame after the last. */
  end: number;
};

/** Over all hits. */
export type PunishShare = {
  /** How many hits. */
  total: number;
  /** How many of them were punish counters. */
  punishCounters: number;
  /** Their share; null when there were no hits. */
  rate: number | null;
};

/** One character's hits. */
export type PunishCharacterShare = {
  /** The name. */
  character: string;
  /** How many hits. */
  total: number;
  /** How many of them were punish counters. */
  punishCounters: number;
  /** Their share; null when there were no hits. */
  rate: number | null;
};

/** One class. */
export type PunishClassCount = {
  /** What kind of hit it is. */
  hitClass: PunishHitClass;
  /** How many. */
  hits: number;
};

/** The spells in which nobody is stunned, each ended by a hit. */
export type PunishNeutral = {
  /** How many. A combo or a trade is one. */
  exchanges: number;
  /** The mean. */
  exchangesPerRound: number | null;
  /** Their mean length. */
  meanFrames: number | null;
  /** The longest. */
  longestFrames: number | null;
};

/** Over this request's hits. */
export type PunishStatistics = {
  /** The answer and its reason, in words. */
  summary: string;
  /** How many rounds have a hit. */
  rounds: number;
  /** Over all hits. */
  hits: PunishShare;
  /** Over the hits that each character landed. */
  characters: PunishCharacterShare[];
  /** The hits by class. */
  classes: PunishClassCount[];
  /** Over the hits that ended a round. */
  roundEnders: PunishShare;
  /** The spells in which nobody is stunned, each ended by a hit. */
  neutral: PunishNeutral;
  /** The entries of the class asked for. */
  events: PunishLogEntry[];
};

/** The move in progress, kept while the flag outlasts it. */
export type PunishMoveState = {
  /** The move's id. */
  id: string;
  /** Its first frame. */
  startedAt: number;
  /** Whether it has touched the other player. */
  connected: boolean;
};

/** What caused it. */
export type PunishStunKind = 'HIT' | 'BLOCK' | 'KNOCKDOWN';

/** Why the player can't act. */
export type PunishStunState = {
  /** What caused it. */
  kind: PunishStunKind;
  /** The first frame on which they can. */
  until: number;
};

/** A press that waits. */
export type PunishBufferState = {
  /** The move's id. */
  id: string;
  /** Its frame. */
  pressedAt: number;
};

/** A projectile in flight. */
export type PunishProjectileState = {
  /** The move's id. */
  id: string;
  /** Its first frame. */
  firedAt: number;
  /** Where it was fired from. */
  origin: number;
};

/** One player between two frames. */
export type PunishPlayerState = {
  /** Metres from the left wall. */
  position: number;
  /** 0 is a knockout. */
  health: number;
  /** In bars. */
  meter: number;
  /** The move in progress, kept while the flag outlasts it. */
  move: PunishMoveState | null;
  /** Why the player can't act. */
  stun: PunishStunState | null;
  /** A press that waits. */
  buffer: PunishBufferState | null;
  /** A projectile in flight. */
  projectile: PunishProjectileState | null;
  /** The attack-state flag on the last frame played. */
  attackState: boolean;
};

/** A save state. Send it back as `state` to go on from it. */
export type PunishRoundState = {
  /** The next frame to play. */
  frame: number;
  /** The first frame after the latest hit's stun. */
  neutralFrom: number;
  /** The left player, then the right. */
  players: PunishPlayerState[];
};

/** The frames that were played. */
export type PunishSimulation = {
  /** The answer and its reason, in words. */
  summary: string;
  /** Why a simulation stopped. */
  stoppedBy: PunishStop;
  /** 0 or 1 once the round is over; null until then, and for a draw. */
  winner: number | null;
  /** Every contact, with its reasons. */
  contacts: PunishContact[];
  /** The hits that landed, as the statistics take them. */
  log: PunishLogEntry[];
  /** The frames on which each player's flag was set. */
  attackStates: PunishFlagWindow[];
  /** Over this request's hits. */
  statistics: PunishStatistics;
  /** A save state. Send it back as `state` to go on from it. */
  state: PunishRoundState;
};

/** Where the stick is. */
export type PunishStick = 'NEUTRAL' | 'FORWARD' | 'BACK' | 'BLOCK';

/** The controls from one frame on. */
export type PunishControlsInput = {
  /** Counted from the start of the round. */
  frame: number;
  /** How many frames it lasts; 1 by default. */
  hold?: number;
  /** A move's id: pressed on the first frame, and held for the rest. */
  button?: string;
  /** Where the stick is. */
  stick?: PunishStick;
};

/** One player of a simulation. */
export type PunishPlayerInput = {
  /** The name that the statistics go by. */
  character: string;
  /** A character's frame data. */
  moves: PunishMoveInput[];
  /** The input history, in frame order. */
  inputs: PunishControlsInput[];
};

/** The move in progress, kept while the flag outlasts it. */
export type PunishMoveStateInput = {
  /** The move's id. */
  id: string;
  /** Its first frame. */
  startedAt: number;
  /** Whether it has touched the other player. */
  connected: boolean;
};

/** Why the player can't act. */
export type PunishStunStateInput = {
  /** What caused it. */
  kind: PunishStunKind;
  /** The first frame on which they can. */
  until: number;
};

/** A press that waits. */
export type PunishBufferStateInput = {
  /** The move's id. */
  id: string;
  /** Its frame. */
  pressedAt: number;
};

/** A projectile in flight. */
export type PunishProjectileStateInput = {
  /** The move's id. */
  id: string;
  /** Its first frame. */
  firedAt: number;
  /** Where it was fired from. */
  origin: number;
};

/** One player between two frames. */
export type PunishPlayerStateInput = {
  /** Metres from the left wall. */
  position: number;
  /** 0 is a knockout. */
  health: number;
  /** In bars. */
  meter: number;
  /** The move in progress, kept while the flag outlasts it. */
  move: PunishMoveStateInput | null;
  /** Why the player can't act. */
  stun: PunishStunStateInput | null;
  /** A press that waits. */
  buffer: PunishBufferStateInput | null;
  /** A projectile in flight. */
  projectile: PunishProjectileStateInput | null;
  /** The attack-state flag on the last frame played. */
  attackState: boolean;
};

/** The state that an earlier simulation gave. */
export type PunishRoundStateInput = {
  /** The next frame to play. */
  frame: number;
  /** The first frame after the latest hit's stun. */
  neutralFrom: number;
  /** The left player, then the right. */
  players: PunishPlayerStateInput[];
};

export type PunishCounterSimulationRequest = {
  /** The left player, then the right. */
  players: PunishPlayerInput[];
  /** How many frames to play; the most allowed by default. */
  frames?: number;
  /** The state that an earlier simulation gave. */
  state?: PunishRoundStateInput;
  /** The class that `events` is filtered to; PUNISH_COUNTER by default. */
  only?: PunishHitClass;
  /** Values to use in place of the stored ones. */
  tuning?: PunishTuningInput;
};

/** One hit that landed. By default it is in round 1, stuns for 0 frames and ends nothing. */
export type PunishLogEntryInput = {
  /** From 1. */
  round?: number;
  /** Counted from the start of the round. */
  frame: number;
  /** The character who hit. */
  attacker: string;
  /** The move's id. */
  move?: string | null;
  /** What kind of hit it is. */
  hitClass: PunishHitClass;
  /** The damage done. */
  damage?: number | null;
  /** How many frames the victim then can't act. */
  stun?: number;
  /** Whether the hit ended the round. */
  roundEnder?: boolean;
};

export type PunishCounterStatisticsRequest = {
  /** The hits, in order of round and frame. */
  log: PunishLogEntryInput[];
  /** The class that `events` is filtered to; PUNISH_COUNTER by default. */
  only?: PunishHitClass;
};

/** What links after one strike that hits on its first active frame. */
export type PunishConfirms = {
  /** A move's id. */
  move: string;
  /** How many frames sooner than the victim the attacker can act, on a normal hit. */
  advantage: number;
  /** The same on a punish counter; null when that knocks down. */
  punishAdvantage: number | null;
  /** The strikes that link after a normal hit. */
  always: string[];
  /** The strikes that link only after a punish counter. */
  onlyOnPunishCounter: string[];
  /** Why, in words. */
  detail: string;
};

/** What links after each strike. */
export type PunishConfirmTable = {
  /** The answer and its reason, in words. */
  summary: string;
  /** One for each strike. */
  confirms: PunishConfirms[];
};

export type PunishCounterConfirmsRequest = {
  /** A character's frame data. */
  moves: PunishMoveInput[];
  /** Values to use in place of the stored ones. */
  tuning?: PunishTuningInput;
};

/** A condition of landing. */
export type PunishAiCheckCode = 'IN_RANGE' | 'FASTER' | 'IN_TIME' | 'VULNERABLE';

/** One condition, and how it came out. */
export type PunishAiCheck = {
  /** A condition of landing. */
  code: PunishAiCheckCode;
  /** How a check came out. */
  status: MechanicCheckStatus;
  /** Why, in words. */
  detail: string;
  /** The article that the rule comes from. */
  source: string;
};

/** One strike, judged. */
export type PunishCandidate = {
  /** A move's id. */
  move: string;
  /** Whether every check passes. */
  lands: boolean;
  /** The frame of the opponent's move on which it would hit. */
  landsAt: number;
  /** Null when it doesn't land. */
  hitClass: PunishHitClass | null;
  /** The strike to link after it, if any. */
  confirm: string | null;
  /** With the confirm's; 0 when it doesn't land. */
  damage: number;
  /** Every condition. */
  checks: PunishAiCheck[];
};

/** The move that an AI should throw. */
export type PunishChoice = {
  /** The answer and its reason, in words. */
  summary: string;
  /** Null when no strike lands safely. */
  move: string | null;
  /** The strike to link after it, if any. */
  confirm: string | null;
  /** Whether it would be a punish counter. */
  punishCounter: boolean;
  /** How often to throw it, from 0 to 1. The caller rolls. */
  chance: number;
  /** Every strike, best first. */
  candidates: PunishCandidate[];
};

/** What the player is doing. */
export type PunishOpponentInput = {
  /** A move's frame data. */
  move: PunishMoveInput;
  /** How many of its frames have passed. */
  elapsed: number;
};

/** How well an AI plays. */
export type PunishDifficulty = 'EASY' | 'NORMAL' | 'HARD';

export type PunishCounterAiChoiceRequest = {
  /** A character's frame data. */
  moves: PunishMoveInput[];
  /** What the player is doing. */
  opponent: PunishOpponentInput;
  /** How well an AI plays. */
  difficulty: PunishDifficulty;
  /** In metres; 0 by default. */
  distance?: number;
  /** Values to use in place of the stored ones. */
  tuning?: PunishTuningInput;
};

/** The light tier. */
export type PunishBonus = {
  /** Of the damage. */
  damageMultiplier: number;
  /** Extra frames of hitstun. */
  hitstun: number;
  /** Whether it knocks down. */
  knockdown: boolean;
  /** The share of a bar that the attacker gains. */
  meter: number;
  /** Extra pushback near a wall, as a share of the move's own. */
  wallCarry: number;
};

/** Where a simulation is played. */
export type PunishStage = {
  /** From wall to wall, in metres. */
  width: number;
  /** Between the players at the start. */
  startGap: number;
  /** How close to the wall behind counts as near it. */
  wallDistance: number;
  /** Metres a frame. */
  walkSpeed: number;
  /** Metres a frame. */
  projectileSpeed: number;
  /** Each player's at the start. */
  health: number;
  /** How long a knocked-down player is out of play. */
  knockdownFrames: number;
  /** The time limit. */
  roundFrames: number;
};

/** At EASY. */
export type PunishSkill = {
  /** How long it takes to start a move. */
  reactionFrames: number;
  /** How often it throws a move that would punish counter. */
  punishChance: number;
  /** Whether it links a second move. */
  usesConfirms: boolean;
};

/** How an AI picks its move. */
export type PunishAi = {
  /** How often it throws a move that lands without a punish counter. */
  baseChance: number;
  /** At EASY. */
  easy: PunishSkill;
  /** At NORMAL. */
  normal: PunishSkill;
  /** At HARD. */
  hard: PunishSkill;
};

/** In the shape that an override takes. */
export type PunishTuning = {
  /** The phases that set the attack-state flag. */
  phases: PunishAttackPhase[];
  /** The phases in which a hit is a counter-hit. */
  counterHitPhases: PunishAttackPhase[];
  /** How long the flag outlasts recovery. */
  lingerFrames: number;
  /** How long a press stays buffered. */
  bufferFrames: number;
  /** How long a special's press stays pending. */
  specialBufferFrames: number;
  /** Whether the recovery of a move that missed gives a punish counter. */
  punishWhiffs: boolean;
  /** How much of the bonus an active-frame trade gets. */
  tradeShare: number;
  /** Whether a trade keeps the knockdown. */
  tradeKnockdown: boolean;
  /** A crush counter's damage. */
  crushMultiplier: number;
  /** The light tier. */
  light: PunishBonus;
  /** The medium tier. */
  medium: PunishBonus;
  /** The heavy tier. */
  heavy: PunishBonus;
  /** Where a simulation is played. */
  stage: PunishStage;
  /** How an AI picks its move. */
  ai: PunishAi;
};

/** One stored value, and where it comes from. */
export type MechanicSetting = {
  /** Its path within the override. */
  key: string;
  /** The value, as JSON. */
  value: string;
  /** True where the article leaves the value open and we chose it. */
  ours: boolean;
  /** The article that gives it, or `ours`. */
  source: string;
  /** What the article says about it. */
  note: string;
};

/** A mechanic's stored tuning. */
export type PunishTuningReport = {
  /** In the shape that an override takes. */
  values: PunishTuning;
  /** The same values one by one, with their sources. */
  settings: MechanicSetting[];
};

/** Where the mirror is. */
export type MirrorGuard = 'RAISED' | 'LOWERED';

/** The rune, which moves with the mirror. */
export type MirrorRune = {
  /** In metres. */
  height: number;
  /** True while the mirror is armed. */
  facesPlayer: boolean;
  /** True during the flare at contact. */
  flaring: boolean;
};

/** A side. */
export type MirrorFaction = 'PLAYER' | 'ENEMY';

/** Towards the mirror, or back from it. */
export type MirrorDirection = 'OUTGOING' | 'RETURNING';

/** The shot or the bolt. */
export type MirrorProjectile = {
  /** `shot` or `bolt`. */
  id: string;
  /** Whose it is. */
  owner: string;
  /** A side. */
  faction: MirrorFaction;
  /** Whom it can hit. */
  collisionMask: MirrorFaction[];
  /** Its glow. */
  colour: string;
  /** Its sound's name. */
  sound: string;
  /** Towards the mirror, or back from it. */
  direction: MirrorDirection;
  /** In metres a second. */
  speed: number;
  /** If it hits. */
  damage: number;
  /** The status effects that it carries. */
  statuses: string[];
  /** Metres from the mirror, along the lane. */
  x: number;
  /** Metres from the lane's middle. */
  y: number;
};

/** The player, at their body's centre. */
export type MirrorPlayer = {
  /** As in the scene. */
  name: string;
  /** So far. */
  damageTaken: number;
  /** Metres from the mirror, along the lane. */
  x: number;
  /** Metres from the lane's middle. */
  y: number;
};

/** The mirror's owner. */
export type MirrorEnemy = {
  /** As in the scene. */
  name: string;
  /** So far. */
  damageTaken: number;
};

/** What happens. */
export type MirrorEventType = 'FIRED' | 'REFLECTED' | 'FLARE' | 'SHOT_BLOCKED' | 'SHOT_HIT' | 'STEP_STARTED' | 'LANE_CLEARED' | 'BOLT_HIT' | 'BOLT_ENDED' | 'MIRROR_LOWERED' | 'MIRROR_RAISED' | 'SLASH_HIT' | 'SLASH_BLOCKED' | 'SLASH_MISSED';

/** The damage that an event does. */
export type MirrorHit = {
  /** Who is hurt. */
  victim: string;
  /** The visible thing that does it: `shot`, `bolt` or `slash`. */
  by: string;
  /** Rounded up. */
  damage: number;
  /** The status effects that it carries. */
  statuses: string[];
};

/** Something that happens at one instant. */
export type MirrorEvent = {
  /** In seconds. */
  t: number;
  /** What happens. */
  type: MirrorEventType;
  /** What and why, in words. */
  detail: string;
  /** The damage that an event does. */
  hit: MirrorHit | null;
};

/** A condition of reflection. */
export type MirrorCheckCode = 'RAISED' | 'ACCEPTED_CLASS' | 'ACCEPTED_ANGLE';

/** One condition, and how it came out. */
export type MirrorCheck = {
  /** A condition of reflection. */
  code: MirrorCheckCode;
  /** How a check came out. */
  status: MechanicCheckStatus;
  /** Why, in words. */
  detail: string;
  /** The article that the rule comes from. */
  source: string;
};

/** A scene at one instant. */
export type MirrorState = {
  /** In seconds. */
  t: number;
  /** The answer and its reason, in words. */
  summary: string;
  /** Where the mirror is. */
  mirror: MirrorGuard;
  /** The rune, which moves with the mirror. */
  rune: MirrorRune;
  /** What is in flight: never more than one. */
  projectiles: MirrorProjectile[];
  /** The player, at their body's centre. */
  player: MirrorPlayer;
  /** The mirror's owner. */
  enemy: MirrorEnemy;
  /** Everything up to and including `t`. */
  events: MirrorEvent[];
  /** Whether the scene's shot is reflected. */
  reflects: boolean;
  /** The conditions of that reflection. */
  checks: MirrorCheck[];
};

/** The player's body and movement. */
export type MirrorScenePlayerInput = {
  /** The owner of the shot. */
  name?: string;
  /** Of the whole body. */
  radius?: number;
  /** Whether they step out of the lane. */
  dodges?: boolean;
  /** To see that the shot has turned. */
  recognitionTime?: number;
  /** To decide on the escape. */
  reactionTime?: number;
  /** For the movement to begin. */
  startupTime?: number;
  /** The slowest intended movement, at which the escape is measured. In metres a second. */
  slowestSpeed?: number;
  /** Of the run in for the slash. In metres a second. */
  runSpeed?: number;
};

/** A kind of attack. */
export type MirrorAttackClass = 'PULSE' | 'HEAVY' | 'PIERCING' | 'SLASH';

/** What the mirror reflects, and when. */
export type MirrorSceneGuardInput = {
  /** Who holds it, and owns the bolt. */
  owner?: string;
  /** The classes that it reflects. */
  accepts?: MirrorAttackClass[];
  /** The classes that go through it. It blocks the rest. */
  bypassedBy?: MirrorAttackClass[];
  /** The furthest off its facing that it reflects. */
  maxAngle?: number;
  /** Whether it is ever lowered. */
  lowers?: boolean;
  /** The start of the opening. */
  lowersAt?: number;
  /** The end of the opening. */
  raisesAt?: number;
  /** Of its centre, and so of the rune. */
  raisedHeight?: number;
  /** The same when it is lowered. */
  loweredHeight?: number;
  /** How long the flare at contact lasts. */
  flareTime?: number;
};

/** The strip that the shot and the bolt fill. */
export type MirrorSceneLaneInput = {
  /** From the mirror to the front of the player's body. */
  length?: number;
  /** From edge to edge. */
  width?: number;
};

/** A kind of attack that flies. */
export type MirrorShotClass = 'PULSE' | 'HEAVY' | 'PIERCING';

/** The player's outgoing attack. */
export type MirrorSceneShotInput = {
  /** A kind of attack that flies. */
  attackClass?: MirrorShotClass;
  /** When it reaches the mirror. */
  contactAt?: number;
  /** Between the lane and the mirror's facing. */
  angle?: number;
  /** On the way out. In metres a second. */
  speed?: number;
  /** If it gets past the mirror. */
  damage?: number;
  /** The status effects that it carries. */
  statuses?: string[];
  /** Its glow. */
  colour?: string;
  /** Its sound's name. */
  sound?: string;
};

/** A property that can survive reflection. */
export type MirrorCarried = 'SPEED' | 'STATUS';

/** What comes back. */
export type MirrorSceneBoltInput = {
  /** What it keeps of the shot's. */
  carriesOver?: MirrorCarried[];
  /** Unless SPEED carries over. In metres a second. */
  speed?: number;
  /** If it hits the player. */
  damage?: number;
  /** How far down the lane it appears. */
  spawnOffset?: number;
  /** How long it follows the player; 0 for a fixed path. */
  tracksFor?: number;
  /** Its glow. */
  colour?: string;
  /** Its sound's name. */
  sound?: string;
};

/** The player's close attack. */
export type MirrorSceneSlashInput = {
  /** When it strikes. */
  at?: number;
  /** From the front of the player's body. */
  reach?: number;
  /** If it connects. */
  damage?: number;
};

/** Where the design check draws its lines. */
export type MirrorSceneThresholdsInput = {
  /** A bolt that appears closer is on top of the player. */
  spawnGap?: number;
  /** The shortest opening of any use, once the player is in reach. */
  openingTime?: number;
  /** A mirror that accepts every class this far round reflects everything. */
  maxAngle?: number;
};

/** Your scene. What it leaves out is as in the stock scene. */
export type MirrorSceneInput = {
  /** The player's body and movement. */
  player?: MirrorScenePlayerInput;
  /** What the mirror reflects, and when. */
  mirror?: MirrorSceneGuardInput;
  /** The strip that the shot and the bolt fill. */
  lane?: MirrorSceneLaneInput;
  /** The player's outgoing attack. */
  shot?: MirrorSceneShotInput;
  /** What comes back. */
  bolt?: MirrorSceneBoltInput;
  /** The player's close attack. */
  slash?: MirrorSceneSlashInput;
  /** Where the design check draws its lines. */
  fair?: MirrorSceneThresholdsInput;
};

export type MirrorRequest = {
  /** Seconds from the start of the scene; 0 by default. */
  t?: number;
  /** Your scene. What it leaves out is as in the stock scene. */
  scene?: MirrorSceneInput;
};

/** The player's escape against the bolt's flight, in seconds. */
export type MirrorEscapeBudget = {
  /** Whether the margin is 0 or more. */
  escapable: boolean;
  /** The answer and its reason, in words. */
  summary: string;
  /** To see that the shot has turned. */
  recognition: number;
  /** To decide on the escape. */
  reaction: number;
  /** For the movement to begin. */
  startup: number;
  /** Lost to a bolt that follows a player who is already moving. */
  tracking: number;
  /** For the whole body to leave the lane, at the slowest speed. */
  clearance: number;
  /** In metres: half the lane and the body's radius. */
  clearanceDistance: number;
  /** The five times together. */
  needed: number;
  /** From contact until the bolt reaches the player. */
  flightTime: number;
  /** The flight time less the time needed. */
  margin: number;
};

export type MirrorEscapeBudgetRequest = {
  /** Your scene. What it leaves out is as in the stock scene. */
  scene?: MirrorSceneInput;
};

/** A mistake in the design of a reflection. */
export type MirrorMistake = 'REFLECTS_EVERYTHING' | 'NO_OPENING' | 'SPAWNS_ON_PLAYER' | 'TRACKS_AFTER_COMMITMENT' | 'CANNOT_BE_ESCAPED' | 'HIDES_OWNERSHIP';

/** One condition, and how it came out. */
export type MirrorDesignCheck = {
  /** A mistake in the design of a reflection. */
  code: MirrorMistake;
  /** How a check came out. */
  status: MechanicCheckStatus;
  /** Why, in words. */
  detail: string;
  /** The article that the rule comes from. */
  source: string;
};

/** A scene, checked for the known mistakes. */
export type MirrorDesignReview = {
  /** True when it makes none. */
  fair: boolean;
  /** The answer and its reason, in words. */
  summary: string;
  /** Those that it makes. */
  mistakes: MirrorMistake[];
  /** One for each mistake, which fails when the scene makes it. */
  checks: MirrorDesignCheck[];
  /** The player's escape against the bolt's flight, in seconds. */
  escape: MirrorEscapeBudget;
};

export type MirrorDesignCheckRequest = {
  /** Your scene. What it leaves out is as in the stock scene. */
  scene?: MirrorSceneInput;
};

/** The player's body and movement. */
export type MirrorScenePlayer = {
  /** The owner of the shot. */
  name: string;
  /** Of the whole body. */
  radius: number;
  /** Whether they step out of the lane. */
  dodges: boolean;
  /** To see that the shot has turned. */
  recognitionTime: number;
  /** To decide on the escape. */
  reactionTime: number;
  /** For the movement to begin. */
  startupTime: number;
  /** The slowest intended movement, at which the escape is measured. In metres a second. */
  slowestSpeed: number;
  /** Of the run in for the slash. In metres a second. */
  runSpeed: number;
};

/** What the mirror reflects, and when. */
export type MirrorSceneGuard = {
  /** Who holds it, and owns the bolt. */
  owner: string;
  /** The classes that it reflects. */
  accepts: MirrorAttackClass[];
  /** The classes that go through it. It blocks the rest. */
  bypassedBy: MirrorAttackClass[];
  /** The furthest off its facing that it reflects. */
  maxAngle: number;
  /** Whether it is ever lowered. */
  lowers: boolean;
  /** The start of the opening. */
  lowersAt: number;
  /** The end of the opening. */
  raisesAt: number;
  /** Of its centre, and so of the rune. */
  raisedHeight: number;
  /** The same when it is lowered. */
  loweredHeight: number;
  /** How long the flare at contact lasts. */
  flareTime: number;
};

/** The strip that the shot and the bolt fill. */
export type MirrorSceneLane = {
  /** From the mirror to the front of the player's body. */
  length: number;
  /** From edge to edge. */
  width: number;
};

/** The player's outgoing attack. */
export type MirrorSceneShot = {
  /** A kind of attack that flies. */
  attackClass: MirrorShotClass;
  /** When it reaches the mirror. */
  contactAt: number;
  /** Between the lane and the mirror's facing. */
  angle: number;
  /** On the way out. In metres a second. */
  speed: number;
  /** If it gets past the mirror. */
  damage: number;
  /** The status effects that it carries. */
  statuses: string[];
  /** Its glow. */
  colour: string;
  /** Its sound's name. */
  sound: string;
};

/** What comes back. */
export type MirrorSceneBolt = {
  /** What it keeps of the shot's. */
  carriesOver: MirrorCarried[];
  /** Unless SPEED carries over. In metres a second. */
  speed: number;
  /** If it hits the player. */
  damage: number;
  /** How far down the lane it appears. */
  spawnOffset: number;
  /** How long it follows the player; 0 for a fixed path. */
  tracksFor: number;
  /** Its glow. */
  colour: string;
  /** Its sound's name. */
  sound: string;
};

/** The player's close attack. */
export type MirrorSceneSlash = {
  /** When it strikes. */
  at: number;
  /** From the front of the player's body. */
  reach: number;
  /** If it connects. */
  damage: number;
};

/** Where the design check draws its lines. */
export type MirrorSceneThresholds = {
  /** A bolt that appears closer is on top of the player. */
  spawnGap: number;
  /** The shortest opening of any use, once the player is in reach. */
  openingTime: number;
  /** A mirror that accepts every class this far round reflects everything. */
  maxAngle: number;
};

/** In the shape that an override takes. */
export type MirrorScene = {
  /** The player's body and movement. */
  player: MirrorScenePlayer;
  /** What the mirror reflects, and when. */
  mirror: MirrorSceneGuard;
  /** The strip that the shot and the bolt fill. */
  lane: MirrorSceneLane;
  /** The player's outgoing attack. */
  shot: MirrorSceneShot;
  /** What comes back. */
  bolt: MirrorSceneBolt;
  /** The player's close attack. */
  slash: MirrorSceneSlash;
  /** Where the design check draws its lines. */
  fair: MirrorSceneThresholds;
};

/** A mechanic's stored tuning. */
export type MirrorSceneReport = {
  /** In the shape that an override takes. */
  values: MirrorScene;
  /** The same values one by one, with their sources. */
  settings: MechanicSetting[];
};

/** The special that was asked for. */
export type SpecialName = 'GRUDGE';

/** A creature. */
export type SpecialCreature = {
  /** Unique, and not `player`. */
  id: string;
  /** Creatures of one kind never fight each other. */
  kind: string;
  /** In any unit. It may be negative. */
  x: number;
  /** In any unit. It may be negative. */
  y: number;
  /** Whom it is after: a creature's id, `player`, or null for nobody. */
  target: string | null;
};

/** One condition, and how it came out. */
export type SpecialCheck = {
  /** NOT_CHARGED, NOT_ON_WEAPON, NO_OTHER_KIND, or EFFECT for a special that has acted. */
  code: string;
  /** How a check came out. */
  status: MechanicCheckStatus;
  /** Why, in words. */
  detail: string;
  /** The article that the rule comes from. */
  source: string;
};

/** What happens. */
export type SpecialEventType = 'CHARGE_SET' | 'DAMAGE_CREDITED' | 'INFIGHTING' | 'ACCIDENT' | 'FIRED' | 'REFUSED';

/** One step. */
export type SpecialEvent = {
  /** What happens. */
  type: SpecialEventType;
  /** What and why, in words. */
  detail: string;
  /** On the meter. */
  charge: number;
  /** Earned in this request. */
  experience: number;
};

/** The meter and the creatures afterwards. */
export type SpecialResult = {
  /** Whether a special fired. */
  fired: boolean;
  /** Why it refused: NOT_CHARGED, NOT_ON_WEAPON or NO_OTHER_KIND. Otherwise null. */
  reason: string | null;
  /** The answer and its reason, in words. */
  summary: string;
  /** The special that was asked for. */
  special: SpecialName | null;
  /** On the meter. */
  charge: number;
  /** Earned in this request. */
  experience: number;
  /** Whether the meter is full. */
  charged: boolean;
  /** In the order given. */
  creatures: SpecialCreature[];
  /** The conditions of firing, each named for the refusal that it can cause. */
  checks: SpecialCheck[];
  /** Each step, with the meter after it. */
  events: SpecialEvent[];
};

/** One creature's attack hitting another. */
export type SpecialAccidentInput = {
  /** A creature's id. */
  attacker: string;
  /** Another creature's id. */
  victim: string;
  /** The damage done. */
  damage?: number;
};

/** The special to fire, by its name, by its weapon, or by both. */
export type SpecialTriggerInput = {
  /** GRUDGE: The struck creature forgets the player and turns on the nearest creature of another kind. */
  special?: SpecialName;
  /** A weapon in the tuning. */
  weapon?: string;
  /** The struck creature's id. */
  target: string;
};

/** A creature. By default it is after the player. */
export type SpecialCreatureInput = {
  /** Unique, and not `player`. */
  id: string;
  /** Creatures of one kind never fight each other. */
  kind: string;
  /** In any unit. It may be negative. */
  x: number;
  /** In any unit. It may be negative. */
  y: number;
  /** Whom it is after: a creature's id, `player`, or null for nobody. */
  target?: string | null;
};

/** A weapon, and the special that it carries. */
export type SpecialWeaponInput = {
  /** Matched whatever its letter case and spacing. */
  name: string;
  /** Null for none. */
  special: SpecialName | null;
};

/** Values to use in place of the stored ones. */
export type SpecialTuningInput = {
  /** The charge for a point of credited damage. */
  chargePerDamage?: number;
  /** What a special needs, and the most that the meter holds. */
  fullCharge?: number;
  /** The experience for a point of credited damage. */
  experiencePerDamage?: number;
  /** The named weapons. */
  weapons?: SpecialWeaponInput[];
};

export type SpecialRequest = {
  /** Sets the meter as given; 0 by default. */
  charge?: number;
  /** The player's credited hits. */
  damage?: number[];
  /** Hits between creatures, which earn the player nothing. */
  accidents?: SpecialAccidentInput[];
  /** The special to fire, by its name, by its weapon, or by both. */
  fire?: SpecialTriggerInput;
  /** Everyone in the fight. */
  creatures?: SpecialCreatureInput[];
  /** Values to use in place of the stored ones. */
  tuning?: SpecialTuningInput;
};

/** A weapon, and the special that it carries. */
export type SpecialWeapon = {
  /** Matched whatever its letter case and spacing. */
  name: string;
  /** Null for none. */
  special: SpecialName | null;
};

/** In the shape that an override takes. */
export type SpecialTuning = {
  /** The charge for a point of credited damage. */
  chargePerDamage: number;
  /** What a special needs, and the most that the meter holds. */
  fullCharge: number;
  /** The experience for a point of credited damage. */
  experiencePerDamage: number;
  /** The named weapons. */
  weapons: SpecialWeapon[];
};

/** A mechanic's stored tuning. */
export type SpecialTuningReport = {
  /** In the shape that an override takes. */
  values: SpecialTuning;
  /** The same values one by one, with their sources. */
  settings: MechanicSetting[];
};
