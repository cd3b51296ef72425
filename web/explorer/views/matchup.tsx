import type { VNode } from 'preact';
import { Card, Notes } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { MatchupTable } from '../../common/matchup-table.tsx';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf, mechanicOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { useFighterOptions } from '../roster.ts';

const SELECTION = 'summary moves { move name best counter { verdict } parry { verdict } block { verdict } } caveats';

export function MatchupView(): VNode {
  const say = useSay();
  const { params } = usePageContext();
  const { defenders, attackers } = useFighterOptions();
  const { defender = '', attacker = '' } = params;
  // A table is of every mechanic, so that one only picks the first column.
  const reply = useReply(callOf('matchup', { ...params, mechanic: '' }));
  const links = useLinks();
  const shown = {
    defender: { options: defenders },
    attacker: { options: attackers },
    mechanic: { label: say('explorer.firstColumn'), blank: say('choice.whateverWorks') },
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={(matchup) => (
        <Lead
          word={say('label.against', { hero: matchup.defender.name, enemy: matchup.attacker.name })}
          sentence={matchup.headline}
          absence={matchup.absence}
        >
          <a href={links.enemy(attacker)}>{say('explorer.toGuide')}</a>
        </Lead>
      )}
    >
      {(matchup, call) => (
        <>
          <Card title={say('explorer.moveByMove')}>
            <MatchupTable
              matchup={matchup}
              featured={mechanicOf(params)}
              addressOf={(mechanic, move, part) => links.verdict({ mechanic, defender, attacker, move, part })}
            />
          </Card>
          <Notes title={say('explorer.inFullAndAssumes')} notes={[matchup.summary, ...matchup.assumptions]} />
          <Copy call={call} selection={SELECTION} table={call} />
        </>
      )}
    </AnswerFirst>
  );
}
