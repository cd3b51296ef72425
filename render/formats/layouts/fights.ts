import type { Fight, FightAttack, FightThreat, MoveInFight } from '../../../core/fights/types.ts';
import { rulesetOf } from '../../../core/ruleset.ts';
import { rangeText, sentence } from '../../../core/wording.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import { fighterColumns, listCell, rangeColumns } from './cells.ts';

/** One of the hero's attacks or one of the enemy's, so that a flat file can hold both. */
type FightRow = MoveInFight & Partial<FightAttack> & Partial<FightThreat>;

export function fightLayout({ input, output: fight }: LayoutSource<Fight>): Layout {
  const { hero, enemy, attacks, threats } = fight;
  const title = `${hero.name} against ${fight.encounter ?? enemy.name}`;
  const caveatOf = ({ caveat }: MoveInFight): string | null => caveat && sentence(caveat);
  const caveats = [...new Set([...attacks, ...threats].flatMap((move) => caveatOf(move) ?? []))];
  const isAttack = new Set<FightRow>(attacks);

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
        parts.map(({ raw }) => (raw ? rangeText(raw) : '?')),
        ' / ',
      ),
    ...rangeColumns('damage', ({ damage }: FightRow) => damage),
    caveats: caveatOf,
  };
  const damageCell = (row: FightRow): ReadableCell => {
    const caveat = caveatOf(row);
    const text = row.damage ? rangeText(row.damage) : 'Unknown';
    return caveat ? { lines: [{ text, caveats: [caveats.indexOf(caveat)] }] } : text;
  };
  const shown: Views<FightRow> = { move: 'No.', move_name: 'Move', hits: 'Hits', damage: ['Damage', damageCell] };
  const table = (caption: string, rows: FightRow[], columns: Columns<FightRow>, views: Views<FightRow>): Table =>
    tableOf({ caption, rows, columns: { ...shared, ...columns }, namedBy: 'move_name', shown: { ...shown, ...views } });

  return {
    title,
    rules: rulesetOf(input.rules).name,
    summary: [fight.summary, fight.quickerKill?.text, fight.longerLife?.text].filter(Boolean).join(' '),
    assumptions: fight.assumptions,
    caveats,
    tables: {
      moves: table(
        title,
        [...attacks, ...threats],
        { ...ATTACK_COLUMNS, ...THREAT_COLUMNS },
        { side: ['By', (row) => (isAttack.has(row) ? hero : enemy).name], ...ATTACKS_SHOWN, ...THREATS_SHOWN },
      ),
      attacks: table(`${title}: what you deal`, attacks, ATTACK_COLUMNS, ATTACKS_SHOWN),
      threats: table(`${title}: what you take`, threats, THREAT_COLUMNS, THREATS_SHOWN),
    },
    forReaders: ['attacks', 'threats'],
  };
}

const ATTACK_COLUMNS: Columns<FightRow> = {
  ...rangeColumns('uses_to_kill', ({ usesToKill }: FightRow) => usesToKill),
  ...rangeColumns('uses_to_weaken', ({ usesToWeaken }: FightRow) => usesToWeaken),
  stamina_cost: ({ staminaCost }) => staminaCost ?? null,
  ...rangeColumns('damage_per_stamina', ({ damagePerStamina }: FightRow) => damagePerStamina),
};

const ATTACKS_SHOWN: Views<FightRow> = {
  uses_to_kill: 'Uses to kill',
  uses_to_weaken: 'Uses to Weaken',
  stamina_cost: 'Stamina',
  damage_per_stamina: 'Damage per stamina',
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
};

const THREATS_SHOWN: Views<FightRow> = {
  damage_types: ['Type', ({ damageTypes }) => listCell(damageTypes)],
  uses_to_die: 'Uses to kill you',
  hardest_hit: 'Hardest hit',
  blocked_damage: ['Through a block', blockedCell],
};

function blockedCell({ blocked }: FightRow): ReadableCell {
  if (!blocked) return null;
  if (blocked.result === 'UNBLOCKABLE') return "Can't be blocked";
  const notes = [
    !blocked.sure && 'if it can be blocked',
    ['BROKEN', 'FAILED'].includes(blocked.result ?? '') && 'the guard breaks',
  ];
  return { lines: [{ text: rangeText(blocked.damage), small: notes.filter(Boolean).join('; ') }] };
}
