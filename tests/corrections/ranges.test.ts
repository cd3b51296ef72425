import { expect, it } from 'vitest';
import { valueIn } from '../../db/corrections.ts';
import { rangeOf } from '../../seed/corrections/ranges.ts';
import { FIELDS_OF } from '../../seed/corrections/row-facts.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';

function* figuresOf(facts, fighter) {
  const subjects = [
    ...fighter.stats.map(({ context }) => ({ list: 'stats', context })),
    ...fighter.talents.map(({ id }) => ({ list: 'talents', talent: id })),
    ...[...fighter.moves, ...fighter.variants].flatMap(({ number: move, parts }) =>
      parts.map(({ number: part }) => ({ list: 'parts', move, part })),
    ),
  ];
  for (const subject of subjects) {
    for (const field of Object.keys(FIELDS_OF[subject.list])) {
      const value = valueIn(facts, { ...subject, fighter: fighter.id, field });
      if (typeof value === 'number') yield { field, value };
    }
  }
}

describeWithTables("the columns' ranges", () => {
  it('hold every figure of the game', async () => {
    const { facts } = await importedSnapshot();
    const figures = facts.fighters.flatMap((fighter) => [...figuresOf(facts, fighter)]);
    const ranged = figures.filter(({ field }) => !['maxLevel', 'duration'].includes(field));
    expect(ranged.length).toBeGreaterThan(10_000);
    expect(
      ranged.filter(({ field, value }) => !(value >= rangeOf(field)?.min && value <= rangeOf(field)?.max)),
    ).toEqual([]);
  });
});
