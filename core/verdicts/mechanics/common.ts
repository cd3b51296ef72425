import { type Status, statusOf } from '../../checks.ts';
import { windowAt } from '../../curves.ts';
import type { Fighter, Range, Talent } from '../../facts.ts';
import { type Row, rowsOf } from '../../lookup.ts';
import { isMoveUnlocked, talentOf } from '../../talents.ts';
import { BANDS, type BandKind } from '../../timeline.ts';
import {
  type CountedFlag,
  claimOf,
  flagBounds,
  flagCountsOf,
  flagCountText,
  flagOf,
  PARTICIPLES,
} from '../../totals/flags.ts';
import { flagEstimate } from '../../totals/shares.ts';
import { capitalised, has, listed, moveText, nameOf, possessiveOf, rowText, windowText } from '../../wording.ts';
import {
  type CheckRule,
  type Explanation,
  FROM_TABLES,
  type MechanicRules,
  type Option,
  type Pair,
} from '../mechanic.ts';
import type { Situation } from '../situation.ts';
import type { CheckCode } from '../types.ts';

export function talentText({ name, id }: Talent): string {
  return `${name} (${id})`;
}

export function lacksTalent(defender: Fighter, talents: readonly Talent[]): Explanation {
  return {
    clause: `${nameOf(defender)} needs the talent ${listed(talents.map(talentText), 'or')}`,
    source: talents[0]?.origins.startsUnlocked,
  };
}

/** Whether the defender can be in the option's move at all. */
export function isAvailable({ defender, talents }: Situation, option: Option | null): boolean {
  return option !== null && isMoveUnlocked(defender, talents, option.move);
}

/** Why `isAvailable` came out as it did. `thing` is what the defender has no move with: "a counter window". */
export function explainAvailability(situation: Situation, option: Option | null, thing: string): Explanation {
  const { defender, query } = situation;
  if (!option) {
    const part = query.usingPart === undefined ? '' : ` with a part ${query.usingPart}`;
    const lacked = query.using === undefined ? `move with ${thing}` : `move ${query.using}${part}`;
    return { clause: `${has(defender)} no ${lacked}`, source: defender.totals?.source };
  }
  const { move } = option;
  if (isAvailable(situation, option))
    return { clause: `${nameOf(defender)} is in ${rowText(option)}`, source: move.origins.name };
  const talent = talentOf(defender, move.needsTalent);
  return {
    clause: `${possessiveOf(defender)} ${moveText(move)} needs the talent ${talent ? talentText(talent) : move.needsTalent}`,
    source: move.origins.needsTalent,
  };
}

/** Whether the window is open at the fraction, or at any time if none is given. `noun` is its name after a fighter's. */
export function windowCheck(band: BandKind, label = BANDS[band].label, noun = label): CheckRule {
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
      if (!option) return { clause: `there is no ${label} to be open` };
      const whose = possessiveOf(defender);
      const source = option.part.origins[curve];
      if (!option.windows) {
        const fact = `the ${label} of ${whose} ${rowText(option)}`;
        const gap = { fact, parameter: null, import: FROM_TABLES, condition: `the hit lands in the ${label}` };
        return { clause: `${fact} is not known`, gaps: [gap] };
      }
      if (option.windows.length === 0) return { clause: `${whose} ${rowText(option)} has no ${label}`, source };
      const times = listed(option.windows.map(windowText));
      if (query.fraction === undefined) return { clause: `${whose} ${noun} is open during ${times}`, source };
      return {
        clause: `${whose} ${noun} (${times}) is ${status === 'PASS' ? 'open' : 'closed'} at ${query.fraction}`,
        source,
      };
    },
  };
}

/** "His", to open a postscript. After a sentence about the attacker's moves, only the name is clear. */
export function defendersOwn({ defender, absent }: Situation): string {
  return capitalised(absent ? possessiveOf(defender) : defender.pronoun);
}

export function attackText(attacker: Fighter, row: Row): string {
  return `${possessiveOf(attacker)} ${rowText(row)}`;
}

/** The wiki's word on the move, if that is what settles the flag for the rows asked about. */
function explainClaim({ situation: { attacker, rows } }: Pair, flag: CountedFlag, status: Status): Explanation | null {
  const move = rows[0]?.move;
  if (!attacker || !move || rows.length !== move.parts.length || rows.at(-1)?.move !== move) return null;
  if (status === 'UNKNOWN' || claimOf(move, flag) !== (status === 'PASS')) return null;
  const attack = `${possessiveOf(attacker)} ${moveText(move)}`;
  const can = status === 'FAIL' ? "can't" : 'can';
  const says = `${attack} ${can} be ${PARTICIPLES[flag]}${status === 'PASS' && rows.length > 1 ? ', at least in part' : ''}`;
  const clause = move.claims?.[flag]?.stated ? `the wiki says that ${says}` : `by the wiki's table of attacks, ${says}`;
  return { clause, source: move.origins.claims };
}

/** Whether the attacker's row has a flag: by the caller's word, the row itself, the totals, or the wiki's claim. */
export function flagCheck(code: CheckCode, flag: CountedFlag): CheckRule {
  return {
    code,
    about: 'ATTACKER',
    status: ({ query, attacker }, _, row) => statusOf(query[flag] ?? (attacker && flagOf(attacker, flag, row))),
    estimate: ({ attacker }, _, row) => attacker && row && flagEstimate(attacker, flag, row),
    explain(pair, status) {
      const { situation, row } = pair;
      const { query, attacker, rows } = situation;
      const can = `${status === 'PASS' ? 'can' : "can't"} be ${PARTICIPLES[flag]}`;
      if (query[flag] !== undefined || !attacker)
        return { clause: `you said that the attack ${can}`, source: 'request' };
      const { total } = flagCountsOf(attacker)[flag];
      const count = total === null ? '' : flagCountText(attacker, flag, total);
      const claimed = total === 0 || total === rowsOf(attacker).length ? null : explainClaim(pair, flag, status);
      if (claimed) return claimed;
      if (row && row.part[flag] !== null) {
        const clause = total === 0 && rows.length > 1 ? count : `${attackText(attacker, row)} ${can}`;
        return { clause, source: row.part.origins[flag] };
      }

      const source = total === null ? undefined : attacker.totals?.source;
      if (status === 'UNKNOWN') {
        const fact = `whether ${row ? attackText(attacker, row) : 'the attack'} can be ${PARTICIPLES[flag]}`;
        const gap = { fact, parameter: flag, import: FROM_TABLES, condition: `it is ${flag}` };
        return { clause: `it is not known ${fact}${count && `; ${count}`}`, source, gaps: [gap] };
      }
      const all = rowsOf(attacker).length;
      if (total === 0 || total === all || (!row && rows.length === all)) return { clause: count, source };
      const which = row ? `with the rows that are known, this one ${can}` : `at least one of these ${rows.length} can`;
      return { clause: `${count}, so ${which}`, source };
    },
  };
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
      clause: flagCountText(attacker, flag, total),
    };
  };
}
