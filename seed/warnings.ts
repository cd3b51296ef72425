/** One warning about all the `cases`, with the first few as examples; none if there are none. */
export function warnOf(problem: string, cases: string[]): string[] {
  if (cases.length === 0) return [];
  return [`${problem}: ${cases.length} (${cases.slice(0, 3).join('; ')}${cases.length > 3 ? '; ...' : ''}).`];
}
