import type { Fighter } from '../../core/facts.ts';
import { writeWorkbook } from '../sheets/workbook.ts';
import { type Column, STAT_FACTS, TALENT_FACTS, TRANSLATIONS } from './columns.ts';
import { knownCells } from './known.ts';
import { HELP_HEADER } from './open.ts';
import { type SheetToWrite, toCsv, toWorkbookSheet } from './write.ts';

/** What verdicts, damage and timing need to know about a move. */
const MOVE_COLUMNS: Column[] = [
  ...(['priority', 'counterable', 'counterRebound', 'parryable', 'parryRebound', 'blockable', 'blockRebound'] as const),
  ...([
    'rate',
    'power',
    'poiseDamage',
    'guardBreak',
    'ranged',
    'projectile',
    'duration',
    'damageTypes',
    'phases',
  ] as const),
];

const TRANSLATED = Object.keys(TRANSLATIONS) as Column[];

const HELP = [
  HELP_HEADER,
  ['An empty cell', 'Fill it in if you know. Left empty, it changes nothing.'],
  ['A cell that starts with "known:"', 'It shows what is known already. To correct it, replace the whole cell.'],
  ['source', 'Where the row comes from, such as a play test or a video. Answers cite it.'],
  ['priority', 'A whole number. A counter works if its priority is higher.'],
  ['counterable, parryable, blockable', 'Yes or no: whether that answer works on this part of the move.'],
  ['The three rebound columns', 'Yes or no: whether that answer also staggers the attacker.'],
  ['rate, power', 'The raw attack is the attack stat x rate + power. A rate is 1.6 or 160%.'],
  [
    'projectile',
    'straight, parabolic, multi-bounce, homing, beam, chain, ray, claw, delayed-explosion or thrown-weapon.',
  ],
  ['duration', "How many seconds this part's animation lasts, such as 1.2."],
  ['damage_types', 'Any of physical, fire, poison, arcane, dark and pierce, joined by ;'],
  ['phases', 'The phases in which the move is used, such as 1; 2'],
  ['crit_rate, crit_damage', 'Per mille, such as 200, or a percentage, such as 20%.'],
  ['nicknames', 'More names that players use, joined by ;'],
];

/** The fighter's moves, with an empty cell for each unknown fact. Importing it unfilled changes nothing. */
export function writeTemplate(fighter: Fighter): string {
  return toCsv(movesSheet(fighter));
}

/** The same, and sheets for the fighter's stats, talents and names. */
export function writeTemplateWorkbook(fighter: Fighter): Promise<Buffer> {
  const sheets = [movesSheet, statsSheet, talentsSheet, namesSheet].map((sheetOf) => sheetOf(fighter));
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  return writeWorkbook([...filled.map(toWorkbookSheet), { name: 'Help', rows: HELP }]);
}

function movesSheet(fighter: Fighter): SheetToWrite {
  const rows = fighter.moves.flatMap(({ number: move, name, parts }) =>
    parts.map(({ number: part }) => ({
      cells: { fighter: fighter.slug, move: `${move}`, part: `${part}`, moveName: name },
      known: knownCells(fighter, { move, part }),
    })),
  );
  return { name: 'Moves', columns: ['fighter', 'move', 'part', 'moveName', ...MOVE_COLUMNS, 'note', 'source'], rows };
}

function statsSheet(fighter: Fighter): SheetToWrite {
  const rows = fighter.stats.map(({ context }) => ({
    cells: { fighter: fighter.slug, stats: context },
    known: knownCells(fighter, { context }),
  }));
  return { name: 'Stats', columns: ['fighter', 'stats', ...(Object.keys(STAT_FACTS) as Column[]), 'source'], rows };
}

function talentsSheet(fighter: Fighter): SheetToWrite {
  const rows = fighter.talents.map(({ id }) => ({
    cells: { fighter: fighter.slug, talent: `${id}` },
    known: knownCells(fighter, { talent: id }),
  }));
  const facts = Object.keys(TALENT_FACTS) as Column[];
  return { name: 'Talents', columns: ['fighter', 'talent', 'name', ...facts, ...TRANSLATED, 'source'], rows };
}

function namesSheet(fighter: Fighter): SheetToWrite {
  const rows = [{ cells: { fighter: fighter.slug }, known: knownCells(fighter, {}) }];
  return { name: 'Names', columns: ['fighter', 'displayName', 'nicknames', ...TRANSLATED, 'source'], rows };
}
