import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q: string, given = {}) => askOperation.run(builtInSnapshot(), { q, ...given });

describe('the enemy given beside a question', () => {
  it.each(['when can I fit in a charged heavy against him', 'when can I fit in a charged heavy'])(
    "is not displaced by the owner of a move's name: %s",
    (q) => expect(ask(q, { attacker: 'frollo' }).summary).toContain('Frollo'),
  );

  it('is not displaced by the boss whose attack is described', () =>
    expect(() => ask('when do I dodge the big ice wave', { attacker: 'frollo' })).toThrow(/can't tell/));

  it('has its own attack found by its look', () =>
    expect(ask('when do I dodge the big ice wave', { attacker: 'jenny' }).understood.move).toBe(14));
});

it('says whom a described attack was taken to belong to', () =>
  expect(ask('when do I dodge the big ice wave').understood.notes).toContainEqual(expect.stringContaining('Jenny')));

describe("bosses' growth", () => {
  it('is for the given journey', () =>
    expect(ask('how much more HP do bosses have on later journeys', { journey: 3 }).summary).toMatch(/^On journey 3,/));

  it('stops at the fourth journey, and says so', () =>
    expect(ask('how much more HP do bosses have on journey 20').summary).toMatch(
      /^Journey 20 is the same as journey 4.* On journey 4,/,
    ));
});
