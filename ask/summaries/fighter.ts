import { ELEMENTS, type Facts, type Fighter, phasesOf, type StatBlock } from '../../core/facts.ts';
import { weaknessesOf } from '../../core/guides/weaknesses.ts';
import { fighterOf } from '../../core/lookup.ts';
import type { Build } from '../../core/shapes.ts';
import { asMetIn, checkPhase, type FightStage, statBlockOf } from '../../core/stats.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { type Figure, isFigure, rankedBy } from '../meant.ts';
import type { Asked } from '../targets.ts';
import { elementSaid, stageOf, told, type Wording } from './wording.ts';

const RANKED_IN_SUMMARY = 3;

/** "79 defence (159 in phase 2)". */
function figureOf(fighter: Fighter, stat: Figure, stage: FightStage, built: Build | null): Message | undefined {
  const own =
    stat === 'level' ? built?.level : stat === 'resilience' || stat === 'guard' ? undefined : built?.stats[stat];
  const block = statBlockOf(fighter, stage);
  const value = own ?? block?.[stat];
  if (value === undefined || value === null) return undefined;
  const phases = stage.phase || stage.encounter ? [] : phasesOf(fighter);
  const later = phases.flatMap((phase) => {
    const then = phase > (block?.phase ?? phase) && statBlockOf(fighter, { ...stage, phase })?.[stat];
    return typeof then === 'number' && then !== value ? message('ask.fighter.inPhase', { value: then, phase }) : [];
  });
  return message('ask.fighter.figure', { stat, value, later });
}

/** Which of its stat blocks the figures are from, where it has several. */
function whenOf(fighter: Fighter, block: StatBlock | undefined, stage: FightStage, built: Build | null): Message {
  const { encounter, journey = 1, phase } = stage;
  if (fighter.playable) return message('ask.fighter.when.hero', { isBuilt: built !== null });
  if (encounter && encounter !== fighter.name)
    return message('ask.fighter.when.encounter', { encounter, journey, phase });
  if (journey > 1 && !block?.journey) return message('ask.fighter.when.unknownJourney', { journey });
  if (!fighter.boss)
    return message('ask.fighter.when.context', { context: fighter.stats.length > 1 ? block?.context : null });
  return message(journey > 1 || phase ? 'ask.fighter.when.stage' : 'ask.fighter.when.firstJourney', { journey, phase });
}

function figuresOf(
  fighter: Fighter,
  about: readonly string[],
  stage: FightStage,
  built: Build | null,
): Message | false {
  const everything: Figure[] = fighter.playable
    ? ['hp', 'stamina', 'attack', 'defence']
    : ['hp', 'attack', 'defence', 'poise', 'resilience', 'level'];
  const asked = about.every((word) => word === 'stats') ? everything : about.filter(isFigure);
  const figures = asked.flatMap((stat) => figureOf(fighter, stat, stage, built) ?? []);
  if (figures.length === 0) {
    const stats = asked.map((stat) => message('ask.fighter.stat', { stat }));
    return stats.length > 0 && message('ask.fighter.unknown', { fighter, stats, ...stageOf(stage) });
  }
  const when = whenOf(fighter, statBlockOf(fighter, stage), stage, built);
  return message(asked.every((stat) => stat === 'level') ? 'ask.fighter.level' : 'ask.fighter.has', {
    fighter,
    figures,
    when,
  });
}

export function resistanceOf(fighter: Fighter, type: string, stage: FightStage): Message {
  if (type === 'other')
    return message('ask.fighter.damageTypes', { elements: ['physical', ...ELEMENTS].map(elementSaid) });
  const isImmune = fighter.immunities?.includes(type);
  const element = ELEMENTS.find((each) => each === type);
  if (!element && type !== 'physical')
    return message(isImmune ? 'ask.fighter.immune' : 'ask.fighter.notImmune', { fighter, status: elementSaid(type) });
  const block = statBlockOf(fighter, stage);
  const value = element ? block?.resistances?.[element] : block?.defence;
  const scope = { fighter, element: elementSaid(type), ...stageOf(stage) };
  if (typeof value !== 'number') return message('ask.fighter.resistanceUnknown', scope);
  const isPoisonable = type === 'poison' && !isImmune;
  return message('ask.fighter.resistance', { ...scope, value, defence: element && block?.defence, isPoisonable });
}

