import type * as ast from 'luaparse';
import { LIMITS } from '../limits.ts';
import { luaError, tooDeep } from './parse.ts';
import { type LuaKey, LuaTable, type LuaValue, type Place, shown, Unknown } from './table.ts';

type Call = ast.CallExpression | ast.TableCallExpression | ast.StringCallExpression;
type Field = ast.MemberExpression | ast.IndexExpression;

/** Gives a fresh copy of the module that `require` names, if it is one that we have. */
export type CopyModule = (name: string) => LuaTable | undefined;

const ONLY_DATA = 'Riposte reads plain data and never runs a file';

/**
 * Applies one file's assignments to the globals. Whatever is not plain data becomes `Unknown`, and spoils any table
 * that it could change, so the error comes only if a fact depends on it.
 */
export class Evaluator {
  readonly #file: Place;
  readonly #globals: LuaTable;
  readonly #locals = new Map<string, LuaValue>();
  readonly #copyModule: CopyModule;

  constructor(path: string, globals: LuaTable, copyModule: CopyModule) {
    this.#file = { path, line: undefined };
    this.#globals = globals;
    this.#copyModule = copyModule;
  }

  run(chunk: ast.Chunk): void {
    for (const statement of chunk.body) this.#statement(statement);
  }

  #statement(node: ast.Statement): void {
    if (node.type === 'AssignmentStatement' || node.type === 'LocalStatement') {
      const values = node.init.map((value) => this.#value(value, 0));
      // A call may give several values.
      const rest = values.at(-1) instanceof Unknown ? values.at(-1) : undefined;
      node.variables.forEach((target, index) => {
        this.#assign(target, index < values.length ? values[index] : rest, node.type === 'LocalStatement');
      });
    } else if (node.type === 'FunctionDeclaration') {
      if (node.identifier) this.#assign(node.identifier, this.#value(node, 0), node.isLocal);
    } else if (node.type === 'CallStatement') {
      this.#value(node.expression, 0);
    } else if (node.type !== 'ReturnStatement') {
      throw this.#unknown(node, 'a loop, a condition or a block could change any fact').error();
    }
  }

  #assign(target: ast.Identifier | Field, value: LuaValue, local: boolean): void {
    const place = this.#placeOf(target);
    if (target.type === 'Identifier') {
      if (local || this.#locals.has(target.name)) this.#locals.set(target.name, value);
      else this.#globals.set(target.name, value, place);
      return;
    }
    const table = this.#value(target.base, 0);
    const key = this.#keyOf(target, 0);
    if (table instanceof LuaTable) this.#store(table, key, value, place);
    else if (!(table instanceof Unknown)) throw luaError(place.path, place.line, 'only a table has fields to set');
    else if (table.kind === 'undefined name') throw table.error();
  }

