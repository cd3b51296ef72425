import { AUTO_SKILLS, GUARDINGS, ROLES } from '../../core/exchange/types.ts';
import { loadoutParameters, resistanceParameters } from '../fights/build-parameters.ts';
import { langParameter } from '../languages.ts';
import { described, enumeration, flag, inputObject, list, optional, parameters, reference } from '../schema.ts';
import { mechanicSchema, verdictParameters } from '../verdicts/parameters.ts';
import { figure, formulaParameters, multiplier, partNumber, statContext, victimParameters } from './figures.ts';

export const MAX_HITS = 30;
const MAX_STRIKE_PARTS = 10;

export const roleSchema = enumeration(
  'ExchangeRole',
  'One of the two fighters. The names stay with them throughout, whichever strikes.',
  ROLES,
);

const gauges = {
  hp: figure('HP.'),
  stamina: figure('Stamina.'),
  poise: figure('Poise.'),
  resilience: figure('Resilience.'),
  rage: figure('Rage.'),
  sanity: figure('Sanity.'),
};

const gaugesSchema = inputObject('ExchangeGaugesInput', 'Values for some gauges.', gauges);

const stateSchema = inputObject(
  'ExchangeStateInput',
  "How a fighter starts: a hero's build, and figures that stand in for the stored ones.",
  {
    stats: statContext('A stat block by its `context`, such as `attributes-30`.'),
    ...loadoutParameters,
    talents: optional(
      described(
        verdictParameters.talents,
        "The fighter's talents, as in a build. Left out, every answer is unlocked and the figures are as at the game's start.",
      ),
    ),
    ...resistanceParameters,
    ...gauges,
    attack: figure("The attack stat, whatever a hit's type."),
    defence: figure("The defence, whatever a hit's type."),
    huge: optional(flag("Whether the fighter is huge, which picks Benita's follow-up.")),
    guardStaminaRatio: multiplier('The stamina that a block costs, for each point of damage.'),
    guardDamageRatio: multiplier('How much of a hit chips through a guard that holds or fails.'),
    guardBreakDamageRatio: multiplier('How much of a hit gets through a broken guard.'),
  },
);

const blowFigures = {
  ...formulaParameters,
  damage: figure('The damage after defence, in place of the formula. A trap needs it.'),
  poiseDamage: figure('The Poise that it takes.'),
  resilienceDamage: figure('The Resilience that it takes.'),
  sanityDamage: figure('The Sanity that it takes.'),
  staminaCost: figure('The stamina that it costs its striker.'),
  rageGain: figure('The Rage that its striker gains when it lands.'),
  sanityGain: figure('The Sanity that its striker gains when it lands.'),
};

const { trap, fraction, distance, bearing, facing, targeted, blockedHits } = verdictParameters;
const { priority, counterable, parryable, blockable, rebound, guardBreak, projectile, usingPriority, usingGuard } =
  verdictParameters;

const hitSchema = inputObject(
  'ExchangeHitInput',
  "One hit. In the fields that it shares with a verdict, the attacker is this hit's striker and the defender its victim.",
  {
    by: optional(described(roleSchema, 'Who strikes. By default, the attacker.')),
    at: figure("When, in seconds. Elena's reflection streak and Norwood's invulnerability after a beat-back need it."),
    move: optional(reference("The striker's move, by number or name.")),
    part: partNumber('Its part. By default, the first.'),
    trap,
    using: optional(
      reference('The move that the victim is in. Without it, the victim is in no move and takes the hit.'),
    ),
    usingPart: partNumber('Its part. By default, the first.'),
    ...{ fraction, distance, bearing, facing, targeted, blockedHits },
    ...{ priority, counterable, parryable, blockable, rebound, guardBreak, projectile, usingPriority, usingGuard },
    blockRebound: optional(flag('Whether the striker can bounce off a guard.')),
    ...blowFigures,
    ...victimParameters,
    armour: figure("What is left of the armour of the victim's move. By default, all of it."),
    invulnerable: optional(flag('Whether the victim is invulnerable, in place of what its move says.')),
    guarding: optional(
      enumeration(
        'ExchangeGuarding',
        'What guard the move in `using` has up, in place of what the facts say.',
        GUARDINGS,
      ),
    ),
    ruledOut: optional(
      list('Mechanics to pass over, for when the facts cannot settle them.', mechanicSchema, { maxItems: 6 }),
    ),
    autoSkill: optional(
      enumeration(
        'ExchangeAutoSkill',
        "What Elena's Impregnable does: DODGE with two swords, BLOCK with one, NONE when she lacks the Power.",
        AUTO_SKILLS,
      ),
    ),
    strikeLands: optional(
      flag(
        "Whether the counter strike, Benita's follow-up or the reflected shot connects. Under ARTICLE a counter strike always does.",
      ),
    ),
    strike: optional(
      list(
        'Figures for each part of that strike.',
        inputObject('ExchangeStrikeInput', 'Figures for one part.', blowFigures),
        {
          maxItems: MAX_STRIKE_PARTS,
        },
      ),
    ),
    attackerGauges: optional(
      described(gaugesSchema, "Sets the attacker's gauges just before the hit, for regeneration or healing."),
    ),
    defenderGauges: optional(described(gaugesSchema, "Sets the defender's gauges likewise.")),
  },
);

export const exchangeInput = parameters({
  defender: reference('The fighter that a hit is aimed at by default: an id, slug, name or alias.'),
  attacker: reference('The other fighter.'),
  hits: list(`The hits in order, at most ${MAX_HITS}.`, hitSchema, { minItems: 1, maxItems: MAX_HITS }),
  defenderState: optional(described(stateSchema, 'How the defender starts. By default, with stored stats.')),
  attackerState: optional(described(stateSchema, 'How the attacker starts.')),
  journey: verdictParameters.journey,
  phase: verdictParameters.phase,
  casual: loadoutParameters.casual,
  rules: verdictParameters.rules,
  lang: langParameter,
});
