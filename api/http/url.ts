import { TRACKING_PATTERN } from '../../core/tracking.ts';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

/** Tracking parameters, and the cache-buster `_`. */
const IGNORED = new RegExp(`(^|&)(_|${TRACKING_PATTERN})(=[^&]*)?(?=&|$)`, 'gi');
const LONE_PERCENT = /%(?![\da-f]{2})/gi;

/**
 * The URL that routes see, and that names an answer in caches. Its query has no ignored parameter, and a `%` that
 * begins no escape stands for itself, as in `fraction=20%`.
 */
export function plainUrl(url: string): string {
  const start = url.indexOf('?') + 1;
  if (start === 0 || url.length > LIMITS.urlLength) return url;
  const query = url.slice(start);
  const plain = query.replace(IGNORED, '').replace(LONE_PERCENT, '%25');
  if (plain === query) return url;
  return `${url.slice(0, start)}${plain.replace(/^&/, '')}`.replace(/\?$/, '');
}

/** The router checks the path's escapes, but would hand on a query with broken ones undecoded. */
export function checkUrl(sent: string, plain: string): HttpError | undefined {
  if (sent.length > LIMITS.urlLength) {
    return new HttpError('URL_TOO_LONG', `The URL has ${sent.length} characters; the limit is ${LIMITS.urlLength}.`);
  }
  try {
    if (plain.includes('%')) decodeURIComponent(plain);
    return undefined;
  } catch {
    return new HttpError('INVALID_URL', 'The query has a % that does not encode a UTF-8 character. Write % as %25.');
  }
}
