import { beforeAll, describe, expect, it } from 'vitest';
import { isHarmless, setPiecesOf } from '../../core/facts.ts';
import { pathsFrom } from '../../core/fights/talent-paths.ts';
import { guide } from '../../core/guides/index.ts';
import { isSureOrProbable } from '../../core/likelihood.ts';
import { isEnemy, playableHeroes, rowOf } from '../../core/lookup.ts';
import { patterns } from '../../core/patterns/patterns.ts';
import { arrivalAt } from '../../core/story/arrival.ts';
import { canPay, itemsBy } from '../../core/story/reach.ts';
import { ownedTalents } from '../../core/talents.ts';
import { judge } from '../../core/verdicts/judge.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** Every boss for every hero and for none, and every other enemy for one hero. */
function everyGuide(facts) {
  const heroes = playableHeroes(facts);
  return facts.fighters.filter(isEnemy).flatMap((enemy, index) =>
    (enemy.encounters ?? [{}]).flatMap(({ name: encounter }) =>
      (enemy.boss ? [undefined, ...heroes] : [heroes[index % heroes.length]]).map((hero) => ({
        enemy,
        encounter,
        hero,
        arrival: arrivalAt(facts, { enemy, encounter }),
        told: guide(facts, { attacker: enemy.id, defender: hero?.id, encounter }),
      })),
    ),
  );
}

const adviceIn = ({ moves }) => moves.flatMap(({ move, advice }) => (advice ? { move, ...advice } : []));

