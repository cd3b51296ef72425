import { describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { SPOKEN } from '../../messages/languages.ts';
import { untranslated } from '../../scripts/untranslated.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { questionsOn, textsOf } from './answers.ts';

/** What players write in Latin letters in any language, and the labels that an example gives its builds. */
const UNTRANSLATED = /\b(HP|DLC|NG|[IVX]+|Riposte|Boss|BOSS|AI|Wiki|wiki|ID|Strong|Tough)\b/g;
/** A file's name and parameters, which a user types as they are. */
const TYPED = /ES_SkillData\.lua|\b\w+=(true|false)\b|\b(using|attackerGauges|defenderGauges)\b/g;
/** German shares an alphabet with English, but none of these words. */
const ENGLISH = /\b(the|and|with|of|your|you|can|is|it|its|his|from|for|that|when|attack|damage|move|hits?|uses?)\b/i;
const RAW = /undefined|\bnull\b|NaN|\[object|[{}]|\b[a-z]+\.[a-z]+[A-Z]\w*|\b[A-Z]+_[A-Z]+\b/;

describe.each(SPOKEN.filter((lang) => lang !== 'en'))('in %s', (lang) => {
  const snapshot = builtInSnapshot();
  const isEnglish = (text) =>
    lang === 'de' ? ENGLISH.test(text) : /[A-Za-z]{2}/.test(text.replace(TYPED, '').replace(UNTRANSLATED, ''));

  it(`the catalogue is whole (npm run translate -- ${lang})`, () => {
    expect(untranslated(snapshot.facts, lang)).toEqual({ messages: [], texts: [], unused: [] });
  });

  it('no answer has an English word, a raw id or an unfilled argument', { timeout: 120_000 }, () => {
    const texts = [...questionsOn(snapshot.facts)].flatMap(([operation, input]) => [
      ...textsOf(operation.run(snapshot, { ...input, lang }), operation.output, operation.name),
    ]);
    expect(texts.length).toBeGreaterThan(10_000);
    const faults = texts.filter(
      ([path, text]) => !path.includes('.translations') && (isEnglish(text) || RAW.test(text)),
    );
    expect([...new Map(faults)]).toEqual([]);
  });

  it('every operation refuses in it', () => {
    for (const [operation, input] of new Map(questionsOn(snapshot.facts))) {
      const refusal = (() => {
        try {
          return operation.run(snapshot, { ...input, lang, x: 1 });
        } catch (error) {
          return error;
        }
      })();
      expect(refusal).toBeInstanceOf(InputError);
      expect(refusal.message).not.toMatch(/\b(is|not|no|unknown|there)\b/i);
    }
  });
});
