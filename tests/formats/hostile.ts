import { builtInSnapshot } from '../support/snapshots.ts';

/** Names that would be markup, code or a formula somewhere. */
export const HOSTILE_NAMES = [
  '=HYPERLINK("http://example.org","x")',
  'a | b || c !! d',
  '[[Category:X]] ]] [http://example.org y]',
  '{{Main Page}} {{{1}}} {{#invoke:X|y}} }} -{z}-',
  '<script>alert(1)</script> </desc> ]]> <!-- &amp; &#60;',
  `"quoted", 'single'; ''italic'' '''bold'''`,
  '~~~~ __NOTOC__ ISBN 0123456789 RFC 1 mailto:a@example.org',
  '* star',
  '-1+1',
  '@SUM(A1)',
  'back\\slash \\u0041 \\x41 \\065 ]=]',
  'line\n|}\n== break ==\n9',
  'Ærø 教父',
];

export const HOSTILE_HERO = '=1+1 | ]] {{hero}} <script>"\'';
export const HOSTILE_BOSS = '=2+2 || [[boss]] }} </td><script>"\'';

/** The built-in facts, with Terrence, the Holy Father and their first moves renamed. */
export function hostileSnapshot() {
  const snapshot = structuredClone(builtInSnapshot());
  for (const [slug, name] of [
    ['terrence', HOSTILE_HERO],
    ['holy-father', HOSTILE_BOSS],
  ]) {
    const fighter = snapshot.facts.fighters.find((candidate) => candidate.slug === slug);
    fighter.name = name;
    for (const [index, moveName] of HOSTILE_NAMES.entries()) fighter.moves[index].name = moveName;
  }
  return snapshot;
}
