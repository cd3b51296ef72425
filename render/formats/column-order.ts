// The CSV columns of release 0.1.0. A spreadsheet looks a column up by its place, so these keep theirs.

const MATCHUP = `defender defender_id defender_slug attacker attacker_id attacker_slug move move_name part parts idle
  best counter counter_reason counter_using_move counter_using_part counter_using_name
  counter_window_start counter_window_end counter_move_verdict counter_move_coverage counter_caveats
  parry parry_reason parry_using_move parry_using_part parry_using_name parry_window_start
  parry_window_end parry_move_verdict parry_move_coverage parry_caveats reflect reflect_reason
  reflect_using_move reflect_using_part reflect_using_name reflect_window_start reflect_window_end
  reflect_move_verdict reflect_move_coverage reflect_caveats block block_reason block_using_move
  block_using_part block_using_name block_window_start block_window_end block_move_verdict
  block_move_coverage block_caveats beat_back beat_back_reason beat_back_using_move
  beat_back_using_part beat_back_using_name beat_back_window_start beat_back_window_end
  beat_back_move_verdict beat_back_move_coverage beat_back_caveats dodge dodge_reason dodge_using_move
  dodge_using_part dodge_using_name dodge_window_start dodge_window_end dodge_move_verdict
  dodge_move_coverage dodge_caveats`;

const MATCHUPS = `defender defender_id defender_slug attacker attacker_id attacker_slug boss parts counter
  counter_coverage counter_reason counter_at_least counter_at_most parry parry_coverage parry_reason
  parry_at_least parry_at_most reflect reflect_coverage reflect_reason reflect_at_least
  reflect_at_most block block_coverage block_reason block_at_least block_at_most beat_back
  beat_back_coverage beat_back_reason beat_back_at_least beat_back_at_most dodge dodge_coverage
  dodge_reason dodge_at_least dodge_at_most`;

const ANSWERS = `attacker attacker_id attacker_slug move move_name idle choice defender defender_id defender_slug
  mechanic verdict coverage parts_yes parts_uncertain parts_no at_least at_most parts reason
  using_move using_part using_name window_start window_end caveats`;

const FIGHTERS = `id slug name lang kind boss playable aliases translations location huge guard_stamina_ratio
  guard_damage_ratio guard_break_damage_ratio back_damage_rate move_count talent_count totals_rows
  totals_idle_rows totals_counterable totals_counterable_and_rebound totals_parryable
  totals_parryable_and_rebound totals_blockable totals_beats_back totals_counted_from_rows
  published_totals_rows published_totals_idle_rows published_totals_counterable
  published_totals_counterable_and_rebound published_totals_parryable
  published_totals_parryable_and_rebound published_totals_blockable published_totals_beats_back
  published_totals_layer published_totals_source published_totals_priorities
  published_totals_priorities_layer published_totals_priorities_source sources stats_context
  stats_journey stats_phase stats_level stats_hp stats_stamina stats_attack stats_defence stats_guard
  stats_poise stats_resilience stats_crit_rate stats_crit_damage stats_layer stats_source`;

const MOVES = `fighter fighter_id fighter_slug move move_name part priority counterable counter_rebound keep
  parryable parry_rebound blockable block_rebound beats_back stance projectile unlock_value rate power
  poise_damage resilience_damage armour guard guard_break rage_on_use rage_on_hit rage_cost
  stamina_cost sanity_gain sanity_damage back_multiplier damage_reduction can_crit counter_exit note
  sources windows_counter windows_parry_box windows_close_window windows_guard windows_perfect_guard
  windows_beat_back windows_dodge move_aliases move_internal_name move_category move_idle
  move_needs_talent move_ranged move_rate_min move_rate_max move_power_min move_power_max
  move_poise_damage_min move_poise_damage_max move_guard_break_min move_guard_break_max
  move_start_range_min move_start_range_max move_statuses move_note move_variants move_variant_of
  move_sources caveats`;

const TALENTS = `hero hero_id id name lang translations parent starts_unlocked max_level type covers unlocks_moves
  value value_per_level effect sources caveats`;

const WINDOWS = `defender defender_id defender_slug move move_name part kind window_start window_end priority
  needs_talent caveats`;

const BY_OPERATION: [operations: string[], columns: string][] = [
  [['matchup'], MATCHUP],
  [['matchups'], MATCHUPS],
  [['answers'], ANSWERS],
  [['fighters', 'heroes', 'enemies', 'fighter', 'hero', 'enemy'], FIGHTERS],
  [['moves', 'heroMoves', 'enemyMoves', 'move', 'heroMove', 'enemyMove'], MOVES],
  [['talents'], TALENTS],
  [['windows'], WINDOWS],
];

/** The columns that come first in an operation's usual CSV, in order. Newer ones follow them. */
export function leadingColumns(operation: string): string[] {
  const columns = BY_OPERATION.find(([operations]) => operations.includes(operation))?.[1];
  return columns ? [...columns.split(/\s+/), 'assumptions', 'rules', 'dataset_version'] : [];
}
