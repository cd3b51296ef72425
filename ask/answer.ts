import type { Static } from 'typebox';
import { fighterOf } from '../core/lookup.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { spokenFor } from '../messages/languages.ts';
import { message, opening } from '../messages/message.ts';
import { damage } from '../resolvers/damage/damage.ts';
import { build, fight, nextTalents } from '../resolvers/fights/index.ts';
import { guide } from '../resolvers/guides/index.ts';
import { answers, matchup, matchups } from '../resolvers/matchups/index.ts';
import { matchupTotalsSchema } from '../resolvers/matchups/schema.ts';
import { patterns } from '../resolvers/patterns/index.ts';
import { plan } from '../resolvers/plans/index.ts';
import { enumeration, list, nullable, object, prose, text } from '../resolvers/schema.ts';
import { items, story } from '../resolvers/story/index.ts';
import { fighterSchema } from '../resolvers/tables/fighter-schema.ts';
import { moveSchema } from '../resolvers/tables/move-schema.ts';
import { certaintySchema, showSource, sourceFields } from '../resolvers/tables/provenance.ts';
import { talentsOperation } from '../resolvers/tables/talents.ts';
import { trophiesOperation } from '../resolvers/tables/trophies.ts';
import { topic } from '../resolvers/topics/index.ts';
import { verdictOperationFor, windows } from '../resolvers/verdicts/index.ts';
import { noVerdict, optionalVerdictFields } from '../resolvers/verdicts/optional-verdict.ts';
import { QUESTION_KINDS } from './kinds.ts';
import { talentsMeant } from './meant.ts';
import { trophiesMeant } from './meant-trophies.ts';
import { fightWording } from './summaries/damage.ts';
import { answersWording, matchupWording, verdictWording, windowsWording } from './summaries/defence.ts';
import { fighterWording } from './summaries/fighter.ts';
import { gridWording, squaresMeant } from './summaries/grid.ts';
import { planWording } from './summaries/growth.ts';
import { guideWording, ledByTips } from './summaries/guide.ts';
import { movesMeant, movesWording, type ShownMove } from './summaries/moves.ts';
import { withParts } from './summaries/parts.ts';
import { openingsWording, patternWording } from './summaries/patterns.ts';
import { storyWording } from './summaries/story.ts';
import { stonesSaid, talentsWording } from './summaries/talents.ts';
import { itemsMeant, itemsWording } from './summaries/things.ts';
import { topicWording } from './summaries/topic.ts';
import { trophiesWording } from './summaries/trophies.ts';
import { explained, told, type Wording } from './summaries/wording.ts';
import { type Asked, describesTalents, fighterTarget, movesTarget, type Parameters, type Query } from './targets.ts';
import { type Understood, understoodSchema } from './understood.ts';

const talentAnswerSchema = object('TalentAnswer', 'The talents that a question asks about.', {
  described: list('Those that it names or looks for.', talentsOperation.output.properties.results.items),
  next: nextTalents.output.properties.results,
});

const explanationSchema = object('Explanation', 'What a written answer rests on.', {
  id: text('Its key in the facts.'),
  certainty: certaintySchema,
  ...sourceFields,
});

const kindFields = {
  windows: nullable(windows.output, 'The answer to "when do I counter?".'),
  matchup: nullable(matchup.output, 'The answer to "how does Viola do against the Usurper?".'),
  matchups: nullable(list('The answer to "which bosses can Terrence counter?".', matchupTotalsSchema)),
  answers: nullable(answers.output, 'The answer to "how do I deal with the grab?".'),
  damage: nullable(damage.output, 'The answer to "how much damage does it do?".'),
  guide: nullable(
    guide.output,
    'The answer to "any tips for Edith?". It also goes with other answers about a whole fight.',
  ),
  moves: nullable(list('The answer to "which attacks can\'t be blocked?".', moveSchema)),
  fighter: nullable(fighterSchema, 'The answer to "how much HP does it have?".'),
  build: nullable(build.output, 'It goes with `fighter` for a hero whose build is given.'),
  fight: nullable(fight.output, 'The answer to "how many hits to kill it?".'),
  talents: nullable(talentAnswerSchema, 'The answer to "what does it do?" or "which talent next?".'),
  topic: nullable(topic.output, 'The answer to "what is Poise?".'),
  story: nullable(story.output, 'The answer to "when does Benita join?" or "what level should I be?".'),
  pattern: nullable(patterns.output, 'The answer to "what does he do if I stay away?".'),
  openings: nullable(patterns.output, 'The answer to "when is it safe to hit him?".'),
  plan: nullable(plan.output, 'The answer to "what should I level?" or "which trophies?".'),
  items: nullable(list('The answer to "what cures Poison?".', items.output.properties.results.items)),
  trophies: nullable(
    list('The answer to "what does this trophy do?".', trophiesOperation.output.properties.results.items),
  ),
};

