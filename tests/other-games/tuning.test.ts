import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { openStore } from '../../seed/open.ts';
import { tempDatabase, tempFolder } from '../support/snapshots.ts';
import { run } from './fixtures.ts';

const light = { hit: { tier: 'LIGHT', damage: 100, hitstun: 12 }, victim: { phase: 'STARTUP' } };

function snapshotWithLightMultiplier(value) {
  const seedFolder = tempFolder();
  cpSync(new URL('../../seed/facts', import.meta.url), seedFolder, { recursive: true });
  const file = join(seedFolder, 'tuning', 'punish-counter.json');
  const tuning = JSON.parse(readFileSync(file, 'utf8'));
  tuning['light.damageMultiplier'].value = value;
  writeFileSync(file, JSON.stringify(tuning));
  const store = openStore(tempDatabase(), { seedFolder });
  const snapshot = store.snapshot();
  store.close();
  return snapshot;
}

test('the answer follows the tuning in the database', () => {
  expect(run('punishCounter', light, snapshotWithLightMultiplier(1.5)).damage).toBe(150);
});

test("bad stored tuning is named, and is not the caller's mistake", () => {
  const answer = () => run('punishCounter', light, snapshotWithLightMultiplier(-1));
  expect(answer).toThrow(/stored punish-counter tuning is invalid: light\.damageMultiplier/);
  expect(answer).not.toThrow(InputError);
});

test('an override changes its own value, for its own request', () => {
  expect(run('punishCounter', { ...light, tuning: { light: { damageMultiplier: 2 } } })).toMatchObject({
    damage: 200,
    hitstun: 15,
  });
  expect(run('punishCounter', light).damage).toBe(120);
  expect(run('special', { damage: [100], tuning: { chargePerDamage: 0.5 } }).charge).toBe(50);
});

test("each value says whether it is the article's or ours", () => {
  expect(run('specialTuning').settings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ key: 'chargePerDamage', value: '0.9', ours: false, source: 'Special Attacks' }),
      expect.objectContaining({ key: 'experiencePerDamage', ours: true }),
    ]),
  );
});
