import { expect, it } from 'vitest';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { eventually, field, PHONE, paramsOf, settled, textOf, unfold, useBrowser } from './browser.ts';

const DAMAGE = 'Damage dealt (hits, as 60 + 60)';

describeWith([CHROMIUM], "the explorer's views for designers", () => {
  const rig = useBrowser();

  it('judges a punish counter, with its frame advantage', async () => {
    const page = await rig.open('/?view=punish');
    await textOf(page, '.headline h2').toBe('Punish counter');
    await textOf(page, '.figures').toMatch(/Damage\s+120.*Frame advantage\s+\+7\s+On a normal hit\s+\+4/s);
    await field(page, 'The victim is in').selectOption('RECOVERY');
    await field(page, 'Their move is a').selectOption('PROJECTILE');
    await textOf(page, '.headline h2').toBe('No: whiff punish');
    await textOf(page, '.figures').toMatch(/Damage\s+100.*Frame advantage\s+\+4/s);
  });

  it('takes every input of a hit from a URL, and shows its control', async () => {
    const page = await rig.open(
      '/?view=punish&tier=HEAVY&phase=IDLE&framesSinceRecovery=1&nearWall=yes&pushback=2&crush=1',
    );
    const { body } = await rig.server.post('/v1/mechanics/punish-counter', {
      hit: { tier: 'HEAVY', damage: 100, hitstun: 12, pushback: 2, crush: true },
      victim: { phase: 'IDLE', framesSinceRecovery: 1, nearWall: true },
    });
    expect(body.pushback).toBeGreaterThan(2);
    await textOf(page, '.figures').toContain(`${body.pushback} m`);
    expect(await field(page, 'They are near a wall').isChecked()).toBe(true);
    await field(page, 'Frames since recovery').fill('');
    await textOf(page, '.headline h2').toBe('No: normal hit');
    await page.keyboard.type('2');
    await textOf(page, '.headline h2').toBe('Punish counter');
  });

  it('gets an answer when a mistyped figure is left out', async () => {
    const page = await rig.open('/?view=punish&damage=lots');
    await page.getByRole('link', { name: 'Leave out “Damage”' }).click();
    await textOf(page, '.figures').toMatch(/Damage\s+120/);
  });

  it('fires a special only from a full meter, and lets the form be emptied', async () => {
    const page = await rig.open('/?view=special');
    await textOf(page, '.summary').toContain('GRUDGE fired');
    await field(page, DAMAGE).fill('100');
    await textOf(page, '.checks').toMatch(/Fails\s+.*90/);

    await field(page, 'Fire at').selectOption('');
    await field(page, DAMAGE).click();
    for (const key of ['End', 'Backspace', 'Backspace', 'Backspace']) await page.keyboard.press(key);
    await paramsOf(page).toEqual({ view: 'special', damage: '' });
    await page.reload();
    await field(page, DAMAGE).pressSequentially('50');
    await textOf(page, '.headline h2').toBe('45 of 100');
  });

  it('fires it in a room of your own', async () => {
    const page = await rig.open('/?view=special');
    await settled(page);
    await unfold(page);
    await page.getByRole('button', { name: 'Add a creature' }).click();
    await textOf(page, '.summary').toContain('fights "creature 4"');
    await page.getByRole('button', { name: 'Add an accident' }).click();
    await textOf(page, '.meters').toContain('"knight" hits "creature 4"');
    await field(page, 'Full charge').fill('200');
    await textOf(page, '.headline h2').toBe('It does not fire');
  });

  it('takes two hits, follows a renamed target, and never gives two creatures one name', async () => {
    const page = await rig.open('/?view=special');
    await field(page, DAMAGE).fill('60 + 60');
    await textOf(page, '.meters').toMatch(/54.*100/s);
    await unfold(page);
    const name = field(page.getByRole('group', { name: 'Creature 1' }), 'Name');
    await name.fill('');
    await name.pressSequentially('baron');
    await textOf(page, '.summary').toContain('"baron"');
    for (const button of ['Add a creature', 'Remove creature 2', 'Add a creature']) {
      await page.getByRole('button', { name: button }).click();
    }
    await textOf(page, '.sentences li >> nth=3').toContain('creature 5');
  });

  it('keeps the player in the picture of a short lane', async () => {
    const page = await rig.open('/?view=mirror&t=3.3&lane.length=2&bolt.speed=2', PHONE);
    const [player, stage] = [
      await page.locator('.stage g:has(> .body)').last().boundingBox(),
      await page.locator('.stage').boundingBox(),
    ];
    expect(player.y).toBeGreaterThanOrEqual(stage.y);
    expect(player.y + player.height).toBeLessThanOrEqual(stage.y + stage.height);
  });

  it.each(['no-preference', 'reduce'])(
    "scrubs the mirror scene to the server's states (motion: %s)",
    async (motion) => {
      const page = await rig.open('/?view=mirror', { reducedMotion: motion });
      await textOf(page, '.headline h2').toBe('Reflected, and fair');
      for (const t of ['0', '2.34', '2.35', '4.3', '5.63']) {
        await field(page, 'Time').fill(t);
        const { body } = await rig.server.get(`/v1/mechanics/mirror?t=${t}`);
        await textOf(page, '.steady').toBe(body.summary);
        expect(await page.locator('.stage').textContent()).toContain(`Mirror ${body.mirror.toLowerCase()}`);
        const drawn = await page.locator('.shot, .bolt').evaluateAll((all) => all.map((shape) => shape.classList[0]));
        expect(drawn).toEqual(body.projectiles.map(({ id }) => id));
      }
      expect(await page.getByRole('button', { name: 'Play' }).isVisible()).toBe(motion !== 'reduce');

      await field(page, 'Step speed (m/s)').fill('1');
      await textOf(page, '.headline h2').toBe('Reflected, but unfair');
      const { body } = await rig.server.post('/v1/mechanics/mirror', {
        t: 5.63,
        scene: { player: { slowestSpeed: 1 } },
      });
      await unfold(page);
      await textOf(page, '.events .past span').toBe(body.events.map(({ detail }) => detail).join('\n'));
    },
  );

  it('says why a shot is not reflected, and draws the angle, the slash and its hit', async () => {
    const page = await rig.open('/?view=mirror&angle=70&t=4.8', PHONE);
    await textOf(page, '.headline').toMatch(/^Not reflected\s+Nothing to escape.*70 degrees/);
    expect(await page.locator('main').textContent()).not.toContain('the bolt flies');
    expect(await page.locator('.stage :is(.facing, .slash, .hit)').count()).toBe(3);
    for (const label of await page.locator('.stage text').all()) {
      const size = await label.evaluate(
        (text) => text.getScreenCTM().a * Number.parseFloat(getComputedStyle(text).fontSize),
      );
      expect(size).toBeGreaterThanOrEqual(13);
    }
  });

  it('reads a scene as the server does', async () => {
    const page = await rig.open('/?view=mirror&lowers=no&t=5');
    await textOf(page, '.summary').toContain('there is no opening');
    await textOf(page, '.steady').toContain('the mirror is raised');
    expect(await field(page, 'The mirror lowers').inputValue()).toBe('false');
  });

  it('plays the mirror scene to its end', async () => {
    const page = await rig.open('/?view=mirror&t=5.5');
    await page.getByRole('button', { name: 'Play' }).click();
    await eventually(() => new URL(page.url()).searchParams.get('t')).toBe('6.00');
    await page.getByRole('button', { name: 'Play' }).waitFor();
  });
});
