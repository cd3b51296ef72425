import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { toCsv } from '../../render/formats/csv.ts';
import { exportedFiles } from '../../render/formats/files.ts';
import { openStore } from '../../seed/open.ts';
import { runCli } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot, seededDatabase, tempFolder } from '../support/snapshots.ts';
import { HOSTILE_BOSS, HOSTILE_HERO, HOSTILE_NAMES, hostileSnapshot } from './hostile.ts';
import { fileOf, htmlTables, TABLES } from './tables.ts';

/** The words that Cargo refuses as a field's name, as far as a game's table might use them, and Lua's keywords. */
const RESERVED = `add all and break by change character check condition default desc do else end for from function group
  holds if in index interval key left limit local lock loop match matches near nil not option or order range rank
  release repeat return right rows set table then to trigger until use using values when where while with within`;

let server;
let hostile;
beforeAll(async () => {
  [server, hostile] = await Promise.all([startServer(), startServer({ snapshot: hostileSnapshot() })]);
});
afterAll(() => Promise.all([server?.close(), hostile?.close()]));

const rowsAt = async (path, from = server) => (await fileOf(from, path, 'json')).body.rows;
const csvAt = async (path, from = server) => parse((await fileOf(from, path, 'csv')).text, { columns: true });

it('marks an idle among the moves, for readers', async () => {
  expect((await fileOf(server, '/v1/enemies/archer-fiend/moves', 'markdown')).text).toMatch(
    /\| 106 \| [^|]+ \(idle\) \|/,
  );
});

it('guards text that a spreadsheet would run, and leaves numbers and flags as they are', () => {
  const rows = [['=1', '  +1', '\n=1', '＠a', -0.05, false, null, '', 'a "b"']];
  expect(toCsv({ columns: ['a'], rows })).toBe(`a\r\n"'=1","'  +1","'\n=1","'＠a",-0.05,false,,"","a ""b"""\r\n`);
});

