import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isHarmless } from '../../core/facts.ts';
import { guide } from '../../core/guides/index.ts';
import { judge, rowOf } from '../../core/index.ts';
import { isSureOrProbable } from '../../core/likelihood.ts';
import { isEnemy, playableHeroes } from '../../core/lookup.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { snapshotWith } from '../verdicts/support.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const get = async (path) => (await server.get(`/v1/guides/${path}`)).body;
const adviceOn = ({ moves }, number) => moves.find(({ move }) => move === number).advice;
const textsOf = (entries) => entries.map(({ text }) => text).join(' ');

describe('the guide to the Holy Father', () => {
  it('leads with what to fear, what works and who suits the fight', async () => {
    const { headline, summary, phases, weaknesses, threats, protection, heroes, moves } = await get('holy-father');
    expect(headline).toMatch(/Norwood .* Burning grab/);
    expect(summary).toMatch(
      /^[^.]*dodge Burning grab, which can't be blocked.* turns Lunatic.* weak point.* can't be backstabbed.* Norwood suits/,
    );
    expect(phases[1].moves).toEqual([15, 17, 18, 19, 20, 21, 22]);
    expect(phases[1].text).toContain('defence rises from 79 to 159');
    expect(textsOf(weaknesses)).toContain('resists physical damage least (79, against 91 for elemental)');
    expect(threats[0]).toMatchObject({ move: 19, kinds: expect.arrayContaining(['UNBLOCKABLE', 'STATUS']) });
    expect(threats.find(({ text }) => text.includes('hits hardest')).move).toBe(18);
    expect(protection).toMatch(/^Fire resistance/);
    expect(heroes.map(({ hero }) => hero.slug)).toEqual(['norwood', 'elena', 'jerold', 'terrence', 'benita', 'viola']);
    expect(moves.map(({ advice }) => advice)).toEqual(Array(22).fill(null));
  });

  it('gives the damage that /v1/damage does', async () => {
    const { moves } = await get('holy-father?defender=terrence&journey=4');
    const { body } = await server.get('/v1/damage?attacker=holy-father&move=2&defender=terrence&journey=4');
    expect(moves[1].damage).toEqual(body.damage);
  });

  it('advises the most rewarding answer that is sure or probable, else the dodge', async () => {
    const [terrence, norwood, elena] = await Promise.all(
      ['terrence', 'norwood', 'elena'].map((hero) => get(`holy-father?defender=${hero}`)),
    );
    expect(adviceOn(norwood, 1)).toMatchObject({ mechanic: 'COUNTER', verdict: 'UNCERTAIN', chance: 0.95 });
    expect(adviceOn(elena, 14)).toMatchObject({ mechanic: 'REFLECT', verdict: 'YES', chance: null });
    expect(adviceOn(elena, 9)).toMatchObject({ mechanic: 'REFLECT', coverage: 'SOME', parts: [3] });
    expect(adviceOn(terrence, 1)).toMatchObject({ mechanic: 'BLOCK', window: { start: 0.12, end: 0.41 } });
    expect(adviceOn(terrence, 19)).toMatchObject({
      mechanic: 'DODGE',
      text: expect.stringContaining("can't be blocked"),
    });
    expect(adviceOn(terrence, 19).timing.text).toContain('first quarter of your dodge');
  });

  it('passes over what a player could not use', async () => {
    const advice = async (hero, move) => adviceOn(await get(`holy-father?defender=${hero}`), move);
    // A shot from afar, the closing blast of an art, and a block that lets half of the damage through.
    expect((await advice('norwood', 14)).mechanic).toBe('BEAT_BACK');
    expect(await advice('jerold', 1)).toMatchObject({ mechanic: 'BEAT_BACK', using: { move: 102, part: 1 } });
    expect((await advice('terrence', 17)).mechanic).toBe('DODGE');
  });

  it("goes by the hero's talents", async () => {
    const mechanic = async (talents) =>
      adviceOn(await get(`holy-father?defender=norwood&talents=${talents}`), 1).mechanic;
    expect(await Promise.all(['starting', '14110', '14107'].map(mechanic))).toEqual(['BLOCK', 'BEAT_BACK', 'COUNTER']);
  });

  it('keeps to one phase', async () => {
    const { moves, weaknesses, threats } = await get('holy-father?phase=1');
    expect(moves.map(({ move }) => move)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16]);
    expect(threats.some(({ move }) => move === 19)).toBe(false);
    expect(textsOf(weaknesses)).toContain('(79,');
    expect(textsOf((await get('holy-father?phase=2')).weaknesses)).toContain('(159,');
  });

  it('is the same in GraphQL', async () => {
    const query = '{ guide(attacker: "holy-father", defender: "viola") { summary moves { advice { mechanic } } } }';
    const { body } = await server.get(`/graphql?query=${encodeURIComponent(query)}`);
    expect(await get('holy-father?defender=viola')).toMatchObject(body.data.guide);
  });
});

