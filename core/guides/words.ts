import { type Message, message, paragraph, sentence } from '../../messages/message.ts';
import type { Named } from '../../messages/names.ts';
import type { Move } from '../facts.ts';
import { memoize } from '../memo.ts';

export type Maybe<Said> = Said | null | undefined | false;

/** "Ground stab (enchanted)" is a variant of "Ground stab". */
export function baseName(name: string): string {
  return name.replace(/ \(.*\)$/, '');
}

const baseNameOf = memoize(({ name }: Move) => baseName(name));

/** The names of some moves. Variants of one move that are all among them go by the name that they share. */
export function namesOf(moves: readonly Move[], all: readonly Move[]): Named[] {
  const nameFor = (move: Move): string => {
    const variants = all.filter((other) => baseNameOf(other) === baseNameOf(move));
    return variants.length > 1 && variants.every((variant) => moves.includes(variant)) ? baseNameOf(move) : move.name;
  };
  return [...new Set(moves.map(nameFor))].map((name) => ({ name }));
}

/** A list in which a name may have an "and" of its own. */
export function namesSaid(names: readonly Named[]): Message {
  const hasAnd = names.length > 1 && names.some(({ name }) => name.includes(' and '));
  return message('guide.names', {
    names,
    hasAnd,
    count: names.length,
    first: names.slice(0, -1),
    last: names.slice(-1),
  });
}

/** At most so many names, of which the last may be "others". */
export function firstFew(names: readonly Named[], most: number): Message {
  if (names.length <= most) return namesSaid(names);
  return message('guide.firstFew', { names: names.slice(0, Math.max(1, most - 1)) });
}

/** Clauses that may have commas of their own, or null for none. */
export function clausesSaid(clauses: readonly Message[]): Message | null {
  const last = clauses.at(-1) ?? null;
  if (!last || clauses.length === 1) return last;
  return message('guide.clauses', { count: clauses.length, first: clauses.slice(0, -1), last });
}

export function present<Said>(pieces: readonly Maybe<Said>[]): Said[] {
  return pieces.filter((piece): piece is Said => Boolean(piece));
}

/** "counter Ram (likely to work; Rage form only)". */
export function noted(said: Message, notes: readonly Maybe<Message>[]): Message {
  return message('guide.noted', { said, notes: present(notes) });
}

/** A sentence for each clause that there is. */
export function sentences(clauses: readonly Maybe<Message>[]): Message {
  return paragraph(present(clauses).map(sentence));
}
