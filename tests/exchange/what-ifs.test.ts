import { describe, expect, it } from 'vitest';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { unworded } from '../fights/said.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { snapshotWith } from '../verdicts/support.ts';

const play = (defender, attacker, hit, snapshot = builtInSnapshot()) =>
  unworded(exchange, { defender, attacker, hits: [hit] }, snapshot);

describe("a hit's what-ifs stand in as a verdict's do", () => {
  it('lets `parryable` make a swing of a move that is listed as ranged', () => {
    const { log } = play('benita', 'archer-fiend', { move: 2, part: 2, using: 23, fraction: 0.05, parryable: true });
    expect(log[0].result).toBe('PARRIED');
  });

  it('names the projectile kind when a shot needs one', () => {
    const lessKnown = snapshotWith('archer-fiend', ({ moves }) => {
      for (const move of moves) move.shots = null;
    });
    const { stop } = play('elena', 'archer-fiend', { move: 2, using: 16, fraction: 0.2 }, lessKnown);
    expect([stop.detail.id, stop.parameter]).toEqual(['exchange.unknown', 'hits[0].projectile']);
  });

  it('lets `rebound` bounce the attacker off a perfect guard, unless `blockRebound` says otherwise', () => {
    const hit = { move: 1, using: 11, fraction: 0.3, blockable: true, rebound: true };
    const bounces = ({ log }) => log[0].steps.find(({ step }) => step === 'GUARD').detail.args.bounces;
    expect(bounces(play('terrence', 'holy-father', hit))).toBe(true);
    expect(bounces(play('terrence', 'holy-father', { ...hit, blockRebound: false }))).toBe(false);
  });
});

it('stops at a move whose talent the hero lacks', () => {
  const slash = (talents) =>
    exchange.run(builtInSnapshot(), {
      attacker: 'terrence',
      defender: 'dog',
      attackerState: { talents },
      hits: [{ move: 2, part: 2 }],
    }).stop;
  expect(slash('starting')).toMatchObject({ reason: 'NO_SUCH_MOVE', parameter: 'attackerState.talents' });
  expect(slash('Rising Slash')).toBeNull();
});