function holdsForEveryEnemy(snapshotOf, isImported) {
  let [facts, guides] = [];
  beforeAll(async () => {
    ({ facts } = await snapshotOf());
    guides = everyGuide(facts);
  }, 60_000);

  /** `check` yields each fault of one guide. */
  const faultsBy = (check) =>
    guides.flatMap((each) =>
      [...check(each)].map((fault) => `${each.hero?.slug} against ${each.enemy.slug}: ${fault}`),
    );

  it('reads as short, whole sentences, and says none twice', () => {
    const faults = faultsBy(function* ({ told }) {
      const { headline, summary, tactics, tips, phases, weaknesses, threats, heroes, distances, openings, items } =
        told;
      const entries = [tips, phases, weaknesses, threats, heroes, distances, openings, items]
        .flat()
        .map(({ text }) => text);
      for (const text of [headline, summary, tactics, ...entries, ...adviceIn(told).map((advice) => advice.text)]) {
        if (!/^[^a-z].*\.$/.test(text) || /undefined|null|NaN|=| {2}| [.,;]/.test(text)) yield text;
      }
      if (headline.length > 140 || summary.split(/(?<=\.) /).length > 5) yield 'too long';
      if (new Set(entries).size < entries.length) yield 'says a thing twice';
    });
    expect(faults).toEqual([]);
  });

  it('gives advice that a verdict bears out by both accounts of the rules', () => {
    let advised = 0;
    const faults = faultsBy(function* ({ enemy, hero, told }) {
      if (adviceIn(told).length !== (hero ? told.moves.length : 0)) yield 'advice is missing';
      for (const { move, mechanic, using, parts } of adviceIn(told)) {
        for (const part of mechanic === 'DODGE' ? [] : parts) {
          const row = rowOf(enemy, move, part);
          const question = { mechanic, defender: hero.id, attacker: enemy.id, move, part, using: using.move };
          const verdicts = ['ARTICLE', 'GAME'].map((rules) => judge(facts, { ...question, rules }));
          if (isHarmless(row.move, row.part) || !verdicts.every(isSureOrProbable)) yield `${mechanic} ${move}.${part}`;
          advised++;
        }
      }
    });
    expect(faults.slice(0, 20)).toEqual([]);
    expect(advised).toBeGreaterThan(1000);
  });

  it('leads with what kills outright, and never contradicts a set piece', () => {
    let kills = 0;
    const faults = faultsBy(function* ({ enemy, encounter, told }) {
      const pieces = setPiecesOf(enemy, { encounter });
      const deadly = pieces.filter(({ kind }) => kind === 'INSTANT_KILL');
      kills += deadly.length;
      if (deadly.length > 0 && (told.threats[0].kinds[0] !== 'KILLS' || told.headline !== told.tips[0].text))
        yield 'no lead';
      for (const { moves } of deadly) {
        if (!told.tips.slice(0, deadly.length).some(({ move }) => moves.includes(move))) yield `no tip on ${moves}`;
      }
      for (const { kind, moves = [], answers = [] } of pieces) {
        for (const { move, advice } of told.moves.filter((each) => moves.includes(each.move))) {
          if (kind === 'NO_ATTACK') yield `${move} is no attack`;
          if (!advice || !['INSTANT_KILL', 'HAZARD', 'DISABLES_HERO', 'ENDING'].includes(kind)) continue;
          if (advice.using && advice.using.move !== 102) yield `${advice.mechanic} ${move}`;
          if (kind === 'INSTANT_KILL' && !answers.includes('DODGE') && advice.timing) yield `a dodge of ${move}`;
        }
      }
    });
    expect(faults).toEqual([]);
    expect(kills).toBe(5 * 7);
  });

  it('leaves out no move that a source calls an attack, unless it is a guard', () => {
    const faults = faultsBy(function* ({ enemy, encounter, told }) {
      const guards = setPiecesOf(enemy, { encounter }).flatMap(({ kind, moves }) =>
        kind === 'COUNTER_STANCE' ? moves : [],
      );
      for (const { number, attacks } of encounter ? [] : enemy.moves) {
        if (attacks && !guards.includes(number) && !told.moves.some(({ move }) => move === number)) yield number;
      }
    });
    expect(faults).toEqual([]);
  });

  it('asks only for heroes, talents and items that can be had by then', () => {
    const faults = faultsBy(function* ({ hero, arrival, told }) {
      if (!arrival) return;
      if (told.heroes.length > 0 && !arrival.fight.heroes.includes(told.heroes[0].hero.id)) yield 'the best hero';
      const atHand = itemsBy(facts, arrival.fight).map(({ id }) => id);
      for (const { id, name } of told.items) if (!atHand.includes(id)) yield name;
      if (!arrival.heroes.includes(hero)) return;
      const needed = adviceIn(told).flatMap(({ requires }) => requires.map(({ id }) => id));
      const paths = pathsFrom(hero, ownedTalents(hero, 'starting')).filter(
        (path) => path.at(-1).level === 1 && needed.includes(path.at(-1).talent.id),
      );
      const together = [...new Map(paths.flat().map((step) => [step.talent, step])).values()];
      if (!canPay(together, arrival.stones)) yield `talents ${[...new Set(needed)]}`;
    });
    expect(faults).toEqual([]);
  });

  it('says to keep away only where no attack starts', () => {
    let safe = 0;
    const faults = faultsBy(function* ({ enemy, encounter, hero, told }) {
      for (const { kind, phase, from } of enemy.boss && hero ? [] : told.distances) {
        if (kind !== 'SAFE') continue;
        safe++;
        const { sectors } = patterns(facts, { enemy: enemy.id, encounter, phase: phase ?? undefined });
        const beyond = sectors.flatMap(({ bands }) => bands).filter(({ to }) => (to ?? Infinity) > from);
        if (beyond.some(({ openers }) => openers.some(({ attacks }) => attacks))) yield `beyond ${from} m`;
      }
    });
    expect(faults).toEqual([]);
    expect(safe).toBeGreaterThan(20);
  });

  it('has openings only from the tables', () => {
    const withOpenings = guides.filter(({ enemy, told }) => enemy.boss && told.openings.length > 0);
    expect(withOpenings.length > 100).toBe(isImported);
    expect(withOpenings.length === 0).toBe(!isImported);
  });
}

describe('every guide from the built-in facts', () => holdsForEveryEnemy(builtInSnapshot, false));
describeWithTables("every guide from the game's tables", () => holdsForEveryEnemy(importedSnapshot, true));
