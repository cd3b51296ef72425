// The labels of the example calculator, which is plain JavaScript and so cannot compile its own.
import { calculatorMessages, glossary } from '../../messages/compiled/en.ts';
import { pageLanguage } from '../common/sections.ts';

export const say = pageLanguage([calculatorMessages], glossary);
export const lang = CATALOGUE;
