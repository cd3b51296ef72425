import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import { tempFolder } from '../support/snapshots.ts';
import { fileOf } from './tables.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

describe('export --format', () => {
  it('writes what the API serves, and the same bytes from another database', { timeout: 240_000 }, async () => {
    const [first, second] = [join(tempFolder(), 'new'), tempFolder()];
    const run = (out, ...more) => runCli(['export', '--format', 'CSV', '--rules', 'game', '--out', out, ...more]);
    const [listed, told] = await Promise.all([run(first, '--json'), run(second)]);
    expect(listed.stderr).toBe('');
    const { files, version } = JSON.parse(listed.stdout);

    expect(told.stdout).toBe(`Wrote ${files.length} csv files to ${second} (dataset ${version}, GAME rules).\n`);
    expect(
      readdirSync(second, { recursive: true })
        .filter((name) => name.endsWith('.csv'))
        .sort(),
    ).toEqual(files.toSorted());
    expect(files.filter((file) => read(first, file) !== read(second, file))).toEqual([]);
    expect(files.filter((file) => read(first, file).includes('"BOTH"'))).toEqual([]);

    const server = await startServer();
    try {
      const { count } = (await server.get('/v1/matchups')).body;
      expect(files.filter((file) => file.startsWith('matchups/'))).toHaveLength(count);
      for (const [file, path] of [
        ['matchups.csv', '/v1/matchups?rules=game'],
        ['matchups/terrence/holy-father.csv', '/v1/matchups/terrence/holy-father?rules=game'],
        ['answers/holy-father.csv', '/v1/answers?attacker=holy-father&rules=game'],
        ['moves/viola.csv', '/v1/heroes/viola/moves?variants=true&rules=game'],
        ['advice/viola/edith.csv', '/v1/guides/edith?defender=viola&rules=game'],
        ['windows/benita.csv', '/v1/windows?defender=benita&rules=game'],
      ]) {
        expect(read(first, file)).toBe((await fileOf(server, path, 'csv')).text);
      }
    } finally {
      await server.close();
    }
  });

  it('replaces its own earlier files, and another only with --force', { timeout: 240_000 }, async () => {
    const out = tempFolder();
    mkdirSync(join(out, 'moves'));
    writeFileSync(join(out, 'moves/dog.md'), 'My notes');
    const run = (...more) => runCli(['export', '--format', 'markdown', '--out', out, ...more]);
    expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('in the way of moves/dog.md') });
    expect(readdirSync(out, { recursive: true })).toEqual(['moves', join('moves', 'dog.md')]);
    expect(read(out, 'moves/dog.md')).toBe('My notes');
    expect((await run('--force')).code).toBe(0);
    expect(read(out, 'moves/dog.md')).toContain('**Moves of Dog**');

    const edited = `${read(out, 'moves/dog.md')}\nMy paragraph.\n`;
    writeFileSync(join(out, 'moves/dog.md'), edited);
    expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('Somebody has edited') });
    expect(read(out, 'moves/dog.md')).toBe(edited);
  });
});
