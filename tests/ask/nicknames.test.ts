import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q) => askOperation.run(builtInSnapshot(), { q });

describe('a fighter who is described', () => {
  it.each([
    ['how do I beat the fat lady holding a cleaver', 'elmar-the-butcher'],
    ['tips for the old women with giant scissors', 'scissor-crone'],
    ['how do I get past the shield soldiers', 'sword-and-shield-soldier'],
    ['how do I beat the bell guy before Edith', 'frollo'],
    ['how do I beat the last boss of the Dark Mist', 'terror-obsession'],
    ['wie besiege ich den Kerl mit dem großen Hammer', 'terror-obsession'],
    ['Tipps gegen die Krähenfrau', 'the-first-messenger'],
    ['鐘を持ったおっさんの倒し方', 'frollo'],
    ['how do I beat the first boss of chapter 5', 'frollo'],
    ['how do I beat the third boss', 'jenny-of-exilium'],
    ['DLCのラスボスの倒し方', 'the-first-fallen-handel'],
    ['扔石头的boss怎么打', 'maddened-ascetic'],
    ['拿火把的小怪怎么打', 'fire-lighter'],
  ])('is found: %s', (q, slug) => expect(ask(q).understood.fighters).toEqual([slug]));
});

describe('Elena', () => {
  it.each([
    ['Elena counters literally everything, when am I allowed to hit her', 'elena-duel'],
    ['Was macht Elena, wenn ich auf Abstand bleibe?', 'elena-duel'],
    ['I beat Elena, when does she join', 'elena'],
  ])('is the boss or the hero by what is said of her: %s', (q, slug) =>
    expect(ask(q).understood.fighters).toEqual([slug]),
  );
});

describe('a thing by a loose name', () => {
  it.each([
    ['what does the niter pot do', 'Active Niter Pot'],
    ['what is the silver key for', 'Ancient Silver Key'],
    ['was bringt der Messingring', 'Messingring'],
  ])('is found: %s', (q, name) => expect(ask(q).summary).toContain(name));
});

it('takes a suspected bug in a fight for a question of combat', () =>
  expect(ask("Guderian's grapple goes right through my block. bug?").understood.fighters).toContain(
    'guderian-the-guardian',
  ));
