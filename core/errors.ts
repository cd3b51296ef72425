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

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** `when` follows "is required": "with usingPart", "unless trap is given". */
export function missingParameter(parameter: string, when: string): InputError {
  return new InputError('MISSING_PARAMETER', `${parameter} is required ${when}.`, { parameter });
}

export function invalidParameter(parameter: string, problem: string): InputError {
  return new InputError('INVALID_PARAMETER', `${parameter} ${problem}.`, { parameter });
}
