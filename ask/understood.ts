import type { Static, TObject, TUnsafe } from 'typebox';
import type { Facts } from '../core/facts.ts';
import { referenceTo } from '../core/names/lookups.ts';
import { damage } from '../resolvers/damage/damage.ts';
import { loadoutParameters } from '../resolvers/fights/build-parameters.ts';
import { matchups } from '../resolvers/matchups/index.ts';
import { integer, list, nullable, number, object, prose, text } from '../resolvers/schema.ts';
import { mechanicSchema, verdictParameters } from '../resolvers/verdicts/schema.ts';
import { type Asked, type Parameters, type Query, targetOf } from './targets.ts';

const { defender: _, attacker: __, trap, move, using, fraction, talents, ...plainParameters } = verdictParameters;
const { strength, dexterity, vigor, intellect, vitality, endurance, casual, abnormal } = loadoutParameters;
const { boss, sort } = matchups.input.properties;
const plainFields = {
  ...plainParameters,
  ...{ strength, dexterity, vigor, intellect, vitality, endurance, casual, abnormal, boss, sort },
  critical: damage.input.properties.critical,
};
type Plain = Required<Static<TObject<typeof plainFields>>>;

export const understoodSchema = object(
  'Understood',
  'The query that a question was read as. What the question left out is null.',
  {
    mechanic: nullable(mechanicSchema),
    defender: nullable(text("The defender's slug. In a fight or a guide it is the hero.")),
    attacker: nullable(text("The attacker's slug, or its id where the slug would mean another fighter.")),
    fighters: list('Everyone whom the answer is about.', text('A slug.')),
    encounter: nullable(text("The name of the enemy's fight, if the question picks one.")),
    trap: nullable(text("A trap's id, or `any`.")),
    move: nullable(integer("The attacker's move, or the move asked about.")),
    otherMoves: list('The other moves that its words fit. The summary covers them too.', integer('A move number.')),
    using: nullable(integer("The defender's move.")),
    fraction: nullable(number("How far the defender's animation has run, from 0 to 1.")),
    talents: nullable(text('`all`, `none`, `starting`, or ids joined by commas.')),
    ...(Object.fromEntries(Object.entries(plainFields).map(([name, schema]) => [name, nullable({ ...schema })])) as {
      [Name in keyof Plain]: TUnsafe<Plain[Name] | null>;
    }),
    topic: nullable(text("The slug of the glossary's entry.")),
    about: list('What the summary leads with, such as `hp` or `heroes`.', text('A word.')),
    notes: list('Each spelling that was mended, and each gap that was filled.', prose('A sentence for the player.')),
    ignored: list('The unknown words that were taken for chatter.', text('As typed.')),
    path: text('The REST request that gives the same answer.'),
  },
);
export type Understood = Static<typeof understoodSchema>;

const FIELDS = Object.keys(understoodSchema.properties);

export function understoodOf(facts: Facts, query: Query, reading: Asked): Understood {
  const { operation, path } = targetOf(query);
  const input: Parameters = operation.read(query.parameters);
  const { roles, stage, clues } = reading;
  const { defender = roles.subject?.playable ? roles.subject : clues.enemy && clues.hero, attacker = clues.enemy } =
    roles;
  const everyone = [roles.subject, roles.defender, roles.attacker, ...clues.cast.heroes, ...clues.cast.enemies];
  return {
    ...(Object.fromEntries(FIELDS.map((name) => [name, input[name] ?? null])) as Understood),
    mechanic: query.mechanic ?? null,
    defender: defender ? referenceTo(facts, defender, 'HERO') : null,
    attacker: attacker ? referenceTo(facts, attacker, 'ENEMY') : null,
    fighters: [...new Set(everyone.flatMap((fighter) => fighter?.slug ?? []))],
    encounter: stage.encounter ?? null,
    move: roles.moves[0] ?? null,
    otherMoves: roles.moves.slice(1),
    using: roles.using[0] ?? null,
    talents: input.talents === undefined ? null : String(input.talents),
    journey: stage.journey ?? null,
    phase: stage.phase ?? null,
    sort: query.kind === 'MATCHUPS' ? (input.sort as Understood['sort']) : null,
    about: reading.about ?? [],
    notes: [...reading.notes, ...roles.notes],
    ignored: reading.ignored,
    path: pathOf(path, input),
  };
}

function pathOf(template: string, input: Parameters): string {
  const path = template.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(input[name])));
  const rest = Object.entries(input).filter(([name]) => !template.includes(`:${name}`));
  const search = new URLSearchParams(rest.map(([name, value]): [string, string] => [name, String(value)]));
  return `/v1/${path}${search.size > 0 ? `?${search}` : ''}`;
}
