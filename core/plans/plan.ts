import { type Message, message, paragraph } from '../../messages/message.ts';
import { attributeSaid } from '../builds/attributes.ts';
import { SLOTS_PER_CATEGORY } from '../builds/equipment.ts';
import { bonusOf, type WornTrophy } from '../builds/loadout.ts';
import { type HeroSheet, heroSheet } from '../builds/read.ts';
import { notOneOf } from '../errors.ts';
import { ATTRIBUTES, type Facts, type Move, type Trophy } from '../facts.ts';
import { opponentSaid } from '../fights/opponent.ts';
import { fighterRef } from '../lookup.ts';
import type { BuildFigures, Plan } from '../shapes.ts';
import { absenceOf, recruitmentOf } from '../story/arrival.ts';
import { figuresOf, headlineOf } from './figures.ts';
import { type Limits, type Planner, plannerOf } from './planner.ts';
import type { Effort } from './search.ts';
import { type Setting, settingOf } from './setting.ts';
import { sheetFor, shownBuild, type Variant } from './shown.ts';
import { softCapsOf } from './soft-caps.ts';
import { GOALS, type Goal, type PlanQuery } from './types.ts';
import { clash, keepsAbnormal, type Piece, type Wardrobe, wardrobeOf } from './wardrobe.ts';

/** The bounds that one plan may work out. */
const MOST_EFFORT = 3_000_000;
/** With fewer points than this in any attribute, another way to spend them is hardly another plan. */
const FEWEST_TO_MOVE = 4;

function goalOf({ goal = 'BALANCED' }: PlanQuery): Goal {
  const known = GOALS.find((each) => each === String(goal).toUpperCase());
  if (!known) throw notOneOf('goal', GOALS, goal);
  return known;
}

/** The best, and then a good one for a player who can't or won't follow its trophies, or its points. */
function variantsOf(planner: Planner, limits: Limits, effort: Effort): Variant[] {
  const { floor, pieces } = limits;
  const best = planner.best(effort);
  const others: Variant[] = [];
  const offer = (kind: Variant['kind'], title: Message, narrower: Partial<Limits>, without?: Trophy): void => {
    const choice = planner.goodWithin({ ...limits, ...narrower }, best.scores);
    if (choice.score <= best.score) others.push({ ...choice, kind, title, without });
  };
  const scoreWithout = (piece: Piece): number =>
    planner.scoreOf(
      best.scores,
      best.pieces.filter((other) => other !== piece),
    );
  const [key] = best.pieces.filter(({ source }) => source).sort((a, b) => scoreWithout(a) - scoreWithout(b));
  if (best.pieces.some(({ source }) => source?.needsLuck)) {
    offer('NO_LUCK', message('plan.title.noLuck'), { pieces: pieces.filter(({ source }) => !source?.needsLuck) });
  } else if (key) {
    const isAlike = (piece: Piece): boolean =>
      piece.trophy === key.trophy || (keepsAbnormal(key) && keepsAbnormal(piece));
    offer(
      'OTHER_TROPHIES',
      message('plan.title.without', { trophy: key.trophy }),
      {
        pieces: pieces.filter((piece) => !isAlike(piece)),
      },
      key.trophy,
    );
  }
  const main = ATTRIBUTES.reduce((a, b) => (best.scores[b] - floor[b] > best.scores[a] - floor[a] ? b : a));
  const spent = best.scores[main] - floor[main];
  if (spent >= FEWEST_TO_MOVE) {
    offer('OTHER_POINTS', message('plan.title.less', { attribute: attributeSaid(main) }), {
      ceiling: { [main]: floor[main] + (spent >> 1) },
    });
  }
  return [{ ...best, kind: 'BEST', title: message('plan.title.best') }, ...others.sort((a, b) => b.score - a.score)];
}

/** For slots that the search leaves free: what the hero wears already, then plain armour against the lesser hits. */
function sparesOf({ pieces }: Wardrobe, worn: readonly WornTrophy[]): Piece[] {
  const defenceOf = (piece: Piece): number => bonusOf(piece, 'defence', 'min');
  const isPlain = ({ trophy, cost, source }: Piece): boolean =>
    !trophy.effect && !source?.needsLuck && !cost.some(Boolean);
  return [
    ...pieces.filter(({ trophy, plus }) => worn.some((each) => each.trophy === trophy && each.plus === plus)),
    ...pieces.filter((piece) => isPlain(piece) && defenceOf(piece) > 0).sort((a, b) => defenceOf(b) - defenceOf(a)),
  ];
}

