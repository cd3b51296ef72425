import type { Command } from 'commander';
import type { Report } from '../../ask/report.ts';
import { InputError } from '../../core/errors.ts';
import { withoutNumbers } from '../../core/wording.ts';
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
  const [{ withStore }, { askOperation }, { reportOf }] = await Promise.all([
    import('../store.ts'),
    import('../../ask/index.ts'),
    import('../../ask/report.ts'),
  ]);
  try {
    const input = { q: words.join(' '), defender: hero, talents, journey, rules, lang };
    const reply = await withStore((store) => askOperation.run(store.snapshot(), input));
    printResult(
      reply,
      { json },
      () => `${inWords(reply.headline, reportOf(reply))}\n\nRead as GET ${reply.understood.path}`,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, message, details } = error;
    if (json) writeOut(`${JSON.stringify({ code, detail: message, ...details }, null, 2)}\n`);
    const offers = [details.suggestionNames, details.suggestions, details.examples].find((each) => each?.length) ?? [];
    throw new CommandError(
      [printable(message), ...(offers.length > 0 ? ['Try:'] : []), ...offers.map(indented)].join('\n'),
    );
  }
}

function inWords(headline: string, { summary, sections }: Report): string {
  const lists = sections.map(({ heading, entries }) => [printable(heading), ...entries.map(indented)].join('\n'));
  // The headline is often the summary's first sentence, or the start of it.
  const isRepeated = withoutNumbers(summary).startsWith(headline.slice(0, -1));
  const [answer = ''] = /^[^:.]+/.exec(headline) ?? [];
  const rest = summary.startsWith(`${answer}. `) ? summary.slice(answer.length + 2) : summary;
  const lead = (isRepeated ? [summary] : [headline, rest]).map((text) => wrapped(text, '', ''));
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
