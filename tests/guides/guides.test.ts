import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { guide } from '../../core/guides/guide.ts';
import { startServer } from '../support/server.ts';
import { snapshotWith } from '../verdicts/support.ts';
import { argsOf, guideTo, messagesIn, moveIn } from './support.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const get = async (path) => (await server.get(`/v1/guides/${path}`)).body;
const adviceOn = (number, defender, query) => moveIn(guideTo('holy-father', { defender, ...query }), number).advice;
const heroesOf = ({ heroes }, wanted) =>
  heroes.filter(({ available }) => available === wanted).map(({ hero }) => hero.slug);

describe('the guide to the Holy Father', () => {
  it('opens with his tips, and goes on to what to fear', () => {
    const { summary, tips, phases, threats, protection, moves, fightNote } = guideTo('holy-father');
    expect(tips.map(({ phase, move }) => [phase, move])).toEqual([
      [1, 13],
      [null, null],
      [1, null],
      [2, null],
    ]);
    const [first, second] = summary.args.sentences;
    expect([first.args.tip, second]).toEqual([tips[0].text, tips[1].text]);
    expect(fightNote).toBeNull();
    expect(phases[1].moves).toEqual([15, 17, 18, 19, 20, 21, 22]);
    expect(argsOf(phases[1].text, 'guide.phase.heals').share).toBe(0.5);
    expect(argsOf(phases[1].text, 'guide.phase.defence')).toMatchObject({ before: 79, after: 159 });
    expect(threats[0]).toMatchObject({ move: 19, kinds: expect.arrayContaining(['UNBLOCKABLE', 'STATUS']) });
    expect(threats.find(({ text }) => argsOf(text, 'guide.reason.hardest')).move).toBe(18);
    expect(protection.args.type.args.type).toBe('FIRE');
    expect(moves.map(({ advice }) => advice)).toEqual(Array(22).fill(null));
  });

  it('gives the damage that a fight does, for the hero as one arrives or for a build', async () => {
    const damages = [];
    for (const build of ['journey=1', 'level=1', 'journey=4&vitality=40&trophies=Sinister+Claw&casual=true']) {
      const { moves, level } = await get(`holy-father?defender=terrence&${build}`);
      const { body } = await server.get(`/v1/fights/terrence/holy-father?${build}`);
      expect([level, moves[1].damage]).toEqual([body.level, body.threats.find(({ move }) => move === 2).damage]);
      damages.push(moves[1].damage.max);
    }
    expect(new Set(damages).size).toBe(3);
  });

  it('advises the most rewarding answer that is sure or probable, else the dodge', () => {
    const all = { talents: 'all' };
    expect(adviceOn(1, 'norwood', all)).toMatchObject({ mechanic: 'COUNTER', verdict: 'UNCERTAIN', chance: 0.95 });
    expect(adviceOn(14, 'elena')).toMatchObject({ mechanic: 'REFLECT', verdict: 'YES', chance: null });
    expect(adviceOn(9, 'elena')).toMatchObject({ mechanic: 'REFLECT', coverage: 'SOME', parts: [3] });
    expect(adviceOn(1, 'terrence')).toMatchObject({ mechanic: 'BLOCK', window: { start: 0.12, end: 0.41 } });
    const grab = adviceOn(19, 'terrence');
    expect(grab).toMatchObject({ mechanic: 'DODGE', window: { start: 0 } });
    expect(argsOf(grab.text, 'guide.advice.unblockable')).toEqual({ probably: false });
  });

  it('passes over what a player could not use', () => {
    // A shot from afar, and the closing blast of an art.
    expect(adviceOn(14, 'norwood', { talents: 'all' }).mechanic).toBe('BEAT_BACK');
    expect(adviceOn(1, 'jerold')).toMatchObject({ mechanic: 'BEAT_BACK', using: { move: 102, part: 1 } });
  });

  it.each([
    ['holy-father', 2, 'guide.advice.ailment'],
    ['maddened-ascetic', 9, 'guide.advice.tiring'],
    ['maddened-ascetic', 7, 'guide.advice.costly'],
  ])('advises no block of %s, move %i, and says why', (enemy, move, why) => {
    const { advice } = moveIn(guideTo(enemy, { defender: 'terrence' }), move);
    expect([advice.mechanic, !!argsOf(advice.text, why)]).toEqual(['DODGE', true]);
  });

  it("goes by the hero's talents", async () => {
    const mechanic = async (talents) =>
      moveIn(await get(`holy-father?defender=norwood&talents=${talents}`), 1).advice.mechanic;
    expect(await Promise.all(['starting', '14110', '14107'].map(mechanic))).toEqual(['BLOCK', 'BEAT_BACK', 'COUNTER']);
  });

  it('keeps to one phase', () => {
    const { moves, threats, tips } = guideTo('holy-father', { phase: 1 });
    expect(moves.map(({ move }) => move)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16]);
    expect(threats.some(({ move }) => move === 19)).toBe(false);
    expect(tips.map(({ phase }) => phase)).toEqual([1, null, 1]);
  });

  it('is the same in GraphQL', async () => {
    const fields = 'summary level tips { text } heroes { available } moves { advice { mechanic } }';
    const query = `{ guide(attacker: "holy-father", defender: "viola", level: 20) { ${fields} } }`;
    const { body } = await server.get(`/graphql?query=${encodeURIComponent(query)}`);
    expect(await get('holy-father?defender=viola&level=20')).toMatchObject(body.data.guide);
  });
});

