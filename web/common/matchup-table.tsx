import { Fragment, type VNode } from 'preact';
import type { Cell, Matchup, MatchupMove, MatchupPart, Mechanic } from '../../client/index.ts';
import { MECHANIC_LABELS } from '../../core/labels.ts';
import { MECHANIC_FIELDS } from '../../core/matchups/types.ts';
import { MECHANICS } from '../../core/verdicts/types.ts';
import { counted, windowText } from '../../core/wording.ts';
import { boundsText, verdictLabel } from './labels.ts';
import { Mark } from './mark.tsx';
import { Scroller } from './scroller.tsx';

interface Props {
  matchup: Matchup;
  /** Where the reasons for a cell are. */
  addressOf(mechanic: Mechanic, move: number, part?: number): string;
}

/** Every move against every mechanic that can answer one. Parts get rows of their own where they differ. */
export function MatchupTable({ matchup, addressOf }: Props): VNode {
  const { defender, attacker, totals, moves, caveats } = matchup;
  const mechanics = MECHANICS.filter((mechanic) => totals[MECHANIC_FIELDS[mechanic]].verdict !== 'NO');
  const cells = (row: MatchupMove | MatchupPart, move: number, part?: number): VNode[] =>
    mechanics.map((mechanic) => (
      <td key={mechanic}>
        <CellLink cell={row[MECHANIC_FIELDS[mechanic]]} href={addressOf(mechanic, move, part)} />
      </td>
    ));

  return (
    <>
      <Scroller label={`${defender.name} against ${attacker.name}, by move`}>
        <table class="matchup">
          <thead>
            <tr>
              <th scope="col">Move</th>
              {mechanics.map((mechanic) => (
                <th key={mechanic} scope="col">
                  {MECHANIC_LABELS[mechanic]}
                  <small>
                    {boundsText(totals[MECHANIC_FIELDS[mechanic]])} of {totals[MECHANIC_FIELDS[mechanic]].of}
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
                    <span class="number">{move.move}</span> {move.name}
                    <small>
                      {counted(move.parts.length, 'part')}
                      {move.idle && ', idle'}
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
      </Scroller>
      <Footnotes caveats={caveats} />
    </>
  );
}

function partsDiffer({ parts }: MatchupMove): boolean {
  const answersOf = (part: MatchupPart): string =>
    JSON.stringify(Object.values(MECHANIC_FIELDS).map((field) => ({ ...part[field], reason: null })));
  return new Set(parts.map(answersOf)).size > 1;
}

export function CellLink({ cell, href }: { cell: Cell; href: string }): VNode {
  const { verdict, coverage, using, window, caveats } = cell;
  return (
    <a class="cell" href={href}>
      <Mark of={verdict}>
        {verdictLabel(verdict, coverage)}
        {caveats.length > 0 && <sup>{caveats.map((index) => `[${index + 1}]`).join('')}</sup>}
      </Mark>
      {verdict !== 'NO' && using && (
        <small>
          {using.name} {window && <span>{windowText(window)}</span>}
        </small>
      )}
    </a>
  );
}

/** The caveats that cells point to by number. */
export function Footnotes({ caveats }: { caveats: string[] }): VNode | null {
  if (caveats.length === 0) return null;
  return (
    <ol class="footnotes" aria-label="Caveats">
      {caveats.map((caveat) => (
        <li key={caveat}>{caveat}</li>
      ))}
    </ol>
  );
}
