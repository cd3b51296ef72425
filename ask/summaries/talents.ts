import { type Fighter, STONES, type Talent } from '../../core/facts.ts';
import { talentEffectSaid } from '../../core/talent-effects.ts';
import { talentOf } from '../../core/talents.ts';
import { distinct, isSame } from '../../messages/distinct.ts';
import { type Message, message } from '../../messages/message.ts';
import type { Clues } from '../reading/clues.ts';
import type { HeroTalent } from '../reading/names.ts';
import type { Asked } from '../targets.ts';
import { armouredSaid } from './moves.ts';
import { firstFew, grouped, listing, told, type Wording } from './wording.ts';

const DESCRIBED_IN_SUMMARY = 4;
const TALENTS_LISTED = 40;

function priceOf(hero: Fighter, talent: Talent): Message | undefined {
  if (talent.startsUnlocked) return message('ask.talents.starting', { hero });
  const [cost] = talent.costs ?? [];
  const before = talentOf(hero, talent.parent);
  const parent = before?.startsUnlocked ? undefined : before;
  if (cost === 'ACHIEVEMENT') return message('ask.talents.earned', { parent });
  const stones = (talent.costs ?? []).flatMap((stone) =>
    stone === 'FREE' || stone === 'ACHIEVEMENT' ? [] : message('stone.count', { stone, count: 1 }),
  );
  if (stones.length > 1) return message('ask.talents.prices', { stones, parent });
  if (stones[0]) return message('ask.talents.price', { stone: stones[0], parent });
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

/** What a stone that is named buys, or what the whole tree costs. */
export function stonesSaid(hero: Fighter, { items, has }: Clues): Message | false {
  const stone = STONES.find((each) => items.some(({ sets }) => sets.stone === each));
  const unowned = hero.talents.filter(({ startsUnlocked }) => !startsUnlocked);
  const talents = unowned.filter(({ costs }) => stone && costs?.includes(stone));
  if (stone && talents.length > 0)
    return message('ask.talents.ofStone', {
      hero,
      stone: message('stone.count', { stone, count: 1 }),
      talents: firstFew(talents, 8),
    });
  const stones = STONES.flatMap((each) => {
    const count = unowned.flatMap(({ costs }) => costs ?? []).filter((cost) => cost === each).length;
    return count > 0 ? message('stone.count', { stone: each, count }) : [];
  });
  return (
    has('howMany') && has('need', 'detail', 'every') && has('talents') && message('ask.talents.total', { hero, stones })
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
  const described = groups.slice(0, DESCRIBED_IN_SUMMARY).flatMap(([, owners], at) => {
    const [{ hero, talent }] = owners;
    const heroes = owners.map((each) => each.hero);
    return [
      message('ask.talents.does', { talent, heroes, effect: talentEffectSaid(hero, talent) }),
      ...(groups.length > 3 && at > 0
        ? []
        : pricesOf(owners, clues.has('need', 'detail', 'worth', 'buy', 'or', 'howMany'))),
    ];
  });
  const count = groups.length - DESCRIBED_IN_SUMMARY;
  return told(
    (about?.includes('timing') || (clues.has('howLong') && !about?.includes('search'))) &&
      !meant.some(({ talent }) => /second/.test(talent.effect ?? '')) &&
      message('ask.talents.untimed'),
    clues.has('every', 'heroes') && meant.length > groups.length && message('ask.talents.perHero'),
    roles.subject &&
      clues.topics.includes('poise') &&
      clues.cast.heroes.length > 0 &&
      !clues.has('heal') &&
      armouredSaid(roles.subject),
    ...described,
    count > 0 && message('ask.talents.more', { count }),
  );
}