function filled(planner: Planner, { scores, pieces, without }: Variant, spares: readonly Piece[]): Piece[] {
  const chosen = [...pieces];
  for (const piece of spares.filter(({ trophy }) => trophy !== without)) {
    const alike = chosen.filter(({ trophy }) => trophy.category === piece.trophy.category);
    if (alike.length >= SLOTS_PER_CATEGORY || chosen.some((other) => clash(piece, other))) continue;
    if (planner.scoreOf(scores, [...chosen, piece]) >= planner.scoreOf(scores, chosen)) chosen.push(piece);
  }
  return chosen;
}

function assumptionsOf(query: PlanQuery, { current, opponents }: Setting, wardrobe: Wardrobe, goal: Goal): Message[] {
  const hero = current.fighter;
  const isSpread = (current.level ?? 1) > 1 && ATTRIBUTES.every((name) => query[name] === undefined);
  const isRanged = Object.values(current.stats).some((stat) => stat && stat.min !== stat.max);
  return [
    message(`plan.assumed.${goal}`),
    query.against === undefined && message('plan.assumed.ahead', { bosses: opponents.map(opponentSaid) }),
    message('plan.assumed.stamina'),
    wardrobe.isAssumed && message('plan.assumed.trophies'),
    isSpread && message('plan.assumed.spread', { hero }),
    query.talents === undefined &&
      message('build.assumed.atStart', { hero, leftOut: [message('build.assumed.talents')] }),
    query.health === undefined && message('plan.assumed.health'),
    isRanged && message('plan.assumed.cautious'),
  ].filter((said) => said !== false);
}

/** The best way to spend a level's points and to wear trophies, against one enemy or the bosses still ahead. */
export function plan(facts: Facts, query: PlanQuery): Plan {
  const [goal, setting, { lang }] = [goalOf(query), settingOf(facts, query), query];
  const { current, floor, points, level, opponents, arrival } = setting;
  const { fighter: hero, loadout } = current;
  const wardrobe = wardrobeOf(setting, query.owned);
  const bare = heroSheet(facts, hero, current.scores, { ...loadout, trophies: [], abnormal: !!query.abnormal });
  const figuresFor = (sheet: HeroSheet): BuildFigures[] =>
    opponents.map((opponent) => figuresOf(sheet, opponent, headlineOf(sheet, opponent, query.using)));
  const [before, unworn] = [figuresFor(current), figuresFor(bare)];
  const knows = {
    damage: unworn.some(({ expectedDamage }) => expectedDamage?.min),
    survival: unworn.some(({ hitsSurvived }) => hitsSurvived !== null),
  };
  const limits = { pieces: wardrobe.pieces, floor, points };
  const plannerFor = (move: Move | undefined): Planner =>
    plannerOf(bare, { facts, opponents, using: move?.number, goal }, limits, wardrobe.stones);
  // Which light attack hits hardest can change with the build, so it is that of a good one.
  const first = headlineOf(bare, opponents[0], query.using)?.move;
  const trial = plannerFor(first);
  const attack = headlineOf(sheetFor(facts, bare, trial.good), opponents[0], query.using)?.move;
  const planner = attack === first ? trial : plannerFor(attack);
  const effort = { left: MOST_EFFORT / Math.sqrt(opponents.length) };
  const variants = knows.damage || knows.survival ? variantsOf(planner, limits, effort) : [];
  const spares = sparesOf(wardrobe, loadout.trophies);
  const showing = { ...setting, bare, using: query.using, before, lang };
  const results = variants.map((each) => shownBuild(showing, { ...each, pieces: filled(planner, each, spares) }));
  const enemy = opponentSaid(opponents[0]);
  const levelNote = query.level === undefined && points > 0 && message('build.assumed.usualLevel', { hero, level });
  return {
    hero: fighterRef(hero, lang),
    against: query.against === undefined ? null : fighterRef(opponents[0].fighter, lang),
    goal,
    level,
    summary: paragraph([
      results[0]?.summary,
      !knows.damage && message('plan.unknownDamage', { hero, enemy }),
      !knows.survival && message('plan.unknownThreat', { enemy }),
      ...wardrobe.unknown.map((trophy) => message('build.doubt.rolled', { trophy })),
      effort.left <= 0 && message('plan.stopped'),
      levelNote,
      arrival && (absenceOf(facts, arrival, hero) ?? recruitmentOf(facts, arrival, hero)),
    ]),
    optimal: effort.left > 0,
    attack: attack ? { move: attack.number, name: attack.name } : null,
    current: before[0] as BuildFigures,
    results,
    softCaps: softCapsOf(facts, hero),
    assumptions: [...(levelNote ? [levelNote] : []), ...assumptionsOf(query, setting, wardrobe, goal)],
  };
}
