import { InputError } from '../../core/errors.ts';
import { flag, integer, list, nullable, number, object, optional, text } from '../../resolvers/schema.ts';
import { HttpError, problemOf } from '../problems.ts';
import { type Json, schemaRef } from './components.ts';

const mistakeSchema = object('SheetMistake', 'One mistake in a sheet of corrections.', {
  file: text("The file's name."),
  sheet: nullable(text('The sheet of a workbook.')),
  row: nullable(integer('The row, as a spreadsheet numbers it.')),
  column: nullable(text("The column's header.")),
  problem: text('What is wrong.'),
});

export const problemSchema = object('Problem', 'An error, as RFC 9457 describes it.', {
  type: text('Always `about:blank`: `code` tells errors apart.'),
  title: text("The status's name."),
  status: integer('The HTTP status.'),
  code: text('What went wrong, for programs. Codes are stable, and new ones may be added.'),
  detail: text('What went wrong, for people. The wording may change.'),
  parameter: optional(text('The input at fault, as a path such as `hits[2].move`.')),
  given: optional(text('The text at fault, as it was written.')),
  bounds: optional(
    object('Bounds', 'The numbers that the input may be.', {
      min: optional(number('The lowest.')),
      above: optional(number('A lower bound that is itself left out.')),
      max: optional(number('The highest.')),
      whole: optional(flag('Whether it must be a whole number.')),
    }),
  ),
  limit: optional(integer('The most characters or entries that the input may have.')),
  conflictsWith: optional(text("The input that it can't be given with.")),
  suggestions: optional(list('Values that would work, best first.', text('A value.'))),
  suggestionNames: optional(list('The same, in order, as a player would name them.', text('A name.'))),
  words: optional(list('The words of a question that could not be placed.', text('A word.'))),
  examples: optional(list('Questions that work.', text('A question.'))),
  mistakes: optional(list('Each mistake in a sheet, at most 100.', mistakeSchema)),
  mistakeCount: optional(integer('How many mistakes the sheet has. Counting stops at 5,000.')),
});

const header = (description: string, type = 'string'): Json => ({ description, schema: { type } });

export const HEADERS = {
  ETag: header('Send it back as If-None-Match to get 304 while the answer is unchanged.'),
  'X-Dataset-Version': header('The version of the dataset that gave the whole answer.'),
  'Retry-After': header('How many seconds to wait.', 'integer'),
};

function headerRefs(...names: (keyof typeof HEADERS)[]): Json {
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}

function problemReply(description: string, example?: Error, headers?: Json): Json {
  const content = { schema: schemaRef('Problem'), example: example && problemOf(example) };
  return { description, headers, content: { 'application/problem+json': content } };
}

export const REPLIES = {
  NotModified: { description: 'The answer with the ETag in If-None-Match still holds.', headers: headerRefs('ETag') },
  BadRequest: problemReply(
    'A parameter is missing, unknown, repeated, ambiguous or out of range.',
    new InputError('MISSING_PARAMETER', 'defender is required.', { parameter: 'defender' }),
  ),
  NotFound: problemReply('No fighter, move or trap has that name. `suggestions` lists the nearest.'),
  RateLimited: problemReply(
    'The client has used up its requests for the minute.',
    new HttpError('RATE_LIMITED', 'The limit is 12000 requests a minute. Try again in 8 s.'),
    headerRefs('Retry-After'),
  ),
  OtherProblem: problemReply('Any other error, such as 413 or 414 past a limit, or 503 under overload.'),
};

const replyRef = (name: keyof typeof REPLIES): Json => ({ $ref: `#/components/responses/${name}` });

/** The replies of a route, given the content of its success by media type. */
export function repliesOf(method: 'GET' | 'POST', description: string, content: Json): Json {
  const isCached = method === 'GET';
  const headers = isCached ? headerRefs('ETag', 'X-Dataset-Version') : headerRefs('X-Dataset-Version');
  return {
    200: { description, headers, content },
    ...(isCached && { 304: replyRef('NotModified') }),
    400: replyRef('BadRequest'),
    404: replyRef('NotFound'),
    429: replyRef('RateLimited'),
    default: replyRef('OtherProblem'),
  };
}
