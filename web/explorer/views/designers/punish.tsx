import type { VNode } from 'preact';
import { signed } from '../../../../core/other-games/punish-counter/hit.ts';
import { Card, Figures } from '../../../common/card.tsx';
import { Mark } from '../../../common/mark.tsx';
import { useData, useReply } from '../../api/use-reply.ts';
import { inputOf } from '../../form/parameters.ts';
import { Checks } from '../../parts/checks.tsx';
import { Copy } from '../../parts/copy.tsx';
import { AnswerFirst, Lead } from '../../parts/layout.tsx';
import { usePlace } from '../../place.ts';
import { labelOf } from './fields.ts';
import { GroupedControls, OtherGameNote } from './frame.tsx';
import { PUNISH_FIELDS, PUNISH_GROUPS } from './punish-fields.ts';

const SELECTION = 'punishCounter hitClass summary damage hitstun advantage knockdown checks { code status detail }';

export function PunishView(): VNode {
  const reply = useReply({ operation: 'punishCounter', input: inputOf(usePlace().params, PUNISH_FIELDS) });
  const tuning = useData({ operation: 'punishCounterTuning', input: {} })?.values;

  return (
    <AnswerFirst
      reply={reply}
      controls={<GroupedControls groups={PUNISH_GROUPS} stored={{ tuning }} />}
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
                Meter: outcome.meter ? `${Number((outcome.meter * 100).toFixed(2))}%` : null,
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
