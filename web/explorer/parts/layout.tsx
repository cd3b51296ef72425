import type { ComponentChildren, VNode } from 'preact';
import { listed, sentence } from '../../../core/wording.ts';
import type { Call } from '../api/call.ts';
import type { Reply } from '../api/use-reply.ts';
import { Mistake } from './mistake.tsx';

/** A view's controls beside its answer. */
export function Split({ controls, children }: { controls: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div class="split">
      <section class="controls" aria-label="Choices">
        {controls}
      </section>
      <div class="stack">{children}</div>
    </div>
  );
}

interface AnsweredProps<Data> {
  reply: Reply<Data>;
  children(data: Data, call: Call): ComponentChildren;
}

/** The answer, the mistake, or the wait for the first reply. */
export function Answered<Data>({ reply, children }: AnsweredProps<Data>): VNode {
  const { answer, problem, isStale, retry } = reply;
  // A refusal that will pass leaves the answer, and a slider in it, in place.
  const isPassing = problem && (problem.status === 0 || problem.status >= 429);
  return (
    <div class="stack" aria-busy={isStale}>
      {problem && <Mistake problem={problem} retry={retry} />}
      {answer && (!problem || isPassing) && (
        <div class={problem ? 'stack outdated' : 'stack'}>{children(answer.data, answer.call)}</div>
      )}
      {!answer && !problem && <p class="card waiting">Looking it up…</p>}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Notes({ title, notes }: { title: string; notes: string[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <section class="notes">
      <h2>{title}</h2>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

export function LeftOut({ factors }: { factors: string[] }): VNode {
  return <Notes title="Left out" notes={factors.length > 0 ? [sentence(listed(factors))] : []} />;
}

export function OtherGameNote(): VNode {
  return <p class="aside">This rule is from another game, and has no bearing on Pascal's Wager.</p>;
}

/** Labelled figures. One that is `null` is left out. */
export function Figures({ of }: { of: Record<string, string | number | null> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of)
        .filter(([, value]) => value !== null)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
