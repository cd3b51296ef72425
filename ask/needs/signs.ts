import type { Tag } from '../languages/language.ts';
import { type Item, is, isCue, isStrange, mechanicOf } from '../reading/items.ts';
import { NEEDS, type Need } from './features.ts';

// The classifier goes by the wording as a whole. Where it is in doubt, the question's words must bear it out.

/** From this score the wording alone is trusted. */
export const SURE = 0.7;
/** So is a lower one that is far ahead of the next. On unseen examples, five in six of those are right. */
const CLEAR = { score: 0.5, lead: 0.3 };
const LEAST_WITH_SIGN = 0.3;
/** A word that is not known may be the one that says what is asked. */
const LEAST_PAST_UNKNOWN = 0.45;

/**
 * The tags, settings and topics of which a need must have one. The needs that are left out get advice on the whole
 * fight, or refuse a word that they can't use.
 */
const SIGNS: Partial<Record<Need, string>> = {
  PARTY: 'party leaves timing where who heroes hero afterwards bosses buy rank chapter as take can',
  LEVEL: 'level grind levels buy chapter journey',
  BUILD:
    'build strength dexterity vigor intellect vitality endurance stats level buy attributes crit stamina hp defence attack damage survive die better',
  TROPHY: 'trophies trophy worn stack',
  TALENT: 'talents buy next worth',
  ITEM: 'items item cure heal element resist statuses good bullets',
  SANITY: 'sanity heal phases phase cure hp',
  HITS: 'hits oneShot kill survive die howMany poise resilience hurt damage howLong',
  DAMAGE: 'damage hardestHit hurt hits howMany most take',
  PATTERN: 'pattern afterwards range side distance position moves move word timing if why',
  OPENING: 'opening heal timing afterwards hits moves',
  PHASES: 'phases phase',
  HERO: 'heroes hero who good most least better easy hard rank matchup versus as or help how',
};

/** With an enemy named, each of these tags speaks for one need, whatever the wording around it. */
const TELLS: Partial<Record<Need, Tag[]>> = {
  ATTACK: ['tell'],
  PATTERN: ['pattern'],
  OPENING: ['opening'],
  DAMAGE: ['hardestHit'],
  LEVEL: ['grind'],
  HERO: ['heroes'],
  BEAT: ['help', 'deal'],
};

export function needsTold(items: readonly Item[]): Need[] {
  const told = NEEDS.filter((need) => TELLS[need] && items.some((item) => is(item, ...(TELLS[need] ?? []))));
  // A sight, with nothing asked, is an attack.
  const isSight = items.some(({ sets }) => sets.word) && !items.some((item) => isCue(item) && !is(item, 'attackClass'));
  return isSight ? [...told, 'ATTACK'] : told;
}

function shows({ tags, sets, talents, move }: Item, sign: string): boolean {
  if ((sign === 'talents' && talents) || (sign === 'move' && move)) return true;
  return tags.has(sign as Tag) || sign in sets || sets.topic === sign;
}

export function isBacked(need: Need, score: number, lead: number, items: readonly Item[]): boolean {
  if (score >= SURE || (score >= CLEAR.score && lead >= CLEAR.lead) || !SIGNS[need]) return true;
  // What comes after an attack is no matter of the story.
  if (need === 'PARTY' && items.some(({ sets, move }) => sets.word || move)) return false;
  if (score < (items.some(isStrange) ? LEAST_PAST_UNKNOWN : LEAST_WITH_SIGN)) return false;
  return SIGNS[need].split(' ').some((sign) => items.some((item) => shows(item, sign)));
}

/** Whether any word is plainly one of combat. "Move", "where" and "help" are not. */
export function isOfCombat(items: readonly Item[]): boolean {
  return items.some(
    (item) =>
      item.sets.topic ||
      item.sets.word ||
      mechanicOf(item) ||
      is(item, 'phases', 'lastStand', 'kill', 'die', 'hp', 'damage', 'talents', 'oneShot'),
  );
}

/** Players compare with other games, and suspect a bug, in questions that are about combat. */
export function isOutside(score: number, items: readonly Item[], isSureOfAnother: boolean): boolean {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  if (has('offTopic')) return score >= SURE || !items.some(({ fighter }) => fighter) || !has('hp', 'damage', 'phases');
  return !isSureOfAnother && (score >= SURE || !isOfCombat(items.filter((item) => !is(item, 'kill', 'die'))));
}
