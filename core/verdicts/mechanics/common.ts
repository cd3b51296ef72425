import { type Message, message } from '../../../messages/message.ts';
import { type Status, statusOf } from '../../checks.ts';
import { windowAt } from '../../curves.ts';
import type { Fighter, Range, Talent } from '../../facts.ts';
import { type Row, rowsOf } from '../../lookup.ts';
import type { Mechanic } from '../../mechanics.ts';
import { ownedSaid, rowSaid, talentSaid, windowSaid } from '../../said.ts';
import { isMoveUnlocked, talentOf } from '../../talents.ts';
import { BANDS, type BandKind } from '../../timeline.ts';
import { type CountedFlag, claimOf, flagBounds, flagCountSaid, flagCountsOf, flagOf } from '../../totals/flags.ts';
import { flagEstimate } from '../../totals/shares.ts';
import type { CheckRule, Explanation, Gap, MechanicRules, Option, Pair } from '../mechanic.ts';
import type { Situation } from '../situation.ts';
import type { CheckCode } from '../types.ts';

export function lacksTalent(defender: Fighter, talents: readonly Talent[]): Explanation {
  return {
    clause: message('verdict.move.needsTalent', { subject: defender, talents: talents.map(talentSaid) }),
    source: talents[0]?.origins.startsUnlocked,
  };
}

/** Whether something holds is not known, and the game's tables have it. `count` is what the totals do say. */
export function unknownWhether(
  fact: Message,
  condition: Message,
  parameter: Gap['parameter'] = null,
  count?: Message,
): Explanation {
  return {
    clause: message('verdict.unknownWhether', { fact, count }),
    gaps: [{ fact, parameter, import: 'TABLES', condition }],
  };
}

/** Whether the defender can be in the option's move at all. */
export function isAvailable({ defender, talents }: Situation, option: Option | null): boolean {
  return option !== null && isMoveUnlocked(defender, talents, option.move);
}

/** Why `isAvailable` came out as it did. */
export function explainAvailability(situation: Situation, option: Option | null, mechanic: Mechanic): Explanation {
  const { defender, query } = situation;
  if (!option) {
    const clause =
      query.using === undefined
        ? message('verdict.move.noneWith', { defender, mechanic })
        : message('verdict.move.lacked', { defender, move: query.using, part: query.usingPart });
    return { clause, source: defender.totals?.source };
  }
  const { move } = option;
  if (move.needsTalent === null || isAvailable(situation, option))
    return { clause: message('verdict.move.isIn', { defender, move: rowSaid(option) }), source: move.origins.name };
  const talent = talentOf(defender, move.needsTalent);
  const talents = [talent ? talentSaid(talent) : move.needsTalent];
  return {
    clause: message('verdict.move.needsTalent', { subject: ownedSaid(defender, move), talents }),
    source: move.origins.needsTalent,
  };
}

export function windowName(kind: 'PLAIN' | 'GUARD' | 'PERFECT_GUARD' | 'DODGE' | 'PERFECT_DODGE'): Message {
  return message('verdict.window.name', { kind });
}

/** Whether the window is open at the fraction, or at any time if none is given. `short` is its name after a fighter's. */
export function windowCheck(band: BandKind, window = message(`term.band.${band}`), short = window): CheckRule {
  const { curve } = BANDS[band];
  return {
    code: 'WINDOW',
    about: 'DEFENDER',
    status({ query: { fraction } }, option) {
      if (!option) return 'FAIL';
      if (!option.windows) return 'UNKNOWN';
      return statusOf(fraction === undefined ? option.windows.length > 0 : !!windowAt(option.windows, fraction));
    },
    explain({ situation: { defender, query }, option }, status) {
      if (!option) return { clause: message('verdict.window.none', { window }) };
      const source = option.part.origins[curve];
      if (!option.windows) {
        const fact = message('verdict.window.timesFact', { window, move: ownedSaid(defender, option) });
        const condition = message('verdict.window.condition', { window });
        return {
          clause: message('verdict.unknown', { fact }),
          gaps: [{ fact, parameter: null, import: 'TABLES', condition }],
        };
      }
      if (option.windows.length === 0)
        return { clause: message('verdict.window.lacked', { window, move: ownedSaid(defender, option) }), source };
      const [times, { fraction }] = [option.windows.map(windowSaid), query];
      const clause =
        fraction === undefined
          ? message('verdict.window.open', { defender, window: short, times })
          : message('verdict.window.at', { defender, window: short, times, fraction, isOpen: status === 'PASS' });
      return { clause, source };
    },
  };
}

