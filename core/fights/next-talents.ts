import { nameIn } from '../../messages/names.ts';
import { buildAssumptions } from '../builds/build.ts';
import { findHero, type HeroSheet, readBuild } from '../builds/read.ts';
import type { Facts, Talent } from '../facts.ts';
import { bossesOf, fighterRef } from '../lookup.ts';
import { rulesetOf } from '../ruleset.ts';
import { capitalised, has, listed, nameOf } from '../wording.ts';
import { appraiser, isModelled, type WeighedGain } from './gains/index.ts';
import { findEnemy, opponentName, opponentOf } from './opponent.ts';
import { gradeOf, type Path, type Purchase, pathsFrom, STONE_NAMES } from './talent-paths.ts';
import type { NextTalent, NextTalents, NextTalentsQuery } from './types.ts';

interface Offer {
  path: Path;
  gains: WeighedGain[];
  /** Per cent gained for each grade of stone. */
  value: number;
}

/** For each purchase that can be made now, the path from it that is worth most. Of equals, the shortest. */
function bestOffers(hero: HeroSheet, gainsOf: (path: Path) => WeighedGain[]): Offer[] {
  const best = new Map<Talent, Offer>();
  for (const path of pathsFrom(hero.fighter, hero.loadout.talents).sort((a, b) => a.length - b.length)) {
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

function purchaseText({ talent, level }: Purchase): string {
  return level > 1 ? `${talent.name} (level ${level})` : talent.name;
}

function costText(path: Path): string {
  const counts = new Map<string, number>();
  for (const { cost } of path) counts.set(STONE_NAMES[cost], (counts.get(STONE_NAMES[cost]) ?? 0) + 1);
  return listed([...counts].map(([stone, count]) => `${count} ${stone}`));
}

function whyNothing(hero: HeroSheet, talent: Talent): string {
  if (!isModelled(hero.fighter, talent)) {
    return `This ranking does not model what ${talent.name} does${talent.effect ? ` (${talent.effect})` : ''}.`;
  }
  if (!talent.type?.startsWith('San')) return 'It adds nothing that is known in this fight.';
  return hero.loadout.abnormal
    ? 'It adds nothing at this health, against these attacks.'
    : 'It works only while Abnormal.';
}

function offerText(hero: HeroSheet, { path, gains }: Offer): string {
  const [first, ...later] = path;
  const rest = later.filter(({ talent }, index) => later[index + 1]?.talent !== talent);
  const then = rest.length > 0 ? `, then ${listed(rest.map(purchaseText))}` : '';
  const unsaid = gains.length === 0 || !isModelled(hero.fighter, first.talent) ? [whyNothing(hero, first.talent)] : [];
  return [`${purchaseText(first)}${then}, for ${costText(path)}.`, ...gains.map(({ text }) => text), ...unsaid].join(
    ' ',
  );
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
    summary: offerText(hero, offer),
    path: path.map((purchase) => ({ ...named(purchase), cost: purchase.cost })),
    cost: path.map(({ cost }) => cost),
    gains: gains.map(({ share, ...gain }) => gain),
    value: Math.round(value * 100) / 100,
    modelled: isModelled(hero.fighter, path[0].talent),
  };
}

function summaryOf(hero: HeroSheet, whom: string, [best]: readonly Offer[]): string {
  if (!best) return `${capitalised(has(hero.fighter))} no talent left to buy.`;
  if (best.gains.length === 0)
    return `No talent that ${nameOf(hero.fighter)} can buy adds anything that this ranking models against ${whom}.`;
  return `Against ${whom}, ${nameOf(hero.fighter)} gains most from ${offerText(hero, best)}`;
}

/** The talents that a build can buy now, best first, each valued by the best path that it opens. */
export function nextTalents(facts: Facts, query: NextTalentsQuery): NextTalents {
  const { against, journey, encounter, lang } = query;
  const hero = readBuild(facts, findHero(facts, query.hero), query);
  const enemies = against === undefined ? bossesOf(facts) : [findEnemy(facts, against, 'against')];
  const opponents = enemies.map((enemy) => opponentOf(facts, enemy, { journey, encounter }, against));
  const only = against === undefined ? undefined : opponents[0];
  const offers = bestOffers(hero, appraiser({ facts, hero, opponents, rules: rulesetOf(query.rules).name }));
  return {
    hero: fighterRef(hero.fighter, lang),
    against: only ? fighterRef(only.fighter, lang) : null,
    summary: summaryOf(hero, only ? opponentName(only) : 'the bosses', offers),
    results: offers.map((offer) => shown(hero, offer, lang)),
    assumptions: [
      ...buildAssumptions(hero, query),
      ...(journey === undefined ? ['Enemies have the stats of their first meeting.'] : []),
      'Damage is that of the opening phase, and the middle of its range where it has one.',
      'The ranking weighs attacks answered, damage, Weakening and survival alike, and counts a stone by its grade, from 1 to 4.',
    ],
  };
}
