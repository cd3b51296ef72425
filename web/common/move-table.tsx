import type { VNode } from 'preact';
import type { Move, Range } from '../../client/index.ts';
import { Tags } from './card.tsx';
import { figureText, labelOf } from './labels.ts';
import { Link } from './links.tsx';

interface Props {
  moves: Move[];
  tagsOf?(move: Move): (string | false | null | undefined)[];
  addressOf?(move: Move): string | undefined;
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

export function MoveTable({ moves, tagsOf, addressOf }: Props): VNode {
  const text = (range: Range | null, scale = 1, unit = ''): string =>
    range ? figureText({ min: range.min * scale, max: range.max * scale }) + unit : '–';
  return (
    <>
      <table class="numbers">
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">Attack</th>
            <th scope="col">Power</th>
            <th scope="col">Poise</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((move) => (
            <tr key={move.number}>
              <th scope="row">
                <Link href={addressOf?.(move)}>{move.name}</Link>
                <Tags
                  of={[...(tagsOf?.(move) ?? []), ...elementsOf(move.damageTypes), ...move.statuses.map(labelOf)]}
                />
              </th>
              <td>{text(spanOf(move, 'rate'), 100, '%')}</td>
              <td>{text(spanOf(move, 'power'))}</td>
              <td>{text(spanOf(move, 'poiseDamage'))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">
        Each hit deals that share of the attack stat plus its power, before defence, and takes that much Poise.
      </p>
    </>
  );
}
