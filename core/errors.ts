import { commonMessages, errorMessages, locale, nameMessages, separatorMessages } from '../messages/compiled/en.ts';
import { type Catalogue, catalogue } from '../messages/language.ts';
import { type Message, message } from '../messages/message.ts';

/** What every sentence builds on, and the core's refusals. Each part of the core adds its own sections. */
export const BASIC_SECTIONS = [commonMessages, separatorMessages, nameMessages, errorMessages];

const basicEnglish = catalogue(locale, BASIC_SECTIONS);

export type ErrorCode =
  | 'INVALID_PARAMETER'
  | 'MISSING_PARAMETER'
  | 'UNKNOWN_PARAMETER'
  | 'REPEATED_PARAMETER'
  | 'INAPPLICABLE_PARAMETER'
  | 'LIMIT_EXCEEDED'
  | 'AMBIGUOUS_NAME'
  | 'NOT_UNDERSTOOD'
  | 'UNKNOWN_MECHANIC'
  | 'UNKNOWN_FIGHTER'
  | 'UNKNOWN_MOVE'
  | 'UNKNOWN_TRAP'
  | 'UNKNOWN_TOPIC';

export interface ErrorDetails {
  /** The input at fault, as a path such as `hits[2].move`. */
  parameter?: string;
  /** Values that would work, best first: near names, the fighters a name fits, a fighter's moves. */
  suggestions?: string[];
  /** The same suggestions as a player would name them, where those are slugs or numbers. */
  suggestionNames?: string[];
  /** The words of a question that could not be placed. */
  words?: string[];
  /** Questions that work. */
  examples?: string[];
  /** Each mistake in a sheet of corrections. */
  mistakes?: { file: string; sheet: string | null; row: number | null; column: string | null; problem: string }[];
}

/** A mistake in what the caller asked. Its message names the cause, and is safe to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: ErrorCode;
  readonly details: ErrorDetails;
  /** The cause, for saying it in another language. Only the other games give it as English text. */
  readonly reason: Message | string;

  constructor(
    code: ErrorCode,
    reason: Message | string,
    details: ErrorDetails = {},
    english: Catalogue = basicEnglish,
  ) {
    super(typeof reason === 'string' ? reason : english().say(reason));
    this.reason = reason;
    this.code = code;
    this.details = details;
  }
}

/** `when` follows "is required": "with usingPart", "unless trap is given". */
export function missingParameter(parameter: string, when: Message | string): InputError {
  return new InputError('MISSING_PARAMETER', message('error.missing', { parameter, when }), { parameter });
}

export function invalidParameter(parameter: string, problem: Message | string): InputError {
  return new InputError('INVALID_PARAMETER', message('error.invalid', { parameter, problem }), { parameter });
}
