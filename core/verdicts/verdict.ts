import { type Window, widthOf, windowAt, withinAnimation } from '../curves.ts';
import type { Facts, Layer } from '../facts.ts';
import { fighterRef, nameIn } from '../lookup.ts';
import { talentOf } from '../talents.ts';
import { sentence } from '../wording.ts';
import { type Judgement, judge } from './judge.ts';
import { statusAt } from './marks.ts';
import type { Explanation } from './mechanic.ts';
import { assumptionsOf, caveatsOf, figureCaveats, statAssumptions } from './notes.ts';
import { rowRef } from './outcome.ts';
import type { Situation } from './situation.ts';
import { absenceClause, type Findings, summaryOf } from './summary.ts';
import type { RelatedVerdict, TalentRef, Using, Verdict, VerdictCheck, VerdictQuery } from './types.ts';

/** The whole answer to a question, with its reasons and sources. Throws `InputError`. */
export function verdict(facts: Facts, query: VerdictQuery): Verdict {
  const judgement = judge(facts, query);
  const answer = explain(judgement);
  const aside = judgement.rules.aside?.(judgement, judgement.verdict === 'NO' ? judgement.reason : null);
  if (!aside) return answer;
  answer.related = aside.related.map((related) => briefly(explain(judge(facts, related))));
  const results = answer.related.map(({ mechanic, verdict, coverage }) => {
    return `${mechanic.toLowerCase()}: ${verdict.toLowerCase()}${coverage === 'SOME' ? ', for some parts' : ''}`;
  });
  const gist = results.length > 0 && !judgement.situation.absent ? ` (${results.join('; ')})` : '';
  answer.summary += ` ${aside.sentence.slice(0, -1)}${gist}.`;
  return answer;
}

function briefly({ mechanic, verdict, coverage, reason, summary, using, window, parts }: Verdict): RelatedVerdict {
  return { mechanic, verdict, coverage, reason, summary, using, window, parts };
}

export function usingOf({ situation: { query }, option }: Judgement): Using | null {
  if (!option) return null;
  const { move, part } = option;
  return { move: move.number, part: part.number, priority: query.usingPriority ?? part.priority, name: move.name };
}

/** The window that the fraction is in, else the widest. */
export function windowOf({ situation, option, rules }: Judgement): Window | null {
  const windows = option && (rules.bestWindows?.(situation, option) ?? option.windows);
  if (!windows?.length) return null;
  const { fraction } = situation.query;
  const open = fraction === undefined ? undefined : windowAt(windows, fraction);
  return withinAnimation(open ?? windows.reduce((widest, each) => (widthOf(each) > widthOf(widest) ? each : widest)));
}

/** The talents that must be bought: a hero always has the starting ones. */
function requiresOf({ situation, option, rules }: Judgement): TalentRef[] {
  const { defender, query } = situation;
  if (!option || !defender.playable) return [];
  const talents = new Set([talentOf(defender, option.move.needsTalent), ...(rules.talents?.(situation, option) ?? [])]);
  return [...talents].flatMap((talent) =>
    talent && !talent.startsUnlocked ? { id: talent.id, name: nameIn(talent, query.lang).name } : [],
  );
}

function citation(
  { facts, ruleset }: Situation,
  source: Explanation['source'],
): { source: string; layer: Layer | null } {
  const stored = typeof source === 'number' ? facts.sources[source] : undefined;
  if (stored) return { source: stored.name, layer: stored.layer };
  return { source: typeof source === 'string' ? source : ruleset.source, layer: null };
}

function checksOf({ situation, marks }: Judgement, explained: Findings['explained']): VerdictCheck[] {
  const checks = explained.map(({ check, clause, source }, position): VerdictCheck => {
    return {
      code: check.code,
      status: statusAt(marks, position),
      detail: sentence(clause),
      ...citation(situation, source),
    };
  });
  const { absent, attacker } = situation;
  if (absent) {
    const source = citation(situation, attacker?.totals?.source ?? attacker?.origins.name);
    checks.unshift({ code: absent, status: 'FAIL', detail: sentence(absenceClause(situation)), ...source });
  }
  return checks;
}

function explainChecks(judgement: Judgement): Findings['explained'] {
  const { situation, option, rules, marks } = judgement;
  return rules.checks.map((check, position) => {
    const status = statusAt(marks, position);
    if (situation.absent && check.about === 'ATTACKER' && status === 'UNKNOWN') {
      return { check, clause: 'there is no such attack to check' };
    }
    const { clause, source, gaps } = check.explain(judgement, status);
    // With no move to use, nothing that could be said of the attack would change the answer.
    return { check, clause, source, gaps: option || check.about === 'DEFENDER' ? gaps : [] };
  });
}

function explain(judgement: Judgement): Verdict {
  const { situation, option, row, rules, verdict, reason } = judgement;
  const { query, defender, attacker, trap, ruleset } = situation;
  const explained = explainChecks(judgement);
  const odds = rules.odds?.(judgement) ?? null;
  const outcome = option && rules.outcome({ situation, option, row }, verdict === 'NO' ? reason : null);
  const [window, requires] = [windowOf(judgement), requiresOf(judgement)];
  const quotesAttack = verdict === 'UNCERTAIN' || !!outcome?.guard || !!outcome?.shot;
  const pooled = odds?.odds.pooled ? ['The odds are pooled over many fighters, and may not hold for this one.'] : [];
  return {
    mechanic: query.mechanic,
    verdict,
    coverage: judgement.coverage,
    reason,
    summary: summaryOf(judgement, { explained, window, oddsClause: odds?.clause ?? null, outcome, requires }),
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
    checks: checksOf(judgement, explained),
    answerable: judgement.answerable,
    odds: odds?.odds ?? null,
    requires,
    parts: judgement.parts,
    missing: verdict === 'UNCERTAIN' ? missingOf(explained) : [],
    assumptions: assumptionsOf(judgement).concat(
      quotesAttack || outcome?.strike.length || outcome?.resilience ? statAssumptions(situation) : [],
    ),
    caveats: caveatsOf(judgement).concat(pooled, quotesAttack ? figureCaveats(judgement) : []),
    outcome,
    related: [],
  };
}

function missingOf(explained: Findings['explained']): Verdict['missing'] {
  return explained.flatMap(({ check, gaps = [] }) =>
    gaps.map((gap) => ({ check: check.code, fact: gap.fact, parameter: gap.parameter, import: gap.import })),
  );
}
