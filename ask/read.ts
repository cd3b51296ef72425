import { InputError } from '../core/errors.ts';
import type { Facts } from '../core/facts.ts';
import { message } from '../messages/message.ts';
import { chanceOfKnown, chanceOfOwn } from './chances.ts';
import { isExact } from './kinds.ts';
import { type Nearest, nearestKnown } from './known/nearest.ts';
import { explanationOf, readKnown } from './known/read.ts';
import type { Tag } from './languages/language.ts';
import { isBare } from './reading/clues.ts';
import { is, isUnknown, liveItems, mechanicOf } from './reading/items.ts';
import { type Named, namedIn, type Place, type Reading, readNeed } from './reading/read.ts';
import type { Given } from './reading/unnamed.ts';
import { Refusal } from './refusals.ts';

/** From this chance a reading needs no second. */
const SURE = 0.95;
/** From this one its figures and its page are kept, whatever the summary says. */
const TRUSTED = 0.85;
/** Below this one the reader abstains. */
const ENOUGH = 0.75;
/** From this one a reading is worth saying beside another. */
const LIKELY = 0.6;

/** These refusals find no need, where the others find fault with a word. */
const OF_NO_NEED = ['noQuestion', 'outside', 'whichEnemy', 'whichFighter', 'whichOf'].map(
  (id) => `reading.refusal.${id}`,
);

type Failure = Refusal | InputError;

function attempt<Result>(step: () => Result): Result | Failure {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return error;
    throw error;
  }
}

function isFailure(result: unknown): result is Failure {
  return result instanceof Refusal || result instanceof InputError;
}

/** "Can Terrence counter him underwater?" stays refused, however like a known question the rest of it is. */
function outweighs(nearest: Nearest, failure: Failure, { items, cast }: Named): boolean {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  if (failure instanceof Refusal && OF_NO_NEED.includes(failure.reason.id) && !(has('that') && has('howMany')))
    return chanceOfKnown(nearest) >= ENOUGH;
  const [isOfAHero, isOfAnEnemy] = [cast.heroes.length > 0, cast.enemies.length > 0];
  const isOfAVerdict = items.some(mechanicOf) && (isOfAHero ? isOfAnEnemy || has('can') : isOfAnEnemy && has('except'));
  return !isOfAVerdict && chanceOfKnown(nearest) >= SURE;
}

/** It tells no tale, and each of its words is known. A definition must have been asked for. */
function isLookUp({ items }: Named, reading: Reading): boolean {
  if (reading.kind === 'TOPIC' && !reading.clues.has('explain', 'work', 'which', 'who', 'how')) return false;
  return isExact(reading)
    ? reading.clues.cast.heroes.length > 0
    : !liveItems(items).some((item) => isUnknown(item) || is(item, 'me', 'keeps', 'why'));
}

/**
 * The question's own reading, with a written answer if one may help. It is undefined if the known question is better.
 * What is worked out follows the asker's build and any correction, so it goes first where it can be trusted.
 */
function weighed(facts: Facts, asked: Named, reading: Reading, nearest: Nearest): Reading | Refusal | undefined {
  const [own, known] = [chanceOfOwn(reading, nearest), chanceOfKnown(nearest)];
  const [explanation, isPlain] = [explanationOf(facts, nearest), isLookUp(asked, reading)];
  const explained = (place: Place): Reading | undefined =>
    explanation && { ...reading, explanation: { ...explanation, place } };
  if (isPlain && reading.kind === 'VERDICT') return reading;
  if (own >= (isPlain ? TRUSTED : SURE)) return (known >= SURE && explained('last')) || reading;
  if (Math.min(own, known) >= LIKELY && (isPlain || known < SURE))
    return explained(known > own ? 'first' : 'last') ?? (isPlain || own > known ? reading : undefined);
  if (known >= ENOUGH && known > own)
    return own >= TRUSTED ? explained(nearest.question.andThen ? 'first' : 'alone') : undefined;
  if (own >= (isPlain ? LIKELY : ENOUGH)) return reading;
  const fighters = [...asked.cast.heroes, ...asked.cast.enemies];
  return new Refusal(message('reading.refusal.noQuestion', { fighters }));
}

/**
 * Finds the names, and then reads the question in two ways: by its own words, and as the nearest known question.
 * A reading counts only if `use` takes it. Throws `InputError` or `Refusal`.
 */
export function readQuestion<Used>(facts: Facts, typed: string, given: Given, use: (reading: Reading) => Used): Used {
  const named = namedIn(facts, typed, given);
  // It shares the cast, to which the reading adds an enemy who is meant but not named.
  const asked = { ...named, items: named.items.map((item) => ({ ...item })) };
  const reading = attempt(() => readNeed(facts, named, given));
  const own = isFailure(reading) ? reading : attempt(() => use(reading));
  const nearest = isBare(asked) ? undefined : nearestKnown(facts, asked);
  const choose = (): Used | Failure => {
    if (!nearest) return own;
    if (isFailure(own) && !outweighs(nearest, own, asked)) return own;
    const better = isFailure(own) ? undefined : weighed(facts, asked, reading as Reading, nearest);
    if (better === reading) return own;
    if (better instanceof Refusal) return better;
    const instead = attempt(() => use(better ?? readKnown(facts, asked, nearest, given)));
    return isFailure(instead) ? own : instead;
  };
  const chosen = choose();
  if (isFailure(chosen)) throw chosen instanceof Refusal ? chosen.about(named.cast) : chosen;
  return chosen;
}
