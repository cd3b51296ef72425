import { ATTRIBUTES } from '../../core/facts.ts';
import { BLOCK_RESULTS } from '../../core/fights/types.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';
import { rulesetSchema } from '../verdicts/parameters.ts';
import { fighterRefSchema, rangeSchema } from '../verdicts/references.ts';
import { assumptionsSchema, caveatSchema, figure, hazardSchema } from './figures.ts';

export const attributeSchema = enumeration(
  'Attribute',
  "One of a hero's six attributes.",
  ATTRIBUTES.map((name) => name.toUpperCase() as Uppercase<typeof name>),
);

const partSchema = object('FightPart', 'One part that hits.', {
  part: integer('The part, from 1.'),
  type: nullable(damageTypeSchema, 'It is null unless the part has one known type.'),
  hits: integer('How many times it hits.'),
  raw: figure('The attack stat x rate + power, before defence.'),
  damage: figure('The damage of one hit.'),
});

const overTime = list(
  'The ailments that it starts, which come on top of `damage`. Further hits only restart one.',
  object('OverTime', 'Bleed, Burn or Poison, from start to end.', {
    name: text('Its name.'),
    hits: integer('The hits in quick succession that start it.'),
    seconds: number('How long it lasts.'),
    tick: figure('The HP that it takes each second.'),
    damage: figure('All of its ticks.'),
    text: prose('The same as a sentence.'),
  }),
);

const moveFields = {
  move: integer("The move's number."),
  name: text('Its name.'),
  hits: integer('How many hits one use has.'),
  damage: figure('One whole use, with every hit landing.'),
  caveat: caveatSchema,
};
const parts = list('Its parts, without the harmless ones.', partSchema);

const attackSchema = object('FightAttack', "One of the hero's attacks, against this enemy.", {
  ...moveFields,
  category: nullable(text('Such as `light`, `heavy` or `art`.')),
  expectedDamage: figure('The mean of one use, with criticals.'),
  overTime,
  bearing: nullable(number('The bearing that it is dealt from, if not the front: 180 for a Backstab.')),
  usesToKill: figure(
    "The uses that empty one full bar of the enemy's HP, or null for one who is beaten through its parts. `whole` counts the entire fight.",
  ),
  usesToWeaken: figure("The uses that empty the enemy's Resilience. It is null while a part keeps it full."),
  hitsToFlinch: figure("The single hits that empty the enemy's Poise outside armour: the fewest, as Poise comes back."),
  staminaCost: nullable(number('The stamina of one use.')),
  damagePerStamina: figure('It is null for an attack that costs none.'),
  parts,
});

const blockedSchema = object('BlockedThreat', "A use of an enemy's move, met with the held guard.", {
  result: nullable(
    enumeration('ThreatBlockResult', 'How the worst hit goes. `CLEAN` and `CHIP` both hold.', BLOCK_RESULTS),
    'It is null when it turns on a figure that is known only as a range.',
  ),
  damage: described(rangeSchema, 'What gets through.'),
  staminaCost: described(rangeSchema, 'What the blocks cost together.'),
  sure: flag('False while it is unknown whether every hit can be blocked at all. The figures suppose so.'),
});

const threatSchema = object('FightThreat', "One of the enemy's attacks, against this build.", {
  ...moveFields,
  damageTypes: list('Empty if unknown.', damageTypeSchema),
  phase: nullable(integer('The phase whose stats it has.')),
  killsOutright: flag("Whether it kills whatever the hero's HP, which is then its `damage`."),
  usesToDie: figure("The uses that empty the hero's HP."),
  usesToDieAbnormal: figure('The same, once the hero is Abnormal.'),
  hardestHit: figure('The damage of its hardest single hit.'),
  hitsToDie: figure("How many of those empty the hero's HP."),
  blocked: nullable(
    blockedSchema,
    'It is null for a hero with no guard, for a move with a hazard, or when a figure is unknown.',
  ),
  parts,
  overTime,
  hazards: list('What it leaves or calls down. They count in `damage`.', hazardSchema),
  warnings: list('What it does beyond its damage.', prose('A sentence or two.')),
});

