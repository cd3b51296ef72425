import { BACKSTAB_MOVE } from '../core/damage/strike.ts';
import type { Facts, Fighter } from '../core/facts.ts';
import { COUNTER_MOVE, DODGE_MOVE, fighterOf, isEnemy, playableHeroes } from '../core/lookup.ts';
import type { Mechanic } from '../core/mechanics.ts';
import { arrivalAt, fightsOf } from '../core/story/arrival.ts';
import { guardWithCounter } from '../core/verdicts/mechanics/parry.ts';
import { type Message, message } from '../messages/message.ts';
import { optionsFor } from '../resolvers/topics/figures.ts';
import { isAdvice } from './kinds.ts';
import { rankedBy, talentsMeant } from './meant.ts';
import type { Clues } from './reading/clues.ts';
import { mechanicOf } from './reading/items.ts';
import type { Reading } from './reading/read.ts';
import { blaming } from './refusals.ts';

/** Who does what in the answer, with a stand-in for anyone whom it needs and the question left out. */
export interface Roles {
  mechanic?: Mechanic;
  defender?: Fighter;
  attacker?: Fighter;
  /** Whose moves, facts or talents are asked for. */
  subject?: Fighter;
  /** The attacker's or the subject's, and the defender's. Several where the words fit several. */
  moves: number[];
  using: number[];
  notes: Message[];
}

const COMPARING_HEROES = ['GUIDE', 'MATCHUPS', 'WINDOWS', 'ANSWERS', 'FIGHTER', 'TOPIC', 'STORY'];
const COMPARING_ENEMIES = ['MATCHUPS', 'FIGHTER'];

function refuseCrowd({ kind, about, clues: { cast, items } }: Reading): void {
  const extra = [
    ...(COMPARING_HEROES.includes(kind) || kind === 'PATTERN' || kind === 'OPENINGS' || about?.includes('sanity')
      ? []
      : cast.heroes.slice(1)),
    ...(COMPARING_ENEMIES.includes(kind) || about?.includes('level')
      ? []
      : cast.enemies.slice(cast.isEnemyDefending && cast.heroes.length === 0 ? 2 : 1)),
  ];
  const words = [...cast.mentions].flatMap(([item, fighter]) => (extra.includes(fighter) ? item : []));
  if (words.length > 0) throw blaming('oneAtATime', [...cast.mentions.keys()], words);
  if (cast.excluded.length > 0 && !['GUIDE', 'MATCHUPS', 'ANSWERS', 'FIGHTER', 'TOPIC'].includes(kind)) {
    const left = items.filter((item) => item.fighter && !cast.mentions.has(item));
    throw blaming('cannotExclude', left);
  }
}

/** With no mechanic named, a hero is ranked by the one that strikes back or stops the swing. */
function ownMechanic(hero: Fighter | undefined): Mechanic {
  return hero && optionsFor(hero, 'COUNTER').length === 0 && optionsFor(hero, 'PARRY').length > 0 ? 'PARRY' : 'COUNTER';
}

/** Benita's Counter Attack is her parry, and a perfect dodge is the beat-back of the dodge itself. */
function windowRoles(
  { mechanic: asked, mechanics, items, moves, has, says }: Clues,
  hero: Fighter | undefined,
): Pick<Roles, 'mechanic' | 'defender' | 'using'> {
  const said = mechanics.length === 0 ? items.map(mechanicOf).find(Boolean) : asked;
  // Players call Viola's counter her parry.
  const isLacked =
    said === 'PARRY' && hero && optionsFor(hero, said).length === 0 && !guardWithCounter(hero) && has('timing');
  const mechanic = said === 'COUNTER' || isLacked ? ownMechanic(hero) : said;
  const isDodge =
    hero && mechanic === 'BEAT_BACK' && optionsFor(hero, mechanic).some(({ move }) => move.number === DODGE_MOVE);
  const isCompared = mechanic === 'DODGE' && !moves.hero && has('heroes', 'better') && !says('otherGame');
  return {
    mechanic,
    defender: isCompared ? undefined : hero,
    using: moves.hero?.numbers ?? (isDodge ? [DODGE_MOVE] : []),
  };
}

/** A plan for a place is measured against the last boss up to there whom the hero can face. */
function lastMetBy(facts: Facts, hero: Fighter | undefined, { clues: { enemy, items } }: Reading): Fighter | undefined {
  const fight = enemy && items.some(({ sets }) => sets.chapter) && arrivalAt(facts, { enemy })?.fight;
  if (!fight || !hero || fight.heroes.length > 1) return enemy;
  const met = fightsOf(facts).findLast(
    ({ order, heroes, addOn, encounter }) =>
      order <= fight.order &&
      heroes.includes(hero.id) &&
      !encounter &&
      (!addOn || !fightsOf(facts).some((each) => !each.addOn && each.heroes.includes(hero.id))),
  );
  return met && met !== fight ? fighterOf(facts, met.enemy) : enemy;
}

