import { Fragment, type VNode } from 'preact';
import type { Cell, Matchup, MatchupMove, MatchupPart, Mechanic } from '../../client/index.ts';
import { likelihoodOf } from '../../core/likelihood.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { counted, listed } from '../../core/wording.ts';
import { boundsText, windowCaption } from './labels.ts';
import { Link } from './links.tsx';
import { Judgement } from './mark.tsx';

interface Props {
  matchup: Matchup;
  /** Where the reasons for a cell are. */
  addressOf?(mechanic: Mechanic, move: number, part?: number): string | undefined;
  /** It gets the first column, even if it answers nothing. */
  featured?: Mechanic;
}

/** Every move against every mechanic that can answer one. Parts get rows of their own where they differ. */
export function MatchupTable({ matchup, addressOf, featured }: Props): VNode {
  const { defender, attacker, totals, moves, caveats } = matchup;
  const totalOf = (mechanic: Mechanic): Matchup['totals']['counter'] => totals[MECHANIC_TABLE[mechanic].field];
  const others = MECHANICS.filter((mechanic) => mechanic !== featured);
  const mechanics = [...(featured ? [featured] : []), ...others.filter((each) => totalOf(each).verdict !== 'NO')];
  const useless = others.filter((mechanic) => !mechanics.includes(mechanic));
  const usual = new Map(mechanics.map((mechanic) => [mechanic, usualWay(mechanic, moves)]));
  const cells = (row: MatchupMove | MatchupPart, move: number, part?: number): VNode[] =>
    mechanics.map((mechanic) => (
      <VerdictCell
        key={mechanic}
        mechanic={mechanic}
        cell={row[MECHANIC_TABLE[mechanic].field]}
        href={addressOf?.(mechanic, move, part)}
        usual={usual.get(mechanic)}
      />
    ));

  return (
    <div class="stacking">
      <ul class="ways">
        {[...usual].map(
          ([mechanic, way]) =>
            way && (
              <li key={mechanic}>
                <b>{MECHANIC_TABLE[mechanic].label}:</b> {way}
              </li>
            ),
        )}
      </ul>
      <table class="matchup" aria-label={`${defender.name} against ${attacker.name}, by move`}>
        <thead>
          <tr>
            <th scope="col">Move</th>
            {mechanics.map((mechanic) => (
              <th key={mechanic} scope="col">
                {MECHANIC_TABLE[mechanic].label}
                <small>
                  {boundsText(totalOf(mechanic))} of {counted(totalOf(mechanic).of, 'part')}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map((move) => (
            <Fragment key={move.move}>
              <tr>
                <th scope="row">
                  <span class="number">{move.move}</span> {move.name}{' '}
                  <small>
                    {move.idle ? 'not an attack' : move.parts.length > 1 && counted(move.parts.length, 'part')}
                  </small>
                </th>
                {cells(move, move.move)}
              </tr>
              {partsDiffer(move) &&
                move.parts.map((part) => (
                  <tr key={part.part} class="part">
                    <th scope="row">Part {part.part}</th>
                    {cells(part, move.move, part.part)}
                  </tr>
                ))}
            </Fragment>
          ))}
        </tbody>
      </table>
      <Legend caveats={caveats}>
        {useless.length > 0 &&
          `${defender.name} can't ${listed(
            useless.map((mechanic) => MECHANIC_TABLE[mechanic].verb),
            'or',
          )} any of these. `}
      </Legend>
    </div>
  );
}

function partsDiffer({ parts }: MatchupMove): boolean {
  const answersOf = (part: MatchupPart): string =>
    MECHANICS.map((mechanic) => part[MECHANIC_TABLE[mechanic].field])
      .map((cell) => `${likelihoodOf(cell)} ${cell.verdict === 'NO' || cell.using?.move}`)
      .join();
  return new Set(parts.map(answersOf)).size > 1;
}

/** The move to use, if the column does not say it already. Terrence's "Parry" is a move, and no parry. */
export function usingText(mechanic: Mechanic, name: string): string | undefined {
  const namesake = MECHANICS.find((each) => MECHANIC_TABLE[each].label === name);
  if (namesake === mechanic) return undefined;
  return namesake ? `with the move “${name}”` : `with ${name}`;
}

function wayOf(mechanic: Mechanic, cell: Cell | undefined): string {
  if (!cell || cell.verdict === 'NO') return '';
  const { using, window } = cell;
  return [using && usingText(mechanic, using.name), window && windowCaption(window)].filter(Boolean).join(', ');
}

/** The move and window that most of a column shares, which is said once above the table. */
function usualWay(mechanic: Mechanic, moves: MatchupMove[]): string | undefined {
  const ways = moves.map((move) => wayOf(mechanic, move[MECHANIC_TABLE[mechanic].field])).filter(Boolean);
  return ways.find((way) => ways.filter((other) => other === way).length > ways.length / 2);
}

interface CellProps {
  /** A way that need not be repeated. */
  usual?: string;
  mechanic: Mechanic;
  cell: Cell | undefined;
  href: string | undefined;
}

/** With no `cell` it is a no. */
export function VerdictCell({ mechanic, cell, href, usual }: CellProps): VNode {
  const way = wayOf(mechanic, cell);
  const caveats = cell?.caveats.map((index) => `[${index + 1}]`).join('');
  return (
    <td data-label={MECHANIC_TABLE[mechanic].label} class={cell ? undefined : 'absent'}>
      <Link class="cell" href={href}>
        <Judgement of={cell ?? { verdict: 'NO', chance: null }} />
        {caveats && <sup>{caveats}</sup>}
        {way && way !== usual && <small>{way}</small>}
      </Link>
    </td>
  );
}

/** How to read the cells, and the caveats that they point to by number. */
export function Legend({ caveats, children }: { caveats: string[]; children?: string | false }): VNode {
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
    </div>
  );
}
