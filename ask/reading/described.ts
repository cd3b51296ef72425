import { EXECUTION_MOVE } from '../../core/damage/strike.ts';
import { type Fighter, isUsedIn, type Move, type Stage, setPiecesOf, tellsOf } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { isAttack } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { ATTACK_LOOKS } from './attack-looks.ts';
import { type Item, is, isUnknown, mechanicOf } from './items.ts';
import { stemOf } from './moves.ts';
import { isFaintSight, type Seen, seenIn, sightsOfText } from './seen.ts';
import { isNumber, wordsOf } from './tokens.ts';

const FAINT = new Set(
  wordsOf(
    'you his him her the from of a and to at in on with into all while then attack hit back up down around long fast big left right forward ground floor light heavy dark black one kill goes out phase stage variant last takes move close stand run swing get catch dodge',
  ).map(stemOf),
);
/** An ordinary enemy's attack is named for its sort, and these are what the sorts look like. */
const SORTS: Record<string, string> = { dash: 'rush, charge', jump: 'jump', shot: 'shot, dart', multi: 'many combo' };
const COUNTS = ['two', 'three', 'four', 'five', 'six', 'many'];
const HUES = ['fire', 'poison', 'blood', 'black', 'purple', 'white'];
const FAINT_WEIGHT = 0.6;
/** What a sight counts for in a look that is seen whole and was written for the move, that is its name or tell, or that is seen in part. */
const [WRITTEN, NAMED, PARTLY] = [1, 0.7, 0.3];
/** A move that fits nearly as well is named too. */
const NEARLY = 0.9;
const MOST_FITS = 3;
/** A verdict or a figure can be given for more. */
const MOST_GUESSES = 6;

interface Look {
  /** Undefined for what only seems to be an attack. */
  move: Move | undefined;
  sights: string[];
  worth: number;
}

export interface Described {
  moves: Move[];
  items: Item[];
  /** How many sights the fullest written look that was seen has. With none, the fit is a guess. */
  sureness: number;
}

export function isFaint(stem: string): boolean {
  return FAINT.has(stem) || isNumber(stem);
}

function textsOf(fighter: Fighter, move: Move): string[] {
  const hazards = setPiecesOf(fighter, { move: move.number }).flatMap(({ name }) => name ?? []);
  const stuns = move.statuses.filter((status) => status === 'Stun');
  return [baseName(move.name), ...move.aliases, ...tellsOf(fighter, move.number), ...hazards, ...stuns];
}

const wordsOfMoves = memoize(
  (fighter: Fighter) => new Set(fighter.moves.flatMap((move) => textsOf(fighter, move).flatMap(wordsOf)).map(stemOf)),
);

/** A word of a name or a tell that is no sight stands for itself, marked by a quote. */
const looksOf = memoize((fighter: Fighter): Look[] => {
  const written = ATTACK_LOOKS[fighter.slug] ?? {};
  const listed = (move: Move | undefined, looks = ''): Look[] =>
    looks.split(', ').flatMap((look) => (look ? { move, sights: look.split(' '), worth: WRITTEN } : []));
  return fighter.moves
    .flatMap((move) => [
      ...listed(move, written[move.name] ?? written[baseName(move.name)]),
      ...(fighter.boss ? [] : wordsOf(move.name).flatMap((word) => listed(move, SORTS[word]))),
      ...textsOf(fighter, move).map((text, at) => {
        const { sights, rest } = sightsOfText(text.replace(/ x(\d)/, ' $1 hits'));
        const words = rest.map(stemOf).flatMap((stem) => (isFaint(stem) ? [] : `'${stem}`));
        // A tell of one word, such as a weapon, fits the moves that have more to them as well.
        const isThin = fighter.boss && at > 0 && words.length === 0 && sights.length === 1;
        return { move, sights: [...sights, ...words], worth: isThin ? PARTLY : NAMED };
      }),
    ])
    .concat(listed(undefined, written.none))
    .filter(({ sights }) => sights.length > 0);
});

export function stemsOf(item: Item): string[] {
  const meant = [item.sets.word, item.sets.element, item.sets.hazard, is(item, 'heal') && 'heal'];
  // "I dodge" is the hero's doing, and so is any mechanic that is asked about. "One shots me" is no shot.
  const typed = item.fighter || mechanicOf(item) || is(item, 'oneShot') ? [] : item.tokens.map(({ word }) => word);
  return [...typed, ...(item.move ?? []), ...meant.flatMap((word) => word || [])].map(stemOf);
}

