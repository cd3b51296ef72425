import { widthOf } from '../curves.ts';
import type { Facts, Fighter } from '../facts.ts';
import { type FighterRef, fighterOf, fighterRef, playableHeroes, type Row, rowsOfMove } from '../lookup.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import { type Ruleset, type RulesetName, rulesetOf } from '../ruleset.ts';
import { BAND_KINDS, BANDS, type Band, type BandKind, windowsOf } from '../timeline.ts';
import { shareText, type Timing, timingOf } from '../timing.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import { guardWithCounter } from '../verdicts/mechanics/parry.ts';
import { candidatesOf, defaultOptionsOf } from '../verdicts/options.ts';
import type { TalentRef } from '../verdicts/types.ts';
import { talentsFor } from '../verdicts/verdict.ts';
import {
  asHeadline,
  capitalised,
  has,
  listed,
  moveText,
  possessiveOf,
  rowText,
  runsText,
  sentence,
  windowText,
} from '../wording.ts';

export interface WindowsQuery {
  /** Left out, every playable hero. */
  defender?: number | string;
  mechanic?: Mechanic;
  using?: number;
  rules?: RulesetName;
  lang?: string;
}

export interface FighterWindow extends Band {
  defender: FighterRef;
  move: number;
  part: number;
  name: string;
  priority: number | null;
  /** The talent that unlocks the move. */
  needsTalent: number | null;
  /** The talents that must be bought for the window to do anything. */
  requires: TalentRef[];
  timing: Timing;
}

export interface WindowGuide {
  rules: RulesetName;
  headline: string;
  summary: string;
  windows: FighterWindow[];
}

const GROUPS_IN_SUMMARY = 3;

interface Timed extends Row {
  band: Band;
}

function timingsOf(fighter: Fighter, rows: readonly Row[], kinds: readonly BandKind[], ruleset: Ruleset): Timed[] {
  return rows
    .toSorted((a, b) => a.move.number - b.move.number || a.part.number - b.part.number)
    .flatMap(({ move, part }) =>
      windowsOf(fighter, { move, part }, ruleset).flatMap((band) =>
        kinds.includes(band.kind) ? { move, part, band } : [],
      ),
    );
}

/** Rows that share a window are named together, the window to aim for first and then the widest. */
function timingsText(fighter: Fighter, kind: BandKind, timings: readonly Timed[], aim: Timed | undefined): string {
  const order = ({ part, band }: Timed): number => (part === aim?.part ? 1 : 0) + widthOf(band);
  const groups = new Map<string, Timed[]>();
  for (const timed of timings.toSorted((a, b) => order(b) - order(a))) {
    const times = `${windowText(timed.band)}${timed.band.dispute ? ' (disputed)' : ''}`;
    groups.set(times, [...(groups.get(times) ?? []), timed]);
  }
  const texts = [...groups].map(([times, rows]) => {
    const moves = [...new Set(rows.map(({ move }) => move.number))];
    const parts = [...new Set(rows.map(({ part }) => part.number))].sort();
    if (rows.length === 1 && rows[0]) return `${times} of ${rowText(rows[0])}`;
    const partsText =
      rows.length === moves.length * parts.length ? `, ${parts.length > 1 ? 'parts' : 'part'} ${runsText(parts)}` : '';
    return `${times} of ${moves.length > 1 ? 'moves' : 'move'} ${runsText(moves)}${partsText}`;
  });
  const more = texts.length - GROUPS_IN_SUMMARY;
  const shown = more > 1 ? [...texts.slice(0, GROUPS_IN_SUMMARY), `and ${more} narrower windows`] : texts;
  return sentence(`${possessiveOf(fighter)} ${BANDS[kind].label}: ${shown.join('; ')}`);
}

/** The window to aim for: that of the option which a verdict would try first. */
function aimOf(fighter: Fighter, mechanic: Mechanic, ruleset: Ruleset, using?: number): Timed | undefined {
  const options = defaultOptionsOf(fighter, MECHANIC_RULES[mechanic], ruleset);
  const option = options.find(({ move }) => (using ?? move.number) === move.number);
  if (!option) return undefined;
  const bands = windowsOf(fighter, option, ruleset);
  const [band] = [MECHANIC_TABLE[mechanic].bands[0], option.band].flatMap((kind) =>
    bands.filter((each) => each.kind === kind),
  );
  return band && { move: option.move, part: option.part, band };
}

