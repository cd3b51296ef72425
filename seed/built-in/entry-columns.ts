import {
  AILMENT_EFFECTS,
  AILMENT_KINDS,
  BEAT_BACK_CAVEATS,
  BEAT_BACK_EFFECTS,
  CERTAINTIES,
  CIRCUMSTANCES,
  CONTACTS,
  DAMAGE_TYPES,
  ITEM_KINDS,
  NEXT_STEPS,
  PICKS,
  PROJECTILE_KINDS,
  SET_PIECE_ANSWERS,
  SET_PIECE_KINDS,
  SET_PIECE_SUBJECTS,
  STAT_NAMES,
  STONES,
  UPGRADE_STONES,
  WAYS_TO_GET,
} from '../../core/facts.ts';
import type { EntryFields, EntryList } from '../../db/entries.ts';
import {
  type CellReader,
  choice,
  countFromOne,
  decimal,
  flag,
  fraction,
  label,
  listOf,
  range,
  refuse,
  text,
  whole,
} from '../sheets/cells.ts';

const HIGHEST_LEVEL = 99;
const HIGHEST_PLUS = 5;
const JOURNEYS = 4;

function upTo(most: number, read: CellReader<number>): CellReader<number> {
  return (cell) => (read(cell) <= most ? read(cell) : refuse(cell, `is above ${most}`));
}

function signed(cell: string): number {
  return /^[-−]/.test(cell) ? -decimal(cell.slice(1)) : decimal(cell);
}

/** `12/0.3`. */
function pair(cell: string): [number, number] {
  const [, first = '', second = ''] =
    /^([^/]+)\/([^/]+)$/.exec(cell) ?? refuse(cell, 'is not two numbers, as in 23/24');
  return [decimal(first), decimal(second)];
}

/** `attack=100;hp=-300`. */
function amounts<Name extends string>(
  names: readonly Name[],
  read: CellReader<number>,
): CellReader<Partial<Record<Name, number>>> {
  const amount = (cell: string): [Name, number] => {
    const [, name = '', figure = ''] = /^([^=]+)=(.+)$/.exec(cell) ?? refuse(cell, 'is not a name, = and a number');
    return [choice(names)(name), read(figure)];
  };
  return (cell) => Object.fromEntries(listOf(amount)(cell)) as Partial<Record<Name, number>>;
}

function byJourney(cell: string): number[] {
  const figures = listOf(whole)(cell);
  return figures.length === JOURNEYS ? figures : refuse(cell, `is not ${JOURNEYS} figures, one for each journey`);
}

const perCent = upTo(100, decimal);
const degrees = upTo(180, decimal);
const level = upTo(HIGHEST_LEVEL, countFromOne);
const numbers = listOf(countFromOne);
const labels = listOf(label);
const certainty = choice(CERTAINTIES);
const damageType = choice(DAMAGE_TYPES);
const fighter = countFromOne;

const BRANCH = {
  fighter,
  order: countFromOne,
  group: countFromOne,
  pick: choice(PICKS),
  weight: whole,
  phases: numbers,
  stances: labels,
  distanceFrom: decimal,
  distanceTo: decimal,
  angleFrom: degrees,
  angleTo: degrees,
  chance: perCent,
  hpAbove: perCent,
  hpAtMost: perCent,
  waitsFor: numbers,
  when: listOf(choice(CIRCUMSTANCES)),
  onlyIf: labels,
  unless: labels,
};

const FIND = {
  journey: countFromOne,
  chapter: countFromOne,
  after: label,
  firstFight: label,
  addOn: label,
  how: choice(WAYS_TO_GET),
  note: text,
  certainty,
};

type Columns<List extends EntryList> = {
  [Field in Exclude<keyof EntryFields<List>, 'translations'>]-?: CellReader<NonNullable<EntryFields<List>[Field]>>;
};

