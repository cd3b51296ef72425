import { describe, expect, it } from 'vitest';
import { verdict as verdictByIds } from '../../core/index.ts';
import { MECHANICS } from '../../core/mechanics.ts';
import { verdict as verdictByNames } from '../../core/names/index.ts';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { answers, matchup } from '../../resolvers/matchups/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { argsOf, ask, judged } from './support.ts';

const escapesIn = (said) => argsOf(said, 'danger.kills').answers.map(({ args }) => args.answer);

function agreesWithSetPieces(snapshotOf) {
  it.each([
    ['proxy-higgins', 16, ['KILL']],
    ['the-first-messenger', 29, ['STAGGER']],
  ])('nothing answers %s move %i, and it says what does work', async (attacker, move, escapes) => {
    const snapshot = await snapshotOf();
    const dodge = judged('DODGE', 'terrence', attacker, { move }, snapshot);
    expect(dodge).toMatchObject({ verdict: 'NO', reason: 'AVOIDABLE' });
    expect(escapesIn(dodge.summary)).toEqual(escapes);
    expect(argsOf(dodge.headline, 'verdict.ending.kills').escapes).toHaveLength(escapes.length);
    const table = answers.answer(snapshot, answers.read({ attacker, move }));
    expect(table.moves[0].ways).toEqual([]);
    expect(escapesIn(table.summary)).toEqual(escapes);
  });

  it('a kill that a dodge avoids is a yes to the dodge alone', async () => {
    const snapshot = await snapshotOf();
    const each = MECHANICS.map((mechanic) =>
      judged(mechanic, 'norwood', 'the-first-messenger', { move: 27 }, snapshot),
    );
    expect(each.filter(({ verdict }) => verdict === 'YES').map(({ mechanic }) => mechanic)).toEqual(['DODGE']);
    expect(each.map(({ summary }) => escapesIn(summary)[0])).toEqual(Array(6).fill('DODGE'));
  });

  it('a kill that no source says a dodge avoids is a probable no', async () => {
    const answer = ask('DODGE', 'terrence', 'the-first-fallen-handel', { move: 19 }, await snapshotOf());
    expect(answer).toMatchObject({ verdict: 'UNCERTAIN', reason: 'AVOIDABLE', chance: 0.05 });
  });

  it.each([
    ['proxy-higgins', 14, 'HEAL'],
    ['guderian-the-guardian', 3, 'COUNTER_STANCE'],
  ])('%s move %i is no attack', async (attacker, move, subject) => {
    const snapshot = await snapshotOf();
    for (const mechanic of ['DODGE', 'BLOCK']) {
      const { headline } = judged(mechanic, 'terrence', attacker, { move }, snapshot);
      expect(argsOf(headline, 'verdict.noAttack.is').subject).toBe(subject);
    }
    const line = matchup.run(snapshot, { defender: 'terrence', attacker }).moves.find((each) => each.move === move);
    expect(line).toMatchObject({ idle: true, best: null });
    expect(answers.run(snapshot, { attacker }).moves.map((each) => each.move)).not.toContain(move);
  });

  it('a dodge is told to get clear of what lingers', async () => {
    const { headline } = judged('DODGE', 'terrence', 'edith', { move: 10 }, await snapshotOf());
    expect(argsOf(headline, 'verdict.ending.getClear').hazards).toHaveLength(1);
  });
}

describe('on the built-in facts', () => agreesWithSetPieces(builtInSnapshot));
describeWithTables("on the game's tables", () => agreesWithSetPieces(importedSnapshot));

describe("a hero who can't be there", () => {
  it('gets the answer, and a word on why not', () => {
    const dodge = (hero) => judged('DODGE', hero, 'maddened-ascetic', { move: 1 });
    expect(dodge('norwood')).toMatchObject({ verdict: 'YES', absence: { id: 'party.joinsLater' } });
    expect(dodge('norwood').summary.args.sentences.at(-1).id).toBe('party.joinsLater');
    expect(dodge('terrence').absence).toBeNull();
  });

  it('comes after those who can, and is not recommended', () => {
    const { moves, headline, absence } = answers.answer(builtInSnapshot(), { attacker: 'maddened-ascetic', move: '1' });
    expect(moves[0].ways[0].defender.slug).toBe('terrence');
    expect(argsOf(headline, 'matchup.heroesAble').heroes.map(({ slug }) => slug)).toEqual(['terrence']);
    // Elena is never in the story, so she is not missed.
    expect(absence.args.heroes.map(({ slug }) => slug)).toEqual(['viola', 'benita', 'norwood', 'jerold']);
  });
});

describe('a build', () => {
  const hit = { move: 1, fraction: 0.9, blockable: true, guardBreak: 90 };
  const taken = (build) => ask('BLOCK', 'terrence', 'holy-father', { ...hit, ...build }).outcome.damageTaken.max;

  it.each([{}, { endurance: 30, casual: true }, { egg: true }, { defence: 200 }])(
    '%j takes as much through a block as in an exchange',
    (build) => {
      const hits = [{ ...hit, using: 11 }];
      const played = exchange.run(builtInSnapshot(), {
        attacker: 'holy-father',
        defender: 'terrence',
        defenderState: build,
        hits,
      });
      expect(played.log[0].steps.find(({ step }) => step === 'DAMAGE').damage).toBe(taken(build));
      if (Object.keys(build).length > 0) expect(taken(build)).toBeLessThan(taken({}));
    },
  );

  it('is refused where it is impossible, or nobody can have it', () => {
    expect(() => taken({ level: 100 })).toThrow(/99/);
    expect(() => ask('DODGE', 'dog', 'edith', { level: 5 })).toThrow(
      expect.objectContaining({ code: 'INAPPLICABLE_PARAMETER' }),
    );
  });

  it('is read by the entry point that takes names, and refused by the one that does not', () => {
    const query = { mechanic: 'BLOCK', defender: 'terrence', attacker: 'holy-father', ...hit, level: 40 };
    expect(verdictByNames(builtInSnapshot().facts, query).outcome.damageTaken.max).toBe(taken({ level: 40 }));
    expect(() => verdictByIds(builtInSnapshot().facts, query)).toThrow('riposte/core/names');
  });
});
