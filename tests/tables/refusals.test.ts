import { expect, it } from 'vitest';
import { inputReader } from '../../resolvers/input.ts';
import { commaList, enumeration, integer, number, optional, parameters, text } from '../../resolvers/schema.ts';

const read = inputReader(
  parameters({
    hp: optional(number('', { exclusiveMinimum: 0, maximum: 1_000_000 })),
    seconds: optional(number('', { minimum: 0, maximum: 60 })),
    level: optional(integer('', { minimum: 1, maximum: 99 })),
    offset: optional(integer('', { minimum: 0 })),
    side: optional(enumeration('Side', '', ['LEFT', 'RIGHT'])),
    q: optional(text('', { maxLength: 3 })),
    names: optional(commaList('', 2)),
  }),
);

function refusalOf(request) {
  try {
    read(request);
  } catch (error) {
    return error;
  }
  throw new Error('It was read.');
}

it.each([
  [
    { level: '100' },
    'level must be a whole number from 1 to 99, not "100".',
    { given: '100', bounds: { min: 1, max: 99, whole: true } },
  ],
  [{ hp: 0 }, 'hp must be a number above 0 and at most 1000000, not 0.', { given: '0', bounds: { above: 0 } }],
  [{ offset: {} }, 'offset must be a whole number of at least 0, not an object.', { bounds: { min: 0 } }],
  [{ side: 'rigt' }, 'side must be one of LEFT, RIGHT, not "rigt".', { given: 'rigt', suggestions: ['RIGHT', 'LEFT'] }],
  [{ q: 'four' }, 'q has 4 characters; the limit is 3.', { limit: 3 }],
  [{ names: 'a,b,c' }, 'names has too many entries; the limit is 2.', { limit: 2 }],
])('refuses %j in a whole sentence, with the facts that a page needs', (request, message, details) => {
  expect(refusalOf(request)).toMatchObject({ message, details: { parameter: Object.keys(request)[0], ...details } });
});

it('refuses a number whose point may mark the thousands, and offers both readings', () => {
  const { reason, details } = refusalOf({ hp: '1.200' });
  expect([reason.id, details.suggestions]).toEqual(['refusal.thousandsOrDecimal', ['1200', '1.2']]);
  expect(refusalOf({ offset: '1.000' }).details.suggestions).toEqual(['1000', '1']);
  expect(refusalOf({ hp: '1.234' }).details.suggestions.map((hp) => read({ hp }).hp)).toEqual([1234, 1.234]);
});

it('reads it where only one reading is possible', () => {
  expect([read({ seconds: '1.200' }), read({ hp: '0.200' }), read({ hp: 1.234 })]).toEqual([
    { seconds: 1.2 },
    { hp: 0.2 },
    { hp: 1.234 },
  ]);
});
