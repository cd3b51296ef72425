import { describe, expect, it } from 'vitest';
import { BASIC_SECTIONS } from '../../core/errors.ts';
import { moveSaid, rowSaid, runsOf } from '../../core/said.ts';
import { catalogue } from '../../messages/language.ts';
import { languageFor } from '../../messages/languages.ts';
import { brief, headline, message, paragraph, sentence } from '../../messages/message.ts';
import { worded } from '../../messages/worded.ts';
import { checkLang } from '../../resolvers/languages.ts';

const say = (said, lang) => languageFor(lang).say(said);
const value = (given, lang) => say(message('common.value', { value: given }), lang);
const ogre = { name: 'Ogre', takesArticle: true, pronoun: 'his', translations: { de: 'Oger' } };
const slam = { name: 'Slam', number: 3, parts: [{ number: 1 }, { number: 2 }] };

describe('an argument', () => {
  it.each([
    [12345.67891, '12345.679'],
    [-0.0001, '0'],
    [{ min: 3, max: 5 }, '3-5'],
    [{ min: 3, max: 3.0001 }, '3'],
    [['a', 'b', 'c'], 'a, b and c'],
    [runsOf([1, 2, 3, 7, 9, 10]), '1-3, 7 and 9-10'],
    ["{name} isn't <b>read</b> as a message", "{name} isn't <b>read</b> as a message"],
    [ogre, 'the Ogre'],
  ])('%j reads as %s', (given, text) => expect(value(given)).toBe(text));

  it('takes its name from the language that is passed in', () => {
    expect(['de', 'en', 'es', 'constructor'].map((lang) => value(ogre, lang))).toEqual([
      'Oger',
      'the Ogre',
      'the Ogre',
      'the Ogre',
    ]);
  });
});

it('a paragraph leaves no gap for a sentence that is left out', () => {
  expect(say(paragraph([sentence(ogre), null, false, sentence('so')]))).toBe('The Ogre. So.');
});

it('a brief message has no numbers of moves, at any depth', () => {
  const said = sentence([moveSaid(slam), rowSaid({ move: slam, part: slam.parts[1] })]);
  expect(say(said)).toBe('Slam (move 3) and Slam (move 3, part 2).');
  expect(say(brief(said))).toBe('Slam and Slam.');
});

it('a headline is the first wording that fits, else the last one cut between characters', () => {
  const [long, short] = ['🗡'.repeat(80), 'short'].map((text) => message('common.value', { value: text }));
  expect(say(headline([long, short]))).toBe('Short.');
  expect(say(headline([long]))).toBe(`${'🗡'.repeat(69)}…`);
});

it('wording an answer leaves the answer as it was', () => {
  const answer = { figures: [{ min: 1, max: 2 }], rows: [{ note: sentence(ogre), chance: null }] };
  expect(worded(answer, languageFor('de'))).toEqual({
    figures: answer.figures,
    rows: [{ note: 'Oger.', chance: null }],
  });
  expect(answer.rows[0].note.id).toBe('common.sentence');
});

it('a message of a section that is not loaded is an error, not a blank', () => {
  expect(() => catalogue('en', [])().say(sentence('x'))).toThrow('common.sentence');
});

it("a glossary translates the facts' texts, and gives the forms of names that no rule does", () => {
  const glossary = { texts: { Slam: 'Hieb' }, forms: { Oger: { plain: 'der Oger' } } };
  const german = catalogue('de', BASIC_SECTIONS, glossary)('de');
  const answer = { using: { name: 'Slam', slug: 'Slam' }, text: sentence([ogre, slam, 0.5]) };
  expect(worded(answer, german)).toEqual({ using: { name: 'Hieb', slug: 'Slam' }, text: 'Der Oger, Hieb und 0,5.' });
});

describe('a language code', () => {
  const translations = { es: 'Ogro', 'zh-hant': '巨魔' };
  const imported = { fighters: [{ translations, talents: [] }], traps: [] };

  it.each([
    ['zh-TW', 'zh-hant'],
    ['zh-Hant-HK', 'zh-hant'],
    ['zh_CN', 'zh'],
    ['es-419', 'es'],
    ['DE-at', 'de'],
  ])('%s means %s', (asked, code) => expect(checkLang(imported, asked)).toBe(code));

  it('falls back on another script, but not on another language', () => {
    const builtIn = { fighters: [], traps: [] };
    expect(checkLang(builtIn, 'zh-TW')).toBe('zh');
    for (const asked of ['es', 'not a language']) expect(() => checkLang(builtIn, asked)).toThrow('lang');
  });
});
