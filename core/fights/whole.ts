import { distinct } from '../../messages/distinct.ts';
import { type Message, message } from '../../messages/message.ts';
import type { HeroSheet } from '../builds/read.ts';
import { type Sheet, sheetOf } from '../builds/sheet.ts';
import { missingOf } from '../damage/assumptions.ts';
import { inJourney } from '../damage/hazards.ts';
import { between, type End, opposite, usesToEmpty } from '../damage/ranges.ts';
import { EXECUTION_MOVE } from '../damage/strike.ts';
import { eachHit, reworked, type Use } from '../damage/use.ts';
import { type Move, type Range, type SetPiece, sanityOf } from '../facts.ts';
import { factText } from '../said.ts';
import type { WholeFight, WholeStage } from '../shapes.ts';
import { attackCaveat, attackMoves, attackOn } from './attacks.ts';
import { courseOf, gateOf, isBleeding, type Leg } from './course.ts';
import type { UsedMove } from './moves.ts';
import { type Opponent, opponentSaid } from './opponent.ts';
import { type Bout, type Played, playOut, type Round, type Sanity, type Stage } from './play.ts';
import { sanityAgainst } from './sanity.ts';

/** Every hero's Execution strikes twice in the game's tables, which alone give its timing. */
const EXECUTION_STRIKES = 2;

/** The HP that stands in for an unknown, with hits of 1. */
const FINEST = 1_000_000;
const UNDRAINED: Sanity = { start: 1, abnormal: 0, lunatic: 0, cost: 0 };

/** The fight at one end of every range. */
export interface Run {
  bouts: Bout[];
  sanity: Sanity;
  played: Played;
}

export interface Whole extends WholeFight {
  /** The answer as a sentence, and then the stages that a count does not describe. */
  said: Message[];
  /** The slowest and the quickest. Where the damage is unknown they have the smallest hits, and say only when Sanity ends. */
  runs: Run[];
}

/** A breakable part as the victim of a hit. */
export function partSheet({ fighter, block, loadout }: Sheet, { hp, defence }: SetPiece): Sheet | null {
  const typed = { hp: inJourney(hp, block?.journey ?? 1), defence: inJourney(defence, block?.journey ?? 1) };
  return fighter && typed.hp && typed.defence !== undefined ? sheetOf(fighter, block, { ...loadout, typed }) : null;
}

function executionAt(hero: HeroSheet, enemy: Sheet, end: End): number | undefined {
  const move = attackMoves(hero.fighter).find(({ number }) => number === EXECUTION_MOVE);
  const used = move && attackOn(hero, move, enemy, {});
  if (!used) return 0;
  const isTimed = used.blows.some(({ row }) => row.part.timing);
  return used.damage ? used.damage[end] * (isTimed ? 1 : EXECUTION_STRIKES) : undefined;
}

function roundAt(hero: HeroSheet, enemy: Sheet, attack: Use, gate: SetPiece, end: End): Round | null {
  const part = partSheet(enemy, gate);
  const onPart = part && usesToEmpty(part.stats.hp, reworked(attack, { victim: part, given: {} }).damage);
  const execution = executionAt(hero, enemy, end);
  if (!part?.stats.hp || !onPart || execution === undefined) return null;
  const passedOn = part.stats.hp.min * (gate.factor?.[end] ?? 0);
  const round = { parts: gate.count ?? 1, usesForEach: onPart[opposite(end)], passedOn, execution };
  return round.parts * passedOn + execution > 0 ? round : null;
}

