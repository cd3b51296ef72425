import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { tempFolder } from '../support/snapshots.ts';
import { withSqlite } from './helpers.ts';
import { CLI, contentOf, databaseOf, outcomeIn, WRITES } from './writes.ts';

/*
 * A command makes thousands of writes, too many to start it again for each. So it is really killed at each step that
 * is not a page's write and at a few that are, and one recorded run is replayed up to every single write.
 */

const CALLS = '/^(p?write(64)?|f(data)?sync|ftruncate|(un)?link(at)?|rename(at2?)?)$';

function traced(options, args, database) {
  const log = join(tempFolder(), 'trace');
  const command = ['-o', log, '-y', '-xx', '-e', `trace=${CALLS}`, ...options, ...CLI, ...args, '--db', database];
  const { status, signal } = spawnSync('strace', command);
  const lines = readFileSync(log, 'latin1').split('\n');
  rmSync(log);
  return { status, signal, lines };
}

/** The calls that touch the database's folder, each with its number among the calls of its name. */
function callsIn(lines, folder) {
  const counts = {};
  return lines.flatMap((line) => {
    const [, name] = /^(\w+)\(/.exec(line) ?? [];
    counts[name] = (counts[name] ?? 0) + 1;
    const strings = line.split(/[<>"]/).filter((piece) => piece.startsWith('\\x'));
    const bytes = strings.map((hex) => Buffer.from(hex.replaceAll('\\x', ''), 'hex'));
    if (!bytes[0]?.toString().startsWith(folder) || / = -1 /.test(line.slice(-80))) return [];
    const offset = Number(/(\d+)\) += \d+$/.exec(line.slice(-40))?.[1]);
    return { name, number: counts[name], file: basename(bytes[0].toString()), data: bytes[1], offset };
  });
}

/** Applies one call to files that are held in memory. */
function replay(files, { name, file, data, offset }) {
  const present = files.get(file) ?? Buffer.alloc(0);
  if (name.includes('write')) {
    const start = name === 'write' ? present.length : offset;
    const grown = start + data.length > present.length ? Buffer.concat([present], start + data.length) : present;
    data.copy(grown, start);
    files.set(file, grown);
  } else if (name === 'ftruncate') files.set(file, Buffer.concat([present], offset));
  else if (/^(link|rename)/.test(name)) files.set(basename(data.toString()), present);
  if (/^(unlink|rename)/.test(name)) files.delete(file);
}

describeWith(['strace'], 'a command that is killed', () => {
  describe.each(Object.keys(WRITES))('%s', (write) => {
    let recorded;
    function record() {
      const { bytes, args } = WRITES[write]();
      const path = databaseOf(bytes);
      const before = contentOf(path);
      const { status, lines } = traced(['-s', '99999999'], args, path);
      expect(status).toBe(0);
      return { bytes, args, path, before, after: contentOf(path), calls: callsIn(lines, dirname(path)) };
    }

    it('leaves the old data until its last write, and then the new', { timeout: 240_000 }, () => {
      recorded ??= record();
      const { bytes, path, before, after, calls } = recorded;
      // In memory, since SQLite waits for the disk after each recovery.
      const folder = mkdtempSync('/dev/shm/riposte-');
      onTestFinished(() => rmSync(folder, { recursive: true }));
      const database = join(folder, 'riposte.db');
      const files = new Map([['riposte.db', Buffer.from(bytes)]]);
      const outcomes = [];
      for (const call of calls) {
        replay(files, call);
        const isPage = call.name === 'pwrite64';
        rmSync(`${database}-journal`, { force: true });
        for (const [name, content] of files) {
          if (!isPage || !name.includes('.before-')) writeFileSync(join(folder, name), content);
        }
        withSqlite(database, (sqlite) => sqlite.pragma('schema_version'));
        outcomes.push(isPage && readFileSync(database).equals(bytes) ? 'old' : outcomeIn(folder, before, after));
      }
      expect(files.get('riposte.db').equals(readFileSync(path)), 'the replay ends as the real run did').toBe(true);
      expect(calls.length).toBeGreaterThan(500);
      expect(outcomes.filter((outcome, index) => outcome !== outcomes[index - 1])).toEqual(['old', 'new']);
    });

    it('leaves one or the other after a real SIGKILL, and can be run again', { timeout: 240_000 }, () => {
      recorded ??= record();
      const { bytes, args, before, after, calls } = recorded;
      const pages = calls.filter(({ name, file }) => name === 'pwrite64' && file === 'riposte.db');
      const steps = calls.filter(({ name }) => !name.includes('write'));
      let path;
      for (const { name, number } of [...steps, pages[pages.length >> 1]]) {
        path = databaseOf(bytes);
        const { signal } = traced(['-s', '0', '-e', `inject=${name}:signal=KILL:when=${number}`], args, path);
        expect(signal, `${name} ${number}`).toBe('SIGKILL');
        const copy = tempFolder();
        spawnSync('cp', ['-r', `${dirname(path)}/.`, copy]);
        outcomeIn(copy, before, after);
      }
      // The last kill left half of the pages written, and the journal beside them.
      expect(spawnSync(CLI[0], [CLI[1], ...args, '--db', path]).status).toBe(0);
      expect(outcomeIn(dirname(path), before, after)).toBe('new');
    });
  });
});
