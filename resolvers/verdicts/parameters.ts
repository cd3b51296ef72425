import { PROJECTILE_KINDS } from '../../core/facts.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import { RULESET_NAMES } from '../../core/ruleset.ts';
import { BUILD_FIELDS } from '../../core/verdicts/build-fields.ts';
import { MAX_DURATION_SECONDS } from '../../core/verdicts/situation.ts';
import { buildParameters } from '../fights/build-parameters.ts';
import { langParameter } from '../languages.ts';
import { commaList, enumeration, flag, fraction, integer, number, optional, reference } from '../schema.ts';

const MAX_TALENTS = 100;
const MAX_PRIORITY = 1000;
const MAX_POINTS = 1_000_000;
const ANGLE = { minimum: -360, maximum: 360 };

export const mechanicSchema = enumeration('Mechanic', 'A way to answer an attack.', MECHANICS);
export const rulesetSchema = enumeration(
  'Ruleset',
  "`BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout.",
  RULESET_NAMES,
);
export const rulesParameter = optional(rulesetSchema);
export const projectileKindSchema = enumeration(
  'ProjectileKind',
  'A kind of shot. The first four can be reflected.',
  PROJECTILE_KINDS,
);

const ownParameters = {
  defender: reference(
    'Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero.',
  ),
  attacker: optional(
    reference('Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`.'),
  ),
  trap: optional(reference('A trap by id or name, or `any`, in place of `attacker`.')),
  move: optional(reference("The attacker's move, by number or name. Left out, every move is judged.")),
  part: optional(
    integer('The part of that move, from 1. Left out, every part is judged.', { minimum: 1, maximum: 9999 }),
  ),
  using: optional(reference("The defender's move, by number or name. Left out, the best one is chosen.")),
  usingPart: optional(integer("The part of the defender's move, from 1.", { minimum: 1, maximum: 9999 })),
  fraction: optional(
    fraction("How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal."),
  ),
  duration: optional(
    number(
      "The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames.",
      {
        exclusiveMinimum: 0,
        maximum: MAX_DURATION_SECONDS,
      },
    ),
  ),
  talents: optional(
    commaList(
      "The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it.",
      MAX_TALENTS,
    ),
  ),
  journey: optional(
    integer('The playthrough whose stats are used. The fourth also covers later ones.', { minimum: 1, maximum: 99 }),
  ),
  phase: optional(integer('The phase of a boss fight whose stats are used.', { minimum: 1, maximum: 99 })),
  distance: optional(number('Metres to the attacker.', { minimum: 0, maximum: MAX_POINTS })),
  bearing: optional(number("Degrees from the defender's facing to the attacker, positive to the right.", ANGLE)),
  facing: optional(number('Degrees between the two facings: 180 is face to face.', ANGLE)),
  resilience: optional(
    number("The attacker's Resilience. Left out, its bar is full.", { minimum: 0, maximum: MAX_POINTS }),
  ),
  stamina: optional(number("The defender's stamina. Left out, the bar is full.", { minimum: 0, maximum: MAX_POINTS })),
  blockedHits: optional(
    integer(
      'How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter.',
      { minimum: 0, maximum: 9999 },
    ),
  ),
  targeted: optional(flag("Whether the defender is among the shot's targets. The default is true.")),
  shooterAlive: optional(flag('Whether the shooter is still there to be hit. The default is true.')),
  rules: rulesParameter,
  lang: langParameter,
  priority: optional(integer("What if the attack's priority were this?", { minimum: 0, maximum: MAX_PRIORITY })),
  counterable: optional(flag('What if the attack could, or could not, be countered?')),
  parryable: optional(flag('What if the attack could, or could not, be parried?')),
  blockable: optional(flag('What if the attack could, or could not, be blocked?')),
  rebound: optional(
    flag("What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker?"),
  ),
  guardBreak: optional(number("What if the attack's guard break were this?", { minimum: 0, maximum: MAX_POINTS })),
  projectile: optional(projectileKindSchema),
  huge: optional(flag("What if the attacker were, or were not, huge? It picks Benita's follow-up.")),
  usingPriority: optional(
    integer("What if the priority of the defender's move were this?", { minimum: 0, maximum: MAX_PRIORITY }),
  ),
  usingGuard: optional(number("What if the defender's Guard were this?", { minimum: 0, maximum: MAX_POINTS })),
};

const { talents: _talents, stamina: _stamina, ...build } = buildParameters;

/** Every parameter of a verdict. Each mechanic takes those that bear on it. */
export const verdictParameters = { ...ownParameters, ...build };

const COMMON = [
  'defender',
  'attacker',
  'move',
  'part',
  'using',
  'usingPart',
  'fraction',
  'duration',
  'talents',
  'journey',
  'phase',
  'rules',
  'lang',
] as const;

export function parametersOf(mechanic: Mechanic): readonly string[] {
  return [...COMMON, ...MECHANIC_TABLE[mechanic].parameters, ...BUILD_FIELDS];
}
