import { type Message, message, sentence } from '../../messages/message.ts';
import { nameIn } from '../../messages/names.ts';
import type { Status } from '../checks.ts';
import { type Window, widthOf, windowAt, withinAnimation } from '../curves.ts';
import type { Facts } from '../facts.ts';
import { answerSaid } from '../likelihood.ts';
import { fighterRef, type Row } from '../lookup.ts';
import type { Check, RelatedVerdict, TalentRef, Using, Verdict } from '../shapes.ts';
import { talentOf } from '../talents.ts';
import { agreedWindows } from '../timeline.ts';
import { timingOf } from '../timing.ts';
import { basisOf } from './chance.ts';
import { bothSidesSaid, contested, shownSide } from './dispute.ts';
import { headlineOf } from './headline.ts';
import { type Judgement, judgeIn } from './judge.ts';
import type { Sides } from './judgement.ts';
import type { Explanation, MechanicRules } from './mechanic.ts';
import { assumptionsOf, caveatsOf, figureCaveats, statAssumptions } from './notes.ts';
import { rowRef } from './outcome.ts';
import { statusIn } from './result.ts';
import { absenceIn, stagingOf, warningsOf } from './set-pieces.ts';
import { type Situation, situationOf } from './situation.ts';
import { absenceSaid, type Findings, summaryOf, withoutAnswer } from './summary.ts';
import type { CheckCode, VerdictQuery } from './types.ts';
import { decidingWhatIfs } from './what-ifs.ts';

/** The whole answer to a question, with its reasons and sources. Throws `InputError`. */
export function verdict(facts: Facts, query: VerdictQuery, build: Situation['build'] = null): Verdict {
  const judgement = judgeIn(situationOf(facts, query, build), query.mechanic);
  const postscript = judgement.rules.postscript?.(judgement, judgement.verdict === 'NO' ? judgement.reason : null);
  if (!postscript) return explain(judgement, []);
  const related = postscript.related.map((mechanic) =>
    briefly(judgeIn(postscript.situation ?? judgement.situation, mechanic)),
  );
  const results = (judgement.situation.absent ? [] : related).map((each) =>
    message('verdict.related', {
      mechanic: message(`term.noun.${each.mechanic}`),
      answer: answerSaid(each, 'answerInSentence'),
    }),
  );
  return explain(judgement, related, message('verdict.postscript', { clause: postscript.clause, results }));
}

function briefly(judgement: Judgement): RelatedVerdict {
  const { mechanic, verdict, chance, coverage, reason, parts } = judgement;
  const findings = findingsOf(judgement);
  return {
    mechanic,
    verdict,
    chance,
    coverage,
    reason,
    headline: headlineOf(judgement, findings),
    summary: summaryOf(judgement, findings),
    using: usingOf(judgement),
    window: findings.window,
    parts,
  };
}

export function usingOf({ situation: { query }, option }: Judgement): Using | null {
  if (!option) return null;
  const { move, part } = option;
  return { move: move.number, part: part.number, priority: query.usingPriority ?? part.priority, name: move.name };
}

/** The window that the fraction is in, else the widest. There is none where the rulesets that are weighed share none. */
export function windowOf({ situation, option, rules, sides }: Judgement): Window | null {
  if (!option) return null;
  // A disputed answer may show the article's option, which knows nothing of the scripts' windows.
  const agreed = sides ? agreedWindows(option.band, situation.defender, option, situation.ruleset) : option.agreed;
  const windows = rules.bestWindows?.(situation, option) ?? agreed;
  if (!windows?.length) return null;
  const { fraction } = situation.query;
  const open = fraction === undefined ? undefined : windowAt(windows, fraction);
  return withinAnimation(open ?? windows.reduce((widest, each) => (widthOf(each) > widthOf(widest) ? each : widest)));
}

/** The talents that must be bought for a row to serve a mechanic: a hero always has the starting ones. */
export function talentsFor(
  setting: Pick<Situation, 'defender' | 'ruleset'>,
  rules: MechanicRules,
  row: Row,
  lang: string | undefined,
): TalentRef[] {
  if (!setting.defender.playable) return [];
  const talents = rules.talents?.(setting, row) ?? [];
  const opener = talentOf(setting.defender, row.move.needsTalent);
  return (opener && !talents.includes(opener) ? [opener, ...talents] : talents)
    .filter(({ startsUnlocked }) => !startsUnlocked)
    .map((talent) => ({ id: talent.id, name: nameIn(talent, lang).name }));
}

export function requiresOf({ situation, option, rules }: Judgement): TalentRef[] {
  return option ? talentsFor(situation, rules, option, situation.query.lang) : [];
}

const BOTH_SOURCES = 'article;game-scripts';

function checkOf(
  { facts, ruleset }: Situation,
  code: CheckCode,
  status: Status,
  { clause, source }: Explanation,
): Check {
  const stored = typeof source === 'number' ? facts.sources[source] : undefined;
  const cited = stored?.name ?? (typeof source === 'string' ? source : ruleset.source);
  return { code, status, detail: sentence(clause), source: cited, layer: stored?.layer ?? null };
}

