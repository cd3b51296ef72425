import { Fragment, type VNode } from 'preact';
import type { Matchup, MatchupMove, MatchupPart, Mechanic } from '../../client/index.ts';
import { countSaid, partsDiffer } from '../../core/matchups/claims.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { message } from '../../messages/message.ts';
import { useSay } from './language.tsx';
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
  const say = useSay();
  const { defender, attacker, totals, moves, caveats } = matchup;
  const totalOf = (mechanic: Mechanic): Matchup['totals']['counter'] => totals[MECHANIC_TABLE[mechanic].field];
  const others = MECHANICS.filter((mechanic) => mechanic !== featured);
  const mechanics = [...(featured ? [featured] : []), ...others.filter((each) => totalOf(each).verdict !== 'NO')];
  const useless = others.filter((mechanic) => !mechanics.includes(mechanic));
  const usual = new Map(mechanics.map((mechanic) => [mechanic, usualOf(say, mechanic, moves)]));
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
              <b>{say('page.lead', { label: say(`term.mechanic.${mechanic}`) })}</b> {way}{' '}
              <Footmarks caveats={caveats} />
            </li>
          ))}
      </ul>
      <table class="matchup" aria-label={say('page.byMove', { hero: defender.name, enemy: attacker.name })}>
        <thead>
          <tr>
            <th scope="col">{say('label.move')}</th>
            {mechanics.map((mechanic) => (
              <th key={mechanic} scope="col">
                {say(`term.mechanic.${mechanic}`)}
                <small>{say(countSaid(totalOf(mechanic)))}</small>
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
                    {move.idle
                      ? say('page.notAnAttack')
                      : move.parts.length > 1 && say('label.partCount', { count: move.parts.length })}
                  </small>
                </th>
                {cells(move, move.move)}
              </tr>
              {partsDiffer(move) &&
                move.parts.map((part) => (
                  <tr key={part.part} class="part">
                    <th scope="row">{say('label.partNumber', { part: part.part })}</th>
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
          say('page.useless', {
            hero: defender.name,
            mechanics: useless.map((mechanic) => message(`term.noun.${mechanic}`)),
          })}
      </Legend>
    </div>
  );
}
