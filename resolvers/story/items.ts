import { AILMENT_KINDS, ITEM_KINDS, WAYS_TO_GET } from '../../core/facts.ts';
import { findEnemy } from '../../core/fights/opponent.ts';
import { factText } from '../../core/said.ts';
import { encounterMeant } from '../../core/stats.ts';
import { arrivalAt } from '../../core/story/arrival.ts';
import { findSaid, itemSaid } from '../../core/story/items.ts';
import { itemsBy } from '../../core/story/reach.ts';
import { langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import {
  described,
  enumeration,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  prose,
  reference,
} from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';
import { certaintySchema, originsSchema, showEntryOrigins } from '../tables/provenance.ts';
import { verdictParameters } from '../verdicts/parameters.ts';

const kindSchema = enumeration('ItemKind', 'Drunk or eaten, or thrown.', ITEM_KINDS);

export const ailmentKindSchema = enumeration('AilmentKind', 'A family of ailments.', AILMENT_KINDS);

const figures = {
  healPerMille: nullable(integer('The share of base HP that it restores at once.')),
  hpPerSecond: nullable(number('The HP that it restores each second.')),
  sanityPerSecond: nullable(number('The Sanity that it restores each second, or drains.')),
  shield: nullable(integer('The damage that it absorbs.')),
  seconds: nullable(number('How long it lasts.')),
  status: nullable(integer('The id of the status that it gives. The list of statuses has those that change a stat.')),
  group: nullable(integer('It replaces another status of this group.')),
  power: nullable(integer("A throwable's attack, before resistance.")),
  damageType: nullable(damageTypeSchema),
  poiseDamage: nullable(integer('Poise damage.')),
  resilienceDamage: nullable(integer('Resilience damage to an ordinary enemy.')),
  bossResilienceDamage: nullable(integer('Resilience damage to a boss.')),
  guardBreak: nullable(integer("Its strength against the victim's Guard.")),
  blastRadius: nullable(number('In metres.')),
  ailment: nullable(integer('The id of the status that a throwable builds up, or that is a side effect.')),
  carry: nullable(integer('How many can be carried.')),
};

const itemSchema = object('Item', 'A consumable or a throwable. A null figure does not apply.', {
  id: integer("The game's id."),
  name: prose('Its name.'),
  kind: kindSchema,
  effect: prose('What it does.'),
  found: prose('How and when it can first be had.'),
  chapter: integer('The first chapter in which it can be had.'),
  how: enumeration('WayToGet', 'How it is first had.', WAYS_TO_GET),
  cures: list('The ailments that it cures.', ailmentKindSchema),
  ...figures,
  certainty: certaintySchema,
  origins: originsSchema,
});

type Figures = { [Field in keyof typeof figures]: never };

export const items = defineOperation({
  name: 'items',
  summary: 'List the consumables and throwables',
  description: 'What each does, and how and when it can first be had.',
  input: parameters({
    kind: optional(described(kindSchema, 'Only this kind.')),
    against: optional(reference('Only what can be had by the time that this enemy is met.')),
    journey: verdictParameters.journey,
    lang: langParameter,
    ...pageParameters,
  }),
  output: pageOf(itemSchema),
  examples: [{ limit: 2 }, { against: 'holy-father', kind: 'THROWABLE' }],
  answer({ facts }, input) {
    const { kind, against, journey } = input;
    const enemy = against === undefined ? undefined : findEnemy(facts, against, 'against');
    const arrival = enemy && arrivalAt(facts, { enemy, encounter: encounterMeant(enemy, against), journey });
    const listed = (arrival ? itemsBy(facts, arrival.fight) : (facts.items ?? [])).filter(
      (item) => !kind || item.kind === kind,
    );
    return paginate(listed, input, (item) => ({
      id: item.id,
      name: factText(item.name),
      kind: item.kind,
      effect: itemSaid(facts, item),
      found: findSaid(facts, item),
      chapter: item.chapter,
      how: item.how,
      cures: item.cures ?? [],
      ...(Object.fromEntries(
        Object.keys(figures).map((field) => [field, item[field as keyof Figures] ?? null]),
      ) as Figures),
      certainty: item.certainty,
      origins: showEntryOrigins(facts, item, itemSchema),
    }));
  },
});
