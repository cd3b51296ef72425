import { message, paragraph } from '../../messages/message.ts';
import { verdictOf } from '../checks.ts';
import type { Mechanic } from '../mechanics.ts';
import type { Verdict } from '../shapes.ts';
import type { CheckCode, VerdictQuery } from '../verdicts/types.ts';
import { verdict } from '../verdicts/verdict.ts';
import { blockedHits } from './combatant.ts';
import { record, type Turn, unknown } from './turn.ts';
import type { Hit } from './types.ts';

/** The question that a hit puts to the verdict engine, with the gauges as they now stand. */
function queryOf({ query, hit, striker, victim }: Turn, mechanic: Mechanic): VerdictQuery {
  return {
    ...hit,
    ...(hit.trap === undefined && { attacker: striker.fighter.id, part: hit.part ?? 1 }),
    mechanic,
    defender: victim.fighter.id,
    usingPart: hit.usingPart ?? 1,
    talents: victim.given.talents,
    rules: query.rules,
    journey: victim.stats?.journey ?? query.journey,
    stamina: victim.gauges.stamina ?? undefined,
    // An unknown bar is put as empty, so that a stagger of NONE holds for any bar.
    resilience: striker.gauges.resilience ?? 0,
    huge: striker.given.huge,
    blockedHits: hit.blockedHits ?? blockedHits(victim, hit.using),
  };
}

/** The field that settles a mechanic when no what-if of the verdict's does. */
const FALLBACKS: Partial<Record<Mechanic, keyof Hit>> = { DODGE: 'invulnerable', BLOCK: 'guarding' };

interface Adjustments {
  overrides?: Partial<VerdictQuery>;
  /** Checks that the step settles by itself. */
  ignoring?: readonly CheckCode[];
}

/** Records a mechanic's verdict, and gives it if the mechanic works. An uncertain one stops the exchange. */
export function attempt(
  turn: Turn,
  mechanic: Mechanic,
  { overrides, ignoring = [] }: Adjustments = {},
): Verdict | null {
  if (turn.hit.ruledOut?.includes(mechanic)) return null;
  const asked = verdict(turn.facts, { ...queryOf(turn, mechanic), ...overrides });
  const kept = asked.checks.filter(({ code }) => !ignoring.includes(code));
  // A dispute goes with the check that it was about.
  const checks = kept.some(({ code, status }) => code !== 'DISPUTED' && status !== 'PASS')
    ? kept
    : kept.filter(({ code }) => code !== 'DISPUTED');
  const { verdict: answer, reason } = verdictOf(checks);
  // Of "any" trap, the engine says YES when some can be countered. This hit is one of them.
  if (answer === 'YES' && turn.hit.trap === 'any' && asked.coverage !== 'ALL') {
    throw unknown(message('exchange.fact.trapPriority'), `${turn.path}.priority`);
  }
  const sentences = checks.flatMap((check) => (reason === null || check.code === reason ? check.detail : []));
  record(turn, mechanic, paragraph(sentences), {
    verdict: answer,
    reason,
    caveats: asked.caveats,
  });
  if (answer === 'UNCERTAIN') {
    // The engine lists nothing as missing once a check that is ignored here has failed.
    const blockable =
      reason === 'BLOCKABLE' ? { fact: message('exchange.fact.blockable'), parameter: 'blockable' } : null;
    const missing = asked.missing.find(({ check }) => check === reason) ?? blockable;
    throw unknown(
      missing?.fact ?? message('exchange.fact.answer'),
      reason === 'DISPUTED' ? 'rules' : `${turn.path}.${missing?.parameter ?? FALLBACKS[mechanic] ?? 'ruledOut'}`,
    );
  }
  if (answer === 'NO') return null;
  if (turn.hit.fraction === undefined) turn.assumptions.push(message('exchange.assumed.idealTiming'));
  return asked;
}
