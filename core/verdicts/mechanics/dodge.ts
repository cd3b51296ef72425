import { message } from '../../../messages/message.ts';
import { statusOf } from '../../checks.ts';
import { DODGE_MOVE } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { beatBackTalents } from '../../rules/beat-back.ts';
import type { CheckRule, MechanicRules, Option } from '../mechanic.ts';
import { cancelledHit } from '../outcome.ts';
import { hasBeatBackTalent } from './beat-back.ts';
import { explainAvailability, isAvailable, lacksTalent, windowCheck, windowName } from './common.ts';

/** Jerold's and Elena's dodge is not invulnerable as it starts. It beats the hit back instead. */
function beatsBack(option: Option | null): option is Option & { band: 'BEAT_BACK' } {
  return option?.band === 'BEAT_BACK';
}

const hasDodgeCheck: CheckRule = {
  code: 'HAS_DODGE',
  about: 'DEFENDER',
  status: (situation, option) =>
    statusOf(isAvailable(situation, option) && (!beatsBack(option) || hasBeatBackTalent(situation, option))),
  explain: ({ situation, option }, status) =>
    status === 'FAIL' && beatsBack(option) && isAvailable(situation, option)
      ? lacksTalent(situation.defender, beatBackTalents(situation.defender, option))
      : explainAvailability(situation, option, 'DODGE'),
};

const invulnerability = windowCheck('DODGE', windowName('DODGE'));
const perfectDodge = windowCheck('BEAT_BACK', windowName('PERFECT_DODGE'));

const dodgeWindowCheck: CheckRule = {
  ...invulnerability,
  explain: (pair, status) => (beatsBack(pair.option) ? perfectDodge : invulnerability).explain(pair, status),
};

export const dodge: MechanicRules = {
  ...MECHANIC_TABLE.DODGE,
  checks: [hasDodgeCheck, dodgeWindowCheck],
  // Executions and the like are invulnerable too, but nobody can start one to avoid a hit. `using` reaches them.
  // The sources give every window of a hero's dodge, so a part of it with no curve has none.
  isCandidate: (defender, { move, part }) =>
    move.number === DODGE_MOVE && (part.curves.invulnerable !== null || defender.kind === 'ENEMY'),
  pressedBands: ['DODGE', 'BEAT_BACK'],
  outcome: ({ option }, failed) =>
    failed ? null : cancelledHit(message(`verdict.outcome.${beatsBack(option) ? 'dodgedPerfectly' : 'untouched'}`)),
  optionCaveats: ({ defender }, option) =>
    beatsBack(option) ? [message('verdict.caveat.beatBackDodge', { defender })] : [],
};
