import { type Message, message, paragraph } from '../messages/message.ts';
import type { Fighter, Move, Talent } from './facts.ts';
import { baseName, namesOf } from './guides/words.ts';
import { optionalText } from './said.ts';

const MOST_NAMED = 4;
/** From here on, moves are those that every hero has, and a talent for one of them names it. */
const FIRST_SHARED_MOVE = 100;

function movesOf({ moves }: Fighter, { id, type, covers }: Talent): Move[] {
  if (type === 'SkillOpen') return moves.filter((move) => move.needsTalent === id && move.number < FIRST_SHARED_MOVE);
  const covered = moves.filter(({ number }) => covers?.some(({ move }) => move === number));
  return covered.length === 1 ? covered.filter(({ number }) => number < FIRST_SHARED_MOVE) : covered;
}

/** What a talent does, with the first few moves that it unlocks or bears on. `null` if nothing is known. */
export function talentEffectSaid(hero: Fighter, talent: Talent): Message | null {
  const unlocks = talent.type === 'SkillOpen';
  const all = namesOf(movesOf(hero, talent), hero.moves).filter(
    ({ name }) => !unlocks || baseName(name) !== talent.name,
  );
  if (!talent.effect && all.length === 0) return null;
  const moves = all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), message('talentEffect.others')] : all;
  return paragraph([
    optionalText(talent.effect),
    moves.length > 0 && message(unlocks ? 'talentEffect.unlocks' : 'talentEffect.appliesTo', { moves }),
  ]);
}
