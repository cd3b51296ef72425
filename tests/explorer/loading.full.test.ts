import { createServer, request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { runCli, serveCli } from '../support/cli.ts';
import { describeWithTables, GAME_TABLES } from '../support/game-tables.ts';
import { describeWith } from '../support/programs.ts';
import { seededDatabase } from '../support/snapshots.ts';
import { eventually, field, likelihoodOf, openTool, PHONE, paramsOf, settled, textOf, useBrowser } from './browser.ts';

const REVENGE = '/?view=verdict&mechanic=COUNTER&defender=norwood&attacker=maddened-ascetic&move=1&using=26';
const MOST_BYTES = 200_000;

/** A proxy that serves `target` under /games/riposte/ and nowhere else, and counts the bytes that it sends. */
async function underPrefix(target) {
  const sockets = [];
  const proxy = createServer((asked, reply) => {
    if (!asked.url.startsWith('/games/riposte/')) return reply.writeHead(500).end();
    const { method, headers } = asked;
    const passed = request(target + asked.url.slice('/games/riposte'.length), { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed);
  });
  proxy.on('connection', (socket) => sockets.push(socket));
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => proxy.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${proxy.address().port}/games/riposte/`,
    bytesSent: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
  };
}

describeWith([CHROMIUM], 'loading the explorer', () => {
  const rig = useBrowser();

  it.for([
    '',
    ...['en', 'de', 'ja', 'zh'].map((lang) => `?view=enemy&attacker=holy-father&defender=terrence&lang=${lang}`),
  ])('takes at most 200 kB under a path prefix, fonts and headers included, for /%s', async (query, { annotate }) => {
    const proxy = await underPrefix(rig.server.url);
    const page = await rig.open(proxy.url + query, PHONE);
    await settled(page);
    await page.waitForLoadState('networkidle');
    expect(await page.evaluate('[...document.fonts].map((font) => font.status)')).toContain('loaded');
    await annotate(`${proxy.bytesSent()} bytes`);
    expect(proxy.bytesSent()).toBeLessThanOrEqual(MOST_BYTES);
    await page.getByRole('link', { name: 'Riposte', exact: true }).click();
    await eventually(() => page.url()).toBe(proxy.url);
  });

  it('passes over tracking parameters', async () => {
    const page = await rig.open('/?utm_source=reddit');
    await textOf(page, 'h1').toContain("Pascal's Wager");
    await page.goto(`${rig.server.url}${REVENGE}&fbclid=abc`);
    await likelihoodOf(page).toBe('YES');
    await paramsOf(page).not.toHaveProperty('fbclid');
  });

  it.each([
    [REVENGE, ['optgroup[label=Bosses]', 'option:text("Held heavy into light")', '.lane']],
    ['/?view=special', ['.meters']],
    ['/?view=mirror', ['.stage']],
  ])('recovers the whole of %s from a failed first load', async (address, parts) => {
    const page = await rig.open('/healthz');
    await page.route(/\/v1\/|healthz/, (route) => route.abort());
    await page.goto(rig.server.url + address);
    await textOf(page, '[role=alert]').toContain('The server did not answer.');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    for (const part of parts) await page.locator(part).first().waitFor({ state: 'attached' });
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(new Set(rig.faults.splice(0))).toEqual(new Set(['Failed to load resource: net::ERR_FAILED']));
  });

  it('waits out a rate limit by itself, and keeps the last answer meanwhile', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    await likelihoodOf(page).toBe('NO');
    const refusal = {
      status: 429,
      headers: { 'retry-after': '1', 'content-type': 'application/problem+json' },
      body: JSON.stringify({ status: 429, code: 'RATE_LIMITED', detail: 'Too many requests.' }),
    };
    await page.route('**/v1/verdicts/**', (route) => route.fulfill(refusal), { times: 1 });
    await field(page, 'The hit lands').fill('0.5');
    await textOf(page, '[role=alert]').toContain('The server is busy.');
    await likelihoodOf(page).toBe('YES');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('goes back to where the page was scrolled to, also after a reload', async () => {
    const page = await rig.open('/?view=enemy&attacker=holy-father&defender=terrence', PHONE);
    await settled(page);
    const link = page.locator('a.attack').last();
    await link.scrollIntoViewIfNeeded();
    const scrolled = () => page.evaluate('Math.round(scrollY)');
    const top = await scrolled();
    expect(top).toBeGreaterThan(1000);
    await link.click();
    await page.locator('.headline').waitFor();
    expect(await scrolled()).toBe(0);
    await page.reload();
    await settled(page);
    await page.goBack();
    await eventually(scrolled).toBe(top);
  });

  // No request is intercepted here, since that would turn the browser's cache off.
  describeWithTables('under an import', () => {
    it('shows the new answers on the open page, and on those that it had cached', async () => {
      const env = { RIPOSTE_DB: seededDatabase() };
      const server = await serveCli({ env });
      onTestFinished(() => server.stop());
      const page = await rig.open(`${server.url}/?view=matchups&defender=norwood`);
      await page.getByRole('link', { name: '54 of 56: Norwood against Holy Father' }).click();
      await textOf(page, '.matchup').toContain('Probably');
      await textOf(page, '.import-hint').toContain('riposte import');

      expect((await runCli(['import', GAME_TABLES], { env })).code).toBe(0);
      await textOf(page, '.import-hint').toBe('');
      await settled(page);
      const { totals, moves } = await (await fetch(`${server.url}/v1/matchups/norwood/holy-father`)).json();
      expect(moves[0].counter.verdict).toBe('YES');
      await textOf(page, '.matchup tbody td >> nth=0').toMatch(/^Yes/);
      await page.reload();
      await textOf(page, '.matchup tbody td >> nth=0').toMatch(/^Yes/);
      await page.goBack();
      await page.getByRole('link', { name: `${totals.counter.atLeast} of 56: Norwood against Holy Father` }).waitFor();

      await openTool(page, 'Verdict');
      const listed = await field(page, 'Attacker').locator('option').allInnerTexts();
      expect(listed.filter((name) => /\p{Script=Han}/u.test(name))).toEqual([]);
      await field(page, 'Attack').selectOption('1');
      await textOf(page, '.card:has([data-kind=ACTIVE])').toContain('Can hit');
    }, 120_000);
  });
});
