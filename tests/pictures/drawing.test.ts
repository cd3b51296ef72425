import { describe, expect, it } from 'vitest';
import { verdict } from '../../core/index.ts';
import { languageFor } from '../../messages/languages.ts';
import { sayIn } from '../../messages/say.ts';
import { Canvas } from '../../render/pictures/canvas.ts';
import { matchupCard, timeline } from '../../render/pictures/index.ts';
import { rasteriser, toPng } from '../../render/pictures/png.ts';
import { widthOf, wrap } from '../../render/pictures/text.ts';
import { HOSTILE_BOSS, HOSTILE_HERO, HOSTILE_NAMES, hostileSnapshot } from '../formats/hostile.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const Resvg = await rasteriser();

const draw = (picture, input, snapshot = builtInSnapshot()) => picture.draw(snapshot, picture.read(input));

function descriptionOf({ svg }) {
  return /<desc>(.*)<\/desc>/s.exec(svg)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

/** The dark pixels of one character, drawn with no font installed. */
function inkOf(character, weight) {
  const canvas = new Canvas(sayIn(languageFor('en')), 60);
  canvas.y = 60;
  canvas.text(character, 10, 10, { size: 30, weight });
  const { pixels } = new Resvg(canvas.finish('', [], []).svg).render();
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
    expect(new Resvg(drawing.svg).width).toBe(drawing.width);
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
    const [article, game] = await Promise.all([
      draw(timeline, { ...asked, rules: 'article' }),
      draw(timeline, { ...asked, rules: 'game' }),
    ]);
    expect(descriptionOf(article).match(/^Parts? [^:]*/gm)).toEqual(['Part 2']);
    expect(descriptionOf(game)).toMatch(/differ by the wiki's article alone.\n.*under the GAME rules.$/);
    expect(descriptionOf(game).match(/^Part .*/m)[0]).not.toBe(descriptionOf(article).match(/^Part .*/m)[0]);
  });

  it('has a legend, and marks the one lane that decides a mechanic', async () => {
    const { using } = verdict(builtInSnapshot().facts, { mechanic: 'PARRY', defender: 'benita', attacker: 'dog' });
    const asked = { fighter: 'benita', move: using.move, part: using.part };
    const text = descriptionOf(await draw(timeline, { ...asked, mechanic: 'parry' }));
    expect(text.match(/[A-Z][a-z ]+(?= [\d.-]+ \(aim here\))/g)).toEqual(['Close window']);
    expect(text).toMatch(/The hit must land .* press/);
    expect(text).toContain('Close window: a hit must land here to be parried.');
    expect(text).toContain('not seconds');
    expect(descriptionOf(await draw(timeline, asked))).not.toContain('aim here');
  });

  it('draws when an attack hits, is armoured and ends, and says which parts are harmless', async () => {
    const snapshot = structuredClone(builtInSnapshot());
    const [first, second] = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father').moves[2].parts;
    const timing = { active: [{ start: 0.3, end: 0.4 }], strikes: [], armour: [{ start: 0, end: 0.5 }], exit: 0.7 };
    Object.assign(first, { timing, harmless: false, duration: 2 });
    Object.assign(second, { timing: { ...timing, armour: [], exit: null }, harmless: true });
    const text = descriptionOf(await draw(timeline, { fighter: 'holy-father', move: 3, fraction: 0.4 }, snapshot));
    expect(text).toContain(
      'Part 1, 2 s long: Can hit 0.3-0.4, closed. Armour 0-0.5, open. Can act again 0.7-1, closed.',
    );
    expect(text).toContain('Part 2, harmless: No windows.');
    expect(text).toMatch(/Part 3: .*once the game's tables are imported/);
  });

  it('says when there are no windows, or a disputed one', async () => {
    expect(descriptionOf(await draw(timeline, { fighter: 'holy-father', move: 3 }))).toMatch(
      /Parts 1-3: No (known )?windows/,
    );
    expect(descriptionOf(await draw(timeline, { fighter: 'elena', move: 6 }))).toMatch(/\(disputed\).*\nDisputed: /s);
  });
});

describe('a matchup card', () => {
  it('names the parts of a partial YES', async () => {
    const snapshot = structuredClone(builtInSnapshot());
    const [first, second] = snapshot.facts.fighters.find(({ slug }) => slug === 'holy-father').moves[2].parts;
    Object.assign(first, { counterable: true, priority: 1 });
    Object.assign(second, { counterable: true, priority: 3 });
    const text = descriptionOf(await draw(matchupCard, { defender: 'terrence', attacker: 'holy-father' }, snapshot));
    expect(text).toContain('All moves together: Counter yes (17 of 56 parts), Parry no (has no parry box)');
    expect(text).toContain('Move 3, Triple ground stab: Counter yes (part 1; could go either way: part 3), Parry no');
  });

  it('says how likely, why, and when to press, and keeps the caveats', async () => {
    const text = descriptionOf(await draw(matchupCard, { defender: 'norwood', attacker: 'holy-father' }));
    expect(text).toMatch(/Ground stab: Counter probably \(9 in 10\) \[a\].*\n\[a\] \w/s);
    expect(text).toMatch(/^Dodge: The hit must land .* press/m);
    expect(text).toMatch(/Ground stab: [^\n]*\[1\].*\n\[1\] \w/s);
  });

  it('draws no boxes for a fighter that has only a Chinese name', async () => {
    const snapshot = structuredClone(builtInSnapshot());
    snapshot.facts.fighters.find(({ slug }) => slug === 'dog').name = '月亮怪';
    for (const [picture, input] of [
      [matchupCard, { defender: 'terrence', attacker: 'dog' }],
      [timeline, { fighter: 'dog', move: 1 }],
    ]) {
      const drawing = await draw(picture, input, snapshot);
      expect(drawing.svg).not.toContain('#missing');
      expect(descriptionOf(drawing)).toContain('月亮怪');
    }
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
    const direct = new Resvg(drawing.svg, { fitTo: { mode: 'zoom', value: 2 } }).render().pixels;
    expect(Buffer.from(new Resvg(embedded).render().pixels).equals(direct)).toBe(true);
  });

  it('has about 3 million pixels at most', async () => {
    const png = await toPng(await draw(matchupCard, { defender: 'benita', attacker: 'handel' }));
    expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThan(3_010_000);
  });
});
