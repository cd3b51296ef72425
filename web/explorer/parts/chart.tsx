import type { VNode } from 'preact';
import type { Range } from '../../../client/index.ts';
import { useSay, withElements } from '../../common/language.tsx';

interface Props {
  title: string;
  /** What rises from left to right. */
  across: string;
  points: [x: number, y: Range | null][];
}

/** A line from zero up, which widens into a band where the facts give only a range. */
export function Chart({ title, across, points }: Props): VNode | null {
  const say = useSay();
  const known = points.flatMap(([x, y]) => (y ? { x, ...y } : []));
  const [first, last] = [known[0], known.at(-1)];
  if (!first || !last || first === last) return null;
  const top = Math.max(1, ...known.map(({ max }) => max));
  const at = (x: number, y: number): string => `${((x - first.x) / (last.x - first.x)) * 100},${100 - (y / top) * 100}`;
  const [lows, highs] = [known.map(({ x, min }) => at(x, min)), known.map(({ x, max }) => at(x, max))];
  const [from, to] = [first, last].map((figure) => say('label.whole', { figure })) as [string, string];
  const caption = withElements((slot) =>
    say(from === to ? 'explorer.chart.steady' : 'explorer.chart.rising', {
      title,
      from: slot(<b>{from}</b>),
      to: slot(<b>{to}</b>),
    }),
  );
  if (from === to) return <p>{caption}</p>;

  return (
    <figure class="chart">
      <figcaption>{caption}</figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon class="under" points={[...lows, '100,100', '0,100'].join(' ')} />
        <polygon class="line" points={[...lows, ...highs.toReversed()].join(' ')} />
      </svg>
      <p class="axis">
        <span>{say('myHero.score', { attribute: across, score: first.x })}</span>
        <span>{Math.round((first.x + last.x) / 2)}</span>
        <span>{last.x}</span>
      </p>
    </figure>
  );
}
