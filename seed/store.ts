import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Layer } from '../core/facts.ts';
import { keepBackup, type Occasion, writeBackup } from '../db/backup.ts';
import { checkIntegrity, connect, databasePath, fileStamp, isSameFile, LOCK_WAIT_MS } from '../db/connection.ts';
import { recordHistory, withHistory } from '../db/history-table.ts';
import type { AllLayers, LayerRecords } from '../db/layer.ts';
import { mergeLayers } from '../db/merge/index.ts';
import { pendingMigrations, readMigrations } from '../db/migrate.ts';
import { readLayer, readLayers, writeLayer } from '../db/records.ts';
import { readSavedSnapshot, saveSnapshot } from '../db/saved-snapshot.ts';
import type { Snapshot } from '../db/snapshot.ts';
import { attempt, cannotOpen, StoreError } from '../db/store-error.ts';
import { watchSnapshots } from '../db/watch.ts';
import { readSeedFiles } from './built-in/files.ts';
import { prepareDatabase } from './prepare.ts';

export type { Store };
export { StoreError };

/** The built-in layer is the release's, and only seeding writes it. */
export type ImportedLayer = Exclude<Layer, 'BUILT_IN'>;

export interface StoreOptions {
  /** Serve the file as it is: it is never created, migrated, seeded or written to. */
  readonly?: boolean;
  /** The folder of built-in facts, if not the one that ships with Riposte. */
  seedFolder?: string;
}

/** Opens the database, and unless it is read-only creates, migrates and seeds it as needed. */
export function openStore(path: string, { readonly = false, seedFolder }: StoreOptions = {}): Store {
  const file = databasePath(path);
  if (!readonly) attempt(`open the database ${file}`, () => prepareDatabase(file, readSeedFiles(seedFolder)));
  return new Store(file, readonly);
}

interface Connection {
  sqlite: Database;
  stamp: string;
  cache?: Cache;
}

/** What has been read since the database last changed. */
interface Cache {
  /** SQLite's count of other connections' commits. */
  commits: unknown;
  snapshot?: Snapshot;
  layers: Partial<AllLayers>;
  /** An import previews its records and then writes them, and need not merge twice. */
  preview?: { layer: Layer; records: LayerRecords; snapshot: Snapshot };
}

/** Every method throws a `StoreError` when the file fails it, and leaves the database as it was. */
class Store {
  readonly path: string;
  readonly #readonly: boolean;
  readonly #watchers = new Set<() => void>();
  #connection: Connection;
  #latest: Snapshot | undefined;

  constructor(path: string, readonly: boolean) {
    this.path = path;
    this.#readonly = readonly;
    this.#connection = attempt(`open the database ${path}`, () => this.#connect(LOCK_WAIT_MS));
  }

  /** The facts as they are now. It is the same object until the database changes. */
  snapshot(): Snapshot {
    this.#latest = this.#readSnapshot(LOCK_WAIT_MS);
    return this.#latest;
  }

