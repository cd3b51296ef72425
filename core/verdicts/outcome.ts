import type { Fighter, Range, StatBlock } from '../facts.ts';
import { figureOf, type Row } from '../lookup.ts';
import { roundRange, rowDamage } from '../rules/damage.ts';
import { statBlockOf } from '../stats.ts';
import { capitalised, listed, nameOf, rangeText } from '../wording.ts';
import type { Pair } from './mechanic.ts';
import type { Situation } from './situation.ts';
import type { Outcome, RowRef, StrikePart } from './types.ts';

/** The outcome that every mechanic but the block starts from: the hit is gone, and nothing else happens. */
export function cancelledHit(summary: string, rest: Partial<Outcome> = {}): Outcome {
  return {
    summary,
    hitCancelled: true,
    damageTaken: { min: 0, max: 0 },
    next: null,
    strike: [],
    damage: { min: 0, max: 0 },
    poiseDamage: 0,
    resilienceDamage: 0,
    stagger: 'NONE',
    hand: null,
    resilience: null,
    weakened: false,
    rage: 0,
    sanity: 0,
    freezeSeconds: null,
    guard: null,
    shot: null,
    effects: [],
    ...rest,
  };
}

export function rowRef({ move, part }: Row): RowRef {
  return { move: move.number, part: part.number, name: move.name };
}

export function statsOf({ query }: Situation, fighter: Fighter | null): StatBlock | undefined {
  return fighter ? statBlockOf(fighter, query) : undefined;
}

/** The caller's figure, else a full bar. */
export function attackerResilience(situation: Situation): number | null {
  return situation.query.resilience ?? statsOf(situation, situation.attacker)?.resilience ?? null;
}

/** The rows that an outcome may be about: the one that won, else any of those asked about. */
export function rowsAtStake({ situation, row }: Pair): readonly Row[] {
  return row ? [row] : situation.rows;
}

/** The span of a figure over some rows, if each of them has it. */
export function spanOver(rows: readonly Row[], figure: (row: Row) => Range | null): Range | null {
  let span: Range | null = null;
  for (const row of rows) {
    const range = figure(row);
    if (!range) return null;
    span = span ? { min: Math.min(span.min, range.min), max: Math.max(span.max, range.max) } : range;
  }
  return span;
}

/** The sum, if every term is known. */
export function sumOf(terms: readonly (number | null)[]): number | null {
  return terms.reduce((sum: number | null, term) => (sum === null || term === null ? null : sum + term), 0);
}

export function single(range: Range | null): number | null {
  return range && range.min === range.max ? range.min : null;
}

export type Strike = Pick<Outcome, 'strike' | 'damage' | 'poiseDamage' | 'resilienceDamage'>;

/** What the defender's rows do to the attacker. */
export function strikeWith(situation: Situation, rows: readonly Row[]): Strike {
  const [striker, victim] = [statsOf(situation, situation.defender), statsOf(situation, situation.attacker)];
  const strike = rows.map((row): StrikePart => {
    const damage = rowDamage(row, striker, victim);
    const { number, resilienceDamage, armour, rageOnUse, rageOnHit } = row.part;
    return {
      move: row.move.number,
      part: number,
      rate: single(figureOf(row, 'rate')),
      power: single(figureOf(row, 'power')),
      damage: damage && roundRange(damage),
      poiseDamage: single(figureOf(row, 'poiseDamage')),
      resilienceDamage,
      armour,
      rageOnUse,
      rageOnHit,
    };
  });
  const min = sumOf(strike.map(({ damage }) => damage?.min ?? null));
  const max = sumOf(strike.map(({ damage }) => damage?.max ?? null));
  return {
    strike,
    damage: min === null || max === null ? null : { min, max },
    poiseDamage: sumOf(strike.map(({ poiseDamage }) => poiseDamage)),
    resilienceDamage: sumOf(strike.map(({ resilienceDamage }) => resilienceDamage)),
  };
}

/** The attacker's Resilience after a strike. Parts with no figure can't undo a bar that the others empty. */
export function resilienceAfter(before: number | null, { strike }: Strike): Pick<Outcome, 'resilience' | 'weakened'> {
  if (before === null) return { resilience: null, weakened: null };
  const left = strike.reduce((bar, { resilienceDamage }) => bar - (resilienceDamage ?? 0), before);
  if (left <= 0) return { resilience: 0, weakened: true };
  const known = strike.every(({ resilienceDamage }) => resilienceDamage !== null);
  return known ? { resilience: left, weakened: false } : { resilience: null, weakened: null };
}

export function weakenedText(attacker: Fighter | null, { weakened }: Pick<Outcome, 'weakened'>): string {
  return attacker && weakened ? ` ${capitalised(nameOf(attacker))} is Weakened.` : '';
}

/** " for 150 damage, 40 Poise and 40 Resilience", or as much of it as is known. */
export function strikeText({ strike, damage, poiseDamage, resilienceDamage }: Strike): string {
  const known = strike.reduce((sum, part) => sum + (part.damage?.min ?? 0), 0);
  const figures = [
    damage ? `${rangeText(damage)} damage` : known > 0 && `at least ${known} damage`,
    poiseDamage && `${poiseDamage} Poise`,
    resilienceDamage && `${resilienceDamage} Resilience`,
  ].filter((figure) => typeof figure === 'string');
  return figures.length === 0 ? '' : ` for ${listed(figures)}`;
}
