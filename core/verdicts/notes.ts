import { type Message, message, sentence } from '../../messages/message.ts';
import { isHarmless } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { isWholeMoveFigure } from '../lookup.ts';
import { factText, ownedSaid } from '../said.ts';
import { bothSidesSaid, contested, rulingSaid } from './dispute.ts';
import { type Defence, type Judgement, judgeByOther } from './judge.ts';
import type { MechanicRules, Option } from './mechanic.ts';
import { statsOf } from './outcome.ts';
import type { Situation } from './situation.ts';

/** What was taken in the defender's favour because the caller left it out. */
export function assumptionsOf(judgement: Judgement): Message[] {
  const { situation, rules } = judgement;
  const { defender, query } = situation;
  const assumptions: Message[] = [];
  if (defender.playable && query.talents === undefined)
    assumptions.push(message('verdict.assumed.neededTalents', { defender }));
  if (defender.playable && Array.isArray(query.talents))
    assumptions.push(message('verdict.assumed.prerequisites', { defender }));
  if (query.fraction === undefined) assumptions.push(message('verdict.assumed.timing'));
  return assumptions.concat(rules.assumptions?.(judgement) ?? []);
}

/** Which stat blocks the answer's figures come from. */
export function statAssumptions({ situation, mechanic }: Judgement): Message[] {
  const { defender, attacker, query } = situation;
  const blocks = [defender, attacker].flatMap((fighter) => {
    const stats = statsOf(situation, fighter);
    if (!fighter || !stats) return [];
    const level = situation.build?.fighter === fighter ? situation.build.level : null;
    if (level && level > 1) return message('verdict.assumed.levelStats', { fighter, level });
    return message('verdict.assumed.statBlock', {
      fighter,
      context: stats.context === 'start' ? null : factText(stats.context),
    });
  });
  if (!attacker || blocks.length === 0) return [];
  const isBarFull = query.resilience === undefined && (mechanic === 'COUNTER' || mechanic === 'PARRY');
  return [message('verdict.assumed.stats', { blocks, isBarFull })];
}

/** Where the other ruleset sees it differently. A table passes that one's defences. */
export function disagreementOf(judgement: Judgement, otherDefences?: Defence[] | null): Message | null {
  const { situation, sides, option } = judgement;
  if (situation.ruleset.weighsBoth) {
    const [check] = sides ? contested(sides) : [];
    return sides && check ? sentence(bothSidesSaid(sides, check)) : null;
  }
  // No ruleset gives a fighter a move that it lacks.
  const other = option && judgeByOther(judgement, otherDefences);
  return other && likelihoodOf(other) !== likelihoodOf(judgement) ? rulingSaid(other, other.result.failed[0]) : null;
}

/** Whether the only rows that allow the answer can't hit. */
export function restsOnHarmlessPart({ verdict, row }: Judgement): boolean {
  return verdict !== 'NO' && row !== null && isHarmless(row.move, row.part) === true;
}

/** The caveats that an option has whatever the attack. */
export function optionCaveats(situation: Situation, rules: MechanicRules, option: Option | null): Message[] {
  const own = option?.dispute ? [factText(option.dispute)] : [];
  if (option?.move.note) {
    const move = ownedSaid(situation.defender, option.move);
    own.push(message('verdict.caveat.note', { move, note: factText(option.move.note) }));
  }
  return own.concat(rules.optionCaveats?.(situation, option) ?? []);
}

/** The caveats that turn on the attacker's row. */
export function attackCaveats(judgement: Judgement): readonly Message[] {
  const caveats = judgement.rules.attackCaveats?.(judgement, judgement.answerable) ?? [];
  return restsOnHarmlessPart(judgement) ? [...caveats, message('verdict.caveat.harmless')] : caveats;
}

/** What could make the verdict wrong, or different. */
export function caveatsOf(judgement: Judgement): Message[] {
  const { situation, option, rules } = judgement;
  if (situation.absent) return [];
  const differs = disagreementOf(judgement);
  return [...(differs ? [differs] : []), ...optionCaveats(situation, rules, option), ...attackCaveats(judgement)];
}

/** For an answer that quotes the attack's damage. */
export function figureCaveats({ row }: Judgement): Message[] {
  const rough = row && isWholeMoveFigure(row, 'power') && row.move.power?.min === row.move.power?.max;
  return rough ? [message('verdict.caveat.wholeMovePower')] : [];
}
