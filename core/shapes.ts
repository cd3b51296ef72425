// Generated from the operations' schemas by `npm run generate`. Do not edit.
import type { Message } from '../messages/message.ts';

export interface ActiveStatus {
  id: number;
  name: string;
  stacks: number;
}

export interface Advice {
  mechanic: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE';
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  coverage: 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  basis: Message | null;
  using: Using | null;
  window: Window | null;
  caveats: number[];
  parts: number[];
  requires: TalentRef[];
  timing: Timing | null;
  text: Message;
  remarks: Message[];
}

export interface Answerable {
  atLeast: number;
  atMost: number;
  of: number;
}

export interface AnsweredMove {
  move: number;
  name: string;
  idle: boolean;
  ways: Way[];
}

export interface Answers {
  attacker: FighterRef;
  defenders: FighterRef[];
  move: number | null;
  part: number | null;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  headline: Message;
  summary: Message;
  absence: Message | null;
  moves: AnsweredMove[];
  assumptions: Message[];
  caveats: Message[];
}

export interface AttributeAdvice {
  attribute: 'STRENGTH' | 'DEXTERITY' | 'VIGOR' | 'INTELLECT' | 'VITALITY' | 'ENDURANCE';
  points: number;
  score: number;
  move: number;
  before: Range;
  after: Range;
  text: Message;
}

export interface BlockedThreat {
  result: 'CLEAN' | 'CHIP' | 'BROKEN' | 'FAILED' | 'UNBLOCKABLE' | null;
  damage: Range;
  staminaCost: Range;
  sure: boolean;
}

export interface Build {
  hero: FighterRef;
  summary: Message;
  level: number | null;
  attributes: BuildAttributes | null;
  stats: BuildStats;
  casual: boolean;
  abnormal: boolean;
  talents: TalentLevel[];
  trophies: WornTrophy[];
  statuses: ActiveStatus[];
  assumptions: Message[];
}

export interface BuildAttributes {
  strength: number;
  dexterity: number;
  vigor: number;
  intellect: number;
  vitality: number;
  endurance: number;
}

export interface BuildFigures {
  expectedDamage: Range | null;
  usesToKill: Range | null;
  usesToWin: Range | null;
  hardestHit: Range | null;
  hitsToDie: Range | null;
  hitsSurvived: number | null;
}

export interface BuildResistances {
  fire: Range | null;
  poison: Range | null;
  arcane: Range | null;
  dark: Range | null;
  pierce: Range | null;
}

export interface BuildStats {
  hp: Range | null;
  stamina: Range | null;
  attack: Range | null;
  defence: Range | null;
  critRate: Range | null;
  critDamage: Range | null;
  resistances: BuildResistances;
  poise: Range | null;
  sanity: Range | null;
  power: Range | null;
  staminaRegen: Range | null;
  raceBonus: RaceBonus;
}

export interface Cell {
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  coverage: 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  basis: Message | null;
  using: Using | null;
  window: Window | null;
  caveats: number[];
}

export interface Check {
  code: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED';
  status: 'PASS' | 'FAIL' | 'UNKNOWN';
  detail: Message;
  source: string;
  layer: 'BUILT_IN' | 'GAME_TABLES' | 'CORRECTIONS' | null;
}

export interface ComparedBuild {
  label: Message;
  trophies: Message[];
  expectedDamage: Range | null;
  usesToKill: Range | null;
  usesToWin: Range | null;
  hardestHit: Range | null;
  hitsToDie: Range | null;
  hitsSurvived: number | null;
}

export interface Comparison {
  hero: FighterRef;
  against: FighterRef;
  summary: Message;
  attack: WeighedAttack | null;
  changesKill: boolean;
  changesDeath: boolean;
  builds: ComparedBuild[];
  lines: ComparisonLine[];
  assumptions: Message[];
}

export interface ComparisonLine {
  line: string;
  label: Message;
  values: (Range | null)[];
  differs: boolean;
  winners: number[];
}

