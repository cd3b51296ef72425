import { MAX_PLUS } from '../../core/builds/equipment.ts';
import { effectSaid } from '../../core/builds/trophy-effects.ts';
import { type Facts, type StatName, type Trophy, UPGRADE_STONES } from '../../core/facts.ts';
import { costTo, LOST_ON_DEATH } from '../../core/plans/wardrobe.ts';
import { factText } from '../../core/said.ts';
import { fightsOf } from '../../core/story/arrival.ts';
import { findSaid } from '../../core/story/items.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { bonusIn, fightAsked, sourceOf, strongestIn, trophiesAt } from '../meant-trophies.ts';
import { isEnhancing } from '../needs/growth.ts';
import type { Asked } from '../targets.ts';
import { bossOf } from './story.ts';
import { DESCRIBED } from './things.ts';
import { firstFew, listing, SHARES, told, type Wording } from './wording.ts';

export function wearSaid(facts: Facts, stat: StatName, reading: Asked): Message | false {
  const trophies = strongestIn(trophiesAt(facts, fightAsked(facts, reading)), stat).slice(0, DESCRIBED);
  return trophies.length > 0 && message('ask.things.wear', { stat: message(`label.stat.${stat}`), trophies });
}

/** What enhancing costs and gives, and how far the stones go by then. */
export function enhancingSaid(facts: Facts, reading: Asked): Message {
  const stonesOf = (counts: readonly (number | undefined)[]): Message[] =>
    UPGRADE_STONES.flatMap((stone, at) => (counts[at] ? message('plan.stones', { stone, count: counts[at] }) : []));
  const plus = Math.min(MAX_PLUS, Number(reading.clues.items.find(({ sets }) => sets.plus)?.sets.plus) || MAX_PLUS);
  const gains = (facts.trophies ?? [])
    .flatMap(({ bonuses: [main] }) =>
      main?.values[0] && main.values[MAX_PLUS] ? main.values[MAX_PLUS] / main.values[0] : [],
    )
    .sort((a, b) => a - b);
  const usual = gains[gains.length >> 1];
  const fight = fightAsked(facts, reading) ?? fightsOf(facts).at(-1);
  return paragraph([
    message('ask.things.enhancing', { plus, stones: stonesOf(costTo(plus)) }),
    !!usual &&
      !reading.clues.sets('trophy') &&
      message('ask.things.enhanced', { plus: MAX_PLUS, times: Math.round(usual * 10) / 10 }),
    fight &&
      message('ask.things.stonesBy', {
        boss: bossOf(facts, fight),
        stones: stonesOf(UPGRADE_STONES.map((stone) => fight.upgradeStones?.[stone])),
        plus: fight.maxPlus,
      }),
  ]);
}

function isSoldEnhanced({ effect }: Trophy): boolean {
  return effect?.type === LOST_ON_DEATH;
}

function trophySaid(facts: Facts, trophy: Trophy): Message {
  const bonuses = trophy.bonuses.map(({ stat, values, roll }) => {
    const isShare = SHARES.includes(stat);
    const shown = (figure: number | null | undefined): number | undefined =>
      typeof figure === 'number' ? figure / (isShare ? 10 : 1) : undefined;
    const most = values.length > 1 ? shown(values.at(-1)) : null;
    return message('ask.things.bonus', {
      stat: message(`label.stat.${stat}`),
      isShare,
      value: roll ? { min: shown(roll.min) ?? 0, max: shown(roll.max) ?? 0 } : shown(values[0]),
      most,
      plus: values.length - 1,
    });
  });
  const source = sourceOf(facts, trophy);
  const found = source ? findSaid(facts, source) : message('ask.things.noSource');
  return paragraph([
    message('ask.things.trophy', { trophy, bonuses, category: trophy.category }),
    // The note on one that is sold ready enhanced says that it is lost on death too.
    isSoldEnhanced(trophy) && source?.note ? factText(source.note) : trophy.effect && effectSaid(trophy.effect),
    found,
  ]);
}

/** Two trophies against each other, or one against the others of its category. */
function verdictOn(facts: Facts, [trophy, other]: readonly Trophy[], reading: Asked): (Message | false)[] {
  const statSaid = (stat: StatName): Message => message(`label.stat.${stat}`);
  const aheadSaid = (one: Trophy, rival: Trophy): Message | false => {
    const stats = one.bonuses.map(({ stat }) => stat).filter((stat) => bonusIn(one, stat) > bonusIn(rival, stat));
    return stats.length > 0 && message('ask.things.ahead', { trophy: one, stats: stats.map(statSaid) });
  };
  if (trophy && other)
    return [
      aheadSaid(trophy, other),
      aheadSaid(other, trophy),
      message('ask.things.pair', { isAlike: !!trophy.group && trophy.group === other.group }),
    ];
  const stat = trophy?.bonuses[0]?.stat;
  if (!trophy || !stat || !reading.clues.has('worth', 'good', 'better')) return [];
  const fight = fightAsked(facts, reading) ?? fightsOf(facts).at(-1);
  const others = strongestIn(trophiesAt(facts, fight), stat).filter(
    (each) => each.category === trophy.category && bonusIn(each, stat) > bonusIn(trophy, stat),
  );
  return [
    message('ask.things.rivals', {
      trophy,
      stat: statSaid(stat),
      others: firstFew(others, DESCRIBED + 1),
      boss: fight && bossOf(facts, fight),
    }),
  ];
}

export function trophiesWording(facts: Facts, trophies: readonly Trophy[], reading: Asked): Wording {
  const { clues, about } = reading;
  const described = trophies.slice(0, DESCRIBED).map((trophy) => trophySaid(facts, trophy));
  if (clues.enemy && about?.includes('reward'))
    return told(message('ask.things.reward', { enemy: clues.enemy, trophies }), ...described);
  const verdict = clues.sets('trophy') ? verdictOn(facts, trophies, reading) : [];
  const enhancing =
    trophies.length === 1 &&
    !!trophies[0]?.maxPlus &&
    !isSoldEnhanced(trophies[0]) &&
    isEnhancing(clues) &&
    enhancingSaid(facts, reading);
  const isCostAsked = clues.has('need', 'help', 'howMany', 'detail');
  if (clues.sets('trophy'))
    return told(
      isCostAsked && enhancing,
      ...(trophies.length > 1 || fightAsked(facts, reading) ? [...verdict, ...described] : [...described, ...verdict]),
      !isCostAsked && enhancing,
      clues.sets('stack') && message('ask.things.trophiesStack'),
    );
  if (clues.sets('family') || clues.sets('category'))
    return told(
      ...described,
      trophies.length > DESCRIBED && message('ask.things.more', { things: trophies.slice(DESCRIBED) }),
    );
  const fight = fightAsked(facts, reading);
  const isLimited = fight && trophies.length > 0 && trophies.every((each) => trophiesAt(facts, fight).includes(each));
  const order = (trophy: Trophy): number => {
    const { journey = 1, firstFight } = sourceOf(facts, trophy) ?? {};
    return journey * 100 + (fightsOf(facts).find((each) => each.fight === firstFight)?.order ?? 99);
  };
  const [earliest] = trophies.toSorted((a, b) => order(a) - order(b));
  const isUntold = earliest && !isLimited && trophies.indexOf(earliest) >= DESCRIBED;
  return listing(
    message('ask.things.trophies', { count: trophies.length }),
    firstFew(trophies, DESCRIBED + 2),
    isLimited && message('ask.things.by', { boss: bossOf(facts, fight) }),
    ...described,
    isUntold && message('ask.things.earliest', { trophy: earliest }),
    isUntold && trophySaid(facts, earliest),
  );
}
