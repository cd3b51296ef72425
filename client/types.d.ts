// Generated from the OpenAPI document by `npm run generate`. Do not edit.
import type { Facts } from '../core/facts.ts';

export interface CallOptions {
  signal?: AbortSignal;
}

export interface Client {
  /** Ask as players write */
  ask(input: components['schemas']['askInput'], options?: CallOptions): Promise<AskReply>;
  /** List the glossary */
  topics(input?: components['schemas']['topicsInput'], options?: CallOptions): Promise<TopicPage>;
  /** Look up one topic of the glossary */
  topic(input: components['schemas']['topicInput'], options?: CallOptions): Promise<Topic>;
  /** How to fight an enemy */
  guide(input: components['schemas']['guideInput'], options?: CallOptions): Promise<Guide>;
  /** What an enemy will do, and when to hit back */
  patterns(input: components['schemas']['patternsInput'], options?: CallOptions): Promise<Patterns>;
  /** Can the defender counter an attack? */
  counter(input: components['schemas']['counterInput'], options?: CallOptions): Promise<Verdict>;
  /** Can the defender parry an attack? */
  parry(input: components['schemas']['parryInput'], options?: CallOptions): Promise<Verdict>;
  /** Can the defender reflect an attack? */
  reflect(input: components['schemas']['reflectInput'], options?: CallOptions): Promise<Verdict>;
  /** Can the defender block an attack? */
  block(input: components['schemas']['blockInput'], options?: CallOptions): Promise<Verdict>;
  /** Can the defender beat back an attack? */
  beatBack(input: components['schemas']['beatBackInput'], options?: CallOptions): Promise<Verdict>;
  /** Can the defender dodge an attack? */
  dodge(input: components['schemas']['dodgeInput'], options?: CallOptions): Promise<Verdict>;
  /** Many verdicts at once */
  verdicts(input: VerdictsRequest, options?: CallOptions): Promise<Batch>;
  /** When to counter, parry, block or dodge */
  windows(input?: components['schemas']['windowsInput'], options?: CallOptions): Promise<WindowGuide>;
  /** The grid of heroes against enemies */
  matchups(input?: components['schemas']['matchupsInput'], options?: CallOptions): Promise<MatchupTotalsPage>;
  /** One defender against one attacker */
  matchup(input: components['schemas']['matchupInput'], options?: CallOptions): Promise<Matchup>;
  /** How to deal with a move, or a whole boss */
  answers(input: components['schemas']['answersInput'], options?: CallOptions): Promise<Answers>;
  /** A hero's level and stats */
  build(input: components['schemas']['buildInput'], options?: CallOptions): Promise<Build>;
  /** A build against an enemy */
  fight(input: components['schemas']['fightInput'], options?: CallOptions): Promise<Fight>;
  /** The talent to buy next */
  nextTalents(input: components['schemas']['nextTalentsInput'], options?: CallOptions): Promise<NextTalents>;
  /** The best build that a player can have */
  plan(input: components['schemas']['planInput'], options?: CallOptions): Promise<Plan>;
  /** Builds side by side */
  comparison(input: ComparisonRequest, options?: CallOptions): Promise<Comparison>;
  /** Work out the damage of a move */
  damage(input?: components['schemas']['damageInput'], options?: CallOptions): Promise<Damage>;
  /** Play out a sequence of hits */
  exchange(input: ExchangeRequest, options?: CallOptions): Promise<Exchange>;
  /** List the fighters */
  fighters(input?: components['schemas']['fightersInput'], options?: CallOptions): Promise<FighterPage>;
  /** Look up one fighter */
  fighter(input: components['schemas']['fighterInput'], options?: CallOptions): Promise<Fighter>;
  /** List the moves of one fighter */
  moves(input: components['schemas']['movesInput'], options?: CallOptions): Promise<MovePage>;
  /** Look up a move of one fighter */
  move(input: components['schemas']['moveInput'], options?: CallOptions): Promise<Move>;
  /** List the heroes */
  heroes(input?: components['schemas']['heroesInput'], options?: CallOptions): Promise<FighterPage>;
  /** Look up one hero */
  hero(input: components['schemas']['heroInput'], options?: CallOptions): Promise<Fighter>;
  /** List the moves of one hero */
  heroMoves(input: components['schemas']['heroMovesInput'], options?: CallOptions): Promise<MovePage>;
  /** Look up a move of one hero */
  heroMove(input: components['schemas']['heroMoveInput'], options?: CallOptions): Promise<Move>;
  /** List the enemies */
  enemies(input?: components['schemas']['enemiesInput'], options?: CallOptions): Promise<FighterPage>;
  /** Look up one enemy */
  enemy(input: components['schemas']['enemyInput'], options?: CallOptions): Promise<Fighter>;
  /** List the moves of one enemy */
  enemyMoves(input: components['schemas']['enemyMovesInput'], options?: CallOptions): Promise<MovePage>;
  /** Look up a move of one enemy */
  enemyMove(input: components['schemas']['enemyMoveInput'], options?: CallOptions): Promise<Move>;
  /** List the talents of one hero */
  talents(input: components['schemas']['talentsInput'], options?: CallOptions): Promise<TalentPage>;
  /** List the traps */
  traps(input?: components['schemas']['trapsInput'], options?: CallOptions): Promise<TrapPage>;
  /** List the trophies */
  trophies(input?: components['schemas']['trophiesInput'], options?: CallOptions): Promise<TrophyPage>;
  /** List the statuses and ailments */
  statuses(input?: components['schemas']['statusesInput'], options?: CallOptions): Promise<StatusPage>;
  /** List the consumables and throwables */
  items(input?: components['schemas']['itemsInput'], options?: CallOptions): Promise<ItemPage>;
  /** The chapters, the party and the level at each boss */
  story(input?: components['schemas']['storyInput'], options?: CallOptions): Promise<Story>;
  /** Search fighters, moves, talents and traps by name */
  search(input: components['schemas']['searchInput'], options?: CallOptions): Promise<SearchResultPage>;
  /** Describe the facts in use */
  dataset(input?: components['schemas']['datasetInput'], options?: CallOptions): Promise<Dataset>;
  /** List the corrections, with their history */
  corrections(input?: components['schemas']['correctionsInput'], options?: CallOptions): Promise<CorrectionPage>;
  /** Judge one hit */
  punishCounter(input: PunishCounterRequest, options?: CallOptions): Promise<PunishOutcome>;
  /** Resolve a clash */
  punishCounterClash(input: PunishCounterClashRequest, options?: CallOptions): Promise<PunishClash>;
  /** Simulate a round */
  punishCounterSimulation(input: PunishCounterSimulationRequest, options?: CallOptions): Promise<PunishSimulation>;
  /** Sum up a log of hits */
  punishCounterStatistics(input: PunishCounterStatisticsRequest, options?: CallOptions): Promise<PunishStatistics>;
  /** Find the punish-counter confirms */
  punishCounterConfirms(input: PunishCounterConfirmsRequest, options?: CallOptions): Promise<PunishConfirmTable>;
  /** Choose an AI's move */
  punishCounterAiChoice(input: PunishCounterAiChoiceRequest, options?: CallOptions): Promise<PunishChoice>;
  /** Read the punish-counter tuning */
  punishCounterTuning(input?: components['schemas']['punishCounterTuningInput'], options?: CallOptions): Promise<PunishTuningReport>;
  /** See the stock mirror scene at a time */
  stockMirror(input?: components['schemas']['stockMirrorInput'], options?: CallOptions): Promise<MirrorState>;
  /** See a mirror scene at a time */
  mirror(input: MirrorRequest, options?: CallOptions): Promise<MirrorState>;
  /** Measure the escape from the bolt */
  mirrorEscapeBudget(input: MirrorEscapeBudgetRequest, options?: CallOptions): Promise<MirrorEscapeBudget>;
  /** Check a mirror scene for mistakes */
  mirrorDesignCheck(input: MirrorDesignCheckRequest, options?: CallOptions): Promise<MirrorDesignReview>;
  /** Read the stock mirror scene */
  mirrorTuning(input?: components['schemas']['mirrorTuningInput'], options?: CallOptions): Promise<MirrorSceneReport>;
  /** Charge and fire a special attack */
  special(input: SpecialRequest, options?: CallOptions): Promise<SpecialResult>;
  /** Read the special-attack tuning */
  specialTuning(input?: components['schemas']['specialTuningInput'], options?: CallOptions): Promise<SpecialTuningReport>;
  /** All the facts, for use offline */
  snapshot(input?: components['schemas']['snapshotInput'], options?: CallOptions): Promise<Facts>;
  /** Whether the server is answering */
  health(input?: components['schemas']['healthInput'], options?: CallOptions): Promise<components['schemas']['healthOutput']>;
}

