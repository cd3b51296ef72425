import { MAX_COST, MAX_QUERY_NAME_LENGTH, MAX_QUERY_NESTING } from '../api/graphql/limits.ts';
import { PERSISTED_LIMITS } from '../api/graphql/persisted.ts';
import { LIMITS } from '../api/limits.ts';
import { operations } from '../api/operations.ts';
import { HTTP_ERRORS, type Problem, problemOf } from '../api/problems.ts';
import { SETTINGS } from '../api/settings.ts';
import { type ErrorCode, InputError } from '../core/errors.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { MAX_UNCHECKED_TEXT } from '../resolvers/input.ts';
import { MAX_PAGE_SIZE } from '../resolvers/page.ts';
import { MAX_NAME_LENGTH } from '../resolvers/schema.ts';
import { MAX_BATCH_ROWS } from '../resolvers/verdicts/batch.ts';
import { COLUMNS_OF, SHARED_COLUMNS } from '../seed/corrections/columns.ts';
import { ENTRY_TABLES } from '../seed/corrections/entry-columns.ts';
import { rangeOf } from '../seed/corrections/ranges.ts';
import { headerOf } from '../seed/sheets/headers.ts';
import { SHEET_LIMITS } from '../seed/sheets/limits.ts';
import type { JsonSchema, OpenApi } from './openapi-document.ts';

const figure = (number: number): string => number.toLocaleString('en');
const code = (text: unknown): string => `\`${text}\``;
const codes = (names: Iterable<string>): string => [...names].map(code).join(', ');

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => '-'), ...rows].map((cells) => `|${cells.join('|')}|`).join('\n');
}

/** The names that share each key, in the order first met. */
function grouped(pairs: [key: string, name: string][]): [string, Set<string>][] {
  const groups = new Map<string, Set<string>>();
  for (const [key, name] of pairs) groups.set(key, (groups.get(key) ?? new Set<string>()).add(name));
  return [...groups];
}

function routesTable({ paths }: OpenApi): string {
  const fields = new Set(operations.map(({ name }) => name));
  const rows = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, summary = '' }]) => [
      code(method === 'get' ? path : `${method.toUpperCase()} ${path}`),
      fields.has(operationId) ? code(operationId) : '',
      summary,
    ]),
  );
  return table(['Route', 'GraphQL field', 'Answers'], rows);
}

const CAUSES: Record<Problem['code'], string> = {
  INVALID_PARAMETER: 'a bad value',
  MISSING_PARAMETER: 'a required one is left out',
  UNKNOWN_PARAMETER: 'no such parameter',
  REPEATED_PARAMETER: 'given twice',
  INAPPLICABLE_PARAMETER: 'it has no bearing here',
  LIMIT_EXCEEDED: 'past a [limit](#limits)',
  AMBIGUOUS_NAME: 'a name fits several',
  NOT_UNDERSTOOD: 'a question could not be read',
  BAD_REQUEST: 'malformed',
  INVALID_URL: 'malformed',
  INVALID_JSON: 'malformed',
  INVALID_SHEET: 'a sheet has `mistakes`, `mistakeCount` in all',
  UNAUTHORIZED: 'no valid Discord signature',
  FORBIDDEN: '`/metrics` from another machine',
  UNKNOWN_FIGHTER: 'no such name',
  UNKNOWN_MOVE: 'no such name',
  UNKNOWN_TRAP: 'no such name',
  UNKNOWN_TOPIC: 'no such name',
  UNKNOWN_MECHANIC: 'no such name',
  NOT_FOUND: 'no such route',
  METHOD_NOT_ALLOWED: 'see `Allow`',
  REQUEST_TIMEOUT: 'it arrived too slowly',
  PRECONDITION_FAILED: '`If-Match` failed',
  BODY_TOO_LARGE: 'past a limit',
  URL_TOO_LONG: 'past a limit',
  UNSUPPORTED_MEDIA_TYPE: 'not sent as `application/json`',
  RATE_LIMITED: 'wait for `Retry-After`',
  HEADERS_TOO_LARGE: 'past a limit',
  INTERNAL_ERROR: 'a bug; report its `X-Request-Id`',
  OVERLOADED: 'wait for `Retry-After`',
};

