import { DAMAGE_TYPES, ELEMENTS, TALENT_COSTS } from '../../core/facts.ts';
import { MAX_NAME_LENGTH } from '../../core/names/limit.ts';
import {
  amount,
  type CellReader,
  choice,
  countFromOne,
  flag,
  fold,
  fraction,
  label,
  multiplier,
  perMille,
  range,
  refuse,
  seconds,
  text,
  whole,
} from '../sheets/cells.ts';
import { headerRule } from '../sheets/headers.ts';
import { PART_COLUMNS } from '../sheets/part-columns.ts';
import type { Columns, Row } from '../sheets/sheet.ts';
import { WINDOW_KINDS, type WindowKind } from '../sheets/windows.ts';
import { isKnownCell, NO_WINDOW, NOT_KNOWN, unguard } from './marks.ts';
import { inRange } from './ranges.ts';

const MOST_ITEMS = 20;
const HIGHEST_PHASE = 9;

export const WINDOWS = Object.keys(WINDOW_KINDS) as WindowKind[];

/** The column for each language of the game but English. */
export const TRANSLATIONS = { nameDe: 'de', nameJa: 'ja', nameZh: 'zh' } as const;

function bound(cell: string): number | typeof NO_WINDOW {
  return fold(cell) === NO_WINDOW ? NO_WINDOW : fraction(cell);
}

function parryBoxValue(cell: string): number {
  return [1, 2].includes(whole(cell)) ? whole(cell) : refuse(cell, 'is neither 1 nor 2');
}

function projectile(cell: string): ReturnType<typeof PART_COLUMNS.projectile> {
  if (['melee', 'none', 'no'].includes(fold(cell))) {
    refuse(cell, 'is not a kind of projectile. If the whole move is melee, write no in the column ranged');
  }
  return PART_COLUMNS.projectile(cell);
}

export function name(cell: string): string {
  if (/^\?{2,}$/.test(cell)) refuse(cell, 'has lost its letters. Save the sheet as "CSV UTF-8" or .xlsx');
  return label(unguard(cell)).trim();
}

export function note(cell: string): string {
  return text(unguard(cell));
}

/** A name that a request must be able to give. */
function shortName(cell: string): string {
  const value = name(cell);
  if (value.length > MAX_NAME_LENGTH) refuse(cell, `is longer than the limit of ${MAX_NAME_LENGTH} characters`);
  return value;
}

function items(cell: string, separator: RegExp): string[] {
  const all = cell.split(separator).flatMap((item) => item.trim() || []);
  if (all.length === 0 || all.length > MOST_ITEMS) refuse(cell, `is not a list of 1 to ${MOST_ITEMS} items`);
  return all;
}

function words<Value>(read: CellReader<Value>): CellReader<Value[]> {
  return (cell) => items(cell, /[;,/+&]|\band\b/).map((item) => read(item));
}

/** `1; 2` or `1-2`. */
function phases(cell: string): number[] {
  const numbers = words(range)(cell).flatMap(({ min, max }) => {
    const fits = Number.isInteger(min) && Number.isInteger(max) && min >= 1 && max <= HIGHEST_PHASE;
    if (!fits) refuse(cell, `is not a list of phases from 1 to ${HIGHEST_PHASE}, such as 1; 2`);
    return Array.from({ length: max - min + 1 }, (_, index) => min + index);
  });
  return [...new Set(numbers)].sort();
}

function maxLevel(cell: string): number {
  return countFromOne(cell) <= MOST_ITEMS ? whole(cell) : refuse(cell, `is above the limit of ${MOST_ITEMS}`);
}

type Skippable<Readers extends Columns> = {
  [Field in keyof Readers]: CellReader<ReturnType<Readers[Field]> | undefined>;
};

function skipping<Readers extends Columns>(isSkipped: (cell: string) => boolean, readers: Readers): Skippable<Readers> {
  const entries = Object.entries(readers).map(([field, reader]) => {
    const read = inRange(field, reader);
    return [field, (cell: string) => (isSkipped(cell) ? undefined : read(cell))];
  });
  return Object.fromEntries(entries);
}

export const figures = <Readers extends Columns>(readers: Readers): Skippable<Readers> =>
  skipping((cell) => isKnownCell(cell) || NOT_KNOWN.test(cell), readers);

