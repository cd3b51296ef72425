import type { Fighter, Move } from '../facts.ts';
import { phasesIn, statBlockOf } from '../stats.ts';
import { type Attack, hardestFirst } from './attacks.ts';
import type { GuidePhase, GuideQuery } from './types.ts';
import { firstFew, namesOf, sentences } from './words.ts';

/** "phase 2 starts when the hero turns Lunatic", if a source says what starts it. */
export function triggerText(enemy: Fighter, phase: number): string | null {
  const startsWhen = enemy.phases?.find(({ number }) => number === phase)?.startsWhen;
  return startsWhen ? `phase ${phase} starts when ${startsWhen}` : null;
}

/** The one phase after the first that all of the moves belong to, if there is one. */
export function laterPhaseOf({ phasesAreStances }: Fighter, moves: readonly Move[]): number | null {
  const [phase, ...others] = new Set(moves.flatMap(({ phases }) => phases ?? 1));
  return phasesAreStances || !phase || phase === 1 || others.length > 0 ? null : phase;
}

function defenceText(enemy: Fighter, query: GuideQuery, from: number, to: number): string | null {
  const [before, after] = [from, to].map((phase) => statBlockOf(enemy, { ...query, phase })?.defence);
  if (!before || !after || before === after) return null;
  return `${enemy.pronoun} defence ${after > before ? 'rises' : 'falls'} from ${before} to ${after}`;
}

/** `attacks` are those of the whole fight. */
export function guidePhases(enemy: Fighter, attacks: readonly Attack[], query: GuideQuery): GuidePhase[] {
  const phases = phasesIn(enemy, query.encounter);
  if (phases.length < 2) return [];
  const all = hardestFirst(attacks).map(({ move }) => move);
  return phases.map((phase, index) => {
    const previous = enemy.phasesAreStances ? undefined : phases[index - 1];
    const moves = enemy.phasesAreStances
      ? all.filter((move) => move.phases?.includes(phase) && move.phases.length < phases.length)
      : all.filter((move) => move.phases?.find((each) => phases.includes(each)) === phase);
    const names = firstFew(namesOf(moves, all), 5);
    let clauses: (string | null)[];
    if (enemy.phasesAreStances) clauses = [`stance ${phase} has ${names || 'no attack of its own'}`];
    else if (previous === undefined) clauses = [`the fight opens in phase ${phase}${names && `, with ${names}`}`];
    else {
      const trigger = triggerText(enemy, phase) ?? `no source says what starts phase ${phase}`;
      clauses = [trigger, names && `it brings ${names}`, defenceText(enemy, query, previous, phase)];
    }
    return { phase, moves: moves.map(({ number }) => number).sort((a, b) => a - b), text: sentences(clauses) };
  });
}