function errorsTable(): string {
  const ofHttp = new Map<string, number>(Object.entries(HTTP_ERRORS));
  const statusOf = (name: string): number =>
    ofHttp.get(name) ?? problemOf(new InputError(name as ErrorCode, '')).status;
  const groups = grouped(Object.entries(CAUSES).map(([name, cause]) => [`${statusOf(name)}|${cause}`, name]));
  return table(
    ['Code', 'Status', 'Cause'],
    groups.map(([cells, names]) => [codes(names), cells]),
  );
}

function settingsTable(): string {
  const rows = Object.entries(SETTINGS).map(([name, setting]) => {
    const fallback = 'fallback' in setting ? String(setting.fallback ?? '') : '';
    const shown = 'fallbackText' in setting ? setting.fallbackText : undefined;
    return [code(setting.variable), code(name), shown ?? (fallback && code(fallback)), setting.help];
  });
  return table(['Variable', 'Option', 'Default', 'Meaning'], rows);
}

const HTTP_LIMITS: Record<keyof typeof LIMITS, [what: string, past: string]> = {
  urlLength: ['URL, characters', '414'],
  pathSegmentLength: ['One part of the path, characters', '414'],
  headerBytes: ['URL and headers, bytes', '431'],
  bodyBytes: ['Body, bytes', '413'],
  jsonDepth: ['JSON nesting', '400'],
  jsonValues: ['Values in a JSON body', '413'],
  largeUploadBytes: ['Small body, bytes', 'a large upload'],
  largeUploads: ['Large uploads at once', '503'],
  largeUploadsOfClient: ["One client's large uploads", '503'],
  connections: ['Open connections', 'closed'],
  idleSeconds: ['Idle connection, seconds', 'closed'],
  rowsPerRequest: ['Rows of work', 'counts as another request'],
  bytesPerRequest: ['Bytes sent', 'counts as another request'],
  rowsOnEventLoop: ['Rows of work on the event loop', 'goes to the worker'],
  workerTasks: ["One client's waiting tasks of one kind", '503'],
  allWorkerTasks: ['All waiting tasks', '503'],
  workerWaitSeconds: ["A task's wait, seconds", '503'],
  workerSeconds: ['One task, seconds', '500'],
  workerMegabytes: ["The worker's heap, MB", '500'],
  rateLimitClients: ['Clients that the rate limit remembers', 'the oldest goes'],
};

const OF_A_SHEET: Record<keyof typeof SHEET_LIMITS, string> = {
  bytes: 'bytes',
  unpackedBytes: 'bytes unpacked',
  filesInWorkbook: 'files within',
  cellsInWorkbook: 'filled cells',
  cellsSpanned: 'cells spanned',
  rows: 'rows',
  columns: 'columns',
  rowsAboveHeader: 'rows above the header',
};

/** A list this short, such as the two players, is bounded by what it means and not to protect the server. */
const SHORT_LIST = 10;

/** The long lists and texts within an input. Names all share one bound. */
function* boundsIn(shape: JsonSchema, field: string): Generator<[string, string]> {
  const { maxItems = 0, maxLength = 0 } = shape;
  if (maxItems > SHORT_LIST) yield [`${figure(maxItems)} entries`, field];
  if (maxLength > MAX_NAME_LENGTH) yield [`${figure(maxLength)} characters`, field];
  if (shape.items) yield* boundsIn(shape.items, field);
  for (const [name, inner] of Object.entries(shape.properties ?? {})) yield* boundsIn(inner, name);
}

const labelled = <Name extends string, Label>(limits: Record<Name, number>, labels: Record<Name, Label>) =>
  (Object.keys(limits) as Name[]).map((name) => [labels[name], figure(limits[name])] as const);

