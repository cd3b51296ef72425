import type { VNode } from 'preact';
import type { MatchupOrder } from '../../../client/index.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { message } from '../../../messages/message.ts';
import { HeatMap } from '../../common/heat-map.tsx';
import { useSay } from '../../common/language.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf, mechanicOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { useFighterOptions } from '../roster.ts';

const ENEMIES = [
  { value: 'true', label: message('label.bosses') },
  { value: 'false', label: message('choice.notBosses') },
];

export function HeatMapView(): VNode {
  const say = useSay();
  const { params, linkTo } = usePageContext();
  const mechanic = mechanicOf(params) ?? 'COUNTER';
  const { field } = MECHANIC_TABLE[mechanic];
  const reply = useReply(callOf('matchups', { ...params, limit: `${EVERY_ROW}` }));
  const links = useLinks();
  const shown = {
    mechanic: { fallback: 'COUNTER' },
    defender: { label: say('label.hero'), blank: say('choice.everyHero'), options: useFighterOptions().heroes },
    boss: { label: say('view.title.enemies'), blank: say('choice.all'), options: ENEMIES },
    sort: {},
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} elsewhere={['limit']} />}
      lead={({ results }) => (
        <Lead
          word={say('explorer.heatMap.title', { mechanic })}
          sentence={say(results.length > 0 ? 'explorer.heatMap.about' : 'explorer.heatMap.empty')}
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
                links={{
                  ...links,
                  matchup: (defender, attacker) => linkTo({ view: 'matchup', defender, attacker, mechanic }),
                }}
              />
              <p class="aside">{say('explorer.heatMap.stripes')}</p>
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
