import { expect, it } from 'vitest';
import { plain } from '../../api/discord/text.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { linesOf, startBot } from './support.ts';

const LEFT_OUT = /^… and (\d+) more/;

it('cuts a long table at a whole entry, counts the rest, and keeps the caveats', async () => {
  const bot = await startBot();
  const message = await bot.command('answers', { attacker: 'handel' });
  const { body } = await bot.get('/v1/answers?attacker=handel');
  await bot.close();
  const lines = linesOf(message, 'Best first');
  const leftOut = Number(LEFT_OUT.exec(lines.pop())[1]);
  expect(lines.length + leftOut).toBe(body.moves.length);
  for (const [at, line] of lines.entries()) expect(line).toMatch(new RegExp(`^${body.moves[at].move} .*[^…]$`));
  expect(linesOf(message, 'Caveats')[0]).toBe(`[1] ${body.caveats[0]}`);
});

it('keeps within the limits when names and notes are very long and full of markup', async () => {
  const snapshot = structuredClone(builtInSnapshot());
  const long = '*😀_'.repeat(1500);
  for (const fighter of snapshot.facts.fighters.filter(({ id }) => id === 10001 || id === 20014)) {
    fighter.name += long;
    for (const move of fighter.moves) {
      move.name += long;
      for (const part of move.parts) part.note = long;
    }
  }
  const bot = await startBot({ snapshot });
  const pair = { defender: 'terrence', attacker: 'holy-father' };
  for (const name of ['counter', 'matchup', 'guide']) expect((await bot.command(name, pair)).embeds).toHaveLength(1);
  expect((await bot.command('counter', { ...pair, move: 'zzyzx' })).content.split('\n').at(-1)).toMatch(LEFT_OUT);
  expect(await bot.complete('counter', 'move', { ...pair, move: '' })).toHaveLength(22);
  await bot.close();
});

it.each([
  ['NO_SUCH_MOVE at 0.2 (move 3)', 'NO_SUCH_MOVE at 0.2 (move 3)'],
  ['__a__ _b_ ~~c~~ ||d|| `e` \\', '\\_\\_a\\_\\_ \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\'],
  ['# heading', '\\# heading'],
  ['-# small', '\\-# small'],
  ['1. item', '1\\. item'],
  ['> quote\n> more', '\\> quote \\> more'],
])('escapes %j', (text, escaped) => expect(plain(text)).toBe(escaped));
