import { describe, expect, it } from 'vitest';
import { read, readAny } from './helpers.ts';

const sheet = (name) =>
  Buffer.concat([Buffer.from('fighter,move,name\nHoly Father,3,'), Buffer.from(name), Buffer.from('\n')]);
const nameIn = ({ records }) => records.moves[0].name;

describe('a sheet', () => {
  it.each([
    ['gbk', 'c8fdc1acb5d8b4cc', '三连地刺'],
    ['shift_jis', '8357838383938376', 'ジャンプ'],
    ['windows-1251', 'e1eee9', 'бой'],
    ['windows-1252', '5a6feb927320938094', 'Zoë’s “€”'],
    ['macintosh', '83708e65', 'Épée'],
  ])('in %s is refused with the remedy, and then read with its encoding', async (encoding, hex, name) => {
    const bytes = sheet(Buffer.from(hex, 'hex'));
    expect(() => read(bytes)).toThrow(/row 2: this is not UTF-8 text\. Save it as "CSV UTF-8".*--encoding/);
    expect(nameIn(await readAny(bytes, { encoding }))).toBe(name);
  });

  it.each(['Δ 5', 'ʯͷ', 'бой', 'à', '2 × 3', '石头'])('in UTF-8 is read, however little it says: %s', (name) => {
    expect(nameIn(read(sheet(name)))).toBe(name);
  });

  it('in UTF-16 with no byte order mark needs its encoding named', async () => {
    const bytes = Buffer.from(sheet('Stab').toString(), 'utf16le');
    expect(() => read(bytes)).toThrow('--encoding utf-16le');
    expect(nameIn(await readAny(bytes, { encoding: 'utf-16le' }))).toBe('Stab');
  });

  it('is refused where its named encoding does not fit, and a byte order mark wins', async () => {
    const russian = sheet(Buffer.from('e1eee9', 'hex'));
    await expect(readAny(russian, { encoding: 'gbk' })).rejects.toThrow('row 2: this is not GBK text');
    expect(nameIn(await readAny(`\ufeff${sheet('三连')}`, { encoding: 'gbk' }))).toBe('三连');
  });

  it.each(['Ã‰pÃ©e', 'Zoe â€™', 'Caf\ufffd', '????'])('that another program garbled is refused: %s', (name) => {
    expect(() => read(sheet(name))).toThrow(/row 2, column name: .*(garbled|lost its letters)/);
  });
});
