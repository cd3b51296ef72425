import { type Message, message, sentence } from '../../messages/message.ts';
import type { Status } from '../checks.ts';
import { hazardName, killOf, killSaid, piecesOfMove } from '../damage/hazards.ts';
import type { Fighter, Move, SetPiece } from '../facts.ts';
import { isAttack, type Row } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { ownedSaid } from '../said.ts';
import { absenceOf, arrivalAt } from '../story/arrival.ts';
import { type Estimate, SUREST } from '../totals/shares.ts';
import type { CheckRule, MechanicRules } from './mechanic.ts';
import type { Situation } from './situation.ts';

// What the real fight does to a verdict: a move that kills outright, hurts by a hazard, or is no attack at all.

function killIn({ attacker, query }: Situation, row: Row | null): SetPiece | undefined {
  return attacker && row ? killOf(attacker, row.move, query) : undefined;
}

const UNTRIED: Estimate = {
  chance: 1 - SUREST,
  reason: message('verdict.kill.unknown'),
  basis: sentence(message('verdict.kill.unknown')),
};

/** A kill by the script itself is no hit, so nothing answers it. One by a trap might be stopped, but no source says so. */
function avoidable(rules: MechanicRules, kill: SetPiece | undefined): Status {
  if (!kill || (rules.band === 'DODGE' && kill.answers?.includes('DODGE'))) return 'PASS';
  return kill.trap === undefined ? 'FAIL' : 'UNKNOWN';
}

const withKillCheck = memoize((rules: MechanicRules): MechanicRules => {
  const check: CheckRule = {
    code: 'AVOIDABLE',
    about: 'ATTACKER',
    status: (situation, _, row) => avoidable(rules, killIn(situation, row)),
    estimate: () => UNTRIED,
    explain(_, status) {
      if (status !== 'UNKNOWN') return { clause: message('verdict.kill.unstoppable'), source: 'game-scripts' };
      const [fact, condition] = [message('verdict.kill.stopsFact'), message('verdict.kill.stopsCondition')];
      return {
        clause: UNTRIED.reason,
        source: 'game-scripts',
        gaps: [{ fact, parameter: null, import: 'NOTHING', condition }],
      };
    },
  };
  const { checks, bounds } = rules;
  const first = checks.findIndex(({ about }) => about === 'ATTACKER');
  return {
    ...rules,
    checks: checks.toSpliced(first < 0 ? checks.length : first, 0, check),
    // Counting flags proves nothing about a move that kills whatever its flags. A whole fighter's count stays as published.
    bounds:
      bounds &&
      ((situation, option, rows) => {
        const counted = bounds(situation, option, rows);
        const allKill = rows.length > 0 && rows.every((row) => check.status(situation, option, row) !== 'PASS');
        return allKill ? { min: 0, max: counted.max } : counted;
      }),
  };
});

const killsOf = memoize(({ setPieces = [] }: Fighter) => setPieces.filter(({ kind }) => kind === 'INSTANT_KILL'));

/** The rules with one more check, where the attacker has a move that kills outright. */
export function againstKills(attacker: Fighter | null, rules: MechanicRules): MechanicRules {
  return attacker && killsOf(attacker).length > 0 ? withKillCheck(rules) : rules;
}

/** What a move is, where its set pieces say that it is no attack. A counter stance that opens with a hit is one. */
function idleKindOf(move: Move, pieces: readonly SetPiece[]): string | undefined {
  if (pieces.some(({ kind }) => kind === 'COUNTER_STANCE') && move.parts[0]?.harmless !== false)
    return 'COUNTER_STANCE';
  return pieces.find(({ kind }) => kind === 'NO_ATTACK')?.subject;
}

/** Whether a move is a roar, a heal, a summons, or a guard that strikes only when it is hit. */
export function isNoAttack(attacker: Fighter, move: Move): boolean {
  const pieces = piecesOfMove(attacker, move, {});
  return (
    !pieces.some(({ kind }) => kind === 'INSTANT_KILL') && (!isAttack(move) || idleKindOf(move, pieces) !== undefined)
  );
}

/** What the facts say of the one move that is asked about. */
export interface Staging {
  attacker: Fighter;
  move: Move;
  kill: SetPiece | undefined;
  hazards: SetPiece[];
  /** That it is no attack, as a clause. */
  noAttack: Message | null;
}

export function stagingOf({ attacker, query, rows: [first] }: Situation): Staging | null {
  if (!attacker || !first || query.move === undefined) return null;
  const { move } = first;
  const pieces = piecesOfMove(attacker, move, query);
  if (pieces.length === 0 && move.attacks !== false) return null;
  const ofKind = (wanted: SetPiece['kind']): SetPiece[] => pieces.filter(({ kind }) => kind === wanted);
  const [[kill], subject] = [ofKind('INSTANT_KILL'), idleKindOf(move, pieces)];
  const isIdle = !kill && (subject !== undefined || move.attacks === false);
  const noAttack = isIdle ? message('verdict.noAttack.is', { move: ownedSaid(attacker, move), subject }) : null;
  return { attacker, move, kill, hazards: ofKind('HAZARD'), noAttack };
}

/** What does work against a set piece: "get clear", "land the killing blow first". */
export function escapesOf({ answers = [] }: SetPiece): Message[] {
  return answers.map((answer) => message('danger.answer', { answer }));
}

/** The sentences that an answer must not leave out: on the move that is asked about, else on all that kills. */
export function warningsOf(situation: Situation, staging = stagingOf(situation)): Message[] {
  const { attacker, query } = situation;
  if (!attacker) return [];
  if (query.move === undefined) return killsOf(attacker).map((kill) => killSaid(attacker, kill));
  if (!staging) return [];
  const { move, kill, hazards } = staging;
  return [
    ...(kill ? [killSaid(attacker, kill, move)] : []),
    ...hazards.map((piece) =>
      message('verdict.hazard.warning', { hazard: hazardName(piece), escapes: escapesOf(piece) }),
    ),
  ];
}

function absenceAt({ facts, query: { encounter, journey } }: Situation, enemy: Fighter, hero: Fighter): Message | null {
  const arrival = arrivalAt(facts, { enemy, encounter, journey });
  return arrival && absenceOf(facts, arrival, hero);
}

const usualAbsences = memoize((_: Situation['facts']) => memoize((_: Fighter) => new Map<Fighter, Message | null>()));

/** Why the story never lets this hero meet the attacker, if it doesn't. */
export function absenceIn(situation: Situation, hero = situation.defender): Message | null {
  const { facts, attacker, query } = situation;
  if (!attacker || attacker.playable || !hero.playable) return null;
  if (query.encounter !== undefined || query.journey !== undefined) return absenceAt(situation, attacker, hero);
  const known = usualAbsences(facts)(attacker);
  if (!known.has(hero)) known.set(hero, absenceAt(situation, attacker, hero));
  return known.get(hero) ?? null;
}
