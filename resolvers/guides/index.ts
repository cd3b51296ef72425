import { guide as guideTo } from '../../core/guides/guide.ts';
import { findFighter } from '../../core/names/lookups.ts';
import { encounterMeant } from '../../core/stats.ts';
import { buildParameters } from '../fights/build-parameters.ts';
import { checkLang } from '../languages.ts';
import { talentsForTable } from '../matchups/talents.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { described, integer, optional, parameters, reference } from '../schema.ts';
import { verdictParameters } from '../verdicts/parameters.ts';
import { rowsAskedAbout } from '../verdicts/verdict.ts';
import { guideSchema } from './schema.ts';

const { journey, rules, lang } = verdictParameters;

/** Every hero's answers to a row are judged, and few of them written out. */
const COST_OF_A_ROW = 15;
/** The fight, the patterns and the advice take their time however few rows the enemy has. */
const BASE_COST = 500;

export const guide = defineOperation({
  name: 'guide',
  summary: 'How to fight an enemy',
  description:
    'How to win: its tips, worst attacks, phases and weaknesses, where to stand, what to bring, and the heroes who suit it. ' +
    'With a `defender`, each attack gets one piece of advice and its timing. With no level and no attribute, the hero is as one usually arrives there.',
  input: parameters({
    attacker: reference('The enemy: an id, slug, name or alias. The name of an encounter picks that fight.'),
    defender: optional(reference('The playable hero to give advice to.')),
    ...buildParameters,
    talents: optional(
      described(
        buildParameters.talents,
        "The hero's talents: `all`, `none`, `starting`, or with a `defender` a list. Left out, advice may need any that can be bought by then.",
      ),
    ),
    journey,
    phase: optional(integer('Only the attacks of this phase, with its stats.', { minimum: 1, maximum: 99 })),
    rules,
    lang,
  }),
  output: guideSchema,
  examples: [
    { attacker: 'archer-fiend', defender: 'elena' },
    { attacker: 'holy-father' },
    { attacker: 'holy-father', defender: 'terrence', phase: 2 },
  ],
  cost: ({ facts }, { attacker }) => BASE_COST + rowsAskedAbout(facts, { attacker }) * COST_OF_A_ROW,
  answer({ facts }, input) {
    const enemy = findFighter(facts, input.attacker, 'ENEMY', 'attacker');
    const hero = input.defender === undefined ? undefined : findFighter(facts, input.defender, 'HERO', 'defender');
    return guideTo(facts, {
      ...input,
      attacker: enemy.id,
      defender: hero?.id,
      talents: talentsForTable(hero, input.talents),
      encounter: encounterMeant(enemy, input.attacker),
      lang: checkLang(facts, input.lang),
    });
  },
});

export const guideOperations: Operation[] = [guide];
