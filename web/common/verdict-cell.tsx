import type { VNode } from 'preact';
import type { Cell, MatchupMove, Mechanic } from '../../client/index.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { windowCaption } from './labels.ts';
import { Link } from './links.tsx';
import { Judgement } from './mark.tsx';

/** The move to use, if the column does not say it already. Terrence's "Parry" is a move, and no parry. */
export function usingText(mechanic: Mechanic, name: string): string | undefined {
  const namesake = MECHANICS.find((each) => MECHANIC_TABLE[each].label === name);
  if (namesake === mechanic) return undefined;
  if (namesake === 'DODGE') return 'with a dodge';
  return namesake ? `with the move “${name}”` : `with ${name}`;
}

function wayOf(mechanic: Mechanic, cell: Cell | undefined): string {
  if (!cell || cell.verdict === 'NO') return '';
  const { using, window } = cell;
  return [using && usingText(mechanic, using.name), window && windowCaption(window)].filter(Boolean).join(', ');
}

/** What is said once above a table, and not in each cell of a column. */
export interface Usual {
  way?: string;
  caveats: number[];
}

/** The move and window that most of a column shares, and the caveats that all of it does. */
export function usualOf(mechanic: Mechanic, moves: MatchupMove[]): Usual {
  const cells = moves.map((move) => move[MECHANIC_TABLE[mechanic].field]).filter(({ verdict }) => verdict !== 'NO');
  const ways = cells.map((cell) => wayOf(mechanic, cell));
  return {
    way: ways.find((way) => ways.filter((other) => other === way).length > ways.length / 2),
    caveats: cells[0]?.caveats.filter((index) => cells.every(({ caveats }) => caveats.includes(index))) ?? [],
  };
}

export function Footmarks({ caveats }: { caveats: number[] }): VNode | null {
  return caveats.length === 0 ? null : <sup>{caveats.map((index) => `[${index + 1}]`).join('')}</sup>;
}

interface CellProps {
  usual?: Usual;
  mechanic: Mechanic;
  cell: Cell | undefined;
  href: string | undefined;
}

/** With no `cell` it is a no. */
export function VerdictCell({ mechanic, cell, href, usual }: CellProps): VNode {
  const way = wayOf(mechanic, cell);
  const caveats = cell?.caveats.filter((index) => cell.verdict === 'NO' || !usual?.caveats.includes(index)) ?? [];
  return (
    <td data-label={MECHANIC_TABLE[mechanic].label} class={cell ? undefined : 'absent'}>
      <Link class="cell" href={href}>
        <Judgement of={cell ?? { verdict: 'NO', chance: null }} />
        <Footmarks caveats={caveats} />
        {way && way !== usual?.way && <small>{way}</small>}
      </Link>
    </td>
  );
}

/** How to read the cells, and the caveats that they point to by number. */
export function Legend({
  caveats,
  cells,
  children,
}: {
  caveats: string[];
  cells: Cell[];
  children?: string | false;
}): VNode {
  const bases = [...new Set(cells.flatMap(({ basis }) => basis ?? []))];
  return (
    <div class="footnotes">
      <p>
        {children}A share such as “first quarter” or “12% to 26%” is the stretch of your own move in which the hit has
        to land. It is not a time in seconds.
      </p>
      {caveats.length > 0 && (
        <ol aria-label="Caveats">
          {caveats.map((caveat) => (
            <li key={caveat}>{caveat}</li>
          ))}
        </ol>
      )}
      {bases.length > 0 && (
        <details>
          <summary>What the likelihoods rest on</summary>
          <ul>
            {bases.map((basis) => (
              <li key={basis}>{basis}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
