import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type Params, usePlace } from '../place.ts';
import { type Text, useText } from '../text.ts';
import { FieldsContext, fieldOf, type Shown, withFollowers } from './field.ts';
import { FieldInput } from './inputs.tsx';

interface Props {
  /** The parameter that holds the list. */
  name: string;
  labels: { item(number: number): Text; remove(number: number): Text; add: Text };
  items: Params[];
  fewest?: number;
  newItem: Params;
  /** What else changes with one item. */
  alongWith?(before: Params, after: Params | undefined): Params;
  /** An item's own controls. Whatever else it holds gets one too. */
  shownFor(item: Params, index: number): Shown;
}

export function ListEditor({ name, labels, items, fewest = 0, newItem, alongWith, shownFor }: Props): VNode {
  const { change, adjust } = usePlace();
  const fields = useContext(FieldsContext);
  const text = useText();
  const written = (list: Params[]): Params => ({ [name]: JSON.stringify(list) });

  function edit(index: number, item: Params, part: string, value: string, isTyped: boolean): void {
    const entries = Object.entries({ ...item, ...withFollowers(fields, item, { [part]: value }) });
    // The one being edited stays even when empty, and so does its control.
    const kept = Object.fromEntries(entries.filter(([each, text]) => text || each === part));
    (isTyped ? adjust : change)({ ...alongWith?.(item, kept), ...written(items.with(index, kept)) });
  }

  function remove(index: number, button: HTMLElement): void {
    button.closest('.list-editor')?.querySelector<HTMLElement>(':scope > button')?.focus({ preventScroll: true });
    change({ ...alongWith?.(items[index] ?? {}, undefined), ...written(items.toSpliced(index, 1)) });
  }

  return (
    <div class="list-editor stack">
      {items.map((item, index) => {
        const shown = shownFor(item, index);
        return (
          <fieldset key={index} class="fields">
            <legend>{text(labels.item(index + 1))}</legend>
            {[...new Set([...Object.keys(shown), ...Object.keys(item)])].map((part) => (
              <FieldInput
                key={part}
                field={{ ...fieldOf(fields, part), ...shown[part] }}
                text={item[part]}
                onChange={(value, isTyped) => edit(index, item, part, value, isTyped)}
              />
            ))}
            {items.length > fewest && (
              <button type="button" class="quiet" onClick={({ currentTarget }) => remove(index, currentTarget)}>
                {text(labels.remove(index + 1))}
              </button>
            )}
          </fieldset>
        );
      })}
      <button type="button" onClick={() => change(written([...items, newItem]))}>
        {text(labels.add)}
      </button>
    </div>
  );
}
