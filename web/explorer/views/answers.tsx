import type { VNode } from 'preact';
import { AnswersTable } from '../../common/answers-table.tsx';
import { Card, Notes } from '../../common/card.tsx';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf, mechanicOf } from '../form/parameters.ts';
import { useLinks } from '../links.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';
import { moveOptions, useFighterOptions, useMoves } from '../roster.ts';

const SELECTION =
  'summary moves { move name ways { defender { name } mechanic verdict window { start end } } } caveats';

export function AnswersView(): VNode {
  const { params } = usePlace();
  const { heroes, attackers } = useFighterOptions();
  const reply = useReply({ operation: 'answers', input: inputOf(params, ['talents', 'rules']) });
  const links = useLinks(pick(params, 'lang'));
  const shown = {
    attacker: { options: attackers },
    move: { blank: 'Every attack', options: moveOptions(useMoves(params.attacker, 'attacker')) },
    defender: { label: 'Hero', blank: 'Every hero', options: heroes },
    mechanic: { blank: 'Any' },
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={({ attacker, move, moves, headline }) => (
        <Lead word={(move !== null && moves[0]?.name) || attacker.name} sentence={headline} />
      )}
    >
      {(answers, call) => (
        <>
          {answers.moves.length > 0 && (
            <Card title="What works">
              <AnswersTable answers={answers} links={links} featured={mechanicOf(params)} />
            </Card>
          )}
          <Notes title="In full, and what this assumes" notes={[answers.summary, ...answers.assumptions]} />
          <Copy call={call} selection={SELECTION} table={call} />
        </>
      )}
    </AnswerFirst>
  );
}
