import { commonMessages, errorMessages, locale, nameMessages, separatorMessages } from '../messages/compiled/en.ts';
import { type Catalogue, catalogue, type Language } from '../messages/language.ts';
import { type Message, message } from '../messages/message.ts';

/** What every sentence builds on, and the core's refusals. Each part of the core adds its own sections. */
export const BASIC_SECTIONS = [commonMessages, separatorMessages, nameMessages, errorMessages];

const basicEnglish = /* @__PURE__ */ catalogue(locale, BASIC_SECTIONS);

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

/** The numbers that an input may be. */
export interface Bounds {
  min?: number | undefined;
  /** A lower bound that is itself left out. */
  above?: number | undefined;
  max?: number | undefined;
  whole?: boolean;
}

/** The facts of a refusal, from which a page can word it with its own labels. */
export interface ErrorDetails {
  /** The input at fault, as a path such as `hits[2].move`. */
  parameter?: string;
  /** The text at fault, as it was written. */
  given?: string;
  bounds?: Bounds;
  /** The most characters or entries that the input may have. */
  limit?: number;
  /** The input that it can't be given with. */
  conflictsWith?: string;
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
  mistakeCount?: number;
}

/** A mistake in what the caller asked. Its message names the cause, and is safe to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: ErrorCode;
  readonly details: ErrorDetails;
  /** The cause, for saying it in another language. Only the other games give it as English text. */
  readonly reason: Message | string;
  readonly #english: Catalogue;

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
    this.#english = english;
  }

  inLanguage(language: Language): InputError {
    return new InputError(this.code, this.reason, this.details, () => language);
  }

  /** The same mistake, for a field that stands at `path` in the request. */
  within(path: string): InputError {
    const details = { ...this.details, parameter: `${path}.${this.details.parameter}` };
    return new InputError(this.code, message('error.within', { path, reason: this.reason }), details, this.#english);
  }
}

/** Runs a reader that knows only a field's own name, and gives its errors the field's place in the request. */
export function within<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error.within(path) : error;
  }
}

export function requiredWith(parameter: string, ...others: string[]): InputError {
  return new InputError('MISSING_PARAMETER', message('error.requiredWith', { parameter, others }), { parameter });
}

export function requiredUnless(parameter: string, other: string): InputError {
  return new InputError('MISSING_PARAMETER', message('error.requiredUnless', { parameter, other }), { parameter });
}

/** `reason` is a whole sentence. The other games give plain English, which follows the parameter's name. */
export function invalidParameter(parameter: string, reason: Message | string, details?: ErrorDetails): InputError {
  const sentence = typeof reason === 'string' ? `${parameter} ${reason}.` : reason;
  return new InputError('INVALID_PARAMETER', sentence, { parameter, ...details });
}

export function excludes(parameter: string, other: string): InputError {
  return invalidParameter(parameter, message('error.excludes', { parameter, other }), { conflictsWith: other });
}

export function outOfRange(parameter: string, bounds: Bounds, value: unknown): InputError {
  const { min, above, max, whole } = bounds;
  const reason = message('error.outOfRange', { parameter, min, above, max, whole, given: quoted(value) });
  return invalidParameter(parameter, reason, { ...asGiven(value), bounds });
}

/** `suggestions` are the choices, the likeliest first. */
export function notOneOf(
  parameter: string,
  choices: readonly string[],
  value: unknown,
  suggestions = choices,
): InputError {
  const reason = message('error.notOneOf', { parameter, choices, given: quoted(value) });
  return invalidParameter(parameter, reason, { ...asGiven(value), suggestions: [...suggestions] });
}

type ValueKind = 'flag' | 'number' | 'text' | 'reference' | 'words' | 'object' | 'list';

export function wrongKind(parameter: string, kind: ValueKind, value: unknown): InputError {
  const reason = message('error.wrongKind', { parameter, kind, given: quoted(value) });
  return invalidParameter(parameter, reason, {
    ...asGiven(value),
    ...(kind === 'flag' && { suggestions: ['true', 'false'] }),
  });
}

const LONGEST_QUOTE = 40;

function clipped(value: unknown): string {
  const text = String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function asGiven(value: unknown): Pick<ErrorDetails, 'given'> {
  return typeof value === 'object' ? {} : { given: clipped(value) };
}

/** A caller's value as a refusal repeats it. */
export function quoted(value: unknown): Message | string {
  if (typeof value === 'object' && value !== null) return message('error.container', { isList: Array.isArray(value) });
  return typeof value === 'string' ? JSON.stringify(clipped(value)) : String(value);
}
