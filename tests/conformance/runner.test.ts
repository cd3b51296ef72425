import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runConformance } from '../../scripts/conformance/run.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { tempFolder } from '../support/snapshots.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const window = [
  [0.3, 1],
  [0.6, 0],
];
const counterFields = {
  has_counter_move: true,
  in_move: true,
  in_counter_move: false,
  defender_priority: 4,
  keyframes: window,
  t: 0.3,
  required_talent: 1,
  talent_value: 1,
};
const swing = { attacker_counterable: true, attacker_priority: 3, distance: 1 };
const box = {
  keyframes: [
    [0.1, 2],
    [0.5, 4],
  ],
  t: 0.25,
  parry_talent: 1,
  is_monster: false,
};

/** One case of each rule, worked out from the rules as the documentation states them. */
const CASES = [
  ['curve_value', { keyframes: window, t: 0.6 }, { value: 0 }],
  ['auto_lock', { distance: 1, angle: -65 }, { in_range: true }],
  ['counter', { ...counterFields, ...swing, angle: 0 }, { counter: true }],
  ['counter_20037', { ...counterFields, ...swing, angle: 0 }, { counter: false }],
  ['counter_block_gate', { fighter: 20044, move: 5, playthrough: 3, blocked_hits: 0 }, { counter: true }],
  ['trap_counter', { ...counterFields, trap_priority: 4 }, { counter: false }],
  [
    'hit_order',
    {
      trap: false,
      counter_window_open: true,
      defender_priority: 6,
      attacker_priority: 5,
      keep: false,
      counter_stamina_cost: 25,
      stamina: 0,
      beat_back_ready: true,
      counter_rebound: true,
      attacker_resilience: 12,
    },
    { outcome: 'beat_back', switches_to_105: false, attacker_reaction: 'none' },
  ],
  ['stagger', { hand: 5, resilience: 9 }, { reaction: 'right_hand_break' }],
  ['parry_curve', box, { ratchet: 2, box_on: true, close_window: true }],
  [
    'parry',
    { ...box, attacker_parryable: true, parry_rebound: true, attacker_resilience: 30, facing_angle: 135 },
    { parried: true, attacker_reaction: 'left_hand_weak', attacker_resilience: 0 },
  ],
  ['benita_follow_up', { move: 24, part: 1, huge: true }, { follow_up: true, move: 24, part: 2 }],
  ['beat_back', { in_move: true, row_enabled: true, talent_value: 1, keyframes: window, t: 0.4 }, { beat_back: true }],
  [
    'block_stance',
    { stance_type: 3, part: 1, keyframes: window, t: 0.5, attacker_blockable: true, stamina: 7, angle: 100 },
    { blocked: false, grade: 1, guard_part: 2 },
  ],
  [
    'damage',
    {
      attack_stat: 200,
      base_rate: 500,
      power: 100,
      defence: 50,
      angle: 170,
      back_guard_break: 2,
      back_damage_rate: 1,
      damage_sub: 100,
      casual: true,
    },
    { damage: 117, unrounded: 117 },
  ],
  [
    'guard',
    {
      raw_damage: 80,
      guard: 60,
      guard_break: 75,
      grade: 1,
      stamina: 200,
      max_stamina: 200,
      resilience: 50,
      resilience_damage: 5,
      is_player: true,
      stamina_talent: 0,
      guard_energy_ratio: 0.5,
      guard_damage_ratio: 1,
      guard_break_damage_ratio: 1,
      block_rebound: true,
    },
    { result: 'success', damage: 20, unrounded: 20, stamina: 150, attacker_bounces: false },
  ],
  [
    'typed_damage',
    {
      attack: { physical: 10, fire: 100 },
      resistance: { physical: 500, fire: 50 },
      attack_type: 'fire',
      defence_type: 'fire',
      base_rate: 1000,
      power: 50,
      race_bonus: { beast: 500, human: 900 },
      races: ['beast'],
      player: 'attacker',
      player_hp_percent: 80,
      abnormal: false,
      trophy_effects: [{ type: 104, value: 100 }],
      distance: 8,
      falloff_min: 2,
      falloff_max: 12,
      hit_distance_rate: 1,
      critical: true,
      crit_damage: 500,
      crit_resist: 500,
      behind: false,
      back_guard_break: 2,
      damage_sub: 0,
      benita: false,
      benita_talent: 0,
      talent_bonus: 100,
      weak_point: true,
      weak_multiplier: 1,
      flat_bonus: 0.5,
      casual: true,
      egg: false,
    },
    { damage: 221, unrounded: 220.5 },
  ],
  ['talent_covers', { type: 33, condition: '7,2', move: 7, part: 1 }, { covers: false }],
  [
    'reflect_target',
    {
      parabolic: false,
      shooter_alive: true,
      shooter_aim: [0, 1, 4],
      start: [2, 1, 2],
      contact: [0, 1, 0],
      parrier_heading: 0,
    },
    { target: [0, 1, 30] },
  ],
].map(([rule, input, expected]) => ({ rule, input, expected }));

