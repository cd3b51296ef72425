import type { Message } from '../../messages/message.ts';
import type { Sheet } from '../builds/sheet.ts';
import type { Fighter, Range } from '../facts.ts';
import type { Row } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { beatBackBonus, beatBackTalents } from '../rules/beat-back.ts';
import { parryFollowUp, parryTalents } from '../rules/parry.ts';
import { rulesetOf } from '../ruleset.ts';
import { type OwnedTalents, talentsOfType } from '../talents.ts';
import { type Harm, harmCaveats, harmOf, withHarms } from './hazards.ts';
import { caveatSaid, caveatsOf, totalCaveatsOf } from './notes.ts';
import { tidy } from './ranges.ts';
import type { Strike } from './strike.ts';
import type { DamageFigures } from './types.ts';
import { dealsNothing, type Working, workOut } from './working.ts';

const NO_HARMS: readonly Harm[] = [];
const NO_FIGURES: DamageFigures = {};

/** How many times a part hits one victim: once for each opening of its box. A shot counts once, as does an unknown. */
export function hitsOf({ part: { timing } }: Row): number {
  return timing ? Math.max(1, timing.active.length + timing.strikes.length) : 1;
}

interface Gate {
  part: number;
  /** The talent that opens the rest of the move. With none, only a beat-back leads there. */
  talent: number | null;
}

const gatesOf = memoize((fighter: Fighter) =>
  memoize((first: Row): Gate[] => {
    const gates: Gate[] = talentsOfType(fighter, 'SkillOpen').flatMap(({ id, covers }) =>
      (covers ?? []).flatMap(({ move, part }) => (move === first.move.number && part > 1 ? { part, talent: id } : [])),
    );
    const afterBeatBack =
      beatBackTalents(fighter, first).length > 0 && beatBackBonus(fighter, new Map(), first).nextPart;
    if (afterBeatBack) gates.push({ part: afterBeatBack, talent: null });
    const afterParry = parryFollowUp(fighter, { move: first.move.number, part: 1 }, false, rulesetOf());
    for (const { id } of parryTalents(fighter)) if (afterParry) gates.push({ part: afterParry.part, talent: id });
    return gates;
  }),
);

/** The parts of a move that hit in one plain use of it. */
export function rowsOfUse(
  fighter: Fighter,
  owned: OwnedTalents,
  rows: readonly Row[],
  given: DamageFigures = NO_FIGURES,
): Row[] {
  let end = Infinity;
  for (const { part, talent } of rows[0] ? gatesOf(fighter)(rows[0]) : []) {
    if (talent === null || !owned.has(talent)) end = Math.min(end, part);
  }
  return rows.filter((row) => row.part.number < end && !dealsNothing({ row, given }));
}

export interface Blow extends Strike {
  row: Row;
  hits: number;
  working: Working | null;
}

/** One whole use of a move, with every hit landing. */
export interface Use {
  blows: Blow[];
  harms: readonly Harm[];
  /** `null` if that of any part is unknown. */
  damage: Range | null;
}

export function totalOf(blows: readonly Pick<Blow, 'hits' | 'working'>[]): Range | null {
  let [min, max] = [0, 0];
  for (const { hits, working } of blows) {
    if (!working) return null;
    min += working.min.damage * hits;
    max += working.max.damage * hits;
  }
  return { min: tidy(min), max: tidy(max) };
}

/** A figure for each single hit of a use, in order, or `null` if one is unknown or all are 0. */
export function eachHit({ blows }: Use, figure: (blow: Blow) => number | undefined): number[] | null {
  const figures: number[] = [];
  for (const blow of blows) {
    const each = figure(blow);
    if (each === undefined) return null;
    for (let hit = 0; hit < blow.hits; hit++) figures.push(each);
  }
  return figures.some((each) => each > 0) ? figures : null;
}

/** `rows` are those that hit, as `rowsOfUse` gives them. */
export function useOf(
  rows: readonly Row[],
  striker: Sheet,
  victim: Sheet,
  given: DamageFigures = NO_FIGURES,
  harms = NO_HARMS,
): Use {
  const blows = rows.map((row) => {
    const blow: Blow = { row, striker, victim, given, hits: hitsOf(row), working: null };
    blow.working = workOut(blow);
    return blow;
  });
  return { blows, harms, damage: withHarms(totalOf(blows), harms) };
}

/** The same use, with a side or the caller's figures changed. */
export function reworked({ blows, harms }: Use, changes: Partial<Pick<Strike, 'striker' | 'victim' | 'given'>>): Use {
  const first = blows[0] ?? harms[0];
  if (!first) return { blows, harms, damage: null };
  const { striker = first.striker, victim = first.victim, given = blows[0]?.given } = changes;
  const rows = blows.map(({ row }) => row);
  return useOf(
    rows,
    striker,
    victim,
    given,
    harms.map(({ piece }) => harmOf(piece, striker, victim)),
  );
}

/** What the figure for a use leaves out or stands on, as a clause that can follow it. */
export function caveatOf({ blows, harms, damage }: Use): Message | null {
  if (damage?.max === 0) return null;
  const caveats: Message[] = [];
  const rows: Row[] = [];
  for (const blow of blows) {
    if (!blow.working) continue;
    caveatsOf(blow, caveats);
    rows.push(blow.row);
  }
  totalCaveatsOf(rows, caveats);
  return caveatSaid(damage && harms.length > 0 ? [...caveats, ...harmCaveats(harms)] : caveats);
}
