import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useSay } from '../../common/language.tsx';

const ROWS_AT_FIRST = 12;

type Column =
  'where' | 'problem' | 'what' | 'fact' | 'value' | 'now' | 'wouldBe' | 'source' | 'when' | 'attack' | 'answer' | 'on';

interface Props {
  /** The first column names each row. */
  headings: Column[];
  rows: ComponentChildren[][];
  /** How many rows there are, if the server has cut the list. */
  count?: number;
}

/** On a phone each row becomes a block. */
export function Table({ headings: columns, rows, count = rows.length }: Props): VNode {
  const say = useSay();
  const headings = columns.map((column) => say(`explorer.corrections.column.${column}`));
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? rows : rows.slice(0, ROWS_AT_FIRST);
  return (
    <div class="stacking sheet-table">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column} data-label={headings[column + 1]}>
                  <div>{cell}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length ? (
        <button type="button" onClick={() => setWhole(true)}>
          {say('explorer.corrections.showMore', { count: rows.length - shown.length })}
        </button>
      ) : (
        count > rows.length && (
          <p class="aside">{say('explorer.corrections.andMore', { count: count - rows.length })}</p>
        )
      )}
    </div>
  );
}
