import { absentRow } from '../damage/choices.ts';
import { DAMAGE_LEFT_OUT } from '../damage/damage.ts';
import { invalidParameter, missingParameter } from '../errors.ts';
import type { Facts } from '../facts.ts';
import { fighterOf, fighterRef, type Row, rowOf } from '../lookup.ts';
import { holds } from '../rules/guard.ts';
import { rulesetOf } from '../ruleset.ts';
import { checkPhase } from '../stats.ts';
import { capitalised, counted, has, nameOf, rowText, sentence } from '../wording.ts';
import { beatBack, counter, dodge, parry, reflect } from './answers.ts';
import { pay } from './blow.ts';
import { blockedHits, type Combatant, enter } from './combatant.ts';
import { takeHit } from './guarding.ts';
import { Halt, record, setGauge, type Turn } from './turn.ts';
import {
  type Exchange,
  type ExchangeQuery,
  type FighterResult,
  GAUGES,
  type Hit,
  type PlayedHit,
  type Stop,
} from './types.ts';

/** The game's order. The first that succeeds ends the hit. */
const ORDER = [dodge, parry, reflect, counter, beatBack, takeHit];

const LEFT_OUT = [
  'regeneration (give attackerGauges or defenderGauges)',
  'the cost of the move in using',
  'Rage costs that the facts lack, and its maximum',
  'Power and Griminess',
  'blocking a trap',
  'Resilience lost when armour breaks',
  'talents that change Rage or Sanity',
  'statuses that a hit inflicts',
  ...DAMAGE_LEFT_OUT,
];

function checkHits(hits: readonly Hit[]): void {
  let latest = 0;
  for (const [index, { at = latest, move, part, trap, using, usingPart, fraction }] of hits.entries()) {
    const path = `hits[${index}]`;
    if (at < latest) throw invalidParameter(`${path}.at`, `must not be before an earlier hit's ${latest}`);
    if (trap !== undefined && (move ?? part) !== undefined)
      throw invalidParameter(`${path}.trap`, 'takes no move or part');
    if ((move ?? trap) === undefined) throw missingParameter(`${path}.move`, 'unless trap is given');
    if (using === undefined && (usingPart ?? fraction) !== undefined) {
      throw missingParameter(`${path}.using`, 'with usingPart or fraction');
    }
    latest = at;
  }
}

function findRow(
  { fighter }: Combatant,
  move: number | undefined,
  part: number | undefined,
  [moveParameter, partParameter]: [string, string],
): Row | undefined {
  if (move === undefined) return undefined;
  const absent = absentRow(fighter, move, part);
  if (absent)
    throw new Halt(absent.clause, absent.reason === 'NO_SUCH_MOVE' ? moveParameter : partParameter, absent.reason);
  return rowOf(fighter, move, part ?? 1);
}

/** Brings a fighter to the moment of the hit. One that acts while Weakened must have stood up, which refills it. */
function prepare(turn: Turn, who: Combatant, acts: boolean): void {
  if (acts && who.weakened) {
    who.weakened = false;
    record(turn, 'STAND_UP', `${has(who.fighter)} stood up`);
    for (const gauge of ['resilience', 'poise'] as const) setGauge(turn, who, gauge, who.full[gauge]);
  }
  const gauges = turn.hit[`${who.key}Gauges`];
  if (!gauges) return;
  record(turn, 'GAUGES', `the request sets the gauges of ${nameOf(who.fighter)}`);
  for (const gauge of GAUGES) {
    const value = gauges[gauge];
    if (value !== undefined) setGauge(turn, who, gauge, value);
  }
  if (gauges.resilience) who.weakened = false;
}

function play(turn: Turn): void {
  const { hit, path, striker, victim, played } = turn;
  const row = findRow(striker, hit.move, hit.part, [`${path}.move`, `${path}.part`]);
  const using = findRow(victim, hit.using, hit.usingPart, [`${path}.using`, `${path}.usingPart`]);
  Object.assign(turn, { row, using });
  prepare(turn, striker, !!row);
  prepare(turn, victim, !!using);
  const target = `${nameOf(victim.fighter)} in ${using ? rowText(using) : 'no move'}`;
  record(turn, 'ATTACK', `${row ? `${rowText(row)} from ${nameOf(striker.fighter)}` : 'a trap'} meets ${target}`);
  if (row) {
    pay(turn, striker, row, hit);
    striker.blocking = null;
  }
  ORDER.some((answer) => answer(turn));
  const held = using && played.guard && holds(played.guard);
  victim.blocking = held ? { move: using.move.number, hits: blockedHits(victim, hit.using) + 1 } : null;
}

function resultOf(who: Combatant, lang: string | undefined): FighterResult {
  const { fighter, stats, gauges, change, weakened, reflectionStreak } = who;
  return {
    fighter: fighterRef(fighter, lang),
    stats: stats?.context ?? null,
    ...gauges,
    change,
    weakened,
    reflectionStreak,
  };
}

function stateText({ fighter, gauges: { hp }, change, weakened }: Combatant): string {
  const amount = change.hp === null ? 'some' : change.hp < 0 ? -change.hp : 'no';
  const lost = `${has(fighter)} lost ${amount} HP`;
  if (hp === 0) return sentence(`${lost}, and is defeated`);
  return sentence(`${lost}${hp === null ? '' : ` (${hp} left)`}${weakened ? ', and is Weakened' : ''}`);
}

/** Plays hits in order, until they run out, a fighter falls, or one turns on a figure that nobody has given. */
export function exchange(facts: Facts, query: ExchangeQuery): Exchange {
  checkHits(query.hits);
  const attacker = enter(facts, fighterOf(facts, query.attacker), 'ATTACKER', query);
  const defender = enter(facts, fighterOf(facts, query.defender), 'DEFENDER', query);
  checkPhase([attacker.fighter, defender.fighter], query.phase, query.encounter);
  const shared = { facts, query, ruleset: rulesetOf(query.rules), assumptions: new Set<string>() };
  const isOver = (): boolean => attacker.gauges.hp === 0 || defender.gauges.hp === 0;
  const log: PlayedHit[] = [];
  let stop: Stop | null = null;
  for (const [index, hit] of query.hits.entries()) {
    if (stop || isOver()) break;
    const { by = 'ATTACKER', at = null } = hit;
    const [striker, victim] = by === 'ATTACKER' ? [attacker, defender] : [defender, attacker];
    const played: PlayedHit = {
      hit: index,
      at,
      by,
      result: null,
      guard: null,
      stagger: null,
      hand: null,
      next: null,
      steps: [],
    };
    log.push(played);
    try {
      play({ ...shared, hit, path: `hits[${index}]`, striker, victim, played });
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      const { message, reason, parameter } = error;
      stop = { hit: index, reason, detail: sentence(message), parameter };
    }
  }
  const opening = stop ? `Stopped at hit ${stop.hit + 1}. ${stop.detail}` : `Played ${counted(log.length, 'hit')}.`;
  return {
    summary: `${opening} ${stateText(defender)} ${stateText(attacker)}`,
    status: stop ? 'STOPPED' : isOver() ? 'DEFEAT' : 'FINISHED',
    stop,
    rules: shared.ruleset.name,
    attacker: resultOf(attacker, query.lang),
    defender: resultOf(defender, query.lang),
    log,
    assumptions: [...shared.assumptions].map(capitalised),
    leftOut: LEFT_OUT,
  };
}