describe('the party', () => {
  it('is only who can be there', () => {
    const ascetic = guideTo('maddened-ascetic');
    expect(heroesOf(ascetic, true)).toEqual(['terrence']);
    expect(ascetic.heroes[0].hero.slug).toBe('terrence');
    expect(argsOf(ascetic.summary, 'guide.summary.alone').hero.slug).toBe('terrence');
    expect(heroesOf(guideTo('usurper'), false).sort()).toEqual(['elena', 'norwood', 'viola']);
    expect(heroesOf(guideTo('usurper', { journey: 2 }), false)).toEqual(['elena']);
    // The story never places this one, but Elena is in no part of it.
    expect(guideTo('wheel-monster').heroes.at(-1).hero.slug).toBe('elena');
  });

  it('still advises a hero who is away, and says why they are', () => {
    const { summary, moves } = guideTo('usurper', { defender: 'norwood' });
    expect(argsOf(summary, 'party.away').hero.slug).toBe('norwood');
    expect(moves.every(({ advice }) => advice)).toBe(true);
  });

  it('keeps the summary to the hero who was asked about', () => {
    const named = messagesIn(guideTo('frollo', { defender: 'viola' }).summary).flatMap(
      ({ args }) => args.hero?.slug ?? [],
    );
    expect(named).toEqual(['viola']);
  });

  it('needs no talent that the stones do not pay for yet, and names one that must be bought', () => {
    expect(adviceOn(1, 'norwood').mechanic).toBe('BLOCK');
    const later = adviceOn(1, 'norwood', { journey: 2 });
    expect(argsOf(later.text, 'guide.toBuy').talents.map(({ id }) => id)).toEqual([14107]);
    expect(argsOf(adviceOn(1, 'norwood', { talents: 'all' }).text, 'guide.toBuy')).toBeUndefined();
  });

  it('warns a hero who has no guard of nothing that gets past one', () => {
    const kindsFor = (defender) => guideTo('holy-father', { defender }).threats.flatMap(({ kinds }) => kinds);
    expect(kindsFor('terrence')).toContain('UNBLOCKABLE');
    expect(kindsFor('viola')).not.toContain('UNBLOCKABLE');
  });
});

