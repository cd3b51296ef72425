import { type Message, message } from '../../messages/message.ts';
import type { Branch, Contact, Fighter } from '../facts.ts';
import { factText } from '../said.ts';

type Row = Branch & { needs?: Contact };

/** What every one of the rows has. */
function shared<Value>(rows: readonly Row[], valuesOf: (row: Row) => readonly Value[] | undefined): Value[] {
  const [first = [], ...others] = rows.map((row) => valuesOf(row) ?? []);
  return first.filter((value) => others.every((values) => values.includes(value)));
}

/** "within 6 m", or `null` for every distance. */
export function distanceSaid(from: number, to: number | null): Message | null {
  if (to === null) return from === 0 ? null : message('pattern.distance.beyond', { from });
  return from === 0 ? message('pattern.distance.within', { to }) : message('pattern.distance.between', { from, to });
}

/** "if you are within 6 m, unless his weak point is broken": what must hold for any of the rows to be taken. */
export function conditionSaid(enemy: Fighter, rows: readonly Row[]): Message | null {
  if (rows.length === 0) return null;
  const least = (bounds: (number | undefined)[]): number => Math.min(...bounds.map((bound) => bound ?? 0));
  const most = (bounds: (number | undefined)[]): number | null =>
    bounds.includes(undefined) ? null : Math.max(...(bounds as number[]));
  const where = distanceSaid(least(rows.map((row) => row.distanceFrom)), most(rows.map((row) => row.distanceTo)));
  const cone = most(rows.map((row) => row.angleTo));
  const health = most(rows.map((row) => row.hpAtMost));
  const holds = [
    ...shared(rows, ({ needs }) => needs && [needs]).map((needs) => message(`pattern.contact.${needs}`)),
    ...shared(rows, ({ when }) => when).map((each) => message(`pattern.circumstance.${each}`, { enemy })),
    ...shared(rows, ({ onlyIf }) => onlyIf).map(factText),
    ...(where ? [message('pattern.youAre', { where })] : []),
    ...(cone !== null && cone <= 90 && least(rows.map((row) => row.angleFrom)) === 0
      ? [message('pattern.inFront')]
      : []),
    ...(health === null ? [] : [message('pattern.hurt', { enemy, health: health / 100 })]),
  ];
  const unless = shared(rows, (row) => row.unless).map(factText);
  return holds.length + unless.length > 0 ? message('pattern.condition', { holds, unless }) : null;
}
