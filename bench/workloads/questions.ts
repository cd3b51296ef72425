import type { Facts, Fighter } from '../../core/facts.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import { type Call, containing } from '../harness/load.ts';
import { shuffled } from '../harness/rounds.ts';

export interface Question {
  mechanic: Mechanic;
  defender: string;
  attacker: string;
  move: number | undefined;
  fraction: number;
}

/** Stepping by a number that shares no factor with a million visits each millionth once. */
const FRACTIONS = { count: 1_000_000, step: 618_033 };

const FIELDS = '{ verdict reason summary fraction window { start end } checks { code status detail } }';

export const heroesOf = ({ fighters }: Facts): Fighter[] => fighters.filter(({ playable }) => playable);

export const enemiesOf = ({ fighters }: Facts): Fighter[] =>
  fighters.filter(({ playable, moves }) => !playable && moves.length > 0);

/** Gives the items in turn, without end. */
export function cycle<Item>(items: readonly Item[]): () => Item {
  let index = 0;
  return () => items[index++ % items.length] as Item;
}

/** Every mechanic, hero and enemy move in a random order, each time at a new fraction. */
export function questions(facts: Facts): () => Question {
  const attacks = enemiesOf(facts).flatMap(({ slug, moves }) => moves.map(({ number }) => ({ slug, number })));
  const defences = heroesOf(facts).flatMap(({ slug }) => MECHANICS.map((mechanic) => ({ slug, mechanic })));
  const nextPair = cycle(shuffled(attacks.flatMap((attack) => defences.map((defence) => ({ attack, defence })))));
  let millionths = 0;
  return () => {
    const { attack, defence } = nextPair();
    millionths = (millionths + FRACTIONS.step) % FRACTIONS.count;
    const fraction = millionths / FRACTIONS.count;
    return { mechanic: defence.mechanic, defender: defence.slug, attacker: attack.slug, move: attack.number, fraction };
  };
}

/** No two questions share a fraction, so a reply that repeats it answers this one. */
function echoing({ fraction }: Question): Call['accepts'] {
  return containing(`"fraction":${fraction},`);
}

export function verdictPath(mechanic: Mechanic): string {
  return `/v1/verdicts/${mechanic.toLowerCase().replace('_', '-')}`;
}

export function restCall(question: Question): Call {
  const { mechanic, defender, attacker, move, fraction } = question;
  const path = `${verdictPath(mechanic)}?defender=${defender}&attacker=${attacker}&move=${move}&fraction=${fraction}`;
  return { path, accepts: echoing(question) };
}

export function batchCall(queries: Question[]): Call {
  const accepts = (body: Buffer): boolean => {
    const { results } = JSON.parse(body.toString()) as { results: Question[] };
    return queries.every(({ fraction }, index) => results[index]?.fraction === fraction);
  };
  return { path: '/v1/verdicts', body: JSON.stringify({ queries }), accepts };
}

export function variablesCall(question: Question, name = 'Verdict'): Call {
  const { mechanic, ...variables } = question;
  const declared = '$defender: ID!, $attacker: ID, $move: ID, $fraction: Fraction';
  const given = 'defender: $defender, attacker: $attacker, move: $move, fraction: $fraction';
  const query = `query ${name}(${declared}) { ${MECHANIC_TABLE[mechanic].field}(${given}) ${FIELDS} }`;
  return { path: '/graphql', body: JSON.stringify({ query, variables }), accepts: echoing(question) };
}

export function literalsCall(question: Question): Call {
  const { mechanic, defender, attacker, move, fraction } = question;
  const given = `defender: "${defender}", attacker: "${attacker}", move: ${move}, fraction: ${fraction}`;
  const query = `{ ${MECHANIC_TABLE[mechanic].field}(${given}) ${FIELDS} }`;
  return { path: '/graphql', body: JSON.stringify({ query }), accepts: echoing(question) };
}

/** The table of every hero against every enemy, in a random order. */
export function matchupCalls(facts: Facts): Call[] {
  const pairs = heroesOf(facts).flatMap((hero) => enemiesOf(facts).map((enemy) => [hero.slug, enemy.slug]));
  return shuffled(pairs).map(([hero, enemy]) => ({
    path: `/v1/matchups/${hero}/${enemy}`,
    accepts: (body) => body.includes(`"slug":"${hero}"`) && body.includes(`"slug":"${enemy}"`),
  }));
}
