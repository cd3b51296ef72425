import type { Facts, Fighter } from '../../core/facts.ts';
import { writeWorkbook } from '../sheets/workbook.ts';
import { type Column, STAT_FACTS, TALENT_FACTS, TRANSLATIONS } from './columns.ts';
import { entrySheet } from './entry-sheets.ts';
import { knownCells, type SheetToWrite } from './known.ts';
import { HELP_HEADER } from './open.ts';
import type { Topic } from './topics.ts';
import { toCsv, toWorkbookSheet } from './write.ts';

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
  ['Tips, Sanity, set pieces, openers, follow-ups', 'To add one, write a row with the next number.'],
  ['chance, hp_above, hp_at_most', 'Per cent, from 0 to 100. An opener or a follow-up with a chance of 0 never comes.'],
  ['distance, angle', 'Metres from the enemy, and degrees off its facing.'],
  ['sanity_cost', "The Sanity that one whole bar of the enemy's health costs, such as 40 or 30-50."],
  ['heroes, moves, phases and other lists', 'The whole list, joined by ;'],
  ['certainty', 'script, wiki or inferred.'],
];

/** A fighter's moves, or a topic's tables, with an empty cell for each unknown fact. Unfilled, it changes nothing. */
export function writeTemplate(subject: Fighter | Topic, facts: Facts): string {
  return toCsv(typeof subject === 'string' ? topicSheets(subject, facts) : [movesSheet(subject, facts)]);
}

/** The same, and a sheet for each other kind of fact that a fighter has. */
export function writeTemplateWorkbook(subject: Fighter | Topic, facts: Facts): Promise<Buffer> {
  const sheets = typeof subject === 'string' ? topicSheets(subject, facts) : fighterSheets(subject, facts);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  return writeWorkbook([...filled.map(toWorkbookSheet), { name: 'Help', rows: HELP }]);
}

function topicSheets(topic: Topic, facts: Facts): SheetToWrite[] {
  const lists = topic === 'story' ? (['chapters', 'storyFights'] as const) : (['items', 'trophySources'] as const);
  return lists.map((list) => entrySheet(facts, list, facts[list]));
}

function fighterSheets(fighter: Fighter, facts: Facts): SheetToWrite[] {
  const own = (entries: object[] = []): object[] => entries.map((entry) => ({ ...entry, fighter: fighter.id }));
  // An enemy gets an empty row for its next tip, and for its Sanity if that is unknown.
  const { tips = [], sanity = [{}] } = fighter;
  const nextTip = { number: Math.max(0, ...tips.map(({ number }) => number)) + 1 };
  return [
    ...[movesSheet, statsSheet, talentsSheet, namesSheet].map((sheetOf) => sheetOf(fighter, facts)),
    ...(fighter.playable
      ? []
      : [entrySheet(facts, 'tips', own([...tips, nextTip])), entrySheet(facts, 'sanity', own(sanity))]),
    ...(['setPieces', 'openers', 'followUps'] as const).map((list) => entrySheet(facts, list, own(fighter[list]))),
    entrySheet(
      facts,
      'storyFights',
      facts.storyFights?.filter(({ enemy }) => enemy === fighter.id),
    ),
  ];
}

function movesSheet(fighter: Fighter, facts: Facts): SheetToWrite {
  const rows = fighter.moves.flatMap(({ number: move, name, parts }) =>
    parts.map(({ number: part }) => ({
      cells: { fighter: fighter.slug, move: `${move}`, part: `${part}`, moveName: name },
      known: knownCells(facts, { fighter: fighter.id, move, part }),
    })),
  );
  return { name: 'Moves', columns: ['fighter', 'move', 'part', 'moveName', ...MOVE_COLUMNS, 'note', 'source'], rows };
}

function statsSheet(fighter: Fighter, facts: Facts): SheetToWrite {
  const rows = fighter.stats.map(({ context }) => ({
    cells: { fighter: fighter.slug, stats: context },
    known: knownCells(facts, { fighter: fighter.id, context }),
  }));
  return { name: 'Stats', columns: ['fighter', 'stats', ...(Object.keys(STAT_FACTS) as Column[]), 'source'], rows };
}

function talentsSheet(fighter: Fighter, facts: Facts): SheetToWrite {
  const rows = fighter.talents.map(({ id }) => ({
    cells: { fighter: fighter.slug, talent: `${id}` },
    known: knownCells(facts, { fighter: fighter.id, talent: id }),
  }));
  const columns = Object.keys(TALENT_FACTS) as Column[];
  return { name: 'Talents', columns: ['fighter', 'talent', 'name', ...columns, ...TRANSLATED, 'source'], rows };
}

function namesSheet(fighter: Fighter, facts: Facts): SheetToWrite {
  const rows = [{ cells: { fighter: fighter.slug }, known: knownCells(facts, { fighter: fighter.id }) }];
  return { name: 'Names', columns: ['fighter', 'displayName', 'nicknames', ...TRANSLATED, 'source'], rows };
}
