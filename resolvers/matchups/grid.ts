import type { Static } from 'typebox';
import { InputError } from '../../core/errors.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { fighterRef, isEnemy, playableHeroes } from '../../core/lookup.ts';
import { tableSituation, totalsOf } from '../../core/matchups/cells.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { memoize } from '../../core/memo.ts';
import { findFighter } from '../../core/names/lookups.ts';
import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import type { MatchupSums, MatchupTotals, MechanicTotal } from '../../core/shapes.ts';
import type { TalentChoice } from '../../core/talents.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { checkLang } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { DEFAULT_PAGE_SIZE, pageOf, pageParameters, paginate } from '../page.ts';
import { described, enumeration, flag, optional, parameters, reference } from '../schema.ts';
import { answerSchema, mechanicSchema, verdictParameters } from '../verdicts/schema.ts';
import { matchupTotalsSchema } from './schema.ts';
import { talentsForTable } from './talents.ts';

interface Pairing {
  defender: Fighter;
  attacker: Fighter;
}

/** What was asked for, with its names looked up. */
interface Grid {
  pairings: Pairing[];
  rules: RulesetName;
  talents: TalentChoice;
}

/** Bounded by the grid itself: heroes x fighters x two rulesets x three talent presets. It goes with its dataset. */
const keptTotals = memoize((_: Facts) => new Map<string, MatchupSums>());

/** It is `null` for totals that are not kept. */
function keyOf({ defender, attacker }: Pairing, { rules, talents }: Omit<Grid, 'pairings'>): string | null {
  return typeof talents === 'string' && defender.playable ? `${defender.id} ${attacker.id} ${rules} ${talents}` : null;
}

function totalsFor(facts: Facts, pairing: Pairing, grid: Omit<Grid, 'pairings'>): MatchupSums {
  const [kept, key] = [keptTotals(facts), keyOf(pairing, grid)];
  const ids = { defender: pairing.defender.id, attacker: pairing.attacker.id };
  const totals = (key && kept.get(key)) || totalsOf(tableSituation(facts, grid, ids));
  if (key) kept.set(key, totals);
  return totals;
}

function enemiesOf({ fighters }: Facts): Fighter[] {
  return fighters.filter((fighter) => isEnemy(fighter) && fighter.moves.length > 0);
}

/** One task for each pair of the default grid, so that a server can work it out between requests and not during one. */
export function gridTasks({ facts }: Snapshot): (() => unknown)[] {
  return playableHeroes(facts).flatMap((defender) =>
    enemiesOf(facts).map(
      (attacker) => () => totalsFor(facts, { defender, attacker }, { rules: rulesetOf().name, talents: 'all' }),
    ),
  );
}

const share = (rows: number, { of }: MechanicTotal): number => (of === 0 ? 0 : rows / of);

// What is known for certain leads each order, so an attacker with no count of its own tops neither.
const ORDERS = {
  MOST: (a: MechanicTotal, b: MechanicTotal): number =>
    share(b.atLeast, b) - share(a.atLeast, a) || share(b.atMost, b) - share(a.atMost, a),
  LEAST: (a: MechanicTotal, b: MechanicTotal): number =>
    share(a.atMost, a) - share(b.atMost, b) || share(a.atLeast, a) - share(b.atLeast, b),
};

const gridParameters = parameters({
  defender: optional(reference('Only this defender, who may be any fighter.')),
  attacker: optional(reference('Only this attacker, who may be any fighter.')),
  boss: optional(flag('Only bosses, or only the others.')),
  mechanic: optional(
    described(mechanicSchema, 'The mechanic that `verdict` and `sort` go by. The default is `COUNTER`.'),
  ),
  verdict: optional(described(answerSchema, 'Only the pairs where that mechanic has this verdict.')),
  sort: optional(
    enumeration(
      'MatchupOrder',
      "By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id.",
      ['MOST', 'LEAST'],
    ),
  ),
  talents: verdictParameters.talents,
  rules: verdictParameters.rules,
  lang: verdictParameters.lang,
  ...pageParameters,
});

type GridInput = Static<typeof gridParameters>;

function gridOf(facts: Facts, input: GridInput): Grid {
  const defender = input.defender === undefined ? undefined : findFighter(facts, input.defender, 'HERO', 'defender');
  const attacker = input.attacker === undefined ? undefined : findFighter(facts, input.attacker, 'ENEMY', 'attacker');
  const attackers = (attacker ? [attacker] : enemiesOf(facts)).filter(({ boss }) => boss === (input.boss ?? boss));
  const defenders = defender ? [defender] : playableHeroes(facts);
  return {
    pairings: defenders.flatMap((hero) => attackers.map((enemy) => ({ defender: hero, attacker: enemy }))),
    rules: rulesetOf(input.rules).name,
    talents: talentsForTable(defender, input.talents) ?? 'all',
  };
}

/** The keys of the totals that a request must have: its page's, or all if it sorts or filters by them. */
function keysNeeded(facts: Facts, input: GridInput): (string | null)[] {
  try {
    const grid = gridOf(facts, input);
    const keyFor = (pairing: Pairing): string | null => keyOf(pairing, grid);
    return input.sort || input.verdict ? grid.pairings.map(keyFor) : paginate(grid.pairings, input, keyFor).results;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

const COST_OF_TOTALS = 20;
const MOST_TOTALS_AT_ONCE = 30;

export const matchups = defineOperation({
  name: 'matchups',
  summary: 'The grid of heroes against enemies',
  description:
    'The totals of every playable hero against every enemy that has moves, filtered and sorted by one mechanic.',
  input: gridParameters,
  output: pageOf(matchupTotalsSchema),
  examples: [{ defender: 'terrence', boss: true, sort: 'LEAST', limit: 3 }],
  cost: ({ facts }, input) =>
    DEFAULT_PAGE_SIZE +
    (input.limit ?? DEFAULT_PAGE_SIZE) +
    COST_OF_TOTALS * keysNeeded(facts, input).filter((key) => key === null).length,
  isSlow: ({ facts }, input) =>
    keysNeeded(facts, input).filter((key) => key !== null && !keptTotals(facts).has(key)).length > MOST_TOTALS_AT_ONCE,
  answer({ facts }, input) {
    const grid = gridOf(facts, input);
    const lang = checkLang(facts, input.lang);
    const totals = memoize((pairing: Pairing) => totalsFor(facts, pairing, grid));
    const total = (pairing: Pairing): MechanicTotal =>
      totals(pairing)[MECHANIC_TABLE[input.mechanic ?? 'COUNTER'].field];

    const pairings = grid.pairings.filter(
      (pairing) => input.verdict === undefined || total(pairing).verdict === input.verdict,
    );
    const order = input.sort && ORDERS[input.sort];
    if (order) pairings.sort((a, b) => order(total(a), total(b)));
    return paginate(pairings, input, (pairing): MatchupTotals => {
      const pair = { defender: fighterRef(pairing.defender, lang), attacker: fighterRef(pairing.attacker, lang) };
      return { ...pair, boss: pairing.attacker.boss, rules: grid.rules, ...totals(pairing) };
    });
  },
});
