import { nameIn } from '../../messages/names.ts';
import { ATTRIBUTES, type Facts, type Range } from '../facts.ts';
import { fighterRef } from '../lookup.ts';
import { capitalised, has, listed, nameOf, possessiveOf, rangeText, sentence } from '../wording.ts';
import { levelOf } from './attributes.ts';
import { TROPHY_EFFECTS } from './loadout.ts';
import { findHero, type HeroSheet, readBuild } from './read.ts';
import type { Stats } from './sheet.ts';
import type { Build, BuildFields, BuildQuery, BuildStats } from './types.ts';

const COUNTED_EFFECTS = new Set<number>(Object.values(TROPHY_EFFECTS).flatMap(Object.values));

/** What a build's figures leave out, each as a clause of its own. Every summary that rests on the build says them. */
export function buildDoubts({ fighter, loadout, stats }: HeroSheet): string[] {
  const strengthens = fighter.talents.find(({ id, type }) => type === 'ItemStatusValueAdd' && loadout.talents.has(id));
  const hasBuff = loadout.statuses.some(({ status }) => status.effect === 'RAISE');
  const rolled = loadout.trophies.filter(({ trophy }) =>
    trophy.bonuses.some(({ stat, values }) => values.length === 0 && !stats[stat]),
  );
  return [
    ...(strengthens && hasBuff ? [`what ${strengthens.name} adds to an item's effect is not counted`] : []),
    ...rolled.map(({ trophy }) => `what ${trophy.name} adds is rolled at random, and unknown`),
  ];
}

/** What the caller left out of a build, and what is not counted in it. */
export function buildAssumptions({ fighter, loadout, stats }: HeroSheet, fields: BuildFields): string[] {
  const leftOut = [
    ...(ATTRIBUTES.every((name) => fields[name] === undefined) ? ['attributes'] : []),
    ...(fields.talents === undefined ? ['talents'] : []),
  ];
  const some = ATTRIBUTES.filter((name) => fields[name] === undefined).map(capitalised);
  const atStart = leftOut.includes('attributes') ? leftOut : [...some, ...leftOut];
  const uncounted = loadout.trophies.filter(({ trophy }) => trophy.effect && !COUNTED_EFFECTS.has(trophy.effect.type));
  const isRanged = Object.values(stats).some((stat) => stat && stat.min !== stat.max);
  return [
    atStart.length > 0 && `${possessiveOf(fighter)} ${listed(atStart)} are as at the game's start`,
    Object.keys(loadout.typed).length > 0 && 'the figures that were typed in are final: nothing else changes them',
    isRanged && 'the facts only bound some of these stats, so those are ranges',
    ...uncounted.map(({ trophy }) => `the special effect of ${trophy.name} is not counted`),
  ].flatMap((clause) => (clause ? sentence(clause) : []));
}

function grouped(stats: Stats): BuildStats {
  const { hp, stamina, attack, defence, critRate, critDamage, poise, sanity, power, staminaRegen } = stats;
  return {
    ...{ hp, stamina, attack, defence, critRate, critDamage },
    resistances: {
      fire: stats.fireResistance,
      poison: stats.poisonResistance,
      arcane: stats.arcaneResistance,
      dark: stats.darkResistance,
      pierce: stats.pierceResistance,
    },
    ...{ poise, sanity, power, staminaRegen },
    raceBonus: { human: stats.vsHuman, beast: stats.vsBeast, sendril: stats.vsSendril },
  };
}

function summaryOf(sheet: HeroSheet, level: number | null): string {
  const { hp, stamina, attack, defence } = sheet.stats;
  const figures = Object.entries<Range | null>({ HP: hp, stamina, attack, defence }).map(
    ([label, range]) => `${range ? rangeText(range) : 'unknown'} ${label}`,
  );
  const who = sheet.loadout.abnormal ? `${nameOf(sheet.fighter)}, Abnormal, has` : has(sheet.fighter);
  const clause = `${level === null ? '' : `at level ${level}, `}${who} ${listed(figures)}`;
  return [clause, ...buildDoubts(sheet)].map(sentence).join(' ');
}

/** A hero's level and stats. It throws an `InputError` for a build that the game can't reach. */
export function build(facts: Facts, query: BuildQuery): Build {
  const sheet = readBuild(facts, findHero(facts, query.hero), query);
  const { fighter: hero, scores, loadout } = sheet;
  const level = scores && levelOf(hero, scores);
  return {
    hero: fighterRef(hero, query.lang),
    summary: summaryOf(sheet, level),
    level,
    attributes: scores && { ...scores },
    stats: grouped(sheet.stats),
    casual: loadout.casual,
    abnormal: loadout.abnormal,
    talents: hero.talents.flatMap((talent) => {
      const level = loadout.talents.get(talent.id);
      return level ? { id: talent.id, name: nameIn(talent, query.lang).name, level } : [];
    }),
    trophies: loadout.trophies.map(({ trophy, plus }) => ({
      id: trophy.id,
      name: nameIn(trophy, query.lang).name,
      plus,
    })),
    statuses: loadout.statuses.map(({ status: { id, name }, stacks }) => ({ id, name, stacks })),
    assumptions: buildAssumptions(sheet, query),
  };
}
