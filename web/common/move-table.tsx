import type { VNode } from 'preact';
import type { Move, Range } from '../../client/index.ts';
import { Tags } from './card.tsx';
import { figureText, labelOf } from './labels.ts';
import { NumberTable } from './number-table.tsx';

interface Props {
  moves: Move[];
  tagsOf(move: Move): (string | false | null | undefined)[];
}

export function phasesText(phases: number[] | null): string | undefined {
  return phases?.length ? `Phase ${phases.join(', ')}` : undefined;
}

export function elementsOf(types: string[] | null): string[] {
  return (types ?? []).filter((type) => type !== 'PHYSICAL').map(labelOf);
}

/** The span of one figure over the parts that can hit, or else what is known of the move as a whole. */
function spanOf(move: Move, field: 'rate' | 'power' | 'poiseDamage'): Range | null {
  const values = move.parts.flatMap((part) => (part.harmless ? [] : (part[field] ?? [])));
  return values.length > 0 ? { min: Math.min(...values), max: Math.max(...values) } : move[field];
}

function percentText(share: Range | null): string | null {
  return share && `${figureText({ min: share.min * 100, max: share.max * 100 })}%`;
}

export function MoveTable({ moves, tagsOf }: Props): VNode {
  return (
    <>
      <NumberTable
        headings={['Move', 'Attack', 'Power', 'Poise']}
        rows={moves.map((move) => [
          <>
            {move.name}
            <Tags of={[...tagsOf(move), ...elementsOf(move.damageTypes), ...move.statuses.map(labelOf)]} />
          </>,
          percentText(spanOf(move, 'rate')),
          spanOf(move, 'power'),
          spanOf(move, 'poiseDamage'),
        ])}
      />
      <p class="aside">
        Each hit deals that share of the attack stat plus its power, before defence, and takes that much Poise.
      </p>
    </>
  );
}
