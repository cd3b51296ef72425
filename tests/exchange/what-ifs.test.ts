import { describe, expect, it } from 'vitest';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { snapshotWith } from '../verdicts/support.ts';

const play = (defender, attacker, hit, snapshot = builtInSnapshot()) =>
  exchange.run(snapshot, { defender, attacker, hits: [hit] });

describe("a hit's what-ifs stand in as a verdict's do", () => {
  it('lets `parryable` make a swing of a move that is listed as ranged', () => {
    const { log } = play('elena', 'archer-fiend', { move: 2, part: 2, using: 16, fraction: 0.2, parryable: true });
    expect(log[0].result).toBe('PARRIED');
  });

  it('names the projectile kind when a shot needs one', () => {
    const lessKnown = snapshotWith('archer-fiend', ({ moves }) => {
      for (const move of moves) move.shots = null;
    });
    const { stop } = play('elena', 'archer-fiend', { move: 2, using: 16, fraction: 0.2 }, lessKnown);
    expect(stop).toMatchObject({
      detail: "The projectile kind of the Archer Fiend's Shot (move 2, part 1) is unknown.",
      parameter: 'hits[0].projectile',
    });
  });

  it('lets `rebound` bounce the attacker off a perfect guard, unless `blockRebound` says otherwise', () => {
    const hit = { move: 1, using: 11, fraction: 0.3, blockable: true, rebound: true };
    const guardOf = ({ log }) => log[0].steps.find(({ step }) => step === 'GUARD').detail;
    expect(guardOf(play('terrence', 'holy-father', hit))).toContain('bounces off');
    expect(guardOf(play('terrence', 'holy-father', { ...hit, blockRebound: false }))).not.toContain('bounces off');
  });
});
