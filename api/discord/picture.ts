import type { Facts } from '../../core/facts.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { matchupCard, type Picture, rangeMap, timeline } from '../../render/pictures/index.ts';
import type { Answer } from '../../render/reports/index.ts';
import { urlOf } from '../rest/page-links.ts';
import type { State } from './state.ts';
import { parametersOf } from './views.ts';

const LONGEST_URL = 2048;

type Link = [picture: Picture, path: string, input: Record<string, unknown>];

/** The address of the range map, the timeline of the defender's move, or a matchup's table. */
export function pictureOf(facts: Facts, answer: Answer, state: State, origin: string): string | undefined {
  const link = tableOf(answer, state) ?? timelineOf(answer);
  if (!link || origin === '') return undefined;
  const [{ input: schema }, path, own] = link;
  const rules = answer.understood?.rules ?? state.rules;
  const input = Object.entries({ ...own, rules, lang: state.lang === 'en' ? null : state.lang }).filter(
    ([name, value]) => value != null && Object.hasOwn(schema.properties, name),
  );
  // Discord keeps a picture by its address, so the address changes with the facts.
  const url = origin + urlOf(path, { ...Object.fromEntries(input), _: facts.version });
  return url.length <= LONGEST_URL ? url : undefined;
}

function tableOf({ pattern, matchup }: Answer, state: State): Link | undefined {
  if (pattern) {
    const { phase, distance, angle, stance } = pattern;
    const place = distance === null ? {} : { distance, angle };
    return [rangeMap, '/v1/patterns/:enemy.png', { enemy: state.enemy, phase, stance, ...place }];
  }
  if (!matchup) return undefined;
  return [matchupCard, '/v1/matchups/:defender/:attacker.png', parametersOf({ ...state, view: 'matchup' })];
}

function timelineOf(answer: Answer): Link | undefined {
  const { answers, guide, windows, fraction } = answer;
  const advice = guide?.moves.find(({ move }) => move === answers?.move)?.advice;
  const best = answers?.moves.length === 1 ? answers.moves[0]?.ways[0] : undefined;
  const way = advice ? advice.timing && { ...advice, defender: guide?.defender } : best;
  const [window] = windows?.windows ?? [];
  const defender = answer.defender ?? way?.defender ?? window?.defender;
  const move = (answer.using ?? way?.using ?? window)?.move;
  if (!defender || move === undefined) return undefined;
  const mechanic =
    answer.mechanic ?? way?.mechanic ?? MECHANICS.find((each) => MECHANIC_TABLE[each].bands[0] === window?.kind);
  return [timeline, '/v1/timelines/:fighter/:move.png', { fighter: defender.slug, move, fraction, mechanic }];
}
