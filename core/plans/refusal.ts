import { comparisonMessages, locale, planMessages } from '../../messages/compiled/en.ts';
import { catalogue } from '../../messages/language.ts';
import type { Message } from '../../messages/message.ts';
import { BASIC_SECTIONS, InputError } from '../errors.ts';

const english = catalogue(locale, [...BASIC_SECTIONS, planMessages, comparisonMessages]);

/** A mistake that only a plan or a comparison can have. */
export function refusePlan(parameter: string, reason: Message): InputError {
  return new InputError('INVALID_PARAMETER', reason, { parameter }, english);
}
