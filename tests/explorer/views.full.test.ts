import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { ask, eventually, field, likelihoodOf, paramsOf, settled, textOf, useBrowser } from './browser.ts';

const EXCHANGE = '/?view=exchange&defender=terrence&attacker=holy-father';

describeWith([CHROMIUM], "the explorer's tables and calculators", () => {
  const rig = useBrowser();

  it('writes every square of the heat map as a figure or a range', async () => {
    const page = await rig.open('/?view=matchups');
    const { results } = (await rig.server.get('/v1/matchups?limit=1000')).body;
    const shown = () =>
      page.locator('.square').evaluateAll((squares) => squares.map((a) => `${a.ariaLabel} ${a.className}`).sort());
    const expected = (mechanic) =>
      results
        .map(({ defender, attacker, [mechanic]: { atLeast, atMost, of } }) => {
          const pair = `of ${of}: ${defender.name} against ${attacker.name} square`;
          return atLeast === atMost ? `${atLeast} ${pair}` : `${atLeast}-${atMost} ${pair} open`;
        })
        .sort();
    expect(expected('counter').some((square) => square.endsWith('open'))).toBe(true);
    await eventually(shown).toEqual(expected('counter'));
    await field(page, 'Answer').selectOption('PARRY');
    await eventually(shown).toEqual(expected('parry'));
  });

  it('sorts the heat map by the figure that shades it, over all heroes', async () => {
    const page = await rig.open('/?view=matchups&sort=LEAST');
    await textOf(page, '.heat-map tbody tr:first-child a >> nth=0').toBe('Edith');
    const shades = await page
      .locator('.heat-map tbody tr')
      .evaluateAll((rows) =>
        rows.map((row) =>
          [...row.querySelectorAll('.square')].reduce((sum, a) => sum + +a.style.getPropertyValue('--share'), 0),
        ),
      );
    expect(shades.filter((shade, index) => shade < shades[index - 1] - 1e-9)).toEqual([]);
  });

  it('leads by keyboard from a square to its table, and from a cell to its verdict', async () => {
    const page = await rig.open('/?view=matchups');
    await page.getByRole('link', { name: '0 of 45: Terrence against Jenny' }).press('Enter');
    await textOf(page, '.matchup thead th >> nth=1').toMatch(/^Counter\s+0 of 45/);
    await textOf(page, '.ways').toContain('Block: with “Parry”');
    await textOf(page, '.footnotes').toContain('It is not a time in seconds');
    expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');
    await page.locator('.matchup tbody tr').first().getByRole('link').last().press('Enter');
    await paramsOf(page).toMatchObject({ view: 'verdict', mechanic: 'DODGE', attacker: 'jenny-of-exilium', move: '1' });
    await likelihoodOf(page).toBe('YES');
    await page.goBack();
    await page.goBack();
    await page.locator('.heat-map').waitFor();
  });

  it('asks for a fighter whom the address leaves out', async () => {
    const page = await rig.open('/?view=matchup&defender=terrence');
    await textOf(page, '[role=alert]').toBe('Fill in “Attacker” to get an answer.');
    await field(page, 'Attacker').selectOption('edith');
    await textOf(page, '.headline h2').toBe('Terrence against Edith');
  });

  it('shows every parameter that a question left in force', async () => {
    const page = await rig.open();
    await ask(page, "how do I parry the Holy Father's ground stab");
    await eventually(() => field(page, 'Answer').inputValue()).toBe('PARRY');
    await field(page, 'Attacker').selectOption('edith');
    await field(page, 'Answer').selectOption('');
    await textOf(page, '.summary').toContain('dodge');

    await page.goto(`${rig.server.url}/?view=windows&defender=elena&using=16`);
    await eventually(() => field(page, 'Your move').inputValue()).toBe('16');
  });

  it('works out damage for whoever is picked, in sums that can be redone', async () => {
    const page = await rig.open('/?view=damage');
    await field(page, 'Attack').selectOption('1');
    await textOf(page, '.headline h2').toBe('121 damage');
    await field(page, 'Attacker').selectOption('edith');
    await textOf(page, '.summary').toMatch(/^Edith's .* deals/);

    await field(page, 'Attacker').selectOption('terrence');
    await field(page, 'Defender').selectOption('holy-father');
    await field(page, 'Attack').selectOption('5');
    await field(page, 'Defence').fill('43,5 ');
    await field(page, 'Critical hit').check();
    const { body } = await rig.server.get(
      '/v1/damage?attacker=terrence&move=5&defender=holy-father&defence=43.5&critical=true',
    );
    await textOf(page, '.summary').toBe(body.summary);
    const sums = (await page.locator('.working dd').allInnerTexts()).filter((line) => line.includes('='));
    expect(sums).toHaveLength(12);
    for (const sum of sums) {
      const [left, result] = sum.replaceAll('×', '*').replaceAll('÷', '/').replaceAll('−', '-').split('=');
      expect(new Function(`return ${left}`)()).toBeCloseTo(Number(result), 3);
    }
  });

  it('keeps the known figures of the working when the critical bonus is unknown', async () => {
    const page = await rig.open('/?view=damage&attacker=holy-father&move=1&defender=terrence&critical=true');
    await textOf(page, '.headline h2').toBe('Not known');
    await textOf(page, '.working').toMatch(/× 1 \+ 100 = \d+.*Before other factors[^?]+= \d.*critical.*\?/s);
  });

  it('plays an exchange, asks for the figure that stops it, and keeps the hits for another fighter', async () => {
    const page = await rig.open(EXCHANGE);
    await textOf(page, '.summary').toContain('Terrence has lost 121 HP');
    await page.getByRole('button', { name: 'Add a hit' }).click();
    await textOf(page, '.summary').toContain('Terrence has lost 242 HP');

    const second = page.getByRole('group', { name: 'Hit 2' });
    await field(second, 'Met with').selectOption('11');
    await field(second, 'At moment').fill('0.2');
    await textOf(page, '.headline h2').toBe('Stopped at hit 2');
    await field(second, 'Counterable').selectOption('true');
    await field(second, "Attack's priority").fill('1');
    await textOf(page, '.headline h2').toBe('Hit, countered');
    await page.getByRole('button', { name: 'Remove hit 1' }).click();
    await page.reload();
    await textOf(page, '.headline h2').toBe('Countered');
    await field(page, 'Attacker').selectOption('club-fiend');
    await textOf(page, '.numbers thead').toContain('Club Fiend');
    expect(await field(page, 'Met with').inputValue()).toBe('11');
  });

  it("plays its example with each hero's own attack, in whole figures", async () => {
    const page = await rig.open('/?view=exchange');
    for (const hero of ['viola', 'norwood', 'benita', 'terrence']) {
      await field(page, 'Defender').selectOption(hero);
      await settled(page);
      const own = field(page.getByRole('group', { name: 'Hit 3' }), 'Move');
      const { results: moves } = (await rig.server.get(`/v1/heroes/${hero}/moves?limit=1000`)).body;
      const { talents } = (await rig.server.get(`/v1/builds/${hero}`)).body;
      const owned = moves.filter(({ needsTalent }) => !needsTalent || talents.some(({ id }) => id === needsTalent));
      await eventually(() => own.locator('option').count()).toBe(owned.length);
      const chosen = Number(await own.inputValue());
      expect(moves.find(({ number }) => number === chosen).damage.max).toBeGreaterThan(0);
      await textOf(page, '.numbers').toMatch(/^[^.]+$/);
    }
  });

  it("strikes with a part that hits, where a hero's attack opens with one that doesn't", async () => {
    const page = await rig.open('/?view=exchange&defender=benita&attacker=holy-father&hits=[{"by":"DEFENDER"}]');
    await textOf(page, '.summary').toMatch(/Holy Father has lost \d+ HP/);
  });

  it('plays the very parts that a verdict is about', async () => {
    const page = await rig.open('/?defender=norwood&attacker=maddened-ascetic&move=1&part=2&using=23&priority=1');
    await likelihoodOf(page).toBe('YES');
    await page.getByRole('link', { name: 'Play this hit out' }).click();
    await textOf(page, '.headline h2').toBe('Countered');
    expect(await field(page, 'Part of the attack').inputValue()).toBe('2');
    expect(Number(await field(page, 'Part of that move').inputValue())).toBeGreaterThan(1);
  });

  it('sends the figures that the API names by a path', async () => {
    const hit = { move: 1, using: 11, fraction: 0.2, counterable: true, priority: 1 };
    const hits = JSON.stringify([{ ...hit, 'strike[1].damage': 7 }]);
    const page = await rig.open(`${EXCHANGE}&${new URLSearchParams({ hits, 'attackerState.hp': 500 })}`);
    await field(page, 'Strike 2: Damage').fill('9');
    await field(page, 'Attacker: Health').fill('400');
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
    const page = await rig.open(`${EXCHANGE}&talents=countr`);
    await page.getByRole('link', { name: 'Counter Attack', exact: true }).click();
    await textOf(page, '.summary').toContain('Terrence has lost 121 HP');
    await paramsOf(page).toMatchObject({ talents: '11202' });
  });

  it('names a mistake inside a hit as its card does, and leaves it to the fields there', async () => {
    const page = await rig.open(`${EXCHANGE}&hits=[{"move":"1"},{"move":"1","power":"x"}]`);
    await textOf(page, '[role=alert]').toMatch(/^“Hit 2: Power” must be a number/);
    expect(await page.locator('.mistake a').count()).toBe(0);
  });

  it('starts a new list when the hits in a URL are cut short', async () => {
    const page = await rig.open(`${EXCHANGE}&hits=[{"mo`);
    await textOf(page, 'legend').toBe('Hit 1');
  });

  it("filters a fighter's moves, and says how sure each is", async () => {
    const page = await rig.open('/?view=moves');
    await field(page, 'Blockable').selectOption('false');
    await field(page, 'Order').selectOption('DAMAGE');
    const { results } = (await rig.server.get('/v1/fighters/holy-father/moves?blockable=false&sort=DAMAGE')).body;
    await textOf(page, '.attack .name').toBe(results.map(({ name }) => name).join('\n'));
    await settled(page);
    await textOf(page, '.attack:has-text("Burning grab")').toMatch(/Blockable\s+No/);
  });
});
