import { grouped } from '../../ask/summaries/wording.ts';
import type { Fight, FightThreat, Guide, GuideMove, Patterns, Plan } from '../../core/replies.ts';
import { message } from '../../messages/message.ts';
import { type Content, entry, type Labelled, type List, namesOf, section, textsOf } from './content.ts';

const ATTACKS_LISTED = 5;
const THREATS_LISTED = 3;

/** It says all that the guide's summary does. `orders` is the first sentence of the tactics. */
export function guideContent(guide: Guide, orders: string | undefined): Content {
  const { attacker, defender, encounter, phase, tips, heroes, moves } = guide;
  const threats = guide.threats.filter(({ move }) => !tips.some((tip) => tip.move === move)).slice(0, THREATS_LISTED);
  const absent = heroes.filter(({ hero, available }) => !available && hero.id === defender?.id);
  const advised = moves.flatMap(({ name, advice }) => (advice ? { name, ...advice } : []));
  return {
    title: message('report.title.guide', { enemy: encounter ?? attacker.name, phase, hero: defender?.name }),
    sections: [
      section('win', [...textsOf(absent), ...textsOf(tips), guide.fightNote]),
      section(
        'threats',
        threats.map(({ name, why }) => entry(name, why)),
      ),
      section('orders', [(defender !== null || moves.length === 0) && orders]),
    ],
    details: [
      section(
        'advice',
        grouped(advised, ({ text }) => text).map(([text, same]) => entry(namesOf(same), text)),
      ),
      section(
        'timing',
        advised.map(({ mechanic, timing }) => timing && entry(message(`term.mechanic.${mechanic}`), timing.text)),
      ),
      section('distances', textsOf(guide.distances)),
      section('openings', textsOf(guide.openings)),
      section('weaknesses', textsOf(guide.weaknesses)),
      section('items', [guide.protection, ...textsOf(guide.items)]),
      section('phases', textsOf(guide.phases)),
      section('heroes', textsOf(heroes.filter(({ available }) => available))),
      section(
        'basis',
        advised.map(({ basis }) => basis),
      ),
      section('caveats', defender ? guide.caveats : []),
      section('assumed', guide.assumptions),
    ],
  };
}

/** What a guide knows of one attack. */
export function attackSection(guide: Guide, { move, advice, notes, condition, statuses, damage }: GuideMove): List {
  return section('advice', [
    ...textsOf(guide.tips.filter((tip) => tip.move === move)),
    advice && guide.defender && entry(guide.defender.name, advice.text),
    advice?.timing?.text,
    ...notes,
    condition,
    statuses.length > 0 && entry(message('label.statuses'), message('label.list', { items: statuses })),
    ...textsOf(guide.openings.filter((opening) => opening.move === move)),
    damage && entry(message('label.damage'), message('label.whole', { figure: damage })),
  ]);
}

function threatEntry({
  name,
  killsOutright,
  damage,
  usesToDie: uses,
  usesToDieAbnormal: fewer,
}: FightThreat): Labelled {
  if (killsOutright) return entry(name, message('report.killsOutright'));
  const isWorse = uses && fewer && (fewer.min < uses.min || fewer.max < uses.max);
  return entry(
    name,
    message('report.kills', { damage, uses }),
    isWorse && message('report.whenAbnormal', { uses: fewer }),
  );
}

export function fightContent(fight: Fight): Content {
  const { hero, enemy, encounter, heroHp, enemyHp, sanity, phaseChange } = fight;
  const attacks = fight.attacks
    .slice(0, ATTACKS_LISTED)
    .map(({ name, damage, usesToKill: uses }) => entry(name, message('report.empties', { damage, uses })));
  return {
    title: message('report.title.fight', { hero: hero.name, heroHp, enemy: encounter ?? enemy.name, enemyHp }),
    sections: [section('sanity', [sanity?.text, phaseChange?.text, phaseChange?.putOff])],
    details: [
      section('attacks', attacks),
      section('execution', [fight.execution]),
      section('points', [fight.quickerKill?.text, fight.longerLife?.text]),
      section('attacksOnYou', fight.threats.map(threatEntry)),
      section('hazards', textsOf(fight.hazards)),
      section('assumed', fight.assumptions),
    ],
  };
}

export function patternsContent({
  enemy,
  encounter,
  phase,
  bands,
  reactions,
  openings,
  assumptions,
}: Patterns): Content {
  return {
    title: message('report.title.patterns', { enemy: encounter ?? enemy.name, phase }),
    sections: [],
    details: [
      section('bands', textsOf(bands)),
      section('reactions', textsOf(reactions)),
      section('openings', textsOf(openings.slice(0, ATTACKS_LISTED))),
      section('assumed', assumptions),
    ],
  };
}

export function planContent({
  hero,
  level,
  against,
  results: [best, ...others],
  softCaps,
  assumptions,
}: Plan): Content {
  return {
    title: message('report.title.plan', { hero: hero.name, level, enemy: against?.name }),
    sections: [],
    details: [
      section('sources', best?.trophies.map(({ name, text }) => entry(name, text)) ?? []),
      section(
        'otherBuilds',
        others.map(({ title, summary }) => entry(title, summary)),
      ),
      section('points', textsOf(softCaps)),
      section('assumed', assumptions),
    ],
  };
}
