import { expect, test } from 'vitest';
import { MECHANIC_LIMITS } from '../../resolvers/other-games/limits.ts';
import { jab, knight, refusedField, run, zombie } from './fixtures.ts';

const hit = { tier: 'LIGHT', damage: 100, hitstun: 12 };
const victim = { phase: 'STARTUP' };
const player = { character: 'Ana', moves: [jab], inputs: [] };
const withInputs = (...inputs) => ({ players: [player, { ...player, inputs }] });
const entry = { frame: 5, attacker: 'Ana', hitClass: 'NORMAL' };
const creatures = [knight, zombie];

function withState(change) {
  const { state } = run('punishCounterSimulation', { players: [player, player], frames: 10 });
  return {
    players: [player, player],
    state: { ...state, players: [{ ...state.players[0], ...change }, state.players[1]] },
  };
}

const CASES = {
  punishCounter: [
    ['hit.damage', { hit: { ...hit, damage: -1 }, victim }],
    ['hit.damage', { hit: { ...hit, damage: Infinity }, victim }],
    ['hit.hitstun', { hit: { ...hit, hitstun: Number.NaN }, victim }],
    ['hit.tier', { hit: { ...hit, tier: 'HUGE' }, victim }],
    ['victim.phase', { hit, victim: {} }],
    ['victim.framesSinceRecovery', { hit, victim: { ...victim, framesSinceRecovery: -1 } }],
    ['tuning.light.damageMultiplier', { hit, victim, tuning: { light: { damageMultiplier: -2 } } }],
    ['tuning.lingering', { hit, victim, tuning: { lingering: 2 } }],
  ],
  punishCounterSimulation: [
    ['players', { players: [player] }],
    ['frames', { players: [player, player], frames: MECHANIC_LIMITS.frames + 1 }],
    ['players[0].moves[1].id', { players: [{ ...player, moves: [jab, jab] }, player] }],
    ['players[1].inputs[0].button', withInputs({ frame: 0, button: 'constructor' })],
    ['players[1].inputs[1].frame', withInputs({ frame: 0, hold: 5 }, { frame: 4 })],
    ['players[1].inputs', withInputs(...Array(MECHANIC_LIMITS.inputs + 1).fill({ frame: 0 }))],
    ['tuning.stage.startGap', { players: [player, player], tuning: { stage: { startGap: 13 } } }],
    ['state.players[0].health', withState({ health: -5 })],
    ['state.players[0].position', withState({ position: 50 })],
    ['state.players[0].position', withState({ position: 9 })],
    ['state.players[0].move.id', withState({ move: { id: 'kick', startedAt: 1, connected: false } })],
    ['state.players[0].move.startedAt', withState({ move: { id: 'jab', startedAt: 10, connected: false } })],
    ['state.players[0].buffer.id', withState({ buffer: { id: 'kick', pressedAt: 9 } })],
    ['state.players[0].projectile.id', withState({ projectile: { id: 'jab', firedAt: 1, origin: 5 } })],
  ],
  punishCounterStatistics: [
    ['log[1].frame', { log: [entry, { ...entry, frame: 4 }] }],
    ['log[1].round', { log: [{ ...entry, round: 2 }, entry] }],
    [
      'log[1].frame',
      {
        log: [
          { ...entry, roundEnder: true },
          { ...entry, frame: 6 },
        ],
      },
    ],
    ['log', { log: Array(MECHANIC_LIMITS.logEntries + 1).fill(entry) }],
  ],
  punishCounterConfirms: [['moves[0].active', { moves: [{ ...jab, active: 0 }] }]],
  punishCounterAiChoice: [
    ['opponent.elapsed', { moves: [jab], difficulty: 'HARD', opponent: { move: jab, elapsed: 13 } }],
  ],
  mirror: [
    ['t', { t: -1 }],
    ['t', { t: 'Infinity' }],
    ['scene.bolt.speed', { scene: { bolt: { speed: 0 } } }],
    ['scene.mirror.raisesAt', { scene: { mirror: { raisesAt: 4.3 } } }],
    ['scene.mirror.owner', { scene: { mirror: { owner: 'tavi' } } }],
    ['scene.mirror.bypassedBy', { scene: { mirror: { bypassedBy: ['PULSE'] } } }],
    ['scene.mirror.loweredHeight', { scene: { mirror: { loweredHeight: 2 } } }],
    ['scene.shot.contactAt', { scene: { shot: { contactAt: 0.5 } } }],
    ['scene.slash.at', { scene: { slash: { at: 2 } } }],
  ],
  mirrorEscapeBudget: [['scene.bolt.spawnOffset', { scene: { bolt: { spawnOffset: 6 } } }]],
  mirrorDesignCheck: [['scene.mirror.raisesAt', { scene: { mirror: { raisesAt: 1 } } }]],
  special: [
    ['charge', { charge: -1 }],
    ['charge', { charge: 101 }],
    ['damage[1]', { damage: [5, -5] }],
    ['fire.target', { creatures, fire: { special: 'GRUDGE', target: 'x' } }],
    ['fire.special', { creatures, fire: { special: 'NOVA', target: 'k' } }],
    ['fire.special', { creatures, fire: { target: 'k' } }],
    ['fire.weapon', { creatures, fire: { weapon: 'Spoon', target: 'k' } }],
    ['creatures[1].id', { creatures: [knight, knight] }],
    ['creatures[0].id', { creatures: [{ ...knight, id: 'player' }] }],
    ['creatures[0].x', { creatures: [{ ...knight, x: Infinity }] }],
    ['creatures[0].target', { creatures: [{ ...knight, target: 'z' }] }],
    ['creatures[0].target', { creatures: [{ ...knight, target: 'k' }] }],
    ['creatures', { creatures: Array(MECHANIC_LIMITS.creatures + 1).fill(knight) }],
    ['accidents[0].attacker', { creatures, accidents: [{ attacker: 'x', victim: 'k' }] }],
    ['accidents[0].victim', { creatures, accidents: [{ attacker: 'k', victim: 'k' }] }],
    ['tuning.weapons[1].name', { tuning: { weapons: ['Axe', 'axe'].map((name) => ({ name, special: null })) } }],
  ],
};

const rows = Object.entries(CASES).flatMap(([name, cases]) => cases.map(([field, input]) => [name, field, input]));

test.each(rows)('%s names %s', (name, field, input) => {
  expect(refusedField(name, input)).toBe(field);
});
