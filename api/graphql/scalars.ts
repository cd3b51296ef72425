import { GraphQLEnumType, type GraphQLEnumValue, GraphQLScalarType, Kind, type ValueNode } from 'graphql';
import { enumKey } from '../../resolvers/values.ts';

/** It passes any value on: the operation's reader checks it, in the words that REST uses. */
export const Fraction = new GraphQLScalarType({
  name: 'Fraction',
  description: 'How far an animation has run, from 0 to 1: a number such as 0.2, or text such as "20%" or "0,2".',
});

/** An enum that takes its values in any letter case, as REST does. */
export class CaselessEnum extends GraphQLEnumType {
  override getValue(name: string): GraphQLEnumValue | undefined {
    const exact = super.getValue(name);
    if (exact) return exact;
    const key = enumKey(name);
    return this.getValues().find((value) => enumKey(value.name) === key);
  }

  /** In quotes too, since a spelling such as "multi-bounce" can't be written without them. */
  override parseLiteral(node: ValueNode, variables: Record<string, unknown> | null | undefined): unknown {
    return node.kind === Kind.STRING ? this.parseValue(node.value) : super.parseLiteral(node, variables);
  }
}
