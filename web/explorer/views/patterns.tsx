import type { VNode } from 'preact';
import { useSay } from '../../common/language.tsx';
import { RangeMapPage } from '../../common/range-map/page.tsx';
import { fightName } from '../../common/roster.tsx';
import { LANG } from '../../common/sections.ts';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { ControlGrid } from '../form/controls.tsx';
import { callOf, inputOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered } from '../parts/layout.tsx';
import { addressOf, pick, usePlace } from '../place.ts';
import { findFighter, useFighterOptions, useRoster } from '../roster.ts';

const SELECTION = 'summary sectors { from to bands { from to openers { name chance { min max } } } }';

/** One reply holds the whole map, so a drag asks the server nothing. */
export function PatternsView(): VNode {
  const say = useSay();
  const { params, enemy } = usePageContext();
  const { adjust, change } = usePlace();
  const links = useLinks();
  const { enemies } = useFighterOptions();
  const fighter = findFighter(useRoster(), enemy, 'attacker');
  const moment = pick(params, 'phase', 'stance', 'health', 'lang');
  const reply = useReply(callOf('patterns', { ...moment, enemy: params.attacker }));
  const [distance, angle] = ['distance', 'angle'].map((name) => {
    const value = inputOf(params)[name];
    return typeof value === 'number' ? value : undefined;
  });

  return (
    <>
      <Answered reply={reply}>
        {(patterns, call) => {
          const { slug, name } = patterns.enemy;
          const encounter = enemy === patterns.encounter ? enemy : null;
          return (
            <RangeMapPage
              patterns={patterns}
              name={fightName(fighter, encounter) ?? name}
              at={{ distance, angle: angle && params.side?.toUpperCase() === 'LEFT' ? -angle : angle }}
              onMove={(spot) =>
                adjust({
                  side: spot.angle < 0 ? 'LEFT' : 'RIGHT',
                  angle: `${Math.abs(spot.angle)}`,
                  distance: `${spot.distance}`,
                })
              }
              onChoose={({ phase, stance, health }) =>
                change({ phase: `${phase}`, stance, health: health?.toString() })
              }
            >
              <p class="row">
                <a href={links.enemy(slug, encounter)}>{say('rangeMap.back')}</a>
                <a
                  href={`v1/patterns/${encodeURIComponent(encounter ?? slug)}.png${addressOf({ lang: LANG, ...moment })}`}
                >
                  {say('rangeMap.asPicture')}
                </a>
              </p>
              <Copy call={call} selection={SELECTION} table={call} />
            </RangeMapPage>
          );
        }}
      </Answered>
      <ControlGrid shown={{ attacker: { label: say('label.enemy'), options: enemies } }} />
    </>
  );
}
