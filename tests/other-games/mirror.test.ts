import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { escapeBudget, mirrorAt, playTo, startPlayback, stateOf } from '../../core/other-games/mirror/index.ts';
import { sceneOf } from '../../resolvers/other-games/mirror/scene-schema.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { run, SEEDED } from './fixtures.ts';

const FRAME = 1 / 60;
const at = (t, scene) => run('mirror', { t, scene });
const types = ({ events }) => events.map(({ type }) => type);

describe('the stock scene', () => {
  const shot = {
    id: 'shot',
    owner: 'tavi',
    faction: 'PLAYER',
    collisionMask: ['ENEMY'],
    direction: 'OUTGOING',
    colour: 'cyan',
    sound: 'pulse-hum',
  };
  const bolt = {
    id: 'bolt',
    owner: 'kern',
    faction: 'ENEMY',
    collisionMask: ['PLAYER'],
    direction: 'RETURNING',
    colour: 'crimson',
    sound: 'bolt-shriek',
  };
  const raised = { mirror: 'RAISED', rune: { height: 1.2, facesPlayer: true } };
  const lowered = { mirror: 'LOWERED', rune: { height: 0.3, facesPlayer: false } };

  test.each([
    [1.35, { projectiles: [] }, { projectiles: [shot] }],
    [2.35, { projectiles: [shot], rune: { flaring: false } }, { projectiles: [bolt], rune: { flaring: true } }],
    [2.5, { rune: { flaring: true } }, { rune: { flaring: false } }],
    [3.35, { projectiles: [bolt] }, { projectiles: [], player: { damageTaken: 0 } }],
    [4.3, raised, lowered],
    [4.72, { enemy: { damageTaken: 0 } }, { enemy: { damageTaken: 20 }, player: { x: 1.6, y: 0 } }],
    [5.63, lowered, raised],
  ])('changes at %d s, and not a frame sooner', (t, before, after) => {
    for (const early of [FRAME, 1e-9]) expect(at(t - early)).toMatchObject(before);
    for (const late of [0, FRAME]) expect(at(t + late)).toMatchObject(after);
  });

  test('tells its whole story once, with one flare', () => {
    expect(at(3600).events.map(({ t, type }) => [t, type])).toEqual([
      [1.35, 'FIRED'],
      [2.35, 'REFLECTED'],
      [2.35, 'FLARE'],
      [2.85, 'STEP_STARTED'],
      [3.2, 'LANE_CLEARED'],
      [3.35, 'BOLT_ENDED'],
      [4.3, 'MIRROR_LOWERED'],
      [4.72, 'SLASH_HIT'],
      [5.63, 'MIRROR_RAISED'],
    ]);
  });

  test('keeps the bolt on its path while Tavi steps below it', () => {
    expect(at(3.25)).toMatchObject({ projectiles: [{ x: 4.5, y: 0 }], player: { y: -0.7 } });
  });
});

