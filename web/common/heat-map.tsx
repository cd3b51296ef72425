import type { VNode } from 'preact';
import type { FighterRef, MatchupOrder, MatchupTotals, Mechanic, MechanicTotal } from '../../client/index.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { useSay } from './language.tsx';
import type { Links } from './links.tsx';

interface Props {
  squares: MatchupTotals[];
  mechanic: Mechanic;
  order?: MatchupOrder;
  links: Pick<Links, 'enemy' | 'matchup'>;
}

/** The one figure that both shades a square and sorts its row: its likeliest count, as a share. */
function shareOf({ expected, of }: MechanicTotal): number {
  return of === 0 ? 0 : expected / of;
}

function distinct(fighters: FighterRef[]): FighterRef[] {
  return [...new Map(fighters.map((fighter) => [fighter.id, fighter])).values()];
}

export function HeatMap({ squares, mechanic, order, links }: Props): VNode {
  const say = useSay();
  const { field } = MECHANIC_TABLE[mechanic];
  const heroes = distinct(squares.map(({ defender }) => defender)).sort((a, b) => a.id - b.id);
  const rows = distinct(squares.map(({ attacker }) => attacker)).map((enemy) => {
    const own = squares.filter(({ attacker }) => attacker.id === enemy.id);
    return {
      enemy,
      own,
      parts: own[0]?.[field].of ?? 0,
      share: own.reduce((sum, square) => sum + shareOf(square[field]), 0) / own.length,
    };
  });
  // Of two equal shares, the one over more parts says more.
  if (order) rows.sort((a, b) => (order === 'LEAST' ? a.share - b.share : b.share - a.share) || b.parts - a.parts);

  function squareOf({ defender, attacker, [field]: total }: MatchupTotals): VNode {
    const href = links.matchup?.(defender.slug, attacker.slug);
    const look = {
      class: total.atLeast < total.atMost ? 'square open' : 'square',
      style: { '--share': `${shareOf(total)}` },
    };
    const count = { min: total.atLeast, max: total.atMost };
    const figure = say('label.whole', { figure: count });
    const label = say('page.square', { count, of: total.of, hero: defender.name, enemy: attacker.name });
    return href ? (
      <a href={href} aria-label={label} {...look}>
        {figure}
      </a>
    ) : (
      <span {...look}>{figure}</span>
    );
  }

  return (
    <div class="scroller">
      <table class="heat-map">
        <thead>
          <tr>
            <th scope="col">{say('label.enemy')}</th>
            {heroes.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ enemy, own, parts }) => (
            <tr key={enemy.id}>
              <th scope="row">
                <a href={links.enemy(enemy.slug)}>{enemy.name}</a>{' '}
                <small>{say('page.enemySize', { parts, boss: own[0]?.boss })}</small>
              </th>
              {heroes.map((hero) => (
                <td key={hero.id}>{own.filter(({ defender }) => defender.id === hero.id).map(squareOf)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
