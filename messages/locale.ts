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

/** A call of `Intl` costs as much as a whole sentence, and the game's figures keep coming back. */
function remembering(work: (figure: number) => string): (figure: number) => string {
  const known = new Map<number, string>();
  return (figure) => {
    let text = known.get(figure);
    if (text === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      text = work(figure);
      known.set(figure, text);
    }
    return text;
  };
}

export function localeOf(tag: string): Locale {
  const figures = (options: Intl.NumberFormatOptions): Locale['decimal'] =>
    remembering(new Intl.NumberFormat(tag, { useGrouping: false, signDisplay: 'negative', ...options }).format);
  const plurals = (type: Intl.PluralRuleType): Locale['cardinal'] => {
    const rules = new Intl.PluralRules(tag, { type });
    return remembering((count) => rules.select(count));
  };
  const lists = (type: Intl.ListFormatType): Locale['and'] => {
    const format = new Intl.ListFormat(tag, { type });
    return (items) => (items.length < 2 ? (items[0] ?? '') : format.format(items));
  };
  return {
    // Three decimals are as fine as the game's keyframes go.
    decimal: figures({ maximumFractionDigits: 3 }),
    whole: figures({ maximumFractionDigits: 0 }),
    percent: figures({ style: 'percent' }),
    cardinal: plurals('cardinal'),
    ordinal: plurals('ordinal'),
    and: lists('conjunction'),
    or: lists('disjunction'),
  };
}
