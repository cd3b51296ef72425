import type { VNode } from 'preact';
import type { Verdict } from '../../../client/index.ts';
import { MECHANIC_LABELS } from '../../../core/labels.ts';
import { listed, rangeText } from '../../../core/wording.ts';
import { boundsText, labelOf, verdictLabel } from '../../common/labels.ts';
import { Mark } from '../../common/mark.tsx';
import type { Reply } from '../api/use-reply.ts';
import { Card, Figures } from '../parts/layout.tsx';
import { cleared } from '../parts/pickers.tsx';
import { WhatIf } from '../parts/what-ifs.tsx';
import { addressOf, usePlace } from '../place.ts';

/** The parameters that have no picker. Each gets a control once it is given, or when it would settle the answer. */
export const WHAT_IFS = `counterable parryable blockable projectile priority guardBreak rebound huge usingPriority
  usingGuard distance bearing facing resilience stamina blockedHits targeted shooterAlive journey phase`.split(/\s+/);

export function WhatIfs({ answer }: Pick<Reply<Verdict>, 'answer'>): VNode | null {
  const { params } = usePlace();
  const missing = answer?.data.missing ?? [];
  // One that has just been emptied stays until the reply, so that it keeps the keyboard's focus.
  const offered = WHAT_IFS.filter(
    (name) => params[name] || answer?.call.input[name] !== undefined || missing.some((fact) => fact.parameter === name),
  );
  if (offered.length === 0) return null;
  return (
    <Card title="What if?">
      <div class="fields">
        {offered.map((name) => (
          <WhatIf key={name} name={name} />
        ))}
      </div>
      {missing.length > 0 && <p class="aside">Not in the facts: {listed(missing.map(({ fact }) => fact))}.</p>}
    </Card>
  );
}

export function Parts({ verdict: { parts, answerable, move } }: { verdict: Verdict }): VNode | null {
  const { params } = usePlace();
  if (params.part) {
    return (
      <p>
        This is one part. <a href={addressOf({ ...params, q: '', part: '' })}>See the whole move</a>
      </p>
    );
  }
  if (parts.length < 2) return null;
  const list = (
    <ul class="chips">
      {parts.map((part) => (
        <li key={`${part.move}.${part.part}`}>
          <a href={addressOf({ ...params, q: '', move: part.move, part: part.part })}>
            {move === null ? `Move ${part.move}, part` : 'Part'} {part.part}{' '}
            <Mark of={part.verdict}>{labelOf(part.verdict)}</Mark>
          </a>
        </li>
      ))}
    </ul>
  );
  return (
    <Card title={`Parts: it works on ${boundsText(answerable)} of ${answerable.of}`}>
      {move === null ? (
        <details>
          <summary>Show each part</summary>
          {list}
        </details>
      ) : (
        list
      )}
    </Card>
  );
}

export function Outcome({ verdict: { outcome, verdict } }: { verdict: Verdict }): VNode | null {
  if (!outcome) return null;
  const { damage, damageTaken, guard } = outcome;
  return (
    <Card title={verdict === 'UNCERTAIN' ? 'Outcome, if it works' : 'Outcome'}>
      <p>{outcome.summary}</p>
      <Figures
        of={{
          'Damage dealt': damage?.max ? rangeText(damage) : null,
          'Damage taken': damageTaken && rangeText(damageTaken),
          'Poise damage': outcome.poiseDamage || null,
          'Resilience damage': outcome.resilienceDamage || null,
          'Stamina cost': guard?.staminaCost ? rangeText(guard.staminaCost) : null,
          Rage: outcome.rage || null,
          Sanity: outcome.sanity || null,
        }}
      />
      {outcome.effects.length > 0 && <p class="aside">{outcome.effects.join(' ')}</p>}
    </Card>
  );
}

export function Related({ verdict: { related } }: { verdict: Verdict }): VNode | null {
  const { params } = usePlace();
  if (related.length === 0) return null;
  return (
    <Card title="Related answers">
      <ul class="checks">
        {related.map(({ mechanic, verdict, coverage, summary }) => (
          <li key={mechanic}>
            <Mark of={verdict}>{verdictLabel(verdict, coverage)}</Mark>
            <span>
              <a href={addressOf({ ...params, ...cleared(['q', 'using', 'usingPart', ...WHAT_IFS]), mechanic })}>
                {MECHANIC_LABELS[mechanic]}
              </a>
              . {summary}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
