import type { VNode } from 'preact';
import { Control } from '../form/controls.tsx';
import { useFighterOptions } from '../roster.ts';

export function FighterPicker({ name, label }: { name: string; label: string }): VNode {
  return <Control name={name} details={{ label, options: useFighterOptions().defenders }} />;
}