/** The `min` end deals the least: where phases share a leg, that of the toughest. */
function boutsAt(hero: HeroSheet, opponent: Opponent, legs: readonly Leg[], attack: Use, end: End): Bout[] | null {
  const usesOn = (victim: Sheet): Use => (victim === attack.blows[0]?.victim ? attack : reworked(attack, { victim }));
  const bouts = legs.map((leg): Bout | null => {
    const uses = leg.phases.map((phase) => usesOn(opponent.sheetIn(phase)));
    uses.sort((a, b) => (a.damage?.[end] ?? 0) - (b.damage?.[end] ?? 0));
    const use = uses.every(({ damage }) => damage) ? uses.at(end === 'min' ? 0 : -1) : undefined;
    const enemy = opponent.sheetIn(leg.phases[0]);
    const [hp, hits, gate] = [
      enemy.stats.hp?.[opposite(end)],
      use && eachHit(use, ({ working }) => working?.[end].damage),
      gateOf(leg.pieces),
    ];
    const round = gate && roundAt(hero, enemy, attack, gate, end);
    return hp && hits && round !== null ? { leg, hp, hits, round } : null;
  });
  return bouts.every((bout) => bout !== null) ? bouts : null;
}

/** What a count of uses leaves out or stands on, each as a clause. */
function provisosOf({ pieces }: Leg, { fighter: enemy }: Opponent): Message[] {
  return distinct(
    pieces.map(({ kind, subject, summons, answers }) => {
      if (kind === 'HEAL' && subject === 'BY') return message('whole.unlessHealed');
      return kind === 'SUMMON' && !!summons && answers?.includes('KILL') && message('whole.plusSummons', { enemy });
    }),
  );
}

interface Counted {
  stage: Stage;
  uses: Range | null;
  rounds: Range;
}

/** A stage that one run never reaches takes no uses in it. */
function countedStages([slow, quick]: readonly Run[]): Counted[] {
  const [longer = [], shorter = []] = [slow, quick]
    .map((run) => run?.played.stages ?? [])
    .sort((a, b) => b.length - a.length);
  return longer.map((stage, index) => {
    const other = shorter[index] ?? { uses: 0, rounds: 0 };
    const uses = stage.uses === null || other.uses === null ? null : between(stage.uses, other.uses);
    return { stage, uses, rounds: between(stage.rounds, other.rounds) };
  });
}

function roundSaid(runs: readonly Run[], gate: SetPiece | undefined, move: Move): Message {
  const [slow, quick] = runs.map(({ bouts }) => bouts[0]?.round);
  const span = (figure: keyof Round): Range => between(slow?.[figure] ?? 0, quick?.[figure] ?? 0);
  const damage = span('execution');
  const part = factText(gate?.name ?? '');
  return message('whole.round', {
    part,
    parts: span('parts'),
    uses: span('usesForEach'),
    move,
    damage: damage.max ? damage : null,
  });
}

function stageSaid({ stage, uses, rounds }: Counted, runs: readonly Run[], opponent: Opponent, move: Move): Message {
  const { kind, leg, hp } = stage;
  const { finale, standIn, healsTo } = leg;
  const phase = (runs[0]?.bouts.length ?? 0) > 1 ? leg.phases[0] : null;
  const told = { enemy: opponentSaid(opponent), phase, move, share: finale?.atHp?.[0] };
  if (kind === 'IMMUNE') return message('whole.immune', told);
  if (!uses) return message('whole.standIn', { summons: factText(standIn?.name ?? ''), ...told });
  if (kind === 'ROUNDS')
    return message('whole.rounds', { rounds, round: roundSaid(runs, gateOf(leg.pieces), move), ...told });
  if (kind === 'HITS' || !finale) {
    const endsLunatic = healsTo !== undefined && runs.some(({ played }) => played.change);
    return message('whole.hits', { uses, endsLunatic, provisos: provisosOf(leg, opponent), ...told });
  }
  const share = finale.atHp?.[0] ?? 0;
  if (!isBleeding(finale))
    return message('whole.race', { ...told, share, uses, hp: Math.ceil(hp), seconds: finale.seconds ?? 0 });
  const ending = leg.pieces.find(({ subject }) => subject === 'DIES_AFTER_MOVE');
  const seconds = (share - (ending?.atHp?.[0] ?? 0)) / (finale.shares?.[0] ?? 1);
  const last = opponent.fighter.moves.find(({ number }) => number === ending?.moves?.[0]);
  return message('whole.bleeds', { ...told, share, seconds, last });
}

