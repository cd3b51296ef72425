import type { VNode } from 'preact';
import { Card, Notes } from '../../common/card.tsx';
import { MatchupTable } from '../../common/matchup-table.tsx';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf, mechanicOf } from '../form/parameters.ts';
import { useLinks } from '../links.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';
import { useFighterOptions } from '../roster.ts';

const SELECTION = 'summary moves { move name best counter { verdict } parry { verdict } block { verdict } } caveats';

export function MatchupView(): VNode {
  const { params } = usePlace();
  const { defenders, attackers } = useFighterOptions();
  const { defender = '', attacker = '' } = params;
  // A table is of every mechanic, so that one only picks the first column.
  const input = inputOf({ ...params, mechanic: '' }, ['talents', 'rules']);
  const reply = useReply({ operation: 'matchup', input });
  const links = useLinks(pick(params, 'lang'));
  const shown = {
    defender: { options: defenders },
    attacker: { options: attackers },
    mechanic: { label: 'First column', blank: 'Whatever works' },
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={(matchup) => (
        <Lead word={`${matchup.defender.name} against ${matchup.attacker.name}`} sentence={matchup.headline}>
          <a href={links.enemy(attacker)}>The guide to this fight</a>
        </Lead>
      )}
    >
      {(matchup, call) => (
        <>
          <Card title="Move by move">
            <MatchupTable
              matchup={matchup}
              featured={mechanicOf(params)}
              addressOf={(mechanic, move, part) => links.verdict({ mechanic, defender, attacker, move, part })}
            />
          </Card>
          <Notes title="In counts, and what this assumes" notes={[matchup.summary, ...matchup.assumptions]} />
          <Copy call={call} selection={SELECTION} table={call} />
        </>
      )}
    </AnswerFirst>
  );
}
