import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { RenderQueue } from '../../render/pictures/queue.ts';

it('runs so many at once, in order, and frees the place of one that fails', async () => {
  const queue = new RenderQueue({ atOnce: 2, waiting: 2 });
  const started = [];
  const results = Promise.allSettled(
    ['a', 'b', 'c', 'd'].map((key) =>
      queue.run(key, () => new Promise((resolve, reject) => started.push({ key, resolve, reject }))),
    ),
  );
  const keys = () => started.map(({ key }) => key).join('');
  await nextTurn();
  expect([keys(), queue.isFull(), queue.has('d')]).toEqual(['ab', true, true]);

  started[0].reject(new Error('failed'));
  await nextTurn();
  expect([keys(), queue.isFull(), queue.has('a')]).toEqual(['abc', false, false]);

  const again = queue.run('b', () => Promise.resolve('drawn twice'));
  started[1].resolve('B');
  expect(await again).toBe('B');
  await nextTurn();
  for (const { resolve } of started.slice(2)) resolve('rest');
  expect((await results).map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled', 'fulfilled']);
});
