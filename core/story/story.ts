import { message, paragraph } from '../../messages/message.ts';
import { outOfRange } from '../errors.ts';
import { type Chapter, type Facts, STONES, type StoryFight } from '../facts.ts';
import { type FighterRef, fighterOf, fighterRef } from '../lookup.ts';
import { factText } from '../said.ts';
import type { Story, StoryChapter, StoryEncounter } from '../shapes.ts';
import { asMetIn } from '../stats.ts';
import { addOnOf, fightsOf, levelAt, stonesBy } from './arrival.ts';

export interface StoryQuery {
  /** The playthrough, from 1. */
  journey?: number;
  lang?: string;
}

function heroRefs(facts: Facts, ids: number[] | undefined, lang: string | undefined): FighterRef[] {
  return ids?.map((id) => fighterRef(fighterOf(facts, id), lang)) ?? [];
}

function showFight(facts: Facts, fight: StoryFight, lang: string | undefined): StoryEncounter {
  const enemy = fighterOf(facts, fight.enemy);
  const [level, stones] = [levelAt(fight), stonesBy(fight)];
  const fighters = (ids: number[] = []) => ids.map((id) => fighterOf(facts, id));
  return {
    order: fight.order,
    enemy: fighterRef(enemy, lang),
    encounter: fight.encounter ?? null,
    heroes: heroRefs(facts, fight.heroes, lang),
    addOnHeroes: heroRefs(facts, fight.addOnHeroes, lang),
    level,
    stones: STONES.map((stone) => ({ stone, count: stones[stone] })),
    maxPlus: fight.maxPlus,
    text: paragraph([
      message('story.level', { enemy: asMetIn(enemy, fight.encounter), low: level.min, usual: level.max }),
      message('story.party', {
        count: fight.heroes.length,
        heroes: fighters(fight.heroes),
        recruits: fighters(fight.addOnHeroes),
      }),
      fight.note !== undefined && factText(fight.note),
    ]),
  };
}

function showChapter(
  facts: Facts,
  chapter: Chapter,
  fights: readonly StoryFight[],
  { journey = 1, lang }: StoryQuery,
): StoryChapter {
  const isLater = journey > 1 && chapter.laterHeroes !== undefined;
  const note = isLater ? chapter.laterNote : chapter.note;
  const addOn = addOnOf(facts, chapter.addOn);
  return {
    chapter: chapter.chapter ?? null,
    name: message('common.value', { value: chapter }),
    addOn: addOn ? message('common.value', { value: addOn }) : null,
    heroes: heroRefs(facts, isLater ? chapter.laterHeroes : chapter.heroes, lang),
    addOnHeroes: heroRefs(facts, isLater ? chapter.laterAddOnHeroes : chapter.addOnHeroes, lang),
    note: note === undefined ? null : factText(note),
    fights: fights
      .filter((fight) => fight.chapter === chapter.chapter && fight.addOn === chapter.addOn)
      .map((fight) => showFight(facts, fight, lang)),
  };
}

/** The chapters in the order of play, who can be in the party, and the level at each boss. */
export function story(facts: Facts, query: StoryQuery): Story {
  const { journey = 1 } = query;
  if (!Number.isInteger(journey) || journey < 1) throw outOfRange('journey', { min: 1, whole: true }, journey);
  const fights = fightsOf(facts, journey);
  const chapters = [...(facts.chapters ?? [])].sort((a, b) => a.order - b.order);
  const main = fights.filter(({ addOn }) => !addOn);
  const [first, last] = [main[0], main.at(-1)];
  const boss = ({ enemy }: StoryFight) => fighterOf(facts, enemy);
  return {
    journey,
    summary: paragraph([
      message('story.chapters', { journey, chapters: chapters.filter(({ addOn }) => !addOn) }),
      first &&
        last &&
        message('story.levels', { first: boss(first), from: first.levelUsual, last: boss(last), to: last.levelUsual }),
    ]),
    chapters: chapters.map((chapter) => showChapter(facts, chapter, fights, query)),
    assumptions: [message('story.estimate'), message('story.nothingSpent')],
  };
}
