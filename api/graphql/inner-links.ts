import { getNullableType } from 'graphql';
import { fighterOf, rowsOfMove } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { list, type Shape, shapeOf, text, typesOf } from '../../resolvers/schema.ts';
import { PRICES } from './limits.ts';
import type { Mention } from './links.ts';
import { outputOf, type Values } from './lists.ts';
import { onceInRequest, operationNamed } from './questions.ts';
import type { Fields, TypeBuilder } from './types.ts';

// Some numbers make sense only with an object further out: a move's number with its fighter, and a caveat's index with
// the table's caveats. So on the way in, such an object is handed what encloses it.

const OUTER = Symbol('outer');
type Inner = Values & { [OUTER]?: { parent: Inner; field: string } };

/**
 * By type: the field, of the object or of one around it, that has the fighter whose `move` it names. Where that depends
 * on the place, it is by the field that holds the object.
 */
const MOVE_OWNERS: Record<string, string | Record<string, string>> = {
  Verdict: 'attacker',
  PartVerdict: 'attacker',
  MatchupMove: 'attacker',
  Answers: 'attacker',
  AnsweredMove: 'attacker',
  Damage: 'attacker',
  GuideMove: 'attacker',
  GuideThreat: 'attacker',
  GuideOpening: 'attacker',
  GuideTip: 'attacker',
  PatternOpener: 'enemy',
  PatternReaction: 'enemy',
  PatternFollowUp: 'enemy',
  PatternStep: 'enemy',
  PatternOpening: 'enemy',
  FightThreat: 'enemy',
  FightAttack: 'hero',
  WeighedAttack: 'hero',
  TalentGain: 'hero',
  Using: 'defender',
  StrikePart: 'defender',
  FighterWindow: 'defender',
  RowRef: { against: 'attacker', next: 'defender' },
};

function hasCaveatIndexes({ properties }: Shape): boolean {
  const index = properties?.caveats?.items;
  return index !== undefined && typesOf(index).includes('integer');
}

const looksOutward = memoize((shape: Shape): boolean => {
  if (shape.items) return looksOutward(shape.items);
  const inner = Object.values(shape.properties ?? {});
  return Object.hasOwn(MOVE_OWNERS, shape.title ?? '') || hasCaveatIndexes(shape) || inner.some(looksOutward);
});

/** Adds `moveDetails` beside a move's number, and `caveatTexts` in place of the indexes of caveats. */
export function withInnerLinks(shape: Shape, fields: Fields, types: TypeBuilder): Fields {
  const linked = { ...fields };
  for (const [name, field] of Object.entries(fields)) {
    const inner = shape.properties?.[name];
    if (!inner || !looksOutward(inner)) continue;
    linked[name] = { ...field, resolve: (parent) => enclosed((parent as Inner)[name], parent as Inner, name) };
  }
  const owner = MOVE_OWNERS[shape.title ?? ''];
  if (owner) linked.moveDetails = moveLink(owner, types);
  if (fields.caveats && hasCaveatIndexes(shape)) {
    delete linked.caveats;
    linked.caveatTexts = caveatLink(types);
  }
  return linked;
}

/** A copy, as the answer's own objects may be shared between places. */
function enclosed(value: unknown, parent: Inner, field: string): unknown {
  if (Array.isArray(value)) return value.map((item) => enclosed(item, parent, field));
  return value && { ...(value as Values), [OUTER]: { parent, field } };
}

function nearest(from: Inner | undefined, fits: (object: Inner) => boolean): Inner | undefined {
  return from && (fits(from) ? from : nearest(from[OUTER]?.parent, fits));
}

function moveLink(owner: string | Record<string, string>, types: TypeBuilder): Fields[string] {
  const operation = operationNamed('move');
  return {
    type: getNullableType(types.output(outputOf(operation))),
    description: 'The move that `move` names, with its figures. It is null if there is none, and within an exchange.',
    extensions: { price: () => PRICES.link },
    resolve(parent, _given, { snapshot, meter }) {
      const inner = parent as Inner;
      const role = typeof owner === 'string' ? owner : (owner[inner[OUTER]?.field ?? ''] ?? '');
      // In an exchange either fighter may be the one who moves.
      const scope = nearest(inner, (object) => role in object);
      const fighter = scope && !('hits' in scope) ? (scope[role] as Mention | null) : null;
      const { move } = inner;
      if (!fighter || typeof move !== 'number' || !rowsOfMove(fighterOf(snapshot.facts, fighter.id), move)) return null;
      const rules = nearest(inner, (object) => 'rules' in object)?.rules;
      const input = { fighter: fighter.id, move, rules, lang: fighter.lang };
      return onceInRequest(meter, [operation.name, input], () => operation.run(snapshot, input));
    },
  };
}

function caveatLink(types: TypeBuilder): Fields[string] {
  const description = 'The caveats that bear on it.';
  return {
    type: types.output(shapeOf(list(description, text('A caveat.')))),
    description,
    resolve(parent) {
      const hasTexts = ({ caveats }: Inner): boolean => Array.isArray(caveats) && typeof caveats[0] === 'string';
      const texts = nearest(parent as Inner, hasTexts)?.caveats as string[];
      return ((parent as Inner).caveats as number[]).map((index) => texts[index]);
    },
  };
}
