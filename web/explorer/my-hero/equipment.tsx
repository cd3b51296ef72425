import type { VNode } from 'preact';
import type { Trophy } from '../../../client/index.ts';
import { STAT_NAMES, TROPHY_CATEGORIES } from '../../../core/facts/builds.ts';
import { nameKey } from '../../../core/names/key.ts';
import { message } from '../../../messages/message.ts';
import { useSay } from '../../common/language.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useData } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import type { Option } from '../form/field.ts';
import { FieldInput, Select, Tick } from '../form/inputs.tsx';
import { useMyHero } from './changes.ts';
import { type Entry, entriesIn, entriesText } from './entries.ts';

const SLOTS = [0, 1];

function optionsOf(items: { id: number; name: string }[]): Option[] {
  return items.map(({ id, name }) => ({ value: `${id}`, label: name })).sort((a, b) => a.label.localeCompare(b.label));
}

export function Trophies(): VNode {
  const say = useSay();
  const { settings } = usePageContext();
  const { edit } = useMyHero();
  const trophies = useData({ operation: 'trophies', input: { limit: EVERY_ROW } })?.results ?? [];
  const worn = entriesIn(settings.trophies, trophies);

  function put(old: Entry<Trophy> | undefined, item: Trophy | undefined, more?: Partial<Entry<Trophy>>): void {
    const at = old ? worn.indexOf(old) : worn.length;
    edit({ trophies: entriesText(worn.toSpliced(at, 1, ...(item ? [{ item, ...more }] : []))) });
  }

  function slot(category: (typeof TROPHY_CATEGORIES)[number], index: number): VNode {
    const entry = worn.filter(({ item }) => item.category === category)[index];
    const free = trophies.filter(
      (each) => each.category === category && !worn.some((other) => other !== entry && other.item === each),
    );
    const label = say('myHero.slot', { category: message(`label.code.${category}`), number: index + 1 });
    const levels = Array.from({ length: (entry?.item.maxPlus ?? 0) + 1 }, (_, plus) => ({
      value: `${plus}`,
      label: `+${plus}`,
    }));
    return (
      <div key={label} class="trophy">
        <Select
          label={label}
          blank={say('choice.none')}
          value={`${entry?.item.id ?? ''}`}
          options={optionsOf(free)}
          onChange={(id) =>
            put(
              entry,
              trophies.find((each) => `${each.id}` === id),
            )
          }
        />
        {entry && levels.length > 1 && (
          <Select
            label={say('myHero.enhanced')}
            value={`${entry.count ?? 0}`}
            options={levels}
            onChange={(plus) => put(entry, entry.item, { count: Number(plus) })}
          />
        )}
        {entry && <Rolls entry={entry} onChange={(rolls) => put(entry, entry.item, { rolls })} />}
      </div>
    );
  }

  return (
    <div class="trophies">{TROPHY_CATEGORIES.flatMap((category) => SLOTS.map((index) => slot(category, index)))}</div>
  );
}

/** A trophy that drops with random stats counts for nothing until the player gives theirs. */
function Rolls({
  entry: { item, rolls },
  onChange,
}: {
  entry: Entry<Trophy>;
  onChange(rolls: Record<string, string>): void;
}): VNode {
  const rolled = item.bonuses.flatMap(({ stat, values }) =>
    STAT_NAMES.filter((name) => values.length === 0 && nameKey(name) === nameKey(stat)),
  );
  return (
    <>
      {rolled.map((stat) => (
        <FieldInput
          key={stat}
          field={{ label: message(`label.stat.${stat}`), kind: 'number', blank: message('choice.notGiven') }}
          text={rolls?.[stat]}
          onChange={(typed) => onChange({ ...rolls, [stat]: typed.replace(/\D/g, '') })}
        />
      ))}
    </>
  );
}

export function Statuses(): VNode {
  const say = useSay();
  const { settings } = usePageContext();
  const { edit } = useMyHero();
  const statuses =
    useData({ operation: 'statuses', input: { limit: EVERY_ROW } })?.results.filter(({ effect }) => effect) ?? [];
  const active = entriesIn(settings.statuses, statuses);
  const set = (entries: typeof active): void => edit({ statuses: entriesText(entries) });
  return (
    <div>
      <Select
        label={say('myHero.addStatus')}
        value=""
        options={optionsOf(statuses.filter((status) => !active.some(({ item }) => item === status)))}
        onChange={(id) => set([...active, ...entriesIn(id, statuses)])}
      />
      {active.map((entry) => (
        <Tick
          key={entry.item.id}
          label={entry.item.name}
          isOn
          onChange={() => set(active.filter((other) => other !== entry))}
        />
      ))}
    </div>
  );
}
