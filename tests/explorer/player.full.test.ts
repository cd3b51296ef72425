import { expect, it } from 'vitest';
import { QUESTION_KINDS } from '../../ask/kinds.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { ask, eventually, field, openSheet, PHONE, paramsOf, settled, textOf, unfold, useBrowser } from './browser.ts';

const QUESTIONS = {
  VERDICT: ['Can Norwood counter a trap?', 'verdict'],
  WINDOWS: ['When do I counter as Terrence?', 'windows'],
  MATCHUP: ['Terrence matchup against the Holy Father', 'matchup|enemy'],
  MATCHUPS: ['Which bosses can Terrence counter?', 'matchups'],
  ANSWERS: ["What can I do against the Holy Father's grab?", 'answers'],
  DAMAGE: ["How much damage does the Holy Father's move 1 do to Terrence?", 'damage'],
  GUIDE: ['Who is the best hero against Edith?', 'enemy'],
  MOVES: ["Which of Patrick's attacks can't be blocked?", 'moves'],
  FIGHTER: ['How much HP does the Holy Father have?', 'enemy'],
  FIGHT: ['How many hits to kill Edith as Viola?', 'fight'],
  TALENTS: ['Which talent should Terrence buy next?', 'hero'],
  STORY: ['When do I get Benita?', 'hero'],
  PATTERN: ['What does Patrick open with?', 'enemy|patterns'],
  OPENINGS: ['When is it safe to hit Patrick?', 'enemy|patterns'],
  PLAN: ['What should I equip for the Higgins fight?', 'plan'],
  ITEMS: ['Which items cure poison?', ''],
  TROPHIES: ['Where do I find the Sinister Claw?', ''],
  TOPIC: ['What is priority?', 'topic'],
};

const LINE = 25;

