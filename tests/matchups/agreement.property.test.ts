import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSureOrProbable } from '../../core/likelihood.ts';
import { isAttack, isEnemy, playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { RULESET_NAMES } from '../../core/ruleset.ts';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { fight } from '../../resolvers/fights/index.ts';
import { guide } from '../../resolvers/guides/index.ts';
import { answers, matchup } from '../../resolvers/matchups/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { ask, statuses } from '../verdicts/support.ts';

const gistOf = ({ verdict, chance, coverage, reason, using, window }) => ({
  verdict,
  chance,
  coverage,
  reason,
  using,
  window,
});

/** Runs `check` on seeded pairs under each ruleset. It counts what it compared, so that it can't pass by skipping all. */
async function forPairs(snapshotOf, check, heroes = playableHeroes) {
  const snapshot = await snapshotOf();
  const enemies = snapshot.facts.fighters.filter((fighter) => isEnemy(fighter) && fighter.moves.some(isAttack));
  const pair = fc.record({
    hero: fc.constantFrom(...heroes(snapshot.facts)),
    enemy: fc.oneof(fc.constantFrom(...enemies), fc.constantFrom(...enemies.filter(({ boss }) => boss))),
  });
  let compared = 0;
  fc.assert(
    fc.property(pair, ({ hero, enemy }) => {
      for (const rules of RULESET_NAMES) {
        const sides = { defender: hero.id, attacker: enemy.id, rules };
        const single = (mechanic, rest) => {
          compared++;
          return ask(mechanic, hero.id, enemy.id, { rules, ...rest }, snapshot);
        };
        check({ snapshot, enemy, sides, single });
      }
    }),
    { seed: 20, numRuns: 12 },
  );
  expect(compared).toBeGreaterThan(50);
}

function agreeWithVerdicts(snapshotOf) {
  it('the cells of a matchup, and the ways to answer', () =>
    forPairs(snapshotOf, ({ snapshot, sides, single }) => {
      const listed = answers.run(snapshot, { ...sides, idles: true }).moves;
      for (const [index, line] of matchup.run(snapshot, sides).moves.entries()) {
        for (const mechanic of MECHANICS) {
          const verdict = gistOf(single(mechanic, { move: line.move }));
          const way = listed[index].ways.find((each) => each.mechanic === mechanic);
          expect(gistOf(line[MECHANIC_TABLE[mechanic].field])).toEqual(verdict);
          expect(way && gistOf(way)).toEqual(verdict.verdict === 'NO' ? undefined : verdict);
        }
      }
    }));

  it("a guide's advice, which is never disputed", () =>
    forPairs(snapshotOf, ({ snapshot, sides, single }) => {
      for (const { move, advice, blockable } of guide.run(snapshot, sides).moves) {
        if (!advice) continue;
        const { mechanic, using, parts } = advice;
        const asked = single(mechanic, {
          move,
          ...(mechanic !== 'DODGE' && { using: using.move, usingPart: using.part }),
        });
        expect(advice.reason).not.toBe('DISPUTED');
        if (advice.verdict !== 'UNCERTAIN') expect(asked.verdict).toBe(advice.verdict);
        if (advice.verdict === 'YES') expect(advice.window).toEqual(asked.window);
        const advised = asked.parts.filter(({ part }) => parts.includes(part));
        expect(advised.filter((part) => !isSureOrProbable(part) || part.reason === 'DISPUTED')).toEqual([]);
        if (blockable.verdict === 'NO') expect(mechanic).not.toBe('BLOCK');
      }
    }));

  it("a fight's blocked hits", () =>
    forPairs(
      snapshotOf,
      ({ snapshot, enemy, sides, single }) => {
        const { threats } = fight.run(snapshot, {
          hero: sides.defender,
          enemy: enemy.id,
          rules: sides.rules,
          level: 20,
        });
        for (const { move, blocked, parts, hits, hazards } of threats) {
          if (!blocked || parts.length !== 1 || hits !== 1 || hazards.length > 0) continue;
          // Part 2 of the stance is its holding loop, where no guard is perfect.
          const { using } = single('BLOCK', { move });
          const held = single('BLOCK', { move, part: parts[0].part, using: using.move, usingPart: 2, level: 20 });
          const { BLOCKABLE } = statuses(held);
          if (BLOCKABLE !== 'UNKNOWN') expect(blocked.sure).toBe(true);
          if (BLOCKABLE === 'FAIL') expect(blocked.result).toBe('UNBLOCKABLE');
          if (BLOCKABLE !== 'PASS' || !held.outcome?.damageTaken) continue;
          expect([blocked.result, blocked.damage]).toEqual([held.outcome.guard.result, held.outcome.damageTaken]);
        }
      },
      ({ fighters }) => fighters.filter(({ slug }) => slug === 'terrence'),
    ));

  it("an exchange's steps", () =>
    forPairs(snapshotOf, ({ snapshot, enemy, sides, single }) => {
      for (const { number: move } of enemy.moves.filter(isAttack).slice(-4)) {
        for (const mechanic of MECHANICS.filter((each) => each !== 'BLOCK')) {
          const { using, window } = single(mechanic, { move, part: 1 });
          if (!using) continue;
          const hit = {
            move,
            part: 1,
            using: using.move,
            usingPart: using.part,
            fraction: window ? window.start : 0.2,
          };
          const ruledOut = MECHANICS.filter((each) => each !== mechanic);
          const played = exchange.run(snapshot, { ...sides, hits: [{ ...hit, ruledOut }] });
          const step = played.log[0]?.steps.find((each) => each.step === mechanic);
          const { verdict, reason } = single(mechanic, hit);
          if (step) expect([step.verdict, step.reason]).toEqual([verdict, reason]);
          if (!step && verdict === 'YES') expect(['PARRY', 'REFLECT']).toContain(mechanic);
        }
      }
    }));
}

describe('on the built-in facts, single verdicts agree with', () => agreeWithVerdicts(builtInSnapshot));
describeWithTables("on the game's tables, single verdicts agree with", () => agreeWithVerdicts(importedSnapshot));
