import type { Intent } from '../kinds.ts';
import { type Clues, isBare } from '../reading/clues.ts';
import { talentsTold } from '../reading/effects.ts';
import { is, isUnknown } from '../reading/items.ts';
import { defenceIntent, MATCHUP } from './defence.ts';
import type { Need } from './features.ts';
import { demandsOf, meets } from './fit.ts';
import { isPlaced, talentIntent } from './growth.ts';
import { plainIntent } from './meanings.ts';
import { isAskedFor } from './plain.ts';
import { adviceIntent, heroIntent, ROUTES } from './routes.ts';
import { generalIntent, isAboutAStatus, topic, topicIntent } from './topics.ts';

const WITHOUT_THINGS: readonly (Need | undefined)[] = ['PARTY', 'SANITY', 'EXPLAIN', 'TALENT', 'HERO', undefined];

/** Names and qualifiers alone, as in "viola vs dog 2" or "and as Elena?". One fighter's name is no question. */
function bareIntent(clues: Clues): Intent | undefined {
  const { has, enemy, moves, cast, sets, items } = clues;
  const isDuel = cast.heroes.length === 1 && cast.mentions.size > 1 && !has('as', 'with');
  if (enemy && (moves.hero || (moves.enemy && isDuel))) return { kind: 'VERDICT' };
  if (isDuel && !sets('phase')) return { kind: 'VERDICT', withGuide: true };
  if (cast.heroes.length > 1) return heroIntent(clues);
  if (sets('level') && cast.heroes.length === 0 && isPlaced(clues)) return { kind: 'STORY', about: ['level'] };
  if (
    moves.enemy ||
    cast.heroes.length > 0 ||
    sets('phase') ||
    sets('journey') ||
    items.some((item) => is(item, 'tries'))
  ) {
    if (enemy) return adviceIntent(clues);
  }
  if (moves.hero) return { kind: 'MOVES' };
  if (sets('trophy') || sets('item')) return { kind: sets('item') ? 'ITEMS' : 'TROPHIES' };
  return items.some(({ talents }) => talents)
    ? talentIntent(clues)
    : cast.mentions.size === 0
      ? topicIntent(clues)
      : undefined;
}

/** The first need whose request covers the question decides, unless one that is never met comes before it. */
export function intentOf(needs: readonly Need[], clues: Clues): Intent | undefined {
  if (isBare(clues)) return bareIntent(clues);
  // "Viola vs Edith while zzyzx" is that verdict, which then refuses the condition.
  const known = clues.items.filter((item) => !isUnknown(item) && !is(item, 'if', 'except'));
  if (clues.cast.heroes.length === 1 && clues.has('versus') && isBare({ items: known })) return bareIntent(clues);
  if (clues.cast.isEnemyDefending && clues.has('can') && !clues.has('which', 'how')) return defenceIntent(clues);
  const plain = plainIntent(clues);
  if (plain) return plain;
  if (!clues.enemy && isAboutAStatus(clues)) return topic('statuses');
  // These answers would pass over the thing that is named.
  if (!clues.enemy && WITHOUT_THINGS.includes(needs[0]) && (clues.sets('trophy') || clues.sets('item')))
    return { kind: clues.sets('item') ? 'ITEMS' : 'TROPHIES' };
  const tried = needs.slice(0, Math.min(...(['OUTSIDE', 'NONE'] as const).map((end) => [...needs, end].indexOf(end))));
  const demands = demandsOf(clues);
  for (const need of [...tried, ...demands.map((each) => each.need)]) {
    const intent = ROUTES[need](clues);
    if (intent && isAskedFor(intent, clues) && meets(demands, need, intent)) return intent;
  }
  if (tried.length < needs.length) return undefined;
  return lastIntent(needs, clues);
}

/** A mechanic's word says enough by itself, and so do an attack's look, a term of the glossary and a hero who disappoints. */
function lastIntent(needs: readonly Need[], clues: Clues): Intent | undefined {
  const { cast, enemy, moves, topics, has, says } = clues;
  const defence = defenceIntent(clues);
  if (defence && isAskedFor(defence, clues)) return defence;
  if (moves.enemy?.isDescribed || (moves.enemy && (needs.length > 0 || has('asks', 'how', 'as'))))
    return adviceIntent(clues);
  if (enemy)
    return cast.heroes.length === 1 &&
      cast.enemies.length === 1 &&
      has('as', 'with', 'versus', 'good', 'easy', 'hard') &&
      !says('why', 'who', 'where', 'offTopic')
      ? MATCHUP
      : undefined;
  if (
    cast.heroes.length === 1 &&
    says('me') &&
    says('die', 'hard', 'least', 'good', 'help', 'worth') &&
    !says('that', 'kill')
  )
    return { kind: 'MATCHUPS', about: ['profile'] };
  if (
    cast.heroes.length === 1 &&
    has('how', 'explain', 'work', 'which') &&
    !says('why') &&
    talentsTold(clues).length > 0
  )
    return { kind: 'TALENTS', about: ['search'] };
  if (cast.heroes.length === 1 && says('gauge')) return { kind: 'MATCHUPS', about: ['profile'] };
  if (cast.mentions.size > 0) return undefined;
  if (says('bosses', 'enemies')) return generalIntent(clues);
  return topics.length > 0 ? topicIntent(clues) : undefined;
}
