import type { VNode } from 'preact';
import { PROJECTILE_KINDS } from '../../../core/facts.ts';
import { capitalised } from '../../../core/wording.ts';
import type { Params } from '../place.ts';
import { Amount, Choice, type Option, optionsOf, YES_OR_NO } from './fields.tsx';

/** The parameters that are not numbers. */
const OPTIONS: Record<string, Option[]> = {
  counterable: YES_OR_NO,
  parryable: YES_OR_NO,
  blockable: YES_OR_NO,
  rebound: YES_OR_NO,
  blockRebound: YES_OR_NO,
  huge: YES_OR_NO,
  targeted: YES_OR_NO,
  shooterAlive: YES_OR_NO,
  projectile: optionsOf(PROJECTILE_KINDS),
};

const LABELS: Record<string, string> = {
  priority: "Attack's priority",
  usingPriority: "Defender's priority",
  usingGuard: "Defender's Guard",
  projectile: 'Kind of shot',
  distance: 'Distance (m)',
  bearing: 'Bearing (degrees)',
  facing: 'Facing (degrees)',
};

interface Props {
  /** The API's name for it. */
  name: string;
  value?: string;
  changesFor?(value: string): Params;
}

/** The control for a parameter that the server says would settle an answer. */
export function WhatIf({ name, ...binding }: Props): VNode {
  const label = LABELS[name] ?? capitalised(name.replace(/[A-Z]/g, ' $&').toLowerCase());
  const options = Object.hasOwn(OPTIONS, name) ? OPTIONS[name] : undefined;
  const field = { label, name, blank: 'Not given', ...binding };
  return options ? <Choice {...field} options={options} /> : <Amount {...field} />;
}
