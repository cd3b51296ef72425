import type { Damage } from '../../core/damage/types.ts';
import type { Range } from '../../core/facts.ts';
import type { Fight } from '../../core/fights/types.ts';
import type { Guide } from '../../core/guides/types.ts';
import { namesText } from '../../core/guides/words.ts';
import { likelihoodOf } from '../../core/likelihood.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { capitalised, listed, rounded } from '../../core/wording.ts';
import type { Topic } from '../../resolvers/topics/index.ts';
import type { Answered } from '../answer.ts';
import type { ShownMove } from '../summaries/moves.ts';
import { figureText, roundedUp } from '../summaries/wording.ts';
import { type Content, grouped, section } from './content.ts';

const ATTACKS_LISTED = 8;
const TALENTS_LISTED = 5;

function known(figure: Range | null): string {
  return figure ? figureText(figure) : 'unknown';
}

export function damageContent({ attacker, defender, parts, assumptions, leftOut }: Damage): Content {
  const entries = parts.map(({ part, harmless, hits, raw, factor, steps, damage, missing }) => {
    const multipliers = steps
      .map(({ code, multiplier }) => ` x ${rounded(multiplier)} (${code.toLowerCase().replaceAll('_', ' ')})`)
      .join('');
    const worked =
      raw &&
      factor &&
      damage &&
      `${figureText(raw)} raw x ${figureText(factor)} past defence${multipliers} = ${figureText(damage)}${hits > 1 ? `, ${hits} times` : ''}`;
    return `Part ${part ?? 1}: ${harmless ? "can't hit" : worked || `unknown: ${missing.map(({ fact }) => fact).join('; ')}`}`;
  });
  return {
    title: `Damage: ${attacker?.name} to ${defender?.name}`,
    sections: [
      section('Parts', entries),
      section('Assumed', assumptions),
      section('Left out', [leftOut.length > 0 && capitalised(leftOut.join('; '))]),
    ],
  };
}

export function guideContent(guide: Guide): Content {
  const { attacker, defender, phases, weaknesses, threats, heroes, moves } = guide;
  const advised = moves.flatMap(({ name, advice }) => (advice ? { name, ...advice } : []));
  const advice = grouped(advised, ({ text }) => text).map(
    ([text, same]) => `${namesText(same.map(({ name }) => name))}: ${text}`,
  );
  return {
    title: `Guide: ${guide.encounter ?? attacker.name}${guide.phase ? `, phase ${guide.phase}` : ''}${defender ? `, as ${defender.name}` : ''}`,
    sections: [
      section(
        'When to press',
        advised.map(({ mechanic, timing }) => timing && `${MECHANIC_TABLE[mechanic].label}: ${timing.text}`),
      ),
      section('What to do', advice),
      section(
        'How likely',
        advised.map(({ basis }) => basis),
      ),
      section('Watch for', [...threats.map(({ text }) => text), guide.protection]),
      section(
        'Weaknesses',
        weaknesses.map(({ text }) => text),
      ),
      section('Phases', [...phases.map(({ text }) => text), guide.fightNote]),
      section(
        'Heroes, best first',
        heroes.map(({ text }) => text),
      ),
      section('Caveats', defender ? guide.caveats : []),
      section('Assumed', guide.assumptions),
    ],
  };
}

export function fightContent({
  hero,
  enemy,
  encounter,
  attacks,
  threats,
  heroHp,
  enemyHp,
  quickerKill,
  longerLife,
  assumptions,
}: Fight): Content {
  const line = (name: string, damage: Range | null, uses: Range | null): string =>
    damage && uses ? `${name}: ${figureText(damage)} damage, kills in ${figureText(uses)}` : `${name}: damage unknown`;
  return {
    title: `Fight: ${hero.name} (${known(heroHp)} HP) vs ${encounter ?? enemy.name} (${known(enemyHp)} HP)`,
    sections: [
      section(
        'Your attacks, hardest first',
        attacks.slice(0, ATTACKS_LISTED).map(({ name, damage, usesToKill }) => line(name, damage, usesToKill)),
      ),
      section(
        'Attacks on you, hardest first',
        threats.map(({ name, damage, usesToDie }) => line(name, damage, usesToDie)),
      ),
      section('Where points help', [quickerKill?.text, longerLife?.text]),
      section('Assumed', assumptions),
    ],
  };
}

export function movesContent(moves: readonly ShownMove[]): Content {
  const entries = moves.map(({ number, name, damage, flags, statuses }) => {
    const allowed = (likelihood: string): string[] =>
      MECHANICS.map((mechanic) => MECHANIC_TABLE[mechanic]).flatMap(({ flag }) =>
        flag && likelihoodOf(flags[flag]) === likelihood ? flag : [],
      );
    const [sure, likely] = [allowed('YES'), allowed('PROBABLY')];
    const remarks = [
      damage && `${figureText(roundedUp(damage))} damage`,
      damage && flags.blockable.verdict === 'NO' && 'unblockable',
      damage && sure.length > 0 && listed(sure),
      damage && likely.length > 0 && `probably ${listed(likely)}`,
      statuses.length > 0 && listed(statuses),
    ].filter(Boolean);
    return `${number} ${name}${remarks.length > 0 ? `: ${remarks.join('; ')}` : ''}`;
  });
  return { title: 'Moves', sections: [section('Each, with its number', entries)] };
}

export function talentsContent({ described, next }: NonNullable<Answered['talents']>): Content {
  return {
    title: 'Talents',
    sections: [
      section(
        'Best first',
        next.slice(0, TALENTS_LISTED).map(({ summary }) => summary),
      ),
      section(
        'Disputed',
        described.map(({ dispute }) => dispute),
      ),
    ],
  };
}

export function topicContent({ title, text, questions }: Topic): Content {
  return { title, sections: [section('More', text), section('Try asking', questions)] };
}
