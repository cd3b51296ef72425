import { roundDamage } from '../../rules/damage.ts';
import { changeOwner } from '../../rules/projectile.ts';
import { capitalised, listed, rounded } from '../../wording.ts';
import { type EscapeBudget, escapeBudget, stepDelayOf } from './escape.ts';
import { wayPast } from './guard.ts';
import { boltSpeedOf, CLASS_WORDS, launchTimeOf, openingOf, type Scene } from './scene.ts';
import { between, type Cue, type MirrorEvent, type Projectile, still, valueAt, type World } from './world.ts';

/** A scene worked out in advance: how it starts, and everything that then happens, in time order. */
export interface Script {
  start: World;
  cues: Cue[];
  /** When the player is close enough to slash. */
  inReachAt: number;
}

/** Part of the script, with when and where it leaves the player free to run in. */
interface Passage {
  cues: Cue[];
  freeAt: number;
  playerY: number;
}

export function scriptOf(scene: Scene): Script {
  const budget = escapeBudget(scene);
  const { player, lane, shot, slash } = scene;
  const pulse = shotOf(scene);
  const firedAt = launchTimeOf(scene);
  const fired: Cue = {
    t: firedAt,
    change: { projectile: pulse, projectileX: between(lane.length, 0, firedAt, shot.contactAt) },
    event: { type: 'FIRED', detail: `${capitalised(player.name)} fires ${CLASS_WORDS[shot.attackClass]}.` },
  };
  const { cues, freeAt, playerY } = budget.reflects ? reflection(scene, pulse, budget) : noReflection(scene, pulse);

  const startX = lane.length + player.radius;
  const slashX = Math.min(lane.length, slash.reach) + player.radius;
  const inReachAt = rounded(freeAt + Math.hypot(startX - slashX, playerY) / player.runSpeed);
  const run: Cue[] = [
    {
      t: freeAt,
      change: { playerX: between(startX, slashX, freeAt, inReachAt), playerY: between(playerY, 0, freeAt, inReachAt) },
    },
    { t: inReachAt, change: { playerX: still(slashX), playerY: still(0) } },
  ];
  const origin = still(0);
  return {
    start: {
      raised: true,
      flare: false,
      projectile: null,
      projectileX: origin,
      projectileY: origin,
      playerX: still(startX),
      playerY: origin,
    },
    // The sort is stable, so cues at one instant keep this order.
    cues: [...guardCues(scene), fired, ...cues, ...run, slashCue(scene, inReachAt)].sort(
      (one, other) => one.t - other.t,
    ),
    inReachAt,
  };
}

function shotOf({ player, shot }: Scene): Projectile {
  const { colour, sound, speed, damage, statuses } = shot;
  const allegiance = { owner: player.name, faction: 'PLAYER', direction: 'OUTGOING' } as const;
  return { id: 'shot', ...allegiance, collisionMask: ['ENEMY'], colour, sound, speed, damage, statuses };
}

function boltOf(scene: Scene, pulse: Projectile): Projectile {
  const { colour, sound, damage, carriesOver } = scene.bolt;
  return changeOwner(pulse, scene.mirror.owner, {
    id: 'bolt',
    faction: 'ENEMY',
    collisionMask: ['PLAYER'],
    direction: 'RETURNING',
    colour,
    sound,
    damage,
    speed: boltSpeedOf(scene),
    statuses: carriesOver.includes('STATUS') ? pulse.statuses : [],
  });
}

function guardCues(scene: Scene): Cue[] {
  const opening = openingOf(scene);
  if (!opening) return [];
  const { owner } = scene.mirror;
  return [
    {
      t: opening.start,
      change: { raised: false },
      event: { type: 'MIRROR_LOWERED', detail: `${capitalised(owner)} lowers the mirror.` },
    },
    {
      t: opening.end,
      change: { raised: true },
      event: { type: 'MIRROR_RAISED', detail: `${capitalised(owner)} raises the mirror.` },
    },
  ];
}

