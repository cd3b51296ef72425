import type { VNode } from 'preact';
import type { FighterWindow, Verdict } from '../../../client/index.ts';
import { likelihoodOf } from '../../../core/likelihood.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { Fold, Sentences } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { Judgement, Mark } from '../../common/mark.tsx';
import type { Call } from '../api/call.ts';
import { useData, useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import type { Option, Shown } from '../form/field.ts';
import { callOf, mechanicOf } from '../form/parameters.ts';
import { Checks, MomentLegend } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Assumptions, BothSides, Lead } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';
import { moveOptions, partControl, useFighterOptions, useMoves } from '../roster.ts';
import { Onward, Outcome, Parts, Related } from './verdict-details.tsx';
import { AttackTimeline, Timeline } from './verdict-timeline.tsx';

const SELECTION = 'verdict chance headline summary window { start end } checks { code status detail source } caveats';

export function VerdictView(): VNode {
  const say = useSay();
  const { params, settings } = usePageContext();
  const reply = useReply(callOf(MECHANIC_TABLE[mechanicOf(params) ?? 'COUNTER'].field, { ...params, mechanic: '' }));
  const windows = useData(callOf('windows', { ...settings, defender: params.defender }))?.windows ?? [];
  const credits = useData({ operation: 'dataset', input: {} })?.sources;

  return (
    <AnswerFirst
      reply={reply}
      controls={<Choices windows={windows} verdict={reply.answer?.data} />}
      lead={(verdict) => (
        <Lead
          word={<Word verdict={verdict} />}
          likelihood={likelihoodOf(verdict)}
          control={<Timeline verdict={verdict} windows={windows} isStale={reply.isStale} />}
          sentence={verdict.why}
          absence={verdict.absence}
        >
          {verdict.reason === 'DISPUTED' && <BothSides />}
          {verdict.timing && verdict.verdict !== 'NO' && <p class="timing">{verdict.timing.text}</p>}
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
          <Fold title={say('explorer.verdict.checks')}>
            <Checks checks={verdict.checks} credits={credits} />
            <MomentLegend />
          </Fold>
          <Assumptions of={verdict.assumptions} />
          <Copy call={call} selection={SELECTION} table={tableFor(call)} />
          <Onward verdict={verdict} />
        </>
      )}
    </AnswerFirst>
  );
}

/** A yes that is only partly so, or rests on a what-if, says that in its first words. */
function Word({ verdict }: { verdict: Verdict }): VNode {
  const say = useSay();
  const likelihood = likelihoodOf(verdict);
  const some = verdict.move === null ? 'attacks' : 'parts';
  if (verdict.whatIfs.length === 0 || verdict.verdict === 'UNCERTAIN') return <Judgement of={verdict} some={some} />;
  const answer = likelihood === 'YES' && verdict.coverage === 'SOME' ? some : likelihood;
  return <Mark of={likelihood}>{say('explorer.verdict.onlyIf', { answer })}</Mark>;
}

function Choices({ windows, verdict }: { windows: FighterWindow[]; verdict?: Verdict }): VNode {
  const say = useSay();
  const { params } = usePlace();
  const { defenders, attackers } = useFighterOptions();
  const moves = useMoves(params.attacker, 'attacker');
  const usable = new Map(windows.map(({ move, name }) => [`${move}`, name]));
  const parts = new Map(
    windows
      .filter(({ move }) => `${move}` === params.using)
      .map(({ part }) => [`${part}`, say('label.partNumber', { part })]),
  );
  const optionsOf = (labels: Map<string, string>): Option[] => [...labels].map(([value, label]) => ({ value, label }));
  const shown: Shown = {
    defender: { options: defenders },
    mechanic: { fallback: 'COUNTER' },
    attacker: { options: attackers, blank: params.trap && say('choice.trap') },
    move: { options: moveOptions(moves), blank: say('choice.anyAttack') },
    ...partControl('part', moves, params.move),
    using: { options: optionsOf(usable), blank: say('choice.best') },
    ...(parts.size > 1 && { usingPart: { options: optionsOf(parts), blank: say('choice.best') } }),
    ...(verdict?.timing && { duration: {} }),
  };
  const missing = verdict?.missing ?? [];
  return (
    <Controls
      shown={shown}
      offered={missing.flatMap(({ parameter }) => parameter ?? [])}
      elsewhere={['fraction']}
      othersTitle={say('explorer.verdict.whatIf')}
      gaps={
        missing.length > 0 && say('explorer.verdict.missing', { facts: [...new Set(missing.map(({ fact }) => fact))] })
      }
    />
  );
}

/** One verdict is no table, so its wikitext is the table that it is a cell of. */
function tableFor({ input: { defender, attacker, talents, rules, lang } }: Call): Call {
  return attacker
    ? { operation: 'matchup', input: { defender, attacker, talents, rules, lang } }
    : { operation: 'windows', input: { defender, rules, lang } };
}
