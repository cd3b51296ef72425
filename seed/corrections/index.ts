export { mergeCorrections } from '../../db/corrections.ts';
export { SheetError } from '../sheets/sheet-error.ts';
export { type OpenedSheets, openSheets, type SheetFile } from './open.ts';
export { readCorrections, readSheets } from './read.ts';
export { writeTemplate, writeTemplateWorkbook } from './template.ts';
export { writeCorrections, writeCorrectionsWorkbook } from './write.ts';
