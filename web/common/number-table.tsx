import type { ComponentChildren, VNode } from 'preact';
import type { Range } from '../../client/index.ts';
import { useSay } from './language.tsx';

type Figure = Range | number | string | null;

interface Props {
  headings: string[];
  /** What each row is about, and then its figures. `null` is unknown. */
  rows: [ComponentChildren, ...Figure[]][];
}

export function NumberTable({ headings, rows }: Props): VNode {
  const say = useSay();
  const textOf = (figure: Figure): string =>
    figure === null || typeof figure === 'string' ? (figure ?? '?') : say('label.whole', { figure });
  return (
    <div class="scroller">
      <table class="numbers">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([subject, ...figures], row) => (
            <tr key={row}>
              <th scope="row">{subject}</th>
              {figures.map((figure, column) => (
                <td key={column}>{textOf(figure)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
