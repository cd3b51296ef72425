import { isWholeMoveFigure } from '../lookup.ts';
import { otherRuleset } from '../ruleset.ts';
import { capitalised, has, listed, moveText, possessiveOf } from '../wording.ts';
import { type Judgement, judgeIn } from './judge.ts';
import { statusAt } from './marks.ts';
import { statsOf } from './outcome.ts';
import { underRuleset } from './situation.ts';

/** What was taken in the defender's favour because the caller left it out. */
export function assumptionsOf(judgement: Judgement): string[] {
  const { situation, rules } = judgement;
  const { defender, query } = situation;
  const assumptions: string[] = [];
  if (defender.playable && query.talents === undefined) assumptions.push(`${capitalised(has(defender))} every talent.`);
  if (defender.playable && Array.isArray(query.talents)) {
    assumptions.push(`${capitalised(has(defender))} the starting talents and the prerequisites of those listed too.`);
  }
  if (query.fraction === undefined) assumptions.push('The timing is ideal.');
  return assumptions.concat(rules.assumptions?.(judgement) ?? []);
}

/** Which stat blocks the answer's figures come from. */
export function statAssumptions({ situation, mechanic }: Judgement): string[] {
  const { defender, attacker, query } = situation;
  const blocks = [defender, attacker].flatMap((fighter) => {
    const stats = statsOf(situation, fighter);
    return fighter && stats ? `${possessiveOf(fighter)} "${stats.context}"` : [];
  });
  if (!attacker || blocks.length === 0) return [];
  const bar = query.resilience === undefined && (mechanic === 'COUNTER' || mechanic === 'PARRY');
  return [
    `Figures use ${listed(blocks)} stats${bar ? ", with the attacker's Resilience full" : ''}, and no critical hit.`,
  ];
}

function otherRulesetCaveat({ situation, mechanic, verdict }: Judgement): string | null {
  const ruleset = otherRuleset(situation.ruleset);
  const other = judgeIn(underRuleset(situation, ruleset), mechanic);
  if (other.verdict === verdict) return null;
  const position = other.rules.checks.findIndex(({ code }) => code === other.reason);
  const why =
    other.verdict === 'NO' && other.rules.checks[position]?.explain(other, statusAt(other.marks, position)).clause;
  return `With rules=${ruleset.name} the answer is ${other.verdict}${why ? `: ${why}` : ''}.`;
}

/** What could make the verdict wrong, or different. */
export function caveatsOf(judgement: Judgement): string[] {
  const { situation, option, rules, answerable } = judgement;
  if (situation.absent) return [];
  const caveats = [
    otherRulesetCaveat(judgement),
    option?.dispute,
    option?.move.note &&
      `${capitalised(possessiveOf(situation.defender))} ${moveText(option.move)}: ${option.move.note}`,
    ...(rules.caveats?.(judgement, answerable) ?? []),
  ];
  return caveats.filter((caveat) => typeof caveat === 'string');
}

/** For an answer that quotes the attack's damage. */
export function figureCaveats({ row }: Judgement): string[] {
  const rough = row && isWholeMoveFigure(row, 'power') && row.move.power?.min === row.move.power?.max;
  return rough
    ? ["The attack's power is the wiki's single figure for the whole move, and may not hold for each part."]
    : [];
}
