/** Something wrong with the tables or with where they come from. Its message names the place and the cause. */
export class TablesError extends Error {
  override readonly name = 'TablesError';
  /** The fault is at some line of a file that was read without line numbers. */
  lacksLine = false;
}

export function reasonOf(error: unknown): string {
  return (error as Error).message ?? String(error);
}
