// Bare fastify. It takes a JSON file with a verdict, its schema if it is to use one, and the tables by path.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';

const { verdict, schema, tables = {} } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const bodies = new Map(Object.entries(tables).map(([path, text]) => [path, Buffer.from(text)]));

const app = Fastify();
app.get('/v1/verdicts/:mechanic', schema ? { schema: { response: { 200: schema } } } : {}, (_request, reply) => {
  reply.send(verdict);
});
app.get('/v1/matchups/:defender/:attacker', (request, reply) => {
  reply.header('content-type', 'application/json; charset=utf-8').send(bodies.get(request.url));
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
