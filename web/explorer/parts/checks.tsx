import type { VNode } from 'preact';
import type { CheckStatus, Credit, Layer } from '../../../client/index.ts';
import type { Likelihood } from '../../../core/likelihood.ts';
import { Mark } from '../../common/mark.tsx';

interface Check {
  code: string;
  status: CheckStatus;
  detail: string;
  source: string;
  layer?: Layer | null;
}

const STATUSES: Record<CheckStatus, [Likelihood, string]> = {
  PASS: ['YES', 'Holds'],
  FAIL: ['NO', 'Fails'],
  UNKNOWN: ['EITHER_WAY', 'Unknown'],
};

/** `credits` are the dataset's sources, for their titles and links. */
export function Checks({ checks, credits = [] }: { checks: Check[]; credits?: Credit[] }): VNode {
  return (
    <ol class="checks">
      {checks.map((check) => (
        <li key={check.code}>
          <Mark of={STATUSES[check.status][0]}>{STATUSES[check.status][1]}</Mark>
          <span>{check.detail}</span>
          <small>Source: {sourcesOf(check, credits).flatMap((source, index) => [index > 0 && ', ', source])}</small>
        </li>
      ))}
    </ol>
  );
}

function sourcesOf({ source, layer }: Check, credits: Credit[]): (VNode | string)[] {
  if (layer === 'GAME_TABLES') return ["the game's tables"];
  if (layer === 'CORRECTIONS') return [`a correction (${source})`];
  return source.split(';').map((name) => {
    const credit = credits.find((candidate) => candidate.name === name);
    if (!credit) return layer ? `the wiki's page “${name.replaceAll('-', ' ')}”` : name;
    return credit.url?.startsWith('https://') ? <a href={credit.url}>{credit.title}</a> : credit.title;
  });
}

/** For the server's sentences that give a moment or a window in figures. */
export function MomentLegend(): VNode {
  return (
    <p class="aside">Moments and windows are shares of a move, from 0 at its start to 1 at its end, and not seconds.</p>
  );
}
