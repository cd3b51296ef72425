import type { APIActionRowComponent, APIComponentInMessageActionRow } from 'discord-api-types/v10';
import type { Facts } from '../../core/facts.ts';
import { isKnownAttack } from '../../core/guides/attacks.ts';
import { referenceTo } from '../../core/names/lookups.ts';
import { phasesIn } from '../../core/stats.ts';
import { message } from '../../messages/message.ts';
import type { Say } from '../../messages/say.ts';
import type { Answer } from '../../render/reports/index.ts';
import type { Page } from './pages.ts';
import { customIds, type State } from './state.ts';
import { labelOf } from './text.ts';
import { enemyOf, parametersOf } from './views.ts';

const COMPONENT = { row: 1, button: 2, menu: 3 } as const;
const STYLE = { primary: 1, secondary: 2 } as const;
const MOST_IN_ROW = 5;
const MOST_IN_MENU = 25;
const LONGEST_BUTTON = 80;
const LONGEST_OPTION = 100;

/** Its `custom_id` is the bare action, until the state is added. */
type Control = Extract<APIComponentInMessageActionRow, { custom_id: string }>;

interface Scene {
  facts: Facts;
  state: State;
  answer: Answer;
  pages: readonly Page[];
  say: Say;
}

function button(action: string, label: string, isCurrent = false): Control {
  const style = isCurrent ? STYLE.primary : STYLE.secondary;
  return { type: COMPONENT.button, custom_id: action, label: labelOf(label, LONGEST_BUTTON), style };
}

/** A long list is shown a stretch at a time, whose last choice is the first of the next stretch. */
function menu(
  name: 'hero' | 'move' | 'page',
  choices: [string, string][],
  current: State[string],
  say: Say,
): Control[] {
  if (choices.length < 2) return [];
  const size = choices.length > MOST_IN_MENU ? MOST_IN_MENU - 1 : MOST_IN_MENU;
  const chosen = choices.findIndex(([value]) => value === String(current));
  const start = Math.floor(Math.max(chosen, 0) / size) * size;
  const shown = choices.slice(start, start + size);
  const [next = ''] = choices[start + size] ?? choices[0] ?? [];
  if (shown.length < choices.length) shown.push([next, say('discord.more', { count: choices.length - shown.length })]);
  const options = shown.map(([value, label]) => ({
    value,
    label: labelOf(label, LONGEST_OPTION),
    default: value === String(current),
  }));
  return [{ type: COMPONENT.menu, custom_id: name, placeholder: say(`discord.menu.${name}`), options }];
}

/** A plan's goals, or the enemy's phases. */
function variants({ facts, state, answer: { plan, pattern }, say }: Scene): Control[] {
  if (state.view === 'plan') {
    const goals = ['BALANCED', 'DAMAGE', 'SURVIVAL'] as const;
    return goals.map((goal) => button(`goal=${goal}`, say(`discord.goal.${goal}`), goal === plan?.goal));
  }
  const meeting = ['guide', 'fight', 'patterns'].includes(String(state.view)) && enemyOf(facts, state);
  const phases = meeting ? phasesIn(meeting.enemy, meeting.encounter) : [];
  if (phases.length < 2) return [];
  const current = pattern?.phase ?? state.phase;
  return [
    ...(pattern ? [] : [button('phase=', say('discord.button.allPhases'), current === undefined)]),
    ...phases.map((phase) => button(`phase=${phase}`, say('label.phases', { phases: [phase] }), phase === current)),
  ].slice(0, MOST_IN_ROW);
}

function rowsOf(scene: Scene): Control[][] {
  const { facts, state, pages, say } = scene;
  const page = Number(state.page ?? 0);
  const named = (thing: { name: string }): string => say(message('discord.name', { thing }));
  const { enemy, encounter } = enemyOf(facts, state) ?? {};
  const heroes = facts.fighters.filter(({ playable }) => playable);
  const isPlayed = heroes.some((hero) => [undefined, referenceTo(facts, hero, 'HERO')].includes(state.hero as string));
  const views =
    enemy && !enemy.playable && isPlayed ? (['guide', 'fight', 'patterns', 'plan', 'matchup'] as const) : [];

  const own = page === 0 ? variants(scene) : [];
  const next = { ...button(`next=${page + 1}`, say('discord.button.next')), disabled: page === pages.length - 1 };
  const back = { ...button(`back=${Math.max(page - 1, 0)}`, say('discord.button.back')), disabled: page === 0 };
  const place = { ...button('place', say('discord.page', { page: page + 1, pages: pages.length })), disabled: true };
  const turns = pages.length === 1 ? [] : own.length > 0 ? [next] : [back, place, next];
  const switches = views.map((view) => button(`view=${view}`, say(`discord.button.${view}`), view === state.view));
  const contents = pages.map(({ headings }, at): [string, string] => [
    String(at),
    `${at + 1}. ${headings.join(' · ')}`,
  ]);
  const jump = menu('page', contents, page > 0 ? page : undefined, say);
  if (page > 0) return [turns, jump, switches];

  const hasHero = state.view !== 'ask' && state.view !== 'patterns' && state.hero !== undefined;
  const { phase } = parametersOf(state);
  const attacks = (state.view === 'plan' ? [] : (enemy?.moves ?? [])).filter(
    (move) =>
      enemy &&
      isKnownAttack(enemy, move) &&
      (!encounter || (move.encounters?.includes(encounter) ?? true)) &&
      (!phase || (move.phases?.includes(Number(phase)) ?? true)),
  );
  const heroChoices = heroes.map((hero): [string, string] => [referenceTo(facts, hero, 'HERO'), named(hero)]);
  const moveChoices = attacks.map((move): [string, string] => {
    const isShared = attacks.some((other) => other !== move && other.name === move.name);
    return [String(move.number), isShared ? `${named(move)} (#${move.number})` : named(move)];
  });
  return [
    ...(turns.length + own.length <= MOST_IN_ROW ? [[...turns, ...own], jump] : [turns, own]),
    hasHero ? menu('hero', heroChoices, state.hero, say) : [],
    menu('move', moveChoices, state.move, say),
    switches,
  ];
}

/** A card's buttons and menus, which carry `kept`. There are none to give if it is too long for them. */
export function controlsOf(scene: Scene, kept: State): APIActionRowComponent<Control>[] | undefined {
  const rows = rowsOf(scene).filter((row) => row.length > 0);
  if (rows.length === 0) return [];
  const actions = rows.flat().map(({ custom_id }) => custom_id);
  const ids = customIds(kept, actions);
  const withState = (control: Control): Control => ({ ...control, custom_id: ids?.shift() ?? '' });
  return ids && rows.map((row) => ({ type: COMPONENT.row, components: row.map(withState) }));
}
