import { grownStat, growsWith } from '../builds/growth.ts';
import { bonusOf, finalStat, TROPHY_EFFECTS, trophyBoost, trophyEffect, type WornTrophy } from '../builds/loadout.ts';
import type { HeroSheet } from '../builds/read.ts';
import { critChanceOf, expectedDamageOf } from '../damage/expected.ts';
import { inJourney } from '../damage/hazards.ts';
import { meanOfHit, toHundredths } from '../damage/mean.ts';
import { exact } from '../damage/ranges.ts';
import { canCrit, critBonusOf, defenceTypeOf, ELEMENTS_BY_TYPE, raceBonus, typesOf } from '../damage/strike.ts';
import { reworked, type Use, useOf } from '../damage/use.ts';
import {
  ATTRIBUTES,
  type Attribute,
  type AttributeScores,
  type DamageType,
  type Facts,
  type StatName,
  type Trophy,
} from '../facts.ts';
import type { Opponent } from '../fights/opponent.ts';
import { hardestHitOf } from '../fights/threats.ts';
import { headlineOf, survivableThreats, worstHealth } from './figures.ts';
import type { Goal } from './types.ts';

// Scores a build from the few figures that bear on its fights, each at its cautious end. The score never falls as one
// of them rises. All damage comes from a fight's own code, and is remembered by the figures that went into it.

/** The powers of damage and of hits survived. What a goal does not ask for only settles ties. */
const POWERS: Record<Goal, [number, number]> = { DAMAGE: [1, 1e-9], SURVIVAL: [1e-9, 1], BALANCED: [1, 1] };
/** More than there are stats and trophy effects. */
const MOST_FACTORS = 64;
const RACE_STATS = ['vsHuman', 'vsBeast', 'vsSendril'] as const;

/** A stat, the sum of several that count alike, or the number of a trophy effect. */
type Factor = readonly [StatName, ...StatName[]] | number;

export interface Scales {
  /** What the attributes make of each factor. */
  grown(scores: AttributeScores): Int32Array;
  /** What a trophy adds to each. */
  added(worn: WornTrophy): Int32Array;
  /** The logarithm of the goal's figure, summed over the opponents. */
  score(grown: Int32Array, added: Int32Array): number;
}

type Branch<Value> = Map<number, Branch<Value> | Value>;

