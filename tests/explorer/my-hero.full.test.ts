import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import {
  ask,
  closeSheet,
  eventually,
  field,
  likelihoodOf,
  openSheet,
  openTool,
  PHONE,
  paramsOf,
  settled,
  textOf,
  unfold,
  useBrowser,
} from './browser.ts';

const REVENGE = '/?view=verdict&mechanic=COUNTER&defender=norwood&attacker=maddened-ascetic&move=1&talents=all';

const stored = (page) => page.evaluate("localStorage.getItem('riposte.my-hero')");

/** Viola, with a talent, points, a trophy, a journey and the game's rules. */
async function pickViola(page) {
  const sheet = await openSheet(page);
  await sheet.getByRole('radio', { name: 'Viola' }).check();
  await sheet.locator('.talent input:not(:checked)').first().check();
  await unfold(page);
  await field(sheet, 'Dexterity').selectOption('30');
  await field(sheet, 'Scars 1').selectOption({ label: 'Sinister Claw' });
  await field(sheet, 'Enhanced').selectOption('5');
  await field(sheet, 'Journey').selectOption('2');
  await field(sheet, 'Rules').selectOption('GAME');
  await closeSheet(page);
}

const VIOLA = {
  talents: expect.stringMatching(/^12\d+$/),
  dexterity: '30',
  trophies: '60016:5',
  journey: '2',
  rules: 'GAME',
};

