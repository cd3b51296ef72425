import { describe, expect, it } from 'vitest';
import { reportInWords } from '../../cli/import/report.ts';
import { runImport } from '../../cli/import/run.ts';
import { CORRECTED_ENTRIES, toCorrections, valueIn } from '../../db/corrections.ts';
import { correctionsOperation } from '../../resolvers/corrections/index.ts';
import { entrySheet } from '../../seed/corrections/entry-sheets.ts';
import {
  writeCorrections,
  writeCorrectionsWorkbook,
  writeTemplate,
  writeTemplateWorkbook,
} from '../../seed/corrections/index.ts';
import { guard, KNOWN } from '../../seed/corrections/marks.ts';
import { toCsv } from '../../seed/corrections/write.ts';
import { fighterOf, HOLY_FATHER, open } from '../store/helpers.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { folderWith, read, readAny, stated } from './helpers.ts';

const SHEET = `fighter,tip,move,text,source
Holy Father,1,,Stay behind him.,Video
Holy Father,40,Ground stab,-Roll late.,Video

fighter,sanity_cost,heals_to
Holy Father,30-50,40%

fighter,set_piece,note
Holy Father,1,Seen twice.

fighter,opener,chance,cooldown
Holy Father,1,35%,4 s

fighter,move,part,follow_up,next,chance
Holy Father,1,1,30,stop,20

area,heroes
Heggem,Terrence; Viola

fight,journey,level_usual,stones_found
Elmar,1,12,immundus=2; chipped-immundus=7

item,heal_per_mille,sanity_per_second
Health Potion,40%,-2

trophy,chapter,how
Sinister Claw,2,shop

fighter,move,power
Holy Father,1,110
`;

const load = (store, content) => runImport(store, folderWith({ 'a.csv': content }), {}, () => {});

describe('the story, the items and what a boss does', () => {
  it('are corrected, reported, listed and written back', async () => {
    const store = open();
    const report = await load(store, SHEET);
    const snapshot = store.snapshot();
    const { facts } = snapshot;
    const { tips, sanity, openers, followUps } = fighterOf(snapshot, HOLY_FATHER);
    expect(report.warnings).toEqual([]);
    expect([tips[0], tips.at(-1)]).toMatchObject([
      { number: 1, text: 'Stay behind him.' },
      { number: 40, move: 1, text: '-Roll late.', certainty: 'WIKI' },
    ]);
    expect(sanity[0]).toMatchObject({ cost: { min: 30, max: 50 }, healsTo: 0.4 });
    expect(openers[0]).toMatchObject({ chance: 35, cooldown: 4 });
    expect(followUps.at(-1)).toMatchObject({ move: 1, next: 'STOP', chance: 20 });
    expect(facts.chapters[0].heroes).toEqual([10001, 10002]);
    expect(facts.storyFights[1]).toMatchObject({ levelUsual: 12, stonesFound: { IMMUNDUS: 2, CHIPPED_IMMUNDUS: 7 } });
    expect(facts.items[0]).toMatchObject({ healPerMille: 400, sanityPerSecond: -2 });
    expect(facts.trophySources[0]).toMatchObject({ chapter: 2, how: 'SHOP' });

    expect(reportInWords(report)).toContain('Heggem: heroes terrence to "terrence; viola"');
    expect(correctionsOperation.run(snapshot, {}).results).toContainEqual(
      expect.objectContaining({ subject: 'Health Potion', fighter: null, field: 'healPerMille', value: '400' }),
    );
    for (const write of [writeCorrections, writeCorrectionsWorkbook]) {
      const written = await readAny(await write(store.records('CORRECTIONS'), facts));
      expect([written.warnings, store.preview('CORRECTIONS', written.records).facts.version]).toEqual([
        [],
        facts.version,
      ]);
    }
  });

  it('keep their history, without the words that were taken back', async () => {
    const store = open();
    for (const [text, phase] of [
      ['Private', 1],
      ['Public', 2],
    ])
      await load(store, `fighter,tip,text,phase\nHoly Father,40,${text},${phase}\n`);
    const { results } = correctionsOperation.run(store.snapshot(), { fighter: 'Holy Father', status: 'replaced' });
    expect(results).toContainEqual(
      expect.objectContaining({ subject: 'Holy Father, tip 40', fact: 'phase', value: '1' }),
    );
    expect(JSON.stringify(results)).not.toContain('Private');
  });

  it.each(CORRECTED_ENTRIES)('read back as a template shows them: %s', (list) => {
    const { facts } = builtInSnapshot();
    const entries =
      facts[list] ??
      facts.fighters.flatMap((each) => (each[list] ?? []).map((entry) => ({ ...entry, fighter: each.id })));
    const sheet = entrySheet(facts, list, entries);
    expect(read(toCsv([sheet]))).toMatchObject({ facts: 0, warnings: [] });
    for (const { known } of sheet.rows) {
      for (const column of Object.keys(known)) known[column] = guard(known[column].slice(KNOWN.length + 1));
    }
    const corrections = toCorrections(read(toCsv([sheet])).records);
    expect(corrections.length).toBeGreaterThan(entries.length);
    expect(corrections.map(({ value }) => value)).toEqual(corrections.map((each) => valueIn(facts, each)));
  });

  it.each(['story', 'items'])('have a template that changes nothing unfilled: %s', async (topic) => {
    for (const write of [writeTemplate, writeTemplateWorkbook]) {
      expect(await readAny(await write(topic, builtInSnapshot().facts))).toMatchObject({ facts: 0, warnings: [] });
    }
  });

  it.each([
    ['fighter,opener,chance\nHoly Father,1,120', 'column chance: "120" is above 100'],
    [
      'fighter,opener,distance_from,distance_to\nHoly Father,1,9,3',
      'distance_from would be 9, which is above distance_to',
    ],
    ['fighter,opener,move\nHoly Father,1,99', 'column move: Holy Father has no move "99"'],
    ['fighter,opener,cooldown\nHoly Father,500,3', 'column chance: the row adds something new, and so needs this cell'],
    ['fighter,tip,phase\nHoly Father,1,7', 'column phase: "7" is not one of 1, 2'],
    ['fighter,tip,text\nHoly Father,,Roll', 'column tip: the cell is empty'],
    ['fighter,sanity_cost\nHoly Father,40-4000', 'range of 0 to 1000'],
    ['fighter,move,part,follow_up,chance\nHoly Father,1,4,1,5', 'column part: there is no part 4'],
    ['item,power\nCake,5', 'column item: "Cake" is not one of 20001 (Health Potion)'],
    ['item,first_fight\n20001,nobody', 'column first_fight: "nobody" is not one of maddened-ascetic'],
    ['area,heroes\n1,Terence', 'column heroes: "Terence" is not a fighter. The nearest is Terrence'],
    ['area,heroes\n1,Edith', 'column heroes: Edith is not a hero that can be played'],
    ['area,heroes\n1,;', '";" lists nothing'],
    ['fight,journey,level_low\nelmar,1,50', 'level_low would be 50, which is above level_usual'],
  ])('are refused: %j', (content, problem) => {
    expect(() => read(`${content}\n`)).toThrow(problem);
  });

  it('leave a sheet of moves its own column "Tip"', () => {
    const result = read('fighter,move,power,Tip\nHoly Father,1,110,Roll\n');
    expect([stated(result), result.warnings]).toEqual([['1.1 power=110'], [expect.stringContaining('"Tip"')]]);
  });
});
