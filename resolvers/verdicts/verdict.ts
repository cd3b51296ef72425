import type { Static, TObject } from 'typebox';
import type { BuildFields } from '../../core/builds/types.ts';
import { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { rowsOf } from '../../core/lookup.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import { fightersNamed, findFighter, findMove, findTrap, readTalents } from '../../core/names/lookups.ts';
import { encounterMeant } from '../../core/stats.ts';
import { BUILD_FIELDS } from '../../core/verdicts/build-fields.ts';
import type { VerdictQuery } from '../../core/verdicts/types.ts';
import { verdictWithBuild } from '../../core/verdicts/with-build.ts';
import { message } from '../../messages/message.ts';
import { checkLang } from '../languages.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { refusal } from '../refusal.ts';
import { parameters } from '../schema.ts';
import { parametersOf, verdictParameters } from './parameters.ts';
import { verdictSchema } from './schema.ts';

type AllParameters = TObject<typeof verdictParameters>;
export type VerdictInput = Static<AllParameters>;
export type VerdictOperation = Operation<AllParameters, typeof verdictSchema>;

/** A mechanic as a URL spells it. */
export function mechanicSlug(mechanic: Mechanic): string {
  return MECHANIC_TABLE[mechanic].slug;
}

/** A trap is never staggered, so these would be passed over. */
function refuseForTrap(input: VerdictInput): void {
  const parameter = (['resilience', 'rebound'] as const).find((name) => input[name] !== undefined);
  if (parameter) throw refusal('INAPPLICABLE_PARAMETER', message('refusal.notForTrap', { parameter }), { parameter });
}

/** Turns the names of a request into the core's ids. */
function verdictQueryOf(facts: Facts, mechanic: Mechanic, input: VerdictInput): VerdictQuery {
  if (input.trap !== undefined) refuseForTrap(input);
  const defender = findFighter(facts, input.defender, 'HERO', 'defender');
  const attacker = input.attacker === undefined ? undefined : findFighter(facts, input.attacker, 'ENEMY', 'attacker');
  // Every field is written out, so that the core sees an object of one shape, which keeps it fast. Few have a build.
  const query: VerdictQuery = {
    mechanic,
    defender: defender.id,
    attacker: attacker?.id,
    trap: input.trap === undefined ? undefined : findTrap(facts, input.trap),
    // With no attacker the core refuses the move, whichever it is.
    move: input.move === undefined ? undefined : attacker ? findMove(attacker, input.move, 'move') : 0,
    part: input.part,
    using: input.using === undefined ? undefined : findMove(defender, input.using, 'using'),
    usingPart: input.usingPart,
    fraction: input.fraction,
    duration: input.duration,
    talents: input.talents && readTalents(defender, input.talents),
    rules: input.rules,
    lang: input.lang && checkLang(facts, input.lang),
    journey: input.journey,
    phase: input.phase,
    encounter: encounterMeant(attacker, input.attacker),
    distance: input.distance,
    bearing: input.bearing,
    facing: input.facing,
    resilience: input.resilience,
    stamina: input.stamina,
    blockedHits: input.blockedHits,
    targeted: input.targeted,
    shooterAlive: input.shooterAlive,
    priority: input.priority,
    counterable: input.counterable,
    parryable: input.parryable,
    blockable: input.blockable,
    rebound: input.rebound,
    guardBreak: input.guardBreak,
    projectile: input.projectile,
    huge: input.huge,
    usingPriority: input.usingPriority,
    usingGuard: input.usingGuard,
  } satisfies Record<Exclude<keyof VerdictQuery, keyof BuildFields> | 'talents' | 'stamina', unknown>;
  for (const name in input)
    if (BUILD_FIELDS.has(name)) Object.assign(query, { [name]: input[name as keyof VerdictInput] });
  return query;
}

/** About as many parts as a move has, without looking the move up. */
const ROWS_OF_A_MOVE = 3;

/** How many of an attacker's rows a request expands to. A name that fits no one fighter is refused for next to nothing. */
export function rowsAskedAbout(
  facts: Facts,
  { attacker, move, part }: { attacker?: unknown; move?: unknown; part?: unknown },
): number {
  if (part != null || attacker == null) return 1;
  if (move != null) return ROWS_OF_A_MOVE;
  const name = typeof attacker === 'string' || typeof attacker === 'number' ? String(attacker) : '';
  return Math.max(1, ...fightersNamed(facts, name, 'ENEMY').map((fighter) => rowsOf(fighter).length));
}

const DESCRIPTIONS: Record<Mechanic, string> = {
  COUNTER: "A counter cancels the hit and strikes back. It needs an open window and a priority above the attack's.",
  PARRY:
    'A parry box stops a parryable swing from the front, during its close window. At 35 Resilience or less it can Weaken.',
  REFLECT: 'A parry box sends four kinds of shot back, for as long as it is on.',
  BLOCK: 'A block works when the guard holds. It costs stamina, and may let some damage through.',
  BEAT_BACK:
    "A beat-back is Elena's, Jerold's and Norwood's perfect timing. It cancels any hit, whatever its priority, and gives a bonus.",
  DODGE: 'Nothing touches a fighter during the invulnerability of a dodge, which makes it the usual answer to a grab.',
};

const EXAMPLES: Record<Mechanic, VerdictOperation['examples']> = {
  COUNTER: [
    { defender: 'terrence', attacker: 'holy-father', move: '31', fraction: 0.2 },
    { defender: 'terrence', attacker: 'holy-father', move: '3', fraction: 0.2 },
    { defender: 'norwood', attacker: 'maddened-ascetic', move: '1', fraction: 0.5 },
    { defender: 'norwood', trap: 'any' },
  ],
  PARRY: [
    { defender: 'elena', attacker: 'club-fiend', move: '1', fraction: 0.2, parryable: true },
    { defender: 'terrence', attacker: 'holy-father', move: '3', fraction: 0.2 },
  ],
  REFLECT: [{ defender: 'elena', attacker: 'archer-fiend', move: '2', fraction: 0.05 }],
  BLOCK: [
    { defender: 'terrence', attacker: 'holy-father', move: '1', fraction: 0.6 },
    { defender: 'terrence', attacker: 'holy-father', move: '17', fraction: 0.6 },
  ],
  BEAT_BACK: [{ defender: 'elena', attacker: 'holy-father', move: '19', fraction: 0.1 }],
  DODGE: [{ defender: 'terrence', attacker: 'holy-father', move: '19', fraction: 0.2 }],
};

/** A parameter of another mechanic is no misspelling, so its error says where it does apply. */
export function refusingInapplicable(mechanic: Mechanic, read: VerdictOperation['read']): VerdictOperation['read'] {
  return (raw) => {
    try {
      return read(raw);
    } catch (error) {
      const parameter =
        error instanceof InputError && error.code === 'UNKNOWN_PARAMETER' ? error.details.parameter : '';
      const takers = MECHANICS.filter((other) => parametersOf(other).some((name) => name === parameter));
      if (!parameter || takers.length === 0) throw error;
      const reason = message('refusal.notForMechanic', {
        parameter,
        mechanic: mechanicSlug(mechanic),
        others: takers.map(mechanicSlug),
      });
      throw refusal('INAPPLICABLE_PARAMETER', reason, { parameter });
    }
  };
}

function verdictOperation(mechanic: Mechanic): VerdictOperation {
  const own = Object.entries(verdictParameters).filter(([name]) => parametersOf(mechanic).includes(name));
  const { field, slug } = MECHANIC_TABLE[mechanic];
  const operation = defineOperation({
    name: field,
    summary: `Can the defender ${slug.replace('-', ' ')} an attack?`,
    description: DESCRIPTIONS[mechanic],
    examples: EXAMPLES[mechanic],
    // Only optional parameters are left out, so the wider type still describes what is read.
    input: parameters(Object.fromEntries(own) as typeof verdictParameters),
    output: verdictSchema,
    cost: ({ facts }, input) => rowsAskedAbout(facts, input),
    answer: ({ facts }, input) => verdictWithBuild(facts, verdictQueryOf(facts, mechanic, input)),
  });
  const read = refusingInapplicable(mechanic, operation.read);
  return { ...operation, read, run: (snapshot, raw) => operation.resolve(snapshot, read(raw)) };
}

export const verdictOperationFor = Object.fromEntries(
  MECHANICS.map((mechanic) => [mechanic, verdictOperation(mechanic)]),
) as Record<Mechanic, VerdictOperation>;
