import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { fighterOf } from '../../core/lookup.ts';
import { answers, matchup, verdict, withIds } from '../../core/names/index.ts';
import { findFighter, findMove, findTrap, readTalents, searchFighters, searchMoves } from '../../core/names/lookups.ts';
import { slipsWithin } from '../../core/names/slips.ts';
import { checkLang } from '../../resolvers/languages.ts';
import { verdictOperationFor } from '../../resolvers/verdicts/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const { facts } = builtInSnapshot();
const father = fighterOf(facts, 'holy-father');
const terrence = fighterOf(facts, 'terrence');

function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return { code: error.code, message: error.message, reason: error.reason, ...error.details };
  }
  throw new Error('It did not throw.');
}

function withFighters(...added) {
  return { ...facts, fighters: [...facts.fighters, ...added.map((own) => ({ ...father, aliases: [], ...own }))] };
}

describe('a fighter', () => {
  it.each(['Holy Father', 'holy_father', 'HOLY-FATHER', 'the Holy Father', 'holyfather', 'Hóly  Fäther', '20014'])(
    'is found as %s',
    (name) => expect(findFighter(facts, name, 'HERO', 'id')).toBe(father),
  );

  it.each([
    ['Jenny', 20022],
    ['Irina', 10007],
    ['狗', 20006],
    ['Black Sprite', 20003],
    ['Black Sprite King', 20055],
    ['Eyeball', 90003],
    ['First Messenger', 10006],
  ])('%s is exactly %i, whatever longer names begin or end with it', (name, id) => {
    expect(findFighter(facts, name, 'ENEMY', 'id').id).toBe(id);
  });

  it('is the hero or the enemy Elena by preference, and always the one with the id', () => {
    const ids = (prefer) =>
      ['elena', 'Elena', '10007', 'elena-duel'].map((name) => findFighter(facts, name, prefer, 'id').id);
    expect(ids('HERO')).toEqual([10007, 10007, 10007, 20039]);
    expect(ids('ENEMY')).toEqual([20039, 20039, 10007, 20039]);
  });

  it('is found with either apostrophe or none, and by a translation', () => {
    const more = withFighters({ id: 29001, slug: 'hound', name: "King's Hound", translations: { de: 'Königshund' } });
    for (const name of ["King's Hound", 'King’s Hound', 'kings hound', 'konigshund']) {
      expect(findFighter(more, name, 'ENEMY', 'id').name).toBe("King's Hound");
    }
  });

  it('is never picked from several that share a name, though each slug leads to its own', () => {
    const twins = withFighters(
      { id: 29001, slug: 'twin-a', name: 'Twin', aliases: ['Dog'] },
      { id: 29002, slug: 'twin-b', name: 'Twin' },
    );
    expect(errorOf(() => findFighter(twins, 'twin', 'ENEMY', 'attacker'))).toMatchObject({
      code: 'AMBIGUOUS_NAME',
      parameter: 'attacker',
      suggestions: ['twin-a', 'twin-b'],
    });
    expect(findFighter(twins, 'twin-b', 'ENEMY', 'id').id).toBe(29002);
    expect(findFighter(twins, 'dog', 'ENEMY', 'id').id).toBe(20006);
  });

  it('lists everyone whom a shared word fits', () => {
    expect(errorOf(() => findFighter(facts, 'horse', 'ENEMY', 'id'))).toMatchObject({
      code: 'AMBIGUOUS_NAME',
      suggestions: ['claw-horse', 'machete-horse'],
      suggestionNames: ['Claw Horse', 'Machete Horse'],
    });
  });

  it.each([
    ['terence', 'terrence'],
    ['voila', 'viola'],
    ['holy f', 'holy-father'],
    ['holy', 'holy-father'],
    ['Holly Fathr', 'holy-father'],
    ['Jenny the witch', 'jenny-of-exilium'],
  ])('is not guessed from %s, but suggested', (name, slug) => {
    const error = errorOf(() => findFighter(facts, name, 'HERO', 'id'));
    expect([error.code, error.suggestions[0]]).toEqual(['UNKNOWN_FIGHTER', slug]);
    expect(searchFighters(facts, name)[0].item.slug).toBe(slug);
  });

  it.each(['2001', '200140', '-20014', '20014.0', '__proto__', '???'])(
    'has no match and no suggestion for %s',
    (name) => {
      expect(errorOf(() => findFighter(facts, name, 'HERO', 'id'))).toMatchObject({
        code: 'UNKNOWN_FIGHTER',
        suggestions: [],
      });
    },
  );
});