/** Whether one of the fighter's moves has this very word, and not only one like it. */
export function hasLook(fighter: Fighter, item: Item): boolean {
  return stemsOf(item).some((stem) => !isFaint(stem) && wordsOfMoves(fighter).has(stem));
}

/** The first form of each move. */
function plainest(moves: readonly Move[]): Move[] {
  return moves.filter((move) => move === moves.find(({ name }) => baseName(name) === baseName(move.name)));
}

/** The moves whose looks have most of the sights. A rare sight counts most. */
function bestFor(looks: readonly Look[], sights: ReadonlySet<string>) {
  const isWhole = (look: Look): boolean => look.sights.every((sight) => sights.has(sight));
  const touched = looks.filter((look) => look.sights.some((sight) => sights.has(sight)));
  const namesWith = (some: readonly Look[]): number =>
    new Set(some.map(({ move }) => move && baseName(move.name))).size;
  const weights = [...sights].map((sight) => {
    const holders = namesWith(touched.filter((look) => look.sights.includes(sight)));
    return { sight, weight: (isFaintSight(sight) ? FAINT_WEIGHT : 1) * (1 + 1 / holders) };
  });
  const scored = [...new Set(touched.map(({ move }) => move))].flatMap((move) => {
    const own = touched.filter((look) => look.move === move);
    const worthOf = (sight: string): number =>
      Math.max(0, ...own.map((look) => (look.sights.includes(sight) ? (isWhole(look) ? look.worth : PARTLY) : 0)));
    const held = weights.filter(({ sight }) => worthOf(sight) > 0);
    const whole = own.filter(isWhole);
    const sureness = Math.max(0, ...whole.map((look) => (look.worth === WRITTEN ? look.sights.length : 0)));
    const isTold = held.some(({ sight }) => !isFaintSight(sight)) || whole.some((look) => look.sights.length > 1);
    const score = held.reduce((sum, { sight, weight }) => sum + weight * worthOf(sight), sureness / 2);
    return sureness > 0 || isTold ? { move, score, sureness, sights: held.map(({ sight }) => sight) } : [];
  });
  // An Execution only follows the attack that is asked about.
  const fits = scored.filter(({ move }) => move?.number !== EXECUTION_MOVE || scored.length === 1);
  fits.sort((a, b) => b.score - a.score);
  const best = fits.filter(({ score }) => score >= (fits[0]?.score ?? 0) * NEARLY);
  const sortOf = (move: Move | undefined): boolean | undefined => move && isAttack(move);
  return best.filter(({ move }) => sortOf(move) === sortOf(best[0]?.move));
}

/**
 * The moves that look like what some words describe, and the words that fit them. In a tale, a second attack may follow
 * the first. A guess is none if it leaves a telling sight over, or fits many moves.
 */
export function movesDescribed(
  fighter: Fighter,
  words: readonly Item[],
  stage: Stage,
  allSeen: readonly Seen[] = seenIn(words),
  isTale = false,
): Described {
  const looks = looksOf(fighter).filter(({ move }) => !move || isUsedIn(move, stage) !== false);
  const told = allSeen.filter(({ items }) => items.some((item) => words.includes(item)));
  const own = words
    .filter((item) => isUnknown(item) || item.move || item.sets.word)
    .flatMap((item) => stemsOf(item).map((stem) => ({ sight: `'${stem}`, items: [item] })))
    .filter(({ sight }) => looks.some(({ sights }) => sights.includes(sight)));
  const seen = [...told, ...own];
  const sights = new Set(seen.map(({ sight }) => sight));
  const best = bestFor(looks, sights);
  const left = new Set([...sights].filter((sight) => !best.some((fit) => fit.sights.includes(sight))));
  const sureness = best[0]?.sureness ?? 0;
  const isTelling = (sight: string): boolean =>
    !isFaintSight(sight) || HUES.includes(sight) || (COUNTS.includes(sight) && sights.has('combo'));
  if (sureness === 0 && fighter.tells && [...left].some(isTelling)) return { moves: [], items: [], sureness };
  const next = bestFor(looks, left).filter((fit) => isTale && fit.sureness > 1 && best.length === 1);
  const fits = [...best, ...next.slice(0, 1)];
  const moves = plainest(fits.flatMap(({ move }) => move ?? []));
  const used = seen.filter(({ sight }) => fits.some((fit) => fit.sights.includes(sight)));
  return {
    moves:
      sureness === 0 && isTale && moves.length > MOST_FITS && fighter.tells
        ? []
        : moves.slice(0, isTale ? MOST_FITS : MOST_GUESSES),
    items: [...new Set(used.flatMap(({ items }) => items))].filter((item) => !item.fighter),
    sureness,
  };
}
