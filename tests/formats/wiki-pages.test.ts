// The figures here are those of the Holy Father's and Terrence's pages in the Pascal's Wager wiki, by its authors.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { fileOf } from './tables.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.close());

async function linesAt(path) {
  const { rows } = (await fileOf(server, path, 'json')).body;
  return rows.map((row) =>
    Object.values(row)
      .map((value) => value ?? '-')
      .join(' | '),
  );
}

const linesOf = (text) => text.trim().split(/\n\s*/);
const FATHER = '/v1/enemies/holy-father';
const TERRENCE = '/v1/heroes/terrence';

it("gives the Holy Father's stats", async () => {
  const elements = ['Fire', 'Poison', 'Arcane', 'Dark'];
  expect(await linesAt(`${FATHER}?rows=stats`)).toEqual(
    expect.arrayContaining([
      ...linesOf(`Level | 4 | 4 | 40 | 40 | 65 | 65 | 89 | 89
        HP | 2715 | 2715 | 7635 | 7635 | 11085 | 11085 | 12885 | 12885
        Attack | 145 | 145 | 612 | 612 | 890 | 890 | 1130 | 1130
        Defence | 79 | 159 | 222 | 302 | 250 | 330 | 258 | 338
        Poise | 150 | 150 | 150 | 150 | 150 | 150 | 150 | 150
        Resilience | 90 | 90 | 90 | 90 | 90 | 90 | 90 | 90`),
      ...elements.map((element) => `${element} resistance | 91 | 171 | 288 | 368 | 307 | 387 | 313 | 393`),
    ]),
  );
});

it("gives the Holy Father's moves, with the ranges and cones that the scripts test", async () => {
  const columns = 'move_internal_name,move_phases,move_start_range,move_ai_angles,move_ai_chance,move_ai_cooldown';
  expect(await linesAt(`${FATHER}/moves?rows=moves&columns=${columns}`)).toEqual(
    linesOf(`LP1 | 1 | 0-6 | 134-180 | 65 | 3
      LP2 | 1 | 0-6 | 134-180 | 65 | 3
      LLL1 | 1 | 0-5.5 | 0-45 | 100 | 1
      LLL2 | 1 | 0-5.5 | 0-45 | 100 | 1
      HP1 | 1 | 0-5.5 | 134-180 | 65 | 3
      HP2 | 1 | 0-5.5 | 134-180 | 65 | 3
      HH1 | 1 | 0-6 | 0-90 | 100 | 1
      HH2 | 1 | 0-6 | 0-90 | 100 | 1
      DP1 | 1 | 7-14 | 0-30 | 35 | 15
      DP2 | 1 | 7-14 | 0-30 | 35 | 15
      D1 | 1 | 0-6 | 0-45 | 100 | 1
      D2 | 1 | 0-6 | 0-45 | 100 | 1
      OP | 1 | 0 or more | 0-180 | 100 | -
      SP1 | 1 | 6-20 | 0-30 | 40 | 5
      SP3 | 2 | 6-20 | 0-30 | 35 | 6
      S | 1 | 6-14 | 0-30 | 35 | 7
      LP3 | 2 | 0-5.5 | 0-180 | 100 | 1
      LM3 | 2 | 0-6 | 0-45 | 100 | 1
      HP3 | 2 | 1.5-5 | 0-45 | 40 | 6
      HH3 | 2 | 0-6 | 0-55 | 100 | -
      DP3 | 2 | 8-16 | 0-30 | 35 | 12
      DM3 | 2 | 5.5-9 | 0-45 | 30 | 5`).map((line) => `Skill${line}`),
  );
});

