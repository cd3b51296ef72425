import type { Facts, Fighter } from '../core/facts.ts';
import { isEnemy, playableHeroes } from '../core/lookup.ts';
import { statBlockOf } from '../core/stats.ts';
import { fightsOf } from '../core/story/arrival.ts';
import type { Clues } from './reading/clues.ts';
import { talentsTold } from './reading/effects.ts';
import { is } from './reading/items.ts';
import type { HeroTalent } from './reading/names.ts';
import type { Reading } from './reading/read.ts';

// The fighters and talents that a question means without naming them.

const FIGURES = ['hp', 'stamina', 'attack', 'defence', 'guard', 'poise', 'resilience', 'level'] as const;
export type Figure = (typeof FIGURES)[number];

export function isFigure(word: string): word is Figure {
  return FIGURES.some((figure) => figure === word);
}

/** For "which boss has the most HP?": the group that it names, with the end that it asks about first. */
export function rankedBy(facts: Facts, { about, clues, qualifiers }: Reading): Fighter[] {
  const figure = about?.find(isFigure);
  if (!figure || clues.cast.mentions.size > 0 || !clues.has('bosses', 'enemies', 'heroes', 'who')) return [];
  const boss = clues.items.findLast(({ sets }) => sets.boss)?.sets.boss;
  const isInGroup = (fighter: Fighter): boolean =>
    clues.has('bosses', 'enemies') && !clues.has('heroes')
      ? isEnemy(fighter) && (boss === undefined || String(fighter.boss) === boss)
      : fighter.playable && (clues.sets('mode') || fightsOf(facts).some(({ heroes }) => heroes.includes(fighter.id)));
  const journey = Number(qualifiers.get('journey')?.value) || undefined;
  const of = (fighter: Fighter): number => statBlockOf(fighter, { journey })?.[figure] ?? Number.NaN;
  const group = facts.fighters.filter(
    (each) => isInGroup(each) && !clues.cast.excluded.includes(each) && !Number.isNaN(of(each)),
  );
  return group.sort((a, b) => (clues.has('least', 'easy') ? of(a) - of(b) : of(b) - of(a)));
}

/** "If I hug Handel's back." */
export function isAtItsBack({ items }: Clues): boolean {
  return items.some((item) => item.fighter && is(items[item.at + 1], 'particle'));
}

export function isLeastFirst({ has, isNegated }: Clues): boolean {
  return (has('least', 'hard') && !(has('most') && has('and'))) !== isNegated;
}

/** How a talent's effect speaks of what a question looks for, where that is not its own word. */
const EFFECT_WORDS: Record<string, RegExp> = {
  COUNTER: /counter/i,
  PARRY: /parry/i,
  REFLECT: /reflect/i,
  BLOCK: /guard|block/i,
  BEAT_BACK: /beat[- ]back/i,
  hp: /\bHP\b|heal/i,
  heal: /potion|heal|you drink/i,
  resilience: /execution|resilience/i,
  defence: /less damage|armour/i,
  poise: /\bPoise instead|armour/,
  survive: /maximum HP by \d+%\.|less damage|heal|more Health Potion|by yourself/i,
  carry: /carry/i,
  form: /^A Rage form/,
  rage: /more Rage|the Rage that|less Rage/,
  DODGE: /dodge/i,
  bullets: /carry.*bullet|drop.*bullet|no bullet/i,
  crit: /crit/i,
  damage: /% more damage/i,
};

function upgradesOf({ hero, talent: { name } }: HeroTalent): HeroTalent[] {
  return hero.talents.filter((each) => each.name.startsWith(`${name}:`)).map((talent) => ({ hero, talent }));
}

/** The talents that a question names, or that do what it looks for. Those that unlock something come first. */
export function talentsMeant(facts: Facts, { about = [], clues }: Reading): HeroTalent[] {
  const [purpose, ...wanted] = about;
  const named = clues.items.flatMap(({ talents = [] }) => {
    const own = talents.filter(({ hero }) => hero === clues.hero);
    return own.length > 0 ? own : talents;
  });
  if (clues.items.filter(({ talents }) => talents).length > 1) return named;
  // "Is there an upgrade?" and "how long is the charge?" are answered by the talents that improve it.
  if (named.length > 0 && wanted.every((word) => word === 'timing'))
    return clues.has('talents', 'buy', 'howLong', 'timing', 'worth') ? [...named, ...named.flatMap(upgradesOf)] : named;
  if (purpose === 'next') return [];
  const hero = clues.hero ?? named[0]?.hero;
  const all = (hero ? [hero] : playableHeroes(facts)).flatMap((each) =>
    each.talents.map((talent) => ({ hero: each, talent })),
  );
  if (purpose === 'list') return all;
  const patterns = wanted.map((word) => EFFECT_WORDS[word] ?? new RegExp(word, 'i'));
  const told = (hero ? [hero] : playableHeroes(facts)).flatMap((each) => talentsTold(clues, each));
  const rank = ({ talent }: HeroTalent): number => {
    const { name, effect } = talent;
    const [does, isCalled] = [effect ?? '', name].map((text) => patterns.filter((each) => each.test(text)).length);
    const own = does ? 2 * does + Number(/^Lets you|^Raises maximum/.test(effect ?? '')) : Math.sign(isCalled ?? 0);
    return own + (told.includes(talent) && (own > 0 || wanted.length === 0) ? 2 : 0);
  };
  const found = all.filter(rank).sort((a, b) => rank(b) - rank(a));
  // "Execution or more potions?" names one and describes the other. One that is owned is weighed by its next step.
  const steps = named.filter(({ talent }) => talent.startsUnlocked).flatMap(upgradesOf);
  return named.length > 0
    ? [...named, ...steps, ...found.filter(({ talent }) => !named.some((each) => each.talent === talent)).slice(0, 1)]
    : found;
}

/** "With the scythe" names a stance, and not the switch to it. These moves show which. */
export function movesOfWeapon({ moves }: Fighter, { items }: Clues): number[] {
  const [weapon, ...more] = items.flatMap(({ move, sets }) => move ?? sets.word ?? []);
  if (more.length > 0 || !moves.some(({ name }) => name === `Switch to ${weapon}`)) return [];
  return moves.flatMap(({ name, number }) => (name.toLowerCase().startsWith(`${weapon} `) ? number : []));
}
