import { widthOf } from '../curves.ts';
import type { Fighter } from '../facts.ts';
import { type Row, rowsOf, rowsOfMove } from '../lookup.ts';
import { memoize } from '../memo.ts';
import type { Ruleset } from '../ruleset.ts';
import { agreedWindows, BANDS, type BandKind } from '../timeline.ts';
import type { MechanicRules, Option } from './mechanic.ts';
import type { Situation } from './situation.ts';

export function optionOf(defender: Fighter, row: Row, band: BandKind, ruleset: Ruleset): Option {
  const windows = BANDS[band].windows(defender, row, ruleset);
  const agreed = agreedWindows(band, defender, row, ruleset);
  return {
    move: row.move,
    part: row.part,
    band,
    windows,
    agreed,
    width: Math.max(0, ...(agreed ?? []).map(widthOf)),
    dispute: row.part.disputes[BANDS[band].curve] ?? null,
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

/** The first part of the mechanic's move that has one of the windows. */
function pressedOption(
  defender: Fighter,
  { move }: Row,
  bands: readonly BandKind[],
  ruleset: Ruleset,
): Option | undefined {
  return (rowsOfMove(defender, move.number) ?? [])
    .flatMap((row) => bands.map((band) => optionOf(defender, row, band, ruleset)))
    .find(({ width }) => width > 0);
}

const optionsBy = memoize((rules: MechanicRules) =>
  memoize((ruleset: Ruleset) =>
    memoize((defender: Fighter): { all: readonly Option[]; tried: readonly Option[] } => {
      const options = rowsOf(defender).map((row) => optionOf(defender, row, rules.band, ruleset));
      const all = ranked(
        options.filter((option) => rules.isCandidate?.(defender, option, ruleset) ?? option.width > 0),
      );
      const pressed = all[0] && rules.pressedBands && pressedOption(defender, all[0], rules.pressedBands, ruleset);
      return { all, tried: pressed ? [pressed] : all };
    }),
  ),
);

/** Every row that has a window for the mechanic, best first. */
export function candidatesOf(defender: Fighter, rules: MechanicRules, ruleset: Ruleset): readonly Option[] {
  return optionsBy(rules)(ruleset)(defender).all;
}

/** The rows that are tried when the caller names none, best first. */
export function defaultOptionsOf(defender: Fighter, rules: MechanicRules, ruleset: Ruleset): readonly Option[] {
  return optionsBy(rules)(ruleset)(defender).tried;
}

/** The rows to try, best first. There are none when the defender lacks the move or the mechanic. */
export function optionsOf(situation: Situation, rules: MechanicRules): readonly Option[] {
  const { defender, query, ruleset } = situation;
  const { using, usingPart, usingPriority } = query;
  const tried = defaultOptionsOf(defender, rules, ruleset);
  if (using === undefined) {
    const counted = rules.isTried ? tried.filter((option) => rules.isTried?.(situation, option)) : tried;
    return usingPriority === undefined ? counted : ranked([...counted], true);
  }

  const options = usingPart === undefined ? tried.filter(({ move }) => move.number === using) : [];
  // A move with no candidate part is still judged, so that the answer can say what it lacks.
  if (options.length === 0) {
    const rows = (rowsOfMove(defender, using) ?? []).filter(({ part }) => (usingPart ?? part.number) === part.number);
    options.push(...rows.map((row) => optionOf(defender, row, rules.band, ruleset)));
  }
  return ranked(options, usingPriority !== undefined);
}
