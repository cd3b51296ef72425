import { type RulesetName, rulesetOf } from '../../../core/ruleset.ts';
import type { Page } from '../../../resolvers/page.ts';
import type { Topic } from '../../../resolvers/topics/index.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { joined, tableOf } from '../table.ts';

export function topicsLayout({ input, output }: LayoutSource<Page<Topic>>): Layout {
  return glossaryOf('Glossary', output.results, input.rules);
}

export function topicLayout({ input, output }: LayoutSource<Topic>): Layout {
  return glossaryOf(output.title, [output], input.rules);
}

function glossaryOf(title: string, rows: Topic[], rules: RulesetName | undefined): Layout {
  const topics = tableOf<Topic>({
    caption: title,
    rows,
    columns: {
      slug: ({ slug }) => slug,
      topic: (topic) => topic.title,
      summary: ({ summary }) => summary,
      explanation: ({ text }) => joined(text, ' '),
      related: ({ related }) => joined(related),
    },
    namedBy: 'topic',
    shown: { topic: 'Topic', summary: 'In short', explanation: 'In full' },
  });
  return { title, rules: rulesetOf(rules).name, summary: null, assumptions: [], caveats: [], tables: { topics } };
}
