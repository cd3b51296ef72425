import { expect, test } from 'vitest';
import { atOnce, inSlices, SLICE_MS } from '../../resolvers/steps.ts';

function* slowSteps(log, ending = () => 'done') {
  for (const name of ['first', 'second']) {
    const end = performance.now() + SLICE_MS + 1;
    while (performance.now() < end);
    log.push(name);
    yield;
  }
  return ending();
}

test('long work lets a waiting timer in between its steps, and gives the same result', async () => {
  const log = [];
  setTimeout(() => log.push('timer'), 0);
  expect(await inSlices(slowSteps(log))).toBe(atOnce(slowSteps([])));
  expect(log).toEqual(['first', 'timer', 'second']);
});

test('an error after a pause reaches the caller', async () => {
  const failing = slowSteps([], () => {
    throw new Error('late');
  });
  await expect(inSlices(failing)).rejects.toThrow('late');
});
