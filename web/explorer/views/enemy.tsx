import type { VNode } from 'preact';
import type { Fighter } from '../../../client/index.ts';
import { capitalised } from '../../../core/wording.ts';
import { Fold } from '../../common/card.tsx';
import { EnemyPage } from '../../common/enemy-page.tsx';
import { NumberTable } from '../../common/number-table.tsx';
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
  const roster = useRoster();
  const enemy = findFighter(roster, params.attacker, 'attacker');
  const takes = ['journey', 'rules', ...(params.defender ? ['talents'] : [])];
  const reply = useReply({ operation: 'guide', input: inputOf(params, takes) });
  const fight = useReply(params.defender ? fightCall({ ...params, ...settings }) : null);
  const links = useLinks(pick(params, 'phase', 'lang'));
  const { attacker, defender, phase } = params;
  const controls = (
    <>
      <Controls
        shown={{
          defender: { label: 'Advice for', blank: 'Any hero', options: heroes },
          ...phaseControl(enemy, 'The whole fight'),
          ...(enemy?.encounters &&
            enemy.encounters.length > 1 && { attacker: { label: 'Which fight', options: fighterOptions([enemy]) } }),
        }}
        elsewhere={['attacker']}
      />
      {!defender && <p class="aside">Pick a hero for advice on each attack, and for the hits to kill and to die.</p>}
    </>
  );

  return (
    <Answered reply={{ ...reply, isStale: reply.isStale || fight.isStale || roster.length === 0 }}>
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
            {enemy && <StatTable enemy={enemy} journey={guide.journey} />}
            {fight.problem && <Mistake problem={fight.problem} />}
            <p class="row">
              {hero && <a href={links.matchup(hero, attacker ?? '')}>Every answer to every move</a>}
              {hero && <a href={linkTo({ view: 'fight', defender, attacker, phase })}>The fight in figures</a>}
              <a href={addressOf({ view: 'moves', fighter: guide.attacker.id })}>Filter the moves</a>
              <a href={addressOf({ view: 'corrections', fighter: guide.attacker.id })}>Correct a figure</a>
            </p>
            <Copy call={call} selection={SELECTION} table={call} />
          </EnemyPage>
        );
      }}
    </Answered>
  );
}

function StatTable({ enemy, journey }: { enemy: Fighter; journey: number }): VNode | null {
  const blocks = enemy.stats.filter((block) => (block.journey ?? journey) === journey);
  if (blocks.length === 0) return null;
  return (
    <Fold title="Stats">
      <NumberTable
        headings={['When', 'Health', 'Attack', 'Defence', 'Resilience']}
        rows={blocks.map(({ context, hp, attack, defence, resilience }) => [
          capitalised(context),
          hp,
          attack,
          defence,
          resilience,
        ])}
      />
    </Fold>
  );
}
