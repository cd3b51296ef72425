import type { TObject, TSchema } from 'typebox';
import {
  CERTAINTIES,
  type Entry,
  type Facts,
  type Layer,
  type Origins,
  type SourceId,
  type Translations,
} from '../../core/facts.ts';
import { enumeration, list, object, text } from '../schema.ts';
import { layerSchema } from '../verdicts/schema.ts';

/** One schema for each fact, so that the compiler notices a fact that replies would leave out. */
export type FieldsOf<Known> = Record<keyof Known, TSchema>;

export const sourceFields = {
  layer: layerSchema,
  source: text('The wiki page or file that gave it, several joined by `;`.'),
};

export const certaintySchema = enumeration(
  'Certainty',
  "Read in the game's files, taken from the wiki, or inferred.",
  CERTAINTIES,
);

export const originsSchema = list(
  'Where each known field came from. A field that is in no entry is unknown, or derived from the others.',
  object('Origin', 'The fields that one source gave.', {
    ...sourceFields,
    fields: list('The names of the fields.', text('The name of a field.')),
  }),
);

export const translationsSchema = list(
  'The name in each language that has one.',
  object('Translation', 'A name in one language.', { lang: text('The language code.'), name: text('The name.') }),
);

export const nameFields = {
  name: text('The name, in the language `lang`.'),
  lang: text('The language that `name` is in: `en` where the one asked for has none.'),
};

interface ShownSource {
  layer: Layer;
  source: string;
}

export function showSource({ sources }: Facts, id: SourceId): ShownSource {
  const source = sources[id];
  if (!source) throw new Error(`The facts cite source ${id}, and have ${sources.length}.`);
  return { layer: source.layer, source: source.name };
}

/** Groups the fields by source. `shownAs` gives a field's name in the output, where that differs. */
export function showOrigins(
  facts: Facts,
  origins: Origins<string>,
  shownAs = (field: string): string => field,
): (ShownSource & { fields: string[] })[] {
  const bySource = new Map<SourceId, string[]>();
  for (const [field, id] of Object.entries(origins)) {
    if (id !== undefined) bySource.set(id, [...(bySource.get(id) ?? []), shownAs(field)]);
  }
  return [...bySource].map(([id, fields]) => ({ ...showSource(facts, id), fields }));
}

/** For the fields of an entry that `schema` shows. */
export function showEntryOrigins(facts: Facts, entry: Entry, schema: TObject): ReturnType<typeof showOrigins> {
  const fields = Object.keys(entry).filter((field) => field in schema.properties && field !== 'origins');
  return showOrigins(facts, Object.fromEntries(fields.map((field) => [field, entry.origins?.[field] ?? entry.source])));
}

export function showTranslations(translations: Translations): { lang: string; name: string }[] {
  return Object.entries(translations).map(([lang, name]) => ({ lang, name }));
}
