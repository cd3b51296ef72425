export const QUESTION_KINDS = [
  'VERDICT',
  'WINDOWS',
  'MATCHUP',
  'MATCHUPS',
  'ANSWERS',
  'DAMAGE',
  'GUIDE',
  'MOVES',
  'FIGHTER',
  'FIGHT',
  'TALENTS',
  'TOPIC',
  'STORY',
  'PATTERN',
  'OPENINGS',
  'PLAN',
  'ITEMS',
  'TROPHIES',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** What a question asks for. */
export interface Intent {
  kind: QuestionKind;
  /** What the summary should lead with. */
  about?: string[];
  /** Whether the enemy's guide goes with the answer. */
  withGuide?: boolean;
  topic?: string;
}

const OF_ONE_SITUATION: readonly QuestionKind[] = ['VERDICT', 'DAMAGE', 'FIGHT'];
const OF_FIGURES: readonly QuestionKind[] = ['WINDOWS', 'MATCHUP', 'MATCHUPS', 'ANSWERS', 'MOVES', 'FIGHTER'];

/** Advice holds whatever else the asker tells of their fight. */
export function isAdvice({ kind, about = [] }: Intent): boolean {
  return (
    about.some((word) => ['described', 'sanity', 'profile', 'overall', 'compared'].includes(word)) ||
    ![...OF_ONE_SITUATION, ...OF_FIGURES].includes(kind)
  );
}

/** These answers hold for one situation, so any word on the situation matters. */
export function isExact(intent: Intent): boolean {
  return OF_ONE_SITUATION.includes(intent.kind) && !isAdvice(intent);
}
