import { message } from '../../messages/message.ts';
import { type Facts, STAT_NAMES, type Status, type Trophy } from '../facts.ts';
import { memoize } from '../memo.ts';
import { nameKey } from '../names/key.ts';
import { checkNameLength } from '../names/limit.ts';
import { exactlyNamed, type Named, named, rankerFor } from '../names/search.ts';
import { isWholeNumber } from '../names/spelling.ts';
import type { ActiveStatus, WornTrophy } from './loadout.ts';
import { refuse } from './refusal.ts';
import type { Entries } from './types.ts';

export const SLOTS_PER_CATEGORY = 2;
export const MAX_PLUS = 5;
/** For a trophy whose range only the game's tables give. */
const MAX_ROLL = 10_000;
const MAX_SUGGESTIONS = 5;

interface Catalogue<Item> {
  kind: 'trophy' | 'status';
  byId: Map<number, Item>;
  names: Named<Item>[];
}

const trophiesOf = memoize(
  ({ trophies = [] }: Facts): Catalogue<Trophy> => ({
    kind: 'trophy',
    byId: new Map(trophies.flatMap((trophy) => [...trophy.otherIds, trophy.id].map((id) => [id, trophy]))),
    names: trophies.map((trophy) => named(trophy, trophy.id, [trophy.name, ...Object.values(trophy.translations)])),
  }),
);

const statusesOf = memoize(
  ({ statuses = [] }: Facts): Catalogue<Status> => ({
    kind: 'status',
    byId: new Map(statuses.map((status) => [status.id, status])),
    names: statuses.map((status) => named(status, status.id, [status.name])),
  }),
);

export function wordsOf(entries: Entries | undefined): string[] {
  const words = typeof entries === 'string' ? entries.split(',') : (entries ?? []);
  return words.map((word) => String(word).trim()).filter((word) => word !== '');
}

/** The item that a word names, and the number that follows it as in `name:3` or `name +3`. */
function readEntry<Item extends Trophy | Status>(
  { kind, byId, names }: Catalogue<Item>,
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
  const details = { suggestions, suggestionNames: offered.map((item) => item.name) };
  throw ambiguous
    ? refuse(parameter, message('build.refusal.ambiguous', { kind, name, ids: suggestions }), details, 'AMBIGUOUS_NAME')
    : refuse(parameter, message('build.refusal.unknown', { kind, name, nearest: offered[0] }), details);
}

/** Refuses an item that is listed twice, or two of one group. */
function checkGroups(items: readonly (Trophy | Status)[], parameter: string, together: 'worn' | 'active'): void {
  for (const [index, item] of items.entries()) {
    const rival = items.slice(0, index).find((other) => other === item || (item.group && other.group === item.group));
    if (rival === item) throw refuse(parameter, message('build.refusal.listedTwice', { item }));
    if (rival) throw refuse(parameter, message(`build.refusal.${together}Together`, { rival, item }));
  }
}

/** Reads `stat:value` pairs, as in `Skullcutter:attack:32:vsHuman:40`. */
function readRolls(trophy: Trophy, pieces: readonly string[], parameter: string): WornTrophy['rolls'] {
  const rolled = trophy.bonuses.filter(({ values }) => values.length === 0);
  const rolls: WornTrophy['rolls'] = {};
  for (let index = 0; index < pieces.length; index += 2) {
    const [name = '', given = ''] = pieces.slice(index, index + 2);
    const bonus = rolled.find(({ stat }) => isStat(name, stat) && rolls[stat] === undefined);
    const stats = rolled.map(({ stat }) => stat);
    if (!bonus)
      throw refuse(parameter, message('build.refusal.notRolled', { trophy, name, stats }), { suggestions: stats });
    const { stat, roll } = bonus;
    const value = isWholeNumber(given) ? Number(given) : Number.NaN;
    if (!(value >= (roll?.min ?? 0) && value <= (roll?.max ?? MAX_ROLL))) {
      throw refuse(
        parameter,
        message('build.refusal.roll', { trophy, stat, ...(roll ?? { min: 0, max: MAX_ROLL }), given }),
      );
    }
    rolls[stat] = value;
  }
  return rolls;
}

function isStat(word: string, stat: string): boolean {
  return word.toLowerCase() === stat.toLowerCase();
}

export function readTrophy(facts: Facts, word: string, parameter: string): WornTrophy {
  checkNameLength(word, parameter);
  const pieces = word.split(':').map((piece) => piece.trim());
  const firstRoll = pieces.findIndex((piece, index) => index > 0 && STAT_NAMES.some((stat) => isStat(piece, stat)));
  const rolls = firstRoll < 0 ? [] : pieces.splice(firstRoll);
  const [trophy, plus = 0] = readEntry(trophiesOf(facts), pieces.join(':'), parameter);
  const most = trophy.maxPlus ?? MAX_PLUS;
  if (Number.isInteger(plus) && plus >= 0 && plus <= most)
    return { trophy, plus, rolls: readRolls(trophy, rolls, parameter) };
  throw refuse(parameter, message('build.refusal.plus', { trophy, most, plus }));
}

export function readTrophies(facts: Facts, entries: Entries | undefined): WornTrophy[] {
  const worn = wordsOf(entries).map((word) => readTrophy(facts, word, 'trophies'));
  const trophies = worn.map(({ trophy }) => trophy);
  checkGroups(trophies, 'trophies', 'worn');
  for (const { category } of trophies) {
    const alike = trophies.filter((other) => other.category === category);
    if (!category || alike.length <= SLOTS_PER_CATEGORY) continue;
    throw refuse('trophies', message('build.refusal.slots', { trophies: alike, category }));
  }
  return worn;
}

export function readStatuses(facts: Facts, entries: Entries | undefined, parameter: string): ActiveStatus[] {
  const active = wordsOf(entries).map((word): ActiveStatus => {
    const [status, stacks = 1] = readEntry(statusesOf(facts), word, parameter);
    const isFromItem = !!facts.items?.some((item) => item.status === status.id);
    const most = status.maxStacks || 1;
    if (Number.isInteger(stacks) && stacks >= 1 && stacks <= most) return { status, stacks, isFromItem };
    throw refuse(parameter, message('build.refusal.stacks', { status, most, stacks }));
  });
  const statuses = active.map(({ status }) => status);
  checkGroups(statuses, parameter, 'active');
  return active;
}
