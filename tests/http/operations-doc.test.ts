import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_COST, MAX_QUERY_NESTING } from '../../api/graphql/limits.ts';
import { LIMITS } from '../../api/limits.ts';
import { HTTP_ERRORS } from '../../api/problems.ts';
import { PICTURE_LIMITS } from '../../api/rest/pictures.ts';
import { routes } from '../../api/rest/routes/index.ts';
import { SETTINGS } from '../../api/settings.ts';
import { packagePath } from '../../db/package-root.ts';
import { MAX_PAGE_SIZE } from '../../resolvers/page.ts';
import { MAX_NAME_LENGTH } from '../../resolvers/schema.ts';
import { MAX_BATCH_ROWS } from '../../resolvers/verdicts/batch.ts';

const PAGE = packagePath('docs/operations.md');
const figure = (number) => number.toLocaleString('en');
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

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
  largeUploadBytes: ['Body that is not a large upload, bytes', 'counts as one, as does a chunked body'],
  largeUploads: ['Large uploads at once', '503'],
  connections: ['Open connections', 'closed unanswered'],
  idleSeconds: ['Idle connection, seconds', 'closed'],
  rowsPerRequest: ['Rows of work that count as one more request', '429 at the rate limit'],
  rateLimitClients: ['Clients that the rate limit remembers', 'the longest unseen is forgotten'],
};

/** The bounded lists and texts within an input, but for names, which all share one bound. */
function* boundsIn(shape, path) {
  if (shape.maxItems) yield [`\`${path}\`, entries`, shape.maxItems];
  if (shape.maxLength > MAX_NAME_LENGTH) yield [`\`${path}\`, characters`, shape.maxLength];
  if (shape.items) yield* boundsIn(shape.items, `${path}[]`);
  for (const [name, field] of Object.entries(shape.properties ?? {}))
    yield* boundsIn(field, path ? `${path}.${name}` : name);
}

function inputLimits() {
  const found = new Map();
  for (const { method, path, operation } of routes) {
    for (const [what, limit] of boundsIn(operation.input, '')) {
      // A query parameter means the same on most routes, so only a body's fields need theirs named.
      const label = method === 'POST' || what.startsWith('`q`') ? `\`${path}\`: ${what}` : what;
      found.set(`${label} ${limit}`, [label, figure(limit), '400']);
    }
  }
  return [...found.values()];
}

function limitsTable() {
  return table(
    ['What', 'Limit', 'Past it'],
    [
      ...Object.entries(LIMITS).map(([name, limit]) => [HTTP_LIMITS[name][0], figure(limit), HTTP_LIMITS[name][1]]),
      ['PNGs being drawn at once', figure(PICTURE_LIMITS.pngsAtOnce), 'waits its turn'],
      ['PNGs waiting to be drawn', figure(PICTURE_LIMITS.pngsWaiting), '503'],
      ['GraphQL cost, points ([graphql.md](graphql.md))', figure(MAX_COST), '400'],
      ['GraphQL nesting, levels', figure(MAX_QUERY_NESTING), '400'],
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
    const heading = fresh.slice(0, fresh.indexOf('\n'));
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
