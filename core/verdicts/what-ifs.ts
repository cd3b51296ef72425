import { type Message, message } from '../../messages/message.ts';
import type { CountedFlag } from '../totals/flags.ts';
import { type Judgement, judgeIn } from './judge.ts';
import type { WhatIf } from './mechanic.ts';
import { situationOf } from './situation.ts';

/** The caller's what-ifs that can change a verdict, each worded to follow "if". "It" is the attack. */
function clausesOf({ situation: { query, defender }, rules: { flag } }: Judgement): Message[] {
  const { priority, usingPriority, guardBreak, usingGuard, projectile } = query;
  const given = (flag: CountedFlag): Message | false =>
    query[flag] !== undefined && message('verdict.whatIf.flag', { flag, holds: query[flag] });
  const clauses = {
    counterable: [
      given('counterable'),
      priority !== undefined && message('verdict.whatIf.priority', { values: [priority] }),
      usingPriority !== undefined && message('verdict.whatIf.usingPriority', { defender, priority: usingPriority }),
    ],
    parryable: [given('parryable')],
    reflectable: [
      projectile !== undefined &&
        message('verdict.whatIf.projectile', { kinds: [message(`term.projectile.${projectile}`)] }),
    ],
    blockable: [
      given('blockable'),
      guardBreak !== undefined && message('verdict.whatIf.guardBreak', { guardBreak }),
      usingGuard !== undefined && message('verdict.whatIf.usingGuard', { defender, guard: usingGuard }),
    ],
  };
  return flag ? clauses[flag].filter((clause) => clause !== false) : [];
}

const NO_WHAT_IFS: Record<WhatIf, undefined> = {
  counterable: undefined,
  priority: undefined,
  usingPriority: undefined,
  parryable: undefined,
  projectile: undefined,
  blockable: undefined,
  guardBreak: undefined,
  usingGuard: undefined,
};

/** The what-ifs that an answer rests on. There are none if the facts alone give the same. */
export function decidingWhatIfs(judgement: Judgement): Message[] {
  const clauses = clausesOf(judgement);
  if (clauses.length === 0) return clauses;
  const { facts, query, build } = judgement.situation;
  const plain = judgeIn(situationOf(facts, { ...query, ...NO_WHAT_IFS }, build), judgement.mechanic);
  return plain.coverage === judgement.coverage && plain.chance === judgement.chance ? [] : clauses;
}
