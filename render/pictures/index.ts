import type { Static, TObject } from 'typebox';
import { fighterOf, rowsOfMove } from '../../core/lookup.ts';
import { findFighter, findMove, unknownMove } from '../../core/names/lookups.ts';
import { rulesetOf } from '../../core/ruleset.ts';
import { factText, moveSaid } from '../../core/said.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Language } from '../../messages/language.ts';
import { languageFor, SPOKEN } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { sayIn } from '../../messages/say.ts';
import { inputReader } from '../../resolvers/input.ts';
import { checkLang, langParameter, refusingIn } from '../../resolvers/languages.ts';
import { matchup } from '../../resolvers/matchups/index.ts';
import { patterns } from '../../resolvers/patterns/index.ts';
import { refusal } from '../../resolvers/refusal.ts';
import { described, fraction, integer, optional, parameters, reference } from '../../resolvers/schema.ts';
import { rulesParameter } from '../../resolvers/verdicts/parameters.ts';
import { mechanicSchema } from '../../resolvers/verdicts/schema.ts';
import { creditText, talentNotes, timingNotes } from '../formats/notes.ts';
import type { Drawing } from './canvas.ts';

/** Like an operation, but its answer is drawn. */
export interface Picture<Input extends TObject = TObject> {
  name: string;
  summary: string;
  description: string;
  input: Input;
  example: Static<Input>;
  read(raw: unknown): Static<Input>;
  /** About how many rows it has to judge. */
  cost?(snapshot: Snapshot, input: Static<Input>): number;
  /** Rejects with an `InputError` if there is nothing of that name to draw. */
  draw(snapshot: Snapshot, input: Static<Input>): Promise<Drawing>;
}

type Drawers = typeof import('./drawers.ts');

interface PictureSpec<Input extends TObject> extends Omit<Picture<Input>, 'read' | 'draw'> {
  draw(snapshot: Snapshot, input: Static<Input>, language: Language, drawers: Drawers): Drawing;
}

function definePicture<Input extends TObject>(spec: PictureSpec<Input>): Picture<Input> {
  async function draw(snapshot: Snapshot, input: Static<Input>): Promise<Drawing> {
    const drawers = await import('./drawers.ts');
    return refusingIn(input, () => {
      const asked = checkLang(snapshot.facts, (input as { lang?: string }).lang);
      const names = snapshot.facts.fighters.map(({ translations }) => translations[asked] ?? '');
      // English names serve better than rows of boxes.
      const lang = SPOKEN.includes(asked) || drawers.isLegible(names.join('')) ? asked : 'en';
      return spec.draw(snapshot, { ...input, lang }, languageFor(lang), drawers);
    });
  }
  return { ...spec, read: inputReader(spec.input), draw };
}

export const timeline = definePicture({
  name: 'timeline',
  summary: "A move's windows",
  description:
    "Each part's windows on its animation, from 0 to 1, and when it hits, is armoured and ends. The SVG's `<desc>` gives the figures.",
  input: parameters({
    fighter: reference('Whose move: an id, slug, name or alias. A name that fits a hero and an enemy means the hero.'),
    move: reference('Its number, its name, or a part of its name that fits only it.'),
    part: optional(integer('Only this part, from 1.', { minimum: 1, maximum: 9999 })),
    fraction: optional(fraction('A moment to mark: `0.2`, `.2`, `0,2` or `20%`.')),
    mechanic: optional(
      described(mechanicSchema, 'Marks the window that decides this mechanic, and says when to press.'),
    ),
    rules: rulesParameter,
    lang: langParameter,
  }),
  example: { fighter: 'terrence', move: '11', fraction: 0.2 },
  draw({ facts }, input, language, { drawTimeline }) {
    const fighter = findFighter(facts, input.fighter, 'HERO', 'fighter');
    const all = rowsOfMove(fighter, findMove(fighter, input.move, 'move')) ?? [];
    const move = all[0]?.move;
    if (!move) throw unknownMove(fighter, input.move, 'move');
    const rows = all.filter(({ part }) => input.part === undefined || part.number === input.part);
    if (rows.length === 0) {
      const reason = message('refusal.noPartToDraw', {
        fighter,
        move: moveSaid(move),
        count: all.length,
        part: input.part ?? 0,
      });
      throw refusal('UNKNOWN_MOVE', reason, {
        parameter: 'part',
        suggestions: all.map(({ part }) => String(part.number)),
      });
    }
    const ruleset = rulesetOf(input.rules);
    const subject = { fighter, move, rows, ruleset, fraction: input.fraction, mechanic: input.mechanic };
    return drawTimeline(language, subject, creditText(sayIn(language), facts.version, ruleset.name));
  },
});

export const matchupCard = definePicture({
  name: 'matchupCard',
  summary: 'A matchup card',
  description: "Every move against every mechanic, with totals and caveats. The SVG's `<desc>` gives every cell.",
  input: matchup.input,
  example: { defender: 'terrence', attacker: 'holy-father' },
  cost: (snapshot, input) => matchup.cost?.(snapshot, input) ?? 0,
  draw(snapshot, input, language, { drawCard }) {
    const table = matchup.resolve(snapshot, input);
    const say = sayIn(language);
    return drawCard(
      language,
      { ...table, assumptions: [...talentNotes(say, input), ...table.assumptions] },
      timingNotes(say, snapshot.facts, table),
      creditText(say, snapshot.facts.version, table.rules),
    );
  },
});

export const rangeMap = definePicture({
  name: 'rangeMap',
  summary: 'A range map',
  description:
    'The enemy from above, with what starts at each distance and angle. A `distance` marks the player, and gives the odds there.',
  input: patterns.input,
  example: { enemy: 'holy-father', phase: 2 },
  draw(snapshot, input, language, { drawRangeMap }) {
    const { facts } = snapshot;
    // The map shows both sides, whichever the player is on.
    const { sectors, sides } = patterns.resolve(snapshot, { ...input, side: undefined });
    const reply = { ...patterns.resolve(snapshot, input), sectors, sides };
    const say = sayIn(language);
    const isLater = reply.encounter !== (fighterOf(facts, reply.enemy.id).encounters?.[0]?.name ?? null);
    const name = isLater && reply.encounter ? say(factText(reply.encounter)) : reply.enemy.name;
    return drawRangeMap(language, reply, name, say('rangeMap.credit', { version: facts.version || null }));
  },
});
