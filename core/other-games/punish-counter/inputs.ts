import { invalidParameter } from '../../errors.ts';
import type { FrameMove } from './frame-data.ts';

export const STICKS = ['NEUTRAL', 'FORWARD', 'BACK', 'BLOCK'] as const;

/** The controls from one frame on. Outside every entry, nothing is touched. */
export interface Input {
  frame: number;
  /** How many frames it lasts; 1 by default. */
  hold?: number;
  /** A move's id: pressed on the first frame, and held for the rest. */
  button?: string;
  stick?: (typeof STICKS)[number];
}

/** Checks a history, and gives a function that reads it at frames that never go back. */
export function historyReader(
  inputs: readonly Input[],
  moves: ReadonlyMap<string, FrameMove>,
  path: string,
): (frame: number) => Input | undefined {
  let freeFrom = 0;
  for (const [index, input] of inputs.entries()) {
    if (input.frame < freeFrom) {
      throw invalidParameter(
        `${path}[${index}].frame`,
        `must be ${freeFrom} or later, when the previous input has ended`,
      );
    }
    if (input.button !== undefined && !moves.has(input.button)) {
      throw invalidParameter(`${path}[${index}].button`, `names no move of this player: "${input.button}"`);
    }
    freeFrom = endOf(input);
  }
  let next = 0;
  return (frame) => {
    let input = inputs[next];
    while (input && endOf(input) <= frame) input = inputs[++next];
    return input && input.frame <= frame ? input : undefined;
  };
}

function endOf({ frame, hold = 1 }: Input): number {
  return frame + hold;
}
