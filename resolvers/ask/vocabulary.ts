import { PROJECTILE_KINDS } from '../../core/facts.ts';
import type { Mechanic } from '../../core/verdicts/types.ts';

export const TOPICS = ['WINDOWS', 'MATCHUP', 'MATCHUPS', 'ANSWERS', 'DAMAGE'] as const;
export type Topic = (typeof TOPICS)[number];

/** What a phrase says. A phrase that says nothing, such as "can" or "please", has no field. */
export interface Meaning {
  mechanic?: Mechanic;
  /** The mechanic is in the passive ("counterable", "be parried"), so the attacker comes first. */
  passive?: boolean;
  topic?: Topic;
  /** A move by its number. Whose it is depends on where it stands. */
  move?: string;
  /** Parameters of the query, as a URL would give them. */
  sets?: Record<string, string>;
  /** Why the phrase cannot be honoured. */
  refusal?: string;
}

const CARDINALS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** The capitals that the patterns below use as shorthand. */
const SHORTHAND = {
  NUM: String.raw`(-?[\d.][\d.,]*%?|${CARDINALS.join('|')})`,
  INT: String.raw`(-?(?:0|[1-9][\d.,]*|0\d+)|${CARDINALS.join('|')})`,
  NTH: String.raw`(\d+(?:st|nd|rd|th)|${ORDINALS.join('|')})`,
  IF: '(?:if|assuming|supposing|when|provided)(?: that)?',
  ITIS: '(?:it is|its|it were|it was|the (?:move|attack|hit|shot) (?:is|were|was))',
  METRES: '(?:m|metres?|meters?)',
  DEGREES: '(?:degrees?|deg)',
  SHOT: '(?:shots?|projectiles?)',
};

function digits(written: string): string {
  const spelt = Math.max(CARDINALS.indexOf(written), ORDINALS.indexOf(written));
  return spelt >= 0 ? String(spelt + 1) : written.replace(/(?<=\d)(?:st|nd|rd|th)$/, '');
}

interface Phrase {
  pattern: RegExp;
  meaning(captured: string): Meaning;
}

function phrase(source: string, meaning: Meaning | ((captured: string) => Meaning)): Phrase {
  const expanded = source.replace(/[A-Z]{2,}/g, (name) => SHORTHAND[name as keyof typeof SHORTHAND]);
  return {
    pattern: new RegExp(`^(?:${expanded})(?= |$)`),
    meaning: (captured) => (typeof meaning === 'function' ? meaning(digits(captured)) : meaning),
  };
}

/** A phrase that sets one parameter: to `value`, or else to what it captured. */
function sets(parameter: string, source: string, value?: string): Phrase {
  return phrase(source, (captured) => ({ sets: { [parameter]: value ?? captured } }));
}

function mechanic(name: Mechanic, active: string, passive: string): Phrase[] {
  return [phrase(active, { mechanic: name }), phrase(passive, { mechanic: name, passive: true })];
}

/** "if it is counterable" and "if it is not counterable". */
function whatIf(parameter: string, adjective: string): Phrase[] {
  return [
    sets(parameter, `IF ITIS ${adjective}|and ITIS ${adjective}|${parameter} (?:true|yes)`, 'true'),
    sets(parameter, `IF (?:ITIS (?:not |un)|it (?:isnt|werent) )${adjective}|${parameter} (?:false|no)`, 'false'),
  ];
}

const MECHANICS = [
  ...mechanic('COUNTER', 'counter(?: ?attack)?(?:s|ing)?|riposte', 'counterable|counter(?: ?attack)?ed'),
  ...mechanic('PARRY', 'parry(?:ing)?|parries', 'parr[yi]able|parried'),
  ...mechanic('REFLECT', '(?:reflect|deflect)(?:s|ing|ion)?|send back', '(?:reflect|deflect)(?:able|ible|ed)'),
  ...mechanic('BLOCK', '(?:block|guard)(?:s|ing)?', '(?:block|guard)(?:able|ed)'),
  ...mechanic('BEAT_BACK', 'beat(?:s|ing)? ?back', 'beaten back|beat ?backable'),
  ...mechanic('DODGE', '(?:dodg|evad)(?:es?|ing)|roll through|i ?frames?', 'dodge?able|dodged|evaded'),
];

