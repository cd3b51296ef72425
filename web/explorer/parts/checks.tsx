import type { VNode } from 'preact';
import type { CheckStatus, Credit, Layer } from '../../../client/index.ts';
import { labelOf } from '../../common/labels.ts';
import { Mark } from '../../common/mark.tsx';
import { Card } from './layout.tsx';

interface Check {
  code: string;
  status: CheckStatus;
  detail: string;
  source: string;
  layer?: Layer | null;
}

interface Props {
  title?: string;
  checks: Check[];
  /** The dataset's sources, for their links. */
  credits?: Credit[];
}

export function Checks({ title = 'Checks', checks, credits = [] }: Props): VNode | null {
  if (checks.length === 0) return null;
  return (
    <Card title={title}>
      <ol class="checks">
        {checks.map(({ code, status, detail, source, layer }) => (
          <li key={code}>
            <Mark of={status}>{labelOf(status)}</Mark>
            <span>{detail}</span>
            <small>
              {status === 'UNKNOWN' && `${labelOf(code)} · `}Source:{' '}
              {source.split(';').flatMap((name, index) => [index > 0 && ', ', sourceLink(name, credits)])}
              {layer && ` (${labelOf(layer).toLowerCase()})`}
            </small>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function sourceLink(name: string, credits: Credit[]): VNode | string {
  const credit = credits.find((candidate) => candidate.name === name);
  if (!credit?.url?.startsWith('https://')) return name;
  return (
    <a href={credit.url} title={credit.title}>
      {name}
    </a>
  );
}
