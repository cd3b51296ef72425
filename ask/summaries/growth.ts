import { attributeSaid } from '../../core/builds/attributes.ts';
import { readBuild } from '../../core/builds/read.ts';
import { middleOf } from '../../core/damage/ranges.ts';
import { ATTRIBUTES, type Facts, type Fighter, STAT_NAMES } from '../../core/facts.ts';
import { type Message, message } from '../../messages/message.ts';
import type { Clues } from '../reading/clues.ts';

const POINTS = 10;
/** The game keeps these per mille. */
export const SHARES = ['critRate', 'critDamage'];

/** What each attribute that the question names gives the hero. */
export function attributesSaid(facts: Facts, hero: Fighter, { items }: Clues): Message[] {
  const { attributes: scores } = hero;
  if (!scores) return [];
  const { stats: before } = readBuild(facts, hero, {});
  return ATTRIBUTES.filter((name) => items.some(({ sets }) => sets.attribute === name || name in sets)).map(
    (attribute) => {
      const { stats } = readBuild(facts, hero, { [attribute]: scores[attribute] + POINTS });
      const gains = STAT_NAMES.flatMap((stat) => {
        const gain = Math.round(middleOf(stats[stat]) - middleOf(before[stat]));
        const isShare = SHARES.includes(stat);
        return gain > 0
          ? message('ask.growth.gain', {
              stat: message(`label.stat.${stat}`),
              gain: isShare ? gain / 10 : gain,
              isShare,
            })
          : [];
      });
      return message('ask.growth.attribute', { hero, points: POINTS, attribute: attributeSaid(attribute), gains });
    },
  );
}

export function abnormalSaid(hero: Fighter): Message | false {
  const changes = STAT_NAMES.flatMap((stat) => {
    const rate = hero.traits?.abnormalRates?.[stat];
    return rate
      ? message('ask.growth.change', {
          stat: message(`label.stat.${stat}`),
          share: Math.abs(rate) / 1000,
          isUp: rate > 0,
        })
      : [];
  });
  return changes.length > 0 && message('ask.growth.abnormal', { hero, changes });
}
