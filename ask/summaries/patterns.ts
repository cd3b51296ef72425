import { type Fighter, type Move, setPiecesOf } from '../../core/facts.ts';
import { isAttack } from '../../core/lookup.ts';
import { distanceSaid } from '../../core/patterns/conditions.ts';
import type { Guide, PatternBand, Patterns } from '../../core/shapes.ts';
import { type Message, message } from '../../messages/message.ts';
import { isAtItsBack, movesOfWeapon } from '../meant.ts';
import { is } from '../reading/items.ts';
import type { Asked } from '../targets.ts';
import { told, type Wording } from './wording.ts';

const MOST_TOLD = 3;

function texts(all: readonly { text: Message }[] = []): Message[] {
  return all.slice(0, MOST_TOLD).map(({ text }) => text);
}

function leadsOn({ move, next }: Patterns['followUps'][number]): boolean {
  return next.some((each) => each.move && each.move !== move);
}

function tipsOn(guide: Guide | null, moves: readonly number[]): Message[] {
  return texts(guide?.tips.filter(({ move }) => move !== null && moves.includes(move)));
}

/** The widest band in the far half of where it starts anything, and all beyond that. */
function bandsAt(range: string, bands: readonly PatternBand[]): PatternBand[] {
  const busy = bands.filter(({ openers }) => openers.length > 0);
  if (range === 'close') return busy.slice(0, 1);
  if (range === 'middle') return busy.slice(busy.length >> 1, (busy.length >> 1) + 1);
  const width = ({ from, to }: PatternBand): number => (to ?? Number.POSITIVE_INFINITY) - from;
  const [widest] = busy.slice(busy.length >> 1).sort((a, b) => width(b) - width(a));
  return bands.filter((band) => band === widest || band.to === null);
}

/** Where a move starts, and how often. */
function startsOf({ bands, reactions }: Patterns, enemy: Fighter, number: number): Message[] {
  const move = enemy.moves.find((each) => each.number === number);
  const own = bands.flatMap(({ from, to, openers }) =>
    openers.flatMap((each) => (each.move === number ? { from, to, ...each.chance } : [])),
  );
  const answers = texts(reactions.filter((each) => each.move === number));
  if (!move || (own.length === 0 && answers.length > 0)) return answers;
  const chance = { min: Math.min(...own.map(({ min }) => min)), max: Math.max(...own.map(({ max }) => max)) };
  const where = own[0] && (distanceSaid(own[0].from, own.at(-1)?.to ?? null) ?? message('pattern.distance.any'));
  return [
    where
      ? message('ask.pattern.starts', { enemy, move, where, chance })
      : message('ask.pattern.notHere', { enemy, move }),
    ...answers,
  ];
}

/** What a boss's script starts after a move, apart from its usual choices. */
function scriptedAfter(enemy: Fighter, move: Move, { encounter }: Asked['stage']): Message[] {
  const pieces = setPiecesOf(enemy, { encounter, move: move.number }).filter(({ kind }) => kind !== 'NO_STAGGER');
  const next = enemy.moves.filter(({ number }) => pieces.some((piece) => piece.next?.includes(number)));
  return next.length > 0 ? [message('ask.pattern.then', { move, next })] : [];
}

