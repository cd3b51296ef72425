import type { Facts, Range } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { asHeadline, rangeText, withoutNumbers } from '../../core/wording.ts';
import { nameIn } from '../../messages/names.ts';
import type { Asked } from '../targets.ts';

export interface Wording {
  summary: string;
  /** Left out, the summary's first sentence. */
  headline?: string;
}

/** "2,715", "93-170". */
export function figureText(figure: number | Range): string {
  const range = typeof figure === 'number' ? { min: figure, max: figure } : figure;
  return rangeText(range).replace(/(?<![.\d])\d{4,}/g, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Damage over time comes unrounded. */
export function roundedUp({ min, max }: Range): Range {
  return { min: Math.ceil(min), max: Math.ceil(max) };
}

/** " on journey 2, in phase 2". */
export function stageText({ journey, phase }: Asked['stage']): string {
  return `${journey && journey > 1 ? ` on journey ${journey}` : ''}${phase ? ` in phase ${phase}` : ''}`;
}

function headlineFrom(text: string): string {
  const [first = ''] = withoutNumbers(text).split(/(?<=[^A-Z][.!?]) (?=[A-Z\d])/);
  const clause = first.replace(/\.$/, '');
  const pauses = [...clause.matchAll(/[;,] | \(/g)].map(({ index }) => clause.slice(0, index));
  return asHeadline([
    clause,
    ...pauses.reverse().filter((start) => start.length > 40 && !/\([^)]*$/.test(start)),
    clause,
  ]);
}

/** The game's translations cover fighters and talents. The English name stays beside the first, as moves have no other. */
function inLanguage(facts: Facts, text: string, { kind, lang, clues, roles }: Asked, keepsEnglish: boolean): string {
  const talents = clues.items.flatMap((item) => item.talents?.map(({ talent }) => talent) ?? []);
  const fighters = [...clues.cast.enemies, ...playableHeroes(facts), ...(roles.subject ? [roles.subject] : [])];
  // A boss's name may be a place's too, so the others are translated only in a ranking.
  const named = [...(kind === 'MATCHUPS' ? facts.fighters : fighters), ...talents];
  const names = new Map(named.map((each) => [each.name, nameIn(each, lang).name]));
  const pattern = [...names.keys()].sort((a, b) => b.length - a.length).map((name) => name.replace(/[^\w ]/g, '\\$&'));
  const seen = new Set<string>();
  return text.replace(
    new RegExp(`(?:\\b[Tt]he )?(?<!\\w)(${pattern.join('|')})(?!\\w)('s)?`, 'g'),
    (whole, name: string, owns = '') => {
      const translated = names.get(name) ?? name;
      if (translated === name) return whole;
      const english = keepsEnglish && !seen.has(name) ? ` (${name})` : '';
      seen.add(name);
      return `${translated}${english}${owns}`;
    },
  );
}

export function finished(
  facts: Facts,
  { summary, headline = headlineFrom(summary) }: Wording,
  reading: Asked | undefined,
): Required<Wording> {
  if (!reading || reading.lang === 'en') return { summary, headline };
  const short = inLanguage(facts, headline, reading, false).replace(/\.$/, '');
  return { summary: inLanguage(facts, summary, reading, true), headline: asHeadline([short]) };
}