export function rolesOf(facts: Facts, reading: Reading): Roles {
  refuseCrowd(reading);
  const { kind, clues } = reading;
  const { cast, enemy, mechanic } = clues;
  const hero = cast.heroes.length > 1 ? undefined : clues.hero;
  const [heros, enemys] = [clues.moves.hero?.numbers ?? [], clues.moves.enemy?.numbers ?? []];
  if (clues.moves.hero && !hero && !isAdvice(reading)) {
    throw blaming('whoseMove', clues.moves.hero.items);
  }
  const notes: Message[] = [];
  const standIn = (fighter: Fighter | undefined, side: 'anyHero' | 'anyEnemy'): Fighter | undefined => {
    if (fighter) notes.push(message(`reading.${side}`, { fighter }));
    return fighter;
  };
  const anyHero = (): Fighter | undefined => hero ?? standIn(playableHeroes(facts)[0], 'anyHero');
  const anyEnemy = (): Fighter | undefined =>
    enemy ??
    standIn(
      facts.fighters.find((each) => isEnemy(each) && !each.boss),
      'anyEnemy',
    );
  const none = { moves: [], using: [], notes };
  if (cast.isEnemyDefending && (kind === 'VERDICT' || kind === 'WINDOWS'))
    return { mechanic, defender: enemy, attacker: hero ?? cast.enemies[1], moves: heros, using: enemys, notes };
  switch (kind) {
    case 'DAMAGE':
      if (enemys.length > 0) return { attacker: enemy, defender: anyHero(), moves: enemys, using: heros, notes };
      return {
        ...none,
        attacker: hero,
        defender: anyEnemy(),
        moves: heros.length > 0 ? heros : [clues.has('backstab') ? BACKSTAB_MOVE : COUNTER_MOVE],
      };
    case 'FIGHT':
      if (reading.about?.includes('compared')) {
        const owner = hero ?? clues.items.find(({ talents }) => talents)?.talents?.[0]?.hero;
        return { ...none, defender: owner ?? anyHero(), attacker: anyEnemy() };
      }
      return {
        defender: anyHero(),
        attacker: enemy,
        moves: enemys,
        using: mechanic === 'COUNTER' ? [COUNTER_MOVE] : heros,
        notes,
      };
    case 'MOVES': {
      if (enemy && heros.length === 0) return { ...none, mechanic, subject: enemy, attacker: enemy, moves: enemys };
      const ofMechanic =
        mechanic === 'DODGE'
          ? [DODGE_MOVE]
          : mechanic && hero
            ? optionsFor(hero, mechanic)
                .slice(0, 1)
                .map(({ move }) => move.number)
            : [];
      return { ...none, subject: hero, moves: heros.length > 0 ? heros : ofMechanic };
    }
    case 'FIGHTER':
      return {
        ...none,
        attacker: reading.withGuide ? enemy : undefined,
        subject: enemy ?? cast.heroes[0] ?? rankedBy(facts, reading)[0] ?? hero,
      };
    case 'TALENTS': {
      const subject = talentsMeant(facts, reading)[0]?.hero ?? anyHero();
      return { ...none, mechanic, subject, defender: subject, attacker: enemy };
    }
    case 'PLAN': {
      const defender =
        talentsMeant(facts, { ...reading, about: ['search', ...clues.elements.filter((each) => each === 'bleed')] })[0]
          ?.hero ?? anyHero();
      return { ...none, defender, attacker: lastMetBy(facts, defender, reading) };
    }
    case 'MATCHUPS':
      return {
        ...none,
        mechanic: mechanic ?? ownMechanic(hero),
        defender: reading.about?.includes('overall') && clues.has('heroes') && !clues.isHeroGiven ? undefined : hero,
        attacker: cast.enemies.length > 1 || reading.about?.includes('profile') ? undefined : enemy,
      };
    case 'WINDOWS':
      return { ...none, ...windowRoles(clues, hero), attacker: enemy, moves: enemys };
    default:
      return {
        mechanic: mechanic ?? (kind === 'VERDICT' ? 'COUNTER' : undefined),
        defender: hero,
        attacker: enemy,
        moves: enemys,
        using: heros,
        notes,
      };
  }
}
