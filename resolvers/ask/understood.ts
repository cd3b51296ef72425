import type { Static, TObject, TUnsafe } from 'typebox';
import { damage } from '../damage/damage.ts';
import { matchups } from '../matchups/index.ts';
import { integer, nullable, number, object, text } from '../schema.ts';
import { mechanicSlug } from '../verdicts/index.ts';
import { mechanicSchema, verdictParameters } from '../verdicts/schema.ts';
import { operationOf, type Query } from './query.ts';

const { defender: _, attacker, trap, move, using, fraction, talents, ...plainParameters } = verdictParameters;
const { boss, sort } = matchups.input.properties;
const plainFields = { ...plainParameters, boss, sort, critical: damage.input.properties.critical };
type Plain = Required<Static<TObject<typeof plainFields>>>;

export const understoodSchema = object(
  'Understood',
  'The query that a question was read as. What the question left out is null.',
  {
    mechanic: nullable(mechanicSchema),
    defender: nullable(text("The defender's slug.")),
    attacker: nullable(text("The attacker's slug, or its id where the slug would mean another fighter.")),
    trap: nullable(text("A trap's id, or `any`.")),
    move: nullable(integer("The attacker's move.")),
    using: nullable(integer("The defender's move.")),
    fraction: nullable(number("How far the defender's animation has run, from 0 to 1.")),
    talents: nullable(text('`all`, `none`, `starting`, or ids joined by commas.')),
    ...(Object.fromEntries(Object.entries(plainFields).map(([name, schema]) => [name, nullable({ ...schema })])) as {
      [Name in keyof Plain]: TUnsafe<Plain[Name] | null>;
    }),
    path: text('The REST request that gives the same answer.'),
  },
);
export type Understood = Static<typeof understoodSchema>;

const FIELDS = Object.keys(understoodSchema.properties);

export function understoodOf(query: Query): Understood {
  const input: Record<string, unknown> = operationOf(query).read(query.parameters);
  const numberOf = (name: string): number | null => (input[name] === undefined ? null : Number(input[name]));
  return {
    ...(Object.fromEntries(FIELDS.map((name) => [name, input[name] ?? null])) as Understood),
    mechanic: query.mechanic ?? null,
    move: numberOf('move'),
    using: numberOf('using'),
    talents: input.talents === undefined ? null : String(input.talents),
    path: pathOf(query, input),
  };
}

function pathOf({ kind, mechanic = 'COUNTER' }: Query, input: Record<string, unknown>): string {
  const { defender, attacker, ...rest } = input;
  const [path, inQuery] =
    kind === 'MATCHUP'
      ? [`matchups/${encodeURIComponent(String(defender))}/${encodeURIComponent(String(attacker))}`, rest]
      : [kind === 'VERDICT' ? `verdicts/${mechanicSlug(mechanic)}` : kind.toLowerCase(), input];
  const search = new URLSearchParams(Object.entries(inQuery).map(([name, value]) => [name, String(value)]));
  return `/v1/${path}${search.size > 0 ? `?${search}` : ''}`;
}
