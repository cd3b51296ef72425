import type { VNode } from 'preact';
import type { Fight, FightAttack, FightThreat, Range } from '../../client/index.ts';
import type { Say } from '../../messages/say.ts';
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

function attackNotes(say: Say, attack: FightAttack): string[] {
  const { expectedDamage, usesToWeaken, hitsToFlinch, damagePerStamina, caveat, overTime } = attack;
  return [
    expectedDamage && say('page.withCriticals', { damage: expectedDamage }),
    usesToWeaken && say('page.weakensIn', { uses: usesToWeaken }),
    hitsToFlinch && say('page.leastToFlinch', { hits: hitsToFlinch }),
    damagePerStamina && say('page.perStamina', { damage: damagePerStamina }),
    caveat && say('common.sentence', { clause: caveat }),
    ...overTime.map(({ text }) => text),
  ].flatMap((note) => note || []);
}

export function AttackTable({ fight: { attacks }, addressOf }: Props): VNode {
  const say = useSay();
  const isCounted = attacks.some(({ usesToKill }) => usesToKill);
  return (
    <NumberTable
      headings={[say('page.yourAttack'), say('label.damage'), ...(isCounted ? [say('page.usesForBar')] : [])]}
      rows={attacks.map(({ move, name, damage, usesToKill }) => [
        <Link key={move} href={addressOf?.(move)}>
          {name}
        </Link>,
        damage,
        ...(isCounted ? [usesToKill] : []),
      ])}
      notes={attacks.map((attack) => attackNotes(say, attack))}
    />
  );
}

function threatNotes(say: Say, threat: FightThreat): string[] {
  const { damageTypes, blocked, usesToDie, usesToDieAbnormal: abnormal, killsOutright, caveat } = threat;
  return [
    ...effectTags(say, { damageTypes, statuses: [] }),
    blocked?.result === 'UNBLOCKABLE'
      ? say('label.unblockable')
      : blocked && say('page.throughBlock', { damage: blocked.damage, sure: blocked.sure }),
    abnormal && abnormal.max !== usesToDie?.max && say('page.killsAbnormalIn', { uses: abnormal }),
    !killsOutright && caveat && say('common.sentence', { clause: caveat }),
    [...threat.warnings, ...[...threat.hazards, ...threat.overTime].map(({ text }) => text)].join(' '),
  ].flatMap((note) => note || []);
}

export function ThreatTable({ fight: { threats }, addressOf }: Props): VNode {
  const say = useSay();
  return (
    <NumberTable
      headings={[say('page.theirAttack'), say('label.damage'), say('label.usesToDie')]}
      rows={threats.map(({ move, name, damage, usesToDie }) => [
        <Link key={move} href={addressOf?.(move)}>
          {name}
        </Link>,
        damage,
        usesToDie,
      ])}
      notes={threats.map((threat) => threatNotes(say, threat))}
    />
  );
}
