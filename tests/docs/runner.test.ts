import { describe, expect, it } from 'vitest';
import { anchorsOf, examplesOf, relativeLinksOf } from './markdown.ts';
import { mismatch } from './matching.ts';

const block = (language, ...lines) => `${['```', language, '\n', lines.join('\n'), '\n```'].join('')}\n\n`;

describe('reading a page', () => {
  it('pairs each command with its output, across continued lines and quotes', () => {
    const page = block('console', '$ curl \\', "  -d '{", "  }'", 'one', '$ ask "Father\'s move"', 'two');
    expect(examplesOf(page)).toMatchObject([
      { line: 2, source: "curl \\\n  -d '{\n  }'", expected: 'one\n' },
      { line: 6, source: 'ask "Father\'s move"', expected: 'two\n' },
    ]);
  });

  it('runs GraphQL and marked scripts, and nothing else', () => {
    const page = [
      block('graphql', '{ a }'),
      block('json', '{}'),
      block('sh', 'npm start'),
      block('js', 'sketch()'),
      block('js', '// example.mjs'),
      'Prose.\n',
      block('text', 'unrelated'),
    ].join('');
    expect(examplesOf(page)).toMatchObject([
      { kind: 'graphql', expected: '{}\n' },
      { kind: 'js', expected: '' },
    ]);
  });

  it('finds relative links and anchors', () => {
    const page = '## The `cost` limit\n[a](api.md#errors) ![b](b.png) [c](https://example.org) `[d](e)`';
    expect(relativeLinksOf(page)).toEqual(['api.md#errors', 'b.png']);
    expect(anchorsOf(page)).toEqual(['the-cost-limit']);
  });
});

describe('comparing output', () => {
  const output = JSON.stringify({ verdict: 'NO', odds: null, parts: [{ n: 1, ok: true }, { n: 2 }, { n: 3 }] });

  it.each(['{"verdict": "NO"}', '{"parts": [{"n": 1}, {"n": 3}]}', '{"verdict":"...","odds":null', ''])(
    'accepts %s',
    (expected) => expect(mismatch(expected, output)).toBeUndefined(),
  );

  it.each([
    '{"verdict": "YES"}',
    '{"reason": null}',
    '{"odds": {}}',
    '{"parts": []}',
    '{"parts": [{"n": 3}, {"n": 1}]}',
    'verdict\nUNCERTAIN',
    'verdic.',
  ])('rejects %s', (expected) => expect(mismatch(expected, output)).toBeTypeOf('string'));
});
