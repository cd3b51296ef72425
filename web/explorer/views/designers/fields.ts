// The other games' pages are in plain English.
import { capitalised } from '../../../../core/wording.ts';
import { type Field, type Fields, optionsOf } from '../../form/field.ts';

type Details = Omit<Field, 'label' | 'kind'>;

/** `WHIFF_PUNISH` as "Whiff punish". */
export function labelOf(code: string): string {
  return capitalised(code.toLowerCase().replaceAll('_', ' '));
}

export const amount = (label: string, more?: Details): Field => ({ label, kind: 'number', ...more });
export const flag = (label: string, more?: Details): Field => ({ label, kind: 'flag', ...more });
export const tick = (label: string, more?: Details): Field => ({ label, kind: 'tick', ...more });
export const words = (label: string, more?: Details): Field => ({ label, kind: 'text', ...more });

export function choice(label: string, codes: readonly string[], more?: Details): Field {
  return { label, kind: 'code', options: optionsOf(codes, labelOf), ...more };
}

/** Gives each field its place within one object of the request. */
export function within(holder: string, fields: Fields): Fields {
  const placed = Object.entries(fields).map(([name, field]) => [
    name,
    { ...field, path: `${holder}.${field.path ?? name}` },
  ]);
  return Object.fromEntries(placed);
}
