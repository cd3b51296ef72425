import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { read, readAny } from './helpers.ts';

const sheet = (name) => `fighter,move,name\nHoly Father,3,${name}\n`;
const nameIn = ({ records }) => records.moves[0].name;

const NAMES = {
  gbk: ['三连地刺', '刺', 'Boss 二阶段'],
  big5: ['三連地刺', '斬'],
  shift_jis: ['三連突き', '天', 'ジャンプ'],
  'euc-kr': ['삼단 찌르기'],
  'windows-1250': ['Potrójne pchnięcie', 'Trojité bodnutí mečem', 'Hármas döfés erővel', 'Lovitură triplă', 'Koń'],
  'windows-1251': ['Тройной удар', 'бой', 'Удар x3'],
  'windows-1253': ['Τριπλό χτύπημα'],
  'windows-1254': ['Üçlü vuruş', 'Kılıç'],
  'windows-1255': ['דקירה משולשת'],
  'windows-1256': ['طعنة ثلاثية'],
  'windows-1257': ['Trigubas dūris', 'Spēks', 'Gėlė', 'Kirtis į ranką'],
  'windows-1258': ['Đâm ba'],
  'windows-874': ['แทงสามครั้ง'],
  macintosh: ['Épée', 'Acción', 'Señor', 'Día', 'Schläge'],
  cp850: ['Épée', 'Schläge', 'Größe'],
};

describe.each(Object.entries(NAMES))('a sheet in %s', (encoding, names) => {
  it.each(names)('is refused by name, and then read with its encoding: %s', async (name) => {
    const bytes = iconv.encode(sheet(name), encoding);
    expect(() => read(bytes)).toThrow(/row 2: the file is not UTF-8, and its encoding can't be told.*--encoding/);
    expect(() => read(bytes)).toThrow(`${name.split(' ').at(-1)}" in `);
    expect(nameIn(await readAny(bytes, { encoding }))).toBe(name);
  });
});

describe('an encoding', () => {
  it.each([
    'Épée',
    'Déjà vu',
    'Zoë’s “stab” – twice…',
    'Größe',
    'Acción del señor',
    'Coup d’épée très léger',
    'Ação',
    '360° spin',
  ])('needs no naming for Western text that no other code page could mean: %s', (name) =>
    expect(nameIn(read(iconv.encode(sheet(name), 'windows-1252')))).toBe(name),
  );

  it('is not taken for UTF-8 because a short word happens to be valid in it', () => {
    expect(() => read(iconv.encode(sheet('石头'), 'gbk'))).toThrow(/may not be UTF-8.*"石头" in gbk/);
    for (const name of ['бой', 'à', 'Żółta', 'Ση', '2 × 3', '石头', 'אש']) expect(nameIn(read(sheet(name)))).toBe(name);
  });

  it('is named among the readings', () => {
    expect(() => read(iconv.encode(sheet('三连地刺'), 'gbk'))).toThrow('this row has "三连地刺" in gbk, or ');
  });

  it.each(['', '\ufeff'])('names the row of a stray byte in UTF-8', (mark) => {
    const bytes = Buffer.concat([Buffer.from(mark + sheet('Épée')), Buffer.from('Holy Father,4,Caf\xe9\n', 'latin1')]);
    expect(() => read(bytes)).toThrow('row 3: "Caf\ufffd" is not UTF-8, as the rest of the file is');
  });

  it('is refused where it does not fit, and yields to a byte order mark', async () => {
    await expect(readAny(iconv.encode(sheet('бой'), 'windows-1251'), { encoding: 'gbk' })).rejects.toThrow(
      'row 2: this is not gbk',
    );
    expect(nameIn(await readAny(`\ufeff${sheet('三连')}`, { encoding: 'gbk' }))).toBe('三连');
  });

  it.each(['Ã‰pÃ©e', 'Zoe â€™', 'Caf\ufffd', '????'])('that another program got wrong is noticed: %s', (name) => {
    expect(() => read(sheet(name))).toThrow(/row 2, column name: .*(garbled|lost its letters)/);
  });
});
