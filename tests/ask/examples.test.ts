import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { askOperation } from '../../ask/index.ts';
import { SPOKEN } from '../../messages/languages.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** By id, the questions that a catalogue offers to the player as they stand. */
function examplesIn(lang) {
  const { question, explorer, topic } = parse(readFileSync(`messages/${lang}.yaml`, 'utf8'));
  const examples = [
    ...Object.entries(question.example).map(([id, q]) => [`question.example.${id}`, q]),
    ...Object.entries(explorer.example).map(([id, q]) => [`explorer.example.${id}`, q]),
    ...Object.entries(topic).flatMap(([id, entry]) =>
      entry.question ? [[`topic.${id}.question`, entry.question]] : [],
    ),
  ];
  return new Map(examples.map(([id, q]) => [id, q.replaceAll("''", "'")]));
}

function readingOf(q) {
  const { kind, guide, lang, understood } = askOperation.run(builtInSnapshot(), { q });
  // "How do I beat him?" may be read as either, and gets the guide both ways.
  const isAdvice = guide && (kind === 'GUIDE' || kind === 'ANSWERS');
  return { kind: isAdvice ? 'GUIDE' : kind, lang, fighters: understood.fighters.toSorted(), move: understood.move };
}

describe.each(SPOKEN)("the example questions of %s, before any import of the game's tables", (lang) => {
  const own = examplesIn(lang);
  it.each([...examplesIn('en')])('%s is read as the English one, and answered in its language', (id, english) =>
    expect(readingOf(own.get(id)), own.get(id)).toEqual({ ...readingOf(english), lang }),
  );
});
