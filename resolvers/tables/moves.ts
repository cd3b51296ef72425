import type { Static, TObject } from 'typebox';
import { killOf } from '../../core/damage/hazards.ts';
import { CURVE_KINDS, type Facts, type Fighter, isHarmless, type Move, unknownFacts } from '../../core/facts.ts';
import { threatDamage } from '../../core/fights/threats.ts';
import { type Row, rowsOf, rowsOfMove } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { fightersNamed, findFighter, findMove, unknownMove } from '../../core/names/lookups.ts';
import { openingOf } from '../../core/patterns/openings.ts';
import { type Ruleset, rulesetOf } from '../../core/ruleset.ts';
import { factText, optionalText } from '../../core/said.ts';
import { checkPhase, encounterMeant } from '../../core/stats.ts';
import { windowsOf } from '../../core/timeline.ts';
import { moveFlags } from '../../core/verdicts/move-flags.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import { flag, optional, parameters, reference } from '../schema.ts';
import { rulesParameter, verdictParameters } from '../verdicts/parameters.ts';
import { findInRoster, type Roster } from './fighters.ts';
import { knownToAttack, type MoveJudge, moveFilters, selectMoves } from './move-filters.ts';
import { eachCurve, moveFacts, moveSchema, partFacts, type partSchema } from './move-schema.ts';
import { showOrigins } from './provenance.ts';

type ShownMove = Static<typeof moveSchema>;
/** What of a move is the same for every request. */
type MoveTable = Omit<ShownMove, 'damage' | 'against'>;

/** A variant's number is its base move's plus a multiple of this. */
const VARIANT_STEP = 1000;
const CURVES = new Set<string>(CURVE_KINDS);

const UNKNOWN_MOVE = unknownFacts(moveFacts);
const UNKNOWN_PART = unknownFacts(partFacts);

function showPart(facts: Facts, fighter: Fighter, row: Row, ruleset: Ruleset): Static<typeof partSchema> {
  const { number, curves, disputes, origins, ...plain } = row.part;
  return {
    number,
    ...UNKNOWN_PART,
    ...plain,
    timing: plain.timing ? { ...plain.timing, recovers: plain.timing.recovers ?? null } : null,
    note: optionalText(plain.note),
    harmless: isHarmless(row.move, row.part),
    windows: windowsOf(fighter, row, ruleset),
    curves: eachCurve((kind) => {
      const keyframes = curves[kind]?.map(([time, value]) => ({ time, value }));
      return keyframes ? { keyframes, dispute: optionalText(disputes[kind]) } : null;
    }),
    origins: showOrigins(facts, origins, (field) => (CURVES.has(field) ? `curves.${field}` : field)),
  };
}

function buildMove(facts: Facts, fighter: Fighter, move: Move, ruleset: Ruleset): MoveTable {
  const { number, name, parts, origins, ...plain } = move;
  const rows = rowsOfMove(fighter, number) ?? parts.map((part) => ({ move, part }));
  const base = fighter.moves.find((other) => other.number === number % VARIANT_STEP) ?? move;
  return {
    fighter: fighter.id,
    number,
    name,
    // The game has no names for moves. The catalogue translates them, and then sets this.
    lang: 'en',
    ...UNKNOWN_MOVE,
    ...plain,
    note: optionalText(move.note),
    condition: optionalText(move.condition),
    statuses: move.statuses.map(factText),
    claims: move.claims ? { blockable: null, parryable: null, counterable: null, ...move.claims } : null,
    attacks: knownToAttack(move),
    opening: openingOf(move),
    flags: moveFlags(facts, fighter, base, ruleset.name),
    variants: fighter.variants.map((variant) => variant.number).filter((other) => other % VARIANT_STEP === number),
    variantOf: fighter.variants.includes(move) ? number % VARIANT_STEP : null,
    rules: ruleset.name,
    parts: rows.map((row) => showPart(facts, fighter, row, ruleset)),
    origins: showOrigins(facts, origins),
  };
}

/** A GraphQL query may walk every move of every fighter, so each is built once for a snapshot and a ruleset. */
const movesShown = memoize((facts: Facts) =>
  memoize((ruleset: Ruleset) =>
    memoize((fighter: Fighter) => memoize((move: Move) => buildMove(facts, fighter, move, ruleset))),
  ),
);

