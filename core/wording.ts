import { languageFor } from '../messages/languages.ts';
import { Message } from '../messages/message.ts';
import type { Window } from './curves.ts';
import type { Fighter, Move, ProjectileKind, Range } from './facts.ts';
import type { Row } from './lookup.ts';

/** The name as it stands inside a sentence: "the Holy Father", "Terrence". */
export function nameOf({ name, takesArticle }: Fighter): string {
  return takesArticle ? `the ${name}` : name;
}

export function possessiveOf(fighter: Fighter): string {
  return `${nameOf(fighter)}${fighter.pronoun === 'their' && fighter.name.endsWith('s') ? "'" : "'s"}`;
}

/** "Terrence has", "the Treasure Thieves have". */
export function has(fighter: Fighter): string {
  return `${nameOf(fighter)} ${fighter.pronoun === 'their' ? 'have' : 'has'}`;
}

export function capitalised(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}

export function sentence(clause: string): string {
  return `${capitalised(clause)}.`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items[0] ?? '';
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** To three decimals, which is as fine as the game's keyframes go. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function rangeText({ min, max }: Range): string {
  return min === max ? `${rounded(min)}` : `${rounded(min)}-${rounded(max)}`;
}

/** For figures that are not whole, such as stamina and damage over time. */
export function wholeText({ min, max }: Range): string {
  return rangeText({ min: Math.round(min), max: Math.round(max) });
}

export function windowText({ start, end }: Window): string {
  return `${rounded(start)}-${rounded(Math.min(end, 1))}`;
}

/** Ascending whole numbers with their runs joined: "1-6, 106 and 109-111". */
export function runsText(numbers: readonly number[]): string {
  const runs: Range[] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.max === number - 1) last.max = number;
    else runs.push({ min: number, max: number });
  }
  return listed(runs.map(rangeText));
}

export function moveText({ name, number }: Move): string {
  return `${name} (move ${number})`;
}

export function rowText({ move, part }: Row): string {
  return move.parts.length > 1 ? `${move.name} (move ${move.number}, part ${part.number})` : moveText(move);
}

export function projectileText(kind: ProjectileKind): string {
  return kind.toLowerCase().replace('_', '-');
}

/** Drops the numbers of moves and talents, for which a headline has no room. */
export function withoutNumbers(clause: string): string {
  return clause.replace(/ \((?:move \d+(?:, part \d+)?|\d{5})\)/g, '');
}

const MAX_HEADLINE_LENGTH = 140;

/** The first of some wordings that fits a headline, as a sentence. If none does, the last is cut short. */
export function asHeadline(clauses: readonly string[]): string {
  const fitting = clauses.find((clause) => clause.length < MAX_HEADLINE_LENGTH);
  if (fitting !== undefined) return sentence(fitting);
  const cut = (clauses.at(-1) ?? '').slice(0, MAX_HEADLINE_LENGTH - 1);
  // A cut must not leave half of a character.
  return `${capitalised(cut.replace(/[\ud800-\udbff]$/, ''))}…`;
}

// While some callers still join strings, a message that reaches one reads as English.
Message.prototype.toString = function (this: Message): string {
  return languageFor().say(this);
};
