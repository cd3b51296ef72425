// Indexes the examples of the known questions.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Examples, KnownIndex, KnownQuestion } from '../ask/known/likeness.ts';
import { weightOf, wordingOf } from '../ask/known/words.ts';
import { examplesIn } from './example-questions.ts';

function questionsIn(file: string): KnownQuestion[] {
  const rows = parse<Record<string, string>>(readFileSync(file), { columns: true, bom: true });
  return rows.map(({ id = '', about = '', means = '', and_then }) => ({
    id,
    about: about.split(';').filter(Boolean),
    means,
    andThen: and_then === 'yes',
  }));
}

const lengthOf = (vector: Iterable<number>): number =>
  Number(Math.sqrt([...vector].reduce((sum, each) => sum + each ** 2, 0)).toFixed(2));

export function knownIndex(): KnownIndex {
  const questions = questionsIn('ask/known/questions.csv');
  const headings = [...questions.map(({ id }) => id), 'plain'];
  const examples = examplesIn('ask/known/examples', headings);
  const grouped = headings.map((id) =>
    examples.flatMap(({ heading, language, tokens }) => (heading === id ? [[...wordingOf(language, tokens)]] : [])),
  );
  const wordings = grouped.flat();
  if (wordings.length > 2 ** 16) throw new Error('The index has room for 65,536 examples.');
  const holders = new Map<string, number[]>();
  for (const [example, wording] of wordings.entries())
    for (const term of wording) if (!holders.get(term)?.push(example)) holders.set(term, [example]);
  const weight = (term: string): number => weightOf(term, holders.get(term)?.length ?? 0, wordings.length);
  const runAt = (place: number): Examples => {
    const [from, own] = [
      grouped.slice(0, place).reduce((count, { length }) => count + length, 0),
      grouped[place] ?? [],
    ];
    const sum = new Map<string, number>();
    for (const wording of own) {
      const length = lengthOf(wording.map(weight));
      for (const term of wording) sum.set(term, (sum.get(term) ?? 0) + weight(term) / length);
    }
    return { from, to: from + own.length, length: lengthOf(sum.values()) };
  };
  return {
    questions: questions.map((question, place) => ({ ...question, ...runAt(place) })),
    plain: runAt(questions.length),
    lengths: wordings.map((wording) => lengthOf(wording.map(weight))),
    terms: [...holders.keys()],
    counts: [...holders.values()].map(({ length }) => length),
    holders: Buffer.from(Uint16Array.from([...holders.values()].flat()).buffer).toString('base64'),
  };
}