export function attackTypesOf(fighter: Fighter): Message | false {
  const types = [...new Set(fighter.moves.flatMap(({ damageTypes }) => damageTypes ?? []))].filter(
    (type) => type !== 'OTHER',
  );
  return types.length > 0 && message('ask.fighter.attackTypes', { fighter, types: types.map(elementSaid) });
}

function criticalOf(fighter: Fighter, block: StatBlock | undefined): Message {
  if (!block?.critRate || !block.critDamage) return message('ask.fighter.criticalUnknown', { fighter });
  const [rate, bonus] = [block.critRate / 10, block.critDamage / 10];
  return message('ask.fighter.critical', { fighter, rate, bonus, isHero: fighter.playable });
}

export function factsOf(
  fighter: Fighter,
  { about = [], clues, stage }: Pick<Asked, 'about' | 'stage'> & Partial<Asked>,
  built: Build | null,
): Message {
  if (!fighter.playable) checkPhase([fighter], stage.phase);
  const block = statBlockOf(fighter, stage);
  const elements = clues?.elements ?? [];
  const asks = (word: string): boolean => about.includes(word);
  const kinds = [
    ...(asks('weak') || asks('other') || (asks('resist') && elements.length === 0)
      ? ['RESISTANCE', 'WEAK_POINT', 'IMMUNITY', 'RACE']
      : []),
    ...(asks('backstab') ? ['BACKSTAB'] : []),
    ...(asks('race') ? ['RACE'] : []),
  ];
  const traits = weaknessesOf(fighter, block).filter(({ kind }) => kinds.includes(kind));
  const unknown = asks('backstab') ? 'ask.fighter.backstabUnknown' : 'ask.fighter.weaknessUnknown';
  return paragraph([
    ...elements.map((element) => resistanceOf(fighter, element, stage)),
    figuresOf(fighter, about, stage, built),
    asks('poise') && asks('resilience') && message('ask.fighter.gauges'),
    (asks('attack') || (elements.length > 0 && clues?.has('inflict', 'me'))) && attackTypesOf(fighter),
    asks('crit') && criticalOf(fighter, block),
    ...traits.map(({ text }) => text),
    asks('weak') && !fighter.playable && attackTypesOf(fighter),
    kinds.length > 0 && traits.length === 0 && message(unknown, { fighter }),
    asks('where') && message('ask.fighter.where', { fighter, place: fighter.location?.split(/; ?/) }),
  ]);
}

export function fighterWording(facts: Facts, id: number, built: Build | null, reading: Asked | undefined): Wording {
  const subject = fighterOf(facts, id);
  if (!reading) return told(factsOf(subject, { about: ['stats'], stage: {} }, built));
  const { heroes, enemies } = reading.clues.cast;
  const groups = [enemies, heroes, rankedBy(facts, reading).slice(0, RANKED_IN_SUMMARY)];
  const compared = groups.find(({ length }) => length > 0) ?? [subject];
  const isOfDamage = subject.playable && compared.length > 1 && reading.clues.has('damage', 'hardestHit');
  const attackOf = (fighter: Fighter): number => (isOfDamage && statBlockOf(fighter, {})?.attack) || 0;
  return told(
    isOfDamage && message('ask.lacking.damage'),
    ...compared
      .toSorted((a, b) => attackOf(b) - attackOf(a))
      .map((fighter) =>
        factsOf(asMetIn(fighter, reading.stage.encounter), reading, fighter === subject ? built : null),
      ),
  );
}
