import type { VNode } from 'preact';
import { Card, SentenceCards } from '../../common/card.tsx';
import { AttackTable, courseOf, FightScore, ThreatTable } from '../../common/fight-tables.tsx';
import { useSay } from '../../common/language.tsx';
import type { Call } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Assumptions, Lead } from '../parts/layout.tsx';
import { type Params, pick } from '../place.ts';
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

const BEARS_ON_BOTH = ['enemyStatuses', 'health', 'hypothetical', 'egg'];
const BEARS_ON_DEALT = ['weakPoint', 'bleeding', 'attack', 'critRate', 'critDamage'];
const BEARS_ON_TAKEN = [
  'defence',
  ...['fire', 'poison', 'arcane', 'dark', 'pierce'].map((type) => `${type}Resistance`),
];

export function fightCall({ defender, attacker, ...params }: Params): Call<'fight'> {
  return callOf('fight', { ...params, hero: defender, enemy: attacker });
}

export function FightView(): VNode {
  const say = useSay();
  const { params, hasOwnLevel, linkTo } = usePageContext();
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
    defender: { label: say('label.hero'), options: heroes },
    attacker: { label: say('label.enemy'), options: enemies },
    ...phaseControl(enemy),
    ...(places.length > 1 && {
      enemyStats: {
        label: say('explorer.fight.where'),
        blank: say('choice.firstMet'),
        options: places.map(({ context, label }) => ({ value: context, label })),
      },
    }),
    using: { label: say('explorer.fight.yourAttack'), blank: say('choice.usual'), options: attacks },
    ...((enemy?.weakPoint || enemy?.hasWeakPoint) && { weakPoint: {} }),
    sanityBar: {},
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={(fight) => (
        <Lead
          word={say('label.against', { hero: fight.hero.name, enemy: fight.enemy.name })}
          control={<FightScore fight={fight} isEstimate={!hasOwnLevel} />}
          sentence={fight.summary}
        />
      )}
    >
      {(fight, call) => {
        const { hero, enemy, quickerKill, longerLife } = fight;
        const foe = fight.encounter ?? enemy.slug;
        const usualLevel = hasOwnLevel ? null : fight.level;
        // The working of a row rests on all that the row does.
        const dealt = (move: number): string =>
          linkTo({
            view: 'damage',
            attacker: referenceTo(roster, hero, 'attacker'),
            defender: foe,
            move,
            usualLevel,
            bearing: fight.attacks.find((attack) => attack.move === move)?.bearing,
            defenderStats: params.enemyStats,
            ...pick(params, ...BEARS_ON_BOTH, ...BEARS_ON_DEALT),
          });
        const taken = (move: number): string =>
          linkTo({
            view: 'damage',
            attacker: foe,
            defender: hero.slug,
            move,
            usualLevel,
            attackerStats: params.enemyStats,
            ...pick(params, ...BEARS_ON_BOTH, ...BEARS_ON_TAKEN),
          });
        // There a typed defence stands for the resistances too, so the working would be of another figure.
        const canShow = (move: number): boolean =>
          !params.defence ||
          fight.threats.some((each) => each.move === move && each.damageTypes?.join() === 'PHYSICAL');
        const hints = [quickerKill, longerLife].flatMap((hint) => hint?.text ?? []);
        return (
          <>
            <SentenceCards of={{ [say('page.course')]: courseOf(fight), [say('explorer.fight.nextPoints')]: hints }} />
            <Card title={say('explorer.fight.dealt')}>
              <AttackTable fight={fight} addressOf={dealt} />
            </Card>
            <Card title={say('explorer.fight.taken')}>
              <ThreatTable fight={fight} addressOf={(move) => (canShow(move) ? taken(move) : undefined)} />
            </Card>
            <Assumptions of={fight.assumptions} />
            <Copy call={call} selection={SELECTION} table={call} />
          </>
        );
      }}
    </AnswerFirst>
  );
}
