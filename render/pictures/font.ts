import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { LRUCache } from 'lru-cache';

// Text is drawn as outlines, so neither the server nor the viewer needs a font. Fontsource cuts each family into
// subsets, and only those that a picture's characters are in are read.

const require = createRequire(import.meta.url);

export type Weight = 400 | 700;

/** Outlines and advances are measured in an em of this size, as they are in all of the families. */
export const EM = 1000;

export interface Glyph {
  id: string;
  /** SVG path data. */
  outline: string;
  advance: number;
}

/** Drawn for a character that no family has. */
export const MISSING_GLYPH: Glyph = {
  id: 'missing',
  outline: 'M80 0V-660H560V0ZM150-70H490V-590H150Z',
  advance: 640,
};

/** A variable family has every weight in one file, and so installs a fraction of what the static one would. */
const FAMILIES = {
  s: { name: 'source-sans-3', isVariable: false },
  c: { name: 'noto-sans-sc', isVariable: true },
  j: { name: 'noto-sans-jp', isVariable: true },
};
type Family = keyof typeof FAMILIES;

const subsets: Partial<Record<Family, [name: string, holds: RegExp][]>> = {};
/** An open subset takes about 2 MB, so it is kept only while pictures are being drawn. A glyph takes under 1 kB. */
const files = new LRUCache<string, Font>({ max: 16, ttl: 5000, ttlAutopurge: true });
const glyphs = new LRUCache<string, Glyph>({ max: 4000 });

function pathIn(family: Family, file: string): string {
  const { name, isVariable } = FAMILIES[family];
  return require.resolve(`@fontsource${isVariable ? '-variable' : ''}/${name}/${file}`);
}

/** Where ranges overlap the last subset wins, as it does in CSS. */
function subsetOf(family: Family, character: string): string | undefined {
  subsets[family] ??= Object.entries<string>(JSON.parse(readFileSync(pathIn(family, 'unicode.json'), 'utf8'))).map(
    ([name, ranges]) => [
      name.replace(/[[\]]/g, ''),
      new RegExp(`[${ranges.replace(/[\da-f]+/gi, '\\u{$&}').replace(/U\+|,/g, '')}]`, 'u'),
    ],
  );
  return subsets[family].findLast(([, holds]) => holds.test(character))?.[0];
}

function glyphIn(family: Family, character: string, weight: Weight): Glyph | undefined {
  const subset = subsetOf(family, character);
  if (subset === undefined) return undefined;
  const { name, isVariable } = FAMILIES[family];
  const file = `files/${name}-${subset}-${isVariable ? 'wght' : weight}-normal.woff2`;
  const font = files.get(file) ?? (create(readFileSync(pathIn(family, file))) as Font);
  files.set(file, font);
  const code = character.codePointAt(0) as number;
  if (!font.hasGlyphForCodePoint(code)) return undefined;
  // A variation keeps every glyph that it has made, so it is not kept itself.
  const { path, advanceWidth } = (isVariable ? font.getVariation({ wght: weight }) : font).glyphForCodePoint(code);
  const outline = path.scale(1, -1).toSVG();
  return { id: `${family}${weight / 100}-${code}`, outline, advance: Math.round(advanceWidth) };
}

/** Chinese and Japanese share characters, but draw many of them differently. */
export function glyphsOf(text: string, weight: Weight, lang: string): Glyph[] {
  const families: Family[] = lang.startsWith('ja') ? ['s', 'j', 'c'] : ['s', 'c', 'j'];
  return [...text.normalize('NFC')].map((character) => {
    const key = `${families[1]}${weight}${character}`;
    let glyph = glyphs.get(key);
    if (glyph) return glyph;
    for (const family of families) glyph ??= glyphIn(family, character, weight);
    glyphs.set(key, glyph ?? MISSING_GLYPH);
    return glyph ?? MISSING_GLYPH;
  });
}

/** Whether most of the text is in scripts that the families cover. It reads no font. */
export function isLegible(text: string): boolean {
  const families = Object.keys(FAMILIES) as Family[];
  const letters = text.match(/\p{L}/gu) ?? [];
  const covered = letters.filter((letter) => families.some((family) => subsetOf(family, letter) !== undefined));
  return covered.length * 2 >= letters.length;
}
