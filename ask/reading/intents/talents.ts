import type { Clues } from '../clues.ts';
import { is } from '../items.ts';
import { type Rule, rule } from './rule.ts';

const NO_EFFECTS = new Set(['where', 'level', 'stats', 'journeys']);

/** In "can Elena parry the Usurper with An Eye for an Eye" the talent only qualifies the question. */
function isAboutNamedTalent({ items, enemy, mechanic, moves, has }: Clues): boolean {
  if (!items.some(({ talents }) => talents)) return false;
  if (!enemy) return !has('bosses', 'enemies', 'timing');
  return !mechanic && !moves.enemy && has('talents', 'worth', 'buy', 'good', 'work') && !has('damage', 'hits', 'beat');
}

function isAboutSomeTalent({ items, hero, enemy, mechanic, has }: Clues): boolean {
  if (items.some(({ talents }) => talents)) return false;
  if (has('talents')) return true;
  if (!has('buy') || enemy) return false;
  if (mechanic) return !has('bosses', 'enemies', 'timing', 'attackClass');
  return hero !== undefined && has('next', 'most', 'worth') && !has('how', 'level', 'stats');
}

function ownsAndAsksOn({ items, has }: Clues): boolean {
  const asksOn = has('next') || (has('which') && has('buy', 'talents'));
  return items.some((item) => is(item, 'have')) && asksOn && !has('worth', 'need');
}

function effectsWanted({ mechanic, facts, topics, has }: Clues): string[] {
  const wanted = [...(mechanic ? [mechanic] : []), ...facts, ...topics, ...(has('damage') ? ['damage'] : [])];
  return [...new Set(wanted)].filter((word) => !NO_EFFECTS.has(word));
}

const NEXT = { kind: 'TALENTS' as const, about: ['next'] };

export const TALENT_RULES: Rule[] = [
  rule('I have Furor, what next', (c) => isAboutNamedTalent(c) && ownsAndAsksOn(c), NEXT),
  rule('what does Furor do', isAboutNamedTalent, { kind: 'TALENTS', about: ['effect'] }),
  rule(
    'which talent gives Benita a parry',
    (c) => isAboutSomeTalent(c) && !c.enemy && effectsWanted(c).length > 0,
    (c) => ({ kind: 'TALENTS', about: ['search', ...effectsWanted(c)] }),
  ),
  rule(
    "all of Viola's perks",
    (c) => isAboutSomeTalent(c) && c.hero && c.has('every') && !c.has('next', 'most', 'buy'),
    { kind: 'TALENTS', about: ['list'] },
  ),
  rule('best perks for Viola', (c) => isAboutSomeTalent(c) && c.hero, NEXT),
  rule('which build for Edith', (c) => isAboutSomeTalent(c) && c.enemy, 'GUIDE'),
  rule('how do talents work', isAboutSomeTalent, ({ has }) =>
    has('explain', 'work', 'how') && !has('next', 'most') ? { kind: 'TOPIC', topic: 'talents' } : undefined,
  ),
];
