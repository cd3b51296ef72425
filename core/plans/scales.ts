import { bonusOf, finalStat, TROPHY_EFFECTS, trophyBoost, trophyEffect, type WornTrophy } from '../builds/loadout.ts';
import type { HeroSheet } from '../builds/read.ts';
import { critChanceOf, expectedDamageOf } from '../damage/expected.ts';
import { inJourney } from '../damage/hazards.ts';
import { meanOfHit, toHundredths } from '../damage/mean.ts';
import { exact } from '../damage/ranges.ts';
import { canCrit, critBonusOf, defenceTypeOf, ELEMENTS_BY_TYPE, raceBonus, typesOf } from '../damage/strike.ts';
import { reworked, type Use, useOf } from '../damage/use.ts';
import { workOut } from '../damage/working.ts';
import type { DamageType, Facts, StatName, Trophy } from '../facts.ts';
import type { Opponent } from '../fights/opponent.ts';
import { hardestHitOf } from '../fights/threats.ts';
import { remembered } from '../memo.ts';
import { roundDamage } from '../rules/damage.ts';
import { headlineOf, survivableThreats, worstHealth } from './figures.ts';
import type { Growth, Scores } from './scores.ts';
import { byPlaces, read, type Table } from './tables.ts';
import type { Goal } from './types.ts';

// Scores a build from the few figures that bear on its fights, each at its cautious end. The score never falls as one
// of them rises. All damage comes from a fight's own code, and is remembered by the figures that went into it.

/** The powers of damage and of hits survived. What a goal does not ask for only settles ties. */
const POWERS: Record<Goal, [number, number]> = { DAMAGE: [1, 1e-9], SURVIVAL: [1e-9, 1], BALANCED: [1, 1] };
const RACE_STATS = ['vsHuman', 'vsBeast', 'vsSendril'] as const;

/** A stat, the sum of several that count alike, or the number of a trophy effect. */
type Factor = Stats | number;
type Stats = readonly [StatName, ...StatName[]];

/** A figure for each factor. */
export type Amounts = readonly number[];
/** A figure of the hero in some trophies, from what the attributes give. */
export type Measure = (grown: Amounts) => number;

export interface Scales {
  /** What the attributes make of each factor. */
  grown(scores: Scores): Amounts;
  /** What a trophy adds to each. */
  added(worn: WornTrophy): Amounts;
  /** Gives the logarithm of the goal's figure, summed over the opponents. */
  wearing(added: Amounts): Measure;
}

/** Stands for all the trophies that add to one factor. */
function standIn(factor: Factor, value: number): WornTrophy {
  const gives: Pick<Trophy, 'bonuses' | 'effect'> =
    typeof factor === 'number'
      ? { bonuses: [], effect: { type: factor, value: exact(value) } }
      : { bonuses: [{ stat: factor[0], values: [value], roll: null }], effect: null };
  return { trophy: gives as Trophy, plus: 0 };
}

/** The one hardest hit of each kind: which kind is hardest turns on the build, but not which hit within a kind. */
function hardestHits(hero: HeroSheet, opponent: Opponent): { use: Use; meets: DamageType }[] {
  const kinds = new Map<string, { use: Use; meets: DamageType; raw: number }>();
  const offer = (kind: string, use: Use, meets: DamageType, raw = 0): void => {
    if (raw > (kinds.get(kind)?.raw ?? 0)) kinds.set(kind, { use, meets, raw });
  };
  for (const { blows, harms, striker } of survivableThreats(hero, opponent)) {
    for (const blow of blows) {
      const types = typesOf(blow);
      for (const type of types) {
        const use = useOf([blow.row], striker, hero, types.length > 1 ? { damageType: type } : {});
        const meets = defenceTypeOf(blow, type);
        offer(`${type} ${meets}`, use, meets, use.blows[0]?.working?.max.base.raw);
      }
    }
    for (const harm of harms) {
      const { damageType = 'PHYSICAL', damage } = harm.piece;
      const raw = harm.damage ? inJourney(damage, striker.block?.journey ?? 1) : 0;
      offer(damageType, { blows: [], harms: [harm], damage: null }, damageType, raw);
    }
  }
  return [...kinds.values()];
}

export interface Contest {
  facts: Facts;
  opponents: readonly Opponent[];
  /** The number of the hero's attack. */
  using: number | undefined;
  goal: Goal;
}

/** Each stat is rounded by itself, so the bonuses against several races add up to one factor only if they are whole. */
function racesOf({ trophies = [] }: Facts, stats: StatName[]): Factor[] {
  const [first, ...rest] = stats;
  const areWhole = trophies.every(({ bonuses }) =>
    bonuses.every(({ values, roll }) => [...values, roll?.min].every((value) => Number.isInteger(value ?? 0))),
  );
  return first && areWhole ? [[first, ...rest]] : stats.map((stat) => [stat]);
}

