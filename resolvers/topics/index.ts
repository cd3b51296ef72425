import type { Static } from 'typebox';
import type { Facts } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { exactlyNamed, named, nameKey, rankerFor } from '../../core/names/lookups.ts';
import { MAX_SUGGESTIONS } from '../../core/names/refusal.ts';
import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import type { Worded } from '../../messages/worded.ts';
import { langParameter } from '../languages.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import { refusal } from '../refusal.ts';
import { list, object, parameters, prose, reference, text } from '../schema.ts';
import type { Entry } from './figures.ts';
import { GAUGE_ENTRIES } from './gauges.ts';
import { GROWTH_ENTRIES } from './growth.ts';
import { MECHANIC_ENTRIES } from './mechanics.ts';

const ENTRIES = [...MECHANIC_ENTRIES, ...GAUGE_ENTRIES, ...GROWTH_ENTRIES];

const topicSchema = object('Topic', 'One entry of the glossary. Its figures come from the facts.', {
  slug: text('The name as it stands in a URL.'),
  title: prose('Its heading.'),
  summary: prose('What it is, in a few sentences.'),
  text: list('What else is worth knowing.', prose('A paragraph.')),
  related: list('Other topics.', text('A slug.')),
  questions: list('What to ask next.', prose('A question for `ask`.')),
});
export type Topic = Worded<Static<typeof topicSchema>>;

const shownIn = memoize((facts: Facts) =>
  memoize(({ slug, title, paragraphs, related, question }: Entry): Static<typeof topicSchema> => {
    const [summary = message('topic.unknown'), ...rest] = paragraphs(facts);
    return { slug, title, summary, text: rest, related, questions: [question] };
  }),
);

const titleOf = ({ title }: Entry): string => languageFor().say(title);
const NAMED_ENTRIES = ENTRIES.map((entry, index) => named(entry, index + 1, [entry.slug, titleOf(entry)]));

function findEntry(name: string): Entry {
  const [entry] = exactlyNamed(NAMED_ENTRIES, nameKey(name));
  if (entry) return entry;
  const near = rankerFor(name)(NAMED_ENTRIES)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ item }) => item);
  const offered = near.length > 0 ? near : ENTRIES;
  throw refusal('UNKNOWN_TOPIC', message('refusal.unknownTopic', { given: name, near: near[0]?.title }), {
    parameter: 'topic',
    given: name,
    suggestions: offered.map(({ slug }) => slug),
    suggestionNames: offered.map(titleOf),
  });
}

export const topics = defineOperation({
  name: 'topics',
  summary: 'List the glossary',
  description: 'Each mechanic and gauge in a few sentences, for players.',
  input: parameters({ lang: langParameter, ...pageParameters }),
  output: pageOf(topicSchema),
  examples: [{ limit: 2 }],
  cost: () => ENTRIES.length,
  answer: ({ facts }, input) => paginate(ENTRIES, input, shownIn(facts)),
});

export const topic = defineOperation({
  name: 'topic',
  summary: 'Look up one topic of the glossary',
  description: 'A mechanic, a gauge or a common confusion.',
  input: parameters({ topic: reference('Its slug or title.'), lang: langParameter }),
  output: topicSchema,
  examples: [{ topic: 'priority' }],
  answer: ({ facts }, input) => shownIn(facts)(findEntry(input.topic)),
});

export const topicOperations: Operation[] = [topics, topic];
