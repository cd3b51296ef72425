import { sql } from 'drizzle-orm';
import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { CORRECTION_STATUSES } from './history.ts';

/** The corrections that were made, and when. It refers to no other table, so that a row outlives what it is about. */
export const correctionHistory = sqliteTable(
  'correction_history',
  {
    id: integer().primaryKey(),
    /** A `Correction`, with its value and source. */
    correction: text({ mode: 'json' }).notNull(),
    /** Null for one that is older than this table. */
    addedAt: text(),
    endedAt: text(),
    status: text({ enum: CORRECTION_STATUSES }).notNull(),
  },
  (table) => [check('ended_corrections_have_a_date', sql`(${table.status} = 'CURRENT') = (${table.endedAt} is null)`)],
);
