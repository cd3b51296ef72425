import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { settled, textOf, unfold, useBrowser } from './browser.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function copied(page, label) {
  await settled(page);
  await unfold(page);
  await page.getByRole('button', { name: `Copy as ${label}` }).click();
  await textOf(page, '.copy [role=status]').toBe(`Copied as ${label}.`);
  return page.evaluate('navigator.clipboard.readText()');
}

describeWith([CHROMIUM, 'curl'], 'what the explorer copies', () => {
  const rig = useBrowser();

  it.each([
    '?view=verdict',
    '?mechanic=reflect&defender=elena&attacker=archer-fiend&move=2&fraction=5%25&projectile=multi-bounce&rules=game',
    '?mechanic=BEAT_BACK&defender=norwood&trap=any&talents=starting',
    '?defender=terrence&attacker=holy+father&move=3&talents=11202&counterable=true&priority=1',
    '?view=matchups&mechanic=PARRY&sort=MOST&boss=true',
    '?view=matchups',
    '?view=matchup',
    '?view=answers',
    '?view=windows',
    '?view=damage',
    '?view=exchange',
    `?view=exchange&defender=terrence&attacker=holy+fath'er&hits=[{"by":"DEFENDER","move":"1"}]`,
    '?view=punish',
    '?view=mirror&t=3&attackClass=HEAVY',
    '?view=special',
    '?view=damage&attack=1e2&rate=.8&power=100.&defence=30+&bearing=1,5',
    '?view=punish&damage=1e2&victimAction=projectile&phase=recovery&phases=startup',
    '?view=enemy&attacker=edith&defender=viola',
    '?view=fight&defender=viola&attacker=edith&dexterity=30',
  ])('runs as curl and as GraphQL, with the answer shown, for %s', async (address) => {
    const page = await rig.open(`/${address}`, CLIPBOARD);
    const { stdout } = await promisify(execFile)('sh', ['-c', await copied(page, 'curl')], { maxBuffer: 2 ** 24 });
    const rest = JSON.parse(stdout);
    const { body } = await rig.server.post('/graphql', { query: await copied(page, 'GraphQL') });
    expect(body.errors).toBeUndefined();
    expect(rest.results ?? rest).toMatchObject(Object.values(body.data)[0]);

    if (rest.results) expect(await page.locator('.square').count()).toBe(rest.count);
    else if (rest.windows) expect(await page.locator('.band').count()).toBe(rest.windows.length);
    else {
      const shown = (await page.locator('main').textContent()).toLowerCase();
      // A guide's page lays out the parts of its summary separately.
      const told = rest.tips
        ? [...rest.tips.map(({ text }) => text), rest.tactics]
        : [rest.mechanic ? rest.headline.split(/[:,] /).at(-1) : rest.summary];
      for (const text of told) expect(shown).toContain(text.toLowerCase());
    }
  });

  it.each([
    ['?view=verdict', '/v1/matchups/terrence/holy-father?'],
    ['?view=matchup&defender=elena&attacker=usurper&rules=GAME', '/v1/matchups/elena/usurper?rules=GAME&'],
    ['?view=answers', '/v1/answers?attacker=holy-father&move=19&'],
    ['?view=windows', '/v1/windows?defender=terrence&'],
    ['?view=matchups&boss=true', '/v1/matchups?boss=true&limit=1000&'],
  ])("is the server's wikitext for %s", async (address, path) => {
    const page = await rig.open(`/${address}`, CLIPBOARD);
    const { text } = await rig.server.get(`${path}format=wikitext`);
    expect(text).toContain('{|');
    expect(await copied(page, 'wikitext')).toBe(text);
  });

  it('is shown for selecting where there is no clipboard', async () => {
    const page = await rig.open('/?view=verdict');
    await settled(page);
    await unfold(page);
    await page.evaluate('delete Navigator.prototype.clipboard');
    await page.getByRole('button', { name: 'Copy as curl' }).click();
    await textOf(page, '.copy [role=status]').toBe('Select the text below to copy it.');
    expect(await page.getByLabel('Copied text').inputValue()).toContain('/v1/verdicts/counter?');
  });
});
