import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Glossary } from '../messages/formatters.ts';

/** One language's file, as its translator wrote it. */
export interface CatalogueFile extends Required<Glossary> {
  locale: string;
  /** ICU MessageFormat, by id. */
  messages: Map<string, string>;
}

interface Tree {
  [key: string]: string | Tree;
}

function flattened(tree: Tree, prefix = ''): [id: string, source: string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'object' ? flattened(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

export function catalogueCodes(): string[] {
  return ['en', ...readdirSync('messages').flatMap((file) => /^([a-z-]+)\.yaml$/.exec(file)?.[1] ?? [])];
}

export function readCatalogue(code: string): CatalogueFile {
  const files =
    code === 'en' ? readdirSync('messages/en').map((name) => `messages/en/${name}`) : [`messages/${code}.yaml`];
  const catalogue: CatalogueFile = { locale: code, messages: new Map(), texts: {}, forms: {} };
  for (const file of files) {
    try {
      // Every value is text, also "No" and "1".
      const { locale, texts, forms, ...sections } = parse(readFileSync(file, 'utf8'), { schema: 'failsafe' }) ?? {};
      Object.assign(catalogue, locale && { locale }, texts && { texts }, forms && { forms });
      for (const [id, source] of flattened(sections)) {
        if (catalogue.messages.has(id)) throw new Error(`The message ${id} is there twice.`);
        catalogue.messages.set(id, source);
      }
    } catch (error) {
      throw new Error(`${file}: ${(error as Error).message}`);
    }
  }
  return catalogue;
}
