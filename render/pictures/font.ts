import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, PathCommand } from 'opentype.js';

// Text is drawn as outlines of Source Sans 3, so neither the server nor the viewer needs a font.

const require = createRequire(import.meta.url);
// Not imported: Node would first scan its half megabyte for named exports, and hold the event loop meanwhile.
const opentype: typeof import('opentype.js') = require('opentype.js');

export type Weight = 400 | 700;

/** Outlines and advances are measured in an em of this size. */
export const EM = 1000;

export interface Glyph {
  id: string;
  /** SVG path data. */
  outline: string;
  advance: number;
}

/** Drawn for a character that the font lacks. */
export const MISSING_GLYPH: Glyph = {
  id: 'missing',
  outline: 'M80 0V-660H560V0ZM150-70H490V-590H150Z',
  advance: 640,
};

const SUBSETS = ['latin', 'latin-ext'];

const fonts = new Map<string, Font>();
/** Only what the font has is kept, which bounds it. */
const glyphs: Record<Weight, Map<string, Glyph>> = { 400: new Map(), 700: new Map() };

function fontOf(subset: string, weight: Weight): Font {
  const file = `@fontsource/source-sans-3/files/source-sans-3-${subset}-${weight}-normal.woff`;
  const known = fonts.get(file);
  if (known) return known;
  const font = opentype.parse(new Uint8Array(readFileSync(require.resolve(file))).buffer, { lowMemory: true });
  fonts.set(file, font);
  return font;
}

function glyphOf(character: string, weight: Weight): Glyph {
  const known = glyphs[weight].get(character);
  if (known) return known;
  for (const subset of SUBSETS) {
    const font = fontOf(subset, weight);
    if (!font.hasChar(character)) continue;
    const shape = font.charToGlyph(character);
    const glyph = {
      id: `${weight === 400 ? 'r' : 'b'}${character.codePointAt(0)}`,
      outline: shape.getPath(0, 0, EM).commands.map(pathStep).join(''),
      advance: shape.advanceWidth ?? 0,
    };
    glyphs[weight].set(character, glyph);
    return glyph;
  }
  return MISSING_GLYPH;
}

/** The library's `toPathData` drops the separator before a -0.5 that it rounds to 0, which ruins the digit 5. */
function pathStep(step: PathCommand): string {
  if (step.type === 'Z') return 'Z';
  const controls = [...('x1' in step ? [step.x1, step.y1] : []), ...('x2' in step ? [step.x2, step.y2] : [])];
  return step.type + [...controls, step.x, step.y].map(Math.round).join(' ');
}

export function glyphsOf(text: string, weight: Weight): Glyph[] {
  return [...text.normalize('NFC')].map((character) => glyphOf(character, weight));
}

/** Whether the font has most of the text's characters. */
export function isLegible(text: string): boolean {
  const all = glyphsOf(text, 400);
  return all.filter((glyph) => glyph === MISSING_GLYPH).length * 2 <= all.length;
}
