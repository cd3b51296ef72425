import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { operations } from '../../api/operations.ts';
import { InputError } from '../../core/errors.ts';
import { findFighter, findMove } from '../../core/names/lookups.ts';
import { readFraction } from '../../resolvers/values.ts';
import { COLUMNS } from '../../seed/corrections/columns.ts';
import { readCorrections, SheetError, writeCorrections } from '../../seed/corrections/index.ts';
import { TablesError } from '../../seed/game-tables/errors.ts';
import { openStore } from '../../seed/open.ts';
import { madeUpTables, readMadeUp } from '../game-tables/made-up.ts';
import { builtInSnapshot, tempDatabase } from '../support/snapshots.ts';
import { anyText, awkward, fighter, fighterName, moveName, mutated, runs } from './arbitraries.ts';

const snapshot = builtInSnapshot();
const { facts } = snapshot;
const store = openStore(tempDatabase());
afterAll(() => store.close());

/** A parser either gives a result that passes `check`, or refuses in its own words. Both must happen in a run. */
async function fuzz(inputs, count, { parse, refusal = InputError, check }) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    let result;
    try {
      result = await parse(input);
    } catch (error) {
      if (!(error instanceof refusal)) throw error;
      expect(error.message).not.toMatch(/\[object |\bundefined\b/);
      outcomes.add('refused');
      return;
    }
    check(result, input);
    outcomes.add('read');
  });
  await fc.assert(property, runs(count));
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
}

it('a fraction is read as 0 to 1, or refused', () => {
  const written = fc.stringMatching(/^[ +-]?[01]?[.,]?\d{0,3}(e-?\d)? ?%?$/);
  return fuzz(fc.oneof(mutated(written), fc.double(), fc.jsonValue()), 2000, {
    parse: (value) => readFraction(value, 'fraction'),
    check: (fraction) => expect(fraction >= 0 && fraction <= 1 && !Object.is(fraction, -0)).toBe(true),
  });
});

describe('a name', () => {
  it('finds a fighter, or is refused', () =>
    fuzz(mutated(fighterName), 1000, {
      parse: (name) => findFighter(facts, name, 'HERO', 'defender'),
      check: (found) => expect(facts.fighters.includes(found)).toBe(true),
    }));

  it('finds a move, or is refused', () =>
    fuzz(fc.tuple(fighter, mutated(moveName)), 1000, {
      parse: ([owner, name]) => findMove(owner, name, 'move'),
      check: (number) => expect(Number.isSafeInteger(number) && number >= 0).toBe(true),
    }));
});

it('a question is answered in whole sentences, or refused', () => {
  const ask = operations.find(({ name }) => name === 'ask');
  const verb = fc.constantFrom('counter', 'parry', 'reflect', 'block', 'beat back', 'dodge', 'vs', 'damage', 'answer');
  const word = fc.constantFrom(
    ...'can when do I as the of at with by is move part not and trap 0.2 20% 3 1.5 ?'.split(' '),
  );
  const sentence = fc
    .tuple(fighterName, verb, fighterName, moveName, fc.array(word, { maxLength: 2 }))
    .map(
      ([defender, action, attacker, move, rest]) => `can ${defender} ${action} ${attacker}'s ${move} ${rest.join(' ')}`,
    );
  const soup = fc.array(fc.oneof(word, word, verb, fighterName, moveName, awkward)).map((words) => words.join(' '));
  return fuzz(fc.oneof(sentence, mutated(sentence), soup), 1500, {
    // A reply may quote the question's own words.
    parse: (q) => ask.run(snapshot, { q: q.replaceAll('NaN', 'NaM') }),
    check: (answer) => expect(JSON.stringify(answer)).not.toMatch(/\[object |\bundefined\b|\bNaN\b/),
  });
});

it('a sheet of corrections is stored and written back unchanged, or refused', () => {
  const column = fc.constantFrom(...Object.keys(COLUMNS).slice(3));
  const cell = fc.oneof(fc.constantFrom('', '0', '1', '1', '2', '0.5', 'yes', 'no', 'none', '"a, b"'), awkward);
  const row = fc
    .tuple(fighter, fc.nat(), cell, cell)
    .map(([{ id, moves }, index, ...cells]) => [id, moves[index % moves.length]?.number, 1, ...cells]);
  const sheet = fc
    .tuple(column, column, fc.array(row, { minLength: 1, maxLength: 2 }))
    .map(([first, second, rows]) => [['fighter', 'move', 'part', first, second], ...rows].join('\n'));
  const read = (content) => readCorrections('sheet.csv', Buffer.from(content), facts).records;
  return fuzz(fc.oneof(sheet, sheet, mutated(sheet), fc.uint8Array()), 150, {
    parse: read,
    refusal: SheetError,
    check(records) {
      store.replaceLayer('CORRECTIONS', records);
      const written = writeCorrections(store.records('CORRECTIONS'), facts);
      expect(writeCorrections(read(written), facts)).toBe(written);
    },
  });
});

it('damaged Lua tables are stored, or refused', () => {
  const tables = madeUpTables();
  const lua = fc.constantFrom(...'{ } [ ] ( ) = , . .. - -- [[ " nil true end 0 9 1e9 .5 return x 1/0'.split(' '));
  const damage = fc
    .constantFrom(...Object.keys(tables))
    .chain((path) => mutated(fc.constant(tables[path]), fc.oneof(lua, anyText), 3).map((text) => ({ [path]: text })));
  const builtIn = store.records('BUILT_IN');
  return fuzz(damage, 120, {
    parse: (changes) => readMadeUp(madeUpTables(changes), builtIn),
    refusal: TablesError,
    check({ records, read }) {
      store.replaceLayer('GAME_TABLES', records);
      expect(store.records('GAME_TABLES').traps ?? []).toHaveLength(read.traps);
    },
  });
});
