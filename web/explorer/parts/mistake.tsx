import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Problem } from '../../../client/index.ts';
import { nameWords } from '../../../core/names/key.ts';
import { moveNumberIn } from '../../../core/names/moves.ts';
import { message } from '../../../messages/message.ts';
import { type Fields, FieldsContext, fieldOf } from '../form/field.ts';
import { addressOf, type Params, usePlace } from '../place.ts';
import { type Text, useText } from '../text.ts';

/** A page means nothing without these, so leaving one out mends nothing. */
const ESSENTIAL = ['q', 'defender', 'attacker', 'hero', 'fighter', 'topic', 'hits', 'creatures'];

/** The server's refusal in the page's own words, with each of its suggestions as a link to the corrected state. */
export function Mistake({ problem }: { problem: Problem }): VNode {
  const text = useText();
  const { params } = usePlace();
  const fields = useContext(FieldsContext);
  const choices = choicesFor(fields, params, problem);
  return (
    <section class="card mistake">
      <p role="alert">{text(plainly(fields, problem))}</p>
      {choices.length > 0 && (
        <ul class="chips" aria-label={text(message('mistake.suggestions'))}>
          {choices.map(([label, choice]) => (
            <li key={text(label)}>
              <a href={addressOf(choice)}>{text(label)}</a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** A refusal that would name a parameter is worded afresh from its facts, with the label of that parameter's control. */
export function plainly(fields: Fields, problem: Problem): Text {
  const { code, detail, parameter, given, bounds, limit, conflictsWith } = problem;
  if (!parameter) return detail;
  const { label, kind } = fieldOf(fields, parameter);
  if (code === 'UNKNOWN_PARAMETER') return message('mistake.unknown', { parameter });
  if (code === 'MISSING_PARAMETER') return message('mistake.missing', { label });
  if (conflictsWith) return message('mistake.conflict', { label, other: fieldOf(fields, conflictsWith).label });
  if (limit !== undefined) return message('mistake.tooLong', { label, limit });
  if (bounds) {
    const { whole, above, min, max } = bounds;
    return message('mistake.outOfRange', { label, whole, above, min, max });
  }
  const isNoChoice = code === 'INVALID_PARAMETER' && given !== undefined && kind !== 'text';
  return isNoChoice ? message('mistake.noChoice', { label, given }) : detail;
}

type Choice = [label: Text, params: Params];

function choicesFor(fields: Fields, params: Params, problem: Problem): Choice[] {
  const { code, suggestions = [], suggestionNames = [], examples = [] } = problem;
  const parameter = nameOnPage(fields, params, problem.parameter ?? '');
  const asked = examples.map((q): Choice => [q, { q }]);
  if (parameter === undefined) return asked;
  const { label, options } = fieldOf(fields, parameter);
  const labelFor = (text: string, index: number): Text =>
    code === 'UNKNOWN_PARAMETER'
      ? message('mistake.useAs', { label: fieldOf(fields, text).label })
      : (suggestionNames[index] ?? options?.find(({ value }) => value === text)?.label ?? text);
  const choices = suggestions.map(
    (text, at): Choice => [labelFor(text, at), corrected(params, parameter, problem, text)],
  );
  if (code === 'UNKNOWN_PARAMETER' || !ESSENTIAL.includes(parameter)) {
    choices.push([message('mistake.leaveOut', { label }), { ...params, [parameter]: '' }]);
  }
  return [...choices, ...asked];
}

/** The server names an input by its place in the request, which need not be its name in the URL. */
function nameOnPage(fields: Fields, params: Params, path: string): string | undefined {
  const byPath = Object.keys(fields).filter((name) => fields[name]?.path === path);
  const leaf = path.startsWith('hits[') ? [] : (/(\w+)(\[\d+\])?$/.exec(path)?.[1] ?? []);
  return [byPath, path, leaf].flat().find((name) => params[name]);
}

function corrected(params: Params, parameter: string, { code, given = '' }: Problem, suggestion: string): Params {
  if (code === 'UNKNOWN_PARAMETER') return { ...params, [parameter]: '', [suggestion]: params[parameter] };
  const move = moveNumberIn(suggestion);
  if (parameter !== 'q') return { ...params, q: params.view ? '' : params.q, [parameter]: `${move ?? suggestion}` };

  // The words at fault come without the question's own case and punctuation.
  const atFault = new RegExp(`(?<!\\p{L})${nameWords(given).join('\\P{L}*')}(?!\\p{L})`, 'iu');
  return { ...params, q: params.q?.replace(atFault, () => (move ? `move ${move}` : suggestion.replaceAll('-', ' '))) };
}