export interface CurvePoint {
  score: number;
  level: number;
  hp: Range | null;
  attack: Range | null;
  defence: Range | null;
  damage: Range | null;
  usesToKill: Range | null;
  threatDamage: Range | null;
  usesToDie: Range | null;
}

export interface Damage {
  summary: Message;
  damage: Range | null;
  caveat: Message | null;
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'UNKNOWN_FIGURE' | null;
  attacker: FighterRef | null;
  defender: FighterRef | null;
  move: number | null;
  part: number | null;
  attackerStats: string | null;
  defenderStats: string | null;
  attack: number | null;
  defence: number | null;
  critChance: number | null;
  parts: PartDamage[];
  hazards: Hazard[];
  missing: MissingFigure[];
  assumptions: Message[];
  leftOut: Message[];
}

export interface DamageStep {
  code: 'CRITICAL' | 'FROM_BEHIND' | 'BLOCK' | 'REDUCTION' | 'EXECUTION' | 'LOW_HEALTH' | 'TALENTS' | 'WEAK_POINT' | 'SHIELDS' | 'CASUAL' | 'EGG' | 'IMMUNITY';
  multiplier: number;
  added: number;
  damage: Range;
}

export interface Exchange {
  summary: Message;
  status: 'FINISHED' | 'DEFEAT' | 'STOPPED';
  stop: ExchangeStop | null;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  attacker: ExchangeFighter;
  defender: ExchangeFighter;
  log: ExchangeHit[];
  assumptions: Message[];
  leftOut: Message[];
}

export interface ExchangeChange {
  fighter: 'ATTACKER' | 'DEFENDER';
  gauge: 'HP' | 'STAMINA' | 'POISE' | 'RESILIENCE' | 'RAGE' | 'SANITY';
  change: number | null;
  value: number | null;
}

export interface ExchangeChanges {
  hp: number | null;
  stamina: number | null;
  poise: number | null;
  resilience: number | null;
  rage: number | null;
  sanity: number | null;
}

export interface ExchangeFighter {
  fighter: FighterRef;
  stats: string | null;
  hp: number | null;
  stamina: number | null;
  poise: number | null;
  resilience: number | null;
  rage: number | null;
  sanity: number | null;
  change: ExchangeChanges;
  weakened: boolean | null;
  reflectionStreak: boolean;
}

export interface ExchangeHit {
  hit: number;
  at: number | null;
  by: 'ATTACKER' | 'DEFENDER';
  result: 'DODGED' | 'PARRIED' | 'REFLECTED' | 'COUNTERED' | 'BEATEN_BACK' | 'BLOCKED' | 'HIT' | null;
  guard: 'CLEAN' | 'CHIP' | 'BROKEN' | 'FAILED' | null;
  stagger: 'NONE' | 'HAND_BREAK' | 'HAND_WEAK' | null;
  hand: 'LEFT' | 'RIGHT' | null;
  next: RowRef | null;
  steps: ExchangeStep[];
}

export interface ExchangeStep {
  step: 'STAND_UP' | 'GAUGES' | 'ATTACK' | 'DODGE' | 'PARRY' | 'REFLECT' | 'COUNTER' | 'BEAT_BACK' | 'BONUS' | 'AUTO_SKILL' | 'BLOCK' | 'GUARD' | 'DAMAGE' | 'STRIKE' | 'WEAKENED' | 'STREAK';
  verdict: 'YES' | 'NO' | 'UNCERTAIN' | null;
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  detail: Message;
  damage: number | null;
  changes: ExchangeChange[];
  caveats: Message[];
}

export interface ExchangeStop {
  hit: number;
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'UNKNOWN_FIGURE';
  detail: Message;
  parameter: string;
}

