import { invalidParameter } from '../../core/errors.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import type { Mechanic } from '../../core/verdicts/types.ts';
import { damage } from '../damage/damage.ts';
import { answers, matchup, matchups } from '../matchups/index.ts';
import { referenceTo } from '../names/index.ts';
import type { Operation } from '../operation.ts';
import { MAX_PAGE_SIZE } from '../page.ts';
import { mechanicSlug, verdictOperationFor, windows } from '../verdicts/index.ts';
import type { QuestionKind, Reading } from './read.ts';
import { notUnderstood, quoted } from './refusals.ts';

/** A question, as a request to one of the other operations. */
export interface Query {
  kind: QuestionKind;
  mechanic?: Mechanic;
  /** Not yet checked by that operation. */
  parameters: Record<string, unknown>;
}

const TARGETS: Record<Exclude<QuestionKind, 'VERDICT'>, Operation> = {
  WINDOWS: windows,
  MATCHUP: matchup,
  MATCHUPS: matchups,
  ANSWERS: answers,
  DAMAGE: damage,
};

export function operationOf({ kind, mechanic = 'COUNTER' }: Omit<Query, 'parameters'>): Operation {
  return kind === 'VERDICT' ? verdictOperationFor[mechanic] : TARGETS[kind];
}

/** Where the attacker stands, as each of the two angles would have it if the attacker faces the defender. */
const SIDES: Record<string, { bearing: number; facing: number }> = {
  ahead: { bearing: 0, facing: 180 },
  beside: { bearing: 90, facing: 90 },
  behind: { bearing: 180, facing: 0 },
};

/** Turns a reading into a query. It refuses a qualifier that the query has no place for. */
export function queryOf(facts: Facts, reading: Reading, options: { rules?: string; lang?: string }): Query {
  const { kind, defender, attacker, qualifiers } = reading;
  const mechanic = reading.mechanic ?? (kind === 'VERDICT' || kind === 'MATCHUPS' ? 'COUNTER' : undefined);
  const takes = (parameter: string): boolean =>
    Object.hasOwn(operationOf({ kind, mechanic }).input.properties, parameter);
  const parameters: Query['parameters'] = {
    defender: defender && referenceTo(facts, defender, 'HERO'),
    attacker: attacker && referenceTo(facts, attacker, 'ENEMY'),
    ...(takes('mechanic') && { mechanic }),
    ...(kind === 'MATCHUPS' && { sort: 'MOST', limit: MAX_PAGE_SIZE }),
  };
  const angle = takes('facing') ? 'facing' : 'bearing';
  const [side, stated] = [qualifiers.get('side'), qualifiers.get(angle)];
  if (side && stated) {
    throw notUnderstood(`${quoted([side.item, stated.item])} each give the ${angle}. Keep one.`, [
      side.item,
      stated.item,
    ]);
  }
  const stray = [...qualifiers].filter(([name]) => !takes(name === 'side' ? angle : name)).map(([, { item }]) => item);
  if (stray.length > 0) {
    throw notUnderstood(`I could not use ${quoted(stray)}: ${whyNot(kind, mechanic, attacker)}.`, stray);
  }
  for (const [name, { value }] of qualifiers) {
    if (name === 'side') parameters[angle] = SIDES[value]?.[angle];
    else parameters[name] = value;
  }
  if (kind === 'DAMAGE' && !(attacker && defender && parameters.move)) {
    throw notUnderstood('To work out damage I need the attacker, its move and whom it hits.', []);
  }
  if (options.rules && parameters.rules && options.rules !== parameters.rules) {
    throw invalidParameter('rules', `is ${options.rules}, and the question asks for ${parameters.rules}`);
  }
  // The damage formula is the same under both rulesets.
  if (takes('rules')) parameters.rules ??= options.rules;
  parameters.lang = options.lang;
  return {
    kind,
    mechanic,
    parameters: Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== undefined)),
  };
}

function whyNot(kind: QuestionKind, mechanic: Mechanic | undefined, attacker: Fighter | undefined): string {
  if (kind === 'DAMAGE') return 'it has no bearing on damage';
  if (kind === 'VERDICT' && mechanic) return `it has no bearing on a ${mechanicSlug(mechanic)} verdict`;
  return `it needs a question about one defender, one mechanic and ${attacker ? 'this' : 'one'} attacker or trap`;
}
