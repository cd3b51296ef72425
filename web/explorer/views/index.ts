import { CorrectionsView } from '../corrections/index.tsx';
import type { Params } from '../place.ts';
import { AnswersView } from './answers.tsx';
import { DamageView } from './damage.tsx';
import { MirrorView } from './designers/mirror.tsx';
import { MIRROR_FIELDS } from './designers/mirror-fields.ts';
import { PunishView } from './designers/punish.tsx';
import { PUNISH_FIELDS } from './designers/punish-fields.ts';
import { SpecialView } from './designers/special.tsx';
import { SPECIAL_FIELDS } from './designers/special-fields.ts';
import { EnemyView } from './enemy.tsx';
import { ExchangeView } from './exchange.tsx';
import { FightView } from './fight.tsx';
import { HeatMapView } from './heat-map.tsx';
import { HeroView } from './hero.tsx';
import { EnemiesView, HomeView } from './home.tsx';
import { MatchupView } from './matchup.tsx';
import { MOVES_FIELDS, MovesView } from './moves.tsx';
import { QuestionView } from './question.tsx';
import { TopicView } from './topic.tsx';
import { VerdictView } from './verdict.tsx';
import type { View } from './view.ts';
import { WindowsView } from './windows.tsx';

const DEFENCE = 'Defence';
const DAMAGE = 'Damage';
const REFERENCE = 'Reference';
const DESIGNERS = 'For designers: rules of other games';

const BOSS = { attacker: 'holy-father' };
const PAIR = { defender: 'terrence', ...BOSS };
const OF_ONE = { heroIn: ['defender'] };
const OF_ANY = { ...OF_ONE, coversEveryHero: true };

const HOME: View = { title: "Answers for Pascal's Wager", Component: HomeView, hasHeading: true };
const QUESTION: View = { title: 'Question', Component: QuestionView };

export const VIEWS: Record<string, View> = {
  enemies: { title: 'Enemies', Component: EnemiesView, hasHeading: true },
  enemy: { title: 'Enemy', Component: EnemyView, hasHeading: true, ...OF_ONE, opening: BOSS },
  hero: {
    title: 'Hero',
    Component: HeroView,
    hasHeading: true,
    heroIn: ['hero'],
    usualTalents: 'starting',
    opening: { hero: 'terrence' },
  },
  verdict: {
    title: 'Verdict',
    menu: [DEFENCE, 'Does one answer work on one attack?'],
    Component: VerdictView,
    ...OF_ONE,
    opening: {
      mechanic: 'COUNTER',
      ...PAIR,
      move: '31',
      fraction: '0.2',
      q: "Can Terrence counter the Holy Father's move 31 at fraction 0.2?",
    },
  },
  matchup: {
    title: 'Matchup',
    menu: [DEFENCE, 'Every answer to every move of an enemy'],
    Component: MatchupView,
    ...OF_ONE,
    opening: PAIR,
  },
  answers: {
    title: 'Answers',
    menu: [DEFENCE, 'What works on one move'],
    Component: AnswersView,
    ...OF_ANY,
    opening: { ...BOSS, move: '19' },
  },
  matchups: {
    title: 'Heat map',
    menu: [DEFENCE, 'Heroes against every enemy'],
    Component: HeatMapView,
    ...OF_ANY,
    opening: { mechanic: 'COUNTER' },
  },
  windows: {
    title: 'Timing',
    menu: [DEFENCE, 'When to press'],
    Component: WindowsView,
    ...OF_ANY,
    opening: { defender: 'terrence' },
  },
  fight: {
    title: 'Fight',
    menu: [DAMAGE, 'Hits to kill, and hits to die'],
    Component: FightView,
    ...OF_ONE,
    usualTalents: 'starting',
    opening: PAIR,
  },
  damage: {
    title: 'Damage',
    menu: [DAMAGE, 'One move, with the working'],
    Component: DamageView,
    heroIn: ['defender', 'attacker'],
    usualTalents: 'starting',
    opening: { ...PAIR, move: '3' },
  },
  exchange: {
    title: 'Exchange',
    menu: [DAMAGE, 'A run of hits, played out'],
    Component: ExchangeView,
    ...OF_ONE,
    opening: {
      ...PAIR,
      hits: JSON.stringify([
        { move: '1' },
        { move: '1', using: '102', fraction: '0.2' },
        { by: 'DEFENDER', move: '1' },
      ]),
    },
  },
  moves: {
    title: 'Moves',
    menu: [REFERENCE, "A fighter's moves, filtered"],
    Component: MovesView,
    fields: MOVES_FIELDS,
    opening: { fighter: 'holy-father' },
  },
  topic: { title: 'Glossary', menu: [REFERENCE, 'What the words mean'], Component: TopicView, hasHeading: true },
  corrections: {
    title: 'Correct the facts',
    menu: [REFERENCE, 'Fill in a sheet, and see what it would change'],
    Component: CorrectionsView,
    hasHeading: true,
    opening: { fighter: 'holy-father' },
  },
  punish: {
    title: 'Punish counter',
    menu: [DESIGNERS, 'Hitting a fighter who is attacking'],
    Component: PunishView,
    isOfOtherGame: true,
    fields: PUNISH_FIELDS,
  },
  mirror: {
    title: 'Mirror',
    menu: [DESIGNERS, 'Is a reflected shot fair?'],
    Component: MirrorView,
    isOfOtherGame: true,
    fields: MIRROR_FIELDS,
    opening: { t: '2.45' },
  },
  special: {
    title: 'Special attack',
    menu: [DESIGNERS, 'A meter, and what it fires'],
    Component: SpecialView,
    isOfOtherGame: true,
    fields: SPECIAL_FIELDS,
    opening: { damage: '120', target: 'knight' },
  },
};

/** A state with no view is the front page, or a question that has yet to be read. */
export function viewOf({ view = '', q }: Params): View {
  return VIEWS[view] ?? (q ? QUESTION : HOME);
}
