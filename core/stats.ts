import { message } from '../messages/message.ts';
import { InputError } from './errors.ts';
import { type Fighter, type Move, phasesOf, type StatBlock } from './facts.ts';
import { memoize } from './memo.ts';
import { nameKey, nameWords } from './names/key.ts';

export interface StatChoice {
  /** The playthrough, from 1. */
  journey?: number;
  phase?: number;
}

export interface FightStage extends StatChoice {
  /** The name of one of the enemy's encounters, such as `Maddened Ascetic (rematch)`. */
  encounter?: string;
}

/** Stats stop growing after the fourth playthrough. */
export const LAST_JOURNEY = 4;

/** The first stat block that fits. A choice that the fighter's stats don't vary by, as a hero's don't, is passed over. */
export function statBlockOf({ stats }: Fighter, { journey, phase, encounter }: FightStage = {}): StatBlock | undefined {
  let blocks = stats;
  if (encounter !== undefined) {
    const own = stats.filter((block) => block.encounter === encounter);
    blocks = own.length > 0 ? own : stats.filter((block) => !block.encounter);
  }
  if (journey === undefined && phase === undefined) return blocks[0];
  const byJourney = journey !== undefined && blocks.some((block) => block.journey !== null);
  const byPhase = phase !== undefined && blocks.some((block) => block.phase !== null);
  return blocks.find(
    (block) => (!byJourney || block.journey === Math.min(journey, LAST_JOURNEY)) && (!byPhase || block.phase === phase),
  );
}

/** How many times a figure grows from one journey to another, where it is known by journey. */
export function growthOf(fighter: Fighter, stat: 'hp' | 'attack', from: number, to: number): number | undefined {
  const [before, after] = [from, to].map((journey) => {
    const block = statBlockOf(fighter, { journey });
    return block?.journey ? block[stat] : undefined;
  });
  return before && after ? Math.round((after / before) * 10) / 10 : undefined;
}

/** The stats behind a move: those chosen if it is used then, else those of the first phase and encounter that use it. */
export function statBlockFor(fighter: Fighter, move: Move | undefined, choice: FightStage): StatBlock | undefined {
  const chosen = statBlockOf(fighter, choice);
  const phases = fighter.phasesAreStances ? null : move?.phases;
  const otherPhase = chosen?.phase && phases && !phases.includes(chosen.phase) ? phases[0] : undefined;
  const encounters = move?.encounters;
  const otherEncounter = chosen?.encounter && !encounters?.includes(chosen.encounter) ? encounters?.[0] : undefined;
  if (otherPhase === undefined && otherEncounter === undefined) return chosen;
  const moved = {
    journey: choice.journey,
    phase: otherPhase ?? choice.phase,
    encounter: otherEncounter ?? choice.encounter,
  };
  return statBlockOf(fighter, moved) ?? chosen;
}

const encountersByKey = memoize(
  ({ encounters }: Fighter) =>
    new Map(encounters?.flatMap(({ name, aliases }) => [name, ...aliases].map((each) => [nameKey(each), name]))),
);

/** The encounter that a player's name for the fighter picks, if it picks one. */
export function encounterMeant(fighter: Fighter | undefined, name: string | number | undefined): string | undefined {
  return fighter?.encounters && name !== undefined ? encountersByKey(fighter).get(nameKey(String(name))) : undefined;
}

/** The fighter under the name of an encounter other than the usual one. It is for sentences only. */
export function asMetIn(fighter: Fighter, encounter: string | undefined): Fighter {
  const met = fighter.encounters?.find(({ name }, index) => index > 0 && name === encounter);
  if (!met) return fighter;
  const takesArticle = fighter.takesArticle || nameWords(met.name)[0] !== nameWords(fighter.name)[0];
  // The game's translations name the fighter, and would not tell its fights apart.
  return { ...fighter, name: met.name, translations: {}, takesArticle };
}

/** The phases of one of the fighter's encounters. */
export function phasesIn(fighter: Fighter, encounter: string | undefined): number[] {
  return fighter.encounters?.find(({ name }) => name === encounter)?.phases ?? phasesOf(fighter);
}

/** Refuses a phase that none of the fighters has, rather than answer for another. */
export function checkPhase(fighters: readonly Fighter[], phase: number | undefined, encounter?: string): void {
  if (phase === undefined) return;
  // A hero's one phase would let through the phase that an encounter lacks.
  const enemies = fighters.filter(({ playable }) => !playable);
  const phased = enemies.length > 0 ? enemies : fighters;
  const phases = [...new Set(phased.flatMap((fighter) => phasesIn(fighter, encounter)))].sort();
  if (phases.includes(phase)) return;
  const met = fighters.map((fighter) => asMetIn(fighter, encounter));
  throw new InputError('INVALID_PARAMETER', message('error.noSuchPhase', { phases, fighters: met, phase }), {
    parameter: 'phase',
    suggestions: phases.map(String),
  });
}
