import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fighter, Mechanic } from '../../../client/index.ts';
import { MECHANIC_LABELS } from '../../../core/labels.ts';
import { MECHANICS } from '../../../core/verdicts/types.ts';
import { useData } from '../api/use-reply.ts';
import { type Params, usePlace } from '../place.ts';
import { Choice, type Option } from './fields.tsx';

export const FightersContext = createContext<Fighter[]>([]);

const GROUPS = ['Heroes', 'Bosses', 'Enemies'];

function groupOf({ playable, boss }: Fighter): string {
  if (playable) return 'Heroes';
  return boss ? 'Bosses' : 'Enemies';
}

interface FighterProps {
  name: 'defender' | 'attacker';
  blank?: string;
  heroesOnly?: boolean;
  /** What no longer holds for another fighter. */
  resets?: string[];
}

export function FighterPicker({ name, blank, heroesOnly, resets = [] }: FighterProps): VNode {
  const fighters = useContext(FightersContext).filter(({ playable }) => playable || !heroesOnly);
  const options = GROUPS.flatMap((group) =>
    fighters
      .filter((fighter) => groupOf(fighter) === group)
      .map(({ slug, name }) => ({ value: slug, label: name, group }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
  return (
    <Choice
      label={name === 'defender' ? 'Defender' : 'Attacker'}
      name={name}
      blank={blank}
      options={options}
      changesFor={(value) => ({ ...cleared(resets), [name]: value })}
    />
  );
}

export function cleared(names: string[]): Params {
  return Object.fromEntries(names.map((name) => [name, '']));
}

export function useMoveOptions(fighter: string | undefined): Option[] {
  const moves = useData(fighter ? { operation: 'moves', input: { fighter, limit: 1000 } } : null);
  return moves?.results.map(({ number, name }) => ({ value: `${number}`, label: `${number}. ${name}` })) ?? [];
}

export function MovePicker({ blank, resets = [] }: { blank: string; resets?: string[] }): VNode {
  const options = useMoveOptions(usePlace().params.attacker);
  const changesFor = (move: string): Params => ({ ...cleared(['part', ...resets]), move });
  return <Choice label="Move" name="move" blank={blank} options={options} changesFor={changesFor} />;
}

/** The mechanic that a URL names, in any of the API's spellings. */
export function mechanicOf({ mechanic = '' }: Params): Mechanic | undefined {
  return MECHANICS.find((known) => known === mechanic.toUpperCase().replace('-', '_'));
}

export function MechanicPicker({ blank, resets = [] }: { blank?: string; resets?: string[] }): VNode {
  return (
    <Choice
      label="Mechanic"
      name="mechanic"
      blank={blank}
      value={mechanicOf(usePlace().params) ?? (blank ? '' : 'COUNTER')}
      options={MECHANICS.map((value) => ({ value, label: MECHANIC_LABELS[value] }))}
      changesFor={(mechanic) => ({ ...cleared(resets), mechanic })}
    />
  );
}

export function RulesPicker(): VNode {
  const { rules } = usePlace().params;
  return (
    <Choice
      label="Rules"
      name="rules"
      blank="The wiki's article"
      value={rules?.toUpperCase() === 'ARTICLE' ? '' : rules?.toUpperCase()}
      options={[{ value: 'GAME', label: "The game's scripts" }]}
    />
  );
}
