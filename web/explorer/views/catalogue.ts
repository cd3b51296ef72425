import { DODGE_MOVE } from '../../../core/lookup.ts';
import type { Fields } from '../form/field.ts';
import { MOVES_FIELDS } from '../form/parameters.ts';
import type { Params } from '../place.ts';
import { MIRROR_FIELDS } from './designers/mirror-fields.ts';
import { PUNISH_FIELDS } from './designers/punish-fields.ts';
import { SPECIAL_FIELDS } from './designers/special-fields.ts';

/** All about a view but its component. Its title is the message `view.title.<name>`. */
export interface View {
  /** Whether it draws its own first heading. */
  hasHeading?: boolean;
  /** Its parameters, if they are not the usual ones. */
  fields?: Fields;
  /** What it shows when the URL names only the view. The last hero and enemy replace those that it names. */
  opening?: Params;
  /** The parameters that may name the hero whose settings are in the URL. */
  heroIn?: string[];
  /** Whether a URL that names no hero is about all of them. Otherwise it is about the player's own. */
  coversEveryHero?: boolean;
  hasPhase?: boolean;
}

const BOSS = { attacker: 'holy-father' };
const PAIR = { defender: 'terrence', ...BOSS };
const OF_ONE = { heroIn: ['defender'] };
const OF_ANY = { ...OF_ONE, coversEveryHero: true };
const OF_EITHER = { heroIn: ['defender', 'attacker'], hasPhase: true };
const HITS = JSON.stringify([{}, { using: `${DODGE_MOVE}`, fraction: '0.2' }, { by: 'DEFENDER' }]);

const VIEWS = {
  home: { hasHeading: true },
  question: OF_ONE,
  enemies: { hasHeading: true },
  enemy: { ...OF_ONE, hasHeading: true, hasPhase: true, opening: PAIR },
  patterns: { hasHeading: true, hasPhase: true, opening: BOSS },
  hero: { heroIn: ['hero'], hasHeading: true, opening: { hero: 'terrence' } },
  verdict: { ...OF_ONE, hasPhase: true, opening: { mechanic: 'COUNTER', ...PAIR, move: '31', fraction: '0.2' } },
  matchup: { ...OF_ONE, opening: PAIR },
  answers: { ...OF_ANY, opening: { ...BOSS, move: '19' } },
  matchups: { ...OF_ANY, opening: { mechanic: 'COUNTER' } },
  windows: { ...OF_ANY, opening: { defender: 'terrence' } },
  fight: { ...OF_ONE, hasPhase: true, opening: PAIR },
  plan: { ...OF_ONE, hasPhase: true, opening: PAIR },
  compare: { ...OF_ONE, hasPhase: true, opening: PAIR },
  damage: { ...OF_EITHER, opening: { ...PAIR, move: '3' } },
  exchange: { ...OF_EITHER, opening: { ...PAIR, hits: HITS } },
  moves: { fields: MOVES_FIELDS, hasPhase: true, opening: { fighter: 'holy-father' } },
  topic: { hasHeading: true },
  corrections: { hasHeading: true, opening: { fighter: 'holy-father' } },
  punish: { fields: PUNISH_FIELDS },
  mirror: { fields: MIRROR_FIELDS, opening: { t: '2.45' } },
  special: { fields: SPECIAL_FIELDS, opening: { damage: '120', target: 'knight' } },
} satisfies Record<string, View>;

export type ViewName = keyof typeof VIEWS;

export const MENU = {
  defence: ['patterns', 'verdict', 'matchup', 'answers', 'matchups', 'windows'],
  damage: ['fight', 'plan', 'compare', 'damage', 'exchange'],
  reference: ['moves', 'topic', 'corrections'],
  otherGames: ['punish', 'mirror', 'special'],
} as const;

export function isViewName(name = ''): name is ViewName {
  return Object.hasOwn(VIEWS, name);
}

/** A state with no view is the front page, or a question that has yet to be read. */
export function viewNameOf({ view, q }: Params): ViewName {
  return isViewName(view) ? view : q ? 'question' : 'home';
}

export function viewOf(params: Params): View {
  return VIEWS[viewNameOf(params)];
}
