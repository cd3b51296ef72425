import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { describeWith, findProgram } from '../support/programs.ts';
import { serverFor } from './helpers.ts';

describeWith(['chromium'], '/docs in a browser', () => {
  test('runs an example under that policy', async () => {
    const server = await serverFor();
    const browser = await chromium.launch({ executablePath: findProgram('chromium') });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));

    await page.goto(`${server.url}/docs`);
    await page.locator('[data-path="/v1/verdicts/counter"]').click();
    await page.getByRole('button', { name: 'Execute' }).click();
    expect(await page.locator('.live-responses-table .microlight').first().innerText()).toContain('"COUNTER"');
    expect(faults).toEqual([]);
  }, 120_000);
});
