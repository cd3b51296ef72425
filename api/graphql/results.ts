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
  /** The fields that stand for something other than a verdict. At most one of them is not null. */
  alternatives(properties: Record<string, Shape>): string[];
  /** A verdict's fields that are filled whatever the reply holds. */
  shared: string[];
}

const CHOICES: Record<string, Choice> = {
  AskReply: {
    description: 'The answer, of the type that `kind` tells.',
    alternatives: (properties) =>
      (properties.kind?.enum ?? []).flatMap((kind) => (kind && kind !== 'VERDICT' ? [kind.toLowerCase()] : [])),
    shared: ['summary', 'headline'],
  },
  BatchResult: { description: 'The verdict, or the error.', alternatives: () => ['error'], shared: [] },
};

/** Adds `result`, and deprecates the fields that it replaces. */
export function withResult({ title = '', properties = {} }: Shape, fields: Fields, types: TypeBuilder): Fields {
  const choice = CHOICES[title];
  if (!choice) return fields;
  const { description, alternatives, shared } = choice;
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
    const member = members.find(({ name }) => reply[name] !== null);
    const value = member ? reply[member.name] : reply;
    return {
      ...(Array.isArray(value) ? { results: value } : (value as Values)),
      __typename: (member?.type ?? verdict).name,
    };
  }

  const copies = Object.keys(VERDICT.properties ?? {}).filter((name) => !shared.includes(name));
  const replaced = new Set([...copies, ...members.map(({ name }) => name)]);
  const marked = Object.entries(fields).map(([name, field]) => [
    name,
    replaced.has(name) ? { ...field, deprecationReason: 'Use `result`.' } : field,
  ]);
  return { result: { type: new GraphQLNonNull(union), description, resolve }, ...Object.fromEntries(marked) };
}

/** A union holds only objects, so a list is wrapped in one. */
function memberFor(name: string, shape: Shape | undefined, types: TypeBuilder): GraphQLObjectType {
  if (!shape) throw new Error(`A reply of the kind "${name}" needs a field of that name.`);
  if (!shape.items) return getNamedType(types.output(shape)) as GraphQLObjectType;
  const { description } = shape;
  const results = { type: types.output({ ...shape, type: 'array' }), description };
  return new GraphQLObjectType({ name: `${capitalised(name)}List`, description, fields: { results } });
}
