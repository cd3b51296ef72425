import type { VNode } from 'preact';
import type { Problem } from '../../../client/index.ts';
import { addressOf, type Params, usePlace } from '../place.ts';

/** The server's refusal, with each of its suggestions as a link to the corrected state. */
export function Mistake({ problem, retry }: { problem: Problem; retry(): void }): VNode {
  const { params } = usePlace();
  const { detail, status } = problem;
  const choices = choicesFor(params, problem);

  return (
    <section class="card mistake">
      <p role="alert">{detail}</p>
      {choices.length > 0 && (
        <ul class="chips" aria-label="Suggestions">
          {choices.map(([label, choice]) => (
            <li key={label}>
              <a href={addressOf(choice)}>{label}</a>
            </li>
          ))}
        </ul>
      )}
      {(status === 0 || status >= 500) && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </section>
  );
}

type Choice = [label: string, params: Params];

function choicesFor(params: Params, problem: Problem): Choice[] {
  const { suggestions = [], examples = [] } = problem;
  const parameter = nameOnPage(params, problem.parameter ?? '');
  if (parameter === undefined) return [];
  const choices = [
    ...suggestions.map((text): Choice => [text, corrected(params, parameter, problem, text)]),
    ...examples.map((q): Choice => [q, { q }]),
  ];
  if (parameter !== 'q' && params[parameter]) choices.push([`Leave out ${parameter}`, { ...params, [parameter]: '' }]);
  return choices;
}

/** The server names a field of a body by its path, so the page's `talents` may come back as `defenderState.talents`. */
function nameOnPage(params: Params, path: string): string | undefined {
  const field = /(\w+)(\[\d+\])?$/.exec(path)?.[1] ?? path;
  if (params[path] || field === path) return path;
  return params[field] ? field : undefined;
}

function corrected(params: Params, parameter: string, { code, detail }: Problem, suggestion: string): Params {
  if (code === 'UNKNOWN_PARAMETER') return { ...params, [parameter]: '', [suggestion]: params[parameter] };
  const move = /\(move (\d+)\)$/.exec(suggestion)?.[1];
  if (parameter !== 'q') return { ...params, q: '', [parameter]: move ?? suggestion };

  // The message quotes the words at fault, without the question's own case and punctuation.
  const words = /"([^"]+)"/.exec(detail)?.[1]?.match(/[\p{L}\p{N}]+/gu) ?? [];
  const atFault = new RegExp(`(?<!\\p{L})${words.join('\\P{L}*')}(?!\\p{L})`, 'iu');
  return { q: params.q?.replace(atFault, () => (move ? `move ${move}` : suggestion.replaceAll('-', ' '))) };
}
