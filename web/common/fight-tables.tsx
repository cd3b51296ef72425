import type { ComponentChildren, VNode } from 'preact';
import type { Fight, FightAttack, FightThreat, Range } from '../../client/index.ts';
import type { Say } from '../../messages/say.ts';
import { Tags } from './card.tsx';
import { useSay, withElements } from './language.tsx';
import { Link } from './links.tsx';
import { effectTags } from './move-table.tsx';
import { NumberTable } from './number-table.tsx';

/** The two figures that a fight comes down to. */
export function FightScore({ fight }: { fight: Fight }): VNode | null {
  const say = useSay();
  const attack = fight.attacks.find(({ move }) => move === fight.attack);
  const threat = fight.threats.find(({ move }) => move === fight.threat);
  if (!attack?.usesToKill && !threat?.usesToDie) return null;
  const scoreOf = (
    id: 'page.youWin' | 'page.youDie',
    { name, caveat }: FightAttack | FightThreat,
    count: Range,
  ): ComponentChildren =>
    withElements((slot) => {
      const uses = slot(<b>{say('page.uses', { count })}</b>);
      return say(id, { uses, move: name, phase: fight.phase, caveat });
    });
  return (
    <div class="score">
      {attack?.usesToKill && <p>{scoreOf('page.youWin', attack, attack.usesToKill)}</p>}
      {threat?.usesToDie && <p class="against">{scoreOf('page.youDie', threat, threat.usesToDie)}</p>}
    </div>
  );
}

interface Props {
  fight: Fight;
  /** Where the working of a move's damage is. */
  addressOf?(move: number): string;
}

export function AttackTable({ fight, addressOf }: Props): VNode {
  const say = useSay();
  return (
    <NumberTable
      headings={[say('page.yourAttack'), say('label.damage'), say('label.usesToKill')]}
      rows={fight.attacks.map(({ move, name, damage, usesToKill, usesToWeaken, damagePerStamina, caveat }) => [
        <>
          <Link href={addressOf?.(move)}>{name}</Link>
          <Tags
            of={[
              usesToWeaken && say('page.weakensIn', { uses: usesToWeaken }),
              damagePerStamina && say('page.perStamina', { damage: damagePerStamina }),
              caveat && say('common.sentence', { clause: caveat }),
            ]}
          />
        </>,
        damage,
        usesToKill,
      ])}
    />
  );
}

function blockText(say: Say, blocked: FightThreat['blocked']): string | undefined {
  if (!blocked) return undefined;
  if (blocked.result === 'UNBLOCKABLE') return say('label.unblockable');
  return say('page.throughBlock', { damage: blocked.damage, sure: blocked.sure });
}

export function ThreatTable({ fight, addressOf }: Props): VNode {
  const say = useSay();
  return (
    <NumberTable
      headings={[say('page.theirAttack'), say('label.damage'), say('label.usesToDie')]}
      rows={fight.threats.map(({ move, name, damageTypes, damage, usesToDie, blocked, caveat }) => [
        <>
          <Link href={addressOf?.(move)}>{name}</Link>
          <Tags
            of={[
              ...effectTags(say, { damageTypes, statuses: [] }),
              blockText(say, blocked),
              caveat && say('common.sentence', { clause: caveat }),
            ]}
          />
        </>,
        damage,
        usesToDie,
      ])}
    />
  );
}
