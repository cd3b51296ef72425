import { message, paragraph } from '../../../messages/message.ts';
import { statusOf } from '../../checks.ts';
import { rowOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { beatBackBonus, beatBackTalents } from '../../rules/beat-back.ts';
import { ownedSaid, rowSaid } from '../../said.ts';
import { talentsOfType, talentValue } from '../../talents.ts';
import type { CheckRule, MechanicRules, Option } from '../mechanic.ts';
import { cancelledHit, rowRef } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { explainAvailability, isAvailable, lacksTalent, unknownWhether, windowCheck } from './common.ts';

export function hasBeatBackTalent({ defender, talents }: Situation, option: Option): boolean {
  return talentValue(defender, talents, 'SkillBeatBack', beatBackTalents(defender, option)) > 0;
}

const hasBeatBackCheck: CheckRule = {
  code: 'HAS_BEAT_BACK',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(!!option && hasBeatBackTalent(situation, option) && option.part.beatsBack),
  explain({ situation, option }, status) {
    if (!option) return explainAvailability(situation, option, 'BEAT_BACK');
    const { defender } = situation;
    const move = ownedSaid(defender, option);
    const source = option.part.origins.beatsBack;
    if (status === 'UNKNOWN')
      return unknownWhether(
        message('verdict.beatBack.flagFact', { move }),
        message('verdict.beatBack.flagCondition', { move }),
      );
    if (status === 'PASS') return { clause: message('verdict.beatBack.works', { move }), source };
    if (hasBeatBackTalent(situation, option)) return { clause: message('verdict.beatBack.noFlag', { move }), source };
    const talents = beatBackTalents(defender, option);
    return talents.length > 0
      ? lacksTalent(defender, talents)
      : { clause: message('verdict.beatBack.noTalent', { move }) };
  },
};

const inMoveCheck: CheckRule = {
  code: 'IN_MOVE',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(isAvailable(situation, option)),
  explain: ({ situation, option }) => explainAvailability(situation, option, 'BEAT_BACK'),
};

export const beatBack: MechanicRules = {
  ...MECHANIC_TABLE.BEAT_BACK,
  checks: [hasBeatBackCheck, inMoveCheck, windowCheck('BEAT_BACK')],
  talents: ({ defender }, option) => beatBackTalents(defender, option),
  outcome({ situation: { defender, owned }, option }, failed) {
    if (failed) return null;
    const { nextPart, rage, gains } = beatBackBonus(defender, owned, option);
    const effects = gains.flatMap(({ effect, rage: gained = 0, invulnerableSeconds: seconds }) => [
      ...(effect ? [message(`verdict.effect.${effect}`, { fighter: defender, rage: gained })] : []),
      ...(seconds ? [message('verdict.effect.invulnerable', { fighter: defender, seconds })] : []),
    ]);
    const next = nextPart === null ? undefined : rowOf(defender, option.move.number, nextPart);
    return cancelledHit(paragraph([message('verdict.outcome.cancelled'), ...effects]), {
      next: next ? rowRef(next) : null,
      rage,
      effects,
    });
  },
  optionCaveats({ defender, owned }, option) {
    if (!option) return [];
    const about = { defender, move: rowSaid(option), talents: talentsOfType(defender, 'SkillBeatBack') };
    return beatBackBonus(defender, owned, option).gains.flatMap(({ caveat }) =>
      caveat ? message(`verdict.caveat.${caveat}`, about) : [],
    );
  },
};
