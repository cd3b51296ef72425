/** `Intl`'s part in a sentence. */
export interface Locale {
  decimal(figure: number): string;
  whole(figure: number): string;
  percent(figure: number): string;
  cardinal(count: number): string;
  ordinal(count: number): string;
  and(items: string[]): string;
  or(items: string[]): string;
}

const MOST_REMEMBERED = 2000;

/**
 * A call of `Intl` costs as much as a whole sentence, and the game's figures keep coming back. Those that round to the
 * same one of `steps` between whole numbers share an entry.
 */
function remembering(steps: number, work: (figure: number) => string): (figure: number) => string {
  const known = new Map<number, string>();
  return (figure) => {
    const step = Math.round(figure * steps);
    // Which way a half goes is for `Intl` to say.
    if (!(Math.abs(figure * steps - step) < 0.499)) return work(figure);
    let text = known.get(step);
    if (text === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      text = work(figure);
      known.set(step, text);
    }
    return text;
  };
}

export function localeOf(tag: string): Locale {
  const figures = (steps: number, options: Intl.NumberFormatOptions): Locale['decimal'] =>
    remembering(steps, new Intl.NumberFormat(tag, { useGrouping: false, signDisplay: 'negative', ...options }).format);
  const plurals = (type: Intl.PluralRuleType): Locale['cardinal'] => {
    const rules = new Intl.PluralRules(tag, { type });
    return remembering(1000, (count) => rules.select(count));
  };
  const lists = (type: Intl.ListFormatType): Locale['and'] => {
    const format = new Intl.ListFormat(tag, { type });
    return (items) => (items.length < 2 ? (items[0] ?? '') : format.format(items));
  };
  return {
    // Three decimals are as fine as the game's keyframes go.
    decimal: figures(1000, { maximumFractionDigits: 3 }),
    whole: figures(1, { maximumFractionDigits: 0 }),
    percent: figures(100, { style: 'percent' }),
    cardinal: plurals('cardinal'),
    ordinal: plurals('ordinal'),
    and: lists('conjunction'),
    or: lists('disjunction'),
  };
}
