import type { Facts } from '../core/facts.ts';
import { baseName } from '../core/guides/words.ts';
import { isObject } from '../core/json.ts';
import { readCatalogue } from './catalogues.ts';

/** The fields of the facts that players read. */
const READ_BY_PLAYERS = new Set([
  ...['name', 'note', 'text', 'condition', 'location', 'context', 'fightNote', 'laterNote', 'startsWhen', 'needs'],
  ...['onlyIf', 'unless', 'statuses', 'immunities', 'item', 'dispute', 'counter', 'parry', 'effect', 'style'],
]);

const ANY_TRAP = 'any';

/** The English texts of the facts that the game has no word for in this language. */
function* textsIn(value: unknown, field: string, lang: string): Generator<string> {
  if (typeof value === 'string' && READ_BY_PLAYERS.has(field)) yield value;
  if (Array.isArray(value)) for (const item of value) yield* textsIn(item, field, lang);
  if (!isObject(value) || field === 'sources') return;
  const isNamed = isObject(value.translations) && lang in value.translations;
  for (const [key, inner] of Object.entries(value)) if (key !== 'name' || !isNamed) yield* textsIn(inner, key, lang);
}

/** What a catalogue lacks, with the English of each, and what it has that nothing says any more. */
export function untranslated(facts: Facts, lang: string): Record<'messages' | 'texts' | 'unused', string[]> {
  const [english, own] = [readCatalogue('en'), readCatalogue(lang)];
  const moves = facts.fighters.flatMap((fighter) => fighter.moves);
  const sharedNames = moves.map(({ name }) => baseName(name));
  const categories = moves.flatMap(({ category }) => category ?? []);
  const texts = new Set([...textsIn(facts, '', lang), ...sharedNames, ...categories, ANY_TRAP]);
  return {
    messages: [...english.messages].flatMap(([id, source]) => (own.messages.has(id) ? [] : `${id}: ${source}`)),
    texts: [...texts].filter((text) => !Object.hasOwn(own.texts, text)),
    unused: Object.keys(own.texts).filter((text) => !texts.has(text)),
  };
}
