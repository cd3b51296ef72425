import { type Message, message } from '../../messages/message.ts';
import { isSureOrProbable, type Judged } from '../likelihood.ts';
import type { Mechanic } from '../mechanics.ts';

/** How much of an attacker's repertoire a mechanic answers. */
export interface Reach {
  share: 'all' | 'most' | 'some';
  /** Whether it takes the probable answers to get that far. */
  probably: boolean;
}

function shareOf(answered: readonly Judged[], attacks: number): Reach['share'] | null {
  if (answered.length === 0) return null;
  if (answered.length === attacks && answered.every(({ coverage }) => coverage !== 'SOME')) return 'all';
  return answered.length > attacks / 2 ? 'most' : 'some';
}

/** `answers` are a mechanic's, to some number of attacks. It is `null` if none is sure or probable. */
export function reachOf(answers: readonly Judged[], attacks: number): Reach | null {
  const share = shareOf(answers.filter(isSureOrProbable), attacks);
  const sure = answers.filter(({ verdict }) => verdict === 'YES');
  return share && { share, probably: share !== shareOf(sure, attacks) };
}

/** "probably counter most", to follow "can". */
export function reachSaid(mechanic: Mechanic, { share, probably }: Reach): Message {
  return message('matchup.deed', { mechanic, probably, what: message('matchup.share', { share }) });
}

export const SURELY_SOME: Reach = { share: 'some', probably: false };
