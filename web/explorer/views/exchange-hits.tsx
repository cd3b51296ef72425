import type { VNode } from 'preact';
import { Amount, Choice } from '../parts/fields.tsx';
import { Card } from '../parts/layout.tsx';
import { useMoveOptions } from '../parts/pickers.tsx';
import { WhatIf } from '../parts/what-ifs.tsx';
import { type Params, usePlace } from '../place.ts';

const NEW_HIT: Params = { move: '1' };
const STANDING = ['by', 'move', 'using', 'fraction'];

/** The URL has the hits as a JSON list. Anything else there starts a new one. */
export function hitsOf({ hits = '' }: Params): Params[] {
  try {
    const listed: object[] = JSON.parse(hits);
    return listed.map((hit) => Object.fromEntries(Object.entries(hit).map(([name, value]) => [name, String(value)])));
  } catch {
    return [NEW_HIT];
  }
}

/** The editor. `needed` is the parameter that the exchange stopped for, such as `hits[1].counterable`. */
export function Hits({ needed }: { needed: string }): VNode {
  const { params, change } = usePlace();
  const hits = hitsOf(params);
  const attackerMoves = useMoveOptions(params.attacker);
  const defenderMoves = useMoveOptions(params.defender);
  const [, neededAt, neededName] = /^hits\[(\d+)\]\.(.+)$/.exec(needed) ?? [];
  const written = (list: Params[]): Params => ({ hits: JSON.stringify(list) });

  function editorOf(hit: Params, index: number): VNode {
    const isReversed = hit.by === 'DEFENDER';
    // `kept` is what still holds once this field changes.
    const bound = (name: string, kept = hit): { name: string; value: string; changesFor(value: string): Params } => ({
      name,
      value: hit[name] ?? '',
      changesFor: (value) => written(hits.with(index, { ...kept, [name]: value })),
    });
    const whatIfs = new Set([...Object.keys(hit), ...(neededName && neededAt === `${index}` ? [neededName] : [])]);
    return (
      <fieldset key={index} class="fields">
        <legend>Hit {index + 1}</legend>
        <Choice
          label="By"
          blank="The attacker"
          options={[{ value: 'DEFENDER', label: 'The defender' }]}
          {...bound('by', NEW_HIT)}
        />
        <Choice
          label="Move"
          options={isReversed ? defenderMoves : attackerMoves}
          {...bound('move', { by: hit.by, using: hit.using, fraction: hit.fraction })}
        />
        <Choice
          label="Met with"
          blank="Nothing"
          options={isReversed ? attackerMoves : defenderMoves}
          {...bound('using', hit.using ? { ...hit, fraction: '' } : hit)}
        />
        {hit.using && <Amount label="At moment" blank="0 to 1" {...bound('fraction')} />}
        {[...whatIfs]
          .filter((name) => !STANDING.includes(name))
          .map((name) => (
            <WhatIf key={name} {...bound(name)} />
          ))}
        {hits.length > 1 && (
          <button type="button" class="quiet" onClick={() => change(written(hits.toSpliced(index, 1)))}>
            Remove hit {index + 1}
          </button>
        )}
      </fieldset>
    );
  }

  return (
    <Card title="Hits">
      <p class="aside">A figure that the facts lack stops the exchange, and gets a field here for your own guess.</p>
      {hits.map(editorOf)}
      <button type="button" onClick={() => change(written([...hits, NEW_HIT]))}>
        Add a hit
      </button>
    </Card>
  );
}
