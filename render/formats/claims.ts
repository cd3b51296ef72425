import type { Answer } from '../../core/checks.ts';
import { type Cell, type MatchupMove, MECHANIC_FIELDS, type MechanicTotal } from '../../core/matchups/types.ts';
import type { RulesetName } from '../../core/ruleset.ts';
import type { CheckCode, Mechanic } from '../../core/verdicts/types.ts';
import { counted, rangeText, runsText } from '../../core/wording.ts';

// The short wording of verdicts, which the wiki tables and the matchup card share.

/** Best first. */
export const ANSWER_LABELS: Record<Answer, string> = { YES: 'Yes', UNCERTAIN: 'Uncertain', NO: 'No' };

const REASONS: Record<CheckCode, [failed: string, unknown: string]> = {
  NO_SUCH_MOVE: ['no such move', 'move unknown'],
  NO_SUCH_PART: ['no such part', 'part unknown'],
  OWNS_COUNTER: ['has no counter', 'may have no counter'],
  IN_MOVE: ['no move for it', 'may have no move for it'],
  WINDOW: ['no window', 'window unknown'],
  COUNTERABLE: ['not counterable', 'may not be counterable'],
  PRIORITY: ['priority too high', 'priority unknown'],
  AUTO_LOCK: ['out of reach', 'reach unknown'],
  HAS_BOX: ['has no parry box', 'may have no parry box'],
  FACING: ['not facing it', 'facing unknown'],
  PARRYABLE: ['not parryable', 'may not be parryable'],
  REFLECTABLE: ['not reflectable', 'kind of shot unknown'],
  TARGETED: ['not its target', 'target unknown'],
  HAS_GUARD: ['has no guard', 'may have no guard'],
  STAMINA: ['out of stamina', 'stamina unknown'],
  BLOCKABLE: ['not blockable', 'may not be blockable'],
  GUARD_HOLDS: ['guard breaks', 'guard may break'],
  HAS_BEAT_BACK: ['has no beat-back', 'may have no beat-back'],
  HAS_DODGE: ['has no dodge', 'may have no dodge'],
};

type Judged = Pick<Cell, 'verdict' | 'reason'>;

export function reasonText({ verdict, reason }: Judged): string | undefined {
  return reason === null ? undefined : REASONS[reason][verdict === 'NO' ? 0 : 1];
}

/** A verdict, and the parts of a move that it holds for. */
export interface Claim<About> {
  verdict: Answer;
  /** `undefined` when it holds for the whole move. */
  scope: string | undefined;
  /** The first of those parts, or the move where only the totals settle it. */
  about: About;
}

/**
 * A move's verdict, told part by part and best first. `kindOf` keeps apart the parts that share a verdict but not the
 * rest of what will be shown.
 */
export function claimsOf<Whole extends Judged, Part extends Judged & { part: number }>(
  move: Whole,
  parts: readonly Part[],
  kindOf: (part: Part) => string | undefined = () => '',
): Claim<Whole | Part>[] {
  const groups = new Map<string, { about: Part; numbers: number[] }>();
  for (const verdict of Object.keys(ANSWER_LABELS)) {
    for (const part of parts.filter((candidate) => candidate.verdict === verdict)) {
      const key = `${verdict} ${kindOf(part)}`;
      const group = groups.get(key) ?? { about: part, numbers: [] };
      group.numbers.push(part.part);
      groups.set(key, group);
    }
  }
  const claims = [...groups.values()].map(({ about, numbers }) => ({
    verdict: about.verdict,
    scope: groups.size > 1 ? `part${numbers.length > 1 ? 's' : ''} ${runsText(numbers)}` : undefined,
    about,
  }));
  if (claims[0]?.verdict === move.verdict) return claims;
  const scope = move.verdict === 'YES' && parts.length > 1 ? 'at least one part' : undefined;
  return [{ verdict: move.verdict, scope, about: move }, ...claims.filter(({ verdict }) => verdict === 'NO' && scope)];
}

export function partCells(move: MatchupMove, mechanic: Mechanic): (Cell & { part: number })[] {
  return move.parts.map((part) => ({ ...part[MECHANIC_FIELDS[mechanic]], part: part.part }));
}

export function caveatsOf(cells: readonly Cell[]): number[] {
  return [...new Set(cells.flatMap((cell) => cell.caveats))];
}

/** As readers see them: counted from 1. */
export function caveatNumbers(indexes: readonly number[]): string {
  return indexes
    .map((index) => index + 1)
    .sort((a, b) => a - b)
    .join(', ');
}

export function moveLabel({ name, idle }: { name: string; idle: boolean }): string {
  return idle ? `${name} (idle)` : name;
}

/** Why not, or how many of an attacker's parts can be answered: "17 of 56 parts", "3-9 of 56 parts". */
export function totalText(total: MechanicTotal): string {
  const share = `${rangeText({ min: total.atLeast, max: total.atMost })} of ${counted(total.of, 'part')}`;
  return (total.verdict === 'NO' && reasonText(total)) || share;
}

/** A file travels without the address that made it, so it has to say which talents were asked for. */
export function withTalents<Table extends { assumptions: readonly string[] }>(
  table: Table,
  { talents }: { talents?: string[] },
): Table {
  return talents ? { ...table, assumptions: [`Talents: ${talents.join(', ')}.`, ...table.assumptions] } : table;
}

export function creditText(datasetVersion: string, rules: RulesetName): string {
  return `Made by Riposte from dataset ${datasetVersion}, under the ${rules} rules.`;
}
