import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { serverFor } from './helpers.ts';

/** A proxy that serves `target` under /riposte, and tells it nothing of that. */
async function underPrefix(target) {
  const proxy = createServer((sent, reply) => {
    if (!sent.url.startsWith('/riposte/')) return reply.writeHead(404).end();
    const passed = request(target + sent.url.slice('/riposte'.length), { headers: sent.headers });
    passed.on('response', (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers))).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy, 'listening');
  return `http://127.0.0.1:${proxy.address().port}/riposte`;
}

describeWith([CHROMIUM], '/docs in a browser', () => {
  test('runs examples under its policy and a path prefix, and cuts a large reply short', async () => {
    const root = await underPrefix((await serverFor()).url);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));

    async function executed(address, path) {
      await page.goto(root + address);
      await page.locator(`[data-path="${path}"]`).click();
      await page.getByRole('button', { name: 'Execute' }).click();
      return page.locator('.live-responses-table .microlight').first().innerText();
    }
    expect(await executed('/docs', '/v1/verdicts/counter')).toContain('"COUNTER"');
    expect(await executed('/docs/', '/v1/dataset/snapshot')).toMatch(/The reply has \d+ kB, too much to show here/);
    expect(faults).toEqual([]);
  }, 120_000);
});
