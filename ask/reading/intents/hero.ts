import { type Clues, isBare } from '../clues.ts';
import { is, isUnknown, mechanicOf } from '../items.ts';
import { isUnspaced } from '../tokens.ts';
import { asksForFacts, factsIntent, HARDEST_HIT, type Intent, movesIntent, type Rule, rule } from './rule.ts';
import { topicIntent } from './topics.ts';

const ENEMY_COUNTERS: Intent = { kind: 'TOPIC', topic: 'enemy-counters' };

/** "Which bosses can parry?", as opposed to "which bosses can I parry?". */
function areEnemiesDefending({ asking }: Clues): boolean {
  const verb = asking.find(mechanicOf);
  const before = asking.filter((item) => verb && item.at < verb.at && item.clause === verb.clause);
  if (!verb || is(verb, 'passive') || !before.some((item) => is(item, 'bosses', 'enemies'))) return false;
  if (
    before.some(
      (item) => item.fighter || is(item, 'me', 'easy', 'hard', 'most', 'least', 'good', 'moves', 'post', 'passive'),
    )
  )
    return false;
  // Chinese and Japanese put an object first too.
  const hasObject = asking.some((item) => item.at > verb.at && is(item, 'object'));
  return hasObject || (before.some((item) => is(item, 'can', 'have')) && !isUnspaced(verb.text));
}

function speaksOfInvulnerability({ asking }: Clues): boolean {
  return asking.some((item) => is(item, 'attackClass') && mechanicOf(item));
}

function isRankingEnemies({ has, mechanic }: Clues): boolean {
  const isRanking =
    has('bosses', 'enemies') || (has('everything') && mechanic) || (has('matchup', 'rank') && !has('moves'));
  return !!isRanking && !has('timing', 'damage', 'hits', 'oneShot', 'hp', 'backstab', 'why');
}

function asksForDamage({ has, facts }: Clues): boolean {
  return has('damage', 'hurt') && facts.every((fact) => fact === 'stats');
}

function wantsMechanicExplained({ has, sets, topics, mechanics }: Clues): boolean {
  const isComplaint = has('not') && has('me', 'my');
  const isAboutAttacks = has('attackClass', 'ranged') || sets('word');
  return (
    has('explain', 'why', 'work', 'help') ||
    (has('how') && !has('good')) ||
    topics.length > 0 ||
    mechanics.length > 1 ||
    isComplaint ||
    isAboutAttacks
  );
}

function asksWhomItWorksOn({ has, items, cast, mechanic }: Clues): boolean {
  if (cast.heroes.length > 1 && has('better', 'most')) return true;
  const isAboutOwnMoves = has('moves') && (items.some(({ possessive }) => possessive) || has('with', 'of'));
  return mechanic !== undefined && has('who', 'which', 'howMany', 'good') && !isAboutOwnMoves;
}

function wantsTopic({ has, topics, facts, sets }: Clues): boolean {
  if (topics.length === 0) return false;
  return (
    (has('explain', 'work', 'how', 'why') && !has('howMany')) ||
    (facts.length === 0 && !has('moves', 'detail') && !sets('journey'))
  );
}

function isWeighingHeroes({ has, cast, items }: Clues): boolean {
  const isWeighed =
    has('better', 'good', 'most') ||
    (cast.heroes.length > 1 && has('or', 'versus')) ||
    (has('who', 'which') && has('beat', 'hard', 'easy'));
  return isWeighed && !items.some(isUnknown);
}

