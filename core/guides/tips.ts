import { killSaid } from '../damage/hazards.ts';
import { setPiecesOf, tipsOf } from '../facts.ts';
import type { Opponent } from '../fights/opponent.ts';
import { factText } from '../said.ts';
import type { GuideTip } from '../shapes.ts';

/** What kills outright comes first, in a tip's words where it has one. */
export function guideTips({ fighter, stage }: Opponent): GuideTip[] {
  const tips = tipsOf(fighter, stage);
  const kills = setPiecesOf(fighter, stage).filter(({ kind }) => kind === 'INSTANT_KILL');
  const isDeadly = ({ move }: { move?: number }): number =>
    Number(kills.some(({ moves }) => move !== undefined && moves?.includes(move)));
  const untold = kills.filter(({ moves }) => !tips.some(({ move }) => move !== undefined && moves?.includes(move)));
  return [
    ...untold.map((kill) => ({
      text: killSaid(fighter, kill),
      phase: kill.phases?.[0] ?? null,
      move: kill.moves?.[0] ?? null,
    })),
    ...tips
      .toSorted((a, b) => isDeadly(b) - isDeadly(a))
      .map(({ text, phase = null, move = null }) => ({ text: factText(text), phase, move })),
  ];
}
