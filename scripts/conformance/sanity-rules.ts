import Type from 'typebox';
import { NO_LOADOUT } from '../../core/builds/loadout.ts';
import { heroSheet } from '../../core/builds/read.ts';
import { sanityOf } from '../../core/facts.ts';
import { courseOf, gateOf } from '../../core/fights/course.ts';
import { opponentOf } from '../../core/fights/opponent.ts';
import { playOut } from '../../core/fights/play.ts';
import { restored, sanityAgainst } from '../../core/fights/sanity.ts';
import { partSheet } from '../../core/fights/whole.ts';
import { fighterOf } from '../../core/lookup.ts';
import { talentsOfType } from '../../core/talents.ts';
import { defineRule, flag, fraction, number, type Rule } from './rule.ts';

const FIELDS = {
  fighter: number,
  encounter: Type.Union([Type.String(), Type.Null()]),
  journey: number,
  startingBarShare: fraction,
  maxSanity: number,
  devout: flag,
  sanityRestored: number,
  damagePerHit: number,
  /** With it, each round breaks the hands, and `damagePerHit` is that of the Execution. */
  handHp: Type.Optional(number),
  note: Type.Optional(Type.String()),
};

const RESULTS = [
  'enemyHp',
  'sanityCost',
  'startingSanityShare',
  'phaseStarts',
  'expectedHpShareRemoved',
  'expectedHpShareAfterHeal',
  'hitsToPhase',
  'executions',
  'sanityAtEnd',
  'hpFloorAfter',
];

export const SANITY_RULES: Record<string, Rule> = {
  sanity: defineRule(
    FIELDS,
    (given, facts) => {
      const hero = fighterOf(facts, 'terrence');
      const talents = new Map(given.devout ? talentsOfType(hero, 'SanAttackSub').map(({ id }) => [id, 1]) : []);
      const sheet = heroSheet(facts, hero, null, { ...NO_LOADOUT, talents, typed: { sanity: given.maxSanity } });
      const stage = { journey: given.journey, encounter: given.encounter ?? undefined };
      const opponent = opponentOf(facts, fighterOf(facts, given.fighter), stage);
      const rule = sanityOf(opponent.fighter, opponent.stage.encounter);
      const sanity = sanityAgainst(sheet, rule, given.startingBarShare);
      if (!sanity) return {};
      const bouts = courseOf(opponent.fighter, opponent.stage.encounter).map((leg) => {
        const enemy = opponent.sheetIn(leg.phases[0]);
        const gate = given.handHp === undefined ? undefined : gateOf(leg.pieces);
        const passedOn = (gate && partSheet(enemy, gate)?.stats.hp?.min) ?? 0;
        const round = gate && { parts: gate.count ?? 1, usesForEach: 1, passedOn, execution: given.damagePerHit };
        return { leg, hp: enemy.stats.hp?.min ?? 0, hits: [given.damagePerHit], round };
      });
      const { change, stages, ...played } = playOut(bouts, restored(sanity, given.sanityRestored));
      const last = bouts.at(-1);
      return {
        enemyHp: last?.hp,
        sanityCost: rule?.cost.max,
        startingSanityShare: sanity.start / given.maxSanity,
        phaseStarts: !!change,
        expectedHpShareRemoved: change?.removed ?? null,
        expectedHpShareAfterHeal: change?.hpAfter ?? null,
        hitsToPhase: change?.hits ?? null,
        executions: change?.rounds ?? stages[0]?.rounds,
        // The cases give Sanity to two places, and a floor as the game keeps it: 1 HP under its share, and at least 1.
        sanityAtEnd: Math.round(played.sanity * 100) / 100,
        hpFloorAfter: last?.leg.floors[0] === undefined ? null : Math.max(1, last.leg.floors[0] * last.hp - 1),
      };
    },
    { needs: 'builtIn', tolerance: 0.002, flat: { marker: 'sanityCost', expected: RESULTS } },
  ),
};
