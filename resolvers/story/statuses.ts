import type { Static } from 'typebox';
import { type Ailment, type Facts, STATUS_EFFECTS, type Status, type StatusFacts } from '../../core/facts.ts';
import { fighterOf, fighterRef } from '../../core/lookup.ts';
import { factText } from '../../core/said.ts';
import { ailmentSaid, curesOf } from '../../core/story/items.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import { enumeration, flag, integer, list, nullable, number, object, optional, parameters, prose } from '../schema.ts';
import { damageTypeSchema, showStat, statSchema } from '../tables/kinds.ts';
import { type FieldsOf, originsSchema, showEntryOrigins, showOrigins } from '../tables/provenance.ts';
import { fighterRefSchema } from '../verdicts/references.ts';
import { ailmentKindSchema } from './items.ts';

const statusFacts = {
  name: prose('The name: of the ailment, or mostly of the item that gives it.'),
  group: nullable(integer('A fighter has one status of a group at a time.')),
  effect: nullable(
    enumeration('StatusEffect', 'It raises or lowers a stat, or raises the damage of an Execution.', STATUS_EFFECTS),
    'Null for an ailment that does neither.',
  ),
  stat: nullable(statSchema),
  flat: nullable(number('The points by which each stack changes the stat.')),
  perMille: nullable(number("The share of the stat's base that each stack changes, besides `flat`.")),
  maxStacks: nullable(integer('How often it stacks.')),
  seconds: nullable(number('How long it lasts.')),
} satisfies FieldsOf<StatusFacts>;

const statusSchema = object('Status', 'A buff, a debuff or an ailment.', {
  id: integer("The game's id."),
  ...statusFacts,
  ailment: nullable(ailmentKindSchema, 'Null for a status that is no ailment.'),
  text: nullable(prose('What an ailment does, how it starts and what ends it.')),
  buildUp: nullable(
    object('BuildUp', 'Each hit, even blocked, adds to a gauge that starts the ailment at 100.', {
      perHit: number('What a hit adds.'),
      drainPerSecond: nullable(number('What the gauge loses each second.')),
      hits: integer('The hits that fill it.'),
      withinSeconds: nullable(number('The time within which they must land.')),
    }),
  ),
  tick: nullable(
    object('Tick', 'Each second takes (attack x rate + flat) x 100 / (100 + resistance) + base x perMille / 1000.', {
      stat: statSchema,
      rate: number("The multiplier of the attacker's attack."),
      flat: number('Added to it.'),
      perMille: number("The share of the victim's base stat."),
      attackType: nullable(damageTypeSchema, 'The attack stat that it uses.'),
      resistedBy: nullable(damageTypeSchema, 'The base resistance that it meets, if any.'),
    }),
  ),
  cures: list(
    'The items that cure it. An altar cures the same ailments.',
    object('Cure', 'An item.', { id: integer("The game's id."), name: prose('Its name.') }),
  ),
  inflictedBy: list('The fighters who inflict it.', fighterRefSchema),
  origins: originsSchema,
});

type Shown = Static<typeof statusSchema>;

function showStatus(facts: Facts, status: Status): Shown {
  return {
    ...status,
    name: factText(status.name),
    stat: status.stat && showStat(status.stat),
    ailment: null,
    text: null,
    buildUp: null,
    tick: null,
    cures: [],
    inflictedBy: [],
    origins: showOrigins(facts, status.origins),
  };
}

function showAilment(facts: Facts, ailment: Ailment, status: Status | undefined, lang: string): Shown {
  const { id, stat, rate = 0, flat = 0, perMille = 0, attackType = null, resistedBy = null } = ailment;
  const { buildUp: perHit, drainPerSecond = null, hits, withinSeconds = null } = ailment;
  const shown = status && showStatus(facts, status);
  return {
    id,
    name: factText(ailment.name),
    group: ailment.group,
    effect: shown?.effect ?? null,
    stat: shown?.stat ?? null,
    flat: shown?.flat ?? null,
    perMille: shown?.perMille ?? null,
    maxStacks: shown?.maxStacks ?? null,
    seconds: shown?.seconds ?? ailment.seconds ?? null,
    ailment: ailment.kind,
    text: ailmentSaid(facts, ailment),
    buildUp: { perHit, drainPerSecond, hits, withinSeconds },
    tick: stat ? { stat: showStat(stat), rate, flat, perMille, attackType, resistedBy } : null,
    cures: curesOf(facts, ailment).map((item) => ({ id: item.id, name: factText(item.name) })),
    inflictedBy: ailment.inflictedBy?.map((fighter) => fighterRef(fighterOf(facts, fighter), lang)) ?? [],
    origins: shown?.origins ?? showEntryOrigins(facts, ailment, statusSchema),
  };
}

export const statuses = defineOperation({
  name: 'statuses',
  summary: 'List the statuses and ailments',
  description:
    "Those that have an `effect` change a stat or a hit, and a build's `statuses` takes their ids and names.",
  input: parameters({
    ailments: optional(flag('True gives only the ailments, and false only the others.')),
    lang: langParameter,
    ...pageParameters,
  }),
  output: pageOf(statusSchema),
  examples: [{ limit: 2 }, { ailments: true, limit: 2 }],
  answer({ facts }, input) {
    const lang = checkLang(facts, input.lang);
    const ailments = new Map(facts.ailments?.map((ailment) => [ailment.id, ailment]));
    const others = new Map(facts.statuses?.map((status) => [status.id, status]));
    const ids = [...new Set([...ailments.keys(), ...others.keys()])]
      .filter((id) => input.ailments === undefined || input.ailments === ailments.has(id))
      .sort((a, b) => a - b);
    return paginate(ids, input, (id) => {
      const [ailment, status] = [ailments.get(id), others.get(id)];
      return ailment ? showAilment(facts, ailment, status, lang) : showStatus(facts, status as Status);
    });
  },
});
