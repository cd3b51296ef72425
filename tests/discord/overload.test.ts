import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { builtInSnapshot } from '../support/snapshots.ts';
import { PATH, startBot } from './support.ts';

const COMMANDS = 30;
const CPU_MS_EACH = 25;

function useCpu() {
  const spent = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1000;
  const end = spent() + CPU_MS_EACH;
  while (spent() < end);
}

it('answers every command of a burst, and says "busy" in private once there is no time left', async () => {
  // A snapshot that is dear to read makes each answer dear, whatever the machine.
  const { facts, ...rest } = builtInSnapshot();
  let isDear = false;
  const snapshot = Object.defineProperty(rest, 'facts', {
    get() {
      if (isDear) useCpu();
      return facts;
    },
  });
  const bot = await startBot({ snapshot, settings: { backlogMs: 100 } });
  onTestFinished(bot.close);
  const options = { defender: 'terrence', attacker: 'dog' };
  await bot.command('counter', options);

  const body = JSON.stringify({
    type: 2,
    data: { name: 'counter', options: Object.entries(options).map(([name, value]) => ({ name, value })) },
  });
  const headers = Object.entries({
    host: 'test',
    'content-type': 'application/json',
    'content-length': body.length,
    ...bot.headersFor(body),
  });
  const request = (last) =>
    `POST ${PATH} HTTP/1.1\r\n${headers.map((pair) => pair.join(': ')).join('\r\n')}\r\n${last ? 'connection: close\r\n' : ''}\r\n${body}`;
  const socket = connect(new URL(bot.url).port, '127.0.0.1');
  let text = '';
  socket.on('data', (chunk) => {
    text += chunk;
  });
  isDear = true;
  socket.write(request(false).repeat(COMMANDS - 1) + request(true));
  await once(socket, 'close');
  isDear = false;

  const replies = text.split(/(?=HTTP\/1.1 )/);
  expect(replies.map((reply) => reply.slice(9, 12))).toEqual(Array(COMMANDS).fill('200'));
  expect(replies[0]).toContain('"title"');
  expect(replies.at(-1)).toMatch(/too busy.*"flags":64/);
  expect((await bot.command('counter', options)).flags).toBeUndefined();
});
