import type { Answered } from '../../ask/answer.ts';
import type { Facts } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';
import { referenceTo } from '../../core/names/lookups.ts';

interface Picture {
  path: string;
  input: Record<string, unknown>;
}

/** The timeline of the defender's move, or else a matchup's card. */
export function pictureOf(facts: Facts, answer: Answered, talents: unknown): Picture | undefined {
  return timelineOf(answer) ?? cardOf(facts, answer, talents);
}

function timelineOf(answer: Answered): Picture | undefined {
  const { answers, windows, fraction } = answer;
  const way = answers?.moves.length === 1 ? answers.moves[0]?.ways[0] : undefined;
  const [window] = windows?.windows ?? [];
  const defender = answer.defender ?? way?.defender ?? window?.defender;
  const move = (answer.using ?? way?.using ?? window)?.move;
  if (!defender || move === undefined) return undefined;
  const mechanic =
    answer.mechanic ?? way?.mechanic ?? MECHANICS.find((each) => MECHANIC_TABLE[each].bands[0] === window?.kind);
  const input = { fighter: defender.slug, move, ...(fraction !== null && { fraction }), ...(mechanic && { mechanic }) };
  return { path: '/v1/timelines/:fighter/:move.png', input };
}

function cardOf(facts: Facts, { matchup, guide }: Answered, talents: unknown): Picture | undefined {
  const { defender, attacker } = matchup ?? guide ?? {};
  if (!defender || !attacker) return undefined;
  const input = {
    defender: defender.slug,
    attacker: referenceTo(facts, fighterOf(facts, attacker.id), 'ENEMY'),
    ...(talents !== undefined && { talents }),
  };
  return { path: '/v1/matchups/:defender/:attacker.png', input };
}
