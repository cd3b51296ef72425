import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import 'graphiql/style.css';
import './page.css';
import { EXAMPLE_QUERY, EXAMPLE_VARIABLES } from './example.ts';

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker(_id: string, language: string): Worker {
      const name = language === 'json' || language === 'graphql' ? language : 'editor';
      return new Worker(new URL(`${name}.worker.js`, import.meta.url), { type: 'module' });
    },
  },
});

const transport = createTransport({
  url: new URL('../graphql', import.meta.url).href,
  enableIncrementalDelivery: false,
});

// A link may carry the query to open on.
const link = new URLSearchParams(location.search);
const query = link.get('query');
const opening = query
  ? { initialQuery: query, initialVariables: link.get('variables') ?? '' }
  : { defaultTabs: [{ query: EXAMPLE_QUERY, variables: JSON.stringify(EXAMPLE_VARIABLES, null, 2) }] };

createRoot(document.body.appendChild(document.createElement('main'))).render(
  createElement(GraphiQL, { transport, isHeadersEditorEnabled: false, ...opening }),
);
