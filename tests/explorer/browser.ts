import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { startServer } from '../support/server.ts';

export const PHONE = { viewport: { width: 390, height: 720 } };
const PATIENCE = { timeout: 20_000 };

/** A refusal is an answer that the page shows, but the browser logs it all the same. */
const REFUSAL = /^Failed to load resource: the server responded with a status of (400|404|429)/;

/**
 * One server and one browser for a suite. A test fails if one of its pages logs an error, which includes a breach of
 * the content security policy, or asks another host for anything.
 */
export function useBrowser(serverOptions = () => ({})) {
  let browser;
  const rig = {
    server: undefined,
    faults: [],
    /** Takes a path on the server, or a whole URL. */
    async open(address = '/', options = {}) {
      const context = await browser.newContext({ viewport: { width: 1100, height: 900 }, ...options });
      const page = await context.newPage();
      const url = new URL(address, rig.server.url);
      const allowed = ['data:', `${rig.server.url}/`, `${url.origin}/`];
      page.on('pageerror', (error) => rig.faults.push(error.message));
      page.on(
        'console',
        (line) => line.type() === 'error' && !REFUSAL.test(line.text()) && rig.faults.push(line.text()),
      );
      page.on(
        'request',
        (sent) => allowed.some((start) => sent.url().startsWith(start)) || rig.faults.push(sent.url()),
      );
      await page.goto(url.href);
      return page;
    },
  };

  beforeAll(async () => {
    rig.server = await startServer(await serverOptions());
    browser = await launchChromium();
  });
  afterEach(async () => {
    const faults = rig.faults.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    rig.faults.length = 0;
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await rig.server?.close();
  });
  return rig;
}

export function eventually(read) {
  return expect.poll(read, PATIENCE);
}

export function textOf(page, selector) {
  return eventually(async () => (await page.locator(selector).allInnerTexts()).join('\n'));
}

/** Waits until the explorer shows the replies to its current state. */
export async function settled(page) {
  await page.waitForFunction(
    () => document.querySelector('.hero-bar button:enabled') && !document.querySelector('[aria-busy=true]'),
  );
}

export function paramsOf(page) {
  return eventually(() => Object.fromEntries(new URL(page.url()).searchParams));
}

export function likelihoodOf(page) {
  return eventually(() => page.locator('.headline').first().getAttribute('data-likelihood'));
}

export async function ask(page, question) {
  await field(page, 'Question').fill(question);
  await page.keyboard.press('Enter');
}

/** Opens a view from the menu. */
export async function openTool(page, title) {
  await page.getByRole('button', { name: 'Tools' }).click();
  await page
    .locator('#menu')
    .getByRole('link', { name: new RegExp(`^${title} `) })
    .click();
  await settled(page);
}

export async function openSheet(page) {
  await page.locator('.hero-bar > button').click();
  return page.getByRole('dialog');
}

export async function closeSheet(page) {
  await page.getByRole('button', { name: 'Done' }).click();
  await page.locator('dialog').waitFor({ state: 'detached' });
}

export async function unfold(page) {
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll('details')) fold.open = true;
  });
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

export async function seriousFaults(page) {
  // axe passes over the contrast of text on a gradient, and ours are all faint.
  await page.evaluate(() => {
    const flat = new CSSStyleSheet();
    flat.replaceSync('* { background-image: none !important }');
    document.adoptedStyleSheets = [flat];
  });
  await page.evaluate(`window.axe || (() => { ${axe.source} })(), null`);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

export function sidewaysOverflow(page) {
  return page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth');
}
