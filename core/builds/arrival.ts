import { type Message, message } from '../../messages/message.ts';
import { ATTRIBUTES, type Facts, type Fighter, type StoryFight } from '../facts.ts';
import { memoize } from '../memo.ts';
import {
  type Arrival,
  absenceOf,
  arrivalAt,
  type Meeting,
  outsideStory,
  recruitmentOf,
  stonesBy,
} from '../story/arrival.ts';
import { talentsInReach } from '../story/reach.ts';
import { type OwnedTalents, ownedTalents, type TalentChoice } from '../talents.ts';
import { buildAssumptions } from './build.ts';
import { type HeroSheet, readBuild } from './read.ts';
import type { BuildFields } from './types.ts';

export interface ArrivingHero extends HeroSheet {
  /** `null` for an enemy that the story never places. */
  arrival: Arrival | null;
  /** Says which level was assumed, if one was. It is among the `assumptions` too. */
  levelNote: Message | null;
  /** Why the hero can't be there, or what it takes to bring them. */
  absence: Message | null;
  /** The talents that advice may need. Figures rest only on those that the loadout owns. */
  reach: OwnedTalents;
  assumptions: Message[];
}

const reachOf = memoize((hero: Fighter) => memoize((fight: StoryFight) => talentsInReach(hero, stonesBy(fight))));

/** The caller's build. With no level and no attribute, it is the hero as one usually arrives at this enemy. */
export function arrivingHero(facts: Facts, hero: Fighter, fields: BuildFields, meeting: Meeting): ArrivingHero {
  const arrival = arrivalAt(facts, meeting);
  const isOpen = fields.level === undefined && ATTRIBUTES.every((name) => fields[name] === undefined);
  const level = isOpen && hero.attributes ? arrival?.level.max : undefined;
  // A spread that gains a field has a new hidden class each time, which slows every read of it.
  const build = level === undefined ? fields : Object.assign({}, fields, { level });
  const sheet = readBuild(facts, hero, build);
  const levelNote = level === undefined ? null : message('build.assumed.usualLevel', { hero, level });
  const away = arrival && absenceOf(facts, arrival, hero);
  const inReach = arrival && !away ? reachOf(hero)(arrival.fight) : ownedTalents(hero, 'all');
  const { block, loadout, stats, scores } = sheet;
  return {
    fighter: hero,
    block,
    loadout,
    stats,
    scores,
    level: sheet.level,
    arrival,
    levelNote,
    absence: away ?? (arrival ? recruitmentOf(facts, arrival, hero) : outsideStory(facts, hero)),
    reach: fields.talents === undefined ? inReach : sheet.loadout.talents,
    assumptions: [...(levelNote ? [levelNote] : []), ...buildAssumptions(sheet, build)],
  };
}

/** Talents as a verdict or a matchup takes them. */
export function talentChoiceOf(owned: OwnedTalents): TalentChoice {
  return owned.size === 0 ? 'none' : [...owned].map(([id, level]) => ({ id, level }));
}
