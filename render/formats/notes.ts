import type { Facts } from '../../core/facts.ts';
import { type FighterRef, fighterOf, rowOf } from '../../core/lookup.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import type { Cell, Matchup } from '../../core/replies.ts';
import type { RulesetName } from '../../core/ruleset.ts';
import { timingOf } from '../../core/timing.ts';
import type { Say } from '../../messages/say.ts';

// What stands around a table, in an export and in a picture.

/** The bases of a table's chances, which many cells share, as footnotes lettered in the order of their first use. */
export class Bases {
  private readonly letters = new Map<string, string>();

  letterOf(basis: string): string {
    const { size } = this.letters;
    const letter = this.letters.get(basis) ?? String.fromCharCode(97 + (size % 26)) + (Math.floor(size / 26) || '');
    this.letters.set(basis, letter);
    return letter;
  }

  notes(): string[] {
    return [...this.letters].map(([basis, letter]) => `[${letter}] ${basis}`);
  }
}

/** When to press for one cell of a table, as its single verdict would say. */
export function timingText(say: Say, facts: Facts, defender: FighterRef, cell: Cell): string | null {
  const { verdict, using, window } = cell;
  const fighter = fighterOf(facts, defender.id);
  const row = using && rowOf(fighter, using.move, using.part);
  return row && window && verdict !== 'NO' ? say(timingOf(fighter, row, window).text) : null;
}

/** One sentence for each way of answering that a matchup's moves use. */
export function timingNotes(say: Say, facts: Facts, { defender, moves }: Matchup): string[] {
  return MECHANICS.flatMap((mechanic) => {
    const texts = moves.flatMap((move) => timingText(say, facts, defender, move[MECHANIC_TABLE[mechanic].field]) ?? []);
    return [...new Set(texts)].map((text) => say('label.labelled', { label: say(`term.mechanic.${mechanic}`), text }));
  });
}

/** A file travels without the address that made it, so it has to say which talents were asked for. */
export function talentNotes(say: Say, { talents }: { talents?: string[] }): string[] {
  return talents ? [say('table.talentsAsked', { talents })] : [];
}

/** The static site leaves the version empty. */
export function creditText(say: Say, datasetVersion: string, rules: RulesetName): string {
  return say('table.credit', { version: datasetVersion || null, rules });
}
