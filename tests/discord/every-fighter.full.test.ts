import { expect, it } from 'vitest';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { startBot } from './support.ts';

/** `bot.command` and `bot.complete` hold every reply to Discord's limits. */
async function askAboutEveryFighter(snapshot) {
  const bot = await startBot({ snapshot });
  for (const { id, playable } of snapshot.facts.fighters) {
    const attacker = String(id);
    const messages = [
      await bot.command('counter', { defender: 'elena', attacker }),
      await bot.command('counter', { defender: attacker, attacker: 'terrence' }),
      await bot.command('matchup', { defender: 'elena', attacker }),
      await bot.command('answers', { attacker }),
      await bot.command('guide', { attacker, defender: 'norwood' }),
      ...(playable ? [] : [await bot.command('fight', { hero: 'viola', enemy: attacker })]),
      await bot.command('ask', { question: `windows for ${id}` }),
    ];
    expect(messages.filter((message) => !message.embeds)).toEqual([]);
    expect((await bot.command('answers', { attacker, move: 'zzyzx' })).flags).toBe(64);
    await bot.complete('answers', 'move', { attacker, move: '' });
  }
  await bot.close();
}

it('keeps within the limits for every fighter', () => askAboutEveryFighter(builtInSnapshot()));

describeWithTables("Discord's replies after an import of the game's tables", () => {
  it('keep within the limits for every fighter', async () => askAboutEveryFighter(await importedSnapshot()));
});
