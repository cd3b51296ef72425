import { copyFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { open, priorityIn, priorityRecords, seededDatabase, startChild, withSqlite } from './helpers.ts';

const PATIENCE = { timeout: 30_000 };

function watching(path = seededDatabase()) {
  const store = open(path, { readonly: true });
  const seen = { priorities: [], errors: [] };
  const stop = store.watch(
    (snapshot) => seen.priorities.push(priorityIn(snapshot)),
    (error) => seen.errors.push(error.message),
  );
  return { path, seen, stop };
}

function databaseWithPriority(priority) {
  const store = open();
  store.replaceLayer('CORRECTIONS', priorityRecords(priority));
  return store.path;
}

/** Passes once a watcher started now has reported a change, by when any earlier one has looked too. */
async function writeAndWait(path, priority) {
  const { seen } = watching(path);
  open(path).replaceLayer('CORRECTIONS', priorityRecords(priority));
  await expect.poll(() => seen.priorities, PATIENCE).toEqual([priority]);
}

describe('watch', () => {
  it('reports each change once, until it is stopped', async () => {
    const { path, seen, stop } = watching();
    await writeAndWait(path, 1);
    await writeAndWait(path, 3);
    await expect.poll(() => seen.priorities, PATIENCE).toEqual([1, 3]);
    stop();
    await writeAndWait(path, 5);
    expect(seen).toEqual({ priorities: [1, 3], errors: [] });
  });

  it.each([
    ['renamed', renameSync],
    ['copied', copyFileSync],
  ])('follows a file that is %s over the database', async (_how, replace) => {
    const { path, seen } = watching(databaseWithPriority(1));
    replace(databaseWithPriority(3), path);
    await expect.poll(() => seen.priorities, PATIENCE).toEqual([3]);
  });

  it('follows a database that someone switched to WAL', async () => {
    const path = seededDatabase();
    withSqlite(path, (sqlite) => sqlite.pragma('journal_mode = wal'));
    await writeAndWait(path, 1);
  });

  it('reports a missing or broken file once each, and recovers', async () => {
    const { path, seen } = watching();
    rmSync(path);
    await expect.poll(() => seen.errors, PATIENCE).toEqual([expect.stringContaining('does not exist')]);
    writeFileSync(path, 'not a database');
    await expect.poll(() => seen.errors[1], PATIENCE).toContain('not a Riposte database');
    await writeAndWait(seededDatabase(), 1);
    renameSync(databaseWithPriority(5), path);
    await expect.poll(() => seen.priorities, PATIENCE).toEqual([5]);
    expect(seen.errors).toHaveLength(2);
  });

  it("neither waits for a writer's lock nor reports it", async () => {
    const { path, seen } = watching();
    const writer = startChild(['stallMidWrite', path]);
    await expect.poll(() => writer.output.text, { timeout: 50_000 }).toBe('ready\n');
    await writeAndWait(seededDatabase(), 1);
    expect(seen).toEqual({ priorities: [], errors: [] });

    writer.child.stdin.end('go');
    await expect.poll(() => seen, PATIENCE).toEqual({ priorities: [null], errors: [] });
  });
});
