import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { seededDatabase, tempFolder } from '../support/snapshots.ts';
import { CLI, contentOf, databaseOf, outcomeIn, WRITES } from './writes.ts';

const STEP_BYTES = 1_500_000;

/** Runs the command on a real file system of that size, which only this one process sees, and copies the result out. */
function onSmallDisk(size, database, args) {
  const [disk, result] = [tempFolder(), tempFolder()];
  const script = `mount -t tmpfs -o size=${size} tmpfs "$DISK" && cp "$FROM" "$DISK" && cd "$DISK" || exit 99
    "$@" --db riposte.db; code=$?; cp -r . "$RESULT"; exit $code`;
  const env = { ...process.env, DISK: disk, FROM: database, RESULT: result };
  const run = spawnSync('unshare', ['-rm', 'sh', '-c', script, 'sh', ...CLI, ...args], { env, encoding: 'utf8' });
  return { ...run, result };
}

describeWith(['unshare'], 'on a disk that fills up', () => {
  it.each(Object.keys(WRITES))(
    '%s says so and leaves the old data, until there is room',
    { timeout: 240_000 },
    (write) => {
      const { bytes, args } = WRITES[write]();
      const [start, finished] = [databaseOf(bytes), databaseOf(bytes)];
      spawnSync(CLI[0], [CLI[1], ...args, '--db', finished]);
      const [before, after] = [contentOf(start), contentOf(finished)];
      expect(outcomeIn(dirname(finished), before, after)).toBe('new');

      let failures = 0;
      for (; ; failures++) {
        const { status, stderr, result } = onSmallDisk(bytes.length + 8192 + failures * STEP_BYTES, start, args);
        expect(readdirSync(result).filter((name) => name.endsWith('.partial'))).toEqual([]);
        if (status !== 0) expect(stderr).toMatch(/(^|\n)riposte: Can't .* full\. Nothing was changed\.\n$/);
        expect([status, outcomeIn(result, before, after)]).toEqual(status === 0 ? [0, 'new'] : [1, 'old']);
        if (status === 0) break;
      }
      expect(failures).toBeGreaterThan(1);
    },
  );

  it('an export that has replaced some files says that it is incomplete', { timeout: 240_000 }, () => {
    const args = ['export', '--format', 'markdown', '--out', 'pages'];
    const database = seededDatabase();
    const { status, stderr, result } = onSmallDisk(statSync(database).size + 400_000, database, args);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/is incomplete: the disk is full. Run it again[^\n]*\n$/),
    ]);
    expect(readdirSync(join(result, 'pages')).length).toBeGreaterThan(1);
  });
});
