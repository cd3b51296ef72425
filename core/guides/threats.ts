import { type Message, message, sentence } from '../../messages/message.ts';
import { typeSaid } from '../damage/notes.ts';
import { hardestFirst } from '../damage/ranges.ts';
import { DAMAGE_TYPES, type DamageType, type Fighter } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { figureOf } from '../lookup.ts';
import { factText } from '../said.ts';
import type { GuideThreat } from '../shapes.ts';
import { UNBLOCKABLE_GUARD_BREAK } from '../verdicts/mechanics/block.ts';
import type { Attack } from './attacks.ts';
import { laterPhaseOf } from './phases.ts';
import { baseName, firstFew, namesOf, noted, present } from './words.ts';

export const THREAT_KINDS = ['UNBLOCKABLE', 'BREAKS_GUARD', 'HARDEST', 'STATUS'] as const;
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
  return [...new Set(move.statuses.map((status) => (status.startsWith('Sanity') ? 'Sanity' : baseName(status))))];
}

const EFFECTS: Record<string, 'drainsSanity' | 'kills' | 'stuns'> = {
  Sanity: 'drainsSanity',
  'Instant kill': 'kills',
  Stun: 'stuns',
};

function effectSaid(status: string): Message {
  return message(`guide.reason.${EFFECTS[status] ?? 'inflicts'}`, { status: factText(status) });
}

export function killsOutright(attack: Attack): boolean {
  return effectsOf(attack).includes('Instant kill');
}

/** How an attack gets past a guard, if it does. */
function guardThreat({ flags, rows }: Attack): Reason | null {
  const blockable = likelihoodOf(flags.blockable);
  if (blockable === 'NO' || blockable === 'PROBABLY_NOT') {
    return ['UNBLOCKABLE', message('guide.reason.unblockable', { probably: blockable !== 'NO' })];
  }
  if (rows.some(({ part }) => part.blockable === false))
    return ['UNBLOCKABLE', message('guide.reason.partlyUnblockable')];
  const crushes = rows.some((row) => (figureOf(row, 'guardBreak')?.max ?? 0) >= UNBLOCKABLE_GUARD_BREAK);
  return crushes ? ['BREAKS_GUARD', message('guide.reason.crushes')] : null;
}

/** Whatever gets past a guard, the three hardest, and the hardest that brings each status. The worst comes first. */
export function dangersOf(attacks: readonly Attack[]): Danger[] {
  const ranked = attacks.toSorted(hardestFirst);
  const isEven = new Set(ranked.flatMap(({ damage }) => (damage ? `${damage.min} ${damage.max}` : []))).size < 2;
  const dangers = ranked.flatMap((attack, place): Danger[] => {
    const [pastGuard, effects] = [guardThreat(attack), effectsOf(attack)];
    const isHardest = !isEven && attack.damage !== null && place < Math.min(HARDEST_LISTED, ranked.length / 2);
    const bringsNew = effects.some((effect) => ranked.find((each) => effectsOf(each).includes(effect)) === attack);
    if (!pastGuard && !isHardest && !bringsNew) return [];
    const reasons = present<Reason>([
      pastGuard,
      isHardest && ['HARDEST', message(`guide.reason.${place === 0 ? 'hardest' : 'hard'}`)],
      ...effects.map((effect): Reason => ['STATUS', effectSaid(effect)]),
    ]);
    const kinds = [...new Set(reasons.map(([kind]) => kind))];
    return [{ ...attack, kinds, reasons: reasons.map(([, said]) => said) }];
  });
  return dangers.sort((a, b) => gravityOf(b) - gravityOf(a));
}

function gravityOf(danger: Danger): number {
  if (killsOutright(danger)) return 4;
  if (danger.kinds.includes('UNBLOCKABLE') && danger.flags.blockable.verdict !== 'YES') return 3;
  if (danger.kinds.includes('HARDEST')) return 2;
  return guardThreat(danger) ? 1 : 0;
}

export function threatOf({ move, kinds, reasons, damage }: Danger, enemy: Fighter): GuideThreat {
  const phase = laterPhaseOf(enemy, [move]);
  const notes = [
    phase !== null && message('guide.inPhase', { phase }),
    move.condition ? factText(move.condition) : null,
  ];
  const why = noted(message('common.value', { value: reasons }), notes);
  const text = sentence(message('guide.threat', { move, reasons: why }));
  return { move: move.number, name: move.name, kinds, damage, text, why: sentence(why) };
}

/** Which of the hero's resistances the attacks meet most often, besides physical defence. */
export function protectionOf(attacks: readonly Attack[]): Message | null {
  const dealing = (type: DamageType): Attack[] => attacks.filter(({ move }) => move.damageTypes?.includes(type));
  const elements = DAMAGE_TYPES.filter((type) => type !== 'PHYSICAL' && type !== 'OTHER');
  const [type] = elements.sort((a, b) => dealing(b).length - dealing(a).length);
  const moves = (type ? dealing(type) : []).sort(hardestFirst).map(({ move }) => move);
  if (!type || moves.length === 0) return null;
  const all = attacks.map(({ move }) => move);
  const against =
    moves.length > all.length / 2 && moves.length > 3
      ? message('guide.targets.most')
      : firstFew(namesOf(moves, all), 3);
  return message('guide.protection', { type: typeSaid(type), attacks: against });
}