function checksOf({ situation, result, reason }: Judgement, explained: Findings['explained']): Check[] {
  const checks = explained.map((each) => checkOf(situation, each.check.code, statusIn(result, each.check), each));
  const { absent, attacker } = situation;
  if (reason === 'DISPUTED') {
    const detail = message('verdict.dispute.check');
    return [{ code: reason, status: 'UNKNOWN', detail, source: BOTH_SOURCES, layer: null }, ...checks];
  }
  if (!absent) return checks;
  const source = attacker?.totals?.source ?? attacker?.origins.name;
  return [checkOf(situation, absent, 'FAIL', { clause: absenceSaid(situation), source }), ...checks];
}

/** A check on which the sides differ gives both. */
function explainDispute(sides: Sides): Findings['explained'] {
  const [open, shown] = [contested(sides), explainChecks(shownSide(sides))];
  return sides.game.rules.checks.flatMap((check) => {
    const own = shown.find((each) => each.check === check);
    return open.includes(check) ? { check, clause: bothSidesSaid(sides, check), gaps: own?.gaps } : (own ?? []);
  });
}

function explainChecks(judgement: Judgement): Findings['explained'] {
  const { situation, option, rules, result, reason, sides } = judgement;
  if (reason === 'DISPUTED' && sides) return explainDispute(sides);
  // That a move does not kill outright goes without saying.
  const checks = rules.checks.filter((check) => check.code !== 'AVOIDABLE' || statusIn(result, check) !== 'PASS');
  return checks.map((check) => {
    const status = statusIn(result, check);
    if (situation.absent && check.about === 'ATTACKER' && status === 'UNKNOWN') {
      return { check, clause: message('verdict.absent.unchecked') };
    }
    const { clause, namesRow, source, gaps } = check.explain(judgement, status);
    // With no move to use, nothing that could be said of the attack would change the answer.
    return { check, clause, namesRow, source, gaps: option || check.about === 'DEFENDER' ? gaps : [] };
  });
}

function findingsOf(judgement: Judgement): Findings {
  const { situation, option, row, rules, verdict, reason } = judgement;
  return {
    explained: explainChecks(judgement),
    window: windowOf(judgement),
    odds: rules.odds?.(judgement) ?? null,
    outcome: option && rules.outcome({ situation, option, row }, verdict === 'NO' ? reason : null),
    requires: requiresOf(judgement),
    basis: basisOf(judgement),
    whatIfs: decidingWhatIfs(judgement),
    staging: stagingOf(situation),
  };
}

function explain(judgement: Judgement, related: RelatedVerdict[], postscript?: Message): Verdict {
  const { mechanic, situation, option, row, verdict, reason } = judgement;
  const { query, defender, attacker, trap, ruleset } = situation;
  const findings = findingsOf(judgement);
  const { explained, window, odds, outcome, requires } = findings;
  const headline = headlineOf(judgement, findings);
  const absence = absenceIn(situation);
  const { staging } = findings;
  const closing = staging?.noAttack ? [] : [...warningsOf(situation, staging), !staging?.kill && postscript];
  const quotesAttack = verdict === 'UNCERTAIN' || !!outcome?.guard || !!outcome?.shot;
  const pooled = odds?.odds.pooled ? [message('verdict.caveat.pooled')] : [];
  return {
    mechanic,
    verdict,
    chance: judgement.chance,
    basis: findings.basis,
    coverage: judgement.coverage,
    reason,
    headline,
    why: withoutAnswer(headline),
    summary: summaryOf(judgement, findings, [...closing, absence]),
    absence,
    defender: fighterRef(defender, query.lang),
    attacker: attacker && fighterRef(attacker, query.lang),
    trap: trap && (trap === 'any' ? { id: null, name: 'any' } : { id: trap.id, name: nameIn(trap, query.lang).name }),
    move: query.move ?? null,
    part: query.part ?? null,
    fraction: query.fraction ?? null,
    rules: ruleset.name,
    using: usingOf(judgement),
    against: row && rowRef(row),
    window,
    timing: option && window && timingOf(defender, option, window, query.duration),
    checks: checksOf(judgement, explained),
    answerable: judgement.answerable,
    odds: odds?.odds ?? null,
    requires,
    parts: judgement.parts,
    missing: verdict === 'UNCERTAIN' ? missingOf(judgement, explained) : [],
    whatIfs: findings.whatIfs,
    assumptions: assumptionsOf(judgement).concat(
      quotesAttack || outcome?.strike.length || outcome?.resilience ? statAssumptions(judgement) : [],
    ),
    caveats: caveatsOf(judgement).concat(pooled, quotesAttack ? figureCaveats(judgement) : []),
    outcome,
    related,
  };
}

function missingOf({ reason }: Judgement, explained: Findings['explained']): Verdict['missing'] {
  const missing = explained.flatMap(({ check, gaps = [] }) =>
    gaps.map(({ fact, parameter, import: from }) => ({
      check: check.code,
      fact,
      parameter,
      import: message(`verdict.import.${from}`),
    })),
  );
  if (reason !== 'DISPUTED') return missing;
  const fact = message('verdict.dispute.whichFact');
  return [{ check: reason, fact, parameter: 'rules', import: message('verdict.import.NOTHING') }, ...missing];
}
