import { GraphQLInt, getNullableType } from 'graphql';
import type { Facts } from '../../core/facts.ts';
import { bossesOf, fighterOf, playableHeroes, rowsOfMove } from '../../core/lookup.ts';
import { LAST_JOURNEY } from '../../core/stats.ts';
import type { Shape } from '../../resolvers/schema.ts';
import { PRICES } from './limits.ts';
import { argumentsFor, outputOf, type Values } from './lists.ts';
import { linkedAnswer, operationNamed } from './questions.ts';
import type { Fields, TypeBuilder } from './types.ts';

/** A field that asks an operation about its object. The operation's other parameters are its arguments. */
interface Link {
  operation: string;
  description: string;
  /** The parameters that the object settles, and so are no arguments. */
  settled?: string[];
  /** Arguments that the operation needs, and the link can do without. */
  optional?: string[];
  /** What to ask: one question, several for a list, or none where the object has no such thing. */
  ask(parent: Values, given: Values, facts: Facts): Values | Values[] | null;
  /** Takes a part of the answer in place of the whole. */
  part?: { shape(output: Shape): Shape; of(answer: unknown, parent: Values, facts: Facts): unknown };
}

const ofHero = (operation: string, description: string): Link => ({
  operation,
  description: `${description} An enemy has none.`,
  settled: ['hero'],
  ask: ({ id, playable }) => (playable ? { hero: id } : null),
});

const ofEnemy = (operation: string, side: string, description: string): Link => ({
  operation,
  description: `${description} A hero has none.`,
  settled: [side],
  ask: ({ id, playable }) => (playable ? null : { [side]: id }),
});

const ofPair = (operation: string, description: string, [hero, enemy]: [string, string]): Link => ({
  operation,
  description,
  settled: [hero, enemy],
  ask: ({ defender, attacker, rules }, given) => ({
    [hero]: (defender as Values).id,
    [enemy]: (attacker as Values).id,
    rules: given.rules ?? rules,
  }),
});

function itemsWhere(fits: (item: Values, parent: Values, facts: Facts) => boolean): Link['part'] {
  return {
    shape: (list) => list,
    of: (items, parent, facts) => (items as Values[]).filter((item) => fits(item, parent, facts)),
  };
}

function talentNamedBy(field: string): Link['part'] {
  return {
    shape: ({ items }) => items as Shape,
    of: (talents, parent) => (talents as Values[]).find(({ id }) => id === parent[field]),
  };
}

