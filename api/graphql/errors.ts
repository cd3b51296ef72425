import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { type ErrorCode, InputError } from '../../core/errors.ts';

/** A request that is not run at all. Unlike a mistake in the query, it gets an HTTP error under any media type. */
export class Refusal extends GraphQLError {}

export function refusal(code: ErrorCode, message: string, details: object = {}): Refusal {
  return new Refusal(message, { extensions: { code, ...details } });
}

/** GraphQL finds some mistakes before an operation's reader can. They get the code that REST gives them. */
const CODES: [wording: RegExp, code: ErrorCode][] = [
  [/^Unknown argument|is not defined by type/, 'UNKNOWN_PARAMETER'],
  [/(was|is) not provided|must not be null|found null|not to be null/, 'MISSING_PARAMETER'],
  [/^There can be only one (argument|input field)/, 'REPEATED_PARAMETER'],
  [
    /cannot represent|got invalid value|does not exist in|^Expected value of type|has invalid value/,
    'INVALID_PARAMETER',
  ],
];

// GraphQL's messages repeat the offending value in full.
const MAX_MESSAGE_LENGTH = 500;

/** An error as the client may see it. One that is not the client's mistake goes to `report` instead. */
export function formatError(error: GraphQLError, report: (cause: unknown) => void): GraphQLFormattedError {
  const { locations, path, originalError: cause } = error;
  const place = { ...(locations && { locations }), ...(path && { path }) };
  if (cause instanceof InputError) {
    return { message: cause.message, ...place, extensions: { code: cause.code, ...cause.details } };
  }
  // A path means that execution had begun. Only a null for a variable that has a default is found as late as that.
  if (path && !error.message.startsWith('Argument "')) {
    report(cause ?? error);
    return { message: 'Something went wrong on the server.', ...place, extensions: { code: 'INTERNAL_ERROR' } };
  }
  const code = CODES.find(([wording]) => wording.test(error.message))?.[1] ?? 'INVALID_QUERY';
  return { message: error.message.slice(0, MAX_MESSAGE_LENGTH), ...place, extensions: { code, ...error.extensions } };
}
