import { message } from '../../../messages/message.ts';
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
  reflectShot,
  returnPath,
} from '../../rules/reflection.ts';
import type { Outcome } from '../../shapes.ts';
import type { CheckRule, MechanicRules, Pair } from '../mechanic.ts';
import { cancelledHit, damageIn, rowsAtStake } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { hasBoxCheck, ownsBox, talentTreeCaveats, usesBox } from './box.ts';
import { attackSaid, windowCheck } from './common.ts';

function kindOf({ query }: Situation, row: Row | null): ProjectileKind | null {
  return query.projectile ?? (row && (row.part.projectile ?? shotOf(row)?.projectile)) ?? null;
}

function shooterOptsOut(situation: Situation, row: Row | null): boolean {
  return situation.attacker !== null && optsOut(situation.attacker, kindOf(situation, row), situation.ruleset);
}

export const reflectableCheck: CheckRule = {
  code: 'REFLECTABLE',
  about: 'ATTACKER',
  status(situation, _, row) {
    const kind = kindOf(situation, row);
    if (shooterOptsOut(situation, row)) return 'FAIL';
    if (kind) return statusOf(isReflectableKind(kind));
    return row && firesShot(row) === false ? 'FAIL' : 'UNKNOWN';
  },
  explain(pair, status) {
    const { situation, row } = pair;
    const { attacker, query } = situation;
    const kind = kindOf(situation, row);
    const attack = attackSaid(pair);
    const isMelee = !kind && row && firesShot(row) === false;
    if (attacker && shooterOptsOut(situation, row) && (!isMelee || query.move === undefined)) {
      return { clause: message('verdict.reflect.optsOut', { attacker, isEvery: query.move === undefined && !kind }) };
    }
    if (isMelee) {
      const { shots, ranged } = row.move.origins;
      return { clause: message('verdict.reflect.noShot', { attack }), namesRow: true, source: shots ?? ranged };
    }
    if (kind) {
      const clause = message('verdict.reflect.kind', {
        kind: message(`term.projectile.${kind}`),
        holds: status === 'PASS',
      });
      return {
        clause,
        source: query.projectile ? 'request' : (row?.part.origins.projectile ?? row?.move.origins.shots),
      };
    }
    const kinds = REFLECTABLE_KINDS.filter((each) => !attacker || !optsOut(attacker, each, situation.ruleset));
    const condition = message('verdict.whatIf.projectile', {
      kinds: kinds.map((each) => message(`term.projectile.${each}`)),
    });
    return {
      clause: message('verdict.reflect.unknownKind', { attack, isRanged: row?.move.ranged }),
      gaps: [
        {
          fact: message('verdict.reflect.kindFact', { attack }),
          parameter: 'projectile',
          import: 'CORRECTION',
          condition,
        },
      ],
    };
  },
};

const targetedCheck: CheckRule = {
  code: 'TARGETED',
  about: 'DEFENDER',
  status: ({ query }) => statusOf(query.targeted ?? true),
  explain: ({ situation: { defender } }, status) => ({
    clause: message('verdict.reflect.targeted', { defender, holds: status === 'PASS' }),
  }),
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
  const metres = path === 'ARC_AHEAD' ? PARABOLA.landingMetres : REFLECT_RANGE_METRES;
  const streak = defender.traits?.reflectionStreak;
  const summary = message('verdict.outcome.reflected', {
    defender,
    path,
    metres,
    damage,
    statsOf: shot.statsOf,
    caveat: hit?.caveat,
  });
  return cancelledHit(summary, {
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
      rangeMetres: metres,
      launchAngle: kind === 'PARABOLIC' ? PARABOLA.launchAngle : null,
      gravity: kind === 'PARABOLIC' ? PARABOLA.gravity : null,
    },
    effects: [
      streak && message('verdict.effect.streak', streak),
      ruleset.weighsBoth && shooterAlive && message('verdict.sides.shotStats'),
      ruleset.weighsBoth && kind === 'PARABOLIC' && message('verdict.sides.parabola', { metres }),
    ].filter((said) => !!said),
  });
}

export const reflect: MechanicRules = {
  ...MECHANIC_TABLE.REFLECT,
  checks: [hasBoxCheck, windowCheck('PARRY_BOX'), reflectableCheck, targetedCheck],
  variesByRuleset: ({ defender, attacker }) => ownsBox(defender) || attacker?.traits?.optsOut !== undefined,
  isCandidate: usesBox,
  talents: ({ defender }) => parryTalents(defender),
  outcome: (pair, failed) => (failed ? null : reflectOutcome(pair)),
  assumptions: ({ situation: { query, defender } }) =>
    query.targeted === undefined ? [message('verdict.assumed.targeted', { defender })] : [],
  optionCaveats: ({ defender }) => talentTreeCaveats(defender),
  attackCaveats: ({ situation: { ruleset } }, { atMost }) =>
    atMost > 0 && ruleset.reflectedShotUsesStatsOf === 'PARRIER' ? [message('verdict.caveat.parriersStats')] : [],
};