it("gives the Holy Father's damage, as a range where a move has two types", async () => {
  const hits = [1, 2, 3, 4].map((journey) => `strongest_hit_${journey}`);
  const columns = `move_damage_types,power,${hits},guard_break,poise_damage,resilience_damage,move_statuses`;
  // The wiki has 800, 1112 and 1412 for the first move of two types, and 840, 1152 and 1452 for the second.
  expect(await linesAt(`${FATHER}/moves?rows=moves&columns=${columns}`)).toEqual(
    linesOf(`PHYSICAL | 100 | 245 | 712 | 990 | 1230 | 60 | 51 | 27 | -
      FIRE | 125 | 270 | 725 | 1037 | 1337 | 90 | 51 | 27 | Corrosion
      PHYSICAL | 60-160 | 305 | 772 | 1050 | 1290 | 60 | 51 | 27 | -
      FIRE | 150-180 | 325 | 780 | 1092 | 1392 | 100 | 51 | 27 | Corrosion; Sanity -3
      PHYSICAL | 120 | 265 | 732 | 1010 | 1250 | 60 | 51 | 27 | -
      FIRE | 160 | 305 | 760 | 1072 | 1372 | 100 | 51 | 27 | Corrosion; Sanity -2
      PHYSICAL | 150 | 295 | 762 | 1040 | 1280 | 60 | 51 | 27 | -
      FIRE | 180 | 325 | 780 | 1092 | 1392 | 100 | 51 | 27 | Corrosion; Sanity -4
      PHYSICAL | 50-110 | 255 | 722 | 1000 | 1240 | 150 | 51 | 27 | -
      FIRE | 50-135 | 280 | 735 | 1047 | 1347 | 100 | 51 | 27 | Corrosion; Sanity -5
      PHYSICAL | 150 | 295 | 762 | 1040 | 1280 | 60 | 51 | 27 | -
      FIRE | 180 | 325 | 780 | 1092 | 1392 | 100 | 51 | 27 | Corrosion; Sanity -4
      PHYSICAL; FIRE | 110-200 | 345 | 800-812 | 1090-1112 | 1330-1412 | 150 | 51 | 27 | Corrosion
      FIRE | 50 | 195 | 650 | 962 | 1262 | 50 | 51 | 27 | -
      FIRE | 50 | 195 | 650 | 962 | 1262 | 50 | 51 | 27 | -
      FIRE | 120 | 265 | 720 | 1032 | 1332 | 50 | 51 | 27 | Corrosion
      FIRE | 150 | 295 | 750 | 1062 | 1362 | 210 | 51 | 27 | -
      FIRE | 150 | 295 | 750 | 1062 | 1362 | 60 | 51 | 27 | Corrosion
      PHYSICAL; FIRE | 150-240 | 385 | 840-852 | 1130-1152 | 1370-1452 | 999 | 51 | 27 | Corrosion
      FIRE | 180 | 325 | 780 | 1092 | 1392 | 70 | 51 | 27 | Corrosion
      PHYSICAL | 110-140 | 285 | 752 | 1030 | 1270 | 100 | 51 | 27 | Corrosion
      FIRE | 110-160 | 305 | 760 | 1072 | 1372 | 150 | 51 | 27 | Corrosion`),
  );
});

it("gives Terrence's stats, and what feeds them", async () => {
  expect(await linesAt(`${TERRENCE}?rows=stats`)).toEqual(
    expect.arrayContaining(
      linesOf(`HP | 849 | 1067 | 1371 | 1512 | 1598 | 1659 | 1683
        Stamina | 303 | 401 | 481 | 525 | 555 | 578 | 588
        Attack | 59 | 83 | 130 | 153 | 164 | 176 | 180
        Defence | 63 | 98 | 152 | 179 | 192 | 206 | 210
        Crit rate (per mille) | 34 | 41 | 47 | 53 | 59 | 74 | 88
        Crit damage (per mille) | 201 | 217 | 236 | 263 | 300 | 348 | 380`),
    ),
  );
  expect(await linesAt(`${TERRENCE}?columns=stat,strength,dexterity,vigor,intellect,vitality,endurance`)).toEqual(
    expect.arrayContaining(
      linesOf(`ATTACK | 850 | 50 | 0 | 0 | 0 | 0
        CRIT_DAMAGE | 200 | 750 | 0 | 0 | 0 | 0
        CRIT_RATE | 0 | 600 | 0 | 0 | 0 | 0
        HP | 0 | 0 | 900 | 0 | 0 | 0
        DEFENCE | 250 | 50 | 100 | 0 | 600 | 0
        FIRE_RESISTANCE | 150 | 100 | 100 | 600 | 50 | 0
        PIERCE_RESISTANCE | 0 | 0 | 0 | 2500 | 2500 | 0
        STAMINA | 0 | 0 | 0 | 0 | 0 | 700`),
    ),
  );
});

