import { message } from '../../messages/message.ts';
import { exact } from '../damage/ranges.ts';
import { outOfRange, wrongKind } from '../errors.ts';
import { ATTRIBUTES, type AttributeScores, type Facts, type Fighter, type StatBlock, type StatName } from '../facts.ts';
import { playableHeroes } from '../lookup.ts';
import { findFighter, offering } from '../names/fighters.ts';
import { readTalents } from '../names/talents.ts';
import { ownedTalents, type TalentChoice } from '../talents.ts';
import { levelOf, readScores } from './attributes.ts';
import { readStatuses, readTrophies, wordsOf } from './equipment.ts';
import { grownStat, scoresOf } from './growth.ts';
import { finalStat, type Loadout, TROPHY_EFFECTS, trophyEffect } from './loadout.ts';
import { refuse } from './refusal.ts';
import { type Sheet, sheetOf, storedStat } from './sheet.ts';
import { type BuildFields, type Entries, TYPED_STATS } from './types.ts';

/** A hero with a build. */
export interface HeroSheet extends Sheet {
  fighter: Fighter;
  scores: AttributeScores | null;
  level: number | null;
}

/** The playable hero that a name means. */
export function findHero(facts: Facts, name: number | string): Fighter {
  const hero = findFighter(facts, String(name), 'HERO', 'hero');
  if (hero.playable) return hero;
  throw refuse('hero', message('build.refusal.notPlayable', { hero }), offering(playableHeroes(facts)));
}

function chosenTalents(hero: Fighter, talents: BuildFields['talents']): TalentChoice | undefined {
  if (talents === undefined) return undefined;
  const areLevels = Array.isArray(talents) && talents.some((each) => typeof each === 'object');
  return areLevels ? (talents as TalentChoice) : readTalents(hero, wordsOf(talents as Entries));
}

/** Plain JavaScript may pass a form's text, which would add up as text. */
function checkTypes(fields: BuildFields): void {
  for (const name of [...TYPED_STATS, 'health'] as const) {
    const [value, most] = [fields[name], name === 'health' ? 1 : Number.MAX_SAFE_INTEGER];
    if (value === undefined || (typeof value === 'number' && value >= 0 && value <= most)) continue;
    throw outOfRange(name, name === 'health' ? { min: 0, max: 1 } : { min: 0 }, value);
  }
  for (const name of ['casual', 'abnormal', 'egg', 'hypothetical'] as const) {
    if (typeof (fields[name] ?? false) !== 'boolean') throw wrongKind(name, 'flag', fields[name]);
  }
}

export function readLoadout(facts: Facts, hero: Fighter | undefined, fields: BuildFields): Loadout {
  checkTypes(fields);
  const trophies = readTrophies(facts, fields.trophies);
  const typed: Loadout['typed'] = {};
  for (const stat of TYPED_STATS) if (fields[stat] !== undefined) typed[stat] = fields[stat];
  return {
    talents: hero ? ownedTalents(hero, chosenTalents(hero, fields.talents) ?? 'starting') : new Map(),
    trophies,
    statuses: readStatuses(facts, fields.statuses, 'statuses'),
    casual: fields.casual ?? false,
    abnormal: !!fields.abnormal || trophyEffect(trophies, TROPHY_EFFECTS.other.alwaysAbnormal) > 0,
    egg: fields.egg ?? false,
    health: fields.health ?? 1,
    typed,
  };
}

/** The hero at these scores, with this loadout. */
export function heroSheet(facts: Facts, hero: Fighter, scores: AttributeScores | null, loadout: Loadout): HeroSheet {
  const grown = scores ? grownStat.bind(null, facts, hero, scores) : undefined;
  const { block, stats } = sheetOf(hero, hero.stats[0], loadout, grown);
  return { fighter: hero, block, loadout, stats, scores, level: scores && levelOf(hero, scores) };
}

/** The same hero once Abnormal. Only the stats that this changes are worked out again. */
export function turnedAbnormal(facts: Facts, hero: HeroSheet): HeroSheet {
  const { fighter, block, scores, level } = hero;
  const [loadout, stats] = [{ ...hero.loadout, abnormal: true }, { ...hero.stats }];
  for (const stat of ['poise', ...Object.keys(fighter.traits?.abnormalRates ?? {})] as StatName[]) {
    const grown = scores ? grownStat(facts, fighter, scores, stat) : exact(storedStat(fighter, block, stat));
    stats[stat] = finalStat(fighter, loadout, stat, grown);
  }
  return { fighter, block, loadout, stats, scores, level };
}

/** Checks a build, and works out its stats. A stat block that the caller `named` stands in for the attributes. */
export function readBuild(facts: Facts, hero: Fighter, fields: BuildFields, named?: StatBlock): HeroSheet {
  const loadout = readLoadout(facts, hero, fields);
  if (!named) {
    const sheet = heroSheet(facts, hero, readScores(hero, fields), loadout);
    sheet.level = fields.level ?? sheet.level;
    return sheet;
  }
  const attribute = ([...ATTRIBUTES, 'level'] as const).find((name) => fields[name] !== undefined);
  if (attribute)
    throw refuse(attribute, message('build.refusal.withStatBlock', { parameter: attribute, context: named.context }));
  const scores = scoresOf(hero, named);
  const sheet = sheetOf(
    hero,
    named,
    loadout,
    (stat) => exact(storedStat(hero, named, stat)) ?? (scores && grownStat(facts, hero, scores, stat)),
  );
  return { ...sheet, fighter: hero, scores, level: scores && levelOf(hero, scores) };
}
