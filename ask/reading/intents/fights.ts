import type { Clues } from '../clues.ts';
import { governor, is } from '../items.ts';
import { type Intent, type Rule, rule } from './rule.ts';

/** "He keeps killing me" and "how do I survive it" want advice, not a count. */
function wantsAdvice({ has }: Clues): boolean {
  return has('keeps', 'help', 'deal') || (has('how') && !has('howMany'));
}

function isToTheDeath({ has }: Clues): boolean {
  return has('kill', 'beat', 'die', 'survive');
}

function namesMove({ moves }: Clues): boolean {
  return (moves.enemy ?? moves.hero) !== undefined;
}

function isHeroDying({ has, moves, items, asking, cast, enemy }: Clues): boolean {
  if (moves.enemy || moves.hero) return moves.enemy !== undefined;
  const verb = asking.find((item) => is(item, 'kill', 'oneShot', 'beat'));
  if (!verb) return has('survive', 'die') || (has('take') && !has('need'));
  const named = [...cast.mentions].find(([, fighter]) => fighter === enemy)?.[0];
  if (named && governor(items, named, 'by')) return true;
  const victim = asking.find(
    (item) => item.at > verb.at && item.clause === verb.clause && (is(item, 'me') || item.fighter),
  );
  return has('survive') || (named !== undefined && named.at < verb.at && victim !== undefined && victim !== named);
}

function fight(clues: Clues): Intent {
  if (clues.has('poise', 'resilience')) return { kind: 'FIGHT', about: ['weakening'] };
  return { kind: 'FIGHT', about: [isHeroDying(clues) ? 'dying' : 'killing'] };
}

function countsToStagger({ has, hero, moves, mechanic }: Clues): boolean {
  const isCounted = has('hits', 'moves') || moves.hero !== undefined || mechanic === 'COUNTER';
  return has('poise', 'resilience') && ((has('howMany') && isCounted) || (has('howLong') && hero !== undefined));
}

function countsHits(clues: Clues): boolean {
  const { has, hero, moves, mechanic } = clues;
  if (!has('hits')) return false;
  if (!has('howMany')) return !wantsAdvice(clues) && has('need') && !has('damage');
  return isToTheDeath(clues) || has('take') || (hero !== undefined && !moves.enemy && !mechanic);
}

function countsUses(clues: Clues): boolean {
  const { has } = clues;
  if (!has('howMany')) return false;
  if (has('kill', 'survive') && !has('hp', 'level')) return true;
  if (isToTheDeath(clues) && !has('moves', 'hp', 'level', 'phases', 'damage', 'heroes')) return true;
  return has('take') && namesMove(clues) && !has('damage', 'hp', 'stamina');
}

function asksIfFatal(clues: Clues): boolean {
  const { has, mechanic } = clues;
  if (wantsAdvice(clues) || mechanic || has('who', 'heroes', 'weak', 'howLong')) return false;
  return (
    (has('survive') && (has('asks') || namesMove(clues))) || (has('kill', 'die') && has('can') && namesMove(clues))
  );
}

export const FIGHT_RULES: Rule[] = [
  rule('how many swings for Viola to stagger the Dog', countsToStagger, fight),
  rule(
    'can Viola one-shot the Dog',
    (c) => c.has('oneShot') && !wantsAdvice(c) && (!c.mechanic || c.has('can')) && c.facts.length === 0,
    fight,
  ),
  rule('how many blows can Viola take from Edith', countsHits, fight),
  rule('how many Sanctions to kill Edith', countsUses, fight),
  rule('how fast can Viola kill the Dog', (c) => c.has('howLong') && isToTheDeath(c), fight),
  rule("do I survive Edith's laser", asksIfFatal, fight),
];
