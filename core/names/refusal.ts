import { locale, lookupMessages } from '../../messages/compiled/en.ts';
import { catalogue } from '../../messages/language.ts';
import type { Message } from '../../messages/message.ts';
import { BASIC_SECTIONS, type ErrorCode, type ErrorDetails, InputError } from '../errors.ts';

export const MAX_SUGGESTIONS = 5;

/** The words of the lookup, which only a bundle that takes names carries. */
export const lookupEnglish = /* @__PURE__ */ catalogue(locale, [...BASIC_SECTIONS, lookupMessages]);

export function nameRefusal(code: ErrorCode, reason: Message, details: ErrorDetails): InputError {
  return new InputError(code, reason, details, lookupEnglish);
}
