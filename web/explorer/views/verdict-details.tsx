import type { VNode } from 'preact';
import type { Verdict } from '../../../client/index.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { rounded } from '../../../core/wording.ts';
import { Card, Figures, Fold } from '../../common/card.tsx';
import { boundsText, figureText } from '../../common/labels.ts';
import { Judgement } from '../../common/mark.tsx';
import { followersOf } from '../form/field.ts';
import { PARAMETERS } from '../form/parameters.ts';
import { useLinks } from '../links.ts';
import { useMyHero } from '../my-hero/context.ts';
import { addressOf, cleared, pick, usePlace } from '../place.ts';
import { useMoves } from '../roster.ts';

export function Parts({ verdict: { parts, answerable, move } }: { verdict: Verdict }): VNode | null {
  const { params } = usePlace();
  const moves = useMoves(params.attacker, 'attacker');
  if (parts.length < 2) return null;
  const Holder = move === null ? Fold : Card;
  return (
    <Holder title={`It works on ${boundsText(answerable)} of ${answerable.of} parts`}>
      <ul class="chips">
        {parts.map((part) => (
          <li key={`${part.move}.${part.part}`}>
            <a href={addressOf({ ...params, q: '', move: part.move, part: part.part })}>
              {move === null ? `${moves.find(({ number }) => number === part.move)?.name ?? ''}, part` : 'Part'}{' '}
              {part.part} <Judgement of={part} />
            </a>
          </li>
        ))}
      </ul>
    </Holder>
  );
}

export function Outcome({ verdict: { outcome, verdict } }: { verdict: Verdict }): VNode | null {
  if (!outcome) return null;
  const { damage, damageTaken, guard } = outcome;
  return (
    <Card title={verdict === 'UNCERTAIN' ? 'What happens if it works' : 'What happens'}>
      <p>{outcome.summary}</p>
      <Figures
        of={{
          'Damage dealt': damage?.max ? figureText(damage) : null,
          'Damage taken': damageTaken && figureText(damageTaken),
          'Poise damage': outcome.poiseDamage || null,
          'Resilience damage': outcome.resilienceDamage || null,
          'Stamina cost': guard?.staminaCost ? figureText(guard.staminaCost) : null,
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
  const kept = { ...params, ...cleared(['q', ...followersOf(PARAMETERS, params, 'mechanic')]) };
  return (
    <Card title="You may have meant">
      <ul class="sentences">
        {related.map(({ mechanic, headline }) => (
          <li key={mechanic}>
            <a href={addressOf({ ...kept, mechanic })}>{MECHANIC_TABLE[mechanic].label}</a>. {headline}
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
  const { params } = usePlace();
  const { linkTo } = useMyHero();
  const links = useLinks();
  const { defender, attacker } = params;
  if (!attacker) return null;
  const moment = fraction ?? (window ? rounded((window.start + window.end) / 2) : undefined);
  const met = using && { using: using.move, usingPart: using.part, fraction: moment };
  const hit = against && { move: against.move, part: against.part, ...met, ...pick(params, ...WHAT_IFS) };
  return (
    <p class="row">
      <a href={links.enemy(attacker)}>The guide to this fight</a>
      {hit && (
        <a href={linkTo({ view: 'exchange', defender, attacker, hits: JSON.stringify([hit]) })}>Play this hit out</a>
      )}
    </p>
  );
}
