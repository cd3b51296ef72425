import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_COST, MAX_QUERY_NAME_LENGTH, MAX_QUERY_NESTING } from '../../api/graphql/limits.ts';
import { PERSISTED_LIMITS } from '../../api/graphql/persisted.ts';
import { LIMITS } from '../../api/limits.ts';
import { HTTP_ERRORS } from '../../api/problems.ts';
import { routes } from '../../api/rest/routes/index.ts';
import { SETTINGS } from '../../api/settings.ts';
import { packagePath } from '../../db/package-root.ts';
import { MAX_UNCHECKED_TEXT } from '../../resolvers/input.ts';
import { MAX_PAGE_SIZE } from '../../resolvers/page.ts';
import { MAX_NAME_LENGTH } from '../../resolvers/schema.ts';
import { MAX_BATCH_ROWS } from '../../resolvers/verdicts/batch.ts';

const PAGE = packagePath('docs/operations.md');
const figure = (number) => number.toLocaleString('en');

/** Aligned, as the formatter would leave it. */
function table(heads, rows) {
  const widths = heads.map((head, column) => Math.max(head.length, ...rows.map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [heads, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function settingsTable() {
  const shown = (value) => (String(value ?? '') === '' ? 'none' : `\`${value}\``);
  const rows = Object.entries(SETTINGS).map(([name, { variable, fallback, fallbackText, help }]) => [
    `\`${variable}\``,
    `\`${name}\``,
    fallbackText ?? shown(fallback),
    help,
  ]);
  return table(['Variable', 'Option', 'Default', 'Meaning'], rows);
}

/** Every limit of the HTTP layer, and what happens past it. */
const HTTP_LIMITS = {
  urlLength: ['URL, characters', '414'],
  pathSegmentLength: ['One part of the path, characters', '414'],
  headerBytes: ['URL and headers together, bytes', '431'],
  bodyBytes: ['Body, bytes', '413'],
  jsonDepth: ['JSON nesting, levels', '400'],
  jsonValues: ['Values in a JSON body', '413'],
  largeUploadBytes: ['Body that is not a large upload, bytes', 'counts as one, as does a chunked body'],
  largeUploads: ['Large uploads at once', '503'],
  largeUploadsOfClient: ['Large uploads of one client at once', '503'],
  connections: ['Open connections', 'closed unanswered'],
  idleSeconds: ['Idle connection, seconds', 'closed'],
  rowsPerRequest: ['Rows of work that count as one more request', '429 at the rate limit'],
  bytesPerRequest: ['Bytes sent that count as one more request', '429 at the rate limit'],
  rowsOnEventLoop: ['Rows of work done on the event loop', 'goes to the worker'],
  workerTasks: ["One client's tasks of one kind waiting for the worker", '503'],
  allWorkerTasks: ['All tasks waiting for the worker', '503'],
  workerWaitSeconds: ['Waiting for the worker, seconds', '503'],
  workerSeconds: ['One task of the worker, seconds', '500'],
  workerMegabytes: ["The worker's heap, MB", '500'],
  rateLimitClients: ['Clients that the rate limit remembers', 'the longest unseen is forgotten'],
};

/** A list this short, such as the two players, is bounded by what it means and not to protect the server. */
const SHORT_LIST = 10;

/** The long lists and texts within an input. Names all share one bound. */
function* boundsIn(shape, field) {
  if (shape.maxItems > SHORT_LIST) yield { field, unit: 'entries', limit: shape.maxItems };
  if (shape.maxLength > MAX_NAME_LENGTH) yield { field, unit: 'characters', limit: shape.maxLength };
  if (shape.items) yield* boundsIn(shape.items, field);
  for (const [name, inner] of Object.entries(shape.properties ?? {})) yield* boundsIn(inner, name);
}

function sharedPath([first, ...others]) {
  const words = first.split('/');
  const differing = words.findIndex((word, index) => others.some((path) => path.split('/')[index] !== word));
  return differing === -1 ? first : `${words.slice(0, differing).join('/')}/...`;
}

/** One row for each field and bound. It names the route, or the path that its routes share. */
function inputLimits() {
  const found = new Map();
  for (const route of routes) {
    for (const bound of boundsIn(route.operation.input, '')) {
      const key = JSON.stringify(bound);
      found.set(key, { ...bound, where: new Set(found.get(key)?.where).add(route.path) });
    }
  }
  return [...found.values()].map(({ field, unit, limit, where }) => [
    `\`${field}\` of \`${sharedPath([...where])}\`, ${unit}`,
    figure(limit),
    '400',
  ]);
}

function limitsTable() {
  return table(
    ['What', 'Limit', 'Past it'],
    [
      ...Object.entries(LIMITS).map(([name, limit]) => [HTTP_LIMITS[name][0], figure(limit), HTTP_LIMITS[name][1]]),
      ['GraphQL cost, points ([graphql.md](graphql.md))', figure(MAX_COST), '400'],
      ['GraphQL nesting, levels', figure(MAX_QUERY_NESTING), '400'],
      ['A GraphQL name or alias, characters', figure(MAX_QUERY_NAME_LENGTH), '400'],
      ['Persisted queries', figure(PERSISTED_LIMITS.queries), 'the longest unused is forgotten'],
      ['Their text together, characters', figure(PERSISTED_LIMITS.characters), 'the longest unused is forgotten'],
      ['A text within a batch, characters', figure(MAX_UNCHECKED_TEXT), '400 for the whole batch'],
      ['Rows that a batch expands to', figure(MAX_BATCH_ROWS), '400'],
      ['A name, characters', figure(MAX_NAME_LENGTH), '400'],
      ['`limit`, results on a page', figure(MAX_PAGE_SIZE), '400'],
      ...inputLimits(),
    ],
  );
}

test('the tables in docs/operations.md are current (`npx vitest run operations-doc -u` rewrites them)', async () => {
  let page = readFileSync(PAGE, 'utf8');
  for (const fresh of [settingsTable(), limitsTable()]) {
    const heading = /^\| \w+ /.exec(fresh)[0];
    const stale = page.split('\n\n').find((block) => block.startsWith(heading));
    expect(stale, heading).toBeDefined();
    page = page.replace(stale, () => fresh);
  }
  await expect(page).toMatchFileSnapshot(PAGE);
});

test('docs/api.md has every route and every error code', () => {
  const page = readFileSync(packagePath('docs/api.md'), 'utf8');
  const inputCodes = readFileSync(packagePath('core/errors.ts'), 'utf8').match(/(?<=\| ')[A-Z_]+/g);
  const paths = routes.map(({ path }) =>
    path
      .replace(/:\w+/g, '{}')
      .replace(/^\/v1\/(heroes|enemies)(?!.*talents)/, '/v1/fighters')
      .replace(/^\/v1\/mechanics\/.+/, '/v1/mechanics/...')
      .replace(/^\/v1\/verdicts\/.+/, '/v1/verdicts/{}'),
  );
  const written = page.replace(/\{\w+\}/g, '{}');
  expect(
    [...inputCodes, ...Object.keys(HTTP_ERRORS), ...paths].filter((item) => !written.includes(`${item}\``)),
  ).toEqual([]);
});
