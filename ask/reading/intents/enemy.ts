import type { Tag } from '../../languages/language.ts';
import { type Clues, isBare } from '../clues.ts';
import { isUnknown } from '../items.ts';
import { asksForFacts, factsIntent, HARDEST_HIT, type Intent, movesIntent, type Rule, rule } from './rule.ts';

const CHOOSING: Tag[] = ['heroes', 'good', 'most', 'least', 'better', 'or', 'can', 'versus', 'as', 'with', 'matchup'];
const STRUGGLING: Tag[] = ['help', 'beat', 'deal', 'kill', 'die', 'survive', 'oneShot', 'hard', 'easy', 'hurt'];

const MATCHUP: Intent = { kind: 'MATCHUP', withGuide: true };
const ANSWERS: Intent = { kind: 'ANSWERS', withGuide: true };

function namesHero({ cast }: Clues): boolean {
  return cast.heroes.length > 0;
}

function isChoosingHero({ cast, hero, has }: Clues): boolean {
  return cast.heroes.length > 1 || cast.excluded.length > 0 || has('heroes') || (has('who') && !hero && !has('weak'));
}

function asksForOwnFacts(clues: Clues): boolean {
  const { has, hero, mechanic } = clues;
  if (!asksForFacts(clues) || (has('weak', 'least') && has('heroes'))) return false;
  // "How much HP do I lose" and "the stamina to block him" are not the enemy's figures.
  if (hero && has('hp') && has('damage', 'take', 'die') && !has('have')) return false;
  // A status in a cry for help is one that the hero suffers.
  if (clues.facts.length === 0 && has('help', 'beat', 'deal', 'keeps') && !has('good', 'work')) return false;
  return (
    !mechanic ||
    has('guard', 'hp', 'where', 'level', 'weak', 'resist', 'backstab') ||
    (has('poise', 'resilience') && !hero)
  );
}

function isListing({ has }: Clues): boolean {
  return has('moves') || (has('which', 'howMany') && has('ranged', 'hits', 'everything'));
}

/** Whether a move either allows the mechanic or not, whoever the hero. */
function hasFlag({ mechanic }: Clues): boolean {
  return mechanic !== undefined && mechanic !== 'DODGE' && mechanic !== 'BEAT_BACK';
}

function isHerosMechanic(clues: Clues): boolean {
  const isAboutAnyone = clues.isHeroGiven && isListing(clues) && hasFlag(clues) && !clues.has('me');
  return clues.mechanic !== undefined && clues.hero !== undefined && !isAboutAnyone;
}

function verdictIntent(clues: Clues): Intent {
  if (clues.has('damage', 'hp', 'stamina')) return { kind: 'VERDICT', about: ['outcome'] };
  return isListing(clues) ? { kind: 'VERDICT', about: ['moves'] } : { kind: 'VERDICT', withGuide: clues.has('help') };
}

function asksForDamage({ has }: Clues): boolean {
  return (has('damage', 'hp') || (has('hurt') && has('asks') && !has('not'))) && !has('help', 'beat');
}

function moveWord({ asking }: Clues): string | undefined {
  return asking.find(({ sets }) => sets.word)?.sets.word;
}

/** A name with hardly anything around it. */
function isVague(clues: Clues): boolean {
  if (isBare(clues)) return clues.sets('phase') || !clues.has('which', 'howMany');
  return (clues.has('keeps', 'explain', 'how', 'versus') || clues.sets('phase')) && !clues.items.some(isUnknown);
}

