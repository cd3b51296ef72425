import { expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { RULE_GROUPS, ruleFor } from '../../ask/reading/intents/index.ts';
import { readQuestion } from '../../ask/reading/read.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

it.each(RULE_GROUPS.flatMap(({ rules }) => rules))('"$like" is decided by its own rule, and answered', (rule) => {
  const { clues, kind } = readQuestion(builtInSnapshot().facts, rule.like);
  expect(ruleFor(clues).like).toBe(rule.like);
  expect(askOperation.run(builtInSnapshot(), { q: rule.like }).kind).toBe(kind);
});
