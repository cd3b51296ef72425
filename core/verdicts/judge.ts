import type { Answer } from '../checks.ts';
import { invalidParameter } from '../errors.ts';
import type { Facts, Range } from '../facts.ts';
import type { Row } from '../lookup.ts';
import { ALL_PASS, answerFor, decidingPosition, failFirstUnknown, type Marks, mark, penaltyOf } from './marks.ts';
import type { CheckRule, MechanicRules, Option, Pair } from './mechanic.ts';
import { MECHANIC_RULES } from './mechanics/index.ts';
import { optionsOf } from './options.ts';
import { type Situation, situationOf } from './situation.ts';
import {
  type Answerable,
  type CheckCode,
  type Coverage,
  MECHANICS,
  type Mechanic,
  type PartVerdict,
  type VerdictQuery,
} from './types.ts';

/** A verdict without its sentences, and the record that they are written from. */
export interface Judgement extends Pair {
  mechanic: Mechanic;
  verdict: Answer;
  coverage: Coverage;
  reason: CheckCode | null;
  answerable: Answerable;
  parts: PartVerdict[];
  rules: MechanicRules;
  marks: Marks;
}

/** How the attacker's side of the checks comes out against one kind of option. */
interface Attack extends Range {
  key: unknown;
  byRow: Marks[];
  /** Those of the best row, or of the best that the totals guarantee. */
  marks: Marks;
  row: Row | null;
}

interface Stand {
  option: Option | null;
  own: Marks;
  attack: Attack;
}

const NO_OPTION: readonly (Option | null)[] = [null];

export function judge(facts: Facts, query: VerdictQuery): Judgement {
  return judgeIn(situationOf(facts, query), query.mechanic);
}

export function judgeIn(situation: Situation, mechanic: Mechanic): Judgement {
  const rules = MECHANIC_RULES[mechanic];
  if (!rules) throw invalidParameter('mechanic', `must be one of ${MECHANICS.join(', ')}`);
  if (situation.trap && !rules.answersTraps)
    throw invalidParameter('trap', 'applies only to counter, beat-back and dodge');
  const stands = standsOf(situation, rules);
  const { option, own, attack } = bestStand(stands);
  const marks = own | attack.marks;
  const parts = situation.rows.map(({ move, part }, index): PartVerdict => {
    const stand = bestStand(stands, index);
    const rowMarks = stand.own | (stand.attack.byRow[index] ?? ALL_PASS);
    return { move: move.number, part: part.number, verdict: answerFor(rowMarks), reason: reasonFor(rules, rowMarks) };
  });
  const verdict = situation.absent ? 'NO' : answerFor(marks);
  const answerable = answerableOf(stands, situation.size);
  return {
    mechanic,
    situation,
    option,
    row: attack.row,
    verdict,
    coverage: coverageOf(verdict, answerable),
    reason: situation.absent ?? reasonFor(rules, marks),
    answerable,
    parts,
    rules,
    marks,
  };
}

function marksOf(
  { checks }: MechanicRules,
  about: CheckRule['about'],
  situation: Situation,
  option: Option | null,
  row: Row | null,
): Marks {
  let marks = ALL_PASS;
  let position = 0;
  for (const check of checks) {
    if (check.about === about) marks |= mark(position, check.status(situation, option, row));
    position++;
  }
  return marks;
}

function standsOf(situation: Situation, rules: MechanicRules): Stand[] {
  const options = optionsOf(situation, rules);
  const stands: Stand[] = [];
  let attack: Attack | undefined;
  for (const option of options.length > 0 ? options : NO_OPTION) {
    const key = option && rules.attackKey?.(situation, option);
    // Ranking mostly puts equal keys side by side. One that comes back later is only judged again.
    if (!attack || attack.key !== key) attack = judgeAttack(situation, rules, option, key);
    stands.push({ option, own: marksOf(rules, 'DEFENDER', situation, option, null), attack });
  }
  return stands;
}

function judgeAttack(situation: Situation, rules: MechanicRules, option: Option | null, key: unknown): Attack {
  const { rows, size } = situation;
  if (rows.length === 0) {
    const marks = marksOf(rules, 'ATTACKER', situation, option, null);
    const open = size > 0 && answerFor(marks) !== 'NO';
    const { min, max } = open ? (rules.bounds?.(situation, option, rows) ?? { min: size, max: size }) : NONE;
    return { key, byRow: [], marks, row: null, min, max };
  }

  const attack: Attack = { key, byRow: [], marks: ALL_PASS, row: null, min: 0, max: 0 };
  for (const row of rows) {
    let marks = marksOf(rules, 'ATTACKER', situation, option, row);
    if (rules.bounds && answerFor(marks) === 'UNCERTAIN')
      marks = settled(marks, rules.bounds(situation, option, [row]));
    attack.byRow.push(marks);
    if (marks === ALL_PASS) attack.min++;
    if (answerFor(marks) !== 'NO') attack.max++;
    if (!attack.row || penaltyOf(marks) < penaltyOf(attack.marks)) {
      attack.row = row;
      attack.marks = marks;
    }
  }
  if (rules.bounds && rows.length > 1 && attack.min < attack.max) {
    const { min, max } = rules.bounds(situation, option, rows);
    attack.min = Math.min(attack.max, Math.max(attack.min, min));
    attack.max = Math.max(attack.min, Math.min(attack.max, max));
    if (attack.marks !== ALL_PASS && attack.min > 0) attack.row = null;
    if (attack.marks !== ALL_PASS) attack.marks = settled(attack.marks, attack);
  }
  return attack;
}

const NONE: Range = { min: 0, max: 0 };

/** Counting can settle what no single check does. */
function settled(uncertain: Marks, { min, max }: Range): Marks {
  if (min > 0) return ALL_PASS;
  return max === 0 ? failFirstUnknown(uncertain) : uncertain;
}

/** The best against one row, or against them all. The stands come ranked, so the first of equals wins. */
function bestStand(stands: readonly Stand[], rowIndex?: number): Stand {
  let best = stands[0] as Stand;
  let least = Infinity;
  for (const stand of stands) {
    const attack = rowIndex === undefined ? stand.attack.marks : (stand.attack.byRow[rowIndex] ?? ALL_PASS);
    const penalty = penaltyOf(stand.own | attack);
    if (penalty < least) {
      best = stand;
      least = penalty;
    }
  }
  return best;
}

/** A stronger option answers all that a weaker one does, so the best option's counts hold for them together. */
function answerableOf(stands: readonly Stand[], size: number): Answerable {
  const answerable = { atLeast: 0, atMost: 0, of: size };
  for (const { own, attack } of stands) {
    if (own === ALL_PASS) answerable.atLeast = Math.max(answerable.atLeast, attack.min);
    if (answerFor(own) !== 'NO') answerable.atMost = Math.max(answerable.atMost, attack.max);
  }
  return answerable;
}

function coverageOf(verdict: Answer, { atLeast, of }: Answerable): Coverage {
  if (verdict === 'YES') return atLeast === of ? 'ALL' : 'SOME';
  return verdict === 'NO' ? 'NONE' : 'UNKNOWN';
}

function reasonFor({ checks }: MechanicRules, marks: Marks): CheckCode | null {
  return marks === ALL_PASS ? null : (checks[decidingPosition(marks)]?.code ?? null);
}
