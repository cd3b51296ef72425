import type { VNode } from 'preact';
import type { PartDamage, Range } from '../../../client/index.ts';
import { rangeText } from '../../../core/wording.ts';
import { labelOf } from '../../common/labels.ts';
import { Scroller } from '../../common/scroller.tsx';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Copy } from '../parts/copy.tsx';
import { Amount, Toggle } from '../parts/fields.tsx';
import { Answered, Card, Figures, LeftOut, Notes, Split } from '../parts/layout.tsx';
import { FighterPicker, MovePicker } from '../parts/pickers.tsx';
import { WhatIf } from '../parts/what-ifs.tsx';
import { usePlace } from '../place.ts';

const FIELDS = 'summary damage { min max } parts { part damage { min max } steps { code multiplier } }';

/** The parameters that always have a control, or that are no what-ifs. */
const STANDING = 'view q lang attacker move defender attack defence journey bearing critical casual'.split(' ');

export function DamageView(): VNode {
  const { params } = usePlace();
  const reply = useReply({ operation: 'damage', input: inputOf(params) });
  const { data, call } = reply.answer ?? {};
  const named = [...Object.keys({ ...call?.input, ...params }), ...(data?.missing.map((fact) => fact.parameter) ?? [])];
  const whatIfs = [...new Set(named)].filter((name) => !STANDING.includes(name)).sort();
  const controls = (
    <>
      <FighterPicker name="attacker" blank="Anyone" resets={['move', ...whatIfs]} />
      <MovePicker blank="No move" resets={whatIfs} />
      <FighterPicker name="defender" blank="Anyone" resets={['using', 'usingPart']} />
      <Amount label="Journey" name="journey" blank="1" />
      <Amount label="Attack" name="attack" blank="From the stats" />
      <Amount label="Defence" name="defence" blank="From the stats" />
      <Amount label="Bearing (180 is from behind)" name="bearing" blank="0" />
      {whatIfs.map((name) => (
        <WhatIf key={name} name={name} />
      ))}
      <Toggle label="Critical hit" name="critical" />
      <Toggle label="Casual mode" name="casual" />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {(damage, call) => (
          <>
            <Card title="Damage">
              <Figures of={{ Damage: figureText(damage.damage), Attack: damage.attack, Defence: damage.defence }} />
              <p class="summary" aria-live="polite">
                {damage.summary}
              </p>
              {damage.parts.length > 0 && <Working parts={damage.parts} />}
            </Card>
            <Notes title="Assumptions" notes={damage.assumptions} />
            <LeftOut factors={damage.leftOut} />
            <Copy call={call} fields={FIELDS} />
          </>
        )}
      </Answered>
    </Split>
  );
}

function figureText(range: Range | null): string {
  return range ? rangeText(range) : 'Unknown';
}

function Working({ parts }: { parts: PartDamage[] }): VNode {
  return (
    <Scroller label="The working, by part">
      <table class="working">
        <thead>
          <tr>
            {['Part', 'Rate', 'Power', 'Raw', 'Factor', 'Multipliers', 'Damage'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts.map(({ part, rate, power, raw, factor, steps, damage }) => (
            <tr key={part}>
              <th scope="row">{part ?? 'The hit'}</th>
              <td>{figureText(rate)}</td>
              <td>{figureText(power)}</td>
              <td>{figureText(raw)}</td>
              <td>{figureText(factor)}</td>
              <td>{steps.map(({ code, multiplier }) => `${labelOf(code)} ×${multiplier}`).join(', ') || 'None'}</td>
              <td>
                <b>{figureText(damage)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
