import { isDeepStrictEqual } from 'node:util';
import { type DamageQuery, damage } from '../../core/damage/index.ts';
import { InputError } from '../../core/errors.ts';
import type { Facts, Fighter, Range } from '../../core/facts.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { type CorrectionChange, type Subject, subjectKey } from '../../db/corrections.ts';
import type { DamageChange } from '../corrections/schema.ts';

interface Blow {
  attacker: Fighter;
  defender: Fighter;
  move: number;
  choice: Pick<DamageQuery, 'attackerStats' | 'defenderStats'>;
}

const DAMAGE_STAT = /attack|defence|resistance/i;

/** Enough for every move of every fighter, and a bound on the work of a sheet that corrects every stat block. */
const MOST_BLOWS = 3000;

/**
 * The damage that the corrections change. Each fighter is measured against one opponent, the first hero or the first
 * boss, since a row for every other would say the same again.
 */
export function changedDamage(before: Facts, after: Facts, changes: CorrectionChange[]): DamageChange[] {
  const subjects = changes
    .flatMap((change) => change.after ?? change.before ?? [])
    .filter(({ list, field }) => (list === 'stats' ? DAMAGE_STAT.test(field) : list !== 'windows'));
  const blows = new Map<string, Blow>();
  for (const subject of new Map(subjects.map((each) => [subjectKey(each), each])).values()) {
    if (blows.size >= MOST_BLOWS) break;
    for (const blow of blowsOf(after, subject)) {
      blows.set(JSON.stringify([blow.attacker.id, blow.defender.id, blow.move, blow.choice]), blow);
    }
  }
  return [...blows.values()].flatMap((blow) => {
    const { attacker, defender, move, choice } = blow;
    const was = damageByPart(before, blow);
    const moveName = [...attacker.moves, ...attacker.variants].find(({ number }) => number === move)?.name ?? '';
    const stats = choice.attackerStats ?? choice.defenderStats ?? null;
    return [...damageByPart(after, blow)].flatMap(([part, is]) => {
      const figures = { before: was.get(part) ?? null, after: is };
      if (isDeepStrictEqual(figures.before, figures.after)) return [];
      return { attacker: attacker.name, move, moveName, part, defender: defender.name, stats, ...figures };
    });
  });
}

function blowsOf(facts: Facts, { fighter: id, move, talent, context }: Subject): Blow[] {
  const fighter = facts.fighters.find((candidate) => candidate.id === id);
  const opponent = fighter?.playable
    ? facts.fighters.find((each) => each.id === facts.storyFights?.[0]?.enemy)
    : playableHeroes(facts)[0];
  if (!fighter || !opponent) return [];
  const allOf = (attacker: Fighter, defender: Fighter, choice: Blow['choice']): Blow[] =>
    attacker.moves.map(({ number }) => ({ attacker, defender, move: number, choice }));

  if (move !== undefined) return [{ attacker: fighter, defender: opponent, move, choice: {} }];
  if (talent !== undefined) return allOf(fighter, opponent, {});
  if (context === undefined) return [];
  return [
    ...allOf(fighter, opponent, { attackerStats: context }),
    ...allOf(opponent, fighter, { defenderStats: context }),
  ];
}

function damageByPart(facts: Facts, { attacker, defender, move, choice }: Blow): Map<number, Range | null> {
  try {
    const { parts } = damage(facts, { attacker: attacker.id, defender: defender.id, move, ...choice });
    return new Map(parts.map((each) => [each.part ?? 1, each.damage]));
  } catch (error) {
    // A correction may be about a stat block that only the game's tables have.
    if (error instanceof InputError) return new Map();
    throw error;
  }
}
