import { type Encounter, type Phase, RACES, type Race, type WeakPoint } from '../../core/facts.ts';
import type { FighterRecord } from '../../db/layer.ts';
import {
  type CellReader,
  choice,
  countFromOne,
  decimal,
  flag,
  fold,
  label,
  listOf,
  refuse,
  text,
} from '../sheets/cells.ts';
import type { Place } from '../sheets/sheet-error.ts';
import type { SeedFiles } from './files.ts';
import { byFighter, ensure, readTable } from './table.ts';

function races(cell: string): Race[] {
  return fold(cell) === 'none' ? [] : listOf(choice(RACES))(cell);
}

function weakPoint(cell: string): WeakPoint {
  const [damage, poise, resilience, ...rest] = listOf(decimal)(cell);
  if (damage === undefined || poise === undefined || resilience === undefined || rest.length > 0) {
    refuse(cell, 'is not three multipliers: damage;poise;resilience');
  }
  return { damage, poise, resilience };
}

export function readBestiary(seed: SeedFiles, fighter: CellReader<number>): FighterRecord[] {
  const columns = {
    fighter,
    chapter: countFromOne,
    expansion: flag,
    races,
    weakPoint,
    hasWeakPoint: flag,
    backstabbable: flag,
    immunities: listOf(label),
    phasesAreStances: flag,
    fightNote: text,
  };
  return readTable(seed, 'bestiary.csv', { columns, key: ['fighter'] }).map(({ cells }) => cells);
}

/** Each fighter's phases and encounters, for the facts and for checking the files that refer to them. */
export class Fights {
  readonly records: FighterRecord[] = [];
  readonly #phases = new Map<number, Phase[]>();
  readonly #encounters = new Map<number, Encounter[]>();

  constructor(seed: SeedFiles, fighter: CellReader<number>) {
    const phaseRows = readTable(seed, 'phases.csv', {
      columns: { fighter, phase: countFromOne, startsWhen: label },
      key: ['fighter', 'phase'],
    });
    for (const { rows, ...about } of byFighter(phaseRows)) {
      const phases = rows
        .map(({ phase, startsWhen = null }) => ({ number: phase, startsWhen }))
        .sort((a, b) => a.number - b.number);
      this.#phases.set(about.fighter, phases);
      this.records.push({ ...about, phases });
    }

    const encounterRows = readTable(seed, 'encounters.csv', {
      columns: { fighter, name: label, aliases: listOf(label), boss: flag, phases: listOf(countFromOne) },
      key: ['name'],
      required: ['fighter', 'boss'],
    });
    for (const { place, cells } of encounterRows) this.check(place, cells.fighter, cells);
    for (const { rows, ...about } of byFighter(encounterRows)) {
      const encounters = rows.map(({ name, aliases = [], boss, phases = null }) => ({ name, aliases, boss, phases }));
      this.#encounters.set(about.fighter, encounters);
      this.records.push({ ...about, encounters });
    }
  }

  phasesOf(fighter: number): number[] {
    return this.#phases.get(fighter)?.map(({ number }) => number) ?? [1];
  }

  /** Refuses a phase or an encounter that the fighter does not have. */
  check(place: Place, fighter: number, used: { phases?: number[]; encounters?: string[]; encounter?: string }): void {
    for (const phase of used.phases ?? []) {
      ensure(
        this.phasesOf(fighter).includes(phase),
        place,
        'phases',
        `the fighter has no phase ${phase} in phases.csv`,
      );
    }
    for (const name of used.encounter ? [used.encounter] : (used.encounters ?? [])) {
      const isKnown = this.#encounters.get(fighter)?.some((encounter) => encounter.name === name) ?? false;
      ensure(
        isKnown,
        place,
        used.encounter ? 'encounter' : 'encounters',
        `the fighter has no ${name} in encounters.csv`,
      );
    }
  }
}
