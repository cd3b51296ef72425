import type { VNode } from 'preact';
import type { FighterWindow, Verdict } from '../../../client/index.ts';
import { MECHANIC_LABELS } from '../../../core/labels.ts';
import { MECHANIC_FIELDS } from '../../../core/matchups/types.ts';
import { rounded } from '../../../core/wording.ts';
import { labelOf } from '../../common/labels.ts';
import { Mark } from '../../common/mark.tsx';
import { type Call, inputOf } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { Checks } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { Choice } from '../parts/fields.tsx';
import { Answered, Notes, Split } from '../parts/layout.tsx';
import { FighterPicker, MechanicPicker, MovePicker, mechanicOf, RulesPicker } from '../parts/pickers.tsx';
import { TalentPicker } from '../parts/talents.tsx';
import { Timeline } from '../parts/timeline.tsx';
import { pick, usePlace } from '../place.ts';
import { Outcome, Parts, Related, WHAT_IFS, WhatIfs } from './verdict-details.tsx';

const FIELDS = 'verdict coverage reason summary window { start end } checks { code status detail source } caveats';
const USING = ['using', 'usingPart'];

export function VerdictView(): VNode {
  const { params } = usePlace();
  const { mechanic: _mechanic, ...input } = inputOf(params);
  const reply = useReply({ operation: MECHANIC_FIELDS[mechanicOf(params) ?? 'COUNTER'], input });
  const guide = useData({ operation: 'windows', input: inputOf(pick(params, 'defender', 'rules')) });
  const credits = useData({ operation: 'dataset', input: {} })?.sources;
  const windows = guide?.windows ?? [];
  const answer = reply.problem ? undefined : reply.answer;

  return (
    <Split controls={<Controls windows={windows} />}>
      <Answered reply={reply}>
        {(verdict) => <Headline verdict={verdict} windows={windows} isStale={reply.isStale} />}
      </Answered>
      <WhatIfs answer={reply.answer} />
      {answer && (
        <>
          <Parts verdict={answer.data} />
          <Checks checks={answer.data.checks} credits={credits} />
          <Outcome verdict={answer.data} />
          <Related verdict={answer.data} />
          <Notes title="Assumptions" notes={answer.data.assumptions} />
          <Copy call={answer.call} fields={FIELDS} table={tableFor(answer.call)} />
        </>
      )}
    </Split>
  );
}

function Controls({ windows }: { windows: FighterWindow[] }): VNode {
  const { params } = usePlace();
  const rows = new Map(windows.map(({ move, part, name }) => [`${move}.${part}`, `${move}. ${name}, part ${part}`]));
  // A question can name a move without a part.
  const whole = params.usingPart ? undefined : windows.find(({ move }) => `${move}` === params.using);
  if (whole) rows.set(`${whole.move}`, `${whole.move}. ${whole.name}`);
  return (
    <>
      <FighterPicker name="defender" resets={[...USING, 'talents', 'usingPriority', 'usingGuard']} />
      <MechanicPicker resets={[...USING, ...WHAT_IFS]} />
      <FighterPicker name="attacker" blank={params.trap && 'A trap'} resets={['move', 'part', 'trap', ...WHAT_IFS]} />
      <MovePicker blank="Any move" resets={WHAT_IFS} />
      <Choice
        label="Defender's move"
        name="using"
        blank="The best one"
        value={[params.using, params.usingPart].filter(Boolean).join('.')}
        options={[...rows].map(([value, label]) => ({ value, label }))}
        changesFor={(row) => ({ using: row.split('.')[0], usingPart: row.split('.')[1] })}
      />
      <RulesPicker />
      <TalentPicker hero={params.defender} />
    </>
  );
}

interface HeadlineProps {
  verdict: Verdict;
  windows: FighterWindow[];
  isStale: boolean;
}

function Headline({ verdict, windows, isStale }: HeadlineProps): VNode {
  const { params } = usePlace();
  const { defender, using, window, caveats } = verdict;
  const bands = windows.filter(
    (band) => band.defender.id === defender.id && band.move === using?.move && band.part === using.part,
  );

  return (
    <section class="card headline" data-verdict={verdict.verdict}>
      <h2 aria-live="polite">
        <Mark of={verdict.verdict}>{labelOf(verdict.verdict)}</Mark> <span class="asked">{questionOf(verdict)}</span>
      </h2>
      <Timeline
        bands={bands}
        fraction={sliderPosition(params.fraction, verdict, isStale)}
        rest={window ? rounded((window.start + window.end) / 2) : 0}
        caption={
          using
            ? `${defender.name}'s ${using.name} (move ${using.move}, part ${using.part}), from its start at 0 to its end at 1.`
            : `No move of ${defender.name}'s applies, so there is no window to draw.`
        }
      />
      <p class="summary">{verdict.summary}</p>
      <Notes title="Caveats" notes={caveats} />
    </section>
  );
}

/** Until the reply comes, the slider follows the hand. Then it takes the server's reading, as a URL may say "20%". */
function sliderPosition(asked: string | undefined, verdict: Verdict, isStale: boolean): number | undefined {
  if (!asked) return undefined;
  if (isStale && !Number.isNaN(Number(asked))) return Number(asked);
  return verdict.fraction ?? undefined;
}

function questionOf({ mechanic, defender, attacker, trap, move, part, against }: Verdict): string {
  const name = against?.move === move ? ` (${against.name})` : '';
  const attack = [
    attacker?.name ?? trap?.name,
    move !== null && `move ${move}${name}`,
    part !== null && `part ${part}`,
  ];
  const target = attack.filter(Boolean).join(', ');
  return `${defender.name}'s ${MECHANIC_LABELS[mechanic].toLowerCase()}${target && ` against ${target}`}`;
}

/** One verdict is no table, so its wikitext is the table that it is a cell of. */
function tableFor({ input: { defender, attacker, talents, rules } }: Call): Call {
  return attacker
    ? { operation: 'matchup', input: { defender, attacker, talents, rules } }
    : { operation: 'windows', input: { defender, rules } };
}
