import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { describeWith, findProgram } from '../support/programs.ts';
import { startServer } from '../support/server.ts';

describeWith(['firefox-esr'], 'the explorer in Firefox', () => {
  it('takes a player from the front page to a boss, a hero, a verdict and back', async () => {
    const server = await startServer();
    onTestFinished(() => server.close());
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram('firefox-esr'),
      timeout: 90_000,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    const textOf = (selector) =>
      expect.poll(() => page.$eval(selector, (node) => node.textContent).catch(() => ''), { timeout: 30_000 });
    const click = (selector) => page.locator(selector).click();
    const overflow = () => page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth');

    await page.setViewport({ width: 390, height: 720 });
    await page.goto(server.url);
    await click('.hero-bar > button:enabled');
    await click('dialog label:nth-of-type(4) input');
    await click('dialog .primary');
    await page.reload();
    await textOf('.hero-bar').toContain('Norwood');

    await click('.chapters a[href*=holy-father]');
    await textOf('.score').toContain('You win in');
    expect(await overflow()).toBe(0);
    await click('a.attack');
    await textOf('.timing').toContain('press');
    await page.evaluate('history.back()');
    await textOf('h1').toBe('Holy Father');
    await textOf('.hero-bar').toContain('Norwood');

    await page.locator('search input').fill('Can Terrence counter the Holy Father move 31?');
    await page.keyboard.press('Enter');
    await textOf('.headline h2').toBe('No');
    await click('[popovertarget=menu]');
    await click('#menu a[href="?view=matchup"]');
    // A tool opens on the last page's hero, whom the question named.
    await textOf('.headline h2').toBe('Terrence against Holy Father');
    await page.waitForSelector('.matchup');
    expect(await overflow()).toBe(0);
    expect(faults).toEqual([]);
  }, 180_000);
});
