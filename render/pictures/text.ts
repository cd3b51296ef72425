import { EM, glyphsOf, type Weight } from './font.ts';

export interface TextStyle {
  size: number;
  weight?: Weight;
  colour?: string;
  align?: 'start' | 'middle' | 'end';
}

export function widthOf(text: string, { size, weight = 400 }: TextStyle): number {
  return (glyphsOf(text, weight).reduce((sum, { advance }) => sum + advance, 0) * size) / EM;
}

export function lineHeightOf({ size }: TextStyle): number {
  return Math.round(size * 1.3);
}

/** Breaks text into lines that fit, inside a word if it must. Nothing is cut off. */
export function wrap(text: string, width: number, style: TextStyle): string[] {
  const lines: string[] = [];
  const space = widthOf(' ', style);
  let line = '';
  let used = 0;
  const add = (piece: string, pieceWidth: number, gap: string): void => {
    const needed = pieceWidth + (gap ? space : 0);
    if (line !== '' && used + needed > width) {
      lines.push(line);
      line = '';
    }
    [line, used] = line === '' ? [piece, pieceWidth] : [line + gap + piece, used + needed];
  };
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const wordWidth = widthOf(word, style);
    if (wordWidth <= width) add(word, wordWidth, ' ');
    else for (const [index, letter] of [...word].entries()) add(letter, widthOf(letter, style), index === 0 ? ' ' : '');
  }
  return [...lines, line];
}
