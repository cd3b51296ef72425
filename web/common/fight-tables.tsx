import type { VNode } from 'preact';
import type { Fight, Range } from '../../client/index.ts';
import { sentence } from '../../core/wording.ts';
import { Tags } from './card.tsx';
import { countText, figureText } from './labels.ts';
import { Link } from './links.tsx';
import { elementsOf } from './move-table.tsx';

const known = (range: Range | null | undefined, decimals?: number): string =>
  range ? figureText(range, decimals) : '?';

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
    <table class="numbers">
      <thead>
        <tr>
          <th scope="col">Your attack</th>
          <th scope="col">Damage</th>
          <th scope="col">Uses to kill</th>
        </tr>
      </thead>
      <tbody>
        {fight.attacks.map(({ move, name, damage, usesToKill, usesToWeaken, damagePerStamina, caveat }) => (
          <tr key={move}>
            <th scope="row">
              <Link href={addressOf?.(move)}>{name}</Link>
              <Tags
                of={[
                  usesToWeaken && `Weakens in ${figureText(usesToWeaken)}`,
                  damagePerStamina && `${figureText(damagePerStamina, 1)} damage for each point of stamina`,
                  caveat && sentence(caveat),
                ]}
              />
            </th>
            <td>{known(damage)}</td>
            <td>{known(usesToKill)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ThreatTable({ fight, addressOf }: Props): VNode {
  return (
    <table class="numbers">
      <thead>
        <tr>
          <th scope="col">Their attack</th>
          <th scope="col">Damage</th>
          <th scope="col">Uses to die</th>
        </tr>
      </thead>
      <tbody>
        {fight.threats.map(({ move, name, damageTypes, damage, usesToDie, blocked, caveat }) => (
          <tr key={move}>
            <th scope="row">
              <Link href={addressOf?.(move)}>{name}</Link>
              <Tags
                of={[
                  ...elementsOf(damageTypes),
                  blocked?.damage && `${figureText(blocked.damage)} through a block`,
                  caveat && sentence(caveat),
                ]}
              />
            </th>
            <td>{known(damage)}</td>
            <td>{known(usesToDie)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
