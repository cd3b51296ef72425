import type { VNode } from 'preact';
import type { Exchange, ExchangeFighter } from '../../../client/index.ts';
import { capitalised, counted, listed, sentence } from '../../../core/wording.ts';
import { Card, Fold, Notes } from '../../common/card.tsx';
import { labelOf } from '../../common/labels.ts';
import { NumberTable } from '../../common/number-table.tsx';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf } from '../form/parameters.ts';
import { BUILD_SETTINGS, GAME_SETTINGS } from '../my-hero/settings.ts';
import { MomentLegend } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';
import { useFighterOptions } from '../roster.ts';
import { Hits, hitsOf, withMove } from './exchange-hits.tsx';

const SELECTION =
  'summary status attacker { hp resilience } defender { hp stamina } log { hit result steps { detail } }';
const GAUGES = {
  hp: 'Health',
  stamina: 'Stamina',
  poise: 'Poise',
  resilience: 'Resilience',
  rage: 'Rage',
  sanity: 'Sanity',
};

export function ExchangeView(): VNode {
  const { params } = usePlace();
  const { defenders, attackers } = useFighterOptions();
  const build = BUILD_SETTINGS.filter((name) => !GAME_SETTINGS.includes(name)).map((name) => [
    `defenderState.${name}`,
    params[name],
  ]);
  const asked = inputOf({ ...Object.fromEntries(build), ...params, hits: '' }, GAME_SETTINGS);
  const hits = hitsOf(params).map((hit) => inputOf(withMove(hit)));
  const reply = useReply({ operation: 'exchange', input: { ...asked, hits } });
  const needed = reply.answer?.data.stop?.parameter ?? '';
  const controls = (
    <>
      <Controls
        shown={{ defender: { options: defenders }, attacker: { options: attackers } }}
        offered={needed && !needed.startsWith('hits') ? [needed] : []}
        elsewhere={['hits']}
      />
      <Hits needed={needed} />
    </>
  );

  return (
    <AnswerFirst
      reply={reply}
      controls={controls}
      hasWideControls
      lead={({ stop, log, summary }) => (
        <Lead word={stop ? `Stopped at hit ${stop.hit + 1}` : resultsText(log)} sentence={summary}>
          {stop && <p class="aside">Put your own guess in the empty field to go on.</p>}
        </Lead>
      )}
    >
      {(exchange, call) => (
        <>
          <Card title="At the end">
            <Gauges fighters={[exchange.defender, exchange.attacker]} />
          </Card>
          <Log exchange={exchange} />
          <Notes
            title="What this assumes"
            notes={[...exchange.assumptions, sentence(`it leaves out ${listed(exchange.leftOut)}`)]}
          />
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}

/** "Hit, dodged, countered", for as long as that is short. */
function resultsText(log: Exchange['log']): string {
  const results = log.map(({ result }) => labelOf(result ?? 'UNSETTLED').toLowerCase());
  return log.length > 3 ? counted(log.length, 'hit') : capitalised(results.join(', '));
}

function Gauges({ fighters }: { fighters: ExchangeFighter[] }): VNode {
  const gauges = Object.keys(GAUGES) as (keyof typeof GAUGES)[];
  const changeText = (change: number | null): string => (change ? ` (${change > 0 ? '+' : ''}${change})` : '');
  return (
    <NumberTable
      headings={['Gauge', ...fighters.map(({ fighter }) => fighter.name)]}
      rows={gauges.map((gauge) => [
        GAUGES[gauge],
        ...fighters.map((state) => `${state[gauge] ?? 'Not known'}${changeText(state.change[gauge])}`),
      ])}
    />
  );
}

function Log({ exchange: { log } }: { exchange: Exchange }): VNode {
  return (
    <Fold title="Step by step">
      {log.map(({ hit, result, steps }) => (
        <div key={hit}>
          <h3>
            Hit {hit + 1}: {labelOf(result ?? 'UNSETTLED').toLowerCase()}
          </h3>
          <ol class="checks">
            {steps.map(({ step, detail, caveats }, index) => (
              <li key={index}>
                <span class="number">{labelOf(step)}</span>
                <span>{detail}</span>
                {caveats.length > 0 && <small>{caveats.join(' ')}</small>}
              </li>
            ))}
          </ol>
        </div>
      ))}
      <MomentLegend />
    </Fold>
  );
}
