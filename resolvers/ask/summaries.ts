import type { Facts } from '../../core/facts.ts';
import { type FighterRef, fighterOf } from '../../core/lookup.ts';
import { type MatchupTotals, MECHANIC_FIELDS, type MechanicTotal } from '../../core/matchups/types.ts';
import { MECHANIC_RULES } from '../../core/verdicts/mechanics/index.ts';
import type { Mechanic } from '../../core/verdicts/types.ts';
import { listed, nameOf, rangeText, sentence } from '../../core/wording.ts';

const NAMED_IN_SUMMARY = 3;

export function shareText({ atLeast, atMost, of }: MechanicTotal): string {
  return `${rangeText({ min: atLeast, max: atMost })} of ${of} parts`;
}

/** The squares come sorted, with the end that was asked about first. */
export function gridSummary(
  facts: Facts,
  squares: readonly MatchupTotals[],
  mechanic: Mechanic,
  { defender, attacker, boss, sort }: Record<string, unknown>,
): string {
  const [first] = squares;
  if (!first) return 'No matchup fits the question.';
  const name = ({ id }: FighterRef): string => nameOf(fighterOf(facts, id));
  const totalOf = (square: MatchupTotals): MechanicTotal => square[MECHANIC_FIELDS[mechanic]];
  const count = (verdict: string): number => squares.filter((square) => totalOf(square).verdict === verdict).length;
  const { verb } = MECHANIC_RULES[mechanic];
  const share = `${count('YES')} of the ${squares.length}`;
  const can = `can ${verb} some attack`;
  let lead = `the hero ${can} in ${share} matchups`;
  if (defender) lead = `${name(first.defender)} ${can} of ${share} ${boss ? 'bosses' : 'enemies'}`;
  else if (attacker) lead = `${share} heroes ${can} of ${name(first.attacker)}`;
  if (count('NO') === squares.length) return sentence(lead);

  const label = (square: MatchupTotals): string => {
    if (defender) return name(square.attacker);
    return attacker ? name(square.defender) : `${name(square.defender)} against ${name(square.attacker)}`;
  };
  const open = count('UNCERTAIN') > 0 ? `, and for ${count('UNCERTAIN')} more the facts don't say` : '';
  const ranked = squares
    .filter((square) => sort === 'LEAST' || totalOf(square).verdict !== 'NO')
    .slice(0, NAMED_IN_SUMMARY);
  const ends = listed(ranked.map((square) => `${label(square)} (${shareText(totalOf(square))})`));
  return `${sentence(lead + open)} ${sort === 'LEAST' ? 'Least' : 'Most'}: ${ends}.`;
}
