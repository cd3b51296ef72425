import type { Fighter, Move } from '../facts.ts';
import { listed, sentence } from '../wording.ts';

const OTHERS = 'others';
const SUBJECTS = { his: 'he', her: 'she', its: 'it', their: 'they' } as const;

export function pronounOf({ pronoun }: Fighter): string {
  return SUBJECTS[pronoun];
}

/** The verb as it agrees with the fighter: "has" or "have". */
export function agreeing({ pronoun }: Fighter, singular: string, plural: string): string {
  return pronoun === 'their' ? plural : singular;
}

/** "Ground stab (enchanted)" is a variant of "Ground stab". */
export function baseName(name: string): string {
  return name.replace(/ \(.*\)$/, '');
}

/** The names of some moves. Variants of one move that are all among them go by the name that they share. */
export function namesOf(moves: readonly Move[], all: readonly Move[]): string[] {
  const nameFor = ({ name }: Move): string => {
    const variants = all.filter((other) => baseName(other.name) === baseName(name));
    return variants.length > 1 && variants.every((variant) => moves.includes(variant)) ? baseName(name) : name;
  };
  return [...new Set(moves.map(nameFor))];
}

/** A list in which a name may have an "and" of its own. */
export function namesText(names: readonly string[]): string {
  if (names.length < 2 || names.at(-1) === OTHERS || !names.some((name) => name.includes(' and ')))
    return listed(names);
  return names.length === 2 ? names.join(' as well as ') : `${names.slice(0, -1).join(', ')}, and ${names.at(-1)}`;
}

/** At most so many names, of which the last may be "others". */
export function firstFew(names: readonly string[], most: number): string {
  return namesText(names.length > most ? [...names.slice(0, Math.max(1, most - 1)), OTHERS] : names);
}

/** Clauses that may have commas of their own. */
export function clausesText(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => /,| and /.test(clause))) return listed(clauses);
  const separator = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? ';' : ',';
  return `${clauses.slice(0, -1).join(`${separator} `)}${separator} and ${clauses.at(-1)}`;
}

/** " (it probably works; Rage form only)". */
export function bracketed(notes: readonly (string | null | false)[]): string {
  const given = notes.filter((note) => note);
  return given.length === 0 ? '' : ` (${given.join('; ')})`;
}

/** A sentence for each clause that there is, up to a limit. */
export function sentences(clauses: readonly (string | null | undefined | false)[], most = Infinity): string {
  return clauses
    .flatMap((clause) => (clause ? sentence(clause) : []))
    .slice(0, most)
    .join(' ');
}
