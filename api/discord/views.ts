import { answerTo } from '../../ask/answer.ts';
import { askOperation } from '../../ask/index.ts';
import { takes } from '../../ask/targets.ts';
import { wordsOf } from '../../core/builds/equipment.ts';
import { ATTRIBUTES, type Facts, type Fighter } from '../../core/facts.ts';
import { findFighter, findMove, readTalents, referenceTo } from '../../core/names/lookups.ts';
import { encounterMeant } from '../../core/stats.ts';
import { arrivalAt } from '../../core/story/arrival.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Answer } from '../../render/reports/index.ts';
import { fight } from '../../resolvers/fights/index.ts';
import { guide } from '../../resolvers/guides/index.ts';
import { answers, matchup } from '../../resolvers/matchups/index.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { patterns } from '../../resolvers/patterns/index.ts';
import { plan } from '../../resolvers/plans/index.ts';
import { verdictOperationFor } from '../../resolvers/verdicts/index.ts';
import type { Options, State } from './state.ts';

export type View = 'ask' | 'counter' | 'matchup' | 'answers' | 'guide' | 'fight' | 'plan' | 'patterns';

interface ViewSpec {
  operation: Operation;
  /** The operation's names for the state's fields, where they differ. `null` keeps a field from it. */
  names: Record<string, string | null>;
  /** Whether it needs a hero, so that one is assumed. */
  isPersonal?: true;
  answer(snapshot: Snapshot, parameters: State, state: State): Answer;
}

const SIDES = { hero: 'defender', enemy: 'attacker' };
const WHOLE_ENEMY = { move: null, part: null, using: null };

const VIEWS: Record<View, ViewSpec> = {
  // What a question was read as serves the buttons, and must not change how it is read again.
  ask: {
    operation: askOperation,
    names: { question: 'q' },
    answer: (snapshot, { q, level, rules, lang }) =>
      askOperation.answer(snapshot, askOperation.read({ q, level, rules, lang })),
  },
  counter: {
    operation: verdictOperationFor.COUNTER,
    names: SIDES,
    answer: (snapshot, parameters) => answerTo(snapshot, { kind: 'VERDICT', mechanic: 'COUNTER', parameters }),
  },
  matchup: {
    operation: matchup,
    names: SIDES,
    isPersonal: true,
    answer: (snapshot, parameters) => answerTo(snapshot, { kind: 'MATCHUP', parameters }),
  },
  answers: {
    operation: answers,
    names: { enemy: 'attacker', talents: null },
    answer(snapshot, parameters, state) {
      const isAdvised = state.move !== undefined && state.hero !== undefined;
      const beside = isAdvised ? parametersOf({ ...state, view: 'guide', phase: undefined }) : undefined;
      return answerTo(snapshot, { kind: 'ANSWERS', parameters, guide: beside });
    },
  },
  guide: {
    operation: guide,
    names: SIDES,
    isPersonal: true,
    answer: (snapshot, parameters) => answerTo(snapshot, { kind: 'GUIDE', parameters }),
  },
  fight: {
    operation: fight,
    names: WHOLE_ENEMY,
    isPersonal: true,
    answer: (snapshot, parameters) => answerTo(snapshot, { kind: 'FIGHT', parameters }),
  },
  plan: {
    operation: plan,
    names: { ...WHOLE_ENEMY, enemy: 'against', phase: null },
    isPersonal: true,
    answer(snapshot, parameters) {
      const found = plan.answer(snapshot, plan.read(parameters));
      return { plan: found, summary: found.summary };
    },
  },
  patterns: {
    operation: patterns,
    names: {},
    answer(snapshot, parameters) {
      const found = patterns.answer(snapshot, patterns.read(parameters));
      return { pattern: found, summary: found.summary };
    },
  },
};

/** These fit one hero only. They wait with their `owner`, while the card shows another. */
const PERSONAL = [...ATTRIBUTES, 'talents', 'using', 'duration', 'hp', 'attack', 'defence'];

/** What a question hands on to the other views. */
const CARRIED = [...PERSONAL, 'hero', 'enemy', 'journey', 'phase', 'level', 'casual', 'rules'];

const NO_MOVE = { move: undefined, part: undefined, counterable: undefined, priority: undefined };

export function isView(name: unknown): name is View {
  return typeof name === 'string' && Object.hasOwn(VIEWS, name);
}

