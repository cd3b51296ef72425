import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Patterns } from '../../client/index.ts';
import type { Spot } from '../../core/patterns/range-map.ts';
import { type Moment, RangeMapPage } from '../common/range-map/page.tsx';

export interface Maps {
  name: string;
  /** The reply for each phase, stance and health, the usual one first. */
  all: Patterns[];
}

/** The page holds every map of its enemy, so it needs no server. */
export function SiteRangeMap({ name, all }: Maps): VNode {
  const [patterns, show] = useState(all[0] as Patterns);
  const [at, move] = useState<Partial<Spot>>({});

  function choose({ phase, stance, health = 1 }: Moment): void {
    const fitting = all.filter((each) => each.phase === phase && each.stance === (stance ?? each.stance));
    show(fitting.findLast((each) => each.stance === fitting[0]?.stance && health <= each.health) ?? patterns);
  }
  return <RangeMapPage patterns={patterns} name={name} at={at} onMove={move} onChoose={choose} />;
}
