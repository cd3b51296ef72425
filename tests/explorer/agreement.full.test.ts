import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { ask, field, openTool, paramsOf, settled, textOf, useBrowser } from './browser.ts';

const BUILD = 'strength=30&vigor=20&trophies=60016:5&casual=true&journey=2';

/** Follows each link in turn, and gives what `read` finds on the page that it opens. */
async function onEach(page, links, read) {
  const found = [];
  for (const href of await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))) {
    await page.evaluate((address) => {
      const link = Object.assign(document.createElement('a'), { href: address });
      document.body.append(link);
      link.click();
      link.remove();
    }, href);
    await settled(page);
    found.push(await read());
  }
  expect(found.length).toBeGreaterThan(2);
  return found;
}

describeWith([CHROMIUM], 'a figure and the page that it links to', () => {
  const rig = useBrowser();

  it.each([
    'defender=terrence&attacker=elmar-the-butcher',
    `defender=viola&attacker=holy-father&phase=2&weakPoint=true&talents=all&dexterity=30&casual=true`,
    `defender=norwood&attacker=Maddened Ascetic (rematch)&${BUILD}`,
    'defender=elena&attacker=10006&level=40&abnormal=true',
    'defender=benita&attacker=proxy-higgins&attack=300&defence=90',
  ])('agree on every row of the fight %s', { timeout: 180_000 }, async (query) => {
    const page = await rig.open(`/?view=fight&${query}`);
    await settled(page);
    const cells = await page.locator('.numbers tbody tr:has(a) td:first-of-type').allInnerTexts();
    const opened = await onEach(page, page.locator('.numbers tbody a'), () => page.locator('.headline h2').innerText());
    expect(opened).toEqual(cells.map((cell) => (cell === '?' ? 'Not known' : `${cell} damage`)));
  });

  it.each(['defender=terrence&attacker=holy-father', `defender=norwood&attacker=edith&${BUILD}`])(
    'agree on every attack of the guide %s',
    { timeout: 180_000 },
    async (query) => {
      const page = await rig.open(`/?view=enemy&${query}`);
      await settled(page);
      const links = page.locator('.plan:has(.lane) a.attack');
      const marks = await links.evaluateAll((all) => all.map((a) => a.querySelector('.mark')?.textContent ?? 'Yes'));
      expect(await onEach(page, links, () => page.locator('.headline h2').textContent())).toEqual(marks);
    },
  );

  it.each([
    'view=matchup&defender=terrence&attacker=dog&talents=starting',
    'view=answers&attacker=holy-father&move=19&rules=GAME',
  ])('agree on every cell of %s', { timeout: 180_000 }, async (query) => {
    const page = await rig.open(`/?${query}`);
    await settled(page);
    const links = page.locator('a.cell');
    const marks = await links.evaluateAll((all) => all.map((a) => a.querySelector('.mark').dataset.likelihood));
    expect(await onEach(page, links, () => page.locator('.headline').getAttribute('data-likelihood'))).toEqual(marks);
  });

  it("agree on a verdict's damage and its exchange, with the hero's settings", async () => {
    const page = await rig.open(
      `/?mechanic=BLOCK&defender=terrence&attacker=holy-father&move=1&fraction=0.9&casual=true&journey=2&abnormal=true`,
    );
    await settled(page);
    const taken = await page.locator('.figures div:has-text("Damage taken") dd').innerText();
    await page.getByRole('link', { name: 'Play this hit out' }).click();
    await textOf(page, '.numbers tbody tr >> nth=0').toContain(`(-${taken})`);
  });

  it('keep the build when the hero is the attacker, and drop a place of another journey', async () => {
    const page = await rig.open('/?view=exchange&attacker=terrence&defender=dog&strength=60');
    const { body } = await rig.server.post('/v1/exchanges', {
      attacker: 'terrence',
      defender: 'dog',
      attackerState: { strength: 60 },
      hits: [{ move: 1 }],
    });
    await textOf(page, '.summary').toBe(body.summary);
    await openTool(page, 'Fight');
    await paramsOf(page).toMatchObject({ defender: 'terrence', attacker: 'dog', strength: '60' });
    await field(page, 'Where').selectOption({ index: 2 });
    await page.locator('.hero-bar > button').click();
    await field(page, 'Journey').selectOption('2');
    await paramsOf(page).not.toHaveProperty('enemyStats');
  });

  it('give one piece of advice for a boss, typed or picked', async () => {
    const page = await rig.open('/?view=enemy&attacker=holy-father&defender=terrence');
    await settled(page);
    const picked = await page.locator('.plan').allInnerTexts();
    await page.goto(rig.server.url);
    await ask(page, 'how do I beat the Holy Father as Terrence');
    await textOf(page, '.plan').toBe(picked.join('\n'));
  });

  it('pass the enemy, the move and the phase on to one question after another', async () => {
    const page = await rig.open('/?mechanic=DODGE&defender=terrence&attacker=holy-father&move=19&phase=2');
    await settled(page);
    await ask(page, 'can I block it');
    await paramsOf(page).toMatchObject({ mechanic: 'BLOCK', move: '19', phase: '2' });
    await textOf(page, '.headline h2').toBe('No');
    await ask(page, 'what is his hardest hit');
    await paramsOf(page).toMatchObject({ view: 'moves' });
    await ask(page, 'how do I beat him');
    await paramsOf(page).toMatchObject({ view: 'enemy', attacker: 'holy-father', defender: 'terrence' });
  });
});
