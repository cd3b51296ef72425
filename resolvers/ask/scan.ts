import type { Facts, Fighter } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { namedMoves, namedTalents } from '../../core/names/search.ts';
import { fightersNamed } from '../names/index.ts';
import { type Token, tokenize } from './tokens.ts';
import { isFiller, type Meaning, phraseAt } from './vocabulary.ts';

/** A stretch of the question that says one thing. */
export interface Item {
  kind: 'fighter' | 'move' | 'talent' | 'phrase' | 'unknown';
  /** As typed. */
  text: string;
  /** Its folded words, joined by spaces. */
  words: string;
  /** What to look a fighter, move or talent up by. */
  name: string;
  possessive: boolean;
  meaning: Meaning;
}

interface Candidate extends Partial<Pick<Item, 'name' | 'possessive' | 'meaning'>> {
  kind: Item['kind'];
  length: number;
}

/** The names of one fighter's moves and talents, indexed because each is tried at every word of a question. */
interface Lexicon {
  moveKeys: Set<string>;
  /** For each word, the words of every move name that has it. */
  movesByWord: Map<string, string[][]>;
  /** Ids too. */
  talentKeys: Set<string>;
}

const lexiconOf = memoize((fighter: Fighter): Lexicon => {
  const moves = namedMoves(fighter).flatMap((move) => move.spellings);
  const movesByWord = new Map<string, string[][]>();
  for (const { words } of moves) {
    for (const word of words) movesByWord.set(word, [...(movesByWord.get(word) ?? []), words]);
  }
  const talents = namedTalents(fighter).flatMap(({ number, spellings }) => [
    String(number),
    ...spellings.map(({ key }) => key),
  ]);
  return { moveKeys: new Set(moves.map(({ key }) => key)), movesByWord, talentKeys: new Set(talents) };
});

/** No name in the game has more words. */
const LONGEST_NAME = 8;
/** What stands before a move whose name is also a mechanic's: "with Parry". */
const MOVE_CUES = new Set(['with', 'using', 'his', 'her', 'my']);

/** Splits a question into items, taking at each word the longest reading: a phrase, a fighter, a move or a talent. */
export function scan(facts: Facts, question: string): Item[] {
  const tokens = tokenize(question);
  const words = tokens.map((token) => token.word);
  const phrases = words.map((_, at) => phraseAt(words.slice(at)));
  const fighters = tokens.map((_, at) => fighterAt(facts, tokens.slice(at, at + LONGEST_NAME)));
  const mentioned = new Set(fighters.flatMap((found) => (found?.name ? everyoneNamed(facts, found.name) : [])));
  const lexicons = [...mentioned].map(lexiconOf);
  const mechanicCount = phrases.filter((found) => found?.meaning.mechanic).length;

  const items: Item[] = [];
  for (let at = 0; at < tokens.length; ) {
    const ahead = words.slice(at, at + LONGEST_NAME);
    const found = phrases[at];
    const phrase = found && phraseCandidate(found.meaning, found.length);
    const move = moveAt(lexicons, ahead);
    const talent = talentAt(lexicons, words.slice(at));
    const previous = items.at(-1);
    const isCued = previous !== undefined && (previous.possessive || MOVE_CUES.has(previous.words));
    let chosen = longest([fighters[at], phrase, move, talent]);
    if (found?.meaning.mechanic) {
      // "Parry" is a mechanic and a move. It is the move only in a move's place, with the mechanic named elsewhere.
      if (isCued && mechanicCount > 1) chosen = longest([move, talent, phrase]);
      if (!isCued && !words.slice(at, at + chosen.length).includes('talent')) chosen = longest([phrase]);
    }
    items.push(toItem(question, tokens.slice(at, at + chosen.length), chosen));
    at += chosen.length;
  }
  return items;
}

function longest(candidates: (Candidate | undefined)[]): Candidate {
  let best: Candidate | undefined;
  for (const candidate of candidates) if (candidate && candidate.length > (best?.length ?? 0)) best = candidate;
  return best ?? { kind: 'unknown', length: 1 };
}

