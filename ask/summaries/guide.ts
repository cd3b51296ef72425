import { ELEMENTS, type Facts, type Fighter, tipsOf } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import { factText } from '../../core/said.ts';
import type { Guide } from '../../core/shapes.ts';
import { absenceOf, arrivalAt } from '../../core/story/arrival.ts';
import { isSame } from '../../messages/distinct.ts';
import { Message, message, paragraph, sentencesOf } from '../../messages/message.ts';
import { attacksOffered } from '../refusals.ts';
import type { Asked } from '../targets.ts';
import { attackTypesOf, resistanceOf } from './fighter.ts';
import { wearSaid } from './trophies.ts';
import { hasGuard, told, type Wording } from './wording.ts';

/** The tips that the question points to come first. One of another encounter says which. */
export function ledByTips(wording: Wording, reading: Asked | undefined): Wording {
  const enemy = reading?.clues.enemy;
  if (!reading || !enemy || reading.tips.length === 0) return wording;
  // The answer on one attack opens with that attack's tips already.
  if (reading.kind === 'ANSWERS' && reading.tips.every(({ move }) => move && reading.roles.moves.includes(move)))
    return wording;
  const own = tipsOf(enemy, { encounter: reading.stage.encounter });
  const leads = reading.tips.map((tip) =>
    own.includes(tip) || !tip.encounter
      ? factText(tip.text)
      : message('ask.things.item', { item: { name: tip.encounter }, effect: factText(tip.text) }),
  );
  // A guide's first sentence has a tip within it.
  const has = (said: unknown, lead: Message): boolean =>
    isSame(said, lead) || (said instanceof Message && Object.values(said.args).some((part) => has(part, lead)));
  const rest = sentencesOf(wording.summary).filter((said) => !leads.some((lead) => has(said, lead)));
  const naming = rest.filter(({ id }) => id === 'ask.attack.described');
  return told(...naming, ...leads, ...rest.filter((said) => !naming.includes(said)));
}

function heroesWording(facts: Facts, guide: Guide, { clues, stage }: Asked): Wording | undefined {
  const { heroes: compared, excluded } = clues.cast;
  const isMeant = (id: number): boolean =>
    (compared.length < 2 || compared.some((hero) => hero.id === id)) && !excluded.some((hero) => hero.id === id);
  const enemy = fighterOf(facts, guide.attacker.id);
  const arrival = arrivalAt(facts, { ...stage, enemy });
  const absences = compared.map((hero) => arrival && absenceOf(facts, arrival, hero));
  const bestFirst = guide.heroes.filter(
    ({ hero, available }) => isMeant(hero.id) && (available || compared.length > 1),
  );
  const isWorst = clues.has('least') !== clues.isNegated;
  const [first, second, ...rest] = isWorst ? bestFirst.toReversed() : bestFirst;
  if (!first) return undefined;
  const heroOf = ({ hero }: typeof first): Fighter => fighterOf(facts, hero.id);
  if (!second) return told(message('ask.heroes.alone', { hero: heroOf(first), enemy, excluded }), first.text);
  const scope = { first: heroOf(first), second: heroOf(second), enemy, isWorst };
  const lead =
    rest.length > 0
      ? message('ask.heroes.ranked', { ...scope, excluded, others: [second, ...rest].map(heroOf) })
      : message(first.score === second.score ? 'ask.heroes.equal' : 'ask.heroes.pair', scope);
  return told(lead, ...absences, first.text, second.text);
}

function phasesWording(facts: Facts, { attacker, phases, fightNote, tips }: Guide, { clues }: Asked): Wording {
  const enemy = fighterOf(facts, attacker.id);
  const lead = message('ask.phases', { enemy, count: Math.max(1, phases.length), areStances: enemy.phasesAreStances });
  // One who asks what changes knows how the fight opens.
  const isCounting = clues.has('howMany', 'have') || enemy.phasesAreStances || phases.length < 2;
  const each = phases.slice(isCounting ? 0 : 1).map(({ text }) => text);
  const advice = tips
    .filter(({ phase }) => phase !== 1)
    .slice(0, 3)
    .map(({ text }) => text);
  return told(isCounting && lead, ...each, fightNote !== null && fightNote, ...advice);
}

/** What the enemy deals, and what to wear and drink against it. */
function protectionWording(facts: Facts, guide: Guide, enemy: Fighter, reading: Asked): Wording {
  const countOf = (element: string): number =>
    guide.moves.filter(({ damageTypes }) => damageTypes?.some((type) => type === element.toUpperCase())).length;
  const [element] = ELEMENTS.filter(countOf).sort((a, b) => countOf(b) - countOf(a));
  const named = ELEMENTS.find((each) => each !== element && reading.clues.elements.includes(each));
  return told(
    named && wearSaid(facts, `${named}Resistance`, reading),
    guide.protection,
    attackTypesOf(enemy),
    reading.clues.elements.includes('other') && resistanceOf(enemy, 'other', reading.stage),
    wearSaid(facts, element ? `${element}Resistance` : 'defence', reading),
    ...guide.items.map(({ text }) => text),
  );
}

export function guideWording(facts: Facts, guide: Guide, reading: Asked | undefined): Wording {
  const isChoosing = reading && (reading.about?.includes('heroes') || reading.clues.cast.excluded.length > 0);
  const heroes = isChoosing && heroesWording(facts, guide, reading);
  if (heroes) return heroes;
  if (reading?.about?.includes('phases')) return phasesWording(facts, guide, reading);
  const enemy = fighterOf(facts, guide.attacker.id);
  if (reading?.about?.includes('resist')) return protectionWording(facts, guide, enemy, reading);
  if (reading?.about?.includes('items'))
    return told(
      message('ask.things.bring', { enemy, items: guide.items.map(({ name }) => name) }),
      guide.protection,
      ...guide.items.map(({ text }) => text),
    );
  if (reading?.about?.includes('undescribed') && reading.tips.length === 0)
    return told(
      message(enemy.tells ? 'ask.attack.unmatched' : 'ask.attack.undescribed', { enemy }),
      guide.summary,
      enemy.tells && attacksOffered(enemy),
    );
  if (!reading || enemy.tips) return { headline: guide.headline, summary: guide.summary };
  // With no tips to give, the guide says when to strike and what it takes.
  const openings = guide.openings.map(({ name }) => name);
  return {
    headline: guide.headline,
    summary: paragraph([
      guide.summary,
      openings.length > 0 && message('ask.openings.best', { enemy, moves: openings, isHealing: false }),
      guide.distances[0]?.text,
      hasGuard(enemy) && message('ask.attack.guarded'),
    ]),
  };
}
