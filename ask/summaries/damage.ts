import type { Facts } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import type { Fight, FightThreat } from '../../core/shapes.ts';
import { type Message, message } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { stageOf, told, type Wording } from './wording.ts';

export function fightWording(facts: Facts, fight: Fight, reading: Asked | undefined): Wording {
  if (!reading) return told(fight.summary);
  const [hero, enemy] = [fighterOf(facts, fight.hero.id), fighterOf(facts, fight.enemy.id)];
  const scope = { hero, enemy, ...stageOf(reading.stage) };
  const threatOf = ({ name: move, damage, usesToDie: uses, hits, caveat }: FightThreat): Message =>
    damage && uses && fight.heroHp
      ? message('ask.fight.threat', { ...scope, move, damage, hp: fight.heroHp, uses, hits, caveat })
      : message('ask.fight.threatUnknown', { enemy, move });
  if (reading.about?.includes('sanity')) {
    const { sanity, phaseChange } = fight;
    const [drain, change] = [sanity?.text ?? message('ask.fight.sanityUnknown', scope), phaseChange?.text];
    return told(...(reading.clues.has('heal', 'why') ? [change, drain] : [drain, change]), phaseChange?.putOff);
  }
  const { moves } = reading.roles;
  if (moves[0] !== undefined) {
    const threats = fight.threats.filter(({ move }) => moves.includes(move));
    const move =
      enemy.moves.find(({ number }) => number === moves[0]) ??
      message('common.moveNumber', { move: moves[0], part: null });
    return told(...threats.map(threatOf), threats.length === 0 && message('ask.fight.harmless', { ...scope, move }));
  }
  const attack = fight.attacks.find(({ move }) => move === fight.attack);
  if (reading.about?.includes('weakening')) {
    return told(
      attack?.hitsToFlinch && message('ask.fight.flinches', { enemy, hits: attack.hitsToFlinch, move: attack.name }),
      attack?.usesToWeaken && message('ask.fight.weakens', { ...scope, uses: attack.usesToWeaken, move: attack.name }),
      fight.execution,
    );
  }
  const [hardest] = fight.threats;
  const [strongest] = fight.attacks;
  const isHerosDamage =
    reading.about?.includes('hardest') &&
    [...reading.clues.cast.mentions.values()][0] === hero &&
    !reading.clues.has('take', 'die', 'of');
  if (isHerosDamage && strongest?.damage)
    return told(
      message('ask.fight.hardest', { ...scope, move: strongest.name, damage: strongest.damage }),
      fight.summary,
    );
  if (hardest && !reading.about?.includes('killing')) {
    const mildest = fight.threats.findLast(({ usesToDie }) => usesToDie);
    return told(
      threatOf(hardest),
      mildest !== hardest &&
        mildest?.usesToDie &&
        message('ask.fight.mildest', { move: mildest.name, uses: mildest.usesToDie }),
    );
  }
  const hp = fight.enemyHp;
  return told(
    fight.summary,
    attack?.damage &&
      hp &&
      message('ask.fight.oneUse', { ...scope, move: attack.name, hits: attack.hits, damage: attack.damage, hp }),
  );
}
