import { type ComponentChildren, Fragment, type VNode } from 'preact';
import type { Range } from '../../client/index.ts';
import { Tags } from './card.tsx';
import { useSay } from './language.tsx';

type Figure = Range | number | string | null;

interface Props {
  headings: string[];
  /** What each row is about, and then its figures. `null` is unknown. */
  rows: [ComponentChildren, ...Figure[]][];
  /** For each row, what is said under it. */
  notes?: string[][];
}

export function NumberTable({ headings, rows, notes }: Props): VNode {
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
            <Fragment key={row}>
              <tr>
                <th scope="row">{subject}</th>
                {figures.map((figure, column) => (
                  <td key={column}>{textOf(figure)}</td>
                ))}
              </tr>
              {!!notes?.[row]?.length && (
                <tr class="notes">
                  <td colSpan={headings.length}>
                    <Tags of={notes[row]} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
