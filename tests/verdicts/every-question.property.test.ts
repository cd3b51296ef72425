import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge, MECHANICS, verdict } from '../../core/index.ts';
import { answerSaid } from '../../core/likelihood.ts';
import { languageFor } from '../../messages/languages.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const seldom = (arbitrary) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const thousandths = fc.integer({ min: 0, max: 1000 }).map((step) => step / 1000);

function questions({ fighters }) {
  const anyone = fc.constantFrom(...fighters);
  const defender = fc.oneof(fc.constantFrom(...fighters.filter(({ kind }) => kind === 'HERO')), anyone);
  return fc.tuple(defender, anyone).chain(([own, other]) =>
    fc.record({
      mechanic: fc.constantFrom(...MECHANICS),
      defender: fc.constant(own.id),
      attacker: fc.constant(other.id),
      move: maybe(fc.constantFrom(99, ...other.moves.map(({ number }) => number))),
      using: seldom(fc.constantFrom(99, ...[...own.moves, ...own.variants].map(({ number }) => number))),
      fraction: maybe(thousandths),
      talents: seldom(fc.constantFrom('none', 'starting')),
      rules: fc.constantFrom('BOTH', 'ARTICLE', 'GAME'),
      stamina: seldom(fc.constantFrom(0, 20, 300)),
      resilience: seldom(fc.constantFrom(0, 35, 36)),
      priority: seldom(fc.nat(6)),
      counterable: seldom(fc.boolean()),
      parryable: seldom(fc.boolean()),
      blockable: seldom(fc.boolean()),
      projectile: seldom(fc.constantFrom('STRAIGHT', 'PARABOLIC', 'BEAM')),
    }),
  );
}

function holdsForEveryQuestion(snapshotOf) {
  it('follows from its checks, and reads as whole sentences', async () => {
    const { facts } = await snapshotOf();
    fc.assert(
      fc.property(questions(facts), (query) => {
        const answer = verdict(facts, query);
        const first = (status) => answer.checks.find((check) => check.status === status);
        expect(answer.verdict).toBe(first('FAIL') ? 'NO' : first('UNKNOWN') ? 'UNCERTAIN' : 'YES');
        expect(answer.reason).toBe((first('FAIL') ?? first('UNKNOWN'))?.code ?? null);
        expect(answer.missing.length > 0).toBe(answer.verdict === 'UNCERTAIN');
        const isPartial = answer.coverage === 'SOME' && !answer.headline.includes('there is nothing to');
        if (isPartial) expect(answer.summary).toMatch(/It works on .* of the \d+/);
        expect(answer.chance !== null && answer.basis !== null).toBe(answer.verdict === 'UNCERTAIN');
        expect(answer.headline.length).toBeLessThanOrEqual(140);
        expect(
          answer.headline.startsWith(languageFor().say(answerSaid({ verdict: answer.verdict, chance: answer.chance }))),
        ).toBe(true);
        expect(answer.headline).not.toMatch(/=|[A-Z]{2,}|_/);
        if (isPartial) expect(answer.headline).toMatch(/\bsome\b/);
        expect(/\bif\b/.test(answer.headline)).toBe(answer.whatIfs.length > 0);
        const texts = [
          answer.headline,
          answer.timing?.text ?? 'None.',
          answer.summary,
          ...answer.checks.map(({ detail }) => detail),
          ...answer.caveats,
          ...answer.assumptions,
        ];
        for (const text of texts) {
          expect(text).toMatch(/^[^a-z].*\.$/);
          expect(text).not.toMatch(/undefined|null|NaN|Infinity|\w=| {2}| [.,;]/);
        }
        expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
      }),
      { seed: 105, numRuns: 1000 },
    );
  });

  it('is a YES or a NO only if it is by both rulesets, and disputed exactly where they differ', async () => {
    const { facts } = await snapshotOf();
    let disputes = 0;
    const contested = fc.constantFrom(
      undefined,
      'elena',
      'benita',
      'jerold',
      'rosen-cavalier-patrick',
      'two-faced-man',
    );
    fc.assert(
      fc.property(questions(facts), contested, (asked, defender) => {
        const query = defender ? { ...asked, defender, using: undefined } : asked;
        const [both, article, game] = [undefined, 'ARTICLE', 'GAME'].map((rules) => judge(facts, { ...query, rules }));
        const [own, byArticle, byGame] = [both, article, game].map((each) => [each, ...each.parts]);
        own.forEach(({ verdict: answer, reason }, index) => {
          const agree = byArticle[index].verdict === byGame[index].verdict;
          expect([answer, reason]).toEqual(
            agree ? [byGame[index].verdict, byGame[index].reason] : ['UNCERTAIN', 'DISPUTED'],
          );
        });
        if (both.reason === 'DISPUTED') disputes++;
      }),
      { seed: 21, numRuns: 1500 },
    );
    expect(disputes).toBeGreaterThan(10);
  });

  it('parries only inside the box', async () => {
    const { facts } = await snapshotOf();
    const parriers = fc.constantFrom('benita', 'elena', 'elena-duel', 'assassin', 'guderian-the-guardian');
    fc.assert(
      fc.property(parriers, thousandths, fc.constantFrom('ARTICLE', 'GAME'), (defender, fraction, rules) => {
        const query = { defender, attacker: 'archer-fiend', move: 2, fraction, rules };
        const { verdict: parried, using } = verdict(facts, { ...query, mechanic: 'PARRY', parryable: true });
        fc.pre(parried === 'YES');
        const inBox = judge(facts, {
          ...query,
          mechanic: 'REFLECT',
          projectile: 'STRAIGHT',
          using: using.move,
          usingPart: using.part,
        });
        expect(inBox.verdict).toBe('YES');
      }),
      { seed: 35, numRuns: 200 },
    );
  });
}

describe('a verdict from the built-in facts', () => holdsForEveryQuestion(builtInSnapshot));

describeWithTables("a verdict from the game's tables", () => {
  holdsForEveryQuestion(importedSnapshot);
});
