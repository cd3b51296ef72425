import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import {
  eventually,
  PHONE,
  paramsOf,
  seriousFaults,
  settled,
  sidewaysOverflow,
  unfold,
  useBrowser,
} from './browser.ts';

const WIDE = { width: 1100, height: 900 };

const STATES = [
  '',
  '?view=enemy&attacker=holy-father&defender=norwood',
  '?view=hero',
  '?view=verdict',
  '?mechanic=PARRY&defender=elena&attacker=holy-father&move=3&fraction=0.2',
  '?mechanic=BLOCK&defender=terrence&attacker=holy-father&move=3&rules=GAME',
  '?q=hello',
  '?q=how+much+hp+does+edith+have',
  '?view=matchups&boss=true',
  '?view=matchup&defender=elena&attacker=archer-fiend',
  '?view=moves&fighter=archer-fiend',
  '?view=topic&topic=priority',
  ...['answers', 'windows', 'fight', 'damage', 'exchange', 'punish', 'mirror', 'special'].map(
    (view) => `?view=${view}`,
  ),
];

/** `name=`, `a.b.c`, `hits[2]`, `SOME_CODE`, `some_code`, `camelCase`, a fighter's slug, or a window as bare fractions. */
const JARGON =
  /\w=|\b[a-z]+\.[a-z]{2,}\b|\w\[\d\]\.|\w_\w|\b[a-z]+[A-Z]\w+|holy-father|archer-fiend|\b0-0\.\d+|\bGAME\b|\bUNCERTAIN\b/g;

/** Wide and light, then narrow and dark. */
async function expectNoFaults(page) {
  const backgrounds = new Set();
  for (const [viewport, colorScheme] of [
    [WIDE, 'light'],
    [{ width: 360, height: 700 }, 'dark'],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    backgrounds.add(await page.evaluate('getComputedStyle(document.documentElement).backgroundColor'));
    expect(await seriousFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);
  }
  expect(backgrounds.size).toBe(2);
}

describeWith([CHROMIUM], 'the explorer for every visitor', () => {
  const rig = useBrowser();

  it.each(STATES)('leads with its answer, in plain words and with no serious fault, in /%s', async (address) => {
    const page = await rig.open(`/${address}`, PHONE);
    await settled(page);
    await page.waitForLoadState('networkidle');
    const { y, height } = await page.locator('.summary, .figures, .mistake p, .welcome search').first().boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    expect((await page.locator('main').innerText()).match(JARGON)).toBeNull();

    await unfold(page);
    expect((await page.locator('.mark').allTextContents()).filter((word) => word.trim() === '')).toEqual([]);
    await expectNoFaults(page);
  });

  it.each(['enemy', 'hero', 'fight', 'matchups', 'matchup', 'exchange', 'verdict', 'moves'])(
    'keeps all of the view %s inside its cards at 320 px with large text',
    async (view) => {
      const page = await rig.open(`/?view=${view}`, { viewport: { width: 320, height: 640 } });
      await settled(page);
      await unfold(page);
      const spilt = await page.evaluate(() => {
        document.documentElement.style.fontSize = '150%';
        const cards = [...document.querySelectorAll('.card, .fold')];
        return cards.filter((card) => card.scrollWidth > card.clientWidth).map((card) => card.textContent.slice(0, 40));
      });
      expect([spilt, await sidewaysOverflow(page)]).toEqual([[], 0]);
    },
  );

  it('has no serious fault in the menu or in my hero', async () => {
    const page = await rig.open('/?view=windows');
    await page.getByRole('button', { name: 'Tools' }).click();
    await expectNoFaults(page);
    await page.keyboard.press('Escape');
    await page.locator('.hero-bar > button').click();
    await page.locator('dialog .talent').first().waitFor();
    await unfold(page);
    await expectNoFaults(page);
  });

  it('reaches the question, my hero, the slider and a picker with Tab alone', async () => {
    const page = await rig.open('/?view=verdict');
    await settled(page);
    const focused = () =>
      page.evaluate(() => {
        const { labels, ariaLabel, textContent } = document.activeElement;
        return labels?.[0]?.textContent ?? ariaLabel ?? textContent;
      });
    async function tabTo(label) {
      for (let presses = 0; presses < 30 && !(await focused()).startsWith(label); presses++)
        await page.keyboard.press('Tab');
      expect(await focused()).toContain(label);
    }
    await tabTo('Question');
    await tabTo('Terrence');
    await page.keyboard.press('Enter');
    await eventually(focused).toBe('Done');
    await page.keyboard.press('Escape');
    await eventually(focused).toContain('Terrence');
    await tabTo('The hit lands');
    await page.keyboard.press('End');
    await paramsOf(page).toMatchObject({ fraction: '1' });
    await tabTo('Defender');
    await page.keyboard.press('ArrowDown');
    await paramsOf(page).toMatchObject({ defender: 'viola' });
    await tabTo('Use this in a wiki');
  });
});
