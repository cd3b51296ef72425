import { type AttackCurves, harmlessByTiming, hitTiming } from '../../core/facts/hit-timing.ts';
import type { Curve, CurveKind, Keyframe } from '../../core/facts.ts';
import type { LayerRecords, PartRecord, WindowRecord } from '../../db/layer.ts';
import type { ConfigMove, FighterConfig } from './configs.ts';
import type { LuaTable } from './lua/index.ts';

const SOURCE = 'ES_AnimalAnimator.lua';

const CURVE_FIELDS: Record<CurveKind, string> = {
  counter: 'skillCounterAttack',
  parry: 'skillParry',
  beatBack: 'skillBeatBack',
  defence: 'skillDefence',
  invulnerable: 'skillMuteki',
  hand: 'skillHand',
};

const ATTACK_CURVE_FIELDS: Record<keyof AttackCurves, string> = {
  trigger: 'trigger',
  hand: CURVE_FIELDS.hand,
  armour: 'skillToughness',
  exit: 'skillExit',
  runExit: 'runExit',
  comboStart: 'skillComboStart',
  comboEnd: 'skillComboEnd',
};

export interface Animations {
  windows: WindowRecord[];
  /** Each part's timing, and whether it is harmless. */
  parts: PartRecord[];
}

/** What the curves say of every row. Going by the configs skips the skins, which have animations and no config. */
export function readAnimations(animator: LuaTable, fighters: FighterConfig[], builtIn: LayerRecords): Animations {
  if (!fighters.some(({ id }) => animator.has(`hero${id}`))) {
    throw animator.error(null, 'it has animations for none of the fighters');
  }
  const attacking = new Set(
    builtIn.moves?.filter(({ attacks }) => attacks).map(({ fighter, move }) => `${fighter} ${move}`),
  );
  const animations: Animations = { windows: [], parts: [] };
  for (const { id: fighter, moves } of fighters) {
    const ofFighter = animator.optionalTable(`hero${fighter}`);
    for (const config of moves) {
      const move = config.number;
      const states = config.parts.map((_, index) => ofFighter?.optionalTable(`skill${move}.skill${move}_${index + 1}`));
      for (const [index, state] of states.entries()) {
        animations.windows.push({ source: SOURCE, fighter, move, part: index + 1, ...readCurves(state, CURVE_FIELDS) });
      }
      animations.parts.push(...timingRecords(fighter, config, states, attacking.has(`${fighter} ${move}`)));
    }
  }
  return animations;
}

function timingRecords(
  fighter: number,
  { number: move, attacks }: ConfigMove,
  states: (LuaTable | undefined)[],
  isAttack: boolean,
): PartRecord[] {
  const records = attacks.flatMap((setup, index): PartRecord[] => {
    if (!setup) return [];
    const curves = readCurves(states[index], ATTACK_CURVE_FIELDS);
    const timing = hitTiming(move, setup, curves);
    const harmless = harmlessByTiming(setup, curves, timing);
    return [{ source: `${SOURCE};Hero${fighter}_Config.lua`, fighter, move, part: index + 1, timing, harmless }];
  });
  // A known attack with no part that hits may do its harm through a script, which needs no trigger.
  if (!isAttack || !records.every(({ harmless }) => harmless)) return records;
  return records.map((record) =>
    attacks[record.part - 1]?.damage === 'NONE' ? record : { ...record, harmless: null },
  );
}

function readCurves<Kind extends string>(
  state: LuaTable | undefined,
  fields: Record<Kind, string>,
): Record<Kind, Curve> {
  const curves = Object.entries<string>(fields).map(([kind, field]) => [kind, readCurve(state?.optionalTable(field))]);
  return Object.fromEntries(curves);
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