export const ENEMY_RULES: Rule[] = [
  rule("Viola's strongest attack against Edith", (c) => c.has('hardestHit') && namesHero(c) && c.has('versus', 'to'), {
    kind: 'FIGHT',
    about: ['hardest'],
  }),
  rule("Edith's deadliest attack", (c) => c.has('hardestHit'), HARDEST_HIT),
  rule(
    'best damage type against Edith',
    (c) => c.has('damageType') && c.has('weak', 'good', 'most', 'resist', 'versus'),
    { kind: 'FIGHTER', about: ['weak'] },
  ),
  rule('what type of damage does Edith do', (c) => c.has('damageType'), { kind: 'FIGHTER', about: ['attack'] }),
  rule(
    'does Edith have poison attacks',
    (c) => c.elements.length > 0 && c.has('moves') && !c.has('weak', 'resist', 'good', 'versus', 'work'),
    ({ elements }) => ({ kind: 'MOVES', about: elements }),
  ),
  rule('how much Poise does Edith have', asksForOwnFacts, factsIntent),
  rule(
    'is Edith harder than Frollo',
    ({ cast }) => cast.enemies.length > 1,
    ({ has }) =>
      has('better', 'hard', 'easy', 'or', 'rank') && !has('help', 'damage', 'hurt') ? { kind: 'MATCHUPS' } : undefined,
  ),

  rule('who can counter Edith', (c) => c.mechanic && isChoosingHero(c), 'MATCHUPS'),
  rule(
    'Edith dodge timing',
    (c) => c.mechanic && c.has('timing', 'howLong') && !isListing(c) && !c.sets('fraction'),
    'WINDOWS',
  ),
  rule(
    "which of Edith's attacks can't Norwood block",
    (c) => isHerosMechanic(c) && isListing(c) && c.isNegated,
    'MATCHUP',
  ),
  rule('can Norwood block Edith', isHerosMechanic, verdictIntent),
  rule('can Edith be parried', (c) => hasFlag(c) && (isListing(c) || !c.has('how', 'help')), 'MOVES'),
  rule(
    'how do I dodge Edith',
    (c) => c.mechanic,
    ({ has }) => ({ kind: 'ANSWERS', withGuide: has('how', 'help') }),
  ),

  rule('how much damage does Edith do to Viola', (c) => asksForDamage(c) && namesHero(c), {
    kind: 'FIGHT',
    about: ['hardest'],
  }),
  rule('how much damage does Edith do', asksForDamage, HARDEST_HIT),
  rule('which hero for Edith', isChoosingHero, ({ has }) =>
    has(...CHOOSING, ...STRUGGLING) ? { kind: 'GUIDE', about: ['heroes'] } : undefined,
  ),
  rule(
    'does the Dog have a grab',
    (c) => moveWord(c) && c.has('have', 'moves'),
    (c) => ({ kind: 'MOVES', about: [moveWord(c) ?? ''] }),
  ),
  rule(
    'how many stages does the Usurper have',
    (c) => (c.has('phases') || (c.sets('phase') && c.has('have', 'timing', 'work'))) && !c.has('moves', 'help', 'beat'),
    ({ has }) =>
      has('howMany', 'have')
        ? { kind: 'FIGHTER', about: ['phases'], withGuide: true }
        : { kind: 'GUIDE', about: ['phases'] },
  ),
  rule(
    'should Norwood block or dodge Edith',
    (c) => c.mechanics.length > 1,
    ({ hero }) => (hero ? MATCHUP : ANSWERS),
  ),
  rule(
    "which of Edith's moves can Viola handle",
    (c) => c.has('moves', 'ranged') && namesHero(c) && !c.has('help', 'how'),
    MATCHUP,
  ),
  rule(
    "Edith's moveset",
    (c) =>
      (c.has('moves', 'ranged') || (c.has('everything') && c.has('can') && !c.hero)) && !c.has('help', 'how', 'beat'),
    movesIntent,
  ),
  rule(
    'is Viola good against Edith',
    (c) =>
      (c.has('matchup') ? c.hero : namesHero(c) && c.has('good', 'easy', 'hard', 'rank', 'least')) &&
      !c.has('help', 'beat') &&
      !c.sets('phase'),
    MATCHUP,
  ),
  rule('how do I beat Edith', (c) => c.has('deal') && !c.sets('phase'), ANSWERS),
  rule('any tips for Edith', (c) => c.has(...STRUGGLING, 'matchup', 'timing', 'good', 'phases'), 'GUIDE'),
  rule(
    'Viola vs Edith',
    (c) => namesHero(c) && isBare(c) && !c.has('which', 'how', 'howMany', 'as', 'with') && !c.sets('phase'),
    { kind: 'VERDICT', withGuide: true },
  ),
  rule('Edith?', isVague, 'GUIDE'),
];
