import { InputError } from '../core/errors.ts';
import type { Facts } from '../core/facts.ts';
import { message } from '../messages/message.ts';
import { nearestKnown } from './known/nearest.ts';
import { readKnown } from './known/read.ts';
import { isSettled, outweighs, weighed } from './known/weigh.ts';
import { isBare } from './reading/clues.ts';
import { type Named, namedIn, type Reading, readNeed } from './reading/read.ts';
import type { Given } from './reading/unnamed.ts';
import { Refusal } from './refusals.ts';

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

function bestOf<Used>(facts: Facts, named: Named, given: Given, use: (reading: Reading) => Used): Used | Failure {
  // It shares the cast, to which the reading adds an enemy who is meant but not named.
  const asked = { ...named, items: named.items.map((item) => ({ ...item })) };
  const own = attempt(() => {
    const reading = readNeed(facts, named, given);
    return { reading, used: use(reading) };
  });
  const result = isFailure(own) ? own : own.used;
  const isOpen = !isBare(asked) && (isFailure(own) || !isSettled(own.reading));
  const nearest = isOpen && nearestKnown(facts, asked, given);
  if (!nearest || (isFailure(own) && !outweighs(nearest, own, asked))) return result;
  const best = isFailure(own) ? 'known' : weighed(facts, asked, own.reading, nearest);
  const fighters = [...asked.cast.heroes, ...asked.cast.enemies];
  if (best === 'neither') return new Refusal(message('reading.refusal.noQuestion', { fighters }));
  if (best !== 'known' && !best.explanation) return result;
  const instead = attempt(() => use(best === 'known' ? readKnown(facts, asked, nearest, given) : best));
  return isFailure(instead) && isFailure(own) ? own : instead;
}

/**
 * Finds the names, and then reads the question in two ways: by its own words, and as the nearest known question.
 * A reading counts only if `use` takes it. Throws `InputError` or `Refusal`.
 */
export function readQuestion<Used>(facts: Facts, typed: string, given: Given, use: (reading: Reading) => Used): Used {
  const named = namedIn(facts, typed, given);
  const best = bestOf(facts, named, given, use);
  if (isFailure(best)) throw best instanceof Refusal ? best.about(named.cast) : best;
  return best;
}
