import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { siteFiles } from '../../cli/export/site.ts';
import { seriousFaults, sidewaysOverflow, textOf, useBrowser } from '../explorer/browser.ts';
import { HOSTILE_BOSS, hostileSnapshot } from '../formats/hostile.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { runCli } from '../support/cli.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { describeWith } from '../support/programs.ts';
import { builtInSnapshot, seededDatabase, tempFolder } from '../support/snapshots.ts';
import { contentsOf } from './support.ts';

const SLOW = 240_000;
const PREFIX = '/some/where/';
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const folder = tempFolder();
let run;
beforeAll(async () => {
  run = await runCli(['export', '--site', folder]);
}, SLOW);

/** The addresses in pages that lead to no file of the site. Links to other sites are passed over. */
function brokenLinks(paths, pages) {
  return pages.flatMap(([path, html]) =>
    [...html.matchAll(/ (?:href|src)="(?!https:|data:|#)([^"?#]*)/g)]
      .filter(([, address]) => address.startsWith('/') || !paths.has(posix.join(posix.dirname(path), address)))
      .map(([, address]) => `${path}: ${address}`),
  );
}

describe('export --site', () => {
  it('shows its progress, and writes a page for each fighter with no broken link', () => {
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining(join(folder, 'index.html')) });
    expect(run.stderr.match(/^Making the site: [\d,]+ of [\d,]+ files$/gm)).toHaveLength(10);
    const files = contentsOf(folder);
    const pages = builtInSnapshot().facts.fighters.map(
      ({ slug, playable }) => `${playable ? 'heroes' : 'enemies'}/${slug}.html`,
    );
    expect(Object.keys(files)).toEqual(expect.arrayContaining([...pages, 'core.js', 'element.js']));
    expect(JSON.parse(files['snapshot.json'])).toEqual(builtInSnapshot().facts);
    const html = Object.entries(files).filter(([path]) => path.endsWith('.html'));
    expect(brokenLinks(new Set(Object.keys(files)), html)).toEqual([]);
  });

  it('gives the same bytes from another database, and changes only what a correction touches', {
    timeout: SLOW,
  }, async () => {
    const [other, env] = [tempFolder(), { RIPOSTE_DB: seededDatabase() }];
    await runCli(['export', '--site', other], { env });
    const [first, second] = [contentsOf(folder), contentsOf(other)];
    expect(Object.keys({ ...first, ...second }).filter((path) => first[path] !== second[path])).toEqual([]);

    const sheet = join(tempFolder(), 'dog.csv');
    await writeFile(sheet, 'fighter,move,name\ndog,1,A nasty nip\n');
    expect((await runCli(['import', sheet], { env })).code).toBe(0);
    const { written } = JSON.parse((await runCli(['export', '--site', other, '--json'], { env })).stdout);
    expect(written).toContain('enemies/dog.html');
    expect(written.filter((path) => !/\bdog\b/.test(path))).toEqual(['index.html', 'snapshot.json']);
  });

  it('keeps names as text', async () => {
    const files = await siteFiles(hostileSnapshot(), { rules: 'ARTICLE' });
    for (const path of [
      'index.html',
      'enemies/holy-father.html',
      'heroes/terrence.html',
      'matchups/terrence/holy-father.html',
    ]) {
      const html = await files.find((file) => file.path === path).make();
      expect(html).toContain(HOSTILE_BOSS.slice(0, 20));
      expect(html).not.toMatch(/<script|<!--|<\/desc/);
    }
  });
});

describeWithTables("the site of the game's tables", () => {
  it('has no broken link', { timeout: SLOW }, async () => {
    const files = await siteFiles(await importedSnapshot(), { rules: 'GAME', lang: 'de' });
    const pages = files.filter(({ path }) => path.endsWith('.html')).map(({ path, make }) => [path, String(make())]);
    expect(brokenLinks(new Set(files.map(({ path }) => path)), pages)).toEqual([]);
    expect(files.map(({ path }) => path)).toContain('pictures/timelines/holy-father/19.svg');
  });
});