/** Works a value out once for each state of some places in a list. Put the place that varies most last. */
function remembered<Value>(list: Int32Array, places: readonly number[], derive: () => Value): () => Value {
  // One build differs little from the one before, so the way down is walked again only from the first change.
  const keys = new Int32Array(places.length);
  const way: (Branch<Value> | Value)[] = [new Map()];
  return () => {
    let depth = 0;
    while (depth + 1 < way.length && keys[depth] === list[places[depth] as number]) depth++;
    for (; depth < keys.length; depth++) {
      const branch = way[depth] as Branch<Value>;
      const key = list[places[depth] as number] as number;
      let next = branch.get(key);
      if (next === undefined) {
        next = depth + 1 < keys.length ? new Map() : derive();
        branch.set(key, next);
      }
      keys[depth] = key;
      way[depth + 1] = next;
    }
    return way[depth] as Value;
  };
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

/** `hero` wears no trophies. */
export function scalesOf(hero: HeroSheet, { facts, opponents, using, goal }: Contest): Scales {
  const { fighter, loadout } = hero;
  const hurt = { ...loadout, health: worstHealth(hero) };
  const factors: Factor[] = [];
  /** The final value of each factor in the build being scored. */
  const values = new Int32Array(MOST_FACTORS);

  const placeOf = (factor: Factor): number => {
    const place = factors.findIndex((each) => String(each) === String(factor));
    return place < 0 ? factors.push(factor) - 1 : place;
  };

  const effectsOn = (of: 'attack' | 'defence' | 'resistance', state = loadout): number[] =>
    Object.values(TROPHY_EFFECTS[of]).filter(
      (type) => trophyBoost({ ...state, trophies: [standIn(type, 1)] }, of, 'min') > 1,
    );

  /** Something about the hero that turns on these factors alone. */
  const given = <Value>(own: Factor[], derive: (sheet: HeroSheet) => Value, state = loadout): (() => Value) => {
    const places = own.map(placeOf);
    return remembered(values, places, () => {
      const [stats, trophies] = [{ ...hero.stats }, [] as WornTrophy[]];
      for (const place of places) {
        const [factor = 0, value = 0] = [factors[place], values[place]];
        if (typeof factor === 'number') trophies.push(standIn(factor, value));
        else stats[factor[0]] = exact(value);
      }
      return derive({ ...hero, stats, loadout: { ...state, trophies } });
    });
  };

  const damageTo = (opponent: Opponent): (() => number)[] => {
    const attack = headlineOf(hero, opponent, using);
    const first = attack?.blows[0];
    if (!first || !expectedDamageOf(attack)?.min) return [];
    const [race, ...races] = RACE_STATS.filter((stat) => {
      const striker = { ...hero, stats: { ...hero.stats, [stat]: exact(1000) } };
      return raceBonus({ ...first, striker }, 'min') > raceBonus(first, 'min');
    });
    const own: Factor[] = [...effectsOn('attack'), ...(race ? [[race, ...races] as const] : []), ['attack']];
    const hits = given(own, (striker) =>
      reworked(attack, { striker }).blows.map(({ row, hits, working }) => {
        const { damage = 0, unrounded = 0 } = working?.min.applied ?? {};
        return { hits, crits: canCrit(row), damage, unrounded };
      }),
    );
    const chanceOf = given([['critRate']], (striker) => critChanceOf(striker) ?? 0);
    const critBonus = given([['critDamage']], (striker) => critBonusOf({ ...first, striker }, 'min') ?? 0);
    return [
      () => {
        const chance = chanceOf();
        const bonus = critBonus();
        let total = 0;
        for (const hit of hits()) total += hit.hits * meanOfHit(hit, hit.crits ? chance : 0, bonus);
        return toHundredths(total);
      },
    ];
  };

  const survivalOf = (opponent: Opponent): (() => number)[] => {
    const hits = hardestHits(hero, opponent).map(({ use, meets }) => {
      const resistance = ELEMENTS_BY_TYPE[meets]?.resistance;
      const effects =
        meets === 'PIERCE'
          ? [TROPHY_EFFECTS.other.pierceImmunity]
          : effectsOn(meets === 'PHYSICAL' ? 'defence' : 'resistance', hurt);
      const stat = resistance && hero.stats[resistance] ? resistance : 'defence';
      return given([...effects, [stat]], (victim) => hardestHitOf(reworked(use, { victim }))?.max ?? 0, hurt);
    });
    if (hits.length === 0 || !hero.stats.hp) return [];
    const hp = placeOf(['hp']);
    return [
      () => {
        let hardest = 1;
        for (const hit of hits) hardest = Math.max(hardest, hit());
        return (values[hp] as number) / hardest;
      },
    ];
  };

  const [damages, survivals] = [opponents.flatMap(damageTo), opponents.flatMap(survivalOf)];
  const [damagePower, survivalPower] = POWERS[goal];
  /** The factors that are not simply what the attributes give plus what the trophies add. */
  const changed = factors.flatMap((factor, place) => {
    if (typeof factor === 'number') return [];
    const finalOf = (grown = 0, added = 0): number =>
      finalStat(fighter, { ...loadout, trophies: [standIn(factor, added)] }, factor[0], exact(grown))?.min ?? 0;
    if (finalOf(1000, 0) === 1000 && finalOf(0, 100) === 100) return [];
    const parts = new Int32Array(2);
    const final = remembered(parts, [1, 0], () => finalOf(...parts));
    return { place, parts, final };
  });

  let asked: AttributeScores;
  const scoreList = new Int32Array(ATTRIBUTES.length);
  const growths = factors.map((factor): (() => number) => {
    if (typeof factor === 'number') return () => 0;
    const derive = (): number => grownStat(facts, fighter, asked, factor[0])?.min ?? 0;
    const places = ATTRIBUTES.flatMap((name, place) => (growsWith(fighter, factor[0], name) ? place : []));
    // The same scores in many attributes seldom come again.
    return places.length === 0 || places.length > 2 ? derive : remembered(scoreList, places, derive);
  });

  return {
    grown(scores) {
      asked = scores;
      for (let place = 0; place < scoreList.length; place++) scoreList[place] = scores[ATTRIBUTES[place] as Attribute];
      const grown = new Int32Array(growths.length);
      for (let place = 0; place < grown.length; place++) grown[place] = (growths[place] as () => number)();
      return grown;
    },
    added: (worn) =>
      Int32Array.from(factors, (factor) =>
        typeof factor === 'number'
          ? trophyEffect([worn], factor, 'min')
          : factor.reduce((sum, stat) => sum + (bonusOf(worn, stat, 'min') || 0), 0),
      ),
    score(grown, added) {
      for (let place = 0; place < factors.length; place++) {
        values[place] = Math.max(0, (grown[place] as number) + (added[place] as number));
      }
      for (const { place, parts, final } of changed) {
        parts[0] = grown[place] as number;
        parts[1] = added[place] as number;
        values[place] = final();
      }
      let damage = 1;
      let survival = 1;
      for (const each of damages) damage *= each();
      for (const each of survivals) survival *= each();
      return damagePower * Math.log(damage) + survivalPower * Math.log(survival);
    },
  };
}
