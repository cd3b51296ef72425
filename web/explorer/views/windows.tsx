import type { VNode } from 'preact';
import { Card, Notes } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { WindowList } from '../../common/window-list.tsx';
import { useData, useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { moveOptions, useFighterOptions, useMoves } from '../roster.ts';

const SELECTION = 'summary windows { defender { name } move part name kind start end dispute }';

export function WindowsView(): VNode {
  const say = useSay();
  const { params, hero, settings } = usePageContext();
  const reply = useReply(callOf('windows', params));
  const build = useData(hero ? callOf('build', { ...settings, hero }) : null);
  const moves = useMoves(params.defender, 'defender').filter(({ parts }) =>
    parts.some(({ windows }) => windows.length > 0),
  );
  const shown = {
    defender: { label: say('label.hero'), blank: say('choice.everyHero'), options: useFighterOptions().defenders },
    mechanic: { blank: say('choice.any') },
    ...(params.defender && {
      using: { label: say('explorer.yourMove'), blank: say('choice.everyMove'), options: moveOptions(moves) },
    }),
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={({ headline }) => <Lead word={say('label.whenToPress')} sentence={headline} />}
    >
      {({ windows }, call) => (
        <>
          {[...new Set(windows.map(({ defender }) => defender.name))].map((name) => (
            <Card key={name} title={name}>
              <WindowList owned={build?.talents} windows={windows.filter(({ defender }) => defender.name === name)} />
            </Card>
          ))}
          <Notes title={say('explorer.disputed')} notes={windows.flatMap(({ dispute }) => dispute ?? [])} />
          <Copy call={call} selection={SELECTION} table={call} />
        </>
      )}
    </AnswerFirst>
  );
}
