import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { likelihoodOf } from '../../core/likelihood.ts';
import { packagePath } from '../../db/package-root.ts';
import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { HOSTILE_BOSS, HOSTILE_HERO, HOSTILE_NAMES, hostileSnapshot } from '../formats/hostile.ts';
import { startServer } from '../support/server.ts';
import { describeWithMediaWiki, installWiki, tablesOf, tagsOf, textOf } from './wiki.ts';

const MATCHUP = '/v1/matchups/terrence/holy-father';
const OUR_TAGS = ['p', 'table', 'caption', 'tbody', 'tr', 'th', 'td', 'b', 'small', 'sup', 'br', 'ol', 'ul', 'li'];

const asRead = (text) => text.replace(/\s+/g, ' ');

/** The guide's only block in this language. */
function fromGuide(language) {
  const guide = readFileSync(packagePath('docs/wikis.md'), 'utf8');
  return new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 's').exec(guide)[1].replace(/^ {3}/gm, '');
}

function expectOnlyOurMarkup(html) {
  expect(tagsOf(html).filter((tag) => !OUR_TAGS.includes(tag))).toEqual([]);
}

describeWithMediaWiki('on a real MediaWiki', () => {
  let server;
  let wiki;
  const fileAt = async (path) => (await server.get(path)).text;

  beforeAll(async () => {
    [server, wiki] = await Promise.all([startServer({ snapshot: hostileSnapshot() }), installWiki()]);
  });
  afterAll(() => server?.close());

  it('renders a pasted matchup with every name, verdict and caveat', async () => {
    const { body: matchup, headers } = await server.get(MATCHUP);
    const html = await wiki.render('Pasted', await fileAt(`${MATCHUP}?format=wikitext`));
    const [totals, [headings, ...rows]] = tablesOf(html);

    expect(totals[1][0]).toBe('Yes 17 of 56 parts');
    expect(headings).toEqual(['No.', 'Move', 'Parts', 'Counter', 'Parry', 'Reflect', 'Block', 'Beat back', 'Dodge']);
    expect(rows.map((row) => row.length)).toEqual(matchup.moves.map(() => headings.length));
    expect(rows.slice(0, HOSTILE_NAMES.length).map((row) => row[1])).toEqual(HOSTILE_NAMES.map(asRead));
    const labelsOf = ({ block }) =>
      expect.stringContaining(languageFor().say(message(`term.likelihood.${likelihoodOf(block)}`)));
    expect(rows.map((row) => row[6])).toEqual(matchup.moves.map(labelsOf));
    const notes = [`${HOSTILE_HERO} against ${HOSTILE_BOSS}`, matchup.summary, ...matchup.caveats];
    for (const note of [...notes, headers.get('x-dataset-version')]) expect(textOf(html)).toContain(note);
    expectOnlyOurMarkup(html);
  });

  it('renders every other kind of table', async () => {
    const paths = [
      '/v1/answers?attacker=holy-father&',
      '/v1/answers?attacker=holy-father&move=3&',
      '/v1/matchups?limit=20&',
      '/v1/windows?defender=terrence&',
      '/v1/heroes?',
      '/v1/fighters/holy-father?',
      '/v1/fighters/terrence/moves?',
      '/v1/heroes/terrence/talents?',
      '/v1/guides/holy-father?defender=terrence&rows=moves&',
      '/v1/fights/terrence/holy-father?rows=moves&',
    ];
    const files = await Promise.all(paths.map((path) => fileAt(`${path}format=wikitext`)));
    const html = await wiki.render('Tables', files.join('\n'));
    const tables = tablesOf(html);

    expect(tables).toHaveLength(paths.length);
    for (const [headings, ...rows] of tables)
      expect(new Set(rows.map((row) => row.length))).toEqual(new Set([headings.length]));
    expect(tables[0][0]).toContain(HOSTILE_HERO);
    expect(tables[6].map((row) => row[1])).toEqual(expect.arrayContaining(HOSTILE_NAMES.map(asRead)));
    expectOnlyOurMarkup(html);
  });

  it("renders our data module through the guide's module", async () => {
    const { body: data } = await server.get(`${MATCHUP}?format=json`);
    await wiki.save('Module:Riposte/terrence-holy-father', await fileAt(`${MATCHUP}?format=lua`));
    await wiki.save('Module:Riposte', fromGuide('lua'));
    const html = await wiki.render('From a module', fromGuide('wikitext'));
    const [[headings, ...rows]] = tablesOf(html);

    expect(rows).toHaveLength(56);
    expect(rows).toEqual(data.rows.map((row) => headings.map((name) => asRead(String(row[name.replace(' ', '_')])))));
    expect(textOf(html)).toContain(`Dataset ${data.dataset_version}, BOTH rules.`);
    expectOnlyOurMarkup(html);
  });

  it('loads the JSON as a data page', async () => {
    await wiki.save(
      'Module:Riposte/windows.json',
      await fileAt('/v1/windows?defender=terrence&mechanic=counter&format=json'),
    );
    const read = "mw.loadJsonData('Module:Riposte/windows.json').rows[1].window_start";
    await wiki.save('Module:First', `return { start = function() return ${read} end }`);
    expect(textOf(await wiki.render('From JSON', '{{#invoke:First|start}}'))).toBe('0.117');
  });
});
