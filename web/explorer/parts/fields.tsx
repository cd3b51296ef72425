import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { labelOf } from '../../common/labels.ts';
import { type Params, usePlace } from '../place.ts';

export interface Option {
  value: string;
  label: string;
  group?: string;
}

export const YES_OR_NO: Option[] = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function optionsOf(codes: readonly string[]): Option[] {
  return codes.map((value) => ({ value, label: labelOf(value) }));
}

interface FieldProps {
  label: string;
  /** The page's parameter that it shows and sets. */
  name: string;
  /** What leaving it out means. */
  blank?: string;
  /** For a control that is not simply its parameter. */
  value?: string;
  changesFor?(value: string): Params;
}

export function Choice({ label, name, blank, value, changesFor, options }: FieldProps & { options: Option[] }): VNode {
  const { params, change } = usePlace();
  const id = useId();
  const chosen = value ?? params[name] ?? '';
  const groups = [...new Set(options.map(({ group }) => group))];
  const optionsIn = (wanted?: string): VNode[] =>
    options
      .filter(({ group }) => group === wanted)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={chosen}
        onChange={({ currentTarget: { value } }) => change(changesFor?.(value) ?? { [name]: value })}
      >
        {(blank || !chosen) && <option value="">{blank || 'Choose…'}</option>}
        {/* A URL can name what the list lacks. */}
        {chosen && !options.some((option) => option.value === chosen) && <option value={chosen}>{chosen}</option>}
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ) : (
            optionsIn()
          ),
        )}
      </select>
    </div>
  );
}

/** A text box, since a number box hides what it can't read and the server says what is wrong with it. */
export function Amount({ label, name, blank, value, changesFor }: FieldProps): VNode {
  const { params, adjust } = usePlace();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        inputMode="decimal"
        autocomplete="off"
        placeholder={blank}
        value={value ?? params[name] ?? ''}
        onInput={({ currentTarget: { value } }) => adjust(changesFor?.(value) ?? { [name]: value })}
      />
    </div>
  );
}

export function Toggle({ label, name }: Pick<FieldProps, 'label' | 'name'>): VNode {
  const { params, change } = usePlace();
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={params[name] === 'true'}
        onChange={({ currentTarget: { checked } }) => change({ [name]: checked ? 'true' : '' })}
      />
      {label}
    </label>
  );
}
