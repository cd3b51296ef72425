import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.ts';
import {
  ask,
  eventually,
  field,
  likelihoodOf,
  openTool,
  PHONE,
  paramsOf,
  settled,
  textOf,
  unfold,
  useBrowser,
} from './browser.ts';

const REVENGE = '/?view=verdict&mechanic=COUNTER&defender=norwood&attacker=maddened-ascetic&move=1';

async function openSheet(page) {
  await page.locator('.hero-bar > button').click();
  return page.getByRole('dialog');
}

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
  await sheet.getByRole('button', { name: 'Done' }).click();
}

const VIOLA = {
  talents: expect.stringMatching(/^12\d+$/),
  dexterity: '30',
  trophies: '60016:5',
  journey: '2',
  rules: 'GAME',
};

describeWith(['chromium'], 'my hero', () => {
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
    const { usesToKill } = body.attacks.find(({ move }) => move === body.attack);
    await textOf(page, '.score').toContain(`${usesToKill.max} uses`);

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
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Use my Norwood' }).click();
    await paramsOf(page).toEqual({ view: 'enemy', attacker: 'edith', defender: 'norwood', talents: 'starting' });

    await page.goto(sender.url());
    await page.getByRole('button', { name: 'Save as mine' }).click();
    await page.goto(rig.server.url);
    await textOf(page, '.hero-bar').toMatch(/Viola.*Journey 2/s);
  });

  it("saves an example's hero once that hero is picked", async () => {
    const page = await rig.open('/?view=hero');
    await (await openSheet(page)).getByRole('radio', { name: 'Terrence' }).click();
    await page.goto(rig.server.url);
    await textOf(page, '.hero-bar').toMatch(/Terrence\s+Starting talents/);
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
      talents: 'starting',
      trophies: '60016:5',
      journey: '2',
      rules: 'GAME',
    });
    await field(page, 'Advice for').selectOption('viola');
    await paramsOf(page).toMatchObject(VIOLA);

    await page.locator('a.attack').first().click();
    await field(await openSheet(page), 'Journey').selectOption('4');
    await page.keyboard.press('Escape');
    await page.goBack();
    await paramsOf(page).toMatchObject({ view: 'enemy', ...VIOLA, journey: '4' });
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
