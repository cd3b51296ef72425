import type { Locale } from './locale.ts';
import { type Choice, type Figure, Message, type MessageId, type Value } from './message.ts';
import { type Named, nameIn } from './names.ts';

const MAX_HEADLINE_LENGTH = 140;

type Case = string | (() => string);
type Cases = Record<string, Case> & { other: Case };

/** In a catalogue, `{value, formatter}` or `{value, formatter, style}`. */
type Formatter<Given> = (value: Given, style?: string) => string;

/** What compiled messages call. The first five are ICU's own, and docs/contributing.md explains the others. */
export interface Formatters {
  select(value: Choice, cases: Cases): string;
  plural(count: Figure, cases: Cases, isOrdinal?: 1): string;
  number: Formatter<Figure>;
  numberInteger: Formatter<Figure>;
  numberPercent: Formatter<Figure>;
  text: Formatter<Value>;
  capital: Formatter<Value>;
  name: Formatter<Named>;
  list: Formatter<readonly Value[]>;
  join: Formatter<readonly Value[]>;
  aside: Formatter<Value>;
  brief: Formatter<Message>;
  cut: Formatter<Message>;
  fit: Formatter<readonly Message[]>;
}

export interface Speaker {
  say(message: Message): string;
}

/** What a catalogue has besides its messages. */
export interface Glossary {
  /** Moves' names, tips and the other texts of the facts, by their English wording. */
  texts?: Record<string, string>;
  /** The forms of a name that no rule gives, such as German cases, by the name in this language. */
  forms?: Record<string, Record<string, string>>;
}

interface Voice {
  translate(text: string): string | undefined;
  forms: Map<string, Record<string, string>>;
  locale: Locale;
  /** The language of the game's names. */
  lang: string;
  language: Speaker;
  /** The same language, leaving out asides. */
  short: Speaker;
}

function capitalised(text: string): string {
  const first = text.charAt(0);
  return first >= 'A' && first <= 'Z' ? text : first.toUpperCase() + text.slice(1);
}

/** A translation may join what English shows as it comes, which is not always a list. */
function asList(value: Value): readonly Value[] {
  return Array.isArray(value) ? value : [value];
}

function chosen(wording: Case): string {
  return typeof wording === 'string' ? wording : wording();
}

function caseOf(value: Choice): string {
  if (typeof value === 'boolean') return value ? 'true' : 'false';
  if (value === null || value === undefined || (Array.isArray(value) && value.length === 0)) return 'none';
  if (typeof value !== 'object') return String(value);
  return ('pronoun' in value && value.pronoun) || 'other';
}

export function formatters({ locale, lang, language, short, translate, forms }: Voice): Formatters {
  const say = (id: string, args: Message['args'] = {}): string => language.say(new Message(id as MessageId, args));

  const ranged =
    (format: Locale['decimal']) =>
    (figure: Figure): string => {
      if (typeof figure === 'number') return format(figure);
      const [min, max] = [format(figure.min), format(figure.max)];
      return min === max ? min : say('common.range', { min, max });
    };
  const decimal = ranged(locale.decimal);

  const formOf = (named: Named, form: string): string => {
    const own = nameIn(named, lang);
    const shown = (own.lang === 'en' && translate(own.name)) || own.name;
    const hasArticle = named.takesArticle === true && shown === named.name;
    return forms.get(shown)?.[form] ?? say(`name.${form}`, { name: shown, hasArticle, pronoun: named.pronoun });
  };
  // Only fighters have forms worth keeping: other names are often made for one sentence.
  const fighters = new WeakMap<Named, Record<string, string>>();
  const name = (named: Named, form = 'plain'): string => {
    if (named.pronoun === undefined) return formOf(named, form);
    const known = fighters.get(named) ?? {};
    if (known[form] === undefined) fighters.set(named, Object.assign(known, { [form]: formOf(named, form) }));
    return known[form] as string;
  };

  const list = (items: readonly Value[], style?: string): string =>
    style === 'or' ? locale.or(items.map((item) => text(item))) : locale.and(items.map((item) => text(item, style)));

  const text = (value: Value, form?: string): string => {
    if (typeof value === 'string') return translate(value) ?? value;
    if (typeof value === 'number') return decimal(value);
    if (value instanceof Message) return language.say(value);
    if ('name' in value) return name(value, form);
    return 'min' in value ? decimal(value) : list(value, form);
  };

  // A cut must not leave half of a character.
  const cutShort = (long: string): string =>
    say('common.cut', { clause: long.slice(0, MAX_HEADLINE_LENGTH - 1).replace(/[\ud800-\udbff]$/, '') });

  return {
    select: (value, cases) => {
      const key = caseOf(value);
      return chosen(Object.hasOwn(cases, key) ? (cases[key] as Case) : cases.other);
    },
    plural: (figure, cases, isOrdinal) => {
      const { min, max } = typeof figure === 'number' ? { min: figure, max: figure } : figure;
      if (min !== max) return chosen(cases.other);
      return chosen(cases[max] ?? cases[(isOrdinal ? locale.ordinal : locale.cardinal)(max)] ?? cases.other);
    },
    number: decimal,
    numberInteger: ranged(locale.whole),
    numberPercent: ranged(locale.percent),
    text,
    capital: (value, form) => capitalised(text(value, form)),
    // A translation may inflect what English shows plainly, and so gets as text.
    name: (value: Value, form) => text(typeof value === 'string' ? { name: value } : value, form),
    list: (items, style) => list(asList(items), style),
    join: (value, separator) => {
      const texts = asList(value).map((item) => text(item));
      return texts.length === 1 ? (texts[0] as string) : texts.join(say(`separator.${separator}`));
    },
    aside: (value) => (language === short ? '' : say('common.aside', { value })),
    brief: (said) => short.say(said),
    fit: (wordings) => {
      let clause = '';
      for (const wording of wordings) {
        clause = language.say(wording);
        if (clause.length < MAX_HEADLINE_LENGTH) return say('common.sentence', { clause });
      }
      return cutShort(clause);
    },
    cut: (said) => {
      const whole = language.say(said);
      if (whole.length <= MAX_HEADLINE_LENGTH) return whole;
      // One message may hold several sentences, as an entry of the glossary does.
      const [first] = new Intl.Segmenter('en', { granularity: 'sentence' }).segment(whole);
      return first && first.segment.length <= MAX_HEADLINE_LENGTH ? first.segment.trimEnd() : cutShort(whole);
    },
  };
}
