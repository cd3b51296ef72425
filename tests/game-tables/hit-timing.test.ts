import { expect, test } from 'vitest';
import { harmlessByTiming, hitTiming } from '../../core/facts/hit-timing.ts';

const SWING = { damage: 'INSTANT', box: 'SKILL', hasVolume: true };
const NO_CURVES = { trigger: [], hand: [], armour: [], exit: [], runExit: [], comboStart: [], comboEnd: [] };

/** `0.2=1 0.3=2` as keyframes. */
const curve = (text) => text.split(' ').map((keyframe) => keyframe.split('=').map(Number));
const curvesOf = (texts) => ({
  ...NO_CURVES,
  ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, curve(text)])),
});
const spans = (intervals) => intervals.map(({ start, end }) => `${start}-${end}`).join(' ');

test.each([
  ['opens at an odd rise and closes at an even one', {}, { trigger: '0.1=1 0.2=2 0.5=3 0.6=4' }, '0.1-0.2 0.5-0.6'],
  ['lasts to the end if nothing closes it', {}, { trigger: '0.1=1' }, '0.1-1'],
  ['ignores a fall, and a return to an earlier value', {}, { trigger: '0.1=1 0.2=0 0.3=1 0.4=2 0.5=1' }, '0.1-0.4'],
  ['needs a hand at the rise', { box: 'HAND' }, { trigger: '0.1=1 0.2=2 0.5=3', hand: '0.4=2' }, '0.5-1'],
  ['needs a volume', { hasVolume: false }, { trigger: '0.1=1' }, ''],
  ['needs a box', { box: 'NONE' }, { trigger: '0.1=1' }, ''],
])('the attack box %s', (_, setup, curves, active) => {
  expect(spans(hitTiming(1, { ...SWING, ...setup }, curvesOf(curves)).active)).toBe(active);
});

test('an Execution strikes at every rise, and has no box', () => {
  expect(hitTiming(108, SWING, curvesOf({ trigger: '0.2=1 0.6=2' }))).toMatchObject({
    active: [],
    strikes: [0.2, 0.6],
  });
});

test('exits and combos are read as labels, and armour as a level', () => {
  const curves = curvesOf({
    exit: '0.3=2 0.5=1',
    comboStart: '0.2=1',
    runExit: '0=0 0.8=3',
    armour: '0.1=2 0.2=1 0.4=0',
  });
  expect(hitTiming(1, SWING, curves)).toMatchObject({
    exit: 0.5,
    runExit: 0.8,
    combo: { start: 0.2, end: 1 },
    armour: [{ start: 0.1, end: 0.4 }],
  });
  expect(hitTiming(1, SWING, NO_CURVES)).toMatchObject({ exit: null, runExit: null, combo: null });
});

test.each([
  [false, {}, { trigger: '0.1=1' }],
  [true, { damage: 'NONE' }, { trigger: '0.1=1' }],
  [true, {}, {}],
  [null, { hasVolume: false }, { trigger: '0.1=1' }],
])('harmless is %s for %j and %j', (harmless, changes, texts) => {
  const [setup, curves] = [{ ...SWING, ...changes }, curvesOf(texts)];
  expect(harmlessByTiming(setup, curves, hitTiming(1, setup, curves))).toBe(harmless);
});
