import type { Static } from 'typebox';
import { InputError, requiredWith } from '../core/errors.ts';
import type { Facts } from '../core/facts.ts';
import { memoize } from '../core/memo.ts';
import { findFighter, findMove } from '../core/names/lookups.ts';
import { encounterMeant } from '../core/stats.ts';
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
import { readQuestion } from './read.ts';
import { languageOfQuestion, MAX_QUESTION_LENGTH } from './reading/read.ts';
import type { Given } from './reading/unnamed.ts';
import { EXAMPLE_QUESTIONS, errorOf, Refusal } from './refusals.ts';
import { rolesOf } from './roles.ts';
import { type Asked, type Parameters, type Query, targetOf } from './targets.ts';
import { understoodOf } from './understood.ts';

export { MAX_QUESTION_LENGTH };

const input = parameters({
  q: text('The question, in English, German, Japanese or Chinese.', { minLength: 1, maxLength: MAX_QUESTION_LENGTH }),
  defender: optional(reference("The asker's hero, for a question that names none. The build below is this hero's.")),
  attacker: optional(reference('The enemy whom "this", "he" or a move named alone stands for.')),
  move: optional(reference('The move of `attacker` that "it" stands for.')),
  phase: verdictParameters.phase,
  ...buildParameters,
  talents: verdictParameters.talents,
  journey: verdictParameters.journey,
  rules: verdictParameters.rules,
  lang: langParameter,
});
type Input = Static<typeof input>;

/** Reading takes this many rows' time, and at worst one more for each character. */
const ROWS_FOR_READING = 60;

function givenOf(facts: Facts, { defender, attacker, move }: Input): Given {
  const hero = defender === undefined ? undefined : findFighter(facts, defender, 'HERO', 'defender');
  if (hero && !hero.playable)
    throw refusal('INVALID_PARAMETER', message('reading.refusal.notPlayable', { fighter: hero }), {
      parameter: 'defender',
    });
  if (attacker === undefined) {
    if (move !== undefined) throw requiredWith('attacker', 'move');
    return { hero };
  }
  const enemy = findFighter(facts, attacker, 'ENEMY', 'attacker');
  return {
    hero,
    enemy,
    encounter: encounterMeant(enemy, attacker),
    move: move === undefined ? move : findMove(enemy, String(move), 'move'),
  };
}

/** Runs a step of answering, whose refusals are in the language of the answer. */
function inLanguageOf<Result>(
  facts: Facts,
  { q, lang = languageOfQuestion(q) }: Input,
  step: (lang: string) => Result,
): Result | InputError {
  try {
    return step(lang);
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return errorOf(facts, error, lang);
    throw error;
  }
}

function read(facts: Facts, asked: Input): Query | InputError {
  return inLanguageOf(facts, asked, (lang) => {
    checkLang(facts, lang);
    const { q, defender: _, attacker: __, move: ___, phase, ...rest } = asked;
    const given = givenOf(facts, asked);
    return readQuestion(facts, q, given, (reading) => {
      // A phase that was given is that of the enemy who was given.
      const isSameEnemy = !given.enemy || reading.clues.enemy === given.enemy;
      const parameters = {
        ...rest,
        lang: rest.lang ?? (lang === 'en' ? undefined : lang),
        phase: isSameEnemy ? phase : undefined,
      };
      return queryOf(facts, reading, rolesOf(facts, reading), { hero: given.hero, parameters });
    });
  });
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
    'It finds the names, then the need, then the qualifiers, and lets chatter go by. `understood` gives the query ' +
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
  // A question may be for a plan.
  rowsInGraphql: 10_000,
  isSlow: (snapshot, asked) =>
    requestsOf(snapshot, asked).some(([operation, each]) => operation.isSlow?.(snapshot, each)),
  langOf: ({ understood }) => understood.lang ?? undefined,
  answer(snapshot, asked) {
    const query = queriesOf(snapshot.facts)(asked);
    if (query instanceof InputError) throw query;
    const answered = inLanguageOf(snapshot.facts, asked, () => answerTo(snapshot, query));
    if (answered instanceof InputError) throw answered;
    return { ...answered, understood: understoodOf(snapshot.facts, query, query.reading as Asked) };
  },
});
