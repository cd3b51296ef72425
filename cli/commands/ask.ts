import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import type { Language } from '../../messages/language.ts';
import { message } from '../../messages/message.ts';
import { worded } from '../../messages/worded.ts';
import type { Entry, Report } from '../../render/reports/index.ts';
import { CommandError, printResult, writeOut } from '../output.ts';

interface AskOptions {
  hero?: string;
  talents?: string;
  journey?: string;
  rules?: string;
  lang?: string;
  json?: boolean;
}

const WIDEST_LINE = 100;

export function addAskCommand(program: Command): void {
  program
    .command('ask')
    .description('answer a question in English, German, Japanese or Chinese')
    .argument('<question...>', 'such as: how do I beat the Holy Father as Viola')
    .option('--hero <name>', 'your hero, for a question that names none')
    .option('--talents <list>', 'your talents: all, none, starting, or names joined by commas')
    .option('--journey <number>', 'your playthrough: 2 is NG+')
    .option('--rules <rules>', "article (the default) or game, where the counter article and the game's scripts differ")
    .option('--lang <code>', 'the language of names: en, de, ja or zh')
    .option('--json', 'print the answer as /v1/ask gives it')
    .action(ask);
}

async function ask(words: string[], { hero, talents, journey, rules, lang, json }: AskOptions): Promise<void> {
  const [{ withStore }, { askOperation }, { offersOf, reportOf }, { languageFor }] = await Promise.all([
    import('../store.ts'),
    import('../../ask/index.ts'),
    import('../../render/reports/index.ts'),
    import('../../messages/languages.ts'),
  ]);
  try {
    const input = askOperation.read({ q: words.join(' '), defender: hero, talents, journey, rules, lang });
    const answer = await withStore((store) => askOperation.answer(store.snapshot(), input));
    const language = languageFor(askOperation.langOf?.(answer) ?? lang);
    const readAs = language.say(message('report.readAs', { path: answer.understood.path }));
    printResult(
      worded(answer, language),
      { json },
      () => `${inWords(reportOf(answer, language), language)}\n\n${readAs}`,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (json) writeOut(`${JSON.stringify({ code: error.code, detail: error.message, ...error.details }, null, 2)}\n`);
    const offers = offersOf(error).map(indented);
    const heading = offers.length > 0 ? [languageFor().say(message('report.offers'))] : [];
    throw new CommandError([printable(error.message), ...heading, ...offers].join('\n'));
  }
}

function inWords({ title, headline, summary, sections }: Report, language: Language): string {
  const lead = [headline, summary ?? title].flatMap((text) => (text ? wrapped(text, '', '') : []));
  const lineOf = ({ label, text }: Entry): string =>
    indented(label && text ? language.say(message('label.labelled', { label, text })) : (label ?? text));
  const lists = sections.map(({ heading, entries }) => [printable(heading), ...entries.map(lineOf)].join('\n'));
  return [...lead, ...lists].join('\n\n');
}

function indented(entry: string): string {
  return wrapped(entry, '  ', '    ');
}

/** A name from a corrections file could hold the escape codes that a terminal obeys. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

/** Only for a terminal: in a pipe each entry stays one line, for grep. */
function wrapped(text: string, first: string, rest: string): string {
  const width = process.stdout.isTTY
    ? Math.min(process.stdout.columns || WIDEST_LINE, WIDEST_LINE)
    : Number.POSITIVE_INFINITY;
  const [opening = '', ...words] = printable(text).split(' ');
  const lines = [first + opening];
  for (const word of words)
    lines.push(`${lines.at(-1)} ${word}`.length > width ? rest + word : `${lines.pop()} ${word}`);
  return lines.join('\n');
}
