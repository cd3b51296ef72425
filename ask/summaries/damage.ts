import type { Facts, Range } from '../../core/facts.ts';
import type { Fight, FightThreat } from '../../core/fights/types.ts';
import { fighterOf } from '../../core/lookup.ts';
import { nameOf, possessiveOf, sentence } from '../../core/wording.ts';
import type { Asked } from '../targets.ts';
import { figureText, stageText, type Wording } from './wording.ts';

export function damageWording(worked: readonly { summary: string }[]): Wording {
  return { summary: worked.map(({ summary }) => summary).join(' ') };
}

function usesText(uses: Range): string {
  return `${figureText(uses)} ${uses.max === 1 ? 'use' : 'uses'}`;
}

export function fightWording(facts: Facts, fight: Fight, reading: Asked | undefined): Wording {
  if (!reading) return { summary: fight.summary };
  const [hero, enemy] = [fighterOf(facts, fight.hero.id), fighterOf(facts, fight.enemy.id)];
  const stage = stageText(reading.stage);
  const threatText = ({ name, damage, usesToDie, hits, caveat }: FightThreat): string => {
    if (!damage || !usesToDie || !fight.heroHp)
      return sentence(`the damage of ${possessiveOf(enemy)} ${name} is unknown`);
    const fate = usesToDie.max === 1 ? 'one use kills' : `it kills in ${usesText(usesToDie)}`;
    const condition = caveat ?? (hits > 1 ? `if all ${hits} hits land` : null);
    return sentence(
      `${possessiveOf(enemy)} ${name} takes ${figureText(damage)} of ${possessiveOf(hero)} ${figureText(fight.heroHp)} HP${stage}, so ${fate}${condition ? `, ${condition}` : ''}`,
    );
  };
  const { moves } = reading.roles;
  if (moves.length > 0) {
    const threats = fight.threats.filter(({ move }) => moves.includes(move));
    const name = enemy.moves.find(({ number }) => number === moves[0])?.name ?? `move ${moves[0]}`;
    return {
      summary:
        threats.map(threatText).join(' ') ||
        sentence(`${possessiveOf(enemy)} ${name} is not known to hurt ${nameOf(hero)}${stage}`),
    };
  }
  const attack = fight.attacks.find(({ move }) => move === fight.attack);
  if (reading.about?.includes('weakening')) {
    const uses = attack?.usesToWeaken && `${usesText(attack.usesToWeaken)} of ${attack.name}`;
    return {
      summary: sentence(
        uses
          ? `${nameOf(hero)} empties ${possessiveOf(enemy)} Resilience in ${uses}${stage}, which opens an Execution`
          : `how soon ${nameOf(hero)} empties ${possessiveOf(enemy)} Resilience is unknown`,
      ),
    };
  }
  const [hardest] = fight.threats;
  const [strongest] = fight.attacks;
  const isHerosDamage =
    reading.about?.includes('hardest') &&
    [...reading.clues.cast.mentions.values()][0] === hero &&
    !reading.clues.has('take', 'die', 'of');
  if (isHerosDamage && strongest?.damage) {
    return {
      summary: `${sentence(`${possessiveOf(hero)} hardest attack on ${nameOf(enemy)} is ${strongest.name}, for ${figureText(strongest.damage)} damage${stage}`)} ${fight.summary}`,
    };
  }
  if (hardest && !reading.about?.includes('killing')) {
    const mildest = fight.threats.findLast(({ usesToDie }) => usesToDie);
    const rest =
      mildest?.usesToDie && mildest !== hardest
        ? ` That is the worst attack; ${mildest.name}, the mildest, kills in ${usesText(mildest.usesToDie)}.`
        : '';
    return { summary: `${threatText(hardest)}${rest}` };
  }
  const working =
    attack?.damage && fight.enemyHp
      ? ` One use of ${attack.name} is ${attack.hits} ${attack.hits === 1 ? 'hit' : 'hits'} for ${figureText(attack.damage)} of ${figureText(fight.enemyHp)} HP${stage}.`
      : '';
  return { summary: `${fight.summary}${working}` };
}
