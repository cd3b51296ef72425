import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mergeCorrections, writeCorrections, writeTemplate } from '../../seed/corrections/index.ts';
import { fighterOf, HOLY_FATHER, moveOf, open, partOf } from '../store/helpers.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { read } from './helpers.ts';

const { facts } = builtInSnapshot();

function importInto(store, content, file) {
  const { records } = read(content, file, store.snapshot().facts);
  store.replaceLayer('CORRECTIONS', mergeCorrections(store.records('CORRECTIONS'), records));
  return store.snapshot();
}

describe('merging corrections', () => {
  const first = 'fighter,move,part,priority,power,name\nHoly Father,3,1,1,50,Stabs\n';
  const second = 'fighter,move,part,priority,power,source\nHoly Father,3,1,3,,Play test\n';

  it('goes cell by cell, and an empty cell changes nothing', () => {
    const store = open();
    importInto(store, first, 'first.csv');
    const snapshot = importInto(store, second, 'second.csv');
    const { priority, power, origins } = partOf(snapshot, HOLY_FATHER, 3, 1);
    expect([priority, snapshot.facts.sources[origins.priority].name]).toEqual([3, 'Play test']);
    expect([power, snapshot.facts.sources[origins.power].name]).toEqual([50, 'first.csv']);
    expect(moveOf(snapshot, HOLY_FATHER, 3)).toMatchObject({ name: 'Stabs', aliases: ['Triple ground stab'] });
  });

  it('changes nothing the second time, and writes back a sheet that gives the same version', () => {
    const store = open();
    importInto(store, first, 'first.csv');
    const { version } = importInto(store, second, 'second.csv').facts;
    expect(importInto(store, second, 'second.csv').facts.version).toBe(version);

    const sheet = writeCorrections(store.records('CORRECTIONS'), store.snapshot().facts);
    expect(importInto(open(), sheet, 'export.csv').facts.version).toBe(version);
  });
});

describe('a template', () => {
  it('changes nothing until it is filled in, whatever the fighter', () => {
    for (const fighter of facts.fighters) expect(read(writeTemplate(fighter, facts)).facts).toBe(0);
  });

  it('shows what is known, and gives back only what was entered', () => {
    const rows = parse(writeTemplate(fighterOf(builtInSnapshot(), 10001), builtInSnapshot().facts), { columns: true });
    expect(rows).toHaveLength(47);
    expect(rows[0]).toMatchObject({ fighter: 'terrence', move_name: 'Light combo', priority: '', rate: 'known: 0.8' });
    rows[0].priority = '1';
    expect(read(stringify(rows, { header: true })).records.parts).toEqual([
      { fighter: 10001, move: 1, part: 1, priority: 1, source: 'wiki.csv' },
    ]);
  });
});

describe('written corrections', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: '', freq: 2 });
  const words = fc.string({ unit: fc.constantFrom(...'=+-@＝\'",;\t\n a1é圣', 'known:'), maxLength: 8 });
  const window = fc.constantFrom(['', ''], ['none', ''], [0, 1], [0.1, 0.25], ['5%', 1]);
  const row = fc
    .record({
      fighter: fc.constantFrom('terrence', 'elena', 'elena-duel'),
      move: fc.constant(1),
      part: fc.constantFrom(1, 2),
      priority: maybe(fc.nat(20)),
      counter_rebound: maybe(fc.constantFrom('yes', 'no')),
      rate: maybe(fc.double({ min: 0, max: 10, noNaN: true }).map(String)),
      projectile: maybe(fc.constantFrom('multi-bounce', 'Beam')),
      stance: maybe(fc.constantFrom('none', 'defence loop')),
      name: maybe(words),
      note: maybe(words),
      source: maybe(words),
      windows: fc.tuple(window, window, window, window, window),
    })
    .map(({ windows, ...cells }) => {
      for (const [index, kind] of ['counter', 'parry_box', 'beat_back', 'perfect_guard', 'dodge'].entries()) {
        [cells[`${kind}_start`], cells[`${kind}_end`]] = windows[index];
      }
      return cells;
    });

  it('import to the same records, and hold no cell that a spreadsheet would run', () => {
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), (rows) => {
        const files = rows.map((cells, index) => read(stringify([cells], { header: true }), `=${index}.csv`).records);
        const merged = files.reduce(mergeCorrections, {});
        const sheet = writeCorrections(merged, facts);
        expect(read(sheet, 'export.csv').records).toEqual(merged);
        expect(
          parse(sheet, { bom: true })
            .flat()
            .filter((cell) => /^[=+\-@＝\t\n]/.test(cell)),
        ).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('are a header alone when there are none', () => {
    expect(writeCorrections({}, facts)).toBe('fighter,move,part,move_name,source\n');
  });
});
