import { describe, expect, it } from 'vitest';
import { verdict } from '../../core/index.ts';
import { languageFor } from '../../messages/languages.ts';
import { Canvas } from '../../render/pictures/canvas.ts';
import { matchupCard, rangeMap, timeline } from '../../render/pictures/index.ts';
import { rasteriser, toPng } from '../../render/pictures/png.ts';
import { typesetterFor } from '../../render/pictures/text.ts';
import { HOSTILE_BOSS, HOSTILE_HERO, HOSTILE_NAMES, hostileSnapshot } from '../formats/hostile.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const Resvg = await rasteriser();
const { widthOf, wrap } = typesetterFor('en');

const draw = (picture, input, snapshot = builtInSnapshot()) => picture.draw(snapshot, picture.read(input));

function descriptionOf({ svg }) {
  return /<desc>(.*)<\/desc>/s.exec(svg)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

/** The dark pixels of one character, drawn with no font installed. */
function inkOf(character, weight, lang = 'en') {
  const canvas = new Canvas(languageFor(lang), 60);
  canvas.y = 60;
  canvas.text(character, 10, 10, { size: 30, weight });
  const { pixels } = new Resvg(canvas.finish('', [], []).svg).render();
  const reds = [...pixels.subarray(60 * 4 * 8, 60 * 4 * 58)].filter((_, index) => index % 4 === 0);
  return reds.flatMap((red, index) => (red < 128 ? index : [])).join();
}

describe('text', () => {
  it.each([400, 700])('has a shape of its own for every character, at weight %i', (weight) => {
    const characters = [
      ...Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index)),
      ...'äßøŁ’Жλ教父圣あア성',
    ];
    const inks = characters.map((character) => inkOf(character, weight));
    expect(characters.filter((_, index) => inks[index] === '' || inks.indexOf(inks[index]) !== index)).toEqual([]);
  });

  it('wraps within its width and loses nothing', () => {
    const text = `Some words and ${'a'.repeat(80)} more`;
    const lines = wrap(text, 100, { size: 14 });
    expect(Math.max(...lines.map((line) => widthOf(line, { size: 14 })))).toBeLessThanOrEqual(100);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });

  it.each([
    ['ja', '聖父は「連続攻撃」のあと、ジャンプしてから突進します（確率は61%）。', /連続.*ジャンプ/],
    ['zh', '距离圣父5米以内时，他会使用“三连刺”（33%）、双鞭击或冲撞。', /距离.*使用/],
  ])('breaks %s between words, and never beside a mark that belongs to one', (lang, text, words) => {
    for (let width = 120; width < 300; width += 7) {
      const lines = typesetterFor(lang).wrap(text, width, { size: 14 });
      expect(lines.join('')).toBe(text);
      expect(lines.join('|')).toMatch(words);
      expect(lines.join('|')).not.toMatch(/\|[、。，」”）%はの米]|[「“（]\|/);
      expect(Math.max(...lines.map((line) => widthOf(line, { size: 14 })))).toBeLessThanOrEqual(width);
    }
  });

  it('draws a shared character as each language writes it, in either weight', () => {
    const inks = ['ja', 'zh'].flatMap((lang) => [400, 700].map((weight) => inkOf('直', weight, lang)));
    expect(new Set(inks).size).toBe(4);
  });

  it('shows a box for a character that the fonts lack, and says so', () => {
    const canvas = new Canvas(languageFor('en'), 300);
    canvas.paragraph('Ærø 教父 성부', { size: 14 });
    const { svg, height } = canvas.finish('', [], []);
    expect(svg.match(/href="#missing"/g)).toHaveLength(2);
    expect(height).toBeGreaterThan(90);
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
});

describe.each([
  ['card', matchupCard, { defender: 'terrence', attacker: 'holy-father' }],
  ['timeline', timeline, { fighter: 'holy-father', move: 3 }],
  ['range map', rangeMap, { enemy: 'holy-father' }],
])('a %s in another language', (_, picture, input) => {
  const fatherIn = ({ facts }) => facts.fighters.find(({ slug }) => slug === 'holy-father');

  it.each(['de', 'ja', 'zh'])('has the names of %s, and no boxes', async (lang) => {
    const { svg } = await draw(picture, { ...input, lang });
    expect(/<title>.*<\/title>/.exec(svg)[0]).toContain(fatherIn(builtInSnapshot()).translations[lang]);
    expect(svg).not.toContain('#missing');
  });

  it.each([
    ['ru', 'Святой отец', 'Святой отец'],
    ['ko', '성부', 'Holy Father'],
  ])('has imported names in %s only if the fonts can draw them', async (lang, name, drawn) => {
    const snapshot = structuredClone(builtInSnapshot());
    fatherIn(snapshot).translations[lang] = name;
    const { svg } = await draw(picture, { ...input, lang }, snapshot);
    expect(/<title>.*<\/title>/.exec(svg)[0]).toContain(drawn);
    expect(svg).not.toContain('#missing');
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