/** How a sheet states each field of each list of entries. */
export const ENTRY_COLUMNS: { [List in EntryList]: Columns<List> } = {
  traits: {
    fighter,
    abnormalRates: amounts(STAT_NAMES, signed),
    abnormalPoise: decimal,
    lowHealthBonus: whole,
    perfectGuard: (cell) => ({ griminess: pair(cell)[0], staminaShare: pair(cell)[1] }),
    parryFollowUps: listOf(pair),
    reflectionStreak: (cell) => ({ reflections: pair(cell)[0], seconds: pair(cell)[1] }),
    countersSideways: flag,
    optsOut: choice(['ALL', ...PROJECTILE_KINDS]),
    gauge: label,
    style: text,
  },
  beatBacks: {
    fighter,
    number: countFromOne,
    moves: numbers,
    exceptMoves: numbers,
    part: countFromOne,
    exceptPart: countFromOne,
    talent: countFromOne,
    nextPart: countFromOne,
    rage: decimal,
    invulnerableSeconds: decimal,
    effect: choice(BEAT_BACK_EFFECTS),
    caveat: choice(BEAT_BACK_CAVEATS),
  },
  setPieces: {
    fighter,
    number: countFromOne,
    kind: choice(SET_PIECE_KINDS),
    encounter: label,
    phases: numbers,
    moves: numbers,
    subject: choice(Object.values(SET_PIECE_SUBJECTS).flat()),
    name: label,
    summons: numbers,
    atHp: listOf(fraction),
    shares: listOf(fraction),
    factor: range,
    count: whole,
    seconds: decimal,
    hp: byJourney,
    defence: byJourney,
    trap: countFromOne,
    damage: byJourney,
    damageType,
    perSecond: flag,
    statuses: labels,
    item: label,
    next: numbers,
    answers: listOf(choice(SET_PIECE_ANSWERS)),
    note: text,
    certainty,
  },
  tips: {
    fighter,
    number: countFromOne,
    encounter: label,
    phase: countFromOne,
    move: countFromOne,
    throughGuard: label,
    text,
    certainty,
  },
  tells: { fighter, move: countFromOne, words: labels },
  sanity: {
    fighter,
    encounter: label,
    cost: range,
    killRestores: whole,
    alwaysLunatic: flag,
    startsPhase: countFromOne,
    healsTo: fraction,
    note: text,
    certainty,
  },
  stances: { fighter, name: label, encounter: label },
  openers: { ...BRANCH, move: countFromOne, cooldown: decimal, startsOnCooldown: flag },
  followUps: {
    ...BRANCH,
    move: countFromOne,
    part: countFromOne,
    next: (cell) => (/^\d/.test(cell) ? countFromOne(cell) : choice(NEXT_STEPS)(cell)),
    needs: choice(CONTACTS),
    atEnd: flag,
  },
  chapters: {
    order: countFromOne,
    chapter: countFromOne,
    name: label,
    addOn: label,
    opensAfter: label,
    heroesAtStart: numbers,
    heroes: numbers,
    addOnHeroes: numbers,
    laterHeroes: numbers,
    laterAddOnHeroes: numbers,
    forced: fighter,
    note: text,
    laterNote: text,
    certainty,
  },
  storyFights: {
    fight: label,
    journey: upTo(JOURNEYS, countFromOne),
    order: countFromOne,
    enemy: fighter,
    encounter: label,
    chapter: countFromOne,
    addOn: label,
    heroes: numbers,
    addOnHeroes: numbers,
    levelLow: level,
    levelUsual: level,
    stonesFound: amounts(STONES, whole),
    stonesSold: amounts(STONES, whole),
    upgradeStones: amounts(UPGRADE_STONES, whole),
    maxPlus: upTo(HIGHEST_PLUS, whole),
    note: text,
    certainty,
  },
  trophySources: {
    ...FIND,
    trophy: countFromOne,
    needs: labels,
    needsLuck: flag,
    dropChance: perCent,
    rivals: numbers,
  },
  items: {
    ...FIND,
    id: countFromOne,
    name: label,
    kind: choice(ITEM_KINDS),
    healPerMille: whole,
    hpPerSecond: decimal,
    sanityPerSecond: signed,
    shield: whole,
    seconds: decimal,
    status: countFromOne,
    group: whole,
    cures: listOf(choice(AILMENT_KINDS)),
    power: whole,
    damageType,
    poiseDamage: whole,
    resilienceDamage: whole,
    bossResilienceDamage: whole,
    guardBreak: whole,
    blastRadius: decimal,
    ailment: countFromOne,
    carry: countFromOne,
  },
  ailments: {
    id: countFromOne,
    name: label,
    kind: choice(AILMENT_KINDS),
    group: whole,
    buildUp: perCent,
    drainPerSecond: decimal,
    drainDelay: decimal,
    hits: countFromOne,
    withinSeconds: decimal,
    seconds: decimal,
    effect: choice(AILMENT_EFFECTS),
    stat: choice(STAT_NAMES),
    rate: decimal,
    flat: decimal,
    perMille: whole,
    attackType: damageType,
    resistedBy: damageType,
    inflictedBy: numbers,
    replaces: countFromOne,
    talent: countFromOne,
    talentLevel: countFromOne,
    curedBy: numbers,
    note: text,
  },
  terms: { term: label, kind: label, name: label },
  explanations: { id: label, text, certainty },
};
