import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { sentencesOf } from '../../messages/message.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q) => askOperation.run(builtInSnapshot(), { q });
const idsOf = (q) =>
  sentencesOf(askOperation.answer(builtInSnapshot(), askOperation.read({ q })).summary).map(({ id }) => id);

describe('a boss named with the words of a tip', () => {
  it.each([
    ['Sprenger has a purple glow on him', 'stops his teleport'],
    ['should I go for the tail on Handel', 'Aim for his tail'],
    ['Edith keeps spawning eyeballs', 'Kill each eyeball'],
  ])('gets that tip, once: %s', (q, tip) => expect(ask(q).summary.split(tip)).toHaveLength(2));
});

it('finds a move by a whole tell, before one that shares its words', () =>
  expect(ask('how do I survive the ring of swords from Handel').understood.move).toBe(19));

it('counts no parts of a move that hurts only by what it brings', () =>
  expect(idsOf("how do I deal with Jenny's Giant wave")).not.toContain('ask.attack.hits'));

it('calls a level far under the usual low', () =>
  expect(ask('is level 18 enough for Edith').summary).toMatch(/is low/));

it('tells Griminess from Rage', () => expect(idsOf('what is Griminess')[0]).toBe('ask.advice.griminess'));

it('reads the German word for a move in its own replies', () =>
  expect(ask('Kann Norwood Aktion 5 von Frollo blocken?').understood.move).toBe(5));

it.each([
  ['hardest attack of Frollo', 'ask.moves.hardest'],
  ['エディスの一番きつい攻撃は？', 'ask.moves.hardest'],
  ['soft cap for vigor', 'topic.attributes.more'],
  ['which stat does Viola scale with', 'topic.attributes.attack'],
  ['how can I restore my Sanity', 'topic.sanity.more'],
  ['which enemies inflict burn', 'ask.things.inflictedBy'],
  ['which boss is the easiest', 'ask.lacking.difficulty'],
])('opens with what was asked: %s', (q, id) => expect(idsOf(q)[0]).toBe(id));

it.each([
  ['elena parries everything', 'elena-duel'],
  ['tips for the final boss of Adamina', 'holy-father'],
  ['打第一关boss有什么技巧', 'maddened-ascetic'],
])('finds the enemy who is meant: %s', (q, attacker) => expect(ask(q).understood.attacker).toBe(attacker));

it('takes "at 40" for a level where a build is asked for', () =>
  expect(ask('best build for Norwood at 40').understood.path).toContain('level=40'));

it.each(['which item zzyzxes', "what does Jerold's zzyzx do"])(
  'refuses where the nearest answer would be to something else: %s',
  (q) => expect(() => ask(q)).toThrow(expect.objectContaining({ code: 'NOT_UNDERSTOOD' })),
);

it('names what kills outright before the hardest hit, and gives it no figure', () => {
  const q = 'which of higgins attacks hurts the most?';
  expect(idsOf(q)[0]).toBe('danger.kills');
  expect(ask(q).summary).not.toMatch(/hardest hit is Staff chant/);
});

it('gives no range for a move that starts from any distance', () =>
  expect(ask("what is the tell of Higgins's Clone summon").summary).not.toContain('0 m or more'));

it.each([
  ['why is the heggem boss back in the caves', 'Maddened Ascetic'],
  ['20 tries on handle', 'Handel'],
  ['bell guy. 14 deaths. pls', 'Against Frollo'],
  ['can the crow machinegun be blocked', 'Crow barrage'],
  ['what level before the point of no return', 'The First Messenger'],
  ['usurper no hit run, which moves do i really need to learn', 'Against the Usurper: '],
])('finds whom "%s" is about', (q, said) => expect(ask(q).summary).toContain(said));

it('says first whose dodge is better', () =>
  expect(idsOf('who has the best dodge, jerold or viola')[0]).toBe('ask.windows.longest'));

it('opens with the plan for one who keeps dying', () =>
  expect(idsOf('dumped everything in strength and now i die in 2 hits. what should i level')[0]).toBe('plan.raise'));
