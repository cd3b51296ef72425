import type { FunctionComponent } from 'preact';
import type { Params } from '../place.ts';
import { AnswersView } from './answers.tsx';
import { DamageView } from './damage.tsx';
import { ExchangeView } from './exchange.tsx';
import { HeatMapView } from './heat-map.tsx';
import { MatchupView } from './matchup.tsx';
import { MirrorView } from './mirror.tsx';
import { PunishView } from './punish.tsx';
import { QuestionView } from './question.tsx';
import { SpecialView } from './special.tsx';
import { VerdictView } from './verdict.tsx';
import { WindowsView } from './windows.tsx';

interface View {
  title: string;
  Component: FunctionComponent;
  /** Its name in the navigation, or else the view whose tab it belongs under. */
  tab?: string;
  under?: string;
  isOtherGame?: boolean;
  /** What it shows when the URL names only the view. */
  opening?: Params;
}

const PAIR = { defender: 'terrence', attacker: 'holy-father' };

const QUESTION: View = { title: 'Question', Component: QuestionView };

export const VIEWS: Record<string, View> = {
  verdict: {
    title: 'Verdict',
    tab: 'Verdict',
    Component: VerdictView,
    opening: {
      mechanic: 'COUNTER',
      ...PAIR,
      move: '31',
      fraction: '0.2',
      q: "Can Terrence counter the Holy Father's move 31 at fraction 0.2?",
    },
  },
  matchups: {
    title: 'Heroes against enemies',
    tab: 'Matchups',
    Component: HeatMapView,
    opening: { mechanic: 'COUNTER' },
  },
  matchup: { title: 'Matchup', under: 'matchups', Component: MatchupView, opening: PAIR },
  answers: {
    title: 'Answers to a move',
    tab: 'Answers',
    Component: AnswersView,
    opening: { attacker: 'holy-father', move: '19' },
  },
  windows: { title: 'Timing windows', tab: 'Windows', Component: WindowsView, opening: { defender: 'terrence' } },
  damage: { title: 'Damage', tab: 'Damage', Component: DamageView, opening: { ...PAIR, move: '3' } },
  exchange: {
    title: 'Exchange',
    tab: 'Exchange',
    Component: ExchangeView,
    opening: {
      ...PAIR,
      hits: JSON.stringify([
        { move: '1' },
        { move: '1', using: '102', fraction: '0.2' },
        { by: 'DEFENDER', move: '1' },
      ]),
    },
  },
  punish: {
    title: 'Punish counter',
    tab: 'Punish counter',
    isOtherGame: true,
    Component: PunishView,
    opening: { tier: 'LIGHT', damage: '100', hitstun: '12', phase: 'STARTUP' },
  },
  mirror: {
    title: 'Mirror reflection',
    tab: 'Mirror',
    isOtherGame: true,
    Component: MirrorView,
    opening: { t: '2.45' },
  },
  special: {
    title: 'Special attacks',
    tab: 'Special',
    isOtherGame: true,
    Component: SpecialView,
    opening: { damage: '120', target: 'knight' },
  },
};

/** A state with no view is a question that has yet to be read. */
export function viewOf({ view = '' }: Params): View {
  return VIEWS[view] ?? QUESTION;
}

/** Fills in a URL that names no view, or nothing but a view. */
export function completed(params: Params): Params {
  if (params.q && !params.view) return params;
  const view = params.view && Object.hasOwn(VIEWS, params.view) ? params.view : 'verdict';
  const isBare = Object.keys(params).every((name) => name === 'view');
  return isBare ? { view, ...VIEWS[view]?.opening } : { ...params, view };
}
