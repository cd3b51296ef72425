import type { VNode } from 'preact';
import { Card, Notes } from '../../common/card.tsx';
import { WindowList } from '../../common/window-list.tsx';
import { useData, useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { inputOf } from '../form/parameters.ts';
import { useMyHero } from '../my-hero/context.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';
import { moveOptions, useFighterOptions, useMoves } from '../roster.ts';

const SELECTION = 'summary windows { defender { name } move part name kind start end dispute }';

export function WindowsView(): VNode {
  const { params } = usePlace();
  const reply = useReply({ operation: 'windows', input: inputOf(params, ['rules']) });
  const { hero, settings } = useMyHero();
  const build = useData(
    hero ? { operation: 'build', input: inputOf({ hero, talents: settings.talents }, ['talents']) } : null,
  );
  const moves = useMoves(params.defender, 'defender').filter(({ parts }) =>
    parts.some(({ windows }) => windows.length > 0),
  );
  const shown = {
    defender: { label: 'Hero', blank: 'Every hero', options: useFighterOptions().defenders },
    mechanic: { blank: 'Any' },
    ...(params.defender && { using: { label: 'Your move', blank: 'Every move', options: moveOptions(moves) } }),
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={({ headline }) => <Lead word="When to press" sentence={headline} />}
    >
      {({ windows }, call) => (
        <>
          {[...new Set(windows.map(({ defender }) => defender.name))].map((name) => (
            <Card key={name} title={name}>
              <WindowList owned={build?.talents} windows={windows.filter(({ defender }) => defender.name === name)} />
            </Card>
          ))}
          <Notes title="What is disputed" notes={windows.flatMap(({ dispute }) => dispute ?? [])} />
          <Copy call={call} selection={SELECTION} table={call} />
        </>
      )}
    </AnswerFirst>
  );
}
