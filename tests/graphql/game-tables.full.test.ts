import { afterAll, beforeAll, expect, it } from 'vitest';
import { operations } from '../../api/operations.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { ALLOWED, expectAllowed } from './allowed.ts';
import { askGraphql, askRest } from './ask-both.ts';

describeWithTables("on the game's tables", () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ snapshot: importedSnapshot() });
  });
  afterAll(() => server.close());

  it.each(ALLOWED)('%s is within the cost limit', (_name, query) => expectAllowed(server, query));

  it.each(operations.flatMap((operation) => operation.examples.map((input) => [operation.name, input, operation])))(
    '%s %j gets the same answer from REST and GraphQL',
    async (_name, input, operation) => {
      expect(await askGraphql(server, operation, input)).toEqual(await askRest(server, operation, input));
    },
  );
});
