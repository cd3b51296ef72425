import type { Fighter, Talent } from '../../core/facts.ts';
import { talentEffectSaid } from '../../core/talent-effects.ts';
import { talentOf } from '../../core/talents.ts';
import { distinct, isSame } from '../../messages/distinct.ts';
import { type Message, message } from '../../messages/message.ts';
import type { HeroTalent } from '../reading/names.ts';
import type { Asked } from '../targets.ts';
import { firstFew, grouped, listing, told, type Wording } from './wording.ts';

const DESCRIBED_IN_SUMMARY = 4;
const TALENTS_LISTED = 40;

function priceOf(hero: Fighter, talent: Talent): Message | undefined {
  if (talent.startsUnlocked) return message('ask.talents.starting', { hero });
  const [cost] = talent.costs ?? [];
  const before = talentOf(hero, talent.parent);
  const parent = before?.startsUnlocked ? undefined : before;
  if (cost === 'ACHIEVEMENT') return message('ask.talents.earned', { parent });
  if (cost && cost !== 'FREE')
    return message('ask.talents.price', { stone: message('stone.count', { stone: cost, count: 1 }), parent });
  return parent && message('ask.talents.needs', { parent });
}

/** Heroes who share a talent may pay differently for it. That is told only to one who asks. */
function pricesOf(owners: readonly HeroTalent[], isAsked: boolean): Message[] {
  const prices = owners.map(({ hero, talent }) => priceOf(hero, talent));
  if (prices.every((price) => price && isSame(price, prices[0]))) return distinct(prices);
  return owners.flatMap(({ hero }, at) =>
    isAsked && prices[at] ? message('ask.things.item', { item: hero, effect: prices[at] }) : [],
  );
}

export function talentsWording(meant: readonly HeroTalent[], { about, roles, clues }: Asked): Wording {
  const [first] = meant;
  if (!first) return told(message('ask.talents.none', { hero: roles.subject }));
  if (about?.[0] === 'list') {
    const talents = meant.map(({ talent }) => talent);
    return listing(
      message('ask.talents.count', { hero: first.hero, count: meant.length }),
      firstFew(talents, TALENTS_LISTED),
    );
  }
  // Heroes who share a talent are named together.
  const groups = grouped(
    meant,
    ({ talent }) => `${talent.name}: ${talent.effect} ${talent.covers?.map(({ move }) => move) ?? ''}`,
  );
  const described = groups.slice(0, DESCRIBED_IN_SUMMARY).flatMap(([, owners]) => {
    const [{ hero, talent }] = owners;
    const heroes = owners.map((each) => each.hero);
    return [
      message('ask.talents.does', { talent, heroes, effect: talentEffectSaid(hero, talent) }),
      ...(groups.length > 3 ? [] : pricesOf(owners, clues.has('need', 'detail', 'worth', 'buy', 'or'))),
    ];
  });
  const count = groups.length - DESCRIBED_IN_SUMMARY;
  return told(
    (about?.includes('timing') ||
      (clues.has('howLong') && !about?.includes('search') && !/second/.test(first.talent.effect ?? ''))) &&
      message('ask.talents.untimed'),
    ...described,
    count > 0 && message('ask.talents.more', { count }),
  );
}