describe('a guide', () => {
  it('calls no attack the hardest where all hit alike, and says where some damage is unknown', () => {
    expect(guideTo('crow').threats.flatMap(({ kinds }) => kinds)).not.toContain('HARDEST');
    const hardestOf = (enemy) =>
      argsOf(
        guideTo(enemy).threats.map(({ text }) => text),
        'guide.reason.hardest',
      );
    expect([hardestOf('usurper'), hardestOf('holy-father')]).toEqual([{ allKnown: false }, { allKnown: true }]);
  });

  it('gives a resistance only where there is something to throw', () => {
    const resistanceOf = (enemy) => guideTo(enemy).weaknesses.find(({ kind }) => kind === 'RESISTANCE');
    expect(['holy-father', 'usurper', 'edith'].map(resistanceOf)).toEqual([undefined, undefined, undefined]);
    expect(argsOf(resistanceOf('jenny-of-exilium').text, 'guide.weakness.least').item.name).toBe('Fire Jar');
  });

  it('lists the items that help, of those that can be had by then', () => {
    const itemsFor = (enemy, query) => guideTo(enemy, query).items.map(({ name }) => name);
    expect(itemsFor('holy-father')).toEqual(['Elixir of Sanity', 'Elixir of Inertia']);
    expect(itemsFor('holy-father', { journey: 2, phase: 2 })).toEqual(['Elixir of Inertia', 'Sour Conifer Leaf']);
    expect(itemsFor('the-first-fallen-handel')[0]).toBe("Ebbinghaus's Essence");
    // He shows himself only once the hero is Lunatic.
    expect(itemsFor('proxy-higgins')).not.toContain('Elixir of Sanity');
  });

  it('advises no distance for drawing what a tip warns of', () => {
    const drawnBy = (enemy, wanted) =>
      guideTo(enemy, { defender: 'terrence' })
        .distances.flatMap(({ kind, text }) => (kind === wanted ? text.args.attacks.args.names : []))
        .map(({ name }) => name);
    expect(drawnBy('maddened-ascetic', 'WORST')).toContain('Dash combo');
    expect(drawnBy('maddened-ascetic', 'BEST')).not.toContain('Dark blast');
    expect(drawnBy('guderian-the-guardian', 'BEST')).not.toContain('Grappling claw');
    expect(drawnBy('the-first-messenger', 'BEST')).toContain('Bone spikes');
  });

  it('advises on no guard, and on an Execution only by what leads to it', () => {
    const { moves, threats } = guideTo('guderian-the-guardian', { defender: 'terrence' });
    expect(moves.filter(({ move }) => [3, 8, 19].includes(move))).toEqual([]);
    expect(argsOf(moveIn({ moves }, 108).advice.text, 'guide.advice.follows').moves).toMatchObject([{ number: 16 }]);
    expect([...threats, ...guideTo('assassin').threats].map(({ move }) => move)).not.toContain(108);
  });

  it('is about the encounter that was named', async () => {
    const names = async (name) => (await get(encodeURIComponent(name))).moves.map((move) => move.name).join();
    expect(await names('Elena (second duel)')).toContain('Two-sword');
    expect(await names('Elena (first duel)')).not.toContain('Two-sword');
    expect(await get('butcher')).toMatchObject({ encounter: 'Butcher', tips: [] });
    const rematch = await get(encodeURIComponent('Maddened Ascetic (rematch)'));
    expect([rematch.phases, rematch.tips.length]).toEqual([[], 2]);
    expect(rematch.level).toBeGreaterThan((await get('maddened-ascetic')).level);
  });

  it('follows the facts', () => {
    const { facts } = snapshotWith('dog', (dog) => {
      dog.setPieces = [{ number: 1, kind: 'INSTANT_KILL', moves: [1], answers: ['LEAVE'], certainty: 'WIKI' }];
    });
    const { tips, threats, moves } = guide(facts, { attacker: 'dog', defender: 'terrence' });
    expect(tips).toMatchObject([{ move: 1, text: { id: 'danger.kills' } }]);
    expect(threats[0]).toMatchObject({ move: 1, kinds: ['KILLS'] });
    expect(moves[0]).toMatchObject({ killsOutright: true, advice: { mechanic: 'DODGE', timing: null } });
  });

  it.each([
    ['holy-fathre', 404, 'holy-father'],
    ['holy-father?phase=3', 400, '2'],
    ['holy-father?defender=terence', 404, 'terrence'],
    ['holy-father?defender=dog', 400, 'viola'],
    ['holy-father?phse=2', 400, 'phase'],
  ])('refuses %s with %i, and suggests %s', async (path, status, suggestion) => {
    const reply = await server.get(`/v1/guides/${path}`);
    expect(reply.status).toBe(status);
    expect(reply.body.suggestions).toContain(suggestion);
  });

  it('refuses an impossible level with its range', async () => {
    expect(await get('holy-father?level=100')).toMatchObject({ status: 400, bounds: { min: 1, max: 99 } });
  });
});
