import { type FieldNode, getNullableType } from 'graphql';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { type Shape, typesOf } from '../../resolvers/schema.ts';
import { PRICES } from './limits.ts';
import { argumentsFor, outputOf, unpaged, type Values } from './lists.ts';
import { onceInRequest, operationNamed } from './questions.ts';
import type { Fields, TypeBuilder } from './types.ts';

type Field = Fields[string];

/** What REST gives where it mentions a fighter. */
export interface Mention {
  id: number;
  lang?: string;
}

/** Where JSON has a fighter's id or name, the graph has the fighter, who in turn has moves and talents. */
export function withFighterLinks({ title, properties = {} }: Shape, fields: Fields, types: TypeBuilder): Fields {
  const links = { ...fields };
  for (const [name, shape] of Object.entries(properties)) {
    if (shape.title !== 'FighterRef') continue;
    links[name] = fighterLink(types, shape, (parent) => parent[name] as Mention | null);
  }
  const owner = (name: string): Field =>
    fighterLink(types, { type: 'object', description: 'Its owner.' }, (parent) => ({
      id: parent[name] as number,
      lang: parent.lang as string,
    }));
  if (title === 'FighterRef') {
    links.fighter = fighterLink(
      types,
      { type: 'object', description: 'All about it.' },
      (parent) => parent as unknown as Mention,
    );
  }
  if (title === 'Move') links.fighter = owner('fighter');
  if (title === 'Talent') links.hero = owner('hero');
  if (title === 'Fighter') {
    links.moves = listLink(types, operationNamed('moves'), 'fighter', 'Its moves, in number order.');
    const talents = listLink(types, operationNamed('talents'), 'hero', 'Its talents. An enemy has none.');
    links.talents = {
      ...talents,
      resolve: (parent, ...rest) => ((parent as Values).kind === 'HERO' ? talents.resolve?.(parent, ...rest) : []),
    };
  }
  return links;
}

/** By id and language, so it is bounded by the snapshot. */
const fightersShown = memoize((_snapshot: Snapshot) => new Map<string, unknown>());

function fighterLink(types: TypeBuilder, place: Shape, mentionIn: (parent: Values) => Mention | null): Field {
  const operation = operationNamed('fighter');
  const type = types.output(outputOf(operation));
  return {
    type: typesOf(place).includes('null') ? getNullableType(type) : type,
    description: place.description,
    resolve(parent, _given, { snapshot }) {
      const mention = mentionIn(parent as Values);
      if (!mention) return null;
      const { id, lang } = mention;
      const shown = fightersShown(snapshot);
      const key = `${id} ${lang}`;
      if (!shown.has(key)) shown.set(key, operation.run(snapshot, { id, lang }));
      return shown.get(key);
    },
  };
}

const FREE_ARGUMENTS = new Set(['limit', 'offset', 'lang', 'rules', 'variants']);

function priceOfList({ arguments: given = [] }: FieldNode): number {
  return PRICES.link + PRICES.linkFilter * given.filter(({ name }) => !FREE_ARGUMENTS.has(name.value)).length;
}

/** An operation that lists something of a fighter's, with its other parameters as arguments. */
function listLink(types: TypeBuilder, operation: Operation, ownerParameter: string, description: string): Field {
  const { [ownerParameter]: _owner, ...args } = argumentsFor(operation, types);
  return {
    type: types.output(outputOf(operation)),
    description,
    args,
    extensions: { price: priceOfList },
    resolve(parent, given: Values, { snapshot, meter }) {
      const { id, lang } = parent as Mention;
      const input = { ...given, lang: given.lang ?? lang, [ownerParameter]: id };
      return onceInRequest(meter, [operation.name, input], () =>
        unpaged(operation, operation.read(input), (page) => operation.resolve(snapshot, page)),
      );
    },
  };
}
