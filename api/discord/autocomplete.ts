import type { Facts, Fighter, Move } from '../../core/facts.ts';
import { isIdle, rowsOfMove } from '../../core/lookup.ts';
import {
  fightersNamed,
  isOnSide,
  moveNumberIn,
  referenceTo,
  type Side,
  searchFighters,
  searchMoves,
} from '../../core/names/lookups.ts';
import { rulesetOf } from '../../core/ruleset.ts';
import { windowsOf } from '../../core/timeline.ts';
import { MAX_NAME_LENGTH } from '../../resolvers/schema.ts';
import type { Options } from './commands.ts';
import { clipped } from './text.ts';

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

export interface Choice {
  name: string;
  value: string;
}

/** What to offer for the option being typed. Any other option may still be missing, or hold text we never offered. */
export function choicesFor(facts: Facts, focused: string, options: Options): Choice[] {
  return allChoices(facts, focused, options).slice(0, MAX_CHOICES);
}

const SIDES: Record<string, Side> = { defender: 'HERO', hero: 'HERO', attacker: 'ENEMY', enemy: 'ENEMY' };
const NUMBERED_LABEL = / \((?:#|move )(\d+)\)$/;

/** A command that is pasted sends a choice's label in place of its value. Both must mean the same. */
export function withoutLabels(options: Options): Options {
  const entries = Object.entries(options).map(([name, value]) => {
    const isChosen = Object.hasOwn(SIDES, name) || name === 'move' || name === 'using';
    return [name, (isChosen && NUMBERED_LABEL.exec(String(value))?.[1]) || value];
  });
  return Object.fromEntries(entries);
}

function numberedLabel(name: string, number: string): string {
  const ending = ` (${number})`;
  return clipped(name, MAX_CHOICE_LENGTH - ending.length) + ending;
}

function allChoices(facts: Facts, focused: string, options: Options): Choice[] {
  const typed = textOf(options[focused]);
  const side = Object.hasOwn(SIDES, focused) && SIDES[focused];
  if (side) return fighterChoices(facts, typed, side);
  if (focused === 'move') {
    const attacker = onlyFighter(facts, textOf(options.attacker), 'ENEMY');
    return attacker ? movesFitting(attacker, typed).map(moveChoice) : [];
  }
  if (focused === 'using') {
    const defender = onlyFighter(facts, textOf(options.defender), 'HERO');
    return defender ? countersFirst(defender, typed).map(moveChoice) : [];
  }
  return [];
}

function textOf(value: Options[string] = ''): string {
  return String(value).slice(0, MAX_NAME_LENGTH).trim();
}

function onlyFighter(facts: Facts, name: string, side: Side): Fighter | undefined {
  const [fighter, another] = fightersNamed(facts, name, side);
  return another ? undefined : fighter;
}

function moveChoice(move: Move): Choice {
  return { name: numberedLabel(move.name, `move ${move.number}`), value: String(move.number) };
}

function fighterChoices(facts: Facts, typed: string, side: Side): Choice[] {
  const likelihood = (fighter: Fighter): number =>
    Number(isOnSide(fighter, side)) * 2 + Number(side === 'HERO' ? fighter.playable : fighter.boss);
  const withMoves = facts.fighters.filter(({ moves }) => moves.length > 0);
  // Anyone may take either role, but a close match on the expected side comes before a closer one on the other.
  const matches = typed === '' ? withMoves.map((item) => ({ item, score: 0 })) : searchFighters(facts, typed);
  return matches
    .map(({ item, score }) => ({ item, rank: score + likelihood(item) * 0.04 }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_CHOICES)
    .map(({ item }) => ({ name: fighterLabel(facts, item, side), value: referenceTo(facts, item, side) }));
}

/** The bare name, where that means this fighter and no other. */
function fighterLabel(facts: Facts, fighter: Fighter, side: Side): string {
  const { id, name } = fighter;
  const isClear = !NUMBERED_LABEL.test(name) && onlyFighter(facts, name, side) === fighter;
  return isClear ? name : numberedLabel(name, `#${id}`);
}

function movesFitting(fighter: Fighter, typed: string): Move[] {
  const digits = String(moveNumberIn(typed) ?? '');
  if (typed !== '' && digits === '') return searchMoves(fighter, typed).map(({ item }) => item);
  // "1" may be the start of "19". These are offers and not a lookup, and the exact number still comes first.
  return fighter.moves.filter((move) => String(move.number).startsWith(digits) && (typed !== '' || !isIdle(move)));
}

/** A hero has more moves than Discord will list, and only the few with a counter window are of use. */
function countersFirst(fighter: Fighter, typed: string): Move[] {
  const moves = movesFitting(fighter, typed);
  if (typed !== '') return moves;
  const counters = moves.filter(({ number }) =>
    rowsOfMove(fighter, number)?.some((row) =>
      windowsOf(fighter, row, rulesetOf()).some(({ kind }) => kind === 'COUNTER'),
    ),
  );
  return [...new Set([...counters, ...moves])];
}