export type Bounds = components['schemas']['Bounds'];
export type SheetMistake = components['schemas']['SheetMistake'];
export type Problem = components['schemas']['Problem'];
export type QuestionKind = components['schemas']['QuestionKind'];
export type Mechanic = components['schemas']['Mechanic'];
export type Answer = components['schemas']['Answer'];
export type Coverage = components['schemas']['Coverage'];
export type CheckCode = components['schemas']['CheckCode'];
export type FighterRef = components['schemas']['FighterRef'];
export type TrapRef = components['schemas']['TrapRef'];
export type Ruleset = components['schemas']['Ruleset'];
export type Using = components['schemas']['Using'];
export type RowRef = components['schemas']['RowRef'];
export type Window = components['schemas']['Window'];
export type Range = components['schemas']['Range'];
export type TimingFrames = components['schemas']['TimingFrames'];
export type Timing = components['schemas']['Timing'];
export type CheckStatus = components['schemas']['CheckStatus'];
export type Layer = components['schemas']['Layer'];
export type Check = components['schemas']['Check'];
export type Answerable = components['schemas']['Answerable'];
export type Odds = components['schemas']['Odds'];
export type TalentRef = components['schemas']['TalentRef'];
export type PartVerdict = components['schemas']['PartVerdict'];
export type MissingFact = components['schemas']['MissingFact'];
export type StrikePart = components['schemas']['StrikePart'];
export type Stagger = components['schemas']['Stagger'];
export type Hand = components['schemas']['Hand'];
export type GuardResult = components['schemas']['GuardResult'];
export type GuardOutcome = components['schemas']['GuardOutcome'];
export type ReturnPath = components['schemas']['ReturnPath'];
export type ShotOutcome = components['schemas']['ShotOutcome'];
export type Outcome = components['schemas']['Outcome'];
export type RelatedVerdict = components['schemas']['RelatedVerdict'];
export type Certainty = components['schemas']['Certainty'];
export type Explanation = components['schemas']['Explanation'];
export type ProjectileKind = components['schemas']['ProjectileKind'];
export type MatchupOrder = components['schemas']['MatchupOrder'];
export type Understood = components['schemas']['Understood'];
export type WindowKind = components['schemas']['WindowKind'];
export type FighterWindow = components['schemas']['FighterWindow'];
export type WindowGuide = components['schemas']['WindowGuide'];
export type MechanicTotal = components['schemas']['MechanicTotal'];
export type MatchupSums = components['schemas']['MatchupSums'];
export type Cell = components['schemas']['Cell'];
export type MatchupPart = components['schemas']['MatchupPart'];
export type MatchupMove = components['schemas']['MatchupMove'];
export type Matchup = components['schemas']['Matchup'];
export type MatchupTotals = components['schemas']['MatchupTotals'];
export type Way = components['schemas']['Way'];
export type AnsweredMove = components['schemas']['AnsweredMove'];
export type Answers = components['schemas']['Answers'];
export type UnansweredReason = components['schemas']['UnansweredReason'];
export type DamageType = components['schemas']['DamageType'];
export type DamageStepCode = components['schemas']['DamageStepCode'];
export type DamageStep = components['schemas']['DamageStep'];
export type MissingFigure = components['schemas']['MissingFigure'];
export type PartDamage = components['schemas']['PartDamage'];
export type Hazard = components['schemas']['Hazard'];
export type Damage = components['schemas']['Damage'];
export type GuideTip = components['schemas']['GuideTip'];
export type GuidePhase = components['schemas']['GuidePhase'];
export type WeaknessKind = components['schemas']['WeaknessKind'];
export type Weakness = components['schemas']['Weakness'];
export type ThreatKind = components['schemas']['ThreatKind'];
export type GuideThreat = components['schemas']['GuideThreat'];
export type DistanceKind = components['schemas']['DistanceKind'];
export type GuideDistance = components['schemas']['GuideDistance'];
export type GuideOpening = components['schemas']['GuideOpening'];
export type GuideItem = components['schemas']['GuideItem'];
export type SuitedHero = components['schemas']['SuitedHero'];
export type MoveFlag = components['schemas']['MoveFlag'];
export type Advice = components['schemas']['Advice'];
export type GuideMove = components['schemas']['GuideMove'];
export type Guide = components['schemas']['Guide'];
export type StartRange = components['schemas']['StartRange'];
export type Shot = components['schemas']['Shot'];
export type Claim = components['schemas']['Claim'];
export type Claims = components['schemas']['Claims'];
export type MoveFlags = components['schemas']['MoveFlags'];
export type Stance = components['schemas']['Stance'];
export type Interval = components['schemas']['Interval'];
export type HitTiming = components['schemas']['HitTiming'];
export type Band = components['schemas']['Band'];
export type Keyframe = components['schemas']['Keyframe'];
export type Curve = components['schemas']['Curve'];
export type Curves = components['schemas']['Curves'];
export type Origin = components['schemas']['Origin'];
export type Part = components['schemas']['Part'];
export type Move = components['schemas']['Move'];
export type FighterKind = components['schemas']['FighterKind'];
export type Translation = components['schemas']['Translation'];
export type Race = components['schemas']['Race'];
export type WeakPoint = components['schemas']['WeakPoint'];
export type Phase = components['schemas']['Phase'];
export type FighterEncounter = components['schemas']['FighterEncounter'];
export type ByAttribute = components['schemas']['ByAttribute'];
export type Stat = components['schemas']['Stat'];
export type Scaling = components['schemas']['Scaling'];
export type ByElement = components['schemas']['ByElement'];
export type StatBlock = components['schemas']['StatBlock'];
export type Tally = components['schemas']['Tally'];
export type PriorityCount = components['schemas']['PriorityCount'];
export type PublishedTotals = components['schemas']['PublishedTotals'];
export type Fighter = components['schemas']['Fighter'];
export type BuildAttributes = components['schemas']['BuildAttributes'];
export type BuildResistances = components['schemas']['BuildResistances'];
export type RaceBonus = components['schemas']['RaceBonus'];
export type BuildStats = components['schemas']['BuildStats'];
export type TalentLevel = components['schemas']['TalentLevel'];
export type OwnRoll = components['schemas']['OwnRoll'];
export type WornTrophy = components['schemas']['WornTrophy'];
export type ActiveStatus = components['schemas']['ActiveStatus'];
export type Build = components['schemas']['Build'];
export type WholeStage = components['schemas']['WholeStage'];
export type WholeFight = components['schemas']['WholeFight'];
export type FightSanity = components['schemas']['FightSanity'];
export type PhaseChange = components['schemas']['PhaseChange'];
export type Attribute = components['schemas']['Attribute'];
export type AttributeAdvice = components['schemas']['AttributeAdvice'];
export type OverTime = components['schemas']['OverTime'];
export type FightPart = components['schemas']['FightPart'];
export type FightAttack = components['schemas']['FightAttack'];
export type ThreatBlockResult = components['schemas']['ThreatBlockResult'];
export type BlockedThreat = components['schemas']['BlockedThreat'];
export type FightThreat = components['schemas']['FightThreat'];
export type CurvePoint = components['schemas']['CurvePoint'];
export type Fight = components['schemas']['Fight'];
export type CoveredRow = components['schemas']['CoveredRow'];
export type TalentCost = components['schemas']['TalentCost'];
export type Talent = components['schemas']['Talent'];
export type Stone = components['schemas']['Stone'];
export type TalentStep = components['schemas']['TalentStep'];
export type TalentGainKind = components['schemas']['TalentGainKind'];
export type TalentGain = components['schemas']['TalentGain'];
export type NextTalent = components['schemas']['NextTalent'];
export type TalentAnswer = components['schemas']['TalentAnswer'];
export type Topic = components['schemas']['Topic'];
export type StoneCount = components['schemas']['StoneCount'];
export type StoryEncounter = components['schemas']['StoryEncounter'];
export type StoryChapter = components['schemas']['StoryChapter'];
export type Story = components['schemas']['Story'];
export type EnemySide = components['schemas']['EnemySide'];
export type PatternOpener = components['schemas']['PatternOpener'];
export type PatternBand = components['schemas']['PatternBand'];
export type PatternSector = components['schemas']['PatternSector'];
export type PatternSide = components['schemas']['PatternSide'];
export type PatternStance = components['schemas']['PatternStance'];
export type PatternTrigger = components['schemas']['PatternTrigger'];
export type PatternReaction = components['schemas']['PatternReaction'];
export type PatternStepKind = components['schemas']['PatternStepKind'];
export type PatternStep = components['schemas']['PatternStep'];
export type PatternFollowUp = components['schemas']['PatternFollowUp'];
export type PatternOpening = components['schemas']['PatternOpening'];
export type Patterns = components['schemas']['Patterns'];
export type PlanGoal = components['schemas']['PlanGoal'];
export type WeighedAttack = components['schemas']['WeighedAttack'];
export type BuildFigures = components['schemas']['BuildFigures'];
export type PlannedBuildKind = components['schemas']['PlannedBuildKind'];
export type PlannedPoints = components['schemas']['PlannedPoints'];
export type TrophyCategory = components['schemas']['TrophyCategory'];
export type PlannedTrophy = components['schemas']['PlannedTrophy'];
export type PlanGain = components['schemas']['PlanGain'];
export type PlannedFight = components['schemas']['PlannedFight'];
export type PlannedBuild = components['schemas']['PlannedBuild'];
export type SoftCap = components['schemas']['SoftCap'];
export type Plan = components['schemas']['Plan'];
export type ItemKind = components['schemas']['ItemKind'];
export type WayToGet = components['schemas']['WayToGet'];
export type AilmentKind = components['schemas']['AilmentKind'];
export type Item = components['schemas']['Item'];
export type TrophyBonus = components['schemas']['TrophyBonus'];
export type TrophyEffect = components['schemas']['TrophyEffect'];
export type Trophy = components['schemas']['Trophy'];
export type AskReply = components['schemas']['AskReply'];
export type TopicPage = components['schemas']['TopicPage'];
export type DataPage = components['schemas']['DataPage'];
export type Format = components['schemas']['Format'];
export type Verdict = components['schemas']['Verdict'];
export type BatchError = components['schemas']['BatchError'];
export type BatchResult = components['schemas']['BatchResult'];
export type Batch = components['schemas']['Batch'];
export type VerdictQuery = components['schemas']['VerdictQuery'];
export type VerdictsRequest = components['schemas']['VerdictsRequest'];
export type MatchupTotalsPage = components['schemas']['MatchupTotalsPage'];
export type NextTalents = components['schemas']['NextTalents'];
export type ComparedBuild = components['schemas']['ComparedBuild'];
export type ComparisonLine = components['schemas']['ComparisonLine'];
export type Comparison = components['schemas']['Comparison'];
export type BuildToCompare = components['schemas']['BuildToCompare'];
export type ComparisonRequest = components['schemas']['ComparisonRequest'];
export type ExchangeStatus = components['schemas']['ExchangeStatus'];
export type ExchangeStop = components['schemas']['ExchangeStop'];
export type ExchangeChanges = components['schemas']['ExchangeChanges'];
export type ExchangeFighter = components['schemas']['ExchangeFighter'];
export type ExchangeRole = components['schemas']['ExchangeRole'];
export type ExchangeHitResult = components['schemas']['ExchangeHitResult'];
export type ExchangeStepKind = components['schemas']['ExchangeStepKind'];
export type ExchangeGauge = components['schemas']['ExchangeGauge'];
export type ExchangeChange = components['schemas']['ExchangeChange'];
export type ExchangeStep = components['schemas']['ExchangeStep'];
export type ExchangeHit = components['schemas']['ExchangeHit'];
export type Exchange = components['schemas']['Exchange'];
export type ExchangeGuarding = components['schemas']['ExchangeGuarding'];
export type ExchangeAutoSkill = components['schemas']['ExchangeAutoSkill'];
export type ExchangeStrikeInput = components['schemas']['ExchangeStrikeInput'];
export type ExchangeGaugesInput = components['schemas']['ExchangeGaugesInput'];
export type ExchangeHitInput = components['schemas']['ExchangeHitInput'];
export type ExchangeStateInput = components['schemas']['ExchangeStateInput'];
export type ExchangeRequest = components['schemas']['ExchangeRequest'];
export type FighterPage = components['schemas']['FighterPage'];
export type MovePage = components['schemas']['MovePage'];
export type MoveOrder = components['schemas']['MoveOrder'];
export type TalentPage = components['schemas']['TalentPage'];
export type Trap = components['schemas']['Trap'];
export type TrapPage = components['schemas']['TrapPage'];
export type TrophyPage = components['schemas']['TrophyPage'];
export type StatusEffect = components['schemas']['StatusEffect'];
export type BuildUp = components['schemas']['BuildUp'];
export type Tick = components['schemas']['Tick'];
export type Cure = components['schemas']['Cure'];
export type Status = components['schemas']['Status'];
export type StatusPage = components['schemas']['StatusPage'];
export type ItemPage = components['schemas']['ItemPage'];
export type SearchKind = components['schemas']['SearchKind'];
export type SearchResult = components['schemas']['SearchResult'];
export type SearchResultPage = components['schemas']['SearchResultPage'];
export type DatasetCounts = components['schemas']['DatasetCounts'];
export type DatasetTotals = components['schemas']['DatasetTotals'];
export type Pool = components['schemas']['Pool'];
export type LayerSummary = components['schemas']['LayerSummary'];
export type Credit = components['schemas']['Credit'];
export type StatedValue = components['schemas']['StatedValue'];
export type Conflict = components['schemas']['Conflict'];
export type Dataset = components['schemas']['Dataset'];
export type CorrectionStatus = components['schemas']['CorrectionStatus'];
export type Correction = components['schemas']['Correction'];
export type CorrectionPage = components['schemas']['CorrectionPage'];
export type PunishHitClass = components['schemas']['PunishHitClass'];
export type PunishCheckCode = components['schemas']['PunishCheckCode'];
export type PunishMultiplier = components['schemas']['PunishMultiplier'];
export type PunishDamageStep = components['schemas']['PunishDamageStep'];
export type PunishAttackCause = components['schemas']['PunishAttackCause'];
export type PunishCue = components['schemas']['PunishCue'];
export type MechanicCheckStatus = components['schemas']['MechanicCheckStatus'];
export type PunishCheck = components['schemas']['PunishCheck'];
export type PunishOutcome = components['schemas']['PunishOutcome'];
export type PunishTier = components['schemas']['PunishTier'];
export type PunishAction = components['schemas']['PunishAction'];
export type PunishBonusInput = components['schemas']['PunishBonusInput'];
export type PunishHitInput = components['schemas']['PunishHitInput'];
export type PunishPhase = components['schemas']['PunishPhase'];
export type PunishVictimInput = components['schemas']['PunishVictimInput'];
export type PunishAttackPhase = components['schemas']['PunishAttackPhase'];
export type PunishStageInput = components['schemas']['PunishStageInput'];
export type PunishSkillInput = components['schemas']['PunishSkillInput'];
export type PunishAiInput = components['schemas']['PunishAiInput'];
export type PunishTuningInput = components['schemas']['PunishTuningInput'];
export type PunishCounterRequest = components['schemas']['PunishCounterRequest'];
export type PunishClashReason = components['schemas']['PunishClashReason'];
export type PunishClash = components['schemas']['PunishClash'];
export type PunishMoveInput = components['schemas']['PunishMoveInput'];
export type PunishCounterClashRequest = components['schemas']['PunishCounterClashRequest'];
export type PunishStop = components['schemas']['PunishStop'];
export type PunishContact = components['schemas']['PunishContact'];
export type PunishLogEntry = components['schemas']['PunishLogEntry'];
export type PunishFlagWindow = components['schemas']['PunishFlagWindow'];
export type PunishShare = components['schemas']['PunishShare'];
export type PunishCharacterShare = components['schemas']['PunishCharacterShare'];
export type PunishClassCount = components['schemas']['PunishClassCount'];
export type PunishNeutral = components['schemas']['PunishNeutral'];
export type PunishStatistics = components['schemas']['PunishStatistics'];
export type PunishMoveState = components['schemas']['PunishMoveState'];
export type PunishStunKind = components['schemas']['PunishStunKind'];
export type PunishStunState = components['schemas']['PunishStunState'];
export type PunishBufferState = components['schemas']['PunishBufferState'];
export type PunishProjectileState = components['schemas']['PunishProjectileState'];
export type PunishPlayerState = components['schemas']['PunishPlayerState'];
export type PunishRoundState = components['schemas']['PunishRoundState'];
export type PunishSimulation = components['schemas']['PunishSimulation'];
export type PunishStick = components['schemas']['PunishStick'];
export type PunishControlsInput = components['schemas']['PunishControlsInput'];
export type PunishPlayerInput = components['schemas']['PunishPlayerInput'];
export type PunishMoveStateInput = components['schemas']['PunishMoveStateInput'];
export type PunishStunStateInput = components['schemas']['PunishStunStateInput'];
export type PunishBufferStateInput = components['schemas']['PunishBufferStateInput'];
export type PunishProjectileStateInput = components['schemas']['PunishProjectileStateInput'];
export type PunishPlayerStateInput = components['schemas']['PunishPlayerStateInput'];
export type PunishRoundStateInput = components['schemas']['PunishRoundStateInput'];
export type PunishCounterSimulationRequest = components['schemas']['PunishCounterSimulationRequest'];
export type PunishLogEntryInput = components['schemas']['PunishLogEntryInput'];
export type PunishCounterStatisticsRequest = components['schemas']['PunishCounterStatisticsRequest'];
export type PunishConfirms = components['schemas']['PunishConfirms'];
export type PunishConfirmTable = components['schemas']['PunishConfirmTable'];
export type PunishCounterConfirmsRequest = components['schemas']['PunishCounterConfirmsRequest'];
export type PunishAiCheckCode = components['schemas']['PunishAiCheckCode'];
export type PunishAiCheck = components['schemas']['PunishAiCheck'];
export type PunishCandidate = components['schemas']['PunishCandidate'];
export type PunishChoice = components['schemas']['PunishChoice'];
export type PunishOpponentInput = components['schemas']['PunishOpponentInput'];
export type PunishDifficulty = components['schemas']['PunishDifficulty'];
export type PunishCounterAiChoiceRequest = components['schemas']['PunishCounterAiChoiceRequest'];
export type PunishBonus = components['schemas']['PunishBonus'];
export type PunishStage = components['schemas']['PunishStage'];
export type PunishSkill = components['schemas']['PunishSkill'];
export type PunishAi = components['schemas']['PunishAi'];
export type PunishTuning = components['schemas']['PunishTuning'];
export type MechanicSetting = components['schemas']['MechanicSetting'];
export type PunishTuningReport = components['schemas']['PunishTuningReport'];
export type MirrorGuard = components['schemas']['MirrorGuard'];
export type MirrorRune = components['schemas']['MirrorRune'];
export type MirrorFaction = components['schemas']['MirrorFaction'];
export type MirrorDirection = components['schemas']['MirrorDirection'];
export type MirrorProjectile = components['schemas']['MirrorProjectile'];
export type MirrorPlayer = components['schemas']['MirrorPlayer'];
export type MirrorEnemy = components['schemas']['MirrorEnemy'];
export type MirrorEventType = components['schemas']['MirrorEventType'];
export type MirrorHit = components['schemas']['MirrorHit'];
export type MirrorEvent = components['schemas']['MirrorEvent'];
export type MirrorCheckCode = components['schemas']['MirrorCheckCode'];
export type MirrorCheck = components['schemas']['MirrorCheck'];
export type MirrorState = components['schemas']['MirrorState'];
export type MirrorScenePlayerInput = components['schemas']['MirrorScenePlayerInput'];
export type MirrorAttackClass = components['schemas']['MirrorAttackClass'];
export type MirrorSceneGuardInput = components['schemas']['MirrorSceneGuardInput'];
export type MirrorSceneLaneInput = components['schemas']['MirrorSceneLaneInput'];
export type MirrorShotClass = components['schemas']['MirrorShotClass'];
export type MirrorSceneShotInput = components['schemas']['MirrorSceneShotInput'];
export type MirrorCarried = components['schemas']['MirrorCarried'];
export type MirrorSceneBoltInput = components['schemas']['MirrorSceneBoltInput'];
export type MirrorSceneSlashInput = components['schemas']['MirrorSceneSlashInput'];
export type MirrorSceneThresholdsInput = components['schemas']['MirrorSceneThresholdsInput'];
export type MirrorSceneInput = components['schemas']['MirrorSceneInput'];
export type MirrorRequest = components['schemas']['MirrorRequest'];
export type MirrorEscapeBudget = components['schemas']['MirrorEscapeBudget'];
export type MirrorEscapeBudgetRequest = components['schemas']['MirrorEscapeBudgetRequest'];
export type MirrorMistake = components['schemas']['MirrorMistake'];
export type MirrorDesignCheck = components['schemas']['MirrorDesignCheck'];
export type MirrorScenePlayer = components['schemas']['MirrorScenePlayer'];
export type MirrorSceneGuard = components['schemas']['MirrorSceneGuard'];
export type MirrorSceneLane = components['schemas']['MirrorSceneLane'];
export type MirrorSceneShot = components['schemas']['MirrorSceneShot'];
export type MirrorSceneBolt = components['schemas']['MirrorSceneBolt'];
export type MirrorSceneSlash = components['schemas']['MirrorSceneSlash'];
export type MirrorSceneThresholds = components['schemas']['MirrorSceneThresholds'];
export type MirrorScene = components['schemas']['MirrorScene'];
export type MirrorDesignReview = components['schemas']['MirrorDesignReview'];
export type MirrorDesignCheckRequest = components['schemas']['MirrorDesignCheckRequest'];
export type MirrorSceneReport = components['schemas']['MirrorSceneReport'];
export type SpecialName = components['schemas']['SpecialName'];
export type SpecialCreature = components['schemas']['SpecialCreature'];
export type SpecialCheck = components['schemas']['SpecialCheck'];
export type SpecialEventType = components['schemas']['SpecialEventType'];
export type SpecialEvent = components['schemas']['SpecialEvent'];
export type SpecialResult = components['schemas']['SpecialResult'];
export type SpecialAccidentInput = components['schemas']['SpecialAccidentInput'];
export type SpecialTriggerInput = components['schemas']['SpecialTriggerInput'];
export type SpecialCreatureInput = components['schemas']['SpecialCreatureInput'];
export type SpecialWeaponInput = components['schemas']['SpecialWeaponInput'];
export type SpecialTuningInput = components['schemas']['SpecialTuningInput'];
export type SpecialRequest = components['schemas']['SpecialRequest'];
export type SpecialWeapon = components['schemas']['SpecialWeapon'];
export type SpecialTuning = components['schemas']['SpecialTuning'];
export type SpecialTuningReport = components['schemas']['SpecialTuningReport'];
export type TemplateFormat = components['schemas']['TemplateFormat'];
export type CorrectionAction = components['schemas']['CorrectionAction'];
export type ValueChange = components['schemas']['ValueChange'];
export type VerdictChange = components['schemas']['VerdictChange'];
export type DamageChange = components['schemas']['DamageChange'];
export type SheetCheck = components['schemas']['SheetCheck'];

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Bounds
         * @description The numbers that the input may be.
         */
        Bounds: {
            /** @description The lowest. */
            min?: number;
            /** @description A lower bound that is itself left out. */
            above?: number;
            /** @description The highest. */
            max?: number;
            /** @description Whether it must be a whole number. */
            whole?: boolean;
        };
        /**
         * SheetMistake
         * @description One mistake in a sheet of corrections.
         */
        SheetMistake: {
            /** @description The file's name. */
            file: string;
            /** @description The sheet of a workbook. */
            sheet: string | null;
            /** @description The row, as a spreadsheet numbers it. */
            row: number | null;
            /** @description The column's header. */
            column: string | null;
            /** @description What is wrong. */
            problem: string;
        };
        /**
         * Problem
         * @description An error, as RFC 9457 describes it.
         */
        Problem: {
            /** @description Always `about:blank`: `code` tells errors apart. */
            type: string;
            /** @description The status's name. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description What went wrong, for programs. Codes are stable, and new ones may be added. */
            code: string;
            /** @description What went wrong, for people. The wording may change. */
            detail: string;
            /** @description The input at fault, as a path such as `hits[2].move`. */
            parameter?: string;
            /** @description The text at fault, as it was written. */
            given?: string;
            /** @description The numbers that the input may be. */
            bounds?: components["schemas"]["Bounds"];
            /** @description The most characters or entries that the input may have. */
            limit?: number;
            /** @description The input that it can't be given with. */
            conflictsWith?: string;
            /** @description Values that would work, best first. */
            suggestions?: string[];
            /** @description The same, in order, as a player would name them. */
            suggestionNames?: string[];
            /** @description The words of a question that could not be placed. */
            words?: string[];
            /** @description Questions that work. */
            examples?: string[];
            /** @description Each mistake in a sheet, at most 100. */
            mistakes?: components["schemas"]["SheetMistake"][];
            /** @description How many mistakes the sheet has. Counting stops at 5,000. */
            mistakeCount?: number;
        };
        /**
         * QuestionKind
         * @description What a question asks for.
         * @enum {string}
         */
        QuestionKind: "VERDICT" | "WINDOWS" | "MATCHUP" | "MATCHUPS" | "ANSWERS" | "DAMAGE" | "GUIDE" | "MOVES" | "FIGHTER" | "FIGHT" | "TALENTS" | "TOPIC" | "STORY" | "PATTERN" | "OPENINGS" | "PLAN" | "ITEMS" | "TROPHIES";
        /**
         * Mechanic
         * @description A way to answer an attack.
         * @enum {string}
         */
        Mechanic: "COUNTER" | "PARRY" | "REFLECT" | "BLOCK" | "BEAT_BACK" | "DODGE";
        /**
         * Answer
         * @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`.
         * @enum {string}
         */
        Answer: "YES" | "NO" | "UNCERTAIN";
        /**
         * Coverage
         * @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all.
         * @enum {string}
         */
        Coverage: "ALL" | "SOME" | "NONE" | "UNKNOWN";
        /**
         * CheckCode
         * @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`.
         * @enum {string}
         */
        CheckCode: "NO_SUCH_MOVE" | "NO_SUCH_PART" | "OWNS_COUNTER" | "IN_MOVE" | "WINDOW" | "COUNTERABLE" | "PRIORITY" | "AUTO_LOCK" | "HAS_BOX" | "FACING" | "PARRYABLE" | "REFLECTABLE" | "TARGETED" | "HAS_GUARD" | "STAMINA" | "BLOCKABLE" | "GUARD_HOLDS" | "HAS_BEAT_BACK" | "HAS_DODGE" | "AVOIDABLE" | "DISPUTED";
        /**
         * FighterRef
         * @description Who answers the attack.
         */
        FighterRef: {
            /** @description The game's id. */
            id: number;
            /** @description Its name in a URL. */
            slug: string;
            /** @description Its name. */
            name: string;
            /** @description The language that `name` is in: usually `en`, where the one asked for has none. */
            lang: string;
        };
        /**
         * TrapRef
         * @description The trap asked about.
         */
        TrapRef: {
            /** @description The game's id; null for `any`. */
            id: number | null;
            /** @description Its name. */
            name: string;
        };
        /**
         * Ruleset
         * @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout.
         * @enum {string}
         */
        Ruleset: "BOTH" | "ARTICLE" | "GAME";
        /**
         * Using
         * @description The defender's best row, or the one asked for. It is null when there is none.
         */
        Using: {
            /** @description The move's number. */
            move: number;
            /** @description The part, from 1. */
            part: number;
            /** @description Its counter priority. */
            priority: number | null;
            /** @description The move's name. */
            name: string;
        };
        /**
         * RowRef
         * @description The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one.
         */
        RowRef: {
            /** @description The move's number. */
            move: number;
            /** @description The part, from 1. */
            part: number;
            /** @description The move's name. */
            name: string;
        };
        /**
         * Window
         * @description The window of that row: the one that `fraction` is in, else the widest. Under `BOTH` it is the stretch that both allow, if there is one.
         */
        Window: {
            /** @description Where it opens. */
            start: number;
            /** @description Where it closes. */
            end: number;
        };
        /**
         * Range
         * @description How long before the hit lands. It is null without the part's `duration`.
         */
        Range: {
            /** @description The lowest. */
            min: number;
            /** @description The highest. */
            max: number;
        };
        /**
         * TimingFrames
         * @description The same in whole frames.
         */
        TimingFrames: {
            /** @description At 30 frames a second. */
            at30: components["schemas"]["Range"];
            /** @description At 60 frames a second. */
            at60: components["schemas"]["Range"];
        };
        /**
         * Timing
         * @description When to press, so that the hit lands in `window`.
         */
        Timing: {
            /** @description In a sentence. */
            text: string;
            /** @description How long before the hit lands. It is null without the part's `duration`. */
            seconds: components["schemas"]["Range"] | null;
            /** @description The same in whole frames. */
            frames: components["schemas"]["TimingFrames"] | null;
        };
        /**
         * CheckStatus
         * @description How a condition came out.
         * @enum {string}
         */
        CheckStatus: "PASS" | "FAIL" | "UNKNOWN";
        /**
         * Layer
         * @description The layer of that source. It is null when the check rests on the rule or the request alone.
         * @enum {string}
         */
        Layer: "BUILT_IN" | "GAME_TABLES" | "CORRECTIONS";
        /**
         * Check
         * @description One condition, and how it came out.
         */
        Check: {
            /** @description A condition of a mechanic. */
            code: components["schemas"]["CheckCode"];
            /** @description How a condition came out. */
            status: components["schemas"]["CheckStatus"];
            /** @description Why, in a sentence. */
            detail: string;
            /** @description The wiki page or file that it rests on; `request` for a what-if. */
            source: string;
            /** @description The layer of that source. It is null when the check rests on the rule or the request alone. */
            layer: components["schemas"]["Layer"] | null;
        };
        /**
         * Answerable
         * @description How many of the rows asked about can be answered.
         */
        Answerable: {
            /** @description How many can be answered for certain. */
            atLeast: number;
            /** @description How many could be, if every unknown fact were favourable. */
            atMost: number;
            /** @description How many rows, or traps, were asked about. */
            of: number;
        };
        /**
         * Odds
         * @description The attacker's favourable rows out of all its rows, whatever the timing.
         */
        Odds: {
            /** @description The rows that this mechanic can answer. */
            favourable: number;
            /** @description All the rows. */
            of: number;
            /** @description Whether it counts a pool of fighters, because the attacker has no count of its own. */
            pooled: boolean;
        };
        /**
         * TalentRef
         * @description A talent.
         */
        TalentRef: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
        };
        /**
         * PartVerdict
         * @description The verdict on one of the attacker's rows.
         */
        PartVerdict: {
            /** @description The move's number. */
            move: number;
            /** @description The part, from 1. */
            part: number;
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
        };
        /**
         * MissingFact
         * @description A fact that would settle an `UNCERTAIN` answer, and how to supply it.
         */
        MissingFact: {
            /** @description A condition of a mechanic. */
            check: components["schemas"]["CheckCode"];
            /** @description What is not known. */
            fact: string;
            /** @description The what-if parameter that supplies it. */
            parameter: string | null;
            /** @description What `riposte import` can read it from. */
            import: string;
        };
        /**
         * StrikePart
         * @description One part of the defender's strike.
         */
        StrikePart: {
            /** @description The move's number. */
            move: number;
            /** @description The part, from 1. */
            part: number;
            /** @description The multiplier of the attack stat. */
            rate: number | null;
            /** @description The flat attack added to that. */
            power: number | null;
            /** @description The damage to this attacker. */
            damage: components["schemas"]["Range"] | null;
            /** @description Its Poise damage. */
            poiseDamage: number | null;
            /** @description Its Resilience damage. */
            resilienceDamage: number | null;
            /** @description The extra Poise while it plays. */
            armour: number | null;
            /** @description The game's `RageAdd`, which the striker gains. */
            rageOnUse: number | null;
            /** @description The game's `RageAddHit`. The article gives it to the striker, and the game to a victim with a talent for it. */
            rageOnHit: number | null;
        };
        /**
         * Stagger
         * @description How an attacker reacts. `HAND_WEAK` empties its Poise and leads to Weakened.
         * @enum {string}
         */
        Stagger: "NONE" | "HAND_BREAK" | "HAND_WEAK";
        /**
         * Hand
         * @description The hand that a stagger plays on.
         * @enum {string}
         */
        Hand: "LEFT" | "RIGHT";
        /**
         * GuardResult
         * @description It is null when it turns on a figure that is unknown, or known only as a range.
         * @enum {string}
         */
        GuardResult: "CLEAN" | "CHIP" | "BROKEN" | "FAILED";
        /**
         * GuardOutcome
         * @description How a block goes.
         */
        GuardOutcome: {
            /** @description It is null when it turns on a figure that is unknown, or known only as a range. */
            result: components["schemas"]["GuardResult"] | null;
            /** @description Whether it is a perfect guard, which never breaks and halves the damage. */
            perfect: boolean;
            /** @description The defender's Guard. */
            guard: number | null;
            /** @description The attack's guard break. */
            guardBreak: components["schemas"]["Range"] | null;
            /** @description The stamina that it costs. */
            staminaCost: components["schemas"]["Range"] | null;
            /** @description Whether the attacker bounces off. */
            attackerBounces: boolean | null;
        };
        /**
         * ReturnPath
         * @description Where a reflected shot goes.
         * @enum {string}
         */
        ReturnPath: "TO_SHOOTER" | "BACK_ALONG_PATH" | "ARC_TO_SHOOTER" | "ARC_AHEAD";
        /**
         * ShotOutcome
         * @description What becomes of a reflected shot.
         */
        ShotOutcome: {
            /** @description Its new owner. */
            owner: components["schemas"]["FighterRef"];
            /** @description Whose attack stat the shot's own figures are applied to. */
            statsOf: components["schemas"]["FighterRef"];
            /** @description Where a reflected shot goes. */
            path: components["schemas"]["ReturnPath"] | null;
            /** @description How far it flies at most. */
            rangeMetres: number;
            /** @description Degrees, for a parabolic shot. */
            launchAngle: number | null;
            /** @description For a parabolic shot. */
            gravity: number | null;
        };
        /**
         * Outcome
         * @description What happens when it works. It is null on `NO`, except for a guard that breaks or fails.
         */
        Outcome: {
            /** @description The outcome in a sentence or two. */
            summary: string;
            /** @description Whether the hit's damage, statuses and Sanity loss are all skipped. */
            hitCancelled: boolean;
            /** @description The damage to the defender. */
            damageTaken: components["schemas"]["Range"] | null;
            /** @description The row that the defender goes into. */
            next: components["schemas"]["RowRef"] | null;
            /** @description The parts of the defender's strike. */
            strike: components["schemas"]["StrikePart"][];
            /** @description The damage to the attacker, all parts together. */
            damage: components["schemas"]["Range"] | null;
            /** @description The Poise damage to the attacker, all parts together. */
            poiseDamage: number | null;
            /** @description The Resilience damage to the attacker, all parts together. */
            resilienceDamage: number | null;
            /** @description How an attacker reacts. `HAND_WEAK` empties its Poise and leads to Weakened. */
            stagger: components["schemas"]["Stagger"] | null;
            /** @description The hand that a stagger plays on. */
            hand: components["schemas"]["Hand"] | null;
            /** @description The attacker's Resilience afterwards. */
            resilience: number | null;
            /** @description Whether the attacker ends up Weakened. */
            weakened: boolean | null;
            /** @description The Rage that the defender gains. */
            rage: number | null;
            /** @description The Sanity that the defender gains. */
            sanity: number | null;
            /** @description For how long the defender freezes. */
            freezeSeconds: number | null;
            /** @description How a block goes. */
            guard: components["schemas"]["GuardOutcome"] | null;
            /** @description What becomes of a reflected shot. */
            shot: components["schemas"]["ShotOutcome"] | null;
            /** @description What else happens. */
            effects: string[];
        };
        /**
         * RelatedVerdict
         * @description The same question for another mechanic, in brief.
         */
        RelatedVerdict: {
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"];
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"];
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description The answer and its reason in at most 140 characters, for a player. */
            headline: string;
            /** @description The answer in a few sentences. Its wording may change between releases. */
            summary: string;
            /** @description The defender's best row, or the one asked for. It is null when there is none. */
            using: components["schemas"]["Using"] | null;
            /** @description The window of that row: the one that `fraction` is in, else the widest. Under `BOTH` it is the stretch that both allow, if there is one. */
            window: components["schemas"]["Window"] | null;
            /** @description The verdict on each row asked about. */
            parts: components["schemas"]["PartVerdict"][];
        };
        /**
         * Certainty
         * @description Read in the game's files, taken from the wiki, or inferred.
         * @enum {string}
         */
        Certainty: "SCRIPT" | "WIKI" | "INFERRED";
        /**
         * Explanation
         * @description Where the summary is a written answer to a known question.
         */
        Explanation: {
            /** @description Its key in the facts. */
            id: string;
            /** @description Read in the game's files, taken from the wiki, or inferred. */
            certainty: components["schemas"]["Certainty"];
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description The wiki page or file that gave it, several joined by `;`. */
            source: string;
        };
        /**
         * ProjectileKind
         * @description A kind of shot. The first four can be reflected.
         * @enum {string}
         */
        ProjectileKind: "STRAIGHT" | "PARABOLIC" | "MULTI_BOUNCE" | "HOMING" | "BEAM" | "CHAIN" | "RAY" | "CLAW" | "DELAYED_EXPLOSION" | "THROWN_WEAPON";
        /**
         * MatchupOrder
         * @description By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id.
         * @enum {string}
         */
        MatchupOrder: "MOST" | "LEAST";
        /**
         * Understood
         * @description The query that a question was read as. What the question left out is null.
         */
        Understood: {
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"] | null;
            /** @description The defender's slug. In a fight or a guide it is the hero. */
            defender: string | null;
            /** @description The attacker's slug, or its id where the slug would mean another fighter. */
            attacker: string | null;
            /** @description Everyone whom the answer is about. */
            fighters: string[];
            /** @description The name of the enemy's fight, if the question picks one. */
            encounter: string | null;
            /** @description A trap's id, or `any`. */
            trap: string | null;
            /** @description The attacker's move, or the move asked about. */
            move: number | null;
            /** @description The other moves that its words fit. The summary covers them too. */
            otherMoves: number[];
            /** @description The defender's move. */
            using: number | null;
            /** @description How far the defender's animation has run, from 0 to 1. */
            fraction: number | null;
            /** @description `all`, `none`, `starting`, or ids joined by commas. */
            talents: string | null;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part: number | null;
            /** @description The part of the defender's move, from 1. */
            usingPart: number | null;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration: number | null;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey: number | null;
            /** @description The phase of a boss fight whose stats are used. */
            phase: number | null;
            /** @description Metres to the attacker. */
            distance: number | null;
            /** @description Degrees from the defender's facing to the attacker, positive to the right. */
            bearing: number | null;
            /** @description Degrees between the two facings: 180 is face to face. */
            facing: number | null;
            /** @description The attacker's Resilience. Left out, its bar is full. */
            resilience: number | null;
            /** @description The defender's stamina. Left out, the bar is full. */
            stamina: number | null;
            /** @description How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
            blockedHits: number | null;
            /** @description Whether the defender is among the shot's targets. The default is true. */
            targeted: boolean | null;
            /** @description Whether the shooter is still there to be hit. The default is true. */
            shooterAlive: boolean | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"] | null;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang: string | null;
            /** @description What if the attack's priority were this? */
            priority: number | null;
            /** @description What if the attack could, or could not, be countered? */
            counterable: boolean | null;
            /** @description What if the attack could, or could not, be parried? */
            parryable: boolean | null;
            /** @description What if the attack could, or could not, be blocked? */
            blockable: boolean | null;
            /** @description What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
            rebound: boolean | null;
            /** @description What if the attack's guard break were this? */
            guardBreak: number | null;
            /** @description A kind of shot. The first four can be reflected. */
            projectile: components["schemas"]["ProjectileKind"] | null;
            /** @description What if the attacker were, or were not, huge? It picks Benita's follow-up. */
            huge: boolean | null;
            /** @description What if the priority of the defender's move were this? */
            usingPriority: number | null;
            /** @description What if the defender's Guard were this? */
            usingGuard: number | null;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level: number | null;
            /** @description The Strength score, not the points spent on it. */
            strength: number | null;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity: number | null;
            /** @description The Vigor score, not the points spent on it. */
            vigor: number | null;
            /** @description The Intellect score, not the points spent on it. */
            intellect: number | null;
            /** @description The Vitality score, not the points spent on it. */
            vitality: number | null;
            /** @description The Endurance score, not the points spent on it. */
            endurance: number | null;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical: boolean | null;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies: string | number | (string | number)[] | null;
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses: string | number | (string | number)[] | null;
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual: boolean | null;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal: boolean | null;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg: boolean | null;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health: number | string | null;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp: number | null;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack: number | null;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence: number | null;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate: number | null;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage: number | null;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance: number | null;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance: number | null;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance: number | null;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance: number | null;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance: number | null;
            /** @description Only bosses, or only the others. */
            boss: boolean | null;
            /** @description By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id. */
            sort: components["schemas"]["MatchupOrder"] | null;
            /** @description Whether the hit is critical. By default it is not. */
            critical: boolean | null;
            /** @description The slug of the glossary's entry. */
            topic: string | null;
            /** @description What the summary leads with, such as `hp` or `heroes`. */
            about: string[];
            /** @description Each spelling that was mended, and each gap that was filled. */
            notes: string[];
            /** @description The unknown words that were taken for chatter. */
            ignored: string[];
            /** @description The REST request that gives the same answer. */
            path: string;
        };
        /**
         * WindowKind
         * @description What a window is for.
         * @enum {string}
         */
        WindowKind: "COUNTER" | "PARRY_BOX" | "CLOSE_WINDOW" | "GUARD" | "PERFECT_GUARD" | "BEAT_BACK" | "DODGE";
        /**
         * FighterWindow
         * @description One window of one of a fighter's rows.
         */
        FighterWindow: {
            /** @description Whose window it is. */
            defender: components["schemas"]["FighterRef"];
            /** @description The move's number. */
            move: number;
            /** @description The part, from 1. */
            part: number;
            /** @description The move's name. */
            name: string;
            /** @description The row's counter priority. */
            priority: number | null;
            /** @description What a window is for. */
            kind: components["schemas"]["WindowKind"];
            /** @description Where it opens, as a fraction of the part's animation. */
            start: number;
            /** @description Where it closes. */
            end: number;
            /** @description How the game's own animation data contradicts it, or that only the article or the scripts have it. */
            dispute: string | null;
            /** @description The talent that unlocks the move. */
            needsTalent: number | null;
            /** @description The talents that must be bought for the window to do anything. */
            requires: components["schemas"]["TalentRef"][];
            /** @description When to press. */
            timing: components["schemas"]["Timing"];
        };
        /**
         * WindowGuide
         * @description The answer to "when do I counter?".
         */
        WindowGuide: {
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description The answer and its reason in at most 140 characters, for a player. */
            headline: string;
            /** @description The windows in a few sentences. */
            summary: string;
            /** @description By fighter, move and part. */
            windows: components["schemas"]["FighterWindow"][];
        };
        /**
         * MechanicTotal
         * @description How the counter fares.
         */
        MechanicTotal: {
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"];
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description How many can be answered for certain. */
            atLeast: number;
            /** @description How many could be, if every unknown fact were favourable. */
            atMost: number;
            /** @description How many rows, or traps, were asked about. */
            of: number;
            /** @description The likeliest count of rows that can be answered, from `atLeast` to `atMost`. */
            expected: number;
            /** @description The attacker's favourable rows out of all its rows, whatever the timing. */
            odds: components["schemas"]["Odds"] | null;
        };
        /**
         * MatchupSums
         * @description Each mechanic against all of the attacker's rows.
         */
        MatchupSums: {
            /** @description How the counter fares. */
            counter: components["schemas"]["MechanicTotal"];
            /** @description How the parry fares. */
            parry: components["schemas"]["MechanicTotal"];
            /** @description How the reflect fares. */
            reflect: components["schemas"]["MechanicTotal"];
            /** @description How the block fares. */
            block: components["schemas"]["MechanicTotal"];
            /** @description How the beat-back fares. */
            beatBack: components["schemas"]["MechanicTotal"];
            /** @description How the dodge fares. */
            dodge: components["schemas"]["MechanicTotal"];
        };
        /**
         * Cell
         * @description How the counter fares.
         */
        Cell: {
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"];
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description What `chance` rests on, for a player. */
            basis: string | null;
            /** @description The defender's move and part. */
            using: components["schemas"]["Using"] | null;
            /** @description Fractions of an animation. It includes its start and excludes its end, unless that is the end of the animation. */
            window: components["schemas"]["Window"] | null;
            /** @description The caveats that bear on it, as indexes into the table's `caveats`. */
            caveats: number[];
        };
        /**
         * MatchupPart
         * @description One part of that move.
         */
        MatchupPart: {
            /** @description The part, from 1. */
            part: number;
            /** @description The best answer: the surest or likeliest, and among equals counter, parry, reflect, beat-back, dodge, block. It is null when all are `NO`, and for what is no attack. */
            best: components["schemas"]["Mechanic"] | null;
            /** @description How the counter fares. */
            counter: components["schemas"]["Cell"];
            /** @description How the parry fares. */
            parry: components["schemas"]["Cell"];
            /** @description How the reflect fares. */
            reflect: components["schemas"]["Cell"];
            /** @description How the block fares. */
            block: components["schemas"]["Cell"];
            /** @description How the beat-back fares. */
            beatBack: components["schemas"]["Cell"];
            /** @description How the dodge fares. */
            dodge: components["schemas"]["Cell"];
        };
        /**
         * MatchupMove
         * @description One of the attacker's moves.
         */
        MatchupMove: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description Whether it is no attack: a roar, a heal, a guard or a summons. */
            idle: boolean;
            /** @description The best answer: the surest or likeliest, and among equals counter, parry, reflect, beat-back, dodge, block. It is null when all are `NO`, and for what is no attack. */
            best: components["schemas"]["Mechanic"] | null;
            /** @description How the counter fares. */
            counter: components["schemas"]["Cell"];
            /** @description How the parry fares. */
            parry: components["schemas"]["Cell"];
            /** @description How the reflect fares. */
            reflect: components["schemas"]["Cell"];
            /** @description How the block fares. */
            block: components["schemas"]["Cell"];
            /** @description How the beat-back fares. */
            beatBack: components["schemas"]["Cell"];
            /** @description How the dodge fares. */
            dodge: components["schemas"]["Cell"];
            /** @description In order. */
            parts: components["schemas"]["MatchupPart"][];
        };
        /**
         * Matchup
         * @description The answer to "how does Viola do against the Usurper?".
         */
        Matchup: {
            /** @description Who answers the attacks. */
            defender: components["schemas"]["FighterRef"];
            /** @description Who attacks. */
            attacker: components["schemas"]["FighterRef"];
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description The answer and its reason in at most 140 characters, for a player. */
            headline: string;
            /** @description The totals in a sentence. */
            summary: string;
            /** @description Why the story never lets the hero meet this enemy. The summary ends with it. */
            absence: string | null;
            /** @description Each mechanic against all of the attacker's rows. */
            totals: components["schemas"]["MatchupSums"];
            /** @description In number order. */
            moves: components["schemas"]["MatchupMove"][];
            /** @description What is taken in the defender's favour. */
            assumptions: string[];
            /** @description Where the other ruleset disagrees, and which facts are disputed or inferred. */
            caveats: string[];
        };
        /**
         * MatchupTotals
         * @description One square of the grid: a defender's mechanics against all of an attacker's rows.
         */
        MatchupTotals: {
            /** @description Who answers the attacks. */
            defender: components["schemas"]["FighterRef"];
            /** @description Who attacks. */
            attacker: components["schemas"]["FighterRef"];
            /** @description Whether the attacker is a boss. */
            boss: boolean;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description How the counter fares. */
            counter: components["schemas"]["MechanicTotal"];
            /** @description How the parry fares. */
            parry: components["schemas"]["MechanicTotal"];
            /** @description How the reflect fares. */
            reflect: components["schemas"]["MechanicTotal"];
            /** @description How the block fares. */
            block: components["schemas"]["MechanicTotal"];
            /** @description How the beat-back fares. */
            beatBack: components["schemas"]["MechanicTotal"];
            /** @description How the dodge fares. */
            dodge: components["schemas"]["MechanicTotal"];
        };
        /**
         * Way
         * @description One hero's way to answer a move. It is never a `NO`.
         */
        Way: {
            /** @description Who answers the attacks. */
            defender: components["schemas"]["FighterRef"];
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"];
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"];
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description What `chance` rests on, for a player. */
            basis: string | null;
            /** @description The defender's move and part. */
            using: components["schemas"]["Using"] | null;
            /** @description Fractions of an animation. It includes its start and excludes its end, unless that is the end of the animation. */
            window: components["schemas"]["Window"] | null;
            /** @description The caveats that bear on it, as indexes into the table's `caveats`. */
            caveats: number[];
            /** @description How many of the rows asked about can be answered. */
            answerable: components["schemas"]["Answerable"];
            /** @description The verdict on each part of the move. */
            parts: components["schemas"]["PartVerdict"][];
        };
        /**
         * AnsweredMove
         * @description One of the attacker's moves.
         */
        AnsweredMove: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description Whether it is no attack: a roar, a heal, a guard or a summons. */
            idle: boolean;
            /** @description Best first, and heroes who can be there before the others. */
            ways: components["schemas"]["Way"][];
        };
        /**
         * Answers
         * @description The answer to "how do I deal with the grab?".
         */
        Answers: {
            /** @description Who attacks. */
            attacker: components["schemas"]["FighterRef"];
            /** @description The heroes who were tried. */
            defenders: components["schemas"]["FighterRef"][];
            /** @description The move, if one was asked about. */
            move: number | null;
            /** @description Its part, if one was asked about. */
            part: number | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description `NO_SUCH_MOVE` or `NO_SUCH_PART`, when the attacker lacks what was asked about. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description The answer and its reason in at most 140 characters, for a player. */
            headline: string;
            /** @description The answer in a few sentences. */
            summary: string;
            /** @description Why the story never lets the hero meet this enemy. The summary ends with it. */
            absence: string | null;
            /** @description In number order. */
            moves: components["schemas"]["AnsweredMove"][];
            /** @description What is taken in the defender's favour. */
            assumptions: string[];
            /** @description Where the other ruleset disagrees, and which facts are disputed or inferred. */
            caveats: string[];
        };
        /**
         * UnansweredReason
         * @description Why `damage` is null.
         * @enum {string}
         */
        UnansweredReason: "NO_SUCH_MOVE" | "NO_SUCH_PART" | "UNKNOWN_FIGURE";
        /**
         * DamageType
         * @description It is null unless the part has one known type.
         * @enum {string}
         */
        DamageType: "OTHER" | "PHYSICAL" | "FIRE" | "POISON" | "ARCANE" | "DARK" | "PIERCE";
        /**
         * DamageStepCode
         * @description What a multiplier is for, in the game's order.
         * @enum {string}
         */
        DamageStepCode: "CRITICAL" | "FROM_BEHIND" | "BLOCK" | "REDUCTION" | "EXECUTION" | "LOW_HEALTH" | "TALENTS" | "WEAK_POINT" | "SHIELDS" | "CASUAL" | "EGG" | "IMMUNITY";
        /**
         * DamageStep
         * @description One multiplier.
         */
        DamageStep: {
            /** @description What a multiplier is for, in the game's order. */
            code: components["schemas"]["DamageStepCode"];
            /** @description What the damage is multiplied by. */
            multiplier: number;
            /** @description What is then added to it. Only `SHIELDS` adds. */
            added: number;
            /** @description The damage after it, unrounded. */
            damage: components["schemas"]["Range"];
        };
        /**
         * MissingFigure
         * @description A figure that the facts lack.
         */
        MissingFigure: {
            /** @description What is unknown. */
            fact: string;
            /** @description The parameter that supplies it. */
            parameter: string;
        };
        /**
         * PartDamage
         * @description The formula, worked through for one part.
         */
        PartDamage: {
            /** @description The part. It is null when no move was named. */
            part: number | null;
            /** @description It is null unless the part has one known type. */
            type: components["schemas"]["DamageType"] | null;
            /** @description The types that it may have. With several, the ranges span them all. Empty if unknown. */
            types: components["schemas"]["DamageType"][];
            /** @description Whether the part can't hit, as a wind-up can't. */
            harmless: boolean;
            /** @description How many times `damage` counts in the total: 0 for a part that a plain use of the move does not reach. */
            hits: number;
            /** @description The multiplier of the attack stat. */
            rate: components["schemas"]["Range"] | null;
            /** @description The flat attack. */
            power: components["schemas"]["Range"] | null;
            /** @description The attack stat of the part's type. */
            attack: components["schemas"]["Range"] | null;
            /** @description The defence or resistance that it meets, with the trophies whose condition holds. */
            defence: components["schemas"]["Range"] | null;
            /** @description attack x rate + power, with any race bonus and the trophies whose condition holds. */
            raw: components["schemas"]["Range"] | null;
            /** @description The share of `raw` that gets past the defence. */
            factor: components["schemas"]["Range"] | null;
            /** @description The share that is left at the distance. */
            falloff: number | null;
            /** @description raw x factor x falloff, and at least 1. */
            base: components["schemas"]["Range"] | null;
            /** @description The multipliers that apply to `base`, in order. */
            steps: components["schemas"]["DamageStep"][];
            /** @description The damage after the last step. */
            unrounded: components["schemas"]["Range"] | null;
            /** @description The same, rounded up: one hit. */
            damage: components["schemas"]["Range"] | null;
            /** @description What this part lacks. */
            missing: components["schemas"]["MissingFigure"][];
        };
        /**
         * Hazard
         * @description Something that a boss's script puts in the arena, such as a wave or a pool.
         */
        Hazard: {
            /** @description What a player would call it. */
            name: string;
            /** @description The resistance that it meets. */
            damageType: components["schemas"]["DamageType"] | null;
            /** @description How many there are of it. */
            hits: number;
            /** @description Of one hit: its figure x 100 / (100 + resistance), rounded up. */
            damage: components["schemas"]["Range"] | null;
            /** @description Whether `damage` is dealt each second. One second is counted. */
            perSecond: boolean;
            /** @description The same in a sentence or two. */
            text: string;
        };
        /**
         * Damage
         * @description The answer to "how much damage does it do?".
         */
        Damage: {
            /** @description The answer as a sentence. */
            summary: string;
            /** @description All parts and hazards together, or the hero's HP for a move that kills outright. It is null if a part is unknown. */
            damage: components["schemas"]["Range"] | null;
            /** @description What the damage leaves out or stands on, as a clause to print after it: "if its damage is physical". */
            caveat: string | null;
            /** @description Why `damage` is null. */
            reason: components["schemas"]["UnansweredReason"] | null;
            /** @description Who strikes. */
            attacker: components["schemas"]["FighterRef"] | null;
            /** @description Who is hit. */
            defender: components["schemas"]["FighterRef"] | null;
            /** @description The move asked about. */
            move: number | null;
            /** @description The part asked about. */
            part: number | null;
            /** @description The context of the attacker's stat block. */
            attackerStats: string | null;
            /** @description The context of the defender's stat block. */
            defenderStats: string | null;
            /** @description The attack stat that was used, if one exact figure served every part. */
            attack: number | null;
            /** @description The defence or resistance that was used, likewise. */
            defence: number | null;
            /** @description The chance of a critical hit, from 0 to 1: the least, if the critical rate is a range. */
            critChance: number | null;
            /** @description Each part, in order. */
            parts: components["schemas"]["PartDamage"][];
            /** @description What the whole move leaves or calls down on a hero. They count in `damage`. */
            hazards: components["schemas"]["Hazard"][];
            /** @description What the facts lack, and how to supply it. */
            missing: components["schemas"]["MissingFigure"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
            /** @description What bears on damage in the game, and is not counted here. */
            leftOut: string[];
        };
        /**
         * GuideTip
         * @description One thing to know about a fight.
         */
        GuideTip: {
            /** @description In whole sentences, for a player. */
            text: string;
            /** @description The phase that it is for. Null for the whole fight. */
            phase: number | null;
            /** @description The move that it is about. */
            move: number | null;
        };
        /**
         * GuidePhase
         * @description One phase of a fight, or one stance of an enemy that swaps between them.
         */
        GuidePhase: {
            /** @description Its number, from 1. */
            phase: number;
            /** @description The attacks that no earlier phase has. */
            moves: number[];
            /** @description In whole sentences, for a player. */
            text: string;
        };
        /**
         * WeaknessKind
         * @description What a weakness is about.
         * @enum {string}
         */
        WeaknessKind: "RESISTANCE" | "WEAK_POINT" | "BACKSTAB" | "RACE" | "IMMUNITY";
        /**
         * Weakness
         * @description Something that works on the enemy, or is known not to.
         */
        Weakness: {
            /** @description What a weakness is about. */
            kind: components["schemas"]["WeaknessKind"];
            /** @description False for what does not work, such as a backstab on most bosses. */
            exploitable: boolean;
            /** @description In whole sentences, for a player. */
            text: string;
        };
        /**
         * ThreatKind
         * @description What makes an attack dangerous.
         * @enum {string}
         */
        ThreatKind: "UNBLOCKABLE" | "BREAKS_GUARD" | "HARDEST" | "STATUS" | "KILLS";
        /**
         * GuideThreat
         * @description An attack to fear.
         */
        GuideThreat: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description The damage of one whole use, with its hazards. What kills outright takes all of the HP. */
            damage: components["schemas"]["Range"] | null;
            /** @description Why. */
            kinds: components["schemas"]["ThreatKind"][];
            /** @description In whole sentences, for a player. */
            text: string;
            /** @description `text` without the move's name, for a table. */
            why: string;
        };
        /**
         * DistanceKind
         * @description It draws what the hero answers best, what leaves most room or else what is lightest; it draws the worst attacks; or it draws none.
         * @enum {string}
         */
        DistanceKind: "BEST" | "WORST" | "SAFE";
        /**
         * GuideDistance
         * @description Where to stand, or not to.
         */
        GuideDistance: {
            /** @description It draws what the hero answers best, what leaves most room or else what is lightest; it draws the worst attacks; or it draws none. */
            kind: components["schemas"]["DistanceKind"];
            /** @description The phase that it is for. Null for the whole fight. */
            phase: number | null;
            /** @description In metres. */
            from: number;
            /** @description In metres. Null for no limit. */
            to: number | null;
            /** @description In whole sentences, for a player. */
            text: string;
        };
        /**
         * GuideOpening
         * @description An attack after which to hit back.
         */
        GuideOpening: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description The phase that it is for. Null for the whole fight. */
            phase: number | null;
            /** @description The share of its last part that is left after the last hit, cautious to generous. */
            opening: components["schemas"]["Range"];
            /** @description In whole sentences, for a player. */
            text: string;
        };
        /**
         * GuideItem
         * @description An item to bring.
         */
        GuideItem: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description In whole sentences, for a player. */
            text: string;
        };
        /**
         * SuitedHero
         * @description How well a hero suits the fight.
         */
        SuitedHero: {
            /** @description The hero. */
            hero: components["schemas"]["FighterRef"];
            /** @description Whether the hero can be at this fight, on this journey. If not, `text` says why. */
            available: boolean;
            /** @description From 0 to 1: how well the hero answers the average attack, other than by dodging. */
            score: number;
            /** @description In whole sentences, for a player. */
            text: string;
        };
        /**
         * MoveFlag
         * @description Whether a guard can take it.
         */
        MoveFlag: {
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
        };
        /**
         * Advice
         * @description What to do about it. It is null without a `defender`.
         */
        Advice: {
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"];
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"];
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description What `chance` rests on, for a player. */
            basis: string | null;
            /** @description The defender's move and part. */
            using: components["schemas"]["Using"] | null;
            /** @description Fractions of an animation. It includes its start and excludes its end, unless that is the end of the animation. */
            window: components["schemas"]["Window"] | null;
            /** @description The caveats that bear on it, as indexes into the table's `caveats`. */
            caveats: number[];
            /** @description The attacker's parts that it is for. Any other that can hit must be dodged. */
            parts: number[];
            /** @description The talents that must be bought for it. */
            requires: components["schemas"]["TalentRef"][];
            /** @description Null where timing is not the answer, as against what kills through a dodge. */
            timing: components["schemas"]["Timing"] | null;
            /** @description In whole sentences, for a player. */
            text: string;
            /** @description What `text` says beyond the mechanic, its move and its chance, for a table that shows those. */
            remarks: string[];
        };
        /**
         * GuideMove
         * @description One of the enemy's attacks.
         */
        GuideMove: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description The damage of one whole use, with its hazards. What kills outright takes all of the HP. */
            damage: components["schemas"]["Range"] | null;
            /** @description The phases in which it is used. */
            phases: number[] | null;
            /** @description When it is used, beyond its phases. */
            condition: string | null;
            /** @description The kinds of damage that it deals. */
            damageTypes: components["schemas"]["DamageType"][] | null;
            /** @description What it does besides damage. */
            statuses: string[];
            /** @description Whether it kills whatever the HP. */
            killsOutright: boolean;
            /** @description What it does beyond its hits: its hazards, a stun, or what stops it from killing. */
            notes: string[];
            /** @description Whether a guard can take it. */
            blockable: components["schemas"]["MoveFlag"];
            /** @description Whether a parry box can stop it. */
            parryable: components["schemas"]["MoveFlag"];
            /** @description Whether a high enough priority can counter it. */
            counterable: components["schemas"]["MoveFlag"];
            /** @description Whether it fires a shot that can be sent back. */
            reflectable: components["schemas"]["MoveFlag"];
            /** @description What to do about it. It is null without a `defender`. */
            advice: components["schemas"]["Advice"] | null;
        };
        /**
         * Guide
         * @description The answer to "any tips for Edith?". It also goes with other answers about a whole fight.
         */
        Guide: {
            /** @description The enemy. */
            attacker: components["schemas"]["FighterRef"];
            /** @description The hero whom the advice is for. */
            defender: components["schemas"]["FighterRef"] | null;
            /** @description Which fight, for an enemy that is met in several forms. */
            encounter: string | null;
            /** @description The playthrough. */
            journey: number;
            /** @description The phase, if one was asked about. */
            phase: number | null;
            /** @description The hero's level: the one given, or an estimate of what is usual at this enemy. */
            level: number | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description The one thing to know, in at most 140 characters. Its wording may change between releases. */
            headline: string;
            /** @description The first `tips` and the `tactics`, in at most five sentences. Its wording may change between releases. */
            summary: string;
            /** @description How to win, the most important first. What kills outright leads. */
            tips: components["schemas"]["GuideTip"][];
            /** @description What to do about the few attacks that matter, leaving out what the tips say. */
            tactics: string;
            /** @description In order. There are none for a fight of one phase. */
            phases: components["schemas"]["GuidePhase"][];
            /** @description What else changes during the fight. Null where the tips say it. */
            fightNote: string | null;
            /** @description What works, and what does not. */
            weaknesses: components["schemas"]["Weakness"][];
            /** @description The worst first. */
            threats: components["schemas"]["GuideThreat"][];
            /** @description Which resistance helps the hero most, if the attacks are not all physical. */
            protection: string | null;
            /** @description Where to stand, by phase. */
            distances: components["schemas"]["GuideDistance"][];
            /** @description When to hit back, by phase and best first. There are none until the game's tables are imported. */
            openings: components["schemas"]["GuideOpening"][];
            /** @description What to bring, of what can be had by then. */
            items: components["schemas"]["GuideItem"][];
            /** @description Those who can be there first, and among them the best. */
            heroes: components["schemas"]["SuitedHero"][];
            /** @description The attacks, in number order. Heals, guards, summonses and the like are left out. */
            moves: components["schemas"]["GuideMove"][];
            /** @description What is taken in the defender's favour. */
            assumptions: string[];
            /** @description Where the other ruleset disagrees, and which facts are disputed or inferred. */
            caveats: string[];
        };
        /**
         * StartRange
         * @description The distances at which the AI starts a move, not its reach.
         */
        StartRange: {
            /** @description The nearest, in metres. */
            min: number;
            /** @description The farthest, in metres; null for no limit. */
            max: number | null;
        };
        /**
         * Shot
         * @description Something that a move fires.
         */
        Shot: {
            /** @description The parts that fire it; null for all of them. */
            parts: number[] | null;
            /** @description A kind of shot. The first four can be reflected. */
            projectile: components["schemas"]["ProjectileKind"];
            /** @description Whether it can be reflected. */
            reflectable: boolean;
        };
        /**
         * Claim
         * @description Of blocking it.
         */
        Claim: {
            /** @description True: at least one part has the flag. False: no part that does damage has it. */
            value: boolean;
            /** @description False where the wiki merely does not call the move unblockable. */
            stated: boolean;
            /** @description Whether the game's own flags contradict it, so that it settles nothing. */
            disputed: boolean;
        };
        /**
         * Claims
         * @description What the wiki says of answering a move.
         */
        Claims: {
            /** @description Of blocking it. */
            blockable: components["schemas"]["Claim"] | null;
            /** @description Of parrying it. */
            parryable: components["schemas"]["Claim"] | null;
            /** @description Of countering it. */
            counterable: components["schemas"]["Claim"] | null;
        };
        /**
         * MoveFlags
         * @description What at least one part of a move allows, whoever defends.
         */
        MoveFlags: {
            /** @description Blocking it. */
            blockable: components["schemas"]["MoveFlag"];
            /** @description Parrying it. */
            parryable: components["schemas"]["MoveFlag"];
            /** @description Countering it, given a high enough priority. */
            counterable: components["schemas"]["MoveFlag"];
            /** @description Reflecting it. */
            reflectable: components["schemas"]["MoveFlag"];
        };
        /**
         * Stance
         * @description The kind of guard that a part holds.
         * @enum {string}
         */
        Stance: "NONE" | "DEFENCE" | "DEFENCE_LOOP" | "DEFENCE_HIT";
        /**
         * Interval
         * @description A stretch of a part's animation.
         */
        Interval: {
            /** @description The fraction at which it starts. */
            start: number;
            /** @description The fraction at which it ends. */
            end: number;
        };
        /**
         * HitTiming
         * @description When a part acts, as fractions of its animation. Here null means never.
         */
        HitTiming: {
            /** @description Each opening of its attack box. Shots are not listed. */
            active: components["schemas"]["Interval"][];
            /** @description When a Backstab or an Execution strikes. */
            strikes: number[];
            /** @description When its armour is up. */
            armour: components["schemas"]["Interval"][];
            /** @description The earliest that a follow-up begins. */
            exit: number | null;
            /** @description The earliest that its owner can walk away. */
            runExit: number | null;
            /** @description When a follow-up can be queued. */
            combo: components["schemas"]["Interval"] | null;
            /** @description Whether a recovery animation follows. Null after an import by an earlier release. */
            recovers: boolean | null;
        };
        /**
         * Band
         * @description A window on a part's timeline. It includes its start, and its end only if that is 1.
         */
        Band: {
            /** @description What a window is for. */
            kind: components["schemas"]["WindowKind"];
            /** @description The fraction of the animation at which it opens. */
            start: number;
            /** @description The fraction at which it closes. */
            end: number;
            /** @description How the game's own animation data contradicts it, or that only the article or the scripts have it. */
            dispute: string | null;
        };
        /**
         * Keyframe
         * @description A curve's value from one moment on.
         */
        Keyframe: {
            /** @description A fraction of the animation. */
            time: number;
            /** @description The value. */
            value: number;
        };
        /**
         * Curve
         * @description The game's `skillCounterAttack`.
         */
        Curve: {
            /** @description In time order. A curve with none is known to be absent. */
            keyframes: components["schemas"]["Keyframe"][];
            /** @description How the game's own animation data contradicts it, if it does. */
            dispute: string | null;
        };
        /**
         * Curves
         * @description A part's animation curves. A null curve is unknown.
         */
        Curves: {
            /** @description The game's `skillCounterAttack`. */
            counter: components["schemas"]["Curve"] | null;
            /** @description The game's `skillParry`. */
            parry: components["schemas"]["Curve"] | null;
            /** @description The game's `skillBeatBack`. */
            beatBack: components["schemas"]["Curve"] | null;
            /** @description The game's `skillDefence`. */
            defence: components["schemas"]["Curve"] | null;
            /** @description The game's `skillMuteki`. */
            invulnerable: components["schemas"]["Curve"] | null;
            /** @description The game's `skillHand`. */
            hand: components["schemas"]["Curve"] | null;
        };
        /**
         * Origin
         * @description The fields that one source gave.
         */
        Origin: {
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description The wiki page or file that gave it, several joined by `;`. */
            source: string;
            /** @description The names of the fields. */
            fields: string[];
        };
        /**
         * Part
         * @description One part of a move: a row. A null field is unknown.
         */
        Part: {
            /** @description Its number within the move, from 1. */
            number: number;
            /** @description A counter needs a priority above the attack's. */
            priority: number | null;
            /** @description Whether it can be countered. */
            counterable: boolean | null;
            /** @description Whether a counter staggers its owner. */
            counterRebound: boolean | null;
            /** @description Whether countering with it cancels the hit and carries on, without move 105. */
            keep: boolean | null;
            /** @description Whether it can be parried. */
            parryable: boolean | null;
            /** @description Whether a parry can stagger its owner. */
            parryRebound: boolean | null;
            /** @description Whether it can be blocked. */
            blockable: boolean | null;
            /** @description Whether its owner can bounce off a guard. */
            blockRebound: boolean | null;
            /** @description Whether, as the defender's row, it may beat a hit back. */
            beatsBack: boolean | null;
            /** @description The kind of guard that a part holds. */
            stance: components["schemas"]["Stance"] | null;
            /** @description A kind of shot. The first four can be reflected. */
            projectile: components["schemas"]["ProjectileKind"] | null;
            /** @description The `SkillOpen` talent value that it needs; 0 is always unlocked. */
            unlockValue: number | null;
            /** @description The multiplier of the attack stat. */
            rate: number | null;
            /** @description Flat damage, added after `rate`. */
            power: number | null;
            /** @description Poise damage. */
            poiseDamage: number | null;
            /** @description Resilience damage. */
            resilienceDamage: number | null;
            /** @description Extra Poise while it plays. */
            armour: number | null;
            /** @description Guard while it plays. */
            guard: number | null;
            /** @description Its strength against the defender's Guard. */
            guardBreak: number | null;
            /** @description The game's `RageAdd`. */
            rageOnUse: number | null;
            /** @description The game's `RageAddHit`. */
            rageOnHit: number | null;
            /** @description The Rage that it costs. */
            rageCost: number | null;
            /** @description The stamina that it costs. */
            staminaCost: number | null;
            /** @description The Sanity that its owner gains. */
            sanityGain: number | null;
            /** @description The Sanity that its victim loses. */
            sanityDamage: number | null;
            /** @description The damage multiplier from behind. */
            backMultiplier: number | null;
            /** @description Per mille off the damage taken while it plays. */
            damageReduction: number | null;
            /** @description Whether it can be a critical hit. */
            canCrit: boolean | null;
            /** @description The `skillExit` curve value at which an attacker that it counters recovers. */
            counterExit: number | null;
            /** @description The source's note. */
            note: string | null;
            /** @description Whether it can't hit, as a wind-up can't. */
            harmless: boolean | null;
            /** @description When a part acts, as fractions of its animation. Here null means never. */
            timing: components["schemas"]["HitTiming"] | null;
            /** @description The length of its animation in seconds. Only a correction gives it. */
            duration: number | null;
            /** @description The attack stat that it uses. */
            damageType: components["schemas"]["DamageType"] | null;
            /** @description The resistance that it meets. */
            defenceType: components["schemas"]["DamageType"] | null;
            /** @description The metres over which its damage falls to nothing, if 0 < min < max. */
            falloff: components["schemas"]["Range"] | null;
            /** @description Whether it deals its figures each second rather than once. */
            perSecond: boolean | null;
            /** @description Its known windows, under the ruleset asked for. A null curve may hide more. */
            windows: components["schemas"]["Band"][];
            /** @description A part's animation curves. A null curve is unknown. */
            curves: components["schemas"]["Curves"];
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * Move
         * @description One of a fighter's moves.
         */
        Move: {
            /** @description Its owner's id. */
            fighter: number;
            /** @description The game's number for it. */
            number: number;
            /** @description The name, in the language `lang`. */
            name: string;
            /** @description The language that `name` is in: `en` where the one asked for has none. */
            lang: string;
            /** @description Other names that find it. */
            aliases: string[];
            /** @description The game's own name for it. */
            internalName: string | null;
            /** @description Such as light, heavy or art. */
            category: string | null;
            /** @description The id of the talent that unlocks it; null if none gates it. */
            needsTalent: number | null;
            /** @description Whether it is a shot, a beam or a thrown weapon. */
            ranged: boolean | null;
            /** @description The multiplier of the attack stat, for parts that have none of their own. */
            rate: components["schemas"]["Range"] | null;
            /** @description Flat damage, for parts that have none of their own. */
            power: components["schemas"]["Range"] | null;
            /** @description Poise damage, for parts that have none of their own. */
            poiseDamage: components["schemas"]["Range"] | null;
            /** @description Guard break, for parts that have none of their own. */
            guardBreak: components["schemas"]["Range"] | null;
            /** @description Resilience damage, for parts that have none of their own. */
            resilienceDamage: components["schemas"]["Range"] | null;
            /** @description The distances at which the AI starts a move, not its reach. */
            startRange: components["schemas"]["StartRange"] | null;
            /** @description What it inflicts. */
            statuses: string[];
            /** @description The source's note. */
            note: string | null;
            /** @description Whether it attacks at all: false for a roar, an idle or a summons. */
            attacks: boolean | null;
            /** @description What it deals, for parts that have no type of their own. */
            damageTypes: components["schemas"]["DamageType"][] | null;
            /** @description What it fires. None listed means that it fires nothing. */
            shots: components["schemas"]["Shot"][] | null;
            /** @description The phases in which it is used. */
            phases: number[] | null;
            /** @description The only encounters in which it is used; null for all. */
            encounters: string[] | null;
            /** @description When it is used, beyond its phases. */
            condition: string | null;
            /** @description The degrees off its facing, to either side, at which the AI starts it. */
            aiAngles: components["schemas"]["Range"][] | null;
            /** @description The widest of `aiAngles`. */
            aiCone: number | null;
            /** @description How often in 100 the AI picks it when it may. */
            aiChance: components["schemas"]["Range"] | null;
            /** @description The seconds before the AI picks it again. */
            aiCooldown: number | null;
            /** @description What the wiki says of answering a move. */
            claims: components["schemas"]["Claims"] | null;
            /** @description What at least one part of a move allows, whoever defends. */
            flags: components["schemas"]["MoveFlags"];
            /** @description What one whole use deals to `against`. Null if unknown, or if it hits nothing. */
            damage: components["schemas"]["Range"] | null;
            /** @description The id of the fighter that `damage` is worked out for. */
            against: number | null;
            /** @description The share of its last part that is left after the last hit, cautious to generous. It needs the game's tables. */
            opening: components["schemas"]["Range"] | null;
            /** @description The numbers of its variants, such as Viola's red and blue bullets. */
            variants: number[];
            /** @description For a variant, the move whose flags and windows it shares. */
            variantOf: number | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description Its parts, in order. */
            parts: components["schemas"]["Part"][];
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * FighterKind
         * @description How the game files a fighter. The First Messenger is a `HERO` and a boss.
         * @enum {string}
         */
        FighterKind: "HERO" | "ENEMY";
        /**
         * Translation
         * @description A name in one language.
         */
        Translation: {
            /** @description The language code. */
            lang: string;
            /** @description The name. */
            name: string;
        };
        /**
         * Race
         * @description A kind of creature.
         * @enum {string}
         */
        Race: "HUMAN" | "BEAST" | "SENDRIL";
        /**
         * WeakPoint
         * @description What a hit on a weak point multiplies by. A fighter may have the figures and no weak point.
         */
        WeakPoint: {
            /** @description Damage. */
            damage: number;
            /** @description Poise damage. */
            poise: number;
            /** @description Resilience damage. */
            resilience: number;
        };
        /**
         * Phase
         * @description A phase of a fight.
         */
        Phase: {
            /** @description Its number, from 1. */
            number: number;
            /** @description What starts it; null for the opening phase, or if unknown. */
            startsWhen: string | null;
        };
        /**
         * FighterEncounter
         * @description One of the forms in which a fighter is met.
         */
        FighterEncounter: {
            /** @description The name that picks it, wherever a fighter is asked for. It is the same in every language. */
            encounter: string;
            /** @description The same, in the language that was asked for. */
            name: string;
            /** @description Other names that pick it. */
            aliases: string[];
            /** @description Whether it is a boss fight. */
            boss: boolean;
            /** @description Its phases, if it has not all of the fighter's. */
            phases: number[] | null;
        };
        /**
         * ByAttribute
         * @description A hero's scores at level 1.
         */
        ByAttribute: {
            /** @description For strength. */
            strength: number;
            /** @description For dexterity. */
            dexterity: number;
            /** @description For vigor. */
            vigor: number;
            /** @description For intellect. */
            intellect: number;
            /** @description For vitality. */
            vitality: number;
            /** @description For endurance. */
            endurance: number;
        };
        /**
         * Stat
         * @description One of a hero's stats.
         * @enum {string}
         */
        Stat: "ATTACK" | "CRIT_DAMAGE" | "CRIT_RATE" | "HP" | "SANITY" | "DEFENCE" | "STAMINA" | "POWER" | "POISE" | "STAMINA_REGEN" | "FIRE_RESISTANCE" | "POISON_RESISTANCE" | "ARCANE_RESISTANCE" | "DARK_RESISTANCE" | "PIERCE_RESISTANCE" | "VS_HUMAN" | "VS_BEAST" | "VS_SENDRIL";
        /**
         * Scaling
         * @description A stat is `flat` plus each weight x the stat's curve at that attribute's score / 1000.
         */
        Scaling: {
            /** @description One of a hero's stats. */
            stat: components["schemas"]["Stat"];
            /** @description Per mille. */
            weights: components["schemas"]["ByAttribute"];
            /** @description What every build has. */
            flat: number;
        };
        /**
         * ByElement
         * @description Its other attack stats.
         */
        ByElement: {
            /** @description For fire damage. */
            fire: number | null;
            /** @description For poison damage. */
            poison: number | null;
            /** @description For arcane damage. */
            arcane: number | null;
            /** @description For dark damage. */
            dark: number | null;
            /** @description For pierce damage. */
            pierce: number | null;
        };
        /**
         * StatBlock
         * @description A fighter's stats at one point in the game.
         */
        StatBlock: {
            /** @description The source's own label, such as `journey 1 phase 2`. */
            context: string;
            /** @description The playthrough, from 1. */
            journey: number | null;
            /** @description The phase of a boss fight. */
            phase: number | null;
            /** @description The level. */
            level: number | null;
            /** @description Health. */
            hp: number | null;
            /** @description Stamina. */
            stamina: number | null;
            /** @description Physical attack. */
            attack: number | null;
            /** @description Physical defence. */
            defence: number | null;
            /** @description Guard. */
            guard: number | null;
            /** @description Poise. */
            poise: number | null;
            /** @description Resilience. */
            resilience: number | null;
            /** @description The chance of a critical hit, per mille. */
            critRate: number | null;
            /** @description The extra damage of a critical hit, per mille. */
            critDamage: number | null;
            /** @description Its other attack stats. */
            attacks: components["schemas"]["ByElement"] | null;
            /** @description Its resistances. */
            resistances: components["schemas"]["ByElement"] | null;
            /** @description The one encounter that the block belongs to; null for all of them. */
            encounter: string | null;
            /** @description `context`, in the language that was asked for. */
            label: string;
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description The wiki page or file that gave it, several joined by `;`. */
            source: string;
        };
        /**
         * Tally
         * @description Counts over its rows.
         */
        Tally: {
            /** @description How many rows (parts of moves) there are. */
            rows: number | null;
            /** @description Rows of roars, idles and spawns. */
            idleRows: number | null;
            /** @description Rows that can be countered. */
            counterable: number | null;
            /** @description Rows that can be countered, and stagger the attacker when they are. */
            counterableAndRebound: number | null;
            /** @description Rows that can be parried. */
            parryable: number | null;
            /** @description Rows that can be parried, and can stagger the attacker when they are. */
            parryableAndRebound: number | null;
            /** @description Rows that can be blocked. */
            blockable: number | null;
            /** @description Rows that may beat a hit back. */
            beatsBack: number | null;
            /** @description Whether `rows`, `counterable` and `parryable` were all counted from known rows. */
            countedFromRows: boolean;
        };
        /**
         * PriorityCount
         * @description How many counterable rows have a priority.
         */
        PriorityCount: {
            /** @description The priority. */
            priority: number;
            /** @description How many rows have it. */
            rows: number;
        };
        /**
         * PublishedTotals
         * @description Counts over a fighter's rows, as they were published.
         */
        PublishedTotals: {
            /** @description How many rows (parts of moves) there are. */
            rows: number;
            /** @description Rows of roars, idles and spawns. */
            idleRows: number;
            /** @description Rows that can be countered. */
            counterable: number;
            /** @description Rows that can be countered, and stagger the attacker when they are. */
            counterableAndRebound: number;
            /** @description Rows that can be parried. */
            parryable: number;
            /** @description Rows that can be parried, and can stagger the attacker when they are. */
            parryableAndRebound: number;
            /** @description Rows that can be blocked. */
            blockable: number;
            /** @description Rows that may beat a hit back. */
            beatsBack: number;
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description The wiki page or file that gave it, several joined by `;`. */
            source: string;
            /** @description Counterable rows by priority; null if only a pool counts them. */
            priorities: components["schemas"]["PriorityCount"][] | null;
            /** @description The layer of `priorities`. */
            prioritiesLayer: components["schemas"]["Layer"] | null;
            /** @description The source of `priorities`. */
            prioritiesSource: string | null;
        };
        /**
         * Fighter
         * @description The answer to "how much HP does it have?".
         */
        Fighter: {
            /** @description The game's id. */
            id: number;
            /** @description The name as it stands in a URL. */
            slug: string;
            /** @description The name, in the language `lang`. */
            name: string;
            /** @description The language that `name` is in: `en` where the one asked for has none. */
            lang: string;
            /** @description How the game files a fighter. The First Messenger is a `HERO` and a boss. */
            kind: components["schemas"]["FighterKind"];
            /** @description Other names that find it. */
            aliases: string[];
            /** @description The name in each language that has one. */
            translations: components["schemas"]["Translation"][];
            /** @description Whether it is fought as a boss. */
            boss: boolean;
            /** @description Whether it is in the player's party. */
            playable: boolean;
            /** @description Whether the English name takes "the" in a sentence. */
            takesArticle: boolean;
            /** @description The possessive that it takes in a sentence: his, her, its or their. */
            pronoun: string;
            /** @description Where it is met. */
            location: string | null;
            /** @description Whether it has a huge body, which picks Benita's follow-up. */
            huge: boolean | null;
            /** @description The stamina that a block costs it, for each point of damage. */
            guardStaminaRatio: number | null;
            /** @description Scales the damage that passes its guard. */
            guardDamageRatio: number | null;
            /** @description Scales the damage that passes its broken guard. */
            guardBreakDamageRatio: number | null;
            /** @description Scales the damage that it takes from behind. */
            backDamageRate: number | null;
            /** @description Where a boss is fought, or an enemy first met. The expansion has no chapter. */
            chapter: number | null;
            /** @description Whether it is met only in the expansion. */
            expansion: boolean | null;
            /** @description The races that a trophy's bonus can apply to. */
            races: components["schemas"]["Race"][] | null;
            /** @description What a hit on a weak point multiplies by. A fighter may have the figures and no weak point. */
            weakPoint: components["schemas"]["WeakPoint"] | null;
            /** @description Whether it has a weak point that can be hit. */
            hasWeakPoint: boolean | null;
            /** @description Whether it can be backstabbed. */
            backstabbable: boolean | null;
            /** @description The statuses that do nothing to it. */
            immunities: string[] | null;
            /** @description Per mille. Above 0, it multiplies the bonus of a critical hit on it. */
            critResistance: number | null;
            /** @description Multiplies the distance in the fall-off of a hit on it. */
            hitDistanceRate: number | null;
            /** @description The phases of the fight, in order. */
            phases: components["schemas"]["Phase"][] | null;
            /** @description Whether the phases are stances that it swaps between. */
            phasesAreStances: boolean | null;
            /** @description What else changes during the fight. */
            fightNote: string | null;
            /** @description Its separate fights, the usual one first. Null if it has one. */
            encounters: components["schemas"]["FighterEncounter"][] | null;
            /** @description A hero's scores at level 1. */
            attributes: components["schemas"]["ByAttribute"] | null;
            /** @description A hero's scores in the Arcade preset. */
            arcadeAttributes: components["schemas"]["ByAttribute"] | null;
            /** @description How a hero's stats grow. A stat that is not listed is 0. */
            scaling: components["schemas"]["Scaling"][] | null;
            /** @description How many moves it has, variants left out. */
            moveCount: number;
            /** @description How many talents it has. */
            talentCount: number;
            /** @description Its stat blocks, the ordinary first playthrough first. */
            stats: components["schemas"]["StatBlock"][];
            /** @description Counts over its rows. */
            totals: components["schemas"]["Tally"];
            /** @description Counts over a fighter's rows, as they were published. */
            publishedTotals: components["schemas"]["PublishedTotals"] | null;
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * BuildAttributes
         * @description The scores in force.
         */
        BuildAttributes: {
            /** @description Strength. */
            strength: number;
            /** @description Dexterity. */
            dexterity: number;
            /** @description Vigor. */
            vigor: number;
            /** @description Intellect. */
            intellect: number;
            /** @description Vitality. */
            vitality: number;
            /** @description Endurance. */
            endurance: number;
        };
        /**
         * BuildResistances
         * @description The defence against each other type of hit.
         */
        BuildResistances: {
            /** @description Fire. */
            fire: components["schemas"]["Range"] | null;
            /** @description Poison. */
            poison: components["schemas"]["Range"] | null;
            /** @description Arcane. */
            arcane: components["schemas"]["Range"] | null;
            /** @description Dark. */
            dark: components["schemas"]["Range"] | null;
            /** @description Pierce. */
            pierce: components["schemas"]["Range"] | null;
        };
        /**
         * RaceBonus
         * @description Per mille on the attack stat, against each race.
         */
        RaceBonus: {
            /** @description Humans. */
            human: components["schemas"]["Range"] | null;
            /** @description Beasts. */
            beast: components["schemas"]["Range"] | null;
            /** @description Sendril. */
            sendril: components["schemas"]["Range"] | null;
        };
        /**
         * BuildStats
         * @description A hero's stats, each at its maximum. An unknown one is null.
         */
        BuildStats: {
            /** @description HP. */
            hp: components["schemas"]["Range"] | null;
            /** @description Stamina. */
            stamina: components["schemas"]["Range"] | null;
            /** @description The attack stat, which for a hero is physical. */
            attack: components["schemas"]["Range"] | null;
            /** @description The defence against physical hits. */
            defence: components["schemas"]["Range"] | null;
            /** @description Per mille. */
            critRate: components["schemas"]["Range"] | null;
            /** @description Per mille that a critical hit adds. */
            critDamage: components["schemas"]["Range"] | null;
            /** @description The defence against each other type of hit. */
            resistances: components["schemas"]["BuildResistances"];
            /** @description Poise. */
            poise: components["schemas"]["Range"] | null;
            /** @description Sanity. */
            sanity: components["schemas"]["Range"] | null;
            /** @description The hero's own gauge, such as Benita's Elixir charge. */
            power: components["schemas"]["Range"] | null;
            /** @description Stamina regeneration. */
            staminaRegen: components["schemas"]["Range"] | null;
            /** @description Per mille on the attack stat, against each race. */
            raceBonus: components["schemas"]["RaceBonus"];
        };
        /**
         * TalentLevel
         * @description One level of a talent.
         */
        TalentLevel: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description Its level. */
            level: number;
        };
        /**
         * OwnRoll
         * @description A rolled stat of the player's own trophy.
         */
        OwnRoll: {
            /** @description Such as `attack`. */
            stat: string;
            /** @description Its value. */
            value: number;
        };
        /**
         * WornTrophy
         * @description A trophy in a build.
         */
        WornTrophy: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description How far it is enhanced. */
            plus: number;
            /** @description The rolled stats that were given. */
            rolls: components["schemas"]["OwnRoll"][];
        };
        /**
         * ActiveStatus
         * @description A status in a build.
         */
        ActiveStatus: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description Its stacks. */
            stacks: number;
        };
        /**
         * Build
         * @description It goes with `fighter` for a hero whose build is given.
         */
        Build: {
            /** @description Whose build it is. */
            hero: components["schemas"]["FighterRef"];
            /** @description The answer as a sentence. */
            summary: string;
            /** @description The level given, else 1 plus the points spent. An Arcade preset is level 30. */
            level: number | null;
            /** @description The scores in force. */
            attributes: components["schemas"]["BuildAttributes"] | null;
            /** @description A hero's stats, each at its maximum. An unknown one is null. */
            stats: components["schemas"]["BuildStats"];
            /** @description Whether the difficulty is Casual. */
            casual: boolean;
            /** @description Whether the hero is Abnormal, which a trophy can also cause. */
            abnormal: boolean;
            /** @description All that are owned, the starting ones and prerequisites among them. */
            talents: components["schemas"]["TalentLevel"][];
            /** @description The trophies worn. */
            trophies: components["schemas"]["WornTrophy"][];
            /** @description The active statuses. */
            statuses: components["schemas"]["ActiveStatus"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
        };
        /**
         * WholeStage
         * @description One stretch of a fight.
         */
        WholeStage: {
            /** @description Its phase. It is null where phases come and go. */
            phase: number | null;
            /** @description The uses begun in it. It is null if they can't be counted, and `text` then says why. */
            uses: components["schemas"]["Range"] | null;
            /** @description For an enemy that must be brought down by its parts: how many times, each with an Execution. */
            rounds: components["schemas"]["Range"] | null;
            /** @description The stage as a sentence. */
            text: string;
        };
        /**
         * WholeFight
         * @description The entire fight, with the attack that the summary is about.
         */
        WholeFight: {
            /** @description The uses of that attack. It is null if a stage can't be counted. */
            uses: components["schemas"]["Range"] | null;
            /** @description In order. */
            stages: components["schemas"]["WholeStage"][];
        };
        /**
         * FightSanity
         * @description It is null if a figure is unknown.
         */
        FightSanity: {
            /** @description The share of the enemy's HP removed when the hero turns Abnormal. It is null if never, or unknown. */
            abnormalAfter: number | null;
            /** @description The same, for turning Lunatic. */
            lunaticAfter: number | null;
            /** @description The hero's HP once Abnormal. */
            abnormalHp: components["schemas"]["Range"] | null;
            /** @description The same in a sentence or two. */
            text: string;
        };
        /**
         * PhaseChange
         * @description It is null if Sanity starts no phase, or lasts to the kill.
         */
        PhaseChange: {
            /** @description Its number. */
            phase: number;
            /** @description The share of the enemy's HP removed by then. It is null where stand-ins take the hits. */
            removed: number | null;
            /** @description The share of its HP that the enemy then has. HP above the heal stays. */
            healsTo: number;
            /** @description The same as a sentence. */
            text: string;
            /** @description How to put it off, or skip it. */
            putOff: string | null;
        };
        /**
         * Attribute
         * @description One of a hero's six attributes.
         * @enum {string}
         */
        Attribute: "STRENGTH" | "DEXTERITY" | "VIGOR" | "INTELLECT" | "VITALITY" | "ENDURANCE";
        /**
         * AttributeAdvice
         * @description Towards fewer uses of that attack. It is null if no attribute gets there.
         */
        AttributeAdvice: {
            /** @description One of a hero's six attributes. */
            attribute: components["schemas"]["Attribute"];
            /** @description How many more. */
            points: number;
            /** @description The score that they lead to. */
            score: number;
            /** @description The move that is counted. */
            move: number;
            /** @description The count now. */
            before: components["schemas"]["Range"];
            /** @description The count then. */
            after: components["schemas"]["Range"];
            /** @description The advice as a sentence. */
            text: string;
        };
        /**
         * OverTime
         * @description Bleed, Burn or Poison, from start to end.
         */
        OverTime: {
            /** @description Its name. */
            name: string;
            /** @description The hits in quick succession that start it. */
            hits: number;
            /** @description How long it lasts. */
            seconds: number;
            /** @description The HP that it takes each second. */
            tick: components["schemas"]["Range"] | null;
            /** @description All of its ticks. */
            damage: components["schemas"]["Range"] | null;
            /** @description The same as a sentence. */
            text: string;
        };
        /**
         * FightPart
         * @description One part that hits.
         */
        FightPart: {
            /** @description The part, from 1. */
            part: number;
            /** @description It is null unless the part has one known type. */
            type: components["schemas"]["DamageType"] | null;
            /** @description How many times it hits. */
            hits: number;
            /** @description The attack stat x rate + power, before defence. */
            raw: components["schemas"]["Range"] | null;
            /** @description The damage of one hit. */
            damage: components["schemas"]["Range"] | null;
        };
        /**
         * FightAttack
         * @description One of the hero's attacks, against this enemy.
         */
        FightAttack: {
            /** @description The move's number. */
            move: number;
            /** @description Its name. */
            name: string;
            /** @description How many hits one use has. */
            hits: number;
            /** @description One whole use, with every hit landing. */
            damage: components["schemas"]["Range"] | null;
            /** @description What the damage leaves out or stands on, as a clause to print after it: "if its damage is physical". */
            caveat: string | null;
            /** @description Such as `light`, `heavy` or `art`. */
            category: string | null;
            /** @description The mean of one use, with criticals. */
            expectedDamage: components["schemas"]["Range"] | null;
            /** @description The ailments that it starts, which come on top of `damage`. Further hits only restart one. */
            overTime: components["schemas"]["OverTime"][];
            /** @description The bearing that it is dealt from, if not the front: 180 for a Backstab. */
            bearing: number | null;
            /** @description The uses that empty one full bar of the enemy's HP, or null for one who is beaten through its parts. `whole` counts the entire fight. */
            usesToKill: components["schemas"]["Range"] | null;
            /** @description The uses that empty the enemy's Resilience. It is null while a part keeps it full. */
            usesToWeaken: components["schemas"]["Range"] | null;
            /** @description The single hits that empty the enemy's Poise outside armour: the fewest, as Poise comes back. */
            hitsToFlinch: components["schemas"]["Range"] | null;
            /** @description The stamina of one use. */
            staminaCost: number | null;
            /** @description It is null for an attack that costs none. */
            damagePerStamina: components["schemas"]["Range"] | null;
            /** @description Its parts, without the harmless ones. */
            parts: components["schemas"]["FightPart"][];
        };
        /**
         * ThreatBlockResult
         * @description It is null when it turns on a figure that is known only as a range.
         * @enum {string}
         */
        ThreatBlockResult: "CLEAN" | "CHIP" | "BROKEN" | "FAILED" | "UNBLOCKABLE";
        /**
         * BlockedThreat
         * @description It is null for a hero with no guard, for a move with a hazard, or when a figure is unknown.
         */
        BlockedThreat: {
            /** @description It is null when it turns on a figure that is known only as a range. */
            result: components["schemas"]["ThreatBlockResult"] | null;
            /** @description What gets through. */
            damage: components["schemas"]["Range"];
            /** @description What the blocks cost together. */
            staminaCost: components["schemas"]["Range"];
            /** @description False while it is unknown whether every hit can be blocked at all. The figures suppose so. */
            sure: boolean;
        };
        /**
         * FightThreat
         * @description One of the enemy's attacks, against this build.
         */
        FightThreat: {
            /** @description The move's number. */
            move: number;
            /** @description Its name. */
            name: string;
            /** @description How many hits one use has. */
            hits: number;
            /** @description One whole use, with every hit landing. */
            damage: components["schemas"]["Range"] | null;
            /** @description What the damage leaves out or stands on, as a clause to print after it: "if its damage is physical". */
            caveat: string | null;
            /** @description Empty if unknown. */
            damageTypes: components["schemas"]["DamageType"][];
            /** @description The phase whose stats it has. */
            phase: number | null;
            /** @description Whether it kills whatever the hero's HP, which is then its `damage`. */
            killsOutright: boolean;
            /** @description The uses that empty the hero's HP. */
            usesToDie: components["schemas"]["Range"] | null;
            /** @description The same, once the hero is Abnormal. */
            usesToDieAbnormal: components["schemas"]["Range"] | null;
            /** @description The damage of its hardest single hit. */
            hardestHit: components["schemas"]["Range"] | null;
            /** @description How many of those empty the hero's HP. */
            hitsToDie: components["schemas"]["Range"] | null;
            /** @description It is null for a hero with no guard, for a move with a hazard, or when a figure is unknown. */
            blocked: components["schemas"]["BlockedThreat"] | null;
            /** @description Its parts, without the harmless ones. */
            parts: components["schemas"]["FightPart"][];
            /** @description The ailments that it starts, which come on top of `damage`. Further hits only restart one. */
            overTime: components["schemas"]["OverTime"][];
            /** @description What it leaves or calls down. They count in `damage`. */
            hazards: components["schemas"]["Hazard"][];
            /** @description What it does beyond its damage. */
            warnings: string[];
        };
        /**
         * CurvePoint
         * @description The fight at one score of an attribute.
         */
        CurvePoint: {
            /** @description The score. */
            score: number;
            /** @description The level that it needs. */
            level: number;
            /** @description The hero's HP. */
            hp: components["schemas"]["Range"] | null;
            /** @description The hero's attack stat. */
            attack: components["schemas"]["Range"] | null;
            /** @description The hero's defence. */
            defence: components["schemas"]["Range"] | null;
            /** @description One use of the attack that the summary is about. */
            damage: components["schemas"]["Range"] | null;
            /** @description Of that attack. */
            usesToKill: components["schemas"]["Range"] | null;
            /** @description One use of the threat that the summary is about. */
            threatDamage: components["schemas"]["Range"] | null;
            /** @description Of that threat. */
            usesToDie: components["schemas"]["Range"] | null;
        };
        /**
         * Fight
         * @description The answer to "how many hits to kill it?".
         */
        Fight: {
            /** @description Whose build it is. */
            hero: components["schemas"]["FighterRef"];
            /** @description Who is fought. */
            enemy: components["schemas"]["FighterRef"];
            /** @description Which fight, for an enemy that is met in several forms. */
            encounter: string | null;
            /** @description The playthrough of the enemy's stats. */
            journey: number | null;
            /** @description The phase in which the hero attacks. */
            phase: number | null;
            /** @description The context of the enemy's stat block. */
            enemyStats: string | null;
            /** @description The ruleset that was followed. */
            rules: components["schemas"]["Ruleset"];
            /** @description How the fight is won, and what kills the hero, in a few sentences. */
            summary: string;
            /** @description Why the hero can't be there in the story, or what it takes to bring them. */
            absence: string | null;
            /** @description The hero's level. */
            level: number | null;
            /** @description The hero's HP. */
            heroHp: components["schemas"]["Range"] | null;
            /** @description The enemy's HP. */
            enemyHp: components["schemas"]["Range"] | null;
            /** @description The hero's move that the summary is about. */
            attack: number | null;
            /** @description The enemy's move that the summary is about: the hardest of those that don't kill outright. */
            threat: number | null;
            /** @description The entire fight, with the attack that the summary is about. */
            whole: components["schemas"]["WholeFight"];
            /** @description It is null if a figure is unknown. */
            sanity: components["schemas"]["FightSanity"] | null;
            /** @description It is null if Sanity starts no phase, or lasts to the kill. */
            phaseChange: components["schemas"]["PhaseChange"] | null;
            /** @description When an Execution can be made. */
            execution: string;
            /** @description Towards fewer uses of that attack. It is null if no attribute gets there. */
            quickerKill: components["schemas"]["AttributeAdvice"] | null;
            /** @description Towards surviving one more of the enemy's hardest hits. Likewise. */
            longerLife: components["schemas"]["AttributeAdvice"] | null;
            /** @description The attacks that the build has unlocked, hardest first. */
            attacks: components["schemas"]["FightAttack"][];
            /** @description The enemy's attacks, hardest first. */
            threats: components["schemas"]["FightThreat"][];
            /** @description Those that belong to no move. */
            hazards: components["schemas"]["Hazard"][];
            /** @description With `rising`: each score from the present one to the highest within reach. */
            curve: components["schemas"]["CurvePoint"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
        };
        /**
         * CoveredRow
         * @description A row that a talent covers.
         */
        CoveredRow: {
            /** @description The move's number. */
            move: number;
            /** @description The part's number; 0 is every part. */
            part: number;
        };
        /**
         * TalentCost
         * @description What one level of a talent costs: a stone, nothing, or an achievement.
         * @enum {string}
         */
        TalentCost: "FREE" | "CHIPPED_IMMUNDUS" | "IMMUNDUS" | "IMMUNDUS_CRYSTAL" | "IMMUNDUS_DIAMOND" | "SEA_TOOTH_BONE" | "ACHIEVEMENT";
        /**
         * Talent
         * @description One node of a hero's talent tree.
         */
        Talent: {
            /** @description The game's id. */
            id: number;
            /** @description Its owner's id. */
            hero: number;
            /** @description The name, in the language `lang`. */
            name: string;
            /** @description The language that `name` is in: `en` where the one asked for has none. */
            lang: string;
            /** @description The name in each language that has one. */
            translations: components["schemas"]["Translation"][];
            /** @description The id of its prerequisite; null if it has none. */
            parent: number | null;
            /** @description Whether the hero has it from the start. */
            startsUnlocked: boolean;
            /** @description Its highest level. */
            maxLevel: number | null;
            /** @description The game's name for its effect, such as `SkillOpen`. */
            type: string | null;
            /** @description The rows that the effect covers. None listed means every row, except for `SkillOpen`. */
            covers: components["schemas"]["CoveredRow"][] | null;
            /** @description The effect's size at level 1. */
            value: number | null;
            /** @description What each further level adds. */
            valuePerLevel: number | null;
            /** @description What it does, and the first few moves that it unlocks or applies to. */
            effect: string | null;
            /** @description How the game's own tables contradict its source, if they do. */
            dispute: string | null;
            /** @description What each level costs, level 1 first. */
            costs: components["schemas"]["TalentCost"][] | null;
            /** @description The stats that it changes. */
            stats: components["schemas"]["Stat"][] | null;
            /** @description The moves that need it. */
            unlocksMoves: number[];
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * Stone
         * @description A stone that buys one level of a talent.
         * @enum {string}
         */
        Stone: "CHIPPED_IMMUNDUS" | "IMMUNDUS" | "IMMUNDUS_CRYSTAL" | "IMMUNDUS_DIAMOND" | "SEA_TOOTH_BONE";
        /**
         * TalentStep
         * @description One purchase.
         */
        TalentStep: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description Its level. */
            level: number;
            /** @description A stone that buys one level of a talent. */
            cost: components["schemas"]["Stone"];
        };
        /**
         * TalentGainKind
         * @description Attack parts answered, damage, Resilience damage, or hits survived.
         * @enum {string}
         */
        TalentGainKind: "ANSWERS" | "DAMAGE" | "WEAKENING" | "SURVIVAL";
        /**
         * TalentGain
         * @description One thing that talents add. Against several enemies, a sum of parts or a mean.
         */
        TalentGain: {
            /** @description Attack parts answered, damage, Resilience damage, or hits survived. */
            kind: components["schemas"]["TalentGainKind"];
            /** @description The gain as a sentence. */
            text: string;
            /** @description What answers the parts. */
            mechanic: components["schemas"]["Mechanic"] | null;
            /** @description The hero's move that gains most. */
            move: number | null;
            /** @description The figure now: 0 for a move that is still locked. */
            before: number;
            /** @description The figure then. */
            after: number;
        };
        /**
         * NextTalent
         * @description A talent that can be bought now, valued by the best path that it opens.
         */
        NextTalent: {
            /** @description What to buy now. */
            talent: components["schemas"]["TalentLevel"];
            /** @description What to buy, for how much, and what it adds. */
            summary: string;
            /** @description From `talent` to the talent for whose sake it is worth most, which may be itself. */
            path: components["schemas"]["TalentStep"][];
            /** @description The stones for the whole path. */
            cost: components["schemas"]["Stone"][];
            /** @description What the whole path adds. */
            gains: components["schemas"]["TalentGain"][];
            /** @description What the results are ranked by: the gains in per cent, over the grades of the stones. */
            value: number;
            /** @description False if no figure here counts the effect of `talent` itself, such as more potions. */
            modelled: boolean;
        };
        /**
         * TalentAnswer
         * @description The answer to "what does it do?" or "which talent next?".
         */
        TalentAnswer: {
            /** @description Those that it names or looks for. */
            described: components["schemas"]["Talent"][];
            /** @description Best first. */
            next: components["schemas"]["NextTalent"][];
        };
        /**
         * Topic
         * @description The answer to "what is Poise?".
         */
        Topic: {
            /** @description The name as it stands in a URL. */
            slug: string;
            /** @description Its heading. */
            title: string;
            /** @description What it is, in a few sentences. */
            summary: string;
            /** @description What else is worth knowing. */
            text: string[];
            /** @description Other topics. */
            related: string[];
            /** @description What to ask next. */
            questions: string[];
        };
        /**
         * StoneCount
         * @description How many there are of a stone.
         */
        StoneCount: {
            /** @description A stone that buys one level of a talent. */
            stone: components["schemas"]["Stone"];
            /** @description How many. */
            count: number;
        };
        /**
         * StoryEncounter
         * @description A boss fight, and what a player has on arriving there.
         */
        StoryEncounter: {
            /** @description Its place among the journey's fights. The add-ons' come before the last boss. */
            order: number;
            /** @description The boss. */
            enemy: components["schemas"]["FighterRef"];
            /** @description Which of its fights this is, for a boss that has several. It works as its name. */
            encounter: string | null;
            /** @description Who can be there. */
            heroes: components["schemas"]["FighterRef"][];
            /** @description Who else can be there, once recruited in the expansion. */
            addOnHeroes: components["schemas"]["FighterRef"][];
            /** @description An estimate: from that of a player who hurries to the usual one. */
            level: components["schemas"]["Range"];
            /** @description The talent stones that can have been found or bought by then, for all heroes together. */
            stones: components["schemas"]["StoneCount"][];
            /** @description How far all the upgrade stones by then enhance one trophy. */
            maxPlus: number;
            /** @description The level and the party, in words. */
            text: string;
        };
        /**
         * StoryChapter
         * @description A chapter, or a side mode.
         */
        StoryChapter: {
            /** @description Its number in the order of play. The expansion is 9, and a side mode has none. */
            chapter: number | null;
            /** @description Its name. */
            name: string;
            /** @description The purchase that it comes with. */
            addOn: string | null;
            /** @description Who can be in the party at its end. */
            heroes: components["schemas"]["FighterRef"][];
            /** @description Who else can be there, once recruited in the expansion. */
            addOnHeroes: components["schemas"]["FighterRef"][];
            /** @description Who joins or leaves. */
            note: string | null;
            /** @description Its bosses, in order. */
            fights: components["schemas"]["StoryEncounter"][];
        };
        /**
         * Story
         * @description The answer to "when does Benita join?" or "what level should I be?".
         */
        Story: {
            /** @description The playthrough. */
            journey: number;
            /** @description The chapters and the levels, in short. */
            summary: string;
            /** @description In the order of play, the add-ons last. */
            chapters: components["schemas"]["StoryChapter"][];
            /** @description What the estimates rest on. */
            assumptions: string[];
        };
        /**
         * EnemySide
         * @description The enemy's own left or right.
         * @enum {string}
         */
        EnemySide: "LEFT" | "RIGHT";
        /**
         * PatternOpener
         * @description A move that the enemy may start with.
         */
        PatternOpener: {
            /** @description The move's number. Null where the scripts don't show which move it is. */
            move: number | null;
            /** @description The move's name. */
            name: string;
            /** @description From 0 to 1. A range where it rests on something that we can't settle. */
            chance: components["schemas"]["Range"];
            /** @description False for a dodge, a guard, a summons and the like. */
            attacks: boolean | null;
        };
        /**
         * PatternBand
         * @description Distances at which the odds are the same.
         */
        PatternBand: {
            /** @description The nearest distance, in metres. */
            from: number;
            /** @description The farthest; null for no limit. */
            to: number | null;
            /** @description The likeliest first. None where the enemy starts nothing. */
            openers: components["schemas"]["PatternOpener"][];
            /** @description In words. */
            text: string;
        };
        /**
         * PatternSector
         * @description Angles at which the bands are the same, on either side of the enemy.
         */
        PatternSector: {
            /** @description The least, in degrees off its facing. */
            from: number;
            /** @description The greatest. */
            to: number;
            /** @description Every distance from 0 on, with no gap. On a bound itself the moves of both sides can start. */
            bands: components["schemas"]["PatternBand"][];
        };
        /**
         * PatternSide
         * @description The map of one side, where `sectors` ranges over both.
         */
        PatternSide: {
            /** @description The enemy's own left or right. */
            side: components["schemas"]["EnemySide"];
            /** @description The whole map: every angle from 0 to 180, with no gap. */
            sectors: components["schemas"]["PatternSector"][];
        };
        /**
         * PatternStance
         * @description A state in which the enemy chooses among other moves.
         */
        PatternStance: {
            /** @description What `stance` takes. */
            stance: string;
            /** @description Its name. */
            name: string;
            /** @description The likeliest first. None where the enemy starts nothing. */
            openers: components["schemas"]["PatternOpener"][];
            /** @description Every distance from 0 on, with no gap. On a bound itself the moves of both sides can start. */
            bands: components["schemas"]["PatternBand"][];
        };
        /**
         * PatternTrigger
         * @description What sets a reaction off.
         * @enum {string}
         */
        PatternTrigger: "PLAYER_ATTACKING" | "PLAYER_SHOOTING" | "PLAYER_GUARDING" | "PLAYER_HELPLESS" | "ENEMY_HIT";
        /**
         * PatternReaction
         * @description A move that the enemy starts only in answer to something.
         */
        PatternReaction: {
            /** @description The move's number. Null where the scripts don't show which move it is. */
            move: number | null;
            /** @description The move's name. */
            name: string;
            /** @description What must all hold. */
            triggers: components["schemas"]["PatternTrigger"][];
            /** @description How often it then answers, from 0 to 1, unless another reaction comes first. */
            chance: number;
            /** @description The nearest distance, in metres. */
            from: number;
            /** @description The farthest; null for no limit. */
            to: number | null;
            /** @description In words, with any further condition. */
            text: string;
        };
        /**
         * PatternStepKind
         * @description Another move, the next part of this one, a pause, or the end.
         * @enum {string}
         */
        PatternStepKind: "MOVE" | "NEXT_PART" | "PAUSE" | "STOP";
        /**
         * PatternStep
         * @description One way in which a move goes on or ends.
         */
        PatternStep: {
            /** @description Another move, the next part of this one, a pause, or the end. */
            kind: components["schemas"]["PatternStepKind"];
            /** @description The number of the move that follows, if it is known. */
            move: number | null;
            /** @description From 0 to 1. A range where it rests on something that we can't settle. */
            chance: components["schemas"]["Range"];
            /** @description What must hold for it, as a clause. */
            condition: string | null;
            /** @description The step as a clause. */
            text: string;
        };
        /**
         * PatternFollowUp
         * @description What follows one part of a move. Other parts simply go on.
         */
        PatternFollowUp: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description The part after which the enemy chooses. */
            part: number;
            /** @description Whether the move can end here. */
            mayStop: boolean;
            /** @description The likeliest first. */
            next: components["schemas"]["PatternStep"][];
            /** @description In words. */
            text: string;
        };
        /**
         * PatternOpening
         * @description The room that a move leaves after its last hit.
         */
        PatternOpening: {
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            name: string;
            /** @description The share of its last part that is left, cautious to generous. */
            opening: components["schemas"]["Range"];
            /** @description The same in seconds. Only a correction of that part's `duration` gives it. */
            seconds: components["schemas"]["Range"] | null;
            /** @description Whether a recovery animation follows, which leaves more room than `opening` says. */
            recovers: boolean | null;
            /** @description The moves that can follow before it is over. */
            cutShortBy: number[];
            /** @description In words. */
            text: string;
        };
        /**
         * Patterns
         * @description The answer to "what does he do if I stay away?".
         */
        Patterns: {
            /** @description Whose they are. */
            enemy: components["schemas"]["FighterRef"];
            /** @description Which of its fights this is, for an enemy that has several. */
            encounter: string | null;
            /** @description The phase. */
            phase: number;
            /** @description All the phases of the fight. */
            phases: number[];
            /** @description The stance, in a phase that has several. */
            stance: string | null;
            /** @description The distance; null for every distance. */
            distance: number | null;
            /** @description The angle. */
            angle: number;
            /** @description The enemy's own left or right. */
            side: components["schemas"]["EnemySide"] | null;
            /** @description The enemy's share of its HP. */
            health: number;
            /** @description The shares of its HP at which its choices change, falling. */
            healthSteps: number[];
            /** @description What it starts, and the best time to hit back. */
            summary: string;
            /** @description What it starts, the likeliest first. With no `distance`, over every distance. */
            openers: components["schemas"]["PatternOpener"][];
            /** @description Every distance from 0 on, with no gap. On a bound itself the moves of both sides can start. */
            bands: components["schemas"]["PatternBand"][];
            /** @description The whole map: every angle from 0 to 180, with no gap. */
            sectors: components["schemas"]["PatternSector"][];
            /** @description The map of its left, then of its right. Empty where they are the same, or `side` is given. */
            sides: components["schemas"]["PatternSide"][];
            /** @description The same for each stance of the phase, the usual one first. */
            stances: components["schemas"]["PatternStance"][];
            /** @description These are outside the odds. */
            reactions: components["schemas"]["PatternReaction"][];
            /** @description With no `distance`, the odds range over every distance. */
            followUps: components["schemas"]["PatternFollowUp"][];
            /** @description Best first: those that nothing cuts short, by their cautious share. */
            openings: components["schemas"]["PatternOpening"][];
            /** @description Whether `openings` is empty for want of the game's tables. */
            needsImport: boolean;
            /** @description What was taken for granted. */
            assumptions: string[];
        };
        /**
         * PlanGoal
         * @description What a plan maximises: `expectedDamage`, `hitsSurvived`, or their product, each at its cautious end.
         * @enum {string}
         */
        PlanGoal: "DAMAGE" | "SURVIVAL" | "BALANCED";
        /**
         * WeighedAttack
         * @description The hero's attack that the damage is about.
         */
        WeighedAttack: {
            /** @description Its number. */
            move: number;
            /** @description Its name. */
            name: string;
        };
        /**
         * BuildFigures
         * @description The build as it was given, against the first enemy.
         */
        BuildFigures: {
            /** @description The mean damage of one use of the hero's attack, with criticals. */
            expectedDamage: components["schemas"]["Range"] | null;
            /** @description The uses that empty one full health bar. */
            usesToKill: components["schemas"]["Range"] | null;
            /** @description The uses for the whole fight, with its phases and heals. */
            usesToWin: components["schemas"]["Range"] | null;
            /** @description The enemy's hardest single hit that does not kill outright, on a hero who is hurt. */
            hardestHit: components["schemas"]["Range"] | null;
            /** @description How many such hits kill the hero. */
            hitsToDie: components["schemas"]["Range"] | null;
            /** @description HP over `hardestHit` at the cautious end: `hitsToDie` before it is rounded up. */
            hitsSurvived: number | null;
        };
        /**
         * PlannedBuildKind
         * @description The best of all, or another without lucky drops, without its key trophy, or with half the points in its main attribute. Only the first is proven best of its kind.
         * @enum {string}
         */
        PlannedBuildKind: "BEST" | "NO_LUCK" | "OTHER_TROPHIES" | "OTHER_POINTS";
        /**
         * PlannedPoints
         * @description The points for one attribute.
         */
        PlannedPoints: {
            /** @description One of a hero's six attributes. */
            attribute: components["schemas"]["Attribute"];
            /** @description How many to add. */
            points: number;
            /** @description The score then. */
            score: number;
        };
        /**
         * TrophyCategory
         * @description The party wears two trophies of each category.
         * @enum {string}
         */
        TrophyCategory: "SCARS" | "RESISTANCE" | "NIGHTMARE";
        /**
         * PlannedTrophy
         * @description A trophy to wear.
         */
        PlannedTrophy: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description The party wears two trophies of each category. */
            category: components["schemas"]["TrophyCategory"] | null;
            /** @description How far to enhance it. */
            plus: number;
            /** @description The same as an entry of the parameter `trophies`, such as `60016:2`. */
            entry: string;
            /** @description Whether it, or an ingredient, is a random drop. False for one that the player has. */
            needsLuck: boolean;
            /** @description Where it comes from, and its special effect. */
            text: string;
        };
        /**
         * PlanGain
         * @description Over `current`, where 0.2 is 20% more. Against several bosses, the geometric mean.
         */
        PlanGain: {
            /** @description In `expectedDamage`. */
            damage: number | null;
            /** @description In `hitsSurvived`. */
            survival: number | null;
        };
        /**
         * PlannedFight
         * @description A planned build against one enemy.
         */
        PlannedFight: {
            /** @description A fighter. */
            enemy: components["schemas"]["FighterRef"];
            /** @description Which meeting, for an enemy with several. */
            encounter: string | null;
            /** @description The mean damage of one use of the hero's attack, with criticals. */
            expectedDamage: components["schemas"]["Range"] | null;
            /** @description The uses that empty one full health bar. */
            usesToKill: components["schemas"]["Range"] | null;
            /** @description The uses for the whole fight, with its phases and heals. */
            usesToWin: components["schemas"]["Range"] | null;
            /** @description The enemy's hardest single hit that does not kill outright, on a hero who is hurt. */
            hardestHit: components["schemas"]["Range"] | null;
            /** @description How many such hits kill the hero. */
            hitsToDie: components["schemas"]["Range"] | null;
            /** @description HP over `hardestHit` at the cautious end: `hitsToDie` before it is rounded up. */
            hitsSurvived: number | null;
        };
        /**
         * PlannedBuild
         * @description One build of a plan. Its figures are against the first of `fights`.
         */
        PlannedBuild: {
            /** @description The best of all, or another without lucky drops, without its key trophy, or with half the points in its main attribute. Only the first is proven best of its kind. */
            kind: components["schemas"]["PlannedBuildKind"];
            /** @description How it differs from the others. */
            title: string;
            /** @description What to raise and to wear, and what that gains. */
            summary: string;
            /** @description The scores in force. */
            attributes: components["schemas"]["BuildAttributes"];
            /** @description Where the new points go, most first. */
            points: components["schemas"]["PlannedPoints"][];
            /** @description What to wear. */
            trophies: components["schemas"]["PlannedTrophy"][];
            /** @description The mean damage of one use of the hero's attack, with criticals. */
            expectedDamage: components["schemas"]["Range"] | null;
            /** @description The uses that empty one full health bar. */
            usesToKill: components["schemas"]["Range"] | null;
            /** @description The uses for the whole fight, with its phases and heals. */
            usesToWin: components["schemas"]["Range"] | null;
            /** @description The enemy's hardest single hit that does not kill outright, on a hero who is hurt. */
            hardestHit: components["schemas"]["Range"] | null;
            /** @description How many such hits kill the hero. */
            hitsToDie: components["schemas"]["Range"] | null;
            /** @description HP over `hardestHit` at the cautious end: `hitsToDie` before it is rounded up. */
            hitsSurvived: number | null;
            /** @description Over `current`, where 0.2 is 20% more. Against several bosses, the geometric mean. */
            gain: components["schemas"]["PlanGain"];
            /** @description The build against each enemy that was planned for, the next one first. */
            fights: components["schemas"]["PlannedFight"][];
        };
        /**
         * SoftCap
         * @description The score past which a point adds less than half of what it did at best.
         */
        SoftCap: {
            /** @description One of a hero's six attributes. */
            attribute: components["schemas"]["Attribute"];
            /** @description The score. */
            score: number;
            /** @description The same as a sentence. */
            text: string;
        };
        /**
         * Plan
         * @description The answer to "what should I level?" or "which trophies?".
         */
        Plan: {
            /** @description Whose plan it is. */
            hero: components["schemas"]["FighterRef"];
            /** @description It is null for the bosses still ahead. */
            against: components["schemas"]["FighterRef"] | null;
            /** @description What a plan maximises: `expectedDamage`, `hitsSurvived`, or their product, each at its cautious end. */
            goal: components["schemas"]["PlanGoal"];
            /** @description The level planned for. */
            level: number;
            /** @description The best build, and what it gains. */
            summary: string;
            /** @description Whether the first result is proven best. It is false if the search stopped early. */
            optimal: boolean;
            /** @description The hero's attack that the damage is about. */
            attack: components["schemas"]["WeighedAttack"] | null;
            /** @description The build as it was given, against the first enemy. */
            current: components["schemas"]["BuildFigures"];
            /** @description Up to three builds that really differ, best first. None if no damage is known. */
            results: components["schemas"]["PlannedBuild"][];
            /** @description Where each attribute stops paying. */
            softCaps: components["schemas"]["SoftCap"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
        };
        /**
         * ItemKind
         * @description Drunk or eaten, or thrown.
         * @enum {string}
         */
        ItemKind: "CONSUMABLE" | "THROWABLE";
        /**
         * WayToGet
         * @description How it is first had.
         * @enum {string}
         */
        WayToGet: "STARTING" | "PICKUP" | "SHOP" | "GIFT" | "CRAFTING" | "BLESSING" | "EXCHANGE" | "BOSS_DROP" | "SURE_DROP" | "RANDOM_DROP" | "RANDOM_CHEST";
        /**
         * AilmentKind
         * @description A family of ailments.
         * @enum {string}
         */
        AilmentKind: "BLEED" | "WOUNDED" | "POISON" | "MIST" | "BURN" | "CORROSION" | "STUN" | "SANITY_LOSS" | "BLIND";
        /**
         * Item
         * @description A consumable or a throwable. A null figure does not apply.
         */
        Item: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
            /** @description Drunk or eaten, or thrown. */
            kind: components["schemas"]["ItemKind"];
            /** @description What it does. */
            effect: string;
            /** @description How and when it can first be had. */
            found: string;
            /** @description The first chapter in which it can be had. */
            chapter: number;
            /** @description How it is first had. */
            how: components["schemas"]["WayToGet"];
            /** @description The ailments that it cures. */
            cures: components["schemas"]["AilmentKind"][];
            /** @description The share of base HP that it restores at once. */
            healPerMille: number | null;
            /** @description The HP that it restores each second. */
            hpPerSecond: number | null;
            /** @description The Sanity that it restores each second, or drains. */
            sanityPerSecond: number | null;
            /** @description The damage that it absorbs. */
            shield: number | null;
            /** @description How long it lasts. */
            seconds: number | null;
            /** @description The id of the status that it gives. The list of statuses has those that change a stat. */
            status: number | null;
            /** @description It replaces another status of this group. */
            group: number | null;
            /** @description A throwable's attack, before resistance. */
            power: number | null;
            /** @description Which attack stat a hit uses, or which resistance it meets. */
            damageType: components["schemas"]["DamageType"] | null;
            /** @description Poise damage. */
            poiseDamage: number | null;
            /** @description Resilience damage to an ordinary enemy. */
            resilienceDamage: number | null;
            /** @description Resilience damage to a boss. */
            bossResilienceDamage: number | null;
            /** @description Its strength against the victim's Guard. */
            guardBreak: number | null;
            /** @description In metres. */
            blastRadius: number | null;
            /** @description The id of the status that a throwable builds up, or that is a side effect. */
            ailment: number | null;
            /** @description How many can be carried. */
            carry: number | null;
            /** @description Read in the game's files, taken from the wiki, or inferred. */
            certainty: components["schemas"]["Certainty"];
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * TrophyBonus
         * @description A flat addition to one stat.
         */
        TrophyBonus: {
            /** @description One of a hero's stats. */
            stat: components["schemas"]["Stat"];
            /** @description At +0, +1 and so on. None for a rolled stat. */
            values: (number | null)[];
            /** @description The lowest and highest roll of a rolled stat. */
            roll: components["schemas"]["Range"] | null;
        };
        /**
         * TrophyEffect
         * @description What a trophy does besides adding to the stats.
         */
        TrophyEffect: {
            /** @description The game's number for the effect. */
            type: number;
            /** @description Its strength, mostly per mille. A range where the trophy comes in several. */
            value: components["schemas"]["Range"];
            /** @description What it does, in words. */
            text: string | null;
        };
        /**
         * Trophy
         * @description An item that the party wears.
         */
        Trophy: {
            /** @description The game's id. */
            id: number;
            /** @description The name, in the language `lang`. */
            name: string;
            /** @description The language that `name` is in: `en` where the one asked for has none. */
            lang: string;
            /** @description The party wears two trophies of each category. */
            category: components["schemas"]["TrophyCategory"] | null;
            /** @description The ids of the same trophy when it is found enhanced, or with another roll. */
            otherIds: number[];
            /** @description Two trophies of one group can't be worn together. 0 is no group. */
            group: number | null;
            /** @description The highest enhancement that it can have. */
            maxPlus: number | null;
            /** @description What it adds to the stats. */
            bonuses: components["schemas"]["TrophyBonus"][];
            /** @description What a trophy does besides adding to the stats. */
            effect: components["schemas"]["TrophyEffect"] | null;
            /** @description The name in each language that has one. */
            translations: components["schemas"]["Translation"][];
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * AskReply
         * @description The answer to a question. A verdict's fields are at the top level; any other kind is under its own field.
         */
        AskReply: {
            /** @description What a question asks for. */
            kind: components["schemas"]["QuestionKind"];
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"] | null;
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"] | null;
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"] | null;
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description The answer in at most 140 characters, whatever its kind. */
            headline: string;
            /** @description The answer in a few sentences, whatever its kind. */
            summary: string;
            /** @description The headline without its opening answer, for a page that shows the answer by itself. */
            why: string | null;
            /** @description Why the story never lets the hero meet this enemy. The summary ends with it. */
            absence: string | null;
            /** @description What `chance` rests on, for a player. */
            basis: string | null;
            /** @description Who answers the attack. */
            defender: components["schemas"]["FighterRef"] | null;
            /** @description Who attacks. It is null for a trap. */
            attacker: components["schemas"]["FighterRef"] | null;
            /** @description The trap asked about. */
            trap: components["schemas"]["TrapRef"] | null;
            /** @description The attacker's move, if one was asked about. */
            move: number | null;
            /** @description Its part, if one was asked about. */
            part: number | null;
            /** @description The fraction, if one was given. */
            fraction: number | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"] | null;
            /** @description The defender's best row, or the one asked for. It is null when there is none. */
            using: components["schemas"]["Using"] | null;
            /** @description The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
            against: components["schemas"]["RowRef"] | null;
            /** @description The window of that row: the one that `fraction` is in, else the widest. Under `BOTH` it is the stretch that both allow, if there is one. */
            window: components["schemas"]["Window"] | null;
            /** @description When to press, so that the hit lands in `window`. */
            timing: components["schemas"]["Timing"] | null;
            /** @description Every condition, in order, also after one fails. */
            checks: components["schemas"]["Check"][];
            /** @description How many of the rows asked about can be answered. */
            answerable: components["schemas"]["Answerable"] | null;
            /** @description The attacker's favourable rows out of all its rows, whatever the timing. */
            odds: components["schemas"]["Odds"] | null;
            /** @description The talents that must be bought for it. */
            requires: components["schemas"]["TalentRef"][];
            /** @description The verdict on each row asked about. */
            parts: components["schemas"]["PartVerdict"][];
            /** @description What an `UNCERTAIN` answer lacks. */
            missing: components["schemas"]["MissingFact"][];
            /** @description The what-ifs without which the answer would differ. */
            whatIfs: string[];
            /** @description What the request left out, and was taken in the defender's favour. */
            assumptions: string[];
            /** @description Where the other ruleset disagrees, and which facts are disputed or inferred. */
            caveats: string[];
            /** @description What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
            outcome: components["schemas"]["Outcome"] | null;
            /** @description The answers for the mechanics that the asker may have meant, or that come first. */
            related: components["schemas"]["RelatedVerdict"][];
            /** @description The language of the sentences: that of the question, unless `lang` was given. */
            lang: string;
            /** @description Where the summary is a written answer to a known question. */
            explanation: components["schemas"]["Explanation"] | null;
            /** @description The query that a question was read as. What the question left out is null. */
            understood: components["schemas"]["Understood"];
            /** @description The answer to "when do I counter?". */
            windows: components["schemas"]["WindowGuide"] | null;
            /** @description The answer to "how does Viola do against the Usurper?". */
            matchup: components["schemas"]["Matchup"] | null;
            /** @description The answer to "which bosses can Terrence counter?". */
            matchups: components["schemas"]["MatchupTotals"][] | null;
            /** @description The answer to "how do I deal with the grab?". */
            answers: components["schemas"]["Answers"] | null;
            /** @description The answer to "how much damage does it do?". */
            damage: components["schemas"]["Damage"] | null;
            /** @description The answer to "any tips for Edith?". It also goes with other answers about a whole fight. */
            guide: components["schemas"]["Guide"] | null;
            /** @description The answer to "which attacks can't be blocked?". */
            moves: components["schemas"]["Move"][] | null;
            /** @description The answer to "how much HP does it have?". */
            fighter: components["schemas"]["Fighter"] | null;
            /** @description It goes with `fighter` for a hero whose build is given. */
            build: components["schemas"]["Build"] | null;
            /** @description The answer to "how many hits to kill it?". */
            fight: components["schemas"]["Fight"] | null;
            /** @description The answer to "what does it do?" or "which talent next?". */
            talents: components["schemas"]["TalentAnswer"] | null;
            /** @description The answer to "what is Poise?". */
            topic: components["schemas"]["Topic"] | null;
            /** @description The answer to "when does Benita join?" or "what level should I be?". */
            story: components["schemas"]["Story"] | null;
            /** @description The answer to "what does he do if I stay away?". */
            pattern: components["schemas"]["Patterns"] | null;
            /** @description The answer to "when is it safe to hit him?". */
            openings: components["schemas"]["Patterns"] | null;
            /** @description The answer to "what should I level?" or "which trophies?". */
            plan: components["schemas"]["Plan"] | null;
            /** @description The answer to "what cures Poison?". */
            items: components["schemas"]["Item"][] | null;
            /** @description The answer to "what does this trophy do?". */
            trophies: components["schemas"]["Trophy"][] | null;
        };
        /**
         * TopicPage
         * @description One page of a list.
         */
        TopicPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Topic"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * DataPage
         * @description A table as flat rows: the answer with `format=json`.
         */
        DataPage: {
            /** @description What the table is about. */
            title: string;
            /** @description The dataset's version. */
            dataset_version: string;
            /** @description The ruleset: `BOTH`, `ARTICLE` or `GAME`. */
            rules: string;
            /** @description The answer in one sentence, for a table that has one. */
            headline: string | null;
            /** @description The table in a few sentences. */
            overview: string | null;
            /** @description What was left out, and taken in the defender's favour. */
            assumptions: string[];
            /** @description The caveats of all the rows. */
            all_caveats: string[];
            /** @description The keys of every row, in order. */
            columns: string[];
            /** @description A cell is `null` where it is unknown, or does not apply. */
            rows: {
                [key: string]: string | number | boolean | null;
            }[];
        };
        /**
         * Format
         * @enum {string}
         */
        Format: "CSV" | "WIKITEXT" | "LUA" | "JSON" | "HTML" | "MARKDOWN";
        /**
         * Verdict
         * @description Whether a defender can answer an attack, with the reasons and their sources.
         */
        Verdict: {
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"];
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"];
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"];
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description The answer and its reason in at most 140 characters, for a player. */
            headline: string;
            /** @description The answer in a few sentences. Its wording may change between releases. */
            summary: string;
            /** @description The headline without its opening answer, for a page that shows the answer by itself. */
            why: string;
            /** @description Why the story never lets the hero meet this enemy. The summary ends with it. */
            absence: string | null;
            /** @description What `chance` rests on, for a player. */
            basis: string | null;
            /** @description Who answers the attack. */
            defender: components["schemas"]["FighterRef"];
            /** @description Who attacks. It is null for a trap. */
            attacker: components["schemas"]["FighterRef"] | null;
            /** @description The trap asked about. */
            trap: components["schemas"]["TrapRef"] | null;
            /** @description The attacker's move, if one was asked about. */
            move: number | null;
            /** @description Its part, if one was asked about. */
            part: number | null;
            /** @description The fraction, if one was given. */
            fraction: number | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"];
            /** @description The defender's best row, or the one asked for. It is null when there is none. */
            using: components["schemas"]["Using"] | null;
            /** @description The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
            against: components["schemas"]["RowRef"] | null;
            /** @description The window of that row: the one that `fraction` is in, else the widest. Under `BOTH` it is the stretch that both allow, if there is one. */
            window: components["schemas"]["Window"] | null;
            /** @description When to press, so that the hit lands in `window`. */
            timing: components["schemas"]["Timing"] | null;
            /** @description Every condition, in order, also after one fails. */
            checks: components["schemas"]["Check"][];
            /** @description How many of the rows asked about can be answered. */
            answerable: components["schemas"]["Answerable"];
            /** @description The attacker's favourable rows out of all its rows, whatever the timing. */
            odds: components["schemas"]["Odds"] | null;
            /** @description The talents that must be bought for it. */
            requires: components["schemas"]["TalentRef"][];
            /** @description The verdict on each row asked about. */
            parts: components["schemas"]["PartVerdict"][];
            /** @description What an `UNCERTAIN` answer lacks. */
            missing: components["schemas"]["MissingFact"][];
            /** @description The what-ifs without which the answer would differ. */
            whatIfs: string[];
            /** @description What the request left out, and was taken in the defender's favour. */
            assumptions: string[];
            /** @description Where the other ruleset disagrees, and which facts are disputed or inferred. */
            caveats: string[];
            /** @description What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
            outcome: components["schemas"]["Outcome"] | null;
            /** @description The answers for the mechanics that the asker may have meant, or that come first. */
            related: components["schemas"]["RelatedVerdict"][];
        };
        /**
         * BatchError
         * @description What was wrong with one query.
         */
        BatchError: {
            /** @description The same code that the query would get on its own. */
            code: string;
            /** @description The cause. */
            detail: string;
            /** @description The parameter at fault. */
            parameter: string | null;
            /** @description Values that would work. */
            suggestions: string[];
            /** @description The same as players know them, where they are fighters or moves. */
            suggestionNames: string[];
        };
        /**
         * BatchResult
         * @description A verdict, or the error that its query gave.
         */
        BatchResult: {
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"] | null;
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            verdict: components["schemas"]["Answer"] | null;
            /** @description How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not". */
            chance: number | null;
            /** @description How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all. */
            coverage: components["schemas"]["Coverage"] | null;
            /** @description The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description The answer and its reason in at most 140 characters, for a player. */
            headline: string | null;
            /** @description The answer in a few sentences. Its wording may change between releases. */
            summary: string | null;
            /** @description The headline without its opening answer, for a page that shows the answer by itself. */
            why: string | null;
            /** @description Why the story never lets the hero meet this enemy. The summary ends with it. */
            absence: string | null;
            /** @description What `chance` rests on, for a player. */
            basis: string | null;
            /** @description Who answers the attack. */
            defender: components["schemas"]["FighterRef"] | null;
            /** @description Who attacks. It is null for a trap. */
            attacker: components["schemas"]["FighterRef"] | null;
            /** @description The trap asked about. */
            trap: components["schemas"]["TrapRef"] | null;
            /** @description The attacker's move, if one was asked about. */
            move: number | null;
            /** @description Its part, if one was asked about. */
            part: number | null;
            /** @description The fraction, if one was given. */
            fraction: number | null;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules: components["schemas"]["Ruleset"] | null;
            /** @description The defender's best row, or the one asked for. It is null when there is none. */
            using: components["schemas"]["Using"] | null;
            /** @description The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one. */
            against: components["schemas"]["RowRef"] | null;
            /** @description The window of that row: the one that `fraction` is in, else the widest. Under `BOTH` it is the stretch that both allow, if there is one. */
            window: components["schemas"]["Window"] | null;
            /** @description When to press, so that the hit lands in `window`. */
            timing: components["schemas"]["Timing"] | null;
            /** @description Every condition, in order, also after one fails. */
            checks: components["schemas"]["Check"][];
            /** @description How many of the rows asked about can be answered. */
            answerable: components["schemas"]["Answerable"] | null;
            /** @description The attacker's favourable rows out of all its rows, whatever the timing. */
            odds: components["schemas"]["Odds"] | null;
            /** @description The talents that must be bought for it. */
            requires: components["schemas"]["TalentRef"][];
            /** @description The verdict on each row asked about. */
            parts: components["schemas"]["PartVerdict"][];
            /** @description What an `UNCERTAIN` answer lacks. */
            missing: components["schemas"]["MissingFact"][];
            /** @description The what-ifs without which the answer would differ. */
            whatIfs: string[];
            /** @description What the request left out, and was taken in the defender's favour. */
            assumptions: string[];
            /** @description Where the other ruleset disagrees, and which facts are disputed or inferred. */
            caveats: string[];
            /** @description What happens when it works. It is null on `NO`, except for a guard that breaks or fails. */
            outcome: components["schemas"]["Outcome"] | null;
            /** @description The answers for the mechanics that the asker may have meant, or that come first. */
            related: components["schemas"]["RelatedVerdict"][];
            /** @description What was wrong with one query. */
            error: components["schemas"]["BatchError"] | null;
        };
        /**
         * Batch
         * @description The answers to a batch.
         */
        Batch: {
            /** @description One for each query, in order. */
            results: components["schemas"]["BatchResult"][];
        };
        /**
         * VerdictQuery
         * @description One question: a mechanic, and the parameters that it takes.
         */
        VerdictQuery: {
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"];
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description A trap by id or name, or `any`, in place of `attacker`. */
            trap?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description Metres to the attacker. */
            distance?: number;
            /** @description Degrees from the defender's facing to the attacker, positive to the right. */
            bearing?: number;
            /** @description Degrees between the two facings: 180 is face to face. */
            facing?: number;
            /** @description The attacker's Resilience. Left out, its bar is full. */
            resilience?: number;
            /** @description The defender's stamina. Left out, the bar is full. */
            stamina?: number;
            /** @description How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
            blockedHits?: number;
            /** @description Whether the defender is among the shot's targets. The default is true. */
            targeted?: boolean;
            /** @description Whether the shooter is still there to be hit. The default is true. */
            shooterAlive?: boolean;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description What if the attack's priority were this? */
            priority?: number;
            /** @description What if the attack could, or could not, be countered? */
            counterable?: boolean;
            /** @description What if the attack could, or could not, be parried? */
            parryable?: boolean;
            /** @description What if the attack could, or could not, be blocked? */
            blockable?: boolean;
            /** @description What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
            rebound?: boolean;
            /** @description What if the attack's guard break were this? */
            guardBreak?: number;
            /** @description A kind of shot. The first four can be reflected. */
            projectile?: components["schemas"]["ProjectileKind"];
            /** @description What if the attacker were, or were not, huge? It picks Benita's follow-up. */
            huge?: boolean;
            /** @description What if the priority of the defender's move were this? */
            usingPriority?: number;
            /** @description What if the defender's Guard were this? */
            usingGuard?: number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        /** VerdictsRequest */
        VerdictsRequest: {
            /** @description The questions. */
            queries: components["schemas"]["VerdictQuery"][];
        };
        /**
         * MatchupTotalsPage
         * @description One page of a list.
         */
        MatchupTotalsPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["MatchupTotals"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * NextTalents
         * @description The talents that can be bought now.
         */
        NextTalents: {
            /** @description Whose build it is. */
            hero: components["schemas"]["FighterRef"];
            /** @description It is null for all bosses. */
            against: components["schemas"]["FighterRef"] | null;
            /** @description The best of them, in a sentence or two. */
            summary: string;
            /** @description Best first. */
            results: components["schemas"]["NextTalent"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
        };
        /**
         * ComparedBuild
         * @description One build against the enemy.
         */
        ComparedBuild: {
            /** @description What it is called. */
            label: string;
            /** @description What it wears. */
            trophies: string[];
            /** @description The mean damage of one use of the hero's attack, with criticals. */
            expectedDamage: components["schemas"]["Range"] | null;
            /** @description The uses that empty one full health bar. */
            usesToKill: components["schemas"]["Range"] | null;
            /** @description The uses for the whole fight, with its phases and heals. */
            usesToWin: components["schemas"]["Range"] | null;
            /** @description The enemy's hardest single hit that does not kill outright, on a hero who is hurt. */
            hardestHit: components["schemas"]["Range"] | null;
            /** @description How many such hits kill the hero. */
            hitsToDie: components["schemas"]["Range"] | null;
            /** @description HP over `hardestHit` at the cautious end: `hitsToDie` before it is rounded up. */
            hitsSurvived: number | null;
        };
        /**
         * ComparisonLine
         * @description One figure of every build.
         */
        ComparisonLine: {
            /** @description Which figure: `expectedDamage`, `usesToKill`, `usesToWin`, `hardestHit`, `hitsToDie`, `hp`, `stamina`, `attack`, `defence`, `critRate`, `critDamage`, `fireResistance`, `poisonResistance`, `arcaneResistance`, `darkResistance`, `pierceResistance`, `level`, `strength`, `dexterity`, `vigor`, `intellect`, `vitality`, `endurance`. */
            line: string;
            /** @description What a player would call it. */
            label: string;
            /** @description In the order of `builds`. */
            values: (components["schemas"]["Range"] | null)[];
            /** @description Whether any two differ. */
            differs: boolean;
            /** @description The builds that no other is ahead of at either end of its range. None if all are alike, and none for the level or an attribute. */
            winners: number[];
        };
        /**
         * Comparison
         * @description Builds side by side.
         */
        Comparison: {
            /** @description Whose builds they are. */
            hero: components["schemas"]["FighterRef"];
            /** @description The enemy. */
            against: components["schemas"]["FighterRef"];
            /** @description Which kills soonest, and which lasts longest. */
            summary: string;
            /** @description The hero's attack that the damage is about. */
            attack: components["schemas"]["WeighedAttack"] | null;
            /** @description Whether the builds need different numbers of uses to win. */
            changesKill: boolean;
            /** @description Whether they die in different numbers of hits. */
            changesDeath: boolean;
            /** @description In the order given. */
            builds: components["schemas"]["ComparedBuild"][];
            /** @description The fight first, then the stats, the level and the attributes. */
            lines: components["schemas"]["ComparisonLine"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
        };
        /**
         * BuildToCompare
         * @description A build, with the same fields as `/v1/builds/{hero}`.
         */
        BuildToCompare: {
            /** @description What to call it. By default, its number. */
            label?: string;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        /** ComparisonRequest */
        ComparisonRequest: {
            /** @description A playable hero: an id, slug, name or alias. */
            hero: string | number;
            /** @description An enemy: an id, slug, name or alias. */
            against: string | number;
            /** @description The builds. */
            builds: components["schemas"]["BuildToCompare"][];
            /** @description The hero's attack that the damage is about. By default, the hardest light attack. */
            using?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description One phase of `against`. Left out, the hits of every phase count. */
            phase?: number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
        };
        /**
         * ExchangeStatus
         * @description Whether the hits ran out, a fighter fell, or a figure was missing.
         * @enum {string}
         */
        ExchangeStatus: "FINISHED" | "DEFEAT" | "STOPPED";
        /**
         * ExchangeStop
         * @description Why an exchange stopped early.
         */
        ExchangeStop: {
            /** @description The index of the hit. */
            hit: number;
            /** @description The kind of cause. */
            reason: components["schemas"]["UnansweredReason"];
            /** @description The cause as a sentence. */
            detail: string;
            /** @description The field that lets it go on, such as `hits[2].power`. */
            parameter: string;
        };
        /**
         * ExchangeChanges
         * @description How far each gauge has moved, which is often known where the gauge is not.
         */
        ExchangeChanges: {
            /** @description HP. */
            hp: number | null;
            /** @description Stamina. */
            stamina: number | null;
            /** @description Poise. */
            poise: number | null;
            /** @description Resilience. */
            resilience: number | null;
            /** @description Rage. */
            rage: number | null;
            /** @description Sanity. */
            sanity: number | null;
        };
        /**
         * ExchangeFighter
         * @description The attacker at the end.
         */
        ExchangeFighter: {
            /** @description Who it is. */
            fighter: components["schemas"]["FighterRef"];
            /** @description The context of its stat block. */
            stats: string | null;
            /** @description HP. */
            hp: number | null;
            /** @description Stamina. */
            stamina: number | null;
            /** @description Poise. */
            poise: number | null;
            /** @description Resilience. */
            resilience: number | null;
            /** @description Rage. */
            rage: number | null;
            /** @description Sanity. */
            sanity: number | null;
            /** @description How far each gauge has moved, which is often known where the gauge is not. */
            change: components["schemas"]["ExchangeChanges"];
            /** @description Whether it is Weakened. It is null once it has been hit with its Resilience unknown. */
            weakened: boolean | null;
            /** @description Whether it made Elena's 10 reflections within 10 seconds. */
            reflectionStreak: boolean;
        };
        /**
         * ExchangeRole
         * @description Who struck.
         * @enum {string}
         */
        ExchangeRole: "ATTACKER" | "DEFENDER";
        /**
         * ExchangeHitResult
         * @description What became of it. It is null if the exchange stopped before that was settled.
         * @enum {string}
         */
        ExchangeHitResult: "DODGED" | "PARRIED" | "REFLECTED" | "COUNTERED" | "BEATEN_BACK" | "BLOCKED" | "HIT";
        /**
         * ExchangeStepKind
         * @description What a step tries or reports.
         * @enum {string}
         */
        ExchangeStepKind: "STAND_UP" | "GAUGES" | "ATTACK" | "DODGE" | "PARRY" | "REFLECT" | "COUNTER" | "BEAT_BACK" | "BONUS" | "AUTO_SKILL" | "BLOCK" | "GUARD" | "DAMAGE" | "STRIKE" | "WEAKENED" | "STREAK";
        /**
         * ExchangeGauge
         * @description A gauge that an exchange carries.
         * @enum {string}
         */
        ExchangeGauge: "HP" | "STAMINA" | "POISE" | "RESILIENCE" | "RAGE" | "SANITY";
        /**
         * ExchangeChange
         * @description A change to one gauge.
         */
        ExchangeChange: {
            /** @description Whose gauge it is. */
            fighter: components["schemas"]["ExchangeRole"];
            /** @description A gauge that an exchange carries. */
            gauge: components["schemas"]["ExchangeGauge"];
            /** @description By how much it moved. */
            change: number | null;
            /** @description Where it now stands. */
            value: number | null;
        };
        /**
         * ExchangeStep
         * @description One step in settling a hit.
         */
        ExchangeStep: {
            /** @description What a step tries or reports. */
            step: components["schemas"]["ExchangeStepKind"];
            /** @description Whether the mechanic worked. It is null for a step that only reports. */
            verdict: components["schemas"]["Answer"] | null;
            /** @description The first check that failed, else the first that is unknown. */
            reason: components["schemas"]["CheckCode"] | null;
            /** @description What happened, and why. */
            detail: string;
            /** @description The damage that the step deals. */
            damage: number | null;
            /** @description The gauges that it moved. */
            changes: components["schemas"]["ExchangeChange"][];
            /** @description The caveats of the step's verdict. */
            caveats: string[];
        };
        /**
         * ExchangeHit
         * @description One hit, as it was played.
         */
        ExchangeHit: {
            /** @description Its index in `hits`. */
            hit: number;
            /** @description When, in seconds. */
            at: number | null;
            /** @description Who struck. */
            by: components["schemas"]["ExchangeRole"];
            /** @description What became of it. It is null if the exchange stopped before that was settled. */
            result: components["schemas"]["ExchangeHitResult"] | null;
            /** @description How the guard fared, if the hit met one. */
            guard: components["schemas"]["GuardResult"] | null;
            /** @description How a counter or parry made the striker react, if that is known. */
            stagger: components["schemas"]["Stagger"] | null;
            /** @description The hand that staggers. */
            hand: components["schemas"]["Hand"] | null;
            /** @description The move and part that the victim went into. */
            next: components["schemas"]["RowRef"] | null;
            /** @description The steps, in order. */
            steps: components["schemas"]["ExchangeStep"][];
        };
        /**
         * Exchange
         * @description A sequence of hits, played out.
         */
        Exchange: {
            /** @description The result in a few sentences. */
            summary: string;
            /** @description Whether the hits ran out, a fighter fell, or a figure was missing. */
            status: components["schemas"]["ExchangeStatus"];
            /** @description Why an exchange stopped early. */
            stop: components["schemas"]["ExchangeStop"] | null;
            /** @description The ruleset that was followed. */
            rules: components["schemas"]["Ruleset"];
            /** @description The attacker at the end. */
            attacker: components["schemas"]["ExchangeFighter"];
            /** @description The defender at the end. */
            defender: components["schemas"]["ExchangeFighter"];
            /** @description Each hit that was played. */
            log: components["schemas"]["ExchangeHit"][];
            /** @description What the answer takes for granted. */
            assumptions: string[];
            /** @description What the game has, and an exchange does not play. */
            leftOut: string[];
        };
        /**
         * ExchangeGuarding
         * @description What guard the move in `using` has up, in place of what the facts say.
         * @enum {string}
         */
        ExchangeGuarding: "PLAIN" | "PERFECT" | "NONE";
        /**
         * ExchangeAutoSkill
         * @description What Elena's Impregnable does: DODGE with two swords, BLOCK with one, NONE when she lacks the Power.
         * @enum {string}
         */
        ExchangeAutoSkill: "DODGE" | "BLOCK" | "NONE";
        /**
         * ExchangeStrikeInput
         * @description Figures for one part.
         */
        ExchangeStrikeInput: {
            /** @description The multiplier of the attack stat, in place of the stored one. */
            rate?: number;
            /** @description The flat attack, in place of the stored one. */
            power?: number;
            /** @description The hit's type, in place of the stored one. */
            damageType?: components["schemas"]["DamageType"];
            /** @description Whether the hit is critical. By default it is not. */
            critical?: boolean;
            /** @description Per mille that a critical hit adds, in place of the striker's stat. */
            critDamage?: number;
            /** @description Per mille that damage talents add, in place of those of the hero's talents. */
            bonus?: number;
            /** @description Whether the hit lands on a weak point. */
            weakPoint?: boolean;
            /** @description What a weak point multiplies by, in place of the stored figure. */
            weakMultiplier?: number;
            /** @description The distance at which the damage starts to fall, in place of the stored one. */
            falloffMin?: number;
            /** @description The distance at which none is left. */
            falloffMax?: number;
            /** @description The shields that Benita's Annihilation bursts, which it adds as flat damage. */
            shields?: number;
            /** @description The damage after defence, in place of the formula. A trap needs it. */
            damage?: number;
            /** @description The Poise that it takes. */
            poiseDamage?: number;
            /** @description The Resilience that it takes. */
            resilienceDamage?: number;
            /** @description The Sanity that it takes. */
            sanityDamage?: number;
            /** @description The stamina that it costs its striker. */
            staminaCost?: number;
            /** @description The Rage that its striker gains when it lands. */
            rageGain?: number;
            /** @description The Sanity that its striker gains when it lands. */
            sanityGain?: number;
        };
        /**
         * ExchangeGaugesInput
         * @description Sets the attacker's gauges just before the hit, for regeneration or healing.
         */
        ExchangeGaugesInput: {
            /** @description HP. */
            hp?: number;
            /** @description Stamina. */
            stamina?: number;
            /** @description Poise. */
            poise?: number;
            /** @description Resilience. */
            resilience?: number;
            /** @description Rage. */
            rage?: number;
            /** @description Sanity. */
            sanity?: number;
        };
        /**
         * ExchangeHitInput
         * @description One hit. In the fields that it shares with a verdict, the attacker is this hit's striker and the defender its victim.
         */
        ExchangeHitInput: {
            /** @description Who strikes. By default, the attacker. */
            by?: components["schemas"]["ExchangeRole"];
            /** @description When, in seconds. Elena's reflection streak and Norwood's invulnerability after a beat-back need it. */
            at?: number;
            /** @description The striker's move, by number or name. */
            move?: string | number;
            /** @description Its part. By default, the first. */
            part?: number;
            /** @description A trap by id or name, or `any`, in place of `attacker`. */
            trap?: string | number;
            /** @description The move that the victim is in. Without it, the victim is in no move and takes the hit. */
            using?: string | number;
            /** @description Its part. By default, the first. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description Metres to the attacker. */
            distance?: number;
            /** @description Degrees from the defender's facing to the attacker, positive to the right. */
            bearing?: number;
            /** @description Degrees between the two facings: 180 is face to face. */
            facing?: number;
            /** @description Whether the defender is among the shot's targets. The default is true. */
            targeted?: boolean;
            /** @description How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
            blockedHits?: number;
            /** @description What if the attack's priority were this? */
            priority?: number;
            /** @description What if the attack could, or could not, be countered? */
            counterable?: boolean;
            /** @description What if the attack could, or could not, be parried? */
            parryable?: boolean;
            /** @description What if the attack could, or could not, be blocked? */
            blockable?: boolean;
            /** @description What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
            rebound?: boolean;
            /** @description What if the attack's guard break were this? */
            guardBreak?: number;
            /** @description A kind of shot. The first four can be reflected. */
            projectile?: components["schemas"]["ProjectileKind"];
            /** @description What if the priority of the defender's move were this? */
            usingPriority?: number;
            /** @description What if the defender's Guard were this? */
            usingGuard?: number;
            /** @description Whether the striker can bounce off a guard. */
            blockRebound?: boolean;
            /** @description The multiplier of the attack stat, in place of the stored one. */
            rate?: number;
            /** @description The flat attack, in place of the stored one. */
            power?: number;
            /** @description The hit's type, in place of the stored one. */
            damageType?: components["schemas"]["DamageType"];
            /** @description Whether the hit is critical. By default it is not. */
            critical?: boolean;
            /** @description Per mille that a critical hit adds, in place of the striker's stat. */
            critDamage?: number;
            /** @description Per mille that damage talents add, in place of those of the hero's talents. */
            bonus?: number;
            /** @description Whether the hit lands on a weak point. */
            weakPoint?: boolean;
            /** @description What a weak point multiplies by, in place of the stored figure. */
            weakMultiplier?: number;
            /** @description The distance at which the damage starts to fall, in place of the stored one. */
            falloffMin?: number;
            /** @description The distance at which none is left. */
            falloffMax?: number;
            /** @description The shields that Benita's Annihilation bursts, which it adds as flat damage. */
            shields?: number;
            /** @description The damage after defence, in place of the formula. A trap needs it. */
            damage?: number;
            /** @description The Poise that it takes. */
            poiseDamage?: number;
            /** @description The Resilience that it takes. */
            resilienceDamage?: number;
            /** @description The Sanity that it takes. */
            sanityDamage?: number;
            /** @description The stamina that it costs its striker. */
            staminaCost?: number;
            /** @description The Rage that its striker gains when it lands. */
            rageGain?: number;
            /** @description The Sanity that its striker gains when it lands. */
            sanityGain?: number;
            /** @description The move's multiplier from behind, in place of the stored one or the usual 1.25. */
            backMultiplier?: number;
            /** @description The victim's own multiplier from behind, in place of the stored one or 1. */
            backDamageRate?: number;
            /** @description Per mille off, in place of what the victim's move and talents give. */
            reduction?: number;
            /** @description What is left of the armour of the victim's move. By default, all of it. */
            armour?: number;
            /** @description Whether the victim is invulnerable, in place of what its move says. */
            invulnerable?: boolean;
            /** @description What guard the move in `using` has up, in place of what the facts say. */
            guarding?: components["schemas"]["ExchangeGuarding"];
            /** @description Mechanics to pass over, for when the facts cannot settle them. */
            ruledOut?: components["schemas"]["Mechanic"][];
            /** @description What Elena's Impregnable does: DODGE with two swords, BLOCK with one, NONE when she lacks the Power. */
            autoSkill?: components["schemas"]["ExchangeAutoSkill"];
            /** @description Whether the counter strike, Benita's follow-up or the reflected shot connects. Under ARTICLE a counter strike always does. */
            strikeLands?: boolean;
            /** @description Figures for each part of that strike. */
            strike?: components["schemas"]["ExchangeStrikeInput"][];
            /** @description Sets the attacker's gauges just before the hit, for regeneration or healing. */
            attackerGauges?: components["schemas"]["ExchangeGaugesInput"];
            /** @description Sets the defender's gauges likewise. */
            defenderGauges?: components["schemas"]["ExchangeGaugesInput"];
        };
        /**
         * ExchangeStateInput
         * @description How the defender starts. By default, with stored stats.
         */
        ExchangeStateInput: {
            /** @description A stat block by its `context`, such as `attributes-30`. */
            stats?: string;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The fighter's talents, as in a build. Left out, every answer is unlocked and the figures are as at the game's start. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description HP. */
            hp?: number;
            /** @description Stamina. */
            stamina?: number;
            /** @description Poise. */
            poise?: number;
            /** @description Resilience. */
            resilience?: number;
            /** @description Rage. */
            rage?: number;
            /** @description Sanity. */
            sanity?: number;
            /** @description The attack stat, whatever a hit's type. */
            attack?: number;
            /** @description The defence, whatever a hit's type. */
            defence?: number;
            /** @description Whether the fighter is huge, which picks Benita's follow-up. */
            huge?: boolean;
            /** @description The stamina that a block costs, for each point of damage. */
            guardStaminaRatio?: number;
            /** @description How much of a hit chips through a guard that holds or fails. */
            guardDamageRatio?: number;
            /** @description How much of a hit gets through a broken guard. */
            guardBreakDamageRatio?: number;
        };
        /** ExchangeRequest */
        ExchangeRequest: {
            /** @description The fighter that a hit is aimed at by default: an id, slug, name or alias. */
            defender: string | number;
            /** @description The other fighter. */
            attacker: string | number;
            /** @description The hits in order, at most 30. */
            hits: components["schemas"]["ExchangeHitInput"][];
            /** @description How the defender starts. By default, with stored stats. */
            defenderState?: components["schemas"]["ExchangeStateInput"];
            /** @description How the attacker starts. */
            attackerState?: components["schemas"]["ExchangeStateInput"];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
        };
        /**
         * FighterPage
         * @description One page of a list.
         */
        FighterPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Fighter"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * MovePage
         * @description One page of a list.
         */
        MovePage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Move"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * MoveOrder
         * @enum {string}
         */
        MoveOrder: "NUMBER" | "NAME" | "DAMAGE";
        /**
         * TalentPage
         * @description One page of a list.
         */
        TalentPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Talent"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * Trap
         * @description A trap in a level.
         */
        Trap: {
            /** @description The game's id. */
            id: number;
            /** @description The name, in the language `lang`. */
            name: string;
            /** @description The language that `name` is in: `en` where the one asked for has none. */
            lang: string;
            /** @description The name in each language that has one. */
            translations: components["schemas"]["Translation"][];
            /** @description A counter needs a priority above this. */
            priority: number | null;
            /** @description Its damage in each of the first four playthroughs. */
            damage: number[] | null;
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * TrapPage
         * @description One page of a list.
         */
        TrapPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Trap"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * TrophyPage
         * @description One page of a list.
         */
        TrophyPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Trophy"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * StatusEffect
         * @description Null for an ailment that does neither.
         * @enum {string}
         */
        StatusEffect: "RAISE" | "LOWER" | "EXECUTION";
        /**
         * BuildUp
         * @description Each hit, even blocked, adds to a gauge that starts the ailment at 100.
         */
        BuildUp: {
            /** @description What a hit adds. */
            perHit: number;
            /** @description What the gauge loses each second. */
            drainPerSecond: number | null;
            /** @description The hits that fill it. */
            hits: number;
            /** @description The time within which they must land. */
            withinSeconds: number | null;
        };
        /**
         * Tick
         * @description Each second takes (attack x rate + flat) x 100 / (100 + resistance) + base x perMille / 1000.
         */
        Tick: {
            /** @description One of a hero's stats. */
            stat: components["schemas"]["Stat"];
            /** @description The multiplier of the attacker's attack. */
            rate: number;
            /** @description Added to it. */
            flat: number;
            /** @description The share of the victim's base stat. */
            perMille: number;
            /** @description The attack stat that it uses. */
            attackType: components["schemas"]["DamageType"] | null;
            /** @description The base resistance that it meets, if any. */
            resistedBy: components["schemas"]["DamageType"] | null;
        };
        /**
         * Cure
         * @description An item.
         */
        Cure: {
            /** @description The game's id. */
            id: number;
            /** @description Its name. */
            name: string;
        };
        /**
         * Status
         * @description A buff, a debuff or an ailment.
         */
        Status: {
            /** @description The game's id. */
            id: number;
            /** @description The name: of the ailment, or mostly of the item that gives it. */
            name: string;
            /** @description A fighter has one status of a group at a time. */
            group: number | null;
            /** @description Null for an ailment that does neither. */
            effect: components["schemas"]["StatusEffect"] | null;
            /** @description One of a hero's stats. */
            stat: components["schemas"]["Stat"] | null;
            /** @description The points by which each stack changes the stat. */
            flat: number | null;
            /** @description The share of the stat's base that each stack changes, besides `flat`. */
            perMille: number | null;
            /** @description How often it stacks. */
            maxStacks: number | null;
            /** @description How long it lasts. */
            seconds: number | null;
            /** @description Null for a status that is no ailment. */
            ailment: components["schemas"]["AilmentKind"] | null;
            /** @description What an ailment does, how it starts and what ends it. */
            text: string | null;
            /** @description Each hit, even blocked, adds to a gauge that starts the ailment at 100. */
            buildUp: components["schemas"]["BuildUp"] | null;
            /** @description Each second takes (attack x rate + flat) x 100 / (100 + resistance) + base x perMille / 1000. */
            tick: components["schemas"]["Tick"] | null;
            /** @description The items that cure it. An altar cures the same ailments. */
            cures: components["schemas"]["Cure"][];
            /** @description The fighters who inflict it. */
            inflictedBy: components["schemas"]["FighterRef"][];
            /** @description Where each known field came from. A field that is in no entry is unknown, or derived from the others. */
            origins: components["schemas"]["Origin"][];
        };
        /**
         * StatusPage
         * @description One page of a list.
         */
        StatusPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Status"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * ItemPage
         * @description One page of a list.
         */
        ItemPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Item"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * SearchKind
         * @description What was found.
         * @enum {string}
         */
        SearchKind: "FIGHTER" | "MOVE" | "TALENT" | "TRAP";
        /**
         * SearchResult
         * @description Something whose name fits the text.
         */
        SearchResult: {
            /** @description What was found. */
            kind: components["schemas"]["SearchKind"];
            /** @description Its id, or a move's number. */
            id: number;
            /** @description The name, in the language `lang`. */
            name: string;
            /** @description The language that `name` is in: `en` where the one asked for has none. */
            lang: string;
            /** @description The fighter's slug, or that of a move's or talent's owner. */
            slug: string | null;
            /** @description The name of a move's or talent's owner. */
            owner: string | null;
            /** @description The name, alias or number that fitted. */
            matched: string;
            /** @description 1 for an exact match. Only the order of lower scores means anything. */
            score: number;
            /** @description Where the REST API has it. */
            path: string;
        };
        /**
         * SearchResultPage
         * @description One page of a list.
         */
        SearchResultPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["SearchResult"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * DatasetCounts
         * @description How many records there are.
         */
        DatasetCounts: {
            /** @description Heroes and enemies. */
            fighters: number;
            /** @description Moves, variants left out. */
            moves: number;
            /** @description Talents. */
            talents: number;
            /** @description Traps known one by one. */
            traps: number;
            /** @description Trophies. */
            trophies: number;
            /** @description Statuses that change a stat or a hit. */
            statuses: number;
        };
        /**
         * DatasetTotals
         * @description Counts over all rows. The First Messenger counts as a hero, as her id does.
         */
        DatasetTotals: {
            /** @description Over the enemies' rows. */
            enemies: components["schemas"]["Tally"];
            /** @description Over the heroes' rows. */
            heroes: components["schemas"]["Tally"];
        };
        /**
         * Pool
         * @description Priority counts over several fighters, or over the traps.
         */
        Pool: {
            /** @description `enemies` (those with no counts of their own), `heroes` or `traps`. */
            name: string;
            /** @description Counterable rows by priority. */
            priorities: components["schemas"]["PriorityCount"][];
            /** @description Counterable rows that the counts leave out. */
            unaccounted: number;
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description The wiki page or file that gave it, several joined by `;`. */
            source: string;
        };
        /**
         * LayerSummary
         * @description One layer of facts.
         */
        LayerSummary: {
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description How many facts it holds; 0 when it is absent. */
            facts: number;
            /** @description The pages and files that they came from. */
            sources: string[];
        };
        /**
         * Credit
         * @description A source and its authors.
         */
        Credit: {
            /** @description The name under which facts cite it. */
            name: string;
            /** @description What it is. */
            title: string;
            /** @description Where it is published. */
            url: string | null;
            /** @description Who made it. */
            credit: string;
        };
        /**
         * StatedValue
         * @description The earlier layer's value.
         */
        StatedValue: {
            /** @description The value, as text. */
            value: string;
            /** @description Where facts come from. A later layer wins, field by field. */
            layer: components["schemas"]["Layer"];
            /** @description The wiki page or file that gave it, several joined by `;`. */
            source: string;
        };
        /**
         * Conflict
         * @description A field on which two layers disagree.
         */
        Conflict: {
            /** @description The fighter's id. */
            fighter: number | null;
            /** @description The move's number. */
            move: number | null;
            /** @description The part's number. */
            part: number | null;
            /** @description The talent's id. */
            talent: number | null;
            /** @description The field. */
            field: string;
            /** @description The earlier layer's value. */
            overridden: components["schemas"]["StatedValue"];
            /** @description The later layer's value, which the answers use. */
            inUse: components["schemas"]["StatedValue"];
        };
        /**
         * Dataset
         * @description What the answers rest on.
         */
        Dataset: {
            /** @description A hash of the content, equal on every server that has the same facts. */
            version: string;
            /** @description The version of Riposte. */
            release: string;
            /** @description Who the project and the game belong to. */
            notice: string;
            /** @description Whether the game's tables are imported. */
            imported: boolean;
            /** @description What importing them, or importing them again, would add. Null if nothing. */
            importHint: string | null;
            /** @description The codes that `lang` takes. */
            languages: string[];
            /** @description How many records there are. */
            counts: components["schemas"]["DatasetCounts"];
            /** @description Counts over all rows. The First Messenger counts as a hero, as her id does. */
            totals: components["schemas"]["DatasetTotals"];
            /** @description The published priority counts that cover more than one fighter. */
            pools: components["schemas"]["Pool"][];
            /** @description The layers of facts, the earliest first. */
            layers: components["schemas"]["LayerSummary"][];
            /** @description Who gets the credit for each source. */
            sources: components["schemas"]["Credit"][];
            /** @description Where a later layer overrides an earlier one. */
            conflicts: components["schemas"]["Conflict"][];
        };
        /**
         * CorrectionStatus
         * @description Whether a correction is in force.
         * @enum {string}
         */
        CorrectionStatus: "CURRENT" | "REPLACED" | "REMOVED";
        /**
         * Correction
         * @description One fact as an editor gave it.
         */
        Correction: {
            /** @description Whether a correction is in force. */
            status: components["schemas"]["CorrectionStatus"];
            /** @description What it is about, in words. */
            subject: string;
            /** @description Which fact, in words. */
            fact: string;
            /** @description The fighter's id; null for the story, an item or a trophy. */
            fighter: number | null;
            /** @description The move's number. */
            move: number | null;
            /** @description The part's number. */
            part: number | null;
            /** @description The talent's id. */
            talent: number | null;
            /** @description The stat block's `context`. */
            stats: string | null;
            /** @description The fact's field, such as `guardBreak`, `fireResistance` or `translations.de`. */
            field: string;
            /** @description The value, as a sheet would give it. */
            value: string;
            /** @description The row's `source`, or else the sheet's name. */
            source: string;
            /** @description When it was imported, in ISO 8601; null if release 0.1.0 stored it. */
            addedAt: string | null;
            /** @description When it was replaced or removed. */
            endedAt: string | null;
        };
        /**
         * CorrectionPage
         * @description One page of a list.
         */
        CorrectionPage: {
            /** @description How many results there are on all pages together. */
            count: number;
            /** @description The results on this page. */
            results: components["schemas"]["Correction"][];
            /** @description The address of the next page, with the same filters. */
            next: string | null;
            /** @description The address of the page before. */
            previous: string | null;
        };
        /**
         * PunishHitClass
         * @description The highest class that the hit fits.
         * @enum {string}
         */
        PunishHitClass: "NORMAL" | "COUNTER_HIT" | "WHIFF_PUNISH" | "CRUSH_COUNTER" | "PUNISH_COUNTER";
        /**
         * PunishCheckCode
         * @description The first failed check; null for a punish counter.
         * @enum {string}
         */
        PunishCheckCode: "VULNERABLE" | "CLASH" | "ATTACK_STATE" | "NO_THROW" | "NO_PROJECTILE_RECOVERY" | "NO_WHIFF" | "NO_ARMOUR";
        /**
         * PunishMultiplier
         * @description What gives it.
         * @enum {string}
         */
        PunishMultiplier: "PUNISH_COUNTER" | "CRUSH_COUNTER" | "COUNTER_HIT" | "ABSORBED";
        /**
         * PunishDamageStep
         * @description A multiplier of the damage.
         */
        PunishDamageStep: {
            /** @description What gives it. */
            code: components["schemas"]["PunishMultiplier"];
            /** @description The multiplier. */
            multiplier: number;
            /** @description The damage after it, before rounding. */
            damage: number;
        };
        /**
         * PunishAttackCause
         * @description What sets the flag.
         * @enum {string}
         */
        PunishAttackCause: "STARTUP" | "ACTIVE" | "RECOVERY" | "LINGERING" | "BUTTON_HELD" | "BUFFERED" | "SPECIAL_PENDING";
        /**
         * PunishCue
         * @description Null when the hit is absorbed.
         */
        PunishCue: {
            /** @description The hitspark's colour. */
            spark: string;
            /** @description The sound's name. */
            sound: string;
            /** @description Whether the screen flashes. */
            screenFlash: boolean;
            /** @description What training mode prints. */
            training: string;
        };
        /**
         * MechanicCheckStatus
         * @description How a check came out.
         * @enum {string}
         */
        MechanicCheckStatus: "PASS" | "FAIL" | "UNKNOWN";
        /**
         * PunishCheck
         * @description One condition, and how it came out.
         */
        PunishCheck: {
            /** @description A condition of a punish counter. */
            code: components["schemas"]["PunishCheckCode"];
            /** @description How a check came out. */
            status: components["schemas"]["MechanicCheckStatus"];
            /** @description Why, in words. */
            detail: string;
            /** @description The article that the rule comes from. */
            source: string;
        };
        /**
         * PunishOutcome
         * @description What a hit does, and why.
         */
        PunishOutcome: {
            /** @description Whether every check passes. */
            punishCounter: boolean;
            /** @description The highest class that the hit fits. */
            hitClass: components["schemas"]["PunishHitClass"];
            /** @description The first failed check; null for a punish counter. */
            reason: components["schemas"]["PunishCheckCode"] | null;
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description False when invincibility absorbs the hit. */
            landed: boolean;
            /** @description Rounded up. */
            damage: number;
            /** @description In frames. */
            hitstun: number;
            /** @description Null unless a strike with `active` and `recovery` lands and leaves the victim standing. */
            advantage: number | null;
            /** @description The same for a normal hit, which has no bonus. */
            normalAdvantage: number | null;
            /** @description Whether the victim is knocked down. */
            knockdown: boolean;
            /** @description The share of a bar that the attacker gains. */
            meter: number;
            /** @description The extra pushback, as a share of the move's own. */
            wallCarry: number;
            /** @description In metres, with the wall carry. */
            pushback: number;
            /** @description Whether the bonus was cut for an active-frame trade. */
            trade: boolean;
            /** @description Of the damage: the largest on offer, never their product. */
            multiplier: number;
            /** @description Where the multiplier comes from. */
            steps: components["schemas"]["PunishDamageStep"][];
            /** @description The victim's attack-state flag. */
            attackState: boolean;
            /** @description Why the flag is set. */
            causes: components["schemas"]["PunishAttackCause"][];
            /** @description The lesser classes that the hit also fits. */
            alsoFits: components["schemas"]["PunishHitClass"][];
            /** @description Null when the hit is absorbed. */
            cue: components["schemas"]["PunishCue"] | null;
            /** @description Every condition, also after one fails. */
            checks: components["schemas"]["PunishCheck"][];
        };
        /**
         * PunishTier
         * @description The move's class, which sets its bonus.
         * @enum {string}
         */
        PunishTier: "LIGHT" | "MEDIUM" | "HEAVY";
        /**
         * PunishAction
         * @description What kind of move it is. STRIKE by default.
         * @enum {string}
         */
        PunishAction: "STRIKE" | "PROJECTILE" | "THROW";
        /**
         * PunishBonusInput
         * @description This move's exceptions to its tier.
         */
        PunishBonusInput: {
            /** @description Of the damage. */
            damageMultiplier?: number;
            /** @description Extra frames of hitstun. */
            hitstun?: number;
            /** @description Whether it knocks down. */
            knockdown?: boolean;
            /** @description The share of a bar that the attacker gains. */
            meter?: number;
            /** @description Extra pushback near a wall, as a share of the move's own. */
            wallCarry?: number;
        };
        /**
         * PunishHitInput
         * @description The attack that connects.
         */
        PunishHitInput: {
            /** @description The move's class, which sets its bonus. */
            tier: components["schemas"]["PunishTier"];
            /** @description Before any bonus. */
            damage: number;
            /** @description In frames, before any bonus. */
            hitstun: number;
            /** @description What kind of move it is. STRIKE by default. */
            action?: components["schemas"]["PunishAction"];
            /** @description Its damage on a counter-hit. Without it the move has none. */
            counterHitMultiplier?: number;
            /** @description A slow normal that crush-counters startup. */
            crush?: boolean;
            /** @description In metres. */
            pushback?: number;
            /** @description This move's exceptions to its tier. */
            override?: components["schemas"]["PunishBonusInput"];
            /** @description The frames on which it can hit. With `recovery`, it gives the frame advantage. */
            active?: number;
            /** @description The frames after the last active one. */
            recovery?: number;
        };
        /**
         * PunishPhase
         * @description Where they are in their move, if they're in one.
         * @enum {string}
         */
        PunishPhase: "IDLE" | "BLOCK" | "STARTUP" | "ACTIVE" | "RECOVERY";
        /**
         * PunishVictimInput
         * @description The fighter who is hit, on that frame.
         */
        PunishVictimInput: {
            /** @description Where they are in their move, if they're in one. */
            phase: components["schemas"]["PunishPhase"];
            /** @description What kind of move it is. STRIKE by default. */
            action?: components["schemas"]["PunishAction"];
            /** @description For IDLE: 0 on the first frame after recovery. */
            framesSinceRecovery?: number;
            /** @description An attack button is down. */
            buttonHeld?: boolean;
            /** @description For a press that has started no move yet: 0 on its own frame. */
            framesSincePress?: number;
            /** @description A special waits in the buffer. */
            specialPending?: boolean;
            /** @description Their move's active frames touched nothing. */
            whiffed?: boolean;
            /** @description They are in invincible frames. */
            invincible?: boolean;
            /** @description Their move is armoured. */
            noPunishCounterTaken?: boolean;
            /** @description They are near the stage's edge, which allows wall carry. */
            nearWall?: boolean;
        };
        /**
         * PunishAttackPhase
         * @description A phase of an attack.
         * @enum {string}
         */
        PunishAttackPhase: "STARTUP" | "ACTIVE" | "RECOVERY";
        /**
         * PunishStageInput
         * @description Where a simulation is played.
         */
        PunishStageInput: {
            /** @description From wall to wall, in metres. */
            width?: number;
            /** @description Between the players at the start. */
            startGap?: number;
            /** @description How close to the wall behind counts as near it. */
            wallDistance?: number;
            /** @description Metres a frame. */
            walkSpeed?: number;
            /** @description Metres a frame. */
            projectileSpeed?: number;
            /** @description Each player's at the start. */
            health?: number;
            /** @description How long a knocked-down player is out of play. */
            knockdownFrames?: number;
            /** @description The time limit. */
            roundFrames?: number;
        };
        /**
         * PunishSkillInput
         * @description At EASY.
         */
        PunishSkillInput: {
            /** @description How long it takes to start a move. */
            reactionFrames?: number;
            /** @description How often it throws a move that would punish counter. */
            punishChance?: number;
            /** @description Whether it links a second move. */
            usesConfirms?: boolean;
        };
        /**
         * PunishAiInput
         * @description How an AI picks its move.
         */
        PunishAiInput: {
            /** @description How often it throws a move that lands without a punish counter. */
            baseChance?: number;
            /** @description At EASY. */
            easy?: components["schemas"]["PunishSkillInput"];
            /** @description At NORMAL. */
            normal?: components["schemas"]["PunishSkillInput"];
            /** @description At HARD. */
            hard?: components["schemas"]["PunishSkillInput"];
        };
        /**
         * PunishTuningInput
         * @description Values to use in place of the stored ones.
         */
        PunishTuningInput: {
            /** @description The phases that set the attack-state flag. */
            phases?: components["schemas"]["PunishAttackPhase"][];
            /** @description The phases in which a hit is a counter-hit. */
            counterHitPhases?: components["schemas"]["PunishAttackPhase"][];
            /** @description How long the flag outlasts recovery. */
            lingerFrames?: number;
            /** @description How long a press stays buffered. */
            bufferFrames?: number;
            /** @description How long a special's press stays pending. */
            specialBufferFrames?: number;
            /** @description Whether the recovery of a move that missed gives a punish counter. */
            punishWhiffs?: boolean;
            /** @description How much of the bonus an active-frame trade gets. */
            tradeShare?: number;
            /** @description Whether a trade keeps the knockdown. */
            tradeKnockdown?: boolean;
            /** @description A crush counter's damage. */
            crushMultiplier?: number;
            /** @description The light tier. */
            light?: components["schemas"]["PunishBonusInput"];
            /** @description The medium tier. */
            medium?: components["schemas"]["PunishBonusInput"];
            /** @description The heavy tier. */
            heavy?: components["schemas"]["PunishBonusInput"];
            /** @description Where a simulation is played. */
            stage?: components["schemas"]["PunishStageInput"];
            /** @description How an AI picks its move. */
            ai?: components["schemas"]["PunishAiInput"];
        };
        /** PunishCounterRequest */
        PunishCounterRequest: {
            /** @description The attack that connects. */
            hit: components["schemas"]["PunishHitInput"];
            /** @description The fighter who is hit, on that frame. */
            victim: components["schemas"]["PunishVictimInput"];
            /** @description Values to use in place of the stored ones. */
            tuning?: components["schemas"]["PunishTuningInput"];
        };
        /**
         * PunishClashReason
         * @description What settles a clash.
         * @enum {string}
         */
        PunishClashReason: "INVINCIBLE" | "PRIORITY" | "FASTER" | "TIE";
        /**
         * PunishClash
         * @description Who wins a clash, and what lands.
         */
        PunishClash: {
            /** @description 0 for the first move, 1 for the second; null for a tie. */
            winner: number | null;
            /** @description What settles a clash. */
            reason: components["schemas"]["PunishClashReason"];
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description What the first move does; null when it loses. */
            first: components["schemas"]["PunishOutcome"] | null;
            /** @description What the second move does; null when it loses. */
            second: components["schemas"]["PunishOutcome"] | null;
        };
        /**
         * PunishMoveInput
         * @description One move.
         */
        PunishMoveInput: {
            /** @description Unique among the moves. */
            id: string;
            /** @description The frames before the first active one. */
            startup: number;
            /** @description The frames on which it can hit. */
            active: number;
            /** @description The frames after the last active one. */
            recovery: number;
            /** @description The move's class, which sets its bonus. */
            tier: components["schemas"]["PunishTier"];
            /** @description Before any bonus. */
            damage: number;
            /** @description In frames, before any bonus. */
            hitstun: number;
            /** @description What kind of move it is. STRIKE by default. */
            action?: components["schemas"]["PunishAction"];
            /** @description Its damage on a counter-hit. Without it the move has none. */
            counterHitMultiplier?: number;
            /** @description A slow normal that crush-counters startup. */
            crush?: boolean;
            /** @description In metres. */
            pushback?: number;
            /** @description This move's exceptions to its tier. */
            override?: components["schemas"]["PunishBonusInput"];
            /** @description In metres. Without it the move reaches any distance. */
            range?: number;
            /** @description The higher wins a clash. 0 by default. */
            priority?: number;
            /** @description 0 by default. */
            blockstun?: number;
            /** @description How many of its first frames absorb hits. */
            invincibleFrames?: number;
            /** @description Armour: it takes damage, but no punish counter, and carries on. */
            noPunishCounterTaken?: boolean;
            /** @description Its press waits in the special-move buffer. */
            special?: boolean;
        };
        /** PunishCounterClashRequest */
        PunishCounterClashRequest: {
            /** @description One move. */
            first: components["schemas"]["PunishMoveInput"];
            /** @description The other. */
            second: components["schemas"]["PunishMoveInput"];
            /** @description Values to use in place of the stored ones. */
            tuning?: components["schemas"]["PunishTuningInput"];
        };
        /**
         * PunishStop
         * @description Why a simulation stopped.
         * @enum {string}
         */
        PunishStop: "FRAMES" | "KNOCKOUT" | "TIME" | "CONTACT_LIMIT";
        /**
         * PunishContact
         * @description A move meeting the other player.
         */
        PunishContact: {
            /** @description When. */
            frame: number;
            /** @description 0 for the left player, 1 for the right. */
            player: number;
            /** @description The move's id. */
            move: string;
            /** @description What settled the clash that it came through; null if there was none. */
            clash: components["schemas"]["PunishClashReason"] | null;
            /** @description Whether it was blocked. */
            blocked: boolean;
            /** @description How many frames the victim then can't act. */
            stun: number;
            /** @description Null when it was blocked. */
            outcome: components["schemas"]["PunishOutcome"] | null;
        };
        /**
         * PunishLogEntry
         * @description One hit that landed.
         */
        PunishLogEntry: {
            /** @description From 1. */
            round: number;
            /** @description Counted from the start of the round. */
            frame: number;
            /** @description The character who hit. */
            attacker: string;
            /** @description The move's id. */
            move: string | null;
            /** @description What kind of hit it is. */
            hitClass: components["schemas"]["PunishHitClass"];
            /** @description The damage done. */
            damage: number | null;
            /** @description How many frames the victim then can't act. */
            stun: number;
            /** @description Whether the hit ended the round. */
            roundEnder: boolean;
        };
        /**
         * PunishFlagWindow
         * @description A run of frames.
         */
        PunishFlagWindow: {
            /** @description 0 for the left player, 1 for the right. */
            player: number;
            /** @description The first frame. */
            start: number;
            /** @description The frame after the last. */
            end: number;
        };
        /**
         * PunishShare
         * @description Over all hits.
         */
        PunishShare: {
            /** @description How many hits. */
            total: number;
            /** @description How many of them were punish counters. */
            punishCounters: number;
            /** @description Their share; null when there were no hits. */
            rate: number | null;
        };
        /**
         * PunishCharacterShare
         * @description One character's hits.
         */
        PunishCharacterShare: {
            /** @description The name. */
            character: string;
            /** @description How many hits. */
            total: number;
            /** @description How many of them were punish counters. */
            punishCounters: number;
            /** @description Their share; null when there were no hits. */
            rate: number | null;
        };
        /**
         * PunishClassCount
         * @description One class.
         */
        PunishClassCount: {
            /** @description What kind of hit it is. */
            hitClass: components["schemas"]["PunishHitClass"];
            /** @description How many. */
            hits: number;
        };
        /**
         * PunishNeutral
         * @description The spells in which nobody is stunned, each ended by a hit.
         */
        PunishNeutral: {
            /** @description How many. A combo or a trade is one. */
            exchanges: number;
            /** @description The mean. */
            exchangesPerRound: number | null;
            /** @description Their mean length. */
            meanFrames: number | null;
            /** @description The longest. */
            longestFrames: number | null;
        };
        /**
         * PunishStatistics
         * @description Over this request's hits.
         */
        PunishStatistics: {
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description How many rounds have a hit. */
            rounds: number;
            /** @description Over all hits. */
            hits: components["schemas"]["PunishShare"];
            /** @description Over the hits that each character landed. */
            characters: components["schemas"]["PunishCharacterShare"][];
            /** @description The hits by class. */
            classes: components["schemas"]["PunishClassCount"][];
            /** @description Over the hits that ended a round. */
            roundEnders: components["schemas"]["PunishShare"];
            /** @description The spells in which nobody is stunned, each ended by a hit. */
            neutral: components["schemas"]["PunishNeutral"];
            /** @description The entries of the class asked for. */
            events: components["schemas"]["PunishLogEntry"][];
        };
        /**
         * PunishMoveState
         * @description The move in progress, kept while the flag outlasts it.
         */
        PunishMoveState: {
            /** @description The move's id. */
            id: string;
            /** @description Its first frame. */
            startedAt: number;
            /** @description Whether it has touched the other player. */
            connected: boolean;
        };
        /**
         * PunishStunKind
         * @description What caused it.
         * @enum {string}
         */
        PunishStunKind: "HIT" | "BLOCK" | "KNOCKDOWN";
        /**
         * PunishStunState
         * @description Why the player can't act.
         */
        PunishStunState: {
            /** @description What caused it. */
            kind: components["schemas"]["PunishStunKind"];
            /** @description The first frame on which they can. */
            until: number;
        };
        /**
         * PunishBufferState
         * @description A press that waits.
         */
        PunishBufferState: {
            /** @description The move's id. */
            id: string;
            /** @description Its frame. */
            pressedAt: number;
        };
        /**
         * PunishProjectileState
         * @description A projectile in flight.
         */
        PunishProjectileState: {
            /** @description The move's id. */
            id: string;
            /** @description Its first frame. */
            firedAt: number;
            /** @description Where it was fired from. */
            origin: number;
        };
        /**
         * PunishPlayerState
         * @description One player between two frames.
         */
        PunishPlayerState: {
            /** @description Metres from the left wall. */
            position: number;
            /** @description 0 is a knockout. */
            health: number;
            /** @description In bars. */
            meter: number;
            /** @description The move in progress, kept while the flag outlasts it. */
            move: components["schemas"]["PunishMoveState"] | null;
            /** @description Why the player can't act. */
            stun: components["schemas"]["PunishStunState"] | null;
            /** @description A press that waits. */
            buffer: components["schemas"]["PunishBufferState"] | null;
            /** @description A projectile in flight. */
            projectile: components["schemas"]["PunishProjectileState"] | null;
            /** @description The attack-state flag on the last frame played. */
            attackState: boolean;
        };
        /**
         * PunishRoundState
         * @description A save state. Send it back as `state` to go on from it.
         */
        PunishRoundState: {
            /** @description The next frame to play. */
            frame: number;
            /** @description The first frame after the latest hit's stun. */
            neutralFrom: number;
            /** @description The left player, then the right. */
            players: components["schemas"]["PunishPlayerState"][];
        };
        /**
         * PunishSimulation
         * @description The frames that were played.
         */
        PunishSimulation: {
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description Why a simulation stopped. */
            stoppedBy: components["schemas"]["PunishStop"];
            /** @description 0 or 1 once the round is over; null until then, and for a draw. */
            winner: number | null;
            /** @description Every contact, with its reasons. */
            contacts: components["schemas"]["PunishContact"][];
            /** @description The hits that landed, as the statistics take them. */
            log: components["schemas"]["PunishLogEntry"][];
            /** @description The frames on which each player's flag was set. */
            attackStates: components["schemas"]["PunishFlagWindow"][];
            /** @description Over this request's hits. */
            statistics: components["schemas"]["PunishStatistics"];
            /** @description A save state. Send it back as `state` to go on from it. */
            state: components["schemas"]["PunishRoundState"];
        };
        /**
         * PunishStick
         * @description Where the stick is.
         * @enum {string}
         */
        PunishStick: "NEUTRAL" | "FORWARD" | "BACK" | "BLOCK";
        /**
         * PunishControlsInput
         * @description The controls from one frame on.
         */
        PunishControlsInput: {
            /** @description Counted from the start of the round. */
            frame: number;
            /** @description How many frames it lasts; 1 by default. */
            hold?: number;
            /** @description A move's id: pressed on the first frame, and held for the rest. */
            button?: string;
            /** @description Where the stick is. */
            stick?: components["schemas"]["PunishStick"];
        };
        /**
         * PunishPlayerInput
         * @description One player of a simulation.
         */
        PunishPlayerInput: {
            /** @description The name that the statistics go by. */
            character: string;
            /** @description A character's frame data. */
            moves: components["schemas"]["PunishMoveInput"][];
            /** @description The input history, in frame order. */
            inputs: components["schemas"]["PunishControlsInput"][];
        };
        /**
         * PunishMoveStateInput
         * @description The move in progress, kept while the flag outlasts it.
         */
        PunishMoveStateInput: {
            /** @description The move's id. */
            id: string;
            /** @description Its first frame. */
            startedAt: number;
            /** @description Whether it has touched the other player. */
            connected: boolean;
        };
        /**
         * PunishStunStateInput
         * @description Why the player can't act.
         */
        PunishStunStateInput: {
            /** @description What caused it. */
            kind: components["schemas"]["PunishStunKind"];
            /** @description The first frame on which they can. */
            until: number;
        };
        /**
         * PunishBufferStateInput
         * @description A press that waits.
         */
        PunishBufferStateInput: {
            /** @description The move's id. */
            id: string;
            /** @description Its frame. */
            pressedAt: number;
        };
        /**
         * PunishProjectileStateInput
         * @description A projectile in flight.
         */
        PunishProjectileStateInput: {
            /** @description The move's id. */
            id: string;
            /** @description Its first frame. */
            firedAt: number;
            /** @description Where it was fired from. */
            origin: number;
        };
        /**
         * PunishPlayerStateInput
         * @description One player between two frames.
         */
        PunishPlayerStateInput: {
            /** @description Metres from the left wall. */
            position: number;
            /** @description 0 is a knockout. */
            health: number;
            /** @description In bars. */
            meter: number;
            /** @description The move in progress, kept while the flag outlasts it. */
            move: components["schemas"]["PunishMoveStateInput"] | null;
            /** @description Why the player can't act. */
            stun: components["schemas"]["PunishStunStateInput"] | null;
            /** @description A press that waits. */
            buffer: components["schemas"]["PunishBufferStateInput"] | null;
            /** @description A projectile in flight. */
            projectile: components["schemas"]["PunishProjectileStateInput"] | null;
            /** @description The attack-state flag on the last frame played. */
            attackState: boolean;
        };
        /**
         * PunishRoundStateInput
         * @description The state that an earlier simulation gave.
         */
        PunishRoundStateInput: {
            /** @description The next frame to play. */
            frame: number;
            /** @description The first frame after the latest hit's stun. */
            neutralFrom: number;
            /** @description The left player, then the right. */
            players: components["schemas"]["PunishPlayerStateInput"][];
        };
        /** PunishCounterSimulationRequest */
        PunishCounterSimulationRequest: {
            /** @description The left player, then the right. */
            players: components["schemas"]["PunishPlayerInput"][];
            /** @description How many frames to play; the most allowed by default. */
            frames?: number;
            /** @description The state that an earlier simulation gave. */
            state?: components["schemas"]["PunishRoundStateInput"];
            /** @description The class that `events` is filtered to; PUNISH_COUNTER by default. */
            only?: components["schemas"]["PunishHitClass"];
            /** @description Values to use in place of the stored ones. */
            tuning?: components["schemas"]["PunishTuningInput"];
        };
        /**
         * PunishLogEntryInput
         * @description One hit that landed. By default it is in round 1, stuns for 0 frames and ends nothing.
         */
        PunishLogEntryInput: {
            /** @description From 1. */
            round?: number;
            /** @description Counted from the start of the round. */
            frame: number;
            /** @description The character who hit. */
            attacker: string;
            /** @description The move's id. */
            move?: string | null;
            /** @description What kind of hit it is. */
            hitClass: components["schemas"]["PunishHitClass"];
            /** @description The damage done. */
            damage?: number | null;
            /** @description How many frames the victim then can't act. */
            stun?: number;
            /** @description Whether the hit ended the round. */
            roundEnder?: boolean;
        };
        /** PunishCounterStatisticsRequest */
        PunishCounterStatisticsRequest: {
            /** @description The hits, in order of round and frame. */
            log: components["schemas"]["PunishLogEntryInput"][];
            /** @description The class that `events` is filtered to; PUNISH_COUNTER by default. */
            only?: components["schemas"]["PunishHitClass"];
        };
        /**
         * PunishConfirms
         * @description What links after one strike that hits on its first active frame.
         */
        PunishConfirms: {
            /** @description A move's id. */
            move: string;
            /** @description How many frames sooner than the victim the attacker can act, on a normal hit. */
            advantage: number;
            /** @description The same on a punish counter; null when that knocks down. */
            punishAdvantage: number | null;
            /** @description The strikes that link after a normal hit. */
            always: string[];
            /** @description The strikes that link only after a punish counter. */
            onlyOnPunishCounter: string[];
            /** @description Why, in words. */
            detail: string;
        };
        /**
         * PunishConfirmTable
         * @description What links after each strike.
         */
        PunishConfirmTable: {
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description One for each strike. */
            confirms: components["schemas"]["PunishConfirms"][];
        };
        /** PunishCounterConfirmsRequest */
        PunishCounterConfirmsRequest: {
            /** @description A character's frame data. */
            moves: components["schemas"]["PunishMoveInput"][];
            /** @description Values to use in place of the stored ones. */
            tuning?: components["schemas"]["PunishTuningInput"];
        };
        /**
         * PunishAiCheckCode
         * @description A condition of landing.
         * @enum {string}
         */
        PunishAiCheckCode: "IN_RANGE" | "FASTER" | "IN_TIME" | "VULNERABLE";
        /**
         * PunishAiCheck
         * @description One condition, and how it came out.
         */
        PunishAiCheck: {
            /** @description A condition of landing. */
            code: components["schemas"]["PunishAiCheckCode"];
            /** @description How a check came out. */
            status: components["schemas"]["MechanicCheckStatus"];
            /** @description Why, in words. */
            detail: string;
            /** @description The article that the rule comes from. */
            source: string;
        };
        /**
         * PunishCandidate
         * @description One strike, judged.
         */
        PunishCandidate: {
            /** @description A move's id. */
            move: string;
            /** @description Whether every check passes. */
            lands: boolean;
            /** @description The frame of the opponent's move on which it would hit. */
            landsAt: number;
            /** @description Null when it doesn't land. */
            hitClass: components["schemas"]["PunishHitClass"] | null;
            /** @description The strike to link after it, if any. */
            confirm: string | null;
            /** @description With the confirm's; 0 when it doesn't land. */
            damage: number;
            /** @description Every condition. */
            checks: components["schemas"]["PunishAiCheck"][];
        };
        /**
         * PunishChoice
         * @description The move that an AI should throw.
         */
        PunishChoice: {
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description Null when no strike lands safely. */
            move: string | null;
            /** @description The strike to link after it, if any. */
            confirm: string | null;
            /** @description Whether it would be a punish counter. */
            punishCounter: boolean;
            /** @description How often to throw it, from 0 to 1. The caller rolls. */
            chance: number;
            /** @description Every strike, best first. */
            candidates: components["schemas"]["PunishCandidate"][];
        };
        /**
         * PunishOpponentInput
         * @description What the player is doing.
         */
        PunishOpponentInput: {
            /** @description A move's frame data. */
            move: components["schemas"]["PunishMoveInput"];
            /** @description How many of its frames have passed. */
            elapsed: number;
        };
        /**
         * PunishDifficulty
         * @description How well an AI plays.
         * @enum {string}
         */
        PunishDifficulty: "EASY" | "NORMAL" | "HARD";
        /** PunishCounterAiChoiceRequest */
        PunishCounterAiChoiceRequest: {
            /** @description A character's frame data. */
            moves: components["schemas"]["PunishMoveInput"][];
            /** @description What the player is doing. */
            opponent: components["schemas"]["PunishOpponentInput"];
            /** @description How well an AI plays. */
            difficulty: components["schemas"]["PunishDifficulty"];
            /** @description In metres; 0 by default. */
            distance?: number;
            /** @description Values to use in place of the stored ones. */
            tuning?: components["schemas"]["PunishTuningInput"];
        };
        /**
         * PunishBonus
         * @description The light tier.
         */
        PunishBonus: {
            /** @description Of the damage. */
            damageMultiplier: number;
            /** @description Extra frames of hitstun. */
            hitstun: number;
            /** @description Whether it knocks down. */
            knockdown: boolean;
            /** @description The share of a bar that the attacker gains. */
            meter: number;
            /** @description Extra pushback near a wall, as a share of the move's own. */
            wallCarry: number;
        };
        /**
         * PunishStage
         * @description Where a simulation is played.
         */
        PunishStage: {
            /** @description From wall to wall, in metres. */
            width: number;
            /** @description Between the players at the start. */
            startGap: number;
            /** @description How close to the wall behind counts as near it. */
            wallDistance: number;
            /** @description Metres a frame. */
            walkSpeed: number;
            /** @description Metres a frame. */
            projectileSpeed: number;
            /** @description Each player's at the start. */
            health: number;
            /** @description How long a knocked-down player is out of play. */
            knockdownFrames: number;
            /** @description The time limit. */
            roundFrames: number;
        };
        /**
         * PunishSkill
         * @description At EASY.
         */
        PunishSkill: {
            /** @description How long it takes to start a move. */
            reactionFrames: number;
            /** @description How often it throws a move that would punish counter. */
            punishChance: number;
            /** @description Whether it links a second move. */
            usesConfirms: boolean;
        };
        /**
         * PunishAi
         * @description How an AI picks its move.
         */
        PunishAi: {
            /** @description How often it throws a move that lands without a punish counter. */
            baseChance: number;
            /** @description At EASY. */
            easy: components["schemas"]["PunishSkill"];
            /** @description At NORMAL. */
            normal: components["schemas"]["PunishSkill"];
            /** @description At HARD. */
            hard: components["schemas"]["PunishSkill"];
        };
        /**
         * PunishTuning
         * @description In the shape that an override takes.
         */
        PunishTuning: {
            /** @description The phases that set the attack-state flag. */
            phases: components["schemas"]["PunishAttackPhase"][];
            /** @description The phases in which a hit is a counter-hit. */
            counterHitPhases: components["schemas"]["PunishAttackPhase"][];
            /** @description How long the flag outlasts recovery. */
            lingerFrames: number;
            /** @description How long a press stays buffered. */
            bufferFrames: number;
            /** @description How long a special's press stays pending. */
            specialBufferFrames: number;
            /** @description Whether the recovery of a move that missed gives a punish counter. */
            punishWhiffs: boolean;
            /** @description How much of the bonus an active-frame trade gets. */
            tradeShare: number;
            /** @description Whether a trade keeps the knockdown. */
            tradeKnockdown: boolean;
            /** @description A crush counter's damage. */
            crushMultiplier: number;
            /** @description The light tier. */
            light: components["schemas"]["PunishBonus"];
            /** @description The medium tier. */
            medium: components["schemas"]["PunishBonus"];
            /** @description The heavy tier. */
            heavy: components["schemas"]["PunishBonus"];
            /** @description Where a simulation is played. */
            stage: components["schemas"]["PunishStage"];
            /** @description How an AI picks its move. */
            ai: components["schemas"]["PunishAi"];
        };
        /**
         * MechanicSetting
         * @description One stored value, and where it comes from.
         */
        MechanicSetting: {
            /** @description Its path within the override. */
            key: string;
            /** @description The value, as JSON. */
            value: string;
            /** @description True where the article leaves the value open and we chose it. */
            ours: boolean;
            /** @description The article that gives it, or `ours`. */
            source: string;
            /** @description What the article says about it. */
            note: string;
        };
        /**
         * PunishTuningReport
         * @description A mechanic's stored tuning.
         */
        PunishTuningReport: {
            /** @description In the shape that an override takes. */
            values: components["schemas"]["PunishTuning"];
            /** @description The same values one by one, with their sources. */
            settings: components["schemas"]["MechanicSetting"][];
        };
        /**
         * MirrorGuard
         * @description Where the mirror is.
         * @enum {string}
         */
        MirrorGuard: "RAISED" | "LOWERED";
        /**
         * MirrorRune
         * @description The rune, which moves with the mirror.
         */
        MirrorRune: {
            /** @description In metres. */
            height: number;
            /** @description True while the mirror is armed. */
            facesPlayer: boolean;
            /** @description True during the flare at contact. */
            flaring: boolean;
        };
        /**
         * MirrorFaction
         * @description A side.
         * @enum {string}
         */
        MirrorFaction: "PLAYER" | "ENEMY";
        /**
         * MirrorDirection
         * @description Towards the mirror, or back from it.
         * @enum {string}
         */
        MirrorDirection: "OUTGOING" | "RETURNING";
        /**
         * MirrorProjectile
         * @description The shot or the bolt.
         */
        MirrorProjectile: {
            /** @description `shot` or `bolt`. */
            id: string;
            /** @description Whose it is. */
            owner: string;
            /** @description A side. */
            faction: components["schemas"]["MirrorFaction"];
            /** @description Whom it can hit. */
            collisionMask: components["schemas"]["MirrorFaction"][];
            /** @description Its glow. */
            colour: string;
            /** @description Its sound's name. */
            sound: string;
            /** @description Towards the mirror, or back from it. */
            direction: components["schemas"]["MirrorDirection"];
            /** @description In metres a second. */
            speed: number;
            /** @description If it hits. */
            damage: number;
            /** @description The status effects that it carries. */
            statuses: string[];
            /** @description Metres from the mirror, along the lane. */
            x: number;
            /** @description Metres from the lane's middle. */
            y: number;
        };
        /**
         * MirrorPlayer
         * @description The player, at their body's centre.
         */
        MirrorPlayer: {
            /** @description As in the scene. */
            name: string;
            /** @description So far. */
            damageTaken: number;
            /** @description Metres from the mirror, along the lane. */
            x: number;
            /** @description Metres from the lane's middle. */
            y: number;
        };
        /**
         * MirrorEnemy
         * @description The mirror's owner.
         */
        MirrorEnemy: {
            /** @description As in the scene. */
            name: string;
            /** @description So far. */
            damageTaken: number;
        };
        /**
         * MirrorEventType
         * @description What happens.
         * @enum {string}
         */
        MirrorEventType: "FIRED" | "REFLECTED" | "FLARE" | "SHOT_BLOCKED" | "SHOT_HIT" | "STEP_STARTED" | "LANE_CLEARED" | "BOLT_HIT" | "BOLT_ENDED" | "MIRROR_LOWERED" | "MIRROR_RAISED" | "SLASH_HIT" | "SLASH_BLOCKED" | "SLASH_MISSED";
        /**
         * MirrorHit
         * @description The damage that an event does.
         */
        MirrorHit: {
            /** @description Who is hurt. */
            victim: string;
            /** @description The visible thing that does it: `shot`, `bolt` or `slash`. */
            by: string;
            /** @description Rounded up. */
            damage: number;
            /** @description The status effects that it carries. */
            statuses: string[];
        };
        /**
         * MirrorEvent
         * @description Something that happens at one instant.
         */
        MirrorEvent: {
            /** @description In seconds. */
            t: number;
            /** @description What happens. */
            type: components["schemas"]["MirrorEventType"];
            /** @description What and why, in words. */
            detail: string;
            /** @description The damage that an event does. */
            hit: components["schemas"]["MirrorHit"] | null;
        };
        /**
         * MirrorCheckCode
         * @description A condition of reflection.
         * @enum {string}
         */
        MirrorCheckCode: "RAISED" | "ACCEPTED_CLASS" | "ACCEPTED_ANGLE";
        /**
         * MirrorCheck
         * @description One condition, and how it came out.
         */
        MirrorCheck: {
            /** @description A condition of reflection. */
            code: components["schemas"]["MirrorCheckCode"];
            /** @description How a check came out. */
            status: components["schemas"]["MechanicCheckStatus"];
            /** @description Why, in words. */
            detail: string;
            /** @description The article that the rule comes from. */
            source: string;
        };
        /**
         * MirrorState
         * @description A scene at one instant.
         */
        MirrorState: {
            /** @description In seconds. */
            t: number;
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description Where the mirror is. */
            mirror: components["schemas"]["MirrorGuard"];
            /** @description The rune, which moves with the mirror. */
            rune: components["schemas"]["MirrorRune"];
            /** @description What is in flight: never more than one. */
            projectiles: components["schemas"]["MirrorProjectile"][];
            /** @description The player, at their body's centre. */
            player: components["schemas"]["MirrorPlayer"];
            /** @description The mirror's owner. */
            enemy: components["schemas"]["MirrorEnemy"];
            /** @description Everything up to and including `t`. */
            events: components["schemas"]["MirrorEvent"][];
            /** @description Whether the scene's shot is reflected. */
            reflects: boolean;
            /** @description The conditions of that reflection. */
            checks: components["schemas"]["MirrorCheck"][];
        };
        /**
         * MirrorScenePlayerInput
         * @description The player's body and movement.
         */
        MirrorScenePlayerInput: {
            /** @description The owner of the shot. */
            name?: string;
            /** @description Of the whole body. */
            radius?: number;
            /** @description Whether they step out of the lane. */
            dodges?: boolean;
            /** @description To see that the shot has turned. */
            recognitionTime?: number;
            /** @description To decide on the escape. */
            reactionTime?: number;
            /** @description For the movement to begin. */
            startupTime?: number;
            /** @description The slowest intended movement, at which the escape is measured. In metres a second. */
            slowestSpeed?: number;
            /** @description Of the run in for the slash. In metres a second. */
            runSpeed?: number;
        };
        /**
         * MirrorAttackClass
         * @description A kind of attack.
         * @enum {string}
         */
        MirrorAttackClass: "PULSE" | "HEAVY" | "PIERCING" | "SLASH";
        /**
         * MirrorSceneGuardInput
         * @description What the mirror reflects, and when.
         */
        MirrorSceneGuardInput: {
            /** @description Who holds it, and owns the bolt. */
            owner?: string;
            /** @description The classes that it reflects. */
            accepts?: components["schemas"]["MirrorAttackClass"][];
            /** @description The classes that go through it. It blocks the rest. */
            bypassedBy?: components["schemas"]["MirrorAttackClass"][];
            /** @description The furthest off its facing that it reflects. */
            maxAngle?: number;
            /** @description Whether it is ever lowered. */
            lowers?: boolean;
            /** @description The start of the opening. */
            lowersAt?: number;
            /** @description The end of the opening. */
            raisesAt?: number;
            /** @description Of its centre, and so of the rune. */
            raisedHeight?: number;
            /** @description The same when it is lowered. */
            loweredHeight?: number;
            /** @description How long the flare at contact lasts. */
            flareTime?: number;
        };
        /**
         * MirrorSceneLaneInput
         * @description The strip that the shot and the bolt fill.
         */
        MirrorSceneLaneInput: {
            /** @description From the mirror to the front of the player's body. */
            length?: number;
            /** @description From edge to edge. */
            width?: number;
        };
        /**
         * MirrorShotClass
         * @description A kind of attack that flies.
         * @enum {string}
         */
        MirrorShotClass: "PULSE" | "HEAVY" | "PIERCING";
        /**
         * MirrorSceneShotInput
         * @description The player's outgoing attack.
         */
        MirrorSceneShotInput: {
            /** @description A kind of attack that flies. */
            attackClass?: components["schemas"]["MirrorShotClass"];
            /** @description When it reaches the mirror. */
            contactAt?: number;
            /** @description Between the lane and the mirror's facing. */
            angle?: number;
            /** @description On the way out. In metres a second. */
            speed?: number;
            /** @description If it gets past the mirror. */
            damage?: number;
            /** @description The status effects that it carries. */
            statuses?: string[];
            /** @description Its glow. */
            colour?: string;
            /** @description Its sound's name. */
            sound?: string;
        };
        /**
         * MirrorCarried
         * @description A property that can survive reflection.
         * @enum {string}
         */
        MirrorCarried: "SPEED" | "STATUS";
        /**
         * MirrorSceneBoltInput
         * @description What comes back.
         */
        MirrorSceneBoltInput: {
            /** @description What it keeps of the shot's. */
            carriesOver?: components["schemas"]["MirrorCarried"][];
            /** @description Unless SPEED carries over. In metres a second. */
            speed?: number;
            /** @description If it hits the player. */
            damage?: number;
            /** @description How far down the lane it appears. */
            spawnOffset?: number;
            /** @description How long it follows the player; 0 for a fixed path. */
            tracksFor?: number;
            /** @description Its glow. */
            colour?: string;
            /** @description Its sound's name. */
            sound?: string;
        };
        /**
         * MirrorSceneSlashInput
         * @description The player's close attack.
         */
        MirrorSceneSlashInput: {
            /** @description When it strikes. */
            at?: number;
            /** @description From the front of the player's body. */
            reach?: number;
            /** @description If it connects. */
            damage?: number;
        };
        /**
         * MirrorSceneThresholdsInput
         * @description Where the design check draws its lines.
         */
        MirrorSceneThresholdsInput: {
            /** @description A bolt that appears closer is on top of the player. */
            spawnGap?: number;
            /** @description The shortest opening of any use, once the player is in reach. */
            openingTime?: number;
            /** @description A mirror that accepts every class this far round reflects everything. */
            maxAngle?: number;
        };
        /**
         * MirrorSceneInput
         * @description Your scene. What it leaves out is as in the stock scene.
         */
        MirrorSceneInput: {
            /** @description The player's body and movement. */
            player?: components["schemas"]["MirrorScenePlayerInput"];
            /** @description What the mirror reflects, and when. */
            mirror?: components["schemas"]["MirrorSceneGuardInput"];
            /** @description The strip that the shot and the bolt fill. */
            lane?: components["schemas"]["MirrorSceneLaneInput"];
            /** @description The player's outgoing attack. */
            shot?: components["schemas"]["MirrorSceneShotInput"];
            /** @description What comes back. */
            bolt?: components["schemas"]["MirrorSceneBoltInput"];
            /** @description The player's close attack. */
            slash?: components["schemas"]["MirrorSceneSlashInput"];
            /** @description Where the design check draws its lines. */
            fair?: components["schemas"]["MirrorSceneThresholdsInput"];
        };
        /** MirrorRequest */
        MirrorRequest: {
            /** @description Seconds from the start of the scene; 0 by default. */
            t?: number;
            /** @description Your scene. What it leaves out is as in the stock scene. */
            scene?: components["schemas"]["MirrorSceneInput"];
        };
        /**
         * MirrorEscapeBudget
         * @description The player's escape against the bolt's flight, in seconds.
         */
        MirrorEscapeBudget: {
            /** @description Whether the margin is 0 or more, or no bolt comes back. */
            escapable: boolean;
            /** @description Whether a bolt comes back. If not, the times are those that one would have. */
            reflects: boolean;
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description To see that the shot has turned. */
            recognition: number;
            /** @description To decide on the escape. */
            reaction: number;
            /** @description For the movement to begin. */
            startup: number;
            /** @description Lost to a bolt that follows a player who is already moving. */
            tracking: number;
            /** @description For the whole body to leave the lane, at the slowest speed. */
            clearance: number;
            /** @description In metres: half the lane and the body's radius. */
            clearanceDistance: number;
            /** @description The five times together. */
            needed: number;
            /** @description From contact until the bolt reaches the player. */
            flightTime: number;
            /** @description The flight time less the time needed. */
            margin: number;
        };
        /** MirrorEscapeBudgetRequest */
        MirrorEscapeBudgetRequest: {
            /** @description Your scene. What it leaves out is as in the stock scene. */
            scene?: components["schemas"]["MirrorSceneInput"];
        };
        /**
         * MirrorMistake
         * @description A mistake in the design of a reflection.
         * @enum {string}
         */
        MirrorMistake: "REFLECTS_EVERYTHING" | "NO_OPENING" | "SPAWNS_ON_PLAYER" | "TRACKS_AFTER_COMMITMENT" | "CANNOT_BE_ESCAPED" | "HIDES_OWNERSHIP";
        /**
         * MirrorDesignCheck
         * @description One condition, and how it came out.
         */
        MirrorDesignCheck: {
            /** @description A mistake in the design of a reflection. */
            code: components["schemas"]["MirrorMistake"];
            /** @description How a check came out. */
            status: components["schemas"]["MechanicCheckStatus"];
            /** @description Why, in words. */
            detail: string;
            /** @description The article that the rule comes from. */
            source: string;
        };
        /**
         * MirrorScenePlayer
         * @description The player's body and movement.
         */
        MirrorScenePlayer: {
            /** @description The owner of the shot. */
            name: string;
            /** @description Of the whole body. */
            radius: number;
            /** @description Whether they step out of the lane. */
            dodges: boolean;
            /** @description To see that the shot has turned. */
            recognitionTime: number;
            /** @description To decide on the escape. */
            reactionTime: number;
            /** @description For the movement to begin. */
            startupTime: number;
            /** @description The slowest intended movement, at which the escape is measured. In metres a second. */
            slowestSpeed: number;
            /** @description Of the run in for the slash. In metres a second. */
            runSpeed: number;
        };
        /**
         * MirrorSceneGuard
         * @description What the mirror reflects, and when.
         */
        MirrorSceneGuard: {
            /** @description Who holds it, and owns the bolt. */
            owner: string;
            /** @description The classes that it reflects. */
            accepts: components["schemas"]["MirrorAttackClass"][];
            /** @description The classes that go through it. It blocks the rest. */
            bypassedBy: components["schemas"]["MirrorAttackClass"][];
            /** @description The furthest off its facing that it reflects. */
            maxAngle: number;
            /** @description Whether it is ever lowered. */
            lowers: boolean;
            /** @description The start of the opening. */
            lowersAt: number;
            /** @description The end of the opening. */
            raisesAt: number;
            /** @description Of its centre, and so of the rune. */
            raisedHeight: number;
            /** @description The same when it is lowered. */
            loweredHeight: number;
            /** @description How long the flare at contact lasts. */
            flareTime: number;
        };
        /**
         * MirrorSceneLane
         * @description The strip that the shot and the bolt fill.
         */
        MirrorSceneLane: {
            /** @description From the mirror to the front of the player's body. */
            length: number;
            /** @description From edge to edge. */
            width: number;
        };
        /**
         * MirrorSceneShot
         * @description The player's outgoing attack.
         */
        MirrorSceneShot: {
            /** @description A kind of attack that flies. */
            attackClass: components["schemas"]["MirrorShotClass"];
            /** @description When it reaches the mirror. */
            contactAt: number;
            /** @description Between the lane and the mirror's facing. */
            angle: number;
            /** @description On the way out. In metres a second. */
            speed: number;
            /** @description If it gets past the mirror. */
            damage: number;
            /** @description The status effects that it carries. */
            statuses: string[];
            /** @description Its glow. */
            colour: string;
            /** @description Its sound's name. */
            sound: string;
        };
        /**
         * MirrorSceneBolt
         * @description What comes back.
         */
        MirrorSceneBolt: {
            /** @description What it keeps of the shot's. */
            carriesOver: components["schemas"]["MirrorCarried"][];
            /** @description Unless SPEED carries over. In metres a second. */
            speed: number;
            /** @description If it hits the player. */
            damage: number;
            /** @description How far down the lane it appears. */
            spawnOffset: number;
            /** @description How long it follows the player; 0 for a fixed path. */
            tracksFor: number;
            /** @description Its glow. */
            colour: string;
            /** @description Its sound's name. */
            sound: string;
        };
        /**
         * MirrorSceneSlash
         * @description The player's close attack.
         */
        MirrorSceneSlash: {
            /** @description When it strikes. */
            at: number;
            /** @description From the front of the player's body. */
            reach: number;
            /** @description If it connects. */
            damage: number;
        };
        /**
         * MirrorSceneThresholds
         * @description Where the design check draws its lines.
         */
        MirrorSceneThresholds: {
            /** @description A bolt that appears closer is on top of the player. */
            spawnGap: number;
            /** @description The shortest opening of any use, once the player is in reach. */
            openingTime: number;
            /** @description A mirror that accepts every class this far round reflects everything. */
            maxAngle: number;
        };
        /**
         * MirrorScene
         * @description The scene as it was read: yours, with the stock values for the rest.
         */
        MirrorScene: {
            /** @description The player's body and movement. */
            player: components["schemas"]["MirrorScenePlayer"];
            /** @description What the mirror reflects, and when. */
            mirror: components["schemas"]["MirrorSceneGuard"];
            /** @description The strip that the shot and the bolt fill. */
            lane: components["schemas"]["MirrorSceneLane"];
            /** @description The player's outgoing attack. */
            shot: components["schemas"]["MirrorSceneShot"];
            /** @description What comes back. */
            bolt: components["schemas"]["MirrorSceneBolt"];
            /** @description The player's close attack. */
            slash: components["schemas"]["MirrorSceneSlash"];
            /** @description Where the design check draws its lines. */
            fair: components["schemas"]["MirrorSceneThresholds"];
        };
        /**
         * MirrorDesignReview
         * @description A scene, checked for the known mistakes.
         */
        MirrorDesignReview: {
            /** @description True when it makes none. */
            fair: boolean;
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description Those that it makes. */
            mistakes: components["schemas"]["MirrorMistake"][];
            /** @description One for each mistake, which fails when the scene makes it. */
            checks: components["schemas"]["MirrorDesignCheck"][];
            /** @description The player's escape against the bolt's flight, in seconds. */
            escape: components["schemas"]["MirrorEscapeBudget"];
            /** @description The scene as it was read: yours, with the stock values for the rest. */
            scene: components["schemas"]["MirrorScene"];
        };
        /** MirrorDesignCheckRequest */
        MirrorDesignCheckRequest: {
            /** @description Your scene. What it leaves out is as in the stock scene. */
            scene?: components["schemas"]["MirrorSceneInput"];
        };
        /**
         * MirrorSceneReport
         * @description A mechanic's stored tuning.
         */
        MirrorSceneReport: {
            /** @description In the shape that an override takes. */
            values: components["schemas"]["MirrorScene"];
            /** @description The same values one by one, with their sources. */
            settings: components["schemas"]["MechanicSetting"][];
        };
        /**
         * SpecialName
         * @description The special that was asked for.
         * @enum {string}
         */
        SpecialName: "GRUDGE";
        /**
         * SpecialCreature
         * @description A creature.
         */
        SpecialCreature: {
            /** @description Unique, and not `player`. */
            id: string;
            /** @description Creatures of one kind never fight each other. */
            kind: string;
            /** @description In any unit. It may be negative. */
            x: number;
            /** @description In any unit. It may be negative. */
            y: number;
            /** @description Whom it is after: a creature's id, `player`, or null for nobody. */
            target: string | null;
        };
        /**
         * SpecialCheck
         * @description One condition, and how it came out.
         */
        SpecialCheck: {
            /** @description NOT_CHARGED, NOT_ON_WEAPON, NO_OTHER_KIND, or EFFECT for a special that has acted. */
            code: string;
            /** @description How a check came out. */
            status: components["schemas"]["MechanicCheckStatus"];
            /** @description Why, in words. */
            detail: string;
            /** @description The article that the rule comes from. */
            source: string;
        };
        /**
         * SpecialEventType
         * @description What happens.
         * @enum {string}
         */
        SpecialEventType: "CHARGE_SET" | "DAMAGE_CREDITED" | "INFIGHTING" | "ACCIDENT" | "FIRED" | "REFUSED";
        /**
         * SpecialEvent
         * @description One step.
         */
        SpecialEvent: {
            /** @description What happens. */
            type: components["schemas"]["SpecialEventType"];
            /** @description What and why, in words. */
            detail: string;
            /** @description On the meter. */
            charge: number;
            /** @description Earned in this request. */
            experience: number;
        };
        /**
         * SpecialResult
         * @description The meter and the creatures afterwards.
         */
        SpecialResult: {
            /** @description Whether a special fired. */
            fired: boolean;
            /** @description Why it refused: NOT_CHARGED, NOT_ON_WEAPON or NO_OTHER_KIND. Otherwise null. */
            reason: string | null;
            /** @description The answer and its reason, in words. */
            summary: string;
            /** @description The special that was asked for. */
            special: components["schemas"]["SpecialName"] | null;
            /** @description On the meter. */
            charge: number;
            /** @description Earned in this request. */
            experience: number;
            /** @description Whether the meter is full. */
            charged: boolean;
            /** @description In the order given. */
            creatures: components["schemas"]["SpecialCreature"][];
            /** @description The conditions of firing, each named for the refusal that it can cause. */
            checks: components["schemas"]["SpecialCheck"][];
            /** @description Each step, with the meter after it. */
            events: components["schemas"]["SpecialEvent"][];
        };
        /**
         * SpecialAccidentInput
         * @description One creature's attack hitting another.
         */
        SpecialAccidentInput: {
            /** @description A creature's id. */
            attacker: string;
            /** @description Another creature's id. */
            victim: string;
            /** @description The damage done. */
            damage?: number;
        };
        /**
         * SpecialTriggerInput
         * @description The special to fire, by its name, by its weapon, or by both.
         */
        SpecialTriggerInput: {
            /** @description GRUDGE: The struck creature forgets the player and turns on the nearest creature of another kind. */
            special?: components["schemas"]["SpecialName"];
            /** @description A weapon in the tuning. */
            weapon?: string;
            /** @description The struck creature's id. */
            target: string;
        };
        /**
         * SpecialCreatureInput
         * @description A creature. By default it is after the player.
         */
        SpecialCreatureInput: {
            /** @description Unique, and not `player`. */
            id: string;
            /** @description Creatures of one kind never fight each other. */
            kind: string;
            /** @description In any unit. It may be negative. */
            x: number;
            /** @description In any unit. It may be negative. */
            y: number;
            /** @description Whom it is after: a creature's id, `player`, or null for nobody. */
            target?: string | null;
        };
        /**
         * SpecialWeaponInput
         * @description A weapon, and the special that it carries.
         */
        SpecialWeaponInput: {
            /** @description Matched whatever its letter case and spacing. */
            name: string;
            /** @description Null for none. */
            special: components["schemas"]["SpecialName"] | null;
        };
        /**
         * SpecialTuningInput
         * @description Values to use in place of the stored ones.
         */
        SpecialTuningInput: {
            /** @description The charge for a point of credited damage. */
            chargePerDamage?: number;
            /** @description What a special needs, and the most that the meter holds. */
            fullCharge?: number;
            /** @description The experience for a point of credited damage. */
            experiencePerDamage?: number;
            /** @description The named weapons. */
            weapons?: components["schemas"]["SpecialWeaponInput"][];
        };
        /** SpecialRequest */
        SpecialRequest: {
            /** @description Sets the meter as given; 0 by default. */
            charge?: number;
            /** @description The player's credited hits. */
            damage?: number[];
            /** @description Hits between creatures, which earn the player nothing. */
            accidents?: components["schemas"]["SpecialAccidentInput"][];
            /** @description The special to fire, by its name, by its weapon, or by both. */
            fire?: components["schemas"]["SpecialTriggerInput"];
            /** @description Everyone in the fight. */
            creatures?: components["schemas"]["SpecialCreatureInput"][];
            /** @description Values to use in place of the stored ones. */
            tuning?: components["schemas"]["SpecialTuningInput"];
        };
        /**
         * SpecialWeapon
         * @description A weapon, and the special that it carries.
         */
        SpecialWeapon: {
            /** @description Matched whatever its letter case and spacing. */
            name: string;
            /** @description Null for none. */
            special: components["schemas"]["SpecialName"] | null;
        };
        /**
         * SpecialTuning
         * @description In the shape that an override takes.
         */
        SpecialTuning: {
            /** @description The charge for a point of credited damage. */
            chargePerDamage: number;
            /** @description What a special needs, and the most that the meter holds. */
            fullCharge: number;
            /** @description The experience for a point of credited damage. */
            experiencePerDamage: number;
            /** @description The named weapons. */
            weapons: components["schemas"]["SpecialWeapon"][];
        };
        /**
         * SpecialTuningReport
         * @description A mechanic's stored tuning.
         */
        SpecialTuningReport: {
            /** @description In the shape that an override takes. */
            values: components["schemas"]["SpecialTuning"];
            /** @description The same values one by one, with their sources. */
            settings: components["schemas"]["MechanicSetting"][];
        };
        /**
         * TemplateFormat
         * @description CSV, the default, has a fighter's moves. XLSX has all of its facts.
         * @enum {string}
         */
        TemplateFormat: "CSV" | "XLSX";
        /**
         * CorrectionAction
         * @description What happens to the correction.
         * @enum {string}
         */
        CorrectionAction: "ADDED" | "REPLACED" | "REMOVED";
        /**
         * ValueChange
         * @description A fact whose correction is new, replaced or removed.
         */
        ValueChange: {
            /** @description What happens to the correction. */
            action: components["schemas"]["CorrectionAction"];
            /** @description What it is about, in words. */
            subject: string;
            /** @description Which fact, in words. */
            fact: string;
            /** @description The fighter's id; null for the story, an item or a trophy. */
            fighter: number | null;
            /** @description The move's number. */
            move: number | null;
            /** @description The part's number. */
            part: number | null;
            /** @description The talent's id. */
            talent: number | null;
            /** @description The stat block's `context`. */
            stats: string | null;
            /** @description The fact's field, such as `guardBreak`, `fireResistance` or `translations.de`. */
            field: string;
            /** @description The value in force before; null if it was unknown. */
            before: string | null;
            /** @description The value in force after; null if it is unknown again. */
            after: string | null;
            /** @description The new correction's source. */
            source: string | null;
            /** @description The source of the correction that goes. */
            replacedSource: string | null;
        };
        /**
         * VerdictChange
         * @description A cell of a matchup whose verdict changes.
         */
        VerdictChange: {
            /** @description The attacker's name. */
            attacker: string;
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            moveName: string;
            /** @description The part's number. */
            part: number;
            /** @description The hero's name. */
            defender: string;
            /** @description A way to answer an attack. */
            mechanic: components["schemas"]["Mechanic"];
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            before: components["schemas"]["Answer"] | null;
            /** @description Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`. */
            after: components["schemas"]["Answer"] | null;
        };
        /**
         * DamageChange
         * @description A part of a move whose damage changes.
         */
        DamageChange: {
            /** @description The attacker's name. */
            attacker: string;
            /** @description The move's number. */
            move: number;
            /** @description The move's name. */
            moveName: string;
            /** @description The part's number. */
            part: number;
            /** @description Whom it is measured against. */
            defender: string;
            /** @description The corrected stat block that it is measured with. */
            stats: string | null;
            /** @description Null if it was unknown. */
            before: components["schemas"]["Range"] | null;
            /** @description Null if it is unknown. */
            after: components["schemas"]["Range"] | null;
        };
        /**
         * SheetCheck
         * @description What importing a sheet would change.
         */
        SheetCheck: {
            /** @description The result in a sentence. */
            summary: string;
            /** @description How many rows state something. */
            rows: number;
            /** @description How many facts they state. */
            facts: number;
            /** @description What the editor should look at. None of it stops an import. */
            warnings: string[];
            /** @description How many values would change. A cell that repeats what is known changes none. */
            changeCount: number;
            /** @description The first 1000. */
            changes: components["schemas"]["ValueChange"][];
            /** @description How many verdicts would change. */
            verdictCount: number;
            /** @description The first 1000. */
            verdicts: components["schemas"]["VerdictChange"][];
            /** @description How many damage figures would change. */
            damageCount: number;
            /** @description The first 1000. */
            damage: components["schemas"]["DamageChange"][];
        };
        askInput: {
            /** @description The question, in English, German, Japanese or Chinese. */
            q: string;
            /** @description The asker's hero, for a question that names none. The build below is this hero's. */
            defender?: string | number;
            /** @description The enemy whom "this", "he" or a move named alone stands for. */
            attacker?: string | number;
            /** @description The move of `attacker` that "it" stands for. */
            move?: string | number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
        };
        topicsInput: {
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        topicInput: {
            /** @description Its slug or title. */
            topic: string | number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        guideInput: {
            /** @description The enemy: an id, slug, name or alias. The name of an encounter picks that fight. */
            attacker: string | number;
            /** @description The playable hero to give advice to. */
            defender?: string | number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The hero's talents: `all`, `none`, `starting`, or with a `defender` a list. Left out, advice may need any that can be bought by then. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description Only the attacks of this phase, with its stats. */
            phase?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        patternsInput: {
            /** @description An id, slug, name or alias. The name of an encounter picks that fight. */
            enemy: string | number;
            /** @description The default is the first in which it attacks. */
            phase?: number;
            /** @description In metres. Left out, every distance. */
            distance?: number;
            /** @description Degrees off its facing: 0, the default, is ahead. */
            angle?: number;
            /** @description Which side of it the player is on. Left out, either. */
            side?: components["schemas"]["EnemySide"];
            /** @description The enemy's share of its HP, above 0. The default is 1. */
            health?: number | string;
            /** @description One of `stances`. The default is the usual one. */
            stance?: string;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        counterInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description A trap by id or name, or `any`, in place of `attacker`. */
            trap?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description Metres to the attacker. */
            distance?: number;
            /** @description Degrees from the defender's facing to the attacker, positive to the right. */
            bearing?: number;
            /** @description The attacker's Resilience. Left out, its bar is full. */
            resilience?: number;
            /** @description The defender's stamina. Left out, the bar is full. */
            stamina?: number;
            /** @description How many hits the defender has blocked in this stance. Patrick and the Usurper need some before they counter. */
            blockedHits?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description What if the attack's priority were this? */
            priority?: number;
            /** @description What if the attack could, or could not, be countered? */
            counterable?: boolean;
            /** @description What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
            rebound?: boolean;
            /** @description What if the priority of the defender's move were this? */
            usingPriority?: number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        parryInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description Degrees between the two facings: 180 is face to face. */
            facing?: number;
            /** @description The attacker's Resilience. Left out, its bar is full. */
            resilience?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description What if the attack could, or could not, be parried? */
            parryable?: boolean;
            /** @description What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
            rebound?: boolean;
            /** @description What if the attacker were, or were not, huge? It picks Benita's follow-up. */
            huge?: boolean;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        reflectInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description Whether the defender is among the shot's targets. The default is true. */
            targeted?: boolean;
            /** @description Whether the shooter is still there to be hit. The default is true. */
            shooterAlive?: boolean;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description A kind of shot. The first four can be reflected. */
            projectile?: components["schemas"]["ProjectileKind"];
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        blockInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description Degrees from the defender's facing to the attacker, positive to the right. */
            bearing?: number;
            /** @description The defender's stamina. Left out, the bar is full. */
            stamina?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description What if the attack's priority were this? */
            priority?: number;
            /** @description What if the attack could, or could not, be countered? */
            counterable?: boolean;
            /** @description What if the attack could, or could not, be blocked? */
            blockable?: boolean;
            /** @description What if the attack had, or lacked, this mechanic's rebound flag, which staggers the attacker? */
            rebound?: boolean;
            /** @description What if the attack's guard break were this? */
            guardBreak?: number;
            /** @description What if the defender's Guard were this? */
            usingGuard?: number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        beatBackInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description A trap by id or name, or `any`, in place of `attacker`. */
            trap?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        dodgeInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks. A name that fits a hero and an enemy means the enemy. Give this or `trap`. */
            attacker?: string | number;
            /** @description A trap by id or name, or `any`, in place of `attacker`. */
            trap?: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description The defender's move, by number or name. Left out, the best one is chosen. */
            using?: string | number;
            /** @description The part of the defender's move, from 1. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The length of the defender's part in seconds, which no table gives. With it, `timing` has seconds and frames. */
            duration?: number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
        };
        windowsInput: {
            /** @description Whose windows: an id, slug, name or alias. Left out, every playable hero. */
            defender?: string | number;
            /** @description A way to answer an attack. */
            mechanic?: components["schemas"]["Mechanic"];
            /** @description One of the defender's moves, by number or name. */
            using?: string | number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        matchupsInput: {
            /** @description Only this defender, who may be any fighter. */
            defender?: string | number;
            /** @description Only this attacker, who may be any fighter. */
            attacker?: string | number;
            /** @description Only bosses, or only the others. */
            boss?: boolean;
            /** @description The mechanic that `verdict` and `sort` go by. The default is `COUNTER`. */
            mechanic?: components["schemas"]["Mechanic"];
            /** @description Only the pairs where that mechanic has this verdict. */
            verdict?: components["schemas"]["Answer"];
            /** @description By the share of the attacker's rows that the mechanic answers. Left out, by defender and attacker id. */
            sort?: components["schemas"]["MatchupOrder"];
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        matchupInput: {
            /** @description Who answers the attack: an id, slug, name or alias. A name that fits a hero and an enemy means the hero. */
            defender: string | number;
            /** @description Who attacks: an id, slug, name or alias. */
            attacker: string | number;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        answersInput: {
            /** @description Who attacks: an id, slug, name or alias. */
            attacker: string | number;
            /** @description The attacker's move, by number or name. Left out, every move is judged. */
            move?: string | number;
            /** @description The part of that move, from 1. Left out, every part is judged. */
            part?: number;
            /** @description One defender, instead of every playable hero. */
            defender?: string | number;
            /** @description One mechanic, instead of all six. */
            mechanic?: components["schemas"]["Mechanic"];
            /** @description Whether a whole fighter's table shows the moves that are no attack, such as roars and heals. They are hidden by default. */
            idles?: boolean;
            /** @description The defender's talents: `all`, `none`, `starting`, or a list of `id` or `id:level`. A list also owns the starting talents and each entry's prerequisites. Left out, figures rest on the starting talents, and an answer that needs another names it. */
            talents?: string | number | (string | number)[];
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        buildInput: {
            /** @description A playable hero: an id, slug, name or alias. */
            hero: string | number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        fightInput: {
            /** @description A playable hero: an id, slug, name or alias. */
            hero: string | number;
            /** @description An id, slug, name or alias. The name of an encounter, such as `Butcher`, picks that one. */
            enemy: string | number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight. Left out, the moves of every phase are listed. */
            phase?: number;
            /** @description The enemy's stat block by its `context`, such as `Maze floor 3`. */
            enemyStats?: string;
            /** @description The enemy's statuses, by id or name, as in `statuses`. */
            enemyStatuses?: string | number | (string | number)[];
            /** @description The Sanity bar on screen at the start. An empty one is Lunatic. By default it is full. */
            sanityBar?: number | string;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description Whether the enemy is bleeding, which Viola's Bloody makes criticals likelier against. */
            bleeding?: boolean;
            /** @description Whether the hero's hits land on a weak point. */
            weakPoint?: boolean;
            /** @description The hero's attack that the summary is about. By default, the hardest light attack. */
            using?: string | number;
            /** @description An attribute to give `curve` for. */
            rising?: components["schemas"]["Attribute"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        nextTalentsInput: {
            /** @description A playable hero: an id, slug, name or alias. */
            hero: string | number;
            /** @description An enemy: an id, slug, name or alias. Left out, every boss. */
            against?: string | number;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description Attack from the game's stats page, in place of what the build gives. */
            attack?: number;
            /** @description Defence from the game's stats page, in place of what the build gives. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Critical damage, per mille, from the game's stats page, in place of what the build gives. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        planInput: {
            /** @description A playable hero: an id, slug, name or alias. */
            hero: string | number;
            /** @description An enemy: an id, slug, name or alias. Left out, the bosses still ahead at this level. */
            against?: string | number;
            /** @description What to maximise. By default `BALANCED`: damage times the hits survived. */
            goal?: components["schemas"]["PlanGoal"];
            /** @description The trophies to choose from beside those worn, written as in `trophies` and taken as they are. Or `none`, or `all` for every trophy fully enhanced. Left out, what can be had by the fight. */
            owned?: string | number | (string | number)[];
            /** @description The level to plan for. By default the usual one at the fight, or the build's own if that is higher. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description The hero's attack that the damage is about. By default, the hardest light attack. */
            using?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description One phase of `against`. Left out, the hits of every phase count. */
            phase?: number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        damageInput: {
            /** @description Who strikes: an id, slug, name or alias. A name that fits a hero and an enemy means the enemy, unless it must be the hero to have the build. */
            attacker?: string | number;
            /** @description The attacker's move, by number or name. */
            move?: string | number;
            /** @description One part of the move. By default, every part. */
            part?: number;
            /** @description Who is hit: an id, slug, name or alias. */
            defender?: string | number;
            /** @description The move that the defender is in, which may reduce the damage. */
            using?: string | number;
            /** @description Its part. By default, the first. */
            usingPart?: number;
            /** @description How far the defender's animation has run: `0.2`, `.2`, `0,2` or `20%`. Left out, the timing is ideal. */
            fraction?: number | string;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The phase of a boss fight whose stats are used. */
            phase?: number;
            /** @description The attacker's stat block by its `context`, such as `attributes-30`. It wins over `journey` and `phase`. */
            attackerStats?: string;
            /** @description The defender's stat block, likewise. */
            defenderStats?: string;
            /** @description The hero's level. The points that the given attributes leave are spread evenly over the others. */
            level?: number;
            /** @description The Strength score, not the points spent on it. */
            strength?: number;
            /** @description The Dexterity score, not the points spent on it. */
            dexterity?: number;
            /** @description The Vigor score, not the points spent on it. */
            vigor?: number;
            /** @description The Intellect score, not the points spent on it. */
            intellect?: number;
            /** @description The Vitality score, not the points spent on it. */
            vitality?: number;
            /** @description The Endurance score, not the points spent on it. */
            endurance?: number;
            /** @description Allows scores that need a level above 99, or lie below the hero's starting ones. */
            hypothetical?: boolean;
            /** @description The hero's talents: `starting` (the default), `all`, `none`, or a list of ids or names, each with an optional `:level`. A list also owns the starting talents and each entry's prerequisites. */
            talents?: string | number | (string | number)[];
            /** @description The trophies worn, at most two of a category: ids or names, each with an optional `:plus`. Rolled stats may follow, as in `Skullcutter:attack:32:vsHuman:40`. */
            trophies?: string | number | (string | number)[];
            /** @description The active statuses, such as Corrosion: ids or names, each with an optional `:stacks`. */
            statuses?: string | number | (string | number)[];
            /** @description Casual difficulty: the hero takes 65% of the damage, and has more Poise and stamina. */
            casual?: boolean;
            /** @description Whether the hero is Abnormal, with Sanity at 70% or less. */
            abnormal?: boolean;
            /** @description Whether the hero carries the Egg of the Bearer, which halves the damage taken. */
            egg?: boolean;
            /** @description The share of the hero's HP that is left, which some trophies and Benita's bonus turn on. By default, all. */
            health?: number | string;
            /** @description HP from the game's stats page, in place of what the build gives. */
            hp?: number;
            /** @description Stamina from the game's stats page, in place of what the build gives. */
            stamina?: number;
            /** @description The attacker's attack stat, whatever the hit's type, in place of the stored one. */
            attack?: number;
            /** @description The defender's defence or resistance, likewise. */
            defence?: number;
            /** @description Critical rate, per mille, from the game's stats page, in place of what the build gives. */
            critRate?: number;
            /** @description Per mille that a critical hit adds, in place of the striker's stat. */
            critDamage?: number;
            /** @description Fire resistance from the game's stats page, in place of what the build gives. */
            fireResistance?: number;
            /** @description Poison resistance from the game's stats page, in place of what the build gives. */
            poisonResistance?: number;
            /** @description Arcane resistance from the game's stats page, in place of what the build gives. */
            arcaneResistance?: number;
            /** @description Dark resistance from the game's stats page, in place of what the build gives. */
            darkResistance?: number;
            /** @description Pierce resistance from the game's stats page, in place of what the build gives. */
            pierceResistance?: number;
            /** @description The enemy's statuses, by id or name, as in `statuses`. */
            enemyStatuses?: string | number | (string | number)[];
            /** @description Whether the defender is bleeding, which Viola's Bloody makes criticals likelier against. */
            bleeding?: boolean;
            /** @description The multiplier of the attack stat, in place of the stored one. */
            rate?: number;
            /** @description The flat attack, in place of the stored one. */
            power?: number;
            /** @description The hit's type, in place of the stored one. */
            damageType?: components["schemas"]["DamageType"];
            /** @description Whether the hit is critical. By default it is not. */
            critical?: boolean;
            /** @description Per mille that damage talents add, in place of those of the hero's talents. */
            bonus?: number;
            /** @description Whether the hit lands on a weak point. */
            weakPoint?: boolean;
            /** @description What a weak point multiplies by, in place of the stored figure. */
            weakMultiplier?: number;
            /** @description The distance at which the damage starts to fall, in place of the stored one. */
            falloffMin?: number;
            /** @description The distance at which none is left. */
            falloffMax?: number;
            /** @description The shields that Benita's Annihilation bursts, which it adds as flat damage. */
            shields?: number;
            /** @description Degrees from the defender's facing to the attacker, positive to the right. */
            bearing?: number;
            /** @description Metres to the defender, or that the shot has flown. By default there is no fall-off. */
            distance?: number;
            /** @description The move's multiplier from behind, in place of the stored one or the usual 1.25. */
            backMultiplier?: number;
            /** @description The victim's own multiplier from behind, in place of the stored one or 1. */
            backDamageRate?: number;
            /** @description Per mille off, in place of what the victim's move and talents give. */
            reduction?: number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
        };
        fightersInput: {
            /** @description Only bosses, or with `false` only those who are not. */
            boss?: boolean;
            /** @description With `false`, the bystanders and scenery that an import adds, which are otherwise left out. */
            hasMoves?: boolean;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        fighterInput: {
            /** @description Its id, slug, name or alias. */
            id: string | number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        movesInput: {
            /** @description Whose moves: an id, slug, name or alias. */
            fighter: string | number;
            /** @description Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description Only moves used in this phase, and those whose phases are unknown. */
            phase?: number;
            /** @description Only attacks, or with `false` only the other moves. Uncertain ones stay in either way. */
            attacks?: boolean;
            /** @description Only attacks of which some part can be blocked, or with `false` no part. Uncertain ones stay in either way. */
            blockable?: boolean;
            /** @description Only attacks of which some part can be parried, or with `false` no part. Uncertain ones stay in either way. */
            parryable?: boolean;
            /** @description Only attacks of which some part can be countered, or with `false` no part. Uncertain ones stay in either way. */
            counterable?: boolean;
            /** @description Only attacks of which some part can be reflected, or with `false` no part. Uncertain ones stay in either way. */
            reflectable?: boolean;
            /** @description By number, which is the default; by name; or the hardest hitting first. */
            sort?: components["schemas"]["MoveOrder"];
            /** @description Whether to add the variants, such as Viola's red and blue bullets. */
            variants?: boolean;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        moveInput: {
            /** @description Whose moves: an id, slug, name or alias. */
            fighter: string | number;
            /** @description Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description Its number, its name, or a part of its name that fits only it. */
            move: string | number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        heroesInput: {
            /** @description Only bosses, or with `false` only those who are not. */
            boss?: boolean;
            /** @description With `false`, the bystanders and scenery that an import adds, which are otherwise left out. */
            hasMoves?: boolean;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        heroInput: {
            /** @description Its id, slug, name or alias. */
            id: string | number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        heroMovesInput: {
            /** @description Whose moves: an id, slug, name or alias. */
            fighter: string | number;
            /** @description Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description Only moves used in this phase, and those whose phases are unknown. */
            phase?: number;
            /** @description Only attacks, or with `false` only the other moves. Uncertain ones stay in either way. */
            attacks?: boolean;
            /** @description Only attacks of which some part can be blocked, or with `false` no part. Uncertain ones stay in either way. */
            blockable?: boolean;
            /** @description Only attacks of which some part can be parried, or with `false` no part. Uncertain ones stay in either way. */
            parryable?: boolean;
            /** @description Only attacks of which some part can be countered, or with `false` no part. Uncertain ones stay in either way. */
            counterable?: boolean;
            /** @description Only attacks of which some part can be reflected, or with `false` no part. Uncertain ones stay in either way. */
            reflectable?: boolean;
            /** @description By number, which is the default; by name; or the hardest hitting first. */
            sort?: components["schemas"]["MoveOrder"];
            /** @description Whether to add the variants, such as Viola's red and blue bullets. */
            variants?: boolean;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        heroMoveInput: {
            /** @description Whose moves: an id, slug, name or alias. */
            fighter: string | number;
            /** @description Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description Its number, its name, or a part of its name that fits only it. */
            move: string | number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        enemiesInput: {
            /** @description Only bosses, or with `false` only those who are not. */
            boss?: boolean;
            /** @description With `false`, the bystanders and scenery that an import adds, which are otherwise left out. */
            hasMoves?: boolean;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        enemyInput: {
            /** @description Its id, slug, name or alias. */
            id: string | number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        enemyMovesInput: {
            /** @description Whose moves: an id, slug, name or alias. */
            fighter: string | number;
            /** @description Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description Only moves used in this phase, and those whose phases are unknown. */
            phase?: number;
            /** @description Only attacks, or with `false` only the other moves. Uncertain ones stay in either way. */
            attacks?: boolean;
            /** @description Only attacks of which some part can be blocked, or with `false` no part. Uncertain ones stay in either way. */
            blockable?: boolean;
            /** @description Only attacks of which some part can be parried, or with `false` no part. Uncertain ones stay in either way. */
            parryable?: boolean;
            /** @description Only attacks of which some part can be countered, or with `false` no part. Uncertain ones stay in either way. */
            counterable?: boolean;
            /** @description Only attacks of which some part can be reflected, or with `false` no part. Uncertain ones stay in either way. */
            reflectable?: boolean;
            /** @description By number, which is the default; by name; or the hardest hitting first. */
            sort?: components["schemas"]["MoveOrder"];
            /** @description Whether to add the variants, such as Viola's red and blue bullets. */
            variants?: boolean;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        enemyMoveInput: {
            /** @description Whose moves: an id, slug, name or alias. */
            fighter: string | number;
            /** @description Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description `BOTH`, the default, takes its figures from the game's scripts, and calls a verdict `UNCERTAIN`, for the reason `DISPUTED`, where the wiki's counter article gives another. `ARTICLE` follows the article wherever it speaks and the scripts where it is silent. `GAME` follows the scripts throughout. */
            rules?: components["schemas"]["Ruleset"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description Its number, its name, or a part of its name that fits only it. */
            move: string | number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        talentsInput: {
            /** @description An id, slug, name or alias. */
            hero: string | number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        trapsInput: {
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        trophiesInput: {
            /** @description Only this category. */
            category?: components["schemas"]["TrophyCategory"];
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        statusesInput: {
            /** @description True gives only the ailments, and false only the others. */
            ailments?: boolean;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        itemsInput: {
            /** @description Only this kind. */
            kind?: components["schemas"]["ItemKind"];
            /** @description Only what can be had by the time that this enemy is met. */
            against?: string | number;
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        storyInput: {
            /** @description The playthrough whose stats are used. The fourth also covers later ones. */
            journey?: number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        searchInput: {
            /** @description What to look for, in any language that the names are in. */
            q: string;
            /** @description What was found. */
            kind?: components["schemas"]["SearchKind"];
            /** @description Search only this fighter's moves and talents. */
            fighter?: string | number;
            /** @description The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English. */
            lang?: string;
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
        };
        datasetInput: Record<string, never>;
        correctionsInput: {
            /** @description Only this fighter's: an id, slug, name or alias. */
            fighter?: string | number;
            /** @description Only those in force, replaced or removed. */
            status?: components["schemas"]["CorrectionStatus"];
            /** @description How many results to give. The default is 100. */
            limit?: number;
            /** @description How many results to skip. */
            offset?: number;
            /** @description With `format`: what one row is, such as `moves` or `parts`. */
            rows?: string;
            /** @description With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date. */
            spreadsheet?: boolean;
        };
        punishCounterTuningInput: Record<string, never>;
        stockMirrorInput: {
            /** @description Seconds from the start of the scene; 0 by default. */
            t?: number;
        };
        mirrorTuningInput: Record<string, never>;
        specialTuningInput: Record<string, never>;
        snapshotInput: Record<string, never>;
        healthInput: Record<string, never>;
        healthOutput: {
            /** @enum {string} */
            status: "ok";
            /** @description Riposte's release. */
            release: string;
            /** @description The dataset's version. */
            version: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