const SUBJECTS = [
  phrase('when|windows?|timings?|what (?:fraction|point|time)|time', { topic: 'WINDOWS' }),
  phrase('match ?up(?: table)?|(?:do|fare|fares|stack up|match up)(?= against| vs)', { topic: 'MATCHUP' }),
  phrase('match ?ups|(?:all )?(?:enemies|enemy|monsters?|fighters?)|anything', { topic: 'MATCHUPS' }),
  phrase('(?:all )?boss(?:es)?', { topic: 'MATCHUPS', sets: { boss: 'true' } }),
  phrase('(?:the )?(least|most)(?: often)?', (sort) => ({ sets: { sort: sort.toUpperCase() } })),
  phrase(
    '(?:deal|dealing|cope) with|(?:do|to do) about|handle|survive|avoid|beats?|stops?|answers?|respond to|' +
      'defend(?: against)?|options|(?:which|what) (?:hero|heroes|characters?)|any ?(?:one|body)',
    { topic: 'ANSWERS' },
  ),
  phrase('(?:how much )?(?:damage|dmg)|how (?:hard|much)|hurts?', { topic: 'DAMAGE' }),
];

const MOVES = [
  phrase('(?:move|attack|skill) ?(?:number |no |nr )?INT|number INT|NTH (?:move|attack|skill)', (move) => {
    const [, number, part] = /^(\d+)\.(\d+)$/.exec(move) ?? [];
    return number && part ? { move: number, sets: { part } } : { move };
  }),
  sets('part', '(?:part|hit) ?(?:number )?INT|NTH (?:part|hit|swing|strike)'),
  sets('trap', 'traps?', 'any'),
  sets('trap', 'trap (?:number )?INT'),
];

const FRACTION_OF = '(?: (?:of the way )?(?:through|into|in|of)(?: (?:the|his|her|my) (?:animation|move))?)?';

const POSITIONS = [
  sets('fraction', `(?:at |(?:at )?(?:an? )?(?:fraction|t) (?:of )?)NUM(?: fraction)?`),
  sets('fraction', String.raw`(?:at )?(-?\d*[.,]\d+%?|-?\d+%)(?: fraction)?${FRACTION_OF}`),
  phrase(`(?:at )?NUM (?:percent|per cent|pct)${FRACTION_OF}`, (percent) => ({ sets: { fraction: `${percent}%` } })),
  sets('fraction', `half ?way${FRACTION_OF}`, '0.5'),
  sets('fraction', 'at the (?:very )?(?:start|beginning)(?: of the animation)?', '0'),
  sets('fraction', 'at the (?:very )?end(?: of the animation)?', '1'),
  sets('distance', '(?:at |from )?NUM METRES(?: away)?|(?:at )?(?:a )?(?:distance|range) (?:of )?NUM(?: METRES)?'),
  sets('distance', '(?:at )?point blank(?: range)?', '0'),
  sets('bearing', '(?:at |from )?NUM DEGREES(?: off| to the side)?|(?:at )?(?:a )?bearing (?:of )?NUM(?: DEGREES)?'),
  sets('facing', '(?:at )?(?:a )?facing (?:of )?NUM(?: DEGREES)?'),
  sets('side', 'from behind|from the (?:back|rear)|in the back|(?:while )?facing away', 'behind'),
  sets('side', 'from the side', 'beside'),
  sets('side', 'from the front|from in front|head on|face to face', 'ahead'),
];

