import { LIMITS } from '../../api/limits.ts';
import { pictureRoutes } from '../../api/rest/draw-picture.ts';
import { takesFormat } from '../../api/rest/formats.ts';
import { urlOf } from '../../api/rest/page-links.ts';
import type { Route } from '../../api/rest/route.ts';
import { routes } from '../../api/rest/routes/index.ts';
import { MAX_LEVEL } from '../../core/builds/attributes.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { rowsOf } from '../../core/lookup.ts';
import { COMPARED_BUILDS } from '../../core/plans/types.ts';
import { FORMATS } from '../../render/formats/index.ts';
import { MAX_HITS } from '../../resolvers/damage/exchange-input.ts';
import { MAX_PAGE_SIZE } from '../../resolvers/page.ts';
import { MAX_BATCH_QUERIES, MAX_BATCH_ROWS } from '../../resolvers/verdicts/batch.ts';
import { type Call, containing } from '../harness/load.ts';
import { times } from '../harness/rounds.ts';
import { MECHANIC_LOADS } from './mechanics.ts';
import { batchCall, cycle, enemiesOf, heroesOf, questions } from './questions.ts';

/** Requests for a server that has just started, to be sent one after another. */
export interface Case {
  label: string;
  calls: Call[];
}

type Input = Record<string, unknown>;

export const rowCount = (fighter: Fighter): number => rowsOf(fighter).length;
const isFilled: Call['accepts'] = (body) => body.length > 0;

export function largest<Item>(items: readonly Item[], size: (item: Item) => number): Item {
  return items.reduce((best, item) => (size(item) > size(best) ? item : best));
}

/** A parameter that makes work grow is at its largest: the fighter with the most rows, the move with the most parts. */
function largestParameters(facts: Facts, path: string): Input {
  const anyone = largest(facts.fighters, rowCount);
  const kind = path.startsWith('/v1/enemies') ? 'ENEMY' : 'HERO';
  const owner = largest(
    facts.fighters.filter((fighter) => fighter.kind === kind),
    rowCount,
  );
  return {
    defender: largest(heroesOf(facts), rowCount).slug,
    attacker: anyone.slug,
    hero: largest(heroesOf(facts), ({ talents }) => talents.length).slug,
    enemy: largest(enemiesOf(facts), rowCount).slug,
    id: owner.slug,
    fighter: owner.slug,
    move: largest(owner.moves, ({ parts }) => parts.length).number,
  };
}

/** The inputs, by operation, that the rule above does not find. */
function specialInputs(facts: Facts): Record<string, Input[]> {
  const { defender, attacker, enemy, move } = largestParameters(facts, '');
  const everyTalent = largest(heroesOf(facts), ({ talents }) => talents.length);
  const grid = { sort: 'MOST', limit: MAX_PAGE_SIZE };
  const misspelt = times(40, (index) => `terenc${String.fromCharCode(97 + (index % 26))}`).join(' ');
  const sturdy = { hp: 1_000_000, attack: 100, defence: 100, poise: 100 };
  const hit = { move: 1, using: 1, fraction: 0.2, damage: 1, poiseDamage: 0, invulnerable: false };
  return {
    ask: [`which enemies can ${defender} counter`, `${defender} vs ${enemy}`, `how to deal with ${enemy}`].map((q) => ({
      q,
    })),
    search: [
      { q: 'a', limit: MAX_PAGE_SIZE },
      { q: misspelt.slice(0, 100), limit: MAX_PAGE_SIZE },
    ],
    matchups: [
      grid,
      // No grid is kept for these.
      { ...grid, rules: 'GAME', talents: 'none' },
      { ...grid, defender: everyTalent.slug, talents: everyTalent.talents.slice(0, 100).map(({ id }) => id) },
      { ...grid, defender: largest(enemiesOf(facts), rowCount).slug },
    ],
    answers: [{ attacker, idles: true }],
    damage: [{ attacker, defender, move }],
    exchange: [{ defender, attacker, defenderState: sturdy, attackerState: sturdy, hits: times(MAX_HITS, () => hit) }],
    plan: [
      { hero: defender, against: largest(enemiesOf(facts), rowCount).slug, level: MAX_LEVEL, owned: 'all' },
      // Many bosses are ahead, and the stones pay for only some enhancements.
      { hero: defender, level: 30 },
    ],
    comparison: [
      {
        hero: defender,
        against: largest(enemiesOf(facts), rowCount).slug,
        builds: times(COMPARED_BUILDS.max, () => ({ talents: 'all' })),
      },
    ],
    verdicts: [],
    ...Object.fromEntries(MECHANIC_LOADS.map(({ operation, limit, request }) => [operation.name, [request(limit)]])),
  };
}

