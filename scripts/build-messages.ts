// Compiles the catalogue into plain functions, and into the types of their arguments.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import messageFormat from '@messageformat/core';
import { parse, type Token } from '@messageformat/parser';
import { parse as parseYaml } from 'yaml';

// It is a CommonJS module whose types describe an ES one.
const MessageFormat = messageFormat as unknown as typeof messageFormat.default;

const HEADER = '// Compiled from the catalogue by scripts/build-messages.ts. Do not edit.\n';

/** What each formatter of messages/formatters.ts takes. */
const TAKES: Record<string, string> = {
  text: 'Value',
  capital: 'Value',
  aside: 'Value',
  name: 'Named',
  list: 'readonly Value[]',
  join: 'readonly Value[]',
  brief: 'Message',
  cut: 'Message',
  fit: 'readonly Message[]',
};
const ICU_FORMATTERS = ['select', 'plural', 'number', 'numberInteger', 'numberPercent'];

interface Tree {
  [key: string]: string | Tree;
}

function flattened(tree: Tree, prefix = ''): [id: string, source: string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'object' ? flattened(value, `${prefix}${key}.`) : [[prefix + key, String(value)]],
  );
}

function tokensOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => tokensOf(each.tokens)) : []),
  ]);
}

/** An argument may be left empty where the message has a `none` case for it. */
function argumentsType(tokens: Token[]): string {
  const uses = tokens.filter((token) => 'arg' in token);
  const fields = [...new Set(uses.map(({ arg }) => arg))].map((arg) => {
    const own = uses.filter((use) => use.arg === arg);
    const types = own.flatMap((use) => {
      if (use.type === 'select') return [];
      return use.type === 'argument' ? 'Value' : (use.type === 'function' && TAKES[use.key]) || 'Figure';
    });
    const type = types.find((each) => each !== 'Value') ?? types[0] ?? 'Choice';
    const mayBeEmpty = own.some((use) => use.type === 'select' && use.cases.some(({ key }) => key === 'none'));
    return `${arg}: ${type}${mayBeEmpty ? ' | null | undefined' : ''}`;
  });
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown';
}

/** ICU would join a plain argument in as it is, and ours may be a name, a range or another message. */
function withTextFormatter(source: string, tokens: Token[]): string {
  return tokens
    .filter((token) => token.type === 'argument')
    .reduceRight(
      (text, { arg, ctx }) => `${text.slice(0, ctx.offset)}{${arg}, text}${text.slice(ctx.offset + ctx.text.length)}`,
      source,
    );
}

/** Fits the compiler's code to our formatters. Above all, only the case that is chosen is worded. */
function fitted(code: string): string {
  return code
    .replace(/([{,] (?:\w+|"[\w.]+"): )|"(?:\\.|[^"\\])*"/g, (text, key?: string) => (key ? `${key}() => ` : text))
    .replace(/\(" *(\w+)"\)\.trim\(\)/g, '"$1"')
    .replace(/(plural\(d\.\w+, 0), en,/g, '$1, 0,');
}

function write(name: string, text: string): void {
  mkdirSync('messages/compiled', { recursive: true });
  writeFileSync(`messages/compiled/${name}`, text);
}

export function buildMessages(): void {
  const entries = readdirSync('messages/en').flatMap((file) => {
    try {
      return flattened(parseYaml(readFileSync(`messages/en/${file}`, 'utf8')) ?? {});
    } catch (error) {
      throw new Error(`messages/en/${file}: ${error}`);
    }
  });
  const sources = new Map(entries);
  const repeated = entries.find(([id], index) => entries.findIndex(([other]) => other === id) !== index);
  if (repeated) throw new Error(`The message ${repeated[0]} is there twice.`);
  const locale = sources.get('locale') ?? 'en';
  sources.delete('locale');

  const customFormatters = Object.fromEntries(Object.keys(TAKES).map((key) => [key, String]));
  const compiler = new MessageFormat('en', { customFormatters });
  const sections = new Map<string, string[]>();
  const types: string[] = [];
  for (const [id, source] of sources) {
    try {
      const tokens = tokensOf(parse(source));
      const wording = fitted(String(compiler.compile(withTextFormatter(source, tokens))));
      const [section = ''] = id.split('.');
      sections.set(section, [...(sections.get(section) ?? []), `  '${id}': ${wording},\n`]);
      types.push(`  '${id}': ${argumentsType(tokens)};\n`);
    } catch (error) {
      throw new Error(`The message ${id} is not ICU MessageFormat. ${error}`);
    }
  }

  const formatters = [...ICU_FORMATTERS, ...Object.keys(TAKES)];
  const factories = [...sections].map(([section, wordings]) => {
    const body = wordings.join('');
    const used = formatters.filter((formatter) => body.includes(`${formatter}(`));
    return `export const ${section}Messages: Section = ({ ${used.join(', ')} }) => ({\n${body}});\n`;
  });
  write(
    'en.ts',
    `${HEADER}// @ts-nocheck\nimport type { Section } from '../language.ts';\n\nexport const locale = '${locale}';\n${factories.join('')}`,
  );
  write(
    'arguments.ts',
    `${HEADER}\nexport interface ArgumentsBy<Message, Named, Figure, Value, Choice> {\n${types.join('')}}\n`,
  );
}
