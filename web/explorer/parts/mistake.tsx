import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Problem } from '../../../client/index.ts';
import { labelOf } from '../../common/labels.ts';
import { type Fields, FieldsContext, fieldOf } from '../form/field.ts';
import { addressOf, type Params, usePlace } from '../place.ts';

/** A page means nothing without these, so leaving one out mends nothing. */
const ESSENTIAL = ['q', 'defender', 'attacker', 'hero', 'fighter', 'topic', 'hits', 'creatures'];

/** The server's refusal in the page's own words, with each of its suggestions as a link to the corrected state. */
export function Mistake({ problem }: { problem: Problem }): VNode {
  const { params } = usePlace();
  const fields = useContext(FieldsContext);
  const choices = choicesFor(fields, params, problem);
  return (
    <section class="card mistake">
      <p role="alert">{plainly(fields, problem)}</p>
      {choices.length > 0 && (
        <ul class="chips" aria-label="Suggestions">
          {choices.map(([label, choice]) => (
            <li key={label}>
              <a href={addressOf(choice)}>{label}</a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** Quoted words are the asker's own, and stay as they are. The rest are the API's names, and its codes. */
const API_WORDS = /"[^"]*"|\b[a-z]+(?:[A-Z][a-z]+|\.[a-z]\w+|\[\d+\])+|\b[A-Z]{3,}(?:_[A-Z]+)*\b/g;

export function plainly(fields: Fields, { code, detail, parameter = '' }: Problem): string {
  const named = (name: string): string => `“${fieldOf(fields, name).label}”`;
  if (code === 'UNKNOWN_PARAMETER') return `This link has a setting, "${parameter}", that this page does not take.`;
  if (code === 'MISSING_PARAMETER' && parameter) return `Fill in ${named(parameter)} to get an answer.`;
  const isLed = parameter !== '' && detail.startsWith(`${parameter} `);
  const rest = (isLed ? detail.slice(parameter.length) : detail).replace(API_WORDS, (word) => {
    if (word.startsWith('"')) return word;
    return word === word.toUpperCase() ? labelOf(word) : named(word);
  });
  return isLed ? (parameter === 'q' ? 'The question' : named(parameter)) + rest : rest;
}

type Choice = [label: string, params: Params];

function choicesFor(fields: Fields, params: Params, problem: Problem): Choice[] {
  const { code, suggestions = [], suggestionNames = [], examples = [] } = problem;
  const parameter = nameOnPage(fields, params, problem.parameter ?? '');
  const asked = examples.map((q): Choice => [q, { q }]);
  if (parameter === undefined) return asked;
  const labelFor = (text: string, index: number): string =>
    code === 'UNKNOWN_PARAMETER' ? `Use it as “${fieldOf(fields, text).label}”` : (suggestionNames[index] ?? text);
  const choices = suggestions.map(
    (text, at): Choice => [labelFor(text, at), corrected(params, parameter, problem, text)],
  );
  if (code === 'UNKNOWN_PARAMETER' || !ESSENTIAL.includes(parameter)) {
    choices.push([`Leave out “${fieldOf(fields, parameter).label}”`, { ...params, [parameter]: '' }]);
  }
  return [...choices, ...asked];
}

/** The server names an input by its place in the request, which need not be its name in the URL. */
function nameOnPage(fields: Fields, params: Params, path: string): string | undefined {
  const byPath = Object.keys(fields).filter((name) => fields[name]?.path === path);
  const leaf = path.startsWith('hits[') ? [] : (/(\w+)(\[\d+\])?$/.exec(path)?.[1] ?? []);
  return [byPath, path, leaf].flat().find((name) => params[name]);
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
