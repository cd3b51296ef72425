import { STATUS_CODES } from 'node:http';
import type { FastifyReply } from 'fastify';
import { type ErrorCode, type ErrorDetails, InputError } from '../core/errors.ts';
import { LIMITS } from './limits.ts';

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

/** The failures that belong to HTTP itself, and the status of each. */
export const HTTP_ERRORS = {
  BAD_REQUEST: 400,
  INVALID_URL: 400,
  INVALID_JSON: 400,
  INVALID_SHEET: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  REQUEST_TIMEOUT: 408,
  PRECONDITION_FAILED: 412,
  BODY_TOO_LARGE: 413,
  URL_TOO_LONG: 414,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RATE_LIMITED: 429,
  HEADERS_TOO_LARGE: 431,
  INTERNAL_ERROR: 500,
  OVERLOADED: 503,
} as const;
type HttpErrorCode = keyof typeof HTTP_ERRORS;

const NOT_FOUND_CODES = new Set<ErrorCode>([
  'UNKNOWN_FIGHTER',
  'UNKNOWN_MOVE',
  'UNKNOWN_TRAP',
  'UNKNOWN_TOPIC',
  'UNKNOWN_MECHANIC',
]);

/** A refusal by the HTTP layer. Its message is safe to show. */
export class HttpError extends Error {
  override readonly name = 'HttpError';
  readonly code: HttpErrorCode;
  readonly statusCode: number;
  readonly details: ErrorDetails;

  constructor(code: HttpErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.statusCode = HTTP_ERRORS[code];
    this.details = details;
  }
}

/** RFC 9457. */
export interface Problem extends ErrorDetails {
  type: 'about:blank';
  title: string;
  status: number;
  code: ErrorCode | HttpErrorCode;
  detail: string;
}

/** The errors of fastify and of Node's HTTP parser, in our words. */
const FOREIGN_ERRORS = new Map<unknown, [HttpErrorCode, string]>([
  ['FST_ERR_BAD_URL', ['INVALID_URL', 'The path has a % that does not encode a UTF-8 character. Write % as %25.']],
  ['FST_ERR_MAX_PARAM_LENGTH', ['URL_TOO_LONG', `A part of the path is over ${LIMITS.pathSegmentLength} characters.`]],
  ['FST_ERR_CTP_BODY_TOO_LARGE', ['BODY_TOO_LARGE', `The body is too large; the limit is ${LIMITS.bodyBytes} bytes.`]],
  ['FST_ERR_CTP_INVALID_MEDIA_TYPE', ['UNSUPPORTED_MEDIA_TYPE', 'Send the body with Content-Type: application/json.']],
  ['FST_ERR_CTP_INVALID_CONTENT_LENGTH', ['BAD_REQUEST', 'The body is not UTF-8 text of the stated Content-Length.']],
  [
    'HPE_INVALID_URL',
    ['INVALID_URL', 'The URL has a character that must be percent-encoded, such as a non-ASCII one.'],
  ],
  ['HPE_HEADER_OVERFLOW', ['HEADERS_TOO_LARGE', `The URL and headers together are over ${LIMITS.headerBytes} bytes.`]],
  ['ERR_HTTP_REQUEST_TIMEOUT', ['REQUEST_TIMEOUT', 'The request did not arrive in time.']],
]);

/** The one place where a failure gets its status. Only our own messages reach the client. */
export function problemOf(error: unknown): Problem {
  if (error instanceof HttpError) return problem(error.statusCode, error.code, error.message, error.details);
  if (error instanceof InputError) {
    return problem(NOT_FOUND_CODES.has(error.code) ? 404 : 400, error.code, error.message, error.details);
  }
  const { code, statusCode = 500 } = (error ?? {}) as { code?: unknown; statusCode?: number };
  const known = FOREIGN_ERRORS.get(code);
  if (known) return problem(HTTP_ERRORS[known[0]], ...known);
  if (statusCode === HTTP_ERRORS.PRECONDITION_FAILED)
    return problem(statusCode, 'PRECONDITION_FAILED', 'The file has changed.');
  if (statusCode >= 400 && statusCode < 500) return problem(statusCode, 'BAD_REQUEST', 'The request cannot be served.');
  return problem(500, 'INTERNAL_ERROR', "Something went wrong on our side. The server's log has it, by X-Request-Id.");
}

function problem(status: number, code: Problem['code'], detail: string, details: ErrorDetails = {}): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, ...details };
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const body = problemOf(error);
  if (body.code === 'INTERNAL_ERROR') reply.log.error({ err: error, url: reply.request.url }, 'request failed');
  asFailure(reply, body.status).type(PROBLEM_TYPE).send(JSON.stringify(body));
}

export function asFailure(reply: FastifyReply, status: number): FastifyReply {
  if (status === HTTP_ERRORS.OVERLOADED) reply.header('retry-after', 1);
  return reply.code(status).removeHeader('etag').header('cache-control', 'no-store');
}
