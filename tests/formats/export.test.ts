import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { tempDatabase, tempFolder } from '../support/snapshots.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

describe('export --format', () => {
  it.each([
    [[], 'Say what to export'],
    [['--format', 'xml', '--out', 'x'], 'format must be one of CSV, WIKITEXT, LUA, JSON, HTML, MARKDOWN, not "xml"'],
    [['--format', 'csv'], 'Name a folder for them with --out'],
    [['--format', 'csv', '--corrections'], 'cannot be used with'],
    [['--template', 'holy fther'], 'Did you mean Holy Father?'],
  ])('refuses %j', async (args, message) => {
    const { code, stdout, stderr } = await runCli(['export', ...args]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toContain(message);
  });
});

describe('a sheet of corrections', () => {
  it('goes out as a template, comes in filled, and goes out again', { timeout: 240_000 }, async () => {
    const env = { RIPOSTE_DB: tempDatabase() };
    const file = join(tempFolder(), 'father.csv');
    const template = ['export', '--template', 'the Holy Father', '--out', file];
    expect((await runCli(template, { env })).code).toBe(0);
    const filled = read(file).replace('holy-father,3,1,Triple ground stab,,', 'holy-father,3,1,Triple ground stab,1,');
    writeFileSync(file, filled);

    expect((await runCli(template, { env })).stderr).toContain('Add --force');
    expect(read(file)).toBe(filled);

    expect((await runCli(['import', file], { env })).code).toBe(0);
    const { stdout } = await runCli(['export', '--corrections'], { env });
    expect(stdout.trim().split(/\r?\n/).slice(1)).toEqual(['holy-father,3,1,Triple ground stab,1,father.csv']);
  });
});
