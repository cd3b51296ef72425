import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SLASH_COMMANDS } from '../../api/discord/commands.ts';
import { startServer } from '../support/server.ts';
import { PATH, startBot, wordsOf } from './support.ts';

const PING = '{ "type":1, "note":"é" }';

let bot = null;
beforeAll(async () => {
  bot = await startBot();
});
afterAll(() => bot.close());

describe('the endpoint', () => {
  it('answers a PING whose exact bytes are signed', async () => {
    const { status, headers, body } = await bot.send(PING);
    expect([status, headers.get('content-type'), body]).toEqual([
      200,
      expect.stringContaining('application/json'),
      { type: 1 },
    ]);
  });

  it.each([
    ['no signature', () => ({})],
    ['the signature of the same JSON, spaced differently', () => bot.headersFor(JSON.stringify(JSON.parse(PING)))],
    ['another timestamp', () => ({ ...bot.headersFor(PING), 'x-signature-timestamp': '1700000001' })],
    ['a signature that is not hex', () => ({ ...bot.headersFor(PING), 'x-signature-ed25519': 'z'.repeat(128) })],
    [
      'junk after the signature',
      () => ({ ...bot.headersFor(PING), 'x-signature-ed25519': `${bot.headersFor(PING)['x-signature-ed25519']}zz` }),
    ],
  ])('gives 401 for %s', async (_, headers) => {
    expect((await bot.post(PATH, PING, headers())).body).toMatchObject({ status: 401, code: 'UNAUTHORIZED' });
  });

  it('checks the signature before it reads the body', async () => {
    expect((await bot.post(PATH, '{broken')).status).toBe(401);
    expect((await bot.request(PATH, { method: 'POST' })).status).toBe(401);
    for (const body of ['{broken', 'null', '{"type":9}', '']) expect((await bot.send(body)).status).toBe(400);
  });

  it.each([
    [2, null],
    [2, { name: { toString: 1 }, value: 'x' }],
    [4, { name: 'defender', focused: true, value: { toString: 1 } }],
  ])('gives 400 for an interaction of type %i with the option %j', async (type, option) => {
    const { body } = await bot.send({ type, data: { name: 'counter', options: [option] } });
    expect(body).toMatchObject({ status: 400, detail: expect.stringContaining('Each option') });
  });

  it("refuses another application's signature, and is off without a key", async () => {
    const [other, off] = await Promise.all([startBot(), startServer()]);
    const statuses = await Promise.all(
      [other, off].map(async (server) => (await server.post(PATH, PING, bot.headersFor(PING))).status),
    );
    await Promise.all([other.close(), off.close()]);
    expect(statuses).toEqual([401, 404]);
  });

  it('limits unsigned requests by address, and never signed ones', async () => {
    const limited = await startBot({ settings: { rateLimit: 2 } });
    const statuses = [];
    for (let round = 0; round < 3; round++)
      statuses.push((await limited.post(PATH, PING)).status, (await limited.send(PING)).status);
    await limited.close();
    expect(statuses).toEqual([401, 200, 401, 200, 429, 200]);
  });
});

