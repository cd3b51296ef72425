import { describe, expect, it } from 'vitest';
import { answerTo } from '../../ask/answer.ts';
import { askOperation } from '../../ask/index.ts';
import { knownQuestions } from '../../ask/known/likeness.ts';
import { readKnown } from '../../ask/known/read.ts';
import { queryOf } from '../../ask/query.ts';
import { namedIn } from '../../ask/reading/read.ts';
import { rolesOf } from '../../ask/roles.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q, more = {}) => askOperation.run(builtInSnapshot(), { q, ...more });
const textOf = (id) => builtInSnapshot().facts.explanations.find((each) => each.id === id).text;

describe('a known question', () => {
  it.each([
    ['viola takes a hit and then her health just trickles away, no poison icon', 'abnormal-viola'],
    ['Kann man die Attributpunkte irgendwo zurücksetzen?', 'respec'],
    ['ヒマワリの近くにいると理性が減っていくんだけど', 'sunflower-sanity'],
    ['盗宝者倒在地上的时候怎么打都不掉血', 'thieves-no-damage'],
  ])('is found in new words: %s', (q, id) => expect(ask(q).explanation.id).toBe(id));

  it('says its written answer, and what that rests on', () => {
    const { summary, explanation } = ask('is there a way to reset my attribute points');
    expect(summary).toBe(textOf('respec'));
    expect(explanation).toMatchObject({ layer: 'BUILT_IN', certainty: 'WIKI', source: expect.stringMatching(/\w/) });
  });

  it('says first that a fact is lacking', () =>
    expect(ask("what is Viola's quickest attack").summary).toMatch(/^I have no facts on how long a move lasts/));

  it('is not the answer for another enemy', () =>
    expect(() => ask('Frollo takes no damage when he falls over, what do I do')).toThrow(/know about Frollo/));

  it('is about the enemy of the page', () =>
    expect(ask('why do they take no damage when they fall over', { attacker: 'treasure-thieves' })).toMatchObject({
      explanation: { id: 'thieves-no-damage' },
      understood: { attacker: 'treasure-thieves' },
    }));

  it('keeps the phase', () =>
    expect(ask('which way should I roll against Edith in phase 2').understood).toMatchObject({
      attacker: 'edith',
      phase: 2,
    }));

  it('keeps the enemy for the next turn, where one answer serves several', () =>
    expect(ask('three spearmen come at me at once and I die').understood.attacker).toBe('spearman'));

  it('goes by where it is only told', () =>
    expect(ask('I did a respec, how do I beat Frollo?').understood.attacker).toBe('frollo'));

  it('leaves a figure to be worked out', () =>
    expect(ask('what is the defence of the Holy Father').summary).toMatch(/^The Holy Father has 79 defence/));
});

describe('every known question', () => {
  const { facts } = builtInSnapshot();

  it('is about fighters who exist, and each explanation has one', () => {
    const slugs = facts.fighters.map(({ slug }) => slug);
    const ids = knownQuestions().map(({ id }) => id);
    expect(knownQuestions().flatMap(({ about }) => about.filter((slug) => !slugs.includes(slug)))).toEqual([]);
    expect(facts.explanations.filter(({ id }) => !ids.includes(id))).toEqual([]);
  });

  it('means a question that is answered', () => {
    const asked = namedIn(facts, 'Viola against Frollo', {});
    const unanswered = knownQuestions().filter((question) => {
      const cast = question.means.includes('{') ? asked.cast : { ...asked.cast, heroes: [], enemies: [] };
      try {
        const reading = readKnown(facts, { ...asked, cast }, { question }, {});
        const query = queryOf(facts, reading, rolesOf(facts, reading), { parameters: {} });
        // Plans are slow, and have their own tests.
        return query.kind !== 'PLAN' && !answerTo(builtInSnapshot(), query).summary;
      } catch {
        return true;
      }
    });
    expect(unanswered.map(({ means }) => means)).toEqual([]);
  });
});

describe('an answer that once misled', () => {
  it.each(['handel phase 2 strategy', 'sanity potion greyed out in dark mist'])('is in English: %s', (q) =>
    expect(ask(q).lang).toBe('en'),
  );

  it.each([
    ["Can I block Jenny's Launcher?", /can break the guard of Terrence, unless/],
    ['Can I parry Jenny?', /^Nobody in the party can truly parry/],
    ['what changes for Jenny in NG+', /^On journey 2, Jenny of Exilium has 2.4 times/],
    ['which bosses are left after Edith', /^After Edith, 6 boss fights are left/],
    ['trophies for poison resistance against Edith', /^For Poison resistance by then, wear Toxic Fang/],
    ['what do I need to max Execution: Enhanced for Terrence', /1 Immundus, 1 Immundus Crystal and 1 Immundus Diamond/],
    ["Can Jenny's phase 2 be skipped", /^You can skip phase 2/],
    ['Which bosses are beasts?', /^The bonus against Beast/],
    ['which talents are a waste', /^No source says which talents to skip/],
    ['which trophies give crit rate', /first: Imperishable Melos Bottle, (?!\w+ Melos)/],
  ])('says what was asked: %s', (q, said) => expect(ask(q).summary).toMatch(said));
});
