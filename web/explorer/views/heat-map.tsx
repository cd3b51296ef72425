import type { VNode } from 'preact';
import type { FighterRef, MatchupTotals, Mechanic, MechanicTotal } from '../../../client/index.ts';
import { MECHANIC_LABELS } from '../../../core/labels.ts';
import { MECHANIC_FIELDS } from '../../../core/matchups/types.ts';
import { counted } from '../../../core/wording.ts';
import { boundsText } from '../../common/labels.ts';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Copy } from '../parts/copy.tsx';
import { Choice } from '../parts/fields.tsx';
import { Answered, Card, Split } from '../parts/layout.tsx';
import { FighterPicker, MechanicPicker, mechanicOf, RulesPicker } from '../parts/pickers.tsx';
import { TalentPicker } from '../parts/talents.tsx';
import { addressOf, pick, usePlace } from '../place.ts';

const ENEMIES = [
  { value: 'true', label: 'Bosses' },
  { value: 'false', label: 'All but bosses' },
];

const ORDERS = [
  { value: 'MOST', label: 'Most answered first' },
  { value: 'LEAST', label: 'Least answered first' },
];

export function HeatMapView(): VNode {
  const { params } = usePlace();
  const mechanic = mechanicOf(params) ?? 'COUNTER';
  const reply = useReply({ operation: 'matchups', input: { ...inputOf(params), limit: 1000 } });
  const fields = `defender { name } attacker { name } ${MECHANIC_FIELDS[mechanic]} { verdict atLeast atMost of }`;
  const controls = (
    <>
      <MechanicPicker />
      <FighterPicker name="defender" blank="Every hero" heroesOnly resets={['talents']} />
      <Choice label="Enemies" name="boss" blank="All" options={ENEMIES} />
      <Choice label="Order" name="sort" blank="The game's" options={ORDERS} />
      <RulesPicker />
      <TalentPicker hero={params.defender} />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {({ results }, call) => (
          <>
            <Card title={`How many attack parts each hero can ${MECHANIC_LABELS[mechanic].toLowerCase()}`}>
              <p class="aside">
                A stronger shade is a larger share. A striped square gives a range, because the facts leave some parts
                open, and is shaded for its low end. Each square opens its table.
              </p>
              {results.length > 0 ? <Grid squares={results} mechanic={mechanic} /> : <p>No matchup fits.</p>}
            </Card>
            <Copy call={call} fields={fields} table={call} />
          </>
        )}
      </Answered>
    </Split>
  );
}

function distinct(fighters: FighterRef[]): FighterRef[] {
  return [...new Map(fighters.map((fighter) => [fighter.id, fighter])).values()];
}

function Grid({ squares, mechanic }: { squares: MatchupTotals[]; mechanic: Mechanic }): VNode {
  const heroes = distinct(squares.map(({ defender }) => defender)).sort((a, b) => a.id - b.id);
  const field = MECHANIC_FIELDS[mechanic];
  return (
    <table class="heat-map">
      <thead>
        <tr>
          <th scope="col">Enemy</th>
          {heroes.map(({ id, name }) => (
            <th key={id} scope="col">
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {distinct(squares.map(({ attacker }) => attacker)).map((enemy) => {
          const row = squares.filter(({ attacker }) => attacker.id === enemy.id);
          return (
            <tr key={enemy.id}>
              <th scope="row">
                {enemy.name}{' '}
                <small>
                  {counted(row[0]?.[field].of ?? 0, 'part')}
                  {row[0]?.boss && ', boss'}
                </small>
              </th>
              {heroes.map((hero) => {
                const total = row.find(({ defender }) => defender.id === hero.id)?.[field];
                return <td key={hero.id}>{total && <Square hero={hero} enemy={enemy} total={total} />}</td>;
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Square({ hero, enemy, total }: { hero: FighterRef; enemy: FighterRef; total: MechanicTotal }): VNode {
  const { params } = usePlace();
  const { atLeast, atMost, of } = total;
  return (
    <a
      href={addressOf({
        view: 'matchup',
        defender: hero.slug,
        attacker: enemy.slug,
        ...pick(params, 'talents', 'rules'),
      })}
      class={atLeast < atMost ? 'square open' : 'square'}
      style={{ '--share': `${of > 0 ? atLeast / of : 0}` }}
      aria-label={`${boundsText(total)} of ${of}: ${hero.name} against ${enemy.name}`}
    >
      {boundsText(total)}
    </a>
  );
}
