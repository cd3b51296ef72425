import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { spawnCli } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import { tempFolder } from '../support/snapshots.ts';

describeWith(['git'], 'an import that is stopped while git is fetching', () => {
  it.each(['SIGINT', 'SIGTERM'])('leaves no folder after %s', async (signal) => {
    const silent = createServer().listen(0, '127.0.0.1');
    await once(silent, 'listening');
    const TMPDIR = tempFolder();
    const { child, ended } = spawnCli(['import', `git://127.0.0.1:${silent.address().port}/dump`], { env: { TMPDIR } });
    const [socket] = await once(silent, 'connection');
    onTestFinished(() => {
      socket.destroy();
      silent.close();
    });
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    child.kill(signal);
    await ended;
    expect([child.signalCode, readdirSync(TMPDIR)]).toEqual([signal, []]);
  });
});
