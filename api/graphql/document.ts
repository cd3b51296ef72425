import {
  type ExecutableDefinitionNode,
  type FragmentDefinitionNode,
  GraphQLError,
  Kind,
  Lexer,
  type OperationDefinitionNode,
  parse,
  type SelectionNode,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { refusal } from './errors.ts';
import { type Budget, MAX_QUERY_NESTING, PRICES } from './limits.ts';

export type Fragments = Record<string, FragmentDefinitionNode | undefined>;

/** A query's text, parsed but not yet validated. Its fragments have no cycle, and expand to a bounded size. */
export interface QueryDocument {
  operations: OperationDefinitionNode[];
  fragments: Fragments;
  /** What validating it costs. */
  cost: number;
  /** How many fields it has once its fragments are expanded. */
  fields: number;
}

/** Validation is quadratic in places, so a document is measured first, and refused if it is too costly. */
export function readDocument(query: string, budget: Budget): QueryDocument {
  const before = budget.cost;
  budget.spend(PRICES.query + query.length * PRICES.character);
  const tokens = countTokens(query);
  budget.spend(tokens * PRICES.token);
  const { definitions } = parse(query, { noLocation: true });
  const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const fragmentNodes = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const fragments: Fragments = Object.create(null);
  for (const node of fragmentNodes) fragments[node.name.value] = node;
  // Each further operation has the variables of its fragments checked again.
  budget.spend(tokens * Math.max(0, operations.length - 1));
  const fields = expand([...operations, ...fragmentNodes], fragments, budget);
  return { operations, fragments, cost: budget.cost - before, fields };
}

export function chooseOperation({ operations }: QueryDocument, name: string | undefined): OperationDefinitionNode {
  const fitting = name === undefined ? operations : operations.filter((node) => node.name?.value === name);
  const [operation] = fitting;
  if (!operation) throw new GraphQLError(`The query has no operation${name === undefined ? '' : ` named "${name}"`}.`);
  if (name === undefined && fitting.length > 1) {
    throw new GraphQLError('The query has several operations. Name the one to run in operationName.');
  }
  if (operation.operation !== 'query') {
    throw refusal('INVALID_PARAMETER', `Riposte only answers questions: it has no ${operation.operation}s.`);
  }
  return operation;
}

function countTokens(query: string): number {
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  let nesting = 0;
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    tokens++;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) nesting--;
    if ((kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) && ++nesting > MAX_QUERY_NESTING) {
      throw refusal('LIMIT_EXCEEDED', `The query's depth is over the limit of ${MAX_QUERY_NESTING} levels.`);
    }
  }
  return tokens;
}

/** The selections that answer under one key of the reply. Validation compares every pair of them. */
interface Slot {
  selections: SelectionNode[];
  children: Map<string, Slot>;
}

/** Spends for each selection and each pair that validation will compare. Returns the number of fields. */
function expand(definitions: ExecutableDefinitionNode[], fragments: Fragments, budget: Budget): number {
  const reached = new Set<ExecutableDefinitionNode>();
  let fields = 0;

  function walk(set: SelectionSetNode, slots: Map<string, Slot>, trail: ExecutableDefinitionNode[]): void {
    for (const selection of set.selections) {
      const key = selection.kind === Kind.FIELD ? (selection.alias ?? selection.name).value : '...';
      const slot: Slot = slots.get(key) ?? { selections: [], children: new Map() };
      slots.set(key, slot);
      budget.spend(1);
      for (const other of slot.selections) budget.spend(PRICES.pair + argumentCost(other) + argumentCost(selection));
      slot.selections.push(selection);

      if (selection.kind === Kind.FIELD) {
        fields++;
        if (selection.selectionSet) walk(selection.selectionSet, slot.children, trail);
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, slots, trail);
      } else {
        const fragment = fragments[selection.name.value];
        if (!fragment) continue;
        if (trail.includes(fragment)) {
          throw new GraphQLError(`Cannot spread fragment "${fragment.name.value}" within itself.`);
        }
        reached.add(fragment);
        walk(fragment.selectionSet, slots, [...trail, fragment]);
      }
    }
  }

  for (const definition of definitions) {
    if (!reached.has(definition)) walk(definition.selectionSet, new Map(), [definition]);
  }
  return fields;
}

/** Arguments are compared by printing them. */
function argumentCost(selection: SelectionNode): number {
  return selection.kind === Kind.FIELD && selection.arguments?.length
    ? JSON.stringify(selection.arguments).length / 10
    : 0;
}
