import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge, verdict } from '../../core/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const PRIORITIES = [1, 3, 5];
const FLAG_OF = { COUNTER: 'counterable', PARRY: 'parryable', BLOCK: 'blockable' };
const DEFENDER_OF = { COUNTER: 'terrence', PARRY: 'elena', BLOCK: 'terrence' };

const sometimes = fc.integer({ min: 0, max: 3 }).map((roll) => roll === 0);
const row = fc.record({
  flag: fc.integer({ min: 0, max: 3 }).map((roll) => roll > 0),
  priority: fc.constantFrom(...PRIORITIES),
  flagShown: sometimes,
  priorityShown: sometimes,
  // Those of a move's first row stand for the move.
  claim: fc.constantFrom(null, null, 'right', 'disputed'),
});
const table = fc.array(fc.array(row, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });

const scenario = fc.record({
  attacker: table,
  neighbour: table,
  totals: fc.constantFrom('own', 'pooled', 'pooled with one row unaccounted for'),
  mechanic: fc.constantFrom('COUNTER', 'COUNTER', 'COUNTER', 'PARRY', 'BLOCK'),
  own: fc.integer({ min: 0, max: 6 }),
  scope: fc.constantFrom('fighter', 'move', 'move', 'part'),
  pick: fc.nat(),
});

function countsOf(rows) {
  return PRIORITIES.map((priority) => ({
    priority,
    rows: rows.filter((each) => each.flag && each.priority === priority).length,
  }));
}

function claimsOf(parts) {
  const disputed = parts[0].claim === 'disputed';
  const claim = { value: parts.some(({ flag }) => flag) !== disputed, stated: true, disputed };
  return parts[0].claim && { counterable: claim, parryable: claim, blockable: claim };
}

/** A made-up enemy that shows only some of its table, and its totals. */
function hidden(id, moves, ownProfile) {
  const template = builtInSnapshot().facts.fighters.find(({ slug }) => slug === 'club-fiend');
  const [move] = template.moves;
  const rows = moves.flat();
  const flagged = rows.filter(({ flag }) => flag).length;
  const partOf = ({ flag, priority, flagShown, priorityShown }, index) => {
    const shown = flagShown ? flag : null;
    const facts = { counterable: shown, parryable: shown, blockable: shown, priority: priorityShown ? priority : null };
    return { ...move.parts[0], number: index + 1, ...facts };
  };
  return {
    ...template,
    id,
    slug: `made-up-${id}`,
    moves: moves.map((parts, index) => ({
      ...move,
      number: index + 1,
      claims: claimsOf(parts),
      parts: parts.map(partOf),
    })),
    totals: {
      ...template.totals,
      rows: rows.length,
      counterable: flagged,
      parryable: flagged,
      blockable: flagged,
      priorities: ownProfile ? countsOf(rows) : null,
    },
  };
}

function play({ attacker, neighbour, totals, mechanic, own, scope, pick }) {
  const { facts: builtIn } = builtInSnapshot();
  const pooled = [...(totals === 'own' ? [] : attacker.flat()), ...neighbour.flat()];
  const unaccounted = totals.includes('unaccounted') ? pooled.filter(({ flag }) => flag).slice(0, 1) : [];
  const pool = {
    ...builtIn.pools.enemies,
    priorities: countsOf(pooled.filter((each) => each !== unaccounted[0])),
    unaccounted: unaccounted.length,
  };
  const heroes = builtIn.fighters.filter(({ kind }) => kind === 'HERO');
  const facts = {
    ...builtIn,
    fighters: [...heroes, hidden(1, attacker, totals === 'own'), hidden(2, neighbour, false)],
    pools: { ...builtIn.pools, enemies: pool },
  };
  const move = pick % attacker.length;
  const part = pick % attacker[move].length;
  const asked = { fighter: attacker.flat(), move: attacker[move], part: [attacker[move][part]] }[scope];
  const query = {
    mechanic,
    defender: DEFENDER_OF[mechanic],
    attacker: 1,
    move: scope === 'fighter' ? undefined : move + 1,
    part: scope === 'part' ? part + 1 : undefined,
    usingPriority: mechanic === 'COUNTER' ? own : undefined,
  };
  // The full table's answer, worked out here without the core.
  const truth = asked.map(({ flag, priority }) => flag && (mechanic !== 'COUNTER' || priority < own));
  return { facts, query, truth, asked };
}

describe('reasoning from totals', () => {
  it("never gives a YES or NO that differs from the full table's answer", () => {
    const byCountingAlone = { YES: 0, NO: 0, UNCERTAIN: 0 };
    fc.assert(
      fc.property(scenario, (made) => {
        const { facts, query, truth, asked } = play(made);
        const answer = verdict(facts, query);
        const working = truth.filter(Boolean).length;
        expect(answer.verdict).not.toBe(working > 0 ? 'NO' : 'YES');
        expect(answer.answerable.atLeast).toBeLessThanOrEqual(working);
        expect(answer.answerable.atMost).toBeGreaterThanOrEqual(working);
        expect(answer.answerable.atLeast > 0).toBe(answer.verdict === 'YES');
        expect(answer.answerable.atMost === 0).toBe(answer.verdict === 'NO');
        expect(answer.parts.filter((part, index) => part.verdict === (truth[index] ? 'NO' : 'YES'))).toEqual([]);
        expect(answer.chance > 0 && answer.chance < 1).toBe(answer.verdict === 'UNCERTAIN');
        expect(answer.missing.length > 0).toBe(answer.verdict === 'UNCERTAIN');
        expect(answer.checks.some(({ code }) => code === FLAG_OF[made.mechanic].toUpperCase())).toBe(true);
        if (asked.every(({ flagShown, priorityShown }) => !flagShown && !priorityShown) && !asked[0].claim)
          byCountingAlone[answer.verdict]++;
      }),
      { seed: 31, numRuns: 2000 },
    );
    // An engine that always said UNCERTAIN would be sound too.
    expect(Math.min(...Object.values(byCountingAlone))).toBeGreaterThan(50);
  });

  it('gives each part of a move the verdict that the part gets alone', () => {
    fc.assert(
      fc.property(scenario, (made) => {
        const { facts, query } = play(made);
        for (const { move, part, ...listed } of judge(facts, query).parts) {
          expect(judge(facts, { ...query, move, part })).toMatchObject(listed);
        }
      }),
      { seed: 22, numRuns: 500 },
    );
  });

  it('never turns a YES into anything else for a higher priority of the defender', () => {
    fc.assert(
      fc.property(scenario, fc.integer({ min: 1, max: 5 }), (made, more) => {
        const { facts, query } = play({ ...made, mechanic: 'COUNTER' });
        fc.pre(judge(facts, query).verdict === 'YES');
        expect(judge(facts, { ...query, usingPriority: made.own + more }).verdict).toBe('YES');
      }),
      { seed: 17, numRuns: 500 },
    );
  });
});
