import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Fold } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import type { Call } from '../api/call.ts';
import { round } from '../api/replies.ts';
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
  const say = useSay();
  const subject = JSON.stringify([call, round.use()]);
  const [copied, setCopied] = useState({ subject: '', text: '', status: '' });
  const graphql = graphqlOf(call, selection, useContext(FieldsContext));

  async function copy(format: string, make: () => string | Promise<string>): Promise<void> {
    let text = '';
    try {
      text = await make();
      await navigator.clipboard.writeText(text);
      setCopied({ subject, text, status: say('explorer.copy.done', { format }) });
    } catch (error) {
      const reason = (error as Error).message;
      const status = text ? say('explorer.copy.select') : say('explorer.copy.failed', { format, reason });
      setCopied({ subject, text, status });
    }
  }

  const button = (format: string, make: () => string | Promise<string>): VNode => (
    <button type="button" onClick={() => copy(format, make)}>
      {say('explorer.copy.as', { format })}
    </button>
  );
  const isShown = copied.subject === subject;

  return (
    <Fold title={say('explorer.copy.title')}>
      <div class="row copy">
        {button('curl', () => curlOf(call))}
        {button('GraphQL', () => graphql)}
        {table && button('wikitext', () => wikitextOf(table))}
        <a href={`graphiql/?${new URLSearchParams({ query: graphql })}`}>{say('explorer.copy.open')}</a>
        <span role="status">{isShown && copied.status}</span>
      </div>
      {isShown && copied.text && (
        <textarea readOnly rows={6} aria-label={say('explorer.copy.text')} value={copied.text} />
      )}
    </Fold>
  );
}