const CIRCUMSTANCES = [
  sets('talents', '(?:all|every|full|max|maxed)(?: (?:of )?(?:his|her|my|the))? talents?|talents all', 'all'),
  sets('talents', '(?:no|without(?: any)?) talents?|talents none', 'none'),
  sets(
    'talents',
    '(?:only |just )?(?:his |her |my |the )?(?:starting|starter|default|base) talents?(?: only)?',
    'starting',
  ),
  sets('talents', 'talents starting|at the start of the game|on a new game', 'starting'),
  sets('rules', '(?:by |under |using )?(?:the )?(?:real |actual )?games? (?:own )?(?:rules?|scripts?)', 'GAME'),
  sets('rules', 'rules game|in (?:the )?(?:real |actual )?game|according to the game', 'GAME'),
  sets(
    'rules',
    '(?:by |under |using )?(?:the )?articles? rules?|rules article|(?:according to|by|per) the article',
    'ARTICLE',
  ),
  sets('priority', '(?:IF (?:it has |it had |its |ITIS ))?(?:an? )?(?:priority|prio) (?:is |of |were |was )?NUM'),
  sets('usingPriority', '(?:IF )?(?:my|i have|i had) (?:priority|prio) (?:is |of |were |was )?NUM'),
  phrase('(?:his|her) (?:priority|prio)', { refusal: 'Say "its priority" for the attack\'s, or "my priority".' }),
  sets('resilience', '(?:at )?(?:IF )?(?:his |her |its )?resilience (?:is |of |at )?NUM|(?:at )?NUM resilience'),
  sets('journey', '(?:journey|playthrough) INT|NTH (?:journey|playthrough)'),
  phrase(String.raw`(?:ng|new game) (?:\+|plus)(?: (\d+))?`, (laps) => ({
    sets: { journey: `${Number(laps || 1) + 1}` },
  })),
  sets('phase', '(?:phase|stage) INT|NTH (?:phase|stage)'),
  sets('critical', '(?:on |as |with )?(?:an? )?(?:crit|critical)(?: hit)?', 'true'),
  ...whatIf('counterable', 'counterable'),
  ...whatIf('parryable', 'parr[yi]able'),
  ...whatIf('blockable', 'blockable'),
  sets('guardBreak', '(?:IF (?:it has |its ))?(?:a )?guard ?break (?:is |of )?NUM|NUM guard ?break'),
  sets('usingGuard', '(?:IF )?my guard (?:is |of |were )?NUM'),
  sets('stamina', '(?:at )?(?:IF my )?stamina (?:is |of |at )?NUM|(?:at )?NUM stamina(?: left)?'),
  sets('stamina', '(?:no|without|out of) stamina(?: left)?', '0'),
  sets('blockedHits', 'after (?:blocking )?INT (?:blocked )?(?:hits?|blocks?)'),
  sets('targeted', 'IF ITIS (?:not aimed at (?:me|him|her)|aimed at someone else)', 'false'),
  sets('shooterAlive', 'IF the shooter (?:is|were|was) (?:dead|gone|hidden)', 'false'),
  sets('huge', 'IF (?:it|he|she) (?:is|were|was) huge', 'true'),
  sets('rebound', 'IF it rebounds|with rebound|rebound (?:true|yes)', 'true'),
  sets('rebound', 'IF it (?:doesnt|does not) rebound|(?:without|no) rebound|rebound (?:false|no)', 'false'),
  ...PROJECTILE_KINDS.map((kind) => {
    const name = kind.toLowerCase().replace('_', ' ?');
    return sets('projectile', `IF ITIS (?:an? )?${name}(?: SHOT)?|${name} SHOT|projectile ${name}`, kind);
  }),
];

const NEGATION = phrase(
  'not|no|never|nor|neither|without|except|unless|!=|(?:ca|do|does|is|are|wo|would|could|should|did)nt|cannot|' +
    'un(?:counter|parry|block|dodge?|reflect)able',
  { refusal: 'A negation could turn the answer around, so ask the question the positive way.' },
);

const EVERY = phrase('all|every|each|always', {
  refusal: 'Leave the move out instead: every move is then judged, and the answer says how many work.',
});

const ALTERNATIVE = phrase('or|but|instead', { refusal: 'Ask one thing at a time.' });

/** Words that carry no qualifier. Some of them show whose move or which role follows. */
const FILLER = phrase(
  'can|could|will|would|should|may|do|does|did|is|are|be|get|it|its|i|you|we|my|his|her|their|the|an?|any|of|to|for|' +
    'from|by|with|using|use|as|on|in|at|during|while|against|vs|v|versus|and|between|if|how|what|whats|which|who|whos|' +
    'that|there|able|possible|please|pls|hey|tell me|show(?: me)?|list|whether|press|playing|play|open|ever|even|' +
    'actually|really|successfully|best|ways?|has|have|had|moves?|attacks?|hits?|takes?|deals?|hero|playable|works?|happens|try|tries|me|him|them',
  {},
);

const PHRASES: readonly Phrase[] = [
  ...MECHANICS,
  ...SUBJECTS,
  ...MOVES,
  ...POSITIONS,
  ...CIRCUMSTANCES,
  NEGATION,
  EVERY,
  ALTERNATIVE,
  FILLER,
];

interface PhraseMatch {
  meaning: Meaning;
  /** In words. */
  length: number;
}

/** The longest phrase that the words begin with; among equals, the earliest in `PHRASES`. */
export function phraseAt(words: readonly string[]): PhraseMatch | undefined {
  const text = words.join(' ');
  let best: { found: RegExpExecArray; entry: Phrase } | undefined;
  for (const entry of PHRASES) {
    const found = entry.pattern.exec(text);
    if (found && found[0].length > (best?.found[0].length ?? 0)) best = { found, entry };
  }
  if (!best) return undefined;
  const captured = best.found.slice(1).find((group) => group !== undefined) ?? '';
  return { meaning: best.entry.meaning(captured), length: best.found[0].split(' ').length };
}

export function isFiller(word: string): boolean {
  return FILLER.pattern.test(word);
}
