import type { Build } from '../../core/builds/types.ts';
import { ELEMENTS, type Element, type Facts, type Fighter, phasesOf, type StatBlock } from '../../core/facts.ts';
import { traitsOf, weaknessOf } from '../../core/guides/weaknesses.ts';
import { agreeing } from '../../core/guides/words.ts';
import { fighterOf, isEnemy } from '../../core/lookup.ts';
import { asMetIn, checkPhase, type FightStage, statBlockOf } from '../../core/stats.ts';
import { capitalised, has, listed, nameOf, possessiveOf, sentence } from '../../core/wording.ts';
import type { Reading } from '../reading/read.ts';
import type { Asked } from '../targets.ts';
import { figureText, stageText, type Wording } from './wording.ts';

const FIGURES = {
  hp: 'HP',
  stamina: 'stamina',
  attack: 'attack',
  defence: 'defence',
  guard: 'Guard',
  poise: 'Poise',
  resilience: 'Resilience',
  level: 'level',
} as const;
type Figure = keyof typeof FIGURES;

const RANKED_IN_SUMMARY = 3;

function isFigure(word: string): word is Figure {
  return Object.hasOwn(FIGURES, word);
}

function isElement(word: string): word is Element {
  return ELEMENTS.some((element) => element === word);
}

/** For "which boss has the most HP?": the group that it names, with the end that it asks about first. */
export function rankedBy(facts: Facts, { about, clues, qualifiers }: Reading): Fighter[] {
  const figure = about?.find(isFigure);
  if (!figure || clues.cast.mentions.size > 0 || !clues.has('bosses', 'enemies', 'heroes', 'who')) return [];
  const boss = clues.items.findLast(({ sets }) => sets.boss)?.sets.boss;
  const isInGroup = (fighter: Fighter): boolean =>
    clues.has('bosses', 'enemies')
      ? isEnemy(fighter) && (boss === undefined || String(fighter.boss) === boss)
      : fighter.playable;
  const journey = Number(qualifiers.get('journey')?.value) || undefined;
  const of = (fighter: Fighter): number => statBlockOf(fighter, { journey })?.[figure] ?? Number.NaN;
  const group = facts.fighters.filter(
    (each) => isInGroup(each) && !clues.cast.excluded.includes(each) && !Number.isNaN(of(each)),
  );
  return group.sort((a, b) => (clues.has('least') ? of(a) - of(b) : of(b) - of(a)));
}

/** "79 defence (159 in phase 2)". */
function figureWithPhases(
  fighter: Fighter,
  figure: Figure,
  stage: FightStage,
  built: Build | null,
): string | undefined {
  const own =
    built &&
    (figure === 'level'
      ? built.level
      : figure === 'resilience' || figure === 'guard'
        ? undefined
        : built.stats[figure]);
  const block = statBlockOf(fighter, stage);
  const value = own ?? block?.[figure];
  if (value === undefined || value === null) return undefined;
  const later =
    stage.phase || stage.encounter
      ? []
      : phasesOf(fighter).filter((phase) => phase > (block?.phase ?? Number.POSITIVE_INFINITY));
  const others = later.flatMap((phase) => {
    const then = statBlockOf(fighter, { ...stage, phase })?.[figure];
    return typeof then === 'number' && then !== value ? `${figureText(then)} in phase ${phase}` : [];
  });
  const text = figure === 'level' ? `level ${figureText(value)}` : `${figureText(value)} ${FIGURES[figure]}`;
  return others.length > 0 ? `${text} (${listed(others)})` : text;
}

/** Which of its stat blocks the figures are from, where it has several. */
function whenText(fighter: Fighter, block: StatBlock | undefined, stage: FightStage, built: Build | null): string {
  if (fighter.playable) return built ? ' with this build' : " at the game's start";
  if (stage.encounter && stage.encounter !== fighter.name)
    return ` in the fight with ${stage.encounter}${stageText(stage)}`;
  if (stage.journey && stage.journey > 1 && !block?.journey)
    return `, and no source gives figures for journey ${stage.journey}`;
  if (fighter.boss) return stageText(stage) || ' on the first journey';
  return fighter.stats.length > 1 && block ? ` (${block.context})` : '';
}

function elementText(fighter: Fighter, element: string, block: StatBlock | undefined): string {
  if (element === 'other') return `the game's types of damage are physical, ${listed(ELEMENTS)}`;
  const name = capitalised(element);
  if (element === 'physical' || isElement(element)) {
    const value = element === 'physical' ? block?.defence : block?.resistances?.[element];
    const defence =
      element !== 'physical' && typeof block?.defence === 'number' ? `, against ${block.defence} physical defence` : '';
    const buildUp = element === 'poison' && !fighter.immunities?.includes(element) ? ', and no immunity to Poison' : '';
    return typeof value === 'number'
      ? `${has(fighter)} ${figureText(value)} ${element} resistance${defence}${buildUp}`
      : `${possessiveOf(fighter)} ${element} resistance is unknown`;
  }
  if (fighter.immunities?.includes(element))
    return `${nameOf(fighter)} ${agreeing(fighter, 'is', 'are')} immune to ${name}`;
  return `${name} should work on ${nameOf(fighter)}: no source gives ${fighter.pronoun === 'its' ? 'it' : 'an'} ${fighter.pronoun === 'its' ? 'an ' : ''}immunity, and no resistance slows the build-up of a status`;
}

