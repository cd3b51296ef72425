import { isDeepStrictEqual } from 'node:util';
import { CURVE_KINDS, type Curve, type CurveKind, type TrophyBonus } from '../../core/facts.ts';
import { FIRST_VARIANT } from '../layer.ts';

/** Wording, on which two layers can differ without either being wrong. */
const LABELS = new Set([
  'name',
  'slug',
  'internalName',
  'category',
  'location',
  'takesArticle',
  'pronoun',
  'effect',
  'dispute',
  'note',
]);

type Row = { move: number; part: number };

/** Whether two layers' values for a field amount to the same fact. */
export function agree(field: string, earlier: unknown, later: unknown): boolean {
  if (earlier === later || LABELS.has(field)) return true;
  if (typeof earlier === 'number' && typeof later === 'number') return rounded(earlier) === rounded(later);
  if (isCurve(field, later)) return describe(field, earlier) === describe(field, later);
  if (field === 'covers') return (earlier as Row[]).every((row) => isCovered(row, later as Row[]));
  if (field === 'bonuses') return bonusesAgree(earlier as TrophyBonus[], later as TrophyBonus[]);
  return isDeepStrictEqual(earlier, later);
}

/** A value as a conflict shows it. */
export function describe(field: string, value: unknown): string {
  if (isCurve(field, value)) return describeCurve(field, value as Curve);
  if (field === 'covers') return describeRows(value as Row[]);
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** A stat block has a `defence` too, which is a number. */
function isCurve(field: string, value: unknown): field is CurveKind {
  return Array.isArray(value) && (CURVE_KINDS as readonly string[]).includes(field);
}

/** Published figures have three decimals. */
function rounded(value: number): number {
  return Number(value.toFixed(3));
}

/** The published lists leave out lead-in moves and most parts, and add variants, so only a dropped row contradicts one. */
function isCovered({ move, part }: Row, rows: Row[]): boolean {
  const isMove = (row: Row): boolean => row.move === move || row.move === move % FIRST_VARIANT;
  return rows.some((row) => isMove(row) && (row.part === part || row.part === 0 || part === 0));
}

/** The published figures leave out most enhancements and every roll. */
function bonusesAgree(earlier: TrophyBonus[], later: TrophyBonus[]): boolean {
  const fits = ({ stat, values }: TrophyBonus): boolean =>
    later.some(
      (bonus) => bonus.stat === stat && values.every((value, plus) => value === null || value === bonus.values[plus]),
    );
  return earlier.length === later.length && earlier.every(fits);
}

function describeRows(rows: Row[]): string {
  const ordered = rows.toSorted((a, b) => a.move - b.move || a.part - b.part);
  const names = new Set(ordered.map(({ move, part }) => (part === 0 ? `${move}` : `${move}.${part}`)));
  return [...names].join(', ') || 'none';
}

/** The stretches in which the curve does something, leaving out keyframes that change nothing. */
function describeCurve(kind: CurveKind, curve: Curve): string {
  const steps: { start: number; meaning: string | null }[] = [];
  for (const [time, value] of curve) {
    const meaning = meaningOf(kind, value);
    if (meaning !== (steps.at(-1)?.meaning ?? null)) steps.push({ start: rounded(time), meaning });
  }
  const stretches = steps.flatMap(({ start, meaning }, index) => {
    const end = steps[index + 1]?.start ?? 1;
    return meaning === null || start === end ? [] : [`${start}-${end}${meaning}`];
  });
  return stretches.join(', ') || 'none';
}

function meaningOf(kind: CurveKind, value: number): string | null {
  // A parry curve wraps, and every fourth value turns the box off.
  if (value <= 0 || (kind === 'parry' && value % 4 === 0)) return null;
  if (kind === 'defence') return value > 1 ? ' (perfect)' : '';
  return kind === 'parry' || kind === 'hand' ? ` (value ${value})` : '';
}