describeWith([CHROMIUM], 'the explorer for a stuck player', () => {
  const rig = useBrowser();

  it('opens on what it is, questions that work, and the bosses in the order of play', async () => {
    const page = await rig.open('/', PHONE);
    await settled(page);
    const fights = (await rig.server.get('/v1/story')).body.chapters.flatMap(({ fights }) => fights);
    const rows = await page.locator('.story li').allInnerTexts();
    expect(rows.map((row) => Number(/Level (\d+)/.exec(row)[1]))).toEqual(fights.map(({ level }) => level.max));
    await textOf(page, '.story > div >> nth=1').toMatch(
      /^2\. Adamina\s+Elmar \(the Butcher\).*Holy Father.*Norwood$/is,
    );
    await textOf(page, 'footer').toContain('unofficial fan project');
    for (const link of await page.locator('footer .row a').all()) {
      expect((await fetch(await link.evaluate((a) => a.href))).status).toBe(200);
    }

    const examples = await page.getByRole('list', { name: 'Example questions' }).getByRole('link').allInnerTexts();
    expect(examples.some((q) => q.includes('move 3'))).toBe(true);
    for (const name of examples) {
      await page.getByRole('link', { name, exact: true }).click();
      await page.locator('.lead').first().waitFor();
      await page.goBack();
    }
  });

  it('opens every boss on its tips, the win and the danger, and the first advice', { timeout: 180_000 }, async () => {
    const page = await rig.open('/', PHONE);
    await settled(page);
    const fights = (await rig.server.get('/v1/story')).body.chapters.flatMap(({ fights }) => fights);
    for (const [at, { enemy, encounter, level }] of fights.entries()) {
      await page.locator('.story a').nth(at).click();
      await settled(page);
      const { tips } = (await rig.server.get(`/v1/guides/${encounter ?? enemy.id}?defender=terrence`)).body;
      expect(await page.locator('.tips li').allInnerTexts()).toEqual(tips.slice(0, 4).map(({ text }) => text));
      expect(await page.locator('.score').innerText()).toMatch(
        new RegExp(`You win in.*level ${level.max}, our estimate`, 's'),
      );
      const { y, height } = await page.locator('.threats li').first().boundingBox();
      expect(y + height, enemy.name).toBeLessThanOrEqual(PHONE.viewport.height);
      await page.goBack();
    }
  });

  it("says that a hero can't be there, and follows the level that is set", async () => {
    const page = await rig.open('/?view=enemy&attacker=maddened-ascetic', PHONE);
    await textOf(page, '.card > .ranking a').toBe('Terrence');
    await field(page, 'Advice for').selectOption('norwood');
    await textOf(page, '.absence').toContain("Norwood can't");
    await field(await openSheet(page), 'Level').selectOption('20');
    await textOf(page, '.score').toContain('For Norwood at level 20.');
  });

  it('has a view for every kind of answer, which opens with it', async () => {
    expect(Object.keys(QUESTIONS).sort()).toEqual([...QUESTION_KINDS].sort());
    const page = await rig.open('/', PHONE);
    for (const [kind, [q, view]] of Object.entries(QUESTIONS)) {
      const { body } = await rig.server.get(`/v1/ask?${new URLSearchParams({ q })}`);
      expect(body.kind).toBe(kind);
      await page.goto(`${rig.server.url}/?${new URLSearchParams({ q })}`);
      await page.locator('.summary').first().waitFor();
      await settled(page);
      await paramsOf(page).toMatchObject({ q });
      expect(new URL(page.url()).searchParams.get('view') ?? '').toMatch(new RegExp(`^(${view})$`));
      const first = page.locator('.summary').first();
      const [opening] = (await first.innerText()).toLowerCase().split('\n');
      expect(`${body.headline} ${body.summary}`.toLowerCase()).toContain(opening);
      const { y } = await first.boundingBox();
      expect([q, y + 3 * LINE <= PHONE.viewport.height, await page.locator('.mistake').count()]).toEqual([q, true, 0]);
    }
  });

  it('says which spelling it mended, and takes "him" for the enemy on the page', async () => {
    const page = await rig.open('/?view=enemy&attacker=holy-father&defender=terrence');
    await settled(page);
    await ask(page, 'can I conter him');
    await paramsOf(page).toMatchObject({ view: 'verdict', defender: 'terrence', attacker: 'holy-father' });
    await textOf(page, 'main .aside >> nth=0').toContain('conter');
  });

  it("gives each of an enemy's attacks its advice, likelihood and timing, and the hits to kill and to die", async () => {
    const page = await rig.open('/?view=enemy&attacker=holy-father', PHONE);
    const { body: guide } = await rig.server.get('/v1/guides/holy-father?defender=terrence');
    const { body: fight } = await rig.server.get('/v1/fights/terrence/holy-father');
    await settled(page);
    const shown = await page.locator('article').innerText();
    const told = [...guide.weaknesses, ...guide.distances, ...guide.items, ...fight.whole.stages, fight.sanity];
    for (const { text } of told) expect(shown).toContain(text);
    for (const { name, advice } of guide.moves) {
      const plan = page.locator('.plan', { has: page.getByText(name, { exact: true }) });
      expect(await plan.innerText()).toContain(advice.timing?.text ?? advice.text);
    }
    expect(await page.locator('.plan .mark').allInnerTexts()).not.toContain('Yes');
    await textOf(page, '.score').toMatch(
      new RegExp(`You win in\\s+${fight.whole.uses.max} uses.*You die in\\s+1 use`, 's'),
    );

    await field(page, 'Phase').selectOption('2');
    await page
      .getByRole('link', { name: /^Burning grab/ })
      .first()
      .click();
    await paramsOf(page).toMatchObject({ view: 'verdict', mechanic: 'DODGE', move: '19', phase: '2' });
    await textOf(page, '.headline h2').toBe('Yes');
  });

  it('keeps to the enemy, the hero and the phase that a follow-up was about', async () => {
    const page = await rig.open('/?view=enemy&attacker=holy-father&defender=elena&phase=2', PHONE);
    await textOf(page, '.page-title p').toBe('Phase 2');
    await ask(page, 'how much hp');
    await paramsOf(page).toMatchObject({ view: 'enemy', q: 'how much hp', phase: '2' });
    await ask(page, 'what is his hardest hit');
    await textOf(page, '.asked').toMatch(/^The Holy Father's hardest hit.* to Elena/);
    expect(await field(page, 'Damage to').inputValue()).toBe('elena');
  });

  it('says a tip that answers a question about a pattern over the range map', async () => {
    const page = await rig.open('/?q=what does patrick usually follow up with after he blocks', PHONE);
    await textOf(page, '.asked').toContain('guard');
  });

  it('counts no hits on the body of a boss who falls in rounds', async () => {
    const page = await rig.open('/?view=fight&defender=terrence&attacker=edith');
    await textOf(page, '.numbers >> nth=0 >> thead th').toBe('Your attack\nDamage');
    await field(page, 'Enemy').selectOption('holy-father');
    await textOf(page, '.numbers >> nth=0 >> thead th').toContain('Uses for a full bar');
  });

  it('gives one timing for a parry', async () => {
    const page = await rig.open('/?view=windows&defender=elena&mechanic=PARRY&rules=ARTICLE');
    for (const place of ['.summary', '.window-list .aside'])
      await textOf(page, place).toContain('must land 14% to 28%');
  });

  it('names every talent and level that the next one to buy rests on', async () => {
    const page = await rig.open('/?view=hero&hero=viola&against=edith');
    await settled(page);
    const { results } = (await rig.server.get('/v1/heroes/viola/next-talents?against=edith')).body;
    const shown = await page.locator('.picks b').allTextContents();
    const steps = results.flatMap(({ path }, at) =>
      path.map((step) => [shown[at], step, step === path.findLast(({ id }) => id === step.id)]),
    );
    expect(steps.some(([, { level }]) => level > 1)).toBe(true);
    for (const [text, { name, level }, isLast] of steps)
      expect(text).toContain(isLast && level > 1 ? `${name}, level ${level}` : name);
  });

  it('tells the fights of one enemy apart', async () => {
    const page = await rig.open('/?view=enemy&attacker=maddened-ascetic&defender=terrence');
    await textOf(page, '.score').toContain('You win in');
    const first = await page.locator('.score').innerText();
    await field(page, 'Which fight').selectOption('Maddened Ascetic (rematch)');
    await textOf(page, 'h1').toBe('Maddened Ascetic (rematch)');
    await textOf(page, '.score').not.toBe(first);
  });

  it("shows a hero's moves, windows and talents, the next one to buy, and a chart of an attribute", async () => {
    const page = await rig.open('/?view=hero&hero=terrence&against=edith');
    const { body: next } = await rig.server.get('/v1/heroes/terrence/next-talents?against=edith');
    await textOf(page, '.picks b >> nth=0').toBe(next.results[0].talent.name);
    await field(page, 'Attribute').selectOption('VIGOR');
    const { curve } = (await rig.server.get('/v1/fights/terrence/edith?rising=vigor')).body;
    const [from, to] = [curve[0], curve.at(-1)].map(({ hp }) => [...new Set([hp.min, hp.max])].join('-'));
    expect(from).not.toBe(to);
    await textOf(page, '.chart').toContain(`Your health: from ${from} to ${to}`);
    await textOf(page, '.window-list').toContain('first quarter');
    await textOf(page, '.numbers:has-text("Poise")').toMatch(/Sanction\s+Art · Needs the talent Sanction/);
    await unfold(page);
    await eventually(() => page.locator('.talent.owned .name').allInnerTexts()).toEqual([
      'Lunge Attack',
      'Parry',
      'Execution',
    ]);
  });
});