describe('a move', () => {
  it.each([
    ['3', 3],
    ['31', 31],
    ['0', 0],
    ['#3', 3],
    ['Move 31', 31],
    ['Burning grab', 19],
    ['GRAB', 19],
    ['burn', 19],
    ['SkillHP3', 19],
    ['ground stab', 1],
    ['ground stab enchanted', 2],
    ['ram', 21],
    ['Enchant', 13],
  ])('%s is move %i', (reference, number) => expect(findMove(father, reference, 'move')).toBe(number));

  it('is found by an alias, and a variant by its whole name', () => {
    const messenger = fighterOf(facts, 10006);
    expect(['Black feathers', 'Feather shot'].map((name) => findMove(messenger, name, 'move'))).toEqual([2, 2]);
    expect(['Snipe', 'Snipe [red]'].map((name) => findMove(fighterOf(facts, 'viola'), name, 'move'))).toEqual([
      2, 1002,
    ]);
  });

  it('lists the moves that a part of a name fits, in a form that can be sent back', () => {
    const { code, suggestions } = errorOf(() => findMove(father, 'fire bolts', 'move'));
    expect([code, suggestions]).toEqual([
      'AMBIGUOUS_NAME',
      ['Three fire bolts (move 14)', 'Five fire bolts (move 15)'],
    ]);
    expect(findMove(father, suggestions[1], 'move')).toBe(15);
  });

  it("offers all of the fighter's moves for an unknown name, the nearest first", () => {
    const { code, suggestions } = errorOf(() => findMove(father, 'burnign grab', 'move'));
    expect([code, suggestions[0], suggestions.length]).toEqual(['UNKNOWN_MOVE', 'Burning grab (move 19)', 22]);
  });

  it.each(['-1', '1.5', '3,4', '99999999999999999999'])('refuses %s as no move number', (reference) => {
    expect(errorOf(() => findMove(father, reference, 'using'))).toMatchObject({
      code: 'INVALID_PARAMETER',
      parameter: 'using',
    });
  });

  it('is searched by its exact number only', () => {
    expect(searchMoves(fighterOf(facts, 'jerold'), '3').map(({ item }) => item.number)).toEqual([3]);
  });
});

describe('talents', () => {
  const levelled = terrence.talents.find((talent) => talent.maxLevel > 1);

  it('are a preset, or a list by id or name with levels', () => {
    expect([undefined, ['NONE'], ['starting']].map((words) => readTalents(terrence, words))).toEqual([
      'all',
      'none',
      'starting',
    ]);
    expect(readTalents(terrence, ['11202', 'Parry: Enhanced', `${levelled.id}:${levelled.maxLevel}`])).toEqual([
      { id: 11202, level: 1 },
      { id: 11203, level: 1 },
      { id: levelled.id, level: levelled.maxLevel },
    ]);
  });

  it.each([
    [['99999'], 'lookup.unknownTalent', { given: '99999' }],
    [['13202'], 'lookup.unknownTalent', { given: '13202' }],
    [['Countr Attack'], 'lookup.unknownTalent', { near: { args: { number: 11202 } } }],
    [['11202:2'], 'lookup.talentLevel', { max: 1, given: '2' }],
    [['11202:0'], 'lookup.talentLevel', { given: '0' }],
    [[`${levelled.id}:${levelled.maxLevel + 1}`], 'lookup.talentLevel', { max: levelled.maxLevel }],
    [['all', '11202'], 'lookup.presetInList', { given: 'all' }],
    [['11202', '11202:1'], 'lookup.repeatedTalent', {}],
  ])('refuse %j', (words, id, args) => {
    const error = errorOf(() => readTalents(terrence, words));
    expect(error).toMatchObject({ code: 'INVALID_PARAMETER', parameter: 'talents', reason: { id, args } });
  });
});

