import { DAMAGE_TYPES, type DamageType, type Fighter } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { figureOf } from '../lookup.ts';
import { UNBLOCKABLE_GUARD_BREAK } from '../verdicts/mechanics/block.ts';
import { capitalised, listed, rangeText, sentence } from '../wording.ts';
import { type Attack, hardestFirst } from './attacks.ts';
import { laterPhaseOf } from './phases.ts';
import type { Threat, ThreatKind } from './types.ts';
import { baseName, bracketed, firstFew, namesOf } from './words.ts';

/** An attack to fear, and why. */
export interface Danger extends Attack {
  kinds: ThreatKind[];
  /** Each follows the move's name: "can't be blocked". */
  clauses: string[];
}

const HARDEST_LISTED = 3;
const KILLS = 'kills outright';

function effectOf(status: string): string {
  if (status.startsWith('Sanity')) return 'drains Sanity';
  if (status === 'Instant kill') return KILLS;
  return status === 'Stun' ? 'stuns' : `inflicts ${baseName(status)}`;
}

function effectsOf({ move }: Attack): string[] {
  return [...new Set(move.statuses.map(effectOf))];
}

export function killsOutright(attack: Attack): boolean {
  return effectsOf(attack).includes(KILLS);
}

/** How an attack gets past a guard, if it does. */
function guardThreat({ flags, rows }: Attack): [ThreatKind, string] | null {
  const blockable = likelihoodOf(flags.blockable);
  if (blockable === 'NO') return ['UNBLOCKABLE', "can't be blocked"];
  if (blockable === 'PROBABLY_NOT') return ['UNBLOCKABLE', "probably can't be blocked"];
  if (rows.some(({ part }) => part.blockable === false)) return ['UNBLOCKABLE', "can't be blocked in full"];
  const crushes = rows.some((row) => (figureOf(row, 'guardBreak')?.max ?? 0) >= UNBLOCKABLE_GUARD_BREAK);
  return crushes ? ['BREAKS_GUARD', 'crushes any guard but a perfect one'] : null;
}

/** Whatever gets past a guard, the three hardest, and the hardest that brings each status. The worst comes first. */
export function dangersOf(attacks: readonly Attack[]): Danger[] {
  const ranked = hardestFirst(attacks);
  const isEven = new Set(ranked.flatMap(({ damage }) => (damage ? rangeText(damage) : []))).size < 2;
  const dangers = ranked.flatMap((attack, place): Danger[] => {
    const [pastGuard, effects] = [guardThreat(attack), effectsOf(attack)];
    const isHardest = !isEven && attack.damage !== null && place < Math.min(HARDEST_LISTED, ranked.length / 2);
    const bringsNew = effects.some((effect) => ranked.find((each) => effectsOf(each).includes(effect)) === attack);
    if (!pastGuard && !isHardest && !bringsNew) return [];
    const reasons: [ThreatKind, string][] = [
      ...(pastGuard ? [pastGuard] : []),
      ...(isHardest ? [['HARDEST', place === 0 ? 'hits hardest' : 'hits hard'] as [ThreatKind, string]] : []),
      ...effects.map((effect): [ThreatKind, string] => ['STATUS', effect]),
    ];
    const kinds = [...new Set(reasons.map(([kind]) => kind))];
    return [{ ...attack, kinds, clauses: reasons.map(([, clause]) => clause) }];
  });
  return dangers.sort((a, b) => gravityOf(b) - gravityOf(a));
}

function gravityOf(danger: Danger): number {
  if (killsOutright(danger)) return 4;
  if (danger.kinds.includes('UNBLOCKABLE') && danger.flags.blockable.verdict !== 'YES') return 3;
  if (danger.kinds.includes('HARDEST')) return 2;
  return guardThreat(danger) ? 1 : 0;
}

export function threatOf({ move, kinds, clauses, damage }: Danger, enemy: Fighter): Threat {
  const phase = laterPhaseOf(enemy, [move]);
  const when = bracketed([phase !== null && `phase ${phase}`, move.condition ?? null]);
  return {
    move: move.number,
    name: move.name,
    kinds,
    damage,
    text: sentence(`${move.name} ${listed(clauses)}${when}`),
  };
}

/** Which of the hero's resistances the attacks meet most often, besides physical defence. */
export function protectionOf(attacks: readonly Attack[]): string | null {
  const dealing = (type: DamageType): Attack[] => attacks.filter(({ move }) => move.damageTypes?.includes(type));
  const elements = DAMAGE_TYPES.filter((type) => type !== 'PHYSICAL' && type !== 'OTHER');
  const [type] = elements.sort((a, b) => dealing(b).length - dealing(a).length);
  const moves = hardestFirst(type ? dealing(type) : []).map(({ move }) => move);
  if (!type || moves.length === 0) return null;
  const all = attacks.map(({ move }) => move);
  const against = moves.length > all.length / 2 && moves.length > 3 ? 'most attacks' : firstFew(namesOf(moves, all), 3);
  return `${capitalised(type.toLowerCase())} resistance helps against ${against}.`;
}
