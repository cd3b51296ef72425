import type { Fighter } from '../../core/facts.ts';
import { readTalents, TALENT_PRESETS } from '../../core/names/lookups.ts';
import type { TalentChoice } from '../../core/talents.ts';
import { message } from '../../messages/message.ts';
import { refusal } from '../refusal.ts';

/** A table of several heroes takes only a preset, since a talent's id belongs to one of them. */
export function talentsForTable(
  defender: Fighter | undefined,
  words: readonly string[] | undefined,
): TalentChoice | undefined {
  if (words === undefined) return undefined;
  if (defender) return readTalents(defender, words);
  const preset = TALENT_PRESETS.find((name) => words.length === 1 && words[0]?.toLowerCase() === name);
  if (!preset) throw refusal('INVALID_PARAMETER', message('refusal.talentsOfOneHero'), { parameter: 'talents' });
  return preset;
}
