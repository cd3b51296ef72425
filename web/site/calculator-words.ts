// The labels of the example calculator, which is plain JavaScript and so cannot compile its own.
import { calculatorMessages } from '../../messages/compiled/en.ts';
import { englishPage } from '../common/sections.ts';

export const say = englishPage([calculatorMessages]);