function noReflection(scene: Scene, pulse: Projectile): Passage {
  const { mirror, shot } = scene;
  const way = wayPast(scene, shot.attackClass, shot.contactAt);
  const event: Cue['event'] = way
    ? {
        type: 'SHOT_HIT',
        detail: `The shot hits ${capitalised(mirror.owner)}: ${way}.`,
        hit: hitBy(pulse, mirror.owner),
      }
    : { type: 'SHOT_BLOCKED', detail: 'The mirror stops the shot without returning it.' };
  return { cues: [{ t: shot.contactAt, change: { projectile: null }, event }], freeAt: shot.contactAt, playerY: 0 };
}

function reflection(scene: Scene, pulse: Projectile, budget: EscapeBudget): Passage {
  const { player, mirror, lane, shot } = scene;
  const { spawnOffset, carriesOver } = scene.bolt;
  const bolt = boltOf(scene, pulse);
  const t = shot.contactAt;
  const endsAt = rounded(t + budget.flightTime);
  const kept = listed(carriesOver.map((carried) => `its ${carried.toLowerCase()}`)) || 'nothing';
  const ending: Cue['event'] =
    player.dodges && budget.escapable
      ? { type: 'BOLT_ENDED', detail: 'The bolt reaches the end of an empty lane.' }
      : {
          type: 'BOLT_HIT',
          detail: `The bolt hits ${capitalised(player.name)}, still in its path.`,
          hit: hitBy(bolt, player.name),
        };
  const step = player.dodges ? sidestep(scene, budget) : { cues: [], freeAt: t, playerY: 0 };
  const cues: Cue[] = [
    {
      t,
      change: { projectile: bolt, projectileX: between(spawnOffset, Math.max(spawnOffset, lane.length), t, endsAt) },
      event: {
        type: 'REFLECTED',
        detail: `The shot goes and ${capitalised(mirror.owner)}'s bolt appears, keeping ${kept}.`,
      },
    },
    { t, change: { flare: true }, event: { type: 'FLARE', detail: 'The rune flares.' } },
    { t: rounded(t + mirror.flareTime), change: { flare: false } },
    ...step.cues,
    { t: endsAt, change: { projectile: null }, event: ending },
  ];
  return { cues, freeAt: Math.max(endsAt, step.freeAt), playerY: step.playerY };
}

/** The escape that the budget measures, at the slowest speed. */
function sidestep(scene: Scene, budget: EscapeBudget): Passage {
  const { player, shot } = scene;
  const startsAt = rounded(shot.contactAt + stepDelayOf(scene));
  const clearAt = rounded(shot.contactAt + budget.needed);
  const playerY = -(budget.clearanceDistance + budget.tracking * player.slowestSpeed);
  const step = between(0, playerY, startsAt, clearAt);
  const cues: Cue[] = [
    {
      t: startsAt,
      change: { playerY: step },
      event: { type: 'STEP_STARTED', detail: `${capitalised(player.name)} steps aside.` },
    },
    {
      t: clearAt,
      change: { playerY: still(playerY) },
      event: { type: 'LANE_CLEARED', detail: `${capitalised(player.name)}'s whole body is out of the bolt's path.` },
    },
  ];
  if (budget.tracking > 0) {
    const fixedAt = rounded(startsAt + budget.tracking);
    cues.push({ t: startsAt, change: { projectileY: step } });
    cues.push({ t: fixedAt, change: { projectileY: still(valueAt(step, fixedAt)) } });
  }
  return { cues, freeAt: clearAt, playerY };
}

function slashCue(scene: Scene, inReachAt: number): Cue {
  const { player, mirror, slash } = scene;
  const t = slash.at;
  if (t < inReachAt) {
    return {
      t,
      event: {
        type: 'SLASH_MISSED',
        detail: `The slash misses: ${capitalised(player.name)} is in reach at ${inReachAt} s.`,
      },
    };
  }
  const way = wayPast(scene, 'SLASH', t);
  if (!way) return { t, event: { type: 'SLASH_BLOCKED', detail: 'The raised mirror stops the slash.' } };
  const hit = hitBy({ id: 'slash', damage: slash.damage, statuses: [] }, mirror.owner);
  return { t, event: { type: 'SLASH_HIT', detail: `The slash hits ${capitalised(mirror.owner)}: ${way}.`, hit } };
}

function hitBy(
  { id, damage, statuses }: Pick<Projectile, 'id' | 'damage' | 'statuses'>,
  victim: string,
): MirrorEvent['hit'] {
  return { victim, by: id, damage: roundDamage(damage), statuses };
}
