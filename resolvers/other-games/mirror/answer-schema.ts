import {
  DIRECTIONS,
  FACTIONS,
  GUARDS,
  MIRROR_EVENTS,
  MISTAKES,
  REFLECTION_CHECKS,
} from '../../../core/other-games/mirror/index.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, text } from '../../schema.ts';
import { checks, summary } from '../schema.ts';
import { sceneSchema } from './scene-schema.ts';

const faction = enumeration('MirrorFaction', 'A side.', FACTIONS);
const statuses = list('The status effects that it carries.', text('A name.'));
const position = { x: number('Metres from the mirror, along the lane.'), y: number("Metres from the lane's middle.") };
const fighter = { name: text('As in the scene.'), damageTaken: integer('So far.') };

const projectile = object('MirrorProjectile', 'The shot or the bolt.', {
  id: text('`shot` or `bolt`.'),
  owner: text('Whose it is.'),
  faction,
  collisionMask: list('Whom it can hit.', faction),
  colour: text('Its glow.'),
  sound: text("Its sound's name."),
  direction: enumeration('MirrorDirection', 'Towards the mirror, or back from it.', DIRECTIONS),
  speed: number('In metres a second.'),
  damage: number('If it hits.'),
  statuses,
  ...position,
});

const event = object('MirrorEvent', 'Something that happens at one instant.', {
  t: number('In seconds.'),
  type: enumeration('MirrorEventType', 'What happens.', MIRROR_EVENTS),
  detail: text('What and why, in words.'),
  hit: nullable(
    object('MirrorHit', 'The damage that an event does.', {
      victim: text('Who is hurt.'),
      by: text('The visible thing that does it: `shot`, `bolt` or `slash`.'),
      damage: integer('Rounded up.'),
      statuses,
    }),
  ),
});

export const mirrorState = object('MirrorState', 'A scene at one instant.', {
  t: number('In seconds.'),
  summary,
  mirror: enumeration('MirrorGuard', 'Where the mirror is.', GUARDS),
  rune: object('MirrorRune', 'The rune, which moves with the mirror.', {
    height: number('In metres.'),
    facesPlayer: flag('True while the mirror is armed.'),
    flaring: flag('True during the flare at contact.'),
  }),
  projectiles: list('What is in flight: never more than one.', projectile),
  player: object('MirrorPlayer', "The player, at their body's centre.", { ...fighter, ...position }),
  enemy: object('MirrorEnemy', "The mirror's owner.", fighter),
  events: list('Everything up to and including `t`.', event),
  reflects: flag("Whether the scene's shot is reflected."),
  checks: checks(
    'MirrorCheck',
    'The conditions of that reflection.',
    enumeration('MirrorCheckCode', 'A condition of reflection.', REFLECTION_CHECKS),
  ),
});

export const budget = object('MirrorEscapeBudget', "The player's escape against the bolt's flight, in seconds.", {
  escapable: flag('Whether the margin is 0 or more, or no bolt comes back.'),
  reflects: flag('Whether a bolt comes back. If not, the times are those that one would have.'),
  summary,
  recognition: number('To see that the shot has turned.'),
  reaction: number('To decide on the escape.'),
  startup: number('For the movement to begin.'),
  tracking: number('Lost to a bolt that follows a player who is already moving.'),
  clearance: number('For the whole body to leave the lane, at the slowest speed.'),
  clearanceDistance: number("In metres: half the lane and the body's radius."),
  needed: number('The five times together.'),
  flightTime: number('From contact until the bolt reaches the player.'),
  margin: number('The flight time less the time needed.'),
});

const mistake = enumeration('MirrorMistake', 'A mistake in the design of a reflection.', MISTAKES);

export const review = object('MirrorDesignReview', 'A scene, checked for the known mistakes.', {
  fair: flag('True when it makes none.'),
  summary,
  mistakes: list('Those that it makes.', mistake),
  checks: checks('MirrorDesignCheck', 'One for each mistake, which fails when the scene makes it.', mistake),
  escape: budget,
  scene: described(sceneSchema, 'The scene as it was read: yours, with the stock values for the rest.'),
});
