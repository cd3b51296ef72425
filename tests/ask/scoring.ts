import { readFileSync } from 'node:fs';
import { askOperation } from '../../ask/index.ts';
import { InputError } from '../../core/errors.ts';

function valuesOf(understood) {
  return Object.values(understood).flat();
}

/** The fields of a label that a reply gets wrong. */
function faultsOf(reply, { kinds, fighters = [], says, ...label }) {
  const { understood, summary } = reply;
  const isKind = kinds.includes(reply.kind) || (reply.guide !== null && kinds.includes('GUIDE'));
  return [
    !isKind && `kind is not ${kinds.join(' or ') || 'a refusal'}`,
    ...fighters.map((slug) => !valuesOf(understood).includes(slug) && `${slug} is missing`),
    ...['defender', 'mechanic', 'move'].map(
      (field) => field in label && understood[field] !== label[field] && `${field} is not ${label[field]}`,
    ),
    says && !new RegExp(says).test(summary) && `the summary does not say ${says}`,
  ].filter(Boolean);
}

function judge(snapshot, label) {
  try {
    const reply = askOperation.run(snapshot, { q: label.q });
    const faults = faultsOf(reply, label);
    const got = `${reply.kind} ${reply.understood.path}: ${reply.summary}`;
    return { q: label.q, result: faults.length === 0 ? 'right' : 'misread', faults, got };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { q: label.q, result: label.kinds.length === 0 ? 'right' : 'refused', faults: [], got: error.message };
  }
}

/** Asks each question of a file of labelled questions, one JSON object a line. docs/contributing.md has the format. */
export function score(snapshot, file) {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '');
  const results = lines.map((line) => judge(snapshot, JSON.parse(line.trim())));
  const count = (result) => results.filter((each) => each.result === result).length;
  return {
    results,
    total: results.length,
    right: count('right'),
    refused: count('refused'),
    misread: count('misread'),
  };
}

export function resultText({ q, result, faults, got }) {
  return `${result.toUpperCase()} ${q}\n    ${faults.length > 0 ? `(${faults.join('; ')}) ` : ''}${got}`;
}