export interface Fight {
  hero: FighterRef;
  enemy: FighterRef;
  encounter: string | null;
  journey: number | null;
  phase: number | null;
  enemyStats: string | null;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  summary: Message;
  absence: Message | null;
  level: number | null;
  heroHp: Range | null;
  enemyHp: Range | null;
  attack: number | null;
  threat: number | null;
  whole: WholeFight;
  sanity: FightSanity | null;
  phaseChange: PhaseChange | null;
  execution: Message;
  quickerKill: AttributeAdvice | null;
  longerLife: AttributeAdvice | null;
  attacks: FightAttack[];
  threats: FightThreat[];
  hazards: Hazard[];
  curve: CurvePoint[];
  assumptions: Message[];
}

export interface FightAttack {
  move: number;
  name: string;
  hits: number;
  damage: Range | null;
  caveat: Message | null;
  category: string | null;
  expectedDamage: Range | null;
  overTime: OverTime[];
  bearing: number | null;
  usesToKill: Range | null;
  usesToWeaken: Range | null;
  hitsToFlinch: Range | null;
  staminaCost: number | null;
  damagePerStamina: Range | null;
  parts: FightPart[];
}

export interface FightPart {
  part: number;
  type: 'OTHER' | 'PHYSICAL' | 'FIRE' | 'POISON' | 'ARCANE' | 'DARK' | 'PIERCE' | null;
  hits: number;
  raw: Range | null;
  damage: Range | null;
}

export interface FightSanity {
  abnormalAfter: number | null;
  lunaticAfter: number | null;
  abnormalHp: Range | null;
  text: Message;
}

export interface FightThreat {
  move: number;
  name: string;
  hits: number;
  damage: Range | null;
  caveat: Message | null;
  damageTypes: ('OTHER' | 'PHYSICAL' | 'FIRE' | 'POISON' | 'ARCANE' | 'DARK' | 'PIERCE')[];
  phase: number | null;
  killsOutright: boolean;
  usesToDie: Range | null;
  usesToDieAbnormal: Range | null;
  hardestHit: Range | null;
  hitsToDie: Range | null;
  blocked: BlockedThreat | null;
  parts: FightPart[];
  overTime: OverTime[];
  hazards: Hazard[];
  warnings: Message[];
}

export interface FighterRef {
  id: number;
  slug: string;
  name: string;
  lang: string;
}

export interface FighterWindow {
  defender: FighterRef;
  move: number;
  part: number;
  name: string;
  priority: number | null;
  kind: 'COUNTER' | 'PARRY_BOX' | 'CLOSE_WINDOW' | 'GUARD' | 'PERFECT_GUARD' | 'BEAT_BACK' | 'DODGE';
  start: number;
  end: number;
  dispute: Message | null;
  needsTalent: number | null;
  requires: TalentRef[];
  timing: Timing;
}

export interface GuardOutcome {
  result: 'CLEAN' | 'CHIP' | 'BROKEN' | 'FAILED' | null;
  perfect: boolean;
  guard: number | null;
  guardBreak: Range | null;
  staminaCost: Range | null;
  attackerBounces: boolean | null;
}

export interface Guide {
  attacker: FighterRef;
  defender: FighterRef | null;
  encounter: string | null;
  journey: number;
  phase: number | null;
  level: number | null;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  headline: Message;
  summary: Message;
  tips: GuideTip[];
  tactics: Message;
  phases: GuidePhase[];
  fightNote: Message | null;
  weaknesses: Weakness[];
  threats: GuideThreat[];
  protection: Message | null;
  distances: GuideDistance[];
  openings: GuideOpening[];
  items: GuideItem[];
  heroes: SuitedHero[];
  moves: GuideMove[];
  assumptions: Message[];
  caveats: Message[];
}

export interface GuideDistance {
  kind: 'BEST' | 'WORST' | 'SAFE';
  phase: number | null;
  from: number;
  to: number | null;
  text: Message;
}

export interface GuideItem {
  id: number;
  name: string;
  text: Message;
}

