import type { CreditRecord, LayerRecords } from '../../db/layer.ts';
import { StoreError } from '../../db/store-error.ts';
import { label, text } from '../sheets/cells.ts';
import { SheetError } from '../sheets/sheet-error.ts';
import { readAttacks, readShots } from './attacks.ts';
import { Fights, readBestiary } from './bestiary.ts';
import { readAttributeCurves, readAttributes, readScaling, readStatuses, readTrophies } from './builds.ts';
import { readEntries, readNames } from './entries.ts';
import { fighterIn, readFighters, readGuards, readStats } from './fighters.ts';
import type { SeedFiles } from './files.ts';
import { MoveList, readMoves, readParts, readTraits } from './moves.ts';
import { ensure, readTable } from './table.ts';
import { readTalents } from './talents.ts';
import { readPools, readTotals } from './totals.ts';
import { readTuning } from './tuning.ts';
import { readWindows } from './windows.ts';

/** That windows.csv leaves no window out was checked against the game's animation data. */
const COMPLETENESS_SOURCE = 'game-tables';

/** Parses and validates the built-in facts. A mistake is a `StoreError` with the file, row and column. */
export function builtInRecords(seed: SeedFiles): LayerRecords {
  try {
    return readAll(seed);
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    throw new StoreError(`Can't load the built-in facts: ${error.message}`, { cause: error });
  }
}

function readAll(seed: SeedFiles): LayerRecords {
  const fighters = readFighters(seed);
  const fighter = fighterIn(fighters);
  const fights = new Fights(seed, fighter);
  const moves = readMoves(seed, fighter);
  const moveList = new MoveList(moves);
  const totals = readTotals(seed, fighter, moveList);
  const talents = readTalents(seed, fighter, moveList);
  const { windows, parts: partsWithWindows } = readWindows(seed, fighter, moveList);

  for (const { place, cells } of moves) {
    const owns = talents.some(({ fighter, talent }) => fighter === cells.fighter && talent === cells.needsTalent);
    ensure(owns || !cells.needsTalent, place, 'needsTalent', `the fighter has no talent ${cells.needsTalent}`);
  }
  return {
    fighters: [
      ...fighters,
      ...readNames(seed, fighter),
      ...readGuards(seed, fighter),
      ...readBestiary(seed, fighter),
      ...fights.records,
      ...readAttributes(seed, fighter),
      ...readScaling(seed, fighter),
      ...fighters.map(({ fighter }) => ({ fighter, allWindowsStated: true, source: COMPLETENESS_SOURCE })),
    ],
    stats: readStats(seed, fighter, fights),
    moves: [
      ...moves.map(({ cells }) => cells),
      ...readAttacks(seed, fighter, moveList, fights),
      ...readShots(seed, fighter, moveList),
    ],
    parts: [...readTraits(seed, fighter, moveList), ...partsWithWindows, ...readParts(seed, fighter, moveList)],
    windows,
    talents,
    attributeCurves: readAttributeCurves(seed),
    trophies: readTrophies(seed),
    statuses: readStatuses(seed),
    totals,
    pools: readPools(seed),
    tuning: readTuning(seed),
    credits: readCredits(seed),
    ...readEntries(seed, { fighter, moves: moveList, fights }),
  };
}

function readCredits(seed: SeedFiles): CreditRecord[] {
  const columns = { title: label, url: label, credit: text };
  const rows = readTable(seed, 'credits.csv', { columns, key: ['title'], required: ['credit'] });
  return rows.map(({ cells }) => ({ ...cells, url: cells.url ?? null }));
}
