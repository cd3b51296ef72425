import { type SQL, sql } from 'drizzle-orm';
import { check, integer, type SQLiteColumn, sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import { LAYERS, PROJECTILE_KINDS, STANCES } from '../core/facts.ts';
import {
  FIGHTER_FACTS,
  flag,
  json,
  MOVE_FACTS,
  PART_FACTS,
  STAT_FACTS,
  STATUS_FACTS,
  TALENT_FACTS,
  TROPHY_FACTS,
} from './schema-facts.ts';

/*
 * A row of a fact table is what one source states about one thing, NULL meaning "not stated". A fact's provenance is
 * therefore its row's source, and that source's layer. Rows are read in `id` order.
 */

function oneOf(column: SQLiteColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(', '))})`;
}

function areFlags(...columns: SQLiteColumn[]): SQL {
  return sql.join(
    columns.map((column) => sql`${column} in (0, 1)`),
    sql` and `,
  );
}

function areLists(...columns: SQLiteColumn[]): SQL {
  return sql.join(
    columns.map((column) => sql`json_type(${column}) = 'array'`),
    sql` and `,
  );
}

export const layers = sqliteTable(
  'layers',
  {
    layer: text({ enum: LAYERS }).primaryKey(),
    /** A hash of the files that the layer was seeded from, to tell when a release changes them. */
    seedHash: text(),
  },
  (table) => [check('known_layer', oneOf(table.layer, LAYERS))],
);

export const sources = sqliteTable(
  'sources',
  {
    id: integer().primaryKey(),
    layer: text({ enum: LAYERS })
      .notNull()
      .references(() => layers.layer),
    name: text().notNull(),
  },
  (table) => [unique().on(table.layer, table.name), check('source_has_a_name', sql`${table.name} <> ''`)],
);

/** Every fighter that some layer mentions. Layers share it, so a correction outlives the layer that it corrects. */
export const fighterIds = sqliteTable('fighter_ids', { id: integer().primaryKey() }, (table) => [
  check('fighter_id_is_positive', sql`${table.id} > 0`),
]);

const statement = () => ({
  id: integer().primaryKey(),
  sourceId: integer()
    .notNull()
    .references(() => sources.id),
});

const aboutFighter = () => ({
  ...statement(),
  fighter: integer()
    .notNull()
    .references(() => fighterIds.id),
});

const aboutRow = () => ({ ...aboutFighter(), move: integer().notNull(), part: integer().notNull() });

export const fighters = sqliteTable(
  'fighters',
  {
    ...aboutFighter(),
    slug: text(),
    aliases: json(),
    translations: json(),
    allWindowsStated: flag(),
    ...FIGHTER_FACTS,
  },
  (table) => [
    check('known_pronoun', oneOf(table.pronoun, ['his', 'her', 'its', 'their'])),
    check('fighter_flags', areFlags(table.takesArticle, table.boss, table.playable, table.huge)),
    check('fighter_aliases_are_a_list', areLists(table.aliases)),
  ],
);

export const stats = sqliteTable(
  'stats',
  {
    ...aboutFighter(),
    context: text().notNull(),
    ...STAT_FACTS,
  },
  (table) => [check('journey_and_phase_count_from_1', sql`${table.journey} >= 1 and ${table.phase} >= 1`)],
);

export const moves = sqliteTable(
  'moves',
  {
    ...aboutFighter(),
    move: integer().notNull(),
    parts: integer(),
    aliases: json(),
    ...MOVE_FACTS,
  },
  (table) => [
    check('move_number_is_not_negative', sql`${table.move} >= 0`),
    check('move_has_at_most_1000_parts', sql`${table.parts} between 0 and 1000`),
    check('move_lists', areLists(table.aliases, table.statuses)),
  ],
);

export const parts = sqliteTable(
  'parts',
  {
    ...aboutRow(),
    ...PART_FACTS,
  },
  (table) => [
    check('parts_count_from_1', sql`${table.part} >= 1`),
    check('priority_is_a_whole_number', sql`typeof(${table.priority}) in ('integer', 'null')`),
    check('counter_flags', areFlags(table.counterable, table.counterRebound, table.keep)),
    check('parry_flags', areFlags(table.parryable, table.parryRebound)),
    check('other_part_flags', areFlags(table.blockable, table.blockRebound, table.beatsBack, table.canCrit)),
    check('known_stance', oneOf(table.stance, STANCES)),
    check('known_projectile', oneOf(table.projectile, PROJECTILE_KINDS)),
  ],
);

export const windows = sqliteTable(
  'windows',
  {
    ...aboutRow(),
    counter: json(),
    parry: json(),
    beatBack: json(),
    defence: json(),
    invulnerable: json(),
    hand: json(),
    disputes: json(),
  },
  (table) => [
    check('window_parts_count_from_1', sql`${table.part} >= 1`),
    check(
      'curves_are_keyframe_lists',
      areLists(table.counter, table.parry, table.beatBack, table.defence, table.invulnerable, table.hand),
    ),
  ],
);

export const talents = sqliteTable(
  'talents',
  {
    ...aboutFighter(),
    talent: integer().notNull(),
    translations: json(),
    ...TALENT_FACTS,
  },
  (table) => [
    check('talent_is_not_its_own_parent', sql`${table.parent} <> ${table.talent}`),
    check('talent_covers_a_list', areLists(table.covers)),
  ],
);

export const traps = sqliteTable(
  'traps',
  {
    ...statement(),
    trap: integer().notNull(),
    name: text(),
    translations: json(),
    priority: integer(),
    damage: json(),
  },
  (table) => [check('trap_damage_is_a_list', areLists(table.damage))],
);

export const attributeCurves = sqliteTable('attribute_curves', {
  ...statement(),
  stat: text().notNull(),
  points: json().notNull(),
});

export const trophies = sqliteTable('trophies', {
  ...statement(),
  trophy: integer().notNull(),
  translations: json(),
  ...TROPHY_FACTS,
});

export const statuses = sqliteTable('statuses', { ...statement(), status: integer().notNull(), ...STATUS_FACTS });

export const totals = sqliteTable(
  'totals',
  {
    ...aboutFighter(),
    rows: integer(),
    idleRows: integer(),
    counterable: integer(),
    counterableAndRebound: integer(),
    parryable: integer(),
    parryableAndRebound: integer(),
    blockable: integer(),
    beatsBack: integer(),
    priorities: json(),
  },
  (table) => [
    check('counterable_fits', sql`${table.counterable} between ${table.counterableAndRebound} and ${table.rows}`),
    check('parryable_fits', sql`${table.parryable} between ${table.parryableAndRebound} and ${table.rows}`),
  ],
);

export const pools = sqliteTable(
  'pools',
  { ...statement(), pool: text().notNull(), priorities: json().notNull(), unaccounted: integer().notNull() },
  (table) => [check('known_pool', oneOf(table.pool, ['enemies', 'heroes', 'traps']))],
);

export const tuning = sqliteTable(
  'tuning',
  {
    ...statement(),
    mechanic: text().notNull(),
    setting: text().notNull(),
    json: text().notNull(),
    note: text().notNull(),
  },
  (table) => [check('tuning_is_json', sql`json_valid(${table.json})`)],
);

export const credits = sqliteTable('credits', {
  ...statement(),
  title: text().notNull(),
  url: text(),
  credit: text().notNull(),
});

/** The records of every list in entries.ts. `fields` holds a record's keys and facts. */
export const entries = sqliteTable(
  'entries',
  { ...statement(), list: text().notNull(), fields: json().notNull() },
  (table) => [check('entry_is_an_object', sql`json_type(${table.fields}) = 'object'`)],
);

/** The layers as last merged, in the form that saved-snapshot.ts gives them. At most one row. */
export const savedSnapshot = sqliteTable('saved_snapshot', { release: text().primaryKey(), json: text().notNull() });

/** The tables of facts. Each but `entries` holds the list of `LayerRecords` that has its name. */
export const TABLES = {
  fighters,
  stats,
  moves,
  parts,
  windows,
  talents,
  traps,
  attributeCurves,
  trophies,
  statuses,
  totals,
  pools,
  tuning,
  credits,
  entries,
};
