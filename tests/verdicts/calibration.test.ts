import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { matchup } from '../../core/index.ts';
import { likelihoodOf } from '../../core/likelihood.ts';
import { isEnemy, playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { packagePath } from '../../db/package-root.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** Each built-in cell beside the one that the game's tables give. */
function comparisons(before, after, choices) {
  const found = [];
  for (const hero of playableHeroes(before)) {
    for (const enemy of before.fighters.filter(isEnemy)) {
      const query = { defender: hero.id, attacker: enemy.id, ...choices };
      const [early, late] = [matchup(before, query), matchup(after, query)];
      const add = (level, line, truth, where) => {
        for (const { field, flag } of Object.values(MECHANIC_TABLE)) {
          const hasMechanic = flag !== null && line[field].using !== null;
          const name = `${hero.slug} ${field} ${enemy.slug} ${where}`;
          found.push({ level, name, hasMechanic, likelihood: likelihoodOf(line[field]), truth: truth[field].verdict });
        }
      };
      add('fighter', early.totals, late.totals, '');
      early.moves.forEach((move, index) => {
        const truth = late.moves[index];
        add('move', move, truth, move.move);
        for (const part of move.parts) add('part', part, truth.parts[part.part - 1], `${move.move}.${part.part}`);
      });
    }
  }
  return found;
}

const isOverturned = ({ likelihood, truth }) => (likelihood === 'YES' || likelihood === 'NO') && likelihood !== truth;

describeWithTables("the built-in answers, judged by the game's tables", () => {
  let [before, after, cells] = [];
  beforeAll(async () => {
    [before, after] = [builtInSnapshot().facts, (await importedSnapshot()).facts];
    cells = comparisons(before, after, {});
  }, 120_000);

  function figures(level) {
    const own = cells.filter((cell) => cell.level === level && cell.hasMechanic);
    // The public tables have no priorities, so they leave some counters open. Those can't be judged.
    const cameTrue = (likelihood) => {
      const judged = own.filter((cell) => cell.likelihood === likelihood && cell.truth !== 'UNCERTAIN');
      return { share: judged.filter(({ truth }) => truth === 'YES').length / judged.length, of: judged.length };
    };
    const middle = own.filter(({ likelihood }) => likelihood === 'EITHER_WAY').length / own.length;
    return { probably: cameTrue('PROBABLY'), probablyNot: cameTrue('PROBABLY_NOT'), middle, cells: own.length };
  }

  it.each([[{}], [{ rules: 'GAME' }], [{ talents: 'starting' }]])('have no YES or NO overturned with %j', (choices) => {
    const compared = Object.keys(choices).length === 0 ? cells : comparisons(before, after, choices);
    expect(compared.filter(({ likelihood }) => likelihood === 'YES').length).toBeGreaterThan(10_000);
    expect(compared.filter(isOverturned).map(({ name }) => name)).toEqual([]);
  });

  it.each(['move', 'part'])('are right nine times in ten about a %s, and mostly take a side', (level) => {
    const { probably, probablyNot, middle } = figures(level);
    expect(Math.min(probably.of, probablyNot.of)).toBeGreaterThan(500);
    expect(probably.share).toBeGreaterThanOrEqual(0.9);
    expect(probablyNot.share).toBeLessThanOrEqual(0.1);
    expect(middle).toBeLessThanOrEqual(1 / 3);
  });

  it.each([
    ['move', 'Whole moves'],
    ['part', 'Single parts'],
  ])('have the figures for a %s that the docs give', (level, heading) => {
    const { probably, probablyNot, middle, cells: count } = figures(level);
    const percent = (share, of) => `${Math.round(share * 100)}% of ${of.toLocaleString('en')}`;
    const row = [
      heading,
      percent(probably.share, probably.of),
      percent(1 - probablyNot.share, probablyNot.of),
      percent(middle, count),
    ];
    const lines = readFileSync(packagePath('docs/mechanics.md'), 'utf8').replace(/ +/g, ' ').split('\n');
    expect(lines.find((line) => line.startsWith(`| ${heading}`))).toBe(`| ${row.join(' | ')} |`);
  });
});
