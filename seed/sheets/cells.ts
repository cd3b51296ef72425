import type { Range } from '../../core/facts.ts';
import { quote } from './sheet-error.ts';

/** Reads a cell that is not empty, or throws a `CellError`. */
export type CellReader<Value> = (cell: string) => Value;

/** What is wrong with a cell. The sheet adds where it is. */
export class CellError extends Error {}

const LARGEST_FIGURE = 1_000_000;
const LONGEST_TEXT = 1000;
const LONGEST_LABEL = 200;
const LONGEST_SECONDS = 60;

const PER_CENT = /([%％]|per ?cent)$/i;
const PER_MILLE = /(‰|per ?mille)$/i;

const YES = 'yes y true 1 x ✓ ✔ ✅ ☑ wahr ja vrai oui verdadero sí verdadeiro vero истина 是'.split(' ');
const NO = 'no n false 0 ✗ ✘ ❌ falsch nein faux non falso ложь 否'.split(' ');

export function refuse(cell: string, problem: string): never {
  throw new CellError(`${quote(cell)} ${problem}`);
}

/** Letter case, spaces and punctuation make no difference to a header or a choice. */
export function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function flag(cell: string): boolean {
  // A tick typed as an emoji ends in a variation selector.
  const word = cell
    .toLowerCase()
    .replace(/\ufe0f$/, '')
    .replace(/^([01])[.,]0+$/, '$1');
  if (!YES.includes(word) && !NO.includes(word)) refuse(cell, 'is neither yes nor no');
  return YES.includes(word);
}

/** Undoes full-width typing and spaces between thousands. */
function plainDigits(cell: string): string {
  return cell
    .replace(/[，．０-９]/g, (character) => character.normalize('NFKC'))
    .replace(/(?<=\d)[ \u00a0\u202f](?=\d{3}\b)/g, '');
}

/** A number from 0 up, with a decimal point or a decimal comma. */
export function decimal(cell: string): number {
  if (/^[-−][\d.,]/.test(cell)) refuse(cell, 'is negative');
  const figure = plainDigits(cell);
  if (!/^\+?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(figure)) refuse(cell, 'is not a number');
  const value = Number(figure.replace(',', '.'));
  if (value > LARGEST_FIGURE) refuse(cell, `is above the limit of ${LARGEST_FIGURE}`);
  return value;
}

export function whole(cell: string): number {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(plainDigits(cell)))
    refuse(cell, 'could be thousands or decimals. Write it with no separator');
  const value = decimal(cell);
  if (!Number.isInteger(value)) refuse(cell, 'is not a whole number');
  return value;
}

/** A figure that may have decimals and may reach the thousands, so that `1,200` could be either. */
export function amount(cell: string): number {
  if (/^[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/.test(plainDigits(cell))) {
    refuse(cell, 'could be thousands or decimals. Write it as 1200 or as 1.2');
  }
  return decimal(cell);
}

/** The figure before a unit, divided by how many of the unit make one. Undefined if the cell has no such unit. */
function inUnit(cell: string, unit: RegExp, perOne: number): number | undefined {
  const figure = cell.replace(unit, '').trimEnd();
  return figure === cell ? undefined : Number((decimal(figure) / perOne).toPrecision(12));
}

/** `1.6`, `1.6x` or `160%`. */
export function multiplier(cell: string): number {
  return inUnit(cell, PER_CENT, 100) ?? inUnit(cell, PER_MILLE, 1000) ?? decimal(cell.replace(/(?<=\d) ?[x×]$/, ''));
}

/** `200` or `20%`. */
export function perMille(cell: string): number {
  return whole(String(inUnit(cell, PER_CENT, 0.1) ?? cell.replace(PER_MILLE, '').trimEnd()));
}

export function seconds(cell: string): number {
  if (/frames?$/i.test(cell)) refuse(cell, "is in frames. Divide it by the video's frame rate, and write the seconds");
  // A stopwatch shows `0:01.25`.
  const figure = cell.replace(/^(0+:){1,2}(?=\d\d([.,]\d+)?$)/, '');
  const value = inUnit(figure, /ms$/i, 1000) ?? inUnit(figure, /(s|secs?|seconds)$/i, 1) ?? decimal(figure);
  if (value > LONGEST_SECONDS) refuse(cell, `is above the limit of ${LONGEST_SECONDS} seconds`);
  return value || refuse(cell, 'is not above 0 seconds');
}

export function countFromOne(cell: string): number {
  return whole(cell) || refuse(cell, 'is not 1 or more');
}

/** `5` or `2-7`. */
export function range(cell: string): Range {
  const [low = '', high = low, ...rest] = cell.split(/[-–]/).map((end) => end.trim());
  if (low === '' || high === '' || rest.length > 0) refuse(cell, 'is neither a number nor a range such as 2-7');
  const [min, max] = [decimal(low), decimal(high)];
  return min <= max ? { min, max } : refuse(cell, 'ends before it starts');
}

/** A share of an animation, as `0.2` or `20%`. */
export function fraction(cell: string): number {
  const value = multiplier(cell);
  if (value > 1) refuse(cell, 'is not a fraction from 0 to 1');
  return value;
}

/** Free text, which may run over several lines. */
export function text(cell: string): string {
  if (cell.length > LONGEST_TEXT) refuse(cell, `is longer than the limit of ${LONGEST_TEXT} characters`);
  if (/[^\P{Cc}\n\t]/u.test(cell)) refuse(cell, 'has a control character in it');
  // UTF-8 that a program took for Windows-1252, or the mark that one leaves where it gave up.
  if (/[ÃÂ][\u00a0-\u00bf‰œŸ–„]|â€|\ufffd/.test(cell)) refuse(cell, 'is garbled by a wrong encoding. Type it again');
  return cell;
}

/** A name or a source: short, and on one line. */
export function label(cell: string): string {
  if (cell.length > LONGEST_LABEL) refuse(cell, `is longer than the limit of ${LONGEST_LABEL} characters`);
  return text(cell).replace(/\s+/g, ' ');
}

export function choice<const Value extends string>(values: readonly Value[]): CellReader<Value> {
  return (cell) =>
    values.find((value) => fold(value) === fold(cell)) ??
    refuse(cell, `is not one of ${values.map((value) => value.toLowerCase().replaceAll('_', '-')).join(', ')}`);
}

export function listOf<Value>(readItem: CellReader<Value>): CellReader<Value[]> {
  return (cell) => cell.split(';').flatMap((item) => (item.trim() === '' ? [] : [readItem(item.trim())]));
}
