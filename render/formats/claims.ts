import { answerText, type Judged, LIKELIHOODS, likelihoodOf } from '../../core/likelihood.ts';
import { type Cell, type MatchupMove, MECHANIC_FIELDS, type MechanicTotal } from '../../core/matchups/types.ts';
import type { RulesetName } from '../../core/ruleset.ts';
import type { CheckCode, Mechanic } from '../../core/verdicts/types.ts';
import { counted, rangeText, runsText } from '../../core/wording.ts';

// The short wording of verdicts, which the wiki tables and the matchup card share.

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

export function reasonText({ verdict, reason }: Pick<Cell, 'verdict' | 'reason'>): string | undefined {
  return reason === null ? undefined : REASONS[reason][verdict === 'NO' ? 0 : 1];
}

/** "Yes", "Probably (9 in 10)" and so on. A table says by itself which parts are meant. */
export function labelOf({ verdict, chance }: Judged): string {
  return answerText({ verdict, chance });
}

/** An answer, and the parts of a move that it holds for. */
export interface Claim<About> {
  label: string;
  /** `undefined` when it holds for the whole move. */
  scope: string | undefined;
  /** The first of those parts, or the move where more can be said of it than of any one part. */
  about: About;
}

/**
 * A move's answer, told part by part and best first. `kindOf` keeps apart the parts that share an answer but not the
 * rest of what will be shown.
 */
export function claimsOf<Whole extends Judged, Part extends Judged & { part: number }>(
  move: Whole,
  parts: readonly Part[],
  kindOf: (part: Part) => string | undefined = () => '',
): Claim<Whole | Part>[] {
  const rank = (part: Part): number => LIKELIHOODS.indexOf(likelihoodOf(part));
  const groups = new Map<string, { about: Part; numbers: number[] }>();
  for (const part of parts.toSorted((a, b) => rank(a) - rank(b))) {
    const key = `${labelOf(part)} ${kindOf(part)}`;
    const group = groups.get(key) ?? { about: part, numbers: [] };
    group.numbers.push(part.part);
    groups.set(key, group);
  }
  const claims = [...groups.values()].map(({ about, numbers }) => ({
    label: labelOf(about),
    scope: groups.size > 1 ? `part${numbers.length > 1 ? 's' : ''} ${runsText(numbers)}` : undefined,
    about,
  }));
  if (claims[0]?.label === labelOf(move)) return claims;
  const scope = move.verdict !== 'NO' && parts.length > 1 ? 'at least one part' : undefined;
  return [
    { label: labelOf(move), scope, about: move },
    ...claims.filter(({ about }) => about.verdict === 'NO' && scope),
  ];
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

/** The bases of a table's chances, which many cells share, as footnotes lettered in the order of their first use. */
export class Bases {
  private readonly letters = new Map<string, string>();

  letterOf(basis: string): string {
    const { size } = this.letters;
    const letter = this.letters.get(basis) ?? String.fromCharCode(97 + (size % 26)) + (Math.floor(size / 26) || '');
    this.letters.set(basis, letter);
    return letter;
  }

  notes(): string[] {
    return [...this.letters].map(([basis, letter]) => `[${letter}] ${basis}`);
  }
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

/** The static site leaves the version empty. */
export function creditText(datasetVersion: string, rules: RulesetName): string {
  return `Made by Riposte${datasetVersion && ` from dataset ${datasetVersion}`}, under the ${rules} rules.`;
}
