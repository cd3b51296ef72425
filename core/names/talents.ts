import { type Message, message } from '../../messages/message.ts';
import type { ErrorDetails, InputError } from '../errors.ts';
import type { Fighter, Talent } from '../facts.ts';
import { talentSaid } from '../said.ts';
import type { TalentChoice } from '../talents.ts';
import { nameKey } from './key.ts';
import { checkNameLength } from './limit.ts';
import { MAX_SUGGESTIONS, nameRefusal } from './refusal.ts';
import { exactlyNamed, namedTalents, rankerFor } from './search.ts';
import { isWholeNumber } from './spelling.ts';

export const TALENT_PRESETS = ['all', 'none', 'starting'] as const;

const parameter = 'talents';

function invalid(reason: Message, details?: ErrorDetails): InputError {
  return nameRefusal('INVALID_PARAMETER', reason, { parameter, ...details });
}

/** Reads the `talents` parameter: a preset, or talents by id or name, each at level 1 unless `:level` follows. */
export function readTalents(fighter: Fighter, words: readonly string[] | undefined): TalentChoice {
  if (words === undefined) return 'all';
  const preset = TALENT_PRESETS.find((name) => words.some((word) => word.toLowerCase() === name));
  if (preset && words.length > 1) throw invalid(message('lookup.presetInList', { given: preset }));
  if (preset) return preset;
  const chosen = words.map((word) => readTalent(fighter, word));
  const repeated = chosen.find(({ talent }, index) => chosen.findIndex((other) => other.talent === talent) !== index);
  if (repeated) throw invalid(message('lookup.repeatedTalent', { talent: talentSaid(repeated.talent) }));
  return chosen.map(({ talent, level }) => ({ id: talent.id, level }));
}

function readTalent(fighter: Fighter, word: string): { talent: Talent; level: number } {
  checkNameLength(word, parameter);
  const [, reference = word, given = '1'] = /^(.+):\s*([-+.\d]+)$/.exec(word) ?? [];
  const talent = findTalent(fighter, reference.trim());
  const level = isWholeNumber(given) ? Number(given) : 0;
  if (level < 1 || level > (talent.maxLevel ?? Number.POSITIVE_INFINITY)) {
    throw invalid(message('lookup.talentLevel', { talent: talentSaid(talent), max: talent.maxLevel, given }));
  }
  return { talent, level };
}

function findTalent(fighter: Fighter, given: string): Talent {
  const fits = isWholeNumber(given)
    ? fighter.talents.filter((talent) => talent.id === Number(given))
    : exactlyNamed(namedTalents(fighter), nameKey(given));
  if (fits.length === 1 && fits[0]) return fits[0];
  if (fits.length > 1) {
    const suggestions = fits.map(({ id }) => String(id));
    const reason = message('lookup.ambiguousTalent', { given, fighter, count: fits.length, fits: suggestions });
    const suggestionNames = fits.map(({ name, id }) => `${name} (${id})`);
    throw nameRefusal('AMBIGUOUS_NAME', reason, { parameter, given, suggestions, suggestionNames });
  }
  const near = rankerFor(given)(namedTalents(fighter))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ item }) => item);
  const offered = near[0]
    ? { suggestions: near.map(({ id }) => String(id)), suggestionNames: near.map(({ name }) => name) }
    : { suggestions: [...TALENT_PRESETS] };
  const reason = message('lookup.unknownTalent', { fighter, given, near: near[0] && talentSaid(near[0]) });
  throw invalid(reason, { given, ...offered });
}