function toItem(question: string, tokens: Token[], { kind, name, possessive, meaning = {} }: Candidate): Item {
  const words = tokens.map((token) => token.word).join(' ');
  return {
    kind,
    text: question.slice(tokens[0]?.start, tokens.at(-1)?.end),
    words,
    name: name ?? words,
    possessive: possessive ?? (kind === 'unknown' && tokens.some((token) => token.possessive)),
    meaning,
  };
}

function phraseCandidate(meaning: Meaning, length: number): Candidate {
  return { kind: meaning.move === undefined ? 'phrase' : 'move', name: meaning.move, meaning, length };
}

function everyoneNamed(facts: Facts, name: string): Fighter[] {
  return [...fightersNamed(facts, name, 'HERO'), ...fightersNamed(facts, name, 'ENEMY')];
}

function fighterAt(facts: Facts, tokens: Token[]): Candidate | undefined {
  const isName = (name: string): boolean => fightersNamed(facts, name, 'HERO').length > 0;
  // Folding would drop the mark from "-10001" or "Terrence / Viola", so a name stops short of one.
  const firstMark = tokens.findIndex((token) => !/^[\p{L}\p{N}]+$/u.test(token.word));
  if (tokens[0]?.word === 'the') return undefined;
  for (let length = firstMark < 0 ? tokens.length : firstMark; length > 0; length--) {
    const name = tokens
      .slice(0, length)
      .map((token) => token.word)
      .join(' ');
    if (isName(name)) return { kind: 'fighter', name, length, possessive: tokens[length - 1]?.possessive };
    // Players leave the apostrophe out.
    const owner = name.replace(/ ?s$/, '');
    if (owner !== name && isName(owner)) return { kind: 'fighter', name: owner, length, possessive: true };
  }
  return undefined;
}

/** The longest run of words that is a move's whole name, or words of one in their order. */
function moveAt(lexicons: Lexicon[], ahead: string[]): Candidate | undefined {
  for (let length = ahead.length; length > 0; length--) {
    const typed = ahead.slice(0, length);
    const isLoose = isFiller(typed[0] ?? '') || isFiller(typed.at(-1) ?? '') || !/\p{L}/u.test(typed[0] ?? '');
    for (const words of [typed, [...typed.slice(0, -1), (typed.at(-1) ?? '').replace(/s$/, '')]]) {
      const key = words.join('');
      const fits = ({ moveKeys, movesByWord }: Lexicon): boolean =>
        moveKeys.has(key) ||
        (!isLoose && (movesByWord.get(words[0] ?? '') ?? []).some((name) => isSubsequence(words, name)));
      if (lexicons.some(fits)) return { kind: 'move', name: words.join(' '), length };
    }
  }
  return undefined;
}

function isSubsequence(words: string[], of: string[]): boolean {
  let next = 0;
  for (const word of of) if (word === words[next]) next++;
  return next === words.length;
}

/** "talent 11202", "the Counter Attack talent" or "An Eye for an Eye", each optionally "at level 2". */
function talentAt(lexicons: Lexicon[], ahead: string[]): Candidate | undefined {
  const lead = /^talents?$/.test(ahead[0] ?? '') ? 1 : 0;
  for (let size = Math.min(LONGEST_NAME, ahead.length - lead); size > 0; size--) {
    const key = ahead.slice(lead, lead + size).join('');
    const isIdList = size === 1 && lead === 1 && /^\d[\d,]*$/.test(key);
    if (!isIdList && !lexicons.some(({ talentKeys }) => talentKeys.has(key))) continue;
    const rest = `${ahead.slice(lead + size).join(' ')} `;
    const [tail = '', level] =
      /^(?:talent )?(?:unlocked |bought )?(?:(?:at )?(?:level|lvl|lv) (\d+) )?/.exec(rest) ?? [];
    const name = ahead.slice(lead, lead + size).join(' ');
    return {
      kind: 'talent',
      name: level ? `${name}:${level}` : name,
      length: lead + size + tail.split(' ').length - 1,
    };
  }
  return undefined;
}
