import { type Facts, type Fighter, sanityOf } from '../../core/facts.ts';
import { courseOf } from '../../core/fights/course.ts';
import { fighterOf } from '../../core/lookup.ts';
import { optionalText } from '../../core/said.ts';
import type { Fight, FightThreat } from '../../core/shapes.ts';
import { type Message, message, paragraph, sentence } from '../../messages/message.ts';
import { attacksCompared } from '../needs/meanings.ts';
import type { Asked } from '../targets.ts';
import { talentsWording } from './talents.ts';
import { stageOf, told, type Wording } from './wording.ts';

function comparedWording({ attacks }: Fight, reading: Asked, scope: Record<'hero' | 'enemy', Fighter>): Wording {
  const isGated = ({ move }: { move: number }): number =>
    Number(!!scope.hero.moves.find(({ number }) => number === move)?.needsTalent);
  const plainFirst = attacks.toSorted((a, b) => isGated(a) - isGated(b) || a.move - b.move);
  const meant = attacksCompared(reading.clues).map((each) =>
    plainFirst.find(({ move, category }) => each === move || each === category),
  );
  const known = attacks.flatMap((each) =>
    meant.includes(each) && each.damage ? { ...each, damage: each.damage } : [],
  );
  const [first, ...others] = known;
  const talents = reading.clues.items.flatMap(({ talents = [] }) => talents.filter(({ hero }) => hero === scope.hero));
  return told(
    first &&
      others.length > 0 &&
      message('ask.fight.compared', { move: first.name, others: others.map(({ name }) => name) }),
    ...known.map(({ name, damage, staminaCost }) =>
      message('ask.fight.use', { move: name, damage, stamina: staminaCost || null }),
    ),
    message('ask.fight.comparedOn', scope),
    talents.length > 0 && talentsWording(talents, reading).summary,
  );
}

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
    const rule = sanityOf(enemy, reading.stage.encounter);
    const isHidden = courseOf(enemy, reading.stage.encounter).some(({ standIn }) => standIn);
    const effect = !rule?.startsPhase ? 'NONE' : isHidden ? 'NEEDED' : 'SKIPPED';
    const isTold = effect === 'SKIPPED' ? reading.about.includes('skip') : enemy.boss && !!rule && !rule.alwaysLunatic;
    const lunacy = isTold && message('ask.fight.lunacy', { enemy, effect, phase: rule?.startsPhase ?? 0 });
    if (reading.about.includes('skip')) return told(lunacy, phaseChange?.putOff, drain, change);
    // The summary of the change leaves out a heal that the usual course of the fight does not lead to.
    const heals =
      rule?.healsTo &&
      rule.startsPhase &&
      reading.clues.says('heal') &&
      paragraph([
        sentence(
          message('guide.phase.starts', {
            phase: rule.startsPhase,
            when: optionalText(enemy.phases?.find(({ number }) => number === rule.startsPhase)?.startsWhen),
          }),
        ),
        sentence(message('guide.phase.heals', { enemy, share: rule.healsTo })),
      ]);
    return told(
      lunacy,
      ...(reading.clues.has('heal', 'why') ? [heals || change, drain] : [drain, change]),
      phaseChange?.putOff,
    );
  }
  if (reading.about?.includes('compared')) return comparedWording(fight, reading, scope);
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
      // What is said of the Execution gives the same count.
      fight.execution ??
        (attack?.usesToWeaken &&
          message('ask.fight.weakens', { ...scope, uses: attack.usesToWeaken, move: attack.name })),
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
