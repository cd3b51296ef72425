import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { packagePath } from '../../db/package-root.ts';
import { ENTRY_POINTS, type EntryPoint } from '../entry-points.ts';

/** Declaration files by path. */
type Declarations = Record<string, string>;

function declarationOf(from: string, specifier: string): string {
  return posix.join(posix.dirname(from), specifier).replace(/\.[jt]s$/, '.d.ts');
}

function reachedFrom(entryPoints: string[], read: (path: string) => string): Declarations {
  const files: Declarations = {};
  const paths = new Set(entryPoints);
  for (const path of paths) {
    files[path] = read(path);
    for (const [, specifier = ''] of files[path].matchAll(/["'](\.[^"']+\.[jt]s)["']/g)) {
      paths.add(declarationOf(path, specifier));
    }
  }
  return files;
}

/** The built declarations that the package's entry points reach, less their comments. */
export function builtDeclarations(entryPoints: EntryPoint[] = ENTRY_POINTS): Declarations {
  const paths = entryPoints.map(({ declaration }) => declaration);
  return reachedFrom(paths, (path) =>
    readFileSync(packagePath('dist/types', path), 'utf8')
      .replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '')
      // A private member would make a class differ from its own copy.
      .replace(/^ *(#private|private .*);\n/gm, ''),
  );
}

export function joinDeclarations(files: Declarations): string {
  return Object.entries(files)
    .map(([path, text]) => `//// ${path}\n${text}`)
    .join('');
}

export function splitDeclarations(text: string): Declarations {
  return Object.fromEntries([...text.matchAll(/^\/{4} (.+)\n((?:(?!\/{4} ).*\n)*)/gm)].map((match) => match.slice(1)));
}

function exportedNames(files: Declarations, path: string): string[] {
  const text = files[path] ?? '';
  const declared = text.matchAll(/^export (?:declare )?(?:abstract )?(?:const|function|class|interface|type) (\w+)/gm);
  const listed = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list = '']) => [
    ...list.matchAll(/(\w+)\s*(?:,|$)/g),
  ]);
  const passedOn = [...text.matchAll(/^export (?:type )?\* from ["'](.+)["']/gm)].flatMap(([, specifier = '']) =>
    exportedNames(files, declarationOf(path, specifier)),
  );
  return [...[...declared, ...listed].map(([, name = '']) => name), ...passedOn];
}

// `Loose` lets a result gain enum values, which is an addition as it is in REST and GraphQL.
const RULES = `
type Loose<T> = unknown extends T ? unknown : T extends string ? string
  : T extends Promise<infer Value> ? Promise<Loose<Value>>
  : T extends (...args: infer Args) => infer Result ? (...args: Args) => Loose<Result>
  : T extends new (...args: infer Args) => infer Result ? new (...args: Args) => Loose<Result>
  : { [Key in keyof T]: Loose<T[Key]> };
type Fits<Old, New> = [New] extends [Old] ? true : [New] extends [Loose<Old>] ? true : false;
type Keeps<Old, New> = [Old] extends [string] ? ([Old] extends [New] ? true : false)
  : keyof Old extends keyof New ? Fits<Old, New> : false;
type Holds<Check extends true> = Check;`;

/** The exports that code written against `before` could no longer use as it did. The compiler is the judge. */
export function breakingTypeChanges(before: Declarations, after: Declarations, entryPoints: string[]): string[] {
  const declaration = (name: string, kinds: string): RegExp => new RegExp(`^export (${kinds}) ${name}\\b(<?)`, 'm');
  const checks = entryPoints.flatMap((path, entry) => {
    const oldText = Object.values(reachedFrom([path], (file) => before[file] ?? '')).join('\n');
    return exportedNames(before, path).map((name, index) => {
      const isValue = declaration(name, 'declare \\w+').test(oldText);
      const [old, now] = ['before', 'after'].map(
        (side) => `${isValue ? 'typeof ' : ''}import('./${side}/${path.replace(/\.d\.ts$/, '.js')}').${name}`,
      );
      const argument = !isValue && declaration(name, 'type|interface').exec(oldText)?.[2] ? '<any>' : '';
      return `type Check${entry}_${index} = Holds<Keeps<${old}${argument}, ${now}${argument}>>; // ${path}: ${name}`;
    });
  });
  const output = compile({ before, after }, `${checks.join('\n')}${RULES}`);
  const faults = output.match(/^\S.*error TS.*/gm) ?? [];
  const names = faults.map(
    (fault) => checks[Number(/^check\.ts\((\d+)/.exec(fault)?.[1]) - 1]?.split('// ')[1] ?? fault,
  );
  return [...new Set(names)];
}

function compile(trees: Record<string, Declarations>, check: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-types-'));
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  try {
    for (const [side, files] of Object.entries(trees)) {
      for (const [path, text] of Object.entries(files)) write(join(side, path), text);
    }
    write('check.ts', check);
    write('package.json', '{ "type": "module" }');
    write('tsconfig.json', JSON.stringify({ extends: packagePath('tsconfig.json'), include: ['check.ts'] }));
    symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
    const tsc = packagePath('node_modules/typescript/bin/tsc');
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' });
    if (status !== 0 && !stdout.includes('error TS')) throw new Error(`The compiler failed: ${stdout}${stderr}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
