import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { eventually, field, likelihoodOf, PHONE, paramsOf, settled, textOf, unfold, useBrowser } from './browser.ts';

const REVENGE = '/?view=verdict&mechanic=COUNTER&defender=norwood&attacker=maddened-ascetic&move=1&using=26';

describeWith([CHROMIUM], "the explorer's verdicts", () => {
  const rig = useBrowser();

  it('answers the move-31 question with its checks and sources', async () => {
    const page = await rig.open('/?view=verdict');
    const { body } = await rig.server.get(
      '/v1/verdicts/counter?defender=terrence&attacker=holy-father&move=31&fraction=0.2',
    );
    expect(body.reason).toBe('NO_SUCH_MOVE');
    await textOf(page, '.headline h2').toBe('No');
    await textOf(page, '.summary').toContain('The Holy Father has no move 31');
    await settled(page);
    await unfold(page);
    for (const [index, { detail }] of body.checks.entries()) {
      expect(await page.locator('.checks li').nth(index).innerText()).toMatch(/Source: \S/);
      await textOf(page, '.checks').toContain(detail);
    }
    await textOf(page, 'main').toContain(body.assumptions[0]);
  });

  it('follows the pickers, and goes back and forward through them', async () => {
    const page = await rig.open('/?view=verdict');
    await field(page, 'Defender').selectOption('norwood');
    await field(page, 'Attacker').selectOption('maddened-ascetic');
    await field(page, 'Attack').selectOption({ label: '1. Held heavy into light' });
    await page.getByRole('button', { name: 'Best moment' }).click();
    await likelihoodOf(page).toBe('YES');
    await textOf(page, 'main').toContain('Damage dealt');
    expect(await field(page, 'Question').inputValue()).toBe('');

    await field(page, 'Answer').selectOption('PARRY');
    await likelihoodOf(page).toBe('NO');
    await page.goBack();
    await likelihoodOf(page).toBe('YES');
    await page.reload();
    await likelihoodOf(page).toBe('YES');
    await page.goForward();
    await likelihoodOf(page).toBe('NO');
  });

  it('tells a yes, a probable yes and an open question apart by word and by shape', async () => {
    const page = await rig.open('/?defender=norwood&attacker=holy-father&move=1');
    const look = () =>
      page.locator('.headline h2 .mark').evaluate((mark) => {
        const outline = mark.querySelector('path');
        return [mark.textContent, outline.getAttribute('d') + (getComputedStyle(outline).fill === 'none')];
      });
    const looks = [];
    for (const [label, value, likelihood] of [
      ['Answer', 'COUNTER', 'PROBABLY'],
      ['Defender', 'terrence', 'EITHER_WAY'],
      ['Answer', 'DODGE', 'YES'],
    ]) {
      await field(page, label).selectOption(value);
      await likelihoodOf(page).toBe(likelihood);
      looks.push(await look());
    }
    expect(looks.map(([word]) => word)).toEqual(['Probably (9 in 10)', 'Could go either way', 'Yes']);
    expect(new Set(looks.map(([, shape]) => shape)).size).toBe(3);
  });

  it('gives both sides of a disputed answer, each a tap away', async () => {
    const page = await rig.open('/?mechanic=PARRY&defender=elena&attacker=holy-father&move=1');
    await textOf(page, '.summary').toMatch(/scripts.*wiki/);
    await textOf(page, '.absence').toContain('never in the story');
    await page.getByRole('link', { name: "The game's scripts", exact: true }).click();
    await likelihoodOf(page).toBe('NO');
  });

  it('never heads a partial yes with a plain one', async () => {
    const page = await rig.open('/?defender=terrence&attacker=holy-father');
    await textOf(page, '.headline h2').toBe('Some attacks');
    await textOf(page, 'main').toContain('It works on 17 of 56 parts');
  });

  it('offers the what-ifs of an uncertain answer, keeps them through a slip, and says "if"', async () => {
    const page = await rig.open('/?defender=terrence&attacker=holy-father&move=1&fraction=0.2');
    await likelihoodOf(page).toBe('EITHER_WAY');
    await textOf(page, '.what-ifs').toMatch(/Not known: .*priority.*Attack's priority/s);
    await field(page, 'Counterable').selectOption('true');
    await field(page, "Attack's priority").fill('x');
    await textOf(page, '[role=alert]').toMatch(/^“Attack's priority” must be a whole number/);
    await page.keyboard.press('Backspace');
    await page.keyboard.type('1');
    await textOf(page, '.headline h2').toBe('Yes, if…');
    await textOf(page, '.summary').toMatch(/if it is counterable and its priority is 1/);
    await field(page, "Attack's priority").fill('3');
    await likelihoodOf(page).toBe('NO');
  });

  it('leads from a move to one of its parts, to a related answer and to its caveats', async () => {
    const query = 'defender=terrence&attacker=holy-father&move=3&fraction=0.2';
    const page = await rig.open(`/?mechanic=parry&${query}`);
    await page.getByRole('link', { name: 'Counter', exact: true }).click();
    await page.getByRole('link', { name: 'Part 2' }).click();
    await paramsOf(page).toMatchObject({ mechanic: 'COUNTER', part: '2' });
    await field(page, 'Defender').selectOption('elena');
    const { body } = await rig.server.get(`/v1/verdicts/counter?part=2&${query.replace('terrence', 'elena')}`);
    await textOf(page, '.caveats').toContain(body.caveats[0]);
  });

  it.each([
    ['?q=hello', /\?$/, { view: expect.any(String) }],
    ['?defender=terence&attacker=holy-father', 'Terrence', { defender: 'terrence' }],
    ['?defender=terrence&attacker=holy-father&move=stab', /^Ground stab \(move 1\)$/, { move: '1' }],
    ['?defender=terrence&attacker=holy-father&fraction=7', 'Leave out “Moment”', { defender: 'terrence' }],
    ['?defender=terrence&atacker=holy-father', 'Use it as “Attacker”', { attacker: 'holy-father' }],
  ])('turns the mistake in %s into a choice, and keeps the keyboard on the page', async (address, choice, params) => {
    const page = await rig.open(`/${address}`);
    await page.locator('.mistake').getByRole('link', { name: choice }).first().press('Enter');
    await page.locator('.lead').first().waitFor();
    await paramsOf(page).toMatchObject(params);
    expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');
  });

  it('keeps markup in a URL as text', async () => {
    const page = await rig.open(
      `/?${new URLSearchParams({ defender: '<img src=x>', attacker: 'dog', view: '__proto__' })}`,
    );
    await textOf(page, '[role=alert]').toContain('<img src=x>');
    expect(await page.locator('img').count()).toBe(0);
  });

  it("draws the deciding window first, and each where the server puts it, on Elena's stance", async () => {
    const page = await rig.open('/?mechanic=PARRY&defender=elena&attacker=club-fiend&fraction=20%25&rules=ARTICLE');
    await textOf(page, '.timeline > .lanes').toMatch(/^Close window 14% to 28%, decides this$/);
    await textOf(page, '.timing').toContain('press');
    await unfold(page);
    const { windows } = (await rig.server.get('/v1/windows?defender=elena&using=16&rules=ARTICLE')).body;
    expect(windows.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['COUNTER', 'PARRY_BOX', 'CLOSE_WINDOW', 'PERFECT_GUARD']),
    );
    for (const { kind, start, end } of windows) {
      const lane = await page.locator(`[data-kind=${kind}]`).boundingBox();
      const band = await page.locator(`[data-kind=${kind}] .band`).boundingBox();
      expect((band.x - lane.x) / lane.width).toBeCloseTo(start, 2);
      expect(band.width / lane.width).toBeCloseTo(end - start, 2);
    }
    expect(await field(page, 'The hit lands').inputValue()).toBe('0.2');
  });

  it('marks a window that only the article has, where both rulesets are weighed', async () => {
    const page = await rig.open('/?mechanic=PARRY&defender=elena&attacker=club-fiend&fraction=20%25');
    await textOf(page, '.timeline > .lanes').toContain('Close window 14% to 28%, disputed');
  });

  it("crosses a window's edge by keyboard", async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.277`);
    await likelihoodOf(page).toBe('NO');
    await field(page, 'The hit lands').focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await likelihoodOf(page).toBe('YES');
    await paramsOf(page).toMatchObject({ fraction: '0.279' });
    await page.keyboard.press('Home');
    await likelihoodOf(page).toBe('NO');
  });

  it('sends only the newest position of a drag, however late the reply before it', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    await likelihoodOf(page).toBe('NO');
    const sent = [];
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await settled(page);
    await page.route('**/v1/verdicts/**', async (route) => {
      sent.push(new URL(route.request().url()).searchParams.get('fraction'));
      await held;
      await route.continue();
    });

    const { x, y, width, height } = await field(page, 'The hit lands').boundingBox();
    await page.mouse.move(x + width * 0.2, y + height / 2);
    await page.mouse.down();
    await eventually(() => sent.length).toBe(1);
    await page.mouse.move(x + width * 0.9, y + height / 2, { steps: 30 });
    await page.mouse.up();
    const last = await field(page, 'The hit lands').inputValue();
    expect(Number(last)).toBeGreaterThan(0.85);
    await paramsOf(page).toMatchObject({ fraction: last });

    release();
    await likelihoodOf(page).toBe('YES');
    await settled(page);
    expect(sent.slice(1)).toEqual([last]);
    expect(await field(page, 'The hit lands').inputValue()).toBe(last);
  });

  it('keeps the slider still while the answer flips, and says when to press only where that helps', async () => {
    const q = 'can Norwood conter the Maddened Ascetic move 1 at fraction 0.1';
    const page = await rig.open(`${REVENGE}&fraction=0.1&${new URLSearchParams({ q })}`, PHONE);
    await likelihoodOf(page).toBe('NO');
    await settled(page);
    expect(await page.locator('.timing').count()).toBe(0);
    const slider = field(page, 'The hit lands');
    const before = await slider.boundingBox();
    await slider.fill('0.5');
    await likelihoodOf(page).toBe('YES');
    await textOf(page, '.timing').toContain('The hit must land');
    expect(await slider.boundingBox()).toEqual(before);
  });

  it.each(['jerold', 'elena'])("draws the window of %s's dodge", async (hero) => {
    const page = await rig.open(`/?mechanic=DODGE&defender=${hero}&attacker=holy-father&move=1`);
    await page.locator('.timeline > .lanes .band').first().waitFor();
  });

  it('makes one entry in the history of a run of moves, however slow', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    for (const fraction of ['0.2', '0.3']) {
      await field(page, 'The hit lands').fill(fraction);
      await paramsOf(page).toMatchObject({ fraction });
    }
    await field(page, 'The hit lands').evaluate((slider) => {
      for (let step = 1; step <= 300; step++) {
        slider.value = step / 500;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      }
    });
    await paramsOf(page).toMatchObject({ fraction: '0.6' });
    await page.goBack();
    await eventually(() => field(page, 'The hit lands').inputValue()).toBe('0.1');
  });
});
