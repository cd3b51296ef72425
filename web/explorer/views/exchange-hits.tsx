import type { VNode } from 'preact';
import type { Shown } from '../form/controls.tsx';
import { ListEditor, listIn } from '../form/list-editor.tsx';
import { type Params, usePlace } from '../place.ts';
import { moveOptions, partControl, useMoves } from '../roster.ts';

const NEW_HIT: Params = { move: '1' };

export function hitsOf({ hits }: Params): Params[] {
  return listIn(hits, [NEW_HIT]);
}

/** The editor. `needed` is the parameter that the exchange stopped for, such as `hits[1].counterable`. */
export function Hits({ needed }: { needed: string }): VNode {
  const { params } = usePlace();
  const sides = [useMoves(params.attacker, 'attacker'), useMoves(params.defender, 'defender')];
  const [, neededAt, neededName = ''] = /^hits\[(\d+)\]\.(.+)$/.exec(needed) ?? [];

  function shownFor(hit: Params, index: number): Shown {
    const [striker = [], victim = []] = hit.by?.toUpperCase() === 'DEFENDER' ? sides.toReversed() : sides;
    return {
      by: { fallback: 'ATTACKER' },
      move: { label: 'Move', options: moveOptions(striker), fallback: hit.trap ? undefined : NEW_HIT.move },
      ...partControl('part', striker, hit.move ?? NEW_HIT.move, 'The first'),
      using: { label: 'Met with', blank: 'Nothing', options: moveOptions(victim) },
      ...partControl('usingPart', victim, hit.using, 'The first'),
      ...(hit.using && { fraction: { label: 'At moment' } }),
      ...(neededAt === `${index}` &&
        !/^(move|part|using|usingPart|fraction)$/.test(neededName) && { [neededName]: {} }),
    };
  }
  return <ListEditor name="hits" items={hitsOf(params)} fewest={1} newItem={NEW_HIT} shownFor={shownFor} />;
}

/** A hit whose striker has just changed has no move yet, and gets the first. */
export function withMove(hit: Params): Params {
  return hit.move || hit.trap ? hit : { ...hit, ...NEW_HIT };
}
