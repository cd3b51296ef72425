import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { askOperation, MAX_QUESTION_LENGTH } from '../../resolvers/ask/index.ts';
import { EXAMPLE_QUESTIONS } from '../../resolvers/ask/refusals.ts';
import { reportOf } from '../../resolvers/ask/report.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { PHRASINGS, REFUSALS } from './phrasings.ts';

let server = null;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const ask = async (q, more = {}) => (await server.get(`/v1/ask?${new URLSearchParams({ q, ...more })}`)).body;

function partsOf(path) {
  const { pathname, searchParams } = new URL(path, 'http://localhost');
  return { pathname, ...Object.fromEntries(searchParams) };
}

describe('a question gets the answer of the request that it was read as', () => {
  it.each(PHRASINGS)('%s', async (q, path) => {
    const reply = await ask(q);
    expect(reply.detail).toBeUndefined();
    expect(partsOf(reply.understood.path)).toEqual(partsOf(`/v1/${path}`));
    const { status, body } = await server.get(reply.understood.path);
    expect(status).toBe(200);
    if (reply.kind === 'VERDICT') expect(reply).toMatchObject(body);
    else expect(reply[reply.kind.toLowerCase()]).toEqual(body.results ?? body);
  });
});

describe('no word is passed over', () => {
  it.each(REFUSALS)('%s', async (q, words) => {
    const problem = await ask(q);
    expect(problem).toMatchObject({ status: 400, code: 'NOT_UNDERSTOOD', words, examples: EXAMPLE_QUESTIONS });
    for (const word of words) expect(problem.detail).toContain(word);
  });

  it('refuses an unknown word wherever it is put into a question that works', () => {
    for (const [q] of PHRASINGS) {
      const words = q.split(' ');
      for (let at = 0; at <= words.length; at++) {
        const spoilt = words.toSpliced(at, 0, 'zzyzx').join(' ');
        expect(() => askOperation.run(builtInSnapshot(), { q: spoilt }), spoilt).toThrow(InputError);
      }
    }
  });

  it.each([
    ['can terence counter the holy father', 404, 'UNKNOWN_FIGHTER', 'terrence'],
    ["can Benita counter the Holy Fther's grab", 404, 'UNKNOWN_FIGHTER', 'holy-father'],
    ['how do I beat the usurpr', 404, 'UNKNOWN_FIGHTER', 'usurper'],
    ['can Terrence counter the horse', 400, 'AMBIGUOUS_NAME', 'claw-horse'],
    ["how do I deal with the Holy Father's uppercut", 404, 'UNKNOWN_MOVE', 'Burning grab (move 19)'],
    ["can Terrence counter the Holy Father's flying grab", 404, 'UNKNOWN_MOVE', 'Burning grab (move 19)'],
    ["can Terrence counter the Holy Father's whip", 400, 'AMBIGUOUS_NAME', 'Whip lash (move 5)'],
  ])('suggests names for: %s', async (q, status, code, suggestion) => {
    expect(await ask(q)).toMatchObject({ status, code, suggestions: expect.arrayContaining([suggestion]) });
  });

  it.each(['20', '-1', '120%', '0.2.3'])('refuses the fraction %s', async (fraction) => {
    expect(await ask(`terrence vs dog at ${fraction}`)).toMatchObject({ status: 400, parameter: 'fraction' });
  });

  it('refuses a blank question, and one past the limit', async () => {
    expect((await ask(' ')).code).toBe('INVALID_PARAMETER');
    expect((await ask('a'.repeat(MAX_QUESTION_LENGTH + 1))).code).toBe('LIMIT_EXCEEDED');
  });
});

