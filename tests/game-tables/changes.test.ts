import { expect, test } from 'vitest';
import { judge } from '../../core/verdicts/judge.ts';
import { changedVerdicts } from '../../resolvers/changes/verdicts.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const before = builtInSnapshot().facts;

/** The built-in facts with the Holy Father changed. */
function withHolyFather(change) {
  const facts = { ...structuredClone(before), version: 'changed' };
  change(facts.fighters.find(({ id }) => id === 20014));
  return facts;
}

test('the same facts change no verdict', () => {
  const rows = 1217 + 66;
  expect(
    changedVerdicts(
      before,
      withHolyFather(() => {}),
    ),
  ).toEqual({ compared: rows * 6 * 6, changes: [] });
});

test('verdicts that the totals settle are counted too', () => {
  const after = withHolyFather(({ moves }) => {
    for (const part of moves.flatMap(({ parts }) => parts).slice(0, 17)) {
      Object.assign(part, { counterable: true, priority: 1 });
    }
  });
  const terrence = changedVerdicts(before, after).changes.filter(({ defender }) => defender === 'Terrence');
  expect(terrence.map((change) => change.after)).toEqual([...Array(17).fill('YES'), ...Array(39).fill('NO')]);
});

test('a row that comes or goes has no verdict on one side, and shifts no other row', () => {
  const after = withHolyFather((fighter) => {
    fighter.moves[0].parts.push({ ...fighter.moves[0].parts[0], number: fighter.moves[0].parts.length + 1 });
  });
  const dodges = ({ changes }) =>
    changes.filter(({ mechanic, defender }) => mechanic === 'DODGE' && defender === 'Viola');
  expect(dodges(changedVerdicts(before, after))).toMatchObject([{ move: 1, before: null, after: 'YES' }]);
  expect(dodges(changedVerdicts(after, before))).toMatchObject([{ move: 1, before: 'YES', after: null }]);
});

describeWithTables("the changes that the game's tables make", () => {
  test('are those that single verdicts show', async () => {
    const after = (await importedSnapshot()).facts;
    const idOf = (name) => after.fighters.find((fighter) => fighter.name === name).id;
    const { changes } = changedVerdicts(before, after);
    const wrong = changes.filter((change) => {
      const query = { ...change, defender: idOf(change.defender), attacker: idOf(change.attacker) };
      return judge(before, query).verdict !== change.before || judge(after, query).verdict !== change.after;
    });
    expect(changes.length).toBeGreaterThan(1000);
    expect(wrong).toEqual([]);
  });
});
