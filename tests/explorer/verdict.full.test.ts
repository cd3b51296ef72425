import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { eventually, field, settled, textOf, useBrowser } from './browser.ts';

const REVENGE = '/?view=verdict&mechanic=COUNTER&defender=norwood&attacker=maddened-ascetic&move=1&using=26';

const verdictOf = (page) => eventually(() => page.locator('.headline').getAttribute('data-verdict'));
const paramOf = (page, name) => eventually(() => new URL(page.url()).searchParams.get(name));

async function ask(page, question) {
  await field(page, 'Question').fill(question);
  await page.keyboard.press('Enter');
}

describeWith(['chromium'], "the explorer's verdicts", () => {
  const rig = useBrowser();

  it('opens on the headline question, answered with its checks and sources', async () => {
    const page = await rig.open();
    const question = await field(page, 'Question').inputValue();
    const { body } = await rig.server.get(`/v1/ask?${new URLSearchParams({ q: question })}`);
    expect(body.reason).toBe('NO_SUCH_MOVE');
    await textOf(page, '.summary').toBe(body.summary);
    await textOf(page, '.headline h2').toMatch(/^No\b/);
    for (const [index, { detail, source }] of body.checks.entries()) {
      const shown = await page.locator('.checks li').nth(index).innerText();
      expect(shown).toContain(detail);
      expect(shown).toContain(source.replaceAll(';', ', '));
    }
    await textOf(page, '.notes').toContain(body.assumptions[0]);
    await textOf(page, 'footer').toContain('unofficial fan project');
    for (const link of await page.locator('footer .row a').all()) {
      expect((await fetch(await link.evaluate((a) => a.href))).status).toBe(200);
    }
  });

  it('answers every kind of question in its own view', async () => {
    const page = await rig.open();
    const { examples } = (await rig.server.get('/v1/ask?q=hello')).body;
    const views = new Set();
    for (const q of [...examples, 'Terrence matchup against the Holy Father', 'Can Norwood counter a trap?']) {
      const { body } = await rig.server.get(`/v1/ask?${new URLSearchParams({ q })}`);
      await ask(page, q);
      await eventually(() => Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({
        q,
        view: body.kind.toLowerCase(),
      });
      await settled(page);
      if (['WINDOWS', 'MATCHUPS'].includes(body.kind)) await page.locator('.lanes, .heat-map').first().waitFor();
      else await textOf(page, '.summary').toBe(body.summary);
      views.add(body.kind);
    }
    expect(views.size).toBe(6);
  });

  it('follows the pickers, and goes back and forward through them', async () => {
    const page = await rig.open();
    await field(page, 'Defender').selectOption('norwood');
    await field(page, 'Attacker').selectOption('maddened-ascetic');
    await field(page, 'Move').selectOption({ label: '1. Held heavy into light' });
    await page.getByRole('button', { name: 'Any moment' }).click();
    await verdictOf(page).toBe('YES');
    await textOf(page, 'main').toContain('Damage dealt');
    expect(await field(page, 'Question').inputValue()).toBe('');

    await field(page, 'Talents').selectOption('none');
    await verdictOf(page).toBe('NO');
    await page.getByText('Choose talents').click();
    await field(page, 'Liberate the Chained Soul: Revenge').check();
    await verdictOf(page).toBe('YES');

    await page.goBack();
    await verdictOf(page).toBe('NO');
    await page.reload();
    await verdictOf(page).toBe('NO');
    await page.goForward();
    await verdictOf(page).toBe('YES');
  });

  it('offers the what-ifs of an uncertain answer, and keeps them through a slip', async () => {
    const page = await rig.open('/?defender=terrence&attacker=holy-father&move=3&fraction=0.2');
    await verdictOf(page).toBe('UNCERTAIN');
    await field(page, 'Counterable').selectOption('true');
    await field(page, "Attack's priority").fill('x');
    await textOf(page, '[role=alert]').toContain('priority');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('1');
    await verdictOf(page).toBe('YES');
    await field(page, "Attack's priority").fill('3');
    await verdictOf(page).toBe('NO');
    await page.getByRole('link', { name: 'Part 2' }).click();
    await textOf(page, '.asked').toContain('part 2');
  });

  it('shows caveats, and links to a related answer', async () => {
    const query = 'defender=terrence&attacker=holy-father&move=3&fraction=0.2';
    const page = await rig.open(`/?mechanic=parry&${query}`);
    await page.getByRole('link', { name: 'Counter', exact: true }).click();
    await textOf(page, '.asked').toContain("Terrence's counter");
    await field(page, 'Defender').selectOption('elena');
    const { body } = await rig.server.get(`/v1/verdicts/counter?${query.replace('terrence', 'elena')}`);
    await textOf(page, '.headline .notes').toContain(body.caveats[0]);
  });

  it.each([
    ['?q=Can+Terrence+counter+the+Holy+Fathr%3F', 'holy-father', 'against Holy Father'],
    ['?q=can+terrence+counter+knight', 'noble-knight', 'against Noble Knight'],
    ["?q=can+terrence+block+the+holy+father's+stab", 'Triple ground stab (move 3)', 'move 3'],
    ['?q=hello', "Can Elena parry the Usurper's rushing slash?", "Elena's parry"],
    ['?defender=terence&attacker=holy-father', 'terrence', "Terrence's counter"],
    ['?defender=terrence&attacker=holy-father&move=stab', 'Ground stab (move 1)', 'move 1'],
    ['?defender=terrence&attacker=holy-father&fraction=7', 'Leave out fraction', "Terrence's counter"],
    ['?defender=terrence&atacker=holy-father', 'attacker', 'against Holy Father'],
  ])('turns the mistake in %s into a choice', async (address, choice, asked) => {
    const page = await rig.open(`/${address}`);
    await page.getByRole('link', { name: choice, exact: true }).click();
    await textOf(page, '.asked').toContain(asked);
  });

  it('keeps markup in a URL as text', async () => {
    const page = await rig.open(
      `/?${new URLSearchParams({ defender: '<img src=x>', attacker: 'dog', view: '__proto__' })}`,
    );
    await textOf(page, '[role=alert]').toContain('<img src=x>');
    expect(await page.locator('img').count()).toBe(0);
  });

  it("draws each window where the server puts it, on Elena's stance", async () => {
    const page = await rig.open('/?mechanic=PARRY&defender=elena&attacker=club-fiend&fraction=20%25');
    const { windows } = (await rig.server.get('/v1/windows?defender=elena&using=16')).body;
    expect(windows.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['COUNTER', 'PARRY_BOX', 'CLOSE_WINDOW', 'PERFECT_GUARD']),
    );
    for (const { kind, start, end } of windows) {
      const lane = await page.locator(`[data-kind=${kind}]`).boundingBox();
      const band = await page.locator(`[data-kind=${kind}] .band`).boundingBox();
      expect((band.x - lane.x) / lane.width).toBeCloseTo(start, 2);
      expect(band.width / lane.width).toBeCloseTo(end - start, 2);
    }
    expect(await field(page, 'Moment').inputValue()).toBe('0.2');
  });

  it("crosses a window's edge by keyboard", async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.277`);
    await verdictOf(page).toBe('NO');
    await field(page, 'Moment').focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await verdictOf(page).toBe('YES');
    await paramOf(page, 'fraction').toBe('0.279');
    await page.keyboard.press('Home');
    await verdictOf(page).toBe('NO');
  });

  it('sends only the newest position of a drag, however late the reply before it', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    await verdictOf(page).toBe('NO');
    const sent = [];
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/v1/verdicts/**', async (route) => {
      sent.push(new URL(route.request().url()).searchParams.get('fraction'));
      await held;
      await route.continue();
    });

    const { x, y, width, height } = await field(page, 'Moment').boundingBox();
    await page.mouse.move(x + width * 0.2, y + height / 2);
    await page.mouse.down();
    await eventually(() => sent.length).toBe(1);
    await page.mouse.move(x + width * 0.9, y + height / 2, { steps: 30 });
    await page.mouse.up();
    const last = await field(page, 'Moment').inputValue();
    expect(Number(last)).toBeGreaterThan(0.85);
    await paramOf(page, 'fraction').toBe(last);

    release();
    await verdictOf(page).toBe('YES');
    await settled(page);
    expect(sent.slice(1)).toEqual([last]);
    await textOf(page, '.summary').toContain(`at ${last}`);
  });

  it('makes one entry in the history of a run of moves', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    await field(page, 'Moment').evaluate((slider) => {
      for (let step = 1; step <= 300; step++) {
        slider.value = step / 500;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      }
    });
    await paramOf(page, 'fraction').toBe('0.6');
    await page.goBack();
    await eventually(() => field(page, 'Moment').inputValue()).toBe('0.1');
  });

  it('says when the server is away, and recovers', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    await verdictOf(page).toBe('NO');
    await page.route('**/v1/verdicts/**', (route) => route.abort(), { times: 1 });
    await field(page, 'Moment').fill('0.5');
    await textOf(page, '[role=alert]').toBe('The server did not answer.');
    await page.getByRole('button', { name: 'Try again' }).click();
    await verdictOf(page).toBe('YES');
    expect(rig.faults.splice(0)).toEqual(['Failed to load resource: net::ERR_FAILED']);
  });

  it('waits out a rate limit by itself', async () => {
    const page = await rig.open(`${REVENGE}&fraction=0.1`);
    await verdictOf(page).toBe('NO');
    const refusal = {
      status: 429,
      headers: { 'retry-after': '1', 'content-type': 'application/problem+json' },
      body: JSON.stringify({ status: 429, code: 'RATE_LIMITED', detail: 'Too many requests.' }),
    };
    await page.route('**/v1/verdicts/**', (route) => route.fulfill(refusal), { times: 1 });
    await field(page, 'Moment').fill('0.5');
    await verdictOf(page).toBe('YES');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});
