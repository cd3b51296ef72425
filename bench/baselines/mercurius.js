// The least that serves REST and GraphQL with fastify and mercurius.
import Fastify from 'fastify';
import mercurius from 'mercurius';

const app = Fastify();
app.get('/v1/verdicts/:mechanic', () => ({ verdict: 'YES' }));
app.register(mercurius, {
  schema: 'type Query { verdict: String }',
  resolvers: { Query: { verdict: () => 'YES' } },
  jit: 1,
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
