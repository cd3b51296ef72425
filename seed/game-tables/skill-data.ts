import { DAMAGE_TYPES, type PartFacts } from '../../core/facts.ts';
import { FIRST_VARIANT, type MoveRecord, type PartRecord, type RowKey } from '../../db/layer.ts';
import { warnOf } from '../warnings.ts';
import type { FighterConfig } from './configs.ts';
import type { LuaTable } from './lua/index.ts';

const SOURCE = 'ES_SkillData.lua';
const ANY_SIGN = -(2 ** 31);

type Read = (record: LuaTable, column: string) => PartFacts[keyof PartFacts];
const plain: Read = (record, column) => record.number(column);
const damageType: Read = (record, column) => DAMAGE_TYPES[record.number(column)];

const COLUMNS: [column: string, field: keyof PartFacts, read: Read][] = [
  ['CounterAttack', 'priority', (record, column) => record.integer(column, ANY_SIGN)],
  ['CounterAttackExit', 'counterExit', plain],
  ['SkillTalent', 'unlockValue', (record, column) => Math.max(0, record.number(column))],
  ['BaseRate', 'rate', (record, column) => record.number(column) / 1000],
  ['Attack', 'power', plain],
  ['ToughnessSub', 'poiseDamage', plain],
  ['WeaknessSub', 'resilienceDamage', plain],
  ['Toughness', 'armour', plain],
  ['Guard', 'guard', plain],
  ['GuardBreak', 'guardBreak', plain],
  ['BackGuardBreak', 'backMultiplier', plain],
  ['DamageSub', 'damageReduction', plain],
  ['EnergySub', 'staminaCost', plain],
  ['RageSub', 'rageCost', plain],
  ['RageAdd', 'rageOnUse', plain],
  ['RageAddHit', 'rageOnHit', plain],
  ['SanAdd', 'sanityGain', plain],
  ['SanSub', 'sanityDamage', plain],
  ['CritIgnore', 'canCrit', (record, column) => record.number(column) <= 0],
  ['AttackType', 'damageType', damageType],
  ['DefenceType', 'defenceType', damageType],
  [
    'DamageDisMax',
    'falloff',
    (record, column) => ({ min: record.optionalNumber('DamageDisMin') ?? 0, max: record.number(column) }),
  ],
];

export interface SkillData {
  parts: PartRecord[];
  variants: MoveRecord[];
  /** Where the file and the configs do not fit together. */
  warnings: string[];
}

export function readSkillData(table: LuaTable, fighters: FighterConfig[]): SkillData {
  const rows = new Set(fighters.flatMap(rowLabels));
  const matched = new Map<string, { key: RowKey; record: LuaTable }>();
  const strays: string[] = [];
  for (const record of table.records()) {
    const key = {
      fighter: record.integer('HeroId', ANY_SIGN),
      move: record.integer('SkillIndex', ANY_SIGN),
      part: record.integer('SkillCombo', ANY_SIGN),
    };
    // As in the game, a later duplicate replaces an earlier one.
    if (rows.has(label({ ...key, move: key.move % FIRST_VARIANT }))) matched.set(label(key), { key, record });
    else strays.push(label(key));
  }
  const parts = [...matched.values()].map(({ key, record }) => readFigures(key, record));
  const uncovered = [...rows].filter((row) => !matched.has(row));
  const warnings = [
    ...missingColumns([...matched.values()].map(({ record }) => record)),
    ...warnOf(`Rows that ${SOURCE} gives no priority or figures`, uncovered),
    ...warnOf(`Records of ${SOURCE} that fit no row, and were left out`, strays),
  ];
  return { parts, variants: variantsOf(parts), warnings };
}

function readFigures(key: RowKey, record: LuaTable): PartRecord {
  const figures: Record<string, ReturnType<Read>> = {};
  for (const [column, field, read] of COLUMNS) {
    // A variant is countered with its base move's priority.
    const inherited = field === 'priority' && key.move >= FIRST_VARIANT;
    if (!inherited && record.has(column)) figures[field] = read(record, column);
  }
  return { source: SOURCE, ...key, ...figures };
}

function variantsOf(parts: PartRecord[]): MoveRecord[] {
  const variants = new Map<string, MoveRecord>();
  for (const { fighter, move, part } of parts) {
    if (move < FIRST_VARIANT) continue;
    const key = `${fighter} ${move}`;
    variants.set(key, { source: SOURCE, fighter, move, parts: Math.max(part, variants.get(key)?.parts ?? 0) });
  }
  return [...variants.values()];
}

function missingColumns(records: LuaTable[]): string[] {
  return COLUMNS.flatMap(([column, field]) => {
    const without = records.filter((record) => !record.has(column)).length;
    return without === 0 ? [] : `${SOURCE} lacks ${column} (${field}) in ${without} of ${records.length} records.`;
  });
}

function rowLabels({ id, moves }: FighterConfig): string[] {
  return moves.flatMap(({ number, parts }) =>
    parts.map((_, index) => label({ fighter: id, move: number, part: index + 1 })),
  );
}

function label({ fighter, move, part }: RowKey): string {
  return `fighter ${fighter} move ${move} part ${part}`;
}
