import type { VNode } from 'preact';
import { useData } from '../api/use-reply.ts';
import { usePlace } from '../place.ts';
import { Choice } from './fields.tsx';

const PRESETS = [
  { value: 'starting', label: 'Starting talents' },
  { value: 'none', label: 'No talents' },
];

/** A preset, or the talents of `hero` one by one. */
export function TalentPicker({ hero }: { hero?: string }): VNode {
  const { params, change } = usePlace();
  const talents = useData(hero ? { operation: 'talents', input: { hero, limit: 1000 } } : null)?.results ?? [];
  const text = params.talents === 'all' ? '' : (params.talents ?? '');
  const chosen = /^\d/.test(text) ? text.split(',') : [];
  const isEntryOf = (id: number, entry: string): boolean => Number.parseInt(entry, 10) === id;

  function toggle(id: number, isOn: boolean): void {
    const others = chosen.filter((entry) => !isEntryOf(id, entry));
    change({ talents: (isOn ? [...others, id] : others).join(',') || 'starting' });
  }

  return (
    <>
      <Choice
        label="Talents"
        name="talents"
        blank="Every talent"
        value={text}
        options={chosen.length > 0 ? [...PRESETS, { value: text, label: `${chosen.length} chosen` }] : PRESETS}
      />
      {talents.length > 0 && (
        <details class="talents">
          <summary>Choose talents</summary>
          <div>
            {talents.map(({ id, name }) => (
              <label key={id} class="toggle">
                <input
                  type="checkbox"
                  checked={chosen.some((entry) => isEntryOf(id, entry))}
                  onChange={({ currentTarget }) => toggle(id, currentTarget.checked)}
                />
                {name}
              </label>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
