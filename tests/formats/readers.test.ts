import MarkdownIt from 'markdown-it';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { markdownText } from '../../render/formats/markdown.ts';
import { startServer } from '../support/server.ts';
import { HOSTILE_NAMES, hostileSnapshot } from './hostile.ts';
import { fileOf, htmlTables, TABLES } from './tables.ts';

const markdown = new MarkdownIt({ html: true, linkify: true });
const tagsOf = (html) => new Set([...html.matchAll(/<([^\s/>]+)/g)].map(([, tag]) => tag));
const oneLine = (text) => text.replace(/\s+/g, ' ');
const TABLE_TAGS = 'div p table caption thead tbody tr th td strong small sup br ol ul li'.split(' ');

let hostile;
beforeAll(async () => {
  hostile = await startServer({ snapshot: hostileSnapshot() });
});
afterAll(() => hostile?.close());

const htmlAt = async (path) => (await fileOf(hostile, path, 'html')).text;
const markdownAt = async (path) => markdown.render((await fileOf(hostile, path, 'markdown')).text);

describe.each(TABLES)('%s', (path) => {
  it('has the same tables in HTML and Markdown, and no tag or template that a name brought', async () => {
    const [html, rendered] = [await htmlAt(path), await markdownAt(path)];
    for (const page of [html, rendered])
      expect([...tagsOf(page)].filter((tag) => !TABLE_TAGS.includes(tag))).toEqual([]);
    expect(html + (await fileOf(hostile, path, 'markdown')).text).not.toMatch(/\{[{%]/);
    const cellsOf = (page) =>
      htmlTables(page.replaceAll('<br>', '; ')).map((rows) => rows.map((row) => row.map(oneLine)));
    expect(cellsOf(html).length).toBeGreaterThan(0);
    expect(cellsOf(rendered)).toEqual(cellsOf(html));
  });
});

it('shows each name as it is written', async () => {
  const [[, ...rows]] = htmlTables(await htmlAt('/v1/fighters/holy-father/moves?rows=moves&columns=move_name'));
  expect(rows.flat().slice(0, HOSTILE_NAMES.length)).toEqual(HOSTILE_NAMES);
});

it('says each tip of a guide once', async () => {
  const { tips } = (await hostile.get('/v1/guides/edith')).body;
  const html = await markdownAt('/v1/guides/edith');
  expect(tips.map(({ text }) => html.split(text).length - 1)).toEqual([1, 1, 1, 1]);
});

it('counts no hits on the body of a boss who falls in rounds', async () => {
  const headingsOf = async (enemy) => htmlTables(await htmlAt(`/v1/fights/terrence/${enemy}`))[0][0];
  expect(await headingsOf('edith')).not.toContain('Uses to kill');
  expect(await headingsOf('frollo')).toContain('Uses to kill');
});

it.each([
  ['/v1/story?lang=de', 'Elena (zweites Duell)'],
  ['/v1/fighters/edith?lang=de', 'Reise 2'],
  ['/v1/fighters/edith?lang=de&rows=stats', 'Reise 2'],
])('translates the names of fights and journeys in %s', async (path, name) => {
  expect(await htmlAt(path)).toContain(name);
});

it('gives an HTML table a caption, and a heading for each column and row', async () => {
  const html = await htmlAt('/v1/matchups/viola/dog?rows=moves');
  expect(html).toContain('<caption>Viola against Dog: move by move</caption>');
  const [[headings, ...rows]] = htmlTables(html);
  expect(html.match(/<th scope="col">/g)).toHaveLength(headings.length);
  expect(html.match(/<th scope="row">/g)).toHaveLength(rows.length);
});

it.each([
  '# a',
  '1. a',
  '- a',
  '+ a',
  '> a',
  '---',
  '`a`',
  '_a_',
  'a\\',
  '![a](b)',
  'www.example.org',
  'a@example.org',
])('keeps %s as text in Markdown', (text) => {
  expect(markdown.render(markdownText(text))).toBe(`<p>${markdown.utils.escapeHtml(text)}</p>\n`);
});
