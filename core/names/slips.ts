/**
 * How many letters must be added, dropped, changed or swapped with a neighbour to turn one text into the other, if
 * that is at most `limit`. The core runs in browsers as it is, so it can't take this from a package.
 */
export function slipsWithin(a: string, b: string, limit: number): number | undefined {
  if (Math.abs(a.length - b.length) > limit) return undefined;
  for (let slips = 0; slips <= limit; slips++) if (isWithin(a, 0, b, 0, slips)) return slips;
  return undefined;
}

/** With three slips at most, trying each kind at the first difference is quicker than filling in a table. */
function isWithin(a: string, fromA: number, b: string, fromB: number, slips: number): boolean {
  let i = fromA;
  let j = fromB;
  for (; i < a.length && a[i] === b[j]; i++) j++;
  if (i >= a.length || j >= b.length) return Math.max(a.length - i, b.length - j) <= slips;
  if (slips === 0) return false;
  return (
    isWithin(a, i + 1, b, j + 1, slips - 1) ||
    isWithin(a, i + 1, b, j, slips - 1) ||
    isWithin(a, i, b, j + 1, slips - 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(a, i + 2, b, j + 2, slips - 1))
  );
}
