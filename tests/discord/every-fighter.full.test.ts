import { expect, it } from 'vitest';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { startBot, wordsOf } from './support.ts';

const LOCALES = ['en-US', 'de', 'ja', 'zh-CN'];

/** The bot's stand-in holds every reply to Discord's limits. Bosses are read to the last page, in every language. */
async function askAboutEveryFighter(snapshot) {
  const bot = await startBot({ snapshot });
  for (const [at, { id, playable, boss }] of snapshot.facts.fighters.entries()) {
    const attacker = String(id);
    for (const locale of boss ? LOCALES : [LOCALES[at % LOCALES.length]]) {
      const commands = [
        ['counter', { defender: 'elena', attacker }],
        ['counter', { defender: attacker, attacker: 'terrence' }],
        ['matchup', { defender: 'elena', attacker }],
        ['answers', { attacker }],
        ['guide', { attacker }],
        ...(playable ? [] : [['fight', { hero: 'viola', enemy: attacker }]]),
        ['ask', { question: `windows for ${id}` }],
      ];
      for (const [name, options] of commands) {
        const card = await bot.command(name, options, locale);
        const pages = boss ? await bot.pages(card, locale) : [card];
        expect(pages.filter(({ flags }) => flags).map(wordsOf)).toEqual([]);
        expect(pages.map(wordsOf).filter((words) => words.length > 1300)).toEqual([]);
      }
      expect((await bot.command('answers', { attacker, move: 'zzyzx' }, locale)).flags).toBe(64);
      await bot.complete('answers', 'move', { attacker, move: '' }, locale);
    }
  }
  await bot.close();
}

it('keeps within the limits for every fighter', () => askAboutEveryFighter(builtInSnapshot()));

describeWithTables("Discord's replies after an import of the game's tables", () => {
  it('keep within the limits for every fighter', async () => askAboutEveryFighter(await importedSnapshot()));
});
