import type { VNode } from 'preact';
import type { Plan, PlannedBuild } from '../../../client/index.ts';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { Card, Figures, Fold, Notes, textsOf } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { NumberTable } from '../../common/number-table.tsx';
import { fightName } from '../../common/roster.tsx';
import { useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf } from '../form/parameters.ts';
import { useMyHero } from '../my-hero/changes.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Assumptions, Lead } from '../parts/layout.tsx';
import type { Params } from '../place.ts';
import { findFighter, phaseControl, useFighterOptions, useRoster } from '../roster.ts';

const SELECTION = 'summary results { points { attribute score } trophies { name plus text } }';

function settingsOf({ attributes, trophies }: PlannedBuild): Params {
  const scores = ATTRIBUTES.map((name) => [name, `${attributes[name]}`]);
  return { ...Object.fromEntries(scores), trophies: trophies.map(({ entry }) => entry).join() };
}

function Gains({ build: { gain } }: { build: PlannedBuild }): VNode | null {
  const say = useSay();
  if (!gain.damage && !gain.survival) return null;
  const change = (share: number | null): string | null =>
    share === null ? null : say('planner.change', { isLoss: share < 0, share: Math.abs(share) });
  return (
    <Figures of={{ [say('planner.damage')]: change(gain.damage), [say('planner.survival')]: change(gain.survival) }} />
  );
}

function Apply({ plan, build }: { plan: Plan; build: PlannedBuild }): VNode {
  const say = useSay();
  const { settings } = usePageContext();
  const { edit } = useMyHero();
  const changes = { ...settingsOf(build), level: settings.level ? `${plan.level}` : '' };
  const isApplied = Object.entries(changes).every(([name, text]) => (settings[name] ?? '') === text);
  return (
    <button
      type="button"
      class={build.kind === 'BEST' && !isApplied ? 'primary' : ''}
      disabled={isApplied}
      onClick={() => edit(changes)}
    >
      {say(isApplied ? 'planner.applied' : 'planner.apply')}
    </button>
  );
}

function Trophies({ build }: { build: PlannedBuild }): VNode {
  const say = useSay();
  return (
    <ul class="sentences">
      {build.trophies.map(({ id, name, plus, text }) => (
        <li key={id}>
          <b>{say('planner.trophy', { name, plus })}</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function PlanView(): VNode {
  const say = useSay();
  const { params, linkTo } = usePageContext();
  const roster = useRoster();
  const { heroes, enemies } = useFighterOptions();
  const { defender, attacker, planLevel, ...rest } = params;
  const reply = useReply(
    callOf('plan', { ...rest, hero: defender, against: attacker, level: planLevel || rest.level }),
  );
  const shown = {
    goal: {},
    planLevel: {},
    owned: {},
    defender: { label: say('label.hero'), options: heroes },
    attacker: { label: say('label.enemy'), blank: say('planner.bossesAhead'), options: enemies },
    ...phaseControl(findFighter(roster, attacker, 'attacker')),
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={(plan) => {
        const [best] = plan.results;
        const control = best && (
          <div class="row">
            <Gains build={best} />
            <Apply plan={plan} build={best} />
          </div>
        );
        const word = say('planner.title', { hero: plan.hero.name, enemy: plan.against?.name });
        return <Lead word={word} control={control} sentence={plan.summary} />;
      }}
    >
      {(plan, call) => {
        const [best, ...others] = plan.results;
        const [next] = best?.fights ?? [];
        const builds = JSON.stringify(
          plan.results.map((each) => ({ label: each.title.slice(0, 40), ...settingsOf(each) })),
        );
        return (
          <>
            {best && best.trophies.length > 0 && (
              <Card title={say('planner.whereFrom')}>
                <Trophies build={best} />
              </Card>
            )}
            {best && best.fights.length > 1 && (
              <Card title={say('planner.bossesAhead')}>
                <NumberTable
                  headings={[say('label.enemy'), say('planner.usesToWin'), say('planner.hitsToDie')]}
                  rows={best.fights.map(({ enemy, encounter, usesToWin, hitsToDie }) => [
                    fightName(findFighter(roster, `${enemy.id}`), encounter) ?? enemy.name,
                    usesToWin,
                    hitsToDie,
                  ])}
                />
              </Card>
            )}
            {others.map((build) => (
              <Fold key={build.kind} title={build.title}>
                <div class="row">
                  <Gains build={build} />
                  <Apply plan={plan} build={build} />
                </div>
                <p>{build.summary}</p>
                <Trophies build={build} />
              </Fold>
            ))}
            {next && (
              <p class="row">
                <a
                  href={linkTo({
                    view: 'compare',
                    defender,
                    attacker: attacker ?? next.encounter ?? next.enemy.slug,
                    builds,
                  })}
                >
                  {say('planner.toCompare')}
                </a>
              </p>
            )}
            <Notes title={say('planner.softCaps')} notes={textsOf(plan.softCaps)} />
            <Assumptions of={plan.assumptions} />
            <Copy call={call} selection={SELECTION} table={call} />
          </>
        );
      }}
    </AnswerFirst>
  );
}
