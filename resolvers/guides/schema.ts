import { THREAT_KINDS } from '../../core/guides/threats.ts';
import { WEAKNESS_KINDS } from '../../core/guides/weaknesses.ts';
import { cellFields, notes } from '../matchups/schema.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';
import {
  fighterRefSchema,
  mechanicSchema,
  moveFlagSchema,
  rangeSchema,
  rulesetSchema,
  talentRefSchema,
  timingSchema,
} from '../verdicts/schema.ts';

const forPlayers = prose('In whole sentences, for a player.');
const moveFields = {
  move: integer("The move's number."),
  name: text("The move's name."),
  damage: nullable(rangeSchema, "The damage of one whole use, on the hero as at the game's start."),
};

const adviceSchema = object('Advice', 'The most rewarding answer that is sure or probable, else the dodge.', {
  mechanic: mechanicSchema,
  ...cellFields,
  parts: list(
    "The attacker's parts that it is for. Any other that can hit must be dodged.",
    integer('A part, from 1.'),
  ),
  requires: list('The talents that must be bought for it.', talentRefSchema),
  timing: nullable(timingSchema),
  text: forPlayers,
  remarks: list(
    'What `text` says beyond the mechanic, its move and its chance, for a table that shows those.',
    prose('A sentence.'),
  ),
});

const guideMoveSchema = object('GuideMove', "One of the enemy's attacks.", {
  ...moveFields,
  phases: nullable(list('The phases in which it is used.', integer('A phase, from 1.'))),
  condition: nullable(prose('When it is used, beyond its phases.')),
  damageTypes: nullable(list('The kinds of damage that it deals.', damageTypeSchema)),
  statuses: list('What it does besides damage.', text('A status.')),
  blockable: described(moveFlagSchema, 'Whether a guard can take it.'),
  parryable: described(moveFlagSchema, 'Whether a parry box can stop it.'),
  counterable: described(moveFlagSchema, 'Whether a high enough priority can counter it.'),
  reflectable: described(moveFlagSchema, 'Whether it fires a shot that can be sent back.'),
  advice: nullable(adviceSchema, 'What to do about it. It is null without a `defender`.'),
});

const phaseSchema = object('GuidePhase', 'One phase of a fight, or one stance of an enemy that swaps between them.', {
  phase: integer('Its number, from 1.'),
  moves: list('The attacks that no earlier phase has.', integer("A move's number.")),
  text: forPlayers,
});

const weaknessSchema = object('Weakness', 'Something that works on the enemy, or is known not to.', {
  kind: enumeration('WeaknessKind', 'What a weakness is about.', WEAKNESS_KINDS),
  exploitable: flag('False for what does not work, such as a backstab on most bosses.'),
  text: forPlayers,
});

const threatSchema = object('GuideThreat', 'An attack to fear.', {
  ...moveFields,
  kinds: list('Why.', enumeration('ThreatKind', 'What makes an attack dangerous.', THREAT_KINDS)),
  text: forPlayers,
  why: prose("`text` without the move's name, for a table."),
});

const suitedHeroSchema = object('SuitedHero', 'How well a hero suits the fight.', {
  hero: described(fighterRefSchema, 'The hero.'),
  score: number('From 0 to 1: how well the hero answers the average attack, other than by dodging.'),
  text: forPlayers,
});

export const guideSchema = object('Guide', 'How to fight an enemy.', {
  attacker: described(fighterRefSchema, 'The enemy.'),
  defender: nullable(fighterRefSchema, 'The hero whom the advice is for.'),
  encounter: nullable(text('Which fight, for an enemy that is met in several forms.')),
  journey: integer('The playthrough.'),
  phase: nullable(integer('The phase, if one was asked about.')),
  rules: rulesetSchema,
  headline: prose('The one thing to know, in at most 140 characters. Its wording may change between releases.'),
  summary: prose('The guide in at most five sentences. Its wording may change between releases.'),
  phases: list('In order. There are none for a fight of one phase.', phaseSchema),
  fightNote: nullable(prose('What else changes during the fight.')),
  weaknesses: list('What works, and what does not.', weaknessSchema),
  threats: list('The worst first.', threatSchema),
  protection: nullable(prose('Which resistance helps the hero most, if the attacks are not all physical.')),
  heroes: list('Best first.', suitedHeroSchema),
  moves: list('The attacks, in number order. Roars, summonses and the like are left out.', guideMoveSchema),
  ...notes,
});
