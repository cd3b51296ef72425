import { statusOf } from '../../checks.ts';
import { DODGE_MOVE } from '../../lookup.ts';
import { beatBackWindows } from '../../rules/beat-back.ts';
import { capitalised, possessiveOf } from '../../wording.ts';
import type { CheckRule, MechanicRules } from '../mechanic.ts';
import { cancelledHit } from '../outcome.ts';
import { explainAvailability, isAvailable, windowCheck } from './common.ts';

const hasDodgeCheck: CheckRule = {
  code: 'HAS_DODGE',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(isAvailable(situation, option)),
  explain: ({ situation, option }) => explainAvailability(situation, option, 'a dodge'),
};

export const dodge: MechanicRules = {
  verb: 'dodge',
  band: 'DODGE',
  answersTraps: true,
  checks: [hasDodgeCheck, windowCheck('DODGE', 'invulnerability window')],
  // Executions and the like are invulnerable too, but nobody can start one to avoid a hit. `using` reaches them.
  // The sources give every window of a hero's dodge, so a part of it with no curve has none.
  isCandidate: (defender, { move, part }) =>
    move.number === DODGE_MOVE && (part.curves.invulnerable !== null || defender.kind === 'ENEMY'),
  outcome: (_, failed) =>
    failed ? null : cancelledHit('Nothing touches an invulnerable fighter, not even a grab or a trap.'),
  caveats({ situation: { defender }, option }) {
    const opening = option?.move.parts[0];
    if (!option || !opening || opening === option.part) return [];
    if (!beatBackWindows(defender, { move: option.move, part: opening })?.length) return [];
    return [
      `${capitalised(possessiveOf(defender))} dodge opens with a beat-back window; the invulnerability is in its part ${option.part.number}.`,
    ];
  },
};
