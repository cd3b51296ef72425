import { statusOf } from '../../checks.ts';
import { rowOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { beatBackBonus, beatBackTalents } from '../../rules/beat-back.ts';
import { talentValue } from '../../talents.ts';
import { possessiveOf, rowText } from '../../wording.ts';
import { type CheckRule, FROM_TABLES, type MechanicRules, type Option } from '../mechanic.ts';
import { cancelledHit, rowRef } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { explainAvailability, isAvailable, lacksTalent, windowCheck } from './common.ts';

export function hasBeatBackTalent({ defender, talents }: Situation, option: Option): boolean {
  return talentValue(defender, talents, 'SkillBeatBack', beatBackTalents(defender, option)) > 0;
}

const hasBeatBackCheck: CheckRule = {
  code: 'HAS_BEAT_BACK',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(!!option && hasBeatBackTalent(situation, option) && option.part.beatsBack),
  explain({ situation, option }, status) {
    if (!option) return explainAvailability(situation, option, 'a beat-back window');
    const { defender } = situation;
    const move = `${possessiveOf(defender)} ${rowText(option)}`;
    const source = option.part.origins.beatsBack;
    if (status === 'UNKNOWN') {
      const condition = `${move} has the beat-back flag`;
      return {
        clause: `it is not known whether ${condition}`,
        gaps: [{ fact: `whether ${condition}`, parameter: null, import: FROM_TABLES, condition }],
      };
    }
    if (status === 'PASS') return { clause: `${move} can beat a hit back, whatever its priority`, source };
    if (hasBeatBackTalent(situation, option)) return { clause: `${move} lacks the beat-back flag`, source };
    const talents = beatBackTalents(defender, option);
    return talents.length > 0 ? lacksTalent(defender, talents) : { clause: `no talent gives ${move} a beat-back` };
  },
};

const inMoveCheck: CheckRule = {
  code: 'IN_MOVE',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(isAvailable(situation, option)),
  explain: ({ situation, option }) => explainAvailability(situation, option, 'a beat-back window'),
};

export const beatBack: MechanicRules = {
  ...MECHANIC_TABLE.BEAT_BACK,
  checks: [hasBeatBackCheck, inMoveCheck, windowCheck('BEAT_BACK')],
  talents: ({ defender }, option) => beatBackTalents(defender, option),
  outcome({ situation: { defender, talents }, option }, failed) {
    if (failed) return null;
    const { nextPart, rage, effects } = beatBackBonus(defender, talents, option);
    const next = nextPart === null ? undefined : rowOf(defender, option.move.number, nextPart);
    return cancelledHit(['The hit is cancelled.', ...effects].join(' '), {
      next: next ? rowRef(next) : null,
      rage,
      effects,
    });
  },
  optionCaveats: ({ defender, talents }, option) => (option ? beatBackBonus(defender, talents, option).caveats : []),
};
