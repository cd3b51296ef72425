import { TablesError } from '../errors.ts';
import { checkSizes } from '../limits.ts';
import type { LuaFile } from '../lua/index.ts';

/** The files of one gamedata folder, by lower-case file name without `.lua`. */
export interface TableFiles extends ReadonlyMap<string, LuaFile> {
  /** The commit that they are from, if the source is a repository. */
  commit?: string;
}

/** The tables in structdata/exportdata that are read. An import can do without each, and this is what that costs. */
export const DATA_TABLES = {
  ES_AnimalAnimator: 'Windows stay as the built-in facts give them, and attacks have no timing.',
  ES_HeroData: 'Huge bodies and guard ratios stay as the built-in facts give them.',
  ES_HeroTalent: 'Talents stay as the built-in facts give them.',
  ES_TrickData: 'There are no single traps; trap=any still reasons from the totals.',
  ES_SkillData:
    'No row gets its priority, guard or damage figures from the game: priorities fall back to the published totals. ' +
    'It belongs in gamedata/structdata/exportdata.',
  ES_HeroAttributeData: "Heroes' stats stay exact only at the attribute scores that the wiki lists.",
  ES_HeroPropertyData: "Races and the weights of heroes' attributes stay as the built-in facts give them.",
  ES_EnemyAttributeData: "Enemies' races stay as the built-in facts give them.",
  ES_TrophyData: 'Trophies stay as the built-in facts give them.',
  ES_TrophyProperty: "Trophies' stats stay exact only at +0 and +5.",
  ES_TrophyRandomProperty: "Trophies' rolled stats stay unknown.",
  ES_StatusData: 'Statuses stay as the built-in facts give them.',
};

/** The same files as `TABLE_PATH`, as patterns for git. */
export const TABLE_PATTERNS = [
  ...['config', 'define'].flatMap((kind) => [`player${kind}/animalbase_${kind}`, `player${kind}/hero[0-9]*_${kind}`]),
  ...Object.keys(DATA_TABLES).map((name) => `structdata/exportdata/${name.toLowerCase()}`),
  'internationlization/gametextdata_*',
].map((path) => `**/${path}.lua`);

const TABLE_PATH = new RegExp(
  `^(?<root>.*/)?(?:${[
    'playerconfig/(?:animalbase|hero\\d{1,9})_config',
    'playerdefine/(?:animalbase|hero\\d{1,9})_define',
    `structdata/exportdata/(?:${Object.keys(DATA_TABLES).join('|')})`,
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
