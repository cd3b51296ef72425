import {
  type DocumentNode,
  GraphQLFloat,
  GraphQLID,
  type GraphQLInputType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isListType,
  Kind,
  parseType,
  print,
  TypeInfo,
  type VariableDefinitionNode,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { Fraction } from './scalars.ts';

/**
 * A client that has not read the schema declares `$defender: String!`, `$move: Int` or `$fraction: Float`. Every value
 * of those types is one that `ID` or `Fraction` takes, so the declaration is widened instead of refused.
 */
export function widenVariables(schema: GraphQLSchema, document: DocumentNode): void {
  const declarations = document.definitions.flatMap((node) =>
    node.kind === Kind.OPERATION_DEFINITION ? (node.variableDefinitions ?? []) : [],
  );
  if (declarations.length === 0) return;
  const places = placesOfVariables(schema, document);
  for (const declaration of declarations) {
    const [place, ...others] = places.get(declaration.variable.name.value) ?? [];
    if (place && others.every((other) => getNamedType(other) === getNamedType(place))) widen(declaration, place);
  }
}

function placesOfVariables(schema: GraphQLSchema, document: DocumentNode): Map<string, Set<GraphQLInputType>> {
  const places = new Map<string, Set<GraphQLInputType>>();
  const typeInfo = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(typeInfo, {
    VariableDefinition: () => false,
    Variable({ name }) {
      const type = typeInfo.getInputType();
      if (type) places.set(name.value, (places.get(name.value) ?? new Set()).add(type));
    },
  });
  visit(document, visitor);
  return places;
}

function narrowerTypes(place: GraphQLInputType): string[] {
  const type = getNamedType(place);
  if (type === Fraction) return ['Float', 'Int', 'String'];
  if (type === GraphQLID) return ['String', 'Int', 'ID'];
  if (type === GraphQLFloat) return ['Int'];
  return isEnumType(type) ? ['String'] : [];
}

function widen(declaration: VariableDefinitionNode, place: GraphQLInputType): void {
  const declared = print(declaration.type);
  const name = declared.replace(/[[\]!]/g, '');
  if (!narrowerTypes(place).includes(name)) return;
  const wanted = getNullableType(place);
  // GraphQL reads one value as a list of one, so `talents: $talents` may be declared as a String.
  const widened = isListType(wanted)
    ? `${wanted}${declared.endsWith('!') ? '!' : ''}`
    : declared.replace(name, getNamedType(place).name);
  Object.assign(declaration, { type: parseType(widened, { noLocation: true }) });
}
