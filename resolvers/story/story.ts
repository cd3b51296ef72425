import { story as storyOf } from '../../core/story/story.ts';
import { stoneSchema } from '../fights/next-talents.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { described, integer, list, nullable, object, parameters, prose, text } from '../schema.ts';
import { verdictParameters } from '../verdicts/parameters.ts';
import { fighterRefSchema, rangeSchema } from '../verdicts/references.ts';

const ROWS = 40;

const addOnHeroes = list('Who else can be there, once recruited in the expansion.', fighterRefSchema);

const encounterSchema = object('StoryEncounter', 'A boss fight, and what a player has on arriving there.', {
  order: integer("Its place among the journey's fights. The add-ons' come before the last boss."),
  enemy: described(fighterRefSchema, 'The boss.'),
  encounter: nullable(text('Which of its fights this is, for a boss that has several. It works as its name.')),
  heroes: list('Who can be there.', fighterRefSchema),
  addOnHeroes,
  level: described(rangeSchema, 'An estimate: from that of a player who hurries to the usual one.'),
  stones: list(
    'The talent stones that can have been found or bought by then, for all heroes together.',
    object('StoneCount', 'How many there are of a stone.', { stone: stoneSchema, count: integer('How many.') }),
  ),
  maxPlus: integer('How far all the upgrade stones by then enhance one trophy.'),
  text: prose('The level and the party, in words.'),
});

const chapterSchema = object('StoryChapter', 'A chapter, or a side mode.', {
  chapter: nullable(integer('Its number in the order of play. The expansion is 9, and a side mode has none.')),
  name: prose('Its name.'),
  addOn: nullable(prose('The purchase that it comes with.')),
  heroes: list('Who can be in the party at its end.', fighterRefSchema),
  addOnHeroes,
  note: nullable(prose('Who joins or leaves.')),
  fights: list('Its bosses, in order.', encounterSchema),
});

export const story = defineOperation({
  name: 'story',
  summary: 'The chapters, the party and the level at each boss',
  description: "In the order of play. Levels are estimates from the game's drops and pickups, not the makers' advice.",
  input: parameters({ journey: verdictParameters.journey, lang: langParameter }),
  output: object('Story', 'One playthrough.', {
    journey: integer('The playthrough.'),
    summary: prose('The chapters and the levels, in short.'),
    chapters: list('In the order of play, the add-ons last.', chapterSchema),
    assumptions: list('What the estimates rest on.', prose('One assumption.')),
  }),
  examples: [{}, { journey: 2 }],
  cost: () => ROWS,
  answer: ({ facts }, input) => storyOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
