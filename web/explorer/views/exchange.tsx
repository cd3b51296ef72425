import type { VNode } from 'preact';
import type { Exchange, ExchangeFighter } from '../../../client/index.ts';
import { type Message, message } from '../../../messages/message.ts';
import { Card, Fold } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { NumberTable } from '../../common/number-table.tsx';
import { useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf, inputOf } from '../form/parameters.ts';
import { GAME_SETTINGS } from '../my-hero/settings.ts';
import { MomentLegend } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Assumptions, BothSides, Lead } from '../parts/layout.tsx';
import { findFighter, useFighterOptions, useOwnedMoves, useRoster } from '../roster.ts';
import { Hits, hitsOf, useIsLoading, withMove } from './exchange-hits.tsx';

const SELECTION =
  'summary status attacker { hp resilience } defender { hp stamina } log { hit result steps { detail } }';
const GAUGES = ['hp', 'stamina', 'poise', 'resilience', 'rage', 'sanity'] as const;
/** A longer run is headed by its length. */
const MOST_RESULTS = 3;

export function ExchangeView(): VNode {
  const say = useSay();
  const { params, settings } = usePageContext();
  const { defenders, attackers } = useFighterOptions();
  const heroSide = findFighter(useRoster(), params.defender)?.playable ? 'defender' : 'attacker';
  const build = Object.entries({ level: params.usualLevel, ...settings }).flatMap(([name, text]) =>
    GAME_SETTINGS.includes(name) ? [] : [[`${heroSide}State.${name}`, text]],
  );
  const { input } = callOf('exchange', { ...Object.fromEntries(build), ...params, hits: '' });
  const sides = { attacker: useOwnedMoves(params, 'attacker'), defender: useOwnedMoves(params, 'defender') };
  const hits = hitsOf(params).map((hit) => inputOf(withMove(hit, sides)));
  const isWaiting = useIsLoading(params, sides);
  const reply = useReply(isWaiting ? null : { operation: 'exchange', input: { ...input, hits } });
  const needed = reply.answer?.data.stop?.parameter ?? '';
  const controls = (
    <>
      <Controls
        shown={{ defender: { options: defenders }, attacker: { options: attackers } }}
        offered={needed && !needed.startsWith('hits') ? [needed] : []}
        elsewhere={['hits']}
      />
      <Hits sides={sides} needed={needed} />
    </>
  );

  return (
    <AnswerFirst
      reply={{ ...reply, isStale: reply.isStale || isWaiting }}
      controls={controls}
      hasWideControls
      lead={({ stop, log, summary }) => (
        <Lead
          word={stop ? say('explorer.exchange.stopped', { hit: stop.hit + 1 }) : say(resultsSaid(log))}
          sentence={summary}
        >
          {stop?.parameter === 'rules' ? <BothSides /> : stop && <p class="aside">{say('explorer.exchange.guess')}</p>}
        </Lead>
      )}
    >
      {(exchange, call) => (
        <>
          <Card title={say('explorer.exchange.end')}>
            <Gauges fighters={[exchange.defender, exchange.attacker]} />
          </Card>
          <Log exchange={exchange} />
          <Assumptions of={exchange.assumptions} leftOut={exchange.leftOut} />
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}

/** "Hit, dodged, countered", for as long as that is short. */
function resultsSaid(log: Exchange['log']): Message {
  if (log.length > MOST_RESULTS) return message('explorer.exchange.count', { count: log.length });
  const items = log.map(({ result }) => message('explorer.exchange.result', { result }));
  return message('common.capital', { value: message('label.list', { items }) });
}

function Gauges({ fighters }: { fighters: ExchangeFighter[] }): VNode {
  const say = useSay();
  const gaugeText = (value: number | null, change: number | null): string =>
    value === null
      ? say('explorer.notKnown')
      : say('explorer.exchange.gauge', { value, change: Math.round(change ?? 0), isGain: (change ?? 0) > 0 });
  return (
    <NumberTable
      headings={[say('explorer.exchange.gauges'), ...fighters.map(({ fighter }) => fighter.name)]}
      rows={GAUGES.map((gauge) => [
        say(`field.${gauge}`),
        ...fighters.map((state) => gaugeText(state[gauge], state.change[gauge])),
      ])}
    />
  );
}

function Log({ exchange: { log } }: { exchange: Exchange }): VNode {
  const say = useSay();
  return (
    <Fold title={say('explorer.exchange.log')}>
      {log.map(({ hit, result, steps }) => (
        <div key={hit}>
          <h3>
            {say('label.labelled', {
              label: message('explorer.exchange.hit', { number: hit + 1 }),
              text: message('explorer.exchange.result', { result }),
            })}
          </h3>
          <ol class="checks">
            {steps.map(({ step, detail, caveats }, index) => (
              <li key={index}>
                <span class="number">{say(`explorer.exchange.step.${step}`)}</span>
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
