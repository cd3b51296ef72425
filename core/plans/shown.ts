import { type Message, message, paragraph } from '../../messages/message.ts';
import { nameIn } from '../../messages/names.ts';
import { attributeSaid } from '../builds/attributes.ts';
import type { WornTrophy } from '../builds/loadout.ts';
import { type HeroSheet, heroSheet } from '../builds/read.ts';
import { effectSaid, HURTS_WEARER } from '../builds/trophy-effects.ts';
import { ATTRIBUTES, type Facts, type Move, type Trophy, UPGRADE_STONES } from '../facts.ts';
import { opponentSaid } from '../fights/opponent.ts';
import { fighterRef } from '../lookup.ts';
import { factText } from '../said.ts';
import type { BuildFigures, PlannedBuild, PlannedTrophy } from '../shapes.ts';
import { findSaid } from '../story/items.ts';
import { figuresOf, headlineOf } from './figures.ts';
import type { Choice } from './search.ts';
import type { Setting } from './setting.ts';
import { keepsAbnormal, type Piece, totalCost } from './wardrobe.ts';

export interface Variant extends Choice {
  kind: PlannedBuild['kind'];
  title: Message;
  /** The trophy that it is meant to do without. */
  without?: Trophy;
}

export interface Showing extends Setting {
  /** The current build without its trophies. */
  bare: HeroSheet;
  using: number | string | undefined;
  /** The current build's figures against each opponent. */
  before: BuildFigures[];
  lang: string | undefined;
}

export function trophySaid({ trophy, plus }: WornTrophy): Message {
  return message('plan.trophy', { trophy, plus });
}

function shownTrophy({ facts, lang }: Showing, piece: Piece): PlannedTrophy {
  const { trophy, plus, rolls = {}, source } = piece;
  return {
    id: trophy.id,
    name: nameIn(trophy, lang).name,
    category: trophy.category,
    plus,
    entry: [trophy.id, ...(plus > 0 ? [plus] : []), ...Object.entries(rolls).flat()].join(':'),
    needsLuck: source?.needsLuck ?? false,
    text: paragraph([
      source ? findSaid(facts, source) : message('plan.owned'),
      !!source?.note && factText(source.note),
      trophy.effect && effectSaid(trophy.effect),
    ]),
  };
}

/** The geometric mean of the ratios, less 1, to three places. */
function gainOf(pairs: readonly (readonly (number | null | undefined)[])[]): number | null {
  const ratios = pairs.flatMap(([before, after]) => (before && after ? after / before : []));
  if (ratios.length === 0) return null;
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  return Math.round((mean - 1) * 1000) / 1000 + 0;
}

function changeSaid(id: 'plan.damageChange' | 'plan.survivalChange', share: number | null): Message[] {
  if (share === null || Math.abs(share) < 0.005) return [];
  return [message(id, { isGain: share > 0, share: Math.abs(share) })];
}

function outcomeSaid(
  showing: Showing,
  attack: Move | undefined,
  after: BuildFigures,
  gain: PlannedBuild['gain'],
): (Message | false)[] {
  const { opponents, current } = showing;
  const [before = after] = showing.before;
  const enemy = opponentSaid(opponents[0]);
  const changes = [
    ...changeSaid('plan.damageChange', gain.damage),
    ...changeSaid('plan.survivalChange', gain.survival),
  ];
  const changed = (figure: 'usesToWin' | 'hitsToDie') =>
    before[figure]?.min === after[figure]?.min && before[figure]?.max === after[figure]?.max ? null : before[figure];
  const { usesToWin: uses, hitsToDie: hits } = after;
  return [
    changes.length > 0 && message('plan.gain', { changes, level: current.level ?? 1, hero: current.fighter }),
    !!(attack && uses) && message('plan.wins', { enemy, move: attack, uses, before: changed('usesToWin') }),
    !!hits && message('plan.dies', { enemy, hits, before: changed('hitsToDie') }),
  ];
}

/** `bare` with other scores and these trophies. */
export function sheetFor(facts: Facts, bare: HeroSheet, { scores, pieces }: Omit<Choice, 'score'>): HeroSheet {
  const abnormal = bare.loadout.abnormal || pieces.some(keepsAbnormal);
  return heroSheet(facts, bare.fighter, scores, { ...bare.loadout, trophies: pieces, abnormal });
}

export function shownBuild(showing: Showing, { kind, title, scores, pieces }: Variant): PlannedBuild {
  const { facts, bare, floor, opponents, using, before, lang } = showing;
  const hero = sheetFor(facts, bare, { scores, pieces });
  const attacks = opponents.map((opponent) => headlineOf(hero, opponent, using));
  const figures = opponents.map((opponent, index) => figuresOf(hero, opponent, attacks[index]));
  const first = figures[0] as BuildFigures;
  const gain = {
    damage: gainOf(figures.map((after, index) => [before[index], after].map((each) => each?.expectedDamage?.min))),
    survival: gainOf(figures.map((after, index) => [before[index]?.hitsSurvived, after.hitsSurvived])),
  };
  const raised = ATTRIBUTES.map((name) => ({ name, points: scores[name] - floor[name], score: scores[name] }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
  const cost = totalCost(pieces.map((piece) => piece.cost));
  const stones = UPGRADE_STONES.flatMap((stone, index) =>
    cost[index] ? message('plan.stones', { stone, count: cost[index] }) : [],
  );
  const lucky = pieces.filter(({ source }) => source?.needsLuck).map(({ trophy }) => trophy);
  const hurtful = pieces.map(({ trophy }) => trophy).filter(({ effect }) => effect?.type === HURTS_WEARER);
  const raises = raised.map(({ name, score }) => message('plan.raiseTo', { attribute: attributeSaid(name), score }));
  return {
    kind,
    title,
    summary: paragraph([
      raises.length + pieces.length === 0
        ? message('plan.nothing', { hero: hero.fighter })
        : raises.length > 0 && message('plan.raise', { raises, level: showing.level }),
      pieces.length > 0 && message('plan.wear', { trophies: pieces.map(trophySaid) }),
      stones.length > 0 && message('plan.enhancing', { stones }),
      lucky.length > 0 && message('plan.luck', { trophies: lucky, count: lucky.length }),
      ...outcomeSaid(showing, attacks[0]?.move, first, gain),
      hurtful.length > 0 && message('plan.hurts', { trophies: hurtful, count: hurtful.length }),
    ]),
    attributes: scores,
    points: raised.map(({ name, ...rest }) => ({ attribute: name.toUpperCase() as Uppercase<typeof name>, ...rest })),
    trophies: pieces.map((piece) => shownTrophy(showing, piece)),
    ...first,
    gain,
    fights: opponents.map((opponent, index) => ({
      enemy: fighterRef(opponent.fighter, lang),
      encounter: opponent.stage.encounter ?? null,
      ...(figures[index] as BuildFigures),
    })),
  };
}
