import type { Facts, Fighter } from '../../core/facts.ts';
import { cellText, type Subject, valueIn } from '../../db/corrections.ts';
import type { Column, SheetRow } from './columns.ts';
import { findMove, findPart, findStats, findTalent } from './lookup.ts';
import { KNOWN } from './marks.ts';
import { FIELDS_OF } from './row-facts.ts';

/** By column. */
export type Cells = Record<string, string | undefined>;

/** A row's `known` cells are marks, and its `cells` are values. */
export interface SheetToWrite {
  name: string;
  columns: string[];
  rows: { cells: Cells; known?: Cells }[];
}

export function knownCell(text: string): string {
  return `${KNOWN} ${text.replace(/\s+/g, ' ')}`;
}

/** The cells in which a template shows what is known already of a part and its move, a talent, stats or the fighter. */
export function knownCells(facts: Facts, subject: Subject): Cells {
  const { move, talent, context } = subject;
  const lists =
    move === undefined
      ? ([talent ? 'talents' : context ? 'stats' : 'fighters'] as const)
      : (['parts', 'moves'] as const);
  const known: Cells = {};
  for (const list of lists) {
    for (const [column, field] of Object.entries(FIELDS_OF[list]) as [Column, string][]) {
      const value = valueIn(facts, { ...subject, list, field });
      const text = value === null ? '' : cellText(facts, field, value);
      if (text !== '' && column !== 'note') known[column] = knownCell(text);
    }
  }
  if (known.ranged === `${KNOWN} no`) known.projectile ??= `${KNOWN} melee`;
  return known;
}

/** The same for whatever a row is about. */
export function knownCellsOf(facts: Facts, fighter: Fighter, { place, cells }: SheetRow): Cells {
  const known = (subject: Subject): Cells => knownCells(facts, { fighter: fighter.id, ...subject });
  if (cells.move !== undefined) {
    const move = findMove(fighter, cells.move, place);
    return known({ move: move.number, part: findPart(move, cells.part ?? 1, place).number });
  }
  if (cells.talent !== undefined) return known({ talent: findTalent(fighter, cells.talent, place).id });
  return known(cells.stats === undefined ? {} : { context: findStats(fighter, cells, place).context });
}
