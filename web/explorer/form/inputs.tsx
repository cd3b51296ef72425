import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { message } from '../../../messages/message.ts';
import { type Text, useText } from '../text.ts';
import { type Field, NO_CODES, type Option, readValue } from './field.ts';

interface Props {
  label: Text;
  value: string;
  /** What leaving it empty means. */
  blank?: Text;
  onChange(value: string): void;
}

export function Select({ label, value, blank, onChange, options }: Props & { options: Option[] }): VNode {
  const id = useId();
  const text = useText();
  const groups = [...new Set(options.map(({ group }) => group))];
  const optionsIn = (wanted?: Text): VNode[] =>
    options
      .filter(({ group }) => group === wanted)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {text(option.label)}
        </option>
      ));

  return (
    <div class="field">
      <label for={id}>{text(label)}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {(blank || !value) && <option value="">{text(blank ?? message('choice.choose'))}</option>}
        {/* A URL can name what the list lacks. */}
        {value && !options.some((option) => option.value === value) && <option value={value}>{value}</option>}
        {groups.map((group) =>
          group ? (
            <optgroup key={text(group)} label={text(group)}>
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

/** A text box for numbers too, since a number box hides what it can't read. */
function TextBox({ label, value, blank, onChange, isNumber }: Props & { isNumber?: boolean }): VNode {
  const id = useId();
  const text = useText();
  return (
    <div class="field">
      <label for={id}>{text(label)}</label>
      <input
        id={id}
        inputMode={isNumber ? 'decimal' : undefined}
        autocomplete="off"
        placeholder={blank && text(blank)}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

export function Tick({ label, isOn, onChange }: { label: Text; isOn: boolean; onChange(isOn: boolean): void }): VNode {
  const text = useText();
  return (
    <label class="toggle">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {text(label)}
    </label>
  );
}

function Ticks({ label, value, onChange, options }: Props & { options: Option[] }): VNode {
  const text = useText();
  const chosen = value.split(',');
  function toggle(code: string, isOn: boolean): void {
    const codes = options
      .map((option) => option.value)
      .filter((each) => (each === code ? isOn : chosen.includes(each)));
    onChange(codes.join(',') || NO_CODES);
  }
  return (
    <fieldset class="ticks">
      <legend>{text(label)}</legend>
      {options.map(({ value: code, label }) => (
        <Tick key={code} label={label} isOn={chosen.includes(code)} onChange={(isOn) => toggle(code, isOn)} />
      ))}
    </fieldset>
  );
}

const YES_OR_NO: Option[] = [
  { value: 'true', label: message('term.likelihood.YES') },
  { value: 'false', label: message('term.likelihood.NO') },
];

interface FieldInputProps {
  field: Field;
  text: string | undefined;
  /** `isTyped` is true for each key pressed in a text box. */
  onChange(text: string, isTyped: boolean): void;
}

/** The input that suits a field. */
export function FieldInput({ field, text = '', onChange }: FieldInputProps): VNode {
  const { label, kind, fallback } = field;
  const options = field.options ?? (kind === 'flag' ? YES_OR_NO : undefined);
  const inForce = text || fallback;
  const value = inForce ? String(readValue(field, inForce)) : '';
  const choose = (chosen: string): void => onChange(chosen, false);

  if (kind === 'tick')
    return <Tick label={label} isOn={value === 'true'} onChange={(on) => choose(on ? 'true' : '')} />;
  if (options && field.isList) return <Ticks label={label} value={value} options={options} onChange={choose} />;
  if (options) return <Select label={label} value={value} blank={field.blank} options={options} onChange={choose} />;
  return (
    <TextBox
      label={label}
      value={text}
      blank={fallback ?? field.blank}
      isNumber={kind === 'number'}
      onChange={(typed) => onChange(typed, true)}
    />
  );
}
