import { headline, type Message, message, paragraph, sentence } from '../../messages/message.ts';
import { rounded, widthOf } from '../curves.ts';
import type { Facts, Fighter } from '../facts.ts';
import { fighterOf, fighterRef, playableHeroes, type Row, rowsOfMove } from '../lookup.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import { type Ruleset, type RulesetName, rulesetOf } from '../ruleset.ts';
import { moveSaid, rowSaid, runsOf, windowSaid } from '../said.ts';
import type { FighterWindow, WindowGuide } from '../shapes.ts';
import { BAND_KINDS, type Band, type BandKind, isOneSided, windowsOf } from '../timeline.ts';
import { shareSaid, timingOf, whenToPress } from '../timing.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import { hasDoubtfulCounter } from '../verdicts/mechanics/owns-counter.ts';
import { guardWithCounter } from '../verdicts/mechanics/parry.ts';
import { candidatesOf, defaultOptionsOf } from '../verdicts/options.ts';
import { partsSaid } from '../verdicts/summary.ts';
import { talentsFor } from '../verdicts/verdict.ts';

export interface WindowsQuery {
  /** Left out, every playable hero. */
  defender?: number | string;
  mechanic?: Mechanic;
  using?: number;
  rules?: RulesetName;
  lang?: string;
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
function groupsOf(timings: readonly Timed[], aim: Timed | undefined): { groups: Message[]; more: number } {
  const order = ({ part, band }: Timed): number => (part === aim?.part ? 1 : 0) + widthOf(band);
  const byTimes = new Map<string, [Timed, ...Timed[]]>();
  for (const timed of timings.toSorted((a, b) => order(b) - order(a))) {
    const key = `${rounded(timed.band.start)} ${rounded(timed.band.end)} ${timed.band.dispute !== null}`;
    const earlier = byTimes.get(key);
    byTimes.set(key, earlier ? [...earlier, timed] : [timed]);
  }
  const groups = [...byTimes.values()].map((alike) => {
    const [first] = alike;
    const moves = [...new Set(alike.map(({ move }) => move.number))];
    const parts = [...new Set(alike.map(({ part }) => part.number))].sort();
    const shared = alike.length === moves.length * parts.length ? partsSaid(parts) : null;
    const rows =
      alike.length === 1
        ? rowSaid(first)
        : message('windows.rows', { count: moves.length, moves: runsOf(moves), parts: shared });
    return message('windows.times', { times: windowSaid(first.band), isDisputed: first.band.dispute !== null, rows });
  });
  const more = groups.length - GROUPS_IN_SUMMARY;
  return more > 1 ? { groups: groups.slice(0, GROUPS_IN_SUMMARY), more } : { groups, more: 0 };
}

/** The window to aim for: that of the option which a verdict would try first. */
function aimOf(fighter: Fighter, mechanic: Mechanic, ruleset: Ruleset, using?: number): Timed | undefined {
  const options = defaultOptionsOf(fighter, MECHANIC_RULES[mechanic], ruleset);
  const first = options.find(({ move }) => (using ?? move.number) === move.number);
  // Where a move that needs no talent has the same window, that is the one to name.
  const timesOf = (row: Row): string =>
    windowsOf(fighter, row, ruleset)
      .map(({ kind, start, end }) => [kind, start, end])
      .join();
  const isPlain = (row: Row): boolean =>
    !!first?.move.needsTalent && !row.move.needsTalent && timesOf(row) === timesOf(first);
  const option = (using === undefined && options.find(isPlain)) || first;
  if (!option) return undefined;
  const bands = windowsOf(fighter, option, ruleset);
  const [band] = [MECHANIC_TABLE[mechanic].bands[0], option.band].flatMap((kind) =>
    bands.filter((each) => each.kind === kind),
  );
  return band && { move: option.move, part: option.part, band };
}

function isCounterDisputed(fighter: Fighter, { weighsBoth }: Ruleset): boolean {
  return weighsBoth && hasDoubtfulCounter(fighter);
}

function guideFor(
  fighter: Fighter,
  { mechanic, using }: WindowsQuery,
  ruleset: Ruleset,
): { timings: Timed[]; sentences: Message[]; aim: Timed | undefined } {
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
    if (ofKind.length === 0) return [];
    return message('windows.ofKind', { fighter, window: message(`term.band.${kind}`), ...groupsOf(ofKind, aim) });
  });
  if (stance)
    sentences.unshift(
      sentence(message('verdict.parry.isBlock', { defender: fighter, move: moveSaid(stance.move), isNamed: true })),
    );
  if (aim && isOneSided(aim.band) && aim.band.dispute) sentences.push(aim.band.dispute);
  if (isCounterDisputed(fighter, ruleset) && timings.some(({ band }) => band.kind === 'COUNTER'))
    sentences.push(sentence(message('windows.doubtfulCounter', { fighter })));
  return { timings, sentences, aim: aim ?? (using === undefined ? undefined : timings[0]) };
}

function headlineOf(all: readonly { fighter: Fighter; aim: Timed }[], ruleset: Ruleset): Message {
  const aims = all.filter(
    ({ fighter, aim: { band } }) =>
      !isOneSided(band) && !(band.kind === 'COUNTER' && isCounterDisputed(fighter, ruleset)),
  );
  if (aims.length === 0 && all[0]) {
    const { fighter, aim } = all[0];
    const stretch = message('windows.stretch', { fighter, move: aim.move, share: shareSaid(aim.band) });
    return headline([message('windows.disputedAim', { stretch, window: message(`term.band.${aim.band.kind}`) })]);
  }
  const [first, second] = aims;
  if (first && !second) {
    const { fighter, aim } = first;
    const advice = whenToPress(fighter, aim, aim.band);
    return headline([
      message('windows.aim', { fighter, window: message(`term.band.${aim.band.kind}`), advice }),
      advice,
    ]);
  }
  const each = aims.map(({ fighter, aim }) =>
    message('windows.stretch', { fighter, move: aim.move, share: shareSaid(aim.band) }),
  );
  return headline(
    each.map((_, dropped) =>
      message('windows.aimAt', { stretches: each.slice(0, each.length - dropped), isPartial: dropped > 0 }),
    ),
  );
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
  const table = query.mechanic && MECHANIC_TABLE[query.mechanic];
  const nameOf = (kind?: BandKind): Message => message(kind ? `term.band.${kind}` : 'windows.any');
  if (windows.length === 0) {
    const none = message('windows.noneKnown', {
      fighter: one,
      windows: table?.bands.map(nameOf) ?? [nameOf()],
      using: query.using,
    });
    return { rules: ruleset.name, headline: headline([none]), summary: paragraph([sentence(none)]), windows };
  }
  const aims = guides.flatMap(({ fighter, aim }) => (aim ? { fighter, aim } : []));
  const lead =
    aims.length > 0
      ? headlineOf(aims, ruleset)
      : headline([message('windows.none', { fighter: one, window: nameOf(table?.band) })]);
  const summary = paragraph([...guides.flatMap(({ sentences }) => sentences), message('windows.units')]);
  return { rules: ruleset.name, headline: lead, summary, windows };
}
