import { MAX_LEVEL } from '../../core/builds/attributes.ts';
import { MAX_SCORE } from '../../core/builds/growth.ts';
import { commaList, flag, fraction, integer, number, optional, reference } from '../schema.ts';

const MAX_TALENTS = 100;
/** Above what can be worn or active, so that the refusal names the rule of the game. */
const MAX_ENTRIES = 20;
const POINTS = { minimum: 0, maximum: 1_000_000 };

function score(name: string) {
  return optional(integer(`The ${name} score, not the points spent on it.`, { minimum: 1, maximum: MAX_SCORE }));
}

function typed(stat: string, bounds = POINTS) {
  return optional(number(`${stat} from the game's stats page, in place of what the build gives.`, bounds));
}

export const heroParameter = reference('A playable hero: an id, slug, name or alias.');

export const enemyStatusesParameter = optional(
  commaList("The enemy's statuses, by id or name, as in `statuses`.", MAX_ENTRIES),
);

/** What a build is made of. Every route that takes one takes these. */
export const loadoutParameters = {
  level: optional(
    integer("The hero's level. The points that the given attributes leave are spread evenly over the others.", {
      minimum: 1,
      maximum: MAX_LEVEL,
    }),
  ),
  strength: score('Strength'),
  dexterity: score('Dexterity'),
  vigor: score('Vigor'),
  intellect: score('Intellect'),
  vitality: score('Vitality'),
  endurance: score('Endurance'),
  hypothetical: optional(flag("Allows scores that need a level above 99, or lie below the hero's starting ones.")),
  talents: optional(
    commaList(
      "The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites.",
      MAX_TALENTS,
    ),
  ),
  trophies: optional(
    commaList(
      'The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`.',
      MAX_ENTRIES,
    ),
  ),
  statuses: optional(
    commaList('The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`.', MAX_ENTRIES),
  ),
  casual: optional(flag('Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina.')),
  abnormal: optional(flag('Whether the hero is Abnormal, with Sanity at 70% or less.')),
  egg: optional(flag('Whether the hero carries the Egg of the Bearer, which halves the damage taken.')),
};

export const resistanceParameters = {
  fireResistance: typed('Fire resistance'),
  poisonResistance: typed('Poison resistance'),
  arcaneResistance: typed('Arcane resistance'),
  darkResistance: typed('Dark resistance'),
  pierceResistance: typed('Pierce resistance'),
};

export const buildParameters = {
  ...loadoutParameters,
  health: optional(
    fraction(
      "The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all.",
    ),
  ),
  hp: typed('HP', { ...POINTS, minimum: 1 }),
  stamina: typed('Stamina'),
  attack: typed('Attack'),
  defence: typed('Defence'),
  critRate: typed('Critical rate, per mille,'),
  critDamage: typed('Critical damage, per mille,', { minimum: 0, maximum: 10_000 }),
  ...resistanceParameters,
};
