import type { Static } from 'typebox';
import type { Snapshot } from '../../db/snapshot.ts';
import { damage } from '../damage/damage.ts';
import { answers, matchup, matchups } from '../matchups/index.ts';
import { matchupTotalsSchema } from '../matchups/schema.ts';
import { enumeration, list, nullable, object, text } from '../schema.ts';
import { verdictOperationFor, windows } from '../verdicts/index.ts';
import { noVerdict, optionalVerdictFields } from '../verdicts/optional-verdict.ts';
import type { Query } from './query.ts';
import { QUESTION_KINDS } from './read.ts';
import { gridSummary } from './summaries.ts';
import { type Understood, understoodSchema } from './understood.ts';

export const replySchema = object(
  'AskReply',
  "The answer to a question. A verdict's fields are at the top level; any other kind is under its own field.",
  {
    kind: enumeration('QuestionKind', 'What a question asks for.', QUESTION_KINDS),
    ...optionalVerdictFields,
    summary: text('The answer in a few sentences, whatever its kind.'),
    understood: understoodSchema,
    windows: nullable(windows.output, 'The answer to "when do I counter?".'),
    matchup: nullable(matchup.output, 'The answer to "how does Viola do against the Usurper?".'),
    matchups: nullable(list('The answer to "which bosses can Terrence counter?".', matchupTotalsSchema)),
    answers: nullable(answers.output, 'The answer to "how do I deal with the grab?".'),
    damage: nullable(damage.output, 'The answer to "how much damage does it do?".'),
  },
);

/** A query that came from no question has no `understood`. */
export type Answered = Omit<Static<typeof replySchema>, 'understood'> & { understood?: Understood };

export function answerTo(snapshot: Snapshot, query: Query): Answered {
  const nothing = { windows: null, matchup: null, matchups: null, answers: null, damage: null };
  return { kind: query.kind, ...noVerdict(), ...nothing, ...ownFields(snapshot, query) };
}

function ownFields(snapshot: Snapshot, { kind, mechanic, parameters }: Query): Partial<Answered> & { summary: string } {
  switch (kind) {
    case 'VERDICT':
      return verdictOperationFor[mechanic ?? 'COUNTER'].run(snapshot, parameters);
    case 'WINDOWS': {
      const guide = windows.run(snapshot, parameters);
      return { summary: guide.summary, windows: guide };
    }
    case 'MATCHUP': {
      const table = matchup.run(snapshot, parameters);
      return { summary: table.summary, matchup: table };
    }
    case 'MATCHUPS': {
      const { results } = matchups.run(snapshot, parameters);
      return { summary: gridSummary(snapshot.facts, results, mechanic ?? 'COUNTER', parameters), matchups: results };
    }
    case 'ANSWERS': {
      const table = answers.run(snapshot, parameters);
      return { summary: table.summary, answers: table };
    }
    case 'DAMAGE': {
      const worked = damage.run(snapshot, parameters);
      return { summary: worked.summary, damage: worked };
    }
  }
}
