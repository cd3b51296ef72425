/** The game's tables, as somebody unpacked and published them. None of them ships with Riposte. */
export const PUBLIC_DUMP = 'https://github.com/Seth9976/PascalsWager';

/** What to say before anything is downloaded. */
export function publicDumpNotice(): string {
  return `The game's tables come from the public dump at ${PUBLIC_DUMP}. The files belong to the game's maker, TipsWorks.`;
}