export interface GuideMove {
  move: number;
  name: string;
  damage: Range | null;
  phases: number[] | null;
  condition: Message | null;
  damageTypes: ('OTHER' | 'PHYSICAL' | 'FIRE' | 'POISON' | 'ARCANE' | 'DARK' | 'PIERCE')[] | null;
  statuses: Message[];
  killsOutright: boolean;
  notes: Message[];
  blockable: MoveFlag;
  parryable: MoveFlag;
  counterable: MoveFlag;
  reflectable: MoveFlag;
  advice: Advice | null;
}

export interface GuideOpening {
  move: number;
  name: Message;
  phase: number | null;
  opening: Range;
  text: Message;
}

export interface GuidePhase {
  phase: number;
  moves: number[];
  text: Message;
}

export interface GuideThreat {
  move: number;
  name: string;
  damage: Range | null;
  kinds: ('UNBLOCKABLE' | 'BREAKS_GUARD' | 'HARDEST' | 'STATUS' | 'KILLS')[];
  text: Message;
  why: Message;
}

export interface GuideTip {
  text: Message;
  phase: number | null;
  move: number | null;
}

export interface Hazard {
  name: Message;
  damageType: 'OTHER' | 'PHYSICAL' | 'FIRE' | 'POISON' | 'ARCANE' | 'DARK' | 'PIERCE' | null;
  hits: number;
  damage: Range | null;
  perSecond: boolean;
  text: Message;
}

export interface Matchup {
  defender: FighterRef;
  attacker: FighterRef;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  headline: Message;
  summary: Message;
  absence: Message | null;
  totals: MatchupSums;
  moves: MatchupMove[];
  assumptions: Message[];
  caveats: Message[];
}

export interface MatchupMove {
  move: number;
  name: string;
  idle: boolean;
  best: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE' | null;
  counter: Cell;
  parry: Cell;
  reflect: Cell;
  block: Cell;
  beatBack: Cell;
  dodge: Cell;
  parts: MatchupPart[];
}

export interface MatchupPart {
  part: number;
  best: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE' | null;
  counter: Cell;
  parry: Cell;
  reflect: Cell;
  block: Cell;
  beatBack: Cell;
  dodge: Cell;
}

export interface MatchupSums {
  counter: MechanicTotal;
  parry: MechanicTotal;
  reflect: MechanicTotal;
  block: MechanicTotal;
  beatBack: MechanicTotal;
  dodge: MechanicTotal;
}

export interface MatchupTotals {
  defender: FighterRef;
  attacker: FighterRef;
  boss: boolean;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  counter: MechanicTotal;
  parry: MechanicTotal;
  reflect: MechanicTotal;
  block: MechanicTotal;
  beatBack: MechanicTotal;
  dodge: MechanicTotal;
}

export interface MatchupTotalsPage {
  count: number;
  results: MatchupTotals[];
}

export interface MechanicTotal {
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  coverage: 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  atLeast: number;
  atMost: number;
  of: number;
  expected: number;
  odds: Odds | null;
}

export interface MissingFact {
  check: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED';
  fact: Message;
  parameter: string | null;
  import: Message;
}

export interface MissingFigure {
  fact: Message;
  parameter: string;
}

export interface MoveFlag {
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
}

export interface NextTalent {
  talent: TalentLevel;
  summary: Message;
  path: TalentStep[];
  cost: ('CHIPPED_IMMUNDUS' | 'IMMUNDUS' | 'IMMUNDUS_CRYSTAL' | 'IMMUNDUS_DIAMOND' | 'SEA_TOOTH_BONE')[];
  gains: TalentGain[];
  value: number;
  modelled: boolean;
}

export interface NextTalents {
  hero: FighterRef;
  against: FighterRef | null;
  summary: Message;
  results: NextTalent[];
  assumptions: Message[];
}

export interface Odds {
  favourable: number;
  of: number;
  pooled: boolean;
}

