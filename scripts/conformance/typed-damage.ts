import Type, { type Static, type TObject } from 'typebox';
import { damage } from '../../core/damage/damage.ts';
import { exact, single } from '../../core/damage/ranges.ts';
import {
  type ByElement,
  type DamageType,
  ELEMENTS,
  type Fighter,
  type Race,
  type StatBlock,
  type Trophy,
} from '../../core/facts.ts';
import { madeUpFacts, madeUpFighter, madeUpMove, madeUpTalent } from './made-up.ts';
import { defineRule, flag, number, type Rule } from './rule.ts';

// A case's figures become facts of made-up fighters, trophies and talents, so that it takes the path of a request.

const [ATTACKER, DEFENDER, BENITA] = [1, 2, 10003];
const RACE_STATS = { human: 'vsHuman', beast: 'vsBeast', sendril: 'vsSendril' } as const;

const type = Type.Enum(['other', 'physical', ...ELEMENTS]);
const race = Type.Enum(['human', 'beast', 'sendril']);
const byName = Type.Record(Type.String(), number);

const FIELDS = {
  attack: byName,
  resistance: byName,
  attack_type: type,
  defence_type: type,
  base_rate: number,
  power: number,
  race_bonus: byName,
  races: Type.Array(race),
  player: Type.Enum(['attacker', 'defender']),
  player_hp_percent: number,
  abnormal: flag,
  trophy_effects: Type.Array(Type.Object({ type: number, value: number })),
  distance: number,
  falloff_min: number,
  falloff_max: number,
  hit_distance_rate: number,
  critical: flag,
  crit_damage: number,
  crit_resist: number,
  behind: flag,
  back_guard_break: number,
  damage_sub: number,
  benita: flag,
  benita_talent: number,
  talent_bonus: number,
  weak_point: flag,
  weak_multiplier: number,
  flat_bonus: number,
  casual: flag,
  egg: flag,
};

type Given = Static<TObject<typeof FIELDS>>;

function byElement(figures: Record<string, number>): ByElement {
  return Object.fromEntries(ELEMENTS.map((element) => [element, figures[element] ?? 0])) as ByElement;
}

function fighterWith(id: number, block: Partial<StatBlock>, changes: Partial<Fighter>): Fighter {
  const fighter = madeUpFighter(id, changes);
  return { ...fighter, stats: fighter.stats.map((plain) => ({ ...plain, ...block })) };
}

function attackerOf(given: Given): Fighter {
  const hit = madeUpMove(1, {
    rate: given.base_rate / 1000,
    power: given.power,
    damageType: given.attack_type.toUpperCase() as DamageType,
    defenceType: given.defence_type.toUpperCase() as DamageType,
    falloff: { min: given.falloff_min, max: given.falloff_max },
    backMultiplier: given.back_guard_break,
    canCrit: true,
  });
  const talents = [
    madeUpTalent(1, 'SkillDamageAdd', 1, given.talent_bonus),
    madeUpTalent(2, 'SanHpLowDamageAddRate', 1, given.benita_talent),
  ];
  const block = { attack: given.attack.physical ?? 0, attacks: byElement(given.attack), critDamage: given.crit_damage };
  return fighterWith(given.benita ? BENITA : ATTACKER, block, {
    playable: given.player === 'attacker',
    moves: [hit],
    talents,
  });
}

function defenderOf(given: Given): Fighter {
  return fighterWith(
    DEFENDER,
    { defence: given.resistance.physical ?? 0, resistances: byElement(given.resistance) },
    {
      playable: given.player === 'defender',
      moves: [madeUpMove(1, { damageReduction: given.damage_sub })],
      races: given.races.map((name) => name.toUpperCase() as Race),
      hitDistanceRate: given.hit_distance_rate,
      critResistance: given.crit_resist,
      weakPoint: { damage: 1 + given.weak_multiplier, poise: 1, resilience: 1 },
    },
  );
}

function trophiesOf({ race_bonus, trophy_effects }: Given): Trophy[] {
  const bonuses = Object.entries(RACE_STATS).map(([name, stat]) => ({
    stat,
    values: [race_bonus[name] ?? 0],
    roll: null,
  }));
  const effects = trophy_effects.map((effect) => ({ effect: { type: effect.type, value: exact(effect.value) } }));
  const plain = {
    category: null,
    otherIds: [],
    group: 0,
    maxPlus: 0,
    bonuses: [],
    effect: null,
    translations: {},
    origins: {},
  };
  return [{ bonuses }, ...effects].map((own, id) => ({ ...plain, id, name: `Trophy ${id}`, ...own }));
}

export const TYPED_DAMAGE: Rule = defineRule(FIELDS, (given) => {
  const [attacker, trophies] = [attackerOf(given), trophiesOf(given)];
  const answer = damage(
    { ...madeUpFacts([attacker, defenderOf(given)]), trophies },
    {
      attacker: attacker.id,
      move: 1,
      defender: DEFENDER,
      using: 1,
      trophies: trophies.map(({ id }) => id),
      health: given.player_hp_percent / 100,
      abnormal: given.abnormal,
      distance: given.distance,
      critical: given.critical,
      bearing: given.behind ? 180 : 0,
      weakPoint: given.weak_point,
      shields: given.flat_bonus,
      casual: given.casual,
      egg: given.egg,
    },
  );
  return { damage: single(answer.damage), unrounded: single(answer.parts[0]?.unrounded ?? null) };
});
