import { type Message, message, paragraph } from '../../messages/message.ts';
import { nameIn } from '../../messages/names.ts';
import { arrivingHero } from '../builds/arrival.ts';
import { buildAssumptions } from '../builds/build.ts';
import { findHero, type HeroSheet, readBuild } from '../builds/read.ts';
import type { Facts, Fighter, Stone, Talent } from '../facts.ts';
import { bossesOf, fighterRef } from '../lookup.ts';
import { rulesetOf } from '../ruleset.ts';
import type { NextTalent, NextTalents } from '../shapes.ts';
import type { Stones } from '../story/arrival.ts';
import { canPay } from '../story/reach.ts';
import { talentEffectSaid } from '../talent-effects.ts';
import { ownedTalents } from '../talents.ts';
import { appraiser, isModelled, type WeighedGain } from './gains/index.ts';
import { findEnemy, opponentOf, opponentSaid } from './opponent.ts';
import { gradeOf, type Path, type Purchase, pathsFrom } from './talent-paths.ts';
import type { NextTalentsQuery } from './types.ts';

interface Offer {
  path: Path;
  gains: WeighedGain[];
  /** Per cent gained for each grade of stone. */
  value: number;
}

/** For each purchase that can be made now, the path from it that is worth most. Of equals, the shortest. */
function bestOffers(hero: HeroSheet, stones: Stones | undefined, gainsOf: (path: Path) => WeighedGain[]): Offer[] {
  const best = new Map<Talent, Offer>();
  for (const path of pathsFrom(hero.fighter, hero.loadout.talents).sort((a, b) => a.length - b.length)) {
    if (stones && !canPay(path, stones)) continue;
    const counts = isModelled(hero.fighter, (path.at(-1) as Purchase).talent);
    if (!counts && path.length > 1) continue;
    const gains = counts ? gainsOf(path) : [];
    const value = (100 * gains.reduce((sum, { share }) => sum + share, 0)) / gradeOf(path);
    const rival = best.get(path[0].talent);
    if (!rival || value > rival.value || (rival.gains.length === 0 && gains.length > 0)) {
      best.set(path[0].talent, { path, gains, value });
    }
  }
  const rank = ({ gains }: Offer): number => (gains.length > 0 ? 0 : 1);
  return [...best.values()].sort((a, b) => b.value - a.value || rank(a) - rank(b) || gradeOf(a.path) - gradeOf(b.path));
}

/** What is left of the stones that can be had, once the hero's talents are paid for. */
function stonesLeft({ fighter, loadout }: HeroSheet, stones: Stones): Stones {
  const left = { ...stones };
  const starting = ownedTalents(fighter, 'starting');
  for (const { id, costs } of fighter.talents) {
    for (const cost of costs?.slice(starting.get(id) ?? 0, loadout.talents.get(id) ?? 0) ?? []) {
      if (cost !== 'FREE' && cost !== 'ACHIEVEMENT') left[cost]--;
    }
  }
  return left;
}

function purchaseSaid({ talent, level }: Purchase): Message {
  return message('nextTalent.purchase', { talent, level });
}

function stonesSaid(path: Path): Message[] {
  const counts = new Map<Stone, number>();
  for (const { cost } of path) counts.set(cost, (counts.get(cost) ?? 0) + 1);
  return [...counts].map(([stone, count]) => message('stone.count', { stone, count }));
}

function whyNothing(hero: HeroSheet, talent: Talent): Message {
  if (!isModelled(hero.fighter, talent))
    return message('nextTalent.unmodelled', { talent, effect: talentEffectSaid(hero.fighter, talent) });
  if (!talent.type?.startsWith('San')) return message('nextTalent.nothingKnown');
  return message(hero.loadout.abnormal ? 'nextTalent.nothingNow' : 'nextTalent.onlyAbnormal');
}

function offerSaid(hero: HeroSheet, { path, gains }: Offer): Message {
  const [first, ...rest] = path;
  const later = rest.filter(({ talent }, index) => rest[index + 1]?.talent !== talent).map(purchaseSaid);
  return paragraph([
    message('nextTalent.offer', { first: purchaseSaid(first), later, stones: stonesSaid(path) }),
    ...gains.map(({ text }) => text),
    (gains.length === 0 || !isModelled(hero.fighter, first.talent)) && whyNothing(hero, first.talent),
  ]);
}

function shown(hero: HeroSheet, offer: Offer, lang: string | undefined): NextTalent {
  const { path, gains, value } = offer;
  const named = ({ talent, level }: Purchase): NextTalent['talent'] => ({
    id: talent.id,
    name: nameIn(talent, lang).name,
    level,
  });
  return {
    talent: named(path[0]),
    summary: offerSaid(hero, offer),
    path: path.map((purchase) => ({ ...named(purchase), cost: purchase.cost })),
    cost: path.map(({ cost }) => cost),
    gains: gains.map(({ share, ...gain }) => gain),
    value: Math.round(value * 100) / 100,
    modelled: isModelled(hero.fighter, path[0].talent),
  };
}

/** With no `enemy` it is about every boss. */
function summaryOf(hero: HeroSheet, enemy: Fighter | undefined, [best]: readonly Offer[]): Message {
  const cast = { hero: hero.fighter, enemy };
  if (!best) {
    const isComplete = pathsFrom(hero.fighter, hero.loadout.talents).length === 0;
    return message(isComplete ? 'nextTalent.noneLeft' : 'nextTalent.noStones', cast);
  }
  if (best.gains.length === 0) return message('nextTalent.noneHelps', cast);
  return message('nextTalent.best', { ...cast, offer: offerSaid(hero, best) });
}

/** The talents that a build can buy now, best first, each valued by the best path that it opens. */
export function nextTalents(facts: Facts, query: NextTalentsQuery): NextTalents {
  const { against, journey, encounter, lang } = query;
  const fighter = findHero(facts, query.hero);
  const enemies = against === undefined ? bossesOf(facts) : [findEnemy(facts, against, 'against')];
  const opponents = enemies.map((enemy) => opponentOf(facts, enemy, { journey, encounter }, against));
  const only = against === undefined ? undefined : opponents[0];
  const arriving = only && arrivingHero(facts, fighter, query, { ...only.stage, enemy: only.fighter });
  const hero = arriving ?? readBuild(facts, fighter, query);
  const { arrival } = arriving ?? {};
  // An ordinary enemy can be met again at any later time.
  const stones = arrival?.exact && arrival.heroes.includes(fighter) ? stonesLeft(hero, arrival.stones) : undefined;
  const offers = bestOffers(hero, stones, appraiser({ facts, hero, opponents, rules: rulesetOf(query.rules).name }));
  return {
    hero: fighterRef(hero.fighter, lang),
    against: only ? fighterRef(only.fighter, lang) : null,
    summary: paragraph([summaryOf(hero, only && opponentSaid(only), offers), arriving?.absence]),
    results: offers.map((offer) => shown(hero, offer, lang)),
    assumptions: [
      ...(arriving?.assumptions ?? buildAssumptions(hero, query)),
      ...(stones ? [message('nextTalent.assumed.stones', { hero: fighter })] : []),
      ...(journey === undefined ? [message('nextTalent.assumed.firstMeeting')] : []),
      message('nextTalent.assumed.openingPhase'),
      message('nextTalent.assumed.weights'),
    ],
  };
}
