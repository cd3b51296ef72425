import type { VNode } from 'preact';
import type { Matchup } from '../../client/index.ts';
import { MatchupTable } from '../common/matchup-table.tsx';

interface Props {
  matchup: Matchup;
  /** The explorer's address. */
  base: string;
  /** The element's attributes, which the explorer takes as parameters. */
  asked: Record<string, string>;
}

export function Card({ matchup, base, asked }: Props): VNode {
  const addressOf = (params: Record<string, string>): string =>
    `${base}?${new URLSearchParams({ ...params, ...asked })}`;
  return (
    <>
      <p class="title">
        {matchup.defender.name} against {matchup.attacker.name}
      </p>
      <p>{matchup.summary}</p>
      <MatchupTable
        matchup={matchup}
        addressOf={(mechanic, move, part) =>
          addressOf({ view: 'verdict', mechanic, move: `${move}`, ...(part !== undefined && { part: `${part}` }) })
        }
      />
      <p>
        <small>
          {matchup.assumptions.join(' ')} Rules: {matchup.rules}. From{' '}
          <a href={addressOf({ view: 'matchup' })}>Riposte</a>, an unofficial fan project.
        </small>
      </p>
    </>
  );
}
