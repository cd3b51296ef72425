import type { Components, Json } from './components.ts';
import { describeCompact } from './operations.ts';
import { repliesOf } from './replies.ts';

const HEALTH = {
  type: 'object',
  required: ['status', 'release', 'version'],
  properties: {
    status: { type: 'string', enum: ['ok'] },
    release: { type: 'string', description: "Riposte's release." },
    version: { type: 'string', description: "The dataset's version." },
  },
};

const FACTS = {
  type: 'object',
  description: 'The type `Facts` of `riposte/core`, of the same release as the server.',
  required: ['version'],
  properties: { version: { type: 'string', description: "The dataset's version." } },
};

/** The routes that serve no operation. */
export function otherPaths(components: Components): Record<string, Json> {
  return {
    '/v1/dataset/snapshot': {
      get: {
        operationId: 'snapshot',
        tags: ['Service'],
        summary: 'All the facts, for use offline',
        description:
          'Hand it to `riposte/core` to get the same verdicts as this server gives. The core needs it without `compact`.',
        parameters: describeCompact(components),
        responses: repliesOf('GET', 'The facts.', { 'application/json': { schema: FACTS } }),
      },
    },
    '/healthz': {
      get: {
        operationId: 'health',
        tags: ['Service'],
        summary: 'Whether the server is answering',
        description: 'It is never cached, and does not count against the rate limit.',
        responses: { 200: { description: 'It is.', content: { 'application/json': { schema: HEALTH } } } },
      },
    },
  };
}
