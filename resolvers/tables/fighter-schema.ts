import {
  ATTRIBUTES,
  type Attribute,
  ELEMENTS,
  type Element,
  type FighterFacts,
  RACES,
  type StatBlock,
} from '../../core/facts.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { statSchema } from './kinds.ts';
import { type FieldsOf, nameFields, originsSchema, sourceFields, translationsSchema } from './provenance.ts';
import { publishedTotalsSchema, tallySchema } from './totals.ts';

export function eachAttribute<Value>(make: (attribute: Attribute) => Value): Record<Attribute, Value> {
  return Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, make(attribute)])) as Record<Attribute, Value>;
}

function eachElement<Value>(make: (element: Element) => Value): Record<Element, Value> {
  return Object.fromEntries(ELEMENTS.map((element) => [element, make(element)])) as Record<Element, Value>;
}

const byElementSchema = object(
  'ByElement',
  'A figure for each type of damage but physical.',
  eachElement((element) => nullable(number(`For ${element} damage.`))),
);

const byAttributeSchema = object(
  'ByAttribute',
  "A figure for each of a hero's attributes.",
  eachAttribute((attribute) => integer(`For ${attribute}.`)),
);

export const statBlockFacts = {
  context: text("The source's own label, such as `journey 1 phase 2`."),
  journey: nullable(integer('The playthrough, from 1.')),
  phase: nullable(integer('The phase of a boss fight.')),
  level: nullable(integer('The level.')),
  hp: nullable(number('Health.')),
  stamina: nullable(number('Stamina.')),
  attack: nullable(number('Physical attack.')),
  defence: nullable(number('Physical defence.')),
  guard: nullable(number('Guard.')),
  poise: nullable(number('Poise.')),
  resilience: nullable(number('Resilience.')),
  critRate: nullable(number('The chance of a critical hit, per mille.')),
  critDamage: nullable(number('The extra damage of a critical hit, per mille.')),
  attacks: nullable(byElementSchema, 'Its other attack stats.'),
  resistances: nullable(byElementSchema, 'Its resistances.'),
  encounter: nullable(text('The one encounter that the block belongs to; null for all of them.')),
} satisfies FieldsOf<Omit<StatBlock, 'source'>>;

export const fighterFacts = {
  boss: flag('Whether it is fought as a boss.'),
  playable: flag("Whether it is in the player's party."),
  takesArticle: flag('Whether the English name takes "the" in a sentence.'),
  pronoun: text('The possessive that it takes in a sentence: his, her, its or their.'),
  location: nullable(prose('Where it is met.')),
  huge: nullable(flag("Whether it has a huge body, which picks Benita's follow-up.")),
  guardStaminaRatio: nullable(number('The stamina that a block costs it, for each point of damage.')),
  guardDamageRatio: nullable(number('Scales the damage that passes its guard.')),
  guardBreakDamageRatio: nullable(number('Scales the damage that passes its broken guard.')),
  backDamageRate: nullable(number('Scales the damage that it takes from behind.')),
  chapter: nullable(integer('Where a boss is fought, or an enemy first met. The expansion has no chapter.')),
  expansion: nullable(flag('Whether it is met only in the expansion.')),
  races: nullable(
    list("The races that a trophy's bonus can apply to.", enumeration('Race', 'A kind of creature.', RACES)),
  ),
  weakPoint: nullable(
    object('WeakPoint', 'What a hit on a weak point multiplies by. A fighter may have the figures and no weak point.', {
      damage: number('Damage.'),
      poise: number('Poise damage.'),
      resilience: number('Resilience damage.'),
    }),
  ),
  hasWeakPoint: nullable(flag('Whether it has a weak point that can be hit.')),
  backstabbable: nullable(flag('Whether it can be backstabbed.')),
  immunities: nullable(list('The statuses that do nothing to it.', prose('A status.'))),
  critResistance: nullable(number('Per mille. Above 0, it multiplies the bonus of a critical hit on it.')),
  hitDistanceRate: nullable(number('Multiplies the distance in the fall-off of a hit on it.')),
  phases: nullable(
    list(
      'The phases of the fight, in order.',
      object('Phase', 'A phase of a fight.', {
        number: integer('Its number, from 1.'),
        startsWhen: nullable(prose('What starts it; null for the opening phase, or if unknown.')),
      }),
    ),
  ),
  phasesAreStances: nullable(flag('Whether the phases are stances that it swaps between.')),
  fightNote: nullable(prose('What else changes during the fight.')),
  encounters: nullable(
    list(
      'Its separate fights, the usual one first. Null if it has one.',
      object('FighterEncounter', 'One of the forms in which a fighter is met.', {
        encounter: text('The name that picks it, wherever a fighter is asked for. It is the same in every language.'),
        name: text('The same, in the language that was asked for.'),
        aliases: list('Other names that pick it.', text('A name.')),
        boss: flag('Whether it is a boss fight.'),
        phases: nullable(list("Its phases, if it has not all of the fighter's.", integer('A phase.'))),
      }),
    ),
  ),
  attributes: nullable(byAttributeSchema, "A hero's scores at level 1."),
  arcadeAttributes: nullable(byAttributeSchema, "A hero's scores in the Arcade preset."),
  scaling: nullable(
    list(
      "How a hero's stats grow. A stat that is not listed is 0.",
      object('Scaling', "A stat is `flat` plus each weight x the stat's curve at that attribute's score / 1000.", {
        stat: statSchema,
        weights: described(byAttributeSchema, 'Per mille.'),
        flat: number('What every build has.'),
      }),
    ),
  ),
} satisfies FieldsOf<Omit<FighterFacts, 'name'>>;

export const fighterSchema = object('Fighter', 'A hero or an enemy.', {
  id: integer("The game's id."),
  slug: text('The name as it stands in a URL.'),
  ...nameFields,
  kind: enumeration('FighterKind', 'How the game files a fighter. The First Messenger is a `HERO` and a boss.', [
    'HERO',
    'ENEMY',
  ]),
  aliases: list('Other names that find it.', text('A name.')),
  translations: translationsSchema,
  ...fighterFacts,
  moveCount: integer('How many moves it has, variants left out.'),
  talentCount: integer('How many talents it has.'),
  stats: list(
    'Its stat blocks, the ordinary first playthrough first.',
    object('StatBlock', "A fighter's stats at one point in the game.", {
      ...statBlockFacts,
      label: prose('`context`, in the language that was asked for.'),
      ...sourceFields,
    }),
  ),
  totals: described(tallySchema, 'Counts over its rows.'),
  publishedTotals: nullable(publishedTotalsSchema),
  origins: originsSchema,
});
