import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { eventually, seriousFaults, settled, sidewaysOverflow, textOf, useBrowser } from './browser.ts';

const STATES = [
  '?',
  '?mechanic=PARRY&defender=elena&attacker=holy-father&move=3&fraction=0.2',
  '?defender=norwood&attacker=maddened-ascetic&move=1',
  '?q=hello',
  '?view=matchups&boss=true',
  '?view=matchup&defender=elena&attacker=archer-fiend',
  ...['answers', 'windows', 'damage', 'exchange', 'punish', 'mirror', 'special'].map((view) => `?view=${view}`),
];

describeWith(['chromium'], 'the explorer for every visitor', () => {
  const rig = useBrowser();

  it.each(STATES)('has no serious fault in %s, wide and light or at phone width and dark', async (address) => {
    const page = await rig.open(`/${address}`, { colorScheme: 'light' });
    await settled(page);
    await page.waitForLoadState('networkidle');
    const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
    const light = await background();
    expect(await seriousFaults(page)).toEqual([]);

    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
    expect(await seriousFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);
    expect((await page.locator('.mark').allInnerTexts()).filter((word) => word.trim() === '')).toEqual([]);
  });

  it('reaches the question, a picker and the slider with Tab alone', async () => {
    const page = await rig.open();
    await settled(page);
    await page.locator('optgroup').first().waitFor({ state: 'attached' });
    const focused = () =>
      page.evaluate('document.activeElement.labels?.[0]?.textContent ?? document.activeElement.ariaLabel');
    async function tabTo(label) {
      for (let presses = 0; presses < 30 && (await focused()) !== label; presses++) await page.keyboard.press('Tab');
      expect(await focused()).toBe(label);
    }
    await tabTo('Question');
    await tabTo('Defender');
    await page.keyboard.press('ArrowDown');
    await textOf(page, '.asked').toContain("Viola's counter");
    await tabTo('Moment');
    await page.keyboard.press('End');
    await eventually(() => page.url()).toContain('fraction=1');
    await tabTo('Copy as curl');
  });
});
