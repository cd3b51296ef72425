import { expect, it } from 'vitest';
import { plain } from '../../api/discord/text.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { controlsOf, startBot } from './support.ts';

it('reaches every attack of an enemy with more than a menu holds', async () => {
  const snapshot = structuredClone(builtInSnapshot());
  const { moves } = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father');
  // With one part each, they stay cheap enough for the event loop.
  for (const move of moves) move.parts.length = 1;
  moves.push(...moves.map((move) => ({ ...move, number: move.number + 200, name: `Other ${move.name}` })));
  const bot = await startBot({ snapshot });
  const menuOf = (card) => controlsOf(card).find((each) => each.custom_id.startsWith('move')).options;
  const first = await bot.command('guide', { attacker: 'holy-father' });
  const second = await bot.press(first, menuOf(first).at(-1).label);
  await bot.close();
  expect(menuOf(first).at(-1).label).toBe('… and 20 more');
  expect(new Set([...menuOf(first), ...menuOf(second)].map(({ value }) => value)).size).toBe(44);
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
  for (const name of ['counter', 'matchup', 'guide']) expect((await bot.command(name, pair)).flags).toBeUndefined();
  expect((await bot.command('counter', { ...pair, move: 'zzyzx' })).embeds[0].footer.text).toMatch(/^… and \d+ more/);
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
