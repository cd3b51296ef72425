import { attributeSaid } from '../../core/builds/attributes.ts';
import { readBuild } from '../../core/builds/read.ts';
import { critChanceOf } from '../../core/damage/expected.ts';
import { meanOfHit } from '../../core/damage/mean.ts';
import { middleOf } from '../../core/damage/ranges.ts';
import { ATTRIBUTES, type Facts, type Fighter, STAT_NAMES, type StatName } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import { remembered } from '../../core/memo.ts';
import type { Plan } from '../../core/shapes.ts';
import { talentEffectSaid } from '../../core/talent-effects.ts';
import { type Message, message, sentencesOf } from '../../messages/message.ts';
import { talentsMeant } from '../meant.ts';
import { isEnhancing } from '../needs/growth.ts';
import type { Clues } from '../reading/clues.ts';
import type { Asked } from '../targets.ts';
import { enhancingSaid } from './trophies.ts';
import { SHARES, told, type Wording } from './wording.ts';

const POINTS = 10;
/** So large that rounding plays no part. */
const LARGE_HIT = { damage: 1e6, unrounded: 1e6 };

/** What each attribute that the question names gives the hero. */
export function attributesSaid(facts: Facts, hero: Fighter, { items }: Clues): Message[] {
  const { attributes: scores } = hero;
  if (!scores) return [];
  const { stats: before } = readBuild(facts, hero, {});
  const named = ATTRIBUTES.filter((name) => items.some(({ sets }) => sets.attribute === name || name in sets)).map(
    (name) => {
      const { stats } = readBuild(facts, hero, { [name]: scores[name] + POINTS });
      return {
        attribute: attributeSaid(name),
        gainIn: (stat: StatName) => Math.round(middleOf(stats[stat]) - middleOf(before[stat])),
      };
    },
  );
  const [best, next] = named.toSorted((a, b) => b.gainIn('attack') - a.gainIn('attack'));
  const each = named.map(({ attribute, gainIn }) => {
    const gains = STAT_NAMES.filter((stat) => gainIn(stat) > 0).map((stat) => {
      const isShare = SHARES.includes(stat);
      return message('ask.growth.gain', {
        stat: message(`label.stat.${stat}`),
        gain: gainIn(stat) / (isShare ? 10 : 1),
        isShare,
      });
    });
    return message('ask.growth.attribute', { hero, points: POINTS, attribute, gains });
  });
  const hitsHarder = best && next && best.gainIn('attack') > next.gainIn('attack');
  return hitsHarder
    ? [message('ask.growth.harder', { hero, attribute: best.attribute, other: next.attribute }), ...each]
    : each;
}

/** The attribute that gives most of each stat that is asked for. */
export function sourcesSaid(facts: Facts, hero: Fighter, stats: readonly StatName[]): Message[] {
  const { attributes: scores } = hero;
  if (!scores) return [];
  const { stats: before } = readBuild(facts, hero, {});
  return stats.map((name) => {
    const gains = ATTRIBUTES.map(
      (each) =>
        middleOf(readBuild(facts, hero, { [each]: scores[each] + POINTS }).stats[name]) - middleOf(before[name]),
    );
    const best = Math.max(...gains) > 0 ? ATTRIBUTES[gains.indexOf(Math.max(...gains))] : undefined;
    return message('ask.growth.source', {
      hero,
      stat: message(`label.stat.${name}`),
      attribute: best && attributeSaid(best),
    });
  });
}

/** Weighs the attribute that gives most attack against the criticals that Dexterity gives. */
export function critOrAttackSaid(facts: Facts, hero: Fighter, { items, has }: Clues): Message | false {
  const { attributes: scores } = hero;
  const isAsked =
    items.some(({ sets }) => sets.topic === 'critical-hits') &&
    has('or', 'better', 'worth', 'versus', 'good', 'build', 'how');
  if (!scores || !isAsked) return false;
  const figuresWith = remembered((name: (typeof ATTRIBUTES)[number] | null): { attack: number; crit: number } => {
    const sheet = readBuild(facts, hero, name ? { [name]: scores[name] + POINTS } : {});
    const { attack, critDamage } = sheet.stats;
    return { attack: middleOf(attack), crit: meanOfHit(LARGE_HIT, critChanceOf(sheet) ?? 0, middleOf(critDamage)) };
  });
  const before = figuresWith(null);
  const best = ATTRIBUTES.reduce((one, other) => (figuresWith(other).attack > figuresWith(one).attack ? other : one));
  const [attack, crit] = [
    figuresWith(best).attack / before.attack - 1,
    figuresWith('dexterity').crit / before.crit - 1,
  ];
  return message('ask.growth.critOrAttack', {
    hero,
    points: POINTS,
    attribute: attributeSaid(best),
    attack,
    crit: Math.round(crit * 1000) / 10,
    isAttack: attack > crit,
  });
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

/** A build around Bleed, criticals or a mechanic rests on talents, which a plan leaves out. */
function themeSaid(facts: Facts, hero: Fighter, reading: Asked): Message[] {
  const { mechanics, elements, topics } = reading.clues;
  const own = mechanics.includes('PARRY') ? ['COUNTER'] : [];
  const theme = [
    ...mechanics,
    ...own,
    ...elements.filter((each) => each === 'bleed'),
    ...(topics.includes('critical-hits') ? ['crit'] : []),
  ];
  const meant =
    theme.length > 0
      ? talentsMeant(facts, { ...reading, about: ['search', ...theme], clues: { ...reading.clues, hero } })
      : [];
  return meant
    .filter(({ talent }) => !talent.startsUnlocked)
    .slice(0, 3)
    .map(({ talent }) =>
      message('ask.talents.does', { talent, heroes: [hero], effect: talentEffectSaid(hero, talent) }),
    );
}

export function planWording(facts: Facts, { hero, summary, softCaps, results }: Plan, reading: Asked): Wording {
  const { about, clues } = reading;
  const fighter = fighterOf(facts, hero.id);
  const isLead = ({ id }: Message): number => Number(id === 'plan.wear' && about?.includes('trophies'));
  const sentences = sentencesOf(summary).sort((a, b) => isLead(b) - isLead(a));
  // One who names a score asks what lies beyond it.
  const isCapAsked = clues.has('cap') || (clues.sets('attribute') && clues.has('grind')) || ATTRIBUTES.some(clues.sets);
  const places = clues.has('where') && about?.includes('trophies') ? (results[0]?.trophies ?? []) : [];
  const caps =
    isCapAsked || clues.topics.includes('attributes') || clues.has('howMany') ? softCaps.map(({ text }) => text) : [];
  const gains = attributesSaid(facts, fighter, clues);
  // One who keeps dying names an attribute only to tell how it came to that.
  const planned =
    clues.says('die', 'survive') && !clues.has('or') ? [...sentences, ...gains] : [...gains, ...sentences];
  return told(
    isEnhancing(clues) && enhancingSaid(facts, reading),
    critOrAttackSaid(facts, fighter, clues),
    ...themeSaid(facts, fighter, reading),
    ...(clues.has('crit') && clues.has('stats') ? sourcesSaid(facts, fighter, ['critRate']) : []),
    ...(isCapAsked ? [...caps, ...gains, ...sentences] : [...planned, ...caps]),
    ...places.map(({ name, text }) => message('ask.things.item', { item: { name }, effect: text })),
  );
}
