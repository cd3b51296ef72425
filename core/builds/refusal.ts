import { buildMessages, locale } from '../../messages/compiled/en.ts';
import { catalogue } from '../../messages/language.ts';
import type { Message } from '../../messages/message.ts';
import { BASIC_SECTIONS, type ErrorCode, type ErrorDetails, InputError } from '../errors.ts';

const english = catalogue(locale, [...BASIC_SECTIONS, buildMessages]);

/** A mistake in a build, or in a question that takes one. Its words stay out of the bundles that take none. */
export function refuse(
  parameter: string,
  reason: Message,
  details: ErrorDetails = {},
  code: ErrorCode = 'INVALID_PARAMETER',
): InputError {
  return new InputError(code, reason, { parameter, ...details }, english);
}
