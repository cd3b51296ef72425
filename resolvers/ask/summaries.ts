import type { Facts } from '../../core/facts.ts';
import { type FighterRef, fighterOf } from '../../core/lookup.ts';
import { type Answers, type MatchupTotals, MECHANIC_FIELDS, type MechanicTotal } from '../../core/matchups/types.ts';
import type { Mechanic } from '../../core/verdicts/types.ts';
import { listed, nameOf, possessiveOf, rangeText, runsText, sentence } from '../../core/wording.ts';
import { mechanicSlug } from '../verdicts/index.ts';

const NAMED_IN_SUMMARY = 3;

function verbOf(mechanic: Mechanic): string {
  return mechanicSlug(mechanic).replace('-', ' ');
}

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
  const verb = verbOf(mechanic);
  const share = `${count('YES')} of the ${squares.length}`;
  const [lead, label] = defender
    ? [
        `${name(first.defender)} can ${verb} some attack of ${share} ${boss ? 'bosses' : 'enemies'}`,
        (square: MatchupTotals) => name(square.attacker),
      ]
    : attacker
      ? [
          `${share} heroes can ${verb} some attack of ${name(first.attacker)}`,
          (square: MatchupTotals) => name(square.defender),
        ]
      : [
          `the hero can ${verb} some attack in ${share} matchups`,
          (square: MatchupTotals) => `${name(square.defender)} against ${name(square.attacker)}`,
        ];
  const open = count('UNCERTAIN') > 0 ? `, and for ${count('UNCERTAIN')} more the facts don't say` : '';
  const ranked = squares
    .filter((square) => sort === 'LEAST' || totalOf(square).verdict !== 'NO')
    .slice(0, NAMED_IN_SUMMARY);
  if (count('NO') === squares.length) return sentence(lead);
  const ends = listed(ranked.map((square) => `${label(square)} (${shareText(totalOf(square))})`));
  return `${sentence(lead + open)} ${sort === 'LEAST' ? 'Least' : 'Most'}: ${ends}.`;
}

/** "Who can counter the grab?" is the table of answers to one move, less the other mechanics. */
export function narrowedTo(facts: Facts, answers: Answers, mechanic: Mechanic): Answers {
  const [move] = answers.moves;
  if (!move) return answers;
  const ways = move.ways.filter((way) => way.mechanic === mechanic);
  const heroes = (verdict: string): string[] =>
    ways
      .filter((way) => way.verdict === verdict)
      .map(({ defender, coverage, parts }) => {
        const working = parts.filter((part) => part.verdict === 'YES').map(({ part }) => part);
        const which = working.length > 0 ? `part ${runsText(working)}` : 'some of its parts';
        return `${nameOf(fighterOf(facts, defender.id))}${coverage === 'SOME' ? ` (${which})` : ''}`;
      });
  const [sure, unsure] = [heroes('YES'), heroes('UNCERTAIN')];
  const part = answers.part === null ? '' : `, part ${answers.part}`;
  const deed = `${verbOf(mechanic)} ${possessiveOf(fighterOf(facts, answers.attacker.id))} ${move.name} (move ${move.move}${part})`;
  const lead =
    sure.length > 0 ? `${listed(sure)} can ${deed}` : `no hero ${unsure.length > 0 ? 'is known to' : 'can'} ${deed}`;
  const summary = sentence(unsure.length > 0 ? `${lead}; for ${listed(unsure)} the facts don't say` : lead);
  const cited = [...new Set(ways.flatMap((way) => way.caveats))].sort((a, b) => a - b);
  const renumbered = ways.map((way) => ({ ...way, caveats: way.caveats.map((index) => cited.indexOf(index)) }));
  const caveats = answers.caveats.filter((_, index) => cited.includes(index));
  return { ...answers, summary, moves: [{ ...move, ways: renumbered }], caveats };
}
