import { TablesError } from '../errors.ts';
import { checkSizes } from '../limits.ts';
import type { LuaFile } from '../lua/index.ts';

/** The files of one gamedata folder, by lower-case file name without `.lua`. */
export type TableFiles = ReadonlyMap<string, LuaFile>;

export const TABLE_FOLDERS = ['playerconfig', 'playerdefine', 'structdata/exportdata', 'internationlization'];

const TABLE_PATH = new RegExp(
  `^(?<root>.*/)?(?:${[
    'playerconfig/(?:animalbase|hero\\d{1,9})_config',
    'playerdefine/(?:animalbase|hero\\d{1,9})_define',
    'structdata/exportdata/es_(?:animalanimator|herodata|herotalent|trickdata|skilldata)',
    'internationlization/gametextdata_[a-z_-]{2,12}',
  ].join('|')})\\.lua$`,
  'i',
);

export interface Candidate {
  /** Within the source, with `/` between folders. */
  path: string;
  size: number;
  read(): Promise<Buffer>;
}

export function isTablePath(path: string): boolean {
  return TABLE_PATH.test(path);
}

/** Reads the table files that a source lists, once they are seen to be one copy and within the limits. */
export async function readCandidates(source: string, candidates: Candidate[]): Promise<TableFiles> {
  const roots = [...new Set(candidates.map(({ path }) => TABLE_PATH.exec(path)?.groups?.root ?? './'))].sort();
  if (roots.length === 0) {
    throw new TablesError(`${source} holds no game tables: there is no gamedata folder with playerconfig in it.`);
  }
  if (new Set(roots.map((root) => root.toLowerCase())).size > 1) {
    throw new TablesError(`${source} holds several copies of the tables (${roots.join(', ')}). Import one of them.`);
  }
  checkSizes(candidates);
  const files = new Map<string, LuaFile>();
  for (const { path, read } of candidates) {
    const name = path.slice(path.lastIndexOf('/') + 1, -'.lua'.length).toLowerCase();
    const twin = files.get(name);
    if (twin) throw new TablesError(`${source} holds both ${twin.path} and ${path}. Remove one of them.`);
    files.set(name, { path, bytes: await read() });
  }
  return files;
}
