import type { Static } from 'typebox';
import { InputError } from '../../core/errors.ts';
import type { Facts, Fighter } from '../../core/facts.ts';
import { fighterRef } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { checkLang, findFighter, isOnSide, langParameter, type Side } from '../names/index.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import {
  described,
  enumeration,
  flag,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  reference,
  text,
} from '../schema.ts';
import {
  nameFields,
  originsSchema,
  showOrigins,
  showSource,
  showTranslations,
  sourceFields,
  translationsSchema,
} from './provenance.ts';
import { publishedTotalsSchema, showPublishedTotals, tallyOf, tallySchema } from './totals.ts';

const statBlockSchema = object('StatBlock', "A fighter's stats at one point in the game.", {
  context: text("The source's own label, such as `journey 1 phase 2`."),
  journey: nullable(integer('The playthrough, from 1.')),
  phase: nullable(integer('The phase of a boss fight.')),
  level: nullable(integer('The level.')),
  hp: nullable(number('Health.')),
  stamina: nullable(number('Stamina.')),
  attack: nullable(number('Physical attack.')),
  defence: nullable(number('Physical defence.')),
  guard: nullable(number('Guard.')),
  poise: nullable(number('Poise.')),
  resilience: nullable(number('Resilience.')),
  critRate: nullable(number('The chance of a critical hit, per mille.')),
  critDamage: nullable(number('The extra damage of a critical hit, per mille.')),
  ...sourceFields,
});

const fighterSchema = object('Fighter', 'A hero or an enemy.', {
  id: integer("The game's id."),
  slug: text('The name as it stands in a URL.'),
  ...nameFields,
  kind: enumeration('FighterKind', 'How the game files a fighter. The First Messenger is a `HERO` and a boss.', [
    'HERO',
    'ENEMY',
  ]),
  boss: flag('Whether it is fought as a boss.'),
  playable: flag("Whether it is in the player's party."),
  aliases: list('Other names that find it.', text('A name.')),
  translations: translationsSchema,
  takesArticle: flag('Whether the English name takes "the" in a sentence.'),
  pronoun: text('The possessive that it takes in a sentence: his, her, its or their.'),
  location: nullable(text('Where it is met.')),
  huge: nullable(flag("Whether it has a huge body, which picks Benita's follow-up.")),
  guardStaminaRatio: nullable(number('The stamina that a block costs it, for each point of damage.')),
  guardDamageRatio: nullable(number('Scales the damage that passes its guard.')),
  guardBreakDamageRatio: nullable(number('Scales the damage that passes its broken guard.')),
  backDamageRate: nullable(number('Scales the damage that it takes from behind.')),
  moveCount: integer('How many moves it has, variants left out.'),
  talentCount: integer('How many talents it has.'),
  stats: list('Its stat blocks, the ordinary first playthrough first.', statBlockSchema),
  totals: described(tallySchema, 'Counts over its rows.'),
  publishedTotals: nullable(publishedTotalsSchema),
  origins: originsSchema,
});
type ShownFighter = Static<typeof fighterSchema>;

const inEnglish = memoize((facts: Facts) =>
  memoize((fighter: Fighter): ShownFighter => {
    const { id, slug, name, moves, variants: _, talents, translations, stats, totals, origins, ...plain } = fighter;
    return {
      ...fighterRef(fighter),
      ...plain,
      translations: showTranslations(translations),
      moveCount: moves.length,
      talentCount: talents.length,
      stats: stats.map(({ source, ...block }) => ({ ...block, ...showSource(facts, source) })),
      totals: tallyOf(fighter),
      publishedTotals: totals && showPublishedTotals(facts, totals),
      origins: showOrigins(facts, origins),
    };
  }),
);

function showFighter(facts: Facts, fighter: Fighter, lang: string): ShownFighter {
  return { ...inEnglish(facts)(fighter), ...fighterRef(fighter, lang) };
}

/** One of the three tables of fighters. */
export interface Roster {
  one: 'fighter' | 'hero' | 'enemy';
  many: 'fighters' | 'heroes' | 'enemies';
  /** Whom it holds; everyone if left out. */
  side?: Side;
  note: string;
  example: string;
}

export const FIGHTERS: Roster = {
  one: 'fighter',
  many: 'fighters',
  note: 'A name that fits both a hero and an enemy means the hero.',
  example: 'holy-father',
};
export const HEROES: Roster = {
  one: 'hero',
  many: 'heroes',
  side: 'HERO',
  note: "The First Messenger is among them: she has a hero's id, and is not playable.",
  example: 'terrence',
};
export const ENEMIES: Roster = {
  one: 'enemy',
  many: 'enemies',
  side: 'ENEMY',
  note: 'Bosses are among them, the First Messenger too.',
  example: 'holy-father',
};

export function findInRoster(facts: Facts, { side, one }: Roster, name: string, parameter: string): Fighter {
  const fighter = findFighter(facts, name, side ?? 'HERO', parameter);
  if (!side || isOnSide(fighter, side)) return fighter;
  const message = `${fighter.name} is no ${one}. See /v1/${side === 'HERO' ? 'enemies' : 'heroes'}/${fighter.slug}.`;
  throw new InputError('UNKNOWN_FIGHTER', message, { parameter, suggestions: [] });
}

const fighterPageSchema = pageOf(fighterSchema);

export function listOperation({ many, side, note }: Roster): Operation {
  return defineOperation({
    name: many,
    summary: `List the ${many}`,
    description: `In id order, each with its stats and totals. ${side ? note : 'Heroes come first.'}`,
    input: parameters({
      boss: optional(flag('Only bosses, or with `false` only those who are not.')),
      lang: langParameter,
      ...pageParameters,
    }),
    output: fighterPageSchema,
    examples: [{ limit: 1 }],
    resolve({ facts }, { boss, ...input }) {
      const lang = checkLang(facts, input.lang);
      const fighters = facts.fighters.filter(
        (fighter) => (!side || isOnSide(fighter, side)) && (boss === undefined || fighter.boss === boss),
      );
      return paginate(fighters, input, (fighter) => showFighter(facts, fighter, lang));
    },
  });
}

export function fighterOperation(roster: Roster): Operation {
  return defineOperation({
    name: roster.one,
    summary: `Look up one ${roster.one}`,
    description: `Its names, stats and totals, with the source of each. ${roster.side ? '' : roster.note}`.trim(),
    input: parameters({ id: reference('Its id, slug, name or alias.'), lang: langParameter }),
    output: fighterSchema,
    examples: [{ id: roster.example }],
    resolve: ({ facts }, { id, lang }) =>
      showFighter(facts, findInRoster(facts, roster, id, 'id'), checkLang(facts, lang)),
  });
}
