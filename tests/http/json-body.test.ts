import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonBody } from '../../api/http/json-body.ts';
import { LIMITS } from '../../api/limits.ts';
import { serverFor } from './helpers.ts';

const FILLING = '0,'.repeat(6000);

function outcome(text) {
  try {
    return JSON.stringify(parseJsonBody(Buffer.from(text)));
  } catch ({ code }) {
    return code;
  }
}

function expected(text) {
  try {
    return JSON.stringify(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch {
    return 'INVALID_JSON';
  }
}

test.each([
  ['a field named __proto__', `[${FILLING}{"__proto__":{"a":1}}]`],
  ['a byte order mark', `\uFEFF[${FILLING}1]`],
  ['Chinese and emoji', `[${FILLING}"${'圣父😀'.repeat(3000)}"]`],
  ['a zero-width space in a string', `[${FILLING}"a\uFEFFb"]`],
  ['escaped surrogates', `[${FILLING}"\\ud83d\\ude00 \\ud83d x \\ude00\\ud83d\\n"]`],
  ['spaces at the end', `[${FILLING}1]${' '.repeat(9000)}`],
  ['no end', `[${FILLING}1`],
  ['a comma too many', `[${FILLING}]`],
  ['a second value', `[${FILLING}1] 1`],
  ['a second value after a gap', `[${FILLING}1]${' '.repeat(9000)}{}`],
  ['a line break in a string', `[${FILLING}"a\nb"]`],
])('a large body with %s is read as JSON.parse reads it', (_name, text) => {
  expect(outcome(text)).toBe(expected(text));
});

test('so is one that ends in any JSON, whole or with a letter changed', () => {
  const change = fc.option(fc.tuple(fc.nat(), fc.constantFrom(...'",:[]{}\\0-.eu ', '')));
  const property = fc.property(fc.json({ maxDepth: 4, stringUnit: 'grapheme' }), change, (json, changed) => {
    const letters = [...json];
    if (changed) letters[changed[0] % letters.length] = changed[1];
    const text = `[${FILLING}${letters.join('')}]`;
    expect(outcome(text)).toBe(expected(text));
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test.each(['{}', '[ ]', '0', '"a,b"'])('a body of too many values like %s is refused unparsed', async (value) => {
  const server = await serverFor();
  // The body itself and its list count too.
  const bodyOf = (values) => `{"queries":[${Array(values - 2).fill(value)}]}`;
  expect((await server.post('/v1/verdicts', bodyOf(LIMITS.jsonValues))).body.code).toBe('LIMIT_EXCEEDED');
  expect((await server.post('/v1/verdicts', bodyOf(LIMITS.jsonValues + 1))).body).toMatchObject({
    status: 413,
    detail: 'The body has 50001 values; the limit is 50000.',
  });
});
