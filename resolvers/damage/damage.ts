import { damage as damageOf } from '../../core/damage/damage.ts';
import { heroFieldOf } from '../../core/damage/sides.ts';
import { requiredWith } from '../../core/errors.ts';
import type { Fighter } from '../../core/facts.ts';
import { findFighter, findMove } from '../../core/names/lookups.ts';
import { DAMAGE_STEP_CODES } from '../../core/rules/damage.ts';
import { encounterMeant } from '../../core/stats.ts';
import { buildParameters, enemyStatusesParameter } from '../fights/build-parameters.ts';
import { caveatSchema, hazardSchema } from '../fights/figures.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import {
  described,
  enumeration,
  flag,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  prose,
  reference,
  text,
} from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';
import { verdictParameters } from '../verdicts/parameters.ts';
import { fighterRefSchema, rangeSchema } from '../verdicts/references.ts';
import {
  figure,
  formulaParameters,
  partNumber,
  statContext,
  unansweredReasonSchema,
  victimParameters,
} from './figures.ts';

const missingSchema = object('MissingFigure', 'A figure that the facts lack.', {
  fact: prose('What is unknown.'),
  parameter: text('The parameter that supplies it.'),
});

const stepSchema = object('DamageStep', 'One multiplier.', {
  code: enumeration('DamageStepCode', "What a multiplier is for, in the game's order.", DAMAGE_STEP_CODES),
  multiplier: number('What the damage is multiplied by.'),
  added: number('What is then added to it. Only `SHIELDS` adds.'),
  damage: described(rangeSchema, 'The damage after it, unrounded.'),
});

const partSchema = object('PartDamage', 'The formula, worked through for one part.', {
  part: nullable(integer('The part. It is null when no move was named.')),
  type: nullable(damageTypeSchema, 'It is null unless the part has one known type.'),
  types: list(
    'The types that it may have. With several, the ranges span them all. Empty if unknown.',
    damageTypeSchema,
  ),
  harmless: flag("Whether the part can't hit, as a wind-up can't."),
  hits: integer(
    'How many times `damage` counts in the total: 0 for a part that a plain use of the move does not reach.',
  ),
  rate: nullable(rangeSchema, 'The multiplier of the attack stat.'),
  power: nullable(rangeSchema, 'The flat attack.'),
  attack: nullable(rangeSchema, "The attack stat of the part's type."),
  defence: nullable(rangeSchema, 'The defence or resistance that it meets, with the trophies whose condition holds.'),
  raw: nullable(rangeSchema, 'attack x rate + power, with any race bonus and the trophies whose condition holds.'),
  factor: nullable(rangeSchema, 'The share of `raw` that gets past the defence.'),
  falloff: nullable(number('The share that is left at the distance.')),
  base: nullable(rangeSchema, 'raw x factor x falloff, and at least 1.'),
  steps: list('The multipliers that apply to `base`, in order.', stepSchema),
  unrounded: nullable(rangeSchema, 'The damage after the last step.'),
  damage: nullable(rangeSchema, 'The same, rounded up: one hit.'),
  missing: list('What this part lacks.', missingSchema),
});

const damageSchema = object('Damage', 'The damage of a move, step by step.', {
  summary: prose('The answer as a sentence.'),
  damage: nullable(
    rangeSchema,
    "All parts and hazards together, or the hero's HP for a move that kills outright. It is null if a part is unknown.",
  ),
  caveat: caveatSchema,
  reason: nullable(unansweredReasonSchema, 'Why `damage` is null.'),
  attacker: nullable(fighterRefSchema, 'Who strikes.'),
  defender: nullable(fighterRefSchema, 'Who is hit.'),
  move: nullable(integer('The move asked about.')),
  part: nullable(integer('The part asked about.')),
  attackerStats: nullable(text("The context of the attacker's stat block.")),
  defenderStats: nullable(text("The context of the defender's stat block.")),
  attack: nullable(number('The attack stat that was used, if one exact figure served every part.')),
  defence: nullable(number('The defence or resistance that was used, likewise.')),
  critChance: nullable(
    number('The chance of a critical hit, from 0 to 1: the least, if the critical rate is a range.'),
  ),
  parts: list('Each part, in order.', partSchema),
  hazards: list('What the whole move leaves or calls down on a hero. They count in `damage`.', hazardSchema),
  missing: list('What the facts lack, and how to supply it.', missingSchema),
  assumptions: list('What the answer takes for granted.', prose('A sentence.')),
  leftOut: list('What bears on damage in the game, and is not counted here.', prose('A phrase.')),
});

