import type { VNode } from 'preact';
import type { AnsweredMove, Answers } from '../../../client/index.ts';
import { MECHANIC_LABELS } from '../../../core/labels.ts';
import { MECHANICS } from '../../../core/verdicts/types.ts';
import { Mark } from '../../common/mark.tsx';
import { CellLink, Footnotes } from '../../common/matchup-table.tsx';
import { Scroller } from '../../common/scroller.tsx';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Copy } from '../parts/copy.tsx';
import { Answered, Card, Notes, Split } from '../parts/layout.tsx';
import { FighterPicker, MovePicker, RulesPicker } from '../parts/pickers.tsx';
import { TalentPicker } from '../parts/talents.tsx';
import { addressOf, pick, usePlace } from '../place.ts';

const FIELDS = 'summary moves { move name ways { defender { name } mechanic verdict window { start end } } } caveats';

export function AnswersView(): VNode {
  const { params } = usePlace();
  const reply = useReply({ operation: 'answers', input: inputOf(params) });
  const controls = (
    <>
      <FighterPicker name="attacker" resets={['move', 'part']} />
      <MovePicker blank="Every move" />
      <FighterPicker name="defender" blank="Every hero" heroesOnly resets={['talents']} />
      <RulesPicker />
      <TalentPicker hero={params.defender} />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {(answers, call) => (
          <>
            <Card title={`Answers to ${answers.attacker.name}`}>
              <p class="summary">{answers.summary}</p>
              {answers.moves.map((move) => (
                <Ways key={move.move} answers={answers} move={move} />
              ))}
              <Footnotes caveats={answers.caveats} />
            </Card>
            <Notes title="Assumptions" notes={answers.assumptions} />
            <Copy call={call} fields={FIELDS} table={call} />
          </>
        )}
      </Answered>
    </Split>
  );
}

function Ways({ answers, move: { move, name, ways } }: { answers: Answers; move: AnsweredMove }): VNode {
  const { params } = usePlace();
  const asked = { attacker: answers.attacker.slug, move, ...pick(params, 'part', 'talents', 'rules') };
  const mechanics = MECHANICS.filter((mechanic) => ways.some((way) => way.mechanic === mechanic));
  return (
    <>
      <h3>
        <span class="number">{move}</span> {name}
      </h3>
      <Scroller label={`Answers to move ${move}`}>
        <table>
          <thead>
            <tr>
              <th scope="col">Hero</th>
              {mechanics.map((mechanic) => (
                <th key={mechanic} scope="col">
                  {MECHANIC_LABELS[mechanic]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {answers.defenders.map((hero) => (
              <tr key={hero.id}>
                <th scope="row">{hero.name}</th>
                {mechanics.map((mechanic) => {
                  const way = ways.find((way) => way.defender.id === hero.id && way.mechanic === mechanic);
                  const href = addressOf({ view: 'verdict', mechanic, defender: hero.slug, ...asked });
                  return (
                    <td key={mechanic}>
                      {way ? (
                        <CellLink cell={way} href={href} />
                      ) : (
                        <a class="cell" href={href}>
                          <Mark of="NO">No</Mark>
                        </a>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
