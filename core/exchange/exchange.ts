import { distinct } from '../../messages/distinct.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { checkJourney } from '../builds/attributes.ts';
import { refuse } from '../builds/refusal.ts';
import { absentRow } from '../damage/choices.ts';
import { DAMAGE_LEFT_OUT } from '../damage/damage.ts';
import { excludes, requiredUnless, requiredWith } from '../errors.ts';
import type { Facts } from '../facts.ts';
import { fighterOf, fighterRef, type Row, rowOf } from '../lookup.ts';
import { holds } from '../rules/guard.ts';
import { rulesetOf } from '../ruleset.ts';
import { rowSaid } from '../said.ts';
import type { Exchange, ExchangeFighter, ExchangeHit, ExchangeStop } from '../shapes.ts';
import { checkPhase } from '../stats.ts';
import { isMoveUnlocked, talentOf } from '../talents.ts';
import { beatBack, counter, dodge, parry, reflect } from './answers.ts';
import { pay } from './blow.ts';
import { blockedHits, type Combatant, enter } from './combatant.ts';
import { takeHit } from './guarding.ts';
import { Halt, record, setGauge, type Turn } from './turn.ts';
import { type ExchangeQuery, GAUGES, type Hit } from './types.ts';

/** The game's order. The first that succeeds ends the hit. */
const ORDER = [dodge, parry, reflect, counter, beatBack, takeHit];

const UNPLAYED = [
  'regeneration',
  'usingCost',
  'rage',
  'power',
  'blockedTrap',
  'brokenArmour',
  'talents',
  'statuses',
] as const;
const LEFT_OUT = [...UNPLAYED.map((what) => message(`exchange.leftOut.${what}`)), ...DAMAGE_LEFT_OUT];

function checkHits(hits: readonly Hit[]): void {
  let latest = 0;
  for (const [index, { at = latest, move, part, trap, using, usingPart, fraction }] of hits.entries()) {
    const path = `hits[${index}]`;
    if (at < latest) throw refuse(`${path}.at`, message('build.refusal.tooEarly', { parameter: `${path}.at`, latest }));
    if (trap !== undefined && (move ?? part) !== undefined)
      throw excludes(`${path}.trap`, move === undefined ? 'part' : 'move');
    if ((move ?? trap) === undefined) throw requiredUnless(`${path}.move`, 'trap');
    if (using === undefined && (usingPart ?? fraction) !== undefined) {
      throw requiredWith(`${path}.using`, 'usingPart', 'fraction');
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
    throw new Halt(absent.detail, absent.reason === 'NO_SUCH_MOVE' ? moveParameter : partParameter, absent.reason);
  return rowOf(fighter, move, part ?? 1);
}

function checkUnlocked({ fighter, owned, key }: Combatant, { move }: Row): void {
  const talent = talentOf(fighter, move.needsTalent);
  if (!talent || isMoveUnlocked(fighter, owned, move)) return;
  throw new Halt(message('exchange.locked', { fighter, move, talent }), `${key}State.talents`, 'NO_SUCH_MOVE');
}

/** Brings a fighter to the moment of the hit. One that acts while Weakened must have stood up, which refills it. */
function prepare(turn: Turn, who: Combatant, acts: boolean): void {
  if (acts && who.weakened) {
    who.weakened = false;
    record(turn, 'STAND_UP', message('exchange.step.standUp', { fighter: who.fighter }));
    for (const gauge of ['resilience', 'poise'] as const) setGauge(turn, who, gauge, who.full[gauge]);
  }
  const gauges = turn.hit[`${who.key}Gauges`];
  if (!gauges) return;
  record(turn, 'GAUGES', message('exchange.step.gauges', { fighter: who.fighter }));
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
  if (row) checkUnlocked(striker, row);
  Object.assign(turn, { row, using });
  prepare(turn, striker, !!row);
  prepare(turn, victim, !!using);
  const cast = { striker: striker.fighter, victim: victim.fighter };
  record(
    turn,
    'ATTACK',
    message('exchange.step.attack', { ...cast, row: row && rowSaid(row), using: using && rowSaid(using) }),
  );
  if (row) {
    pay(turn, striker, row, hit);
    striker.blocking = null;
  }
  ORDER.some((answer) => answer(turn));
  const held = using && played.guard && holds(played.guard);
  victim.blocking = held ? { move: using.move.number, hits: blockedHits(victim, hit.using) + 1 } : null;
}

function resultOf(who: Combatant, lang: string | undefined): ExchangeFighter {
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

function stateSaid({ fighter, gauges: { hp }, change, weakened }: Combatant): Message {
  const lost = change.hp === null ? null : Math.max(0, -change.hp);
  return message('exchange.state', { fighter, lost, hp, end: hp === 0 ? 'DEFEATED' : weakened && 'WEAKENED' });
}

/** Plays hits in order, until they run out, a fighter falls, or one turns on a figure that nobody has given. */
export function exchange(facts: Facts, query: ExchangeQuery): Exchange {
  checkJourney(query);
  checkHits(query.hits);
  const attacker = enter(facts, fighterOf(facts, query.attacker), 'ATTACKER', query);
  const defender = enter(facts, fighterOf(facts, query.defender), 'DEFENDER', query);
  checkPhase([attacker.fighter, defender.fighter], query.phase, query.encounter);
  const assumptions: Message[] = [];
  const shared = { facts, query, ruleset: rulesetOf(query.rules), assumptions };
  const isOver = (): boolean => attacker.gauges.hp === 0 || defender.gauges.hp === 0;
  const log: ExchangeHit[] = [];
  let stop: ExchangeStop | null = null;
  for (const [index, hit] of query.hits.entries()) {
    if (stop || isOver()) break;
    const { by = 'ATTACKER', at = null } = hit;
    const [striker, victim] = by === 'ATTACKER' ? [attacker, defender] : [defender, attacker];
    const played: ExchangeHit = {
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
      const { detail, reason, parameter } = error;
      stop = { hit: index, reason, detail, parameter };
    }
  }
  const opening = stop
    ? message('exchange.stopped', { hit: stop.hit + 1, reason: stop.detail })
    : message('exchange.played', { hits: log.length });
  return {
    summary: paragraph([opening, stateSaid(defender), stateSaid(attacker)]),
    status: stop ? 'STOPPED' : isOver() ? 'DEFEAT' : 'FINISHED',
    stop,
    rules: shared.ruleset.name,
    attacker: resultOf(attacker, query.lang),
    defender: resultOf(defender, query.lang),
    log,
    assumptions: distinct(assumptions),
    leftOut: LEFT_OUT,
  };
}
