import { type Message, message } from '../../messages/message.ts';
import { NO_LOADOUT } from '../builds/loadout.ts';
import { namelessSheet, plainSheet, type Sheet, sheetOf } from '../builds/sheet.ts';
import { caveatSaid, caveatsOf } from '../damage/notes.ts';
import { exact, single, spanOf } from '../damage/ranges.ts';
import { type Strike as Blow, borrowedFigures, resilienceDamageOf } from '../damage/strike.ts';
import { totalOf, useOf } from '../damage/use.ts';
import { baseOf, damageOf, dealsNothing, workOut, workOutFrom } from '../damage/working.ts';
import type { Fighter, Range, StatBlock } from '../facts.ts';
import { figureOf, type Row } from '../lookup.ts';
import type { Outcome, RowRef, StrikePart } from '../shapes.ts';
import { statBlockFor } from '../stats.ts';
import type { Pair } from './mechanic.ts';
import type { Situation } from './situation.ts';

/** The outcome that every mechanic but the block starts from: the hit is gone, and nothing else happens. */
export function cancelledHit(summary: Message, rest: Partial<Outcome> = {}): Outcome {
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

/** The attacker's are those of a phase and an encounter in which it uses the move. */
export function statsOf(situation: Situation, fighter: Fighter | null, row?: Row): StatBlock | undefined {
  const { query, attacker, rows } = situation;
  const move = fighter === attacker ? (row ?? (query.move === undefined ? undefined : rows[0]))?.move : undefined;
  return fighter ? statBlockFor(fighter, move, query) : undefined;
}

/** With no build, a hero is as at the start. */
export function sheetIn(situation: Situation, fighter: Fighter, row?: Row): Sheet {
  const { build, defender, query, talents } = situation;
  if (build?.fighter === fighter) return build;
  const block = statsOf(situation, fighter, row);
  const hasTalents = fighter === defender && fighter.playable && query.talents !== undefined;
  return hasTalents ? sheetOf(fighter, block, { ...NO_LOADOUT, talents }) : plainSheet(fighter, block);
}

export interface HitDamage {
  damage: Range;
  /** Before any multiplier, and unrounded. */
  base: Range;
  /** What the figure leaves out or stands on, as a clause that can follow it. */
  caveat: Message | null;
  /** What the victim takes when a guard lets this share through. */
  through(share: Range): Range;
}

/** One hit of any of the attacker's rows, with the stats of `striker`. Harmless parts are passed over. */
export function damageIn(
  situation: Situation,
  rows: readonly Row[],
  cast: { striker: Fighter; victim: Fighter },
): HitDamage | null {
  if (rows.length === 0) return null;
  const caveats: Message[] = [];
  const hits: { strike: Blow; base: Range }[] = [];
  let [damage, base]: (Range | undefined)[] = [];
  for (const row of rows) {
    const [striker, victim] = [sheetIn(situation, cast.striker, row), sheetIn(situation, cast.victim, row)];
    const strike = { row, striker, victim, given: cast.striker === situation.attacker ? {} : borrowedFigures(striker) };
    if (dealsNothing(strike)) continue;
    const working = workOut(strike);
    if (!working) return null;
    caveats.push(...caveatsOf(strike));
    damage = spanOf(damageOf(working), damage);
    base = spanOf(baseOf(working), base);
    hits.push({ strike, base: baseOf(working) });
  }
  const through = (share: Range): Range => {
    const at = (end: keyof Range): number[] =>
      hits.map((hit) => workOutFrom({ ...hit.strike, blocked: share[end] }, hit.base[end])?.[end].damage ?? 0);
    return hits.length === 0 ? exact(0) : { min: Math.min(...at('min')), max: Math.max(...at('max')) };
  };
  return { damage: damage ?? exact(0), base: base ?? exact(0), caveat: caveatSaid(caveats), through };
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
    span = spanOf(range, span ?? range);
  }
  return span;
}

/** The sum, if every term is known. */
export function sumOf(terms: readonly (number | null)[]): number | null {
  return terms.reduce((sum: number | null, term) => (sum === null || term === null ? null : sum + term), 0);
}

export type Strike = Pick<Outcome, 'strike' | 'damage' | 'poiseDamage' | 'resilienceDamage'>;

/** What the defender's rows do to the attacker. */
export function strikeWith(situation: Situation, rows: readonly Row[]): Strike {
  const { attacker, defender } = situation;
  const striker = sheetIn(situation, defender);
  const hitting = rows.filter((row) => !dealsNothing({ row, given: {} }));
  const use = useOf(hitting, striker, attacker ? sheetIn(situation, attacker) : namelessSheet(NO_LOADOUT));
  const strike = rows.map((row): StrikePart => {
    const blow = use.blows.find((each) => each.row === row);
    const hits = blow?.hits ?? 0;
    const times = (figure: number | null): number | null => (hits === 0 ? 0 : figure && figure * hits);
    const { number, armour, rageOnUse, rageOnHit } = row.part;
    return {
      move: row.move.number,
      part: number,
      rate: single(figureOf(row, 'rate')),
      power: single(figureOf(row, 'power')),
      damage: totalOf(blow ? [blow] : []),
      poiseDamage: times(single(figureOf(row, 'poiseDamage'))),
      resilienceDamage: times(resilienceDamageOf(striker, row)),
      armour,
      rageOnUse,
      rageOnHit,
    };
  });
  return {
    strike,
    damage: use.damage,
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

export function weakenedSaid(attacker: Fighter | null, { weakened }: Pick<Outcome, 'weakened'>): Message | null {
  return attacker && weakened ? message('verdict.outcome.weakened', { attacker }) : null;
}

/** "150 damage", "40 Poise" and "40 Resilience", or as many of them as are known. */
export function strikeFigures({ strike, damage, poiseDamage, resilienceDamage }: Strike): Message[] {
  const known = strike.reduce((sum, part) => sum + (part.damage?.min ?? 0), 0);
  const figures: Message[] = [];
  if (damage || known > 0)
    figures.push(message('verdict.outcome.damage', { damage: damage ?? known, isFloor: !damage }));
  if (poiseDamage) figures.push(message('verdict.outcome.poise', { poise: poiseDamage }));
  if (resilienceDamage) figures.push(message('verdict.outcome.resilience', { resilience: resilienceDamage }));
  return figures;
}
