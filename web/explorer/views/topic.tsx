import type { VNode } from 'preact';
import type { Topic } from '../../../client/index.ts';
import { Title } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Answered } from '../parts/layout.tsx';
import { Questions } from '../parts/question-box.tsx';
import { addressOf, usePlace } from '../place.ts';

export function TopicView(): VNode {
  const say = useSay();
  const { topic } = usePlace().params;
  const all = useReply({ operation: 'topics', input: { limit: EVERY_ROW } });
  const one = useReply(topic ? { operation: 'topic', input: { topic } } : null);
  const topics = all.answer?.data.results ?? [];
  if (topic) return <Answered reply={one}>{(entry) => <Entry entry={entry} topics={topics} />}</Answered>;

  return (
    <Answered reply={all}>
      {({ results }) => (
        <>
          <Title>{say('view.title.topic')}</Title>
          <dl class="glossary">
            {results.map(({ slug, title, summary }) => (
              <div key={slug} class="card">
                <dt>
                  <a href={addressOf({ view: 'topic', topic: slug })}>{title}</a>
                </dt>
                <dd>{summary}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Answered>
  );
}

function Entry({
  entry: { title, summary, text, related, questions },
  topics,
}: {
  entry: Topic;
  topics: Topic[];
}): VNode {
  const say = useSay();
  return (
    <article class="stack prose">
      <Title>{title}</Title>
      <div class="card lead">
        <p class="summary">{summary}</p>
        {text.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <Questions label={say('explorer.askNext')} questions={questions} />
      <p class="row">
        {say('explorer.seeAlso')}
        {topics
          .filter(({ slug }) => related.includes(slug))
          .map(({ slug, title }) => (
            <a key={slug} href={addressOf({ view: 'topic', topic: slug })}>
              {title}
            </a>
          ))}
        <a href={addressOf({ view: 'topic' })}>{say('explorer.wholeGlossary')}</a>
      </p>
    </article>
  );
}
