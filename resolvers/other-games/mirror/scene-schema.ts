import type { TNumber } from 'typebox';
import { ATTACK_CLASSES, CARRIED, SHOT_CLASSES } from '../../../core/other-games/mirror/index.ts';
import { enumeration, flag, list, number, object, optional } from '../../schema.ts';
import { damage, label, overridesOf } from '../schema.ts';
import { tuningReader } from '../tuning.ts';

export function seconds(description: string, minimum = 0): TNumber {
  return number(description, { minimum, maximum: 3600 });
}

function metres(description: string, minimum = 0): TNumber {
  return number(description, { minimum, maximum: 1000 });
}

function speed(description: string): TNumber {
  return number(`${description} In metres a second.`, { minimum: 0.01, maximum: 1000 });
}

function degrees(description: string): TNumber {
  return number(description, { minimum: 0, maximum: 180 });
}

const attackClass = enumeration('MirrorAttackClass', 'A kind of attack.', ATTACK_CLASSES);
const everyClass = { maxItems: ATTACK_CLASSES.length };
const look = { colour: label('Its glow.'), sound: label("Its sound's name.") };

export const sceneSchema = object('MirrorScene', 'A mirror encounter, in seconds, metres and degrees.', {
  player: object('MirrorScenePlayer', "The player's body and movement.", {
    name: label('The owner of the shot.'),
    radius: metres('Of the whole body.', 0.01),
    dodges: flag('Whether they step out of the lane.'),
    recognitionTime: seconds('To see that the shot has turned.'),
    reactionTime: seconds('To decide on the escape.'),
    startupTime: seconds('For the movement to begin.'),
    slowestSpeed: speed('The slowest intended movement, at which the escape is measured.'),
    runSpeed: speed('Of the run in for the slash.'),
  }),
  mirror: object('MirrorSceneGuard', 'What the mirror reflects, and when.', {
    owner: label('Who holds it, and owns the bolt.'),
    accepts: list('The classes that it reflects.', attackClass, everyClass),
    bypassedBy: list('The classes that go through it. It blocks the rest.', attackClass, everyClass),
    maxAngle: degrees('The furthest off its facing that it reflects.'),
    lowers: flag('Whether it is ever lowered.'),
    lowersAt: seconds('The start of the opening.'),
    raisesAt: seconds('The end of the opening.'),
    raisedHeight: metres('Of its centre, and so of the rune.'),
    loweredHeight: metres('The same when it is lowered.'),
    flareTime: seconds('How long the flare at contact lasts.', 0.001),
  }),
  lane: object('MirrorSceneLane', 'The strip that the shot and the bolt fill.', {
    length: metres("From the mirror to the front of the player's body.", 0.01),
    width: metres('From edge to edge.', 0.01),
  }),
  shot: object('MirrorSceneShot', "The player's outgoing attack.", {
    attackClass: enumeration('MirrorShotClass', 'A kind of attack that flies.', SHOT_CLASSES),
    contactAt: seconds('When it reaches the mirror.'),
    angle: degrees("Between the lane and the mirror's facing."),
    speed: speed('On the way out.'),
    damage: damage('If it gets past the mirror.'),
    statuses: list('The status effects that it carries.', label('A name.'), { maxItems: 10 }),
    ...look,
  }),
  bolt: object('MirrorSceneBolt', 'What comes back.', {
    carriesOver: list(
      "What it keeps of the shot's.",
      enumeration('MirrorCarried', 'A property that can survive reflection.', CARRIED),
      { maxItems: CARRIED.length },
    ),
    speed: speed('Unless SPEED carries over.'),
    damage: damage('If it hits the player.'),
    spawnOffset: metres('How far down the lane it appears.'),
    tracksFor: seconds('How long it follows the player; 0 for a fixed path.'),
    ...look,
  }),
  slash: object('MirrorSceneSlash', "The player's close attack.", {
    at: seconds('When it strikes.'),
    reach: metres("From the front of the player's body."),
    damage: damage('If it connects.'),
  }),
  fair: object('MirrorSceneThresholds', 'Where the design check draws its lines.', {
    spawnGap: metres('A bolt that appears closer is on top of the player.'),
    openingTime: seconds('The shortest opening of any use, once the player is in reach.', 0.001),
    maxAngle: degrees('A mirror that accepts every class this far round reflects everything.'),
  }),
});

export const sceneOf = tuningReader('mirror', sceneSchema);
export const scene = optional(overridesOf(sceneSchema, 'Your scene. What it leaves out is as in the stock scene.'));
