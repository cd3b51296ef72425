import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { eventually, field, textOf, useBrowser } from './browser.ts';

describeWith(['chromium'], "the explorer's other views", () => {
  const rig = useBrowser();

  it('writes every square of the heat map as a figure or a range', async () => {
    const page = await rig.open('/?view=matchups');
    const { results } = (await rig.server.get('/v1/matchups?limit=1000')).body;
    const shown = () =>
      page
        .locator('.square')
        .evaluateAll((squares) => squares.map((a) => `${a.search} ${a.text} ${a.className}`).sort());
    const expected = (mechanic) =>
      results
        .map(({ defender, attacker, [mechanic]: { atLeast, atMost } }) => {
          const square = atLeast === atMost ? `${atLeast} square` : `${atLeast}-${atMost} square open`;
          return `?view=matchup&defender=${defender.slug}&attacker=${attacker.slug} ${square}`;
        })
        .sort();
    expect(expected('counter').some((square) => square.endsWith('open'))).toBe(true);
    await eventually(shown).toEqual(expected('counter'));
    await field(page, 'Mechanic').selectOption('PARRY');
    await eventually(shown).toEqual(expected('parry'));
  });

  it('leads by keyboard from a square to its table, and from a cell to its verdict', async () => {
    const page = await rig.open('/?view=matchups');
    await page.getByRole('link', { name: '17 of 56: Terrence against Holy Father' }).press('Enter');
    await textOf(page, '.summary').toBe((await rig.server.get('/v1/matchups/terrence/holy-father')).body.summary);
    await eventually(() => page.evaluate('document.activeElement.tagName')).toBe('MAIN');
    await page.getByRole('row', { name: 'Burning grab' }).getByRole('link').last().press('Enter');
    await textOf(page, '.asked').toBe("Terrence's dodge against Holy Father, move 19 (Burning grab)");
    await page.goBack();
    await page.goBack();
    await page.locator('.heat-map').waitFor();
  });

  it('works out damage', async () => {
    const page = await rig.open('/?view=damage');
    await field(page, 'Move').selectOption('1');
    await textOf(page, '.summary').toContain('deals 121 damage');
    await field(page, 'Defence').fill('200');
    await field(page, 'Casual mode').check();
    const { body } = await rig.server.get(
      '/v1/damage?attacker=holy-father&move=1&defender=terrence&defence=200&casual=true',
    );
    expect(body.damage.max).toBeLessThan(121);
    await textOf(page, '.summary').toBe(body.summary);
  });

  it('plays an exchange, and asks for the figure that stops it', async () => {
    const page = await rig.open('/?view=exchange&defender=terrence&attacker=holy-father');
    await textOf(page, '.summary').toContain('Terrence has lost 121 HP');
    await page.getByRole('button', { name: 'Add a hit' }).click();
    await textOf(page, '.summary').toContain('Terrence has lost 242 HP');

    const second = page.getByRole('group', { name: 'Hit 2' });
    await field(second, 'Met with').selectOption('11');
    await field(second, 'At moment').fill('0.2');
    await field(second, 'Counterable').selectOption('true');
    await field(second, "Attack's priority").fill('1');
    await textOf(page, 'h3').toContain('Hit 2: countered');
    await page.getByRole('button', { name: 'Remove hit 1' }).click();
    await page.reload();
    await textOf(page, 'h3').toBe('Hit 1: countered');
  });

  it('sends the figures that the API names by a path', async () => {
    const hit = { move: 1, using: 11, fraction: 0.2, counterable: true, priority: 1 };
    const hits = JSON.stringify([{ ...hit, 'strike[1].damage': 7 }]);
    const query = { view: 'exchange', defender: 'terrence', attacker: 'holy-father', hits, 'attackerState.hp': 500 };
    const page = await rig.open(`/?${new URLSearchParams(query)}`);
    await field(page, 'Strike 2: damage').fill('9');
    await field(page, 'Attacker state: hp').fill('400');
    const { body } = await rig.server.post('/v1/exchanges', {
      defender: 'terrence',
      attacker: 'holy-father',
      attackerState: { hp: 400 },
      hits: [{ ...hit, strike: [{}, { damage: 9 }] }],
    });
    expect(body.status).toBe('FINISHED');
    await textOf(page, '.summary').toBe(body.summary);
  });

  it('corrects a parameter that the server names by its path in the body', async () => {
    const page = await rig.open('/?view=exchange&defender=terrence&attacker=holy-father&talents=countr');
    await page.getByRole('link', { name: '11202', exact: true }).click();
    await textOf(page, '.summary').toContain('Terrence has lost 121 HP');
    expect(new URL(page.url()).searchParams.get('talents')).toBe('11202');
  });

  it('offers no link for a mistake inside a hit, which its own fields put right', async () => {
    const page = await rig.open('/?view=exchange&defender=terrence&attacker=holy-father&hits=[{"move":"stab"}]');
    await textOf(page, '[role=alert]').toContain('Ground stab (move 1)');
    expect(await page.locator('.mistake a').count()).toBe(0);
  });

  it('starts a new list when the hits in a URL are cut short', async () => {
    const page = await rig.open('/?view=exchange&defender=terrence&attacker=holy-father&hits=[{"mo');
    await textOf(page, 'legend').toBe('Hit 1');
  });

  it('judges a punish counter', async () => {
    const page = await rig.open('/?view=punish');
    await textOf(page, '.figures').toMatch(/Punish counter\s+Damage\s+120/);
    await field(page, 'They have armour').check();
    await textOf(page, '.headline h2').toMatch(/^No\b/);
  });

  it('fires a special only from a full meter', async () => {
    const page = await rig.open('/?view=special');
    await textOf(page, '.summary').toContain('GRUDGE fired');
    await field(page, 'Damage dealt').fill('100');
    await textOf(page, '.checks').toMatch(/Fail\s+.*90/);
  });

  it.each(['no-preference', 'reduce'])(
    "scrubs the mirror scene to the server's states (motion: %s)",
    async (motion) => {
      const page = await rig.open('/?view=mirror', { reducedMotion: motion });
      for (const t of ['0', '2.34', '2.35', '4.3', '5.63']) {
        await field(page, 'Time').fill(t);
        const { body } = await rig.server.get(`/v1/mechanics/mirror?t=${t}`);
        await textOf(page, '.summary').toBe(body.summary);
        expect(await page.locator('.stage').textContent()).toContain(`Mirror ${body.mirror.toLowerCase()}`);
        const drawn = await page.locator('.shot, .bolt').evaluateAll((all) => all.map((shape) => shape.classList[0]));
        expect(drawn).toEqual(body.projectiles.map(({ id }) => id));
      }
      expect(await page.getByRole('button', { name: 'Play' }).isVisible()).toBe(motion !== 'reduce');

      await field(page, 'Step speed (m/s)').fill('1');
      await textOf(page, 'h2').toContain('The design is unfair');
      const { body } = await rig.server.post('/v1/mechanics/mirror', {
        t: 5.63,
        scene: { player: { slowestSpeed: 1 } },
      });
      await textOf(page, '.events .past span').toBe(body.events.map(({ detail }) => detail).join('\n'));
    },
  );

  it('plays the mirror scene to its end', async () => {
    const page = await rig.open('/?view=mirror&t=5.5');
    await page.getByRole('button', { name: 'Play' }).click();
    await eventually(() => new URL(page.url()).searchParams.get('t')).toBe('6.00');
    await page.getByRole('button', { name: 'Play' }).waitFor();
  });
});
