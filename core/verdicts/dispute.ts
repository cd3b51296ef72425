import { type Message, message } from '../../messages/message.ts';
import { answerSaid } from '../likelihood.ts';
import type { PartVerdict } from '../shapes.ts';
import { asChance } from './chance.ts';
import { coverageOf, type Judgement, type Sides } from './judgement.ts';
import type { CheckRule } from './mechanic.ts';
import { type Result, statusIn } from './result.ts';

// A YES or a NO must hold by the counter article and by the game's scripts. Anything else is a dispute.

/** The scripts are what the game runs, but they come from one version of it, and were read rather than played. */
const TRUST_IN_SCRIPTS = 0.9;

type Ruling = Pick<PartVerdict, 'verdict' | 'chance' | 'reason'>;

function areAlike(one: Ruling, other: Ruling | undefined): boolean {
  return one.verdict === other?.verdict && one.chance === other.chance;
}

function weighed(game: Ruling, article: Ruling, trust: number): Ruling {
  if (areAlike(game, article)) return { verdict: game.verdict, chance: game.chance, reason: game.reason };
  const share = ({ verdict, chance }: Ruling): number => chance ?? Number(verdict === 'YES');
  return {
    verdict: 'UNCERTAIN',
    chance: asChance(trust * share(game) + (1 - trust) * share(article)),
    reason: game.verdict === article.verdict ? game.reason : 'DISPUTED',
  };
}

/** The checks that come out differently. */
export function contested({ game, article }: Pick<Sides, 'game' | 'article'>): CheckRule[] {
  return game.rules.checks.filter((check) => statusIn(game.result, check) !== statusIn(article.result, check));
}

/** The side whose move and row a disputed answer shows: the scripts, unless by them nothing works. */
export function shownSide({ game, article }: Sides): Judgement {
  return game.verdict === 'NO' ? article : game;
}

/** One judgement from two. `game` was made in the situation that was asked about. */
export function reconciled(game: Judgement, article: Judgement): Judgement {
  if (areAlike(game, article) && game.parts.every((part, index) => areAlike(part, article.parts[index]))) return game;
  const { situation, mechanic, rules } = game;
  const open = contested({ game, article });
  const sides = { game, article, isInconclusive: open.some((check) => check.isInconclusive?.(situation)) };
  const trust = sides.isInconclusive ? 0.5 : TRUST_IN_SCRIPTS;
  const { verdict, chance, reason } = weighed(game, article, trust);
  const { option, row } = shownSide(sides);
  const answerable = {
    atLeast: Math.min(game.answerable.atLeast, article.answerable.atLeast),
    atMost: Math.max(game.answerable.atMost, article.answerable.atMost),
    of: game.answerable.of,
  };
  const parts = game.parts.map((part, index) => ({ ...part, ...weighed(part, article.parts[index] ?? part, trust) }));
  const unknown = rules.checks.filter((check) => open.includes(check) || game.result.unknown.includes(check));
  const result: Result = reason === 'DISPUTED' ? { failed: [], unknown } : game.result;
  const coverage = coverageOf(verdict, answerable);
  return {
    mechanic,
    situation,
    option,
    row,
    verdict,
    chance,
    coverage,
    reason,
    answerable,
    parts,
    rules,
    result,
    sides,
  };
}

function clauseOf(side: Judgement, check: CheckRule): Message {
  return check.explain(side, statusIn(side.result, check)).clause;
}

/** How each side finds a check, as one clause. */
export function bothSidesSaid({ game, article }: Sides, check: CheckRule): Message {
  return message('verdict.dispute.sides', { game: clauseOf(game, check), article: clauseOf(article, check) });
}

/** The answer by one ruleset, with what it makes of a check. */
export function rulingSaid(side: Judgement, check: CheckRule | undefined): Message {
  return message('verdict.caveat.otherRules', {
    authority: message(`term.authority.${side.situation.ruleset.name === 'ARTICLE' ? 'ARTICLE' : 'GAME'}`),
    answer: answerSaid({ verdict: side.verdict, chance: side.chance }, 'answerInSentence'),
    why: check && clauseOf(side, check),
  });
}