const BUILDS = [
  ['', { strength: 15, dexterity: 9, vigor: 14, intellect: 8, vitality: 13, endurance: 12, sanity: 100, power: 100 }],
  ['', { fire_resistance: 50, dark_resistance: 50, pierce_resistance: 260, poise: 0, stamina_regen: 400 }],
  ['strength=99', { attack: 59 + 113, crit_damage: 201 + 36, defence: 63 + 34, fire_resistance: 50 + 21 }],
  [
    'dexterity=99',
    { crit_damage: 201 + 143, crit_rate: 34 + 54, attack: 59 + 8, defence: 63 + 8, fire_resistance: 50 + 17 },
  ],
  ['vigor=99', { hp: 849 + 834, defence: 63 + 14, fire_resistance: 50 + 15 }],
  ['intellect=99', { fire_resistance: 50 + 100, pierce_resistance: 260 + 417 }],
  ['vitality=99', { defence: 63 + 89, pierce_resistance: 260 + 372, fire_resistance: 50 + 8 }],
  ['endurance=99', { stamina: 303 + 285 }],
];

async function statsWith(build, from = server) {
  const { rows } = (await fileOf(from, `/v1/builds/terrence?${build}`, 'json')).body;
  return Object.fromEntries(rows.map((row) => [row.stat, row]));
}

it.each(BUILDS)(
  "has the wiki's figures for the build %j in its ranges, and exactly at the start",
  async (build, expected) => {
    const stats = await statsWith(build);
    for (const [stat, figure] of Object.entries(expected)) {
      expect(stats[stat].amount_min).toBeLessThanOrEqual(figure);
      expect(stats[stat].amount_max).toBeGreaterThanOrEqual(figure);
      if (build === '') expect(stats[stat].amount).toBe(figure);
    }
  },
);

describeWithTables('after an import', () => {
  it("gives the wiki's figure for each build", async () => {
    const imported = await startServer({ snapshot: importedSnapshot() });
    onTestFinished(imported.close);
    for (const [build, expected] of BUILDS) {
      const stats = await statsWith(build, imported);
      expect(Object.keys(expected).map((stat) => stats[stat].amount)).toEqual(Object.values(expected));
    }
  });
});

