import type { FunctionComponent } from 'preact';
import { CorrectionsView } from '../corrections/index.tsx';
import { AnswersView } from './answers.tsx';
import type { ViewName } from './catalogue.ts';
import { CompareView } from './compare.tsx';
import { DamageView } from './damage.tsx';
import { MirrorView } from './designers/mirror.tsx';
import { PunishView } from './designers/punish.tsx';
import { SpecialView } from './designers/special.tsx';
import { EnemyView } from './enemy.tsx';
import { ExchangeView } from './exchange.tsx';
import { FightView } from './fight.tsx';
import { HeatMapView } from './heat-map.tsx';
import { HeroView } from './hero.tsx';
import { EnemiesView, HomeView } from './home.tsx';
import { MatchupView } from './matchup.tsx';
import { MovesView } from './moves.tsx';
import { PatternsView } from './patterns.tsx';
import { PlanView } from './plan.tsx';
import { QuestionView } from './question.tsx';
import { TopicView } from './topic.tsx';
import { VerdictView } from './verdict.tsx';
import { WindowsView } from './windows.tsx';

export const COMPONENTS: Record<ViewName, FunctionComponent> = {
  home: HomeView,
  question: QuestionView,
  enemies: EnemiesView,
  enemy: EnemyView,
  patterns: PatternsView,
  hero: HeroView,
  verdict: VerdictView,
  matchup: MatchupView,
  answers: AnswersView,
  matchups: HeatMapView,
  windows: WindowsView,
  fight: FightView,
  plan: PlanView,
  compare: CompareView,
  damage: DamageView,
  exchange: ExchangeView,
  moves: MovesView,
  topic: TopicView,
  corrections: CorrectionsView,
  punish: PunishView,
  mirror: MirrorView,
  special: SpecialView,
};
