import type { VNode } from 'preact';
import { AnswersTable } from '../../common/answers-table.tsx';
import { Card, Notes } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf, mechanicOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { moveOptions, useFighterOptions, useMoves } from '../roster.ts';

const SELECTION =
  'summary moves { move name ways { defender { name } mechanic verdict window { start end } } } caveats';

export function AnswersView(): VNode {
  const say = useSay();
  const { params } = usePageContext();
  const { heroes, attackers } = useFighterOptions();
  const reply = useReply(callOf('answers', params));
  const links = useLinks();
  const shown = {
    attacker: { options: attackers },
    move: { blank: say('choice.everyAttack'), options: moveOptions(useMoves(params.attacker, 'attacker')) },
    defender: { label: say('label.hero'), blank: say('choice.everyHero'), options: heroes },
    mechanic: { blank: say('choice.any') },
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={({ attacker, move, moves, headline, absence }) => (
        <Lead word={(move !== null && moves[0]?.name) || attacker.name} sentence={headline} absence={absence} />
      )}
    >
      {(answers, call) => (
        <>
          {answers.moves.length > 0 && (
            <Card title={say('explorer.whatWorks')}>
              <AnswersTable answers={answers} links={links} featured={mechanicOf(params)} />
            </Card>
          )}
          <Notes title={say('explorer.inFullAndAssumes')} notes={[answers.summary, ...answers.assumptions]} />
          <Copy call={call} selection={SELECTION} table={call} />
        </>
      )}
    </AnswerFirst>
  );
}
