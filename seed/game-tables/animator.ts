import { CURVE_KINDS, type Curve, type CurveKind, type Keyframe } from '../../core/facts.ts';
import type { WindowRecord } from '../../db/layer.ts';
import type { FighterConfig } from './configs.ts';
import type { LuaTable } from './lua/index.ts';

const CURVE_FIELDS: Record<CurveKind, string> = {
  counter: 'skillCounterAttack',
  parry: 'skillParry',
  beatBack: 'skillBeatBack',
  defence: 'skillDefence',
  invulnerable: 'skillMuteki',
  hand: 'skillHand',
};

/** Every curve of every row. Going by the configs skips the skins, which have animations and no config. */
export function readCurves(animator: LuaTable, fighters: FighterConfig[]): WindowRecord[] {
  if (!fighters.some(({ id }) => animator.has(`hero${id}`))) {
    throw animator.error(null, 'it has animations for none of the fighters');
  }
  const records: WindowRecord[] = [];
  for (const { id, moves } of fighters) {
    const states = animator.optionalTable(`hero${id}`);
    for (const { number: move, parts } of moves) {
      for (let part = 1; part <= parts.length; part++) {
        const state = states?.optionalTable(`skill${move}.skill${move}_${part}`);
        const record: WindowRecord = { source: 'ES_AnimalAnimator.lua', fighter: id, move, part };
        for (const kind of CURVE_KINDS) record[kind] = readCurve(state?.optionalTable(CURVE_FIELDS[kind]));
        records.push(record);
      }
    }
  }
  return records;
}

function readCurve(curve: LuaTable | undefined): Curve {
  if (!curve) return [];
  let previous = 0;
  return curve.keys().map((_, index): Keyframe => {
    const keyframe = curve.table(index + 1);
    const time = keyframe.number('time');
    if (time < 0 || time > 1) throw keyframe.error('time', `time must be from 0 to 1, not ${time}`);
    if (time < previous) throw keyframe.error('time', `time ${time} comes before the previous keyframe's ${previous}`);
    previous = time;
    return [time, keyframe.number('value')];
  });
}
