import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSay } from '../../common/language.tsx';
import { usePageContext } from '../context.ts';
import { addressOf, usePlace } from '../place.ts';

export function QuestionBox(): VNode {
  const say = useSay();
  const { params, go } = usePlace();
  const { hero, settings, enemy, move, phase } = usePageContext();
  const box = useRef<HTMLInputElement>(null);

  // Set only when the state's question changes, so that a reply never wipes what is being typed.
  useLayoutEffect(() => {
    if (box.current) box.current.value = params.q ?? '';
  }, [params.q]);

  function ask(event: Event): void {
    event.preventDefault();
    const q = box.current?.value.trim();
    // These are whom "I" and "him" mean, and what "it" does.
    if (q) go({ q, defender: hero, attacker: enemy, move, phase, lang: params.lang, ...settings });
  }

  return (
    <search>
      <form onSubmit={ask}>
        <input
          ref={box}
          aria-label={say('view.title.question')}
          autocomplete="off"
          enterkeyhint="search"
          placeholder={say('explorer.example.guide')}
        />
        <button type="submit">{say('explorer.ask')}</button>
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
