import type { Fighter } from '../../core/facts.ts';
import { unknownMove } from '../../core/names/lookups.ts';
import { talentOf } from '../../core/talents.ts';
import { message } from '../../messages/message.ts';
import { type Intent, isAdvice, type QuestionKind } from '../kinds.ts';
import { blaming, Refusal } from '../refusals.ts';
import type { Clues } from './clues.ts';
import { beside, governor, type Item, is, isParameter, quoted } from './items.ts';
import { isWholeName } from './moves.ts';

/** By parameter: its value, and the words that gave it. */
export type Qualifiers = Map<string, { value: string; item: Item }>;

/** "At the start" is that of the animation in a verdict, and otherwise that of the game. */
function settingsOf({ sets, text }: Item, kind: QuestionKind): Item['sets'] {
  return sets.fraction === '0' && !/\d/.test(text) && kind !== 'VERDICT' ? { talents: 'starting' } : sets;
}

/** The parameters that the question gives, with each part and priority assigned to its fighter. */
export function qualifiersOf(clues: Clues, intent: Intent): Qualifiers {
  const { kind } = intent;
  const qualifiers: Qualifiers = new Map();
  for (const item of clues.items) {
    for (const [name, value] of Object.entries(settingsOf(item, kind))) {
      const isLoose = name === 'plus' ? !clues.items[item.at - 1]?.sets.trophy : name === 'item' && kind !== 'ITEMS';
      if (!isParameter(name) && !isLoose) continue;
      const parameter =
        name === 'part' && isDefendersPart(clues, item)
          ? 'usingPart'
          : name === 'priority' && followsDefender(clues, item)
            ? 'usingPriority'
            : name;
      const earlier = qualifiers.get(parameter);
      if (earlier && earlier.value !== value && !isAdvice(intent)) {
        throw blaming('oneAtATime', [earlier.item, item]);
      }
      qualifiers.set(parameter, { value, item });
    }
  }
  const trophies = clues.items.filter(({ sets }) => sets.trophy);
  const worn = trophies.map(({ sets, at }) => [sets.trophy, clues.items[at + 1]?.sets.plus].filter(Boolean).join(':'));
  if (trophies[0] && kind !== 'TROPHIES')
    qualifiers.set('trophies', { value: [...new Set(worn)].join(','), item: trophies[0] });
  return qualifiers;
}

/** A part belongs to the move that it is written with: "move 3.2", "move 3 part 2" or "part 2 of move 3". */
function isDefendersPart({ items, moves, cast, mechanic }: Clues, part: Item): boolean {
  const own = (cast.isEnemyDefending ? moves.enemy : moves.hero)?.items ?? [];
  const isOf = is(items[part.at + 1], 'of');
  const move = part.sets.move
    ? part
    : isOf
      ? items.slice(part.at).find((item) => item.move || item.sets.move)
      : items[part.at - 1];
  return mechanic !== undefined && move !== undefined && own.includes(move);
}

/** "if Terrence had priority 4", as opposed to "Jenny's move 1 with priority 1". */
function followsDefender({ items, cast, hero, enemy }: Clues, priority: Item): boolean {
  const subject = beside(items, priority, -1, 'have', 'with', 'in');
  return subject !== undefined && cast.mentions.get(subject) === (cast.isEnemyDefending ? enemy : hero);
}

function isLacked(items: readonly Item[], item: Item): boolean {
  const word =
    governor(items, item, 'except', 'not') ??
    (is(items[item.at + 1], 'talents') ? governor(items, items[item.at + 1] as Item, 'except', 'not') : undefined);
  const link = beside(items, item, -1, 'talents', 'with');
  const earlier = link && is(link, 'and', 'or') ? beside(items, link, -1) : undefined;
  return (
    word !== undefined || is(link, 'except', 'not') || (earlier?.talents !== undefined && isLacked(items, earlier))
  );
}

function ownTalent(hero: Fighter, item: Item): number {
  const own = item.talents?.find((each) => each.hero === hero);
  if (own) return own.talent.id;
  throw new Refusal(message('reading.refusal.noTalent', { hero, words: quoted([item]) }), [item]);
}

/** The `talents` parameter for those that the question says the hero has, or lacks. */
export function talentList({ items }: Clues, hero: Fighter | undefined): { value: string; item: Item } | undefined {
  const named = items.filter((item) => item.talents);
  const [first] = named;
  if (!first) return undefined;
  if (!hero) throw blaming('whoseTalent', named);
  const lacked = new Set(named.filter((item) => isLacked(items, item)).map((item) => ownTalent(hero, item)));
  const isLost = (id: number | null): boolean =>
    id !== null && (lacked.has(id) || isLost(talentOf(hero, id)?.parent ?? null));
  const starting = hero.talents.find(({ id, startsUnlocked }) => startsUnlocked && lacked.has(id));
  if (starting) throw new Refusal(message('reading.refusal.startingTalent', { hero, talent: starting }), named);
  const levelOf = (item: Item): string | undefined =>
    items.slice(item.at + 1, item.at + 3).find(({ sets }) => sets.talentLevel)?.sets.talentLevel;
  const owned = named
    .filter((item) => !isLacked(items, item))
    .map((item) => [ownTalent(hero, item), levelOf(item)].filter(Boolean).join(':'));
  const others = hero.talents
    .filter(({ id }) => !isLost(id))
    .map(({ id, maxLevel }) => ((maxLevel ?? 1) > 1 ? `${id}:${maxLevel}` : `${id}`));
  return { value: [...new Set(owned.length > 0 ? owned : others)].join(','), item: first };
}

/** "With Revenge" asks about Norwood's move, so for Terrence it is a mistake, and not his talent of that name. */
export function refuseBorrowedMove({ items, hero }: Clues, heroes: readonly Fighter[]): void {
  for (const item of items.filter(({ talents }) => talents)) {
    const isLabelled = is(items[item.at - 1], 'talents') || is(items[item.at + 1], 'talents');
    const words = item.tokens.map(({ word }) => word);
    if (!hero || isLabelled || !governor(items, item, 'with') || isWholeName(hero, words)) continue;
    if (heroes.some((other) => isWholeName(other, words))) throw unknownMove(hero, item.text, 'q');
  }
}
