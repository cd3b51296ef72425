import type { VNode } from 'preact';
import type { Comparison } from '../../../client/index.ts';
import { COMPARED_BUILDS } from '../../../core/plans/types.ts';
import { Card } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { listIn } from '../form/field.ts';
import { callOf, inputOf, PARAMETERS } from '../form/parameters.ts';
import { useMyHero } from '../my-hero/changes.ts';
import { GAME_SETTINGS, LEVEL_SETTINGS, SETTINGS } from '../my-hero/settings.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Assumptions, Lead } from '../parts/layout.tsx';
import { cleared, type Params, pick } from '../place.ts';
import { findFighter, phaseControl, useFighterOptions, useRoster } from '../roster.ts';

const SELECTION = 'summary builds { label } lines { label values { min max } winners }';

const OF_A_BUILD = SETTINGS.filter((name) => !GAME_SETTINGS.includes(name));
/** A kept build has these of its own. The rest it shares with my hero, unless it names them. */
const ALWAYS_OWN = [...LEVEL_SETTINGS, 'trophies'];

function Table({ comparison: { builds, lines } }: { comparison: Comparison }): VNode {
  const say = useSay();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="scroller" tabIndex={0}>
      <table class="numbers compared">
        <thead>
          <tr>
            <td />
            {builds.map(({ label }, column) => (
              <th key={column} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines
            .filter(({ line, differs }) => differs || line === 'usesToWin' || line === 'hitsToDie')
            .map(({ line, label, values, winners }) => (
              <tr key={line}>
                <th scope="row">{label}</th>
                {values.map((figure, column) => {
                  const text = figure ? say('label.whole', { figure }) : '?';
                  return <td key={column}>{winners.includes(column) ? <mark>{text}</mark> : text}</td>;
                })}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

/** My hero beside the builds that the URL keeps. A build is edited as my hero, and then kept. */
export function CompareView(): VNode {
  const say = useSay();
  const { params, settings, change } = usePageContext();
  const { edit } = useMyHero();
  const { heroes, enemies } = useFighterOptions();
  const { defender, attacker, builds: listed, ...rest } = params;
  const kept = listIn(listed, []);
  const mine = pick(settings, ...OF_A_BUILD);
  const keep = (builds: Params[]): void => change({ builds: JSON.stringify(builds) });
  const sent = [{ label: say('planner.mine') }, ...(kept.length > 0 ? kept : [{}])].map(
    ({ label, ...own }: Params, index) => ({
      label,
      ...inputOf({ ...settings, ...(index > 0 && cleared(ALWAYS_OWN)), ...pick(own, ...OF_A_BUILD) }, PARAMETERS, [
        ...OF_A_BUILD,
        'casual',
      ]),
    }),
  );
  const { operation, input } = callOf('comparison', { ...rest, hero: defender, against: attacker });
  const reply = useReply({ operation, input: { ...input, builds: sent } });
  const shown = {
    defender: { label: say('label.hero'), options: heroes },
    attacker: { label: say('label.enemy'), options: enemies },
    ...phaseControl(findFighter(useRoster(), attacker, 'attacker')),
  };
  const controls = (
    <>
      <p class="aside">{say('planner.howToCompare')}</p>
      <button type="button" disabled={kept.length + 1 >= COMPARED_BUILDS.max} onClick={() => keep([...kept, mine])}>
        {say('planner.keep')}
      </button>
      <Controls shown={shown} elsewhere={['builds']} />
    </>
  );

  return (
    <AnswerFirst
      reply={reply}
      controls={controls}
      lead={(comparison) => (
        <Lead
          word={say('label.against', { hero: comparison.hero.name, enemy: comparison.against.name })}
          sentence={comparison.summary}
        >
          <Table comparison={comparison} />
        </Lead>
      )}
    >
      {({ builds, assumptions }, call) => (
        <>
          {builds.map(({ label, trophies }, column) => {
            const own = kept[column - 1];
            return (
              <Card key={column} title={label}>
                <p>{say('planner.wears', { trophies })}</p>
                {own && (
                  <div class="row">
                    <button type="button" onClick={() => edit({ ...cleared(ALWAYS_OWN), ...pick(own, ...OF_A_BUILD) })}>
                      {say('planner.apply')}
                    </button>
                    <button type="button" onClick={() => keep(kept.filter((other) => other !== own))}>
                      {say('planner.remove')}
                    </button>
                  </div>
                )}
              </Card>
            );
          })}
          <Assumptions of={assumptions} />
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}