function inputsOf(facts: Facts, { method, path, operation }: Route): Input[] {
  const special = specialInputs(facts)[operation.name];
  if (special) return special;
  if (method === 'POST') return operation.examples as unknown as Input[];
  const { properties, required = [] } = operation.input;
  const sized = Object.entries(largestParameters(facts, path)).filter(
    ([name]) => (required as string[]).includes(name) || (name === 'attacker' && name in properties),
  );
  const example = Object.entries(operation.examples[0]).filter(([name]) => (required as string[]).includes(name));
  return [{ ...Object.fromEntries([...example, ...sized]), ...('limit' in properties && { limit: MAX_PAGE_SIZE }) }];
}

function casesOf(facts: Facts, route: Route): Case[] {
  const { method, path } = route;
  const inputs = inputsOf(facts, route);
  const call = (input: Input): Call =>
    method === 'GET'
      ? { path: urlOf(path, input), accepts: isFilled }
      : { path, body: JSON.stringify(input), accepts: isFilled };
  const formatted = takesFormat(route)
    ? inputs.flatMap((input) => FORMATS.map((format) => ({ ...input, format })))
    : [];
  // A format is the plain answer and more, so it goes first, while nothing is warm.
  return inputs.length === 0 ? [] : [{ label: `${method} ${path}`, calls: [...formatted, ...inputs].map(call) }];
}

/** A batch at the limit on values, in which no two fields have the same name. */
function junkCall(count: number): Call {
  const width = Math.floor((LIMITS.jsonValues - 2) / count) - 2;
  const queries = times(count, (query) => ({
    mechanic: 'COUNTER',
    ...Object.fromEntries(times(width, (field) => [`${query} ${field}`.padStart(14, 'x'), 0])),
  }));
  return { path: '/v1/verdicts', body: JSON.stringify({ queries }), accepts: containing('UNKNOWN_PARAMETER') };
}

function batchCases(facts: Facts): Case[] {
  const next = questions(facts);
  const size = MAX_BATCH_ROWS / MAX_BATCH_QUERIES;
  const fitting = largest(
    facts.fighters.filter((fighter) => rowCount(fighter) <= size),
    rowCount,
  );
  const whole = (attacker: Fighter, count: number): Call =>
    batchCall(times(count, () => ({ ...next(), attacker: String(attacker.id), move: undefined })));
  const widest = largest(facts.fighters, rowCount);
  const nextName = cycle(facts.fighters.map(({ slug }) => slug));
  const misspelt = times(MAX_BATCH_QUERIES, (index) => ({
    ...next(),
    attacker: `${nextName()} ${index} `.padEnd(100, 'x'),
  }));
  return [
    { label: 'POST /v1/verdicts, the most fields in one object', calls: [junkCall(1)] },
    { label: 'POST /v1/verdicts, the most fields in many objects', calls: [junkCall(MAX_BATCH_QUERIES)] },
    { label: 'POST /v1/verdicts, at both limits', calls: [whole(fitting, MAX_BATCH_QUERIES)] },
    {
      label: 'POST /v1/verdicts, the largest attacker',
      calls: [whole(widest, Math.min(MAX_BATCH_QUERIES, Math.floor(MAX_BATCH_ROWS / rowCount(widest))))],
    },
    {
      label: 'POST /v1/verdicts, every name wrong',
      calls: [{ ...batchCall(misspelt), accepts: containing('UNKNOWN_FIGHTER') }],
    },
  ];
}

/** The costliest request that each REST route and picture allows. */
export function worstRestCases(facts: Facts): Case[] {
  const pictures = pictureRoutes.map(({ path, extension, picture }): Case => {
    const input = Object.entries(largestParameters(facts, path)).filter(([name]) => name in picture.input.properties);
    const accepts = containing(extension === 'png' ? 'IEND' : '</svg>');
    return { label: `GET ${path}`, calls: [{ path: urlOf(path, Object.fromEntries(input)), accepts }] };
  });
  const others = ['/v1/dataset/snapshot', '/openapi.json', '/docs/swagger-ui-bundle.js', '/metrics', '/healthz'].map(
    (path): Case => ({ label: `GET ${path}`, calls: [{ path, accepts: isFilled }] }),
  );
  return [...routes.flatMap((route) => casesOf(facts, route)), ...batchCases(facts), ...pictures, ...others];
}
