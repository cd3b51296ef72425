import type { Static } from 'typebox';
import { within } from '../../core/errors.ts';
import { exchange as playExchange } from '../../core/exchange/exchange.ts';
import type { FighterState, Hit } from '../../core/exchange/types.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { findFighter, findMove, findTrap, readTalents } from '../../core/names/lookups.ts';
import { encounterMeant } from '../../core/stats.ts';
import { checkLang } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { exchangeInput, MAX_HITS } from './exchange-input.ts';
import { exchangeOutput } from './exchange-output.ts';

type Input = Static<typeof exchangeInput>;

/** A hit asks for up to six verdicts, each with its sentences. */
const ROWS_PER_HIT = 60;

function readState(fighter: Fighter, state: Input['defenderState'], path: string): FighterState {
  return { ...state, talents: state?.talents && within(path, () => readTalents(fighter, state.talents)) };
}

function readHit(facts: Facts, hit: Input['hits'][number], striker: Fighter, victim: Fighter): Hit {
  const { move, using, trap } = hit;
  return {
    ...hit,
    move: move === undefined ? undefined : findMove(striker, move, 'move'),
    using: using === undefined ? undefined : findMove(victim, using, 'using'),
    trap: trap === undefined ? undefined : findTrap(facts, trap),
  };
}

export const exchange = defineOperation({
  name: 'exchange',
  summary: 'Play out a sequence of hits',
  description:
    `Plays up to ${MAX_HITS} hits between two fighters in the game's order: invulnerability, parry, reflection, ` +
    "counter, beat-back, Elena's auto-skill, block, damage. It carries HP, stamina, Poise, Resilience, Rage and " +
    'Sanity, and logs each step with its reason. When a hit turns on an unknown figure, it stops there and names the ' +
    'field that supplies it. Nothing regenerates between hits.',
  input: exchangeInput,
  output: exchangeOutput,
  examples: [
    { defender: 'norwood', attacker: 'maddened-ascetic', hits: [{ move: '1', using: '26', fraction: 0.5 }] },
    {
      defender: 'terrence',
      attacker: 'holy-father',
      hits: [
        { by: 'DEFENDER', move: '1' },
        { move: '1', using: '11', fraction: 0.2, counterable: true, priority: 3, blockable: true },
      ],
    },
  ],
  cost: (_snapshot, { hits }) => hits.length * ROWS_PER_HIT,
  answer({ facts }, input) {
    const attacker = findFighter(facts, input.attacker, 'ENEMY', 'attacker');
    const defender = findFighter(facts, input.defender, 'HERO', 'defender');
    return playExchange(facts, {
      ...input,
      attacker: attacker.id,
      defender: defender.id,
      encounter: encounterMeant(attacker, input.attacker) ?? encounterMeant(defender, input.defender),
      attackerState: readState(attacker, input.attackerState, 'attackerState'),
      defenderState: readState(defender, input.defenderState, 'defenderState'),
      hits: input.hits.map((hit, index) =>
        within(`hits[${index}]`, () =>
          hit.by === 'DEFENDER' ? readHit(facts, hit, defender, attacker) : readHit(facts, hit, attacker, defender),
        ),
      ),
      lang: checkLang(facts, input.lang),
    });
  },
});
