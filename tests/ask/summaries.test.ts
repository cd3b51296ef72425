import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const summaryOf = (q: string): string => String(askOperation.run(builtInSnapshot(), { q }).summary);

describe('a summary', () => {
  it.each([
    ['does bleed work on bosses', 'Bleed should work on bosses'],
    ['what cures the poison of the Lizard Fiend', 'The Lizard Fiend inflicts Poison'],
    ['which resistance should I equip for the Usurper', 'Dark resistance helps'],
    ['Brute Force or Elixir of Epiphany', "Brute Force and Elixir of Epiphany don't stack"],
    ['Sinister Claw or Wither', 'Wither gives more Attack'],
    ['what do I need to get Sinister Claw to +5', 'Enhancing one trophy to +5 takes 3 Blackwater Debris'],
    ['how many bosses are left after Higgins', 'After Proxy Higgins, 3 boss fights are left'],
    ['can I skip phase 2 against Jenny', 'You can skip phase 2'],
    ['does going lunatic change Guderian at all', 'Turning Lunatic is not known to change Guderian'],
    ['how much more HP do bosses have on journey 3', 'On journey 3, bosses have'],
    ['how much tankier is Edith on journey 4', 'On journey 4, Edith has 3.4 times the HP'],
    ['where is the weak point of Handel', 'Against The First Fallen: Handel, aim for the tail'],
    ['how much more damage does a backstab do than a normal hit', 'Backstab hits hardest for one use'],
    ["what comes after Jenny's laser", 'After Laser, expect Air drop'],
  ])('opens with what was asked: %s', (q, opening) => expect(summaryOf(q).slice(0, opening.length)).toBe(opening));

  it.each([
    ['how do I beat the Venomous Impostor', 'Against the Venomous Impostor', 'Spawn'],
    ["how do I avoid Jenny's giant wave? I always roll too soon", '3 seconds later', 'No source gives the delay'],
    ["how do I dodge Higgins's black hole", 'Get clear of the pull', "Elena can't be there"],
    ['Benita endgame build please', 'raise Vigor', 'First Messenger'],
  ])('says nothing absurd: %s', (q, sensible, absurd) => {
    const summary = summaryOf(q);
    expect(summary).toContain(sensible);
    expect(summary).not.toContain(absurd);
  });
});
