import { EXAMPLE_QUERY, EXAMPLE_VARIABLES } from './example.ts';

/** Set by graphiql.js, which the page loads first. */
declare const YogaGraphiQL: { renderYogaGraphiQL(place: Element, options: object): void };

const beside = (path: string): string => new URL(path, import.meta.url).href;

Object.assign(globalThis, {
  MonacoEnvironment: { getWorkerUrl: (_module: string, name: string): string => beside(`${name}.worker.js`) },
});

async function fetcher(request: object): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  return (await fetch(beside('../graphql'), { method: 'POST', headers, body: JSON.stringify(request) })).json();
}

// A link may carry the query to open on.
const link = new URLSearchParams(location.search);
const opening = link.get('query')
  ? { variables: link.get('variables') ?? '' }
  : { query: EXAMPLE_QUERY, variables: link.get('variables') ?? JSON.stringify(EXAMPLE_VARIABLES, null, 2) };
let { variables } = opening;

/** A reload needs the query and its variables. Our handler of edits replaces GraphiQL's, which keeps only the query. */
function keepInAddress(edited: { query?: string; variables?: string }): void {
  variables = edited.variables ?? variables;
  const address = new URL(location.href);
  if (edited.query !== undefined) address.searchParams.set('query', edited.query);
  address.searchParams.set('variables', variables);
  history.replaceState(null, '', address);
}

YogaGraphiQL.renderYogaGraphiQL(document.body.appendChild(document.createElement('main')), {
  title: 'Riposte',
  logo: ' ',
  fetcher,
  isHeadersEditorEnabled: false,
  onEditQuery: (query: string) => keepInAddress({ query }),
  onEditVariables: (edited: string) => keepInAddress({ variables: edited }),
  ...opening,
});
