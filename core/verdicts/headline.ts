import { brief, headline, type Message, message, type Value } from '../../messages/message.ts';
import { hazardName } from '../damage/hazards.ts';
import { isHarmless, type SetPiece } from '../facts.ts';
import { answerSaid, likelihoodOf } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { shareSaid } from '../timing.ts';
import { estimatesOf } from './chance.ts';
import type { Judgement } from './judge.ts';
import type { Sides } from './judgement.ts';
import { restsOnHarmlessPart } from './notes.ts';
import { escapesOf, type Staging } from './set-pieces.ts';
import { deedSaid, type Findings } from './summary.ts';

/** The checks by which an attack defeats a mechanic. Any other check speaks for itself. */
const OBSTACLES = [
  'COUNTERABLE',
  'PRIORITY',
  'PARRYABLE',
  'REFLECTABLE',
  'BLOCKABLE',
  'GUARD_HOLDS',
  'AVOIDABLE',
] as const;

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

function someOf(judgement: Judgement, target: Message): Message {
  const { coverage, answerable } = judgement;
  const isExact = coverage === 'UNKNOWN' || answerable.atMost < answerable.of;
  return message('verdict.target.share', { target, many: isAboutMany(judgement), isExact });
}

function targetsOf(judgement: Judgement): Message[] {
  const isPartial = judgement.coverage === 'SOME' || (judgement.coverage === 'UNKNOWN' && isAboutMany(judgement));
  return wholeTargetsOf(judgement).map((target) => (isPartial ? someOf(judgement, target) : target));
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

function killsEnding(kill: SetPiece, escapes = escapesOf(kill)): Message {
  return message('verdict.ending.kills', { escapes, inTurn: kill.answers?.[0] === 'BREAK', charges: kill.count });
}

/** What a move's set pieces add to the answer, in place of any other reason. */
function stagedEnding({ verdict, mechanic, situation }: Judgement, { kill, hazards }: Staging): Message | undefined {
  if (kill && verdict === 'YES') return message('verdict.ending.deadly');
  if (kill) return killsEnding(kill);
  if (verdict === 'NO' || hazards.length === 0) return undefined;
  const lasting = hazards.filter(({ answers }) => !answers?.includes('DODGE'));
  if (mechanic === 'DODGE')
    return lasting.length > 0
      ? message('verdict.ending.getClear', { hazards: lasting.map(hazardName) })
      : message('verdict.ending.DODGE');
  const isAllHazard = situation.rows.every(({ move, part }) => isHarmless(move, part));
  return isAllHazard ? message('verdict.ending.onlyHazard', { hazards: hazards.map(hazardName) }) : undefined;
}

/** Both sides, longest first. */
function disputeWordings({ game, article }: Sides, judgement: Judgement): Message[] {
  const { defender } = judgement.situation;
  const targets = [...wholeTargetsOf(judgement), message('verdict.target.it', { isPartial: false })];
  const said = (deed: Message): Message =>
    message('verdict.dispute.headline', { deed, defender, likelihood: likelihoodOf(article) });
  return targets.map((target) => said(deedSaid(game, game.coverage === 'SOME' ? someOf(game, target) : target)));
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
  const { whatIfs, staging } = findings;
  const answer = answerSaid({ verdict, chance });
  const answered = (said: Message, isBut = false): Message =>
    message('verdict.answered', { answer, whatIfs, isBut, said });
  const obstacle = verdict === 'NO' && defendersObstacle(judgement, findings);
  if (obstacle) return headline([answered(obstacle)]);

  if (staging?.noAttack) {
    const whys = [brief(staging.noAttack), message('verdict.noAttack.is', { move: staging.move, subject: null })];
    return headline(
      whys.map((why) => answered(message('verdict.noAttack.headline', { mechanic, why }), verdict !== 'NO')),
    );
  }
  if (judgement.reason === 'DISPUTED' && judgement.sides && !staging?.kill)
    return headline(disputeWordings(judgement.sides, judgement).map((said) => answered(said)));

  const reservation = (staging && stagedEnding(judgement, staging)) ?? reservationOf(judgement);
  const using = reservation ? undefined : namedMove(judgement);
  const endings = reservation ? [reservation] : [message(`verdict.ending.${mechanic}`), undefined];
  const [targets, it] = [targetsOf(judgement), message('verdict.target.it', { isPartial: coverage === 'SOME' })];
  const wordings: Message[] = [];
  for (const ending of endings)
    for (const target of targets) wordings.push(answered(deedSaid(judgement, target, using, ending)));
  wordings.push(
    answered(deedSaid(judgement, it, using, reservation)),
    answered(
      deedSaid(
        judgement,
        it,
        undefined,
        staging?.kill && verdict !== 'YES' ? killsEnding(staging.kill, []) : undefined,
      ),
    ),
    message('verdict.answered', { answer: answerSaid(judgement), whatIfs, isBut: false, said: null }),
  );
  return headline(wordings);
}
