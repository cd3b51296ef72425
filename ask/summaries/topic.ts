import { attributeSaid } from '../../core/builds/attributes.ts';
import { ATTRIBUTES, type Facts, type Fighter, type Move, RACES } from '../../core/facts.ts';
import { baseName } from '../../core/guides/words.ts';
import { isEnemy, playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { growthOf, LAST_JOURNEY } from '../../core/stats.ts';
import { ailmentSaid } from '../../core/story/items.ts';
import { talentEffectSaid } from '../../core/talent-effects.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { heroesWith } from '../../resolvers/topics/figures.ts';
import type { topic } from '../../resolvers/topics/index.ts';
import type { Tag } from '../languages/language.ts';
import { isEnhancing } from '../needs/growth.ts';
import { statusesNamed } from '../needs/topics.ts';
import type { AnswerOf, Asked } from '../targets.ts';
import { abnormalSaid, attributesSaid, critOrAttackSaid, sourcesSaid } from './growth.ts';
import { armouredSaid } from './moves.ts';
import { stonesSaid } from './talents.ts';
import { AILMENTS, ailmentsNamed, onBossesSaid, STATS } from './things.ts';
import { enhancingSaid } from './trophies.ts';
import { firstFew, told, type Wording } from './wording.ts';

type Topic = AnswerOf<typeof topic>;

/** The words that ask for one paragraph of an entry, which then comes first. */
const ASKED_BY: Partial<Record<Message['id'], Tag[]>> = {
  'topic.sanity.bosses': ['bosses', 'phases'],
  'topic.sanity.more': ['cure', 'deal', 'items', 'better'],
  'topic.attributes.attack': ['scaling', 'damage'],
  'topic.attributes.more': ['cap'],
  'topic.resilience.more': ['cure'],
  'topic.trophies.more': ['buy', 'talents'],
  'topic.damage.more': ['crit', 'weak', 'backstab'],
  'topic.counter.more': ['why', 'detail'],
  'topic.parry.more': ['talents', 'buy', 'why'],
};

/** "Who can parry?" and "how does Viola parry?" are answered before the mechanic is explained. */
function whoCan(facts: Facts, { slug }: Topic, { clues }: Asked): Message | undefined {
  const { mechanic, cast, has, isNegated } = clues;
  if (!mechanic || MECHANIC_TABLE[mechanic].slug !== slug) return undefined;
  const able = heroesWith(facts, mechanic);
  const unable = (cast.heroes.length > 0 ? cast.heroes : playableHeroes(facts)).filter((hero) => !able.includes(hero));
  if (cast.heroes.length === 0 && !has('who', 'heroes')) return undefined;
  if (unable.length > 0 && (isNegated || cast.heroes.length > 0))
    return message('ask.heroes.unable', { heroes: unable, mechanic });
  const heroes = (cast.heroes.length > 0 ? cast.heroes : able).filter((hero) => !cast.excluded.includes(hero));
  return message('ask.heroes.able', { heroes, mechanic, isOfAnAttack: has('attackClass') });
}

/** A definition is no answer to a player who asks what to do. */
function adviceOn(facts: Facts, slug: string, reading: Asked): Message | false {
  const { clues } = reading;
  const { has } = clues;
  if (slug === 'stamina')
    return !has('explain', 'work', 'which') && message('ask.advice.stamina', { attribute: attributeSaid('endurance') });
  if (slug === 'journeys')
    return has('phases', 'moves') && !has('damage')
      ? message('ask.advice.sameMoves')
      : has('damage', 'hits', 'hard', 'attack', 'hurt', 'howMany', 'better') && growthSaid(facts, reading);
  if (slug === 'trophies')
    return (isEnhancing(clues) || (has('buy') && !has('build'))) && enhancingSaid(facts, reading);
  if (slug === 'damage') return clues.sets('race') && racesSaid(facts, reading);
  const hero = clues.hero ?? playableHeroes(facts)[0];
  if (slug === 'talents') return !!hero && stonesSaid(hero, clues);
  if (slug === 'poise' && hero && clues.cast.heroes.length > 0) return armouredSaid(hero);
  if (slug === 'poise')
    return (
      clues.says('me', 'my') &&
      clues.says('keeps', 'why', 'help', 'object') &&
      !has('explain') &&
      message('ask.advice.poise')
    );
  if (slug !== 'critical-hits' || !hero) return false;
  const isRaising = has('how', 'help') && !has('or', 'better', 'work', 'explain');
  return (isRaising && sourcesSaid(facts, hero, ['critRate'])[0]) || critOrAttackSaid(facts, hero, clues);
}

/** Against the first journey, and against the one before. */
function growthSaid({ fighters }: Facts, { qualifiers, stage }: Asked): Message {
  const asked = Math.max(2, Number(qualifiers.get('journey')?.value) || (stage.journey ?? 2));
  const journey = Math.min(asked, LAST_JOURNEY);
  return paragraph([
    asked > journey && message('ask.advice.laterJourney', { journey: asked, last: journey }),
    ...[...new Set([1, journey - 1])].map((before) => {
      const [hp, attack] = (['hp', 'attack'] as const).map((stat) => {
        const all = fighters.flatMap((each) => (each.boss && growthOf(each, stat, before, journey)) || []);
        return all.length > 0 && { min: Math.min(...all), max: Math.max(...all) };
      });
      return hp && attack && message('ask.advice.journey', { journey, before, hp, attack });
    }),
  ]);
}

function racesSaid({ fighters }: Facts, { clues }: Asked): Message {
  return paragraph(
    RACES.filter((race) => clues.items.some(({ sets }) => sets.race === race)).map((race) => {
      const bosses = fighters.filter(({ boss, races }) => boss && races?.includes(race));
      return bosses.length > 0 && message('ask.fighter.ofRace', { race: message(`guide.race.${race}`), bosses });
    }),
  );
}

/** The talents that fill or spare what a hero has of their own, by the game's names for their effects. */
const OWN_TALENTS: Record<string, string[]> = {
  griminess: ['BlockAddPower', 'HitAddPower'],
  poise: ['SkillToughnessAdd'],
  rage: ['SkillRageAdd', 'HitAddRage', 'SkillRageSub'],
  blood: ['SkillRageAdd'],
  bullets: ['NoBullet', 'ColorBulletMaxAdd', 'ColorBulletAdd'],
};

function talentsOn(heroes: readonly Fighter[], subject: string): Message[] {
  return heroes.flatMap((hero) =>
    hero.talents
      .filter(({ type }) => type !== null && OWN_TALENTS[subject]?.includes(type))
      .map((talent) => message('ask.talents.does', { talent, heroes: [hero], effect: talentEffectSaid(hero, talent) })),
  );
}

const INFLICTORS_NAMED = 12;

/** What each status that is named does, or each there is. Who inflicts it comes first, if that is asked. */
function statusesSaid(facts: Facts, { clues }: Asked): Message[] {
  const named = statusesNamed(clues);
  const isListing = named.length === 0 && clues.has('which', 'every');
  const isOnBosses = clues.has('bosses') && !clues.has('inflict', 'object', 'cure') && !clues.enemy;
  const onBosses = isOnBosses ? named.filter((each) => each in AILMENTS).map((each) => onBossesSaid(facts, each)) : [];
  const each = ailmentsNamed(facts, isListing ? Object.keys(AILMENTS) : named).flatMap((status) => {
    const inflicts = ({ statuses }: Move): boolean => statuses.some((name) => name.toUpperCase() === status.kind);
    const enemies = clues.has('inflict')
      ? facts.fighters.filter(
          (each) => isEnemy(each) && (each.boss || !clues.has('bosses')) && each.moves.some(inflicts),
        )
      : [];
    const does = message('ask.things.item', { item: status, effect: ailmentSaid(facts, status) });
    return enemies.length > 0
      ? [
          message('ask.things.inflictedBy', {
            status: { name: baseName(status.name) },
            enemies: firstFew(enemies, INFLICTORS_NAMED),
          }),
          does,
        ]
      : does;
  });
  return [...onBosses, ...(onBosses.length > 1 ? [message('ask.things.together')] : []), ...each];
}

/** `entries` are those that the question compares. */
export function topicWording(facts: Facts, entries: [Topic, ...Topic[]], reading: Asked | undefined): Wording {
  const gauge = reading?.clues.items.find(({ sets }) => sets.gauge)?.sets.gauge;
  if (gauge && entries[0].slug === 'rage')
    return told(
      message(gauge === 'griminess' ? 'ask.advice.griminess' : 'ask.advice.pureBlood'),
      ...talentsOn(
        playableHeroes(facts).filter(({ traits }) => traits?.gauge === gauge),
        gauge,
      ),
    );
  const lead = reading && entries.length === 1 && whoCan(facts, entries[0], reading);
  if (!reading || entries.length > 1) {
    // Two definitions answer how the two differ, and not whether one holds during the other.
    const isLinked = entries.some(({ related }) => related.some((each) => entries.some(({ slug }) => slug === each)));
    const isUnmet =
      !isLinked &&
      reading &&
      !reading.clues.has('explain', 'how', 'why', 'and', 'versus') &&
      reading.clues.mechanics.length < 2;
    const isSureCritical = ['poise', 'critical-hits'].every((slug) => entries.some((each) => each.slug === slug));
    return told(
      isUnmet && message('ask.advice.unlinked'),
      isSureCritical && message('topic.poise.critical'),
      ...entries.map(({ summary }) => summary),
    );
  }
  const { has } = reading.clues;
  const [{ slug, summary, text }] = entries;
  const named = slug === 'statuses' ? statusesSaid(facts, reading) : [];
  const { clues } = reading;
  const hero = clues.hero ?? playableHeroes(facts)[0];
  if (hero && slug === 'attributes') {
    const stats = clues.facts.flatMap((fact) => STATS[fact]?.[0] ?? []);
    const compared = clues.cast.heroes.length > 1 ? clues.cast.heroes : [hero];
    named.push(
      ...compared.flatMap((each) => [...sourcesSaid(facts, each, stats), ...attributesSaid(facts, each, clues)]),
    );
  }
  const isAskedOfAHero = clues.cast.heroes.length > 0 || has('hp', 'worth', 'good', 'damage', 'downside');
  const heroes = has('heroes') ? playableHeroes(facts) : hero && isAskedOfAHero ? [hero] : [];
  const abnormal = slug === 'sanity' ? heroes.map(abnormalSaid) : [];
  const all = [summary, ...text];
  const asked = all.filter(
    ({ id }) =>
      has(...(ASKED_BY[id] ?? [])) ||
      (id === 'topic.sanity.outside' && has('die', 'kill') && clues.cast.heroes.length === 0) ||
      (id === 'topic.attributes.more' && ATTRIBUTES.some(clues.sets)),
  );
  // How statuses build up says nothing of one that takes hold at once.
  const ailments = slug === 'statuses' ? ailmentsNamed(facts, statusesNamed(clues)) : [];
  const isInstant = ailments.length > 0 && ailments.every(({ hits }) => hits === 1);
  const rest = isInstant ? [] : all.filter((said) => !asked.includes(said));
  const isUntimed =
    has('howLong', 'seconds') &&
    !has('better', 'how') &&
    ['resilience', 'poise', 'stamina', 'healing', 'dodge', 'parry'].includes(slug);
  return told(
    isUntimed && message('ask.advice.untimed'),
    lead,
    adviceOn(facts, slug, reading),
    ...(has('heroes') ? [...abnormal, ...asked] : [...asked, ...abnormal]),
    ...named,
    ...rest,
    ...talentsOn(
      slug === 'rage' || slug === 'poise' ? [hero].flatMap((each) => each ?? []) : playableHeroes(facts),
      slug,
    ),
  );
}
