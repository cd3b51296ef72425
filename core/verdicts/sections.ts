import {
  dangerMessages,
  hitMessages,
  partyMessages,
  termMessages,
  timingMessages,
  verdictMessages,
} from '../../messages/compiled/en.ts';

/** The sections of the catalogue that a verdict says. */
export const VERDICT_SECTIONS = [
  termMessages,
  timingMessages,
  hitMessages,
  verdictMessages,
  dangerMessages,
  partyMessages,
];
