import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { SLASH_COMMANDS } from '../../api/discord/commands.ts';
import { respond } from '../../api/discord/interactions.ts';
import { customIds } from '../../api/discord/state.ts';
import { parametersOf } from '../../api/discord/views.ts';
import { HttpError } from '../../api/problems.ts';
import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { controlsOf, startBot, wordsOf } from './support.ts';

let bot = null;
beforeAll(async () => {
  bot = await startBot();
});
afterAll(() => bot.close());

const rest = async (path) => (await bot.get(`/v1/${path}`)).body;
const titleOf = (card) => card.embeds[0].title;
const { facts } = builtInSnapshot();

describe('a card', () => {
  it('opens a guide with how to win, names each move once, and says whom it assumed', async () => {
    const guide = await rest('guides/holy-father?defender=terrence');
    const card = await bot.command('guide', { attacker: 'Holy Father' });
    const { description, footer } = card.embeds[0];
    expect(description.length).toBeLessThan(1000);
    expect(wordsOf(card).split('\n').slice(1, 3)).toEqual(['How to win', `- ${guide.tips[0].text}`]);
    expect(guide.moves.filter(({ name }) => description.split(name).length > 2)).toEqual([]);
    expect(footer.text).toMatch(/^I assumed Terrence.*Level 12/);
    const words = await bot.read(card);
    for (const { advice } of guide.moves) expect(words).toContain(advice.text);
    expect(wordsOf(await bot.press(card, 'Norwood'))).not.toContain('assumed');
    expect(titleOf(await bot.command('ask', { question: 'how do I kill the Holy Father' }))).toMatch(/^Guide/);
  });

  it('gives the whole fight and Sanity on its first page', async () => {
    const fight = await rest('fights/terrence/holy-father?level=20');
    const words = wordsOf(await bot.command('fight', { hero: 'terrence', enemy: 'holy-father', level: 20 }));
    for (const text of [fight.summary, fight.sanity.text]) expect(words).toContain(text);
  });

  it('gives both sides of a disputed verdict', async () => {
    const question = 'can Elena parry the Usurper move 3';
    expect(wordsOf(await bot.command('ask', { question }))).toMatch(/By the game's scripts.*By the wiki/);
    expect(wordsOf(await bot.command('ask', { question, rules: 'GAME' }))).not.toContain('By the wiki');
  });

  it('groups the answers to a whole enemy by what to do', async () => {
    const lines = (await bot.read(await bot.command('answers', { attacker: 'holy-father' }))).split('\n');
    const ways = lines.filter((line) => /^- \w+.* as \w+.*: /.test(line));
    expect(ways).toContainEqual(expect.stringMatching(/^- Dodge.* as Terrence.*: every attack$/));
    expect(ways).toContainEqual(expect.stringMatching(/^- Counter.* as Terrence.*: every attack but Burning grab$/));
    expect(new Set(ways.map((line) => line.split(': ')[0])).size).toBe(ways.length);
  });

  it('plans a build, for the goal that is pressed', async () => {
    // On a loaded machine the worker may be too late, and a user would try again.
    const insisting = (ask) => vi.waitUntil(() => ask().then((card) => !card.flags && card), 20_000);
    const card = await insisting(() => bot.command('plan', { hero: 'terrence', enemy: 'holy-father' }));
    const { summary } = await rest('plans/terrence?against=holy-father&goal=SURVIVAL');
    expect(wordsOf(await insisting(() => bot.press(card, 'Survival')))).toContain(summary);
  });
});

describe('a press', () => {
  it('keeps the hero, the level and the phase from view to view', async () => {
    let card = await bot.command('guide', { attacker: 'holy-father', level: 25 });
    for (const label of ['Norwood', 'Phase 2', 'Range map']) card = await bot.press(card, label);
    expect(card.embeds[0].image.url).toContain('/v1/patterns/holy-father.png?phase=2');
    card = await bot.press(card, 'Fight');
    expect(wordsOf(card)).toContain((await rest('fights/norwood/holy-father?level=25&phase=2')).summary);
    const { moves } = await rest('guides/holy-father?defender=norwood&level=25');
    const { advice } = moves.find(({ name }) => name === 'Burning grab');
    expect(wordsOf(await bot.press(card, 'Burning grab'))).toContain(`What to do\n- Norwood: ${advice.text}`);
  });

  it('counts no hits on the body of a boss who falls in rounds', async () => {
    const read = async (enemy) => bot.read(await bot.command('fight', { hero: 'terrence', enemy }));
    expect(await read('edith')).not.toContain('for a full health bar');
    expect(await read('dog')).toContain('for a full health bar');
  });

  it('keeps to the fight that an encounter names', async () => {
    const card = await bot.command('guide', { attacker: 'Butcher' });
    expect(titleOf(await bot.press(card, 'Fight'))).toContain('Butcher');
  });

  it('carries 25 talents, which wait while another hero is shown', async () => {
    const { talents: all } = facts.fighters.find(({ slug }) => slug === 'norwood');
    const unique = all.filter(({ name }) => all.filter((other) => other.name === name).length === 1);
    const talents = unique
      .toSorted((a, b) => b.name.length - a.name.length)
      .slice(0, 25)
      .map(({ name }) => name)
      .join();
    const card = await bot.command('matchup', { defender: 'norwood', attacker: 'holy-father', talents });
    expect(card.embeds[0].image.url).toMatch(/talents=(\d+%2C){24}\d+&/);
    const other = await bot.press(card, 'Terrence');
    expect(wordsOf(other)).toMatch(/^Matchup: Terrence(?!.*chosen talents)/s);
    expect(await bot.press(other, 'Norwood')).toEqual(card);
  });

  it('turns the pages of the answer to a long question', async () => {
    const question = `${'hello 😀 '.repeat(8)}can Terrence counter the Holy Father's ground stab?`;
    const [first, second] = await bot.pages(await bot.command('ask', { question }));
    expect(await bot.press(second, 'Back')).toEqual(first);
  });

  it('by another user leaves the card alone, and gives that user a private one', async () => {
    const card = await bot.command('guide', { attacker: 'edith' });
    const own = await bot.press(card, 'Fight', { user: undefined, member: { user: { id: '2' } } });
    expect([own.flags, titleOf(own)]).toEqual([64, expect.stringMatching(/^Fight/)]);
  });

  it.each([
    ['of another format', 'guide:edith', /no longer works/],
    [
      'that was altered',
      customIds({ view: 'guide', enemy: 'edith' }, ['next=1'])[0].replace('edith', 'dog'),
      /no longer works/,
    ],
    [
      'with a piece missing',
      customIds({ view: 'ask', question: 'x'.repeat(90) }, ['next=1', 'page'])[0],
      /no longer works/,
    ],
    ['of an unknown view', customIds({ view: 'constructor' }, ['next=1'])[0], /no longer works/],
    ['of an unknown action', customIds({ view: 'guide', enemy: 'edith' }, ['sell=1'])[0], /no longer works/],
    [
      'that holds no plain values',
      customIds({ view: 'guide', enemy: { toString: 1 } }, ['next=1'])[0],
      /no longer works/,
    ],
    ['of a fighter who is gone', customIds({ view: 'guide', enemy: 'zzyzx' }, ['next=1'])[0], /no fighter "zzyzx"/],
  ])('with a state %s gets a private reply', async (_, id, words) => {
    const { body } = await bot.send({ type: 3, data: { custom_id: id } });
    expect([body.type, body.data.flags, wordsOf(body.data)]).toEqual([4, 64, expect.stringMatching(words)]);
  });
});

describe("the user's locale", () => {
  it.each([
    ['ja', 'ja'],
    ['de', 'de'],
    ['zh-CN', 'zh'],
    ['fi', 'en'],
  ])('%s words commands, presses and refusals', async (locale, lang) => {
    const say = (id) => languageFor(lang).say(message(id));
    const card = await bot.command('guide', { attacker: 'edith' }, locale);
    expect(controlsOf(card).map(({ label }) => label)).toContain(say('discord.button.fight'));
    const fight = await rest(`fights/terrence/edith?lang=${lang}`);
    expect(wordsOf(await bot.press(card, say('discord.button.fight'), { locale }))).toContain(fight.summary);
    const { detail } = await rest(`guides/edith?phase=7&lang=${lang}`);
    expect(wordsOf(await bot.command('guide', { attacker: 'edith', phase: 7 }, locale))).toContain(detail);
  });
});

describe('slow work', () => {
  const plan = { type: 2, data: { name: 'plan', options: [{ name: 'hero', value: 'viola' }] } };
  const replyWith = (inWorker) => respond(builtInSnapshot(), plan, { origin: '', isBusy: false, inWorker });

  it("is given up before Discord's three seconds", async () => {
    vi.useFakeTimers();
    const reply = replyWith(() => new Promise(() => {}));
    vi.advanceTimersByTime(2500);
    vi.useRealTimers();
    expect(wordsOf((await reply).data)).toContain('Try again');
  });

  it('that the worker has no room for is refused in words', async () => {
    const { data } = await replyWith(() => Promise.reject(new HttpError('OVERLOADED', 'Full.')));
    expect(wordsOf(data)).toContain('too busy');
  });
});

it.each(SLASH_COMMANDS.map(({ name, options }) => [name, options]))(
  '/%s uses every option that it offers',
  async (view, options) => {
    const sides = { defender: 'hero', attacker: 'enemy' };
    const state = Object.fromEntries(options.map(({ name }) => [sides[name] ?? name, 1]));
    expect(Object.keys(parametersOf({ ...state, view }))).toHaveLength(options.length);
  },
);
