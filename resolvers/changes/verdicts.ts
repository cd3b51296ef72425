import type { Answer } from '../../core/checks.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { isEnemy, type Row, rowsOf } from '../../core/lookup.ts';
import { MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import type { PartVerdict } from '../../core/shapes.ts';
import { judge } from '../../core/verdicts/judge.ts';

/** One cell of a matchup table. A verdict is `null` where the hero or the row does not exist. */
export interface VerdictChange {
  attacker: string;
  move: number;
  moveName: string;
  part: number;
  defender: string;
  mechanic: Mechanic;
  before: Answer | null;
  after: Answer | null;
}

/** Something as it was and as it is. `latest` is whichever of the two exists. */
interface Paired<Value> {
  latest: Value;
  before?: Value;
  after?: Value;
}

/**
 * Compares every playable hero against every enemy row, for each mechanic. A fighter whose own facts are unchanged
 * cannot be skipped: pooled totals let one enemy's rows settle another's.
 */
export function changedVerdicts(before: Facts, after: Facts): { compared: number; changes: VerdictChange[] } {
  const fighters = (wanted: (fighter: Fighter) => boolean): Paired<Fighter>[] =>
    paired(before.fighters.filter(wanted), after.fighters.filter(wanted), ({ id }) => id);
  const defenders = fighters(({ playable }) => playable);
  const changes: VerdictChange[] = [];
  let compared = 0;

  for (const attacker of fighters(isEnemy)) {
    const rows = paired(indexedRows(attacker.before), indexedRows(attacker.after), rowKey);
    compared += rows.length * defenders.length * MECHANICS.length;
    if (before.version === after.version) continue;
    for (const defender of defenders) {
      for (const mechanic of MECHANICS) {
        const was = verdictsByRow(before, mechanic, defender.before, attacker.before);
        const is = verdictsByRow(after, mechanic, defender.after, attacker.after);
        for (const row of rows) {
          const from = (row.before && was[row.before.index]?.verdict) ?? null;
          const to = (row.after && is[row.after.index]?.verdict) ?? null;
          if (from === to) continue;
          changes.push({
            attacker: attacker.latest.name,
            move: row.latest.move.number,
            moveName: row.latest.move.name,
            part: row.latest.part.number,
            defender: defender.latest.name,
            mechanic,
            before: from,
            after: to,
          });
        }
      }
    }
  }
  return { compared, changes };
}

/** In the order of `rowsOf(attacker)`. */
function verdictsByRow(facts: Facts, mechanic: Mechanic, defender?: Fighter, attacker?: Fighter): PartVerdict[] {
  return defender && attacker ? judge(facts, { mechanic, defender: defender.id, attacker: attacker.id }).parts : [];
}

function indexedRows(fighter: Fighter | undefined): (Row & { index: number })[] {
  return fighter ? rowsOf(fighter).map(({ move, part }, index) => ({ move, part, index })) : [];
}

function rowKey({ move, part }: Row): string {
  return `${move.number}.${part.number}`;
}

function paired<Value>(before: Value[], after: Value[], keyOf: (value: Value) => unknown): Paired<Value>[] {
  const pairs = new Map<unknown, Paired<Value>>(
    before.map((value) => [keyOf(value), { latest: value, before: value }]),
  );
  for (const value of after) {
    pairs.set(keyOf(value), { latest: value, before: pairs.get(keyOf(value))?.before, after: value });
  }
  return [...pairs.values()];
}
