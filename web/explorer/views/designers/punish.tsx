import type { VNode } from 'preact';
import { ACTIONS, PHASES } from '../../../../core/punish-counter/attack-state.ts';
import { signed } from '../../../../core/punish-counter/hit.ts';
import { ATTACK_PHASES, TIERS } from '../../../../core/punish-counter/tuning.ts';
import { rounded } from '../../../../core/wording.ts';
import { Card, Figures } from '../../../common/card.tsx';
import { labelOf } from '../../../common/labels.ts';
import { Mark } from '../../../common/mark.tsx';
import { useData, useReply } from '../../api/use-reply.ts';
import { amount, choice, type Fields, flag, tick } from '../../form/field.ts';
import { inputOf } from '../../form/parameters.ts';
import { Checks } from '../../parts/checks.tsx';
import { Copy } from '../../parts/copy.tsx';
import { AnswerFirst, Lead } from '../../parts/layout.tsx';
import { usePlace } from '../../place.ts';
import { GroupedControls, OtherGameNote, within } from './frame.tsx';

const SELECTION = 'punishCounter hitClass summary damage hitstun advantage knockdown checks { code status detail }';
const OF_TIER = { blank: 'As its class' };

const GROUPS: Record<string, Fields> = {
  'The hit': {
    ...within('hit', {
      tier: choice('Your hit', TIERS, { fallback: 'LIGHT' }),
      action: choice('Kind', ACTIONS, { fallback: 'STRIKE' }),
      damage: amount('Damage', { fallback: '100' }),
      hitstun: amount('Hitstun (frames)', { fallback: '12' }),
      active: amount('Active frames', { fallback: '2' }),
      recovery: amount('Recovery frames', { fallback: '7' }),
    }),
    ...within('victim', {
      phase: choice('The victim is in', PHASES, { fallback: 'STARTUP' }),
      victimAction: choice('Their move is a', ACTIONS, { path: 'action', fallback: 'STRIKE' }),
    }),
  },
  'More about the victim': within('victim', {
    framesSinceRecovery: amount('Frames since recovery', { blank: 'Long ago' }),
    framesSincePress: amount('Frames since a press', { blank: 'No press' }),
    whiffed: tick('Their move missed'),
    buttonHeld: tick('They hold a button'),
    specialPending: tick('A special is buffered'),
    invincible: tick('They are invincible'),
    noPunishCounterTaken: tick('They have armour'),
    nearWall: tick('They are near a wall'),
  }),
  'More about the hit': within('hit', {
    counterHitMultiplier: amount('Counter-hit multiplier', { blank: 'None' }),
    pushback: amount('Pushback (m)', { blank: '0' }),
    crush: tick('It crushes startup'),
    ...within('override', {
      damageMultiplier: amount('Punish multiplier', OF_TIER),
      extraHitstun: amount('Extra hitstun (frames)', { ...OF_TIER, path: 'hitstun' }),
      knockdown: flag('Knocks down', OF_TIER),
      meter: amount('Meter gained (0 to 1)', OF_TIER),
      wallCarry: amount('Wall carry (0 to 1)', OF_TIER),
    }),
  }),
  "The game's tuning": within('tuning', {
    phases: choice('Punishable in', ATTACK_PHASES, { isList: true }),
    counterHitPhases: choice('Counter-hit in', ATTACK_PHASES, { isList: true }),
    lingerFrames: amount('Lingers for (frames)'),
    bufferFrames: amount('Buffer (frames)'),
    crushMultiplier: amount('Crush multiplier'),
    tradeShare: amount("A trade's share of the bonus"),
    tradeKnockdown: flag('A trade knocks down'),
    punishWhiffs: flag('A miss can be punished'),
  }),
};

export const PUNISH_FIELDS: Fields = Object.assign({}, ...Object.values(GROUPS));

export function PunishView(): VNode {
  const reply = useReply({ operation: 'punishCounter', input: inputOf(usePlace().params, [], PUNISH_FIELDS) });
  const tuning = useData({ operation: 'punishCounterTuning', input: {} })?.values;

  return (
    <AnswerFirst
      reply={reply}
      controls={<GroupedControls groups={GROUPS} stored={{ tuning }} />}
      lead={(outcome) => {
        const { punishCounter, landed, hitClass, advantage, normalAdvantage } = outcome;
        const likelihood = punishCounter ? 'YES' : 'NO';
        const lesser = !landed ? 'No hit' : hitClass === 'NORMAL' ? 'Normal hit' : labelOf(hitClass);
        return (
          <Lead
            word={<Mark of={likelihood}>{punishCounter ? 'Punish counter' : `No: ${lesser.toLowerCase()}`}</Mark>}
            likelihood={likelihood}
            sentence={outcome.summary}
          >
            <Figures
              of={{
                Damage: outcome.damage,
                Hitstun: outcome.hitstun,
                'Frame advantage': outcome.knockdown ? 'Knockdown' : advantage === null ? null : signed(advantage),
                'On a normal hit': normalAdvantage === null || !punishCounter ? null : signed(normalAdvantage),
                Meter: outcome.meter ? `${rounded(outcome.meter * 100)}%` : null,
                Pushback: outcome.pushback ? `${outcome.pushback} m` : null,
              }}
            />
            <OtherGameNote />
          </Lead>
        );
      }}
    >
      {({ checks }, call) => (
        <>
          <Card title="What a punish counter needs">
            <Checks checks={checks} />
          </Card>
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}
