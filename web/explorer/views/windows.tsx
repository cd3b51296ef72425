import type { VNode } from 'preact';
import type { FighterWindow } from '../../../client/index.ts';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered, Card, Notes, Split } from '../parts/layout.tsx';
import { FighterPicker, MechanicPicker, RulesPicker } from '../parts/pickers.tsx';
import { Lanes } from '../parts/timeline.tsx';
import { usePlace } from '../place.ts';

const FIELDS = 'summary windows { defender { name } move part name kind start end dispute }';

export function WindowsView(): VNode {
  const reply = useReply({ operation: 'windows', input: inputOf(usePlace().params) });
  const controls = (
    <>
      <FighterPicker name="defender" blank="Every hero" resets={['using']} />
      <MechanicPicker blank="Every mechanic" />
      <RulesPicker />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {({ summary, windows }, call) => (
          <>
            <Card title="When to press">
              <p class="aside">
                {windows.length > 0 ? 'Each lane runs from the start of the animation, 0, to its end, 1.' : summary}
              </p>
              {[...byRow(windows)].map(([row, bands]) => (
                <div key={row}>
                  <h3>{row}</h3>
                  <Lanes bands={bands} />
                </div>
              ))}
            </Card>
            <Notes title="Disputes" notes={[...new Set(windows.flatMap(({ dispute }) => dispute ?? []))]} />
            <Copy call={call} fields={FIELDS} table={call} />
          </>
        )}
      </Answered>
    </Split>
  );
}

function byRow(windows: FighterWindow[]): Map<string, FighterWindow[]> {
  const rows = new Map<string, FighterWindow[]>();
  for (const window of windows) {
    const row = `${window.defender.name}: ${window.name} (move ${window.move}, part ${window.part})`;
    rows.set(row, [...(rows.get(row) ?? []), window]);
  }
  return rows;
}
