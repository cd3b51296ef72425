import { BACKSTAB_MOVE } from '../core/damage/strike.ts';
import { ATTRIBUTES, type Facts, type Fighter, phasesOf } from '../core/facts.ts';
import { MECHANIC_TABLE } from '../core/mechanics.ts';
import { referenceTo, TALENT_PRESETS } from '../core/names/lookups.ts';
import { stageWith } from '../core/patterns/scene.ts';
import { message } from '../messages/message.ts';
import { buildParameters } from '../resolvers/fights/build-parameters.ts';
import { build } from '../resolvers/fights/index.ts';
import { guide } from '../resolvers/guides/index.ts';
import type { Operation } from '../resolvers/operation.ts';
import { MAX_PAGE_SIZE } from '../resolvers/page.ts';
import { refusal } from '../resolvers/refusal.ts';
import { isAdvice } from './kinds.ts';
import { isAtItsBack, isLeastFirst, movesOfWeapon } from './meant.ts';
import { type Item, is, quoted } from './reading/items.ts';
import { MOST_MOVES } from './reading/owners.ts';
import { talentList } from './reading/qualifiers.ts';
import type { Reading } from './reading/read.ts';
import { blaming, Refusal } from './refusals.ts';
import type { Roles } from './roles.ts';
import { describesTalents, type Parameters, type Query, takes, targetOf } from './targets.ts';

/** What the caller gave beside the question. It only fills gaps. */
export interface Context {
  hero: Fighter | undefined;
  parameters: Parameters;
}

/** Where the attacker stands, as each of the two angles would have it if the attacker faces the defender. */
const SIDES: Record<string, { bearing: number; facing: number }> = {
  ahead: { bearing: 0, facing: 180 },
  beside: { bearing: 90, facing: 90 },
  behind: { bearing: 180, facing: 0 },
};

/** They describe the player's game, and not the moment asked about, so an answer may have no need of them. */
const BACKGROUND = new Set(['journey', 'level', 'casual', 'rules', 'talents', 'trophies', ...ATTRIBUTES]);

function defined(parameters: Parameters): Parameters {
  return Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== undefined));
}

function namesFor(facts: Facts, { kind, topic, clues }: Reading, roles: Roles): Parameters {
  const { encounter, enemies } = clues.cast;
  const refer = (fighter: Fighter | undefined, side: 'HERO' | 'ENEMY'): string | undefined =>
    fighter &&
    (encounter && fighter === enemies[0] && (kind !== 'FIGHTER' || side === 'ENEMY')
      ? encounter
      : referenceTo(facts, fighter, side));
  const [defender, attacker, subject] = [
    refer(roles.defender, 'HERO'),
    refer(roles.attacker, 'ENEMY'),
    refer(roles.subject, 'HERO'),
  ];
  const victim = roles.subject?.playable ? refer(clues.enemy, 'ENEMY') : refer(clues.hero, 'HERO');
  return {
    defender,
    attacker,
    hero: defender,
    enemy: attacker,
    against: kind === 'MOVES' ? victim : kind === 'ITEMS' ? undefined : attacker,
    fighter: subject,
    id: subject,
    topic,
  };
}

function listingFor(reading: Reading, { mechanic, subject, attacker, moves }: Roles): Parameters {
  const { kind, about, clues } = reading;
  if (kind === 'MATCHUPS') {
    const boss = clues.enemy ? undefined : clues.items.findLast(({ sets }) => sets.boss)?.sets.boss;
    return { limit: MAX_PAGE_SIZE, sort: isLeastFirst(clues) ? 'LEAST' : 'MOST', boss };
  }
  if (about?.includes('compared')) return { talents: 'all' };
  if (kind === 'DAMAGE')
    return { bearing: attacker?.playable && moves[0] === BACKSTAB_MOVE ? SIDES.behind?.bearing : undefined };
  if (kind === 'PATTERN') return { angle: isAtItsBack(clues) ? SIDES.behind?.bearing : undefined };
  if (kind === 'PLAN') {
    const [lives, kills] = [
      clues.has('hp', 'defence') ||
        clues.says('survive', 'die') ||
        clues.items.some((item) => is(item, 'hp') && is(item, 'defence')),
      clues.has('damage', 'hardestHit', 'attack', 'crit'),
    ];
    return { goal: lives === kills ? undefined : lives ? 'SURVIVAL' : 'DAMAGE' };
  }
  if (kind !== 'MOVES') return ['TALENTS', 'ITEMS', 'TROPHIES'].includes(kind) ? { limit: MAX_PAGE_SIZE } : {};
  const flag = mechanic && MECHANIC_TABLE[mechanic].flag;
  return {
    limit: MAX_PAGE_SIZE,
    ...(flag && !subject?.playable && { [flag]: !clues.isNegated }),
    variants: moves.some((number) => number > 1000) || undefined,
    ...(about?.includes('damage') && { sort: 'DAMAGE' }),
  };
}

