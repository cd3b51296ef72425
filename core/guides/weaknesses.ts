import { type Message, message, sentence } from '../../messages/message.ts';
import { typeSaid } from '../damage/notes.ts';
import type { DamageType, Fighter, Item, StatBlock } from '../facts.ts';
import { factText } from '../said.ts';
import type { Weakness } from '../shapes.ts';
import { present } from './words.ts';

export const WEAKNESS_KINDS = ['RESISTANCE', 'WEAK_POINT', 'BACKSTAB', 'RACE', 'IMMUNITY'] as const;

function weakness(kind: Weakness['kind'], exploitable: boolean, clause: Message): Weakness {
  return { kind, exploitable, text: sentence(clause) };
}

/** A throwable with less power is thrown for its effect, not for its damage. */
const TELLING_POWER = 100;

/** The heroes' weapons deal physical damage alone, so only something to throw can exploit a low resistance. */
function resistanceOf(enemy: Fighter, stats: StatBlock | undefined, items: readonly Item[]): Weakness | null {
  // No hero deals pierce damage, so that resistance is no part of the choice.
  const { fire, poison, arcane, dark } = stats?.resistances ?? {};
  const figures = { PHYSICAL: stats?.defence, FIRE: fire, POISON: poison, ARCANE: arcane, DARK: dark };
  const types = Object.keys(figures) as (keyof typeof figures)[];
  const known = types.flatMap((type) => figures[type] ?? []);
  if (known.length < types.length) return null;
  const typesAt = (value: number): DamageType[] => types.filter((type) => figures[type] === value);
  const [low = 0, ...higher] = [...new Set(known)].sort((a, b) => a - b);
  if (higher.length === 0)
    return weakness('RESISTANCE', false, message('guide.weakness.alike', { enemy, figures: low }));
  const [resisted, ...alsoResisted] = higher.flatMap(typesAt);
  if (resisted && resisted !== 'PHYSICAL' && alsoResisted.length === 0) {
    const figures = message('guide.weakness.mostFigures', { high: higher, low });
    return weakness('RESISTANCE', false, message('guide.weakness.most', { enemy, type: typeSaid(resisted), figures }));
  }
  const named = (some: DamageType[]): Message[] =>
    some.length === types.length - 1 && !some.includes('PHYSICAL')
      ? [message('guide.weakness.elemental')]
      : some.map(typeSaid);
  const others = higher.map((value) => message('guide.weakness.figure', { value, types: named(typesAt(value)) }));
  const weakest = typesAt(low);
  const told = { enemy, types: named(weakest), figures: message('guide.weakness.leastFigures', { low, others }) };
  if (weakest.includes('PHYSICAL'))
    return weakness('RESISTANCE', false, message('guide.weakness.noElement', { enemy, low, others }));
  const item = items.find(
    ({ power = 0, damageType }) => power >= TELLING_POWER && weakest.some((type) => type === damageType),
  );
  return weakness('RESISTANCE', !!item, message('guide.weakness.least', { ...told, item }));
}

function weakPointOf(enemy: Fighter): Weakness | null {
  const { hasWeakPoint, weakPoint } = enemy;
  if (!hasWeakPoint)
    return weakPoint ? weakness('WEAK_POINT', false, message('guide.weakness.noWeakPoint', { enemy })) : null;
  if (!weakPoint) return weakness('WEAK_POINT', true, message('guide.weakness.weakPoint', { enemy }));
  if (weakPoint.damage === 1) return weakness('WEAK_POINT', false, message('guide.weakness.idleWeakPoint', { enemy }));
  const item = enemy.setPieces?.find(({ kind }) => kind === 'PART')?.item;
  const figures = message('guide.weakness.weakPointFigures', {
    poise: weakPoint.poise,
    resilience: weakPoint.resilience,
  });
  return weakness(
    'WEAK_POINT',
    true,
    message('guide.weakness.weakPointTimes', { enemy, times: weakPoint.damage, figures, item: item && factText(item) }),
  );
}

/** What works on the enemy and what does not, as far as the sources say. `items` are those that the player can have. */
export function weaknessesOf(enemy: Fighter, stats: StatBlock | undefined, items: readonly Item[] = []): Weakness[] {
  const { backstabbable: works } = enemy;
  const races = enemy.races?.map((race) => message(`guide.race.${race}`)) ?? [];
  const statuses = enemy.immunities?.map((status) => message('common.capital', { value: factText(status) })) ?? [];
  return present([
    resistanceOf(enemy, stats, items),
    weakPointOf(enemy),
    typeof works === 'boolean' && weakness('BACKSTAB', works, message('guide.weakness.backstab', { enemy, works })),
    races.length > 0 && weakness('RACE', true, message('guide.weakness.race', { enemy, races })),
    statuses.length > 0 && weakness('IMMUNITY', false, message('guide.weakness.immune', { enemy, statuses })),
  ]);
}
