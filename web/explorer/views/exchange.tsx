import type { VNode } from 'preact';
import type { Exchange, ExchangeFighter } from '../../../client/index.ts';
import { labelOf } from '../../common/labels.ts';
import { Scroller } from '../../common/scroller.tsx';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered, Card, LeftOut, Notes, Split } from '../parts/layout.tsx';
import { FighterPicker, RulesPicker } from '../parts/pickers.tsx';
import { TalentPicker } from '../parts/talents.tsx';
import { WhatIf } from '../parts/what-ifs.tsx';
import { pick, usePlace } from '../place.ts';
import { Hits, hitsOf } from './exchange-hits.tsx';

const FIELDS = 'summary status attacker { hp resilience } defender { hp stamina } log { hit result steps { detail } }';
const GAUGES = {
  hp: 'HP',
  stamina: 'Stamina',
  poise: 'Poise',
  resilience: 'Resilience',
  rage: 'Rage',
  sanity: 'Sanity',
};

/** A fighter's starting figure, such as `attackerState.huge`. */
const STATE_PARAMETER = /^(attacker|defender)State\.\w+$/;

export function ExchangeView(): VNode {
  const { params } = usePlace();
  const given = Object.keys(params).filter((name) => STATE_PARAMETER.test(name));
  const asked = { ...pick(params, 'defender', 'attacker', 'rules', ...given), 'defenderState.talents': params.talents };
  const input = { ...inputOf(asked), hits: hitsOf(params).map(inputOf) };
  const reply = useReply({ operation: 'exchange', input });
  const needed = reply.answer?.data.stop?.parameter ?? '';
  const states = [...new Set([...given, needed])].filter((name) => STATE_PARAMETER.test(name)).sort();
  const controls = (
    <>
      <FighterPicker name="defender" resets={['talents', 'hits', ...states]} />
      <FighterPicker name="attacker" resets={['hits', ...states]} />
      {states.map((name) => (
        <WhatIf key={name} name={name} />
      ))}
      <RulesPicker />
      <TalentPicker hero={params.defender} />
    </>
  );

  return (
    <Split controls={controls}>
      <Hits needed={needed} />
      <Answered reply={reply}>
        {(exchange, call) => (
          <>
            <Card title="Result">
              <p class="summary" aria-live="polite">
                {exchange.summary}
              </p>
              <Gauges fighters={[exchange.defender, exchange.attacker]} />
            </Card>
            <Log exchange={exchange} />
            <Notes title="Assumptions" notes={exchange.assumptions} />
            <LeftOut factors={exchange.leftOut} />
            <Copy call={call} fields={FIELDS} />
          </>
        )}
      </Answered>
    </Split>
  );
}

function Gauges({ fighters }: { fighters: ExchangeFighter[] }): VNode {
  const gauges = Object.keys(GAUGES) as (keyof typeof GAUGES)[];
  return (
    <Scroller label="Gauges at the end">
      <table>
        <thead>
          <tr>
            <th scope="col">At the end</th>
            {fighters.map(({ fighter }) => (
              <th key={fighter.id} scope="col">
                {fighter.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gauges.map((gauge) => (
            <tr key={gauge}>
              <th scope="row">{GAUGES[gauge]}</th>
              {fighters.map((state) => (
                <td key={state.fighter.id}>
                  {state[gauge] ?? <span class="number">Not known</span>}
                  {changeText(state.change[gauge])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function changeText(change: number | null): string {
  return change ? ` (${change > 0 ? '+' : ''}${change})` : '';
}

function Log({ exchange: { log } }: { exchange: Exchange }): VNode {
  return (
    <Card title="Step by step">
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
    </Card>
  );
}