describe('the reply', () => {
  it('has the verdict at the top level, and the query in `understood`', async () => {
    expect(await ask("can Terrence counter the Holy Father's move 31 at fraction 0.2?")).toMatchObject({
      kind: 'VERDICT',
      verdict: 'NO',
      reason: 'NO_SUCH_MOVE',
      odds: { favourable: 17, of: 56 },
      understood: {
        mechanic: 'COUNTER',
        defender: 'terrence',
        attacker: 'holy-father',
        move: 31,
        part: null,
        fraction: 0.2,
      },
      windows: null,
    });
  });

  it('has the same fields for every kind of question', async () => {
    const replies = await Promise.all([...EXAMPLE_QUESTIONS, 'viola vs dog matchup'].map((q) => ask(q)));
    expect(new Set(replies.map(({ kind }) => kind)).size).toBe(6);
    for (const reply of replies) {
      expect(Object.keys(reply).sort()).toEqual(Object.keys(askOperation.output.properties).sort());
      if (reply.kind !== 'VERDICT')
        expect(reply).toMatchObject({ verdict: null, checks: [], summary: expect.any(String) });
    }
  });

  it('tells someone who asks that Terrence has a block and a counter, not a parry', async () => {
    const { verdict, summary, related } = await ask('Can Terrence parry the Holy Father?');
    expect([verdict, related.map(({ mechanic }) => mechanic)]).toEqual(['NO', ['COUNTER', 'BLOCK']]);
    expect(summary).toContain('a block with a counter window');
  });

  it('leads with the end of the ranking that was asked for', async () => {
    expect((await ask('which bosses can Terrence counter?')).summary).toMatch(
      /Most: Elena \(duel\) \(30 of 36 parts\)/,
    );
    expect((await ask('which bosses can Terrence counter least?')).summary).toMatch(
      /Least: Jenny of Exilium \(0 of 45 parts\)/,
    );
  });

  it("keeps only the mechanic that was asked about among a move's answers, with its own caveats", async () => {
    const [all, dodges] = await Promise.all(
      ['deal with', 'dodge'].map((verb) => ask(`how do I ${verb} the Holy Father's grab`)),
    );
    const ways = ({ answers }) =>
      answers.moves[0].ways.map((way) => ({ ...way, caveats: way.caveats.map((at) => answers.caveats[at]) }));
    expect(ways(dodges)).toEqual(ways(all).filter(({ mechanic }) => mechanic === 'DODGE'));
    expect(dodges.summary).toBe("Against the Holy Father's Burning grab (move 19): every hero can dodge.");
    expect((await ask("can I counter Edith's laser")).summary).toBe(
      "Against Edith's Laser (move 12): there is no way to counter it.",
    );
  });

  it('follows `rules` and `lang`, and refuses a ruleset that the question contradicts', async () => {
    const q = 'can Elena parry the Dog move 1 at 0.2 if it is parryable';
    expect([(await ask(q)).verdict, (await ask(q, { rules: 'game' })).verdict]).toEqual(['YES', 'NO']);
    expect(await ask(`${q} by the article`, { rules: 'game' })).toMatchObject({ status: 400, parameter: 'rules' });
    expect(await ask(q, { lang: 'xx' })).toMatchObject({ status: 400, parameter: 'lang' });
  });
});

it('answers any shuffle of its own words with a reply or an InputError', () => {
  const words = [...new Set([...PHRASINGS, ...REFUSALS].flatMap(([q]) => q.split(' ')))];
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...words) },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const question = fc.tuple(
    fc.constantFrom(...PHRASINGS),
    fc.array(fc.tuple(fc.nat(12), fc.nat(1), word), { maxLength: 3 }),
  );
  const isHandled = ([[original], edits]) => {
    const q = edits.reduce((all, [at, cut, added]) => all.toSpliced(at, cut, added), original.split(' ')).join(' ');
    try {
      return !/undefined|NaN|null/.test(JSON.stringify(reportOf(askOperation.run(builtInSnapshot(), { q }))));
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  };
  fc.assert(fc.property(question, isHandled), { seed: 7, numRuns: 1500 });
});

/** The questions about a move by its name that are refused, or read as another move. */
function misreadMoves(snapshot) {
  return snapshot.facts.fighters.flatMap((fighter) =>
    fighter.moves.flatMap(({ name, number }) => {
      const q = `can Viola dodge ${fighter.playable ? 'hero ' : ''}${fighter.name}'s ${name}?`;
      const isShared = fighter.moves.some((other) => other.name === name && other.number !== number);
      try {
        const { attacker, move } = askOperation.run(snapshot, { q });
        return attacker.id === fighter.id && move === number ? [] : q;
      } catch (error) {
        return isShared && error.code === 'AMBIGUOUS_NAME' ? [] : `${q} ${error.message}`;
      }
    }),
  );
}

it('finds every move of every fighter by their names', () => expect(misreadMoves(builtInSnapshot())).toEqual([]));

describeWithTables("questions after an import of the game's tables", () => {
  it('are read the same, whatever names the tables add', async () => {
    const imported = await importedSnapshot();
    for (const [q, path] of PHRASINGS) {
      expect(partsOf(askOperation.run(imported, { q }).understood.path), q).toEqual(partsOf(`/v1/${path}`));
    }
    expect(misreadMoves(imported)).toEqual([]);
  });

  it('can name one trap', async () => {
    const reply = askOperation.run(await importedSnapshot(), { q: 'can Terrence counter trap 10041' });
    expect(reply).toMatchObject({ verdict: 'YES', trap: { id: 10041 } });
  });
});
