import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Call } from '../api/call.ts';
import { curlOf, graphqlOf, wikitextOf } from '../api/snippets.ts';

interface Props {
  call: Call;
  /** The GraphQL selection. */
  fields: string;
  /** The table to give as wikitext, if there is one. */
  table?: Call;
}

/** The text is also shown, because a page served over plain HTTP has no clipboard. */
export function Copy({ call, fields, table }: Props): VNode {
  const subject = JSON.stringify(call);
  const [copied, setCopied] = useState({ subject: '', text: '', message: '' });
  const graphql = graphqlOf(call, fields);

  async function copy(label: string, make: () => string | Promise<string>): Promise<void> {
    let text = '';
    try {
      text = await make();
      await navigator.clipboard.writeText(text);
      setCopied({ subject, text, message: `Copied as ${label}.` });
    } catch (error) {
      const message = text ? 'Select the text below to copy it.' : `No ${label}: ${(error as Error).message}`;
      setCopied({ subject, text, message });
    }
  }

  const button = (label: string, make: () => string | Promise<string>): VNode => (
    <button type="button" aria-label={`Copy as ${label}`} onClick={() => copy(label, make)}>
      {label}
    </button>
  );
  const isShown = copied.subject === subject;

  return (
    <div class="copy">
      <div class="row">
        <span>Copy as</span>
        {button('curl', () => curlOf(call))}
        {button('GraphQL', () => graphql)}
        {table && button('wikitext', () => wikitextOf(table))}
        <a href={`graphiql/?${new URLSearchParams({ query: graphql })}`}>Open in GraphiQL</a>
        <span role="status">{isShown && copied.message}</span>
      </div>
      {isShown && copied.text && <textarea readOnly rows={6} aria-label="Copied text" value={copied.text} />}
    </div>
  );
}
