import type { QuestionKind } from '../../kinds.ts';
import type { Clues } from '../clues.ts';

/** What a question asks for. */
export interface Intent {
  kind: QuestionKind;
  /** What the summary should lead with. */
  about?: string[];
  /** Whether the enemy's guide goes with the answer. */
  withGuide?: boolean;
  topic?: string;
}

export interface Rule {
  /** A question that this rule decides. A test holds it to that. */
  like: string;
  fits(clues: Clues): unknown;
  /** Undefined refuses the question. */
  intent(clues: Clues): Intent | undefined;
}

export function rule(
  like: string,
  fits: Rule['fits'],
  intent: QuestionKind | Intent | Rule['intent'] | undefined,
): Rule {
  const fixed = typeof intent === 'string' ? { kind: intent } : intent;
  return { like, fits, intent: typeof fixed === 'function' ? fixed : () => fixed };
}

export const HARDEST_HIT: Intent = { kind: 'MOVES', about: ['damage'] };

export function asksForFacts({ facts, elements }: Clues): boolean {
  return facts.length + elements.length > 0;
}

export function factsIntent({ facts, elements }: Clues): Intent {
  return { kind: 'FIGHTER', about: [...elements, ...facts] };
}

export function movesIntent({ has }: Clues): Intent {
  return { kind: 'MOVES', about: has('ranged') ? ['ranged'] : [] };
}
