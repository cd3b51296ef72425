import { COUNTER_MOVE, playableHeroes } from '../../core/lookup.ts';
import { PARRY_STAGGER_RESILIENCE } from '../../core/rules/parry.ts';
import { talentOf } from '../../core/talents.ts';
import { shareText } from '../../core/timing.ts';
import { guardWithCounter } from '../../core/verdicts/mechanics/parry.ts';
import { listed, nameOf, possessiveOf } from '../../core/wording.ts';
import {
  type Entry,
  enemiesWith,
  enemyPriorities,
  heroesWith,
  highestPriority,
  namesOf,
  optionsFor,
  whoHas,
} from './figures.ts';

export const MECHANIC_ENTRIES: Entry[] = [
  {
    slug: 'counter',
    title: 'Counter',
    paragraphs: (facts) => [
      `A counter cancels a hit and strikes back. You never press it: the hit must land in the counter window of one of your moves, be counterable, and have a lower priority than that move. ${whoHas(facts, 'COUNTER')}`,
      'The enemy must be close and in front of you. Most countered attacks also stagger their owner, and the strike back drains Resilience.',
    ],
    related: ['priority', 'parry-and-counter', 'red-exclamation-mark'],
    question: 'When do I counter as Viola?',
  },
  {
    slug: 'parry',
    title: 'Parry',
    paragraphs: (facts) => [
      `A parry stops a swing from the front with a box on your weapon, if the attack is parryable and lands in the close window. ${whoHas(facts, 'PARRY')} An enemy with ${PARRY_STAGGER_RESILIENCE} Resilience or less is usually Weakened by it.`,
      `The box needs a talent: ${listed(heroesWith(facts, 'PARRY').flatMap((hero) => hero.talents.filter(({ type }) => type === 'ParryUse').map(({ name }) => `${name} for ${nameOf(hero)}`)))}. Priority plays no part.`,
    ],
    related: ['reflect', 'parry-and-counter', 'terrences-parry'],
    question: 'Which bosses can Benita parry?',
  },
  {
    slug: 'reflect',
    title: 'Reflection',
    paragraphs: (facts) => [
      `A reflection sends a shot back when it touches a parry box. ${whoHas(facts, 'REFLECT')} It works on straight, lobbed, bouncing and homing shots, such as arrows and bolts, but not on beams, chains or thrown weapons.`,
      'Any moment of the box will do, so it is easier than a parry. A few enemies fire shots that never come back.',
    ],
    related: ['parry'],
    question: "Can Elena reflect the Archer Fiend's Aimed shot?",
  },
  {
    slug: 'block',
    title: 'Block',
    paragraphs: (facts) => [
      `A block takes a blockable hit from the front on your guard, and costs stamina. ${whoHas(facts, 'BLOCK')} A heavy hit can let damage through or break the guard, and an unblockable one ignores it.`,
      'A block stops Poise damage, but not Resilience damage.',
    ],
    related: ['perfect-guard', 'guard-break', 'stamina'],
    question: "Which of the Holy Father's attacks can't be blocked?",
  },
  {
    slug: 'perfect-guard',
    title: 'Perfect guard',
    paragraphs: () => [
      'A perfect guard is a block in the first moments of the stance. It never breaks, halves the damage that gets through, and never takes your last point of stamina. The attack must still be blockable.',
    ],
    related: ['block', 'guard-break', 'beat-back'],
    question: 'When do I block as Terrence?',
  },
  {
    slug: 'guard-break',
    title: 'Guard break',
    paragraphs: (facts) => [
      'Each attack has a guard break figure, which is set against your Guard. Up to your Guard the block is clean. At twice your Guard it breaks and you stagger, and at three and a half times it fails altogether. It also breaks when your stamina or Resilience runs out.',
      `Guard is ${listed(heroesWith(facts, 'BLOCK').map((hero) => `${optionsFor(hero, 'BLOCK')[0]?.part.guard ?? hero.stats[0]?.guard ?? 'unknown'} for ${nameOf(hero)}`))}. A perfect guard never breaks.`,
    ],
    related: ['block', 'perfect-guard'],
    question: "Can Terrence block the Holy Father's Ram?",
  },
  {
    slug: 'beat-back',
    title: 'Beat-back',
    paragraphs: (facts) => [
      `A beat-back is a perfectly timed dodge or attack that cancels any hit, whatever its priority or direction, and earns a bonus. Players call it a perfect dodge. ${whoHas(facts, 'BEAT_BACK')}`,
      'Only certain moves have the window, and a talent must cover them.',
    ],
    related: ['dodge', 'windows'],
    question: 'When do I beat back as Elena?',
  },
  {
    slug: 'dodge',
    title: 'Dodge',
    paragraphs: (facts) => [
      `A dodge makes you invulnerable for its first moments, which players call i-frames. Nothing touches you then, not even a grab, so press it just before the hit lands. ${whoHas(facts, 'DODGE')}`,
    ],
    related: ['beat-back', 'windows'],
    question: "What is Viola's dodge window?",
  },
  {
    slug: 'priority',
    title: 'Priority',
    paragraphs: (facts) => [
      `Priority is a hidden number on every move that decides a counter: yours must be higher than the attack's, and equal loses. Enemy attacks have ${enemyPriorities(facts)}. The heroes' best are ${listed(heroesWith(facts, 'COUNTER').map((hero) => `${highestPriority(hero)} for ${nameOf(hero)}`))}.`,
      'No timing makes up for too low a priority. Parries, blocks, beat-backs and dodges ignore it.',
    ],
    related: ['counter'],
    question: 'Which bosses can Terrence counter?',
  },
  {
    slug: 'parry-and-counter',
    title: 'Parry or counter?',
    paragraphs: (facts) => [
      `A counter cancels the hit and strikes back by itself, and needs a higher priority than the attack's; ${namesOf(heroesWith(facts, 'COUNTER'))} can do it. A parry only stops the swing, ignores priority, and can Weaken a worn-down enemy; ${namesOf(heroesWith(facts, 'PARRY'))} can do it.`,
      'An attack can allow one and not the other.',
    ],
    related: ['counter', 'parry', 'terrences-parry'],
    question: "Which of the Usurper's attacks can be parried?",
  },
  {
    slug: 'terrences-parry',
    title: "Why Terrence's Parry is not a parry",
    paragraphs: (facts) =>
      playableHeroes(facts).flatMap((hero) => {
        const stance = guardWithCounter(hero);
        const [option] = optionsFor(hero, 'COUNTER');
        const window = option?.windows?.[0];
        if (!stance || !window) return [];
        const talent = talentOf(hero, hero.moves.find(({ number }) => number === COUNTER_MOVE)?.needsTalent ?? null);
        const needs = talent ? `once you have the ${talent.name} talent, ` : '';
        return `${possessiveOf(hero)} ${stance.move.name} is a block with a counter window, not a parry. It counters only ${needs}when the hit lands in ${shareText(window)} of the move, and when the attack's priority is below ${highestPriority(hero)}. Enemy attacks have ${enemyPriorities(facts)}, so all but the lowest are at best blocked, however well you time it.`;
      }),
    related: ['counter', 'priority', 'block'],
    question: 'Which talent lets Terrence counter?',
  },
  {
    slug: 'red-exclamation-mark',
    title: 'The red exclamation mark',
    paragraphs: () => [
      "A red exclamation mark over your head means that your counter window is open. It is no warning of an enemy's attack, and no promise: the attack must still be counterable and of lower priority.",
      "That is the wiki's account. The game's own scripts never seem to show the mark.",
    ],
    related: ['counter', 'priority'],
    question: 'When do I counter as Terrence?',
  },
  {
    slug: 'enemy-counters',
    title: 'Enemies who counter and parry',
    paragraphs: (facts) => [
      `Some enemies answer your attacks by the same rules. Those who can counter you are ${namesOf(enemiesWith(facts, 'COUNTER'))}. Those who can parry are ${namesOf(enemiesWith(facts, 'PARRY'))}.`,
      'A counter comes out of a stance, so wait for it to end, or use a move of high priority.',
    ],
    related: ['counter', 'parry', 'priority'],
    question: 'Can Patrick counter Terrence?',
  },
  {
    slug: 'windows',
    title: 'Timing windows',
    paragraphs: () => [
      'A window is the stretch of your own move in which the hit must land. It is given as a share of the animation, from 0 to 1: a window of 0 to 0.25 is its first quarter.',
      'No source says how long an animation lasts, so seconds and frames appear only where someone has measured it.',
    ],
    related: ['counter', 'dodge'],
    question: "What is Norwood's counter window?",
  },
];
