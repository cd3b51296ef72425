import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { askOperation, MAX_QUESTION_LENGTH } from '../../ask/index.ts';
import { QUESTION_KINDS } from '../../ask/kinds.ts';
import { questionsAbout } from '../../ask/refusals.ts';
import { InputError } from '../../core/errors.ts';
import { isEnemy, playableHeroes } from '../../core/lookup.ts';
import { languageFor } from '../../messages/languages.ts';
import { guide } from '../../resolvers/guides/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { PHRASINGS, QUESTIONS, REFUSALS } from './phrasings.ts';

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
    if (reply.kind === 'VERDICT') expect(reply).toMatchObject({ ...body, summary: expect.any(String) });
    else expect(reply[reply.kind.toLowerCase()]).toEqual(body.results ?? body);
  });
});

describe('the summary answers what was asked', () => {
  it.each(QUESTIONS)('%s', async (q, path, says) => {
    const reply = await ask(q);
    expect(reply.summary).toMatch(says);
    expect(partsOf(reply.understood.path)).toEqual(partsOf(`/v1/${path}`));
    expect(reply.headline.length).toBeLessThanOrEqual(140);
    const { body } = await server.get(reply.understood.path);
    const answer = reply.kind === 'VERDICT' ? reply.checks : reply[reply.kind.toLowerCase()];
    if (reply.kind === 'TALENTS')
      expect(body.results).toEqual(expect.arrayContaining([...answer.described, ...answer.next]));
    else if (Array.isArray(answer)) expect(body.results ?? body.checks).toEqual(expect.arrayContaining(answer));
    else expect(answer).toEqual(body);
  });
});

describe('wording', () => {
  it.each([
    ['Edtih tips', 'Read "Edtih" as Edith.', 'guides/edith'],
    ['holy fater hp', 'Read "holy fater" as the Holy Father.', 'fighters/holy-father'],
    ['terrence conter window', 'Read "conter" as "counter".', 'windows?defender=terrence&mechanic=COUNTER'],
    [
      "what stops the Holy Father's burning garb",
      'Read "burning garb" as "burning grab".',
      'answers?attacker=holy-father&move=19',
    ],
  ])('mends the typo in "%s", and says so', async (q, note, path) => {
    expect((await ask(q)).understood).toMatchObject({ notes: [note], path: `/v1/${path}` });
  });

  it.each(['edit', 'crowd', 'follow', 'screw', 'penny', 'stack'])('takes "%s" for no fighter', async (word) => {
    const problem = await ask(`how much hp does ${word} have`);
    expect(problem).toMatchObject({ status: 400, code: 'NOT_UNDERSTOOD' });
    expect(problem.suggestions).toBeUndefined();
  });

  it('reads a question the same with chatter around it', () => {
    const read = (q) => askOperation.run(builtInSnapshot(), { q }).understood.path;
    for (const [q] of [...PHRASINGS, ...QUESTIONS]) {
      const noisy = `<@123> hey all, my cat ate my homework lol 😭 ... ${q} ... thx!!`;
      expect(read(noisy), q).toBe(read(q));
    }
  });

  it('lists the unknown words that it let go by', async () => {
    expect((await ask('blimey, Frollo hp')).understood.ignored).toEqual(['blimey']);
  });

  it('answers for each move that the words fit', async () => {
    const { summary, understood } = await ask("can Viola dodge the Holy Father's fire bolts");
    expect(understood).toMatchObject({ move: 14, otherMoves: [15] });
    expect(summary).toContain('Yes for Three fire bolts and Five fire bolts');
  });

  it('takes the Butcher for that encounter', async () => {
    const [butcher, elmar] = await Promise.all([ask('the Butcher hp in NG+'), ask('Elmar hp in NG+')]);
    expect(butcher.understood).toMatchObject({ fighters: ['elmar-the-butcher'], encounter: 'Butcher' });
    expect(/[\d,]+ HP/.exec(butcher.summary)[0]).not.toBe(/[\d,]+ HP/.exec(elmar.summary)[0]);
  });

  it('leaves out a talent that the hero lacks', async () => {
    const q = "can Elena reflect the Archer Fiend's aimed shot";
    expect([(await ask(q)).verdict, (await ask(`${q} without An Eye for an Eye`)).verdict]).toEqual(['YES', 'NO']);
  });
});

