import type { VNode } from 'preact';
import type { Fight, FightThreat } from '../../client/index.ts';
import { sentence } from '../../core/wording.ts';
import { Tags } from './card.tsx';
import { countText, figureText } from './labels.ts';
import { Link } from './links.tsx';
import { elementsOf } from './move-table.tsx';
import { NumberTable } from './number-table.tsx';

/** The two figures that a fight comes down to. */
export function FightScore({ fight }: { fight: Fight }): VNode | null {
  const attack = fight.attacks.find(({ move }) => move === fight.attack);
  const threat = fight.threats.find(({ move }) => move === fight.threat);
  if (!attack?.usesToKill && !threat?.usesToDie) return null;
  return (
    <div class="score">
      {attack?.usesToKill && (
        <p>
          You win in <b>{countText(attack.usesToKill, 'use')}</b> of {attack.name}
          {fight.phase !== null && ` in phase ${fight.phase}`}
          {attack.caveat && `, ${attack.caveat}`}
        </p>
      )}
      {threat?.usesToDie && (
        <p class="against">
          You die in <b>{countText(threat.usesToDie, 'use')}</b> of {threat.name}
          {threat.caveat && `, ${threat.caveat}`}
        </p>
      )}
    </div>
  );
}

interface Props {
  fight: Fight;
  /** Where the working of a move's damage is. */
  addressOf?(move: number): string;
}

export function AttackTable({ fight, addressOf }: Props): VNode {
  return (
    <NumberTable
      headings={['Your attack', 'Damage', 'Uses to kill']}
      rows={fight.attacks.map(({ move, name, damage, usesToKill, usesToWeaken, damagePerStamina, caveat }) => [
        <>
          <Link href={addressOf?.(move)}>{name}</Link>
          <Tags
            of={[
              usesToWeaken && `Weakens in ${figureText(usesToWeaken)}`,
              damagePerStamina && `${figureText(damagePerStamina, 1)} damage for each point of stamina`,
              caveat && sentence(caveat),
            ]}
          />
        </>,
        damage,
        usesToKill,
      ])}
    />
  );
}

function blockText(blocked: FightThreat['blocked']): string | undefined {
  if (!blocked) return undefined;
  if (blocked.result === 'UNBLOCKABLE') return 'Unblockable';
  return `${figureText(blocked.damage)} through a block${blocked.sure ? '' : ', if it can be blocked'}`;
}

export function ThreatTable({ fight, addressOf }: Props): VNode {
  return (
    <NumberTable
      headings={['Their attack', 'Damage', 'Uses to die']}
      rows={fight.threats.map(({ move, name, damageTypes, damage, usesToDie, blocked, caveat }) => [
        <>
          <Link href={addressOf?.(move)}>{name}</Link>
          <Tags of={[...elementsOf(damageTypes), blockText(blocked), caveat && sentence(caveat)]} />
        </>,
        damage,
        usesToDie,
      ])}
    />
  );
}
