import { SaxesParser } from 'saxes';
import { checkFilledCells, SHEET_LIMITS } from './limits.ts';
import { FAILED_FORMULA, UNREADABLE } from './sheet.ts';
import { dateText, emptyTab, figureText, fillCell, type Tab } from './tab.ts';

/*
 * The workbook library's own .ods reader drops grouped rows, and tells nothing of hidden sheets, hidden rows or failed
 * formulas. An .ods file holds each cell as it is shown, so an XML parser is all that it needs.
 */

type Attributes = Record<string, string | undefined>;

const CELLS = ['table:table-cell', 'table:covered-table-cell'];
/** Their text is not that of a cell. */
const ASIDES = /^(office:annotation|table:tracked-changes|table:dde-links|draw:)/;
const MOST_SPACES = 40;

/** The sheets in an .ods file's content.xml, or in a .fods file. */
export function readOdsTabs(file: string, xml: string): Tab[] {
  const tabs: Tab[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let tab = emptyTab(file, '', false);
  let [row, rows, column, declaredColumns, filled, asides] = [0, 1, 0, 0, 0, 0];
  let isRowHidden = false;
  let lines: string[] = [];
  let isInLine = false;

  const write = (text: string): void => {
    if (isInLine && asides === 0) lines[lines.length - 1] += text;
  };

  function open(name: string, attributes: Attributes): void {
    const isHidden = /collapse|filter/.test(attributes['table:visibility'] ?? '');
    if (name === 'style:style') style = attributes['style:name'];
    else if (name === 'style:table-properties' && attributes['table:display'] === 'false') hiddenStyles.add(style);
    else if (name === 'table:table') {
      tab = emptyTab(file, attributes['table:name'] ?? '', hiddenStyles.has(attributes['table:style-name']));
      tabs.push(tab);
      [row, declaredColumns] = [0, 0];
    } else if (name === 'table:table-column') {
      const end = Math.min(declaredColumns + count(attributes, 'columns-repeated'), SHEET_LIMITS.columns);
      for (; declaredColumns < end; declaredColumns++) if (isHidden) tab.hiddenColumns.add(declaredColumns);
    } else if (name === 'table:table-row') {
      [column, rows, isRowHidden] = [0, count(attributes, 'rows-repeated'), isHidden];
    } else if (CELLS.includes(name)) lines = [];
    else if (name === 'text:p') isInLine = lines.push('') > 0;
    else if (name === 'text:s') write(' '.repeat(Math.min(Number(attributes['text:c'] ?? 1), MOST_SPACES)));
    else if (name === 'text:tab') write('\t');
    else if (name === 'text:line-break') write('\n');
  }

  function closeCell(attributes: Attributes, isCovered: boolean): void {
    const columns = count(attributes, 'columns-repeated');
    const text = isCovered ? '' : textOf(attributes, lines.join('\n'));
    const [down, across] = [count(attributes, 'rows-spanned'), count(attributes, 'columns-spanned')];
    // A long text may be repeated too, and counts as the cells that it could fill.
    filled += rows * columns * Math.ceil(text.length / 100);
    checkFilledCells(file, filled);
    for (let startRow = row; text !== '' && startRow < row + rows; startRow++) {
      if (isRowHidden) tab.hiddenRows.add(startRow);
      for (let startCol = column; startCol < column + columns; startCol++) {
        fillCell(tab, startRow, startCol, text);
        if (down * across === 1) continue;
        tab.merges.push({ startRow, startCol, endRow: startRow + down - 1, endCol: startCol + across - 1 });
      }
    }
    column += columns;
  }

  const parser = new SaxesParser();
  parser.on('text', write);
  parser.on('cdata', write);
  parser.on('opentag', ({ name, attributes }) => {
    if (asides > 0 || ASIDES.test(name)) asides++;
    else open(name, attributes);
  });
  parser.on('closetag', ({ name, attributes }) => {
    if (asides > 0) asides--;
    else if (name === 'text:p') isInLine = false;
    else if (name === 'table:table-row') row += rows;
    else if (CELLS.includes(name)) closeCell(attributes, name !== CELLS[0]);
  });
  parser.write(xml).close();
  return tabs;
}

function count(attributes: Attributes, what: string): number {
  return Math.max(1, Math.trunc(Number(attributes[`table:number-${what}`])) || 1);
}

function textOf(attributes: Attributes, shown: string): string {
  const type = attributes['office:value-type'];
  if (attributes['table:formula'] !== undefined) {
    if (FAILED_FORMULA.test(shown) && !/^#+$/.test(shown)) return shown;
    if (type === undefined && shown === '' && attributes['calcext:value-type'] === undefined)
      return UNREADABLE.noResult;
  }
  if (type === 'boolean') return attributes['office:boolean-value'] ?? shown;
  if (type === 'date') return dateText(attributes['office:date-value'] ?? shown);
  if (type === 'time') return attributes['office:time-value']?.replace(/^PT|S$/g, '').replace(/[HM]/g, ':') ?? shown;
  const value = attributes['office:value'];
  if (type === 'string' || value === undefined) return shown || (attributes['office:string-value'] ?? '');
  return figureText(Number(value), shown, type === 'percentage');
}
