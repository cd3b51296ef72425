import type { Static } from 'typebox';
import { type Facts, type Fighter, isUsedIn, type Move } from '../../core/facts.ts';
import { isKnownAttack } from '../../core/guides/attacks.ts';
import { firstFew, namesOf, sentences } from '../../core/guides/words.ts';
import { type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { fighterOf, harmfulRows, isAttack } from '../../core/lookup.ts';
import { MECHANIC_TABLE, type Mechanic } from '../../core/mechanics.ts';
import { counted, has, listed, nameOf, possessiveOf, sentence } from '../../core/wording.ts';
import type { moveSchema } from '../../resolvers/tables/move-schema.ts';
import type { Asked, Query } from '../targets.ts';
import { figureText, roundedUp, stageText, type Wording } from './wording.ts';

export type ShownMove = Static<typeof moveSchema>;

const MOVES_NAMED = 12;
const STATUS_OF: Record<string, string> = { fire: 'burn' };

/** The moves that the question's words pick, beyond what the request's filters can. */
export function movesMeant(moves: ShownMove[], reading: Asked | undefined): ShownMove[] {
  if (!reading) return moves;
  const { roles, about = [], clues } = reading;
  if (roles.moves.length > 0) return moves.filter(({ number }) => roles.moves.includes(number));
  if (about.includes('ranged'))
    return moves.filter(({ shots, ranged }) => (shots ? shots.length > 0 : !!ranged) !== clues.isNegated);
  const word = clues.asking.find(({ sets }) => sets.word && about.includes(sets.word))?.sets.word;
  if (word) return moves.filter(({ name }) => name.toLowerCase().includes(word));
  const elements = clues.elements.filter((element) => about.includes(element));
  const isOf = ({ damageTypes, statuses }: ShownMove, element: string): boolean =>
    !!damageTypes?.some((type) => type === element.toUpperCase()) ||
    statuses.some((status) => status.toLowerCase().startsWith(STATUS_OF[element] ?? element));
  return elements.length === 0 ? moves : moves.filter((move) => elements.some((element) => isOf(move, element)));
}

/** An enemy's table also holds moves that no source has seen it use, such as an Execution. */
function attacksIn(fighter: Fighter, stage: Asked['stage']): Move[] {
  return fighter.moves.filter(
    (move) => isAttack(move) && (fighter.playable || isKnownAttack(fighter, move)) && isUsedIn(move, stage) !== false,
  );
}

function flagText(fighter: Fighter, shown: readonly ShownMove[], mechanic: Mechanic, { clues, stage }: Asked): string {
  const { flag, participle } = MECHANIC_TABLE[mechanic];
  const all = attacksIn(fighter, stage);
  const those = (...likelihoods: Likelihood[]): Move[] =>
    all.filter((move) =>
      shown.some((each) => each.number === move.number && flag && likelihoods.includes(likelihoodOf(each.flags[flag]))),
    );
  const [sure, likely, open] = [
    those(clues.isNegated ? 'NO' : 'YES'),
    those(clues.isNegated ? 'PROBABLY_NOT' : 'PROBABLY'),
    those('EITHER_WAY'),
  ];
  const isSettled = those('PROBABLY', 'EITHER_WAY', 'PROBABLY_NOT').length === 0;
  const named = (some: Move[]): string => firstFew(namesOf(some, all), MOVES_NAMED);
  const attacks = `${possessiveOf(fighter)} ${counted(all.length, 'attack')}${stageText({ phase: stage.phase })}`;
  const can = `${clues.isNegated ? "can't" : 'can'} be ${participle}`;
  const [each, none] = [
    `each of ${attacks} has a hit that can be ${participle}`,
    `none of ${attacks} can be ${participle}`,
  ];
  let lead = `${isSettled ? '' : 'at least '}${sure.length} of ${attacks} ${can}: ${named(sure)}`;
  if (sure.length === all.length) lead = clues.isNegated ? none : each;
  if (sure.length === 0)
    lead = !isSettled ? `the facts don't settle which of ${attacks} ${can}` : clues.isNegated ? each : none;
  if (sure.length + likely.length + open.length === 0 && !isSettled) lead = `probably ${clues.isNegated ? each : none}`;
  return sentences([
    lead,
    likely.length > 0 && `${named(likely)} probably ${can}`,
    open.length > 0 && `it could go either way for ${named(open)}`,
    mechanic === 'COUNTER' &&
      !clues.isNegated &&
      sure.length + likely.length > 0 &&
      'a counter also needs a higher priority than the attack has',
  ]);
}

/** `moves` come with the hardest first. */
function hardestText(facts: Facts, fighter: Fighter, moves: readonly ShownMove[], { stage }: Asked): string {
  const [first, ...rest] = moves.flatMap(({ name, damage, against }) =>
    damage?.max && against ? { name, damage: figureText(roundedUp(damage)), against } : [],
  );
  if (!first) return sentence(`the damage of ${possessiveOf(fighter)} attacks is unknown`);
  const victim = fighterOf(facts, first.against);
  const entries = rest.map(({ name, damage }) => `${name} (${damage})`);
  return sentences([
    `${possessiveOf(fighter)} hardest hit is ${first.name}: ${first.damage} damage to ${nameOf(victim)}${stageText(stage)}, if all of it lands`,
    entries.length > 0 && `then ${entries.length > 1 ? 'come' : 'comes'} ${listed(entries.slice(0, 3))}`,
    entries.length > 3 && `the mildest is ${entries.at(-1)}`,
    `${nameOf(fighter.playable ? fighter : victim)} is as at the game's start`,
  ]);
}

function describe(
  facts: Facts,
  fighter: Fighter,
  move: Move,
  { damage, against }: ShownMove,
  topics: readonly string[],
): string {
  const rows = isAttack(move) ? harmfulRows(fighter, move) : [];
  const figures = (field: 'priority' | 'poiseDamage' | 'resilienceDamage' | 'guardBreak'): string => {
    const whole = (field === 'poiseDamage' || field === 'guardBreak') && move[field];
    return (
      listed([...new Set(rows.flatMap(({ part }) => part[field] ?? []))].map(String), 'or') ||
      (whole ? figureText(whole) : '')
    );
  };
  const cost = (field: 'staminaCost' | 'rageCost'): number =>
    fighter.playable ? Math.max(0, ...move.parts.map((part) => part[field] ?? 0)) : 0;
  const { min, max } = move.startRange ?? {};
  const types = listed(move.damageTypes?.map((type) => type.toLowerCase()) ?? []);
  const clauses = [
    topics.includes('priority') &&
      `has ${figures('priority') ? `priority ${figures('priority')}` : 'an unknown priority'}`,
    topics.includes('poise') && `does ${figures('poiseDamage') || 'unknown'} Poise damage a hit`,
    topics.includes('resilience') && `does ${figures('resilienceDamage') || 'unknown'} Resilience damage a hit`,
    topics.includes('guard-break') && `has a guard break of ${figures('guardBreak') || 'unknown size'}`,
    cost('staminaCost') > 0
      ? `costs up to ${cost('staminaCost')} stamina a part`
      : topics.includes('stamina') && 'has no known stamina cost',
    cost('rageCost') > 0 && `costs ${cost('rageCost')} Rage`,
    rows.length > 0 ? `has ${counted(rows.length, 'part')} that can hit` : 'hits nothing itself',
    damage &&
      against &&
      `does ${figureText(roundedUp(damage))} ${types ? `${types} ` : ''}damage to ${nameOf(fighterOf(facts, against))}`,
    move.statuses.length > 0 && `inflicts ${listed(move.statuses)}`,
    min !== undefined && `starts from ${max ? `${min} to ${max} m` : `${min} m or more`} away`,
  ];
  return sentence(
    `${possessiveOf(fighter)} ${move.name} ${listed(clauses.filter((clause) => typeof clause === 'string'))}`,
  );
}

export function movesWording(facts: Facts, shown: readonly ShownMove[], { reading, mechanic }: Query): Wording {
  const fighter = reading?.roles.subject;
  if (!reading || !fighter) return { summary: sentence(counted(shown.length, 'move')) };
  const { roles, about = [], clues, stage } = reading;
  if (roles.moves.length > 0) {
    const texts = shown.flatMap((each) => {
      const move = [...fighter.moves, ...fighter.variants].find(({ number }) => number === each.number);
      return move ? describe(facts, fighter, move, each, clues.topics) : [];
    });
    return {
      summary:
        texts.join(' ') || sentence(`${has(fighter)} no move ${roles.moves[0]}${stageText({ phase: stage.phase })}`),
    };
  }
  if (about.includes('damage')) return { summary: hardestText(facts, fighter, shown, reading) };
  if (mechanic) return { summary: flagText(fighter, shown, mechanic, reading) };
  const attacks = attacksIn(fighter, stage).filter((move) => shown.some(({ number }) => number === move.number));
  const sort = listed(
    about.map((word) => (word === 'ranged' && clues.isNegated ? 'melee' : word)),
    'or',
  );
  const noun = `${sort} attack`.trim();
  const names = attacks.length > 0 ? `: ${firstFew(namesOf(attacks, attacks), MOVES_NAMED)}` : '';
  return {
    summary: sentence(
      `${has(fighter)} ${attacks.length > 0 ? counted(attacks.length, noun) : `no known ${noun}`}${stageText({ phase: stage.phase })}${names}`,
    ),
  };
}