export const replySchema = object(
  'AskReply',
  "The answer to a question. A verdict's fields are at the top level; any other kind is under its own field.",
  {
    kind: enumeration('QuestionKind', 'What a question asks for.', QUESTION_KINDS),
    ...optionalVerdictFields,
    headline: prose('The answer in at most 140 characters, whatever its kind.'),
    summary: prose('The answer in a few sentences, whatever its kind.'),
    lang: text('The language of the sentences: that of the question, unless `lang` was given.'),
    explanation: nullable(explanationSchema, 'Where the summary is a written answer to a known question.'),
    understood: understoodSchema,
    ...kindFields,
  },
);

/** A query that came from no question has no `understood`. */
export type Answered = Omit<Static<typeof replySchema>, 'understood'> & { understood?: Understood };

const NO_ANSWERS = Object.fromEntries(Object.keys(kindFields).map((field) => [field, null])) as Record<
  keyof typeof kindFields,
  null
>;

interface Answering<Answer> {
  read(raw: unknown): object;
  answer(snapshot: Snapshot, input: object): Answer;
}

function answerOf<Answer>(snapshot: Snapshot, operation: Answering<Answer>, parameters: Parameters): Answer {
  return operation.answer(snapshot, operation.read(parameters));
}

export function answerTo(snapshot: Snapshot, query: Query): Answered {
  const beside = query.guide ? answerOf(snapshot, guide, query.guide) : null;
  const [fields, wording] = ownAnswer(snapshot, query, beside);
  const own = withParts(snapshot.facts, ledByTips(wording, query.reading), fields.guide ?? beside, query.reading);
  const { explanation } = query.reading ?? {};
  const { summary, headline = opening(summary) } = explanation ? explained(own, explanation) : own;
  return {
    kind: query.kind,
    ...noVerdict(),
    ...NO_ANSWERS,
    guide: beside,
    ...fields,
    summary,
    headline,
    explanation: explanation
      ? { id: explanation.id, certainty: explanation.certainty, ...showSource(snapshot.facts, explanation.source) }
      : null,
    lang: spokenFor(query.parameters.lang?.toString()),
  };
}

