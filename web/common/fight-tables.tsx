import type { VNode } from 'preact';
import type { Fight, FightThreat, Range } from '../../client/index.ts';
import type { Say } from '../../messages/say.ts';
import { Tags } from './card.tsx';
import { useSay, withElements } from './language.tsx';
import { Link } from './links.tsx';
import { effectTags } from './move-table.tsx';
import { NumberTable } from './number-table.tsx';

/** The two figures that a fight comes down to, and whom they are for. */
export function FightScore({ fight, isEstimate }: { fight: Fight; isEstimate: boolean }): VNode {
  const say = useSay();
  const { hero, level, whole } = fight;
  const attack = fight.attacks.find(({ move }) => move === fight.attack);
  const threat = fight.threats.find(({ move }) => move === fight.threat);
  const rounds = whole.stages.length === 1 ? whole.stages[0]?.rounds : null;
  const uses = (count: Range): VNode => <b>{say('page.uses', { count })}</b>;

  function win(slot: (figure: VNode) => string): string {
    if (rounds) return say('page.winsInRounds', { rounds: slot(<b>{say('page.rounds', { count: rounds })}</b>) });
    if (!whole.uses || !attack)
      return say('page.winsUncounted', { stages: slot(<b>{say('page.stages', { count: whole.stages.length })}</b>) });
    return say('page.winsWhole', { uses: slot(uses(whole.uses)), move: attack.name, caveat: attack.caveat });
  }

  return (
    <div class="score">
      {attack && <p>{withElements(win)}</p>}
      {threat?.usesToDie && (
        <p class="against">
          {withElements((slot) =>
            say('page.youDie', {
              uses: slot(uses(threat.usesToDie as Range)),
              move: threat.name,
              caveat: threat.caveat,
            }),
          )}
        </p>
      )}
      {fight.absence && <small class="absence">{fight.absence}</small>}
      {level !== null && <small>{say('page.scoreFor', { hero: hero.name, level, isEstimate })}</small>}
    </div>
  );
}

/** The stages in order, and then what Sanity, Executions and the arena add. */
export function courseOf({ whole, phaseChange, sanity, execution, hazards }: Fight): string[] {
  const texts = [...whole.stages, phaseChange, { text: phaseChange?.putOff }, sanity, { text: execution }, ...hazards];
  return texts.flatMap((each) => each?.text ?? []);
}

interface Props {
  fight: Fight;
  /** Where the working of a move's damage is. */
  addressOf?(move: number): string | undefined;
}

export function AttackTable({ fight, addressOf }: Props): VNode {
  const say = useSay();
  return (
    <NumberTable
      headings={[say('page.yourAttack'), say('label.damage'), say('page.usesForBar')]}
      rows={fight.attacks.map(
        ({
          move,
          name,
          damage,
          usesToKill,
          usesToWeaken,
          expectedDamage,
          overTime,
          hitsToFlinch,
          damagePerStamina,
          caveat,
        }) => [
          <>
            <Link href={addressOf?.(move)}>{name}</Link>
            <Tags
              of={[
                expectedDamage && say('page.withCriticals', { damage: expectedDamage }),
                usesToWeaken && say('page.weakensIn', { uses: usesToWeaken }),
                hitsToFlinch && say('page.flinchesIn', { hits: hitsToFlinch }),
                damagePerStamina && say('page.perStamina', { damage: damagePerStamina }),
                caveat && say('common.sentence', { clause: caveat }),
                ...overTime.map(({ text }) => text),
              ]}
            />
          </>,
          damage,
          usesToKill,
        ],
      )}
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
      rows={fight.threats.map(
        ({
          move,
          name,
          damageTypes,
          damage,
          usesToDie,
          usesToDieAbnormal,
          killsOutright,
          warnings,
          hazards,
          overTime,
          blocked,
          caveat,
        }) => [
          <>
            <Link href={addressOf?.(move)}>{name}</Link>
            <Tags
              of={[
                ...effectTags(say, { damageTypes, statuses: [] }),
                blockText(say, blocked),
                usesToDieAbnormal &&
                  usesToDieAbnormal.max !== usesToDie?.max &&
                  say('page.killsAbnormalIn', { uses: usesToDieAbnormal }),
                !killsOutright && caveat && say('common.sentence', { clause: caveat }),
              ]}
            />
            <Tags of={[[...warnings, ...[...hazards, ...overTime].map(({ text }) => text)].join(' ') || null]} />
          </>,
          damage,
          usesToDie,
        ],
      )}
    />
  );
}