/** For a question about a hero and no enemy. */
export const HERO_RULES: Rule[] = [
  rule('which bosses can counter Viola', areEnemiesDefending, ENEMY_COUNTERS),
  rule('which bosses can Viola counter', isRankingEnemies, 'MATCHUPS'),
  rule("Viola's dodge timing", (c) => c.has('timing') || (c.mechanic && c.has('howLong')), 'WINDOWS'),
  rule("Viola's biggest hit", (c) => c.has('hardestHit'), HARDEST_HIT),
  rule(
    "what does Viola's dodge cost",
    (c) => c.mechanic && c.mechanic !== 'BLOCK' && c.has('stamina', 'detail') && !c.has('damage', 'explain', 'work'),
    'MOVES',
  ),
  rule("damage of Viola's counter", (c) => asksForDamage(c) && c.mechanic === 'COUNTER', 'DAMAGE'),
  rule('does Terrence take damage when blocking', (c) => asksForDamage(c) && c.mechanic, topicIntent),
  rule('how much damage does Viola do', (c) => asksForDamage(c) && !c.has('bosses', 'enemies'), HARDEST_HIT),
  rule('does Viola have i-frames', (c) => speaksOfInvulnerability(c) && !c.has('explain', 'work'), 'WINDOWS'),
  rule("how does Viola's counter work", (c) => c.mechanics.length > 0 && wantsMechanicExplained(c), topicIntent),
  rule('who can Benita parry', (c) => c.mechanics.length > 0 && asksWhomItWorksOn(c), 'MATCHUPS'),
  rule('can Viola block', (c) => c.mechanics.length > 0, 'WINDOWS'),
  rule(
    'what is Viola weak against',
    (c) => c.has('least') && c.has('versus', 'which', 'who', 'weak') && !c.has('hp', 'defence', 'attack', 'stamina'),
    'MATCHUPS',
  ),
  rule("how does Viola's Rage work", wantsTopic, topicIntent),
  rule("Viola's moves", (c) => c.has('moves', 'ranged', 'detail'), movesIntent),
  rule("Viola's HP", (c) => asksForFacts(c) && !c.has('where'), factsIntent),
  rule('Viola or Norwood', isWeighingHeroes, 'MATCHUPS'),
  rule(
    'tell me about Viola',
    (c) => !c.isHeroGiven && (c.has('explain') ? !c.items.some(isUnknown) : isBare(c) && !c.has('asks')),
    { kind: 'FIGHTER', about: ['stats'] },
  ),
];

function isAboutGroup({ has }: Clues): boolean {
  return has('bosses', 'enemies', 'heroes', 'who');
}

function isRanked({ has }: Clues): boolean {
  return has('most', 'least', 'easy', 'hard', 'better', 'rank', 'good', 'matchup');
}

function ranksByFigure(clues: Clues): boolean {
  const { has, mechanic } = clues;
  const isFigure = has('hp', 'defence', 'poise', 'resilience', 'stamina', 'attack', 'level');
  return (
    isAboutGroup(clues) && isFigure && !mechanic && !has('as') && (isRanked(clues) || (has('hp') && has('defence')))
  );
}

function asksForTiming(clues: Clues): boolean {
  const { has, mechanic } = clues;
  // Every hero can dodge every attack, so the best dodge is the longest.
  const isMeasured =
    (speaksOfInvulnerability(clues) && has('howMany')) ||
    (mechanic === 'DODGE' && isRanked(clues) && has('who', 'heroes'));
  return mechanic !== undefined && (has('timing', 'howLong') || isMeasured) && !has('explain', 'why', 'work');
}

function ranksMatchups(clues: Clues): boolean {
  const { has, mechanic, facts, topics } = clues;
  if (
    has('damage', 'hardestHit', 'hurt') ||
    facts.some((fact) => fact !== 'defence') ||
    (has('explain') && topics.length > 0)
  )
    return false;
  return (
    has('rank') ||
    (isAboutGroup(clues) && isRanked(clues)) ||
    (has('bosses', 'enemies') && has('which', 'howMany') && mechanic !== undefined)
  );
}

/** Someone whose hero is known asks "can I parry" about that hero. */
function isAboutOwnHero({ hero, has, topics, facts }: Clues): boolean {
  return (
    hero !== undefined &&
    has('me', 'my') &&
    has('can', 'howMany', 'which') &&
    !has('how', 'why') &&
    (topics.length === 0 || facts.length > 0)
  );
}

/** For a question that names nobody. */
export const GENERAL_RULES: Rule[] = [
  rule('do enemies parry', areEnemiesDefending, ENEMY_COUNTERS),
  rule('which boss has the most HP', ranksByFigure, factsIntent),
  rule('when do I press parry', asksForTiming, 'WINDOWS'),
  rule('which boss is hardest to counter', ranksMatchups, 'MATCHUPS'),
  rule('what is a beat-back', (c) => !isAboutOwnHero(c) && topicIntent(c), topicIntent),
];
