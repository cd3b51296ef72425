import type { VNode } from 'preact';
import type { Move, Range } from '../../client/index.ts';
import type { Say } from '../../messages/say.ts';
import { Tags } from './card.tsx';
import { useSay } from './language.tsx';
import { NumberTable } from './number-table.tsx';

interface Props {
  moves: Move[];
  tagsOf(move: Move): (string | false | null | undefined)[];
}

/** What an attack does besides plain damage. */
export function effectTags(say: Say, { damageTypes, statuses }: Pick<Move, 'damageTypes' | 'statuses'>): string[] {
  const elements = (damageTypes ?? []).filter((type) => type !== 'PHYSICAL');
  return [...elements.map((type) => say(`label.code.${type}`)), ...statuses];
}

/** The span of one figure over the parts that can hit, or else what is known of the move as a whole. */
function spanOf(move: Move, field: 'rate' | 'power' | 'poiseDamage'): Range | null {
  const values = move.parts.flatMap((part) => (part.harmless ? [] : (part[field] ?? [])));
  return values.length > 0 ? { min: Math.min(...values), max: Math.max(...values) } : move[field];
}

export function MoveTable({ moves, tagsOf }: Props): VNode {
  const say = useSay();
  const percentOf = (share: Range | null): string | null => share && say('page.percent', { share });
  return (
    <>
      <NumberTable
        headings={[say('label.move'), say('label.stat.attack'), say('label.stat.power'), say('label.stat.poise')]}
        rows={moves.map((move) => [
          <>
            {move.name}
            <Tags of={[...tagsOf(move), ...effectTags(say, move)]} />
          </>,
          percentOf(spanOf(move, 'rate')),
          spanOf(move, 'power'),
          spanOf(move, 'poiseDamage'),
        ])}
      />
      <p class="aside">{say('page.moveFigures')}</p>
    </>
  );
}
