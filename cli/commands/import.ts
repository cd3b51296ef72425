import type { Command } from 'commander';
import type { ImportOptions } from '../import/run.ts';
import { printResult } from '../output.ts';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("import the game's own tables, or a file of corrections")
    .argument('<source>', "a dump's root, its gamedata folder, a zip of either, a git URL, or a corrections CSV")
    .option('--dry-run', 'report without changing the facts')
    .option('--changes <file>', 'list every verdict that changes, as CSV')
    .option('--force', 'import tables that lack facts which the present ones have')
    .option('--json', 'print the report as JSON')
    .action(async (source: string, options: ImportOptions & { json?: boolean }) => {
      const [{ runImport }, { reportInWords }, { withStore }] = await Promise.all([
        import('../import/run.ts'),
        import('../import/report.ts'),
        import('../store.ts'),
      ]);
      // Progress goes to stderr, so that stdout holds the report alone.
      const report = await withStore((store) => runImport(store, source, options, console.error));
      printResult(report, options, reportInWords);
    });
}
