import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fighter, Move } from '../../client/index.ts';
import { nameKey } from '../../core/names/key.ts';
import { EVERY_ROW } from './api/call.ts';
import { useData } from './api/use-reply.ts';
import type { Shown } from './form/controls.tsx';
import type { Option } from './form/field.ts';

/** Everyone who has a move to ask about. Empty until it has loaded. */
export const RosterContext = createContext<Fighter[]>([]);

export function useRoster(): Fighter[] {
  return useContext(RosterContext);
}

/** Whom a parameter names. Elena is a hero and a boss, and the attacker's name means the boss. */
export function findFighter(roster: Fighter[], written: string | undefined, parameter = ''): Fighter | undefined {
  if (!written) return undefined;
  const key = nameKey(written);
  const fitting = roster.filter(({ id, slug, name, aliases }) =>
    [`${id}`, slug, name, ...aliases].some((known) => nameKey(known) === key),
  );
  return fitting.find(({ playable }) => playable === (parameter !== 'attacker')) ?? fitting[0];
}

const GROUPS: [name: string, holds: (fighter: Fighter) => boolean][] = [
  ['Heroes', ({ playable }) => playable],
  ['Bosses', ({ boss }) => boss],
  ['Enemies', ({ playable, boss }) => !playable && !boss],
];

export function fighterOptions(fighters: Fighter[]): Option[] {
  return GROUPS.flatMap(([group, holds]) =>
    fighters
      .filter(holds)
      .flatMap(({ slug, name, encounters }) => [
        { value: slug, label: name, group },
        ...(encounters?.slice(1) ?? []).map((other) => ({ value: other.name, label: other.name, group })),
      ])
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
}

/** The choices for each side. An attacker who shares a name with a boss goes by id. */
export function useFighterOptions(): Record<'heroes' | 'enemies' | 'defenders' | 'attackers', Option[]> {
  const roster = useRoster();
  return {
    heroes: fighterOptions(roster.filter(({ playable }) => playable)),
    enemies: fighterOptions(roster.filter(({ playable }) => !playable)),
    defenders: fighterOptions(roster),
    attackers: fighterOptions(
      roster.map((fighter) => ({ ...fighter, slug: referenceTo(roster, fighter, 'attacker') })),
    ),
  };
}

/** The slug, or the id where the slug would be read as someone else. */
export function referenceTo(roster: Fighter[], { id, slug }: Pick<Fighter, 'id' | 'slug'>, parameter: string): string {
  return (findFighter(roster, slug, parameter)?.id ?? id) === id ? slug : `${id}`;
}

/** The value under which a picker lists whom a parameter names: one of their later encounters, or else the fighter. */
export function optionFor(roster: Fighter[], written: string | undefined, parameter: string): string | undefined {
  const fighter = findFighter(roster, written, parameter);
  const isNamed = (name: string): boolean => nameKey(name) === nameKey(written ?? '');
  const encounter = fighter?.encounters?.slice(1).find(({ name, aliases }) => [name, ...aliases].some(isNamed));
  return encounter?.name ?? (fighter && referenceTo(roster, fighter, parameter));
}

export function useMoves(written: string | undefined, parameter: string): Move[] {
  const fighter = findFighter(useRoster(), written, parameter)?.id;
  const moves = useData(fighter ? { operation: 'moves', input: { fighter, limit: EVERY_ROW } } : null)?.results ?? [];
  return moves.filter((move) => move.fighter === fighter);
}

export function moveOptions(moves: Move[]): Option[] {
  return moves.map(({ number, name }) => ({ value: `${number}`, label: `${number}. ${name}` }));
}

/** The control for the phase, for an enemy that has several. */
export function phaseControl(enemy: Fighter | undefined, blank: string): Shown {
  const options = enemy?.phases?.map(({ number }) => ({ value: `${number}`, label: `Phase ${number}` })) ?? [];
  return options.length > 1 ? { phase: { options, blank } } : {};
}

/** The control for the part, for a move that has several. */
export function partControl(name: string, moves: Move[], move: string | undefined, blank = 'Every part'): Shown {
  const parts = moves.find(({ number }) => `${number}` === move)?.parts ?? [];
  const options = parts.map(({ number, harmless }) => ({
    value: `${number}`,
    label: `Part ${number}${harmless ? ' (no hit)' : ''}`,
  }));
  return options.length > 1 ? { [name]: { options, blank } } : {};
}
