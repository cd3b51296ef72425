import type { Static } from 'typebox';
import { InputError } from '../core/errors.ts';
import type { Facts } from '../core/facts.ts';
import { memoize } from '../core/memo.ts';
import { findFighter } from '../core/names/lookups.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { languageFor } from '../messages/languages.ts';
import { message } from '../messages/message.ts';
import { buildParameters } from '../resolvers/fights/build-parameters.ts';
import { build } from '../resolvers/fights/index.ts';
import { guide } from '../resolvers/guides/index.ts';
import { checkLang, langParameter } from '../resolvers/languages.ts';
import { defineOperation, type Operation } from '../resolvers/operation.ts';
import { refusal } from '../resolvers/refusal.ts';
import { optional, parameters, reference, text } from '../resolvers/schema.ts';
import { verdictParameters } from '../resolvers/verdicts/parameters.ts';
import { answerTo, replySchema } from './answer.ts';
import { queryOf } from './query.ts';
import { MAX_QUESTION_LENGTH, readQuestion } from './reading/read.ts';
import { EXAMPLE_QUESTIONS, notUnderstood, Refusal } from './refusals.ts';
import { rolesOf } from './roles.ts';
import { type Asked, type Parameters, type Query, targetOf } from './targets.ts';
import { understoodOf } from './understood.ts';

export { MAX_QUESTION_LENGTH };

const input = parameters({
  q: text('The question, in English, German, Japanese or Chinese.', { minLength: 1, maxLength: MAX_QUESTION_LENGTH }),
  defender: optional(reference("The asker's hero, for a question that names none. The build below is this hero's.")),
  attacker: optional(reference('The enemy whom "this", "he" or a move named alone stands for.')),
  ...buildParameters,
  talents: verdictParameters.talents,
  journey: verdictParameters.journey,
  rules: verdictParameters.rules,
  lang: langParameter,
});
type Input = Static<typeof input>;

/** Reading takes this many rows' time, and at worst one more for each character. */
const ROWS_FOR_READING = 60;

function read(facts: Facts, { q, defender, attacker, ...rest }: Input): Query | InputError {
  try {
    checkLang(facts, rest.lang);
    const hero = defender === undefined ? undefined : findFighter(facts, defender, 'HERO', 'defender');
    if (hero && !hero.playable)
      throw refusal('INVALID_PARAMETER', message('reading.refusal.notPlayable', { fighter: hero }), {
        parameter: 'defender',
      });
    const enemy = attacker === undefined ? undefined : findFighter(facts, attacker, 'ENEMY', 'attacker');
    const reading = readQuestion(facts, q, { hero, enemy });
    try {
      return queryOf(facts, reading, rolesOf(facts, reading), { hero, parameters: rest });
    } catch (error) {
      throw error instanceof Refusal ? notUnderstood(facts, error, reading.clues.cast) : error;
    }
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Pricing a question and answering it both need it read. */
const queriesOf = memoize((facts: Facts) => memoize((asked: Input) => read(facts, asked)));

/** The requests that answering makes. One that its operation refuses is no work. */
function requestsOf({ facts }: Snapshot, asked: Input): [Operation, Parameters][] {
  const query = queriesOf(facts)(asked);
  if (query instanceof InputError) return [];
  const { operation } = targetOf(query);
  const own = [query.parameters, ...(query.alternatives ?? [])].map((each) => [operation, each] as const);
  try {
    return [...own, [guide, query.guide] as const, [build, query.build] as const].flatMap(([target, each]) =>
      each ? [[target, target.read(each)] as [Operation, Parameters]] : [],
    );
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export const askOperation = defineOperation({
  name: 'ask',
  summary: 'Ask as players write',
  description:
    'It finds the names, then what is asked, then the qualifiers, and lets chatter go by. `understood` gives the query ' +
    'that the question was read as. A negation, a number or a condition is used or refused, never dropped. Every ' +
    'parameter but `q` only fills a gap that the question leaves.',
  input,
  output: replySchema,
  examples: [
    { q: "Can Terrence counter the Holy Father's move 31 at fraction 0.2?" },
    ...EXAMPLE_QUESTIONS.map((question) => ({ q: languageFor().say(question) })),
  ],
  cost: (snapshot, asked) =>
    requestsOf(snapshot, asked).reduce(
      (rows, [operation, each]) => rows + (operation.cost?.(snapshot, each) ?? 1),
      ROWS_FOR_READING + asked.q.length,
    ),
  isSlow: (snapshot, asked) =>
    requestsOf(snapshot, asked).some(([operation, each]) => operation.isSlow?.(snapshot, each)),
  langOf: ({ understood }) => understood.lang ?? undefined,
  answer(snapshot, asked) {
    const query = queriesOf(snapshot.facts)(asked);
    if (query instanceof InputError) throw query;
    return { ...answerTo(snapshot, query), understood: understoodOf(snapshot.facts, query, query.reading as Asked) };
  },
});
