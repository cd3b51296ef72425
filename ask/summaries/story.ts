import type { Chapter, Facts, Fighter, StoryFight } from '../../core/facts.ts';
import { fighterOf, playableHeroes } from '../../core/lookup.ts';
import { factText } from '../../core/said.ts';
import { asMetIn } from '../../core/stats.ts';
import { absenceOf, addOnOf, arrivalAt, fightsOf, levelAt, recruitmentOf } from '../../core/story/arrival.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { listing, told, type Wording } from './wording.ts';

/** From this share of the usual level, a player is only a little under it. */
const NEARLY = 0.8;

export function bossOf(facts: Facts, { enemy, encounter }: StoryFight): Fighter {
  const fighter = fighterOf(facts, enemy);
  // A fighter's usual fight has its own name where the story has another with them under the same one.
  const isNumbered = fighter.name.includes('(') && encounter !== undefined;
  return isNumbered ? { ...fighter, name: encounter, translations: {} } : asMetIn(fighter, encounter);
}

function chapterOf(facts: Facts, number: number | undefined): Chapter | undefined {
  return number === undefined ? undefined : facts.chapters?.find(({ chapter }) => chapter === number);
}

function chapterAsked(facts: Facts, { clues }: Asked): Chapter | undefined {
  return chapterOf(facts, Number(clues.items.findLast(({ sets }) => sets.chapter)?.sets.chapter));
}

/** The side mode that the question names. */
export function modeAsked(facts: Facts, { clues }: Asked): Chapter | undefined {
  return facts.chapters?.find(({ name }) => clues.items.some(({ sets }) => sets.mode === name));
}

export function modeSaid(mode: Chapter | undefined): Message | false {
  return mode?.note !== undefined && message('ask.things.item', { item: mode, effect: factText(mode.note) });
}

function noteOf(chapter: Chapter | undefined, journey = 1): Message | undefined {
  const note = journey > 1 ? chapter?.laterNote : chapter?.note;
  return note === undefined ? undefined : factText(note);
}

function partySaid(facts: Facts, { heroes, addOnHeroes = [] }: StoryFight): Message {
  const named = (ids: readonly number[]): Fighter[] => ids.map((id) => fighterOf(facts, id));
  return message('story.party', {
    count: heroes.length + addOnHeroes.length,
    heroes: named(heroes),
    recruits: named(addOnHeroes),
  });
}

/** When to play an add-on's chapter: late, and before the point of no return. */
function addOnSaid(facts: Facts, place: Chapter): Message {
  const all = fightsOf(facts);
  const opener = all.find(({ fight }) => fight === place.opensAfter);
  const before = all[all.findIndex(({ chapter }) => chapter === place.chapter) - 1];
  const last = chapterOf(facts, all.at(-1)?.chapter);
  return paragraph([
    opener &&
      before &&
      message('ask.story.addOnAfter', { place, opener: bossOf(facts, opener), boss: bossOf(facts, before) }),
    last && message('ask.story.beforeEnd', { place, last }),
  ]);
}