  #store(table: LuaTable, key: LuaKey | Unknown, value: LuaValue, place: Place): void {
    if (key instanceof Unknown) table.spoiltBy ??= key;
    else table.set(key, value, place);
  }

  #value(node: ast.Expression, depth: number): LuaValue {
    if (depth > LIMITS.nesting) throw tooDeep(this.#file.path, node.loc?.start.line);
    switch (node.type) {
      case 'NumericLiteral':
      case 'StringLiteral':
      case 'BooleanLiteral':
        return node.value;
      case 'NilLiteral':
        return undefined;
      case 'TableConstructorExpression':
        return this.#table(node, depth + 1);
      case 'Identifier':
        if (this.#locals.has(node.name)) return this.#locals.get(node.name);
        return this.#globals.entries.get(node.name) ?? this.#undefinedName(node, node.name);
      case 'MemberExpression':
      case 'IndexExpression':
        return this.#field(node, depth + 1);
      case 'UnaryExpression': {
        const operand = this.#value(node.argument, depth + 1);
        if (node.operator === '-' && typeof operand === 'number') return -operand;
        return this.#unknown(node, `this value is computed with "${node.operator}"`);
      }
      case 'BinaryExpression':
      case 'LogicalExpression': {
        const operands = [this.#value(node.left, depth + 1), this.#value(node.right, depth + 1)];
        return this.#handOver(operands, this.#unknown(node, `this value is computed with "${node.operator}"`));
      }
      case 'CallExpression':
      case 'TableCallExpression':
      case 'StringCallExpression':
        return this.#call(node, depth + 1);
      case 'FunctionDeclaration':
        return new Unknown(this.#placeOf(node), `this value is a function; ${ONLY_DATA}`, 'function');
      default:
        return this.#unknown(node, 'this value comes from outside the file');
    }
  }

  #table(node: ast.TableConstructorExpression, depth: number): LuaTable {
    const table = new LuaTable(this.#placeOf(node));
    let position = 0;
    for (const field of node.fields) {
      let key: LuaKey | Unknown;
      if (field.type === 'TableKeyString') key = field.key.name;
      else key = field.type === 'TableValue' ? ++position : this.#key(field.key, depth);
      this.#store(table, key, this.#value(field.value, depth), this.#placeOf(field));
    }
    return table;
  }

  #field(node: Field, depth: number): LuaValue {
    const table = this.#value(node.base, depth);
    const key = this.#keyOf(node, depth);
    if (table instanceof Unknown) return table;
    if (!(table instanceof LuaTable)) return this.#unknown(node, 'this reads a field of something that has none');
    if (key instanceof Unknown) return key;
    return table.spoiltBy ?? table.entries.get(key) ?? this.#undefinedName(node, key);
  }

  #keyOf(node: Field, depth: number): LuaKey | Unknown {
    return node.type === 'MemberExpression' ? node.identifier.name : this.#key(node.index, depth);
  }

  #key(node: ast.Expression, depth: number): LuaKey | Unknown {
    const key = this.#value(node, depth);
    return key === undefined || key instanceof LuaTable ? this.#unknown(node, 'this key is no name or number') : key;
  }

  #call(node: Call, depth: number): LuaValue {
    const known = this.#knownCall(node);
    if (known) return known;
    const operands = [node.base, ...argumentsOf(node)];
    // `table:method()` hands the table over as well.
    if (node.base.type === 'MemberExpression' && node.base.indexer === ':') operands.push(node.base.base);
    const values = operands.map((operand) => this.#value(operand, depth));
    return this.#handOver(values, this.#unknown(node, 'this depends on a function call'));
  }

  /** The two calls with which the game's files make a table. */
  #knownCall(node: Call): LuaTable | undefined {
    const [first, ...others] = argumentsOf(node);
    const callee = calleeOf(node);
    if (!first || others.length > 0) return undefined;
    if (callee === 'class' && first.type === 'StringLiteral') return new LuaTable(this.#placeOf(node));
    if (callee !== 'SystemHelper.DeepCopy') return undefined;
    if (first.type !== 'CallExpression' && first.type !== 'StringCallExpression') return undefined;
    const [name] = argumentsOf(first);
    return calleeOf(first) === 'require' && name?.type === 'StringLiteral' ? this.#copyModule(name.value) : undefined;
  }

  /** Values given to code that is not evaluated: it may change a table, and call a function that changes any. */
  #handOver(values: LuaValue[], result: Unknown): Unknown {
    for (const value of values) {
      if (value instanceof LuaTable) value.spoiltBy ??= result;
      else if (value instanceof Unknown && value.kind === 'function') throw result.error();
    }
    return result;
  }

  #undefinedName(node: ast.Node, name: LuaKey): Unknown {
    return new Unknown(this.#placeOf(node), `${shown(name)} is not defined in the tables`, 'undefined name');
  }

  #unknown(node: ast.Node, problem: string): Unknown {
    return new Unknown(this.#placeOf(node), `${problem}; ${ONLY_DATA}`);
  }

  #placeOf(node: ast.Node): Place {
    return node.loc ? { path: this.#file.path, line: node.loc.start.line } : this.#file;
  }
}

function argumentsOf(node: Call): ast.Expression[] {
  if (node.type === 'CallExpression') return node.arguments;
  return [node.type === 'TableCallExpression' ? node.arguments : node.argument];
}

function calleeOf({ base }: Call): string | null {
  if (base.type === 'Identifier') return base.name;
  if (base.type !== 'MemberExpression' || base.base.type !== 'Identifier') return null;
  return `${base.base.name}${base.indexer}${base.identifier.name}`;
}
