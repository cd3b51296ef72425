// Compiles the catalogues into plain functions, and into the types of their arguments.
import { mkdirSync, writeFileSync } from 'node:fs';
import messageFormat from '@messageformat/core';
import { parse, type Token } from '@messageformat/parser';
import { type CatalogueFile, catalogueCodes, readCatalogue } from './catalogues.ts';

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

function tokensOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => tokensOf(each.tokens)) : []),
  ]);
}

interface Argument {
  type: string;
  /** It may be left empty where the message has a `none` case for it. */
  mayBeEmpty: boolean;
}

function argumentsOf(source: string): Map<string, Argument> {
  const uses = tokensOf(parse(source)).filter((token) => 'arg' in token);
  return new Map(
    uses.map(({ arg }) => {
      const own = uses.filter((use) => use.arg === arg);
      const types = own.flatMap((use) => {
        if (use.type === 'select') return [];
        return use.type === 'argument' ? 'Value' : (use.type === 'function' && TAKES[use.key]) || 'Figure';
      });
      const type = types.find((each) => each !== 'Value') ?? types[0] ?? 'Choice';
      const mayBeEmpty = own.some((use) => use.type === 'select' && use.cases.some(({ key }) => key === 'none'));
      return [arg, { type, mayBeEmpty }];
    }),
  );
}

function typeOf(source: string): string {
  const fields = [...argumentsOf(source)].map(
    ([name, { type, mayBeEmpty }]) => `${name}: ${type}${mayBeEmpty ? ' | null | undefined' : ''}`,
  );
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown';
}

/** The code is checked against the English, so a translation may ask no more of it, and must show all that it shows. */
function checkTranslation(source: string, english: string | undefined): void {
  if (english === undefined) throw new Error('English has no such message.');
  const [own, given] = [argumentsOf(source), argumentsOf(english)];
  for (const [name, { type, mayBeEmpty }] of own) {
    const known = given.get(name);
    if (!known) throw new Error(`It has no argument ${name}.`);
    if (type === 'Choice') continue;
    if (known.type === 'Choice') throw new Error(`${name} is only for choosing a case.`);
    if (known.mayBeEmpty && !mayBeEmpty) throw new Error(`${name} needs a case for none.`);
  }
  const left = [...given].find(([name, { type }]) => type !== 'Choice' && !own.has(name));
  if (left) throw new Error(`It leaves out ${left[0]}.`);
}

/** ICU would join a plain argument in as it is, and ours may be a name, a range or another message. */
function withTextFormatter(source: string): string {
  return tokensOf(parse(source))
    .filter((token) => token.type === 'argument')
    .reduceRight(
      (text, { arg, ctx }) => `${text.slice(0, ctx.offset)}{${arg}, text}${text.slice(ctx.offset + ctx.text.length)}`,
      source,
    );
}

const STRING = String.raw`"(?:\\.|[^"\\])*"`;
/** A case's key, unless plain text follows it. Strings are matched too, so that nothing within one is taken for a key. */
const CASE = new RegExp(String.raw`([{,] (?:\w+|"[\w.]+"): )(?!${STRING}(?:,| \}))|${STRING}`, 'g');

/** Fits the compiler's code to our formatters, which know their locale. Only the case that is chosen is worded. */
function fitted(code: string): string {
  return code
    .replace(CASE, (text, key?: string) => (key ? `${key}() => ` : text))
    .replace(/\(" *(\w+)"\)\.trim\(\)/g, '"$1"')
    .replace(/number\("en", (d\.\w+), 0\)/g, 'number($1)')
    .replace(/(\(d\.\w+), (?:"en"|0, en)/g, '$1');
}

function write(name: string, text: string): void {
  mkdirSync('messages/compiled', { recursive: true });
  writeFileSync(`messages/compiled/${name}`, text);
}

/** What a translation lacks is said in English. */
function moduleOf(code: string, { locale, messages, texts, forms }: CatalogueFile, english: CatalogueFile): string {
  const customFormatters = Object.fromEntries(Object.keys(TAKES).map((key) => [key, String]));
  const compiler = new MessageFormat('en', { customFormatters, strictPluralKeys: false });
  const sections = new Map<string, string>();
  const mistakes: string[] = [];
  for (const [id, source] of new Map([...english.messages, ...messages])) {
    const [section = ''] = id.split('.');
    try {
      // Each language has the forms of names that its grammar needs.
      if (section !== 'name') checkTranslation(source, english.messages.get(id));
      const wording = fitted(String(compiler.compile(withTextFormatter(source))));
      sections.set(section, `${sections.get(section) ?? ''}  '${id}': ${wording},\n`);
    } catch (error) {
      mistakes.push(`The catalogue ${code}, message ${id}: ${(error as Error).message}`);
    }
  }
  if (mistakes.length > 0) throw new Error(mistakes.join('\n'));

  const formatters = [...ICU_FORMATTERS, ...Object.keys(TAKES)];
  const factories = [...sections].map(([section, body]) => {
    const used = formatters.filter((formatter) => body.includes(`${formatter}(`));
    return `export const ${section}Messages: Section = ({ ${used.join(', ')} }) => ({\n${body}});\n`;
  });
  return `${HEADER}// @ts-nocheck
import type { Glossary } from '../formatters.ts';
import type { Section } from '../language.ts';

export const locale: string = '${locale}';
export const glossary: Glossary = ${JSON.stringify({ texts, forms })};
${factories.join('')}`;
}

export function buildMessages(): void {
  const codes = catalogueCodes();
  const english = readCatalogue('en');
  for (const code of codes) write(`${code}.ts`, moduleOf(code, readCatalogue(code), english));
  const imports = codes.map((code, index) => `import * as language${index} from './${code}.ts';\n`);
  const entries = codes.map((code, index) => `'${code}': language${index}`);
  write('index.ts', `${HEADER}${imports.join('')}\nexport const COMPILED = { ${entries.join(', ')} };\n`);
  const types = [...english.messages].map(([id, source]) => `  '${id}': ${typeOf(source)};\n`);
  write(
    'arguments.ts',
    `${HEADER}\nexport interface ArgumentsBy<Message, Named, Figure, Value, Choice> {\n${types.join('')}}\n`,
  );
}
