import { statusOf } from '../../checks.ts';
import { single } from '../../damage/ranges.ts';
import { type ProjectileKind, REFLECTABLE_KINDS } from '../../facts.ts';
import { fighterRef, figureOf, firesShot, type Row, shotOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { PARRY_FREEZE_SECONDS, parryTalents } from '../../rules/parry.ts';
import {
  isReflectableKind,
  optsOut,
  PARABOLA,
  REFLECT_RANGE_METRES,
  REFLECTION_STREAK,
  type ReturnPath,
  reflectShot,
  returnPath,
} from '../../rules/reflection.ts';
import { listed, nameOf, possessiveOf, projectileText, rangeText } from '../../wording.ts';
import type { CheckRule, MechanicRules, Pair } from '../mechanic.ts';
import { cancelledHit, damageIn, rowsAtStake } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import type { Outcome } from '../types.ts';
import { hasBoxCheck, talentTreeCaveats, usesBox } from './box.ts';
import { attackText, windowCheck } from './common.ts';

function kindOf({ query }: Situation, row: Row | null): ProjectileKind | null {
  return query.projectile ?? (row && (row.part.projectile ?? shotOf(row)?.projectile)) ?? null;
}

function shooterOptsOut(situation: Situation, row: Row | null): boolean {
  return situation.attacker !== null && optsOut(situation.attacker, kindOf(situation, row), situation.ruleset);
}

export const reflectableCheck: CheckRule = {
  code: 'REFLECTABLE',
  about: 'ATTACKER',
  variesByRuleset: true,
  status(situation, _, row) {
    const kind = kindOf(situation, row);
    if (shooterOptsOut(situation, row)) return 'FAIL';
    if (kind) return statusOf(isReflectableKind(kind));
    return row && firesShot(row) === false ? 'FAIL' : 'UNKNOWN';
  },
  explain({ situation, row }, status) {
    const { attacker, query } = situation;
    const kind = kindOf(situation, row);
    const attack = attacker && row ? attackText(attacker, row) : 'the attack';
    const isMelee = !kind && row && firesShot(row) === false;
    if (attacker && shooterOptsOut(situation, row) && (!isMelee || query.move === undefined)) {
      const shots = query.move === undefined && !kind ? 'every shot' : 'this shot';
      return { clause: `${possessiveOf(attacker)} script switches reflection off for ${shots}` };
    }
    if (isMelee) {
      const { shots, ranged } = row.move.origins;
      return { clause: `${attack} fires no shot`, source: shots ?? ranged };
    }
    if (kind) {
      const clause = `a ${projectileText(kind)} shot ${status === 'PASS' ? 'can' : "can't"} be reflected`;
      return {
        clause,
        source: query.projectile ? 'request' : (row?.part.origins.projectile ?? row?.move.origins.shots),
      };
    }
    const kinds = REFLECTABLE_KINDS.filter((each) => !attacker || !optsOut(attacker, each, situation.ruleset));
    const condition = `it is a ${listed(kinds.map(projectileText), 'or')} shot`;
    return {
      clause: `no table says what kind of shot ${attack} ${row?.move.ranged ? 'is' : 'is, if any'}`,
      gaps: [{ fact: `the projectile kind of ${attack}`, parameter: 'projectile', import: 'a correction', condition }],
    };
  },
};

const targetedCheck: CheckRule = {
  code: 'TARGETED',
  about: 'DEFENDER',
  status: ({ query }) => statusOf(query.targeted ?? true),
  explain: ({ situation: { defender } }, status) => ({
    clause: `${nameOf(defender)} is ${status === 'PASS' ? "among the shot's targets" : "not among the shot's targets, and friendly fire does not bounce"}`,
  }),
};

const PATH_TEXTS: Record<ReturnPath, string> = {
  TO_SHOOTER: `flies back at the shooter for up to ${REFLECT_RANGE_METRES} m`,
  BACK_ALONG_PATH: `goes back along its path for up to ${REFLECT_RANGE_METRES} m`,
  ARC_TO_SHOOTER: 'arcs back at the shooter',
  ARC_AHEAD: `lands ${PARABOLA.landingMetres} m ahead`,
};

function reflectOutcome(pair: Pair): Outcome | null {
  const { situation, row } = pair;
  const { attacker, defender, query, ruleset } = situation;
  if (!attacker) return null;
  const kind = kindOf(situation, row);
  const shooterAlive = query.shooterAlive ?? true;
  const path = kind && returnPath(kind, shooterAlive, ruleset);
  const shot = reflectShot(attacker, defender, ruleset);
  const hit = shooterAlive ? damageIn(situation, rowsAtStake(pair), { striker: shot.statsOf, victim: attacker }) : null;
  const damage = hit?.damage ?? null;
  const by = `by ${possessiveOf(shot.statsOf)} attack stat${hit?.caveat ? `, ${hit.caveat}` : ''}`;
  const hits = damage ? `; a hit on the shooter deals ${rangeText(damage)}, ${by}` : '';
  const { fighter, reflections, seconds } = REFLECTION_STREAK;
  return cancelledHit(
    `The shot becomes ${possessiveOf(defender)} and ${path ? PATH_TEXTS[path] : 'is sent back'}${hits}.`,
    {
      ...(shooterAlive && {
        damage,
        poiseDamage: row && single(figureOf(row, 'poiseDamage')),
        resilienceDamage: row?.part.resilienceDamage ?? null,
        weakened: null,
      }),
      freezeSeconds: PARRY_FREEZE_SECONDS,
      shot: {
        owner: fighterRef(shot.owner, query.lang),
        statsOf: fighterRef(shot.statsOf, query.lang),
        path,
        rangeMetres: path === 'ARC_AHEAD' ? PARABOLA.landingMetres : REFLECT_RANGE_METRES,
        launchAngle: kind === 'PARABOLIC' ? PARABOLA.launchAngle : null,
        gravity: kind === 'PARABOLIC' ? PARABOLA.gravity : null,
      },
      effects:
        defender.id === fighter
          ? [`It counts toward the achievement for ${reflections} reflections within ${seconds} seconds.`]
          : [],
    },
  );
}

export const reflect: MechanicRules = {
  ...MECHANIC_TABLE.REFLECT,
  checks: [hasBoxCheck, windowCheck('PARRY_BOX'), reflectableCheck, targetedCheck],
  isCandidate: usesBox,
  talents: ({ defender }) => parryTalents(defender),
  outcome: (pair, failed) => (failed ? null : reflectOutcome(pair)),
  assumptions: ({ situation: { query, defender } }) =>
    query.targeted === undefined ? [`The shot is aimed at ${nameOf(defender)}.`] : [],
  optionCaveats: ({ defender }) => talentTreeCaveats(defender),
  attackCaveats: ({ situation: { ruleset } }, { atMost }) =>
    atMost > 0 && ruleset.reflectedShotUsesStatsOf === 'PARRIER'
      ? [
          "That a reflected shot uses the parrier's stats is the article's inference; the game's scripts keep the shooter's.",
        ]
      : [],
};