function heroOf({ defender, attacker, subject }: Roles): Fighter | undefined {
  return [subject, defender, attacker].find((fighter) => fighter?.playable);
}

function fromContext({ hero: given, parameters }: Context, roles: Roles, operation: Operation): Parameters {
  const { journey, phase, rules, lang, talents, ...rest } = parameters;
  const hero = heroOf(roles);
  const isPreset = TALENT_PRESETS.some((preset) => preset === String(talents).toLowerCase());
  const isTheirs = hero !== undefined && (given === undefined || given === hero);
  const owns = isTheirs
    ? roles.defender === hero || takes(operation, 'strength')
    : isPreset && !hero && !roles.defender;
  // In a damage request these two belong to a side, whoever stands on it.
  const sided = takes(operation, 'rate') ? { [roles.attacker === hero ? 'defence' : 'attack']: undefined } : {};
  const ofBuild = isTheirs && takes(operation, 'strength') ? { ...rest, ...sided } : {};
  return { journey, phase, rules, lang, talents: owns ? talents : undefined, ...ofBuild };
}

/** The question's qualifiers as parameters. It refuses one that no request of the answer has a place for. */
function fromQuestion(reading: Reading, roles: Roles, operations: readonly Operation[]): Parameters {
  const { kind, qualifiers, clues } = reading;
  const isTaken = (name: string): boolean => operations.some((operation) => takes(operation, name));
  const parameters: Parameters = {};
  const hero = heroOf(roles);
  const angle = isTaken('facing') ? 'facing' : 'bearing';
  const talents =
    describesTalents({ kind, reading }) ||
    reading.about?.includes('compared') ||
    kind === 'OPENINGS' ||
    (isAdvice(reading) && !hero)
      ? undefined
      : talentList(clues, hero);
  const stray: Item[] = [];
  for (const [name, { value, item }] of [...qualifiers, ...(talents ? [['talents', talents] as const] : [])]) {
    const enemy = roles.attacker ?? roles.subject;
    const isOwnFigure = kind === 'FIGHTER' && (name === 'journey' || name === 'phase');
    if (name === 'side' && qualifiers.has(angle)) {
      const both = [item, qualifiers.get(angle)?.item as Item];
      throw blaming('oneAtATime', both);
    }
    if (name === 'phase' && reading.about?.includes('phases')) continue;
    if (name === 'phase' && kind === 'GUIDE' && enemy && phasesOf(enemy).length === 1 && value !== '1') {
      roles.notes.push(message('reading.onePhase', { enemy }));
    } else if (name === 'side' && isTaken(angle)) parameters[angle] = SIDES[value]?.[angle];
    else if (name === 'side' && kind === 'PATTERN') parameters.angle = SIDES[value]?.bearing;
    else if (name === 'fraction' && kind === 'PATTERN') parameters.health = value;
    else if ((name === 'range' && kind === 'PATTERN') || (name === 'level' && kind === 'STORY')) continue;
    else if (
      (isTaken(name) &&
        !(name === 'stamina' && kind !== 'VERDICT') &&
        (hero || !ATTRIBUTES.some((each) => each === name))) ||
      isOwnFigure
    )
      parameters[name] = value;
    else if (kind === 'TOPIC' || (name === 'side' && clues.has('backstab'))) continue;
    else if (
      isAdvice(reading) ||
      (name === 'fraction' && !/\d/.test(item.text)) ||
      BACKGROUND.has(name) ||
      (name === 'range' && reading.withGuide) ||
      (name === 'side' && reading.withGuide && !clues.says('asks')) ||
      (name === 'phase' && roles.moves.length > 0)
    )
      roles.notes.push(message('reading.noPart', { words: quoted([item]) }));
    else stray.push(item);
  }
  if (stray.length === 0) return parameters;
  const needsHero = kind !== 'VERDICT' && !roles.defender && roles.attacker !== undefined;
  throw new Refusal(message('reading.refusal.noPlace', { words: quoted(stray), needsHero }), stray);
}

