import {
  type DocumentNode,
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
import { MAX_QUERY_NAME_LENGTH, MAX_QUERY_NESTING, type Meter, PRICES } from './limits.ts';
import type { QueryRequest } from './request.ts';

export type Fragments = Record<string, FragmentDefinitionNode | undefined>;

/** A query's text, parsed but not yet validated. Its fragments have no cycle, and expand to a bounded size. */
export interface QueryDocument {
  tree: DocumentNode;
  operations: OperationDefinitionNode[];
  fragments: Fragments;
  /** What validating it costs. */
  cost: number;
  /** How many fields it has once its fragments are expanded. */
  fields: number;
}

export interface PreparedQuery {
  request: QueryRequest & { query: string };
  document: QueryDocument;
  operation: OperationDefinitionNode;
}

/** Validation is quadratic in places, so a document is measured first, and refused if it is too costly. */
export function readDocument(query: string, meter: Meter): QueryDocument {
  const before = meter.cost;
  meter.spend(PRICES.query + query.length * PRICES.character);
  const tokens = countTokens(query, meter);
  const tree = parse(query);
  const { definitions } = tree;
  const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  const fragmentNodes = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const fragments: Fragments = Object.create(null);
  for (const node of fragmentNodes) fragments[node.name.value] = node;
  // Each further operation has the variables of its fragments checked again.
  meter.spend(tokens * Math.max(0, operations.length - 1));
  const fields = expand([...operations, ...fragmentNodes], fragments, meter);
  return { tree, operations, fragments, cost: meter.cost - before, fields };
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

/** How many fields of `Query` the operation asks for. Those under one name are answered once. */
export function questionsIn({ fragments }: QueryDocument, operation: OperationDefinitionNode): number {
  const keysIn = ({ selections }: SelectionSetNode): string[] =>
    selections.flatMap((node) => {
      if (node.kind === Kind.FIELD) return node.name.value.startsWith('__') ? [] : [(node.alias ?? node.name).value];
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
      return fragment ? keysIn(fragment.selectionSet) : [];
    });
  return new Set(keysIn(operation.selectionSet)).size;
}

function countTokens(query: string, meter: Meter): number {
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  let nesting = 0;
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    tokens++;
    meter.spend(PRICES.token);
    if (kind === TokenKind.NAME && lexer.token.value.length > MAX_QUERY_NAME_LENGTH) {
      throw refusal('LIMIT_EXCEEDED', `A name or alias is over the limit of ${MAX_QUERY_NAME_LENGTH} characters.`);
    }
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
  children?: Map<string, Slot>;
}

/** Spends for each selection and each pair that validation will compare. Returns the number of fields. */
function expand(definitions: ExecutableDefinitionNode[], fragments: Fragments, meter: Meter): number {
  const reached = new Set<ExecutableDefinitionNode>();
  let fields = 0;

  function walk(set: SelectionSetNode, slots: Map<string, Slot>, trail: ExecutableDefinitionNode[]): void {
    for (const selection of set.selections) {
      const key = selection.kind === Kind.FIELD ? (selection.alias ?? selection.name).value : '...';
      const slot: Slot = slots.get(key) ?? { selections: [] };
      slots.set(key, slot);
      meter.spend(1);
      for (const other of slot.selections) meter.spend(PRICES.pair + argumentCost(other) + argumentCost(selection));
      slot.selections.push(selection);

      if (selection.kind === Kind.FIELD) {
        fields++;
        if (!selection.selectionSet) continue;
        slot.children ??= new Map();
        walk(selection.selectionSet, slot.children, trail);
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
  const given = selection.kind === Kind.FIELD ? (selection.arguments ?? []) : [];
  return ((given.at(-1)?.loc?.end ?? 0) - (given[0]?.loc?.start ?? 0)) * PRICES.comparedCharacter;
}