describe('what goes beside the question', () => {
  const elena = { defender: 'elena', talents: 'starting', strength: 30, journey: 2 };

  it('fills its gaps', async () => {
    expect((await ask('can I parry the Dog', elena)).understood.path).toBe(
      '/v1/verdicts/parry?journey=2&talents=starting&strength=30&defender=elena&attacker=dog',
    );
    expect((await ask('can I parry this', { ...elena, attacker: 'dog' })).understood).toMatchObject({
      defender: 'elena',
      attacker: 'dog',
      mechanic: 'PARRY',
    });
    expect((await ask('can I parry this', elena)).understood.path).toBe('/v1/windows?defender=elena&mechanic=PARRY');
    expect((await ask('how many hits to kill the Dog', elena)).understood).toMatchObject({
      defender: 'elena',
      strength: 30,
      journey: 2,
    });
    const { build, summary } = await ask("what's my attack stat", elena);
    expect(summary).toBe(`Elena has ${build.stats.attack.min}-${build.stats.attack.max} attack with this build.`);
  });

  it.each([
    ['how much hp does this boss have', /^The Holy Father has 2715 HP/],
    ['what is it weak to', /^The Holy Father has no weakness/],
    ['what is his hardest hit', /^The Holy Father's hardest hit/],
    ['how much damage does his move 2 do to me', /^The Holy Father's Ground stab \(enchanted\).* to Viola/],
    ['how much damage does the grab do', /^The Holy Father's Burning grab.* to Viola/],
    ["which attacks can't be blocked", /Holy Father's .* Burning grab/],
    ['how much damage does my heavy attack do', /^Viola's Heavy shots.* to the Holy Father/],
    ['which talent next', /^Against the Holy Father, Viola/],
    ['how much hp do i have', /^Viola has 724 HP/],
    ['is that my strongest move', /^Viola's hardest hit/],
  ])('tells the hero from the enemy in "%s"', async (q, summary) => {
    expect((await ask(q, { defender: 'viola', attacker: 'holy-father' })).summary).toMatch(summary);
  });

  it('yields to the question', async () => {
    const { understood } = await ask('how many hits does Viola need to kill the Dog on journey 3', {
      ...elena,
      talents: 'An Eye for an Eye',
    });
    expect(understood).toMatchObject({ defender: 'viola', strength: null, talents: null, journey: 3 });
    expect((await ask('who can parry the Dog', elena)).understood.defender).toBeNull();
  });

  it.each([
    'what is that red ! over my head',
    'rank the bosses by what Benita can parry',
    'hero tier list',
    'Frollo hp',
  ])('leaves "%s" as it is', async (q) =>
    expect((await ask(q, { defender: 'viola', attacker: 'crossbowman' })).summary).toBe((await ask(q)).summary),
  );

  it('is checked', async () => {
    expect(await ask('what is poise', { defender: 'dog' })).toMatchObject({ status: 400, parameter: 'defender' });
  });
});

describe('nothing that could change the answer is passed over', () => {
  it.each(REFUSALS)('%s', async (q, words) => {
    const problem = await ask(q);
    expect(problem).toMatchObject({ status: 400, code: 'NOT_UNDERSTOOD', words });
    for (const word of words) expect(problem.detail).toContain(word);
  });

  it('refuses an unknown condition after any verdict', () => {
    for (const [q] of PHRASINGS.filter(([, path]) => path.startsWith('verdicts'))) {
      for (const condition of ['while zzyzx', 'in zzyzx', 'without zzyzx', 'with 77']) {
        const spoilt = `${q.replace(/\?$|, please$/, '')} ${condition}`;
        expect(() => askOperation.run(builtInSnapshot(), { q: spoilt }), spoilt).toThrow(InputError);
      }
    }
  });

  it('offers questions about the fighters that it recognised, and each of them works', async () => {
    const snapshot = builtInSnapshot();
    expect((await ask('what does Frollo whisper to Viola in the cutscene')).examples[0]).toBe(
      'How do I beat Frollo as Viola?',
    );
    const [heroes, enemies] = [playableHeroes(snapshot.facts), snapshot.facts.fighters.filter(isEnemy)];
    const casts = [
      ...heroes.map((hero) => ({ heroes: [hero], enemies: [] })),
      ...enemies.map((enemy, at) => ({ heroes: at % 2 ? [heroes[at % heroes.length]] : [], enemies: [enemy] })),
    ];
    for (const cast of casts) {
      for (const q of questionsAbout(snapshot.facts, cast).map(languageFor().say)) {
        expect(askOperation.run(snapshot, { q }).understood.fighters, q).toContain(
          (cast.enemies[0] ?? cast.heroes[0]).slug,
        );
      }
    }
  });

  it.each([
    ['can Terrence counter the horse', 400, 'AMBIGUOUS_NAME', 'claw-horse'],
    ["how do I deal with the Holy Father's uppercut", 404, 'UNKNOWN_MOVE', 'Burning grab (move 19)'],
    ["can Terrence counter the Holy Father's flying grab", 404, 'UNKNOWN_MOVE', 'Burning grab (move 19)'],
    ['can Terrence counter the Holy Father with Revenge', 404, 'UNKNOWN_MOVE', 'Parry (move 11)'],
  ])('suggests names for: %s', async (q, status, code, suggestion) => {
    expect(await ask(q)).toMatchObject({ status, code, suggestions: expect.arrayContaining([suggestion]) });
  });

  it.each(['20', '-1', '120%', '0.2.3'])('refuses the fraction %s', async (fraction) => {
    expect(await ask(`terrence vs dog at ${fraction}`)).toMatchObject({ status: 400, parameter: 'fraction' });
  });

  it('refuses a blank question, and one past the limit', async () => {
    expect((await ask(' ')).code).toBe('INVALID_PARAMETER');
    expect((await ask('ﷺ'.repeat(96))).code).toBe('LIMIT_EXCEEDED');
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
    const replies = await Promise.all(QUESTIONS.map(([q]) => ask(q)));
    expect(new Set(replies.map(({ kind }) => kind))).toEqual(new Set(QUESTION_KINDS));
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
    expect(dodges.summary).toMatch(
      /^Against the Holy Father's Burning grab \(move 19\): Terrence and Norwood can dodge\./,
    );
    expect((await ask("can I counter Edith's laser")).summary).toMatch(
      /^Against Edith's Laser \(move 12\): there is no (likely )?way to counter it/,
    );
  });

  it('follows `rules` and `lang`, and refuses a ruleset that the question contradicts', async () => {
    const q = 'can Elena parry the Dog move 1 at 0.2 if it is parryable';
    expect([(await ask(q, { rules: 'article' })).verdict, (await ask(q, { rules: 'game' })).verdict]).toEqual([
      'YES',
      'NO',
    ]);
    expect(await ask(`${q} by the article`, { rules: 'game' })).toMatchObject({ status: 400, parameter: 'rules' });
    expect(await ask(q, { lang: 'xx' })).toMatchObject({ status: 400, parameter: 'lang' });
  });
});

it('gives "how do I beat" its guide, beside the table of answers', async () => {
  const { kind, guide, answers, summary } = await ask('How do I beat Edith as Viola?');
  expect([kind, answers.attacker.slug, summary]).toEqual(['ANSWERS', 'edith', guide.summary]);
});

it('prices a question by its length and by the requests that it is read as', () => {
  const cost = (q) => askOperation.cost(builtInSnapshot(), { q });
  expect(cost('a '.repeat(150))).toBeGreaterThanOrEqual(300);
  expect(cost('Edith tips')).toBeGreaterThan(guide.cost(builtInSnapshot(), { attacker: 'edith' }));
});

/** The questions about a move by its name that are refused, or read as another move. */
function misreadMoves(snapshot) {
  return snapshot.facts.fighters.flatMap((fighter) =>
    fighter.moves.flatMap(({ name, number }) => {
      const q = `can Viola dodge ${fighter.playable ? 'hero ' : ''}${fighter.name}'s ${name}?`;
      const isShared = fighter.moves.some((other) => other.name === name && other.number !== number);
      try {
        const { attacker, move, understood } = askOperation.run(snapshot, { q });
        return attacker.id === fighter.id && (move === number || (isShared && understood.otherMoves.includes(number)))
          ? []
          : q;
      } catch (error) {
        return `${q} ${error.message}`;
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

  it.each([
    ['維奧拉怎麼打聖父', 'guides/holy-father?lang=zh&defender=viola', '维奥拉'],
    ['フロロの体力は？', 'fighters/frollo?lang=ja', 'フロロのHPは4427'],
    [
      'Welche Angriffe des Heiligen Vaters kann man nicht blocken?',
      'fighters/holy-father/moves?lang=de&limit=1000&blockable=false',
      'des Heiligen Vaters',
    ],
  ])("take the game's own names, and answer with them: %s", async (q, path, says) => {
    const { understood, summary } = askOperation.run(await importedSnapshot(), { q });
    expect([understood.path, summary]).toEqual([`/v1/${path}`, expect.stringContaining(says)]);
  });

  it('can name one trap', async () => {
    const reply = askOperation.run(await importedSnapshot(), { q: 'can Terrence counter trap 10041' });
    expect(reply).toMatchObject({ verdict: 'YES', trap: { id: 10041 } });
  });
});