function levelWording(facts: Facts, reading: Asked): Wording {
  const { clues, stage, qualifiers } = reading;
  const all = fightsOf(facts, stage.journey);
  const arrival = clues.enemy && arrivalAt(facts, { ...stage, enemy: clues.enemy });
  const chapters = clues.items.flatMap(({ sets }) => chapterOf(facts, Number(sets.chapter)) ?? []);
  const level = Number(qualifiers.get('level')?.value);
  const mode = modeAsked(facts, reading);
  const ahead = mode
    ? all.filter(({ addOn }) => addOn === mode.addOn)
    : level
      ? all.filter(({ levelUsual }) => levelUsual >= level).slice(0, 1)
      : [];
  const met = clues.cast.enemies
    .flatMap((enemy) => arrivalAt(facts, { ...stage, enemy })?.fight ?? [])
    .sort((a, b) => a.levelUsual - b.levelUsual);
  const extra = chapters.find(({ addOn }) => addOn);
  const isOfExtra = extra && !clues.enemy?.expansion && !clues.sets('mode');
  const fights =
    arrival && !isOfExtra
      ? met
      : chapters.length > 0 && !(mode && !clues.has('or'))
        ? all
            .filter(
              (each) => chapters.some(({ chapter }) => chapter === each.chapter) || (ahead.includes(each) && !!mode),
            )
            .sort((a, b) => a.levelUsual - b.levelUsual)
        : ahead;
  const [first] = fights;
  const estimate = message('ask.story.estimate');
  if (clues.enemy && !arrival) return told(message('ask.story.unplaced', { enemy: clues.enemy }));
  if (!first) {
    const levels = all.map((fight) =>
      message('ask.figureOf', { name: bossOf(facts, fight), figure: fight.levelUsual }),
    );
    return listing(message('ask.story.levels', { journey: stage.journey ?? 1 }), levels, estimate);
  }
  const [sooner, later] = [
    ...new Set(
      fights.map((fight) => (fights === met ? bossOf(facts, fight) : (chapterOf(facts, fight.chapter) ?? mode))),
    ),
  ];
  const timing = isOfExtra && (arrival || !level) && addOnSaid(facts, extra);
  const isLevelAsked = clues.has('level', 'grind');
  const { min, max } = levelAt(first);
  const standing = level < Math.max(min, max * NEARLY) ? 'low' : level < max ? 'under' : level > max ? 'over' : 'usual';
  return told(
    timing ? !isLevelAsked && timing : sooner && later && message('ask.story.sooner', { sooner, later }),
    level > 0 && message('ask.story.standing', { level, standing, enemy: bossOf(facts, first) }),
    arrival && !arrival.exact && message('ask.story.near', { enemy: arrival.enemy, boss: bossOf(facts, first) }),
    ...fights.map((fight) =>
      message('story.level', { enemy: bossOf(facts, fight), usual: fight.levelUsual, low: levelAt(fight).min }),
    ),
    isLevelAsked && timing,
    estimate,
  );
}

/** When a hero joins, and where they are away again. */
function heroSaid(facts: Facts, hero: Fighter, { stage, clues }: Asked, isBrief = false): Message {
  const fights = fightsOf(facts, stage.journey).filter(({ chapter }) => chapter !== undefined);
  const at = fights.findIndex(({ heroes }) => heroes.includes(hero.id));
  const [first, before] = [fights[at], fights[at - 1]];
  const home = chapterOf(facts, first?.chapter) ?? facts.chapters?.find(({ heroes }) => heroes.includes(hero.id));
  if (!home) return message('ask.story.unplayable', { hero });
  if (!first) return message('party.notInStory', { hero, mode: home });
  const addOn = addOnOf(facts, first.addOn);
  const opener = fights.find(({ fight }) => fight === home.opensAfter);
  const joins = addOn
    ? message('ask.story.joinsInAddOn', { hero, addOn, chapter: home, after: opener && bossOf(facts, opener) })
    : message('ask.story.joins', {
        hero,
        after: before && bossOf(facts, before),
        boss: bossOf(facts, first),
        chapter: home,
        number: first.chapter ?? 0,
      });
  if (isBrief) return joins;
  const missed = fights
    .slice(at)
    .filter(({ heroes, addOnHeroes = [] }) => ![...heroes, ...addOnHeroes].includes(hero.id));
  const chapters = [...new Set(missed.flatMap(({ chapter }) => chapterOf(facts, chapter) ?? []))];
  const [gone] = missed;
  const last = gone && fights.slice(0, fights.indexOf(gone)).findLast((each) => !each.addOn);
  const away = last && message('ask.story.away', { hero, after: bossOf(facts, last), chapters });
  return paragraph(
    clues.says('leaves') || clues.has('why', 'not', 'afterwards') || (clues.has('where') && !clues.has('me'))
      ? [away, noteOf(chapters[0], stage.journey), joins]
      : [joins, addOn && noteOf(home, stage.journey), away],
  );
}