describeWith([CHROMIUM], 'the site, under a prefix on a plain file server', () => {
  const rig = useBrowser();
  const host = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://host');
    const file =
      pathname.startsWith(PREFIX) && (await readFile(join(folder, pathname.slice(PREFIX.length))).catch(() => null));
    // A browser asks for an icon by itself when it shows a picture.
    if (!file && url !== '/favicon.ico') rig.faults.push(`404 ${url}`);
    response.writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(pathname)] ?? 'text/plain' }).end(file || '');
  });
  beforeAll(() => once(host.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => host.close());
  const addressOf = (path) => `http://127.0.0.1:${host.address().port}${PREFIX}${path}`;

  it('leads from its front page to advice and a picture, without JavaScript', async () => {
    const page = await rig.open(addressOf('index.html'), { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'Holy Father' }).click();
    await textOf(page, 'h1').toBe('Holy Father');
    await page.getByText('Every move in figures').click();
    await textOf(page, '.riposte').toContain('Burning grab');
    await page.getByRole('link', { name: 'Terrence', exact: true }).click();
    const { body } = await rig.server.get('/v1/guides/holy-father?defender=terrence');
    await textOf(page, 'main').toContain(body.moves.find(({ move }) => move === 19).advice.timing.text);
    await page.getByRole('link', { name: 'This table as a picture' }).click();
    expect(await page.title()).toBe('Terrence against Holy Father');
  });

  it.each([
    'index.html',
    'enemies/holy-father.html',
    'heroes/terrence.html',
    'matchups/viola/edith.html',
    'matchups/index.html',
    'calculator/index.html',
  ])('fits a phone on %s, with no serious fault of accessibility', async (path) => {
    const page = await rig.open(addressOf(path), { viewport: { width: 360, height: 700 } });
    await page
      .locator('details.fold:has(.riposte)')
      .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
    expect(await sidewaysOverflow(page)).toBeLessThanOrEqual(0);
    expect(await seriousFaults(page)).toEqual([]);
  });

  it("answers in its calculator with no network, and with the server's figures", async () => {
    const page = await rig.open(addressOf('matchups/terrence/holy-father.html'));
    const summaryOf = async (query) => (await rig.server.get(`/v1/fights/terrence/holy-father?${query}`)).body.summary;
    await page.getByRole('link', { name: 'Try your own build' }).click();
    await textOf(page, 'main').toContain(await summaryOf(''));
    await page.context().setOffline(true);
    await page.getByLabel('Strength', { exact: true }).fill('40');
    await page.keyboard.press('Tab');
    await textOf(page, 'main').toContain(await summaryOf('strength=40'));
  });

  it.each([
    ['hero=terrence&enemy=wheel-monster', 'Wheel Monster'],
    ['hero=terence&enemy=dog', 'Did you mean Terrence?'],
  ])('answers in its calculator for what %s names, and for nobody else', async (query, expected) => {
    const page = await rig.open(addressOf(`calculator/index.html?${query}`));
    await textOf(page, '[role=status]').toContain(expected);
    await textOf(page, '[role=status]').not.toContain('Holy Father');
  });

  it("keeps the calculator's refusal on a phone's screen", async () => {
    const page = await rig.open(addressOf('calculator/index.html'), { viewport: { width: 360, height: 500 } });
    await page.getByText('Trophies and statuses').click();
    await page.getByLabel('Status 2').fill('zzzz');
    await page.getByLabel('Status 2').blur();
    await textOf(page, '[role=status]').toContain('zzzz');
    expect(await page.evaluate('scrollY')).toBeGreaterThan(200);
    expect((await page.getByRole('status').boundingBox()).y).toBeGreaterThanOrEqual(0);
  });

  it('names a figure out of range by its label in the calculator', async () => {
    const page = await rig.open(`${addressOf('calculator/index.html')}?strength=999`);
    await textOf(page, '[role=status]').toMatch(/^Strength: .*99/);
  });

  it('says that its calculator needs JavaScript', async () => {
    const page = await rig.open(addressOf('calculator/index.html'), { javaScriptEnabled: false });
    expect(await page.locator('main').innerText()).toContain('needs JavaScript');
    expect(await page.locator('main').innerText()).not.toContain('Loading');
  });

  it('feeds <riposte-matchup> from its files alone', async () => {
    const tables = [
      'defender="Elena" attacker="the Usurper" talents="none" rules="game"',
      'defender="terence" attacker="dog"',
    ];
    const script = '<meta charset="utf-8"><link rel="icon" href="data:,"><script src="element.js"></script>';
    await writeFile(
      join(folder, 'ours.html'),
      script + tables.map((each) => `<riposte-matchup ${each}></riposte-matchup>`).join(''),
    );
    const page = await rig.open(addressOf('ours.html'));
    const { body } = await rig.server.get('/v1/matchups/elena/usurper?talents=none&rules=game');
    await textOf(page, '[data-state=ready] p').toContain(body.headline);
    await textOf(page, '[role=alert]').toContain('Did you mean Terrence?');
    expect(await page.locator('tbody tr:not(.part)').count()).toBe(body.moves.length);
    await page.getByRole('link', { name: 'Riposte' }).click();
    await textOf(page, 'h1').toBe('Usurper');
  });
});
