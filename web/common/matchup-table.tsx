import { Fragment, type VNode } from 'preact';
import type { Matchup, MatchupMove, MatchupPart, Mechanic } from '../../client/index.ts';
import { likelihoodOf } from '../../core/likelihood.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { counted, listed } from '../../core/wording.ts';
import { boundsText } from './labels.ts';
import { Footmarks, Legend, usualOf, VerdictCell } from './verdict-cell.tsx';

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
  const usual = new Map(mechanics.map((mechanic) => [mechanic, usualOf(mechanic, moves)]));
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
        {[...usual]
          .filter(([, { way, caveats }]) => way || caveats.length > 0)
          .map(([mechanic, { way, caveats }]) => (
            <li key={mechanic}>
              <b>{MECHANIC_TABLE[mechanic].label}:</b> {way} <Footmarks caveats={caveats} />
            </li>
          ))}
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
      <Legend
        caveats={caveats}
        cells={moves.flatMap((move) => mechanics.map((mechanic) => move[MECHANIC_TABLE[mechanic].field]))}
      >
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
