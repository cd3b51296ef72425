// Apollo Server on express with our schema and resolvers, spared our cost limit. It takes a snapshot as a JSON file.
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import express from 'express';
import { buildSchema } from '../../api/graphql/schema.ts';

const snapshot = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const schema = buildSchema();
for (const field of Object.values(schema.getQueryType()?.getFields() ?? {})) {
  const { operation } = field.extensions;
  field.resolve = (_root, given) => operation?.run(snapshot, given);
}

const apollo = new ApolloServer({
  schema,
  plugins: [
    ApolloServerPluginCacheControlDisabled(),
    ApolloServerPluginLandingPageDisabled(),
    ApolloServerPluginSchemaReportingDisabled(),
    ApolloServerPluginUsageReportingDisabled(),
  ],
});
await apollo.start();

const server = express()
  .disable('etag')
  .use('/graphql', express.json(), expressMiddleware(apollo, { context: async () => ({ snapshot }) }))
  .listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
