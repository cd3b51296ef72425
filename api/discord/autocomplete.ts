import type { Facts, Fighter, Move } from '../../core/facts.ts';
import { isIdle, rowsOfMove } from '../../core/lookup.ts';
import {
  fightersNamed,
  isOnSide,
  moveNumberIn,
  referenceTo,
  type Side,
  searchFighters,
  TALENT_PRESETS,
} from '../../core/names/lookups.ts';
import { named, rankerFor } from '../../core/names/search.ts';
import { rulesetOf } from '../../core/ruleset.ts';
import { windowsOf } from '../../core/timeline.ts';
import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import type { Named } from '../../messages/names.ts';
import { MAX_NAME_LENGTH } from '../../resolvers/schema.ts';
import type { Options } from './state.ts';
import { labelOf } from './text.ts';

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

const LISTS = ['talents', 'trophies', 'owned'];
const COMMA = /[,，、]/;
const NUMBERED_LABEL = /^.* \(#(\d+)\)/s;

interface Choice {
  name: string;
  value: string;
}

type NameOf = (thing: Named) => string;

/** A command that is pasted sends a choice's label in place of its value. Both must mean the same. */
export function withoutLabels(options: Options): Options {
  const bare = (label: string): string => label.replace(NUMBERED_LABEL, '$1');
  const entries = Object.entries(options).map(([name, value]) => {
    if (typeof value !== 'string' || name === 'question') return [name, value];
    return [name, LISTS.includes(name) ? value.split(COMMA).map(bare).join() : bare(value)];
  });
  return Object.fromEntries(entries);
}

/** What to offer for the option being typed. Any other option may still be missing, or hold text we never offered. */
export function choicesFor(facts: Facts, focused: string, typed: Options, lang: string): Choice[] {
  const nameOf: NameOf = (thing) => languageFor(lang).say(message('discord.name', { thing }));
  const options = withoutLabels(typed);
  const text = textOf(options[focused]);
  const hero = onlyFighter(facts, textOf(options.hero), 'HERO');
  const enemy = onlyFighter(facts, textOf(options.enemy), 'ENEMY');
  const moveChoice = (move: Move): Choice => ({ name: numbered(nameOf(move), move.number), value: `${move.number}` });
  const choices = (): Choice[] => {
    const list = String(typed[focused] ?? '');
    if (focused === 'hero') return fighterChoices(facts, text, 'HERO', nameOf);
    if (focused === 'enemy') return fighterChoices(facts, text, 'ENEMY', nameOf);
    if (focused === 'move') return enemy ? movesFitting(enemy, text, nameOf).map(moveChoice) : [];
    if (focused === 'using') return hero ? countersFirst(hero, text, nameOf).map(moveChoice) : [];
    if (focused !== 'talents') return LISTS.includes(focused) ? listChoices(facts.trophies ?? [], list, nameOf) : [];
    const presets = TALENT_PRESETS.filter((preset) => preset.startsWith(text.toLowerCase()));
    return [...presets.map((name) => ({ name, value: name })), ...listChoices(hero?.talents ?? [], list, nameOf)];
  };
  return choices().slice(0, MAX_CHOICES);
}

function numbered(name: string, number: number): string {
  const ending = ` (#${number})`;
  return labelOf(name, MAX_CHOICE_LENGTH - ending.length) + ending;
}

function textOf(value: Options[string] = ''): string {
  return String(value).slice(0, MAX_NAME_LENGTH).trim();
}

function onlyFighter(facts: Facts, name: string, side: Side): Fighter | undefined {
  const [fighter, another] = fightersNamed(facts, name, side);
  return another ? undefined : fighter;
}

function fighterChoices(facts: Facts, typed: string, side: Side, nameOf: NameOf): Choice[] {
  const likelihood = (fighter: Fighter): number =>
    Number(isOnSide(fighter, side)) * 2 + Number(side === 'HERO' ? fighter.playable : fighter.boss);
  const withMoves = facts.fighters.filter(({ moves }) => moves.length > 0);
  // Anyone may take either role, but a close match on the expected side comes before a closer one on the other.
  const matches = typed === '' ? withMoves.map((item) => ({ item, score: 0 })) : searchFighters(facts, typed);
  return matches
    .map(({ item, score }) => ({ item, rank: score + likelihood(item) * 0.04 }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_CHOICES)
    .map(({ item }) => {
      const name = nameOf(item);
      const isClear = !NUMBERED_LABEL.test(name) && onlyFighter(facts, name, side) === item;
      return { name: isClear ? name : numbered(name, item.id), value: referenceTo(facts, item, side) };
    });
}

/** Best first, by the names that the user sees and by the English ones. */
function search<Thing extends Named & { id?: number }>(things: readonly Thing[], typed: string, nameOf: NameOf) {
  const entries = things.map((thing) => named(thing, thing.id ?? -1, [nameOf(thing), thing.name]));
  return rankerFor(typed)(entries).map(({ item }) => item);
}

function movesFitting(fighter: Fighter, typed: string, nameOf: NameOf): Move[] {
  const digits = String(moveNumberIn(typed) ?? '');
  if (typed !== '' && digits === '') return search(fighter.moves, typed, nameOf);
  // "1" may be the start of "19". These are offers and not a lookup, and the exact number still comes first.
  return fighter.moves.filter((move) => String(move.number).startsWith(digits) && (typed !== '' || !isIdle(move)));
}

/** A hero has more moves than Discord will list, and only the few with a counter window are of use. */
function countersFirst(fighter: Fighter, typed: string, nameOf: NameOf): Move[] {
  const moves = movesFitting(fighter, typed, nameOf);
  if (typed !== '') return moves;
  const counters = moves.filter(({ number }) =>
    rowsOfMove(fighter, number)?.some((row) =>
      windowsOf(fighter, row, rulesetOf()).some(({ kind }) => kind === 'COUNTER'),
    ),
  );
  return [...new Set([...counters, ...moves])];
}

/** Completes the last entry of a list. A choice is the whole list, since the user goes on typing after its label. */
function listChoices(things: readonly (Named & { id: number })[], list: string, nameOf: NameOf): Choice[] {
  const earlier = list.split(COMMA, MAX_CHOICE_LENGTH).map(textOf);
  const typed = earlier.pop()?.replace(NUMBERED_LABEL, '$1') ?? '';
  const names = things.map(nameOf);
  const labels = new Map(
    things.map((thing, at) => {
      const name = names[at] ?? '';
      const isKnown = name === thing.name || Object.values(thing.translations ?? {}).includes(name);
      const isClear = isKnown && !COMMA.test(name) && names.indexOf(name) === names.lastIndexOf(name);
      return [thing, isClear ? name : numbered(name.split(COMMA).join(' '), thing.id)];
    }),
  );
  const ids = earlier.map(
    (entry) => `${things.find((thing) => labels.get(thing) === entry)?.id ?? entry.replace(NUMBERED_LABEL, '$1')}`,
  );
  return (typed === '' ? things : search(things, typed, nameOf)).flatMap((thing) => {
    if (ids.includes(String(thing.id))) return [];
    // Ids make room, in a list that outgrows a choice.
    const wordings = [[...earlier, labels.get(thing)].join(', '), [...ids, labels.get(thing)].join()];
    const name = wordings.find((each) => each.length <= MAX_CHOICE_LENGTH);
    return name ? { name, value: name } : [];
  });
}