function specOf({ view }: State): ViewSpec {
  return VIEWS[view as View];
}

/** The part of the state that its view's operation takes. */
export function parametersOf(state: State): State {
  const { operation, names } = specOf(state);
  const isOwn = (state.owner ?? state.hero) === state.hero;
  const taken = Object.entries(state).flatMap(([field, value]) => {
    const name = Object.hasOwn(names, field) ? names[field] : field;
    return name && value !== undefined && takes(operation, name) && (isOwn || !PERSONAL.includes(field))
      ? [[name, value]]
      : [];
  });
  return Object.fromEntries(taken);
}

export function enemyOf(facts: Facts, { enemy }: State): { enemy: Fighter; encounter?: string } | undefined {
  if (enemy === undefined) return undefined;
  const found = findFighter(facts, String(enemy), 'ENEMY', 'enemy');
  return { enemy: found, encounter: encounterMeant(found, String(enemy)) };
}

/** The hero for a card that needs one and was given none: the first who can be at that fight. */
export function assumedHero(facts: Facts, state: State): Fighter | undefined {
  const needsOne = specOf(state).isPersonal || (state.view === 'answers' && state.move !== undefined);
  const meeting = needsOne && state.hero === undefined && enemyOf(facts, state);
  if (!meeting) return undefined;
  const present = arrivalAt(facts, { ...meeting, journey: Number(state.journey) || undefined })?.heroes;
  return facts.fighters.find((fighter) => fighter.playable && (present?.includes(fighter) ?? true));
}

/** Whether answering would hold the event loop up. */
export function isHeavy(snapshot: Snapshot, state: State, mostRows: number): boolean {
  const { operation } = specOf(state);
  const input = operation.read(parametersOf(state));
  return (operation.cost?.(snapshot, input) ?? 0) > mostRows || operation.isSlow?.(snapshot, input) === true;
}

export function answerOf(snapshot: Snapshot, state: State): Answer {
  return specOf(state).answer(snapshot, parametersOf(state), state);
}

/** The state of a card that was answered, with ids for the user's own spellings: they are short, and fit addresses. */
export function settled(facts: Facts, given: State, { understood }: Answer): State {
  const read: Record<string, unknown> = {
    ...understood,
    hero: understood?.defender,
    enemy: understood?.encounter ?? understood?.attacker,
  };
  const asked = Object.fromEntries(CARRIED.map((field) => [field, read[field] ?? undefined])) as State;
  const state = { ...asked, ...given };
  const fighterOf = (name: State[string]): Fighter | undefined =>
    name === undefined ? undefined : findFighter(facts, String(name), 'HERO', 'hero');
  const [hero, meeting] = [fighterOf(state.hero), enemyOf(facts, state)];
  const owner = fighterOf(state.owner) ?? hero;
  const talents = owner && state.talents !== undefined ? readTalents(owner, wordsOf(String(state.talents))) : undefined;
  return {
    ...state,
    hero: hero && referenceTo(facts, hero, 'HERO'),
    owner:
      owner && PERSONAL.some((field) => state[field] !== undefined) ? referenceTo(facts, owner, 'HERO') : undefined,
    enemy: meeting && (meeting.encounter ?? referenceTo(facts, meeting.enemy, 'ENEMY')),
    move: meeting && state.move !== undefined ? findMove(meeting.enemy, String(state.move), 'move') : undefined,
    talents: Array.isArray(talents)
      ? talents.map(({ id, level }) => (level > 1 ? `${id}:${level}` : id)).join()
      : (talents ?? state.talents),
  };
}

/** The state after a press. Anything but a turn of the page starts at the first. */
export function changed(state: State, change: Options): State | undefined {
  const [[name, value] = []] = Object.entries(change);
  const afresh = { ...state, page: undefined, question: undefined };
  switch (name) {
    case 'page':
    case 'back':
    case 'next':
      return { ...state, page: Number(value) };
    case 'view':
      return { ...afresh, ...NO_MOVE, view: value };
    case 'move':
      return { ...afresh, ...NO_MOVE, view: state.view === 'counter' ? 'counter' : 'answers', move: value };
    case 'phase':
      return { ...afresh, phase: Number(value) || undefined };
    case 'hero':
    case 'goal':
      return { ...afresh, [name]: value };
    default:
      return undefined;
  }
}
