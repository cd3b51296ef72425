// Plain English, for what is not in the catalogue: the three other games, and the API's own descriptions.

export function capitalised(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}

/** "a, b and c". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
