import { message } from '../../messages/message.ts';
import { nameRefusal } from './refusal.ts';

export const MAX_NAME_LENGTH = 100;

/** One ligature can stand for 18 letters, and it is the letters that matching has to work through. */
export function isOverlong(name: string): boolean {
  return name.length > MAX_NAME_LENGTH || name.normalize('NFKC').length > MAX_NAME_LENGTH;
}

export function checkNameLength(name: string, parameter: string): void {
  if (!isOverlong(name)) return;
  const details = { parameter, limit: MAX_NAME_LENGTH };
  throw nameRefusal('LIMIT_EXCEEDED', message('lookup.overlong', details), details);
}
