import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fighter, Move } from '../../client/index.ts';
import { fightersNamed, referenceTo as referenceAmong, type Side } from '../../core/names/directory.ts';
import { nameKey } from '../../core/names/key.ts';
import { type Message, message } from '../../messages/message.ts';
import { EVERY_ROW } from './api/call.ts';
import { useData, useReply } from './api/use-reply.ts';
import type { Option, Shown } from './form/field.ts';
import { callOf } from './form/parameters.ts';
import { SETTINGS } from './my-hero/settings.ts';
import { type Params, pick } from './place.ts';

/** Everyone who has a move to ask about. Empty until it has loaded. */
export const RosterContext = createContext<Fighter[]>([]);

export function useRoster(): Fighter[] {
  return useContext(RosterContext);
}

/** Elena is a hero and a boss, and in these her name means the boss. */
const sideOf = (parameter: string): Side => (['attacker', 'against'].includes(parameter) ? 'ENEMY' : 'HERO');

/** Whom a parameter names. */
export function findFighter(fighters: Fighter[], written: string | undefined, parameter = ''): Fighter | undefined {
  return written ? fightersNamed({ fighters }, written, sideOf(parameter))[0] : undefined;
}

export function referenceTo(fighters: Fighter[], fighter: Pick<Fighter, 'id' | 'slug'>, parameter: string): string {
  return referenceAmong({ fighters }, fighter, sideOf(parameter));
}

const GROUPS: [name: Message, holds: (fighter: Fighter) => boolean][] = [
  [message('label.heroes'), ({ playable }) => playable],
  [message('label.bosses'), ({ boss }) => boss],
  [message('view.title.enemies'), ({ playable, boss }) => !playable && !boss],
];

export function fighterOptions(fighters: Fighter[]): Option[] {
  return GROUPS.flatMap(([group, holds]) =>
    fighters
      .filter(holds)
      .flatMap(({ slug, name, encounters }) => [
        { value: slug, label: name, group },
        ...(encounters?.slice(1) ?? []).map((other) => ({ value: other.encounter, label: other.name, group })),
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

/** The value under which a picker lists whom a parameter names: one of their later encounters, or else the fighter. */
export function optionFor(roster: Fighter[], written: string | undefined, parameter: string): string | undefined {
  const fighter = findFighter(roster, written, parameter);
  const isNamed = (name: string): boolean => nameKey(name) === nameKey(written ?? '');
  const encounter = fighter?.encounters
    ?.slice(1)
    .find(({ encounter, name, aliases }) => [encounter, name, ...aliases].some(isNamed));
  return encounter?.encounter ?? (fighter && referenceTo(roster, fighter, parameter));
}

export function useMoves(written: string | undefined, parameter: string): Move[] {
  const fighter = findFighter(useRoster(), written, parameter)?.id;
  const moves = useData(fighter ? { operation: 'moves', input: { fighter, limit: EVERY_ROW } } : null)?.results ?? [];
  return moves.filter((move) => move.fighter === fighter);
}

/** Less those that the page's hero has yet to unlock. Undefined until that is known. */
export function useOwnedMoves(params: Params, parameter: string): Move[] | undefined {
  const fighter = findFighter(useRoster(), params[parameter], parameter);
  const moves = useMoves(params[parameter], parameter);
  const build = useReply(
    fighter?.playable ? callOf('build', { ...pick(params, ...SETTINGS), hero: `${fighter.id}` }) : null,
  );
  if (moves.length === 0 || build.isStale) return undefined;
  const owned = build.problem ? undefined : build.answer?.data.talents;
  return moves.filter(
    ({ needsTalent }) => !owned || needsTalent === null || owned.some(({ id }) => id === needsTalent),
  );
}

/** What a fighter strikes with where nothing is chosen. */
export function firstAttack(moves: Move[] = []): string | undefined {
  return (
    moves.find(({ damage }) => damage?.max) ??
    moves.find(({ attacks }) => attacks) ??
    moves[0]
  )?.number.toString();
}

export function moveOptions(moves: Move[] = []): Option[] {
  return moves.map(({ number, name }) => ({ value: `${number}`, label: `${number}. ${name}` }));
}

/** The control for the phase, for an enemy that has several. */
export function phaseControl(enemy: Fighter | undefined, blank = message('choice.wholeFight')): Shown {
  const options = (enemy?.phases ?? []).map(({ number }) => ({
    value: `${number}`,
    label: message('label.phases', { phases: [number] }),
  }));
  return options.length > 1 ? { phase: { options, blank } } : {};
}

/** The control for the part, for a move that has several. */
export function partControl(
  name: string,
  moves: Move[],
  move: string | undefined,
  blank = message('choice.everyPart'),
): Shown {
  const parts = moves.find(({ number }) => `${number}` === move)?.parts ?? [];
  const options = parts.map(({ number, harmless }) => ({
    value: `${number}`,
    label: message(harmless ? 'choice.harmlessPart' : 'label.partNumber', { part: number }),
  }));
  return options.length > 1 ? { [name]: { options, blank } } : {};
}
