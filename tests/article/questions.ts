import { damage } from '../../resolvers/damage/damage.ts';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { verdictOperationFor } from '../../resolvers/verdicts/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

// The public operations, on the built-in facts, and by the article unless a test says otherwise.

const asking = (operation) => (input) => operation.run(builtInSnapshot(), { rules: 'ARTICLE', ...input });

export const askCounter = asking(verdictOperationFor.COUNTER);
export const askParry = asking(verdictOperationFor.PARRY);
export const askReflect = asking(verdictOperationFor.REFLECT);
export const askBlock = asking(verdictOperationFor.BLOCK);
export const askBeatBack = asking(verdictOperationFor.BEAT_BACK);
export const askDamage = (input) => damage.run(builtInSnapshot(), input);
export const play = asking(exchange);

/** An attack that any counter, parry or shot-swatter can answer, so that only the defender's side is in question. */
export const SWING = { attacker: 'nobleman', move: 1, part: 1 };
export const BASIC_SWING = { ...SWING, counterable: true, priority: 1 };
export const PARRYABLE_SWING = { ...SWING, parryable: true };
export const SHOT = { attacker: 'archer-fiend', move: 1, part: 1, projectile: 'straight' };

/** `YES`, or the reason why not. */
export function gist({ verdict, reason }) {
  return verdict === 'NO' ? reason : verdict;
}

export function underBothRulesets(ask) {
  return { ARTICLE: ask('ARTICLE'), GAME: ask('GAME') };
}

export function stepsOf(played, kind) {
  return played.steps.filter(({ step }) => step === kind);
}
