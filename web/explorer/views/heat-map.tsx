import type { VNode } from 'preact';
import type { MatchupOrder } from '../../../client/index.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { HeatMap } from '../../common/heat-map.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf, mechanicOf } from '../form/parameters.ts';
import { useLinks } from '../links.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';
import { useFighterOptions } from '../roster.ts';

const ENEMIES = [
  { value: 'true', label: 'Bosses' },
  { value: 'false', label: 'All but bosses' },
];

export function HeatMapView(): VNode {
  const { params } = usePlace();
  const mechanic = mechanicOf(params) ?? 'COUNTER';
  const { field, verb } = MECHANIC_TABLE[mechanic];
  const reply = useReply({
    operation: 'matchups',
    input: { ...inputOf(params, ['talents', 'rules']), limit: EVERY_ROW },
  });
  const links = useLinks({ mechanic, ...pick(params, 'lang') });
  const shown = {
    mechanic: { fallback: 'COUNTER' },
    defender: { label: 'Hero', blank: 'Every hero', options: useFighterOptions().heroes },
    boss: { label: 'Enemies', blank: 'All', options: ENEMIES },
    sort: {},
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} elsewhere={['limit']} />}
      lead={({ results }) => (
        <Lead
          word={`Who can ${verb} whom`}
          sentence={
            results.length > 0
              ? `Each square counts the parts of an enemy's moves that a hero can ${verb}. The greener, the larger the share.`
              : 'No hero and enemy fit these choices.'
          }
        />
      )}
    >
      {({ results }, call) => (
        <>
          {results.length > 0 && (
            <div class="card">
              <HeatMap
                squares={results}
                mechanic={mechanic}
                order={call.input.sort as MatchupOrder | undefined}
                links={links}
              />
              <p class="aside">
                A striped square is a range, because the facts leave some parts open. It is shaded and sorted by its
                likeliest count.
              </p>
            </div>
          )}
          <Copy
            call={call}
            selection={`defender { name } attacker { name } ${field} { verdict atLeast atMost of }`}
            table={call}
          />
        </>
      )}
    </AnswerFirst>
  );
}