describeWith([CHROMIUM], 'my hero', () => {
  const rig = useBrowser();

  it('holds on every view and question and after a reload, as does the last enemy', async () => {
    const page = await rig.open('/', PHONE);
    await pickViola(page);
    await page.reload();
    await textOf(page, '.hero-bar').toMatch(/Viola\s+Chosen talents · Journey 2/);
    await page.getByRole('link', { name: 'Edith', exact: true }).click();
    await paramsOf(page).toMatchObject({ view: 'enemy', attacker: 'edith', defender: 'viola', ...VIOLA });
    const { talents } = Object.fromEntries(new URL(page.url()).searchParams);
    const { body } = await rig.server.get(
      `/v1/fights/viola/edith?dexterity=30&trophies=60016:5&journey=2&talents=${talents}`,
    );
    await textOf(page, '.score').toContain(`${body.whole.stages[0].rounds.max} round`);
    await textOf(page, '.score').toContain(`level ${body.level}.`);

    for (const tool of ['Verdict', 'Matchup', 'Answers', 'Fight', 'Damage', 'Exchange', 'Heat map', 'Timing']) {
      await openTool(page, tool);
      const isOfOneEnemy = !['Heat map', 'Timing'].includes(tool);
      await paramsOf(page).toMatchObject({ defender: 'viola', ...VIOLA, ...(isOfOneEnemy && { attacker: 'edith' }) });
      expect([tool, await page.locator('.mistake, .visiting').allInnerTexts()]).toEqual([tool, []]);
    }
    await ask(page, 'can I dodge the burning grab of the Holy Father');
    await paramsOf(page).toMatchObject({ view: 'verdict', defender: 'viola', ...VIOLA });
    await page.mouse.wheel(0, 600);
    await eventually(async () => (await page.locator('.hero-bar').boundingBox()).y).toBe(0);
  });

  it("goes with a shared link, and is not overwritten by someone else's", async () => {
    const sender = await rig.open('/?view=enemy&attacker=edith');
    await pickViola(sender);
    await settled(sender);
    const score = await sender.locator('.score').innerText();

    const page = await rig.open();
    await (await openSheet(page)).getByRole('radio', { name: 'Norwood' }).check();
    await page.goto(sender.url());
    await textOf(page, '.score').toBe(score);
    await textOf(page, '.visiting').toContain('Not your saved hero');
    await field(await openSheet(page), 'Journey').selectOption('3');
    await closeSheet(page);
    await page.getByRole('button', { name: 'Use my Norwood' }).click();
    await paramsOf(page).toEqual({ view: 'enemy', attacker: 'edith', defender: 'norwood' });

    await page.goto(sender.url());
    await page.getByRole('button', { name: 'Save as mine' }).click();
    await page.goto(rig.server.url);
    await textOf(page, '.hero-bar').toMatch(/Viola.*Journey 2/s);
  });

  it("saves an example's hero once that hero is picked", async () => {
    const page = await rig.open('/?view=hero');
    await (await openSheet(page)).getByRole('radio', { name: 'Terrence' }).click();
    await page.goto(rig.server.url);
    await textOf(page, '.hero-bar').toMatch(/Terrence/);
  });

  it('marks the windows that need a talent that is not owned', async () => {
    const page = await rig.open('/?view=windows&defender=terrence&talents=starting');
    await textOf(page, '.lanes').toContain('Counter window 12% to 26%, needs Counter Attack');
    await field(await openSheet(page), 'Counter Attack').check();
    await textOf(page, '.lanes').not.toContain('needs');
  });

  it('leaves the answer of a link that names its own hero as it is', async () => {
    const page = await rig.open();
    await (await openSheet(page)).getByRole('radio', { name: 'Norwood' }).check();
    await page.getByRole('button', { name: 'Starting talents' }).click();
    await page.goto(rig.server.url + REVENGE);
    await likelihoodOf(page).toBe('YES');
    await page.getByRole('button', { name: 'Use my Norwood' }).click();
    await likelihoodOf(page).toBe('NO');
  });

  it('ticks what is really owned, and changes only what is ticked', async () => {
    const page = await rig.open(REVENGE);
    const sheet = await openSheet(page);
    const { results: talents } = (await rig.server.get('/v1/heroes/norwood/talents?limit=1000')).body;
    const ticked = () => sheet.locator('.talent label:has(:checked)').allInnerTexts();
    async function expectServerToAgree() {
      const { body } = await rig.server.get(
        `/v1/builds/norwood?talents=${new URL(page.url()).searchParams.get('talents')}`,
      );
      expect((await ticked()).sort()).toEqual(body.talents.map(({ name }) => name).sort());
      return body.talents;
    }
    await eventually(ticked).toHaveLength(talents.length);

    const leaf = talents.findLast(({ id, maxLevel }) => maxLevel > 1 && !talents.some(({ parent }) => parent === id));
    await field(sheet, leaf.name).uncheck();
    await eventually(ticked).toHaveLength(talents.length - 1);
    await expectServerToAgree();
    await settled(page);
    await likelihoodOf(page).toBe('YES');

    await sheet.getByRole('button', { name: 'Starting talents' }).click();
    await likelihoodOf(page).toBe('NO');
    await field(sheet, 'Liberate the Chained Soul: Revenge').check();
    await likelihoodOf(page).toBe('YES');
    await field(sheet, leaf.name).check();
    await field(sheet, `Level of ${leaf.name}`).selectOption('2');
    expect(await expectServerToAgree()).toContainEqual({ id: leaf.id, name: leaf.name, level: 2 });

    const { parent } = talents.find(({ name }) => name === 'Liberate the Chained Soul: Revenge');
    await field(sheet, talents.find(({ id }) => id === parent).name).uncheck();
    await likelihoodOf(page).toBe('NO');
  });

  it("keeps each hero's own settings, and brings an earlier page up to date", async () => {
    const page = await rig.open('/?view=enemy&attacker=edith');
    await pickViola(page);
    await field(page, 'Advice for').selectOption('terrence');
    await paramsOf(page).toEqual({
      view: 'enemy',
      attacker: 'edith',
      defender: 'terrence',
      trophies: '60016:5',
      journey: '2',
      rules: 'GAME',
    });
    await field(page, 'Advice for').selectOption('viola');
    await paramsOf(page).toMatchObject(VIOLA);

    await page.locator('a.attack').first().click();
    await field(await openSheet(page), 'Journey').selectOption('4');
    await closeSheet(page);
    await page.goBack();
    await paramsOf(page).toMatchObject({ view: 'enemy', ...VIOLA, journey: '4' });
  });

  it('opens whole as release 0.2.0 saved it', async () => {
    const [common, terrence] = [
      { trophies: '60016:5', journey: '2', rules: 'GAME', casual: 'true' },
      { talents: '11202', strength: '30', abnormal: 'true' },
    ];
    const text = JSON.stringify({ hero: 'terrence', common, heroes: { terrence, viola: { talents: 'all' } } });
    const page = await rig.open();
    await page.evaluate((text) => localStorage.setItem('riposte.my-hero', text), text);
    await page.goto(`${rig.server.url}/?view=enemy&attacker=edith`);
    const boss = { view: 'enemy', attacker: 'edith', ...common };
    await paramsOf(page).toEqual({ ...boss, defender: 'terrence', ...terrence });
    await settled(page);
    expect(await page.locator('.visiting, .mistake').count()).toBe(0);
    await field(page, 'Advice for').selectOption('viola');
    await paramsOf(page).toEqual({ ...boss, defender: 'viola', talents: 'all' });
    expect(await stored(page)).toBe(text);
  });

  it('is not changed by pickers, links, questions or Back', async () => {
    const page = await rig.open('/?view=enemy&attacker=edith&defender=viola&journey=3&talents=all');
    await field(page, 'Advice for').selectOption('terrence');
    await openTool(page, 'Heat map');
    await field(page, 'Hero').selectOption('');
    await field(page, 'Hero').selectOption('norwood');
    await paramsOf(page).toEqual({ view: 'matchups', mechanic: 'COUNTER', defender: 'norwood', journey: '3' });
    await ask(page, 'how do I beat Edith as Benita');
    await textOf(page, '.hero-bar b').toBe('Benita');
    await page.goBack();
    await page.getByRole('link', { name: 'Riposte', exact: true }).click();
    expect(await stored(page)).toBeNull();

    // The bar names whoever the next page is for.
    const named = await page.locator('.hero-bar b').innerText();
    await page.getByRole('link', { name: 'Edith', exact: true }).click();
    await paramsOf(page).toEqual({ view: 'enemy', attacker: 'edith', defender: named.toLowerCase() });
  });

  it("saves none of a friend's settings for a newcomer who picks a hero", async () => {
    const page = await rig.open('/?view=enemy&attacker=edith&defender=viola&journey=3&talents=all');
    await (await openSheet(page)).getByRole('radio', { name: 'Terrence' }).check();
    await paramsOf(page).toEqual({ view: 'enemy', attacker: 'edith', defender: 'terrence' });
    expect(JSON.parse(await stored(page))).toEqual({ hero: 'terrence', common: {}, heroes: { terrence: {} } });
  });

  it('undoes a preset, forgetting and each edit before them, also after a reload', async () => {
    const page = await rig.open('/?view=enemy&attacker=edith');
    await pickViola(page);
    const before = await stored(page);
    await (await openSheet(page)).getByRole('button', { name: 'No talents' }).click();
    await page.getByRole('button', { name: /^Forget/ }).click();
    expect(await stored(page)).toBeNull();
    await page.reload();
    const undo = (await openSheet(page)).getByRole('button', { name: 'Undo' });
    await undo.click();
    await undo.click();
    expect(await stored(page)).toBe(before);
    await paramsOf(page).toMatchObject(VIOLA);
    while (await undo.isEnabled()) await undo.click();
    expect(await stored(page)).toBeNull();
  });

  it("keeps my other heroes as they are when a friend's is saved, and undoes that too", async () => {
    const page = await rig.open('/?view=enemy&attacker=edith');
    await pickViola(page);
    const before = await stored(page);
    await page.goto(`${rig.server.url}/?view=enemy&attacker=edith&defender=terrence&strength=40`);
    await page.getByRole('button', { name: 'Save as mine' }).click();
    await textOf(page, '.visiting').toBe('');
    await field(page, 'Advice for').selectOption('viola');
    await paramsOf(page).toMatchObject(VIOLA);
    await page.getByRole('button', { name: 'Undo' }).click();
    expect(await stored(page)).toBe(before);
  });

  it("takes a trophy's rolls, and keeps them when another is put on", async () => {
    const page = await rig.open('/?view=hero&hero=terrence&trophies=Skullcutter:attack:32');
    const sheet = await openSheet(page);
    await sheet.getByText('Trophies and statuses').click();
    await field(sheet, 'Bonus against humans').fill('40');
    await field(sheet, 'Resistance 1').selectOption({ index: 1 });
    await paramsOf(page).toMatchObject({ trophies: expect.stringMatching(/^\d+:attack:32:vsHuman:40,\d+$/) });
    await settled(page);
    expect(await page.locator('.mistake').count()).toBe(0);
  });

  it('closes on Back, and stays on the page with what was changed', async () => {
    const page = await rig.open('/?view=topic');
    await openTool(page, 'Fight');
    await field(await openSheet(page), 'Journey').selectOption('2');
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'detached' });
    await paramsOf(page).toMatchObject({ view: 'fight', journey: '2' });
    await openSheet(page);
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.goBack();
    await paramsOf(page).toEqual({ view: 'topic' });
  });

  it('says why a build is out of reach, and starts afresh from damaged storage', async () => {
    const page = await rig.open('/?view=hero');
    await page.evaluate('localStorage.setItem(\'riposte.my-hero\', \'{"hero":7,"heroes":{"viola":null}}\')');
    await page.reload();
    const sheet = await openSheet(page);
    await sheet.getByText(/^Attributes/).click();
    await field(sheet, 'Strength').selectOption('99');
    await field(sheet, 'Vigor').selectOption('99');
    await textOf(page, 'dialog .mistake').toMatch(/level/);
    await field(sheet, 'Vigor').selectOption('20');
    await textOf(page, 'dialog summary >> nth=0').toBe('Attributes: level 91');
  });
});
