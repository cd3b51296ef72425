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
  const codes = readdirSync('messages').flatMap((file) => /^([a-z-]+)\.yaml$/.exec(file)?.[1] ?? []);
  return [...new Set(['en', ...codes])];
}

export function readCatalogue(code: string): CatalogueFile {
  const file = `messages/${code}.yaml`;
  try {
    // Every value is text, also "No" and "1".
    const written = parse(readFileSync(file, 'utf8'), { schema: 'failsafe' }) ?? {};
    const { locale = code, texts = {}, forms = {}, ...sections } = written;
    return { locale, messages: new Map(flattened(sections)), texts, forms };
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}
