import type { VNode } from 'preact';
import type { SpecialResult } from '../../../../client/index.ts';
import { capitalised } from '../../../../core/wording.ts';
import { Card, Fold, Sentences } from '../../../common/card.tsx';
import { Mark } from '../../../common/mark.tsx';
import { useData, useReply } from '../../api/use-reply.ts';
import { inputFrom, listIn, readValue } from '../../form/field.ts';
import { ListEditor } from '../../form/list-editor.tsx';
import { inputOf } from '../../form/parameters.ts';
import { Checks } from '../../parts/checks.tsx';
import { Copy } from '../../parts/copy.tsx';
import { AnswerFirst, Lead } from '../../parts/layout.tsx';
import { type Params, usePlace } from '../../place.ts';
import { amount } from './fields.ts';
import { GroupedControls, OtherGameNote } from './frame.tsx';
import { ACCIDENT, CREATURE, SPECIAL_FIELDS, SPECIAL_GROUPS } from './special-fields.ts';

const SELECTION = 'fired reason summary charge experience creatures { id target }';

/** A room to try it in. */
const ROOM: Params[] = [
  { id: 'knight', kind: 'knight', x: '0', y: '0' },
  { id: 'second knight', kind: 'knight', x: '1', y: '0' },
  { id: 'zombie', kind: 'leech zombie', x: '3', y: '0' },
];

const labelsOf = (noun: string, article: string) => ({
  item: (number: number) => `${noun} ${number}`,
  remove: (number: number) => `Remove ${noun.toLowerCase()} ${number}`,
  add: `Add ${article} ${noun.toLowerCase()}`,
});

export function SpecialView(): VNode {
  const { params } = usePlace();
  const tuning = useData({ operation: 'specialTuning', input: {} })?.values;
  const creatures = listIn(params.creatures, ROOM);
  const accidents = listIn(params.accidents, []);
  const weapons = tuning?.weapons.map(({ name }) => name) ?? [];
  const weapon = params.target && (params.weapon ?? weapons[0]);
  const input = {
    ...inputOf({ ...params, weapon, creatures: '', accidents: '' }, SPECIAL_FIELDS),
    damage: params.damage?.match(/[^+\s]+/g)?.map((hit) => readValue(amount(''), hit)),
    creatures: creatures.map((creature) => ({ x: 0, y: 0, ...inputFrom(CREATURE, creature) })),
    accidents: accidents.map((accident) => inputFrom(ACCIDENT, accident)),
  };
  const reply = useReply(params.target && !weapon ? null : { operation: 'special', input });
  const named = (names: string[]): { options: { value: string; label: string }[] } => ({
    options: names.map((value) => ({ value, label: capitalised(value) })),
  });
  const ids = creatures.flatMap(({ id }) => id || []);
  const names = [...ids, ''].map((_, at) => `creature ${ids.length + 1 + at}`);
  const newCreature = { id: names.find((name) => !ids.includes(name)), kind: 'ghoul', x: '2', y: '2' };
  const full = Number(params.fullCharge) || tuning?.fullCharge;

  /** The target and the accidents go by a creature's name, so they follow a new one and go with it. */
  function renaming({ id }: Params, after: Params | undefined): Params {
    if (ids.filter((other) => other === id).length > 1) return {};
    const renamed = (name: string | undefined): string | undefined => (name === id ? after?.id : name);
    const left = accidents
      .map((accident) => ({ ...accident, attacker: renamed(accident.attacker), victim: renamed(accident.victim) }))
      .filter(({ attacker, victim }) => attacker !== undefined && victim !== undefined);
    const target = (params.target ?? '') === id ? after?.id : params.target;
    return { target, accidents: params.accidents && JSON.stringify(left) };
  }

  const controls = (
    <>
      <GroupedControls
        groups={SPECIAL_GROUPS}
        stored={{ tuning, fire: { weapon: weapons[0] } }}
        elsewhere={['creatures', 'accidents']}
        details={{ weapon: named(weapons), target: named(ids) }}
      />
      <Fold title="Who is in the room" isOpen={params.creatures !== undefined}>
        <ListEditor
          name="creatures"
          labels={labelsOf('Creature', 'a')}
          alongWith={renaming}
          items={creatures}
          newItem={newCreature}
          shownFor={() => ({ id: {}, kind: {}, x: {}, y: {} })}
        />
      </Fold>
      <Fold title="Creatures that hit each other" isOpen={params.accidents !== undefined}>
        <ListEditor
          name="accidents"
          labels={labelsOf('Accident', 'an')}
          items={accidents}
          newItem={{ attacker: ids[0], victim: ids.at(-1) }}
          shownFor={() => ({ attacker: named(ids), victim: named(ids) })}
        />
      </Fold>
    </>
  );

  return (
    <AnswerFirst reply={reply} controls={controls} lead={(result) => <Result result={result} full={full} />}>
      {(result, call) => (
        <>
          <Card title="Step by step">
            <ol class="meters">
              {result.events.map(({ detail, charge }, index) => (
                <li key={index}>
                  <span>{detail}</span>
                  <progress max={full} value={charge} aria-label="Charge" />
                  <b>{charge}</b>
                </li>
              ))}
            </ol>
            <Sentences
              of={result.creatures.map(
                ({ id, target }) => `The ${id} is after ${target ? `the ${target}` : 'nobody'}.`,
              )}
            />
          </Card>
          {result.checks.length > 0 && (
            <Card title="What firing needs">
              <Checks checks={result.checks} />
            </Card>
          )}
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}

function Result({ result: { fired, reason, charge, summary }, full }: { result: SpecialResult; full?: number }): VNode {
  const likelihood = fired ? 'YES' : reason ? 'NO' : undefined;
  const word = likelihood ? (
    <Mark of={likelihood}>{fired ? 'It fires' : 'It does not fire'}</Mark>
  ) : (
    `${charge} of ${full ?? '…'}`
  );
  return (
    <Lead word={word} likelihood={likelihood} sentence={summary}>
      <OtherGameNote />
    </Lead>
  );
}
