import { type Status, statusOf } from '../../checks.ts';
import type { Fighter } from '../../facts.ts';
import { COUNTER_MOVE, rowOf } from '../../lookup.ts';
import { canPayForCounter, countersSideways, counterTalents, ownsCounter } from '../../rules/counter.ts';
import { talentOf } from '../../talents.ts';
import { type Estimate, SUREST } from '../../totals/shares.ts';
import { has, listed, possessiveOf } from '../../wording.ts';
import { type CheckRule, type Explanation, FROM_SKILL_DATA, FROM_TABLES, type Pair } from '../mechanic.ts';
import type { Situation } from '../situation.ts';
import { lacksTalent, talentText } from './common.ts';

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

/** Whether the counter hangs on a talent's list of moves, which is disputed. */
function isInDoubt(situation: Situation): boolean {
  const { defender, ruleset } = situation;
  return !ruleset.namedTalentOpensCounter && !acceptsDisputes(situation) && counterTalentDispute(defender) !== null;
}

const DISPUTED_TALENT: Estimate = {
  chance: 1 - SUREST,
  reason: 'its talent is reported to unlock nothing',
  basis: "The game's own table is reported to give the counter's talent no move to unlock.",
};

function owns(situation: Situation): boolean | null {
  if (isSideways(situation)) return true;
  const owned = ownsCounter(situation.defender, situation.talents, situation.ruleset);
  return owned && isInDoubt(situation) ? null : owned;
}

function explainOwnership({ situation }: Pair, status: Status): Explanation {
  const { defender, ruleset, talents } = situation;
  const counter = rowOf(defender, COUNTER_MOVE, 1);
  if (!counter) return { clause: `${has(defender)} no Counter Attack (move 105)`, source: defender.totals?.source };
  const move = `${possessiveOf(defender)} Counter Attack (move 105)`;
  const owned = owns(situation);
  if (status === 'UNKNOWN' && owned === null && isInDoubt(situation)) {
    const fact = `whether a talent unlocks ${move}`;
    const gap = { fact, parameter: null, import: FROM_TABLES, condition: 'a talent unlocks the counter' };
    return { clause: `it is disputed ${fact}`, gaps: [gap] };
  }
  if (status === 'UNKNOWN') {
    const [fact, condition] = owned
      ? [`the stamina cost of ${move}`, 'it costs no stamina']
      : [`whether ${move} needs a talent`, 'it needs none'];
    return { clause: `${fact} is not known`, gaps: [{ fact, parameter: null, import: FROM_SKILL_DATA, condition }] };
  }
  if (owned !== false && status === 'FAIL') {
    return { clause: `${move} costs stamina, and none is left`, source: counter.part.origins.staminaCost };
  }
  const openers = counter.part.unlockValue === 0 || !defender.playable ? [] : counterTalents(defender, ruleset);
  const source = counter.part.origins.unlockValue ?? counter.move.origins.name;
  if (owned) {
    const by = listed(openers.filter(({ id }) => talents.has(id)).map(talentText));
    return { clause: `${move} ${by ? `is unlocked by the talent ${by}` : 'needs no talent'}`, source };
  }
  if (openers.length > 0) return lacksTalent(defender, openers);
  const named = talentOf(defender, counter.move.needsTalent);
  const why = named ? `: the table row of ${talentText(named)} names no move` : '';
  return { clause: `${move} needs a talent, and none unlocks it${why}`, source: named?.origins.covers ?? source };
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
  estimate: (situation) => (isInDoubt(situation) ? DISPUTED_TALENT : null),
};
