/** In order: a later layer wins, field by field. */
export const LAYERS = ['BUILT_IN', 'GAME_TABLES', 'CORRECTIONS'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Source {
  layer: Layer;
  /** A wiki page or a file, several joined by `;`. */
  name: string;
}

/** An index into `Facts.sources`. */
export type SourceId = number;

/** Where each known field came from. An unknown field has no entry. */
export type Origins<Field extends string> = Partial<Record<Field, SourceId>>;

/** Names by language code (`en`, `de`, `ja`, `zh`), for the languages that have one. */
export type Translations = Record<string, string>;

/** The lowest and highest value. They are equal when the source gives one figure. */
export interface Range {
  min: number;
  max: number;
}

export type Keyframe = readonly [time: number, value: number];

/** Keyframes in time order. An empty curve is known to be absent, and reads 0. */
export type Curve = readonly Keyframe[];

/** Each of these fields as unknown: what a merge starts from, and what a reply shows for a field left out. */
export function unknownFacts<Fields extends object>(fields: Fields): Record<keyof Fields, null> {
  return Object.fromEntries(Object.keys(fields).map((field) => [field, null])) as Record<keyof Fields, null>;
}

/** Read in the game's scripts or tables, taken from the wiki, or worked out from those. */
export const CERTAINTIES = ['SCRIPT', 'WIKI', 'INFERRED'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

/** A row of a list of facts. A field that is left out does not apply, or is unknown. */
export interface Entry {
  source: SourceId;
  /** The fields that a later layer has replaced. The others are from `source`. */
  origins?: Origins<string>;
}

/** The answer to something that puzzles players, and that no table holds. */
export interface Explanation extends Entry {
  id: string;
  text: string;
  certainty: Certainty;
}
