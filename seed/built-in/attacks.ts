import { CLAIMED_FLAGS, type Claim, DAMAGE_TYPES, PROJECTILE_KINDS, type Shot } from '../../core/facts.ts';
import type { MoveRecord } from '../../db/layer.ts';
import { type CellReader, choice, countFromOne, flag, fold, label, listOf, text, whole } from '../sheets/cells.ts';
import type { Fights } from './bestiary.ts';
import type { SeedFiles } from './files.ts';
import type { MoveList } from './moves.ts';
import { ensure, readTable } from './table.ts';

const ANY_PHASE = 'any';

function claim(cell: string): Omit<Claim, 'disputed'> {
  return fold(cell) === 'unmarked' ? { value: true, stated: false } : { value: flag(cell), stated: true };
}

function phases(cell: string): number[] | typeof ANY_PHASE {
  return fold(cell) === ANY_PHASE ? ANY_PHASE : listOf(countFromOne)(cell);
}

/** When each move is used, what it deals, and what the wiki says of answering it. */
export function readAttacks(
  seed: SeedFiles,
  fighter: CellReader<number>,
  moves: MoveList,
  fights: Fights,
): MoveRecord[] {
  const columns = {
    fighter,
    move: whole,
    attacks: flag,
    damageTypes: listOf(choice(DAMAGE_TYPES)),
    phases,
    encounters: (cell: string) => (fold(cell) === 'none' ? [] : listOf(label)(cell)),
    condition: label,
    blockable: claim,
    parryable: claim,
    counterable: claim,
    disputed: listOf(choice(CLAIMED_FLAGS)),
  };
  return readTable(seed, 'attacks.csv', { columns, key: ['fighter', 'move'] }).map(({ place, cells }) => {
    const { phases, blockable: _b, parryable: _p, counterable: _c, disputed = [], ...facts } = cells;
    moves.check(place, { ...facts, part: 1 });
    const usedIn = phases === ANY_PHASE ? fights.phasesOf(facts.fighter) : phases;
    fights.check(place, facts.fighter, { phases: usedIn, encounters: facts.encounters });
    for (const name of disputed) ensure(cells[name] !== undefined, place, 'disputed', `the column ${name} is empty`);
    const claims = CLAIMED_FLAGS.filter((name) => cells[name]).map((name) => [
      name,
      { ...cells[name], disputed: disputed.includes(name) },
    ]);
    return { ...facts, phases: usedIn, claims: claims.length > 0 ? Object.fromEntries(claims) : null };
  });
}

/** Every move of a fighter in shooters.csv fires what shots.csv lists for it, and nothing else. */
export function readShots(seed: SeedFiles, fighter: CellReader<number>, moves: MoveList): MoveRecord[] {
  const records = new Map<string, MoveRecord & { shots: Shot[] }>();
  for (const { cells } of readTable(seed, 'shooters.csv', { columns: { fighter, note: text }, key: ['fighter'] })) {
    for (const [move] of moves.movesOf(cells.fighter)) {
      records.set(`${cells.fighter} ${move}`, { source: cells.source, fighter: cells.fighter, move, shots: [] });
    }
  }
  const rows = readTable(seed, 'shots.csv', {
    columns: {
      fighter,
      move: whole,
      parts: listOf(countFromOne),
      projectile: choice(PROJECTILE_KINDS),
      reflectable: flag,
      note: text,
    },
    key: ['fighter', 'move', 'projectile'],
    required: ['reflectable'],
  });
  for (const { place, cells } of rows) {
    const { fighter, move, parts = null, projectile, reflectable, source } = cells;
    moves.check(place, { fighter, move, part: Math.max(1, ...(parts ?? [])) }, 'parts');
    const record = records.get(`${fighter} ${move}`);
    ensure(record !== undefined, place, 'fighter', 'the fighter is not in shooters.csv');
    record.source = source;
    record.shots.push({ parts, projectile, reflectable });
  }
  return [...records.values()];
}
