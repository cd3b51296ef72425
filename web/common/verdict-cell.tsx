import type { VNode } from 'preact';
import type { Cell, MatchupMove, Mechanic } from '../../client/index.ts';
import { citationSaid, usingSaid } from '../../core/matchups/claims.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { shareSaid } from '../../core/timing.ts';
import type { Say } from '../../messages/say.ts';
import { useSay } from './language.tsx';
import { Link } from './links.tsx';
import { Judgement } from './mark.tsx';

function wayOf(say: Say, mechanic: Mechanic, cell: Cell | undefined): string {
  if (!cell || cell.verdict === 'NO') return '';
  const items = [usingSaid(mechanic, cell.using), cell.window && shareSaid(cell.window, 'shareCaption')];
  return say('label.list', { items: items.filter((item) => item !== null) });
}

/** What is said once above a table, and not in each cell of a column. */
interface Usual {
  way?: string;
  caveats: number[];
}

/** The move and window that most of a column shares, and the caveats that all of it does. */
export function usualOf(say: Say, mechanic: Mechanic, moves: MatchupMove[]): Usual {
  const cells = moves.map((move) => move[MECHANIC_TABLE[mechanic].field]).filter(({ verdict }) => verdict !== 'NO');
  const ways = cells.map((cell) => wayOf(say, mechanic, cell));
  return {
    way: ways.find((way) => ways.filter((other) => other === way).length > ways.length / 2),
    caveats: cells[0]?.caveats.filter((index) => cells.every(({ caveats }) => caveats.includes(index))) ?? [],
  };
}

export function Footmarks({ caveats }: { caveats: number[] }): VNode | null {
  const say = useSay();
  return caveats.length === 0 ? null : <sup>{say(citationSaid(caveats))}</sup>;
}

interface CellProps {
  usual?: Usual;
  mechanic: Mechanic;
  cell: Cell | undefined;
  href: string | undefined;
}

/** With no `cell` it is a no. */
export function VerdictCell({ mechanic, cell, href, usual }: CellProps): VNode {
  const say = useSay();
  const way = wayOf(say, mechanic, cell);
  const caveats = cell?.caveats.filter((index) => cell.verdict === 'NO' || !usual?.caveats.includes(index)) ?? [];
  return (
    <td data-label={say(`term.mechanic.${mechanic}`)} class={cell ? undefined : 'absent'}>
      <Link class="cell" href={href}>
        <Judgement of={cell ?? { verdict: 'NO', chance: null }} />
        <Footmarks caveats={caveats} />
        {cell?.reason === 'DISPUTED' && <small>{say('label.disputed')}</small>}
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
  const say = useSay();
  const bases = [...new Set(cells.flatMap(({ basis }) => basis ?? []))];
  return (
    <div class="footnotes">
      <p>
        {children} {say('page.shares')}
      </p>
      {caveats.length > 0 && (
        <ol aria-label={say('label.caveats')}>
          {caveats.map((caveat) => (
            <li key={caveat}>{caveat}</li>
          ))}
        </ol>
      )}
      {bases.length > 0 && (
        <details>
          <summary>{say('page.bases')}</summary>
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
