import type { Fighter, FighterFacts, StatBlock, Talent, TalentFacts, Totals } from '../../core/facts.ts';
import { nameWords } from '../../core/names.ts';
import { FIRST_VARIANT, type StatRecord, type TalentRecord, type TotalsRecord } from '../layer.ts';
import { groupBy, inNumberOrder, type Merger, type Statement } from './merger.ts';
import { mergeMoves } from './moves.ts';
import { aliasesOf, keepingBuiltInNames, translationsOf } from './names.ts';

const FIRST_ENEMY_ID = 20000;

const UNKNOWN_STATS: Omit<StatBlock, 'context' | 'source'> = {
  journey: null,
  phase: null,
  level: null,
  hp: null,
  stamina: null,
  attack: null,
  defence: null,
  guard: null,
  poise: null,
  resilience: null,
  critRate: null,
  critDamage: null,
};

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

/** The fighters that some layer describes, in id order. Records about any other fighter lie dormant. */
export function mergeFighters(merger: Merger): Fighter[] {
  const fighters = groupBy(merger.statements('fighters'), 'fighter');
  const stats = groupBy(merger.statements('stats'), 'fighter');
  const moves = groupBy(merger.statements('moves'), 'fighter');
  const parts = groupBy(merger.statements('parts'), 'fighter');
  const windows = groupBy(merger.statements('windows'), 'fighter');
  const talents = groupBy(merger.statements('talents'), 'fighter');
  const totals = groupBy(merger.statements('totals'), 'fighter');

  const merged = inNumberOrder(fighters).map(([id, statements]): Fighter => {
    const kind = id < FIRST_ENEMY_ID ? 'HERO' : 'ENEMY';
    const defaults = { slug: '', ...unknownFighter(id, kind) };
    const { values, origins: allOrigins } = merger.merge({ fighter: id }, defaults, keepingBuiltInNames(statements));
    const { slug: _slugOrigin, ...origins } = allOrigins;
    const allMoves = mergeMoves(merger, id, {
      moves: moves.get(id) ?? [],
      parts: parts.get(id) ?? [],
      windows: windows.get(id) ?? [],
      allWindowsStated: statements.find(({ record }) => record.allWindowsStated),
    });
    return {
      id,
      kind,
      ...values,
      aliases: aliasesOf(values.name, statements),
      translations: translationsOf(statements),
      stats: mergeStats(merger, id, stats.get(id) ?? []),
      moves: allMoves.filter(({ number }) => number < FIRST_VARIANT),
      variants: allMoves.filter(({ number }) => number >= FIRST_VARIANT),
      talents: mergeTalents(merger, id, talents.get(id) ?? []),
      totals: mergeTotals(merger, id, totals.get(id) ?? []),
      origins,
    };
  });
  assignSlugs(merger, merged);
  return merged;
}

function unknownFighter(id: number, kind: Fighter['kind']): FighterFacts {
  return {
    name: `${kind === 'HERO' ? 'Hero' : 'Enemy'} ${id}`,
    takesArticle: false,
    pronoun: kind === 'HERO' ? 'their' : 'its',
    boss: false,
    playable: false,
    huge: null,
    location: null,
    guardStaminaRatio: null,
    guardDamageRatio: null,
    guardBreakDamageRatio: null,
    backDamageRate: null,
  };
}

/** A built-in slug never changes. Any other is the stated one or the name's, or failing those made from the id. */
function assignSlugs(merger: Merger, fighters: Fighter[]): void {
  const isBuiltIn = ({ origins }: Fighter): boolean =>
    origins.name !== undefined && merger.layerOf(origins.name) === 'BUILT_IN';
  const taken = new Set<string>();
  for (const fighter of [...fighters.filter(isBuiltIn), ...fighters.filter((fighter) => !isBuiltIn(fighter))]) {
    const wanted = fighter.slug || nameWords(fighter.name).join('-');
    const usable = /^[a-z][a-z0-9-]*$/.test(wanted) && !taken.has(wanted);
    fighter.slug = usable ? wanted : `${fighter.kind.toLowerCase()}-${fighter.id}`;
    taken.add(fighter.slug);
  }
}

function mergeStats(merger: Merger, fighter: number, statements: Statement<StatRecord>[]): StatBlock[] {
  return [...groupBy(statements, 'context')].map(([context, block]) => ({
    context,
    ...merger.merge({ fighter }, UNKNOWN_STATS, block).values,
    source: (block.at(-1) as Statement<StatRecord>).source,
  }));
}

function mergeTalents(merger: Merger, fighter: number, all: Statement<TalentRecord>[]): Talent[] {
  return inNumberOrder(groupBy(all, 'talent')).map(([id, statements]) => {
    const defaults: TalentFacts = {
      name: `Talent ${id}`,
      parent: null,
      startsUnlocked: false,
      maxLevel: null,
      type: null,
      covers: null,
      value: null,
      valuePerLevel: null,
      effect: null,
      dispute: null,
    };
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
