import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openStore } from '../../seed/open.ts';
import { field, seriousFaults, sidewaysOverflow, textOf, useBrowser } from '../explorer/browser.ts';
import { priorityRecords } from '../store/helpers.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { seededDatabase } from '../support/snapshots.ts';
import { inGbk } from './helpers.ts';

const PAGE = '/?view=corrections&fighter=holy-father';
const PHONE = { viewport: { width: 390, height: 720 } };

const choose = (page, name, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

describeWith([CHROMIUM], "the explorer's page for corrections", () => {
  const rig = useBrowser(() => {
    const store = openStore(seededDatabase());
    for (const priority of [1, 3]) store.replaceLayer('CORRECTIONS', priorityRecords(priority, `<i>sheet ${priority}`));
    const snapshot = store.snapshot();
    store.close();
    return { snapshot, settings: { database: store.path } };
  });

  it('gives a sheet, and shows what it would change once it is filled in and dropped', async () => {
    const page = await rig.open(PAGE);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Moves only, as CSV').click()]);
    expect(download.suggestedFilename()).toBe('holy-father.csv');
    const filled = readFileSync(await download.path(), 'utf8').replace('known: 100', '110');

    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'mine.csv'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, filled);
    await textOf(page, '.sheet-result').toMatch(/would correct 1 fact.*Power\s+100\s+110\s+mine\.csv.*121\s+129/s);
    expect(await seriousFaults(page)).toEqual([]);
  });

  it('lists the mistakes by row and column on a phone, and asks for an encoding', async () => {
    const page = await rig.open(PAGE, PHONE);
    await choose(
      page,
      'a.csv',
      `fighter,move,part,priority\nHoly Father,3,1,<b>${'high'.repeat(20)}\nHoly Father,99,1,1\n`,
    );
    await textOf(page, '.sheet-result').toMatch(/2 mistakes.*Row 2, column priority\s+"<b>high.*Row 3, column move/s);
    expect([await sidewaysOverflow(page), await seriousFaults(page)]).toEqual([0, []]);

    await choose(page, 'a.csv', inGbk('fighter,move,name\nHoly Father,3,'));
    await field(page, "The file's encoding").selectOption('gbk');
    await textOf(page, '.sheet-result').toMatch(/No mistakes.*三连地刺/s);

    await choose(page, 'large.csv', 'x'.repeat(1_048_577));
    await textOf(page, '.sheet-result').toContain('larger than 1 MB');
  });

  it('checks each of several files, and counts every mistake', async () => {
    const page = await rig.open(PAGE);
    const sheet = (name, rows) => ({
      name,
      mimeType: 'text/csv',
      buffer: Buffer.from(`fighter,move,part,priority\n${rows}`),
    });
    await page
      .locator('input[type=file]')
      .setInputFiles([sheet('good.csv', 'Holy Father,3,1,2\n'), sheet('bad.csv', 'Holy Father,99,1,1\n'.repeat(150))]);
    await textOf(page, '.sheet-result h2').toMatch(/^good\.csv.*150 mistakes$/s);
  });

  it('shows the history, with the source in force as text and a withdrawn one blank', async () => {
    const page = await rig.open(PAGE);
    await textOf(page, '.answer').toMatch(/3\s+<i>sheet 3\s+In force since.*1\s+Replaced on/s);
  });
});
