import type { Static } from 'typebox';
import { killSaid } from '../../core/damage/hazards.ts';
import { hitsOf } from '../../core/damage/use.ts';
import { type Facts, type Fighter, isUsedIn, type Move, setPiecesOf } from '../../core/facts.ts';
import { isKnownAttack } from '../../core/guides/attacks.ts';
import { namesOf } from '../../core/guides/words.ts';
import { type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { fighterOf, harmfulRows, isAttack } from '../../core/lookup.ts';
import { MECHANIC_TABLE, type Mechanic } from '../../core/mechanics.ts';
import { type Message, message, type Value } from '../../messages/message.ts';
import type { moveSchema } from '../../resolvers/tables/move-schema.ts';
import type { Asked, Query } from '../targets.ts';
import { elementSaid, firstFew, listing, roundedUp, stageOf, startRangeSaid, told, type Wording } from './wording.ts';

export type ShownMove = Static<typeof moveSchema>;

const MOVES_NAMED = 12;
const STATUS_OF: Record<string, string> = { fire: 'burn' };

/** The moves that the question's words pick, beyond what the request's filters can. */
export function movesMeant(facts: Facts, moves: ShownMove[], reading: Asked | undefined): ShownMove[] {
  if (!reading) return moves;
  const { roles, about = [], clues } = reading;
  if (roles.moves.length > 0) return moves.filter(({ number }) => roles.moves.includes(number));
  if (about.includes('ranged'))
    return moves.filter(({ shots, ranged }) => (shots ? shots.length > 0 : !!ranged) !== clues.isNegated);
  const word = clues.asking.find(({ sets }) => sets.word && about.includes(sets.word))?.sets.word;
  if (word) return moves.filter(({ name }) => name.toLowerCase().includes(word));
  const elements = clues.elements.filter((element) => about.includes(element));
  const statusesOf = ({ fighter, number }: ShownMove): string[] =>
    fighterOf(facts, fighter).moves.find((move) => move.number === number)?.statuses ?? [];
  const isOf = (move: ShownMove, element: string): boolean =>
    !!move.damageTypes?.some((type) => type === element.toUpperCase()) ||
    statusesOf(move).some((status) => status.toLowerCase().startsWith(STATUS_OF[element] ?? element));
  return elements.length === 0 ? moves : moves.filter((move) => elements.some((element) => isOf(move, element)));
}

/** An enemy's table also holds moves that no source has seen it use, such as an Execution. */
function attacksIn(fighter: Fighter, stage: Asked['stage']): Move[] {
  return fighter.moves.filter(
    (move) => isAttack(move) && (fighter.playable || isKnownAttack(fighter, move)) && isUsedIn(move, stage) !== false,
  );
}

/** Says why there are fewer names than attacks. */
function formsSaid(moves: readonly Move[], all: readonly Move[]): Message | false {
  const { length } = namesOf(moves, all);
  return length < moves.length && length <= MOVES_NAMED && message('ask.moves.forms');
}

function flagWording(
  fighter: Fighter,
  shown: readonly ShownMove[],
  mechanic: Mechanic,
  { clues, stage }: Asked,
): Wording {
  const { flag } = MECHANIC_TABLE[mechanic];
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
  const named = (some: Move[]): readonly Value[] => firstFew(namesOf(some, all), MOVES_NAMED);
  const { isNegated } = clues;
  const scope = { fighter, count: all.length, phase: stage.phase, mechanic, isNegated };
  const rest = [
    likely.length > 0 && message('ask.moves.likely', { ...scope, moves: named(likely) }),
    open.length > 0 && message('ask.eitherWay', { moves: named(open) }),
    mechanic === 'COUNTER' && !isNegated && sure.length + likely.length > 0 && message('ask.moves.needsPriority'),
  ];
  if (sure.length > 0 && sure.length < all.length)
    return listing(
      message('ask.moves.flagged', { ...scope, isSettled, some: sure.length }),
      named(sure),
      formsSaid(sure, all),
      ...rest,
    );
  if (sure.length === 0 && likely.length + open.length > 0) return told(message('ask.moves.unsettled', scope), ...rest);
  const isEach = sure.length > 0 !== isNegated;
  return told(
    message(isEach ? 'ask.moves.all' : 'ask.moves.none', { ...scope, isSure: isSettled }),
    isEach && message('ask.moves.named', { moves: named(all) }),
    isEach && formsSaid(all, all),
    ...rest,
  );
}

/** `moves` come with the hardest first. */
function hardestWording(facts: Facts, fighter: Fighter, moves: readonly ShownMove[], { stage }: Asked): Wording {
  const kills = setPiecesOf(fighter, stage).filter(({ kind }) => kind === 'INSTANT_KILL');
  const outright = kills.map((piece) => killSaid(fighter, piece));
  const [first, ...rest] = moves.flatMap(({ number, name, damage, against }) =>
    damage?.max && against && !kills.some((piece) => piece.moves?.includes(number))
      ? { name, figure: roundedUp(damage), against }
      : [],
  );
  if (!first) return told(...outright, message('ask.moves.hardestUnknown', { fighter }));
  const victim = fighterOf(facts, first.against);
  const entries = rest.map((each) => message('ask.figureOf', each));
  const [mildest] = entries.slice(3).reverse();
  return told(
    ...outright,
    message('ask.moves.hardest', { fighter, move: first.name, damage: first.figure, victim, ...stageOf(stage) }),
    entries.length > 0 && message('ask.moves.next', { count: entries.length, moves: entries.slice(0, 3) }),
    mildest && message('ask.moves.mildest', { move: mildest }),
    message('ask.moves.unbuilt', { hero: fighter.playable ? fighter : victim }),
  );
}

const FIGURE_OF_TOPIC = {
  priority: 'priority',
  poise: 'poiseDamage',
  resilience: 'resilienceDamage',
  'guard-break': 'guardBreak',
} as const;

function describe(facts: Facts, fighter: Fighter, move: Move, shown: ShownMove, topics: readonly string[]): Message {
  const { damage, against } = shown;
  const rows = isAttack(move) ? harmfulRows(fighter, move) : [];
  const asked = Object.entries(FIGURE_OF_TOPIC).flatMap(([topic, field]) => {
    const ofParts = [...new Set(rows.flatMap(({ part }) => part[field] ?? []))];
    const whole = (field === 'poiseDamage' || field === 'guardBreak') && move[field];
    const figures = ofParts.length === 0 && whole ? [whole] : ofParts;
    return topics.includes(topic) ? message(`ask.move.${field}`, { figures }) : [];
  });
  const cost = (field: 'staminaCost' | 'rageCost'): number =>
    fighter.playable ? Math.max(0, ...move.parts.map((part) => part[field] ?? 0)) : 0;
  const hits = rows.reduce((sum, row) => sum + hitsOf(row), 0);
  const types = move.damageTypes?.map(elementSaid);
  const clauses = [
    ...asked,
    (cost('staminaCost') > 0 || topics.includes('stamina')) &&
      message('ask.move.stamina', { cost: cost('staminaCost') }),
    cost('rageCost') > 0 && message('ask.move.rage', { cost: cost('rageCost') }),
    (rows.length > 0 || !damage?.max) && message('ask.move.parts', { count: rows.length }),
    hits > rows.length && message('ask.move.hits', { count: hits }),
    damage &&
      against &&
      message('ask.move.damage', { damage: roundedUp(damage), types, victim: fighterOf(facts, against) }),
    move.statuses.length > 0 && message('ask.move.statuses', { statuses: move.statuses }),
    startRangeSaid(move.startRange),
  ];
  return message('ask.move.described', { fighter, move, clauses: clauses.flatMap((clause) => clause || []) });
}

export function armouredSaid(hero: Fighter): Message {
  const moves = hero.moves.filter((move) => isAttack(move) && move.parts.some(({ armour }) => armour));
  return message('ask.fighter.armoured', { hero, moves: firstFew(namesOf(moves, hero.moves), MOVES_NAMED) });
}

export function movesWording(facts: Facts, shown: readonly ShownMove[], { reading, mechanic }: Query): Wording {
  const fighter = reading?.roles.subject;
  if (!reading || !fighter) return told(message('ask.moves.count', { count: shown.length }));
  const { roles, about = [], clues, stage } = reading;
  const { phase } = stage;
  const [number] = roles.moves;
  if (number !== undefined) {
    const described = shown.flatMap((each) => {
      const move = [...fighter.moves, ...fighter.variants].find((own) => own.number === each.number);
      return move ? describe(facts, fighter, move, each, clues.topics) : [];
    });
    return told(
      fighter.playable && clues.topics.includes('poise') && !clues.has('damage') && armouredSaid(fighter),
      ...described,
      described.length === 0 && message('ask.moves.absent', { fighter, move: number, phase }),
    );
  }
  if (about.includes('damage')) return hardestWording(facts, fighter, shown, reading);
  if (mechanic) return flagWording(fighter, shown, mechanic, reading);
  const attacks = attacksIn(fighter, stage).filter((move) => shown.some((each) => each.number === move.number));
  const sorts = about.map((word) => {
    if (word === 'ranged') return message('ask.moves.sort', { isRanged: !clues.isNegated });
    return clues.elements.includes(word)
      ? elementSaid(word)
      : (clues.asking.find(({ sets }) => sets.word)?.text ?? word);
  });
  const lead = message(sorts.length > 0 ? 'ask.moves.attacksOfSort' : 'ask.moves.attacks', {
    fighter,
    count: attacks.length,
    sorts,
    phase,
  });
  const names = namesOf(attacks, attacks);
  return listing(lead, names, names.length < attacks.length && message('ask.moves.forms'));
}
