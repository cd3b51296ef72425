import { isHarmless } from '../facts.ts';
import { answerText, likelihoodOf } from '../likelihood.ts';
import { isWholeMoveFigure } from '../lookup.ts';
import { otherRuleset, type RulesetName } from '../ruleset.ts';
import { capitalised, has, listed, moveText, possessiveOf } from '../wording.ts';
import { type Judgement, judgeIn } from './judge.ts';
import type { MechanicRules, Option } from './mechanic.ts';
import { statsOf } from './outcome.ts';
import { type Situation, underRuleset } from './situation.ts';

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
    return fighter && stats ? `${possessiveOf(fighter)} ${stats.context === 'start' ? 'starting' : stats.context}` : [];
  });
  if (!attacker || blocks.length === 0) return [];
  const bar = query.resilience === undefined && (mechanic === 'COUNTER' || mechanic === 'PARRY');
  return [
    `Figures use ${listed(blocks)} stats${bar ? ", with the attacker's Resilience full" : ''}, and no critical hit.`,
  ];
}

export const AUTHORITIES: Record<RulesetName, string> = {
  ARTICLE: "the wiki's counter article",
  GAME: "the game's scripts",
};

/** `other` is the same question under the other ruleset. */
export function otherRulesetCaveat(judgement: Judgement, other: Judgement): string | null {
  if (likelihoodOf(other) === likelihoodOf(judgement)) return null;
  const why = other.result.failed[0]?.explain(other, 'FAIL').clause;
  const answer = answerText({ verdict: other.verdict, chance: other.chance }).toLowerCase();
  return `By ${AUTHORITIES[other.situation.ruleset.name]} the answer is "${answer}"${why ? `: ${why}` : ''}.`;
}

/** Whether the only rows that allow the answer can't hit. */
export function restsOnHarmlessPart({ verdict, row }: Judgement): boolean {
  return verdict !== 'NO' && row !== null && isHarmless(row.move, row.part) === true;
}

const HARMLESS =
  "This holds only for a part that can't hit. It says nothing of any hazard that the move leaves behind.";

/** The caveats that an option has whatever the attack. */
export function optionCaveats(situation: Situation, rules: MechanicRules, option: Option | null): string[] {
  const note = option?.move.note && `${possessiveOf(situation.defender)} ${moveText(option.move)}: ${option.move.note}`;
  const own = [option?.dispute, note && capitalised(note)].filter((caveat) => typeof caveat === 'string');
  return own.concat(rules.optionCaveats?.(situation, option) ?? []);
}

/** The caveats that turn on the attacker's row. */
export function attackCaveats(judgement: Judgement): readonly string[] {
  const caveats = judgement.rules.attackCaveats?.(judgement, judgement.answerable) ?? [];
  return restsOnHarmlessPart(judgement) ? [...caveats, HARMLESS] : caveats;
}

/** What could make the verdict wrong, or different. */
export function caveatsOf(judgement: Judgement): string[] {
  const { situation, mechanic, option, rules } = judgement;
  if (situation.absent) return [];
  // No ruleset gives a fighter a move that it lacks.
  const other = option && judgeIn(underRuleset(situation, otherRuleset(situation.ruleset)), mechanic);
  const differs = other && otherRulesetCaveat(judgement, other);
  return [...(differs ? [differs] : []), ...optionCaveats(situation, rules, option), ...attackCaveats(judgement)];
}

/** For an answer that quotes the attack's damage. */
export function figureCaveats({ row }: Judgement): string[] {
  const rough = row && isWholeMoveFigure(row, 'power') && row.move.power?.min === row.move.power?.max;
  return rough
    ? ["The attack's power is the wiki's single figure for the whole move, and may not hold for each part."]
    : [];
}
