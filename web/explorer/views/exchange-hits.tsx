import type { VNode } from 'preact';
import type { Move } from '../../../client/index.ts';
import { message } from '../../../messages/message.ts';
import { listIn, type Shown } from '../form/field.ts';
import { ListEditor } from '../form/list-editor.tsx';
import { type Params, usePlace } from '../place.ts';
import { findFighter, firstAttack, moveOptions, partControl, useRoster } from '../roster.ts';

/** The moves that each side has. */
type Sides = Record<'attacker' | 'defender', Move[] | undefined>;

const LABELS = {
  item: (number: number) => message('explorer.exchange.hit', { number }),
  remove: (number: number) => message('explorer.exchange.remove', { number }),
  add: message('explorer.exchange.add'),
};

export function hitsOf({ hits }: Params): Params[] {
  return listIn(hits, [{}]);
}

function rolesIn(hit: Params, { attacker = [], defender = [] }: Sides): [striker: Move[], victim: Move[]] {
  return hit.by?.toUpperCase() === 'DEFENDER' ? [defender, attacker] : [attacker, defender];
}

/** A hit that names no move is its striker's first attack, and one that names no part is the first that can hit. */
export function withMove(hit: Params, sides: Sides): Params {
  if (hit.trap) return hit;
  const [moves] = rolesIn(hit, sides);
  const move = hit.move || firstAttack(moves);
  const parts = moves.find(({ number }) => `${number}` === move)?.parts ?? [];
  const first = parts[0]?.harmless ? parts.find(({ harmless }) => !harmless) : undefined;
  return { ...hit, move, part: hit.part || first?.number.toString() };
}

/** A name that fits nobody has no moves to wait for, and is the server's to refuse. */
export function useIsLoading(params: Params, sides: Sides): boolean {
  const roster = useRoster();
  return (
    roster.length === 0 ||
    Object.entries(sides).some(([side, moves]) => !moves && findFighter(roster, params[side], side))
  );
}

/** The editor. `needed` is the parameter that the exchange stopped for, such as `hits[1].counterable`. */
export function Hits({ sides, needed }: { sides: Sides; needed: string }): VNode {
  const { params } = usePlace();
  const [, neededAt, neededName = ''] = /^hits\[(\d+)\]\.(.+)$/.exec(needed) ?? [];
  const first = message('choice.first');

  function shownFor(hit: Params, index: number): Shown {
    const [striker, victim] = rolesIn(hit, sides);
    const { move } = withMove(hit, sides);
    return {
      by: { fallback: 'ATTACKER' },
      move: { label: message('label.move'), options: moveOptions(striker), fallback: move },
      ...partControl('part', striker, move, message('choice.firstHit')),
      using: {
        label: message('explorer.exchange.metWith'),
        blank: message('choice.nothing'),
        options: moveOptions(victim),
      },
      ...partControl('usingPart', victim, hit.using, first),
      ...(hit.using && { fraction: { label: message('explorer.exchange.atMoment') } }),
      ...(neededAt === `${index}` &&
        !/^(move|part|using|usingPart|fraction)$/.test(neededName) && { [neededName]: {} }),
    };
  }
  return <ListEditor name="hits" labels={LABELS} items={hitsOf(params)} fewest={1} newItem={{}} shownFor={shownFor} />;
}
