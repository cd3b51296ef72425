import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Ailment, Facts, Find, Item, TrophySource } from '../facts.ts';
import { fighterOf } from '../lookup.ts';
import { factText } from '../said.ts';
import { asMetIn } from '../stats.ts';
import { addOnOf } from './arrival.ts';

// Items, ailments and finds, in words.

/** "A shop sells it, from chapter 3 (Exilium)." */
export function findSaid(facts: Facts, find: Find & Partial<TrophySource>): Message {
  const { how, journey = 1, needs = [], needsLuck = false } = find;
  const chapter = facts.chapters?.find((each) => each.chapter === find.chapter);
  const fight = facts.storyFights?.find((each) => each.fight === find.after);
  const when = message('item.when', {
    number: find.chapter,
    chapter,
    boss: fight && asMetIn(fighterOf(facts, fight.enemy), fight.encounter),
    journey,
  });
  const addOn = addOnOf(facts, find.addOn);
  return paragraph([
    message(`item.how.${how}`, { when }),
    needs.length > 0 && message('item.needs', { needs: needs.map(factText) }),
    needsLuck && message('item.luck', { chance: find.dropChance }),
    addOn && message('item.addOn', { addOn }),
  ]);
}

/** What an item does. */
export function itemSaid(facts: Facts, item: Item): Message {
  const { healPerMille, hpPerSecond, sanityPerSecond, shield, seconds = 0, cures, power, damageType } = item;
  const status = facts.statuses?.find(({ id }) => id === item.status);
  const ailment = item.kind === 'THROWABLE' ? facts.ailments?.find(({ id }) => id === item.ailment) : undefined;
  const effects = [
    healPerMille !== undefined && message('item.heals', { share: healPerMille / 1000 }),
    hpPerSecond !== undefined && message('item.regenerates', { hp: hpPerSecond, seconds }),
    sanityPerSecond !== undefined &&
      message('item.sanity', { restores: sanityPerSecond > 0, sanity: Math.abs(sanityPerSecond), seconds }),
    shield !== undefined && message('item.shields', { shield, seconds }),
    status?.stat &&
      message('item.raises', {
        stat: status.stat,
        flat: status.flat || null,
        share: (status.perMille ?? 0) / 1000,
        seconds,
      }),
    cures && message('item.cures', { ailments: cures.map((kind) => message(`item.ailment.${kind}`)) }),
    power !== undefined && message('item.hits', { power, type: damageType, radius: item.blastRadius }),
    ailment && message('item.inflicts', { ailment: message(`item.ailment.${ailment.kind}`), hits: ailment.hits }),
  ].filter((effect) => !!effect);
  const lasts = effects.length === 0 && seconds > 0 && message('item.lasts', { seconds });
  return paragraph([...effects, item.note !== undefined && factText(item.note), lasts]);
}

export function curesOf({ items = [] }: Facts, { curedBy }: Ailment): Item[] {
  return items.filter(({ id }) => curedBy?.includes(id));
}

/** What an ailment does, how it starts and what ends it. */
export function ailmentSaid(facts: Facts, ailment: Ailment): Message {
  const { effect, seconds, stat, rate = 0, flat = 0, perMille = 0, hits, withinSeconds = 0 } = ailment;
  const lowered = facts.statuses?.find(({ id }) => id === ailment.id);
  // What takes hold at once and ends in a second is renewed by the place that gives it.
  const lasting = seconds === 1 && hits === 1 ? message('item.whileInside') : message('item.lasting', { seconds });
  const loss = perMille > 0 ? 'share' : rate > 0 ? 'scaled' : 'flat';
  const figures = { stat, lasting, flat, rate: rate * 100, share: perMille / 10, isResisted: !!ailment.resistedBy };
  return paragraph([
    effect === 'TICK'
      ? message(`item.tick.${loss}`, figures)
      : message(`item.effect.${effect}`, { lasting, share: Math.min(1, (lowered?.perMille ?? 0) / 1000) }),
    hits > 1 && message('item.buildUp', { hits, seconds: withinSeconds }),
    message('item.curedBy', { cures: curesOf(facts, ailment) }),
    ailment.note !== undefined && factText(ailment.note),
  ]);
}
