import type { Static } from 'typebox';
import { MECHANIC_TABLE, type Mechanic } from '../core/mechanics.ts';
import type { FightStage } from '../core/stats.ts';
import { damage } from '../resolvers/damage/damage.ts';
import { fight, nextTalents } from '../resolvers/fights/index.ts';
import { guide } from '../resolvers/guides/index.ts';
import { answers, matchup, matchups } from '../resolvers/matchups/index.ts';
import type { Operation } from '../resolvers/operation.ts';
import { patterns } from '../resolvers/patterns/index.ts';
import { plan } from '../resolvers/plans/index.ts';
import { items, story } from '../resolvers/story/index.ts';
import { FIGHTERS, fighterOperation } from '../resolvers/tables/fighters.ts';
import { movesOperation } from '../resolvers/tables/moves.ts';
import { talentsOperation } from '../resolvers/tables/talents.ts';
import { trophiesOperation } from '../resolvers/tables/trophies.ts';
import { topic } from '../resolvers/topics/index.ts';
import { verdictOperationFor, windows } from '../resolvers/verdicts/index.ts';
import type { QuestionKind } from './kinds.ts';
import type { Reading } from './reading/read.ts';
import type { Roles } from './roles.ts';

export type Parameters = Record<string, unknown>;

export type AnswerOf<Of extends Pick<Operation, 'output'>> = Static<Of['output']>;

/** A question, as a request to one of the other operations. */
export interface Query {
  kind: QuestionKind;
  mechanic?: Mechanic;
  /** Not yet checked by that operation. */
  parameters: Parameters;
  /** The same request for each other move that the question's words fit. */
  alternatives?: Parameters[];
  /** The requests whose answers go with this one's. */
  guide?: Parameters;
  build?: Parameters;
  /** A query that came from no question has none. */
  reading?: Asked;
}

/** A reading, with all that a summary needs to answer it in its own terms. */
export interface Asked extends Reading {
  roles: Roles;
  stage: FightStage;
}

interface Target {
  operation: Operation;
  /** Below `/v1/`. */
  path: string;
}

type Aim = Pick<Query, 'kind' | 'mechanic'> & { reading?: Reading };

export const fighterTarget = fighterOperation(FIGHTERS);
export const movesTarget = movesOperation(FIGHTERS);

const TARGETS: Record<Exclude<QuestionKind, 'VERDICT'>, Target> = {
  WINDOWS: { operation: windows, path: 'windows' },
  MATCHUP: { operation: matchup, path: 'matchups/:defender/:attacker' },
  MATCHUPS: { operation: matchups, path: 'matchups' },
  ANSWERS: { operation: answers, path: 'answers' },
  DAMAGE: { operation: damage, path: 'damage' },
  GUIDE: { operation: guide, path: 'guides/:attacker' },
  MOVES: { operation: movesTarget, path: 'fighters/:fighter/moves' },
  FIGHTER: { operation: fighterTarget, path: 'fighters/:id' },
  FIGHT: { operation: fight, path: 'fights/:hero/:enemy' },
  TALENTS: { operation: nextTalents, path: 'heroes/:hero/next-talents' },
  TOPIC: { operation: topic, path: 'topics/:topic' },
  STORY: { operation: story, path: 'story' },
  PATTERN: { operation: patterns, path: 'patterns/:enemy' },
  OPENINGS: { operation: patterns, path: 'patterns/:enemy' },
  PLAN: { operation: plan, path: 'plans/:hero' },
  ITEMS: { operation: items, path: 'items' },
  TROPHIES: { operation: trophiesOperation, path: 'trophies' },
};

/** Whether a question about talents asks what some do, and not which to buy. */
export function describesTalents({ kind, reading }: Aim): boolean {
  return kind === 'TALENTS' && reading !== undefined && reading.about?.[0] !== 'next';
}

export function targetOf(query: Aim): Target {
  const { kind, mechanic = 'COUNTER' } = query;
  if (describesTalents(query)) return { operation: talentsOperation, path: 'heroes/:hero/talents' };
  if (kind !== 'VERDICT') return TARGETS[kind];
  return { operation: verdictOperationFor[mechanic], path: `verdicts/${MECHANIC_TABLE[mechanic].slug}` };
}

export function takes({ input }: Operation, parameter: string): boolean {
  return Object.hasOwn(input.properties, parameter);
}