/** "Unknown" may be a name. */
export const texts = <Readers extends Columns>(readers: Readers): Skippable<Readers> => skipping(isKnownCell, readers);

function each<const Field extends string, Value>(
  fields: Field[],
  read: CellReader<Value>,
): Record<NoInfer<Field>, CellReader<Value>> {
  return Object.fromEntries(fields.map((field) => [field, read])) as Record<Field, CellReader<Value>>;
}

/** Such a column helps the person who fills in the sheet. */
export function notRead(): undefined {}

const { note: _note, ...partFigures } = PART_COLUMNS;

export const PART_FACTS = figures({
  ...partFigures,
  ...each(['rate', 'backMultiplier'], multiplier),
  ...each(['rageOnUse', 'rageOnHit', 'rageCost', 'staminaCost', 'sanityGain', 'sanityDamage'], amount),
  damageReduction: perMille,
  duration: seconds,
  projectile,
});

export const MOVE_FACTS = figures({
  ranged: flag,
  damageTypes: (cell: string) => [...new Set(words(choice(DAMAGE_TYPES))(cell))],
  phases,
});

export const STAT_FACTS = figures({
  ...each(['level', 'hp', 'stamina', 'attack', 'defence', 'guard', 'poise', 'resilience'], whole),
  ...each(['critRate', 'critDamage'], perMille),
  ...each(
    (['Attack', 'Resistance'] as const).flatMap((kind) => ELEMENTS.map((element) => `${element}${kind}` as const)),
    whole,
  ),
});

export const TALENT_FACTS = {
  ...figures({
    startsUnlocked: flag,
    maxLevel,
    value: amount,
    valuePerLevel: amount,
    costs: words(choice(TALENT_COSTS)),
  }),
  ...texts({ effect: note }),
};

/** The columns of each kind of row. Its first is the key that tells a sheet of this kind. */
export const COLUMNS_OF = {
  move: {
    move: name,
    part: (cell: string): number => whole(cell.replace(/^(part|#) ?(?=\d)/i, '')),
    moveName: notRead,
    ...PART_FACTS,
    note,
    ...figures({
      ...each(
        WINDOWS.flatMap((kind) => [`${kind}Start`, `${kind}End`] as const),
        bound,
      ),
      parryBoxValue,
    }),
    ...MOVE_FACTS,
  },
  stats: { stats: name, journey: countFromOne, phase: countFromOne, ...STAT_FACTS },
  talent: { talent: name, talentName: notRead, ...TALENT_FACTS },
};

export const SHARED_COLUMNS = {
  fighter: name,
  ...texts({
    displayName: shortName,
    name,
    ...each(Object.keys(TRANSLATIONS) as (keyof typeof TRANSLATIONS)[], shortName),
    nicknames: (cell: string) => [...new Set(items(unguard(cell), /[;,，、]/).map((item) => shortName(item)))],
  }),
  note,
  source: name,
};

const { fighter, ...lastColumns } = SHARED_COLUMNS;

/** In the order in which they are written. */
export const COLUMNS = { fighter, ...COLUMNS_OF.move, ...COLUMNS_OF.stats, ...COLUMNS_OF.talent, ...lastColumns };

export type Column = keyof typeof COLUMNS;
export type SheetRow = Row<typeof COLUMNS, 'fighter'>;

export const KEY_COLUMNS = ['fighter', 'move', 'part', 'stats', 'journey', 'phase', 'talent'] satisfies Column[];
/** In any kind of table. */
export const TEXT_COLUMNS = /^((move|talent|trophy|display)Name|name|nicknames|effect|text|note|laterNote|source)$/;

export const SYNONYMS: Record<string, Column> = {
  fighterid: 'fighter',
  movenumber: 'move',
  moveno: 'move',
  partnumber: 'part',
  partno: 'part',
  talentid: 'talent',
  context: 'stats',
  armor: 'armour',
  defense: 'defence',
  aliases: 'nicknames',
  nickname: 'nicknames',
  notes: 'note',
  sources: 'source',
  parrystart: 'parryBoxStart',
  parryend: 'parryBoxEnd',
};

export const MAIN_RULE = headerRule(Object.keys(COLUMNS), ['fighter'], SYNONYMS);
