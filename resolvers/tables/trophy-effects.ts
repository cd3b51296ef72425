import type { TrophyFacts } from '../../core/facts.ts';

/** By the game's number. `%` stands for the strength, where that is known to be per mille. */
const EFFECTS: Record<number, string> = {
  101: 'Hits steal life.',
  102: 'Hurts its wearer.',
  103: 'A critical hit restores stamina.',
  104: 'Attack +% at full HP.',
  105: 'Attack +% at half HP or less.',
  106: 'Survives a fatal hit.',
  107: 'Gives a shield.',
  109: 'Dodges cost less stamina.',
  110: 'Gives armour while drinking.',
  111: 'Collects drops by itself.',
  112: 'Makes steps quiet.',
  113: 'Shows damage numbers.',
  114: 'Is lost on death.',
  115: 'Cancels pierce attacks.',
  116: 'Halves the loss of Sanity.',
  118: 'Physical defence +% at half HP or less.',
  119: 'Keeps its wearer Abnormal.',
  120: 'Gives a small shield.',
  121: 'Attack +% while Abnormal.',
  122: 'Physical defence +% while Abnormal.',
  123: 'Elemental resistances +% while Abnormal.',
  124: 'Slows the drain while Lunatic.',
  125: 'Gains more Rage at low HP.',
  126: 'Elemental resistances +% at half HP or less.',
  127: 'Elemental resistances +% at full HP.',
  128: 'Physical defence +% at full HP.',
  129: 'A perfect dodge restores stamina.',
  130: 'Marked enemies count as Sendril.',
  131: 'Guards the bones that its wearer carries.',
};

export function effectText({ type, value: { min, max } }: NonNullable<TrophyFacts['effect']>): string | null {
  return EFFECTS[type]?.replace('%', min === max ? `${min / 10}%` : `${min / 10}-${max / 10}%`) ?? null;
}