function guideFor(
  fighter: Fighter,
  { mechanic, using }: WindowsQuery,
  ruleset: Ruleset,
): { timings: Timed[]; sentences: string[]; aim: Timed | undefined } {
  const stance = mechanic === 'PARRY' ? guardWithCounter(fighter) : undefined;
  const mechanics: readonly Mechanic[] = stance ? ['COUNTER', 'BLOCK'] : mechanic ? [mechanic] : MECHANICS;
  const [aim] = mechanics.flatMap((each) => aimOf(fighter, each, ruleset, using) ?? []);
  const kinds = mechanic ? mechanics.flatMap((each) => MECHANIC_TABLE[each].bands) : BAND_KINDS;
  const candidates = new Map(
    mechanics.flatMap((each) => candidatesOf(fighter, MECHANIC_RULES[each], ruleset)).map((row) => [row.part, row]),
  );
  const rows = using === undefined ? [...candidates.values()] : (rowsOfMove(fighter, using) ?? []);
  const timings = timingsOf(fighter, rows, kinds, ruleset);
  // A dodge that opens with a beat-back has its window of another kind.
  if (aim && !kinds.includes(aim.band.kind)) timings.unshift(aim);
  const sentences = [...new Set([...(mechanic && aim ? [aim.band.kind] : []), ...kinds])].flatMap((kind) => {
    const ofKind = timings.filter(({ band }) => band.kind === kind);
    return ofKind.length === 0 ? [] : timingsText(fighter, kind, ofKind, aim);
  });
  if (stance)
    sentences.unshift(
      `${capitalised(possessiveOf(fighter))} ${moveText(stance.move)} is a block with a counter window.`,
    );
  return { timings, sentences, aim: aim ?? (using === undefined ? undefined : timings[0]) };
}

function headlineOf(aims: readonly { fighter: Fighter; aim: Timed }[]): string {
  const [first, second] = aims;
  if (first && !second) {
    const { fighter, aim } = first;
    const advice = timingOf(fighter, aim, aim.band, null).text.slice(1, -1);
    return asHeadline([`${possessiveOf(fighter)} ${BANDS[aim.band.kind].label}: t${advice}`, `t${advice}`]);
  }
  const each = aims.map(({ fighter, aim }) => `${shareText(aim.band)} of ${possessiveOf(fighter)} ${aim.move.name}`);
  const wordings = each.map((_, dropped) => {
    const shown = listed(each.slice(0, each.length - dropped), 'or');
    return `aim the hit at ${shown}${dropped > 0 ? '; other heroes differ' : ''}`;
  });
  return asHeadline(wordings);
}

/** When to use a mechanic: the defender's windows, as fractions of each part's animation. */
export function windowGuide(facts: Facts, query: WindowsQuery): WindowGuide {
  const ruleset = rulesetOf(query.rules);
  const one = query.defender === undefined ? null : fighterOf(facts, query.defender);
  const guides = (one ? [one] : playableHeroes(facts)).map((fighter) => ({
    fighter,
    ...guideFor(fighter, query, ruleset),
  }));
  const windows = guides.flatMap(({ fighter, timings }) =>
    timings.map(({ move, part, band }): FighterWindow => {
      const row = { move: move.number, part: part.number, name: move.name, priority: part.priority };
      const timing = timingOf(fighter, { move, part }, band);
      const rules = Object.values(MECHANIC_RULES).find(({ bands }) => bands.includes(band.kind));
      const requires = rules ? talentsFor({ defender: fighter, ruleset }, rules, { move, part }, query.lang) : [];
      return {
        defender: fighterRef(fighter, query.lang),
        ...row,
        ...band,
        needsTalent: move.needsTalent,
        requires,
        timing,
      };
    }),
  );
  const label = listed(
    query.mechanic ? MECHANIC_TABLE[query.mechanic].bands.map((kind) => BANDS[kind].label) : ['window'],
    'or',
  );
  const whose = one ? has(one) : 'the heroes have';
  const none = `${whose} no known ${label}${query.using === undefined ? '' : ` in move ${query.using}`}`;
  const found = `${guides.flatMap(({ sentences }) => sentences).join(' ')} Times are fractions of the part's animation, at the moment the hit lands.`;
  if (windows.length === 0)
    return { rules: ruleset.name, headline: asHeadline([none]), summary: sentence(none), windows };
  const aims = guides.flatMap(({ fighter, aim }) => (aim ? { fighter, aim } : []));
  const lacking = `${whose} no ${query.mechanic ? BANDS[MECHANIC_TABLE[query.mechanic].band].label : 'window'}`;
  return {
    rules: ruleset.name,
    headline: aims.length > 0 ? headlineOf(aims) : asHeadline([lacking]),
    summary: found,
    windows,
  };
}
