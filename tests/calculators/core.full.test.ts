import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MECHANICS } from '../../core/index.ts';
import { packagePath } from '../../db/package-root.ts';
import { mechanicSlug } from '../../resolvers/verdicts/verdict.ts';
import { seriousFaults, sidewaysOverflow, textOf, useBrowser } from '../explorer/browser.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { describeWith } from '../support/programs.ts';

it('keeps the core for browsers within 53 kB gzipped', async () => {
  expect(gzipSync(readFileSync(packagePath('dist/web/core.js'))).length).toBeLessThanOrEqual(53_000);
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
      rules: fc.constantFrom('BOTH', 'ARTICLE', 'GAME'),
    },
    { requiredKeys: ['mechanic', 'defender', 'attacker'], noNullPrototype: true },
  );
  return fc.sample(query, { seed: 6, numRuns: 400 });
}

/** With names as players spell them. */
function sampleBuilds() {
  const query = fc.record(
    {
      hero: fc.constantFrom('Terrence', 'viola', 'BENITA', 'Norwood', 'Jerold', 'Elena'),
      enemy: fc.constantFrom('the Holy Father', 'Ascetic (rematch)', 'Butcher', 'Elena', 'club fiend', 'Edith'),
      strength: fc.integer({ min: 15, max: 50 }),
      vigor: fc.integer({ min: 34, max: 60 }),
      talents: fc.constantFrom('all', 'Health Potions: Stock:2'),
      trophies: fc.constantFrom('sinister claw +3,Pale Egg', '60021:5'),
      statuses: fc.constant('corrosion'),
      abnormal: fc.boolean(),
    },
    { requiredKeys: ['hero', 'enemy'], noNullPrototype: true },
  );
  return fc.sample(query, { seed: 12, numRuns: 90 });
}

function itAgreesOffline(rig) {
  it("gives the server's answers, word for word, with the network off", async () => {
    const page = await rig.open('/examples/');
    await page.locator('table').first().waitFor();
    await page.evaluate(`(async () => {
      window.core = await import('/core.js');
      const parts = ['builds', 'fights', 'plans', 'patterns', 'story'];
      window.rules = Object.assign({}, ...(await Promise.all(parts.map((part) => import('/' + part + '.js')))));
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

    for (const [index, query] of sampleBuilds().entries()) {
      const { hero, enemy, ...fields } = query;
      const [name, path, more] = [
        ['build', `builds/${hero}`, {}],
        ['fight', `fights/${hero}/${enemy}`, {}],
        ['nextTalents', `heroes/${hero}/next-talents`, { against: enemy }],
      ][index % 3];
      const { body } = await rig.server.get(`/v1/${path}?${new URLSearchParams({ ...fields, ...more })}`);
      const answer = await page.evaluate(
        ([call, all]) => JSON.stringify(rules[call](facts, all)),
        [name, { ...query, ...more }],
      );
      expect(JSON.parse(answer)).toEqual(body);
    }
    for (const [name, query, path] of [
      ['plan', { hero: 'viola', against: 'butcher' }, 'plans/viola?against=butcher'],
      ['patterns', { enemy: 'butcher' }, 'patterns/butcher'],
      ['story', {}, 'story'],
    ]) {
      const answer = await page.evaluate(([call, all]) => JSON.stringify(rules[call](facts, all)), [name, query]);
      expect(JSON.parse(answer)).toEqual((await rig.server.get(`/v1/${path}`)).body);
    }
    expect(rig.faults.splice(0)).toEqual(['Failed to load resource: net::ERR_INTERNET_DISCONNECTED']);
  });
}

describeWith([CHROMIUM], 'the core in a browser', () => {
  const rig = useBrowser();
  itAgreesOffline(rig);

  it('runs the build calculator, which goes on working offline and keeps its build in the address', async () => {
    const summaryOf = async (path) => (await rig.server.get(`/v1/fights/${path}`)).body.summary;
    const page = await rig.open('/examples/?hero=viola&enemy=dog', { viewport: { width: 375, height: 700 } });
    await textOf(page, '[role=status]').toBe(await summaryOf('viola/dog'));
    await page.context().setOffline(true);
    const type = async (label, text) => {
      await page.getByLabel(label).fill(text);
      await page.getByLabel(label).blur();
    };
    await page.getByRole('combobox', { name: 'Hero' }).selectOption('terrence');
    await page.getByRole('combobox', { name: 'Enemy' }).selectOption('holy-father');
    await page.getByRole('combobox', { name: 'Phase' }).selectOption('2');
    await type('Strength', '100');
    await textOf(page, '[role=status]').toMatch(/^Strength: .*99/);
    await type('Strength', '33');
    await page.getByText('Trophies and statuses').click();
    await type('Trophy 3', 'sinister claw +5');
    await page.getByText('Talents', { exact: true }).click();
    await page.getByRole('combobox', { name: 'Sanction: Broken Sin' }).selectOption('Level 2');
    const expected = await summaryOf('terrence/holy-father?phase=2&strength=33&trophies=60016:5&talents=11106:2');
    await textOf(page, '[role=status]').toBe(expected);
    expect(await page.getByRole('combobox', { name: 'Discipline' }).inputValue()).toBe('11104:1');
    await textOf(page, 'tbody th').toContain('Sanction');
    await textOf(await rig.open(page.url()), '[role=status]').toBe(expected);
    expect(await seriousFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);
  });
});

describeWithTables("with the game's tables", () => {
  describeWith([CHROMIUM], 'the core in a browser', () => {
    itAgreesOffline(useBrowser(() => ({ snapshot: importedSnapshot() })));
  });
});
