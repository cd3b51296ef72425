import { type Fighter, isUsedIn, type Move, type Stage, setPiecesOf, tellsOf } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { memoize } from '../../core/memo.ts';
import { type Item, is, mechanicOf } from './items.ts';
import { stemOf } from './moves.ts';
import { isNumber, wordsOf } from './tokens.ts';

/** They tell moves apart, but say too little to pick one by. */
const FAINT = new Set(
  wordsOf(
    'attack hit back up down around long fast big left right forward ground light heavy dark black one kill goes out you his him her the from of a and to at in on with into all while then phase stage variant last takes move close stand run',
  ).map(stemOf),
);
/** Words for much the same sight. One stands for the others where the enemy has no move with it. */
export const KIN = [
  'jump leap',
  'charge rush dash lunge',
  'black dark',
  'explosion blast burst',
  'throw thrown lob',
  'vanish teleport',
  'fire flaming burning',
  'ring circle',
  'spin turning rotating',
  'slam smash',
  'thrust stab',
].map((words) => wordsOf(words).map(stemOf));
const FAINT_WEIGHT = 0.3;
const MOST_FITS = 3;

/** By stem, the moves whose name, look or hazard has that word. */
const looksOf = memoize((fighter: Fighter): Map<string, Set<Move>> => {
  const looks = new Map<string, Set<Move>>();
  for (const move of fighter.moves) {
    const hazards = setPiecesOf(fighter, { move: move.number }).flatMap(({ name }) => name ?? []);
    const texts = [move.name, ...move.aliases, ...tellsOf(fighter, move.number), ...hazards, ...move.statuses];
    for (const stem of texts.flatMap(wordsOf).map(stemOf)) looks.set(stem, (looks.get(stem) ?? new Set()).add(move));
  }
  return looks;
});

export function isFaint(stem: string): boolean {
  return FAINT.has(stem) || isNumber(stem);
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
    is(item, 'oneShot') && 'instant',
    is(item, 'ranged') && 'shot',
    is(item, 'heal') && 'heal',
  ];
  // "I dodge" is the hero's doing, and so is any mechanic that is asked about. "One shots me" is no shot.
  const typed = item.fighter || mechanicOf(item) || is(item, 'oneShot') ? [] : item.tokens.map(({ word }) => word);
  return [...typed, ...(item.move ?? []), ...meant.flatMap((word) => word || [])].map(stemOf);
}

/** The moves that look most like what some words describe, and the words that fit them. A rare word counts most. */
export function movesDescribed(
  fighter: Fighter,
  words: readonly Item[],
  stage: Stage,
): { moves: Move[]; items: Item[] } {
  const looks = looksOf(fighter);
  const known = (item: Item): string[] =>
    stemsOf(item).flatMap((stem) =>
      looks.has(stem) ? stem : (KIN.find((kin) => kin.includes(stem))?.filter((other) => looks.has(other)) ?? []),
    );
  const stems = [...new Set(words.flatMap(known))];
  const fitting = (move: Move): string[] => stems.filter((stem) => looks.get(stem)?.has(move));
  const weightOf = (stem: string): number =>
    Math.log(1 + fighter.moves.length / (looks.get(stem)?.size ?? 1)) * (isFaint(stem) ? FAINT_WEIGHT : 1);
  const scored = fighter.moves
    .filter((move) => isUsedIn(move, stage) !== false && !fitting(move).every(isFaint))
    .map((move) => ({ move, score: fitting(move).reduce((sum, stem) => sum + weightOf(stem), 0) }));
  const top = Math.max(0, ...scored.map(({ score }) => score));
  const best = scored.filter(({ score }) => score === top).map(({ move }) => move);
  const moves = plainest(best);
  const used = new Set(moves.flatMap(fitting));
  return { moves, items: words.filter((item) => known(item).some((stem) => used.has(stem))) };
}

/** The moves with the longest tell that the question has word for word, such as "ring of swords". */
export function movesQuoted(fighter: Fighter, words: readonly Item[], stage: Stage): { moves: Move[]; items: Item[] } {
  const typed = words.flatMap((item) => item.tokens.map(({ word }) => ({ item, stem: stemOf(word) })));
  const quotes = fighter.moves
    .filter((move) => isUsedIn(move, stage) !== false)
    .flatMap((move) =>
      tellsOf(fighter, move.number).flatMap((tell) => {
        const stems = wordsOf(tell).map(stemOf);
        const at = typed.findIndex((_, start) => stems.every((stem, step) => typed[start + step]?.stem === stem));
        const isTelling = stems.filter((stem) => !isFaint(stem)).length > 1;
        return at >= 0 && isTelling ? { move, quote: typed.slice(at, at + stems.length) } : [];
      }),
    );
  const most = Math.max(0, ...quotes.map(({ quote }) => quote.length));
  const best = quotes.filter(({ quote }) => quote.length === most);
  return {
    moves: plainest(best.map(({ move }) => move)),
    items: [...new Set(best.flatMap(({ quote }) => quote.map(({ item }) => item)))],
  };
}