export interface Outcome {
  summary: Message;
  hitCancelled: boolean;
  damageTaken: Range | null;
  next: RowRef | null;
  strike: StrikePart[];
  damage: Range | null;
  poiseDamage: number | null;
  resilienceDamage: number | null;
  stagger: 'NONE' | 'HAND_BREAK' | 'HAND_WEAK' | null;
  hand: 'LEFT' | 'RIGHT' | null;
  resilience: number | null;
  weakened: boolean | null;
  rage: number | null;
  sanity: number | null;
  freezeSeconds: number | null;
  guard: GuardOutcome | null;
  shot: ShotOutcome | null;
  effects: Message[];
}

export interface OverTime {
  name: string;
  hits: number;
  seconds: number;
  tick: Range | null;
  damage: Range | null;
  text: Message;
}

export interface OwnRoll {
  stat: string;
  value: number;
}

export interface PartDamage {
  part: number | null;
  type: 'OTHER' | 'PHYSICAL' | 'FIRE' | 'POISON' | 'ARCANE' | 'DARK' | 'PIERCE' | null;
  types: ('OTHER' | 'PHYSICAL' | 'FIRE' | 'POISON' | 'ARCANE' | 'DARK' | 'PIERCE')[];
  harmless: boolean;
  hits: number;
  rate: Range | null;
  power: Range | null;
  attack: Range | null;
  defence: Range | null;
  raw: Range | null;
  factor: Range | null;
  falloff: number | null;
  base: Range | null;
  steps: DamageStep[];
  unrounded: Range | null;
  damage: Range | null;
  missing: MissingFigure[];
}

export interface PartVerdict {
  move: number;
  part: number;
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
}

export interface PatternBand {
  from: number;
  to: number | null;
  openers: PatternOpener[];
  text: Message;
}

export interface PatternFollowUp {
  move: number;
  name: Message;
  part: number;
  mayStop: boolean;
  next: PatternStep[];
  text: Message;
}

export interface PatternOpener {
  move: number | null;
  name: Message;
  chance: Range;
  attacks: boolean | null;
}

export interface PatternOpening {
  move: number;
  name: Message;
  opening: Range;
  seconds: Range | null;
  recovers: boolean | null;
  cutShortBy: number[];
  text: Message;
}

export interface PatternReaction {
  move: number | null;
  name: Message;
  triggers: ('PLAYER_ATTACKING' | 'PLAYER_SHOOTING' | 'PLAYER_GUARDING' | 'PLAYER_HELPLESS' | 'ENEMY_HIT')[];
  chance: number;
  from: number;
  to: number | null;
  text: Message;
}

export interface PatternSector {
  from: number;
  to: number;
  bands: PatternBand[];
}

export interface PatternSide {
  side: 'LEFT' | 'RIGHT';
  sectors: PatternSector[];
}

export interface PatternStance {
  stance: string;
  name: Message;
  openers: PatternOpener[];
  bands: PatternBand[];
}

export interface PatternStep {
  kind: 'MOVE' | 'NEXT_PART' | 'PAUSE' | 'STOP';
  move: number | null;
  chance: Range;
  condition: Message | null;
  text: Message;
}

export interface Patterns {
  enemy: FighterRef;
  encounter: string | null;
  phase: number;
  phases: number[];
  stance: string | null;
  distance: number | null;
  angle: number;
  side: 'LEFT' | 'RIGHT' | null;
  health: number;
  healthSteps: number[];
  summary: Message;
  openers: PatternOpener[];
  bands: PatternBand[];
  sectors: PatternSector[];
  sides: PatternSide[];
  stances: PatternStance[];
  reactions: PatternReaction[];
  followUps: PatternFollowUp[];
  openings: PatternOpening[];
  needsImport: boolean;
  assumptions: Message[];
}

export interface PhaseChange {
  phase: number;
  removed: number | null;
  healsTo: number;
  text: Message;
  putOff: Message | null;
}

