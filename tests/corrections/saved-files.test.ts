import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readAny, stated } from './helpers.ts';

const folder = process.env.RIPOSTE_SHEETS;
const readSaved = (name) => readAny(readFileSync(join(folder, name)));

describe.skipIf(!folder)('a file that a spreadsheet or a script saved (needs RIPOSTE_SHEETS)', () => {
  it.each([
    ['literal-percent.xlsx', ['1.1 damageReduction=200', '1.1 rate=0.8'], []],
    ['merged-across.xlsx', ['1.1 blockable=false', '1.1 counterable=false', '1.1 parryable=false'], []],
    ['hidden-tab.ods', ['1.1 power=111'], ['wiki, sheet "Old": the sheet is hidden, and was left out.']],
    ['hiddenrow.xlsx', ['1.1 power=110'], ['wiki, sheet "Sheet": hidden rows were left out: 3.']],
    ['tab-named-help.xlsx', ['1.1 power=111', '2.1 power=131'], []],
    ['tab-per-fighter.xlsx', ['1.1 power=50', '1.1 power=111'], []],
    ['two-tables.xlsx', ['1.1 power=111', '2.1 poiseDamage=55'], []],
    ['duration-as-time.xlsx', ['11.1 duration=1.25'], []],
  ])('is read as its editor sees it: %s', async (name, facts, warnings) => {
    const result = await readSaved(name);
    expect([stated(result), result.warnings]).toEqual([facts, warnings]);
  });

  it.each([
    ['formula-no-saved-result.xlsx', /row 3, column power: .* never worked out/],
    ['formula-xlsxwriter.xlsx', /row 3, column power: .* never worked out/],
    ['errold.ods', /row 2, column power: "#DIV\/0!"/],
    ['plainrich.xlsx', /row 2, column power: .* Clear its formatting/],
    ['gap.ods', /row 1503, column power/],
    ['absurd.csv', /row 2, column damage_reduction: .* 0 to 1000.*\n.*row 3, column hp: .* 1 to 1000000/],
  ])('is refused by row and column: %s', async (name, message) => {
    await expect(readSaved(name)).rejects.toThrow(message);
  });
});

const released = process.env.RIPOSTE_RELEASED;

describe.skipIf(!released)('the corrections that an earlier release exported (needs RIPOSTE_RELEASED)', () => {
  it.each([
    ['acab6db', 8, '3.1 power=70'],
    ['36e824c', 10, 'hp=4500'],
  ])('are read whole: %s', async (release, facts, fact) => {
    const result = await readAny(readFileSync(join(released, `${release}-corrections.csv`)));
    expect([result.facts, result.warnings, stated(result)]).toEqual([facts, [], expect.arrayContaining([fact])]);
  });
});
