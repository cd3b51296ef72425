import { type Message, message, paragraph } from '../../messages/message.ts';
import { nameIn } from '../../messages/names.ts';
import { ATTRIBUTES, type Facts } from '../facts.ts';
import { fighterRef } from '../lookup.ts';
import type { Build, BuildStats } from '../shapes.ts';
import { attributeSaid } from './attributes.ts';
import { TROPHY_EFFECTS } from './loadout.ts';
import { findHero, type HeroSheet, readBuild } from './read.ts';
import type { Stats } from './sheet.ts';
import type { BuildFields, BuildQuery } from './types.ts';

const COUNTED_EFFECTS = new Set<number>(Object.values(TROPHY_EFFECTS).flatMap(Object.values));

/** What a build's figures leave out, each as a sentence. Every summary that rests on the build says them. */
export function buildDoubts({ loadout, stats }: HeroSheet): Message[] {
  return loadout.trophies
    .filter(({ trophy, rolls }) =>
      trophy.bonuses.some(
        ({ stat, values, roll }) => values.length === 0 && !roll && !stats[stat] && rolls?.[stat] === undefined,
      ),
    )
    .map(({ trophy }) => message('build.doubt.rolled', { trophy }));
}

/** What the caller left out of a build, and what is not counted in it. */
export function buildAssumptions({ fighter, loadout, stats }: HeroSheet, fields: BuildFields): Message[] {
  const unset = ATTRIBUTES.filter((name) => fields[name] === undefined);
  const named = unset.length === ATTRIBUTES.length ? null : unset.map(attributeSaid);
  const isSpread = (fields.level ?? 1) > 1 && unset.length > 0;
  const leftOut = [
    ...(isSpread ? [] : (named ?? [message('build.assumed.attributes')])),
    ...(fields.talents === undefined ? [message('build.assumed.talents')] : []),
  ];
  const uncounted = loadout.trophies.filter(({ trophy }) => trophy.effect && !COUNTED_EFFECTS.has(trophy.effect.type));
  const isRanged = Object.values(stats).some((stat) => stat && stat.min !== stat.max);
  return [
    isSpread && message('build.assumed.spread', { hero: fighter, over: named }),
    leftOut.length > 0 && message('build.assumed.atStart', { hero: fighter, leftOut }),
    Object.keys(loadout.typed).length > 0 && message('build.assumed.typed'),
    isRanged && message('build.assumed.ranged'),
    ...uncounted.map(({ trophy }) => message('build.assumed.uncounted', { trophy })),
  ].filter((said) => said !== false);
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

function summaryOf(sheet: HeroSheet): Message {
  const { fighter: hero, stats, loadout, level } = sheet;
  const { hp, stamina, attack, defence } = stats;
  const figures = message('build.summary', { hero, level, abnormal: loadout.abnormal, hp, stamina, attack, defence });
  return paragraph([figures, ...buildDoubts(sheet)]);
}

/** A hero's level and stats. It throws an `InputError` for a build that the game can't reach. */
export function build(facts: Facts, query: BuildQuery): Build {
  const sheet = readBuild(facts, findHero(facts, query.hero), query);
  const { fighter: hero, scores, loadout, level } = sheet;
  return {
    hero: fighterRef(hero, query.lang),
    summary: summaryOf(sheet),
    level,
    attributes: scores && { ...scores },
    stats: grouped(sheet.stats),
    casual: loadout.casual,
    abnormal: loadout.abnormal,
    talents: hero.talents.flatMap((talent) => {
      const level = loadout.talents.get(talent.id);
      return level ? { id: talent.id, name: nameIn(talent, query.lang).name, level } : [];
    }),
    trophies: loadout.trophies.map(({ trophy, plus, rolls = {} }) => ({
      id: trophy.id,
      name: nameIn(trophy, query.lang).name,
      plus,
      rolls: Object.entries(rolls).map(([stat, value]) => ({ stat, value })),
    })),
    statuses: loadout.statuses.map(({ status: { id, name }, stacks }) => ({ id, name, stacks })),
    assumptions: buildAssumptions(sheet, query),
  };
}