it('knows only "any" trap before an import', () => {
  expect(findTrap(facts, 'ANY')).toBe('any');
  expect(errorOf(() => findTrap(facts, '10041'))).toMatchObject({ code: 'UNKNOWN_TRAP', suggestions: ['any'] });
});

it('takes the four languages in any letter case, and lists them for another', () => {
  expect([undefined, 'de', 'JA', 'zh'].map((lang) => checkLang(facts, lang))).toEqual(['en', 'de', 'ja', 'zh']);
  expect(['zh-CN', 'en_US'].map((lang) => checkLang(facts, lang))).toEqual(['zh', 'en']);
  expect(errorOf(() => checkLang(facts, 'xx')).message).toBe('lang must be one of en, de, ja, zh, not "xx".');
});

it('answers any text with a result or an InputError', () => {
  const lookups = [
    (text) => findFighter(facts, text, 'ENEMY', 'id'),
    (text) => findMove(father, text, 'move'),
    (text) => findTrap(facts, text),
    (text) => readTalents(terrence, [text]),
  ];
  const isHandled = (text, lookup) => {
    try {
      return lookup(text) !== undefined;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 100 }), fc.constantFrom(...lookups), isHandled), {
    seed: 1,
    numRuns: 400,
  });
});

it('refuses a name that is past the limit once its ligatures are written out', () => {
  const name = 'ﷺ'.repeat(96);
  const lookups = [
    () => findFighter(facts, name, 'HERO', 'defender'),
    () => findMove(father, name, 'move'),
    () => findTrap(facts, name),
    () => readTalents(terrence, [name]),
  ];
  for (const lookup of lookups) expect(errorOf(lookup).code).toBe('LIMIT_EXCEEDED');
  expect(searchFighters(facts, name)).toEqual([]);
});

it('counts slips as the edit distance does, but a swap as one', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 7 });
  const agrees = (a, b) => {
    const slips = slipsWithin(a, b, 3);
    return slips === undefined ? distance(a, b) > 3 : slips <= distance(a, b) && distance(a, b) <= 2 * slips;
  };
  fc.assert(fc.property(word, word, agrees), { seed: 1, numRuns: 1000 });
  expect([slipsWithin('edith', 'edtih', 1), slipsWithin('edith', 'deiht', 1)]).toEqual([1, undefined]);
});

describe('riposte/core/names', () => {
  const names = { defender: 'Terrence', attacker: 'the holy father', move: 'grab', talents: 'Counter Attack' };

  it("gives the server's verdict for the same names", () => {
    expect(verdict(facts, { mechanic: 'COUNTER', ...names })).toEqual(
      verdictOperationFor.COUNTER.run(builtInSnapshot(), names),
    );
  });

  it('takes names in a matchup, in answers and in any other query', () => {
    expect(matchup(facts, { defender: 'Elena', attacker: 'Elena' }).attacker.slug).toBe('elena-duel');
    expect(answers(facts, { attacker: 'Holy Father', move: 'grab' }).moves).toMatchObject([{ move: 19 }]);
    expect(withIds(facts, { hero: 'terrence', enemy: 'Dog', talents: [11202], journey: 2 })).toEqual({
      hero: 10001,
      enemy: 20006,
      talents: [{ id: 11202, level: 1 }],
      journey: 2,
    });
  });
});

describeWithTables("names in the game's tables", () => {
  it('lead to each fighter by slug, and by every translation unless that is shared', async () => {
    const imported = (await importedSnapshot()).facts;
    for (const fighter of imported.fighters) {
      expect(findFighter(imported, fighter.slug, fighter.kind, 'id')).toBe(fighter);
      for (const name of Object.values(fighter.translations)) {
        expect(
          searchFighters(imported, name)
            .filter(({ score }) => score === 1)
            .map(({ item }) => item),
        ).toContain(fighter);
      }
    }
    expect(findFighter(imported, fighterOf(imported, 10001).translations.zh, 'HERO', 'id').id).toBe(10001);
    expect(findTrap(imported, '10041')).toBe(10041);
  });
});
