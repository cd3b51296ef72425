import type { Facts, Fighter } from '../../core/facts.ts';
import { fighterRef, isEnemy, playableHeroes } from '../../core/lookup.ts';
import { tableSituation, totalsOf } from '../../core/matchups/cells.ts';
import { type ByMechanic, type MatchupTotals, MECHANIC_FIELDS, type MechanicTotal } from '../../core/matchups/types.ts';
import { memoize } from '../../core/memo.ts';
import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import type { TalentChoice } from '../../core/talents.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { checkLang, findFighter } from '../names/index.ts';
import { defineOperation } from '../operation.ts';
import { DEFAULT_PAGE_SIZE, pageOf, pageParameters, paginate } from '../page.ts';
import { described, enumeration, flag, optional, parameters, reference } from '../schema.ts';
import { answerSchema, mechanicSchema, verdictParameters } from '../verdicts/schema.ts';
import { matchupTotalsSchema } from './schema.ts';
import { talentsForTable } from './talents.ts';

interface Square {
  defender: Fighter;
  attacker: Fighter;
}

/** Bounded by the grid itself: heroes x fighters x two rulesets x three talent presets. It goes with its dataset. */
const gridOf = memoize((_: Facts) => new Map<string, ByMechanic<MechanicTotal>>());

function totalsFor(
  facts: Facts,
  { defender, attacker }: Square,
  rules: RulesetName,
  talents: TalentChoice = 'all',
): ByMechanic<MechanicTotal> {
  const compute = (): ByMechanic<MechanicTotal> =>
    totalsOf(tableSituation(facts, { rules, talents }, { defender: defender.id, attacker: attacker.id }));
  if (typeof talents !== 'string' || !defender.playable) return compute();
  const [grid, key] = [gridOf(facts), `${defender.id} ${attacker.id} ${rules} ${talents}`];
  const totals = grid.get(key) ?? compute();
  grid.set(key, totals);
  return totals;
}

function enemiesOf({ fighters }: Facts): Fighter[] {
  return fighters.filter((fighter) => isEnemy(fighter) && fighter.moves.length > 0);
}

/** One task for each pair of the default grid, so that a server can work it out between requests and not during one. */
export function gridTasks({ facts }: Snapshot): (() => unknown)[] {
  return playableHeroes(facts).flatMap((defender) =>
    enemiesOf(facts).map((attacker) => () => totalsFor(facts, { defender, attacker }, rulesetOf().name)),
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

export const matchups = defineOperation({
  name: 'matchups',
  summary: 'The grid of heroes against enemies',
  description:
    'The totals of every playable hero against every enemy that has moves, filtered and sorted by one mechanic.',
  input: parameters({
    defender: optional(reference('Only this defender, who may be any fighter.')),
    attacker: optional(reference('Only this attacker, who may be any fighter.')),
    boss: optional(flag('Only bosses, or only the others.')),
    mechanic: optional(
      described(mechanicSchema, 'The mechanic that `verdict` and `sort` go by. The default is `COUNTER`.'),
    ),
    verdict: optional(described(answerSchema, 'Only the squares where that mechanic has this verdict.')),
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
  }),
  output: pageOf(matchupTotalsSchema),
  examples: [{ defender: 'terrence', boss: true, sort: 'LEAST', limit: 3 }],
  cost: (_, { limit = DEFAULT_PAGE_SIZE }) => DEFAULT_PAGE_SIZE + limit,
  resolve({ facts }, input) {
    const defender = input.defender === undefined ? undefined : findFighter(facts, input.defender, 'HERO', 'defender');
    const attacker = input.attacker === undefined ? undefined : findFighter(facts, input.attacker, 'ENEMY', 'attacker');
    const [talents, lang, rules] = [
      talentsForTable(defender, input.talents),
      checkLang(facts, input.lang),
      rulesetOf(input.rules).name,
    ];
    const attackers = (attacker ? [attacker] : enemiesOf(facts)).filter(
      ({ boss }) => input.boss === undefined || boss === input.boss,
    );
    const defenders = defender ? [defender] : playableHeroes(facts);
    const totals = memoize((square: Square) => totalsFor(facts, square, rules, talents));
    const total = (square: Square): MechanicTotal => totals(square)[MECHANIC_FIELDS[input.mechanic ?? 'COUNTER']];

    const all = defenders.flatMap((hero) => attackers.map((enemy): Square => ({ defender: hero, attacker: enemy })));
    const squares = all.filter((square) => input.verdict === undefined || total(square).verdict === input.verdict);
    const order = input.sort && ORDERS[input.sort];
    if (order) squares.sort((a, b) => order(total(a), total(b)));
    return paginate(squares, input, (square): MatchupTotals => {
      const pair = { defender: fighterRef(square.defender, lang), attacker: fighterRef(square.attacker, lang) };
      return { ...pair, boss: square.attacker.boss, rules, ...totals(square) };
    });
  },
});