/** Move, power, rate, raw attack at 59 and at 180 Attack, Rage gained, Poise and Resilience damage, armour, guard break. */
const ATTACKS =
  linesOf(`1 | 61 / 65 / 74 | 0.8 | 108 / 112 / 121 | 205 / 209 / 218 | 3 | 12 / 12 / 14 | 10 / 10 / 12 | 0 | 40
  14 | 61 / 65 / 74 | 0.8 | 108 / 112 / 121 | 205 / 209 / 218 | 3 | 12 / 12 / 14 | 10 / 10 / 12 | 0 | 40
  5 | 85 / 88 / 94 | 1.2 | 156 / 159 / 165 | 301 / 304 / 310 | 6 | 20 | 17 / 17 / 22 | 26 | 60
  15 | 85 / 88 / 94 | 1.2 | 156 / 159 / 165 | 301 / 304 / 310 | 6 | 20 | 17 / 17 / 22 | 26 | 60
  4 | 85 / 88 / 94 | 1.2 | 156 / 159 / 165 | 301 / 304 / 310 | 6 | 20 | 17 / 17 / 22 | 26 | 60
  10 | 100 | 0.8 | 147 | 244 | 5 | 20 | 17 | 26 | 60
  3 | 151 | 1.44 | 236 | 410 | 0 | 20 | 20 | 26 | 60
  2 | 250 | 1.8 | 356 | 574 | 0 | 50 | 40 | 26 | 80
  13 | 250 | 1.8 | 356 | 574 | 0 | 50 | 40 | 26 | 150
  7 | 181 | 1.2 | 252 | 397 | 0 | 30 | 32 | 64 | 100
  12 | 181 | 1.2 | 252 | 397 | 0 | 20 | 32 | 64 | 150
  6 | 110 / 91 | 0.88 / 1.5 | 162 / 180 | 268 / 361 | 0 | 24 | 16 / 20 | 94 | 500
  9 | 193 | 1.5 | 282 | 463 | 0 | 20 | 22 | 64 | 80
  8 | 125 / 163 | 1.5 / 1.62 | 214 / 259 | 395 / 455 | 0 | 30 | 20 | 94 | 500
  105 | 136 / 181 | 1.6 | 230 / 275 | 424 / 469 | 10 | 20 | 20 | 0 | 999
  107 | 88 | 0.896 | 141 | 249 | 10 | 20 | 20 | 0 | 999
  108 | 105 | 1.6 | 199 | 393 | 10 | 20 | 20 | 0 | 999
  111 | 100 / 150 | 0.8 / 1.6 | 147 / 244 | 244 / 438 | 5 | 20 | 20 | 0 | 999`);

it("gives Terrence's damage and side effects, once raw attack is rounded as the wiki rounds it", async () => {
  const rowsAt = async (path) => (await fileOf(server, path, 'json')).body.rows;
  const whole = (figures) => String(figures).replace(/[\d.]+/g, (figure) => Math.round(figure));
  const strong = await rowsAt('/v1/fights/terrence/archer-fiend?rows=attacks&talents=all&attack=180');
  const lines = (await rowsAt(`${TERRENCE}/moves?rows=moves`)).map((row) =>
    [
      ...[row.move, row.power, row.rate, whole(row.raw_attack)],
      whole(strong.find(({ move }) => move === row.move)?.raw_attack),
      ...[row.rage_on_use, row.poise_damage, row.resilience_damage, row.armour, row.guard_break],
    ].join(' | '),
  );
  expect(ATTACKS.map((wanted) => lines.find((line) => parseInt(line, 10) === parseInt(wanted, 10)))).toEqual(ATTACKS);
});

it("gives Terrence's costs, which the wiki gives once for a move", async () => {
  expect(await linesAt(`${TERRENCE}/moves?rows=moves&columns=move,rage_cost,stamina_cost,back_multiplier`)).toEqual(
    expect.arrayContaining(
      linesOf(`1 | - | 65 | 1.25
        14 | - | 65 | 1.25
        4 | - | 95 | 1.25
        5 | - | 95 | 1.25
        15 | - | 95 | 1.25
        10 | - | 120 | 1.25
        3 | 30 | 150 | 1.25
        2 | 30 | 180 | 1.25
        13 | 30 | 180 | 1.25
        7 | 30 | 95 | 1.25
        12 | 30 | 95 | 1.25
        6 | 100 / ? | 150 / ? | 1.25
        9 | 30 | 120 | 1.25
        8 | 100 / ? | 210 / ? | 1.25
        105 | - | 0 | 1.25
        107 | - | 0 | 2
        108 | - | 0 | 1.25
        111 | - | 0 | 2`),
    ),
  );
});

it("answers each address that the guide gives for the wiki's tables", async () => {
  const [section] = /## The wiki's own tables.*?\n## /s.exec(readFileSync(packagePath('docs/wikis.md'), 'utf8'));
  const addresses = [...section.matchAll(/`(\/v1\/[^`]+|columns=[^`]+)`/g)].map(([, address]) =>
    address.startsWith('/') ? address : `${TERRENCE}/moves?rows=moves&${address}`,
  );
  expect(addresses.length).toBeGreaterThan(7);
  for (const address of addresses) expect((await fileOf(server, address, 'html')).text).toContain('<table>');
});
