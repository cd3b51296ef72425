import { EXECUTION_MOVE } from '../../core/damage/strike.ts';
import { type Fighter, isUsedIn, type Move, type Stage, setPiecesOf, tellsOf } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { isAttack } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { type Item, is, isUnknown, mechanicOf } from './items.ts';
import { stemOf, translationsOf } from './moves.ts';
import { isNumber, isUnspaced, wordsOf } from './tokens.ts';

const LINKS = new Set(wordsOf('you his him her the from of a and to at in on with into all while then').map(stemOf));
/** They tell moves apart, but say too little to pick one by. */
const FAINT = new Set(
  wordsOf(
    'attack hit back up down around long fast big left right forward ground floor light heavy dark black one kill goes out phase stage variant last takes move close stand run swing get catch dodge',
  ).map(stemOf),
);
/** Words for much the same sight. One stands for the others where the enemy has no move with it. */
const KIN = [
  'jump leap vault hop pounce dive',
  'charge rush dash lunge ram',
  'chain hook claw pull rope',
  'tornado cyclone twister spin',
  'hand fist arm palm slap punch',
  'knife dagger cleaver fork awl dart',
  'mist smoke fog cloud gas',
  'shot bolt missile',
  'wail roar yell shout',
  'spit acid poison green',
  'purple violet pink',
  'brightens white',
  'stun freeze frozen paralyzed dizzy',
  'lightning thunder electric zap',
  'staff stick cane',
  'spear lance javelin',
  'scythe sickle',
  'hammer mallet',
  'stomp stamp',
  'sweep swipe',
  'bomb grenade explosion',
  'clone copy',
  'flurry combo',
  'black dark',
  'explosion blast burst',
  'throw thrown lob',
  'vanish teleport',
  'fire flaming burning',
  'ring circle',
  'pool circle',
  'held charged',
  'drop falling rain',
  'laser beam pillar',
  'bomb blob glob',
  'bolt fireball',
  'call summon spawn',
  'spin turning rotating',
  'slam smash squash crush',
  'thrust stab poke impale skewer',
].map((words) => wordsOf(words).map(stemOf));
const KIN_OF = new Map(KIN.flat().map((stem) => [stem, KIN.filter((kin) => kin.includes(stem)).flat()]));
const HAN_NUMERALS = [...'一二三四五六七八九'];
const FAINT_WEIGHT = 0.3;
const KIN_WEIGHT = 0.75;
/** Of two moves with the same look, the one whose name is more fully given is meant. */
const NAME_WEIGHT = 0.4;
/** Where a sight is told loosely, a move that fits nearly as well is named too. */
const NEARLY = 0.8;
const MOST_FITS = 3;

/** What a translated name is found by: its long words, or without spaces each two characters in a row. */
function piecesOf(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    if (!isUnspaced(word)) return word.length > 4 ? stemOf(word) : [];
    const pair = word + (words[at + 1] ?? '');
    return /^[^ぁ-ゖー][^ぁ-ゖ]$/u.test(pair) ? pair : [];
  });
}

/** By stem, the moves whose name, look or hazard has that word. */
const looksOf = memoize((fighter: Fighter): Map<string, Set<Move>> => {
  const looks = new Map<string, Set<Move>>();
  for (const move of fighter.moves) {
    const hazards = setPiecesOf(fighter, { move: move.number }).flatMap(({ name }) => name ?? []);
    const texts = [move.name, ...move.aliases, ...tellsOf(fighter, move.number), ...hazards, ...move.statuses];
    const stems = [...texts.flatMap(wordsOf).map(stemOf), ...translationsOf(move).map(wordsOf).flatMap(piecesOf)];
    for (const stem of stems) if (!LINKS.has(stem)) looks.set(stem, (looks.get(stem) ?? new Set()).add(move));
  }
  return looks;
});

/** Whether one of the fighter's moves has this very word, and not only one like it. */
export function hasLook(fighter: Fighter, item: Item): boolean {
  return stemsOf(item).some((stem) => !isFaint(stem) && looksOf(fighter).has(stem));
}

export function kinOf(stem: string): string[] {
  return KIN_OF.get(stem) ?? [];
}

export function isFaint(stem: string): boolean {
  return FAINT.has(stem) || LINKS.has(stem) || isNumber(stem);
}

/** The first form of each move. */
function plainest(moves: readonly Move[]): Move[] {
  return [...new Set(moves)]
    .filter((move) => move === moves.find(({ name }) => baseName(name) === baseName(move.name)))
    .slice(0, MOST_FITS);
}