const TIMING = { rule: 'hit_timing', input: { fighter: 10001, move: 1, part: 1 }, expected: { strikes: [] } };

const lines = (cases) => cases.map((each) => JSON.stringify(each)).join('\n');

function saved(content) {
  const file = join(tempFolder(), 'cases.jsonl');
  if (content !== undefined) writeFileSync(file, content);
  return file;
}

async function run(content, ...options) {
  const [printed, errors] = [[], []];
  const output = { log: (line) => printed.push(line), error: (line) => errors.push(line) };
  const code = await runConformance([saved(content), ...options], output, async () => null);
  return { code, last: printed.at(-1), stdout: printed.join('\n'), stderr: errors.join('\n') };
}

describe('the conformance runner', () => {
  test('passes a case of each of the 18 rules that need no tables, in a file saved by Windows', async () => {
    const bytes = Buffer.from(`\ufeff${lines(CASES).replaceAll('\n', '\r\n')}\r\n\r\n`, 'utf16le');
    expect(await run(bytes)).toMatchObject({ code: 0, stdout: '18 passed, 0 failed' });
  });

  test('fails a case when any one expected field is wrong, or is not a field of the result', async () => {
    const wrong = (value) =>
      Array.isArray(value) ? value.map(wrong) : typeof value === 'boolean' ? !value : value + 1e-4;
    const spoilt = CASES.flatMap((each) =>
      Object.entries({ ...each.expected, surplus: true }).map(([field, value]) => ({
        ...each,
        expected: { ...each.expected, [field]: wrong(value) },
      })),
    );
    const { code, last, stdout } = await run(lines(spoilt));
    expect([code, last]).toEqual([1, `0 passed, ${spoilt.length} failed`]);
    expect(stdout).toContain('FAIL line 1 (curve_value): value is 0, expected 0.0001');
  });

  test('--only selects rules', async () => {
    expect(await run(lines(CASES), '--only', 'counter,auto_lock')).toMatchObject({
      code: 0,
      last: '2 passed, 0 failed',
    });
  });

  const [first] = CASES;
  test('as a command, ends on the count and exits non-zero on a failure', () => {
    const file = saved(lines([first, { ...first, expected: { value: 1 } }]));
    const command = ['--import', 'tsx', 'scripts/conformance/main.ts', file];
    const { status, stdout } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stdout).toMatch(/\n1 passed, 1 failed\n$/);
  });

  test.each([
    ['a file that is not there', undefined, [], 'Cannot read'],
    ['an empty file', '\n', [], 'holds no cases'],
    ['a malformed line', `${lines([first])}\n{"rule":`, [], 'line 2: not JSON'],
    ['an unknown rule', lines([{ ...first, rule: 'constructor' }]), [], 'unknown rule "constructor"'],
    ['a case that expects nothing', lines([{ ...first, expected: {} }]), [], 'at least one field'],
    ['a misspelt input', lines([{ ...first, input: { keyframes: [], time: 0 } }]), [], 'unknown field "time"'],
    ['text for a number', lines([{ ...first, input: { keyframes: [], t: '0' } }]), [], 'input.t must be number'],
    ['an unknown --only', lines([first]), ['--only', 'countre'], 'unknown rule "countre"'],
    ['an --only with no case', lines([first]), ['--only', 'guard'], 'no case of the rule guard'],
    ['a case that needs the tables, without them', lines([TIMING]), [], 'Set RIPOSTE_GAME_TABLES'],
    ['an unknown option', lines([first]), ['--all'], 'Usage:'],
  ])('refuses %s', async (_, content, options, message) => {
    const { code, stdout, stderr } = await run(content, ...options);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  });
});

describeWithTables("the conformance runner, with the game's tables", () => {
  const attributes = { strength: 15, dexterity: 9, vigor: 14, intellect: 8, vitality: 13, endurance: 12 };
  const input = { hero: 10001, attributes, casual: false, abnormal: false, talents: [], trophies: [], statuses: [] };
  const resistance = { fire: 50, poison: 50, arcane: 50, dark: 50, pierce: 260 };

  test('compares the fields inside a field too', async () => {
    const expectations = [{ hp: 849, resistance }, { resistance: { ...resistance, dark: 51 } }, { resistance: {} }];
    const file = saved(lines([TIMING, ...expectations.map((expected) => ({ rule: 'hero_stats', input, expected }))]));
    const printed = [];
    const facts = async () => (await importedSnapshot()).facts;
    expect(await runConformance([file], { log: (line) => printed.push(line) }, facts)).toBe(1);
    expect(printed.at(-1)).toBe('2 passed, 2 failed');
  });
});
