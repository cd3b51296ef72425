import { type CellReader, refuse } from '../sheets/cells.ts';

/**
 * The least and the most that each column takes. A share has its natural ends. The others leave room above the game's
 * largest figure, and little enough to catch a wrong unit.
 */
const RANGES: [columns: RegExp, min: number, max: number][] = [
  [/^(priority|counterExit|unlockValue)$/, 0, 99],
  [/^(rate|backMultiplier)$/, 0, 10],
  [/^(damageReduction|critRate|healPerMille)$/, 0, 1000],
  [/^(rage[A-Z].*|staminaCost|sanity(Gain|Damage|Cost)|killRestores|hpPerSecond)$/, 0, 1000],
  [
    /^(power|poiseDamage|(bossR|r)esilienceDamage|shield|armour|guard|guardBreak|critDamage|value|valuePerLevel)$/,
    0,
    5000,
  ],
  [/^(attack|.+Attack|.+Resistance)$/, 0, 10_000],
  [/^(defence|poise)$/, 0, 50_000],
  [/^(seconds|cooldown|distanceFrom|distanceTo|weight|count|carry)$/, 0, 1000],
  [/^(factor|blastRadius)$/, 0, 100],
  [/^sanityPerSecond$/, -100, 100],
  [/^journey$/, 1, 4],
  [/^chapter$/, 1, 9],
  [/^level$/, 1, 999],
  [/^stamina$/, 1, 5000],
  [/^resilience$/, 1, 50_000],
  [/^hp$/, 1, 1_000_000],
  [/^damage$/, 0, 100_000],
];

const UNITS: Record<string, string> = {
  rate: '. Write 80% or 0.8 for 80% of the attack stat',
  backMultiplier: '. Write 125% or 1.25 for a quarter more',
  damageReduction: ' per mille. Write 20% or 200 for a fifth',
  healPerMille: ' per mille. Write 20% or 200 for a fifth',
  critRate: ' per mille. Write 20% or 200 for a fifth',
};

export function rangeOf(column: string): { min: number; max: number } | undefined {
  const found = RANGES.find(([columns]) => columns.test(column));
  return found && { min: found[1], max: found[2] };
}

/** The reader, refusing a figure outside its column's range. */
export function inRange<Value>(column: string, read: CellReader<Value>): CellReader<Value> {
  const range = rangeOf(column);
  if (!range) return read;
  return (cell) => {
    const value = read(cell);
    // A list and a range hold several.
    const figures: unknown[] = typeof value === 'object' ? Object.values(value ?? {}) : [value];
    if (figures.every((each) => typeof each !== 'number' || (each >= range.min && each <= range.max))) return value;
    return refuse(cell, `is outside the column's range of ${range.min} to ${range.max}${UNITS[column] ?? ''}`);
  };
}
