import type { VNode } from 'preact';
import { EnemyPage } from '../../common/enemy-page.tsx';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf } from '../form/parameters.ts';
import { useLinks } from '../links.ts';
import { useMyHero } from '../my-hero/context.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered } from '../parts/layout.tsx';
import { Mistake } from '../parts/mistake.tsx';
import { addressOf, pick, usePlace } from '../place.ts';
import { fighterOptions, findFighter, phaseControl, useFighterOptions, useRoster } from '../roster.ts';
import { fightCall } from './fight.tsx';

const SELECTION = 'summary threats { move text } moves { move name advice { mechanic verdict chance } }';

export function EnemyView(): VNode {
  const { params } = usePlace();
  const { hero, settings, linkTo } = useMyHero();
  const { heroes } = useFighterOptions();
  const enemy = findFighter(useRoster(), params.attacker, 'attacker');
  const takes = ['journey', 'rules', ...(params.defender ? ['talents'] : [])];
  const reply = useReply({ operation: 'guide', input: inputOf(params, takes) });
  const fight = useReply(hero ? fightCall({ ...params, ...settings }) : null);
  const links = useLinks(pick(params, 'phase', 'lang'));
  const { attacker, defender, phase } = params;
  const controls = (
    <Controls
      shown={{
        defender: { label: 'Advice for', blank: 'Any hero', options: heroes },
        ...phaseControl(enemy, 'The whole fight'),
        ...(enemy?.encounters &&
          enemy.encounters.length > 1 && { attacker: { label: 'Which fight', options: fighterOptions([enemy]) } }),
      }}
      elsewhere={['attacker']}
    />
  );

  return (
    <Answered reply={{ ...reply, isStale: reply.isStale || fight.isStale }}>
      {(guide, call) => {
        const fought = fight.problem ? undefined : fight.answer?.data;
        const isOfThisPair = fought?.enemy.id === guide.attacker.id && fought.hero.id === guide.defender?.id;
        return (
          <EnemyPage
            enemy={enemy}
            guide={guide}
            fight={isOfThisPair ? fought : undefined}
            links={links}
            controls={controls}
          >
            {fight.problem && <Mistake problem={fight.problem} />}
            <p class="row">
              {hero && <a href={links.matchup(hero, attacker ?? '')}>Every answer to every move</a>}
              {hero && <a href={linkTo({ view: 'fight', defender, attacker, phase })}>The fight in figures</a>}
              <a href={addressOf({ view: 'moves', fighter: guide.attacker.id })}>Filter the moves</a>
            </p>
            <Copy call={call} selection={SELECTION} table={call} />
          </EnemyPage>
        );
      }}
    </Answered>
  );
}