describe("a caller's scene", () => {
  test.each([
    [[], { speed: 5, statuses: [] }],
    [['SPEED'], { speed: 10, statuses: [] }],
    [['STATUS'], { speed: 5, statuses: ['burning'] }],
  ])('carries over %j and nothing else', (carriesOver, expected) => {
    expect(at(2.4, { shot: { speed: 10, statuses: ['burning'] }, bolt: { carriesOver } }).projectiles).toMatchObject([
      expected,
    ]);
  });

  test.each([
    [{ shot: { attackClass: 'HEAVY' } }, 'ACCEPTED_CLASS', 'SHOT_BLOCKED'],
    [{ shot: { angle: 61 } }, 'ACCEPTED_ANGLE', 'SHOT_BLOCKED'],
    [{ shot: { attackClass: 'PIERCING' }, mirror: { bypassedBy: ['PIERCING'] } }, 'ACCEPTED_CLASS', 'SHOT_HIT'],
    [{ mirror: { lowersAt: 2.35 } }, 'RAISED', 'SHOT_HIT'],
  ])('%j reflects nothing', (scene, failed, event) => {
    const state = at(2.4, scene);
    expect(state).toMatchObject({ reflects: false, projectiles: [], rune: { flaring: false } });
    expect(state.checks.filter(({ status }) => status === 'FAIL')).toMatchObject([{ code: failed }]);
    expect(types(state).at(-1)).toBe(event);
  });

  test.each([
    [{ slash: { at: 5.63 } }, 'SLASH_BLOCKED'],
    [{ mirror: { lowers: false } }, 'SLASH_BLOCKED'],
    [{ slash: { at: 4.31 } }, 'SLASH_MISSED'],
  ])('%j gives %s', (scene, event) => {
    const state = at(10, scene);
    expect(types(state)).toContain(event);
    expect(state.enemy.damageTaken).toBe(0);
  });

  test('hurts a player who stays in the lane, when the bolt arrives', () => {
    const scene = { player: { dodges: false } };
    expect(at(3.35 - FRAME, scene).player.damageTaken).toBe(0);
    expect(at(3.35, scene).player.damageTaken).toBe(15);
  });

  test('moves a tracking bolt with the player, until it stops tracking', () => {
    const scene = { bolt: { tracksFor: 0.6 } };
    expect(at(2.9, scene)).toMatchObject({ projectiles: [{ y: -0.1 }], player: { y: -0.1 } });
    expect(at(3.2, scene)).toMatchObject({ projectiles: [{ y: -0.2 }], player: { y: -0.7 } });
  });
});

