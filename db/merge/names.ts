import type { Translations } from '../../core/facts.ts';
import type { Statement } from './merger.ts';

interface Named {
  name?: string | null;
  slug?: string | null;
  aliases?: string[] | null;
  translations?: Translations | null;
}

/** The game's own names are often Chinese or misspelt, so they never replace a built-in name or slug. */
export function keepingBuiltInNames<Fields extends Named>(statements: Statement<Fields>[]): Statement<Fields>[] {
  if (!statements.some(({ layer, record }) => layer === 'BUILT_IN' && record.name)) return statements;
  return statements.map((statement) =>
    statement.layer === 'GAME_TABLES'
      ? { ...statement, record: { ...statement.record, name: null, slug: null } }
      : statement,
  );
}

/** Every other name that any layer gives, in any language. */
export function aliasesOf(name: string, statements: Statement<Named>[], more: string[] = []): string[] {
  const names = statements.flatMap(({ record }) => [
    record.name ?? name,
    ...(record.aliases ?? []),
    ...Object.values(record.translations ?? {}),
  ]);
  return [...new Set([...names, ...more])].filter((alias) => alias !== name);
}

/** Like a built-in name, a built-in translation gives way only to a correction. */
export function translationsOf(statements: Statement<Named>[]): Translations {
  const later = statements.filter(({ layer }) => layer !== 'GAME_TABLES');
  return Object.assign({}, ...[...statements, ...later].map(({ record }) => record.translations));
}
