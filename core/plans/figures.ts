import type { HeroSheet } from '../builds/read.ts';
import { expectedDamageOf } from '../damage/expected.ts';
import { type End, hardestFirst } from '../damage/ranges.ts';
import { type Range, setPiecesOf } from '../facts.ts';
import { attacksOn, usesToKill } from '../fights/attacks.ts';
import { gateOf } from '../fights/course.ts';
import { mainAttack } from '../fights/main-attack.ts';
import type { UsedMove } from '../fights/moves.ts';
import type { Opponent } from '../fights/opponent.ts';
import { countToDie, hardestHitOf, type Threat, threatsTo } from '../fights/threats.ts';
import { wholeFight } from '../fights/whole.ts';
import type { BuildFigures } from '../shapes.ts';

/** The attack that a fight's summary is about. */
export function headlineOf(hero: HeroSheet, opponent: Opponent, using?: number | string): UsedMove | undefined {
  return mainAttack(hero, attacksOn(hero, opponent.sheet(), {}).sort(hardestFirst), { using });
}

/** The attacks that a build can do something about: those of known damage that do not kill outright. */
export function survivableThreats(hero: HeroSheet, opponent: Opponent): Threat[] {
  return threatsTo(hero, opponent).filter((threat) => !threat.killsOutright && hardestHitOf(threat)?.max);
}

/** Trophies that protect only at full HP, or only at half, do nothing at this share. */
const HURT = 0.75;

/** The share of HP at which the hero takes most damage on the way down. */
export function worstHealth({ loadout }: HeroSheet): number {
  return Math.min(loadout.health, HURT);
}

function extreme(pick: (...values: number[]) => number, ranges: readonly (Range | null)[]): Range | null {
  const known = ranges.filter((range) => range !== null);
  const at = (end: End): number => pick(...known.map((range) => range[end]));
  return known.length > 0 ? { min: at('min'), max: at('max') } : null;
}

/** What builds are weighed by, as the fight of that build gives it. */
export function figuresOf(hero: HeroSheet, opponent: Opponent, attack: UsedMove | undefined): BuildFigures {
  const { loadout, stats } = hero;
  const hurt = { ...hero, loadout: { ...loadout, health: worstHealth(hero) } };
  const hardestHit = extreme(Math.max, survivableThreats(hurt, opponent).map(hardestHitOf));
  const counts = survivableThreats(hero, opponent).map((threat) => countToDie(hero, threat, hardestHitOf));
  return {
    expectedDamage: attack ? expectedDamageOf(attack) : null,
    usesToKill: attack ? usesToKill(attack, gateOf(setPiecesOf(opponent.fighter, opponent.stage))) : null,
    usesToWin: wholeFight(hero, opponent, attack).uses,
    hardestHit,
    hitsToDie: extreme(Math.min, counts),
    hitsSurvived: stats.hp && hardestHit && Math.round((1000 * stats.hp.min * loadout.health) / hardestHit.max) / 1000,
  };
}
