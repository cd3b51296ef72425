import { type Clues, isBare } from '../clues.ts';
import { type Rule, rule } from './rule.ts';

function wantsAdvice({ has }: Clues): boolean {
  return has('help', 'deal', 'beat', 'who', 'heroes', 'survive', 'keeps');
}

function asksForDamage({ has, facts }: Clues): boolean {
  if (has('damage') && has('howMany')) return !has('poise', 'resilience');
  if (facts.some((fact) => !['hp', 'crit', 'stats', 'attack'].includes(fact)) || has('deal', 'help')) return false;
  return has('damage', 'hurt', 'hp', 'attack') && (has('asks') || !has('keeps'));
}

function asksForDetail(clues: Clues): boolean {
  const { has, topics, elements } = clues;
  if (has('damageType') || (has('which') && elements.length > 0)) return true;
  const isDetail =
    has('detail', 'inflict', 'poise', 'resilience') ||
    elements.length > 0 ||
    topics.some((topic) => topic !== 'journeys');
  return isDetail && !wantsAdvice(clues) && !has('damage', 'hurt');
}

export const ENEMY_MOVE_RULES: Rule[] = [
  // The damage of a counter, or through a block, is in that verdict's outcome.
  rule(
    "can Viola dodge Edith's laser",
    (c) => c.hero && c.mechanic && c.cast.heroes.length < 2,
    ({ has }) => ({ kind: 'VERDICT', about: has('damage', 'hp', 'stamina') ? ['outcome'] : [] }),
  ),
  rule("block or dodge Edith's laser", (c) => c.mechanics.length > 0, 'ANSWERS'),
  rule("what is the range of Edith's laser", asksForDetail, 'MOVES'),
  rule("how much does Edith's laser hurt", asksForDamage, 'DAMAGE'),
  rule(
    "how do I avoid Edith's laser",
    (c) => wantsAdvice(c) || (c.has('how', 'timing', 'matchup', 'work', 'good') && !c.has('howMany')),
    'ANSWERS',
  ),
  rule("how many hits is Edith's laser", (c) => c.has('hits', 'explain', 'phases', 'stats', 'ranged', 'have'), 'MOVES'),
  rule(
    "what does Edith's laser do to Viola",
    (c) => c.has('howMany') || (c.has('which') && c.has('to') && c.hero),
    'DAMAGE',
  ),
  rule("what is Edith's laser", (c) => c.has('which') && !c.has('me', 'versus') && c.cast.heroes.length === 0, 'MOVES'),
  rule("Viola vs Edith's laser", (c) => isBare(c) && c.cast.heroes.length === 1 && !c.has('which', 'as'), 'VERDICT'),
  rule(
    "Edith's laser is brutal",
    (c) => isBare(c) || c.has('kill', 'die', 'hard', 'oneShot', 'versus', 'hurt'),
    'ANSWERS',
  ),
];

export const HERO_MOVE_RULES: Rule[] = [
  rule('can Norwood counter Edith with Revenge', (c) => c.mechanic && c.enemy, 'VERDICT'),
  rule(
    'how strong is Sanction',
    (c) => !c.mechanic && (asksForDamage(c) || c.has('hardestHit', 'oneShot', 'kill')),
    'DAMAGE',
  ),
  rule('when does Viola counter with Reload', (c) => c.mechanic || c.has('timing'), 'WINDOWS'),
  rule('Terrence move 11 vs Edith', (c) => c.enemy && isBare(c) && !c.has('which', 'howMany', 'to'), 'VERDICT'),
  rule(
    "what does Terrence's light combo do to Edith",
    (c) => c.enemy && (isBare(c) || c.has('good', 'work', 'worth')),
    'DAMAGE',
  ),
  rule(
    "how much stamina does Viola's Reload cost",
    (c) => !c.enemy && (c.has('asks', 'detail') || c.facts.length > 0 || isBare(c)),
    'MOVES',
  ),
];
