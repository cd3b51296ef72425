import type { VNode } from 'preact';
import { PROJECTILE_KINDS } from '../../../core/facts.ts';
import { MECHANICS } from '../../../core/verdicts/types.ts';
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
  critical: YES_OR_NO,
  invulnerable: YES_OR_NO,
  autoSkill: optionsOf(['DODGE', 'BLOCK', 'NONE']),
  guarding: optionsOf(['PLAIN', 'PERFECT', 'NONE']),
  ruledOut: optionsOf(MECHANICS),
  projectile: optionsOf(PROJECTILE_KINDS),
};

const LABELS = new Map(
  Object.entries({
    priority: "Attack's priority",
    usingPriority: "Defender's priority",
    usingGuard: "Defender's Guard",
    projectile: 'Kind of shot',
    distance: 'Distance (m)',
    bearing: 'Bearing (degrees)',
    facing: 'Facing (degrees)',
  }),
);

interface Props {
  /** The API's name for it. */
  name: string;
  value?: string;
  changesFor?(value: string): Params;
}

/** The control for a parameter that the server says would settle an answer. */
export function WhatIf({ name, ...binding }: Props): VNode {
  const words = name.replace(/\[(\d)\]/, (_, index) => ` ${Number(index) + 1}`).replace(/[A-Z]/g, ' $&');
  const label = LABELS.get(name) ?? capitalised(words.replace('.', ': ').toLowerCase());
  const leaf = name.slice(name.indexOf('.') + 1);
  const options = Object.hasOwn(OPTIONS, leaf) ? OPTIONS[leaf] : undefined;
  const field = { label, name, blank: 'Not given', ...binding };
  return options ? <Choice {...field} options={options} /> : <Amount {...field} />;
}