/** `hero` wears no trophies. */
export function scalesOf(
  hero: HeroSheet,
  { facts, opponents, using, goal }: Contest,
  growthOf: (stat: StatName) => Growth,
): Scales {
  const { fighter, loadout } = hero;
  const hurt = { ...loadout, health: worstHealth(hero) };
  const factors: Factor[] = [];

  const placeOf = (factor: Factor): number => {
    const place = factors.findIndex((each) => String(each) === String(factor));
    return place < 0 ? factors.push(factor) - 1 : place;
  };

  const effectsOn = (of: 'attack' | 'defence' | 'resistance', state = loadout): number[] =>
    Object.values(TROPHY_EFFECTS[of]).filter(
      (type) => trophyBoost({ ...state, trophies: [standIn(type, 1)] }, of, 'min') > 1,
    );

  const finalOf = (factor: Stats, added: number, grown: number): number =>
    finalStat(fighter, { ...loadout, trophies: [standIn(factor, added)] }, factor[0], exact(grown))?.min ?? 0;

  /** A figure that turns on one stat, and on some `fixed` factors that only trophies give. */
  const given = (stat: StatName, fixed: Factor[], figure: (sheet: HeroSheet) => number, state = loadout) => {
    const [places, place] = [fixed.map(placeOf), placeOf([stat])];
    return byPlaces(places, (added): Table => {
      const [stats, trophies] = [{ ...hero.stats }, [] as WornTrophy[]];
      for (const factor of fixed) {
        const amount = added[placeOf(factor)] as number;
        if (typeof factor !== 'number') stats[factor[0]] = exact(finalOf(factor, amount, 0));
        else if (amount) trophies.push(standIn(factor, amount));
      }
      const sheet = { ...hero, stats, loadout: { ...state, trophies } };
      const derive = (value: number): number => {
        stats[stat] = exact(value);
        return figure(sheet);
      };
      return { place, known: [], derive };
    });
  };

  const damageTo = (opponent: Opponent) => {
    const attack = headlineOf(hero, opponent, using);
    const first = attack?.blows[0];
    if (!first || !expectedDamageOf(attack)?.min) return [];
    const races = RACE_STATS.filter((stat) => {
      const striker = { ...hero, stats: { ...hero.stats, [stat]: exact(1000) } };
      return raceBonus({ ...first, striker }, 'min') > raceBonus(first, 'min');
    });
    const fixed = [...effectsOn('attack'), ...racesOf(facts, races)];
    const blows = attack.blows.map((blow) => ({
      blow,
      tableWith: given('attack', fixed, (striker) => workOut({ ...blow, striker })?.min.applied.unrounded ?? 0),
    }));
    const chances = given('critRate', [], (striker) => critChanceOf(striker) ?? 0)([]);
    const bonuses = given('critDamage', [], (striker) => critBonusOf({ ...first, striker }, 'min') ?? 0)([]);
    return byPlaces(fixed.map(placeOf), (added) => ({
      blows: blows.map(({ blow, tableWith }) => ({
        hits: blow.hits,
        crits: canCrit(blow.row),
        table: tableWith(added),
      })),
      chances,
      bonuses,
    }));
  };

  const threatFrom = (opponent: Opponent) => {
    const kinds = hardestHits(hero, opponent).map(({ use, meets }) => {
      const resistance = ELEMENTS_BY_TYPE[meets]?.resistance;
      const effects =
        meets === 'PIERCE'
          ? [TROPHY_EFFECTS.other.pierceImmunity]
          : effectsOn(meets === 'PHYSICAL' ? 'defence' : 'resistance', hurt);
      const stat = resistance && hero.stats[resistance] ? resistance : 'defence';
      return given(stat, effects, (victim) => hardestHitOf(reworked(use, { victim }))?.max ?? 0, hurt);
    });
    return kinds.length > 0 && hero.stats.hp ? (added: Amounts) => kinds.map((kind) => kind(added)) : [];
  };

  const [attacksWith, threatsWith] = [opponents.flatMap(damageTo), opponents.flatMap(threatFrom)];
  const hp = placeOf(['hp']);
  const [damagePower, survivalPower] = POWERS[goal];
  /** The stats that are not simply what the attributes give plus what the trophies add. */
  const changedWith = factors.flatMap((factor, place) => {
    if (typeof factor === 'number' || (finalOf(factor, 0, 1000) === 1000 && finalOf(factor, 100, 0) === 100)) return [];
    return byPlaces([place], (added) => ({
      place,
      final: remembered((grown: number) => finalOf(factor, added[place] as number, grown)),
    }));
  });
  const growths = factors.map((factor) => (typeof factor === 'number' ? undefined : growthOf(factor[0])));
  /** Those of the build being scored. Bonuses may be fractions, but a stat is rounded. */
  const stats = new Int32Array(factors.length);

  return {
    grown: (scores) => growths.map((growth) => (growth ? growth(scores) : 0)),
    added: remembered((worn: WornTrophy) =>
      factors.map((factor) =>
        typeof factor === 'number'
          ? trophyEffect([worn], factor, 'min')
          : factor.reduce((sum, stat) => sum + (bonusOf(worn, stat, 'min') || 0), 0),
      ),
    ),
    wearing(added) {
      const changed = changedWith.map((each) => each(added));
      const attacks = attacksWith.map((each) => each(added));
      const threats = threatsWith.map((each) => each(added));
      return (grown) => {
        for (let place = 0; place < stats.length; place++) {
          stats[place] = roundDamage((grown[place] as number) + (added[place] as number));
        }
        for (const { place, final } of changed) stats[place] = final(grown[place] as number);
        let damage = 1;
        for (const { blows, chances, bonuses } of attacks) {
          const chance = read(chances, stats);
          const bonus = read(bonuses, stats);
          let total = 0;
          for (const { hits, crits, table } of blows) {
            const unrounded = read(table, stats);
            total += hits * meanOfHit({ unrounded, damage: roundDamage(unrounded) }, crits ? chance : 0, bonus);
          }
          damage *= toHundredths(total);
        }
        let survival = 1;
        for (const kinds of threats) {
          let hardest = 1;
          for (const kind of kinds) hardest = Math.max(hardest, read(kind, stats));
          survival *= (stats[hp] as number) / hardest;
        }
        return damagePower * Math.log(damage) + survivalPower * Math.log(survival);
      };
    },
  };
}
