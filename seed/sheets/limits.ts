import { type Place, SheetError } from './sheet-error.ts';

export const SHEET_LIMITS = {
  bytes: 5_000_000,
  unpackedBytes: 10_000_000,
  filesInWorkbook: 1000,
  /** About as many as an .xlsx file holds within the limit above. An .ods file can repeat its cells. */
  cellsInWorkbook: 500_000,
  /** Of an .xlsx file, with the empty ones: each sheet's last row times its last column. */
  cellsSpanned: 2_000_000,
  rows: 50_000,
  columns: 200,
  rowsAboveHeader: 50,
} as const;

export function checkSheetSize(file: string, bytes: number): void {
  if (bytes > SHEET_LIMITS.bytes) {
    throw new SheetError({ file }, `the file is larger than the limit of ${SHEET_LIMITS.bytes / 1e6} MB`);
  }
}

export function checkFilledCells(file: string, cells: number): void {
  if (cells > SHEET_LIMITS.cellsInWorkbook) {
    throw new SheetError(
      { file },
      `the workbook has more than the limit of ${SHEET_LIMITS.cellsInWorkbook} filled cells`,
    );
  }
}

export function checkRowCount(place: Place, rows: number): void {
  if (rows > SHEET_LIMITS.rows) {
    throw new SheetError(place, `the file has more than the limit of ${SHEET_LIMITS.rows} lines`);
  }
}
