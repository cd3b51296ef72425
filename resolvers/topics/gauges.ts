import { ELEMENTS } from '../../core/facts.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
import { PARRY_STAGGER_RESILIENCE } from '../../core/rules/parry.ts';
import { listed, nameOf } from '../../core/wording.ts';
import { type Entry, enemyPriorities, namesOf, spanOf } from './figures.ts';

export const GAUGE_ENTRIES: Entry[] = [
  {
    slug: 'poise',
    title: 'Poise',
    paragraphs: (facts) => [
      `Poise is how much a fighter can be hit without flinching. Each hit drains it, then the armour of the move in play, and the fighter flinches when nothing is left. Bosses have ${spanOf(bossesOf(facts), 'poise')}, and heroes start with ${spanOf(playableHeroes(facts), 'poise')}.`,
      'It is not Resilience, which is the bar that leads to an Execution.',
    ],
    related: ['resilience'],
    question: 'How much Poise does the Usurper have?',
  },
  {
    slug: 'resilience',
    title: 'Resilience, Weakened and Executions',
    paragraphs: (facts) => [
      `Resilience is the bar that your hits wear down. At 0 the enemy is Weakened, and open to an Execution. Bosses have ${spanOf(bossesOf(facts), 'resilience')}. A counter takes a lot of it, and a parry usually empties it from ${PARRY_STAGGER_RESILIENCE} or less.`,
      'Once the enemy stands up, its Resilience and Poise are full again.',
    ],
    related: ['poise', 'counter', 'parry'],
    question: 'How do I stagger the Holy Father?',
  },
  {
    slug: 'stamina',
    title: 'Stamina',
    paragraphs: (facts) => [
      `Stamina pays for attacks, dodges and blocks, and comes back by itself. Heroes start with ${spanOf(playableHeroes(facts), 'stamina')}. A block costs more the harder the hit, and the guard breaks if the bar runs out.`,
    ],
    related: ['block', 'guard-break'],
    question: 'How much stamina does Norwood have?',
  },
  {
    slug: 'rage',
    title: 'Rage',
    paragraphs: (facts) => {
      const costs = playableHeroes(facts).flatMap(({ moves }) =>
        moves.flatMap(({ parts }) => parts.flatMap(({ rageCost }) => rageCost || [])),
      );
      const dearest = costs.length > 0 ? ` The dearest costs ${Math.max(...costs)}.` : '';
      return [
        `Rage is the gauge that your hits fill, and that pays for a hero's special attacks.${dearest} Counters and some beat-backs earn it too.`,
      ];
    },
    related: ['counter', 'beat-back', 'talents'],
    question: 'What does the Furor talent do?',
  },
  {
    slug: 'sanity',
    title: 'Sanity and the Abnormal state',
    paragraphs: (facts) => {
      const changed = bossesOf(facts).filter(({ phases }) =>
        phases?.some(({ startsWhen }) => startsWhen?.includes('Lunatic')),
      );
      return [
        `Sanity drains as you fight. At 70% or less a hero is Abnormal, which raises some stats and lowers others, differently for each hero. One who loses all of it against a boss turns Lunatic${changed.length > 0 ? `, which starts a new phase for ${namesOf(changed)}` : ''}.`,
        'A countered hit costs no Sanity, and the counter earns none.',
      ];
    },
    related: ['talents'],
    question: 'How many phases does the Holy Father have?',
  },
  {
    slug: 'backstab',
    title: 'Backstab',
    paragraphs: ({ fighters }) => {
      const open = fighters.filter(({ backstabbable }) => backstabbable);
      const bosses = open.filter(({ boss }) => boss);
      return [
        `A backstab is a special attack from behind an enemy. It works on ${open.length} kinds of enemy, and ${bosses.length > 0 ? `among bosses only on ${namesOf(bosses)}` : 'on no boss'}. An ordinary hit in the back also does more damage than one from the front.`,
      ];
    },
    related: ['damage'],
    question: 'Can I backstab the Spearman?',
  },
  {
    slug: 'damage',
    title: 'Damage and defence',
    paragraphs: () => [
      `A hit's raw attack is the attack stat times the move's rate, plus its power. Defence then lets a share through: 30% when the defence is as high as the raw attack or higher, rising to 90% at ten times the defence. A ${listed(ELEMENTS, 'or')} hit meets that resistance in place of defence.`,
      "A hit from behind, a critical hit and a weak point each multiply the result. The heroes' own attacks go by physical attack. On Casual difficulty they take 65% of the damage.",
    ],
    related: ['critical-hits', 'statuses'],
    question: "How much damage does the Holy Father's Ram do to Viola?",
  },
  {
    slug: 'critical-hits',
    title: 'Critical hits',
    paragraphs: (facts) => {
      const starts = playableHeroes(facts).flatMap((hero) => {
        const { critRate, critDamage } = hero.stats[0] ?? {};
        return critRate && critDamage ? `${critRate / 10}% for +${critDamage / 10}% with ${nameOf(hero)}` : [];
      });
      return [
        `A critical hit does extra damage, by chance. At the start the chance and the bonus are ${listed(starts)}.`,
      ];
    },
    related: ['damage'],
    question: "What is Viola's crit rate?",
  },
  {
    slug: 'statuses',
    title: 'Statuses',
    paragraphs: ({ statuses }) => {
      const corrosion = statuses?.find(({ name }) => name === 'Corrosion');
      const example =
        corrosion?.perMille && corrosion.seconds
          ? ` Corrosion, for one, takes ${corrosion.perMille / 10}% off defence for ${corrosion.seconds} seconds.`
          : '';
      return [
        `A status such as Poison, Burn or Bleed builds up with each hit, drains away between hits, and takes hold when its gauge is full. No resistance slows the build-up.${example}`,
      ];
    },
    related: ['damage'],
    question: 'What is Edith weak to?',
  },
  {
    slug: 'journeys',
    title: 'Journeys and NG+',
    paragraphs: (facts) => {
      const hpOn = (journey: number): number[] =>
        bossesOf(facts).map(({ stats }) => stats.find((block) => block.journey === journey)?.hp ?? Number.NaN);
      const [first, second] = [hpOn(1), hpOn(2)];
      const growth = second.map((hp, at) => hp / (first[at] ?? Number.NaN)).filter(Number.isFinite);
      const figures =
        growth.length > 0
          ? ` On the second, bosses have ${Math.min(...growth).toFixed(1)} to ${Math.max(...growth).toFixed(1)} times the HP.`
          : '';
      return [
        `A journey is one playthrough, so NG+ is journey 2. Enemies' stats grow with each, up to the fourth.${figures} Windows and priorities stay the same.`,
      ];
    },
    related: ['damage'],
    question: 'How much HP does the Usurper have in NG+?',
  },
  {
    slug: 'traps',
    title: 'Traps',
    paragraphs: (facts) => {
      const priorities = facts.pools.traps.priorities.map(({ priority }) => String(priority));
      return [
        `A dodge or a beat-back gets you through any trap. A trap can also be countered, if your priority beats its own: traps have ${listed(priorities, 'or')}, where enemies have ${enemyPriorities(facts)}.`,
      ];
    },
    related: ['dodge', 'priority'],
    question: 'Can Norwood counter traps?',
  },
  {
    slug: 'talents',
    title: 'Talents',
    paragraphs: (facts) => [
      `Talents unlock moves and add bonuses. Each hero has a tree of their own, ${playableHeroes(facts).reduce((sum, { talents }) => sum + talents.length, 0)} talents in all. A level of a talent costs one stone, and needs only the first level of the talent before it. The hero's level plays no part.`,
    ],
    related: ['counter', 'parry'],
    question: 'Which talent should Terrence buy next?',
  },
  {
    slug: 'uncertain',
    title: 'Yes, no and probably',
    paragraphs: () => [
      'A yes or a no holds for every version of the game\'s tables that fits what is known. Anything less is uncertain, and says how likely it is: "probably" from 8 in 10, "probably not" up to 2 in 10, and "could go either way" between.',
      "Importing the game's tables settles most of them.",
    ],
    related: ['priority'],
    question: "Can Norwood counter the Holy Father's Triple ground stab?",
  },
];
