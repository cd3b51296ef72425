import { remembered } from '../../core/memo.ts';
import { readTrained, type Trained } from '../trained.ts';
import { weightOf } from './words.ts';

/** A need that comes again and again, and that the words alone would not lead to. */
export interface KnownQuestion {
  /** Also the key of its explanation in the facts, if it has one. */
  id: string;
  /** Slugs. A question may name these fighters, or nobody. */
  about: string[];
  /** The plain question that is answered for it. `{enemy}` and `{hero}` stand for those who are named. */
  means: string;
  /** Whether that answer is said after the explanation. */
  andThen: boolean;
}

/** A run of examples, and the length of the sum of their vectors. */
export interface Examples {
  from: number;
  to: number;
  length: number;
}

/** As scripts/build-known.ts writes it. */
export interface KnownIndex {
  questions: (KnownQuestion & Examples)[];
  /** Questions that are answered well by their own words. */
  plain: Examples;
  /** Of each example's vector. */
  lengths: number[];
  /** The examples that have each term follow one another in `holders`, as 16-bit numbers in base 64. */
  terms: string[];
  counts: number[];
  holders: string;
}

const loaded = remembered((name: Trained) => {
  const { questions, plain, lengths, terms, counts, holders } = readTrained<KnownIndex>(name);
  const starts = new Uint32Array(terms.length + 1);
  for (const [at, count] of counts.entries()) starts[at + 1] = (starts[at] ?? 0) + count;
  return {
    questions,
    plain,
    lengths: Float32Array.from(lengths),
    starts,
    places: new Map(terms.map((term, at) => [term, at])),
    holders: new Uint16Array(Uint8Array.from(Buffer.from(holders, 'base64')).buffer),
  };
});

export function knownQuestions(): KnownQuestion[] {
  return loaded('known').questions;
}

/** By example, the dot product of its vector and the wording's; and the length of that one. */
function productsWith(wording: ReadonlySet<string>): { products: Float32Array; length: number } {
  const { lengths, starts, places, holders } = loaded('known');
  const products = new Float32Array(lengths.length);
  let squares = 0;
  for (const term of wording) {
    const place = places.get(term);
    // A term that no example has makes the wording less like them all.
    const [from = 0, to = 0] = place === undefined ? [] : [starts[place], starts[place + 1]];
    const square = weightOf(term, to - from, lengths.length) ** 2;
    squares += square;
    for (let at = from; at < to; at++) (products[holders[at] as number] as number) += square;
  }
  return { products, length: Math.sqrt(squares) || 1 };
}

/**
 * Cosines, from 0 to 1. A known question is measured half by its examples as a whole, and half by the two that are
 * nearest. The plain examples have nothing in common, so only their nearest count.
 */
export function likenessOf(
  wording: ReadonlySet<string>,
  isWanted: (question: KnownQuestion) => boolean,
): { known: [KnownQuestion, number][]; plain: number } {
  const { questions, plain, lengths } = loaded('known');
  const { products, length } = productsWith(wording);
  const measured = (examples: Examples): { whole: number; nearest: number } => {
    let [sum, best, second] = [0, 0, 0];
    for (let at = examples.from; at < examples.to; at++) {
      const cosine = (products[at] as number) / (lengths[at] as number);
      sum += cosine;
      if (cosine <= second) continue;
      second = Math.min(best, cosine);
      best = Math.max(best, cosine);
    }
    return { whole: sum / examples.length / length, nearest: (best + second) / 2 / length };
  };
  const known = questions.filter(isWanted).map((question): [KnownQuestion, number] => {
    const { whole, nearest } = measured(question);
    return [question, (whole + nearest) / 2];
  });
  return { known, plain: measured(plain).nearest };
}
