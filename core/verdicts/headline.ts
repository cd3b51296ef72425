import { brief, headline, type Message, message, type Value } from '../../messages/message.ts';
import { isHarmless } from '../facts.ts';
import { answerSaid, likelihoodOf } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { shareSaid } from '../timing.ts';
import { estimatesOf } from './chance.ts';
import type { Judgement } from './judge.ts';
import { restsOnHarmlessPart } from './notes.ts';
import { deedSaid, type Findings } from './summary.ts';

/** The checks by which an attack defeats a mechanic. Any other check speaks for itself. */
const OBSTACLES = ['COUNTERABLE', 'PRIORITY', 'PARRYABLE', 'REFLECTABLE', 'BLOCKABLE', 'GUARD_HOLDS'] as const;

/** A window in round words could seem to include a moment that misses it by less than this. */
const NEAR_MISS = 0.02;

function isAboutMany({ situation: { trap, attacker, query } }: Judgement): boolean {
  return trap === 'any' || (attacker !== null && query.move === undefined);
}

/** What was asked about, with its owner's name and then without. */
function wholeTargetsOf({ situation: { attacker, trap, query, rows } }: Judgement): Message[] {
  if (!attacker)
    return [trap && trap !== 'any' ? message('verdict.target.trap', { trap }) : message('verdict.target.theTraps')];
  const move = rows[0]?.move;
  if (query.move === undefined || !move) return [message('verdict.target.attacks', { attacker })];
  const part = move.parts.length === 1 ? null : query.part;
  return [attacker, null].map((owner) => message('verdict.target.move', { attacker: owner, move, part }));
}

function targetsOf(judgement: Judgement): Message[] {
  const { coverage, answerable } = judgement;
  const [targets, many] = [wholeTargetsOf(judgement), isAboutMany(judgement)];
  if (coverage !== 'SOME' && !(coverage === 'UNKNOWN' && many)) return targets;
  const isExact = coverage === 'UNKNOWN' || answerable.atMost < answerable.of;
  return targets.map((target) => message('verdict.target.share', { target, many, isExact }));
}

/** The reason, where it lies with the defender and so needs no word of the attack. */
function defendersObstacle(judgement: Judgement, { explained, window }: Findings): Message | undefined {
  const { situation, result, option, reason } = judgement;
  const { attacker, defender, query, absent } = situation;
  if (absent && attacker) {
    if (query.move === undefined) return message('verdict.absent.moves', { attacker });
    return message('verdict.absent.briefly', {
      attacker,
      move: query.move,
      part: absent === 'NO_SUCH_PART' ? query.part : null,
    });
  }
  if (OBSTACLES.some((code) => code === reason)) return undefined;
  if (reason === 'WINDOW' && option && window && query.fraction !== undefined) {
    const isEarly = query.fraction < window.start;
    const isNear = Math.abs(query.fraction - (isEarly ? window.start : window.end)) < NEAR_MISS;
    const share = isNear
      ? message('verdict.exactShare', { start: window.start * 100, end: window.end * 100 })
      : shareSaid(window);
    return message('verdict.mistimed', { defender, move: option.move, share, isEarly });
  }
  const failed = explained.find(({ check }) => check === result.failed[0]);
  return failed && brief(failed.clause);
}

/** Why it comes out as it does, unless that is simply that the mechanic works. */
function reservationOf(judgement: Judgement): Message | undefined {
  const { verdict, rules, result, situation } = judgement;
  if (verdict === 'NO') {
    const code = OBSTACLES.find((each) => each === judgement.reason);
    return (
      code &&
      message('verdict.ending.reason', {
        reason: message(`verdict.obstacle.${code}`, { many: isAboutMany(judgement) }),
      })
    );
  }
  if (restsOnHarmlessPart(judgement)) {
    const all = situation.rows.every(({ move, part }) => isHarmless(move, part));
    return message(all ? 'verdict.ending.harmless' : 'verdict.ending.harmlessPart');
  }
  const proviso = rules.proviso?.(judgement);
  if (proviso || verdict === 'YES') return proviso ?? undefined;
  const [least, next] = estimatesOf(result, judgement).sort((a, b) => a.chance - b.chance);
  // Where the greatest doubt alone would leave it open, the next one is what tips it.
  const isEnough = least && likelihoodOf({ verdict, chance: least.chance }) === likelihoodOf(judgement);
  const doubt = isEnough ? least : (next ?? least);
  return doubt && message('verdict.ending.reason', { reason: doubt.reason });
}

/** The move to name. Terrence's guard is the move called Parry, and "block with Parry" would read as a mistake. */
function namedMove({ mechanic, option }: Judgement): Value | undefined {
  const isPlain = mechanic === 'BLOCK' || (mechanic === 'DODGE' && option?.move.number === DODGE_MOVE);
  return isPlain ? undefined : option?.move;
}

/** The answer and its reason in one short sentence, for a player. */
export function headlineOf(judgement: Judgement, findings: Findings): Message {
  const { verdict, chance, coverage, mechanic } = judgement;
  const { whatIfs } = findings;
  const answer = answerSaid({ verdict, chance });
  const answered = (said: Message): Message => message('verdict.answered', { answer, whatIfs, said });
  const obstacle = verdict === 'NO' && defendersObstacle(judgement, findings);
  if (obstacle) return headline([answered(obstacle)]);

  const reservation = reservationOf(judgement);
  const using = reservation ? undefined : namedMove(judgement);
  const endings = reservation ? [reservation] : [message(`verdict.ending.${mechanic}`), undefined];
  const [targets, it] = [targetsOf(judgement), message('verdict.target.it', { isPartial: coverage === 'SOME' })];
  const wordings: Message[] = [];
  for (const ending of endings)
    for (const target of targets) wordings.push(answered(deedSaid(judgement, target, using, ending)));
  wordings.push(
    answered(deedSaid(judgement, it, using, reservation)),
    answered(deedSaid(judgement, it)),
    message('verdict.answered', { answer: answerSaid(judgement), whatIfs, said: null }),
  );
  return headline(wordings);
}
