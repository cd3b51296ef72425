const ZERO_WIDTH_SPACE = '\u200b';

/** Makes text show as it is written: no markdown, link, mention or line break in it takes effect. */
export function plain(text: string): string {
  return (
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      // One underscore inside a word, as in NO_SUCH_MOVE, is no markup.
      .replace(/[\\*~|`[\]<>]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
      .replace(/^[#+-]|(?<=^\d+)\.(?= )/, '\\$&')
      .replace(/@|:(?=\/\/)/g, `$&${ZERO_WIDTH_SPACE}`)
  );
}

/** Text for where Discord reads no markdown: a button, a menu, a footer. */
export function labelOf(text: string, length: number): string {
  return clipped(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), length);
}

/** Shortens text to a length, without splitting an emoji or leaving half of an escape. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/(?:\\+|[\ud800-\udbff])$/, '')}…`;
}
