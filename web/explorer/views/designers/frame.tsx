import type { VNode } from 'preact';
import { Fold } from '../../../common/card.tsx';
import { ControlGrid, Controls } from '../../form/controls.tsx';
import type { Field, Fields, Shown } from '../../form/field.ts';
import { usePlace } from '../../place.ts';

export function OtherGameNote(): VNode {
  return <p class="aside">This rule is from another game, and has no bearing on Pascal's Wager.</p>;
}

/** Shows what a field is when left out, by finding its place in the values that the server used. */
function withStored(field: Field, stored: unknown): Partial<Field> {
  const value = field.path?.split('.').reduce((holder, step) => (holder as Record<string, unknown>)?.[step], stored);
  return value === undefined || field.fallback ? {} : { fallback: String(value) };
}

interface Props {
  /** By title. The first is open, and so is any other that the URL says something of. */
  groups: Record<string, Fields>;
  /** The stored values, in the shape of the request. */
  stored: unknown;
  elsewhere?: string[];
  /** What the view knows of some controls, such as their choices. */
  details?: Shown;
}

export function GroupedControls({ groups, stored, elsewhere = [], details = {} }: Props): VNode {
  const { params } = usePlace();
  const [first = {}, ...later] = Object.values(groups);
  const shownOf = (fields: Fields): Shown =>
    Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, { ...withStored(field, stored), ...details[name] }]),
    );
  return (
    <>
      <Controls shown={shownOf(first)} elsewhere={[...elsewhere, ...later.flatMap(Object.keys)]} />
      {Object.entries(groups)
        .slice(1)
        .map(([title, fields]) => (
          <Fold key={title} title={title} isOpen={Object.keys(fields).some((name) => params[name])}>
            <ControlGrid shown={shownOf(fields)} />
          </Fold>
        ))}
    </>
  );
}
