import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { runImport } from '../../cli/import/run.ts';
import { openStore } from '../../seed/open.ts';
import { runCli, spawnCli } from '../support/cli.ts';
import { seededDatabase } from '../support/snapshots.ts';
import { folderWith } from './made-up.ts';

/** A seeded database, and the real command to run on it. */
export function newDatabase() {
  const path = seededDatabase(join(folderWith(), 'riposte.db'));
  const env = { RIPOSTE_DB: path };
  const run = (...args) => runCli(['import', ...args], { env });
  function snapshot() {
    const store = openStore(path);
    try {
      return store.snapshot();
    } finally {
      store.close();
    }
  }
  return {
    path,
    env,
    run,
    snapshot,
    start: (...args) => spawnCli(['import', ...args], { env }),
    bytes: () => readFileSync(path),
    version: () => snapshot().facts.version,
    part(id, move, part) {
      const { moves } = snapshot().facts.fighters.find((fighter) => fighter.id === id);
      return moves.find(({ number }) => number === move).parts[part - 1];
    },
    /** Imports without starting a process, to set a test's scene. */
    async load(source, options = {}) {
      const store = openStore(path);
      return runImport(store, source, options, () => {}).finally(() => store.close());
    },
    /** Imports, and gives the `--json` report. */
    async report(...args) {
      const { code, stdout, stderr } = await run('--json', ...args);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },
  };
}
