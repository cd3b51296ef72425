import { message } from '../../../messages/message.ts';
import { type Status, statusOf } from '../../checks.ts';
import type { Fighter } from '../../facts.ts';
import { COUNTER_MOVE, rowOf } from '../../lookup.ts';
import { canPayForCounter, countersSideways, counterTalents, ownsCounter } from '../../rules/counter.ts';
import { RULESETS } from '../../ruleset.ts';
import { talentSaid } from '../../said.ts';
import { talentOf } from '../../talents.ts';
import { type Estimate, SUREST } from '../../totals/shares.ts';
import type { CheckRule, Explanation, Pair } from '../mechanic.ts';
import type { Situation } from '../situation.ts';
import { lacksTalent } from './common.ts';

export function isSideways({ attacker, defender, ruleset }: Situation): boolean {
  return attacker !== null && countersSideways(defender, ruleset);
}

/** A fact that the game's own data contradicts would give a YES that an import takes back. Only a what-if may use one. */
export function acceptsDisputes({ query }: Situation): boolean {
  return query.priority !== undefined;
}

export function counterTalentDispute(defender: Fighter): string | null {
  return talentOf(defender, rowOf(defender, COUNTER_MOVE, 1)?.move.needsTalent ?? null)?.dispute ?? null;
}

/** Whether the talent that is named for the counter, and said to enable it, may unlock nothing by its table row. */
export function hasDoubtfulCounter(defender: Fighter): boolean {
  const [byTable, byName] = [counterTalents(defender, RULESETS.GAME), counterTalents(defender, RULESETS.ARTICLE)];
  return byTable !== byName || counterTalentDispute(defender) !== null;
}

/** Whether the counter hangs on a talent's list of moves, which is disputed. */
function isInDoubt(situation: Situation): boolean {
  const { defender, ruleset } = situation;
  return !ruleset.namedTalentOpensCounter && !acceptsDisputes(situation) && counterTalentDispute(defender) !== null;
}

const DISPUTED_TALENT: Estimate = {
  chance: 1 - SUREST,
  reason: message('verdict.chance.talentReason'),
  basis: message('verdict.chance.talent'),
};

function owns(situation: Situation): boolean | null {
  if (isSideways(situation)) return true;
  const owned = ownsCounter(situation.defender, situation.talents, situation.ruleset);
  return owned && isInDoubt(situation) ? null : owned;
}

function explainOwnership({ situation }: Pair, status: Status): Explanation {
  const { defender, ruleset, talents } = situation;
  const counter = rowOf(defender, COUNTER_MOVE, 1);
  const number = message('common.moveNumber', { move: COUNTER_MOVE, part: null });
  if (!counter)
    return { clause: message('verdict.counter.lacked', { defender, number }), source: defender.totals?.source };
  const move = message('verdict.counter.move', { defender, number });
  const owned = owns(situation);
  if (status === 'UNKNOWN') {
    const isDisputed = owned === null && isInDoubt(situation);
    const open = isDisputed ? 'unlocked' : owned ? 'cost' : 'talent';
    const [fact, condition] = [
      message(`verdict.counter.${open}Fact`, { move }),
      message(`verdict.counter.${open}Condition`),
    ];
    return {
      clause: message(isDisputed ? 'verdict.counter.disputed' : 'verdict.unknown', { fact }),
      gaps: [{ fact, parameter: null, import: isDisputed ? 'TABLES' : 'SKILL_DATA', condition }],
    };
  }
  if (owned !== false && status === 'FAIL') {
    return { clause: message('verdict.counter.unpaid', { move }), source: counter.part.origins.staminaCost };
  }
  const openers = counter.part.unlockValue === 0 || !defender.playable ? [] : counterTalents(defender, ruleset);
  const source = counter.part.origins.unlockValue ?? counter.move.origins.name;
  if (owned) {
    const bought = openers.filter(({ id }) => talents.has(id)).map(talentSaid);
    return { clause: message('verdict.counter.unlocked', { move, talents: bought }), source };
  }
  if (openers.length > 0) return lacksTalent(defender, openers);
  const named = talentOf(defender, counter.move.needsTalent);
  return {
    clause: message('verdict.counter.locked', { move, talent: named && talentSaid(named) }),
    source: named?.origins.covers ?? source,
  };
}

export const ownsCounterCheck: CheckRule = {
  code: 'OWNS_COUNTER',
  about: 'DEFENDER',
  status(situation, option) {
    const { defender, query } = situation;
    const owned = owns(situation);
    const paid = query.stamina === undefined || canPayForCounter(defender, option?.part, query.stamina);
    return statusOf(paid === false ? false : owned && paid);
  },
  explain: explainOwnership,
  isInconclusive: ({ defender }) => hasDoubtfulCounter(defender),
  estimate: (situation) => (isInDoubt(situation) ? DISPUTED_TALENT : null),
};
