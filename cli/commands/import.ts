import { type Command, Option } from 'commander';
import type { VerdictChange } from '../../resolvers/changes/verdicts.ts';
import { SheetError } from '../../seed/sheets/sheet-error.ts';
import { PUBLIC_DUMP, publicDumpNotice } from '../import/public-dump.ts';
import type { ImportOptions } from '../import/run.ts';
import { CommandError, printResult, writeOut } from '../output.ts';

interface Options extends ImportOptions {
  format?: 'markdown';
  json?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("import the game's own tables, or sheets of corrections")
    .argument(
      '[source]',
      "the tables (a folder, a zip or a git URL), or a sheet (CSV, .xlsx or .ods) or a folder of them; by default, the tables' public dump",
    )
    .option('--dry-run', 'report without changing the facts')
    .option('--replace', 'make the corrections exactly those of the source, keeping a backup')
    .option('--encoding <name>', 'the encoding of a CSV file that is not UTF-8, such as gbk or windows-1251')
    .option('--changes <file>', 'list every verdict that changes, as CSV')
    .option('--force', 'import tables that lack facts which the present ones have, and replace the --changes file')
    .addOption(
      new Option('--format <format>', 'print the report for a pull request').choices(['markdown']).conflicts('json'),
    )
    .option('--json', 'print the report as JSON')
    .action(importSource);
}

async function importSource(source: string | undefined, options: Options): Promise<void> {
  if (source === undefined) {
    if (options.replace || options.encoding !== undefined)
      throw new CommandError('Name the sheet or the folder to import.');
    console.error(publicDumpNotice());
  }
  const [{ runImport }, { reportInWords }, { withStore }, markdown] = await Promise.all([
    import('../import/run.ts'),
    import('../import/report.ts'),
    import('../store.ts'),
    options.format && import('../import/markdown.ts'),
  ]);
  let verdicts: VerdictChange[] = [];
  const onVerdicts = (changes: VerdictChange[]): void => {
    verdicts = changes;
  };
  try {
    // Progress goes to stderr, so that stdout holds the report alone.
    const report = await withStore(
      (store) => runImport(store, source ?? PUBLIC_DUMP, { ...options, onVerdicts }, console.error),
      { writes: !options.dryRun },
    );
    printResult(report, options, markdown ? () => markdown.reportInMarkdown(report, verdicts) : reportInWords);
  } catch (error) {
    const { cause } = error as Error;
    if (markdown && cause instanceof SheetError) writeOut(`${markdown.mistakesInMarkdown(cause)}\n`);
    throw error;
  }
}
