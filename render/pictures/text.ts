import { EM, glyphsOf, type Weight } from './font.ts';

export interface TextStyle {
  size: number;
  weight?: Weight;
  colour?: string;
  align?: 'start' | 'middle' | 'end';
}

/** Measures text as one language draws and breaks it. */
export interface Typesetter {
  widthOf(text: string, style: TextStyle): number;
  /** Breaks text into lines that fit, inside a word if it must. Nothing is cut off. */
  wrap(text: string, width: number, style: TextStyle): string[];
}

const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uFF01-\uFF60]/u;
/** Closing marks start no line. Nor do Japanese particles and endings, which are in hiragana. */
const HOLDS_BACK = /^[\p{Pe}\p{Pf}\p{Po}\p{Pd}\p{Lm}\p{sc=Hiragana}～°\u00A0]/u;
const HOLDS_ON = /[\p{Ps}\p{Pi}\p{Pd}\d～\u00A0]$/u;
const PAUSES = /[、。，；：！？]$/;

const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

export function lineHeightOf({ size }: TextStyle): number {
  return Math.round(size * 1.3);
}

/** The pieces between which a line may break, in a run of text with no space in it. */
function piecesOf(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  const pieces: string[] = [];
  for (const { segment } of WORDS.segment(run)) {
    const last = pieces.at(-1) ?? '';
    const isHeld =
      HOLDS_ON.test(last) || (HOLDS_BACK.test(segment) && !(PAUSES.test(last) && /^\p{Lo}/u.test(segment)));
    pieces.push(isHeld ? (pieces.pop() ?? '') + segment : segment);
  }
  return pieces;
}

export function typesetterFor(lang: string): Typesetter {
  const widthOf: Typesetter['widthOf'] = (text, { size, weight = 400 }) =>
    (glyphsOf(text, weight, lang).reduce((sum, { advance }) => sum + advance, 0) * size) / EM;

  const wrap: Typesetter['wrap'] = (text, width, style) => {
    const lines: string[] = [];
    const space = widthOf(' ', style);
    let line = '';
    let used = 0;
    const add = (piece: string, gap: string): void => {
      const pieceWidth = widthOf(piece, style);
      const needed = pieceWidth + (gap ? space : 0);
      if (line !== '' && used + needed > width) {
        lines.push(line);
        line = '';
      }
      [line, used] = line === '' ? [piece, pieceWidth] : [line + gap + piece, used + needed];
    };
    for (const run of text.split(/[^\S\u00A0]+/).filter(Boolean)) {
      const pieces = piecesOf(run).flatMap((piece) => (widthOf(piece, style) <= width ? piece : [...piece]));
      for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? ' ' : '');
    }
    return [...lines, line];
  };
  return { widthOf, wrap };
}
