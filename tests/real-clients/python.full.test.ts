import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { serverFor } from '../http/helpers.ts';

/** A Python that has gql and requests: `micromamba create -p DIR -c conda-forge gql requests requests-toolbelt`. */
const PYTHON = process.env.RIPOSTE_PYTHON;

const PROGRAM = `
import json, sys
from gql import Client, GraphQLRequest
from gql.transport.exceptions import TransportQueryError
from gql.transport.requests import RequestsHTTPTransport
from graphql import GraphQLError

client = Client(transport=RequestsHTTPTransport(url=sys.argv[1]), fetch_schema_from_transport=True)
text = 'query ($hero: ID!) { counter(defender: $hero, attacker: "holy-father", move: 31, fraction: 0.2) { reason } }'
seen = [client.execute(GraphQLRequest(text, variable_values={"hero": "terrence"}))["counter"]["reason"]]
try:
    client.execute(GraphQLRequest(text, variable_values={"hero": "terence"}))
except TransportQueryError as error:
    seen.append(error.errors[0]["extensions"]["code"])
try:
    client.execute(GraphQLRequest("{ heroes { height } }"))
except GraphQLError:
    seen.append("refused by the fetched schema")
print(json.dumps(seen))
`;

test.skipIf(!PYTHON)(
  "Python's gql loads the schema, checks queries by it, and asks (needs RIPOSTE_PYTHON)",
  async () => {
    const server = await serverFor();
    const { stdout } = await promisify(execFile)(PYTHON, ['-c', PROGRAM, `${server.url}/graphql`]);
    expect(JSON.parse(stdout)).toEqual(['NO_SUCH_MOVE', 'UNKNOWN_FIGHTER', 'refused by the fetched schema']);
  },
);
