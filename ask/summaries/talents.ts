import type { Facts, Fighter, Talent } from '../../core/facts.ts';
import { STONE_NAMES } from '../../core/fights/talent-paths.ts';
import { firstFew } from '../../core/guides/words.ts';
import { playableHeroes } from '../../core/lookup.ts';
import { talentOf } from '../../core/talents.ts';
import { counted, has, listed, nameOf, possessiveOf, sentence } from '../../core/wording.ts';
import type { HeroTalent } from '../reading/names.ts';
import type { Reading } from '../reading/read.ts';
import type { Asked } from '../targets.ts';
import type { Wording } from './wording.ts';

const DESCRIBED_IN_SUMMARY = 4;
const TALENTS_LISTED = 40;

/** How a talent's effect speaks of what a question looks for, where that is not its own word. */
const EFFECT_WORDS: Record<string, RegExp> = {
  COUNTER: /counter/i,
  PARRY: /parry/i,
  REFLECT: /parry box/i,
  BLOCK: /guard|block/i,
  BEAT_BACK: /beat-back/i,
  hp: /health|heal/i,
  defence: /damage taken|armour/i,
  poise: /poise|armour/i,
  damage: /damage \+/i,
};

/** The talents that a question names, or that do what it looks for. Those that unlock something come first. */
export function talentsMeant(facts: Facts, { about = [], clues }: Reading): HeroTalent[] {
  const [purpose, ...wanted] = about;
  const named = clues.items.flatMap(({ talents = [] }) => {
    const own = talents.filter(({ hero }) => hero === clues.hero);
    return own.length > 0 ? own : talents;
  });
  if (named.length > 0) return named;
  if (purpose === 'next') return [];
  const all = (clues.hero ? [clues.hero] : playableHeroes(facts)).flatMap((hero) =>
    hero.talents.map((talent) => ({ hero, talent })),
  );
  if (purpose === 'list') return all;
  const says = (text: string | null): boolean =>
    wanted.some((word) => (EFFECT_WORDS[word] ?? new RegExp(word, 'i')).test(text ?? ''));
  const rank = ({ talent: { effect } }: HeroTalent): number =>
    says(effect) ? 1 + Number(/^(enables|switches)/.test(effect ?? '')) : 0;
  return all.filter(({ talent }) => says(talent.effect) || says(talent.name)).sort((a, b) => rank(b) - rank(a));
}

/** The wiki's notes give moves by number, and a player knows them by name. */
function effectText(hero: Fighter, { effect }: Talent): string {
  if (!effect) return 'no source says what it does';
  return effect.replace(/\bmoves? ((?:\d+(?:\.\d+)?(?: and | |(?=\W|$)))+)/g, (whole, numbers: string) => {
    const names = numbers
      .match(/[\d.]+/g)
      ?.flatMap(
        (number) =>
          hero.moves.find((move) => move.number === Number.parseInt(number, 10))?.name.replace(/ \(.*/, '') ?? [],
      );
    return names?.length ? `${firstFew([...new Set(names)], 4)}${numbers.endsWith(' ') ? ' ' : ''}` : whole;
  });
}

function priceText(hero: Fighter, talent: Talent): string {
  if (talent.startsUnlocked) return `${has(hero)} it from the start`;
  const [cost] = talent.costs ?? [];
  const parent = talentOf(hero, talent.parent);
  const price =
    cost === 'ACHIEVEMENT' ? 'comes with an achievement' : cost && cost !== 'FREE' && `costs one ${STONE_NAMES[cost]}`;
  const clauses = [price, parent && !parent.startsUnlocked && `needs ${parent.name} first`].filter(
    (clause) => typeof clause === 'string',
  );
  return clauses.length > 0 ? `it ${listed(clauses)}` : '';
}

export function talentsWording(meant: readonly HeroTalent[], { about, roles }: Asked): Wording {
  const [first] = meant;
  if (!first)
    return { summary: sentence(`no talent${roles.subject ? ` of ${possessiveOf(roles.subject)}` : ''} does that`) };
  if (about?.[0] === 'list') {
    return {
      summary: sentence(
        `${has(first.hero)} ${counted(meant.length, 'talent')}: ${firstFew(
          meant.map(({ talent }) => talent.name),
          TALENTS_LISTED,
        )}`,
      ),
    };
  }
  // Heroes who share a talent are named together.
  const groups = new Map<string, HeroTalent[]>();
  for (const each of meant) {
    const key = `${each.talent.name}: ${effectText(each.hero, each.talent)}`;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const texts = [...groups.values()].slice(0, DESCRIBED_IN_SUMMARY).flatMap((owners) => {
    const [{ hero, talent }] = owners as [HeroTalent];
    const whose = listed(owners.map((each) => nameOf(each.hero)));
    return [
      `${talent.name} (${whose}): ${effectText(hero, talent)}`,
      groups.size < 3 && owners.length === 1 ? priceText(hero, talent) : '',
    ].filter(Boolean);
  });
  const more =
    groups.size > DESCRIBED_IN_SUMMARY
      ? [`there ${groups.size - DESCRIBED_IN_SUMMARY === 1 ? 'is' : 'are'} ${groups.size - DESCRIBED_IN_SUMMARY} more`]
      : [];
  return { summary: [...texts, ...more].map(sentence).join(' ') };
}
