import type { Database } from 'better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { keepBackup } from './backup.ts';
import { packagePath } from './package-root.ts';
import { cannotOpen, EMPTIED, StoreError } from './store-error.ts';

/** "RPST", in the header field that SQLite keeps for telling one application's files from another's. */
export const APPLICATION_ID = 0x52505354;

export function readMigrations(migrationsFolder = packagePath('migrations')): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder });
}

/** The migrations that the database lacks. It only reads, and refuses a file that this release must not touch. */
export function pendingMigrations(sqlite: Database, migrations: MigrationMeta[]): MigrationMeta[] {
  return sqlite.transaction(() => {
    const application = sqlite.pragma('application_id', { simple: true });
    if (application === 0 && sqlite.prepare('select 1 from sqlite_schema').get() === undefined) {
      // A new database is built in memory and appears whole, so a blank file is one that has lost its content.
      if (sqlite.memory) return migrations;
      throw cannotOpen(sqlite.name, EMPTIED);
    }
    if (application !== APPLICATION_ID) throw cannotOpen(sqlite.name, 'it is not a Riposte database. Use another file');

    const applied = sqlite.prepare('select created_at from __drizzle_migrations').pluck().all();
    if (applied.some((stamp) => !migrations.some(({ folderMillis }) => folderMillis === stamp))) {
      throw cannotOpen(sqlite.name, 'it is from a newer release of Riposte. Upgrade Riposte, or use another file');
    }
    return migrations.filter(({ folderMillis }) => !applied.includes(folderMillis));
  })();
}

/**
 * Applies the pending migrations and then `afterwards`, in one transaction, keeping a backup first. Drizzle's own
 * runner decides what to apply before it holds the write lock, so two processes could both apply a migration.
 */
export function migrate(sqlite: Database, migrations: MigrationMeta[], afterwards: (migrated: boolean) => void): void {
  // With foreign keys on, rebuilding a table would fail or delete its children. A transaction can't switch them.
  sqlite.pragma('foreign_keys = off');
  try {
    sqlite
      .transaction(() => {
        const pending = pendingMigrations(sqlite, migrations);
        if (pending.length === migrations.length) markAsRiposte(sqlite);
        else if (pending.length > 0 && !sqlite.memory) keepBackup(sqlite, 'upgrade');
        for (const migration of pending) apply(sqlite, migration);
        afterwards(pending.length > 0);
        if (sqlite.prepare('pragma foreign_key_check').get() !== undefined) {
          throw new StoreError(`Can't upgrade the database ${sqlite.name}: rows would lose what they refer to.`);
        }
      })
      .immediate();
  } finally {
    sqlite.pragma('foreign_keys = on');
  }
}

function markAsRiposte(sqlite: Database): void {
  sqlite.pragma(`application_id = ${APPLICATION_ID}`);
  sqlite.exec('create table __drizzle_migrations (id integer primary key, hash text not null, created_at numeric)');
}

function apply(sqlite: Database, migration: MigrationMeta): void {
  for (const statement of migration.sql) sqlite.exec(statement);
  sqlite
    .prepare('insert into __drizzle_migrations (hash, created_at) values (?, ?)')
    .run(migration.hash, migration.folderMillis);
}
