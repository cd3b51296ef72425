import {
  CURVE_KINDS,
  type Curve,
  type Curves,
  type Move,
  type MoveFacts,
  type Part,
  type PartFacts,
  type SourceId,
  unknownFacts,
} from '../../core/facts.ts';
import { FIRST_VARIANT, type MoveRecord, type PartRecord, type WindowRecord } from '../layer.ts';
import { MOVE_FACTS, PART_FACTS } from '../schema-facts.ts';
import { groupBy, inNumberOrder, type Merger, type Statement, type Subject } from './merger.ts';
import { aliasesOf, keepingBuiltInNames } from './names.ts';

const UNKNOWN_MOVE: MoveFacts & { parts: number | null } = {
  ...unknownFacts(MOVE_FACTS),
  parts: null,
  name: '',
  statuses: [],
};
const UNKNOWN_PART: PartFacts = unknownFacts(PART_FACTS);

/** The figures that a move gives as a range, and each of its parts as a number. */
const MOVE_FIGURES = ['rate', 'power', 'poiseDamage', 'guardBreak', 'resilienceDamage'] as const;

const UNKNOWN_CURVES: Curves = {
  counter: null,
  parry: null,
  beatBack: null,
  defence: null,
  invulnerable: null,
  hand: null,
};

const NO_WINDOW: Curve = [];

export interface MoveStatements {
  moves: Statement<MoveRecord>[];
  parts: Statement<PartRecord>[];
  windows: Statement<WindowRecord>[];
  /** The statement that a part with no stated counter, parry or beat-back window has none. */
  allWindowsStated: Statement<unknown> | undefined;
}

/** One fighter's moves and variants, in number order. */
export function mergeMoves(merger: Merger, fighter: number, stated: MoveStatements): Move[] {
  const partsByMove = groupBy(stated.parts, 'move');
  const windowsByMove = groupBy(stated.windows, 'move');

  return inNumberOrder(groupBy(stated.moves, 'move')).flatMap(([number, statements]) => {
    const subject = { fighter, move: number };
    const merged = merger.merge(subject, UNKNOWN_MOVE, keepingBuiltInNames(statements));
    const { parts: partCount, ...values } = merged.values;
    const { parts: _partsOrigin, ...origins } = merged.origins;
    if (!partCount) return [];

    const facts = groupBy(partsByMove.get(number) ?? [], 'part');
    const windows = groupBy(windowsByMove.get(number) ?? [], 'part');
    // The claim to list every window covers only the rows that its own layer knows.
    const claim = number < FIRST_VARIANT ? stated.allWindowsStated : undefined;
    const partsCovered = statements.find(({ layer, record }) => layer === claim?.layer && record.parts)?.record.parts;

    const parts = Array.from({ length: partCount }, (_, index) => {
      const part = index + 1;
      const mergedPart = mergePart(merger, { ...subject, part }, facts.get(part) ?? [], windows.get(part) ?? []);
      if (claim && part <= (partsCovered ?? 0)) implyNoWindows(mergedPart, claim.source);
      return mergedPart;
    });
    const name = values.name || (values.internalName ?? `Move ${number}`);
    const move = { number, ...values, name, aliases: aliasesOf(name, statements), parts, origins };
    noteFiguresOutOfRange(merger, subject, move);
    followCorrectedFigures(merger, move);
    return [move];
  });
}

function mergePart(
  merger: Merger,
  subject: Subject & { part: number },
  facts: Statement<PartRecord>[],
  windows: Statement<WindowRecord>[],
): Part {
  const { values, origins } = merger.merge(subject, UNKNOWN_PART, facts);
  const curves = merger.merge(subject, UNKNOWN_CURVES, windows);
  const disputes: Part['disputes'] = {};
  for (const kind of CURVE_KINDS) {
    const dispute = windows.findLast(({ record }) => record[kind])?.record.disputes?.[kind];
    if (dispute) disputes[kind] = dispute;
  }
  return {
    number: subject.part,
    ...values,
    curves: curves.values,
    disputes,
    origins: Object.assign(origins, curves.origins),
  };
}

/** Comes after the merge, because an absence that nobody stated conflicts with nothing. */
function implyNoWindows(part: Part, source: SourceId): void {
  for (const kind of ['counter', 'parry', 'beatBack'] as const) {
    if (part.curves[kind] !== null) continue;
    part.curves[kind] = NO_WINDOW;
    part.origins[kind] = source;
  }
}

/**
 * A move's range bounds each part that does damage. A lone figure need hold for only one part, so it is contradicted
 * only when every part is known.
 */
function noteFiguresOutOfRange(merger: Merger, subject: Subject, move: Move): void {
  for (const field of MOVE_FIGURES) {
    const range = move[field];
    const source = move.origins[field];
    if (!range || source === undefined) continue;

    const fits = (value: number | null): boolean => value === null || (value >= range.min && value <= range.max);
    const lone = range.min === range.max;
    if (lone && move.parts.some((part) => fits(part[field]))) continue;

    const overridden = { source, value: lone ? `${range.min}` : `${range.min}-${range.max}` };
    for (const { number, origins, [field]: value } of move.parts) {
      const origin = origins[field];
      if (!value || fits(value) || origin === undefined || merger.layerOf(origin) === merger.layerOf(source)) continue;
      merger.addConflict({ ...subject, part: number }, field, overridden, { source: origin, value: `${value}` });
    }
  }
}

/** A move's range must not contradict a corrected part: a lone part's figure replaces it, and any other widens it. */
function followCorrectedFigures(merger: Merger, move: Move): void {
  for (const field of MOVE_FIGURES) {
    for (const { origins, [field]: value } of move.parts) {
      const [range, origin] = [move[field], origins[field]];
      if (!range || value === null || origin === undefined || merger.layerOf(origin) !== 'CORRECTIONS') continue;
      const isLone = move.parts.length === 1;
      // Among several parts, one with a 0 does no damage, and the range is not about it.
      if (!isLone && (value === 0 || (value >= range.min && value <= range.max))) continue;
      move[field] = isLone
        ? { min: value, max: value }
        : { min: Math.min(range.min, value), max: Math.max(range.max, value) };
      move.origins[field] = origin;
    }
  }
}
