// The other process in the tests of crashes, races and file permissions.
import { readSync, writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { mergeCorrections } from '../../seed/corrections/index.ts';
import { openStore } from '../../seed/open.ts';

const NOBODY = 65534;
const [task, path, argument] = process.argv.slice(2);

function waitForTheTest() {
  writeSync(1, 'ready\n');
  readSync(0, Buffer.alloc(1));
}

/** More than SQLite's cache holds, so that part of an open transaction is in the file itself. */
function bulkyRecords() {
  const note = 'x'.repeat(1000);
  return { parts: Array.from({ length: 20_000 }, () => ({ fighter: 20014, move: 3, part: 1, note, source: 'big' })) };
}

const tasks = {
  open() {
    waitForTheTest();
    console.log(openStore(path).snapshot().facts.version);
  },
  stallMidWrite() {
    const store = openStore(path);
    store.transaction(() => {
      store.replaceLayer('GAME_TABLES', bulkyRecords());
      waitForTheTest();
    });
  },
  writeBulk() {
    openStore(path).replaceLayer('GAME_TABLES', bulkyRecords());
  },
  backUp() {
    openStore(path).backup(argument);
  },
  correctMoves() {
    const store = openStore(path);
    waitForTheTest();
    for (const move of [1, 2, 3]) {
      const added = { parts: [{ fighter: Number(argument), move, part: 1, power: 7, source: 'race' }] };
      store.transaction(() => store.replaceLayer('CORRECTIONS', mergeCorrections(store.records('CORRECTIONS'), added)));
    }
  },
  openUnprivileged() {
    // Permissions don't bind root. The driver loads first, in case the other user can't read it.
    new Sqlite(':memory:').close();
    if (process.getuid() === 0) process.setuid(NOBODY);
    console.log(openStore(path, { readonly: argument === 'readonly' }).snapshot().facts.version);
  },
};

try {
  tasks[task]();
} catch (error) {
  console.log(`${error.name}: ${error.message}`);
  process.exitCode = 1;
}
