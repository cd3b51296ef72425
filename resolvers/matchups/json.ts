import type { Matchup } from '../../core/replies.ts';

/**
 * What `JSON.stringify` gives, but sooner. Most of a matchup's cells are the same few objects, so each
 * is written only once.
 */
export function matchupJson(matchup: Matchup): string {
  const written = new Map<unknown, string>();
  const jsonOf = (value: unknown): string => {
    let json = written.get(value);
    if (json === undefined) {
      json = JSON.stringify(value);
      written.set(value, json);
    }
    return json;
  };
  const lineJson = (line: object): string => {
    let json = '';
    for (const key in line) {
      const value: unknown = line[key as keyof typeof line];
      const holdsLines = key === 'moves' || key === 'parts';
      json += `${json ? ',' : '{'}"${key}":${holdsLines ? `[${(value as object[]).map(lineJson).join()}]` : jsonOf(value)}`;
    }
    return `${json}}`;
  };
  return lineJson(matchup);
}
