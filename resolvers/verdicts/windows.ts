import { requiredWith } from '../../core/errors.ts';
import { windowGuide } from '../../core/matchups/windows.ts';
import { findFighter, findMove } from '../../core/names/lookups.ts';
import { BAND_KINDS } from '../../core/timeline.ts';
import { checkLang } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import {
  described,
  enumeration,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  prose,
  reference,
  text,
} from '../schema.ts';
import { mechanicSchema, rulesetSchema, verdictParameters } from './parameters.ts';
import { fighterRefSchema } from './references.ts';
import { headlineSchema, talentRefSchema, timingSchema } from './schema.ts';

export const bandKindSchema = enumeration('WindowKind', 'What a window is for.', BAND_KINDS);

const windowGuideSchema = object('WindowGuide', 'When a mechanic works.', {
  rules: rulesetSchema,
  headline: headlineSchema,
  summary: prose('The windows in a few sentences.'),
  windows: list(
    'By fighter, move and part.',
    object('FighterWindow', "One window of one of a fighter's rows.", {
      defender: described(fighterRefSchema, 'Whose window it is.'),
      move: integer("The move's number."),
      part: integer('The part, from 1.'),
      name: text("The move's name."),
      priority: nullable(integer("The row's counter priority.")),
      kind: bandKindSchema,
      start: number("Where it opens, as a fraction of the part's animation."),
      end: number('Where it closes.'),
      dispute: nullable(
        prose("How the game's own animation data contradicts it, or that only the article or the scripts have it."),
      ),
      needsTalent: nullable(integer('The talent that unlocks the move.')),
      requires: list('The talents that must be bought for the window to do anything.', talentRefSchema),
      timing: timingSchema,
    }),
  ),
});

export const windows = defineOperation({
  name: 'windows',
  summary: 'When to counter, parry, block or dodge',
  description: "A fighter's timing windows for one mechanic, or for all.",
  input: parameters({
    defender: optional(reference('Whose windows: an id, slug, name or alias. Left out, every playable hero.')),
    mechanic: optional(mechanicSchema),
    using: optional(reference("One of the defender's moves, by number or name.")),
    rules: verdictParameters.rules,
    lang: verdictParameters.lang,
  }),
  output: windowGuideSchema,
  examples: [{ defender: 'terrence', mechanic: 'COUNTER' }, { mechanic: 'PARRY' }],
  cost: (_, { defender }) => (defender === undefined ? 200 : 40),
  answer({ facts }, input) {
    const defender = input.defender === undefined ? undefined : findFighter(facts, input.defender, 'HERO', 'defender');
    if (input.using !== undefined && !defender) throw requiredWith('defender', 'using');
    return windowGuide(facts, {
      defender: defender?.id,
      mechanic: input.mechanic,
      using: defender && input.using !== undefined ? findMove(defender, input.using, 'using') : undefined,
      rules: input.rules,
      lang: checkLang(facts, input.lang),
    });
  },
});