  /** What one layer states. Treat it as immutable. */
  records(layer: Layer): LayerRecords {
    return this.#reading(LOCK_WAIT_MS, (sqlite, { layers }) => {
      layers[layer] ??= readLayer(sqlite, layer);
      return layers[layer];
    });
  }

  /** The snapshot that `replaceLayer` would give, less the history. Treat the records as immutable from here on. */
  preview(layer: ImportedLayer, records: LayerRecords): Snapshot {
    return this.#reading(LOCK_WAIT_MS, (sqlite, cache) => {
      if (cache.preview?.layer !== layer || cache.preview.records !== records) {
        const snapshot = mergeLayers(readLayers(sqlite, { ...cache.layers, [layer]: records }));
        cache.preview = { layer, records, snapshot };
      }
      return cache.preview.snapshot;
    });
  }

  replaceLayer(layer: ImportedLayer, records: LayerRecords): void {
    this.transaction(() => {
      const snapshot = this.preview(layer, records);
      const { sqlite } = this.#connection;
      if (layer === 'CORRECTIONS') recordHistory(sqlite, this.records(layer), records);
      this.#connection.cache = undefined;
      writeLayer(sqlite, layer, records, null);
      saveSnapshot(sqlite, withHistory(sqlite, snapshot));
    });
  }

  /** Keeps a copy beside the database, and returns its path. */
  keepBackup(occasion: Occasion): string {
    return this.#reading(LOCK_WAIT_MS, (sqlite) => keepBackup(sqlite, occasion));
  }

  /** Removes a layer, after keeping a backup beside the database. Returns the backup's path. */
  reset(layer: ImportedLayer): string {
    return this.transaction(() => {
      const backup = this.keepBackup('reset');
      this.replaceLayer(layer, {});
      return backup;
    });
  }

  /**
   * Runs synchronous work under the write lock, all or nothing. Put a write in here with the reads that it depends on,
   * so that no other import can come between them.
   */
  transaction<Result>(work: () => Result): Result {
    const action = `write to the database ${this.path}`;
    if (this.#readonly) throw new StoreError(`Can't ${action}: it was opened read-only.`);
    return attempt(action, () => {
      const connection = this.#current(LOCK_WAIT_MS);
      try {
        return connection.sqlite.transaction(work).immediate();
      } catch (error) {
        connection.cache = undefined;
        throw error;
      }
    });
  }

  /**
   * Writes a copy that opens anywhere, also in a read-only folder, and returns its version. A file already there is
   * replaced in one step.
   */
  backup(file: string): string {
    return this.#reading(LOCK_WAIT_MS, (sqlite) => {
      const target = attempt(`write the backup ${file}`, () => statSync(file, { throwIfNoEntry: false }));
      if (target && !target.isFile()) throw new StoreError(`Can't write the backup ${file}: it is not a regular file.`);
      if (isSameFile(file, this.path)) {
        throw new StoreError(`Can't write the backup ${file}: it is the database itself.`);
      }
      const { version } = this.snapshot().facts;
      writeBackup(sqlite, file);
      return version;
    });
  }

  /**
   * Reports each new snapshot, whoever wrote it and also when the file is replaced. A file that can't be read is
   * reported once, and watching goes on. Returns a function that stops it.
   */
  watch(onChange: (snapshot: Snapshot) => void, onError: (error: Error) => void): () => void {
    const stop = watchSnapshots(() => this.#readSnapshot(0), this.#latest ?? this.snapshot(), { onChange, onError });
    this.#watchers.add(stop);
    return stop;
  }

  close(): void {
    for (const stop of this.#watchers) stop();
    this.#connection.sqlite.close();
  }

  #readSnapshot(lockWaitMs: number): Snapshot {
    return this.#reading(lockWaitMs, (sqlite, cache) => {
      if (cache.snapshot) return cache.snapshot;
      const saved = readSavedSnapshot(sqlite);
      cache.snapshot = saved
        ? (JSON.parse(saved.toString()) as Snapshot)
        : withHistory(sqlite, mergeLayers(readLayers(sqlite)));
      return cache.snapshot;
    });
  }

  #reading<Result>(lockWaitMs: number, work: (sqlite: Database, cache: Cache) => Result): Result {
    return attempt(`read the database ${this.path}`, () => {
      const connection = this.#current(lockWaitMs);
      const { sqlite } = connection;
      return sqlite.transaction(() => {
        const commits = sqlite.pragma('data_version', { simple: true });
        if (!connection.cache || connection.cache.commits !== commits) connection.cache = { commits, layers: {} };
        return work(sqlite, connection.cache);
      })();
    });
  }

  /** An open connection keeps reading a file that was renamed over, so any change to the file gets a new one. */
  #current(lockWaitMs: number): Connection {
    const { sqlite, stamp } = this.#connection;
    if (!sqlite.open) throw new StoreError(`The database ${this.path} was closed.`);
    if (sqlite.inTransaction) return this.#connection;
    if (fileStamp(this.path) === stamp) {
      sqlite.pragma(`busy_timeout = ${lockWaitMs}`);
    } else {
      this.#connection = this.#connect(lockWaitMs);
      sqlite.close();
    }
    return this.#connection;
  }

  #connect(lockWaitMs: number): Connection {
    const stamp = fileStamp(this.path);
    const sqlite = connect(this.path, { readonly: this.#readonly, lockWaitMs });
    try {
      if (pendingMigrations(sqlite, readMigrations()).length > 0) {
        throw cannotOpen(this.path, 'it is from an older release. Start Riposte on it once with write access');
      }
      checkIntegrity(sqlite);
      return { sqlite, stamp };
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }
}
