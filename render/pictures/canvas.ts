import type { Language } from '../../messages/language.ts';
import { type Say, sayIn } from '../../messages/say.ts';
import { EM, type Glyph, glyphsOf, MISSING_GLYPH } from './font.ts';
import { lineHeightOf, type TextStyle, type Typesetter, typesetterFor } from './text.ts';

export interface Drawing {
  svg: string;
  width: number;
  height: number;
}

export const COLOURS = {
  paper: '#fffdf9',
  shade: '#f3efe7',
  rule: '#d9d2c5',
  ink: '#211d1a',
  muted: '#5f574e',
  accent: '#8a1c1c',
} as const;

export const MARGIN = 24;

const TITLE: TextStyle = { size: 24, weight: 700 };
const SUBTITLE: TextStyle = { size: 14, colour: COLOURS.muted };
const NOTE: TextStyle = { size: 12, colour: COLOURS.muted };
const ALIGN_SHARE = { start: 0, middle: 0.5, end: 1 };

type Attributes = Record<string, string | number>;

/** A picture drawn from the top down. It has no style sheet, which a content security policy would block. */
export class Canvas {
  readonly width: number;
  /** Where the next thing goes. */
  y = MARGIN;
  private readonly shapes: string[] = [];
  private readonly glyphs = new Map<string, Glyph>();
  /** Each distinct line of text is defined once, as tables repeat theirs. */
  private readonly lines = new Map<string, { id: string; definition: string }>();

  readonly say: Say;
  readonly type: Typesetter;
  private readonly lang: string;

  constructor(language: Language, width: number) {
    this.say = sayIn(language);
    this.type = typesetterFor(language.lang);
    this.lang = language.lang;
    this.width = width;
  }

  /** The attributes are ours, never a user's text. */
  shape(tag: string, attributes: Attributes): void {
    let element = `<${tag}`;
    for (const [name, value] of Object.entries(attributes)) {
      element += ` ${name}="${typeof value === 'number' ? tenths(value) : value}"`;
    }
    this.shapes.push(`${element}/>`);
  }

  rule(y: number): void {
    this.shape('path', { d: `M${MARGIN} ${y + 0.5}H${this.width - MARGIN}`, stroke: COLOURS.rule });
  }

  /** One line, whose top is at `y`. */
  text(text: string, x: number, y: number, style: TextStyle): void {
    const { size, colour = COLOURS.ink, align = 'start' } = style;
    const left = align === 'start' ? x : x - this.type.widthOf(text, style) * ALIGN_SHARE[align];
    const transform = `translate(${tenths(left)} ${tenths(y + size)})scale(${size / EM})`;
    this.shape('use', { 'xlink:href': `#${this.lineId(text, style)}`, transform, fill: colour });
  }

  /** Gives the `y` below the last line. */
  textLines(lines: readonly string[], x: number, y: number, style: TextStyle): number {
    for (const [index, line] of lines.entries()) this.text(line, x, y + index * lineHeightOf(style), style);
    return y + lines.length * lineHeightOf(style);
  }

  paragraph(text: string, style: TextStyle, gapBelow = 4): void {
    this.y = this.textLines(this.type.wrap(text, this.width - 2 * MARGIN, style), MARGIN, this.y, style) + gapBelow;
  }

  heading(title: string, subtitle: string): void {
    this.paragraph(title, TITLE, 0);
    if (subtitle) this.paragraph(subtitle, SUBTITLE, 0);
    this.y += 14;
  }

  /** Sentences under a small heading, if there are any. */
  section(heading: string, sentences: readonly string[]): void {
    if (sentences.length === 0) return;
    this.rule(this.y);
    this.y += 8;
    this.paragraph(heading, { size: 14, weight: 700 }, 2);
    for (const text of sentences) this.paragraph(text, { size: 13 }, 2);
    this.y += 8;
  }

  /** Ends the picture with its notes. `description` is what it shows, for those who cannot see it. */
  finish(title: string, description: readonly string[], notes: readonly string[]): Drawing {
    this.rule(this.y);
    this.y += 10;
    for (const note of notes) this.paragraph(note, NOTE, 3);
    if (this.glyphs.has(MISSING_GLYPH.id)) this.paragraph(this.say('picture.missingGlyph'), NOTE);
    const { width } = this;
    const height = Math.ceil(this.y + MARGIN - 8);
    const svg = [
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" xml:lang="${xmlText(this.lang)}">`,
      `<title>${xmlText(title)}</title>`,
      `<desc>${xmlText([...description, ...notes].join('\n'))}</desc>`,
      '<defs>',
      ...[...this.glyphs.values()].map(({ id, outline }) => `<path id="${id}" d="${outline}"/>`),
      ...[...this.lines.values()].map(({ definition }) => definition),
      '</defs>',
      `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
      `<rect width="${width}" height="5" fill="${COLOURS.accent}"/>`,
      ...this.shapes,
      '</svg>\n',
    ].join('\n');
    return { svg, width, height };
  }

  private lineId(text: string, { weight = 400 }: TextStyle): string {
    const key = weight + text;
    const known = this.lines.get(key);
    if (known) return known.id;
    const id = `t${this.lines.size}`;
    let uses = '';
    let x = 0;
    for (const glyph of glyphsOf(text, weight, this.lang)) {
      if (glyph.outline !== '') {
        this.glyphs.set(glyph.id, glyph);
        uses += `<use xlink:href="#${glyph.id}" x="${x}"/>`;
      }
      x += glyph.advance;
    }
    this.lines.set(key, { id, definition: `<g id="${id}">${uses}</g>` });
    return id;
  }
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** XML cannot hold most control characters, even as entities. */
function xmlText(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