export interface Plan {
  hero: FighterRef;
  against: FighterRef | null;
  goal: 'DAMAGE' | 'SURVIVAL' | 'BALANCED';
  level: number;
  summary: Message;
  optimal: boolean;
  attack: WeighedAttack | null;
  current: BuildFigures;
  results: PlannedBuild[];
  softCaps: SoftCap[];
  assumptions: Message[];
}

export interface PlanGain {
  damage: number | null;
  survival: number | null;
}

export interface PlannedBuild {
  kind: 'BEST' | 'NO_LUCK' | 'OTHER_TROPHIES' | 'OTHER_POINTS';
  title: Message;
  summary: Message;
  attributes: BuildAttributes;
  points: PlannedPoints[];
  trophies: PlannedTrophy[];
  expectedDamage: Range | null;
  usesToKill: Range | null;
  usesToWin: Range | null;
  hardestHit: Range | null;
  hitsToDie: Range | null;
  hitsSurvived: number | null;
  gain: PlanGain;
  fights: PlannedFight[];
}

export interface PlannedFight {
  enemy: FighterRef;
  encounter: string | null;
  expectedDamage: Range | null;
  usesToKill: Range | null;
  usesToWin: Range | null;
  hardestHit: Range | null;
  hitsToDie: Range | null;
  hitsSurvived: number | null;
}

export interface PlannedPoints {
  attribute: 'STRENGTH' | 'DEXTERITY' | 'VIGOR' | 'INTELLECT' | 'VITALITY' | 'ENDURANCE';
  points: number;
  score: number;
}

export interface PlannedTrophy {
  id: number;
  name: string;
  category: 'SCARS' | 'RESISTANCE' | 'NIGHTMARE' | null;
  plus: number;
  entry: string;
  needsLuck: boolean;
  text: Message;
}

export interface RaceBonus {
  human: Range | null;
  beast: Range | null;
  sendril: Range | null;
}

export interface Range {
  min: number;
  max: number;
}

export interface RelatedVerdict {
  mechanic: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE';
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  coverage: 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  headline: Message;
  summary: Message;
  using: Using | null;
  window: Window | null;
  parts: PartVerdict[];
}

export interface RowRef {
  move: number;
  part: number;
  name: string;
}

export interface ShotOutcome {
  owner: FighterRef;
  statsOf: FighterRef;
  path: 'TO_SHOOTER' | 'BACK_ALONG_PATH' | 'ARC_TO_SHOOTER' | 'ARC_AHEAD' | null;
  rangeMetres: number;
  launchAngle: number | null;
  gravity: number | null;
}

export interface SoftCap {
  attribute: 'STRENGTH' | 'DEXTERITY' | 'VIGOR' | 'INTELLECT' | 'VITALITY' | 'ENDURANCE';
  score: number;
  text: Message;
}

export interface StoneCount {
  stone: 'CHIPPED_IMMUNDUS' | 'IMMUNDUS' | 'IMMUNDUS_CRYSTAL' | 'IMMUNDUS_DIAMOND' | 'SEA_TOOTH_BONE';
  count: number;
}

export interface Story {
  journey: number;
  summary: Message;
  chapters: StoryChapter[];
  assumptions: Message[];
}

export interface StoryChapter {
  chapter: number | null;
  name: Message;
  addOn: Message | null;
  heroes: FighterRef[];
  addOnHeroes: FighterRef[];
  note: Message | null;
  fights: StoryEncounter[];
}

export interface StoryEncounter {
  order: number;
  enemy: FighterRef;
  encounter: string | null;
  heroes: FighterRef[];
  addOnHeroes: FighterRef[];
  level: Range;
  stones: StoneCount[];
  maxPlus: number;
  text: Message;
}

export interface StrikePart {
  move: number;
  part: number;
  rate: number | null;
  power: number | null;
  damage: Range | null;
  poiseDamage: number | null;
  resilienceDamage: number | null;
  armour: number | null;
  rageOnUse: number | null;
  rageOnHit: number | null;
}