export function stemsOf(item: Item): string[] {
  const meant = [
    item.sets.word,
    item.sets.element,
    item.sets.hazard,
    is(item, 'oneShot') && 'instant',
    is(item, 'ranged') && 'shot',
    is(item, 'heal') && 'heal',
  ];
  // "I dodge" is the hero's doing, and so is any mechanic that is asked about. "One shots me" is no shot.
  const typed = item.fighter || mechanicOf(item) || is(item, 'oneShot') ? [] : item.tokens.map(({ word }) => word);
  const numeral = HAN_NUMERALS.indexOf(item.text);
  if (numeral >= 0) return [String(numeral + 1)];
  return [...typed, ...(item.move ?? []), ...meant.flatMap((word) => word || [])].map(stemOf);
}

/** The moves that look most like what some words describe, and the words that fit them. A rare word counts most. */
export function movesDescribed(
  fighter: Fighter,
  words: readonly Item[],
  stage: Stage,
  isLoose = false,
): { moves: Move[]; items: Item[] } {
  const looks = looksOf(fighter);
  const known = (item: Item): string[] => {
    const isSight = isUnknown(item) || item.sets.word !== undefined;
    const pieces = isSight && isUnspaced(item.text) ? piecesOf(item.tokens.map(({ word }) => word)) : [];
    return [...stemsOf(item), ...pieces].flatMap((stem) =>
      looks.has(stem) ? stem : kinOf(stem).filter((other) => looks.has(other)),
    );
  };
  const found = words.map(known);
  const stems = [...new Set(found.flat())];
  if (stems.length === 0) return { moves: [], items: [] };
  // "The 9 hit thing" is told by its number alone.
  const counts = words.flatMap((item, at) =>
    is(words[at + 1], 'hits') || words[at + 1]?.sets.word === 'combo'
      ? stemsOf(item).filter((stem) => Number(stem) > 2)
      : [],
  );
  const typed = words.flatMap(stemsOf);
  const isWeak = (stem: string): boolean => isFaint(stem) && !counts.includes(stem);
  const fitting = (move: Move): string[] => stems.filter((stem) => looks.get(stem)?.has(move));
  const weightOf = (stem: string): number =>
    Math.log(1 + fighter.moves.length / (looks.get(stem)?.size ?? 1)) *
    (isWeak(stem) ? FAINT_WEIGHT : typed.includes(stem) || isUnspaced(stem) ? 1 : KIN_WEIGHT);
  const scoreOf = (move: Move): number => {
    const name = wordsOf(baseName(move.name)).map(stemOf);
    const given = name.filter((stem) => stems.includes(stem) && !isWeak(stem)).length / name.length;
    return fitting(move).reduce((sum, stem) => sum + weightOf(stem), 0) * (1 + NAME_WEIGHT * given);
  };
  const fits = fighter.moves.filter((move) => isUsedIn(move, stage) !== false && !fitting(move).every(isWeak));
  // An Execution only follows the attack that is asked about.
  const scored = fits
    .filter(({ number }) => number !== EXECUTION_MOVE || fits.length === 1)
    .map((move) => ({ move, score: scoreOf(move) }))
    .sort((a, b) => b.score - a.score);
  const top = Math.max(0, ...scored.map(({ score }) => score));
  const best = scored.filter(({ score }) => score >= top * (isLoose ? NEARLY : 1)).map(({ move }) => move);
  const isOfAttacks = scored.some(({ move, score }) => score === top && isAttack(move));
  const moves = plainest(best.filter((move) => isAttack(move) === isOfAttacks));
  const used = new Set(moves.flatMap(fitting));
  return { moves, items: words.filter((_, at) => found[at]?.some((stem) => used.has(stem))) };
}

const longTellsOf = memoize((fighter: Fighter) =>
  fighter.moves
    .flatMap((move) => tellsOf(fighter, move.number).map((tell) => ({ move, stems: wordsOf(tell).map(stemOf) })))
    .filter(({ stems }) => stems.filter((stem) => !isFaint(stem)).length > 1),
);

/** The moves with the longest tell that the question has word for word, such as "ring of swords". */
export function movesQuoted(fighter: Fighter, words: readonly Item[], stage: Stage): { moves: Move[]; items: Item[] } {
  const typed = words.flatMap((item) => item.tokens.map(({ word }) => ({ item, stem: stemOf(word) })));
  const quotes = longTellsOf(fighter).flatMap(({ move, stems }) => {
    const at = typed.findIndex((_, start) => stems.every((stem, step) => typed[start + step]?.stem === stem));
    return at >= 0 && isUsedIn(move, stage) !== false ? { move, quote: typed.slice(at, at + stems.length) } : [];
  });
  const most = Math.max(0, ...quotes.map(({ quote }) => quote.length));
  const best = quotes.filter(({ quote }) => quote.length === most);
  return {
    moves: plainest(best.map(({ move }) => move)),
    items: [...new Set(best.flatMap(({ quote }) => quote.map(({ item }) => item)))],
  };
}
