import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Fold } from '../../common/card.tsx';
import type { Call } from '../api/call.ts';
import { curlOf, graphqlOf, wikitextOf } from '../api/snippets.ts';
import { FieldsContext } from '../form/field.ts';

interface Props {
  call: Call;
  /** The fields that the GraphQL query asks for. */
  selection: string;
  /** The table to give as wikitext, if there is one. */
  table?: Call;
}

/** The text is also shown, because a page served over plain HTTP has no clipboard. */
export function Copy({ call, selection, table }: Props): VNode {
  const subject = JSON.stringify(call);
  const [copied, setCopied] = useState({ subject: '', text: '', message: '' });
  const graphql = graphqlOf(call, selection, useContext(FieldsContext));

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
    <Fold title="Use this in a wiki or a program">
      <div class="row copy">
        <span>Copy as</span>
        {button('curl', () => curlOf(call))}
        {button('GraphQL', () => graphql)}
        {table && button('wikitext', () => wikitextOf(table))}
        <a href={`graphiql/?${new URLSearchParams({ query: graphql })}`}>Open in GraphiQL</a>
        <span role="status">{isShown && copied.message}</span>
      </div>
      {isShown && copied.text && <textarea readOnly rows={6} aria-label="Copied text" value={copied.text} />}
    </Fold>
  );
}
