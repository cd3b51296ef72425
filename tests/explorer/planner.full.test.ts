import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { eventually, PHONE, seriousFaults, settled, sidewaysOverflow, useBrowser } from './browser.ts';

const stored = (page) => page.evaluate("localStorage.getItem('riposte.my-hero')");

describeWith([CHROMIUM], 'the planner', () => {
  const rig = useBrowser();

  it('is one tap from a boss, is applied with one more, and can be undone', async () => {
    const page = await rig.open('/?view=enemy&attacker=fused-sprenger&defender=terrence', PHONE);
    await settled(page);
    await page.getByRole('link', { name: 'Plan my build' }).click();
    await eventually(() => page.locator('.lead .figures').textContent()).toMatch(/Damage\s*\+\d+%/);
    expect(await sidewaysOverflow(page)).toBe(0);
    expect(await seriousFaults(page)).toEqual([]);

    await page.locator('.lead').getByRole('button', { name: 'Use this build' }).click();
    await page.getByRole('button', { name: 'This is your build' }).waitFor();
    expect(await stored(page)).toContain('trophies');
    await settled(page);
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.locator('.lead').getByRole('button', { name: 'Use this build' }).waitFor();
    expect(await stored(page)).toBeNull();
  });

  it('puts its builds beside my hero', async () => {
    const page = await rig.open('/?view=plan&attacker=holy-father&defender=terrence', PHONE);
    await page.getByRole('link', { name: 'side by side' }).click();
    const columns = () => page.locator('.compared thead th').count();
    await eventually(columns).toBe(4);
    await settled(page);
    expect(await sidewaysOverflow(page)).toBe(0);
    expect(await seriousFaults(page)).toEqual([]);
    await page.getByRole('button', { name: 'Remove' }).first().click();
    await eventually(columns).toBe(3);
    await page.getByRole('button', { name: 'Keep a copy' }).click();
    await eventually(columns).toBe(4);
  });
});
