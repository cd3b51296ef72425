import type { VNode } from 'preact';
import type { CheckStatus, Credit, Layer } from '../../../client/index.ts';
import type { Likelihood } from '../../../core/likelihood.ts';
import { message } from '../../../messages/message.ts';
import { useSay, withElements } from '../../common/language.tsx';
import { Mark } from '../../common/mark.tsx';
import type { Text } from '../text.ts';

interface Check {
  code: string;
  status: CheckStatus;
  detail: string;
  source: string;
  layer?: Layer | null;
}

const LOOKS: Record<CheckStatus, Likelihood> = { PASS: 'YES', FAIL: 'NO', UNKNOWN: 'EITHER_WAY' };

/** `credits` are the dataset's sources, for their titles and links. */
export function Checks({ checks, credits = [] }: { checks: Check[]; credits?: Credit[] }): VNode {
  const say = useSay();
  return (
    <ol class="checks">
      {checks.map((check) => (
        <li key={check.code}>
          <Mark of={LOOKS[check.status]}>{say(`explorer.check.${check.status}`)}</Mark>
          <span>{check.detail}</span>
          <small>
            {withElements((slot) => say('explorer.check.source', { sources: sourcesOf(check, credits, slot) }))}
          </small>
        </li>
      ))}
    </ol>
  );
}

function sourcesOf({ source, layer }: Check, credits: Credit[], slot: (link: VNode) => string): Text[] {
  if (layer === 'GAME_TABLES') return [message('explorer.check.tables')];
  if (layer === 'CORRECTIONS') return [message('explorer.check.correction', { source })];
  return source.split(';').map((name) => {
    const credit = credits.find((candidate) => candidate.name === name);
    if (!credit) return layer ? message('explorer.check.wikiPage', { page: name.replaceAll('-', ' ') }) : name;
    return credit.url?.startsWith('https://') ? slot(<a href={credit.url}>{credit.title}</a>) : credit.title;
  });
}

/** For the server's sentences that give a moment or a window in figures. */
export function MomentLegend(): VNode {
  const say = useSay();
  return <p class="aside">{say('explorer.momentLegend')}</p>;
}
