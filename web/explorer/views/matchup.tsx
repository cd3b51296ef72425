import type { VNode } from 'preact';
import { MatchupTable } from '../../common/matchup-table.tsx';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered, Card, Notes, Split } from '../parts/layout.tsx';
import { FighterPicker, RulesPicker } from '../parts/pickers.tsx';
import { TalentPicker } from '../parts/talents.tsx';
import { addressOf, pick, usePlace } from '../place.ts';

const FIELDS = 'summary moves { move name best counter { verdict } parry { verdict } block { verdict } } caveats';

export function MatchupView(): VNode {
  const asked = pick(usePlace().params, 'defender', 'attacker', 'talents', 'rules', 'lang');
  const isPair = asked.defender && asked.attacker;
  const reply = useReply(isPair ? { operation: 'matchup', input: inputOf(asked) } : null);
  const controls = (
    <>
      <FighterPicker name="defender" resets={['talents']} />
      <FighterPicker name="attacker" />
      <RulesPicker />
      <TalentPicker hero={asked.defender} />
    </>
  );

  return (
    <Split controls={controls}>
      {isPair ? (
        <Answered reply={reply}>
          {(matchup, call) => (
            <>
              <Card title={`${matchup.defender.name} against ${matchup.attacker.name}`}>
                <p class="summary">{matchup.summary}</p>
                <MatchupTable
                  matchup={matchup}
                  addressOf={(mechanic, move, part) => addressOf({ view: 'verdict', mechanic, ...asked, move, part })}
                />
              </Card>
              <Notes title="Assumptions" notes={matchup.assumptions} />
              <Copy call={call} fields={FIELDS} table={call} />
            </>
          )}
        </Answered>
      ) : (
        <p class="card">Pick a defender and an attacker.</p>
      )}
    </Split>
  );
}
