import { widthOf } from '../curves.ts';
import type { Fighter } from '../facts.ts';
import { type Row, rowsOf, rowsOfMove } from '../lookup.ts';
import { memoize } from '../memo.ts';
import type { Ruleset } from '../ruleset.ts';
import { BANDS } from '../timeline.ts';
import type { MechanicRules, Option } from './mechanic.ts';
import type { Situation } from './situation.ts';

function optionOf(defender: Fighter, row: Row, rules: MechanicRules, ruleset: Ruleset): Option {
  const band = BANDS[rules.band];
  const windows = band.windows(defender, row, ruleset);
  return {
    move: row.move,
    part: row.part,
    windows,
    width: Math.max(0, ...(windows ?? []).map(widthOf)),
    dispute: row.part.disputes[band.curve] ?? null,
  };
}

/** The order among options that fare alike: undisputed, highest priority, widest window, lowest move and part. */
function ranked(options: Option[], samePriority = false): Option[] {
  return options.sort(
    (a, b) =>
      Number(a.dispute !== null) - Number(b.dispute !== null) ||
      (samePriority ? 0 : (b.part.priority ?? -1) - (a.part.priority ?? -1)) ||
      b.width - a.width ||
      a.move.number - b.move.number ||
      a.part.number - b.part.number,
  );
}

const candidatesBy = memoize((rules: MechanicRules) =>
  memoize((ruleset: Ruleset) =>
    memoize((defender: Fighter): readonly Option[] => {
      const options = rowsOf(defender).map((row) => optionOf(defender, row, rules, ruleset));
      return ranked(options.filter((option) => rules.isCandidate?.(defender, option, ruleset) ?? option.width > 0));
    }),
  ),
);

/** The rows that are tried when the caller names none, best first. */
export function candidatesOf(defender: Fighter, rules: MechanicRules, ruleset: Ruleset): readonly Option[] {
  return candidatesBy(rules)(ruleset)(defender);
}

/** The rows to try, best first. There are none when the defender lacks the move or the mechanic. */
export function optionsOf({ defender, query, ruleset }: Situation, rules: MechanicRules): readonly Option[] {
  const { using, usingPart, usingPriority } = query;
  const candidates = candidatesOf(defender, rules, ruleset);
  if (using === undefined) return usingPriority === undefined ? candidates : ranked([...candidates], true);

  const asked = ({ part }: Row): boolean => usingPart === undefined || part.number === usingPart;
  const options = candidates.filter((option) => option.move.number === using && asked(option));
  // A move with no candidate part is still judged, so that the answer can say what it lacks.
  if (options.length === 0) {
    const rows = (rowsOfMove(defender, using) ?? []).filter(asked);
    options.push(...rows.map((row) => optionOf(defender, row, rules, ruleset)));
  }
  return ranked(options, usingPriority !== undefined);
}