describe('every scene', () => {
  const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
  const scenes = fc
    .record({
      player: fc.record({
        slowestSpeed: hundredths(0.5, 5),
        reactionTime: hundredths(0, 0.5),
        dodges: fc.constantFrom(true, true, false),
      }),
      mirror: fc.record({ lowersAt: hundredths(2, 5) }),
      shot: fc.record({ contactAt: hundredths(1, 3), speed: hundredths(5, 20), angle: fc.nat(70) }),
      bolt: fc.record({
        speed: hundredths(2, 8),
        spawnOffset: fc.constantFrom(0, 0, 0, 1, 5.5),
        tracksFor: fc.constantFrom(0, 0, 0.3, 0.7, 9),
      }),
    })
    .map((overrides) => sceneOf(builtInSnapshot(), overrides));

  test('looks the same sought as played, at any step size', () => {
    const steps = fc.array(fc.double({ min: 0.001, max: 2, noNaN: true }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(scenes, fc.oneof(steps, fc.constant([FRAME * 3])), (scene, sizes) => {
        let playback = startPlayback(scene);
        for (let step = 0; playback.t < 6; step++) {
          playback = playTo(playback, playback.t + sizes[step % sizes.length]);
          if (sizes[0] > 0.04 || step % 101 === 0) expect(stateOf(playback)).toEqual(mirrorAt(scene, playback.t));
        }
        expect(stateOf(playback)).toEqual(mirrorAt(scene, playback.t));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('shows a hostile bolt in the frame before any damage to the player, and one flare at most', () => {
    let hurt = 0;
    fc.assert(
      fc.property(scenes, (scene) => {
        const { events, reflects } = mirrorAt(scene, 100);
        expect(events.filter(({ type }) => type === 'FLARE')).toHaveLength(Number(reflects));
        for (const { t } of events.filter(({ hit }) => hit?.victim === 'tavi')) {
          hurt++;
          expect(mirrorAt(scene, t - FRAME).projectiles).toMatchObject([{ id: 'bolt', collisionMask: ['PLAYER'] }]);
        }
      }),
      SEEDED,
    );
    expect(hurt).toBeGreaterThan(10);
  });

  test("is escapable by the budget exactly when the player's body is clear of the arriving bolt", () => {
    const seen = new Set();
    fc.assert(
      fc.property(scenes, (scene) => {
        const { escapable, flightTime, margin, clearanceDistance } = escapeBudget(scene);
        const { player, projectiles } = mirrorAt(scene, scene.shot.contactAt + flightTime - 1e-6);
        fc.pre(scene.player.dodges && projectiles.length === 1 && Math.abs(margin) > 0.005);
        expect(projectiles[0].y - player.y >= clearanceDistance - 0.002).toBe(escapable);
        expect(mirrorAt(scene, 100).player.damageTaken === 0).toBe(escapable);
        seen.add(escapable);
      }),
      SEEDED,
    );
    expect(seen.size).toBe(2);
  });
});

describe('the escape budget', () => {
  test('of the stock scene has 0.15 s to spare', () => {
    expect(run('mirrorEscapeBudget')).toMatchObject({
      escapable: true,
      recognition: 0.15,
      reaction: 0.25,
      startup: 0.1,
      clearanceDistance: 0.7,
      clearance: 0.35,
      needed: 0.85,
      flightTime: 1,
      margin: 0.15,
    });
  });

  test.each([
    [{ player: { slowestSpeed: 1.4 } }, true, 0],
    [{ player: { slowestSpeed: 1 } }, false, -0.2],
    [{ player: { radius: 0.8 } }, false, -0.05],
    [{ bolt: { speed: 10 } }, false, -0.35],
  ])('of %j', (scene, escapable, margin) => {
    expect(run('mirrorEscapeBudget', { scene })).toMatchObject({ escapable, margin });
  });
});

describe('the design check', () => {
  const accepts = ['PULSE', 'HEAVY', 'PIERCING', 'SLASH'];

  test.each([
    [{}, []],
    [{ mirror: { accepts, maxAngle: 180 } }, ['REFLECTS_EVERYTHING']],
    [{ mirror: { accepts, maxAngle: 30 } }, []],
    [{ mirror: { lowers: false } }, ['NO_OPENING']],
    [{ mirror: { raisesAt: 4.5 } }, ['NO_OPENING']],
    [{ player: { runSpeed: 1 } }, ['NO_OPENING']],
    [{ bolt: { spawnOffset: 5.2 } }, ['SPAWNS_ON_PLAYER', 'CANNOT_BE_ESCAPED']],
    [{ bolt: { tracksFor: 0.4 } }, []],
    [{ bolt: { tracksFor: 0.41 } }, ['TRACKS_AFTER_COMMITMENT']],
    [{ bolt: { speed: 10 } }, ['CANNOT_BE_ESCAPED']],
    [{ bolt: { colour: 'Cyan' } }, ['HIDES_OWNERSHIP']],
  ])('finds in %j the mistakes %j', (scene, mistakes) => {
    const review = run('mirrorDesignCheck', { scene });
    expect(review).toMatchObject({ fair: mistakes.length === 0, mistakes });
    expect(review.checks).toHaveLength(6);
  });
});

describe('a shot that is not reflected', () => {
  const SLOW = { player: { slowestSpeed: 1 }, bolt: { tracksFor: 0.8, colour: 'cyan' } };

  test.each([
    [{ attackClass: 'HEAVY' }, 'This is a heavy shot, and the mirror reflects a pulse.'],
    [{ angle: 70 }, "The shot comes 70 degrees off the mirror's facing, and it reflects up to 60."],
  ])('leaves nothing to escape, and no mistake of the bolt, with %j', (shot, why) => {
    expect(run('mirrorDesignCheck', { scene: SLOW }).mistakes).toContain('CANNOT_BE_ESCAPED');
    const scene = { ...SLOW, shot };
    expect(run('mirrorEscapeBudget', { scene })).toMatchObject({
      reflects: false,
      escapable: true,
      summary: `Nothing to escape: no bolt comes back. ${why}`,
    });
    expect(run('mirrorDesignCheck', { scene })).toMatchObject({ fair: true, scene: { shot } });
  });
});

test('the design check gives back the scene as it was read, and names mistakes in words', () => {
  const { scene, summary } = run('mirrorDesignCheck', { scene: { mirror: { lowers: 'no' } } });
  expect(scene).toEqual(sceneOf(builtInSnapshot(), { mirror: { lowers: false } }));
  expect(summary).toBe('The scene makes 1 mistake: there is no opening to attack.');
});
