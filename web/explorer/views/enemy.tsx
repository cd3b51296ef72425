import type { VNode } from 'preact';
import type { Fighter } from '../../../client/index.ts';
import { message } from '../../../messages/message.ts';
import { Fold } from '../../common/card.tsx';
import { EnemyPage } from '../../common/enemy-page.tsx';
import { useSay } from '../../common/language.tsx';
import { NumberTable } from '../../common/number-table.tsx';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import type { Option } from '../form/field.ts';
import { callOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered } from '../parts/layout.tsx';
import { Mistake } from '../parts/mistake.tsx';
import { addressOf } from '../place.ts';
import { fighterOptions, findFighter, phaseControl, useFighterOptions, useRoster } from '../roster.ts';
import { fightCall } from './fight.tsx';

const SELECTION = 'summary threats { move text } moves { move name advice { mechanic verdict chance } }';

const ABSENT = message('page.absentHeroes');

export function EnemyView(): VNode {
  const say = useSay();
  const { params, hero, hasOwnLevel, linkTo } = usePageContext();
  const { heroes } = useFighterOptions();
  const roster = useRoster();
  const enemy = findFighter(roster, params.attacker, 'attacker');
  const reply = useReply(callOf('guide', params));
  const fight = useReply(params.defender ? fightCall(params) : null);
  const links = useLinks(hasOwnLevel ? null : fight.answer?.data.level);
  const { attacker, defender } = params;
  const marked = (option: Option): Option => {
    const isAbsent = reply.answer?.data.heroes.some(({ hero, available }) => hero.slug === option.value && !available);
    return { ...option, group: isAbsent ? ABSENT : option.group };
  };
  const controls = (
    <>
      <Controls
        shown={{
          defender: {
            label: say('explorer.enemy.adviceFor'),
            blank: say('choice.anyHero'),
            options: heroes.map(marked),
          },
          ...phaseControl(enemy),
          ...(enemy?.encounters &&
            enemy.encounters.length > 1 && {
              attacker: { label: say('explorer.enemy.whichFight'), options: fighterOptions([enemy]) },
            }),
        }}
        elsewhere={['attacker']}
      />
      {!defender && <p class="aside">{say('explorer.enemy.pickHero')}</p>}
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
            hasOwnLevel={hasOwnLevel}
            links={links}
            next={
              <a
                class="to-plan"
                href={linkTo({ view: 'plan', defender: defender || guide.heroes[0]?.hero.slug, attacker })}
              >
                {say('planner.toPlan')}
              </a>
            }
            controls={controls}
          >
            {enemy && <StatTable enemy={enemy} journey={guide.journey} />}
            {fight.problem && <Mistake problem={fight.problem} />}
            <p class="row">
              {hero && <a href={links.matchup(hero, attacker ?? '')}>{say('explorer.enemy.toMatchup')}</a>}
              {hero && <a href={linkTo({ view: 'fight', defender, attacker })}>{say('explorer.enemy.toFight')}</a>}
              <a href={linkTo({ view: 'moves', fighter: guide.attacker.id })}>{say('explorer.enemy.toMoves')}</a>
              <a href={addressOf({ view: 'corrections', fighter: guide.attacker.id })}>
                {say('explorer.enemy.toCorrections')}
              </a>
            </p>
            <Copy call={call} selection={SELECTION} table={call} />
          </EnemyPage>
        );
      }}
    </Answered>
  );
}

function StatTable({ enemy, journey }: { enemy: Fighter; journey: number }): VNode | null {
  const say = useSay();
  const blocks = enemy.stats.filter((block) => (block.journey ?? journey) === journey);
  if (blocks.length === 0) return null;
  return (
    <Fold title={say('label.stats')}>
      <NumberTable
        headings={[
          say('explorer.enemy.when'),
          say('field.hp'),
          say('label.stat.attack'),
          say('field.defence'),
          say('field.resilience'),
        ]}
        rows={blocks.map(({ label, hp, attack, defence, resilience }) => [
          say('common.capital', { value: label }),
          hp,
          attack,
          defence,
          resilience,
        ])}
      />
    </Fold>
  );
}
