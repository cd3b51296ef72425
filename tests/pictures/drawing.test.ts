import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import { Canvas } from '../../render/pictures/canvas.ts';
import { matchupCard, timeline } from '../../render/pictures/index.ts';
import { toPng } from '../../render/pictures/png.ts';
import { widthOf, wrap } from '../../render/pictures/text.ts';
import { HOSTILE_BOSS, HOSTILE_HERO, HOSTILE_NAMES, hostileSnapshot } from '../formats/hostile.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const NO_FONTS = { font: { loadSystemFonts: false } };

const draw = (picture, input, snapshot = builtInSnapshot()) => picture.draw(snapshot, picture.read(input));

function descriptionOf({ svg }) {
  return /<desc>(.*)<\/desc>/s.exec(svg)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

/** The dark pixels of one character, drawn with no font installed. */
function inkOf(character, weight) {
  const canvas = new Canvas(60);
  canvas.y = 60;
  canvas.text(character, 10, 10, { size: 30, weight });
  const { pixels } = new Resvg(canvas.finish('', [], []).svg, NO_FONTS).render();
  const reds = [...pixels.subarray(60 * 4 * 8, 60 * 4 * 58)].filter((_, index) => index % 4 === 0);
  return reds.flatMap((red, index) => (red < 128 ? index : [])).join();
}

describe('text', () => {
  it.each([400, 700])('has a shape of its own for every character, at weight %i', (weight) => {
    const characters = [...Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index)), ...'äßøŁ’教'];
    const inks = characters.map((character) => inkOf(character, weight));
    expect(characters.filter((_, index) => inks[index] === '' || inks.indexOf(inks[index]) !== index)).toEqual([]);
  });

  it('wraps within its width and loses nothing', () => {
    const text = `Some words and ${'a'.repeat(80)} more`;
    const lines = wrap(text, 100, { size: 14 });
    expect(Math.max(...lines.map((line) => widthOf(line, { size: 14 })))).toBeLessThanOrEqual(100);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });

  it('shows a box for a character that the font lacks, and keeps it in the description', async () => {
    const move = HOSTILE_NAMES.indexOf('Ærø 教父') + 1;
    const drawing = await draw(timeline, { fighter: 'holy-father', move }, hostileSnapshot());
    expect(drawing.svg.match(/href="#missing"/g)).toHaveLength(2);
    expect(descriptionOf(drawing)).toContain('Ærø 教父');
  });

  it('stays text, whatever a name holds', async () => {
    const drawing = await draw(matchupCard, { defender: 'terrence', attacker: 'holy-father' }, hostileSnapshot());
    const tags = new Set([...drawing.svg.matchAll(/<([^\s>/]+)/g)].map(([, tag]) => tag));
    expect(tags).toEqual(new Set(['svg', 'title', 'desc', 'defs', 'path', 'g', 'use', 'rect']));
    for (const name of [HOSTILE_HERO, HOSTILE_BOSS, ...HOSTILE_NAMES]) expect(descriptionOf(drawing)).toContain(name);
    expect(new Resvg(drawing.svg, NO_FONTS).width).toBe(drawing.width);
  });
});

describe('a timeline', () => {
  it.each([
    [0.116, 'closed'],
    [0.117, 'open'],
    [0.255, 'closed'],
  ])('says that at %d the counter window is %s', async (fraction, state) => {
    const drawing = await draw(timeline, { fighter: 'terrence', move: 11, fraction });
    expect(descriptionOf(drawing)).toContain(`Part 1, priority 2: Counter window 0.117-0.255, ${state}.`);
  });

  it('keeps a window that runs to the end open at 1', async () => {
    expect(descriptionOf(await draw(timeline, { fighter: 'terrence', move: 11, fraction: 1 }))).toContain(
      'Guard 0.12-1, open.',
    );
  });

  it('draws a window where its figures say', async () => {
    const { svg } = await draw(timeline, { fighter: 'terrence', move: 11 });
    const [lane, band] = [...svg.matchAll(/<rect x="([\d.]+)" y="\d+" width="([\d.]+)"/g)].map(([, x, width]) => ({
      x: +x,
      width: +width,
    }));
    expect((band.x - lane.x) / lane.width).toBeCloseTo(0.117, 3);
    expect((band.x + band.width - lane.x) / lane.width).toBeCloseTo(0.255, 3);
  });

  it('follows the ruleset and the part', async () => {
    const asked = { fighter: 'benita', move: 1, part: 2 };
    const [article, game] = await Promise.all([draw(timeline, asked), draw(timeline, { ...asked, rules: 'game' })]);
    expect(descriptionOf(article).match(/^Parts? [^:]*/gm)).toEqual(['Part 2']);
    expect(descriptionOf(game)).toMatch(/differ under the ARTICLE rules.\n.*under the GAME rules.$/);
    expect(descriptionOf(game).match(/^Part .*/m)[0]).not.toBe(descriptionOf(article).match(/^Part .*/m)[0]);
  });

  it('says when there are no windows, or a disputed one', async () => {
    expect(descriptionOf(await draw(timeline, { fighter: 'holy-father', move: 3 }))).toMatch(
      /Parts 1-3: No (known )?windows/,
    );
    expect(descriptionOf(await draw(timeline, { fighter: 'elena', move: 6 }))).toMatch(/\(disputed\).*\nDisputed: /s);
  });
});

describe('a matchup card', () => {
  it('names the parts of a partial YES, and keeps the caveats', async () => {
    const snapshot = structuredClone(builtInSnapshot());
    const [first, second] = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father').moves[2].parts;
    Object.assign(first, { counterable: true, priority: 1 });
    Object.assign(second, { counterable: true, priority: 3 });
    const text = descriptionOf(await draw(matchupCard, { defender: 'terrence', attacker: 'holy-father' }, snapshot));
    expect(text).toContain('All moves together: Counter yes (17 of 56 parts), Parry no (has no parry box)');
    expect(text).toContain('Move 3, Triple ground stab: Counter yes (part 1; uncertain: part 3), Parry no');
    expect(text).toMatch(/Burning grab: .*\[1\].*\n\[1\] \w/s);
  });
});

describe('a PNG', () => {
  it("holds the pixels that resvg's own encoder would", async () => {
    const drawing = await draw(timeline, { fighter: 'terrence', move: 11 });
    const png = await toPng(drawing);
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    expect([width, height]).toEqual([drawing.width * 2, drawing.height * 2]);

    // Read back by resvg's decoder, which also checks the checksums.
    const embedded = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><image href="data:image/png;base64,${png.toString('base64')}" width="${width}" height="${height}" image-rendering="optimizeSpeed"/></svg>`;
    const direct = new Resvg(drawing.svg, { ...NO_FONTS, fitTo: { mode: 'zoom', value: 2 } }).render().pixels;
    expect(new Resvg(embedded, NO_FONTS).render().pixels.equals(direct)).toBe(true);
  });

  it('has about 3 million pixels at most', async () => {
    const png = await toPng(await draw(matchupCard, { defender: 'benita', attacker: 'handel' }));
    expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThan(3_010_000);
  });
});
