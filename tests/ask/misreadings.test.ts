import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { sentencesOf } from '../../messages/message.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q) => askOperation.run(builtInSnapshot(), { q });
const idsOf = (q) =>
  sentencesOf(askOperation.answer(builtInSnapshot(), askOperation.read({ q })).summary).map(({ id }) => id);

describe('a boss named with the words of a tip', () => {
  it.each([
    ['Sprenger has a purple glow on him', 'Break the purple glow'],
    ['should I go for the tail on Handel', 'Aim for his tail'],
    ['Edith keeps spawning eyeballs', 'Kill each eyeball'],
  ])('gets that tip, once: %s', (q, tip) => expect(ask(q).summary.split(tip)).toHaveLength(2));
});

describe('a need that no fact meets', () => {
  it.each([
    ['is there a way to reset my attribute points', 'respec'],
    ['where is the smith who reinforces swords', 'weapons'],
    ['which button is block', 'buttons'],
    ['is there a death penalty', 'dying'],
    ['how do I swap heroes', 'switching'],
  ])('is told so: %s', (q, gap) =>
    expect(() => ask(q)).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ id: `ask.lacking.${gap}` }) }),
    ),
  );

  it('goes by where it is only told', () =>
    expect(ask('I did a respec, how do I beat Frollo?').understood.attacker).toBe('frollo'));
});

it('finds a move by a whole tell, before one that shares its words', () =>
  expect(ask('how do I survive the ring of swords from Handel').understood.move).toBe(19));

it('counts no parts of a move that hurts only by what it brings', () =>
  expect(idsOf("how do I deal with Jenny's Giant wave")).not.toContain('ask.attack.hits'));

it('calls a level far under the usual low', () =>
  expect(ask('is level 18 enough for Edith').summary).toMatch(/is low/));

it('tells Griminess from Rage', () => expect(idsOf('what is Griminess')).toEqual(['ask.advice.griminess']));

it('reads the German word for a move in its own replies', () =>
  expect(ask('Kann Norwood Aktion 5 von Frollo blocken?').understood.move).toBe(5));
