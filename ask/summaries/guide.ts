import type { Facts, Fighter } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import type { Guide } from '../../core/shapes.ts';
import { message } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { said, told, type Wording } from './wording.ts';

function heroesWording(facts: Facts, guide: Guide, { clues }: Asked): Wording | undefined {
  const { heroes: compared, excluded } = clues.cast;
  const isMeant = (id: number): boolean =>
    (compared.length < 2 || compared.some((hero) => hero.id === id)) && !excluded.some((hero) => hero.id === id);
  const bestFirst = guide.heroes.filter(({ hero }) => isMeant(hero.id));
  const isWorst = clues.has('least') !== clues.isNegated;
  const [first, second, ...rest] = isWorst ? bestFirst.toReversed() : bestFirst;
  if (!first || !second) return undefined;
  const heroOf = ({ hero }: typeof first): Fighter => fighterOf(facts, hero.id);
  const scope = { first: heroOf(first), second: heroOf(second), enemy: fighterOf(facts, guide.attacker.id), isWorst };
  const lead =
    rest.length > 0
      ? message('ask.heroes.ranked', { ...scope, excluded, others: [second, ...rest].map(heroOf) })
      : message(first.score === second.score ? 'ask.heroes.equal' : 'ask.heroes.pair', scope);
  return told(lead, said(first.text), said(second.text));
}

function phasesWording(facts: Facts, { attacker, phases, fightNote }: Guide): Wording {
  const enemy = fighterOf(facts, attacker.id);
  const lead = message('ask.phases', { enemy, count: Math.max(1, phases.length), areStances: enemy.phasesAreStances });
  return told(lead, ...phases.map(({ text }) => said(text)), fightNote !== null && said(fightNote));
}

export function guideWording(facts: Facts, guide: Guide, reading: Asked | undefined): Wording {
  const isChoosing = reading && (reading.about?.includes('heroes') || reading.clues.cast.excluded.length > 0);
  const heroes = isChoosing && heroesWording(facts, guide, reading);
  if (heroes) return heroes;
  if (reading?.about?.includes('phases')) return phasesWording(facts, guide);
  return { headline: said(guide.headline), summary: said(guide.summary) };
}
