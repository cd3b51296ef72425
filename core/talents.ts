import { message } from '../messages/message.ts';
import { invalidParameter } from './errors.ts';
import type { Fighter, Move, StatName, Talent, TalentType } from './facts.ts';
import type { Row } from './lookup.ts';
import { memoize } from './memo.ts';

/** A list also owns the starting talents and each entry's prerequisites, since no hero can be without them. */
export type TalentChoice = 'all' | 'none' | 'starting' | { id: number; level: number }[];

/** Level by talent id. */
export type OwnedTalents = ReadonlyMap<number, number>;

export type Covers = NonNullable<Talent['covers']>;

interface TalentTree {
  byId: Map<number, Talent>;
  byType: Map<string | null, Talent[]>;
  all: OwnedTalents;
  starting: OwnedTalents;
  none: OwnedTalents;
}

const treeOf = memoize(({ talents }: Fighter): TalentTree => {
  const byType: TalentTree['byType'] = new Map();
  for (const talent of talents) byType.set(talent.type, [...(byType.get(talent.type) ?? []), talent]);
  return {
    byId: new Map(talents.map((talent) => [talent.id, talent])),
    byType,
    all: new Map(talents.map(({ id, maxLevel }) => [id, maxLevel ?? 1])),
    starting: new Map(talents.filter((talent) => talent.startsUnlocked).map(({ id }) => [id, 1])),
    none: new Map(),
  };
});

export function talentOf(fighter: Fighter, id: number | null): Talent | undefined {
  return id === null ? undefined : treeOf(fighter).byId.get(id);
}

function hasLevel(talent: Talent | undefined, level: number): boolean {
  return !!talent && Number.isInteger(level) && level >= 1 && level <= (talent.maxLevel ?? Infinity);
}

export function ownedTalents(fighter: Fighter, choice: TalentChoice = 'all'): OwnedTalents {
  const tree = treeOf(fighter);
  if (choice === 'all' || choice === 'none' || choice === 'starting') return tree[choice];
  if (!Array.isArray(choice) || !choice.every((entry) => hasLevel(tree.byId.get(entry?.id), entry?.level))) {
    throw invalidParameter('talents', message('error.talentChoice'));
  }
  const owned = new Map(tree.starting);
  for (const { id, level } of choice) {
    owned.set(id, level);
    let parent = talentOf(fighter, tree.byId.get(id)?.parent ?? null);
    for (; parent && !owned.has(parent.id); parent = talentOf(fighter, parent.parent)) owned.set(parent.id, 1);
  }
  return owned;
}

/** Reads the game's `Condition`: `move,part` pairs joined by `;`. It gives `null` for anything else. */
export function parseCondition(condition: string): Covers | null {
  const pairs = condition.split(';').filter((pair) => pair.trim() !== '');
  const matches = pairs.map((pair) => /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(pair));
  return matches.includes(null)
    ? null
    : matches.map((match) => ({ move: Number(match?.[1]), part: Number(match?.[2]) }));
}

/** An empty condition covers every row, except that an empty `SkillOpen` opens none. */
export function coversRow(type: string | null, covers: Covers, move: number, part: number): boolean {
  if (covers.length === 0) return type !== 'SkillOpen';
  return covers.some((row) => row.move === move && (row.part === 0 || row.part === part));
}

const NO_TALENTS: readonly Talent[] = [];

export function talentsOfType(fighter: Fighter, type: TalentType): readonly Talent[] {
  return treeOf(fighter).byType.get(type) ?? NO_TALENTS;
}

/** The fighter's talents of a type that cover a row, owned or not. */
export function talentsCovering(fighter: Fighter, type: TalentType, move: number, part: number): readonly Talent[] {
  const ofType = talentsOfType(fighter, type);
  // ParryUse has no condition to read.
  if (type === 'ParryUse') return ofType;
  return ofType.filter(({ covers }) => covers !== null && coversRow(type, covers, move, part));
}

/** What the owned ones of some talents of one type add up to. */
export function talentValue(
  fighter: Fighter,
  owned: OwnedTalents,
  type: TalentType,
  talents: readonly Talent[],
): number {
  // The game gives anyone outside the player's party their moves and beat-backs, and nothing else.
  if (!fighter.playable) return type === 'SkillOpen' || type === 'SkillBeatBack' ? 1 : 0;
  let sum = 0;
  for (const talent of talents) sum += valueAt(talent, owned.get(talent.id));
  return sum;
}

function valueAt({ value, valuePerLevel }: Talent, level: number | undefined): number {
  return level ? (value ?? 0) + (valuePerLevel ?? 0) * (level - 1) : 0;
}

/** What the owned talents of a type add to one part of a move. */
export function rowTalentValue(fighter: Fighter, owned: OwnedTalents, type: TalentType, { move, part }: Row): number {
  let sum = 0;
  for (const talent of talentsOfType(fighter, type)) {
    const level = owned.get(talent.id);
    if (level && talent.covers && coversRow(type, talent.covers, move.number, part.number))
      sum += valueAt(talent, level);
  }
  return sum;
}

/** What the owned talents of a type add to one stat. */
export function statTalentValue(fighter: Fighter, owned: OwnedTalents, type: TalentType, stat: StatName): number {
  let sum = 0;
  for (const talent of talentsOfType(fighter, type)) {
    if (talent.stats?.includes(stat)) sum += valueAt(talent, owned.get(talent.id));
  }
  return sum;
}

export function isMoveUnlocked(fighter: Fighter, owned: OwnedTalents, move: Move): boolean {
  return move.needsTalent === null || !fighter.playable || owned.has(move.needsTalent);
}
