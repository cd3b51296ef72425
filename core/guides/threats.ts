import { type Message, message, sentence } from '../../messages/message.ts';
import { typeSaid } from '../damage/notes.ts';
import { hardestFirst } from '../damage/ranges.ts';
import { DAMAGE_TYPES, type DamageType, type Fighter } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { figureOf } from '../lookup.ts';
import { factText, optionalText } from '../said.ts';
import type { GuideThreat } from '../shapes.ts';
import type { FightStage } from '../stats.ts';
import { UNBLOCKABLE_GUARD_BREAK } from '../verdicts/mechanics/block.ts';
import type { Attack } from './attacks.ts';
import { laterPhaseOf } from './phases.ts';
import { baseName, firstFew, namesOf, noted, present } from './words.ts';

export const THREAT_KINDS = ['UNBLOCKABLE', 'BREAKS_GUARD', 'HARDEST', 'STATUS', 'KILLS'] as const;
type ThreatKind = (typeof THREAT_KINDS)[number];
type Reason = [ThreatKind, Message];

/** An attack to fear, and why. */
export interface Danger extends Attack {
  kinds: ThreatKind[];
  /** Each follows the move's name: "can't be blocked". */
  reasons: Message[];
}

const HARDEST_LISTED = 3;

/** "Sanity -4" and "Poison (pool)" are Sanity and Poison. */
function effectsOf({ move }: Attack): string[] {
  const effects = move.statuses.map((status) => (status.startsWith('Sanity') ? 'Sanity' : baseName(status)));
  return [...new Set(effects)].filter((effect) => effect !== 'Instant kill');
}

const EFFECTS: Record<string, 'drainsSanity' | 'stuns' | 'weakens'> = {
  Sanity: 'drainsSanity',
  Stun: 'stuns',
  Weakened: 'weakens',
};

function effectSaid(status: string): Message {
  return message(`guide.reason.${EFFECTS[status] ?? 'inflicts'}`, { status: factText(status) });
}

export function isGuardUseless(attacks: readonly Attack[]): boolean {
  return attacks.length > 1 && attacks.every(({ flags }) => flags.blockable.verdict === 'NO');
}

/** How an attack gets past a guard, if it does. */
function guardThreat({ flags, rows }: Attack): Reason | null {
  if (rows.length === 0) return null;
  const blockable = likelihoodOf(flags.blockable);
  if (blockable === 'NO' || blockable === 'PROBABLY_NOT') {
    return ['UNBLOCKABLE', message('guide.reason.unblockable', { probably: blockable !== 'NO' })];
  }
  if (rows.some(({ part }) => part.blockable === false))
    return ['UNBLOCKABLE', message('guide.reason.partlyUnblockable')];
  const crushes = rows.some((row) => (figureOf(row, 'guardBreak')?.max ?? 0) >= UNBLOCKABLE_GUARD_BREAK);
  return crushes ? ['BREAKS_GUARD', message('guide.reason.crushes')] : null;
}

/**
 * What kills outright, the three hardest, the hardest that brings each status, and whatever gets past a guard where
 * guarding is a choice. The worst comes first.
 */
export function dangersOf(attacks: readonly Attack[], hasGuard: boolean): Danger[] {
  const ranked = attacks.filter(({ killsOutright }) => !killsOutright).sort(hardestFirst);
  const isEven = new Set(ranked.flatMap(({ damage }) => (damage ? `${damage.min} ${damage.max}` : []))).size < 2;
  const hardest = message('guide.reason.hardest', { allKnown: ranked.every(({ damage }) => damage) });
  const mayGuard = hasGuard && !isGuardUseless(attacks);
  const reasonsFor = (attack: Attack): Reason[] => {
    if (attack.killsOutright) return [['KILLS', message('guide.reason.kills')]];
    const [pastGuard, effects, place] = [mayGuard && guardThreat(attack), effectsOf(attack), ranked.indexOf(attack)];
    const isHardest = !isEven && attack.damage !== null && place < Math.min(HARDEST_LISTED, ranked.length / 2);
    const bringsNew = effects.some((effect) => ranked.find((each) => effectsOf(each).includes(effect)) === attack);
    if (!pastGuard && !isHardest && !bringsNew && !effects.includes('Weakened')) return [];
    return present<Reason>([
      pastGuard,
      isHardest && ['HARDEST', place === 0 ? hardest : message('guide.reason.hard')],
      ...effects.map((effect): Reason => ['STATUS', effectSaid(effect)]),
    ]);
  };
  return attacks
    .toSorted(hardestFirst)
    .flatMap((attack) => {
      const reasons = reasonsFor(attack);
      if (reasons.length === 0) return [];
      return {
        ...attack,
        kinds: [...new Set(reasons.map(([kind]) => kind))],
        reasons: reasons.map(([, said]) => said),
      };
    })
    .sort((a, b) => gravityOf(b) - gravityOf(a));
}

function gravityOf({ kinds, flags, move }: Danger): number {
  if (kinds.includes('KILLS')) return 5;
  // An Execution follows.
  if (move.statuses.includes('Weakened')) return 4;
  if (kinds.includes('UNBLOCKABLE') && flags.blockable.verdict === 'NO') return 3;
  if (kinds.includes('HARDEST')) return 2;
  return Number(kinds.some((kind) => kind !== 'STATUS'));
}

export function threatOf({ move, kinds, reasons, damage }: Danger, enemy: Fighter, stage: FightStage): GuideThreat {
  const phase = laterPhaseOf(enemy, stage, [move]);
  const notes = [phase !== null && message('guide.inPhase', { phase }), optionalText(move.condition)];
  const why = noted(message('common.value', { value: reasons }), notes);
  const text = sentence(message('guide.threat', { move, reasons: why }));
  return { move: move.number, name: move.name, kinds, damage, text, why: sentence(why) };
}

type ElementType = Exclude<DamageType, 'PHYSICAL' | 'OTHER'>;

/** No resistance helps against what kills outright. */
function dealing(attacks: readonly Attack[], type: DamageType): Attack[] {
  return attacks.filter(({ move, killsOutright }) => !killsOutright && move.damageTypes?.includes(type));
}

/** Which of the hero's resistances the attacks meet most often, besides physical defence. */
export function commonestElement(attacks: readonly Attack[]): ElementType | undefined {
  return DAMAGE_TYPES.filter((type): type is ElementType => type !== 'PHYSICAL' && type !== 'OTHER')
    .filter((type) => dealing(attacks, type).length > 0)
    .sort((a, b) => dealing(attacks, b).length - dealing(attacks, a).length)[0];
}

export function protectionOf(attacks: readonly Attack[]): Message | null {
  const type = commonestElement(attacks);
  if (!type) return null;
  const moves = dealing(attacks, type)
    .sort(hardestFirst)
    .map(({ move }) => move);
  const all = attacks.map(({ move }) => move);
  const isMost = moves.length > all.length / 2 && moves.length > 3;
  return message('guide.protection', {
    type: typeSaid(type),
    attacks: isMost ? message('guide.targets.most') : firstFew(namesOf(moves, all), 3),
  });
}