function limitsTable(): string {
  const inputs = grouped(operations.flatMap(({ input }) => [...boundsIn(input as JsonSchema, '')]));
  return table(
    ['What', 'Limit', 'Past it'],
    [
      ...labelled(LIMITS, HTTP_LIMITS).map(([[what, past], limit]) => [what, limit, past]),
      ['GraphQL [cost](graphql.md#the-cost-limit)', figure(MAX_COST), '400'],
      ['GraphQL nesting', figure(MAX_QUERY_NESTING), '400'],
      ['A GraphQL name or alias, characters', figure(MAX_QUERY_NAME_LENGTH), '400'],
      ['Persisted queries', figure(PERSISTED_LIMITS.queries), 'the oldest goes'],
      ['Their text together, characters', figure(PERSISTED_LIMITS.characters), 'the oldest goes'],
      ['A text within a batch, characters', figure(MAX_UNCHECKED_TEXT), '400'],
      ['Rows that a batch expands to', figure(MAX_BATCH_ROWS), '400'],
      ['A name, characters', figure(MAX_NAME_LENGTH), '400'],
      ['`limit`', figure(MAX_PAGE_SIZE), '400'],
      ...inputs.map(([limit, fields]) => [codes(fields), limit, '400']),
      ...labelled(SHEET_LIMITS, OF_A_SHEET).map(([what, limit]) => [`A sheet's ${what}`, limit, 'refused']),
    ],
  );
}

const SHEETS = [
  { title: 'Any row, and names', keys: ['fighter'], columns: SHARED_COLUMNS },
  { title: 'Moves', keys: ['fighter', 'move', 'part'], columns: COLUMNS_OF.move },
  { title: 'Stats', keys: ['fighter', 'stats', 'journey', 'phase'], columns: COLUMNS_OF.stats },
  { title: 'Talents', keys: ['fighter', 'talent'], columns: COLUMNS_OF.talent },
  ...ENTRY_TABLES,
];

function columnsTable(): string {
  const rows = SHEETS.map(({ title, keys, columns }) => {
    const others = Object.keys(columns).filter((column) => !keys.includes(column));
    return [title, codes(keys.map(headerOf)), codes(others.map(headerOf))];
  });
  return table(['Table', 'Keys', 'Other columns'], rows);
}

function rangesTable(): string {
  const ranges = SHEETS.flatMap(({ columns }) => Object.keys(columns)).flatMap((column): [string, string][] => {
    const range = rangeOf(column);
    return range ? [[`${figure(range.min)} to ${figure(range.max)}`, headerOf(column)]] : [];
  });
  return table(
    ['Range', 'Columns'],
    grouped(ranges).map(([range, columns]) => [range, codes(columns)]),
  );
}

function tuningTable(snapshot: Snapshot): string {
  const rows = operations
    .filter(({ name }) => name.endsWith('Tuning'))
    .map(({ name, run }) => {
      const { settings } = run(snapshot, {}) as { settings: { key: string; value: string; ours: boolean }[] };
      const listed = (isOurs: boolean): string =>
        codes(settings.filter(({ ours }) => ours === isOurs).map(({ key, value }) => `${key}=${value}`));
      return [code(name), listed(false), listed(true)];
    });
  return table(['Read with', 'From the article', 'Ours, where it gives none'], rows);
}

/** docs/reference.md. */
export function referencePage(snapshot: Snapshot, document: OpenApi): string {
  return `# Reference

<!-- Generated by \`npm run generate\`, from scripts/reference.ts. Do not edit. -->

## Routes

A route is a GET unless it says otherwise. The client's methods are named as the GraphQL fields are.

${routesTable(document)}

## Error codes

${errorsTable()}

## Settings

Settings are environment variables. The flags \`--port\`, \`--host\`, \`--db\` and \`--read-only\` win over them, as do the
options of [\`createServer\`](calculators.md#the-server).

${settingsTable()}

## Limits

\`/openapi.json\` has the range of every number, and the bounds of short lists.

${limitsTable()}

## Sheet columns

[Corrections](corrections.md#columns) says how to fill them in.

${columnsTable()}

${rangesTable()}

## Tuning

The stored values of the [other games' mechanics](other-games.md). \`/docs\` says what each means.

${tuningTable(snapshot)}
`;
}
