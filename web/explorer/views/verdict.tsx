import type { VNode } from 'preact';
import type { FighterWindow, Verdict } from '../../../client/index.ts';
import { likelihoodOf } from '../../../core/likelihood.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { capitalised } from '../../../core/wording.ts';
import { Fold, Notes, Sentences } from '../../common/card.tsx';
import { Judgement, Mark } from '../../common/mark.tsx';
import type { Call } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { Controls, type Shown } from '../form/controls.tsx';
import { inputOf, mechanicOf } from '../form/parameters.ts';
import { Checks, MomentLegend } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';
import { moveOptions, partControl, useFighterOptions, useMoves } from '../roster.ts';
import { Onward, Outcome, Parts, Related } from './verdict-details.tsx';
import { AttackTimeline, Timeline } from './verdict-timeline.tsx';

const SELECTION = 'verdict chance headline summary window { start end } checks { code status detail source } caveats';

export function VerdictView(): VNode {
  const { params } = usePlace();
  const input = inputOf({ ...params, mechanic: '' }, ['talents', 'journey', 'rules']);
  const reply = useReply({ operation: MECHANIC_TABLE[mechanicOf(params) ?? 'COUNTER'].field, input });
  const windows =
    useData({ operation: 'windows', input: inputOf(pick(params, 'defender', 'rules'), ['rules']) })?.windows ?? [];
  const credits = useData({ operation: 'dataset', input: {} })?.sources;

  return (
    <AnswerFirst
      reply={reply}
      controls={<Choices windows={windows} verdict={reply.answer?.data} />}
      lead={(verdict) => (
        <Lead word={<Word verdict={verdict} />} likelihood={likelihoodOf(verdict)} sentence={reasonOf(verdict)}>
          {verdict.timing && <p class="timing">{verdict.timing.text}</p>}
          <Timeline verdict={verdict} windows={windows} isStale={reply.isStale} />
          {verdict.basis && <p class="aside">{verdict.basis}</p>}
          {verdict.caveats.length > 0 && (
            <div class="caveats">
              <Sentences of={verdict.caveats} />
            </div>
          )}
        </Lead>
      )}
    >
      {(verdict, call) => (
        <>
          <Outcome verdict={verdict} />
          <Parts verdict={verdict} />
          <AttackTimeline verdict={verdict} />
          <Related verdict={verdict} />
          <Fold title="Every check, with its source">
            <Checks checks={verdict.checks} credits={credits} />
            <MomentLegend />
          </Fold>
          <Notes title="What this assumes" notes={verdict.assumptions} />
          <Copy call={call} selection={SELECTION} table={tableFor(call)} />
          <Onward verdict={verdict} />
        </>
      )}
    </AnswerFirst>
  );
}

/** A yes that is only partly so, or rests on a what-if, says that in its first words. */
function Word({ verdict }: { verdict: Verdict }): VNode {
  const likelihood = likelihoodOf(verdict);
  const some = verdict.move === null ? 'attacks' : 'parts';
  if (verdict.whatIfs.length === 0 || verdict.verdict === 'UNCERTAIN') return <Judgement of={verdict} some={some} />;
  const answer = likelihood === 'NO' ? 'No' : verdict.coverage === 'SOME' ? `Some ${some}` : 'Yes';
  return <Mark of={likelihood}>{answer}, if…</Mark>;
}

/** The headline without the answer that it opens with, which stands above it in large type. */
function reasonOf({ headline }: Verdict): string {
  return capitalised(headline.replace(/^[^:,]+[:,] /, ''));
}

function Choices({ windows, verdict }: { windows: FighterWindow[]; verdict?: Verdict }): VNode {
  const { params } = usePlace();
  const { defenders, attackers } = useFighterOptions();
  const moves = useMoves(params.attacker, 'attacker');
  const usable = new Map(windows.map(({ move, name }) => [`${move}`, name]));
  const parts = new Map(
    windows.filter(({ move }) => `${move}` === params.using).map(({ part }) => [`${part}`, `Part ${part}`]),
  );
  const optionsOf = (labels: Map<string, string>): Shown[string]['options'] =>
    [...labels].map(([value, label]) => ({ value, label }));
  const whatIfs = verdict?.missing.flatMap(({ parameter }) => parameter ?? []) ?? [];
  const shown: Shown = {
    defender: { options: defenders },
    mechanic: { fallback: 'COUNTER' },
    attacker: { options: attackers, blank: params.trap && 'A trap' },
    move: { options: moveOptions(moves), blank: 'Any attack' },
    ...partControl('part', moves, params.move),
    using: { options: optionsOf(usable), blank: 'The best one' },
    ...(parts.size > 1 && { usingPart: { options: optionsOf(parts), blank: 'The best one' } }),
    ...(verdict?.timing && { duration: {} }),
  };
  return <Controls shown={shown} offered={whatIfs} othersTitle="What if?" elsewhere={['fraction']} />;
}

/** One verdict is no table, so its wikitext is the table that it is a cell of. */
function tableFor({ input: { defender, attacker, talents, rules } }: Call): Call {
  return attacker
    ? { operation: 'matchup', input: { defender, attacker, talents, rules } }
    : { operation: 'windows', input: { defender, rules } };
}