describe('a command', () => {
  it('gives the verdict, chance, timing, checks and caveats that REST gives', async () => {
    const query = { defender: 'jerold', attacker: 'holy-father', move: '1' };
    const { body } = await bot.get(`/v1/verdicts/counter?${new URLSearchParams(query)}`);
    const question = "can Jerold counter the Holy Father's move 1";
    expect(body.caveats).not.toEqual([]);
    for (const message of [await bot.command('counter', query), await bot.command('ask', { question })]) {
      expect(message.flags).toBeUndefined();
      expect(message.embeds[0].title).toMatch(/^Probably \(9 in 10\): Jerold vs Holy Father/);
      expect(wordsOf(message)).toContain(body.summary);
      const words = await bot.read(message);
      for (const text of [body.basis, body.timing.text, ...body.checks.map(({ detail }) => detail), ...body.caveats])
        expect(words).toContain(text);
      expect(words).not.toMatch(/[A-Z]+_[A-Z]+|UNCERTAIN|ARTICLE|\/v1\//);
    }
  });

  it('/fight takes every option that it offers, and gives what REST gives', async () => {
    const [, , ...offered] = SLASH_COMMANDS.find(({ name }) => name === 'fight').options;
    const texts = {
      talents: 'Counter Attack',
      trophies: 'Sinister Claw',
      statuses: 'Corrosion',
      journey: 2,
      phase: 2,
      level: 50,
      rules: 'GAME',
    };
    const build = Object.fromEntries(offered.map(({ name, type }) => [name, texts[name] ?? (type === 5 ? true : 20)]));
    const { body } = await bot.get(`/v1/fights/terrence/holy-father?${new URLSearchParams(build)}`);
    const message = await bot.command('fight', { hero: 'terrence', enemy: 'holy-father', ...build });
    expect(wordsOf(message)).toContain(body.summary);
  });

  it.each([
    ['MOVES', "which of the Holy Father's attacks can't be blocked"],
    ['FIGHTER', 'how much hp does Edith have'],
    ['FIGHT', 'how many hits does Terrence need to kill Edith'],
    ['TALENTS', 'what talent should I get as Viola'],
    ['TOPIC', 'what is poise'],
  ])('/ask gives an answer of the kind %s', async (kind, question) => {
    const { body } = await bot.get(`/v1/ask?q=${encodeURIComponent(question)}`);
    expect(body.kind).toBe(kind);
    expect(wordsOf(await bot.command('ask', { question }))).toContain(body.summary);
  });

  it.each([
    [
      'counter',
      { defender: 'terrence', attacker: 'holy-father', move: 31, fraction: '0' },
      '/v1/timelines/terrence/11.png?fraction=0&mechanic=COUNTER&',
    ],
    ['answers', { attacker: 'holy father', move: 'grab', rules: 'GAME' }, '/v1/timelines/'],
    ['ask', { question: 'when do I counter as Viola' }, '/v1/timelines/viola/1.png?'],
    ['ask', { question: 'what does the Holy Father do if I stay away' }, '/v1/patterns/holy-father.png?'],
    ['matchup', { defender: 'patrick', attacker: '10007' }, '/v1/matchups/rosen-cavalier-patrick/10007.png?'],
  ])('/%s links a picture that the server draws', async (name, options, start) => {
    const { url } = (await bot.command(name, options)).embeds[0].image;
    expect(url).toContain(bot.url + start);
    const { status, headers } = await bot.get(url.slice(bot.url.length));
    expect([status, headers.get('content-type')]).toEqual([200, 'image/png']);
  });

  it.each([
    ['matchup', { defender: 'terrence', attacker: 'holy-father', talents: 'none' }],
    ['ask', { question: 'terrence vs holy father matchup with no talents' }],
  ])('/%s names the talents, and draws its card with them', async (name, options) => {
    const [{ footer, image }] = (await bot.command(name, options)).embeds;
    expect(footer.text).toContain('no talents');
    const card = await fetch(image.url.replace('.png', '.svg'));
    expect(await card.text()).toContain('Talents: none.');
  });

  it('offers the options that settle an uncertain counter', async () => {
    const query = { defender: 'terrence', attacker: 'holy-father', move: '3' };
    const { missing } = (await bot.get(`/v1/verdicts/counter?${new URLSearchParams(query)}`)).body;
    const { options } = SLASH_COMMANDS.find(({ name }) => name === 'counter');
    expect(options.slice(-2).map(({ name }) => name)).toEqual(missing.map(({ parameter }) => parameter));
    const { embeds } = await bot.command('counter', { ...query, counterable: true, priority: 1 });
    expect(embeds[0].title).toMatch(/^Yes/);
  });

  it('links the picture under the public URL when there is one', async () => {
    const behindProxy = await startBot({ settings: { publicUrl: 'https://wiki.example/riposte/' } });
    const { embeds } = await behindProxy.command('counter', { defender: 'terrence', attacker: 'dog' });
    await behindProxy.close();
    expect(embeds[0].image.url).toMatch(/^https:\/\/wiki\.example\/riposte\/v1\/timelines\/terrence\/11\.png\?/);
  });

  it.each([
    ['counter', { defender: 'terence', attacker: 'dog' }, '- Terrence'],
    ['counter', { defender: 'terrence', attacker: 'dog', fraction: '20' }, 'fraction must be from 0 to 1'],
    ['matchup', { defender: 'terrence' }, 'attacker is required'],
    ['answers', { attacker: 'holy father', move: 'uppercut' }, '- Burning grab (move 19)'],
    ['ask', { question: 'what is the weather' }, '- When do I counter as Terrence?'],
    ['ask', { question: 'x'.repeat(6000) }, 'the limit is 300'],
    ['constructor', {}, 'no such command'],
  ])('/%s answers a mistake in private, with advice', async (name, options, advice) => {
    expect(await bot.command(name, options)).toMatchObject({
      flags: 64,
      embeds: [{ description: expect.stringContaining(advice) }],
    });
  });

  it("repeats a user's text as text", async () => {
    const { embeds } = await bot.command('matchup', {
      defender: '@everyone <@&1> **x** [a](https://b.example)\n# c',
      attacker: 'dog',
    });
    expect(embeds[0].description.replaceAll('\u200b', '°')).toContain(
      String.raw`"@°everyone \<@°&1\> \*\*x\*\* \[a\](https:°//b.example) # c"`,
    );
  });
});

describe('autocomplete', () => {
  const values = async (focused, options) =>
    (await bot.complete('counter', focused, options)).map(({ value }) => value);

  it('offers heroes as defenders and bosses as attackers before anything is typed', async () => {
    expect((await values('defender', { defender: '' })).slice(0, 3)).toEqual(['terrence', 'viola', 'benita']);
    const attackers = await values('attacker', { attacker: '' });
    expect([attackers.length, attackers.slice(0, 16)]).toEqual([
      25,
      expect.arrayContaining(['holy-father', 'usurper']),
    ]);
  });

  it('ranks starts and misspellings, and tells the two Elenas apart', async () => {
    expect((await values('attacker', { attacker: 'holy f' }))[0]).toBe('holy-father');
    expect((await values('defender', { defender: 'terence' }))[0]).toBe('terrence');
    expect((await values('attacker', { attacker: 'elena' })).slice(0, 2)).toEqual(['elena-duel', '10007']);
  });

  it.each(['defender', 'attacker'])(
    'gives each %s a label of its own, which means what its value means',
    async (option) => {
      const choices = await bot.complete('counter', option, { [option]: 'elena' });
      expect(new Set(choices.map(({ name }) => name)).size).toBe(choices.length);
      expect(choices.length).toBeGreaterThan(1);
      const others = { defender: 'terrence', attacker: 'dog' };
      for (const { name, value } of choices) {
        expect(await bot.command('counter', { ...others, [option]: name })).toEqual(
          await bot.command('counter', { ...others, [option]: value }),
        );
      }
    },
  );

  it("offers the defender's moves that have a counter window first", async () => {
    expect((await values('using', { defender: 'terrence', using: '' })).slice(0, 2)).toEqual(['11', '1']);
    expect((await values('using', { defender: 'jerold', using: '' })).includes('44')).toBe(true);
  });

  it.each(['move 19', '#19', 'Burning grab (#19)'])('finds a move by the number in "%s"', async (move) => {
    expect(await values('move', { attacker: 'holy-father', move })).toEqual(['19']);
  });

  it.each([
    ['talents', 'counter a', 'Counter Attack'],
    ['trophies', 'Discipline, sinis', 'Discipline, Sinister Claw'],
  ])('completes the last of some %s', async (option, typed, value) => {
    expect((await bot.complete('fight', option, { hero: 'terrence', [option]: typed }))[0]).toEqual({
      name: value,
      value,
    });
  });

  it.each(['en-US', 'ja'])('lets a list of talents grow past the length of their names, in %s', async (locale) => {
    let talents = '';
    for (let count = 0; count < 9; count++) {
      const choices = await bot.complete(
        'fight',
        'talents',
        { hero: 'norwood', talents: talents && `${talents}, ` },
        locale,
      );
      talents = choices.at(-1).name;
    }
    expect(wordsOf(await bot.command('fight', { hero: 'norwood', enemy: 'dog', talents }))).toContain(
      '9 chosen talents',
    );
  });

  it("offers names in the user's language", async () => {
    expect(await bot.complete('guide', 'attacker', { attacker: 'エディ' }, 'ja')).toContainEqual({
      name: 'エディス',
      value: 'edith',
    });
  });

  it('offers the moves of the fighter in the other option, if it names one', async () => {
    expect(await bot.complete('counter', 'move', { attacker: 'Holy Father', move: 'gra' })).toEqual([
      { name: 'Burning grab (#19)', value: '19' },
    ]);
    expect(await values('move', { attacker: 'holy-father', move: '2' })).toEqual(['2', '20', '21', '22']);
    expect(await values('using', { defender: 'norwood', using: 'rev' })).toEqual(['26']);
    expect([await values('move', { move: '' }), await values('move', { attacker: 'nobody', move: '' })]).toEqual([
      [],
      [],
    ]);
  });
});