const LINKS: Record<string, Record<string, Link>> = {
  Fighter: {
    guide: ofEnemy('guide', 'attacker', 'How to beat it.'),
    patterns: ofEnemy('patterns', 'enemy', 'What it will do.'),
    build: ofHero('build', "The hero's stats with a build."),
    plan: ofHero('plan', 'The best build that the hero can have.'),
    nextTalents: ofHero('nextTalents', 'The talents to buy next.'),
    matchups: {
      operation: 'matchups',
      description: "A hero's totals against each enemy, or each hero's against an enemy. Its own side is filled in.",
      ask: ({ id, playable }) => (playable ? { defender: id } : { attacker: id }),
    },
    fights: {
      operation: 'fight',
      description: "A hero's fight with `enemy` or with each boss, or an enemy's with `hero` or with each hero.",
      optional: ['hero', 'enemy'],
      ask({ id, playable }, { hero, enemy }, facts) {
        if (playable)
          return (enemy ? [enemy] : bossesOf(facts).map(({ id }) => id)).map((enemy) => ({ hero: id, enemy }));
        return (hero ? [hero] : playableHeroes(facts).map(({ id }) => id)).map((hero) => ({ hero, enemy: id }));
      },
      part: { shape: (items) => ({ type: 'array', items }), of: (fights) => fights },
    },
  },
  MatchupTotals: {
    matchup: ofPair('matchup', 'The whole table, move by move.', ['defender', 'attacker']),
    fight: ofPair('fight', 'The fight of the two.', ['hero', 'enemy']),
    guide: ofPair('guide', 'How this hero beats this enemy.', ['defender', 'attacker']),
  },
  Move: {
    answers: {
      operation: 'answers',
      description: 'What stops it.',
      settled: ['attacker', 'move'],
      ask: ({ fighter, number, rules }, given) => ({ attacker: fighter, move: number, rules: given.rules ?? rules }),
    },
    followUps: {
      operation: 'patterns',
      description: "What may follow it, in its first phase unless `phase` says otherwise. A hero's move has none.",
      settled: ['enemy', 'distance', 'angle', 'side'],
      ask: ({ fighter, phases }, { phase }, facts) =>
        fighterOf(facts, fighter as number).playable
          ? null
          : { enemy: fighter, phase: phase ?? (phases as number[] | null)?.[0] },
      part: {
        shape: ({ properties }) => properties?.followUps as Shape,
        of: (patterns, { number }) =>
          ((patterns as Values).followUps as Values[]).filter(({ move }) => move === number),
      },
    },
    statusDetails: {
      operation: 'statuses',
      description: 'The ailments that `statuses` names, with their cures.',
      settled: ['ailments', 'limit', 'offset'],
      ask: () => ({}),
      part: itemsWhere(({ id }, { fighter, number }, facts) => {
        const move = rowsOfMove(fighterOf(facts, fighter as number), number as number)?.[0]?.move;
        return facts.ailments?.some((ailment) => ailment.id === id && move?.statuses.includes(ailment.name)) ?? false;
      }),
    },
    talentDetails: {
      operation: 'talents',
      description: 'The talent that `needsTalent` names.',
      settled: ['hero', 'limit', 'offset'],
      ask: ({ fighter, needsTalent }) => (needsTalent === null ? null : { hero: fighter }),
      part: talentNamedBy('needsTalent'),
    },
  },
  Talent: {
    parentDetails: {
      operation: 'talents',
      description: 'The talent that `parent` names.',
      settled: ['hero', 'limit', 'offset'],
      ask: ({ hero }) => ({ hero }),
      part: talentNamedBy('parent'),
    },
    moves: {
      operation: 'moves',
      description: 'The moves that it unlocks.',
      settled: ['fighter', 'limit', 'offset'],
      ask: ({ hero }) => ({ fighter: hero }),
      part: itemsWhere(({ needsTalent }, { id }) => needsTalent === id),
    },
  },
};

/** Leads from fighters, moves, talents and matchups to the questions that can be asked about them. */
export function withQuestionLinks({ title = '' }: Shape, fields: Fields, types: TypeBuilder): Fields {
  const links = Object.entries(LINKS[title] ?? {}).map(([name, link]) => [name, fieldOf(link, types)]);
  const stats = title === 'Fighter' && fields.stats && { stats: ofOneJourney(fields.stats) };
  return { ...fields, ...stats, ...Object.fromEntries(links) };
}

function fieldOf(
  { operation: name, description, settled = [], optional = [], ask, part }: Link,
  types: TypeBuilder,
): Fields[string] {
  const operation = operationNamed(name);
  const output = outputOf(operation);
  const args = Object.entries(argumentsFor(operation, types))
    .filter(([argument]) => !settled.includes(argument))
    .map(([argument, config]) => [
      argument,
      optional.includes(argument) ? { ...config, type: getNullableType(config.type) } : config,
    ]);
  return {
    type: getNullableType(types.output(part?.shape(output) ?? output)),
    description,
    args: Object.fromEntries(args),
    extensions: { price: () => PRICES.link },
    resolve(source, given: Values, context) {
      const parent = source as Values;
      const asked = ask(parent, given, context.snapshot.facts);
      if (!asked) return null;
      const lang = given.lang ?? parent.lang ?? (parent.defender as Values | undefined)?.lang;
      const answer = (own: Values): unknown => linkedAnswer(operation, { ...given, lang, ...own }, context);
      const whole = Array.isArray(asked) ? asked.map(answer) : answer(asked);
      return part ? part.of(whole, parent, context.snapshot.facts) : whole;
    },
  };
}

function ofOneJourney(field: Fields[string]): Fields[string] {
  return {
    ...field,
    args: { journey: { type: GraphQLInt, description: 'Only the stats of this playthrough: 2 is NG+.' } },
    resolve: (parent, { journey }: { journey?: number | null }) =>
      ((parent as Values).stats as Values[]).filter(
        (block) => journey == null || block.journey === null || block.journey === Math.min(journey, LAST_JOURNEY),
      ),
  };
}