describe.each(TABLES)('%s', (path) => {
  it('has the same flat rows in JSON and CSV, under names that Cargo takes', async () => {
    const { columns, rows } = (await fileOf(server, path, 'json')).body;
    expect(rows.length).toBeGreaterThan(0);
    expect(
      columns.filter((name) => !/^[a-z]+(_[a-z\d]+)*$/.test(name) || RESERVED.split(/\s+/).includes(name)),
    ).toEqual([]);
    expect(new Set(rows.map((row) => Object.keys(row).join()))).toEqual(new Set([columns.join()]));
    expect(rows.flatMap(Object.values).filter((value) => value !== null && typeof value === 'object')).toEqual([]);

    const read = (await csvAt(path)).map((row) => columns.map((name) => row[name].replace(/^'(?=[-+=@])/, '')));
    expect(read).toEqual(rows.map((row) => Object.values(row).map((value) => String(value ?? ''))));
  });

  it('names the dataset and the ruleset in every format', async () => {
    const { body, headers } = await fileOf(server, path, 'json');
    const stamp = {
      dataset_version: headers.get('x-dataset-version'),
      rules: /rules=game/.test(path) ? 'GAME' : 'BOTH',
    };
    expect(body).toMatchObject(stamp);
    expect(body.columns.filter((name) => name in body)).toEqual([]);
    expect((await csvAt(path)).at(-1)).toMatchObject(stamp);
    expect((await fileOf(server, path, 'wikitext')).text).toContain(
      `${stamp.dataset_version}, ${stamp.rules === 'GAME' ? 'under the GAME rules' : 'by both the wiki and the game'}`,
    );
  });
});

describe('a matchup', () => {
  const path = '/v1/matchups/norwood/holy-father';

  it("gives each part's verdicts as the API does", async () => {
    const { moves } = (await server.get(path)).body;
    const expected = moves.flatMap((move) =>
      move.parts.map(({ part, counter, beatBack }) => ({
        move: move.move,
        part,
        counter: counter.verdict,
        counter_reason: counter.reason,
        counter_window_start: counter.window?.start ?? null,
        counter_move_verdict: move.counter.verdict,
        beat_back: beatBack.verdict,
      })),
    );
    expect(await rowsAt(path)).toMatchObject(expected);
  });

  it('keeps a YES that only the totals give apart from the parts', async () => {
    const row = (await rowsAt(path)).find(({ move }) => move === 3);
    expect(row).toMatchObject({ block: 'UNCERTAIN', block_move_verdict: 'YES', block_move_coverage: 'SOME' });
    expect((await fileOf(server, path, 'wikitext')).text).toContain("'''Yes''' (at least one part)");
  });

  it("gives the single verdict's chance, basis and timing, and the matchup's headline", async () => {
    const single = '/v1/verdicts/counter?defender=norwood&attacker=holy-father&move=1&part=1';
    const { chance, basis, timing } = (await server.get(single)).body;
    const { headline } = (await server.get(path)).body;
    expect(chance).toBeGreaterThan(0.8);
    const expected = {
      counter_answer: 'Probably (9 in 10)',
      counter_basis: basis,
      counter_timing: timing?.text ?? null,
    };
    expect((await fileOf(server, path, 'json')).body).toMatchObject({ headline });
    expect((await csvAt(path))[0]).toMatchObject({ ...expected, counter_chance: String(chance), headline });
    const { text } = await fileOf(server, path, 'html');
    for (const words of [...Object.values(expected), headline]) expect(text).toContain(words);
    expect(text).toMatch(/<td class="probably"><strong>Probably \(9 in 10\)<\/strong>.*?<sup>\[a\]/);
    expect(text).toContain(`<li>[a] ${basis}</li>`);
  });

  it('says which talents were asked for', async () => {
    const [row] = await csvAt(`${path}?talents=none`);
    expect(row.assumptions).toMatch(/^Talents: none\./);
    expect(row.assumptions).not.toContain('every talent');
  });
});

describe('a YES for some parts', () => {
  let partial;
  beforeAll(async () => {
    const snapshot = hostileSnapshot();
    const [first, second] = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father').moves[2].parts;
    Object.assign(first, { counterable: true, priority: 1 });
    Object.assign(second, { counterable: true, priority: 3 });
    partial = await startServer({ snapshot });
  });
  afterAll(() => partial?.close());

  it.each([
    [
      '/v1/matchups/terrence/holy-father',
      /'''Yes''' \(part 1\).*'''Could go either way''' \(part 3\).*'''No''' \(part 2\)/,
    ],
    [
      '/v1/answers?attacker=holy-father&move=3',
      /'''Yes''' \(part 1\).*'''Could go either way''' \(part 3\).*'''No''' \(part 2\)/,
    ],
    ['/v1/answers?attacker=holy-father', /'''Counter''' <small>yes \(part 1\), could go either way \(part 3\)/],
  ])('names them in the wikitext of %s', async (path, expected) => {
    expect((await fileOf(partial, path, 'wikitext')).text).toMatch(expected);
  });

  it('names them in the rows of answers', async () => {
    const rows = await rowsAt('/v1/answers?attacker=holy-father&move=3&defender=terrence', partial);
    const parts = { parts_yes: '1', parts_no: '2', parts_uncertain: '3' };
    expect(rows.find(({ mechanic }) => mechanic === 'COUNTER')).toMatchObject({
      verdict: 'YES',
      coverage: 'SOME',
      ...parts,
    });
  });
});

describe('caveats', () => {
  it.each([
    '/v1/matchups/elena/holy-father',
    '/v1/answers?attacker=holy-father',
    '/v1/windows?defender=elena',
    '/v1/fighters/elena/moves',
  ])('of %s are in every format', async (path) => {
    const { all_caveats: caveats } = (await fileOf(server, path, 'json')).body;
    expect(caveats.length).toBeGreaterThan(0);
    const cells = (await csvAt(path)).flatMap(Object.values).join('\n');
    const { text } = await fileOf(server, path, 'wikitext');
    const listed = [...text.matchAll(/^# (.*)/gm)].map(([, item]) =>
      item.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    );
    expect(listed).toEqual(caveats);
    for (const caveat of caveats) expect(cells).toContain(caveat);
    const marked = [...text.matchAll(/<sup>\[(\d.*?)\]<\/sup>/g)].flatMap(([, numbers]) => numbers.split(', '));
    expect(new Set(marked)).toEqual(new Set(caveats.map((_, index) => String(index + 1))));
  });
});

describe('what is not there', () => {
  it('is null when unknown, and never 0 or "none"', async () => {
    const [row] = await rowsAt('/v1/fighters/terrence/moves/11');
    expect(row).toMatchObject({ windows_counter: '0.117-0.255', windows_parry_box: 'none', windows_dodge: null });
    expect((await rowsAt('/v1/enemies/holy-father/moves/3'))[0].priority).toBeNull();
    expect((await csvAt('/v1/windows?defender=terrence&mechanic=dodge'))[0].window_start).toBe('0');
  });

  it('is a row that says so, for a move that does not exist', async () => {
    expect(await rowsAt('/v1/answers?attacker=holy-father&move=31')).toMatchObject([
      { move: 31, verdict: 'NO', reason: 'NO_SUCH_MOVE' },
    ]);
  });

  it('leaves an empty list its header', async () => {
    expect((await fileOf(server, '/v1/traps', 'csv')).text).toMatch(/^id,name,.*,dataset_version\r\n$/);
    expect((await fileOf(server, '/v1/traps', 'wikitext')).text).toContain('Traps: none.');
  });
});

describe('a list', () => {
  it('is whole unless a limit is given', async () => {
    const { count, results } = (await server.get('/v1/matchups')).body;
    expect(results.length).toBeLessThan(count);
    expect(await rowsAt('/v1/matchups')).toHaveLength(count);
    expect(await rowsAt('/v1/matchups?offset=5')).toHaveLength(count - 5);
    expect(await rowsAt('/v1/matchups?limit=7')).toHaveLength(7);
  });
});

it.each(['de', 'DE', 'de-AT'])('translates every name in a table, with lang=%s', async (lang) => {
  const snapshot = structuredClone(builtInSnapshot());
  const terrence = snapshot.facts.fighters.find(({ slug }) => slug === 'terrence');
  terrence.translations.de = 'Terenz';
  terrence.talents.find(({ id }) => id === 11101).translations.de = 'Ausfall';
  const german = await startServer({ snapshot });
  onTestFinished(german.close);

  const path = `/v1/heroes/terrence/talents?lang=${lang}`;
  expect((await rowsAt(path, german))[0]).toMatchObject({ hero: 'Terenz', name: 'Ausfall' });
  const { text } = await fileOf(german, path, 'wikitext');
  expect(text).toContain('| 11102 || Mehrfach-Ausfall || Ausfall ||');
  expect(text).toContain('| 11402 || Andacht || Verstand ||');
  expect((await rowsAt(`/v1/heroes/terrence/moves/11?lang=${lang}`, german))[0].fighter).toBe('Terenz');
});

describe('a hostile name', () => {
  const path = '/v1/matchups/terrence/holy-father';
  const namesIn = (rows) => [...new Set(rows.map((row) => row.move_name))].slice(0, HOSTILE_NAMES.length);

  it('is unchanged in JSON', async () => {
    const rows = await rowsAt(path, hostile);
    expect(namesIn(rows)).toEqual(HOSTILE_NAMES);
    expect(rows[0]).toMatchObject({ defender: HOSTILE_HERO, attacker: HOSTILE_BOSS });
  });

  it('is one cell in CSV, and no formula', async () => {
    const rows = await csvAt(path, hostile);
    expect(namesIn(rows)).toEqual(HOSTILE_NAMES.map((name) => ('=-@'.includes(name[0]) ? `'${name}` : name)));
    expect(rows[0].defender).toBe(`'${HOSTILE_HERO}`);
  });

  it.each(TABLES)('opens no markup in the wikitext of %s', async (table) => {
    expect((await fileOf(hostile, table, 'wikitext')).text).not.toMatch(/\[\[|\]\]|\{\{|<script|<!--|~~~|__|:\/\/|^=/m);
  });
});

it.each([
  ['CSV', 'text/csv'],
  ['Wikitext', 'text/plain'],
  ['lua', 'text/plain'],
  ['json', 'application/json; layout=flat'],
])('sends format=%s as %s', async (format, type) => {
  expect((await fileOf(server, '/v1/heroes', format)).headers.get('content-type')).toBe(`${type}; charset=utf-8`);
});

it("gives a guide's advice as the API does", async () => {
  const path = '/v1/guides/holy-father?defender=norwood';
  const { moves } = (await server.get(path)).body;
  expect(await rowsAt(path)).toMatchObject(
    moves.map(({ move, blockable, advice }) => ({
      move,
      blockable: blockable.verdict,
      ...(advice && { mechanic: advice.mechanic, chance: advice.chance, advice: advice.text }),
      timing: advice?.timing?.text ?? null,
    })),
  );
});

it("gives a guide's tips first, what kills outright, and who can be there", async () => {
  const path = '/v1/guides/proxy-higgins?defender=terrence';
  const { tips, level } = (await server.get(path)).body;
  const notes = await rowsAt(`${path}&rows=notes`);
  expect(notes.slice(0, 4)).toMatchObject(
    tips.map(({ text, phase, move }) => ({ kind: 'TIP', note: text, phase, move })),
  );
  expect((await fileOf(server, path, 'markdown')).text).toContain(`| How to win | ${tips[3].text} |`);
  expect((await rowsAt(path)).filter((row) => row.kills_outright)).toMatchObject([{ move: 16, level }]);
  const heroes = await rowsAt('/v1/guides/maddened-ascetic?rows=heroes');
  expect(heroes.filter(({ available }) => available)).toMatchObject([{ hero: 'Terrence' }]);
});

it('exports no files for a fighter without moves', () => {
  const snapshot = builtInSnapshot();
  const fighters = snapshot.facts.fighters.map((each) => (each.slug === 'frollo' ? { ...each, moves: [] } : each));
  const pathsIn = (facts) =>
    exportedFiles({ ...snapshot, facts }, { format: 'CSV', rules: 'BOTH' }).filter(({ path }) =>
      path.includes('frollo'),
    );
  expect(pathsIn(snapshot.facts)).not.toEqual([]);
  expect(pathsIn({ ...snapshot.facts, fighters })).toEqual([]);
});

it("gives both sides of a fight in one flat file, and a range's ends as numbers", async () => {
  const path = '/v1/fights/terrence/holy-father?strength=17';
  const { attacks, threats } = (await server.get(path)).body;
  const figures = ({ move, damage }) => ({ move, damage_min: damage?.min ?? null, damage_max: damage?.max ?? null });
  expect(await rowsAt(path)).toMatchObject([
    ...attacks.map((each) => ({ ...figures(each), side: 'HERO', uses_to_kill_max: each.usesToKill?.max ?? null })),
    ...threats.map((each) => ({ ...figures(each), side: 'ENEMY', uses_to_die_min: each.usesToDie?.min ?? null })),
  ]);
  expect(await rowsAt(`${path}&rows=threats`)).toHaveLength(threats.length);
});

it('lists the corrections, with their sources as text', async () => {
  const env = { RIPOSTE_DB: seededDatabase() };
  const sheet = join(tempFolder(), 'fix.csv');
  writeFileSync(sheet, 'fighter,move,part,priority,source\nholy-father,3,1,1,<b>a video</b>\n');
  await runCli(['import', sheet], { env });
  const store = openStore(env.RIPOSTE_DB);
  const corrected = await startServer({ snapshot: store.snapshot() });
  store.close();
  onTestFinished(corrected.close);
  const [[headings, row]] = htmlTables((await fileOf(corrected, '/v1/corrections', 'html')).text);
  expect(Object.fromEntries(headings.map((heading, index) => [heading, row[index]]))).toMatchObject({
    About: expect.stringContaining('Triple ground stab'),
    Value: '1',
    Source: '<b>a video</b>',
    Added: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  });
});
