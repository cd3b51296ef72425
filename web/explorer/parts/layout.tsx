import type { ComponentChildren, VNode } from 'preact';
import { Notes } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import type { Call } from '../api/call.ts';
import { trouble } from '../api/replies.ts';
import type { Reply } from '../api/use-reply.ts';
import { addressOf, usePlace } from '../place.ts';
import { Mistake } from './mistake.tsx';

type Draw<Data> = (data: Data, call: Call) => ComponentChildren;

/** The answer, the mistake, or the wait for the first reply. */
export function Answered<Data>({ reply, children }: { reply: Reply<Data>; children: Draw<Data> }): VNode {
  const say = useSay();
  const { answer, problem, isStale } = reply;
  const isStuck = trouble.use() !== undefined;
  return (
    <div class="stack answer" aria-busy={isStale}>
      {problem && <Mistake problem={problem} />}
      {answer && !problem && children(answer.data, answer.call)}
      {!answer && !problem && !isStuck && <p class="card waiting">{say('explorer.waiting')}</p>}
    </div>
  );
}

interface Props<Data> {
  reply: Reply<Data>;
  /** The answer and its reason. */
  lead: Draw<Data>;
  controls: ComponentChildren;
  hasWideControls?: boolean;
  /** The details. */
  children: Draw<Data>;
}

/** The answer, then the controls, then the details. On a wide screen the controls stand at the side. */
export function AnswerFirst<Data>({ reply, lead, controls, hasWideControls, children }: Props<Data>): VNode {
  const say = useSay();
  const { answer, problem, isStale } = reply;
  return (
    <div class={hasWideControls ? 'answer-first wide' : 'answer-first'}>
      <Answered reply={reply}>{lead}</Answered>
      <section class="controls stack" aria-label={say('explorer.changeQuestion')}>
        {controls}
      </section>
      <div class="stack" aria-busy={isStale}>
        {answer && !problem && children(answer.data, answer.call)}
      </div>
    </div>
  );
}

interface LeadProps {
  /** The answer in a word or a figure. */
  word: ComponentChildren;
  /** Sets the card's colour. */
  likelihood?: string;
  sentence: string;
  /** Why the hero can't be there. */
  absence?: string | null;
  /** Stands between the two, where nothing that changes with the answer can move it. */
  control?: ComponentChildren;
  children?: ComponentChildren;
}

export function Lead({ word, likelihood, sentence, absence, control, children }: LeadProps): VNode {
  return (
    <section class="card lead headline" data-likelihood={likelihood}>
      <h2 aria-live="polite">{word}</h2>
      {control}
      <p class="summary" aria-live="polite">
        {sentence}
      </p>
      {absence && <p class="absence">{absence}</p>}
      {children}
    </section>
  );
}

/** Where the wiki and the game's scripts disagree, the same page by each. */
export function BothSides(): VNode {
  const say = useSay();
  const { params } = usePlace();
  return (
    <ul class="chips" aria-label={say('explorer.disputed')}>
      {(['ARTICLE', 'GAME'] as const).map((rules) => (
        <li key={rules}>
          <a href={addressOf({ ...params, q: '', rules })}>{say(`label.rules.${rules}`)}</a>
        </li>
      ))}
    </ul>
  );
}

/** What a figure leaves out counts among the things that it assumes. */
export function Assumptions({ of, leftOut = [] }: { of: string[]; leftOut?: string[] }): VNode {
  const say = useSay();
  const notes = leftOut.length > 0 ? [...of, say('explorer.leavesOut', { leftOut })] : of;
  return <Notes title={say('explorer.assumes')} notes={notes} />;
}
