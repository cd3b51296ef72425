import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { siteFiles } from '../../cli/export/site.ts';
import {
  eventually,
  field,
  PHONE,
  paramsOf,
  seriousFaults,
  settled,
  sidewaysOverflow,
  textOf,
  useBrowser,
} from '../explorer/browser.ts';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { builtInSnapshot, tempFolder } from '../support/snapshots.ts';

const MAP = '/?view=patterns&attacker=holy-father';

/** A place on the map, from -1 to 1 each way, in the window's pixels. */
async function placeOn(page, across, down) {
  const { x, y, width } = await page.locator('.arena').boundingBox();
  return { x: x + (width * (1 + across)) / 2, y: y + (width * (1 + down)) / 2 };
}

describeWith([CHROMIUM], 'the range map', () => {
  const rig = useBrowser();

  async function open(address, options = PHONE) {
    const page = await rig.open(address, options);
    await page.locator('.arena').waitFor();
    await settled(page);
    return page;
  }

  it("opens from an enemy's page in the same phase, and fits a phone", async () => {
    const page = await rig.open('/?view=enemy&attacker=usurper&phase=2', PHONE);
    await page.getByRole('link', { name: /^Range map See/ }).click();
    await textOf(page, 'h1').toBe('Usurper: range map');
    await paramsOf(page).toMatchObject({ view: 'patterns', phase: '2' });
    expect(await sidewaysOverflow(page)).toBeLessThanOrEqual(0);
    expect(await seriousFaults(page)).toEqual([]);
  });

  it('is where a question about what comes next leads, and has the other enemies', async () => {
    const page = await open(`/?q=${encodeURIComponent("what comes after the Holy Father's ram")}`);
    await paramsOf(page).toMatchObject({ view: 'patterns', phase: '2' });
    await textOf(page, '.asked').toContain('After Ram');
    await field(page, 'Enemy').selectOption('Frollo');
    await textOf(page, 'h1').toBe('Frollo: range map');
  });

  it('follows a finger without a request or a scroll, and Back undoes the whole drag', async () => {
    const page = await open(MAP, { ...PHONE, hasTouch: true });
    const asked = [];
    page.on('request', (sent) => sent.url().includes('/v1/patterns') && asked.push(sent.url()));
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...at) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: at.length ? [await placeOn(page, ...at)] : [] });

    await touch('touchStart', 0, -0.2);
    await touch('touchMove', -0.08, 0.25);
    await textOf(page, '.chances').toMatch(/Whip lash\s+100%/);
    await touch('touchMove', 0.08, 0.25);
    await textOf(page, '.chances').toMatch(/Ground stab\s+100%/);
    await touch('touchMove', 0, -0.6);
    await touch('touchEnd');
    await textOf(page, '.chances').toMatch(/Corrosion bomb\s+47%/);
    await paramsOf(page).toMatchObject({ angle: '0' });
    expect([asked, await page.evaluate('scrollY')]).toEqual([[], 0]);

    await page.reload();
    await textOf(page, '.chances').toMatch(/Corrosion bomb\s+47%/);
    await page.goBack();
    await textOf(page, '.chances').toMatch(/Triple ground stab\s+33%/);
  });

  it('follows the mouse only while it is held, and stops at the rim', async () => {
    const page = await open(MAP, {});
    const moveTo = async (...at) => page.mouse.move(...Object.values(await placeOn(page, ...at)));
    await moveTo(0.5, 0);
    await textOf(page, '.readout h2').toContain('straight in front');
    await page.mouse.down();
    await moveTo(1.5, 0.5);
    await page.mouse.up();
    await moveTo(0, -0.2);
    await textOf(page, '.readout').toMatch(/24\sm away, 108° to the enemy's right\s+Nothing starts here/);
  });

  it('follows the arrow keys, the phase, the stance and the health', async () => {
    const page = await open(MAP);
    await page.locator('.arena').focus();
    for (const key of ['Up', 'Up', 'Up', 'Left']) await page.keyboard.press(`Arrow${key}`);
    await textOf(page, '.readout').toMatch(/10.5\sm away, 12° to the enemy's left.*Corrosion bomb/s);
    expect(await page.evaluate('scrollY')).toBe(0);

    await field(page, "Enemy's HP").selectOption('70% or less');
    await textOf(page, '.chances').toContain('Enchant');
    await field(page, 'Stance').selectOption('Enchanted');
    await paramsOf(page).toMatchObject({ stance: 'enchanted', health: '0.7', distance: '10.5' });
    await field(page, 'Phase').selectOption('Phase 2');
    await textOf(page, '.chances').toMatch(/Ram\s+61%/);
    await textOf(page, '.mapped-move').toContain('After Ram, Leaping five-hit combo follows');
  });

  it('works in the static site, straight from the disk', async () => {
    const folder = tempFolder();
    const wanted = ['range-maps/holy-father.html', 'range-map.js', 'site.css'];
    const files = await siteFiles(builtInSnapshot(), { rules: 'GAME' });
    for (const { path, make } of files.filter(({ path }) => wanted.includes(path))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), await make());
    }
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ ...PHONE, offline: true });
    await page.goto(pathToFileURL(join(folder, wanted[0])).href);

    await page.mouse.click(...Object.values(await placeOn(page, 0, -0.6)));
    await textOf(page, '.chances').toMatch(/Corrosion bomb\s+47%/);
    await field(page, "Enemy's HP").selectOption('70% or less');
    await textOf(page, '.chances').toContain('Enchant');
    await field(page, 'Phase').selectOption('Phase 2');
    await textOf(page, '.chances').toMatch(/Ram\s+50%/);
    await eventually(() => page.locator('.arena').count()).toBe(1);
  });
});
