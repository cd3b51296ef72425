/**
 * The key under which a name is stored and looked up. Letter case, accents, spacing, punctuation and a leading "the"
 * make no difference to it.
 */
export function nameKey(name: string): string {
  return nameWords(name).join('');
}

/** The words of a name, folded as in `nameKey`. */
export function nameWords(name: string): string[] {
  const words = name
    .replace(/['’‘ʼ`´]/g, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .filter((word) => word !== '');
  return words.length > 1 && words[0] === 'the' ? words.slice(1) : words;
}
