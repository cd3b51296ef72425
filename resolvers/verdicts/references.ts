import { integer, number, object, text } from '../schema.ts';

export const fighterRefSchema = object('FighterRef', 'A fighter.', {
  id: integer("The game's id."),
  slug: text('Its name in a URL.'),
  name: text('Its name.'),
  lang: text('The language that `name` is in: usually `en`, where the one asked for has none.'),
});

export const rangeSchema = object('Range', 'The lowest and highest value. They are equal when the figure is exact.', {
  min: number('The lowest.'),
  max: number('The highest.'),
});
