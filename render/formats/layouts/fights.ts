import type { Fight, FightAttack, FightThreat } from '../../../core/replies.ts';
import type { Say } from '../../../messages/say.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, flat, joined, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import { fighterColumns, listCell, MOVE_HEADINGS, rangeColumns } from './cells.ts';

/** One of the hero's attacks or one of the enemy's, so that a flat file can hold both. */
type FightRow = (FightAttack | FightThreat) & Partial<FightAttack & FightThreat>;

export function fightLayout({ say, output: fight }: LayoutSource<Fight>): Layout {
  const { hero, enemy, attacks, threats } = fight;
  const title = say('label.against', { hero: hero.name, enemy: fight.encounter ?? enemy.name });
  const caveatOf = ({ caveat }: FightRow): string | null => caveat && say('common.sentence', { clause: caveat });
  const caveats = [...new Set([...attacks, ...threats].flatMap((move) => caveatOf(move) ?? []))];
  const isAttack = new Set<FightRow>(attacks);
  const attacksShown = attacks.some(({ usesToKill }) => usesToKill)
    ? { uses_to_kill: 'label.usesToKill' as const, ...ATTACKS_SHOWN }
    : ATTACKS_SHOWN;

  const shared: Columns<FightRow> = {
    ...fighterColumns('hero', () => hero),
    ...fighterColumns('enemy', () => enemy),
    journey: () => fight.journey,
    side: (row) => (isAttack.has(row) ? 'HERO' : 'ENEMY'),
    move: ({ move }) => move,
    move_name: ({ name }) => name,
    hits: ({ hits }) => hits,
    raw_attack: ({ parts }) =>
      joined(
        parts.map(({ raw }) => `${flat(raw) ?? '?'}`),
        ' / ',
      ),
    ...rangeColumns('damage', ({ damage }: FightRow) => damage),
    caveats: caveatOf,
    notes: ({ warnings = [], hazards = [], overTime }) =>
      joined([...warnings, ...[...hazards, ...overTime].map(({ text }) => text)], ' '),
  };
  const damageCell = (row: FightRow): ReadableCell => {
    const caveat = caveatOf(row);
    const text = row.damage ? say('common.value', { value: row.damage }) : say('label.unknown');
    return caveat ? { lines: [{ text, caveats: [caveats.indexOf(caveat)] }] } : text;
  };
  const shown: Views<FightRow> = { ...MOVE_HEADINGS, hits: 'column.hits', damage: ['label.damage', damageCell] };
  const table = (caption: string, rows: FightRow[], columns: Columns<FightRow>, views: Views<FightRow>): Table =>
    tableOf({ caption, rows, columns: { ...shared, ...columns }, namedBy: 'move_name', shown: { ...shown, ...views } });

  return {
    title,
    summary: [
      fight.summary,
      fight.sanity?.text,
      fight.phaseChange?.putOff,
      fight.execution,
      ...fight.hazards.map(({ text }) => text),
      fight.quickerKill?.text,
      fight.longerLife?.text,
    ]
      .filter(Boolean)
      .join(' '),
    assumptions: fight.assumptions,
    caveats,
    tables: {
      moves: table(
        title,
        [...attacks, ...threats],
        { ...ATTACK_COLUMNS, ...THREAT_COLUMNS },
        { side: ['column.by', (row) => (isAttack.has(row) ? hero : enemy).name], ...attacksShown, ...THREATS_SHOWN },
      ),
      attacks: table(say('table.youDeal', { title }), attacks, ATTACK_COLUMNS, attacksShown),
      threats: table(say('table.youTake', { title }), threats, THREAT_COLUMNS, THREATS_SHOWN),
    },
    forReaders: ['attacks', 'threats'],
  };
}

const ATTACK_COLUMNS: Columns<FightRow> = {
  ...rangeColumns('uses_to_kill', ({ usesToKill }: FightRow) => usesToKill),
  ...rangeColumns('uses_to_weaken', ({ usesToWeaken }: FightRow) => usesToWeaken),
  stamina_cost: ({ staminaCost }) => staminaCost ?? null,
  ...rangeColumns('damage_per_stamina', ({ damagePerStamina }: FightRow) => damagePerStamina),
  ...rangeColumns('expected_damage', ({ expectedDamage }: FightRow) => expectedDamage),
  ...rangeColumns('hits_to_flinch', ({ hitsToFlinch }: FightRow) => hitsToFlinch),
};

const ATTACKS_SHOWN: Views<FightRow> = {
  uses_to_weaken: 'label.usesToWeaken',
  stamina_cost: 'label.stat.stamina',
  damage_per_stamina: 'label.perStamina',
};

const THREAT_COLUMNS: Columns<FightRow> = {
  damage_types: ({ damageTypes }) => joined(damageTypes ?? []),
  phase: ({ phase }) => phase ?? null,
  ...rangeColumns('uses_to_die', ({ usesToDie }: FightRow) => usesToDie),
  ...rangeColumns('hardest_hit', ({ hardestHit }: FightRow) => hardestHit),
  ...rangeColumns('hits_to_die', ({ hitsToDie }: FightRow) => hitsToDie),
  blocked_result: ({ blocked }) => blocked?.result ?? null,
  blocked_sure: ({ blocked }) => blocked?.sure ?? null,
  ...rangeColumns('blocked_damage', ({ blocked }: FightRow) => blocked?.damage),
  ...rangeColumns('blocked_stamina_cost', ({ blocked }: FightRow) => blocked?.staminaCost),
  kills_outright: ({ killsOutright }) => killsOutright ?? null,
  ...rangeColumns('uses_to_die_abnormal', ({ usesToDieAbnormal }: FightRow) => usesToDieAbnormal),
};

const THREATS_SHOWN: Views<FightRow> = {
  damage_types: ['column.type', ({ damageTypes }, say) => listCell(say, damageTypes)],
  uses_to_die: 'label.usesToDie',
  hardest_hit: 'column.hardestHit',
  blocked_damage: ['label.throughBlock', blockedCell],
};

function blockedCell({ blocked }: FightRow, say: Say): ReadableCell {
  if (!blocked) return null;
  if (blocked.result === 'UNBLOCKABLE') return say('label.unblockable');
  const notes = [
    !blocked.sure && say('label.ifBlockable'),
    ['BROKEN', 'FAILED'].includes(blocked.result ?? '') && say('label.guardBreaks'),
  ].flatMap((note) => note || []);
  return {
    lines: [{ text: say('common.value', { value: blocked.damage }), small: say('label.list', { items: notes }) }],
  };
}
