import { projectileText } from '../wording.ts';
import { type Judgement, judge } from './judge.ts';
import type { WhatIf } from './mechanic.ts';

const flagClause = (flag: string, value: boolean | undefined): string | false =>
  value !== undefined && `it is ${value ? '' : 'not '}${flag}`;

/** The caller's what-ifs that can change a verdict, each worded to follow "if". "It" is the attack. */
function clausesOf({ situation: { query, defender }, rules: { flag } }: Judgement): string[] {
  const { priority, usingPriority, guardBreak, usingGuard, projectile } = query;
  const clauses = {
    counterable: [
      flagClause('counterable', query.counterable),
      priority !== undefined && `its priority is ${priority}`,
      usingPriority !== undefined && `${defender.pronoun} own priority is ${usingPriority}`,
    ],
    parryable: [flagClause('parryable', query.parryable)],
    reflectable: [projectile !== undefined && `it is a ${projectileText(projectile)} shot`],
    blockable: [
      flagClause('blockable', query.blockable),
      guardBreak !== undefined && `its guard break is ${guardBreak}`,
      usingGuard !== undefined && `${defender.pronoun} Guard is ${usingGuard}`,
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
export function decidingWhatIfs(judgement: Judgement): string[] {
  const clauses = clausesOf(judgement);
  if (clauses.length === 0) return clauses;
  const { facts, query } = judgement.situation;
  const plain = judge(facts, { ...query, ...NO_WHAT_IFS, mechanic: judgement.mechanic });
  return plain.coverage === judgement.coverage && plain.chance === judgement.chance ? [] : clauses;
}
