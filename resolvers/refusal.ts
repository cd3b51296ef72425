import { type ErrorCode, type ErrorDetails, InputError } from '../core/errors.ts';
import { languageFor } from '../messages/languages.ts';
import type { Message } from '../messages/message.ts';

/** A mistake in a request, in words from any section of the catalogue. The core's own errors know only its sections. */
export function refusal(code: ErrorCode, reason: Message, details: ErrorDetails = {}): InputError {
  return new InputError(code, reason, details, languageFor);
}
