import { type Message, message } from '../../messages/message.ts';
import { hardestFirst } from '../damage/ranges.ts';
import { type Fighter, type Move, sanityOf } from '../facts.ts';
import { optionalText } from '../said.ts';
import type { GuidePhase } from '../shapes.ts';
import { type FightStage, phasesIn, statBlockOf } from '../stats.ts';
import type { Attack } from './attacks.ts';
import { firstFew, namesOf, sentences } from './words.ts';

/** "phase 2 starts when the hero turns Lunatic". */
function triggerSaid(enemy: Fighter, phase: number): Message {
  const startsWhen = enemy.phases?.find(({ number }) => number === phase)?.startsWhen;
  return message('guide.phase.starts', { phase, when: optionalText(startsWhen) });
}

/** The one phase after the first that all of the moves belong to, where the stage has several. */
export function laterPhaseOf(enemy: Fighter, stage: FightStage, moves: readonly Move[]): number | null {
  if (enemy.phasesAreStances || stage.phase !== undefined || phasesIn(enemy, stage.encounter).length < 2) return null;
  const [phase, ...others] = new Set(moves.flatMap(({ phases }) => phases ?? 1));
  return !phase || phase === 1 || others.length > 0 ? null : phase;
}

function defenceSaid(enemy: Fighter, stage: FightStage, from: number, to: number): Message | null {
  const [before, after] = [from, to].map((phase) => statBlockOf(enemy, { ...stage, phase })?.defence);
  if (!before || !after || before === after) return null;
  return message('guide.phase.defence', { enemy, rises: after > before, before, after });
}

/** `attacks` are those of the whole fight. */
export function guidePhases(enemy: Fighter, attacks: readonly Attack[], stage: FightStage): GuidePhase[] {
  const phases = phasesIn(enemy, stage.encounter);
  if (phases.length < 2) return [];
  const sanity = sanityOf(enemy, stage.encounter);
  const all = attacks.toSorted(hardestFirst).map(({ move }) => move);
  return phases.map((phase, index) => {
    const previous = enemy.phasesAreStances ? undefined : phases[index - 1];
    const moves = enemy.phasesAreStances
      ? all.filter((move) => move.phases?.includes(phase) && move.phases.length < phases.length)
      : all.filter((move) => move.phases?.find((each) => phases.includes(each)) === phase);
    // A fight does not open with a move that waits for something.
    const named = index > 0 || enemy.phasesAreStances ? moves : moves.filter(({ condition }) => !condition);
    const attacks = named.length > 0 ? firstFew(namesOf(named, all), 5) : null;
    const startsWhen = enemy.phases?.find(({ number }) => number === phase)?.startsWhen;
    const share = sanity?.startsPhase === phase && sanity.healsTo;
    const clauses =
      previous === undefined
        ? [
            message(`guide.phase.${enemy.phasesAreStances ? 'stance' : 'opens'}`, {
              phase,
              attacks,
              when: optionalText(startsWhen),
            }),
          ]
        : [
            triggerSaid(enemy, phase),
            !!share && message('guide.phase.heals', { enemy, share }),
            attacks && message('guide.phase.brings', { attacks }),
            defenceSaid(enemy, stage, previous, phase),
          ];
    return { phase, moves: moves.map(({ number }) => number).sort((a, b) => a - b), text: sentences(clauses) };
  });
}
