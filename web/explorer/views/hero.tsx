import type { VNode } from 'preact';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { Card } from '../../common/card.tsx';
import { HeroPage } from '../../common/hero-page.tsx';
import { useSay } from '../../common/language.tsx';
import { NumberTable } from '../../common/number-table.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { ControlGrid, Controls } from '../form/controls.tsx';
import { callOf } from '../form/parameters.ts';
import { Chart } from '../parts/chart.tsx';
import { Answered } from '../parts/layout.tsx';
import { useFighterOptions, useMoves, useRoster } from '../roster.ts';
import { fightCall } from './fight.tsx';

export function HeroView(): VNode {
  const say = useSay();
  const { params, settings } = usePageContext();
  const { hero, against, rising: _rising, ...rest } = params;
  const { heroes, enemies } = useFighterOptions();
  const reply = useReply(callOf('build', { ...rest, hero }));
  const next = useReply(callOf('nextTalents', { ...rest, hero, against }));
  const talents = useData({ operation: 'talents', input: { hero, limit: EVERY_ROW } })?.results ?? [];
  const windows = useData(callOf('windows', { ...settings, defender: hero }));
  const moves = useMoves(hero, 'hero');
  const shown = { hero: { options: heroes }, against: { options: enemies, blank: say('choice.everyBoss') } };

  return (
    <Answered reply={{ ...reply, problem: reply.problem ?? next.problem, isStale: reply.isStale || next.isStale }}>
      {(build) => (
        <HeroPage
          hero={build.hero}
          build={build}
          next={next.answer?.data}
          moves={moves}
          talents={talents}
          windows={windows?.windows ?? []}
          controls={<Controls shown={shown} elsewhere={['rising']} />}
        >
          <Growth />
        </HeroPage>
      )}
    </Answered>
  );
}

function Growth(): VNode {
  const say = useSay();
  const { params, settings } = usePageContext();
  const bosses = useRoster().filter(({ boss, chapter }) => boss && chapter !== null);
  const [firstBoss] = bosses.toSorted((a, b) => (a.chapter ?? 0) - (b.chapter ?? 0));
  const attacker = params.against ?? firstBoss?.slug;
  const rising = params.rising ?? 'STRENGTH';
  const reply = useReply(attacker ? fightCall({ ...settings, defender: params.hero, attacker, rising }) : null);
  const label = say(`label.attribute.${ATTRIBUTES.find((name) => name === rising.toLowerCase()) ?? 'strength'}`);

  return (
    <Card title={say('explorer.growth.title')}>
      <ControlGrid shown={{ rising: { fallback: 'STRENGTH' } }} />
      <Answered reply={reply}>
        {({ curve: points, attacks, attack, enemy }) => {
          const counted = <Figure,>(figure: Figure): Figure[] => (points[0]?.usesToKill ? [figure] : []);
          const used = attacks.find(({ move }) => move === attack)?.name;
          return (
            <>
              <Chart
                title={say('explorer.growth.damage', { used, enemy: enemy.name })}
                across={label}
                points={points.map(({ score, damage }) => [score, damage])}
              />
              <Chart
                title={say('explorer.growth.health')}
                across={label}
                points={points.map(({ score, hp }) => [score, hp])}
              />
              <details>
                <summary>{say('explorer.growth.figures')}</summary>
                <NumberTable
                  headings={[label, say('label.damage'), ...counted(say('label.usesToKill')), say('field.hp')]}
                  rows={points.map(({ score, damage, usesToKill, hp }) => [score, damage, ...counted(usesToKill), hp])}
                />
              </details>
            </>
          );
        }}
      </Answered>
    </Card>
  );
}
