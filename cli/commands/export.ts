import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { CommandError, printResult } from '../output.ts';

interface ExportOptions {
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

const TABLE_OPTIONS = ['format', 'rules', 'lang', 'spreadsheet'];

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write every table for a wiki, a sheet of unknown facts to fill in, or the corrections')
    .option(
      '--format <format>',
      'write every table into the folder --out, as html, markdown, wikitext, lua, json or csv',
    )
    .option('--spreadsheet', 'with --format csv: keep names and ranges intact in a spreadsheet')
    .option('--rules <ruleset>', 'with --format: article (the default) or game')
    .option('--lang <code>', 'with --format: the language of names')
    .addOption(
      new Option('--template <fighter>', "write a sheet of the fighter's unknown facts").conflicts(TABLE_OPTIONS),
    )
    .addOption(new Option('--corrections', 'write back every correction').conflicts([...TABLE_OPTIONS, 'template']))
    .option('--out <path>', 'the folder for the tables, or the file for a sheet (which is otherwise printed)')
    .option('--force', "replace a sheet's file if it exists")
    .option('--json', 'print the result as JSON')
    .action((options: ExportOptions) => {
      if (options.out?.trim() === '') throw new CommandError('--out needs a path.');
      return options.template !== undefined || options.corrections ? exportSheet(options) : exportTables(options);
    });
}

async function exportTables({ out, json, ...options }: ExportOptions): Promise<void> {
  if (options.format === undefined) {
    throw new CommandError('Say what to export: --format FORMAT --out FOLDER, --template FIGHTER or --corrections.');
  }
  const { exportedFiles, readExportChoice } = await import('../../render/formats/files.ts');
  const choice = readExportChoice({
    format: options.format,
    rules: options.rules,
    lang: options.lang,
    spreadsheet: options.spreadsheet,
  });
  if (out === undefined) throw new CommandError('--format writes many files. Name a folder for them with --out.');
  const folder = resolve(out);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new CommandError(`${folder} is not a folder.`);

  const { withStore } = await import('../store.ts');
  const snapshot = await withStore((store) => store.snapshot());
  const files: string[] = [];
  for (const { path, body } of exportedFiles(snapshot, choice)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, body);
    files.push(path);
  }
  const { format, rules } = choice;
  const { version } = snapshot.facts;
  printResult(
    { folder, format, rules, version, files },
    { json },
    () => `Wrote ${files.length} ${format.toLowerCase()} files to ${folder} (dataset ${version}, ${rules} rules).`,
  );
}

async function exportSheet({ template, out, force, json }: ExportOptions): Promise<void> {
  const file = out === undefined ? undefined : resolve(out);
  if (file !== undefined && existsSync(file)) {
    if (statSync(file).isDirectory()) throw new CommandError(`${file} is a folder. A sheet needs the name of a file.`);
    // It may be a template that somebody has filled in.
    if (!force) throw new CommandError(`${file} exists already. Add --force to replace it.`);
  }
  const { withStore } = await import('../store.ts');
  const { writeCorrections, writeTemplate } = await import('../../seed/corrections/index.ts');
  const { findFighter } = await import('../../resolvers/names/index.ts');
  const { isSameFile } = await import('../../db/connection.ts');
  const csv = await withStore((store) => {
    if (file !== undefined && isSameFile(file, store.path)) {
      throw new CommandError(`${file} is the database itself. Name another file.`);
    }
    const { facts } = store.snapshot();
    if (template === undefined) return writeCorrections(store.records('CORRECTIONS'), facts);
    return writeTemplate(findFighter(facts, template, 'ENEMY', '--template'));
  });

  if (file === undefined) {
    process.stdout.write(json ? `${JSON.stringify({ csv })}\n` : csv);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, csv);
  printResult({ file, bytes: Buffer.byteLength(csv) }, { json }, ({ bytes }) => `Wrote ${file} (${bytes} bytes).`);
}
