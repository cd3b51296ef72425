import { GraphQLNonNull, GraphQLObjectType, GraphQLUnionType, getNamedType } from 'graphql';
import { capitalised } from '../../core/wording.ts';
import { type Shape, shapeOf } from '../../resolvers/schema.ts';
import { verdictSchema } from '../../resolvers/verdicts/schema.ts';
import type { Values } from './lists.ts';
import type { Fields, TypeBuilder } from './types.ts';

// JSON has no unions, so a reply that holds a verdict or something else has a verdict's fields, and one field for each
// other thing. In the graph, `result` is whichever it holds.

const VERDICT = shapeOf(verdictSchema);

interface Choice {
  description: string;
  /** The fields that may hold the result. */
  alternatives(properties: Record<string, Shape>): string[];
  /** Which of them does in this reply. Any other name means a verdict. */
  chosen(reply: Values): string;
  /** The fields that say something whatever the result is, so that it does not replace them. */
  shared: string[];
}

const CHOICES: Record<string, Choice> = {
  AskReply: {
    description: 'The answer, of the type that `kind` tells.',
    alternatives: ({ kind }) =>
      (kind?.enum ?? []).flatMap((name) => (name && name !== 'VERDICT' ? [name.toLowerCase()] : [])),
    chosen: ({ kind }) => String(kind).toLowerCase(),
    shared: ['summary', 'headline', 'guide'],
  },
  BatchResult: {
    description: 'The verdict, or the error.',
    alternatives: () => ['error'],
    chosen: ({ error }) => (error ? 'error' : 'verdict'),
    shared: [],
  },
};

/** Puts `result` in the place of the fields that may hold it. */
export function withResult({ title = '', properties = {} }: Shape, fields: Fields, types: TypeBuilder): Fields {
  const choice = CHOICES[title];
  if (!choice) return fields;
  const { description, alternatives, chosen, shared } = choice;
  const members = alternatives(properties).map((name) => ({ name, type: memberFor(name, properties[name], types) }));
  const verdict = getNamedType(types.output(VERDICT)) as GraphQLObjectType;
  const union = new GraphQLUnionType({
    name: `${title}Value`,
    description,
    types: [...new Set([verdict, ...members.map(({ type }) => type)])],
    resolveType: (value) => value.__typename,
  });

  function resolve(parent: unknown): Values {
    const reply = parent as Values;
    const member = members.find(({ name }) => name === chosen(reply));
    const value = member ? reply[member.name] : reply;
    return {
      ...(Array.isArray(value) ? { results: value } : (value as Values)),
      __typename: (member?.type ?? verdict).name,
    };
  }

  const replaced = [...Object.keys(VERDICT.properties ?? {}), ...alternatives(properties)];
  const kept = Object.entries(fields).filter(([name]) => !replaced.includes(name) || shared.includes(name));
  return { result: { type: new GraphQLNonNull(union), description, resolve }, ...Object.fromEntries(kept) };
}

/** A union holds only objects, so a list is wrapped in one. */
function memberFor(name: string, shape: Shape | undefined, types: TypeBuilder): GraphQLObjectType {
  if (!shape) throw new Error(`A reply of the kind "${name}" needs a field of that name.`);
  if (!shape.items) return getNamedType(types.output(shape)) as GraphQLObjectType;
  const { description } = shape;
  const results = { type: types.output({ ...shape, type: 'array' }), description };
  return new GraphQLObjectType({ name: `${capitalised(name)}List`, description, fields: { results } });
}
