import type { Facts } from '../../core/facts.ts';
import { type Correction, type CorrectionChange, valueIn } from '../../db/corrections.ts';
import { showFact, type ValueChange } from '../corrections/schema.ts';
import { valueText } from '../corrections/wording.ts';

/** Each changed correction, with the value that was in force and the one that will be, whichever layer gives them. */
export function changedValues(before: Facts, after: Facts, changes: CorrectionChange[]): ValueChange[] {
  return changes.map((change) => {
    const fact = (change.after ?? change.before) as Correction;
    const textIn = (facts: Facts, correction: Correction | undefined): string | null => {
      // Nicknames add to the other layers' names, which would only be noise here.
      if (fact.field === 'aliases') return valueText(facts, fact, correction?.value ?? []);
      const value = valueIn(facts, fact) ?? correction?.value ?? null;
      return value === null ? null : valueText(facts, fact, value);
    };
    return {
      action: change.before ? (change.after ? 'REPLACED' : 'REMOVED') : 'ADDED',
      ...showFact(before, fact),
      before: textIn(before, change.before),
      after: textIn(after, change.after),
      source: change.after?.source ?? null,
      replacedSource: change.before?.source ?? null,
    };
  });
}

/** A cell that repeats the value in force is stored, with its source, but corrects nothing. */
export function isConfirmation({ action, before, after }: ValueChange): boolean {
  return action !== 'REMOVED' && before === after;
}
