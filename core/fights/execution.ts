import { type Message, message, paragraph } from '../../messages/message.ts';
import { setPiecesOf } from '../facts.ts';
import { factText } from '../said.ts';
import type { FightAttack } from '../shapes.ts';
import { phasesIn } from '../stats.ts';
import { gateOf } from './course.ts';
import { type Opponent, opponentSaid } from './opponent.ts';

/** When an Execution can be made. `attack` is the one that the summary is about. */
export function executionSaid(opponent: Opponent, attack: FightAttack | undefined): Message {
  const { fighter, stage } = opponent;
  const enemy = opponentSaid(opponent);
  const pieces = setPiecesOf(fighter, { encounter: stage.encounter });
  const [gate, rule] = [gateOf(pieces), pieces.find(({ kind }) => kind === 'EXECUTION')];
  const factor = rule?.factor?.max ?? 1;
  const phases = phasesIn(fighter, stage.encounter).filter((phase) => rule?.phases && !rule.phases.includes(phase));
  const part = pieces.find(({ kind, statuses, shares }) => kind === 'PART' && shares && statuses?.includes('Weakened'));
  if (factor === 0 && phases.length === 0) return message('fight.execution.never', { enemy });
  return paragraph([
    gate
      ? message('fight.execution.gated', { enemy, part: factText(gate.name ?? '') })
      : message('fight.execution.weakened', { enemy, uses: attack?.usesToWeaken, move: attack?.name ?? '' }),
    part && message('fight.execution.part', { part: factText(part.name ?? ''), share: part.shares?.[0] ?? 0, enemy }),
    factor > 1 && message('fight.execution.factor', { factor }),
    factor === 0 && message('fight.execution.onlyIn', { phases }),
    factor === 0 && !!rule?.note && factText(rule.note),
  ]);
}
