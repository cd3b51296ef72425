import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Snapshot } from '../../db/snapshot.ts';
import { CommandError, counted, figure, printResult } from '../output.ts';

interface ExportOptions {
  site?: string;
  format?: string;
  template?: string;
  corrections?: boolean;
  out?: string;
  rules?: string;
  lang?: string;
  spreadsheet?: boolean;
  force?: boolean;
  json?: boolean;
}

const TABLE_OPTIONS = ['format', 'spreadsheet'];
const PUBLISHING_OPTIONS = [...TABLE_OPTIONS, 'site', 'rules', 'lang'];

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write a static site, every table for a wiki, a sheet of facts to fill in, or the corrections')
    .addOption(new Option('--site <folder>', 'write a whole static site').conflicts([...TABLE_OPTIONS, 'out']))
    .option(
      '--format <format>',
      'write every table into the folder --out, as html, markdown, wikitext, lua, json or csv',
    )
    .option('--spreadsheet', 'with --format csv: keep names and ranges intact in a spreadsheet')
    .option('--rules <ruleset>', 'with --site or --format: article (the default) or game')
    .option('--lang <code>', 'with --site or --format: the language of names')
    .addOption(
      new Option(
        '--template <fighter>',
        "write a sheet of the fighter's facts, or of the story or the items",
      ).conflicts(PUBLISHING_OPTIONS),
    )
    .addOption(
      new Option('--corrections', 'write back every correction').conflicts([...PUBLISHING_OPTIONS, 'template']),
    )
    .option('--out <path>', 'the folder for the tables, or the .csv or .xlsx file for a sheet (otherwise printed)')
    .option('--force', 'replace files that are in the way; in a site, only its own that were edited')
    .option('--json', 'print the result as JSON')
    .action(run);
}

async function run(options: ExportOptions): Promise<void> {
  if (options.out?.trim() === '') throw new CommandError('--out needs a path.');
  if (options.site !== undefined) return exportSite(options.site, options);
  if (options.format !== undefined) return exportTables(options);
  if (options.template === undefined && !options.corrections) {
    throw new CommandError(
      'Say what to export: --site FOLDER, --format FORMAT --out FOLDER, --template FIGHTER or --corrections.',
    );
  }
  const { exportSheet } = await import('../export-sheet.ts');
  return exportSheet(options);
}

function folderAt(path: string): string {
  const folder = resolve(path);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new CommandError(`${folder} is not a folder.`);
  }
  return folder;
}

async function currentSnapshot(): Promise<Snapshot> {
  const { withStore } = await import('../store.ts');
  return withStore((store) => store.snapshot());
}

async function exportTables({ out, force, json, ...options }: ExportOptions): Promise<void> {
  const { exportedFiles, readExportChoice } = await import('../../render/formats/files.ts');
  const choice = readExportChoice(options);
  if (out === undefined) throw new CommandError('--format writes many files. Name a folder for them with --out.');
  const folder = folderAt(out);
  const snapshot = await currentSnapshot();
  const tables = exportedFiles(snapshot, choice);
  const { writeExport } = await import('../export/folder.ts');
  await writeExport(folder, tables, { kind: choice.format.toLowerCase(), force });
  const files = tables.map(({ path }) => path);
  const { format, rules } = choice;
  const { version } = snapshot.facts;
  printResult(
    { folder, format, rules, version, files },
    { json },
    () => `Wrote ${files.length} ${format.toLowerCase()} files to ${folder} (dataset ${version}, ${rules} rules).`,
  );
}

async function exportSite(site: string, { force, json, ...options }: ExportOptions): Promise<void> {
  if (site.trim() === '') throw new CommandError('--site needs a folder.');
  const folder = folderAt(site);
  const { readExportChoice } = await import('../../render/formats/files.ts');
  const { rules, lang } = readExportChoice({ ...options, format: 'HTML' });
  const { siteFiles } = await import('../export/site.ts');
  const { writeExport } = await import('../export/folder.ts');
  const snapshot = await currentSnapshot();
  const files = await siteFiles(snapshot, { rules, lang });
  const { written, removed } = await writeExport(folder, files, { kind: 'site', force, onProgress: showProgress });
  const { version } = snapshot.facts;
  printResult({ folder, rules, version, files: files.map(({ path }) => path), written, removed }, { json }, () => {
    const changes = `${figure(written.length)} written, ${figure(removed.length)} removed`;
    return `The site has ${counted(files.length, 'file')}: ${changes} (dataset ${version}). Open ${join(folder, 'index.html')}`;
  });
}

/** On standard error: one line that counts up at a terminal, and a line for each tenth in a log. */
function showProgress(done: number, total: number): void {
  const { isTTY } = process.stderr;
  const steps = isTTY ? 100 : 10;
  if (Math.floor((done * steps) / total) === Math.floor(((done - 1) * steps) / total)) return;
  const line = `Making the site: ${figure(done)} of ${figure(total)} files`;
  process.stderr.write(isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
}