const adviceSchema = object('AttributeAdvice', 'The fewest points in one attribute that better a count.', {
  attribute: attributeSchema,
  points: integer('How many more.'),
  score: integer('The score that they lead to.'),
  move: integer('The move that is counted.'),
  before: described(rangeSchema, 'The count now.'),
  after: described(rangeSchema, 'The count then.'),
  text: prose('The advice as a sentence.'),
});

const curvePointSchema = object('CurvePoint', 'The fight at one score of an attribute.', {
  score: integer('The score.'),
  level: integer('The level that it needs.'),
  hp: figure("The hero's HP."),
  attack: figure("The hero's attack stat."),
  defence: figure("The hero's defence."),
  damage: figure('One use of the attack that the summary is about.'),
  usesToKill: figure('Of that attack.'),
  threatDamage: figure('One use of the threat that the summary is about.'),
  usesToDie: figure('Of that threat.'),
});

const wholeSchema = object('WholeFight', 'The entire fight, with the attack that the summary is about.', {
  uses: figure("The uses of that attack. It is null if a stage can't be counted."),
  stages: list(
    'In order.',
    object('WholeStage', 'One stretch of a fight.', {
      phase: nullable(integer('Its phase. It is null where phases come and go.')),
      uses: figure("The uses begun in it. It is null if they can't be counted, and `text` then says why."),
      rounds: figure('For an enemy that must be brought down by its parts: how many times, each with an Execution.'),
      text: prose('The stage as a sentence.'),
    }),
  ),
});

const sanitySchema = object('FightSanity', "What the hero's own hits do to Sanity.", {
  abnormalAfter: nullable(
    number("The share of the enemy's HP removed when the hero turns Abnormal. It is null if never, or unknown."),
  ),
  lunaticAfter: nullable(number('The same, for turning Lunatic.')),
  abnormalHp: figure("The hero's HP once Abnormal."),
  text: prose('The same in a sentence or two.'),
});

const phaseChangeSchema = object('PhaseChange', 'The phase that starts when the hero turns Lunatic.', {
  phase: integer('Its number.'),
  removed: nullable(number("The share of the enemy's HP removed by then. It is null where stand-ins take the hits.")),
  healsTo: number('The share of its HP that the enemy then has. HP above the heal stays.'),
  text: prose('The same as a sentence.'),
  putOff: nullable(prose('How to put it off, or skip it.')),
});

export const fightSchema = object('Fight', 'A build against an enemy.', {
  hero: described(fighterRefSchema, 'Whose build it is.'),
  enemy: described(fighterRefSchema, 'Who is fought.'),
  encounter: nullable(text('Which fight, for an enemy that is met in several forms.')),
  journey: nullable(integer("The playthrough of the enemy's stats.")),
  phase: nullable(integer('The phase in which the hero attacks.')),
  enemyStats: nullable(text("The context of the enemy's stat block.")),
  rules: described(rulesetSchema, 'The ruleset that was followed.'),
  summary: prose('How the fight is won, and what kills the hero, in a few sentences.'),
  absence: nullable(prose("Why the hero can't be there in the story, or what it takes to bring them.")),
  level: nullable(integer("The hero's level.")),
  heroHp: figure("The hero's HP."),
  enemyHp: figure("The enemy's HP."),
  attack: nullable(integer("The hero's move that the summary is about.")),
  threat: nullable(
    integer("The enemy's move that the summary is about: the hardest of those that don't kill outright."),
  ),
  whole: wholeSchema,
  sanity: nullable(sanitySchema, 'It is null if a figure is unknown.'),
  phaseChange: nullable(phaseChangeSchema, 'It is null if Sanity starts no phase, or lasts to the kill.'),
  execution: prose('When an Execution can be made.'),
  quickerKill: nullable(adviceSchema, 'Towards fewer uses of that attack. It is null if no attribute gets there.'),
  longerLife: nullable(adviceSchema, "Towards surviving one more of the enemy's hardest hits. Likewise."),
  attacks: list('The attacks that the build has unlocked, hardest first.', attackSchema),
  threats: list("The enemy's attacks, hardest first.", threatSchema),
  hazards: list('Those that belong to no move.', hazardSchema),
  curve: list('With `rising`: each score from the present one to the highest within reach.', curvePointSchema),
  assumptions: assumptionsSchema,
});
