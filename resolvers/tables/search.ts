import type { Static } from 'typebox';
import type { Facts, Fighter } from '../../core/facts.ts';
import {
  findFighter,
  type Match,
  namedFighters,
  namedMoves,
  namedTalents,
  namedTraps,
  rankerFor,
} from '../../core/names/lookups.ts';
import { nameIn } from '../../messages/names.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import {
  enumeration,
  integer,
  MAX_NAME_LENGTH,
  nullable,
  number,
  object,
  optional,
  parameters,
  reference,
  text,
} from '../schema.ts';
import { nameFields } from './provenance.ts';

const KINDS = ['FIGHTER', 'MOVE', 'TALENT', 'TRAP'] as const;
type Kind = (typeof KINDS)[number];
const kindSchema = enumeration('SearchKind', 'What was found.', KINDS);

const resultSchema = object('SearchResult', 'Something whose name fits the text.', {
  kind: kindSchema,
  id: integer("Its id, or a move's number."),
  ...nameFields,
  slug: nullable(text("The fighter's slug, or that of a move's or talent's owner.")),
  owner: nullable(text("The name of a move's or talent's owner.")),
  matched: text('The name, alias or number that fitted.'),
  score: number('1 for an exact match. Only the order of lower scores means anything.'),
  path: text('Where the REST API has it.'),
});
type Result = Static<typeof resultSchema>;
type Found = Omit<Result, 'kind' | 'matched' | 'score'>;

/** A fighter whose name begins with the text is likelier to be meant than a move that is a little closer to it. */
const WEIGHTS: Record<Kind, number> = { FIGHTER: 1, MOVE: 0.85, TALENT: 0.8, TRAP: 0.8 };

function search(facts: Facts, q: string, only: Fighter | undefined, lang: string): Result[] {
  const rank = rankerFor(q);
  const results: Result[] = [];
  const add = <Item>(kind: Kind, matches: Match<Item>[], show: (item: Item) => Found): void => {
    for (const { item, matched, score } of matches) {
      results.push({
        kind,
        ...show(item),
        matched,
        score: score === 1 ? 1 : Math.round(score * WEIGHTS[kind] * 1000) / 1000,
      });
    }
  };
  if (!only) {
    add('FIGHTER', rank(namedFighters(facts)), (fighter) => {
      const { id, slug } = fighter;
      return { id, ...nameIn(fighter, lang), slug, owner: null, path: `/v1/fighters/${slug}` };
    });
  }
  for (const fighter of only ? [only] : facts.fighters) {
    const owned = { slug: fighter.slug, owner: nameIn(fighter, lang).name };
    add('MOVE', rank(namedMoves(fighter)), ({ number: id, name }) => ({
      id,
      name,
      lang: 'en',
      ...owned,
      path: `/v1/fighters/${fighter.slug}/moves/${id}`,
    }));
    add('TALENT', rank(namedTalents(fighter)), (talent) => ({
      id: talent.id,
      ...nameIn(talent, lang),
      ...owned,
      path: `/v1/heroes/${fighter.slug}/talents`,
    }));
  }
  if (!only) {
    add('TRAP', rank(namedTraps(facts)), (trap) => ({
      id: trap.id,
      ...nameIn(trap, lang),
      slug: null,
      owner: null,
      path: '/v1/traps',
    }));
  }
  return results.sort((a, b) => b.score - a.score);
}

export const searchOperation = defineOperation({
  name: 'search',
  summary: 'Search fighters, moves, talents and traps by name',
  description: 'Best first. It forgives typing mistakes and takes the start of a name. A number matches only itself.',
  input: parameters({
    q: text('What to look for, in any language that the names are in.', { minLength: 1, maxLength: MAX_NAME_LENGTH }),
    kind: optional(kindSchema),
    fighter: optional(reference("Search only this fighter's moves and talents.")),
    lang: langParameter,
    ...pageParameters,
  }),
  output: pageOf(resultSchema),
  examples: [{ q: 'holy f', limit: 3 }, { q: 'terence' }],
  // Matching a name is far cheaper than judging a row.
  cost: ({ facts }, { fighter }) => (fighter === undefined ? facts.fighters.length * 4 : 4),
  answer({ facts }, { q, kind, fighter, ...input }) {
    const only = fighter === undefined ? undefined : findFighter(facts, fighter, 'HERO', 'fighter');
    const results = search(facts, q, only, checkLang(facts, input.lang));
    return paginate(
      results.filter((result) => !kind || result.kind === kind),
      input,
      (result) => result,
    );
  },
});