function moveOf(
  fighter: Fighter | undefined,
  name: string | undefined,
  parameter: string,
  owner: string,
): number | undefined {
  if (name === undefined) return undefined;
  if (!fighter) throw requiredWith(owner, parameter);
  return findMove(fighter, name, parameter);
}

export const damage = defineOperation({
  name: 'damage',
  summary: 'Work out the damage of a move',
  description:
    "The game's formula with each step shown, for each part and in total. It goes by the hit's type, and takes the build " +
    "of the hero on either side (between two heroes, the defender's). With " +
    '`attack`, `defence`, `rate` and `power` all given, no fighters are needed. A figure that is published as a range ' +
    'gives a range, and one that is unknown gives null and the parameter that supplies it.',
  input: parameters({
    attacker: optional(
      reference(
        'Who strikes: an id, slug, name or alias. A name that fits a hero and an enemy means the enemy, unless it must be the hero to have the build.',
      ),
    ),
    move: optional(reference("The attacker's move, by number or name.")),
    part: partNumber('One part of the move. By default, every part.'),
    defender: optional(reference('Who is hit: an id, slug, name or alias.')),
    using: optional(reference('The move that the defender is in, which may reduce the damage.')),
    usingPart: partNumber('Its part. By default, the first.'),
    fraction: verdictParameters.fraction,
    journey: verdictParameters.journey,
    phase: verdictParameters.phase,
    attackerStats: statContext(
      "The attacker's stat block by its `context`, such as `attributes-30`. It wins over `journey` and `phase`.",
    ),
    defenderStats: statContext("The defender's stat block, likewise."),
    ...buildParameters,
    enemyStatuses: enemyStatusesParameter,
    bleeding: optional(
      flag("Whether the defender is bleeding, which Viola's Bloody makes criticals likelier against."),
    ),
    attack: figure("The attacker's attack stat, whatever the hit's type, in place of the stored one."),
    defence: figure("The defender's defence or resistance, likewise."),
    ...formulaParameters,
    bearing: verdictParameters.bearing,
    distance: figure('Metres to the defender, or that the shot has flown. By default there is no fall-off.'),
    ...victimParameters,
    lang: langParameter,
  }),
  output: damageSchema,
  examples: [
    { attacker: 'terrence', move: '1', defender: 'club-fiend' },
    { attacker: 'holy-father', move: '3', defender: 'terrence', journey: 2, casual: true },
    { attack: 59, rate: 0.8, power: 61, defence: 43, bearing: 180 },
  ],
  cost: (_snapshot, { move, part }) => (move === undefined || part !== undefined ? 5 : 10),
  answer({ facts }, input) {
    const defender = input.defender === undefined ? undefined : findFighter(facts, input.defender, 'HERO', 'defender');
    const side = !defender?.playable && heroFieldOf(input) ? 'HERO' : 'ENEMY';
    const attacker = input.attacker === undefined ? undefined : findFighter(facts, input.attacker, side, 'attacker');
    return damageOf(facts, {
      ...input,
      attacker: attacker?.id,
      defender: defender?.id,
      encounter: encounterMeant(attacker, input.attacker) ?? encounterMeant(defender, input.defender),
      move: moveOf(attacker, input.move, 'move', 'attacker'),
      using: moveOf(defender, input.using, 'using', 'defender'),
      lang: checkLang(facts, input.lang),
    });
  },
});
