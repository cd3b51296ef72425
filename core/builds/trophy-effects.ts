import { type Message, message } from '../../messages/message.ts';
import type { TrophyFacts } from '../facts.ts';

/** The game's numbers for the effects that the catalogue describes. */
const DESCRIBED = [
  101, 102, 103, 104, 105, 106, 107, 109, 110, 111, 112, 113, 114, 115, 116, 118, 119, 120, 121, 122, 123, 124, 125,
  126, 127, 128, 129, 130, 131,
] as const;

export const HURTS_WEARER = 102;

export function effectSaid({ type, value: { min, max } }: NonNullable<TrophyFacts['effect']>): Message | null {
  const described = DESCRIBED.find((each) => each === type);
  return described ? message(`trophyEffect.${described}`, { percent: { min: min / 10, max: max / 10 } }) : null;
}
