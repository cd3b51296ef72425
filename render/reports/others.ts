import { roundedUp } from '../../ask/summaries/wording.ts';
import { type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { type Message, message } from '../../messages/message.ts';
import { type Content, entry, type Reply, section } from './content.ts';

const TALENTS_LISTED = 5;

type Of<Kind extends keyof Reply> = NonNullable<Reply[Kind]>;

export function damageContent({ attacker, defender, parts, assumptions, leftOut }: Of<'damage'>): Content {
  const entries = parts.map(({ part, harmless, hits, raw, factor, steps, damage, missing }) => {
    const label = message('report.part', { part: part ?? 1 });
    if (harmless) return entry(label, message('report.harmless'));
    if (!raw || !factor || !damage)
      return entry(label, message('report.unknown', { facts: missing.map(({ fact }) => fact) }));
    const multipliers = steps.map(({ multiplier }) => message('report.step', { multiplier }));
    return entry(label, message('report.working', { raw, factor, steps: multipliers, damage, hits }));
  });
  return {
    title: message('report.title.damage', { attacker: attacker?.name, defender: defender?.name }),
    sections: [section('parts', entries), section('assumed', assumptions), section('leftOut', leftOut)],
  };
}

export function movesContent(moves: Of<'moves'>): Content {
  const entries = moves.map(({ number, name, damage, flags, statuses }) => {
    const allowed = (likelihood: Likelihood): Message[] =>
      MECHANICS.flatMap((mechanic) => {
        const { flag } = MECHANIC_TABLE[mechanic];
        return damage && flag && likelihoodOf(flags[flag]) === likelihood ? message('report.flag', { flag }) : [];
      });
    const [sure, likely] = [allowed('YES'), allowed('PROBABLY')];
    return entry(
      `${number} ${name}`,
      damage && message('report.damage', { damage: roundedUp(damage) }),
      damage && flags.blockable.verdict === 'NO' && message('report.unblockable'),
      sure.length > 0 && message('common.value', { value: sure }),
      likely.length > 0 && message('report.probably', { flags: likely }),
      statuses.length > 0 && message('common.value', { value: statuses }),
    );
  });
  return { title: message('report.title.moves'), sections: [section('numbered', entries)] };
}

export function talentsContent({ described, next }: Of<'talents'>): Content {
  return {
    title: message('report.title.talents'),
    sections: [
      section(
        'bestFirst',
        next.slice(0, TALENTS_LISTED).map(({ summary }) => summary),
      ),
      section(
        'disputed',
        described.map(({ dispute }) => dispute),
      ),
    ],
  };
}

export function topicContent({ title, text, questions }: Of<'topic'>): Content {
  return { title, sections: [section('more', text), section('questions', questions)] };
}
