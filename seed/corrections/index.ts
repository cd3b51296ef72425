export { MAX_SHEET_BYTES } from '../sheets/sheet.ts';
export { SheetError } from '../sheets/sheet-error.ts';
export { mergeCorrections } from './entries.ts';
export { type CorrectionsSheet, readCorrections } from './read.ts';
export { writeCorrections, writeTemplate } from './write.ts';
