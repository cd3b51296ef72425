import { isHarmless } from '../facts.ts';
import { answerText, type Likelihood, likelihoodOf } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { shareText } from '../timing.ts';
import { asHeadline, has, listed, nameOf, possessiveOf, withoutNumbers } from '../wording.ts';
import { estimatesOf } from './chance.ts';
import type { Judgement } from './judge.ts';
import { restsOnHarmlessPart } from './notes.ts';
import type { Findings } from './summary.ts';
import type { CheckCode } from './types.ts';

const MOODS: Record<Likelihood, string> = {
  YES: 'can',
  PROBABLY: 'should be able to',
  EITHER_WAY: 'may be able to',
  PROBABLY_NOT: 'is unlikely to',
  NO: "can't",
};

/** Why an attack defeats a mechanic: one attack, and all of a fighter's. Any other check speaks for itself. */
const OBSTACLES: Partial<Record<CheckCode, [one: string, all: string]>> = {
  COUNTERABLE: ['it is not counterable', 'none is counterable'],
  PRIORITY: ['its priority is too high', 'their priority is too high'],
  PARRYABLE: ['it is not parryable', 'none is parryable'],
  REFLECTABLE: ['it fires nothing that can be sent back', 'none fires a shot that can be sent back'],
  BLOCKABLE: ['it is unblockable', 'none is blockable'],
  GUARD_HOLDS: ['the guard gives way', 'the guard gives way'],
};

function isAboutMany({ situation: { trap, attacker, query } }: Judgement): boolean {
  return trap === 'any' || (attacker !== null && query.move === undefined);
}

/** What was asked about, with and without its owner's name. */
function targetsOf(judgement: Judgement): [long: string, short: string] {
  const { situation, coverage, answerable } = judgement;
  const { attacker, trap, query, rows } = situation;
  const some = answerable.atMost < answerable.of ? 'some' : 'at least some';
  const many = isAboutMany(judgement);
  const partial = coverage === 'SOME' ? `${some} ${many ? '' : 'parts '}of ` : '';
  const share = coverage === 'UNKNOWN' && many ? 'some of ' : partial;
  if (!attacker) {
    const traps = trap === 'any' || !trap ? 'the traps' : `the trap ${trap.name}`;
    return [share + traps, share + traps];
  }
  const name = query.move === undefined ? 'attacks' : rows[0]?.move.name;
  const part = query.part !== undefined && rows[0]?.move.parts.length !== 1 ? `part ${query.part} of ` : '';
  const long = `${share}${part}${possessiveOf(attacker)} ${name}`;
  return [long, query.move === undefined ? long : `${share}${part}${name}`];
}

/** The reason, where it lies with the defender and so needs no word of the attack. */
function defendersObstacle(judgement: Judgement, { explained, window }: Findings): string | null {
  const { situation, result, option, reason } = judgement;
  const { attacker, query, absent } = situation;
  if (absent && attacker) {
    if (query.move === undefined) return `${has(attacker)} no moves`;
    return `${has(attacker)} no ${absent === 'NO_SUCH_PART' ? `part ${query.part} in ` : ''}move ${query.move}`;
  }
  const [failed] = result.failed;
  if (!failed || OBSTACLES[failed.code]) return null;
  if (reason === 'WINDOW' && option && window && query.fraction !== undefined) {
    const when = query.fraction < window.start ? 'early' : 'late';
    return `the hit lands too ${when}; the window is ${shareText(window)} of ${possessiveOf(situation.defender)} ${option.move.name}`;
  }
  return withoutNumbers(explained.find(({ check }) => check === failed)?.clause ?? '');
}

/** What follows the target: the move to use and the reason, longest first. */
function endingsOf(judgement: Judgement): string[] {
  const { verdict, reason, option, rules, result, situation } = judgement;
  if (verdict === 'NO') return [`, as ${reason && OBSTACLES[reason]?.[isAboutMany(judgement) ? 1 : 0]}`];
  if (restsOnHarmlessPart(judgement)) {
    const all = situation.rows.every(({ move, part }) => isHarmless(move, part));
    return [all ? "; it can't hit by itself" : ", but only a part that can't hit"];
  }
  const proviso = rules.proviso?.(judgement);
  if (proviso) return [`, ${proviso}`];
  if (verdict === 'UNCERTAIN') {
    const [least, next] = estimatesOf(result, judgement).sort((a, b) => a.chance - b.chance);
    // Where the greatest doubt alone would leave it open, the next one is what tips it.
    const isEnough = least && likelihoodOf({ verdict, chance: least.chance }) === likelihoodOf(judgement);
    return [`, as ${(isEnough ? least : (next ?? least))?.reason}`];
  }
  const isPlainDodge = judgement.mechanic === 'DODGE' && option?.move.number === DODGE_MOVE;
  // Terrence's guard is the move called Parry, and "block with Parry" would read as a mistake.
  const using = option && !isPlainDodge && judgement.mechanic !== 'BLOCK' ? ` with ${option.move.name}` : '';
  return [`${using}, ${rules.because}`, using];
}

/** The answer and its reason in one short sentence, for a player. */
export function headlineOf(judgement: Judgement, findings: Findings): string {
  const { verdict, chance, situation, rules } = judgement;
  const condition = findings.whatIfs.length > 0 ? `, if ${listed(findings.whatIfs)}` : '';
  const answer = `${answerText({ verdict, chance })}${condition}`;
  const obstacle = verdict === 'NO' && defendersObstacle(judgement, findings);
  if (obstacle) return asHeadline([`${answer}: ${obstacle}`]);

  const deed = `${answer}: ${nameOf(situation.defender)} ${MOODS[likelihoodOf(judgement)]} ${rules.verb}`;
  const [long, short] = targetsOf(judgement);
  const it = judgement.coverage === 'SOME' ? 'some of it' : 'it';
  const endings = endingsOf(judgement);
  return asHeadline([
    ...endings.flatMap((ending) => [`${deed} ${long}${ending}`, `${deed} ${short}${ending}`]),
    `${deed} ${it}${endings.at(-1)}`,
    `${deed} ${it}`,
    `${answerText(judgement)}${condition}`,
  ]);
}
