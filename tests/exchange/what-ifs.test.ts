import { describe, expect, it } from 'vitest';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const play = (defender, attacker, hit) => exchange.run(builtInSnapshot(), { defender, attacker, hits: [hit] });

describe("a hit's what-ifs stand in as a verdict's do", () => {
  it('lets `parryable` make a swing of a move that is listed as ranged', () => {
    const { log } = play('elena', 'archer-fiend', { move: 2, using: 16, fraction: 0.2, parryable: true });
    expect(log[0].result).toBe('PARRIED');
  });

  it('names the projectile kind when a shot needs one', () => {
    const { stop } = play('elena', 'archer-fiend', { move: 2, using: 16, fraction: 0.2 });
    expect(stop.detail).toBe(
      "The projectile kind of the Archer Fiend's Shot (move 2, part 1) is unknown: give hits[0].projectile.",
    );
  });

  it('lets `rebound` bounce the attacker off a perfect guard, unless `blockRebound` says otherwise', () => {
    const hit = { move: 1, using: 11, fraction: 0.3, blockable: true, rebound: true };
    const guardOf = ({ log }) => log[0].steps.find(({ step }) => step === 'GUARD').detail;
    expect(guardOf(play('terrence', 'holy-father', hit))).toContain('bounces off');
    expect(guardOf(play('terrence', 'holy-father', { ...hit, blockRebound: false }))).not.toContain('bounces off');
  });
});