const moveParameters = {
  fighter: reference('Whose moves: an id, slug, name or alias.'),
  against: optional(
    reference(
      "Whom `damage` is worked out for, as at the game's start. The default is Terrence, and for a hero's moves the first boss.",
    ),
  ),
  journey: verdictParameters.journey,
  rules: rulesParameter,
  lang: langParameter,
};

type MoveQuery = Static<TObject<typeof moveParameters>> & { phase?: number };

interface MoveView extends MoveJudge {
  fighter: Fighter;
  encounter: string | undefined;
  show(move: Move): ShownMove;
}

function usualOpponent({ fighters }: Facts, { playable }: Fighter): Fighter | undefined {
  return fighters.find((other) => (playable ? other.boss && other.kind === 'ENEMY' : other.playable));
}

/** One fighter's moves as a request asks to see them. */
function viewOf(facts: Facts, roster: Roster, input: MoveQuery): MoveView {
  checkLang(facts, input.lang);
  const fighter = findInRoster(facts, roster, input.fighter, 'fighter');
  const encounter = encounterMeant(fighter, input.fighter);
  checkPhase([fighter], input.phase, encounter);
  const victim =
    input.against === undefined
      ? usualOpponent(facts, fighter)
      : findFighter(facts, input.against, fighter.playable ? 'ENEMY' : 'HERO', 'against');
  const stage = {
    journey: input.journey,
    phase: input.phase,
    encounter: encounter ?? encounterMeant(victim, input.against),
  };
  const tableOf = movesShown(facts)(rulesetOf(input.rules))(fighter);
  const damage = memoize((move: Move) => (victim ? threatDamage(fighter, move, victim, stage) : null));
  return {
    fighter,
    encounter,
    damage,
    killsOutright: (move) => !!killOf(fighter, move, stage),
    flags: (move) => tableOf(move).flags,
    show: (move) => ({ ...tableOf(move), damage: damage(move), against: victim?.id ?? null }),
  };
}

const movePageSchema = pageOf(moveSchema);

/** `moves` for the table of all fighters, and `heroMoves` and `enemyMoves` for the other two. */
function nameFor({ side, one }: Roster, noun: 'Move' | 'Moves'): string {
  return side ? `${one}${noun}` : noun.toLowerCase();
}

export function movesOperation(roster: Roster): Operation {
  return defineOperation({
    name: nameFor(roster, 'Moves'),
    summary: `List the moves of one ${roster.one}`,
    description:
      'Each with its parts: their flags, figures, windows and keyframes. A filter leaves out only the moves that are ' +
      'known not to fit, and `flags` says how sure each of the others is. The name of an encounter lists its moves.',
    input: parameters({
      ...moveParameters,
      ...moveFilters,
      variants: optional(flag("Whether to add the variants, such as Viola's red and blue bullets.")),
      ...pageParameters,
    }),
    output: movePageSchema,
    examples: [
      { fighter: roster.example, limit: 1 },
      { fighter: roster.example, blockable: false, sort: 'DAMAGE' },
    ],
    cost({ facts }, { fighter }) {
      const [named] = fightersNamed(facts, fighter, roster.side ?? 'HERO');
      return named ? rowsOf(named).length : 1;
    },
    answer({ facts }, input) {
      const view = viewOf(facts, roster, input);
      const { moves, variants } = view.fighter;
      const filters = { ...input, encounter: view.encounter };
      return paginate(selectMoves(input.variants ? [...moves, ...variants] : moves, filters, view), input, view.show);
    },
  });
}

export function moveOperation(roster: Roster): Operation {
  return defineOperation({
    name: nameFor(roster, 'Move'),
    summary: `Look up a move of one ${roster.one}`,
    description: 'The move with its parts: their flags, figures, windows and keyframes, and the source of each.',
    input: parameters({
      ...moveParameters,
      move: reference('Its number, its name, or a part of its name that fits only it.'),
    }),
    output: moveSchema,
    examples: [{ fighter: roster.example, move: '11' }],
    answer({ facts }, input) {
      const { fighter, show } = viewOf(facts, roster, input);
      const number = findMove(fighter, input.move, 'move');
      const move = [...fighter.moves, ...fighter.variants].find((candidate) => candidate.number === number);
      if (!move) throw unknownMove(fighter, input.move, 'move');
      return show(move);
    },
  });
}
