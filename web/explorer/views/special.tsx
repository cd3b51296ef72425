import type { VNode } from 'preact';
import { labelOf } from '../../common/labels.ts';
import { inputOf, typed } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { Checks } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { Amount, Choice } from '../parts/fields.tsx';
import { Answered, Card, Figures, OtherGameNote, Split } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';

const FIELDS = 'fired reason summary charge experience creatures { id target }';

/** A room to try it in. */
const CREATURES = [
  { id: 'knight', kind: 'knight', x: 0, y: 0 },
  { id: 'second knight', kind: 'knight', x: 1, y: 0 },
  { id: 'zombie', kind: 'leech-zombie', x: 3, y: 0 },
];

export function SpecialView(): VNode {
  const { params } = usePlace();
  const tuning = useData({ operation: 'specialTuning', input: {} })?.values;
  const weapon = params.weapon ?? tuning?.weapons[0]?.name;
  const input = {
    ...inputOf(pick(params, 'charge')),
    damage: params.damage ? [typed(params.damage)] : [],
    fire: params.target ? { weapon, target: params.target } : undefined,
    creatures: CREATURES,
  };
  const isWaitingForWeapon = params.target && !weapon;
  const reply = useReply(isWaitingForWeapon ? null : { operation: 'special', input });
  const named = (name: string): { value: string; label: string } => ({ value: name, label: labelOf(name) });
  const controls = (
    <>
      <Amount label="Starting charge" name="charge" blank="0" />
      <Amount label="Damage dealt" name="damage" blank="0" />
      <Choice
        label="Weapon"
        name="weapon"
        value={weapon}
        options={tuning?.weapons.map(({ name }) => named(name)) ?? []}
      />
      <Choice label="Fire at" name="target" blank="Hold fire" options={CREATURES.map(({ id }) => named(id))} />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {(result, call) => (
          <>
            <Card title="Special attack">
              <p class="summary" aria-live="polite">
                {result.summary}
              </p>
              <ol class="meters">
                {result.events.map(({ type, detail, charge }) => (
                  <li key={type}>
                    <span>{detail}</span>
                    <progress max={tuning?.fullCharge} value={charge} aria-label="Charge" />
                    <b>{charge}</b>
                  </li>
                ))}
              </ol>
              <Figures
                of={Object.fromEntries(
                  result.creatures.map(({ id, x, target }) => [
                    `The ${id}, at ${x} m, is after`,
                    labelOf(target ?? 'nobody'),
                  ]),
                )}
              />
              <OtherGameNote />
            </Card>
            <Checks checks={result.checks} />
            <Copy call={call} fields={FIELDS} />
          </>
        )}
      </Answered>
    </Split>
  );
}
