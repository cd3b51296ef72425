import type { Fighter } from '../../core/facts.ts';
import { type Subject, valueIn } from '../../db/corrections.ts';
import type { Column, SheetRow } from './columns.ts';
import { findMove, findPart, findStats, findTalent } from './lookup.ts';
import { KNOWN } from './marks.ts';
import { FIELDS_OF } from './row-facts.ts';

export type Cells = Partial<Record<Column, string>>;

const CHOICES: Column[] = ['stance', 'projectile', 'damageType', 'damageTypes', 'costs'];

/** A value as its column reads it back. */
export function cellText(column: Column, value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => cellText(column, item)).join('; ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return CHOICES.includes(column) ? String(value).toLowerCase().replaceAll('_', '-') : String(value);
}

/** The cells in which a template shows what is known already of a part and its move, a talent, stats or the fighter. */
export function knownCells(fighter: Fighter, subject: Omit<Subject, 'fighter'>): Cells {
  const { move, talent, context } = subject;
  const lists =
    move === undefined
      ? ([talent ? 'talents' : context ? 'stats' : 'fighters'] as const)
      : (['parts', 'moves'] as const);
  const known: Cells = {};
  for (const list of lists) {
    for (const [column, field] of Object.entries(FIELDS_OF[list]) as [Column, string][]) {
      const value = valueIn(fighter, { ...subject, list, field });
      const text = value === null ? '' : cellText(column, value).replace(/\s+/g, ' ');
      if (text !== '' && column !== 'note') known[column] = `${KNOWN} ${text}`;
    }
  }
  if (known.ranged === `${KNOWN} no`) known.projectile ??= `${KNOWN} melee`;
  return known;
}

/** The same for whatever a row is about. */
export function knownCellsOf(fighter: Fighter, { place, cells }: SheetRow): Cells {
  if (cells.move !== undefined) {
    const move = findMove(fighter, cells.move, place);
    return knownCells(fighter, { move: move.number, part: findPart(move, cells.part ?? 1, place).number });
  }
  if (cells.talent !== undefined) return knownCells(fighter, { talent: findTalent(fighter, cells.talent, place).id });
  return knownCells(fighter, cells.stats === undefined ? {} : { context: findStats(fighter, cells, place).context });
}
