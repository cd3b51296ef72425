import { expect } from 'vitest';

/** One address for each kind of table that has rows in the built-in facts. */
export const TABLES = [
  '/v1/matchups/terrence/holy-father',
  '/v1/matchups?rules=game',
  '/v1/answers?attacker=holy-father',
  '/v1/answers?attacker=holy-father&move=3&rules=game',
  '/v1/windows',
  '/v1/fighters',
  '/v1/heroes',
  '/v1/enemies',
  '/v1/enemies/holy-father',
  '/v1/heroes/terrence/moves?rules=game',
  '/v1/enemies/holy-father/moves/3',
  '/v1/heroes/terrence/talents',
  '/v1/guides/holy-father',
  '/v1/guides/holy-father?defender=terrence',
  '/v1/builds/terrence?strength=17',
  '/v1/fights/terrence/holy-father',
  '/v1/heroes/terrence/next-talents?against=holy-father',
  '/v1/trophies',
  '/v1/statuses',
  '/v1/items',
  '/v1/story',
  '/v1/story?rows=chapters',
  '/v1/patterns/holy-father',
  '/v1/patterns/holy-father?rows=follow_ups',
  '/v1/patterns/elena-duel?rows=reactions',
  '/v1/topics',
  '/v1/topics/poise',
  '/v1/enemies/holy-father/moves?rows=moves',
  '/v1/enemies/holy-father?rows=stats',
  '/v1/heroes/terrence?rows=weights',
  '/v1/matchups/terrence/holy-father?rows=moves',
  '/v1/answers?attacker=holy-father&rows=moves',
  '/v1/guides/holy-father?rows=threats',
  '/v1/guides/holy-father?rows=heroes',
  '/v1/guides/holy-father?rows=notes',
];

export async function fileOf(server, path, format) {
  const reply = await server.get(`${path}${path.includes('?') ? '&' : '?'}format=${format}`);
  expect(reply.status, reply.text.slice(0, 300)).toBe(200);
  return reply;
}

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };
const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCharCode(code) : ENTITIES[name]));
const contentsOf = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs'))].map(([, inner]) => inner);

/** Each table as rows of text, the headings first. */
export function htmlTables(html) {
  return contentsOf(html, 'table').map((table) =>
    contentsOf(table, 'tr').map((row) => contentsOf(row, 't[hd]').map(textOf)),
  );
}
