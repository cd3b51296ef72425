import type { ComponentProps, VNode } from 'preact';
import { useSay, withElements } from '../common/language.tsx';
import { MatchupTable } from '../common/matchup-table.tsx';

export interface CardProps extends ComponentProps<typeof MatchupTable> {
  /** Where there is more about this matchup. */
  page: string;
}

export function Card({ page, ...table }: CardProps): VNode {
  const say = useSay();
  const home = <a href={page}>Riposte</a>;
  const { defender, attacker, headline, assumptions, rules } = table.matchup;
  return (
    <>
      <p class="title">{say('label.against', { hero: defender.name, enemy: attacker.name })}</p>
      <p>{headline}</p>
      <MatchupTable {...table} />
      <p>
        <small>
          {assumptions.join(' ')} {say('label.rulesUsed', { rules })}{' '}
          {withElements((slot) => say('element.credit', { riposte: slot(home) }))}
        </small>
      </p>
    </>
  );
}