function sumOf(runs: readonly Run[], figure: (stage: Stage) => number): Range {
  const [slow = 0, quick = 0] = runs.map(({ played }) => played.stages.reduce((sum, stage) => sum + figure(stage), 0));
  return between(slow, quick);
}

/** The entire fight with one attack: its phases, heals, bars and set pieces. */
export function wholeFight(
  hero: HeroSheet,
  opponent: Opponent,
  attack: UsedMove | undefined,
  sanityBar?: number,
): Whole {
  const { fighter, stage } = opponent;
  const legs = courseOf(fighter, stage.encounter);
  const rule = sanityOf(fighter, stage.encounter);
  const cast = { hero: hero.fighter, enemy: opponentSaid(opponent) };
  let isCounted = true;
  const runs = (['min', 'max'] as const).flatMap((end): Run[] => {
    const known = sanityAgainst(hero, rule, sanityBar, opposite(end));
    const bouts = attack && boutsAt(hero, opponent, legs, attack, end);
    isCounted &&= !!bouts && (!!known || rule?.startsPhase === undefined);
    if (!bouts && legs.some(({ pieces }) => gateOf(pieces))) return [];
    const sanity = known ?? UNDRAINED;
    const played = bouts ?? legs.map((leg) => ({ leg, hp: FINEST, hits: [1] }));
    return [{ bouts: played, sanity, played: playOut(played, sanity) }];
  });
  if (!attack || !isCounted) {
    const [lacking] = attack?.blows.flatMap((blow) => missingOf(blow)) ?? [];
    const fact = lacking?.fact ?? (hero.stats.sanity ? null : message('whole.maxSanity'));
    const text = message('whole.unknown', { fact, ...cast });
    return { uses: null, stages: [{ phase: null, uses: null, rounds: null, text }], said: [text], runs };
  }

  const { move } = attack;
  const counted = countedStages(runs);
  const stages = counted.map(
    (each): WholeStage => ({
      phase: each.stage.leg.phases.length === 1 ? each.stage.leg.phases[0] : null,
      uses: each.uses,
      rounds: each.stage.kind === 'ROUNDS' ? each.rounds : null,
      text: stageSaid(each, runs, opponent, move),
    }),
  );
  const textsOf = (...kinds: Stage['kind'][]): Message[] =>
    stages.filter((_, index) => kinds.some((kind) => kind === counted[index]?.stage.kind)).map(({ text }) => text);
  if (stages.some(({ uses }) => !uses)) {
    return {
      uses: null,
      stages,
      said: [message('whole.uncounted', cast), ...textsOf('STAND_IN', 'HITS', 'FINALE')],
      runs,
    };
  }
  const uses = sumOf(runs, (each) => each.uses ?? 0);
  const gate = gateOf(legs[0]?.pieces ?? []);
  if (gate) {
    const rounds = sumOf(runs, (each) => each.rounds);
    return {
      uses,
      stages,
      said: [message('whole.byRounds', { rounds, round: roundSaid(runs, gate, move), ...cast })],
      runs,
    };
  }
  const byPhase = counted.flatMap(({ stage: { kind, leg }, uses: some }) =>
    kind === 'HITS' && some?.max ? message('whole.inPhase', { uses: some, phase: leg.phases[0] }) : [],
  );
  const provisos = distinct([
    attackCaveat(attack),
    ...counted.flatMap(({ stage: { leg } }) => provisosOf(leg, opponent)),
  ]);
  const kill = message('whole.kill', { uses, move, byPhase: byPhase.length > 1 ? byPhase : null, provisos, ...cast });
  return { uses, stages, said: [kill, ...textsOf('FINALE')], runs };
}
