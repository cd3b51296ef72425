import type { Fighter, Move, Range } from '../../core/facts.ts';
import { factText } from '../../core/said.ts';
import { headline, type Message, message, paragraph, sentence, type Value } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';

export interface Wording {
  summary: Message;
  /** Left out, the summary's first sentence. */
  headline?: Message;
}

/** The game keeps these per mille. */
export const SHARES = ['critRate', 'critDamage'];

type Sentences = Parameters<typeof paragraph>[0];

export function told(...sentences: Sentences): Wording {
  return { summary: paragraph(sentences) };
}

export function explained(own: Wording, { text, place }: NonNullable<Asked['explanation']>): Wording {
  if (place !== 'last') return told(factText(text), place === 'first' && own.summary);
  return { ...own, ...told(own.summary, message('ask.alsoKnown', { text: factText(text) })) };
}

/** A clause with the names that it counts. The headline has them only if they fit. */
export function listing(clause: Message, names: readonly Value[], ...rest: Sentences): Wording {
  const whole = names.length > 0 ? message('ask.listing', { clause, names }) : clause;
  return { summary: paragraph([sentence(whole), ...rest]), headline: headline([whole, clause]) };
}

/** At most so many names, of which the last may be "others". */
export function firstFew(names: readonly Value[], most: number): readonly Value[] {
  return names.length > most ? [...names.slice(0, most - 1), message('ask.others')] : names;
}

export function stageOf({ journey, phase }: Asked['stage']): Record<'journey' | 'phase', number | undefined> {
  return { journey, phase };
}

export function elementSaid(element: string): Message {
  return message('ask.element', { element: element.toLowerCase() });
}

/** Damage over time comes unrounded. */
export function roundedUp({ min, max }: Range): Range {
  return { min: Math.ceil(min), max: Math.ceil(max) };
}

export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, [Item, ...Item[]]][] {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups];
}

/** Nothing is said of a move that starts from anywhere. */
export function startRangeSaid(range: Move['startRange']): Message | false {
  return !!(range?.min || range?.max) && message('ask.move.range', { min: range.min, max: range.max || null });
}

export function hasGuard({ moves }: Fighter): boolean {
  return moves.some(isGuard);
}

export function isGuard({ parts }: Move): boolean {
  return !!parts[0]?.stance?.startsWith('DEFENCE');
}