/** An attack that a talent unlocks is asked about as if that talent were bought. */
function withMoveUnlocked(parameters: Parameters, { defender, using, notes }: Roles): Parameters {
  const needed = defender?.talents.find(
    ({ id }) => id === defender.moves.find(({ number }) => number === using[0])?.needsTalent,
  );
  const owned = String(parameters.talents ?? 'starting')
    .toLowerCase()
    .split(',');
  if (!defender || !needed || needed.startsUnlocked || owned.includes('all') || owned.includes(String(needed.id)))
    return parameters;
  const others = owned.filter(
    (each) => !TALENT_PRESETS.some((preset) => preset === each) && each !== needed.name.toLowerCase(),
  );
  notes.push(message('reading.talentAssumed', { hero: defender, talent: needed }));
  return { ...parameters, talents: [...others, needed.id].join(',') };
}

/** Patterns are for one phase and stance, which has to be one that has the move. */
function inStageOfMove(parameters: Parameters, { attacker, moves }: Roles, { clues, kind }: Reading): Parameters {
  if (!attacker || attacker.playable || moves.length === 0) return parameters;
  const held = kind === 'OPENINGS' ? movesOfWeapon(attacker, clues) : [];
  const given = { phase: Number(parameters.phase) || undefined, encounter: clues.cast.encounter };
  const { phase, stance } = stageWith(attacker, held.length > 0 ? held : moves, given);
  return { ...parameters, ...defined({ phase, stance }) };
}

/** Turns a reading into a query. Throws `Refusal` or `InputError`. */
export function queryOf(facts: Facts, reading: Reading, roles: Roles, context: Context): Query {
  const { kind, clues } = reading;
  const { mechanic, moves, using } = roles;
  const { operation } = targetOf({ kind, mechanic, reading });
  const isBuild = kind === 'FIGHTER' && roles.subject?.playable === true;
  const stated = fromQuestion(reading, roles, [
    operation,
    ...(reading.withGuide ? [guide] : []),
    ...(isBuild ? [build] : []),
  ]);
  if (stated.rules && context.parameters.rules && stated.rules !== context.parameters.rules) {
    const reason = message('reading.refusal.rules', {
      given: String(context.parameters.rules),
      asked: String(stated.rules),
    });
    throw refusal('INVALID_PARAMETER', reason, { parameter: 'rules' });
  }
  const crowded = [clues.moves.enemy, clues.moves.hero].find((named) => named && named.numbers.length > MOST_MOVES);
  if (crowded)
    throw new Refusal(
      message('reading.refusal.manyMoves', { words: quoted(crowded.items), count: crowded.numbers.length }),
      crowded.items,
    );
  if (using.length > 0 && clues.moves.hero && !takes(operation, 'using') && !isAdvice(reading)) {
    throw new Refusal(
      message('reading.refusal.noPlace', { words: quoted(clues.moves.hero.items), needsHero: false }),
      clues.moves.hero.items,
    );
  }
  const own: Parameters = {
    ...namesFor(facts, reading, roles),
    mechanic,
    move: moves[0],
    using: using[0],
    ...listingFor(reading, roles),
  };
  const requestTo = (target: Operation, more: Parameters = {}): Parameters => {
    const all = {
      lang: context.parameters.lang,
      ...defined(fromContext(context, roles, target)),
      ...defined(own),
      ...stated,
      ...more,
    };
    return defined(Object.fromEntries(Object.entries(all).filter(([name]) => takes(target, name))));
  };
  const request = takes(operation, 'stance')
    ? inStageOfMove(requestTo(operation), roles, reading)
    : requestTo(operation);
  const parameters = kind === 'FIGHT' ? withMoveUnlocked(request, roles) : request;
  const [varied, others] = takes(operation, 'move') && moves.length > 1 ? ['move', moves] : ['using', using];
  const ofBuild = isBuild ? requestTo(build, { hero: own.id }) : {};
  if (moves.length > 1 || using.length > 1) {
    const named =
      moves.length > 1 && roles.attacker === clues.enemy && clues.moves.enemy ? clues.moves.enemy : clues.moves.hero;
    if (named && !named.isDescribed)
      roles.notes.push(message('reading.fitsMoves', { words: quoted(named.items), numbers: named.numbers }));
  }
  return {
    kind,
    mechanic,
    parameters,
    alternatives:
      kind === 'FIGHT' || !takes(operation, varied)
        ? []
        : others.slice(1).map((number) => ({ ...parameters, [varied]: number })),
    guide: reading.withGuide && !roles.attacker?.playable ? requestTo(guide) : undefined,
    build: Object.entries(ofBuild).some(([name, value]) => name in buildParameters && String(value) !== 'starting')
      ? ofBuild
      : undefined,
    reading: {
      ...reading,
      stage: {
        journey: Number(stated.journey ?? context.parameters.journey ?? 0) || undefined,
        phase: Number(stated.phase ?? context.parameters.phase ?? 0) || undefined,
        encounter: clues.cast.encounter,
      },
      roles,
    },
  };
}