function ownAnswer(snapshot: Snapshot, query: Query, beside: Answered['guide']): [Partial<Answered>, Wording] {
  const { facts } = snapshot;
  const { kind, mechanic, parameters, reading } = query;
  const forEachMove = <Answer>(operation: Answering<Answer>): [Answer, ...Answer[]] => [
    answerOf(snapshot, operation, parameters),
    ...(query.alternatives ?? []).map((each) => answerOf(snapshot, operation, each)),
  ];
  switch (kind) {
    case 'VERDICT': {
      const verdicts = forEachMove(verdictOperationFor[mechanic ?? 'COUNTER']);
      return [{ ...verdicts[0], headline: undefined, summary: undefined }, verdictWording(verdicts, beside, reading)];
    }
    case 'WINDOWS': {
      const found = answerOf(snapshot, windows, parameters);
      return [{ windows: found }, windowsWording(facts, found, reading)];
    }
    case 'MATCHUP': {
      const table = answerOf(snapshot, matchup, parameters);
      return [{ matchup: table }, matchupWording(table, beside, reading)];
    }
    case 'MATCHUPS': {
      const squares = squaresMeant(answerOf(snapshot, matchups, parameters).results, reading);
      return [{ matchups: squares }, gridWording(facts, squares, query)];
    }
    case 'ANSWERS': {
      const tables = forEachMove(answers);
      // With no hero named, the mechanic that was asked about may be none of the asker's.
      if (mechanic && mechanic !== 'DODGE' && tables[0].move !== null)
        tables.push(answerOf(snapshot, answers, { ...parameters, mechanic: undefined }));
      return [{ answers: tables[0] }, answersWording(facts, tables, beside, reading)];
    }
    case 'DAMAGE': {
      const worked = forEachMove(damage);
      return [{ damage: worked[0] }, told(...worked.map(({ summary }) => summary))];
    }
    case 'GUIDE': {
      const found = answerOf(snapshot, guide, parameters);
      return [{ guide: found }, guideWording(facts, found, reading)];
    }
    case 'MOVES': {
      const { results } = answerOf(snapshot, movesTarget, parameters) as { results: ShownMove[] };
      const moves = movesMeant(snapshot.facts, results, reading);
      return [{ moves }, movesWording(facts, moves, query)];
    }
    case 'FIGHTER': {
      const fighter = answerOf(snapshot, fighterTarget, parameters) as Static<typeof fighterSchema>;
      const built = query.build ? answerOf(snapshot, build, query.build) : null;
      const wording = beside ? guideWording(facts, beside, reading) : fighterWording(facts, fighter.id, built, reading);
      return [{ fighter, build: built }, wording];
    }
    case 'FIGHT': {
      const found = answerOf(snapshot, fight, parameters);
      return [{ fight: found }, fightWording(facts, found, reading)];
    }
    case 'TALENTS': {
      if (!reading || !describesTalents(query)) {
        const { results, summary } = answerOf(snapshot, nextTalents, parameters);
        const others = results.slice(1, 3).map((each) => message('ask.talents.alsoGood', { summary: each.summary }));
        return [
          { talents: { described: [], next: results } },
          told(
            reading?.roles.subject && stonesSaid(reading.roles.subject, reading.clues),
            reading?.clues.has('least') && message('ask.talents.noWorst'),
            summary,
            ...others,
          ),
        ];
      }
      const meant = talentsMeant(facts, reading);
      const described = [...new Set(meant.map(({ hero }) => hero))]
        .flatMap(({ slug }) => answerOf(snapshot, talentsOperation, { ...parameters, hero: slug }).results)
        .filter(({ id }) => meant.some(({ talent }) => talent.id === id));
      return [{ talents: { described, next: [] } }, talentsWording(meant, reading)];
    }
    case 'TOPIC': {
      const entry = answerOf(snapshot, topic, parameters);
      const compared = (reading?.about ?? []).map((other) => answerOf(snapshot, topic, { topic: other }));
      return [{ topic: entry }, topicWording(facts, [entry, ...compared], reading)];
    }
    default:
      return adviceAnswer(snapshot, query, query.reading as Asked, beside);
  }
}

/** The kinds that only a question leads to. */
function adviceAnswer(
  snapshot: Snapshot,
  { kind, parameters }: Query,
  reading: Asked,
  beside: Answered['guide'],
): [Partial<Answered>, Wording] {
  const { facts } = snapshot;
  const among = <Shown extends { id: number }>(
    meant: readonly { id: number }[],
    { results }: { results: Shown[] },
  ): Shown[] => meant.flatMap(({ id }) => results.filter((each) => each.id === id));
  if (kind === 'STORY') return [{ story: answerOf(snapshot, story, parameters) }, storyWording(facts, reading)];
  if (kind === 'PLAN') {
    const found = answerOf(snapshot, plan, parameters);
    return [{ plan: found }, planWording(facts, found, reading)];
  }
  if (kind === 'ITEMS') {
    const meant = itemsMeant(facts, reading);
    return [{ items: among(meant, answerOf(snapshot, items, parameters)) }, itemsWording(facts, meant, reading)];
  }
  if (kind === 'TROPHIES') {
    const meant = trophiesMeant(facts, reading);
    return [
      { trophies: among(meant, answerOf(snapshot, trophiesOperation, parameters)) },
      trophiesWording(facts, meant, reading),
    ];
  }
  const found = answerOf(snapshot, patterns, parameters);
  const enemy = fighterOf(facts, found.enemy.id);
  return kind === 'PATTERN'
    ? [{ pattern: found }, patternWording(found, beside, enemy, reading)]
    : [{ openings: found }, openingsWording(found, beside, enemy, reading)];
}