function attackTypesText(fighter: Fighter): string[] {
  const types = [...new Set(fighter.moves.flatMap(({ damageTypes }) => damageTypes ?? []))].filter(
    (type) => type !== 'OTHER',
  );
  return types.length === 0
    ? []
    : [sentence(`${fighter.pronoun} attacks do ${listed(types.map((type) => type.toLowerCase()))} damage`)];
}

function factsText(
  fighter: Fighter,
  { about = [], clues, stage }: Pick<Asked, 'about' | 'stage'> & Partial<Asked>,
  built: Build | null,
): string[] {
  if (!fighter.playable) checkPhase([fighter], stage.phase);
  const block = statBlockOf(fighter, stage);
  const everything: Figure[] = fighter.playable
    ? ['hp', 'stamina', 'attack', 'defence']
    : ['hp', 'attack', 'defence', 'poise', 'resilience', 'level'];
  const figures = about.every((word) => word === 'stats') ? everything : about.filter(isFigure);
  const known = figures.flatMap((figure) => figureWithPhases(fighter, figure, stage, built) ?? []);
  const unknown = figures
    .filter((figure) => !figureWithPhases(fighter, figure, stage, built))
    .map((figure) => FIGURES[figure]);
  const elements = clues?.elements ?? [];
  const kinds = [
    ...(about.includes('weak') || about.includes('other') || (about.includes('resist') && elements.length === 0)
      ? ['RESISTANCE', 'WEAK_POINT', 'IMMUNITY']
      : []),
    ...(about.includes('backstab') ? ['BACKSTAB'] : []),
  ];
  const traits = traitsOf(fighter, block).filter(({ kind }) => kinds.includes(kind));
  const isLevelAlone = figures.length === 1 && figures[0] === 'level';
  const { critRate, critDamage } = block ?? {};
  return [
    ...elements.map((element) => sentence(`${elementText(fighter, element, block)}${stageText(stage)}`)),
    ...(known.length > 0
      ? [
          sentence(
            `${isLevelAlone ? `${nameOf(fighter)} ${agreeing(fighter, 'is', 'are')}` : has(fighter)} ${listed(known)}${whenText(fighter, block, stage, built)}`,
          ),
        ]
      : []),
    ...(unknown.length > 0 && unknown.length === figures.length
      ? [sentence(`no source gives ${possessiveOf(fighter)} ${listed(unknown, 'or')}${stageText(stage)}`)]
      : []),
    ...(about.includes('poise') && about.includes('resilience')
      ? ['Emptying Poise makes a fighter flinch, and emptying Resilience opens it to an Execution.']
      : []),
    ...(about.includes('attack') || (elements.length > 0 && clues?.has('inflict', 'me'))
      ? attackTypesText(fighter)
      : []),
    ...(about.includes('crit')
      ? [
          sentence(
            critRate && critDamage
              ? `${has(fighter)} a ${critRate / 10}% chance of a critical hit, for ${critDamage / 10}% more damage${fighter.playable ? ", at the game's start" : ''}`
              : `no source gives ${possessiveOf(fighter)} critical rate`,
          ),
        ]
      : []),
    ...traits.map((trait) => weaknessOf(trait, fighter).text),
    ...(kinds.length > 0 && traits.length === 0
      ? [
          sentence(
            `no source says ${about.includes('backstab') ? `whether ${nameOf(fighter)} can be backstabbed` : `what ${nameOf(fighter)} resists`}`,
          ),
        ]
      : []),
    ...(about.includes('where')
      ? [
          sentence(
            fighter.location
              ? `${nameOf(fighter)} ${agreeing(fighter, 'is', 'are')} found in ${fighter.location.replaceAll(/; ?/g, '; ')}`
              : `no source says where ${nameOf(fighter)} is found`,
          ),
        ]
      : []),
  ];
}

export function fighterWording(facts: Facts, id: number, built: Build | null, reading: Asked | undefined): Wording {
  const subject = fighterOf(facts, id);
  if (!reading) return { summary: factsText(subject, { about: ['stats'], stage: {} }, built).join(' ') };
  const { heroes, enemies } = reading.clues.cast;
  const compared = [enemies, heroes, rankedBy(facts, reading).slice(0, RANKED_IN_SUMMARY)].find(
    ({ length }) => length > 0,
  ) ?? [subject];
  return {
    summary: compared
      .flatMap((fighter) =>
        factsText(asMetIn(fighter, reading.stage.encounter), reading, fighter === subject ? built : null),
      )
      .join(' '),
  };
}
