import { type Message, message } from '../../../messages/message.ts';
import { statusOf } from '../../checks.ts';
import type { Curve, Fighter } from '../../facts.ts';
import { type Row, rowsOf } from '../../lookup.ts';
import { memoize } from '../../memo.ts';
import { isBoxEnabled, parryRatchet, parryTalents } from '../../rules/parry.ts';
import { ownedSaid } from '../../said.ts';
import { talentOf } from '../../talents.ts';
import type { CheckRule } from '../mechanic.ts';
import { explainAvailability, isAvailable, lacksTalent } from './common.ts';

// What the parry and the reflection share: both need a parry box that is switched on.

const opensBox = memoize((curve: Curve): boolean => parryRatchet(curve, 1) >= 1);

function hasBoxCurve({ part: { curves } }: Row): boolean {
  return curves.parry !== null && opensBox(curves.parry);
}

/** A hero with the curve but with no talent to buy can never switch it on. */
export const ownsBox = memoize(
  (fighter: Fighter): boolean =>
    (!fighter.playable || parryTalents(fighter).length > 0) && rowsOf(fighter).some(hasBoxCurve),
);

export function usesBox(fighter: Fighter, row: Row): boolean {
  return ownsBox(fighter) && hasBoxCurve(row);
}

export const hasBoxCheck: CheckRule = {
  code: 'HAS_BOX',
  about: 'DEFENDER',
  status: (situation, option) =>
    statusOf(
      !!option &&
        isAvailable(situation, option) &&
        hasBoxCurve(option) &&
        isBoxEnabled(situation.defender, situation.talents),
    ),
  explain({ situation, option }, status) {
    const { defender } = situation;
    if (!ownsBox(defender)) return { clause: message('verdict.parry.noBox', { defender }) };
    if (!option || !isAvailable(situation, option)) return explainAvailability(situation, option, 'PARRY');
    const holds = hasBoxCurve(option);
    if (holds && status !== 'PASS') return lacksTalent(defender, parryTalents(defender));
    return {
      clause: message('verdict.parry.box', { move: ownedSaid(defender, option), holds }),
      source: option.part.origins.parry,
    };
  },
};

/** Benita's box is switched on by a child of the talent that unlocks the moves which rely on it. */
export const talentTreeCaveats = memoize((defender: Fighter): readonly Message[] => {
  return parryTalents(defender).flatMap((talent) => {
    const parent = talentOf(defender, talent.parent);
    if (!parent || !rowsOf(defender).some((row) => row.move.needsTalent === parent.id && hasBoxCurve(row))) return [];
    return message('verdict.caveat.talentTree', { parent, talent });
  });
});
