import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  Routes,
} from 'discord-api-types/v10';
import { expect, it, onTestFinished } from 'vitest';
import { SLASH_COMMANDS } from '../../api/discord/commands.ts';
import { registerCommands } from '../../api/discord/register.ts';
import { runCli } from '../support/cli.ts';

const TOKEN = 'made-up.token';

/** A local stand-in for Discord. It gives the listed refusals in turn, and then accepts. */
async function standIn(refusals = []) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await json(request);
    const refusal = refusals[requests.length];
    requests.push({
      method,
      url,
      authorization: headers.authorization,
      agent: headers['user-agent'],
      body,
      at: performance.now(),
    });
    response.writeHead(refusal?.status ?? 200, { 'content-type': 'application/json', ...refusal?.headers });
    response.end(JSON.stringify(refusal ? refusal.body : body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const api = `http://127.0.0.1:${server.address().port}/api`;
  // Every run names the stand-in, so that none can reach the real Discord.
  const run = (args, env = {}) =>
    runCli(['discord', 'register', '--api', api, ...args], {
      env: { DISCORD_BOT_TOKEN: TOKEN, DISCORD_APPLICATION_ID: '123', ...env },
    });
  const register = () => registerCommands({ api, application: '123', token: TOKEN, onWait() {} });
  return { requests, run, register };
}

it("describes commands that fit Discord's rules", () => {
  expect(SLASH_COMMANDS.map(({ name }) => name)).toEqual([
    'ask',
    'counter',
    'matchup',
    'answers',
    'guide',
    'fight',
    'plan',
  ]);
  for (const command of SLASH_COMMANDS) {
    expect(command.type).toBe(ApplicationCommandType.ChatInput);
    expect(command.options.length).toBeLessThanOrEqual(25);
    expect(command.options).toEqual(command.options.toSorted((a, b) => Number(!a.required) - Number(!b.required)));
    for (const locale of [undefined, ...Object.values(Locale)]) {
      const nameOf = (each) => each.name_localizations[locale] ?? each.name;
      const texts = [command, ...command.options].flatMap((each) => {
        const description = each.description_localizations[locale] ?? each.description;
        expect(nameOf(each)).toMatch(/^[-_\p{L}\p{N}]{1,32}$/u);
        expect(nameOf(each)).toBe(nameOf(each).toLowerCase());
        expect(Object.values(Locale)).toEqual(expect.arrayContaining(Object.keys(each.description_localizations)));
        const worded = [description, ...(each.choices ?? []).map(nameOf)];
        for (const text of worded) expect(text).toMatch(/^.{1,100}$/);
        return [nameOf(each), ...worded];
      });
      expect(texts.join('').length).toBeLessThanOrEqual(8000);
      // A translated name may not be another's, in English either.
      for (const siblings of [SLASH_COMMANDS, command.options]) {
        const names = siblings.flatMap((each) => [...new Set([each.name, nameOf(each)])]);
        expect([...new Set(names)]).toEqual(names);
      }
    }
    for (const { type, choices, autocomplete } of command.options) {
      expect(['String', 'Integer', 'Boolean', 'Number']).toContain(ApplicationCommandOptionType[type]);
      expect(choices && autocomplete).toBeFalsy();
    }
  }
});

it('uploads the commands for every server', async () => {
  const { run, requests } = await standIn();
  expect(await run([])).toEqual({
    code: 0,
    stdout: 'Registered /ask, /counter, /matchup, /answers, /guide, /fight, /plan for every server.\n',
    stderr: '',
  });
  expect(requests).toMatchObject([
    {
      method: 'PUT',
      url: `/api${Routes.applicationCommands('123')}`,
      authorization: `Bot ${TOKEN}`,
      agent: expect.stringMatching(
        /^DiscordBot \(https:\/\/discord.com\/developers\/applications\/123, \d+\.\d+\.\d+\)$/,
      ),
      body: SLASH_COMMANDS.map((command) => ({
        ...command,
        integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
        contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
      })),
    },
  ]);
});

it('names the public address of the bot, if it has one', async () => {
  const { run, requests } = await standIn();
  await run([], { RIPOSTE_PUBLIC_URL: 'https://wiki.example/riposte' });
  expect(requests[0].agent).toMatch(/^DiscordBot \(https:\/\/wiki.example\/riposte, /);
});

it('waits as long as a 429 asks, in its body or else its header, and then uploads for one server', async () => {
  const { run, requests } = await standIn([
    { status: 429, body: { retry_after: 0.25 } },
    { status: 429, headers: { 'retry-after': '1' } },
  ]);
  const { code, stdout } = await run(['--guild', '456', '--json']);
  expect([code, JSON.parse(stdout).guild]).toEqual([0, '456']);
  expect(requests.map(({ url }) => url)).toEqual(Array(3).fill(`/api${Routes.applicationGuildCommands('123', '456')}`));
  expect(requests[1].at - requests[0].at).toBeGreaterThan(245);
  expect(requests[2].at - requests[1].at).toBeGreaterThan(995);
});

it.each([
  ['an endless run of 429s', Array(9).fill({ status: 429, body: { retry_after: 0 } }), 5],
  ['the daily limit', [{ status: 429, body: { retry_after: 80_000 } }], 1],
])('gives up on %s', async (_, refusals, attempts) => {
  const { register, requests } = await standIn(refusals);
  await expect(register()).rejects.toThrow(/Try again in \d+ s/);
  expect(requests).toHaveLength(attempts);
});

it('reports a refusal in one line, without the token', async () => {
  const { run } = await standIn([{ status: 401, body: { message: '401: Unauthorized' } }]);
  expect(await run([])).toEqual({
    code: 1,
    stdout: '',
    stderr: 'riposte: Discord answered 401: 401: Unauthorized. Check DISCORD_BOT_TOKEN.\n',
  });
});

it('sends nothing without a token, with a bad id, or on a dry run', async () => {
  const { run, requests } = await standIn();
  expect(await run([], { DISCORD_BOT_TOKEN: '' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('DISCORD_BOT_TOKEN'),
  });
  expect(await run(['--application', '../users'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('in digits'),
  });
  expect(JSON.parse((await run(['--dry-run'])).stdout)).toMatchObject(SLASH_COMMANDS);
  expect(requests).toEqual([]);
});
