export { SheetError } from '../sheets/sheet-error.ts';
export { mergeCorrections } from './entries.ts';
export { readCorrections } from './read.ts';
export { writeCorrections, writeTemplate } from './write.ts';
