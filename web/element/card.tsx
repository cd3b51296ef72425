import type { ComponentProps, VNode } from 'preact';
import { RULES_LABELS } from '../common/labels.ts';
import { MatchupTable } from '../common/matchup-table.tsx';

export interface CardProps extends ComponentProps<typeof MatchupTable> {
  /** Where there is more about this matchup. */
  page: string;
}

export function Card({ page, ...table }: CardProps): VNode {
  const { defender, attacker, headline, assumptions, rules } = table.matchup;
  return (
    <>
      <p class="title">
        {defender.name} against {attacker.name}
      </p>
      <p>{headline}</p>
      <MatchupTable {...table} />
      <p>
        <small>
          {assumptions.join(' ')} Rules: {RULES_LABELS[rules].toLowerCase()}. From <a href={page}>Riposte</a>, an
          unofficial fan project.
        </small>
      </p>
    </>
  );
}
