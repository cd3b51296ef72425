import { LAYERS, type Layer, type Source, type SourceId } from '../../core/facts.ts';
import type { AllLayers, LayerRecords, RecordList, Sourced } from '../layer.ts';
import type { Conflict } from '../snapshot.ts';
import { agree, describe } from './agreement.ts';

export interface Statement<Fields> {
  layer: Layer;
  source: SourceId;
  record: Fields;
}

/** What a conflict is about. `of` names anything but a fighter, and goes before the field: `trophy 60016 bonuses`. */
export type Subject = Partial<Pick<Conflict, 'fighter' | 'move' | 'part' | 'talent'>> & { of?: string };

export interface Merged<Fields> {
  values: Fields;
  origins: Partial<Record<keyof Fields, SourceId>>;
}

interface Claim {
  value: string;
  source: SourceId;
}

type RecordIn<List extends RecordList> = NonNullable<LayerRecords[List]>[number];

/** Lays the layers over each other, and collects the sources and conflicts that it meets. */
export class Merger {
  readonly sources: Source[] = [];
  readonly conflicts: Conflict[] = [];
  readonly #layers: AllLayers;
  readonly #sourceIds = new Map<string, SourceId>();

  constructor(layers: AllLayers) {
    this.#layers = layers;
  }

  /** Every layer's records of one kind, the earliest first. */
  statements<List extends RecordList>(list: List): Statement<RecordIn<List>>[] {
    return LAYERS.flatMap((layer) => {
      const records: RecordIn<List>[] = this.#layers[layer][list] ?? [];
      return records.map((record) => ({ layer, source: this.#sourceId(layer, record), record }));
    });
  }

  /** The last statement of each field of `defaults` wins. */
  merge<Fields extends object>(subject: Subject, defaults: Fields, statements: Statement<object>[]): Merged<Fields> {
    const values = { ...defaults } as Record<string, unknown>;
    const origins: Record<string, SourceId> = {};
    const overridden: { field: string; value: unknown; source: SourceId }[] = [];

    for (const { layer, source, record } of statements) {
      for (const field in record) {
        const value = (record as Record<string, unknown>)[field];
        if (value === null || value === undefined || !(field in defaults)) continue;
        const earlier = origins[field];
        if (earlier !== undefined && this.layerOf(earlier) !== layer) {
          overridden.push({ field, value: values[field], source: earlier });
        }
        values[field] = value;
        origins[field] = source;
      }
    }

    for (const { field, value, source } of overridden) {
      if (agree(field, value, values[field])) continue;
      const inUse = { value: describe(field, values[field]), source: origins[field] as SourceId };
      this.addConflict(subject, field, { value: describe(field, value), source }, inUse);
    }
    // In the order of `defaults`, so that the version does not depend on the order of a record's fields.
    const ordered: Record<string, SourceId> = {};
    for (const field in defaults) if (origins[field] !== undefined) ordered[field] = origins[field];
    return { values, origins: ordered } as Merged<Fields>;
  }

  addConflict(subject: Subject, field: string, overridden: Claim, inUse: Claim): void {
    const { fighter = null, move = null, part = null, talent = null, of } = subject;
    const cite = ({ source, value }: Claim): Conflict['inUse'] => ({ ...(this.sources[source] as Source), value });
    this.conflicts.push({
      fighter,
      move,
      part,
      talent,
      field: of ? `${of} ${field}` : field,
      overridden: cite(overridden),
      inUse: cite(inUse),
    });
  }

  layerOf(source: SourceId): Layer {
    return (this.sources[source] as Source).layer;
  }

  #sourceId(layer: Layer, { source: name }: Sourced): SourceId {
    const key = `${layer} ${name}`;
    let id = this.#sourceIds.get(key);
    if (id === undefined) {
      id = this.sources.push({ layer, name }) - 1;
      this.#sourceIds.set(key, id);
    }
    return id;
  }
}

/** Groups statements by one field of their records, in order of first appearance. */
export function groupBy<Fields, Field extends keyof Fields>(
  statements: Statement<Fields>[],
  field: Field,
): Map<Fields[Field], Statement<Fields>[]> {
  const groups = new Map<Fields[Field], Statement<Fields>[]>();
  for (const statement of statements) {
    const group = groups.get(statement.record[field]);
    if (group) group.push(statement);
    else groups.set(statement.record[field], [statement]);
  }
  return groups;
}

/** Leaves out what only corrections speak of. Those lie dormant until an earlier layer has the thing to correct. */
export function existing<Key, Fields>(groups: Map<Key, Statement<Fields>[]>): Map<Key, Statement<Fields>[]> {
  return new Map([...groups].filter(([, [first]]) => first?.layer !== 'CORRECTIONS'));
}

export function inNumberOrder<Value>(groups: Map<number, Value>): [number, Value][] {
  return [...groups].sort(([a], [b]) => a - b);
}