export function patternWording(
  found: Patterns,
  guide: Guide | null,
  enemy: Fighter,
  { clues, roles, stage, qualifiers }: Asked,
): Wording {
  const { has, items } = clues;
  const isOwnDeed = (tag: 'BLOCK' | 'COUNTER' | 'PARRY' | 'moves' | 'ranged' | 'heal'): boolean =>
    items.some((item) => is(item, tag) && is(items[item.at - 1], 'me'));
  const guards =
    has('BLOCK', 'PARRY', 'COUNTER') && !isOwnDeed('BLOCK')
      ? setPiecesOf(enemy, stage).filter(({ kind }) => kind === 'COUNTER_STANCE')
      : [];
  const moves = roles.moves.length > 0 ? roles.moves : guards.flatMap((piece) => piece.moves ?? []).slice(0, 1);
  if (moves.length > 0) {
    const notes = guide?.moves.find(({ move, notes }) => moves.includes(move) && notes.length > 0)?.notes ?? [];
    const named = enemy.moves.filter(({ number }) => moves.includes(number));
    const after = [
      ...named.flatMap((move) => scriptedAfter(enemy, move, stage)),
      // Another move that follows says more than that the combo goes on.
      ...texts(
        found.followUps
          .filter(({ move }) => moves.includes(move))
          .toSorted((a, b) => Number(leadsOn(b)) - Number(leadsOn(a))),
      ),
    ];
    const follows =
      after.length > 0 || guards.length > 0 ? after : [message('ask.pattern.noFollowUp', { moves: named })];
    const all = moves.flatMap((move) => startsOf(found, enemy, move));
    const here = all.filter(({ id }) => id !== 'ask.pattern.notHere');
    const starts = here.length > 0 ? here : [...all.slice(0, 1), found.summary];
    return told(
      ...(has('afterwards', 'followUp')
        ? [...follows, ...notes, after.length + guards.length === 0 && found.summary]
        : [...starts, ...after]),
      ...tipsOn(guide, moves),
      !has('afterwards', 'followUp') && named.some(isAttack) && message('ask.attack.dodge'),
    );
  }
  if (has('tell') && found.followUps.length > 0)
    return told(...texts(found.followUps.filter(({ mayStop }) => mayStop)), ...texts(guide?.openings).slice(0, 2));
  if (has('followUp', 'afterwards') && found.followUps.length > 0 && !stage.phase)
    return told(
      has('afterwards') && message('ask.attack.unmatched', { enemy }),
      ...texts(found.followUps.filter(({ next }) => next.some(({ move }) => move))),
      found.summary,
    );
  if (
    has('reaction') ||
    (['BLOCK', 'moves', 'ranged', 'heal'] as const).some(isOwnDeed) ||
    (has('heal') && !has('position'))
  ) {
    const reactions =
      found.reactions.length > 0 ? texts(found.reactions) : [message('ask.pattern.noReaction', { enemy })];
    return told(has('heal') && message('ask.pattern.ignoresHealing', { enemy }), ...reactions, found.summary);
  }
  const range = qualifiers.get('range')?.value;
  const places = texts(guide?.distances);
  if (has('position') || (range && has('or', 'better'))) return told(...places, found.summary);
  const bands = range && !qualifiers.has('side') && !isAtItsBack(clues) ? bandsAt(range, found.bands) : [];
  if (bands.length === 0) return told(found.summary);
  return told(
    ...texts(bands),
    message('ask.pattern.scene', { enemy, phase: found.phases.length > 1 ? found.phase : null }),
    ...places.slice(0, 2),
  );
}

export function openingsWording(
  found: Patterns,
  guide: Guide | null,
  enemy: Fighter,
  { clues, roles, about }: Asked,
): Wording {
  const isHealing = about?.includes('heal') === true;
  const safe = isHealing ? texts(guide?.distances.filter(({ kind }) => kind === 'SAFE')) : [];
  const tips = roles.moves.length > 0 ? tipsOn(guide, roles.moves) : texts(guide?.tips).slice(0, 2);
  if (found.needsImport) return told(message('ask.openings.needsImport', { enemy }), ...safe, ...tips);
  const isUnmeasured = found.openings.every(({ seconds }) => seconds === null);
  const unmeasured =
    isUnmeasured &&
    (clues.has('howMany', 'howLong', 'seconds') ||
      (clues.has('hits') && clues.has('or', 'which')) ||
      clues.items.some(({ text }) => /charged|aufgeladen|溜め|蓄力/i.test(text) && roles.moves.length === 0) ||
      (!isHealing && (!!clues.moves.hero || clues.items.some(({ talents }) => talents)))) &&
    message('ask.openings.unmeasured');
  // In "he lunges whenever I heal" the lunge is no opening.
  const isOfAStance = movesOfWeapon(enemy, clues).length > 0;
  const moves = isOfAStance || (isHealing && !clues.has('afterwards')) ? [] : roles.moves;
  const asked = found.openings.filter(({ move }) => moves.includes(move));
  const best = (isOfAStance ? undefined : guide?.openings) ?? found.openings.slice(0, MOST_TOLD);
  const bestSaid = message('ask.openings.best', { enemy, moves: best.map(({ name }) => name), isHealing });
  if (asked.length > 0)
    return told(
      unmeasured,
      ...texts(asked),
      message('ask.openings.rank', {
        enemy,
        place: found.openings.findIndex(({ move }) => moves.includes(move)) + 1,
        count: found.openings.length,
      }),
      // The guide picks the best of each phase, so it may leave out one that ranks high in this one.
      message('ask.openings.best', {
        enemy,
        moves: found.openings.slice(0, MOST_TOLD).map(({ name }) => name),
        isHealing,
      }),
      ...tips,
    );
  const named = enemy.moves.filter(({ number }) => moves.includes(number));
  return told(
    named.length > 0 &&
      (clues.says('afterwards') || !clues.moves.enemy?.isDescribed) &&
      message('ask.openings.unknownFor', { moves: named }),
    unmeasured,
    bestSaid,
    ...safe,
    ...texts(best).slice(0, 2),
    isHealing && isUnmeasured && message('ask.openings.drinkUnknown'),
    ...(named.length > 0 || best.length === 0 ? tips : []),
  );
}