describe('a guide', () => {
  it('does not advise a block that the hero has no stamina for', async () => {
    expect(adviceOn(await get('holy-father?defender=terrence'), 18)).toMatchObject({
      mechanic: 'DODGE',
      text: expect.stringContaining('more stamina than you start with'),
    });
  });

  it('calls no attack the hardest where all hit alike', async () => {
    expect((await get('crow')).summary).not.toContain('hardest');
  });

  it('is about the encounter that was named', async () => {
    const names = async (name) => (await get(encodeURIComponent(name))).moves.map((move) => move.name).join();
    expect(await names('Elena (second duel)')).toContain('Two-sword');
    expect(await names('Elena (first duel)')).not.toContain('Two-sword');
    expect((await get('butcher')).summary).toMatch(/The Butcher resists/);
    const rematch = await get(encodeURIComponent('Maddened Ascetic (rematch)'));
    expect(rematch.phases).toEqual([]);
    expect(textsOf(rematch.weaknesses)).toContain('(123,');
  });

  it("says what a hero's answer takes, and what to do otherwise", async () => {
    const { summary, caveats, moves } = await get('frollo?defender=elena');
    expect(summary).toMatch(/^As Elena, parry .*disputed by the game's scripts\); otherwise .*beat back/);
    expect(caveats[moves[0].advice.caveats[0]]).toMatch(/^By the game's scripts the answer is "no"/);
    const norwood = await get('holy-father?defender=norwood');
    expect(norwood.summary).toMatch(/Revenge \(.*Rage.*\); otherwise/);
    expect(norwood.headline).toMatch(/counter most attacks with Revenge \(.*Rage/);
  });

  it('fears no move that is not known to attack', async () => {
    const { threats, moves } = await get('frollo');
    expect(moves.some(({ name }) => name === 'Forward roll')).toBe(true);
    expect(textsOf(threats)).not.toContain('Forward roll');
  });

  it('follows the facts', () => {
    const { facts } = snapshotWith('dog', (dog) => {
      Object.assign(dog, {
        backstabbable: true,
        hasWeakPoint: true,
        weakPoint: { damage: 3, poise: 1, resilience: 1 },
      });
      dog.stats[0].resistances.dark = 1;
      dog.moves[0].statuses = ['Instant kill'];
    });
    const { summary } = guide(facts, { attacker: 'dog' });
    expect(summary).toMatch(/Light x3, which kills outright.* can be backstabbed/);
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
});

function holdsForEveryEnemy(snapshotOf) {
  it('reads as short, whole sentences, and gives advice that a verdict bears out', async () => {
    const { facts } = await snapshotOf();
    const heroes = playableHeroes(facts);
    const faults = [];
    let advised = 0;
    facts.fighters.filter(isEnemy).forEach((enemy, index) => {
      for (const hero of enemy.boss ? [undefined, ...heroes] : [heroes[index % heroes.length]]) {
        const { headline, summary, ...rest } = guide(facts, { attacker: enemy.id, defender: hero?.id });
        const fault = (what) => faults.push(`${hero?.slug} against ${enemy.slug}: ${what}`);
        const advice = rest.moves.flatMap((move) => (move.advice ? { move: move.move, ...move.advice } : []));
        const entries = [rest.phases, rest.weaknesses, rest.threats, rest.heroes, advice].flat();
        for (const text of [headline, summary, ...entries.map((entry) => entry.text)])
          if (!/^[^a-z].*\.$/.test(text) || /undefined|null|NaN|=| {2}| [.,;]/.test(text)) fault(text);
        if (headline.length > 140 || summary.split(/(?<=\.) /).length > 5) fault('too long');
        if (advice.length !== (hero ? rest.moves.length : 0)) fault('advice is missing');
        for (const { move, mechanic, using, parts, timing } of advice) {
          if (!timing) fault(`no timing for ${move}`);
          for (const part of mechanic === 'DODGE' ? [] : parts) {
            const row = rowOf(enemy, move, part);
            const alone = judge(facts, {
              mechanic,
              defender: hero.id,
              attacker: enemy.id,
              move,
              part,
              using: using.move,
            });
            if (isHarmless(row.move, row.part) || !isSureOrProbable(alone)) fault(`${mechanic} ${move}.${part}`);
            advised++;
          }
        }
      }
    });
    expect(faults).toEqual([]);
    expect(advised).toBeGreaterThan(1000);
  });
}

describe('every guide from the built-in facts', () => holdsForEveryEnemy(builtInSnapshot));
describeWithTables("every guide from the game's tables", () => holdsForEveryEnemy(importedSnapshot));
