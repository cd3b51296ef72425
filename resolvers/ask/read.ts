import type { Facts, Fighter } from '../../core/facts.ts';
import type { Mechanic } from '../../core/verdicts/types.ts';
import { unknownMove } from '../names/index.ts';
import { inContext } from './context.ts';
import { type Qualifiers, qualifiersOf } from './qualifiers.ts';
import { notUnderstood, quoted, refuseMisspeltFighter, unplaced } from './refusals.ts';
import { type Cast, castOf, isFirstPerson } from './roles.ts';
import { type Item, scan } from './scan.ts';
import { TOPICS, type Topic } from './vocabulary.ts';

export const QUESTION_KINDS = ['VERDICT', ...TOPICS] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export interface Reading {
  kind: QuestionKind;
  mechanic: Mechanic | undefined;
  defender: Fighter | undefined;
  attacker: Fighter | undefined;
  /** By parameter. Every one must reach the query, or be refused. */
  qualifiers: Qualifiers;
}

/** Reads a question. Throws an `InputError` for any word that it cannot place. */
export function readQuestion(facts: Facts, question: string): Reading {
  const items = inContext(scan(facts, question));
  if (items.some((item) => item.meaning.refusal)) {
    throw unplaced(items.filter((item) => item.meaning.refusal || item.kind === 'unknown'));
  }
  refuseMisspeltFighter(facts, items);
  const topics = new Set(items.flatMap((item) => item.meaning.topic ?? []));
  const mechanic = mechanicOf(items);
  // The damage of a counter or through a block is in that verdict's outcome.
  const isDamage = topics.has('DAMAGE') && !mechanic;
  const cast = castOf(facts, items, isDamage);
  refuseUnknownWords(items, cast);
  const qualifiers = qualifiersOf(items, cast, isDamage);
  const kind = isDamage ? 'DAMAGE' : kindOf(items, topics, cast, qualifiers);
  if (kind === 'MATCHUPS' && !cast.defender) refuseDefendingEnemies(items, cast);
  return { kind, mechanic, defender: cast.defender, attacker: cast.attacker, qualifiers };
}

function refuseUnknownWords(items: readonly Item[], cast: Cast): void {
  const unknown = items.filter((item) => item.kind === 'unknown');
  const [first] = unknown;
  if (!first) return;
  const isNamePart = (item: Item): boolean => item.kind === 'unknown' || (item.kind === 'move' && !item.meaning.move);
  const start = items.indexOf(first);
  const before = items[start - 1];
  const owner = before?.possessive ? cast[cast.roles.get(before) ?? 'attacker'] : undefined;
  if (owner && /^\p{L}/u.test(first.words)) {
    const end = items.findIndex((item, at) => at > start && !isNamePart(item));
    const name = items.slice(start, end < 0 ? undefined : end).map((item) => item.text);
    throw unknownMove(owner, name.join(' '), 'q');
  }
  throw unplaced(unknown);
}

/** In the grid only heroes defend, so it would answer "which bosses can counter?" the wrong way round. */
function refuseDefendingEnemies(items: readonly Item[], { attacker }: Cast): void {
  const enemies = items.filter(({ meaning, words }) => meaning.topic === 'MATCHUPS' && !words.startsWith('match'));
  const verb = items.findIndex(({ meaning }) => meaning.mechanic && !meaning.passive);
  const isSubject = enemies.some((item) => items.indexOf(item) < verb) && !items.some(isFirstPerson);
  if (isSubject || attacker?.playable) {
    const advice = 'Name the one who defends, as in "can Patrick counter Terrence?".';
    throw notUnderstood(
      enemies.length > 0 ? `I cannot list ${quoted(enemies)} as defenders. ${advice}` : advice,
      enemies,
    );
  }
}

function mechanicOf(items: readonly Item[]): Mechanic | undefined {
  const named = items.filter((item) => item.meaning.mechanic);
  if (new Set(named.map((item) => item.meaning.mechanic)).size > 1) {
    throw notUnderstood(`Ask about ${quoted(named)} one at a time, or ask "how do I deal with" the attack.`, named);
  }
  return named[0]?.meaning.mechanic;
}

function kindOf(items: readonly Item[], topics: Set<Topic>, cast: Cast, qualifiers: Qualifiers): QuestionKind {
  const hasMechanic = items.some((item) => item.meaning.mechanic);
  const hasAttack = cast.attacker !== undefined || qualifiers.has('trap');
  const isGrid = topics.has('MATCHUP') || topics.has('MATCHUPS');
  if (cast.defender && hasAttack) {
    if (hasMechanic) return 'VERDICT';
    if (isGrid && !qualifiers.has('move')) return 'MATCHUP';
    return isGrid || topics.has('ANSWERS') ? 'ANSWERS' : 'VERDICT';
  }
  // "Who can counter Jenny?" ranks the heroes, which is a column of the grid.
  if (isGrid || (cast.attacker && hasMechanic && !qualifiers.has('move'))) return 'MATCHUPS';
  if (hasAttack) return 'ANSWERS';
  if (topics.has('WINDOWS')) return 'WINDOWS';
  // "Who can Benita parry?" asks about the enemies, and "can Benita parry?" about her windows.
  const asksWhom = topics.has('ANSWERS') || items.some(({ words }) => words === 'who' || words === 'what');
  if (cast.defender && asksWhom) return 'MATCHUPS';
  if (hasMechanic) return 'WINDOWS';
  throw notUnderstood('The question needs an attacker, or a mechanic such as counter, parry or dodge.', []);
}