export interface SuitedHero {
  hero: FighterRef;
  available: boolean;
  score: number;
  text: Message;
}

export interface TalentGain {
  kind: 'ANSWERS' | 'DAMAGE' | 'WEAKENING' | 'SURVIVAL';
  text: Message;
  mechanic: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE' | null;
  move: number | null;
  before: number;
  after: number;
}

export interface TalentLevel {
  id: number;
  name: string;
  level: number;
}

export interface TalentRef {
  id: number;
  name: string;
}

export interface TalentStep {
  id: number;
  name: string;
  level: number;
  cost: 'CHIPPED_IMMUNDUS' | 'IMMUNDUS' | 'IMMUNDUS_CRYSTAL' | 'IMMUNDUS_DIAMOND' | 'SEA_TOOTH_BONE';
}

export interface Timing {
  text: Message;
  seconds: Range | null;
  frames: TimingFrames | null;
}

export interface TimingFrames {
  at30: Range;
  at60: Range;
}

export interface TrapRef {
  id: number | null;
  name: string;
}

export interface Using {
  move: number;
  part: number;
  priority: number | null;
  name: string;
}

export interface Verdict {
  mechanic: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE';
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  coverage: 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  headline: Message;
  summary: Message;
  why: Message;
  absence: Message | null;
  basis: Message | null;
  defender: FighterRef;
  attacker: FighterRef | null;
  trap: TrapRef | null;
  move: number | null;
  part: number | null;
  fraction: number | null;
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  using: Using | null;
  against: RowRef | null;
  window: Window | null;
  timing: Timing | null;
  checks: Check[];
  answerable: Answerable;
  odds: Odds | null;
  requires: TalentRef[];
  parts: PartVerdict[];
  missing: MissingFact[];
  whatIfs: Message[];
  assumptions: Message[];
  caveats: Message[];
  outcome: Outcome | null;
  related: RelatedVerdict[];
}

export interface Way {
  defender: FighterRef;
  mechanic: 'COUNTER' | 'PARRY' | 'REFLECT' | 'BLOCK' | 'BEAT_BACK' | 'DODGE';
  verdict: 'YES' | 'NO' | 'UNCERTAIN';
  chance: number | null;
  coverage: 'ALL' | 'SOME' | 'NONE' | 'UNKNOWN';
  reason: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | 'OWNS_COUNTER' | 'IN_MOVE' | 'WINDOW' | 'COUNTERABLE' | 'PRIORITY' | 'AUTO_LOCK' | 'HAS_BOX' | 'FACING' | 'PARRYABLE' | 'REFLECTABLE' | 'TARGETED' | 'HAS_GUARD' | 'STAMINA' | 'BLOCKABLE' | 'GUARD_HOLDS' | 'HAS_BEAT_BACK' | 'HAS_DODGE' | 'AVOIDABLE' | 'DISPUTED' | null;
  basis: Message | null;
  using: Using | null;
  window: Window | null;
  caveats: number[];
  answerable: Answerable;
  parts: PartVerdict[];
}

export interface Weakness {
  kind: 'RESISTANCE' | 'WEAK_POINT' | 'BACKSTAB' | 'RACE' | 'IMMUNITY';
  exploitable: boolean;
  text: Message;
}

export interface WeighedAttack {
  move: number;
  name: string;
}

export interface WholeFight {
  uses: Range | null;
  stages: WholeStage[];
}

export interface WholeStage {
  phase: number | null;
  uses: Range | null;
  rounds: Range | null;
  text: Message;
}

export interface Window {
  start: number;
  end: number;
}

export interface WindowGuide {
  rules: 'BOTH' | 'ARTICLE' | 'GAME';
  headline: Message;
  summary: Message;
  windows: FighterWindow[];
}

export interface WornTrophy {
  id: number;
  name: string;
  plus: number;
  rolls: OwnRoll[];
}
