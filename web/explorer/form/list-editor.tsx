import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { cleared, type Params, usePlace } from '../place.ts';
import type { Shown } from './controls.tsx';
import { FieldsContext, fieldOf, followersOf } from './field.ts';
import { FieldInput } from './inputs.tsx';

/** A URL holds a list of things as JSON. Anything else there gives `otherwise`. */
export function listIn(text: string | undefined, otherwise: Params[]): Params[] {
  try {
    const listed: object[] = JSON.parse(text ?? '');
    return listed.map((item) => Object.fromEntries(Object.entries(item).map(([name, value]) => [name, String(value)])));
  } catch {
    return otherwise;
  }
}

interface Props {
  /** The parameter that holds the list. Its field's label names one item. */
  name: string;
  items: Params[];
  fewest?: number;
  newItem: Params;
  /** An item's own controls. Whatever else it holds gets one too. */
  shownFor(item: Params, index: number): Shown;
}

export function ListEditor({ name, items, fewest = 0, newItem, shownFor }: Props): VNode {
  const { change, adjust } = usePlace();
  const fields = useContext(FieldsContext);
  const noun = fieldOf(fields, name).label;
  const written = (list: Params[]): Params => ({ [name]: JSON.stringify(list) });

  function edit(index: number, item: Params, part: string, value: string, isTyped: boolean): void {
    const entries = Object.entries({ ...item, ...cleared(followersOf(fields, item, part)), [part]: value });
    // The one being edited stays even when empty, and so does its control.
    const kept = Object.fromEntries(entries.filter(([each, text]) => text || each === part));
    (isTyped ? adjust : change)(written(items.with(index, kept)));
  }

  function remove(index: number, button: HTMLElement): void {
    button.closest('.list-editor')?.querySelector<HTMLElement>(':scope > button')?.focus({ preventScroll: true });
    change(written(items.toSpliced(index, 1)));
  }

  return (
    <div class="list-editor stack">
      {items.map((item, index) => {
        const shown = shownFor(item, index);
        return (
          <fieldset key={index} class="fields">
            <legend>
              {noun} {index + 1}
            </legend>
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
                Remove {noun.toLowerCase()} {index + 1}
              </button>
            )}
          </fieldset>
        );
      })}
      <button type="button" onClick={() => change(written([...items, newItem]))}>
        Add {/^[aeiou]/i.test(noun) ? 'an' : 'a'} {noun.toLowerCase()}
      </button>
    </div>
  );
}
