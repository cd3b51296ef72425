import type { Branch, FighterEntries, Move, Opener, Range, StartFigures } from '../../core/facts.ts';

function anglesOf(rows: Branch[]): Range[] {
  const spans: Range[] = [];
  const all = rows.map(({ angleFrom = 0, angleTo = 180 }) => ({ min: angleFrom, max: angleTo }));
  for (const span of all.sort((a, b) => a.min - b.min)) {
    const last = spans.at(-1);
    if (last && span.min <= last.max) last.max = Math.max(last.max, span.max);
    else spans.push(span);
  }
  return spans;
}

function rangeOf(rows: Branch[]): StartFigures['startRange'] {
  const max = Math.max(...rows.map(({ distanceTo = Infinity }) => distanceTo));
  return { min: Math.min(...rows.map(({ distanceFrom = 0 }) => distanceFrom)), max: max === Infinity ? null : max };
}

/** The rows for a special case count only where the move has no others. */
function usualRows(openers: Opener[], moves: number[]): Opener[] {
  const all = openers.filter(({ move }) => move !== undefined && moves.includes(move));
  const usual = all.filter(({ onlyIf }) => !onlyIf);
  return usual.length > 0 ? usual : all;
}

/**
 * A move's range, cone and chance are stated once, in the openers. One that only ever follows other moves has the
 * bounds within which it follows, and otherwise their figures.
 */
export function withStartFigures(move: Move, { openers = [], followUps = [] }: Partial<FighterEntries> = {}): Move {
  const own = usualRows(openers, [move.number]);
  const links = own.length > 0 ? [] : followUps.filter(({ next, chance }) => next === move.number && chance > 0);
  const rows =
    own.length > 0
      ? own
      : usualRows(
          openers,
          links.map((link) => link.move),
        );
  const [first] = rows;
  if (!first) return move;
  const chances = rows.map(({ chance }) => chance);
  const cooldowns = own.flatMap(({ cooldown }) => cooldown ?? []);
  const aiAngles = anglesOf(own.length > 0 ? own : links);
  const figures: Partial<StartFigures> = {
    startRange: rangeOf(links.some(({ distanceTo }) => distanceTo !== undefined) ? links : rows),
    aiAngles,
    aiCone: Math.max(...aiAngles.map(({ max }) => max)),
    aiChance: { min: Math.min(...chances), max: Math.max(...chances) },
    ...(cooldowns.length > 0 && { aiCooldown: Math.max(...cooldowns) }),
  };
  // A correction to any of the rows is the latest word on them all.
  const source = rows.flatMap(({ origins = {} }) => Object.values(origins)).at(-1) ?? first.source;
  const origins = Object.fromEntries(Object.keys(figures).map((field) => [field, source]));
  return { ...move, ...figures, origins: { ...move.origins, ...origins } };
}