/** The row that is checked, or "the attack" if there is none. */
export function attackSaid({ situation: { attacker }, row }: Pair): Message {
  return attacker && row ? ownedSaid(attacker, row) : message('verdict.theAttack');
}

/** The wiki's word on the move, if that is what settles the flag for the rows asked about. */
function explainClaim({ situation: { attacker, rows } }: Pair, flag: CountedFlag, status: Status): Explanation | null {
  const move = rows[0]?.move;
  if (!attacker || !move || rows.length !== move.parts.length || rows.at(-1)?.move !== move) return null;
  if (status === 'UNKNOWN' || claimOf(move, flag) !== (status === 'PASS')) return null;
  const holds = status === 'PASS';
  const clause = message('verdict.flag.claimed', {
    clause: message('verdict.flag.has', { attack: ownedSaid(attacker, move), flag, holds }),
    isStated: move.claims?.[flag]?.stated,
    isPartial: holds && rows.length > 1,
  });
  return { clause, source: move.origins.claims };
}

/** Whether the attacker's row has a flag: by the caller's word, the row itself, the totals, or the wiki's claim. */
export function flagCheck(code: CheckCode, flag: CountedFlag): CheckRule {
  return {
    code,
    about: 'ATTACKER',
    status: ({ query, attacker }, _, row) => statusOf(query[flag] ?? (attacker && flagOf(attacker, flag, row))),
    estimate: ({ attacker }, _, row) => attacker && row && flagEstimate(attacker, flag, row),
    explain: (pair, status) => explainFlag(pair, flag, status),
  };
}

function explainFlag(pair: Pair, flag: CountedFlag, status: Status): Explanation {
  const { situation, row } = pair;
  const { query, attacker, rows } = situation;
  const holds = status === 'PASS';
  if (query[flag] !== undefined || !attacker) {
    const clause = message('verdict.flag.has', { attack: message('verdict.theAttack'), flag, holds });
    return { clause: message('verdict.flag.given', { clause }), source: 'request' };
  }
  const [{ total }, all] = [flagCountsOf(attacker)[flag], rowsOf(attacker).length];
  const count = total === null ? undefined : flagCountSaid(attacker, flag, total);
  const claimed = total === 0 || total === all ? null : explainClaim(pair, flag, status);
  if (claimed) return claimed;
  const attack = attackSaid(pair);
  const isOwn = !!row && row.part[flag] !== null;
  const source = isOwn ? row.part.origins[flag] : count && attacker.totals?.source;
  if (status === 'UNKNOWN') {
    const condition = message('verdict.whatIf.flag', { flag, holds: true });
    return { ...unknownWhether(message('verdict.flag.hasFact', { attack, flag }), condition, flag, count), source };
  }
  if (!count || (isOwn && !(total === 0 && rows.length > 1)))
    return { clause: message('verdict.flag.has', { attack, flag, holds }), namesRow: true, source };
  if (total === 0 || total === all || (!row && rows.length === all)) return { clause: count, source };
  const clause = row
    ? message('verdict.flag.byCounting', { count, flag, holds })
    : message('verdict.flag.oneOfThese', { count, rows: rows.length });
  return { clause, source };
}

/** How many of the rows have a flag, the caller's word coming first. */
export function flaggedRows({ query, attacker }: Situation, flag: CountedFlag, rows: readonly Row[]): Range {
  if (query[flag] === undefined && attacker) return flagBounds(attacker, flag, rows);
  const count = query[flag] === false ? 0 : rows.length;
  return { min: count, max: count };
}

export function flagOdds(flag: CountedFlag): NonNullable<MechanicRules['odds']> {
  return ({ situation: { attacker }, option }) => {
    const total = attacker && option ? flagCountsOf(attacker)[flag].total : null;
    if (!attacker || total === null) return null;
    return {
      odds: { favourable: total, of: rowsOf(attacker).length, pooled: false },
      clause: flagCountSaid(attacker, flag, total),
    };
  };
}
