import { AI_CHECKS, DIFFICULTIES } from '../../../core/other-games/punish-counter/index.ts';
import { enumeration, flag, inputObject, integer, list, nullable, number, object, text } from '../../schema.ts';
import { checks, summary } from '../schema.ts';
import { frameMove, hitClass } from './hit-schema.ts';

const moveId = text("A move's id.");

export const confirmTable = object('PunishConfirmTable', 'What links after each strike.', {
  summary,
  confirms: list(
    'One for each strike.',
    object('PunishConfirms', 'What links after one strike that hits on its first active frame.', {
      move: moveId,
      advantage: integer('How many frames sooner than the victim the attacker can act, on a normal hit.'),
      punishAdvantage: nullable(integer('The same on a punish counter; null when that knocks down.')),
      always: list('The strikes that link after a normal hit.', moveId),
      onlyOnPunishCounter: list('The strikes that link only after a punish counter.', moveId),
      detail: text('Why, in words.'),
    }),
  ),
});

export const difficulty = enumeration('PunishDifficulty', 'How well an AI plays.', DIFFICULTIES);

export const opponent = inputObject('PunishOpponentInput', 'What the player is doing.', {
  move: frameMove,
  elapsed: integer('How many of its frames have passed.', { minimum: 0 }),
});

const confirm = nullable(moveId, 'The strike to link after it, if any.');

export const choice = object('PunishChoice', 'The move that an AI should throw.', {
  summary,
  move: nullable(moveId, 'Null when no strike lands safely.'),
  confirm,
  punishCounter: flag('Whether it would be a punish counter.'),
  chance: number('How often to throw it, from 0 to 1. The caller rolls.'),
  candidates: list(
    'Every strike, best first.',
    object('PunishCandidate', 'One strike, judged.', {
      move: moveId,
      lands: flag('Whether every check passes.'),
      landsAt: integer("The frame of the opponent's move on which it would hit."),
      hitClass: nullable(hitClass, "Null when it doesn't land."),
      confirm,
      damage: integer("With the confirm's; 0 when it doesn't land."),
      checks: checks(
        'PunishAiCheck',
        'Every condition.',
        enumeration('PunishAiCheckCode', 'A condition of landing.', AI_CHECKS),
      ),
    }),
  ),
});
