import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { ATTACK_LOOKS } from '../../ask/reading/attack-looks.ts';
import { FAINT, TELLING } from '../../ask/reading/sights.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q) => askOperation.run(builtInSnapshot(), { q });

it('has looks only for moves that exist, made of sights that exist', () => {
  const { fighters } = builtInSnapshot().facts;
  const strays = Object.entries(ATTACK_LOOKS).flatMap(([slug, looks]) => {
    const names = fighters.find((each) => each.slug === slug)?.moves.map(({ name }) => name) ?? [];
    return Object.entries(looks).flatMap(([name, text]) => [
      ...(name === 'none' || names.includes(name) ? [] : [name]),
      ...text.split(/,? /).filter((sight) => !(sight in TELLING || sight in FAINT)),
    ]);
  });
  expect(strays).toEqual([]);
});

describe('an attack that is described', () => {
  it.each([
    ['Patrick pokes me from across the room', 3],
    ['Handel puts red swords in a circle around me', 19],
    ['Lässt sich Patricks Viererkombo parieren?', 2],
    ['Der Heilige Vater packt mich und ich brenne', 19],
    ['ジェニーが地面から氷を出すやつの避け方', 12],
    ['エディスの頭突きが避けられない', 6],
    ['珍妮的三连冲刺能不能弹', 10],
    ['what does Frollo do after he rolls', 12],
    ["can Terrence block Patrick's 3 swing combo", 4],
    ['i always roll too early on the big ice wave', 14],
  ])('is found: %s', (q, move) => expect(ask(q).understood.move).toBe(move));

  it('is not guessed, if the enemy has none like it', () =>
    expect(() => ask('Handel grabs me, how do I dodge that')).toThrow(/one of these/));
});

describe('a word that only seems to be an attack', () => {
  it.each([
    'flaming pig man is harder than the bosses. help',
    'the Ascetic has killed me nine times, any tips?',
    'fire keeps falling from the ceiling in the Holy Father fight, can I make it stop',
    'when can I fit in a charged heavy against Frollo',
  ])('is no move: %s', (q) => expect(ask(q).understood.move).toBeNull());
});
