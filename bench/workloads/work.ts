// What the `answers` section times. It is bundled first, as the product is: through tsx the code runs slower.

export { readQuestion } from '../../ask/read.ts';
export { MAX_QUESTION_LENGTH } from '../../ask/reading/read.ts';
export { fight, nextTalents } from '../../core/fights/index.ts';
export { guide } from '../../core/guides/index.ts';
export { matchup } from '../../core/index.ts';
export { patterns } from '../../core/patterns/index.ts';
