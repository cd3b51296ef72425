import type { VNode } from 'preact';
import { Card, Notes, Sentences } from '../../common/card.tsx';
import { AttackTable, FightScore, ThreatTable } from '../../common/fight-tables.tsx';
import type { Call } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf } from '../form/parameters.ts';
import { useMyHero } from '../my-hero/context.ts';
import { BUILD_SETTINGS } from '../my-hero/settings.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { type Params, usePlace } from '../place.ts';
import {
  findFighter,
  moveOptions,
  phaseControl,
  referenceTo,
  useFighterOptions,
  useMoves,
  useRoster,
} from '../roster.ts';

const SELECTION = 'summary attacks { move name usesToKill { min max } } threats { move name usesToDie { min max } }';

export function fightCall({ defender, attacker, ...params }: Params): Call<'fight'> {
  return {
    operation: 'fight',
    input: inputOf({ ...params, hero: defender, enemy: attacker }, [...BUILD_SETTINGS, 'journey']),
  };
}

export function FightView(): VNode {
  const { params } = usePlace();
  const { linkTo } = useMyHero();
  const roster = useRoster();
  const { heroes, enemies } = useFighterOptions();
  const reply = useReply(fightCall(params));
  const moves = moveOptions(useMoves(params.defender, 'defender'));
  const attacks = moves.filter(({ value }) => reply.answer?.data.attacks.some(({ move }) => `${move}` === value));
  const enemy = findFighter(roster, params.attacker, 'attacker');
  const places = enemy?.boss
    ? []
    : (enemy?.stats.filter(({ journey }) => `${journey ?? params.journey ?? 1}` === (params.journey ?? '1')) ?? []);
  const shown = {
    defender: { label: 'Hero', options: heroes },
    attacker: { label: 'Enemy', options: enemies },
    ...phaseControl(enemy, 'The whole fight'),
    ...(places.length > 1 && {
      enemyStats: {
        label: 'Where',
        blank: 'Where first met',
        options: places.map(({ context }) => ({ value: context, label: context })),
      },
    }),
    using: { label: 'Your attack', blank: 'The usual one', options: attacks },
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={(fight) => (
        <Lead word={`${fight.hero.name} against ${fight.enemy.name}`} sentence={fight.summary}>
          <FightScore fight={fight} />
        </Lead>
      )}
    >
      {(fight, call) => {
        const { hero, enemy, quickerKill, longerLife } = fight;
        const foe = fight.encounter ?? enemy.slug;
        const working = (attacker: string, defender: string) => (move: number) =>
          linkTo({
            view: 'damage',
            attacker,
            defender,
            move,
            phase: params.phase,
            [attacker === foe ? 'attackerStats' : 'defenderStats']: params.enemyStats,
          });
        const hints = [quickerKill, longerLife].flatMap((hint) => hint?.text ?? []);
        return (
          <>
            {hints.length > 0 && (
              <Card title="Where the next points go">
                <Sentences of={hints} />
              </Card>
            )}
            <Card title="What you deal">
              <AttackTable fight={fight} addressOf={working(referenceTo(roster, hero, 'attacker'), foe)} />
            </Card>
            <Card title="What you take">
              <ThreatTable fight={fight} addressOf={working(foe, hero.slug)} />
            </Card>
            <Notes title="What this assumes" notes={fight.assumptions} />
            <Copy call={call} selection={SELECTION} table={call} />
          </>
        );
      }}
    </AnswerFirst>
  );
}
