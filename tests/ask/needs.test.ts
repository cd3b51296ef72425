import { readFileSync } from 'node:fs';
import { NeuralNetwork } from '@nlpjs/neural';
import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { languageOfQuestion } from '../../ask/reading/read.ts';
import { InputError } from '../../core/errors.ts';
import { spokenFor } from '../../messages/languages.ts';
import { allExamples, train } from '../../scripts/build-needs.ts';
import { GAME_TABLES, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const answer = (q, more = {}) => askOperation.answer(builtInSnapshot(), askOperation.read({ q, ...more }));
const ask = (q, more = {}) => askOperation.run(builtInSnapshot(), { q, ...more });

function refusalOf(q, more = {}) {
  try {
    ask(q, more);
  } catch (error) {
    if (error instanceof InputError) return { code: error.code, id: error.reason.id, ...error.details };
    throw error;
  }
  throw new Error(`"${q}" was answered.`);
}

it('finds the need of four in five examples that it was not trained on', () => {
  const examples = allExamples();
  const network = new NeuralNetwork();
  network.fromJSON(train(examples.filter((_, at) => at % 5 !== 0)));
  const unseen = examples.filter((_, at) => at % 5 === 0);
  const best = ({ features }) => Object.entries(network.run(features)).sort((a, b) => b[1] - a[1])[0][0];
  expect(unseen.filter((each) => best(each) === each.need).length / unseen.length).toBeGreaterThan(0.8);
});

describe('a number, a trophy or a name is used or refused', () => {
  it.each([
    ["can Terrence block the Holy Father's move nineteen", { move: 19 }],
    ["can Terrence block the Holy Father's move twenty-one", { move: 21 }],
    ['kann Terrence Angriff einundzwanzig vom Heiligen Vater blocken', { move: 21 }],
    ['泰伦斯15力量打圣父要几下', { strength: 15, move: null }],
    ['のーうっどは父なる神をパリィできる？', { defender: 'norwood', attacker: 'holy-father' }],
  ])('%s', (q, understood) => expect(ask(q).understood).toMatchObject(understood));

  it('puts a trophy that is worn into the build', () => {
    const q = 'how many hits to kill the Holy Father as Terrence? I have Sinister Claw +2 equipped.';
    expect(ask(q).understood.path).toContain('trophies=60016%3A2');
    expect(refusalOf(q.replace('Sinister Claw +2', 'Zzyzx')).words).toContain('Zzyzx');
  });

  it('says so where advice has no use for a number', () => {
    expect(answer('tips for Edith, I have 77 zzyzx').understood.notes[0].id).toBe('reading.noPart');
  });
});

describe('an attack that is described', () => {
  it.each([
    ['Jenny twirls around and I always get hit', 1],
    ['the Usurper sends balls that chase me, how do I avoid them', 18],
    ['Guderian keeps hooking me in', 16],
    ['希金斯放黑洞把我吸过去怎么办', 5],
    ['古德里安的钩子怎么躲', 16],
    ['ジェニーの竜巻が避けられない', 15],
    ['how do I dodge that 9 hit thing of the Holy Father', 18],
    ['Usurpator Donnerkugeln', 18],
  ])('is found by its look: %s', (q, move) => expect(ask(q)).toMatchObject({ kind: 'ANSWERS', understood: { move } }));

  it('leads with what stops it, if it kills outright', () => {
    expect(ask('Higgins starts praying and then I die instantly').summary).toMatch(
      /^That sounds like .*Staff chant\. .*13 seconds/,
    );
  });

  it("gets the enemy's attacks to pick from, if none fits", () => {
    const refusal = refusalOf("how do I dodge the ascetic's poison cloud");
    expect(refusal).toMatchObject({
      code: 'UNKNOWN_MOVE',
      suggestions: expect.arrayContaining(['Dark blast (move 6)']),
    });
  });

  it('names them in the sentence, where only that is shown', () => {
    expect(() => ask("how do I dodge the ascetic's poison cloud")).toThrow(/one of these: .*Dark blast/);
  });
});

describe('a question with no need that is known', () => {
  it.each(['Jenny', 'what colour is Jenny'])('is refused, with the guide offered: %s', (q) => {
    const { id, examples } = refusalOf(q);
    expect([id, examples[0]]).toEqual(['reading.refusal.noQuestion', 'How do I beat Jenny of Exilium?']);
  });

  it('is told that it is outside combat only if it is', () => {
    expect(refusalOf('my game freezes on startup').id).toBe('reading.refusal.outside');
    expect(refusalOf('when is it safe to attack').id).toBe('reading.refusal.whichEnemy');
  });
});

describe('follow-ups', () => {
  const carried = ({ understood: { attacker, defender, move, phase } }) =>
    Object.fromEntries(Object.entries({ attacker, defender, move, phase }).filter(([, value]) => value !== null));

  it('keep the enemy, the phase, the hero and the move through any number of turns', () => {
    const turns = [
      ['any tips for the Holy Father?', 'GUIDE', {}],
      ['what about phase 2', 'GUIDE', { phase: 2 }],
      ['and as Elena?', 'GUIDE', { phase: 2, defender: 'elena' }],
      ['how much hp', 'FIGHTER', { phase: 2, defender: 'elena' }],
      ['how do I deal with his burning grab', 'ANSWERS', { phase: 2, defender: 'elena', move: 19 }],
      ['can I block it', 'VERDICT', { phase: 2, defender: 'elena', move: 19 }],
      ['what is his hardest hit', 'MOVES', { phase: 2, defender: 'elena' }],
    ];
    let beside = {};
    for (const [q, kind, expected] of turns) {
      const reply = ask(q, beside);
      beside = carried(reply);
      expect([reply.kind, beside], q).toEqual([kind, { attacker: 'holy-father', ...expected }]);
    }
  });

  it('drop the move and the phase for another enemy', () => {
    const reply = ask('can Terrence block the Dog', { attacker: 'holy-father', move: 19, phase: 2 });
    expect(carried(reply)).toEqual({ attacker: 'dog', defender: 'terrence' });
  });

  it('refuse a move with no enemy', () => {
    expect(refusalOf('can I block it', { move: 19 })).toMatchObject({
      code: 'MISSING_PARAMETER',
      parameter: 'attacker',
    });
  });
});

it.each([
  ['圣父怎么打', 'zh'],
  ['ジェニーの隙は？', 'ja'],
  ['Welches Level brauche ich für Katib?', 'de'],
  ['宝泥棒 攻略', 'ja'],
  ['盗宝者 攻略', 'zh'],
  ['can Terrence counter 狗', 'en'],
])('answers "%s" in its language, unless told another', (q, lang) => {
  expect([languageOfQuestion(q), ask(q).lang, ask(q, { lang: 'en' }).lang]).toEqual([lang, spokenFor(lang), 'en']);
});

/** The kinds that can meet each need of the sample. Whether a summary is useful takes a reader to judge. */
const KINDS = {
  attack: ['ANSWERS', 'VERDICT'],
  beat: ['GUIDE', 'ANSWERS'],
  build: ['PLAN', 'TOPIC'],
  damage: ['FIGHT', 'DAMAGE'],
  item: ['ITEMS', 'TOPIC'],
  level: ['STORY'],
  mechanic: ['TOPIC', 'FIGHT'],
  opening: ['OPENINGS'],
  outside: ['refused'],
  party: ['STORY', 'GUIDE', 'MATCHUPS'],
  pattern: ['PATTERN', 'FIGHTER', 'GUIDE'],
  sanity: ['TOPIC', 'FIGHT'],
  talent: ['TALENTS'],
  timing: ['WINDOWS', 'VERDICT', 'ANSWERS', 'MOVES', 'TALENTS'],
  trophy: ['TROPHIES', 'TOPIC', 'PLAN'],
};

it.skipIf(!process.env.RIPOSTE_NEEDS || !GAME_TABLES)(
  'meets 80% of the sample of needs with a fitting kind, and 5% at most with another (needs RIPOSTE_NEEDS and RIPOSTE_GAME_TABLES)',
  async () => {
    const snapshot = await importedSnapshot();
    const kindOf = (q) => {
      try {
        return askOperation.run(snapshot, { q }).kind;
      } catch (error) {
        if (error instanceof InputError) return 'refused';
        throw error;
      }
    };
    const lines = readFileSync(process.env.RIPOSTE_NEEDS, 'utf8').trim().split('\n');
    const sample = lines.map((line) => JSON.parse(line)).map((each) => ({ ...each, kind: kindOf(each.q) }));
    const missed = sample.filter(({ need, kind }) => !KINDS[need].includes(kind));
    const told = missed.map(({ q, kind }) => `${kind}: ${q}`).join('\n');
    expect(missed.length / sample.length, told).toBeLessThanOrEqual(0.2);
    expect(missed.filter(({ kind }) => kind !== 'refused').length / sample.length, told).toBeLessThanOrEqual(0.05);
    expect(sample.filter(({ q, lang }) => languageOfQuestion(q) !== lang)).toEqual([]);
  },
);
