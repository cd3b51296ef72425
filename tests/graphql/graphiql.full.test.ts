import { afterAll, beforeAll, expect, it } from 'vitest';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { startServer } from '../support/server.ts';

describeWith([CHROMIUM], 'GraphiQL in a browser', () => {
  let server;
  let browser;
  beforeAll(async () => {
    server = await startServer();
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  /** Opens the page, presses its run button, and waits for the text to appear in the result. */
  async function run(path, expected) {
    const page = await browser.newPage();
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) => /^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    const response = await page.goto(server.url + path);
    await page.locator('.graphiql-query-editor .view-line').first().waitFor({ timeout: 90_000 });
    await page.locator('.graphiql-execute-button').click();
    await page.locator('.result-window').getByText(expected).first().waitFor();
    return { page, faults, policy: response.headers()['content-security-policy'] };
  }

  it('opens on an example that runs, from our own files under a strict policy', async () => {
    const { faults, policy } = await run('/graphiql', 'NO_SUCH_MOVE');
    expect(faults).toEqual([]);
    expect(policy.split('; ')).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'"]));
  }, 150_000);

  it('keeps its variables through an edit and a reload', async () => {
    const { page } = await run('/graphiql', 'NO_SUCH_MOVE');
    await page.locator('.graphiql-query-editor .view-line').first().click();
    await page.keyboard.press('End');
    await page.keyboard.type(' # edited');
    await page.waitForURL(/edited/);
    await run(page.url().slice(server.url.length), 'NO_SUCH_MOVE');
  }, 150_000);

  it('opens on the query that a link gives', async () => {
    const link = new URLSearchParams({
      query: 'query ($id: ID!) { fighter(id: $id) { slug } }',
      variables: '{"id": 20014}',
    });
    expect((await run(`/graphiql/?${link}`, 'holy-father')).faults).toEqual([]);
  }, 150_000);
});
