import {
  type Fighter,
  type FighterFacts,
  type Talent,
  type TalentFacts,
  type Totals,
  unknownFacts,
} from '../../core/facts.ts';
import { nameWords } from '../../core/names/key.ts';
import { FIRST_VARIANT, type FighterRecord, type TalentRecord, type TotalsRecord } from '../layer.ts';
import { FIGHTER_FACTS, TALENT_FACTS } from '../schema-facts.ts';
import { mergeFighterEntries } from './entries.ts';
import { existing, groupBy, inNumberOrder, type Merger, type Statement } from './merger.ts';
import { mergeMoves } from './moves.ts';
import { aliasesOf, keepingBuiltInNames, translationsOf } from './names.ts';
import { withStartFigures } from './starts.ts';
import { mergeStats } from './stats.ts';

const FIRST_ENEMY_ID = 20000;

const UNKNOWN_FIGHTER = unknownFacts(FIGHTER_FACTS);
const UNKNOWN_TALENT = unknownFacts(TALENT_FACTS);

const NO_TOTALS: Omit<Totals, 'source' | 'prioritiesSource'> = {
  rows: 0,
  idleRows: 0,
  counterable: 0,
  counterableAndRebound: 0,
  parryable: 0,
  parryableAndRebound: 0,
  blockable: 0,
  beatsBack: 0,
  priorities: null,
};

/** The fighters that the built-in facts or the game's tables describe, in id order. Records about any other fighter lie dormant. */
export function mergeFighters(merger: Merger): Fighter[] {
  const fighters = existing(groupBy(merger.statements('fighters'), 'fighter'));
  const stats = groupBy(merger.statements('stats'), 'fighter');
  const moves = groupBy(merger.statements('moves'), 'fighter');
  const parts = groupBy(merger.statements('parts'), 'fighter');
  const windows = groupBy(merger.statements('windows'), 'fighter');
  const talents = groupBy(merger.statements('talents'), 'fighter');
  const totals = groupBy(merger.statements('totals'), 'fighter');
  const entries = mergeFighterEntries(merger);

  const slugs = slugsOf(fighters);

  return inNumberOrder(fighters).map(([id, statements]): Fighter => {
    const { values, origins } = merger.merge({ fighter: id }, unknownFighter(id), keepingBuiltInNames(statements));
    const allMoves = mergeMoves(merger, id, {
      moves: moves.get(id) ?? [],
      parts: parts.get(id) ?? [],
      windows: windows.get(id) ?? [],
      allWindowsStated: statements.find(({ record }) => record.allWindowsStated),
    });
    const own = entries.get(id);
    return {
      id,
      kind: kindOf(id),
      slug: slugs.get(id) as string,
      ...values,
      aliases: aliasesOf(
        values.name,
        statements,
        values.encounters?.flatMap(({ name, aliases }) => [name, ...aliases]),
      ),
      translations: translationsOf(statements),
      stats: mergeStats(merger, id, stats.get(id) ?? []),
      moves: allMoves.filter(({ number }) => number < FIRST_VARIANT).map((move) => withStartFigures(move, own)),
      variants: allMoves.filter(({ number }) => number >= FIRST_VARIANT),
      talents: mergeTalents(merger, id, talents.get(id) ?? []),
      totals: mergeTotals(merger, id, totals.get(id) ?? []),
      ...own,
      origins,
    };
  });
}

function kindOf(id: number): Fighter['kind'] {
  return id < FIRST_ENEMY_ID ? 'HERO' : 'ENEMY';
}

function unknownFighter(id: number): FighterFacts {
  const isHero = kindOf(id) === 'HERO';
  return {
    ...UNKNOWN_FIGHTER,
    name: `${isHero ? 'Hero' : 'Enemy'} ${id}`,
    takesArticle: false,
    pronoun: isHero ? 'their' : 'its',
    boss: false,
    playable: false,
  };
}

/**
 * A built-in slug never changes, and no correction changes any. The slug is the stated one or the name's, or failing
 * those made from the id.
 */
function slugsOf(fighters: Map<number, Statement<FighterRecord>[]>): Map<number, string> {
  const isBuiltIn = ([, statements]: [number, Statement<FighterRecord>[]]): boolean =>
    statements.some(({ layer, record }) => layer === 'BUILT_IN' && record.name);
  const all = inNumberOrder(fighters);
  const slugs = new Map<number, string>();
  const taken = new Set<string>();
  for (const [id, statements] of [...all.filter(isBuiltIn), ...all.filter((fighter) => !isBuiltIn(fighter))]) {
    const records = keepingBuiltInNames(statements).flatMap(({ layer, record }) =>
      layer === 'CORRECTIONS' ? [] : record,
    );
    const name = records.findLast((record) => record.name)?.name ?? '';
    const wanted = records.findLast((record) => record.slug)?.slug ?? nameWords(name).join('-');
    const slug = /^[a-z][a-z0-9-]*$/.test(wanted) && !taken.has(wanted) ? wanted : `${kindOf(id).toLowerCase()}-${id}`;
    slugs.set(id, slug);
    taken.add(slug);
  }
  return slugs;
}

function mergeTalents(merger: Merger, fighter: number, all: Statement<TalentRecord>[]): Talent[] {
  return inNumberOrder(existing(groupBy(all, 'talent'))).map(([id, statements]) => {
    const defaults: TalentFacts = { ...UNKNOWN_TALENT, name: `Talent ${id}`, startsUnlocked: false };
    // A dispute is about the rows that a talent covers, so it goes when a later layer supplies them.
    const settled = statements.findLastIndex(({ record }) => record.covers);
    const current = keepingBuiltInNames(statements).map((statement, index) =>
      index < settled ? { ...statement, record: { ...statement.record, dispute: null } } : statement,
    );
    const { values, origins } = merger.merge({ fighter, talent: id }, defaults, current);
    return { id, ...values, translations: translationsOf(statements), origins };
  });
}

function mergeTotals(merger: Merger, fighter: number, statements: Statement<TotalsRecord>[]): Totals | null {
  const { values, origins } = merger.merge({ fighter }, NO_TOTALS, statements);
  if (origins.rows === undefined) return null;
  return { ...values, source: origins.rows, prioritiesSource: origins.priorities ?? null };
}
