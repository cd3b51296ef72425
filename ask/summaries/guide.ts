import type { Facts } from '../../core/facts.ts';
import type { Guide } from '../../core/guides/types.ts';
import { fighterOf } from '../../core/lookup.ts';
import { asMetIn } from '../../core/stats.ts';
import { capitalised, counted, has, listed, nameOf, sentence } from '../../core/wording.ts';
import type { Asked } from '../targets.ts';
import type { Wording } from './wording.ts';

function heroesText(facts: Facts, guide: Guide, { clues }: Asked): string | undefined {
  const { heroes: compared, excluded } = clues.cast;
  const isMeant = (id: number): boolean =>
    (compared.length < 2 || compared.some((hero) => hero.id === id)) && !excluded.some((hero) => hero.id === id);
  const bestFirst = guide.heroes.filter(({ hero }) => isMeant(hero.id));
  const isWorst = clues.has('least') !== clues.isNegated;
  const [first, second, ...rest] = isWorst ? bestFirst.toReversed() : bestFirst;
  if (!first || !second) return undefined;
  const name = ({ hero }: typeof first): string => nameOf(fighterOf(facts, hero.id));
  const enemy = nameOf(fighterOf(facts, guide.attacker.id));
  const scope = excluded.length > 0 ? `leaving out ${listed(excluded.map(nameOf))}, ` : '';
  const others = listed([second, ...rest].map(name));
  let lead = `${scope}${name(first)} suits the fight with ${enemy} ${isWorst ? 'least' : 'best'}, then ${others}`;
  if (rest.length === 0)
    lead =
      first.score === second.score
        ? `${name(first)} and ${others} suit the fight with ${enemy} equally`
        : `${name(first)} suits the fight with ${enemy} ${isWorst ? 'less' : 'better'} than ${others}`;
  return `${sentence(lead)} ${first.text} ${second.text}`;
}

function phasesText(facts: Facts, { attacker, phases, fightNote }: Guide): string {
  const enemy = fighterOf(facts, attacker.id);
  const lead = sentence(
    `${has(enemy)} ${counted(Math.max(1, phases.length), enemy.phasesAreStances ? 'stance' : 'phase')}`,
  );
  return [lead, ...phases.map(({ text }) => text), fightNote].filter(Boolean).join(' ');
}

export function guideWording(facts: Facts, guide: Guide, reading: Asked | undefined): Wording {
  if (!reading) return guide;
  const isChoosing = reading.about?.includes('heroes') || reading.clues.cast.excluded.length > 0;
  const heroes = isChoosing ? heroesText(facts, guide, reading) : undefined;
  if (heroes) return { summary: heroes };
  if (reading.about?.includes('phases')) return { summary: phasesText(facts, guide) };
  const enemy = asMetIn(fighterOf(facts, guide.attacker.id), guide.encounter ?? undefined);
  const phase = guide.phases.find((each) => each.phase === guide.phase);
  // A reading that is wrong must show, so the summary always says whom it is about.
  const whom =
    guide.summary.split('. ')[0]?.includes(enemy.name) && !phase
      ? ''
      : `${capitalised(nameOf(enemy))}${phase ? `, phase ${phase.phase}` : ''}. `;
  return { headline: guide.headline, summary: `${whom}${guide.summary}` };
}
