import { createHash } from 'node:crypto';
import { type Facts, LAYERS, type Layer, type Pool, type PoolName, type Trap } from '../../core/facts.ts';
import type { Credit } from '../layer.ts';
import { type AllLayers, type LayerRecords, RECORD_LISTS, recordsOf, statedFields } from '../layer.ts';
import type { LayerSummary, Snapshot } from '../snapshot.ts';
import { StoreError } from '../store-error.ts';
import { mergeBuilds } from './builds.ts';
import { mergeGameEntries } from './entries.ts';
import { mergeFighters } from './fighters.ts';
import { groupBy, inNumberOrder, Merger } from './merger.ts';
import { keepingBuiltInNames, translationsOf } from './names.ts';

const VERSION_LENGTH = 16;

/** The snapshot that the layers give, the later one winning field by field. */
export function mergeLayers(layers: AllLayers): Snapshot {
  const merger = new Merger(layers);
  const fighters = mergeFighters(merger);
  const traps = mergeTraps(merger);
  const pools = { enemies: pool(merger, 'enemies'), heroes: pool(merger, 'heroes'), traps: pool(merger, 'traps') };
  const facts: Facts = {
    version: '',
    sources: merger.sources,
    fighters,
    traps,
    pools,
    ...mergeBuilds(merger),
    ...mergeGameEntries(merger),
  };
  const snapshot = {
    facts,
    layers: LAYERS.map((layer) => summarise(layer, layers[layer])),
    credits: mergeCredits(layers),
    conflicts: merger.conflicts,
    tuning: mergeTuning(layers),
  };
  facts.version = contentHash(snapshot);
  return snapshot;
}

function mergeTraps(merger: Merger): Trap[] {
  return inNumberOrder(groupBy(merger.statements('traps'), 'trap')).map(([id, statements]) => {
    const defaults: Pick<Trap, 'name' | 'priority' | 'damage'> = { name: `Trap ${id}`, priority: null, damage: null };
    const { values, origins } = merger.merge({}, defaults, keepingBuiltInNames(statements));
    return { id, ...values, translations: translationsOf(statements), origins };
  });
}

function pool(merger: Merger, name: PoolName): Pool {
  const statement = merger.statements('pools').findLast(({ record }) => record.pool === name);
  if (!statement) throw new StoreError(`The database lacks the built-in priority counts of the ${name}.`);
  const { priorities, unaccounted } = statement.record;
  return { priorities, unaccounted, source: statement.source };
}

function mergeCredits(layers: AllLayers): Credit[] {
  const credits = new Map<string, Credit>();
  for (const { source: name, title, url, credit } of LAYERS.flatMap((layer) => layers[layer].credits ?? [])) {
    credits.set(name, { name, title, url: url ?? null, credit });
  }
  return [...credits.values()];
}

function mergeTuning(layers: AllLayers): Snapshot['tuning'] {
  const tuning: Snapshot['tuning'] = {};
  for (const { mechanic, setting, json, source, note } of LAYERS.flatMap((layer) => layers[layer].tuning ?? [])) {
    tuning[mechanic] = { ...tuning[mechanic], [setting]: { value: JSON.parse(json), source, note } };
  }
  return tuning;
}

function summarise(layer: Layer, records: LayerRecords): LayerSummary {
  let facts = 0;
  const citations = new Set<string>();
  for (const list of RECORD_LISTS) {
    if (list === 'credits') continue;
    for (const record of recordsOf(records, list)) {
      facts += statedFields(list, record).length;
      citations.add(record.source);
    }
  }
  const sources = new Set([...citations].flatMap((citation) => citation.split(';').map((name) => name.trim())));
  return { layer, facts, sources: [...sources].sort() };
}

/** Fighter by fighter, so that the whole snapshot is never in memory a second time as text. */
function contentHash({ facts: { fighters, ...otherFacts }, ...rest }: Snapshot): string {
  const hash = createHash('sha256');
  for (const piece of [...fighters, otherFacts, rest]) hash.update(JSON.stringify(piece));
  return hash.digest('hex').slice(0, VERSION_LENGTH);
}
