import type { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { isExact } from '../kinds.ts';
import type { Tag } from '../languages/language.ts';
import { type Item, is, isUnknown, liveItems, mechanicOf } from '../reading/items.ts';
import type { Named, Place, Reading } from '../reading/read.ts';
import { Refusal } from '../refusals.ts';
import { chanceOfKnown, chanceOfOwn } from './chances.ts';
import type { Nearest } from './nearest.ts';
import { explanationOf } from './read.ts';

/** From this chance a reading needs no second. */
const SURE = 0.95;
/** Below this one, a third of the tales that are read by their own words alone get an answer beside the point. */
const SAFE = 0.9;
/** From this one a reading can stand alone. */
const TRUSTED = 0.85;
/** From this one it is worth saying beside another. */
const LIKELY = 0.6;

/** These refusals find no need, where the others find fault with a word. */
const OF_NO_NEED = ['noQuestion', 'outside', 'whichEnemy', 'whichFighter', 'whichOf'].map(
  (id) => `reading.refusal.${id}`,
);

/** "Can Terrence counter him underwater?" stays refused, however like a known question the rest of it is. */
export function outweighs(nearest: Nearest, failure: Refusal | InputError, { items, cast }: Named): boolean {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  if (failure instanceof Refusal && OF_NO_NEED.includes(failure.reason.id) && !(has('that') && has('howMany')))
    return chanceOfKnown(nearest) >= TRUSTED;
  const [isOfAHero, isOfAnEnemy] = [cast.heroes.length > 0, cast.enemies.length > 0];
  const isOfAVerdict = items.some(mechanicOf) && (isOfAHero ? isOfAnEnemy || has('can') : isOfAnEnemy && has('except'));
  return !isOfAVerdict && chanceOfKnown(nearest) >= SURE;
}

/** It tells no tale, and each of its words is known. A definition must have been asked for. */
function isLookUp({ items }: Named, { kind, clues }: Reading): boolean {
  if (kind === 'TOPIC' && !clues.has('explain', 'work', 'which', 'who', 'how', 'howMany')) return false;
  const isStray = (item: Item): boolean =>
    isUnknown(item) && !clues.moves.enemy?.items.some(({ at }) => at === item.at);
  return !liveItems(items).some((item) => isStray(item) || is(item, 'me', 'keeps', 'why'));
}

/** A verdict or a figure for a named hero has used every word that matters, so no written answer can be better. */
export function isSettled(reading: Reading): boolean {
  return isExact(reading) && reading.clues.cast.heroes.length > 0;
}

/**
 * The question's own reading, with a written answer if one may help; or else the known question, or neither.
 * What is worked out follows the asker's build and any correction, so it goes first where it can be trusted.
 */
export function weighed(facts: Facts, asked: Named, reading: Reading, nearest: Nearest): Reading | 'known' | 'neither' {
  const [own, known] = [chanceOfOwn(reading, nearest), chanceOfKnown(nearest)];
  const [explanation, isPlain] = [explanationOf(facts, nearest), isLookUp(asked, reading)];
  const explained = (place: Place): Reading | undefined =>
    explanation && { ...reading, explanation: { ...explanation, place } };
  const instead = explained(nearest.question.andThen ? 'first' : 'alone');
  // The tip would only say the same again, less directly.
  if (instead && !isPlain && reading.tips.length > 0 && known >= Math.max(own, SURE)) return instead;
  if (own >= (isPlain ? TRUSTED : SURE))
    return (known >= (isPlain ? Math.min(own, SURE) : TRUSTED) && explained('last')) || reading;
  const both = Math.min(own, known) >= LIKELY && (isPlain || known < SURE) && explained(known > own ? 'first' : 'last');
  if (both) return both;
  if (isPlain && own >= LIKELY) return reading;
  if (known >= TRUSTED && known > own) return (own >= TRUSTED && asked.cast.mentions.size > 0 && instead) || 'known';
  return own >= SAFE ? reading : 'neither';
}
