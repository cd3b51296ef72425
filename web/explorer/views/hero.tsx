import type { VNode } from 'preact';
import { Card } from '../../common/card.tsx';
import { HeroPage } from '../../common/hero-page.tsx';
import { labelOf } from '../../common/labels.ts';
import { NumberTable } from '../../common/number-table.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { ControlGrid, Controls } from '../form/controls.tsx';
import { inputOf } from '../form/parameters.ts';
import { BUILD_SETTINGS, SETTINGS } from '../my-hero/settings.ts';
import { Chart } from '../parts/chart.tsx';
import { Answered } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';
import { useFighterOptions, useMoves, useRoster } from '../roster.ts';
import { fightCall } from './fight.tsx';

export function HeroView(): VNode {
  const { params } = usePlace();
  const { hero, against, rising: _rising, ...rest } = params;
  const { heroes, enemies } = useFighterOptions();
  const reply = useReply({ operation: 'build', input: inputOf({ ...rest, hero }, BUILD_SETTINGS) });
  const next = useReply({
    operation: 'nextTalents',
    input: inputOf({ ...rest, hero, against }, SETTINGS),
  });
  const talents = useData({ operation: 'talents', input: { hero, limit: EVERY_ROW } })?.results ?? [];
  const windows = useData({
    operation: 'windows',
    input: { defender: hero, ...inputOf(pick(params, 'rules'), ['rules']) },
  });
  const moves = useMoves(hero, 'hero');
  const shown = { hero: { options: heroes }, against: { options: enemies, blank: 'Every boss' } };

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
  const { params } = usePlace();
  const bosses = useRoster().filter(({ boss, chapter }) => boss && chapter !== null);
  const [firstBoss] = bosses.toSorted((a, b) => (a.chapter ?? 0) - (b.chapter ?? 0));
  const attacker = params.against ?? firstBoss?.slug;
  const rising = params.rising ?? 'STRENGTH';
  const reply = useReply(
    attacker ? fightCall({ ...pick(params, ...SETTINGS), defender: params.hero, attacker, rising }) : null,
  );
  const label = labelOf(rising);

  return (
    <Card title="As an attribute rises">
      <ControlGrid shown={{ rising: { fallback: 'STRENGTH' } }} />
      <Answered reply={reply}>
        {({ curve: points, attacks, attack, enemy }) => {
          const used = attacks.find(({ move }) => move === attack)?.name ?? 'your attack';
          return (
            <>
              <Chart
                title={`Damage of ${used} on ${enemy.name}`}
                across={label}
                points={points.map(({ score, damage }) => [score, damage])}
              />
              <Chart title="Your health" across={label} points={points.map(({ score, hp }) => [score, hp])} />
              <details>
                <summary>The figures</summary>
                <NumberTable
                  headings={[label, 'Damage', 'Uses to kill', 'Health']}
                  rows={points.map(({ score, damage, usesToKill, hp }) => [score, damage, usesToKill, hp])}
                />
              </details>
            </>
          );
        }}
      </Answered>
    </Card>
  );
}
