import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Facts, Layer } from '../core/facts.ts';
import { keepBackup, type Occasion, writeBackup } from './backup.ts';
import { checkIntegrity, closing, connect, fileStamp, isSameFile, LOCK_WAIT_MS } from './connection.ts';
import { recordHistory, withHistory } from './history-table.ts';
import type { AllLayers, LayerRecords } from './layer.ts';
import { mergeLayers } from './merge/index.ts';
import { pendingMigrations, readMigrations } from './migrate.ts';
import { readLayer, readLayers, readSeedHash, writeLayer } from './records.ts';
import { readSavedSnapshot, readSavedVersion, saveSnapshot } from './saved-snapshot.ts';
import type { Snapshot } from './snapshot.ts';
import { attempt, cannotOpen, StoreError } from './store-error.ts';
import { watchSnapshots } from './watch.ts';

/** The built-in layer is the release's, and only seeding writes it. */
export type ImportedLayer = Exclude<Layer, 'BUILT_IN'>;

/** The running program's own built-in facts. Another checkout may have left different ones in a database that they share. */
export interface BuiltIn {
  hash: string;
  records(): LayerRecords;
}

export interface StoreOptions {
  /** `READ` never writes, though SQLite may undo a write that was cut short. `READ_ONLY` needs no write access. */
  access: 'WRITE' | 'READ' | 'READ_ONLY';
  builtIn?: BuiltIn;
  /** Gives a copy in memory, in today's format, of a database from an older release. Without it, one is refused. */
  upgradedCopy?(sqlite: Database): Database;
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
  /** Whether the file's built-in layer, and so its saved snapshot, is another checkout's. */
  isForeign: boolean;
  /** An import previews its records and then writes them, and need not merge twice. */
  preview?: { layer: Layer; records: LayerRecords; snapshot: Snapshot };
}

/** Every method throws a `StoreError` when the file fails it, and leaves the database as it was. */
export class Store {
  readonly path: string;
  readonly #options: StoreOptions;
  readonly #watchers = new Set<() => void>();
  #connection: Connection;
  #latest: Snapshot | undefined;

  constructor(path: string, options: StoreOptions) {
    this.path = path;
    this.#options = options;
    this.#connection = attempt(`open the database ${path}`, () => this.#connect(LOCK_WAIT_MS));
  }

  /** The facts as they are now. It is the same object until the database changes. */
  snapshot(): Snapshot {
    this.#latest = this.#readSnapshot(LOCK_WAIT_MS);
    return this.#latest;
  }

  /** The facts as they are now. A caller that holds them already is spared a second copy. */
  facts(held: Facts): Facts {
    return this.#reading(LOCK_WAIT_MS, (sqlite, { isForeign }) =>
      !isForeign && readSavedVersion(sqlite) === held.version ? held : this.snapshot().facts,
    );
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
      const isForeign = this.#connection.cache?.isForeign;
      this.#connection.cache = undefined;
      writeLayer(sqlite, layer, records, null);
      if (!isForeign) saveSnapshot(sqlite, withHistory(sqlite, snapshot));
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
    if (this.#options.access !== 'WRITE') throw new StoreError(`Can't ${action}: it was opened read-only.`);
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
    return this.#reading(LOCK_WAIT_MS, () => {
      const target = attempt(`write the backup ${file}`, () => statSync(file, { throwIfNoEntry: false }));
      if (target && !target.isFile()) throw new StoreError(`Can't write the backup ${file}: it is not a regular file.`);
      if (isSameFile(file, this.path)) {
        throw new StoreError(`Can't write the backup ${file}: it is the database itself.`);
      }
      const { version } = this.snapshot().facts;
      // The file as it is, which the release that wrote it can open too.
      const readonly = this.#options.access === 'READ_ONLY';
      closing(connect(this.path, { readonly, lockWaitMs: LOCK_WAIT_MS }), (stored) => writeBackup(stored, file));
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
      const saved = !cache.isForeign && readSavedSnapshot(sqlite);
      cache.snapshot = saved
        ? (JSON.parse(saved.toString()) as Snapshot)
        : withHistory(sqlite, mergeLayers(readLayers(sqlite, cache.layers)));
      return cache.snapshot;
    });
  }

  #reading<Result>(lockWaitMs: number, work: (sqlite: Database, cache: Cache) => Result): Result {
    return attempt(`read the database ${this.path}`, () => {
      const connection = this.#current(lockWaitMs);
      const { sqlite } = connection;
      return sqlite.transaction(() => {
        const commits = sqlite.pragma('data_version', { simple: true });
        if (!connection.cache || connection.cache.commits !== commits)
          connection.cache = this.#newCache(sqlite, commits);
        return work(sqlite, connection.cache);
      })();
    });
  }

  #newCache(sqlite: Database, commits: unknown): Cache {
    const { builtIn } = this.#options;
    const isForeign = builtIn !== undefined && readSeedHash(sqlite, 'BUILT_IN') !== builtIn.hash;
    return { commits, isForeign, layers: isForeign ? { BUILT_IN: builtIn.records() } : {} };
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
    const { access, upgradedCopy } = this.#options;
    const sqlite = connect(this.path, { readonly: access === 'READ_ONLY', lockWaitMs });
    try {
      const isOlder = pendingMigrations(sqlite, readMigrations()).length > 0;
      checkIntegrity(sqlite);
      if (!isOlder) return { sqlite, stamp };
      if (upgradedCopy) return { sqlite: closing(sqlite, upgradedCopy), stamp };
      throw cannotOpen(this.path, 'it is from an older release. Start Riposte on it once with write access');
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }
}
