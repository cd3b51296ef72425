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
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];
