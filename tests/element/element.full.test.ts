import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { eventually, seriousFaults, sidewaysOverflow, textOf, useBrowser } from '../explorer/browser.ts';
import { HOSTILE_BOSS, HOSTILE_HERO, hostileSnapshot } from '../formats/hostile.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const table = (attributes) => `<riposte-matchup ${attributes}></riposte-matchup>`;
const stateOf = (page) => eventually(() => page.locator('riposte-matchup').getAttribute('data-state'));
const setAttacker = (page, name) =>
  page.locator('riposte-matchup').evaluate((element, value) => element.setAttribute('attacker', value), name);

describeWith([CHROMIUM], '<riposte-matchup> on another origin', () => {
  const rig = useBrowser();
  let content = '';
  // A wiki whose own policy allows the API and nothing inline.
  const wiki = createServer((_request, response) => {
    const api = rig.server.url;
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.setHeader(
      'content-security-policy',
      `default-src 'none'; img-src data:; script-src ${api}; connect-src ${api}`,
    );
    response.end(`<!doctype html><html lang="en"><title>A wiki</title><link rel="icon" href="data:,">
      <script src="${api}/element.js"></script><main>${content}</main>`);
  });
  beforeAll(() => once(wiki.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => wiki.close());

  function openWiki(html, options) {
    content = html;
    return rig.open(`http://127.0.0.1:${wiki.address().port}/wiki/Boss`, options);
  }

  it("shows the server's table, with its parts and caveats", async () => {
    const page = await openWiki(table('defender="Elena" attacker="the Usurper"'), {
      viewport: { width: 375, height: 700 },
    });
    const { body } = await rig.server.get('/v1/matchups/elena/usurper');
    await textOf(page, 'p').toContain(body.headline);
    expect(await page.locator('tbody tr:not(.part) th').allInnerTexts()).toEqual(
      body.moves.map(({ move, name, parts, idle }) => {
        const count = parts.length > 1 ? ` ${parts.length} parts` : '';
        return expect.stringContaining(`${move} ${name}${idle ? ' not an attack' : count}`);
      }),
    );
    expect(body.caveats.length).toBeGreaterThan(0);
    expect(await page.locator('[aria-label=Caveats] li').allInnerTexts()).toEqual(body.caveats);
    expect(
      await page
        .locator('.cell')
        .first()
        .evaluate((cell) => getComputedStyle(cell).display),
    ).toBe('block');
    expect(await seriousFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);

    await page.locator('.cell').first().click();
    const { headline } = (await rig.server.get('/v1/verdicts/counter?defender=elena&attacker=usurper&move=1')).body;
    await textOf(page, 'main').toContain(headline.slice(-40));
  });

  it('gives each part a row where the parts differ', async () => {
    const snapshot = structuredClone(builtInSnapshot());
    const { parts } = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father').moves[2];
    Object.assign(parts[0], { counterable: true, priority: 1 });
    Object.assign(parts[1], { counterable: false });
    snapshot.facts.version = 'parts';
    rig.server.swap(snapshot);
    try {
      const page = await openWiki(table('defender="terrence" attacker="holy-father"'));
      await textOf(page, '.part :is(th, td:nth-of-type(1) .mark)').toBe(
        'Part 1\nYes\nPart 2\nNo\nPart 3\nCould go either way',
      );
    } finally {
      rig.server.swap(builtInSnapshot());
    }
  });

  it('keeps names as text', async () => {
    rig.server.swap(hostileSnapshot());
    try {
      const page = await openWiki(table('defender="10001" attacker="20014"'));
      await textOf(page, '.title').toBe(`${HOSTILE_HERO} against ${HOSTILE_BOSS}`);
      await textOf(page, 'tbody').toContain('<script>alert(1)</script>');
      expect(await page.locator('script').count()).toBe(1);
    } finally {
      rig.server.swap(builtInSnapshot());
    }
  });

  it.each([
    ['defender="terence" attacker="dog"', 'Did you mean Terrence?'],
    ['defender="terrence"', 'needs both a defender and an attacker'],
    ['defender="terrence" attacker="dog" rules="mine"', 'rules'],
    ['defender="terrence" attacker="<img src=x>"', '<img src=x>'],
    ['defender="terrence" attacker=".."', 'attacker must be a name'],
    ['defender="terrence" attacker="holy-father.png"', 'attacker must be a name'],
  ])('says what is wrong with %s', async (attributes, message) => {
    const page = await openWiki(table(attributes));
    await textOf(page, '[role=alert]').toContain(message);
    await stateOf(page).toBe('error');
  });

  it('says when the API is away, and follows its attributes afterwards', async () => {
    const page = await openWiki(table('defender="terrence" attacker="dog"'));
    await stateOf(page).toBe('ready');
    await page.route('**/v1/**', (route) => route.abort(), { times: 1 });
    await setAttacker(page, 'crow');
    await textOf(page, '[role=alert]').toBe(`Riposte: No answer came from ${rig.server.url}/.`);
    await setAttacker(page, 'stag');
    await textOf(page, '.title').toBe('Terrence against Stag');
    expect(rig.faults.splice(0)).toEqual(['Failed to load resource: net::ERR_FAILED']);
  });

  it('ignores a late reply', async () => {
    const page = await openWiki(table('defender="terrence" attacker="dog"'));
    await stateOf(page).toBe('ready');
    const held = [];
    await page.route('**/crow', (route) => held.push(route));
    await setAttacker(page, 'crow');
    await eventually(() => held.length).toBe(1);
    await setAttacker(page, 'stag');
    await textOf(page, '.title').toBe('Terrence against Stag');
    await Promise.all([page.waitForEvent('requestfinished'), held[0].continue()]);
    // A whole round trip later, the late reply has been dealt with.
    await page.evaluate((url) => fetch(url).then((reply) => reply.text()), `${rig.server.url}/healthz`);
    expect(await page.locator('.title').innerText()).toBe('Terrence against Stag');
  });

  it('can be on a page twice, each with its script tag', async () => {
    const again = `<script src="${rig.server.url}/element.js"></script>`;
    const page = await openWiki(
      table('defender="viola" attacker="dog"') + again + table('defender="elena" attacker="stag"'),
    );
    await textOf(page, '.title').toBe('Viola against Dog\nElena against Stag');
  });
});
