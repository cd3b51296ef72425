import { InputError } from '../errors.ts';
import type { Facts, Status, Trophy } from '../facts.ts';
import { memoize } from '../memo.ts';
import { nameKey } from '../names/key.ts';
import { checkNameLength } from '../names/limit.ts';
import { exactlyNamed, type Named, named, rankerFor } from '../names/search.ts';
import { isWholeNumber } from '../names/spelling.ts';
import { listed } from '../wording.ts';
import type { ActiveStatus, WornTrophy } from './loadout.ts';
import type { Entries } from './types.ts';

const SLOTS_PER_CATEGORY = 2;
const MAX_PLUS = 5;
const MAX_SUGGESTIONS = 5;

interface Catalogue<Item> {
  noun: string;
  byId: Map<number, Item>;
  names: Named<Item>[];
}

const trophiesOf = memoize(
  ({ trophies = [] }: Facts): Catalogue<Trophy> => ({
    noun: 'trophy',
    byId: new Map(trophies.flatMap((trophy) => [...trophy.otherIds, trophy.id].map((id) => [id, trophy]))),
    names: trophies.map((trophy) => named(trophy, trophy.id, [trophy.name, ...Object.values(trophy.translations)])),
  }),
);

const statusesOf = memoize(
  ({ statuses = [] }: Facts): Catalogue<Status> => ({
    noun: 'status',
    byId: new Map(statuses.map((status) => [status.id, status])),
    names: statuses.map((status) => named(status, status.id, [status.name])),
  }),
);

export function wordsOf(entries: Entries | undefined): string[] {
  const words = typeof entries === 'string' ? entries.split(',') : (entries ?? []);
  return words.map((word) => String(word).trim()).filter((word) => word !== '');
}

function refusal(parameter: string, message: string): InputError {
  return new InputError('INVALID_PARAMETER', message, { parameter });
}

/** The item that a word names, and the number that follows it as in `name:3` or `name +3`. */
function readEntry<Item extends Trophy | Status>(
  { noun, byId, names }: Catalogue<Item>,
  word: string,
  parameter: string,
): [Item, number | undefined] {
  checkNameLength(word, parameter);
  // In a URL the plus sign stands for a space.
  const [, name = word, count] = /^(.*[^\s:+])[\s:+]+(-?[.\d]+)$/.exec(word) ?? [];
  const numbered = isWholeNumber(name) && byId.get(Number(name));
  const fits = numbered ? [numbered] : exactlyNamed(names, nameKey(name));
  if (fits.length === 1 && fits[0]) return [fits[0], count === undefined ? undefined : Number(count)];
  const ambiguous = fits.length > 1;
  const offered = (ambiguous ? fits : rankerFor(name)(names).map(({ item }) => item)).slice(0, MAX_SUGGESTIONS);
  const suggestions = offered.map(({ id }) => String(id));
  const message = ambiguous
    ? `More than one ${noun} is called "${name}": ${listed(suggestions)}. Give its id.`
    : `No ${noun} "${name}" is known.${offered[0] ? ` Did you mean ${offered[0].name}?` : ''}`;
  const details = { parameter, suggestions, suggestionNames: offered.map((item) => item.name) };
  throw new InputError(ambiguous ? 'AMBIGUOUS_NAME' : 'INVALID_PARAMETER', message, details);
}

/** Refuses an item that is listed twice, or two of one group. */
function checkGroups(items: readonly (Trophy | Status)[], parameter: string, together: string): void {
  for (const [index, item] of items.entries()) {
    const rival = items.slice(0, index).find((other) => other === item || (item.group && other.group === item.group));
    if (rival === item) throw refusal(parameter, `${item.name} is listed twice.`);
    if (rival) throw refusal(parameter, `${rival.name} and ${item.name} can't be ${together} together.`);
  }
}

export function readTrophies(facts: Facts, entries: Entries | undefined): WornTrophy[] {
  const worn = wordsOf(entries).map((word): WornTrophy => {
    const [trophy, plus = 0] = readEntry(trophiesOf(facts), word, 'trophies');
    const most = trophy.maxPlus ?? MAX_PLUS;
    if (Number.isInteger(plus) && plus >= 0 && plus <= most) return { trophy, plus };
    const limit = most === 0 ? "can't be enhanced" : `goes from +0 to +${most}`;
    throw refusal('trophies', `${trophy.name} ${limit}, so it can't be at ${plus}.`);
  });
  const trophies = worn.map(({ trophy }) => trophy);
  checkGroups(trophies, 'trophies', 'worn');
  for (const { category } of trophies) {
    const names = trophies.filter((other) => other.category === category).map(({ name }) => name);
    if (!category || names.length <= SLOTS_PER_CATEGORY) continue;
    const kind = category.charAt(0) + category.slice(1).toLowerCase();
    throw refusal('trophies', `${listed(names)} are all ${kind} trophies, and a category has only two slots.`);
  }
  return worn;
}

export function readStatuses(facts: Facts, entries: Entries | undefined, parameter: string): ActiveStatus[] {
  const active = wordsOf(entries).map((word): ActiveStatus => {
    const [status, stacks = 1] = readEntry(statusesOf(facts), word, parameter);
    const most = status.maxStacks || 1;
    if (Number.isInteger(stacks) && stacks >= 1 && stacks <= most) return { status, stacks };
    const limit = most === 1 ? 'does not stack' : `has 1 to ${most} stacks`;
    throw refusal(parameter, `${status.name} ${limit}, so it can't have ${stacks}.`);
  });
  const statuses = active.map(({ status }) => status);
  checkGroups(statuses, parameter, 'active');
  return active;
}
