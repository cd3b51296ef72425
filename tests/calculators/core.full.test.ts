import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MECHANICS } from '../../core/index.ts';
import { packagePath } from '../../db/package-root.ts';
import { mechanicSlug } from '../../resolvers/verdicts/verdict.ts';
import { seriousFaults, sidewaysOverflow, textOf, useBrowser } from '../explorer/browser.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { describeWith } from '../support/programs.ts';

it('keeps the core for browsers within 25 KB gzipped', async () => {
  expect(gzipSync(readFileSync(packagePath('dist/web/core.js'))).length).toBeLessThanOrEqual(25_000);
});

function sampleQueries({ fighters }) {
  const slugs = (list) => fc.constantFrom(...list.map(({ slug }) => slug));
  const query = fc.record(
    {
      mechanic: fc.constantFrom(...MECHANICS),
      defender: slugs(fighters.filter(({ playable }) => playable)),
      attacker: slugs(fighters.filter(({ playable }) => !playable)),
      move: fc.integer({ min: 1, max: 8 }),
      fraction: fc.integer({ min: 0, max: 50 }).map((hundredths) => hundredths / 100),
      rules: fc.constantFrom('ARTICLE', 'GAME'),
    },
    { requiredKeys: ['mechanic', 'defender', 'attacker'], noNullPrototype: true },
  );
  return fc.sample(query, { seed: 6, numRuns: 400 });
}

function itAgreesOffline(rig) {
  it("gives the server's answers, word for word, with the network off", async () => {
    const page = await rig.open('/examples/');
    await page.locator('dt').first().waitFor();
    await page.evaluate(`(async () => {
      window.core = await import('/core.js');
      window.facts = await (await fetch('/v1/dataset/snapshot')).json();
    })()`);
    await page.context().setOffline(true);
    expect(await page.evaluate('fetch("/healthz").then(() => "online", () => "offline")')).toBe('offline');

    const queries = sampleQueries((await rig.server.get('/v1/dataset/snapshot')).body);
    const offline = JSON.parse(
      await page.evaluate((all) => JSON.stringify(all.map((query) => core.verdict(facts, query))), queries),
    );
    for (const [index, { mechanic, ...query }] of queries.entries()) {
      const { body } = await rig.server.get(`/v1/verdicts/${mechanicSlug(mechanic)}?${new URLSearchParams(query)}`);
      expect(offline[index]).toEqual(body);
    }
    expect(new Set(offline.map(({ verdict }) => verdict))).toEqual(new Set(['YES', 'NO', 'UNCERTAIN']));
    expect(rig.faults.splice(0)).toEqual(['Failed to load resource: net::ERR_INTERNET_DISCONNECTED']);
  });
}

describeWith(['chromium'], 'the core in a browser', () => {
  const rig = useBrowser();
  itAgreesOffline(rig);

  it('runs the example calculator, which goes on working offline', async () => {
    const page = await rig.open('/examples/', { viewport: { width: 375, height: 700 } });
    await textOf(page, 'dt').toContain('Norwood: YES');
    await page.context().setOffline(true);
    await page.getByRole('combobox', { name: 'Enemy' }).selectOption('holy-father');
    await textOf(page, 'dt').toContain('Norwood: UNCERTAIN');
    await page.getByRole('combobox', { name: 'Mechanic' }).selectOption('DODGE');
    const { body } = await rig.server.get('/v1/verdicts/dodge?defender=viola&attacker=holy-father&move=1');
    await textOf(page, 'dd').toContain(body.summary);
    expect(await seriousFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);
  });
});

describeWithTables("with the game's tables", () => {
  describeWith(['chromium'], 'the core in a browser', () => {
    itAgreesOffline(useBrowser(() => ({ snapshot: importedSnapshot() })));
  });
});
