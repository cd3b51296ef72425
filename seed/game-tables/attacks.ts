import type { AttackSetup } from '../../core/facts/hit-timing.ts';
import { type LuaTable, newGlobals } from './lua/index.ts';

const VOLUMES = ['Cube', 'Sphere', 'Capsule'];
const SHAPES = ['None', 'Point', ...VOLUMES];

const DAMAGE_CONSTANTS = { None: 'NONE', Instant: 'INSTANT', Period: 'PER_SECOND' } as const;
const BOX_CONSTANTS = { None: 'NONE', Skill: 'SKILL', Hand: 'HAND' } as const;
const RECOVERY_CONSTANTS = { SkillRecovery: true, SkillAndRecovery: true, SkillLoopAndRecovery: true };

/** The engine's constants that a config uses and no table defines. Each stands for its own name. */
export function engineGlobals(path: string): [name: string, value: LuaTable][] {
  const shapes = newGlobals(
    path,
    SHAPES.map((shape) => [shape, shape]),
  );
  return [['XCube', newGlobals(path, [['ShapeType', shapes]])]];
}

/** How each part of a move attacks, or `null` for a part of which the config leaves something out. */
export function attackSetups(config: LuaTable, define: LuaTable, move: number, parts: number): (AttackSetup | null)[] {
  const [damages, boxes, shapes, nexts] = [
    'skillDamageType',
    'skillAttackBoxType',
    'skillColliderShape',
    'skillNextType',
  ].map((name) => config.optionalTable(name)?.optionalTable(move));
  return Array.from({ length: parts }, (_, index) => {
    const part = index + 1;
    if (!damages?.has(part) || !boxes?.has(part) || !shapes?.has(part)) return null;
    const damage = meaningOf(damages.number(part), define.table('DamageType'), DAMAGE_CONSTANTS);
    const box = meaningOf(boxes.number(part), define.table('AttackBoxType'), BOX_CONSTANTS);
    const recovers =
      nexts?.has(part) && meaningOf(nexts.number(part), define.table('SkillNextType'), RECOVERY_CONSTANTS);
    return damage && box ? { damage, box, hasVolume: VOLUMES.includes(shapes.text(part)), recovers: !!recovers } : null;
  });
}

function meaningOf<Meaning>(
  value: number,
  constants: LuaTable,
  meanings: Record<string, Meaning>,
): Meaning | undefined {
  return Object.entries(meanings).find(([name]) => constants.get(name) === value)?.[1];
}