function enemyWording(facts: Facts, enemy: Fighter, { clues, stage }: Asked): Wording {
  const arrival = arrivalAt(facts, { ...stage, enemy });
  if (!arrival) return told(message('ask.story.unplaced', { enemy }));
  const { fight, exact } = arrival;
  const path = fightsOf(facts, stage.journey).filter(({ addOn }) => addOn === fight.addOn);
  const next = exact && path[path.indexOf(fight) + 1];
  const then = next && message('ask.story.next', { enemy, boss: bossOf(facts, next), level: next.levelUsual });
  const chapter = chapterOf(facts, fight.chapter);
  const heroes = clues.cast.heroes.map(
    (hero) =>
      absenceOf(facts, arrival, hero) ??
      recruitmentOf(facts, arrival, hero) ??
      message('ask.story.present', { hero, enemy }),
  );
  if (exact && clues.has('howMany', 'rank', 'every') && heroes.length === 0 && !clues.has('heroes')) {
    const ahead = fightsOf(facts, stage.journey).filter(({ order }) => order > fight.order);
    const bossesOf = (isAddOn: boolean): Fighter[] =>
      ahead.filter(({ addOn }) => !!addOn === isAddOn).map((each) => bossOf(facts, each));
    const [main, bosses] = [bossesOf(false), bossesOf(true)];
    return listing(
      message('ask.story.ahead', { enemy, count: main.length }),
      main,
      bosses.length > 0 && message('ask.story.addOns', { bosses }),
    );
  }
  // Those who leave after this fight come back in time, as the next chapter's note says.
  const isLeft = next && next.heroes.length < fight.heroes.length && clues.has('afterwards', 'leaves');
  const isNextAsked =
    (clues.has('followUp') || (clues.has('afterwards') && clues.has('bosses'))) && heroes.length === 0;
  return told(
    isNextAsked && then,
    isLeft && noteOf(chapter, stage.journey),
    isLeft && noteOf(chapterOf(facts, next.chapter), stage.journey),
    isLeft && partySaid(facts, next),
    ...heroes,
    chapter && message('ask.story.met', { enemy, chapter, number: fight.chapter ?? 0 }),
    exact && !isLeft && partySaid(facts, fight),
    exact && fight.note !== undefined && factText(fight.note),
    exact && !isLeft && clues.has('afterwards') && noteOf(chapter, stage.journey),
    !isNextAsked && then,
  );
}

export function storyWording(facts: Facts, reading: Asked): Wording {
  const { about = [], clues, stage } = reading;
  if (about.includes('level')) return levelWording(facts, reading);
  if (clues.enemy && !(clues.cast.heroes.length > 0 && (clues.says('leaves') || clues.has('afterwards'))))
    return enemyWording(facts, clues.enemy, reading);
  const all = fightsOf(facts, stage.journey);
  const chapter = chapterAsked(facts, reading);
  const heroes = clues.cast.heroes.map((hero) => heroSaid(facts, hero, reading));
  const fights = chapter ? all.filter((each) => each.chapter === chapter.chapter) : [];
  const last = fights.at(-1);
  const isWholeList = clues.has('every') && clues.has('bosses') && clues.has('rank');
  if (chapter && last && !isWholeList) {
    const isAway = clues.says('leaves', 'afterwards');
    const opener = all.find(({ fight }) => fight === chapter.opensAfter);
    const bosses = fights.map((fight) => bossOf(facts, fight));
    const place = message('ask.story.chapter', { chapter, bosses, after: opener && bossOf(facts, opener) });
    return told(
      ...(isAway ? heroes : []),
      chapter.addOn !== undefined &&
        heroes.length === 0 &&
        clues.items.filter(({ sets }) => sets.chapter).length > 1 &&
        addOnSaid(facts, chapter),
      place,
      partySaid(facts, last),
      noteOf(chapter, stage.journey),
      ...(isAway ? [] : heroes),
      message('story.level', { enemy: bossOf(facts, last), usual: last.levelUsual, low: levelAt(last).min }),
    );
  }
  const mode = modeSaid(modeAsked(facts, reading));
  if (heroes.length > 0 || mode) return told(...heroes, mode);
  if (about.includes('party') && !isWholeList) {
    const joins = playableHeroes(facts).map((hero) => heroSaid(facts, hero, reading, true));
    return told(
      message('ask.story.heroes', { count: playableHeroes(facts).length }),
      ...joins,
      (stage.journey ?? 1) > 1 && noteOf(facts.chapters?.[0], stage.journey),
    );
  }
  const chapters = facts.chapters?.filter((each) => each.chapter && !each.addOn).length ?? 0;
  return listing(
    message('ask.story.order', { chapters, count: all.length }),
    all.map((fight) => bossOf(facts, fight)),
  );
}
