import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addressOf, usePlace } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';

export function QuestionBox(): VNode {
  const { params, go } = usePlace();
  const enemy = findFighter(useRoster(), params.attacker, 'attacker');
  const box = useRef<HTMLInputElement>(null);

  // Set only when the state's question changes, so that a reply never wipes what is being typed.
  useLayoutEffect(() => {
    if (box.current) box.current.value = params.q ?? '';
  }, [params.q]);

  function ask(event: Event): void {
    event.preventDefault();
    const q = box.current?.value.trim();
    // The page's enemy is whom "him" or "this" means.
    if (q) go({ q, attacker: enemy?.playable === false ? params.attacker : undefined });
  }

  return (
    <search>
      <form onSubmit={ask}>
        <input
          ref={box}
          aria-label="Question"
          autocomplete="off"
          enterkeyhint="search"
          placeholder="How do I beat the Holy Father?"
        />
        <button type="submit">Ask</button>
      </form>
    </search>
  );
}

export function Questions({ label, questions }: { label: string; questions: string[] }): VNode {
  return (
    <ul class="chips" aria-label={label}>
      {questions.map((q) => (
        <li key={q}>
          <a href={addressOf({ q })}>{q}</a>
        </li>
      ))}
    </ul>
  );
}
