import { InputError, invalidParameter } from '../errors.ts';
import type { Fighter, Talent } from '../facts.ts';
import type { TalentChoice } from '../talents.ts';
import { nameKey } from './key.ts';
import { checkNameLength } from './limit.ts';
import { exactlyNamed, namedTalents, rankerFor } from './search.ts';
import { isWholeNumber } from './spelling.ts';

export const TALENT_PRESETS = ['all', 'none', 'starting'] as const;
const MAX_SUGGESTIONS = 5;

/** Reads the `talents` parameter: a preset, or talents by id or name, each at level 1 unless `:level` follows. */
export function readTalents(fighter: Fighter, words: readonly string[] | undefined): TalentChoice {
  if (words === undefined) return 'all';
  const preset = TALENT_PRESETS.find((name) => words.some((word) => word.toLowerCase() === name));
  if (preset && words.length > 1) throw invalidParameter('talents', `cannot join "${preset}" with other entries`);
  if (preset) return preset;
  const chosen = words.map((word) => readTalent(fighter, word));
  const repeated = chosen.find(({ id }, index) => chosen.findIndex((other) => other.id === id) !== index);
  if (repeated) throw invalidParameter('talents', `lists talent ${repeated.id} more than once`);
  return chosen;
}

function readTalent(fighter: Fighter, word: string): { id: number; level: number } {
  checkNameLength(word, 'talents');
  const [, reference = word, written = '1'] = /^(.+):\s*([-+.\d]+)$/.exec(word) ?? [];
  const { id, name, maxLevel } = findTalent(fighter, reference.trim());
  const level = isWholeNumber(written) ? Number(written) : 0;
  if (level < 1 || level > (maxLevel ?? Number.POSITIVE_INFINITY)) {
    const levels = maxLevel === 1 ? 'has only level 1' : `has levels ${maxLevel ? `1 to ${maxLevel}` : 'from 1'}`;
    throw invalidParameter('talents', `asks for level ${written} of ${name} (${id}), which ${levels}`);
  }
  return { id, level };
}

function findTalent(fighter: Fighter, reference: string): Talent {
  const fits = isWholeNumber(reference)
    ? fighter.talents.filter((talent) => talent.id === Number(reference))
    : exactlyNamed(namedTalents(fighter), nameKey(reference));
  if (fits.length === 1 && fits[0]) return fits[0];
  if (fits.length > 1) {
    const ids = fits.map((talent) => String(talent.id));
    const message = `"${reference}" fits ${fits.length} talents of ${fighter.name}: ${ids.join(', ')}. Give its id.`;
    const offered = { suggestions: ids, suggestionNames: fits.map(({ name, id }) => `${name} (${id})`) };
    throw new InputError('AMBIGUOUS_NAME', message, { parameter: 'talents', ...offered });
  }
  const near = rankerFor(reference)(namedTalents(fighter)).slice(0, MAX_SUGGESTIONS);
  const advice =
    fighter.talents.length > 0
      ? `Give all, none, starting, or ids from /v1/heroes/${fighter.slug}/talents.`
      : `${fighter.name} has no talents.`;
  const guess = near[0] ? ` Did you mean ${near[0].item.name} (${near[0].item.id})?` : '';
  const message = `talents has "${reference}", which is no talent of ${fighter.name}.${guess} ${advice}`;
  const offered = {
    suggestions: near.map(({ item }) => String(item.id)),
    suggestionNames: near.map(({ item }) => item.name),
  };
  throw new InputError('INVALID_PARAMETER', message, { parameter: 'talents', ...offered });
}
