import type { Language } from '../language.ts';
import { ASIDES, CHATTER } from './asides.ts';
import { ASKED } from './asked.ts';
import { GRAMMAR } from './grammar.ts';
import { NAMES, SLOTS } from './names.ts';
import { QUALIFIERS } from './qualifiers.ts';

export const en: Language = {
  code: 'en',
  numbers:
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
  tens: { words: 'twenty thirty forty fifty sixty seventy eighty ninety', joined: (tens, unit) => tens + unit },
  ordinals:
    'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth',
  endings: ['s'],
  phrases: { ...ASKED, ...GRAMMAR, ...QUALIFIERS, ...NAMES, ...ASIDES },
  slots: SLOTS,
  chatter: CHATTER,
};
