import type { VNode } from 'preact';
import type { Range, Verdict } from '../../../client/index.ts';
import { Card, Figures, Fold } from '../../common/card.tsx';
import { useSay, withElements } from '../../common/language.tsx';
import { Judgement } from '../../common/mark.tsx';
import { useLinks, usePageContext } from '../context.ts';
import { withFollowers } from '../form/field.ts';
import { PARAMETERS } from '../form/parameters.ts';
import { addressOf, pick, usePlace } from '../place.ts';
import { useMoves } from '../roster.ts';
import { middleOf } from './verdict-timeline.tsx';

export function Parts({ verdict: { parts, answerable, move } }: { verdict: Verdict }): VNode | null {
  const say = useSay();
  const { params } = usePlace();
  const moves = useMoves(params.attacker, 'attacker');
  if (parts.length < 2) return null;
  const Holder = move === null ? Fold : Card;
  return (
    <Holder
      title={say('explorer.verdict.worksOn', {
        count: { min: answerable.atLeast, max: answerable.atMost },
        of: answerable.of,
      })}
    >
      <ul class="chips">
        {parts.map((part) => (
          <li key={`${part.move}.${part.part}`}>
            <a href={addressOf({ ...params, q: '', move: part.move, part: part.part })}>
              {say('explorer.verdict.part', {
                name: move === null ? moves.find(({ number }) => number === part.move)?.name : null,
                part: part.part,
              })}{' '}
              <Judgement of={part} />
            </a>
          </li>
        ))}
      </ul>
    </Holder>
  );
}

export function Outcome({ verdict: { outcome, verdict } }: { verdict: Verdict }): VNode | null {
  const say = useSay();
  if (!outcome) return null;
  const { damage, damageTaken, guard } = outcome;
  const whole = (figure: Range): string => say('label.whole', { figure });
  return (
    <Card title={say('explorer.verdict.outcome', { isSure: verdict !== 'UNCERTAIN' })}>
      <p>{outcome.summary}</p>
      <Figures
        of={{
          [say('explorer.verdict.dealt')]: damage?.max ? whole(damage) : null,
          [say('explorer.verdict.taken')]: damageTaken && whole(damageTaken),
          [say('field.poiseDamage')]: outcome.poiseDamage || null,
          [say('field.resilienceDamage')]: outcome.resilienceDamage || null,
          [say('field.staminaCost')]: guard?.staminaCost ? whole(guard.staminaCost) : null,
          [say('field.rage')]: outcome.rage || null,
          [say('field.sanity')]: outcome.sanity || null,
        }}
      />
      {outcome.effects.length > 0 && <p class="aside">{outcome.effects.join(' ')}</p>}
    </Card>
  );
}

export function Related({ verdict: { related } }: { verdict: Verdict }): VNode | null {
  const say = useSay();
  const { params } = usePlace();
  if (related.length === 0) return null;
  return (
    <Card title={say('explorer.verdict.related')}>
      <ul class="sentences">
        {related.map(({ mechanic, headline }) => (
          <li key={mechanic}>
            {withElements((slot) => {
              const href = addressOf({ ...params, q: '', ...withFollowers(PARAMETERS, params, { mechanic }) });
              const label = slot(<a href={href}>{say(`term.mechanic.${mechanic}`)}</a>);
              return say('explorer.verdict.relatedAnswer', { label, headline });
            })}
          </li>
        ))}
      </ul>
    </Card>
  );
}

const WHAT_IFS = [
  'counterable',
  'priority',
  'parryable',
  'blockable',
  'guardBreak',
  'projectile',
  'usingPriority',
  'usingGuard',
];

export function Onward({ verdict: { against, using, window, fraction } }: { verdict: Verdict }): VNode | null {
  const say = useSay();
  const { params, linkTo } = usePageContext();
  const links = useLinks();
  const { defender, attacker } = params;
  if (!attacker) return null;
  const moment = fraction ?? (window ? middleOf(window) : undefined);
  const met = using && { using: using.move, usingPart: using.part, fraction: moment };
  const hit = against && { move: against.move, part: against.part, ...met, ...pick(params, ...WHAT_IFS) };
  return (
    <p class="row">
      <a href={links.enemy(attacker)}>{say('explorer.toGuide')}</a>
      {hit && (
        <a
          href={linkTo({
            view: 'exchange',
            defender,
            attacker,
            usualLevel: params.usualLevel,
            hits: JSON.stringify([hit]),
          })}
        >
          {say('explorer.verdict.toExchange')}
        </a>
      )}
    </p>
  );
}
