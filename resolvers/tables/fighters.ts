import type { Static } from 'typebox';
import { type Facts, type Fighter, STAT_NAMES, unknownFacts } from '../../core/facts.ts';
import { fighterRef } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { findFighter, isOnSide, type Side } from '../../core/names/lookups.ts';
import { factText, optionalText } from '../../core/said.ts';
import { message } from '../../messages/message.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import { refusal } from '../refusal.ts';
import { flag, optional, parameters, reference } from '../schema.ts';
import { eachAttribute, fighterFacts, fighterSchema, statBlockFacts } from './fighter-schema.ts';
import { showStat } from './kinds.ts';
import { showOrigins, showSource, showTranslations } from './provenance.ts';
import { showPublishedTotals, tallyOf } from './totals.ts';

type ShownFighter = Static<typeof fighterSchema>;

const UNKNOWN_STATS = unknownFacts(statBlockFacts);

type PlainFacts = Pick<ShownFighter, Exclude<keyof typeof fighterFacts, 'scaling'>>;

/** Only those of the schema: a fighter's tips, set pieces and patterns have operations of their own. */
function plainFacts(fighter: Fighter): PlainFacts {
  const fields = Object.keys(fighterFacts) as (keyof PlainFacts)[];
  return Object.fromEntries(fields.map((field) => [field, fighter[field] ?? null])) as PlainFacts;
}

function showScaling({ scaling }: Fighter): ShownFighter['scaling'] {
  if (!scaling) return null;
  return STAT_NAMES.flatMap((stat) => {
    const { weights, flat = 0 } = scaling[stat] ?? {};
    return weights
      ? { stat: showStat(stat), weights: eachAttribute((attribute) => weights[attribute] ?? 0), flat }
      : [];
  });
}

const inEnglish = memoize((facts: Facts) =>
  memoize((fighter: Fighter): ShownFighter => {
    const { kind, aliases, moves, talents, translations, stats, totals, origins } = fighter;
    return {
      ...fighterRef(fighter),
      ...plainFacts(fighter),
      location: optionalText(fighter.location),
      fightNote: optionalText(fighter.fightNote),
      immunities: fighter.immunities?.map(factText) ?? null,
      phases: fighter.phases?.map((phase) => ({ ...phase, startsWhen: optionalText(phase.startsWhen) })) ?? null,
      encounters: fighter.encounters?.map((each) => ({ ...each, encounter: each.name })) ?? null,
      kind,
      aliases,
      scaling: showScaling(fighter),
      translations: showTranslations(translations),
      moveCount: moves.length,
      talentCount: talents.length,
      stats: stats.map(({ source, ...block }) => ({
        ...UNKNOWN_STATS,
        ...block,
        label: factText(block.context),
        ...showSource(facts, source),
      })),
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

export function findInRoster(facts: Facts, { side }: Roster, name: string, parameter: string): Fighter {
  const fighter = findFighter(facts, name, side ?? 'HERO', parameter);
  if (!side || isOnSide(fighter, side)) return fighter;
  const path = `/v1/${(side === 'HERO' ? ENEMIES : HEROES).many}/${fighter.slug}`;
  const reason = message('refusal.otherSide', { fighter, side, path });
  throw refusal('UNKNOWN_FIGHTER', reason, {
    parameter,
    given: name,
    suggestions: [],
  });
}

const fighterPageSchema = pageOf(fighterSchema);

export function listOperation({ many, side, note }: Roster): Operation {
  return defineOperation({
    name: many,
    summary: `List the ${many}`,
    description: `In id order, each with its stats and totals. ${side ? note : 'Heroes come first.'}`,
    input: parameters({
      boss: optional(flag('Only bosses, or with `false` only those who are not.')),
      hasMoves: optional(
        flag('With `false`, the bystanders and scenery that an import adds, which are otherwise left out.'),
      ),
      lang: langParameter,
      ...pageParameters,
    }),
    output: fighterPageSchema,
    examples: [{ limit: 1 }],
    answer({ facts }, { boss, hasMoves = true, ...input }) {
      const lang = checkLang(facts, input.lang);
      const fighters = facts.fighters.filter(
        (fighter) =>
          (!side || isOnSide(fighter, side)) &&
          (boss === undefined || fighter.boss === boss) &&
          fighter.moves.length > 0 === hasMoves,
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
    answer: ({ facts }, { id, lang }) =>
      showFighter(facts, findInRoster(facts, roster, id, 'id'), checkLang(facts, lang)),
  });
}
