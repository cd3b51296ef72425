import { type Message, message } from '../../messages/message.ts';
import { type ArrivingHero, talentChoiceOf } from '../builds/arrival.ts';
import type { Facts, Fighter, Talent } from '../facts.ts';
import type { Opponent } from '../fights/opponent.ts';
import { isSureOrProbable } from '../likelihood.ts';
import { DODGE_MOVE, isKnownShot, type Row, rowsOfMove } from '../lookup.ts';
import { Column } from '../matchups/column.ts';
import { BY_REWARD, type Mechanic } from '../mechanics.ts';
import { memoize } from '../memo.ts';
import { withstands } from '../rules/guard.ts';
import { otherRuleset } from '../ruleset.ts';
import { factText } from '../said.ts';
import { talentOf } from '../talents.ts';
import type { Judgement } from '../verdicts/judge.ts';
import type { Option } from '../verdicts/mechanic.ts';
import { blocksOf, guardBreakOf, guardStrength } from '../verdicts/mechanics/block-outcome.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import { optionsOf } from '../verdicts/options.ts';
import { aboutRows, type Situation, situationOf } from '../verdicts/situation.ts';
import { requiresOf } from '../verdicts/verdict.ts';
import { type Attack, ailmentsOf } from './attacks.ts';
import type { GuideQuery } from './query.ts';

/** One mechanic against the rows of an attack that it suits. */
export interface Answer {
  column: Column;
  judgement: Judgement;
  /** The parts for which it is sure or probable. */
  parts: number[];
  /** Why it can't always be counted on: what the hero's move takes, or that the other ruleset denies it. */
  reservation: Message | null;
  /** The talents that it needs and the hero lacks. */
  toBuy: Talent[];
  /** What speaks against a block that would work. */
  drawback: 'ailment' | 'tiring' | 'costly' | null;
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
  sheet: ArrivingHero;
  hasGuard: boolean;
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
function isCostlyBlock({ situation, option }: Judgement): boolean {
  if (!option || situation.defender.guardDamageRatio === 0) return false;
  const [guard, guardBreak] = [guardStrength(situation, option), guardBreakOf(situation, situation.rows)];
  return guard !== null && guardBreak !== null && !withstands(guardBreak.max, guard);
}

/** Whether guarding every hit of a combo takes more stamina than the hero has, at the least. */
function isTiringBlock({ situation, option }: Judgement, { stats: { stamina } }: ArrivingHero): boolean {
  const { rows } = situation;
  if (!option || rows.length < 2) return false;
  const blocks = blocksOf(situation, option, rows);
  return !!blocks?.damage && !!stamina && blocks.ends[0].staminaCost * rows.length > stamina.max;
}

function drawbackOf(judgement: Judgement, attack: Attack, sheet: ArrivingHero): Answer['drawback'] {
  if (judgement.mechanic !== 'BLOCK') return null;
  if (ailmentsOf(attack).length > 0) return 'ailment';
  if (isTiringBlock(judgement, sheet)) return 'tiring';
  return isCostlyBlock(judgement) ? 'costly' : null;
}

/** Where a set piece or a tip says what to do, nothing is advised in its place but a dodge that is perfect. */
function isOpenTo({ escapes, hasTip, killsOutright, follows }: Attack, { mechanic, option }: Judgement): boolean {
  if (killsOutright || follows || escapes.some((each) => each !== 'DODGE')) return false;
  return (escapes.length === 0 && !hasTip) || (mechanic === 'BEAT_BACK' && option?.move.number === DODGE_MOVE);
}

function isDisputed({ reason }: Pick<Judgement, 'reason'>): boolean {
  return reason === 'DISPUTED';
}

/** `caveats` collects those of the answers that are written out. */
export function planOf(
  facts: Facts,
  sheet: ArrivingHero,
  { fighter: enemy, stage }: Opponent,
  attacks: readonly Attack[],
  { rules, lang }: GuideQuery,
  caveats: Message[],
): Plan {
  const hero = sheet.fighter;
  const talents = talentChoiceOf(sheet.reach);
  const whole = situationOf(facts, { defender: hero.id, attacker: enemy.id, talents, ...stage, rules, lang }, sheet);
  const answerWith = (column: Column, attack: Attack, rows: readonly Row[]): Answer => {
    const judgement = column.judge(aboutRows(whole, rows));
    const parts = isSureOrProbable(judgement)
      ? judgement.parts.filter((part) => isSureOrProbable(part) && !isDisputed(part))
      : [];
    const condition = judgement.option?.move.condition;
    const denied =
      column.isDisputed &&
      message('guide.disputedBy', { authority: message(`term.authority.${otherRuleset(whole.ruleset).name}`) });
    return {
      column,
      judgement,
      parts: parts.map(({ part }) => part),
      reservation: condition ? factText(condition) : denied || null,
      toBuy: requiresOf(judgement).flatMap(({ id }) =>
        sheet.loadout.talents.has(id) ? [] : (talentOf(hero, id) ?? []),
      ),
      drawback: parts.length > 0 ? drawbackOf(judgement, attack, sheet) : null,
    };
  };
  const dodges = new Column(whole, 'DODGE', caveats);
  const columns = BY_REWARD.flatMap((mechanic) => {
    const options = mechanic === 'DODGE' ? [] : practicalOptions(whole, mechanic);
    return options.length > 0 ? new Column(whole, mechanic, caveats, options) : [];
  });
  const steps = attacks.map((attack): Step => {
    const answers = columns
      .flatMap((column) => {
        const rows = rowsSuiting(column.mechanic, attack.rows);
        return rows.length > 0 ? answerWith(column, attack, rows) : [];
      })
      .filter(({ judgement }) => judgement.verdict !== 'NO' && !isDisputed(judgement) && isOpenTo(attack, judgement));
    const sound = answers.filter(({ parts, drawback }) => parts.length > 0 && !drawback);
    const dodge = answerWith(
      dodges,
      attack,
      attack.rows.length > 0 ? attack.rows : (rowsOfMove(enemy, attack.move.number) ?? []),
    );
    return Object.assign({ answers, sound, dodge, answer: sound[0] ?? dodge }, attack);
  });
  return { whole, hero, sheet, steps, hasGuard: columns.some(({ mechanic }) => mechanic === 'BLOCK') };
}

/** Without the attacks that come only once the hero is helpless. */
export function mainPlan(plan: Plan): Plan {
  return { ...plan, steps: plan.steps.filter(({ follows }) => !follows) };
}

/** Without the answers that have a reservation. */
export const reliablePlan = memoize((plan: Plan): Plan => {
  const reliable = (step: Step): Step =>
    step.answer.reservation ? { ...step, answer: step.sound.find((each) => !each.reservation) ?? step.dodge } : step;
  return plan.steps.some(({ answer }) => answer.reservation) ? { ...plan, steps: plan.steps.map(reliable) } : plan;
});

/** Whether it does more than a guard or a dodge. */
export function isEdge({ judgement: { mechanic } }: Answer): boolean {
  return mechanic !== 'BLOCK' && mechanic !== 'DODGE';
}

/** An answer's reward, for the share of the attack that it covers, by how likely it is. */
export function worthOf({ rows }: Step, { judgement }: Answer): number {
  if (judgement.mechanic === 'DODGE') return 0;
  const likely = judgement.parts.reduce((sum, { verdict, chance }) => sum + (chance ?? Number(verdict === 'YES')), 0);
  return (judgement.rules.reward * likely) / rows.length;
}

/** Whether the answer is for every part of the attack that can hit. */
export function coversAll({ rows }: Attack, { parts }: Answer): boolean {
  return parts.length >= rows.length;
}
