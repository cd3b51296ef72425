import { type Message, message } from '../../messages/message.ts';
import type { Fighter } from '../facts.ts';
import { isSureOrProbable } from '../likelihood.ts';
import { DODGE_MOVE, isKnownShot, type Row, rowsOfMove } from '../lookup.ts';
import { Column } from '../matchups/column.ts';
import { BY_REWARD, type Mechanic } from '../mechanics.ts';
import { withstands } from '../rules/guard.ts';
import { otherRuleset } from '../ruleset.ts';
import { factText } from '../said.ts';
import type { Guide } from '../shapes.ts';
import type { Judgement } from '../verdicts/judge.ts';
import type { Option } from '../verdicts/mechanic.ts';
import { blocksOf, guardBreakOf, guardStrength } from '../verdicts/mechanics/block-outcome.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import { optionsOf } from '../verdicts/options.ts';
import { statsOf } from '../verdicts/outcome.ts';
import { aboutRows, type Situation } from '../verdicts/situation.ts';
import type { Attack } from './attacks.ts';

/** One mechanic against the rows of an attack that it suits. */
export interface Answer {
  column: Column;
  judgement: Judgement;
  /** The parts for which it is sure or probable. */
  parts: number[];
  /** Why it can't always be counted on: what the hero's move takes, or that the other ruleset denies it. */
  reservation: Message | null;
}

/** What one hero does about an attack. */
export interface Step extends Attack {
  /** The most rewarding answer that is sure or probable, else the dodge. */
  answer: Answer;
  /** Those besides the dodge that are sure or probable, the most rewarding first. */
  sound: Answer[];
  dodge: Answer;
  /** Every answer but the dodge that is not ruled out, the most rewarding first. */
  answers: Answer[];
}

export interface Plan {
  /** The hero against all of the enemy's rows. */
  whole: Situation;
  hero: Fighter;
  steps: Step[];
}

/** A narrower window than this share of a move can't be aimed for. */
const NARROWEST = 0.1;

/** Options that a player can press for: a move's first part, with a fair window that nobody disputes. The dodge, if it is one. */
function practicalOptions(situation: Situation, mechanic: Mechanic): Option[] {
  const options = optionsOf(situation, MECHANIC_RULES[mechanic]).filter(
    ({ part, width, dispute }) => part.number === 1 && width >= NARROWEST && dispute === null,
  );
  const dodges = options.filter(({ move }) => move.number === DODGE_MOVE);
  // The widest window may belong to the end of a chain or to a special form, so the plainest move comes first instead.
  return (dodges.length > 0 ? dodges : options).toSorted(
    (a, b) =>
      (b.part.priority ?? 0) - (a.part.priority ?? 0) ||
      Number(a.move.needsTalent !== null) - Number(b.move.needsTalent !== null) ||
      a.move.number - b.move.number,
  );
}

/** A parry stops only a swing, and a counter needs the attacker close by, so neither is advice against a shot. */
function rowsSuiting(mechanic: Mechanic, rows: readonly Row[]): readonly Row[] {
  return mechanic === 'COUNTER' || mechanic === 'PARRY' ? rows.filter((row) => !isKnownShot(row)) : rows;
}

/** A blow that would break a plain guard gets half of its damage through a perfect one, unless the guard lets none through. */
function isCostlyBlock({ mechanic, situation, option }: Judgement): boolean {
  if (mechanic !== 'BLOCK' || !option || situation.defender.guardDamageRatio === 0) return false;
  const [guard, guardBreak] = [guardStrength(situation, option), guardBreakOf(situation, situation.rows)];
  return guard !== null && guardBreak !== null && !withstands(guardBreak.max, guard);
}

/** Whether guarding every hit of a combo takes more stamina than the hero starts with, at the least. */
export function isTiringBlock({ mechanic, situation, option }: Judgement): boolean {
  const { rows, defender } = situation;
  if (mechanic !== 'BLOCK' || !option || rows.length < 2) return false;
  const [blocks, stamina] = [blocksOf(situation, option, rows), statsOf(situation, defender)?.stamina];
  return !!blocks?.damage && !!stamina && blocks.ends[0].staminaCost * rows.length > stamina;
}

function answerWith(column: Column, whole: Situation, rows: readonly Row[]): Answer {
  const judgement = column.judge(aboutRows(whole, rows));
  const parts = isSureOrProbable(judgement) ? judgement.parts.filter(isSureOrProbable).map(({ part }) => part) : [];
  const condition = judgement.option?.move.condition;
  const authority = message(`term.authority.${otherRuleset(whole.ruleset).name}`);
  const denied = column.isDisputed ? message('guide.disputedBy', { authority }) : null;
  return { column, judgement, parts, reservation: condition ? factText(condition) : denied };
}

/** `whole` sets the hero against the whole enemy, and `caveats` collects those of the answers that are written out. */
export function planOf(whole: Situation, enemy: Fighter, attacks: readonly Attack[], caveats: Guide['caveats']): Plan {
  const dodges = new Column(whole, 'DODGE', caveats);
  const columns = BY_REWARD.flatMap((mechanic) => {
    const options = mechanic === 'DODGE' ? [] : practicalOptions(whole, mechanic);
    return options.length > 0 ? new Column(whole, mechanic, caveats, options) : [];
  });
  const steps = attacks.map((attack): Step => {
    const answers = columns.flatMap((column) => {
      const rows = rowsSuiting(column.mechanic, attack.rows);
      const answer = rows.length > 0 && answerWith(column, whole, rows);
      return answer && answer.judgement.verdict !== 'NO' ? answer : [];
    });
    const sound = answers.filter(
      ({ judgement, parts }) => parts.length > 0 && !isCostlyBlock(judgement) && !isTiringBlock(judgement),
    );
    const rows = attack.rows.length > 0 ? attack.rows : (rowsOfMove(enemy, attack.move.number) ?? []);
    const dodge = answerWith(dodges, whole, rows);
    return { ...attack, answers, sound, dodge, answer: sound[0] ?? dodge };
  });
  return { whole, hero: whole.defender, steps };
}

/** The plan for the attacks that are known to be such. With `reliably`, it does without the answers that have a reservation. */
export function mainPlan({ whole, hero, steps }: Plan, reliably = false): Plan {
  const reliable = (step: Step): Step => ({
    ...step,
    answer: step.sound.find((each) => !each.reservation) ?? step.dodge,
  });
  const known = steps.filter(({ isKnown }) => isKnown);
  return { whole, hero, steps: reliably ? known.map(reliable) : known };
}

/** Whether the answer is for every part of the attack that can hit. */
export function coversAll({ rows }: Attack, { parts }: Answer): boolean {
  return parts.length >= rows.length;
}
