import { expect, it } from 'vitest';
import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { ask, eventually, PHONE, paramsOf, settled, sidewaysOverflow, textOf, useBrowser } from './browser.ts';

const BOSS = '/?view=enemy&attacker=holy-father&defender=terrence';
const languageOf = (page) => eventually(() => page.locator('html').getAttribute('lang'));
const loaded = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

describeWith([CHROMIUM], "the explorer's language", () => {
  const rig = useBrowser();

  it.each([
    ['de-AT', 'de'],
    ['ja-JP', 'ja'],
    ['zh-CN', 'zh'],
    ['fr-FR', 'en'],
  ])('follows a browser in %s, and loads no other', async (locale, lang) => {
    const page = await rig.open(BOSS, { ...PHONE, locale });
    await settled(page);
    await languageOf(page).toMatch(new RegExp(`^${lang}`));
    const { tips } = (await rig.server.get(`/v1/guides/holy-father?defender=terrence&lang=${lang}`)).body;
    await textOf(page, '.tips li >> nth=0').toBe(tips[0].text);
    await textOf(page, '.masthead nav > button').toBe(languageFor(lang).say(message('explorer.tools')));
    const files = await loaded(page);
    expect(files.flatMap((url) => /explorer-(\w+)\.js/.exec(url)?.[1] ?? [])).toEqual([lang]);
    const asked = files.filter((url) => /\/v1\/(fighters|guides|fights)/.test(url));
    expect(asked.map((url) => new URL(url).searchParams.get('lang') ?? 'en')).toEqual([lang, lang, lang]);
    expect(await sidewaysOverflow(page)).toBe(0);
    await paramsOf(page).not.toHaveProperty('lang');
  });

  it("takes a link's language, and remembers the one that is picked", async () => {
    const page = await rig.open(`${BOSS}&lang=ja`, { locale: 'zh-CN' });
    await languageOf(page).toMatch(/^ja/);
    await page.locator('.masthead nav > button').click();
    await page.getByRole('button', { name: 'Deutsch' }).click();
    await languageOf(page).toMatch(/^de/);
    await paramsOf(page).toEqual({ view: 'enemy', attacker: 'holy-father', defender: 'terrence' });
    await page.goto(rig.server.url);
    await languageOf(page).toMatch(/^de/);
  });

  it('turns to the language of a question', async () => {
    const page = await rig.open();
    await ask(page, '圣父怎么打');
    await paramsOf(page).toMatchObject({ view: 'enemy', lang: 'zh' });
    await languageOf(page).toMatch(/^zh/);
  });

  it('turns to the language of a question that has no page of its own', async () => {
    const page = await rig.open();
    await ask(page, 'Was heilt Gift?');
    await languageOf(page).toMatch(/^de/);
    await textOf(page, '.summary').toContain('Heilt Bluten');
  });

  it("translates a plan's fights, and fits its builds on a phone", async () => {
    const page = await rig.open('/?view=plan&defender=viola&level=30', { ...PHONE, locale: 'de-DE' });
    await textOf(page, '.numbers').toMatch(/Elena \(erstes Duell\)/);
    await page.locator('main a[href*="builds="]').click();
    const table = page.locator('.scroller:has(.compared)');
    expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });

  it("tells an enemy's fights apart under their translated names", async () => {
    const page = await rig.open('/', { locale: 'de-DE' });
    const { chapters } = (await rig.server.get('/v1/story')).body;
    const at = chapters.flatMap(({ fights }) => fights).findIndex(({ encounter }) => encounter?.includes('rematch'));
    const link = page.locator('.story a').nth(at);
    const name = await link.innerText();
    await link.click();
    await textOf(page, 'h1').toBe(name);
    await settled(page);
    const fights = page.locator('.fields select').last();
    expect(await fights.locator('option:checked').innerText()).toBe(name);
    await fights.selectOption({ index: 0 });
    await textOf(page, 'h1').not.toBe(name);
    await fights.selectOption({ label: name });
    await textOf(page, 'h1').toBe(name);
  });
});
