import { ATTACK_CLASSES, CARRIED, SHOT_CLASSES } from '../../../../core/other-games/mirror/scene.ts';
import type { Field, Fields } from '../../form/field.ts';
import { amount, choice, flag, words } from './fields.ts';

const at = (path: string, field: Field): Field => ({ ...field, path: `scene.${path}` });

/** Fields whose names in the URL are their paths in the scene. */
function part(holder: string, fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [`${holder}.${name}`, at(`${holder}.${name}`, field)]),
  );
}

export const MIRROR_GROUPS: Record<string, Fields> = {
  'The scene': {
    attackClass: at('shot.attackClass', choice('Shot', SHOT_CLASSES)),
    angle: at('shot.angle', amount('Angle (degrees)')),
    dodges: at('player.dodges', flag('The player steps aside')),
    slowestSpeed: at('player.slowestSpeed', amount('Step speed (m/s)')),
    lowers: at('mirror.lowers', flag('The mirror lowers')),
  },
  'The mirror': part('mirror', {
    accepts: choice('It reflects', ATTACK_CLASSES, { isList: true }),
    bypassedBy: choice('It lets through', ATTACK_CLASSES, { isList: true }),
    maxAngle: amount('Widest angle (degrees)'),
    lowersAt: amount('Lowered at (s)'),
    raisesAt: amount('Raised at (s)'),
    flareTime: amount('Flare (s)'),
    raisedHeight: amount('Height raised (m)'),
    loweredHeight: amount('Height lowered (m)'),
    owner: words("Its owner's name"),
  }),
  'The player': {
    ...part('player', {
      recognitionTime: amount('To notice (s)'),
      reactionTime: amount('To decide (s)'),
      startupTime: amount('To start moving (s)'),
      runSpeed: amount('Run speed (m/s)'),
      radius: amount('Body radius (m)'),
      name: words("The player's name"),
    }),
    ...part('slash', { at: amount('Slash at (s)'), reach: amount('Slash reach (m)'), damage: amount('Slash damage') }),
  },
  'The shot and the lane': {
    ...part('shot', {
      contactAt: amount('Meets the mirror at (s)'),
      speed: amount('Shot speed (m/s)'),
      damage: amount('Shot damage'),
      statuses: words('Its statuses', { isList: true }),
      colour: words('Shot colour'),
      sound: words('Shot sound'),
    }),
    ...part('lane', { length: amount('Lane length (m)'), width: amount('Lane width (m)') }),
  },
  'The bolt that comes back': part('bolt', {
    carriesOver: choice("It keeps the shot's", CARRIED, { isList: true }),
    speed: amount('Bolt speed (m/s)'),
    damage: amount('Bolt damage'),
    spawnOffset: amount('Appears this far out (m)'),
    tracksFor: amount('Follows for (s)'),
    colour: words('Bolt colour'),
    sound: words('Bolt sound'),
  }),
  'What counts as fair': part('fair', {
    spawnGap: amount('Least gap to the bolt (m)'),
    openingTime: amount('Shortest opening (s)'),
    maxAngle: amount('Angle with no way round'),
  }),
};

export const MIRROR_FIELDS: Fields = Object.assign({ t: amount('Time') }, ...Object.values(MIRROR_GROUPS));
