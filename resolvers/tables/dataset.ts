import type { Static } from 'typebox';
import type { Facts, Fighter, Source } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { hasGameTables, IMPORT_HINT } from '../../db/import-state.ts';
import { RELEASE } from '../../db/package-root.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { message } from '../../messages/message.ts';
import { languagesOf } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { described, flag, integer, list, nullable, object, parameters, prose, text } from '../schema.ts';
import { layerSchema } from '../verdicts/schema.ts';
import { showSource, sourceFields } from './provenance.ts';
import { priorityCountSchema, tallyOfAll, tallySchema } from './totals.ts';

const statedSchema = object('StatedValue', 'What one layer says of a field.', {
  value: text('The value, as text.'),
  ...sourceFields,
});

const conflictSchema = object('Conflict', 'A field on which two layers disagree.', {
  fighter: nullable(integer("The fighter's id.")),
  move: nullable(integer("The move's number.")),
  part: nullable(integer("The part's number.")),
  talent: nullable(integer("The talent's id.")),
  field: text('The field.'),
  overridden: described(statedSchema, "The earlier layer's value."),
  inUse: described(statedSchema, "The later layer's value, which the answers use."),
});

const poolSchema = object('Pool', 'Priority counts over several fighters, or over the traps.', {
  name: text('`enemies` (those with no counts of their own), `heroes` or `traps`.'),
  priorities: list('Counterable rows by priority.', priorityCountSchema),
  unaccounted: integer('Counterable rows that the counts leave out.'),
  ...sourceFields,
});

const datasetSchema = object('Dataset', 'What the answers rest on.', {
  version: text('A hash of the content, equal on every server that has the same facts.'),
  release: text('The version of Riposte.'),
  notice: prose('Who the project and the game belong to.'),
  imported: flag("Whether the game's tables are imported."),
  importHint: nullable(text('What importing them, or importing them again, would add. Null if nothing.')),
  languages: list('The codes that `lang` takes.', text('A language code.')),
  counts: object('DatasetCounts', 'How many records there are.', {
    fighters: integer('Heroes and enemies.'),
    moves: integer('Moves, variants left out.'),
    talents: integer('Talents.'),
    traps: integer('Traps known one by one.'),
    trophies: integer('Trophies.'),
    statuses: integer('Statuses that change a stat or a hit.'),
  }),
  totals: object('DatasetTotals', 'Counts over all rows. The First Messenger counts as a hero, as her id does.', {
    enemies: described(tallySchema, "Over the enemies' rows."),
    heroes: described(tallySchema, "Over the heroes' rows."),
  }),
  pools: list('The published priority counts that cover more than one fighter.', poolSchema),
  layers: list(
    'The layers of facts, the earliest first.',
    object('LayerSummary', 'One layer of facts.', {
      layer: layerSchema,
      facts: integer('How many facts it holds; 0 when it is absent.'),
      sources: list('The pages and files that they came from.', text('A source.')),
    }),
  ),
  sources: list(
    'Who gets the credit for each source.',
    object('Credit', 'A source and its authors.', {
      name: text('The name under which facts cite it.'),
      title: text('What it is.'),
      url: nullable(text('Where it is published.')),
      credit: text('Who made it.'),
    }),
  ),
  conflicts: list('Where a later layer overrides an earlier one.', conflictSchema),
});
type Dataset = Static<typeof datasetSchema>;

function stated({ value, layer, name }: Source & { value: string }): Static<typeof statedSchema> {
  return { value, layer, source: name };
}

function countsOf({ fighters, traps, trophies = [], statuses = [] }: Facts): Dataset['counts'] {
  return {
    fighters: fighters.length,
    moves: fighters.reduce((sum, fighter) => sum + fighter.moves.length, 0),
    talents: fighters.reduce((sum, fighter) => sum + fighter.talents.length, 0),
    traps: traps.length,
    trophies: trophies.length,
    statuses: statuses.length,
  };
}

const datasetOf = memoize(({ facts, layers, credits, conflicts }: Snapshot): Dataset => {
  const ofKind = (kind: Fighter['kind']): Fighter[] => facts.fighters.filter((fighter) => fighter.kind === kind);
  return {
    version: facts.version,
    release: RELEASE,
    notice: message('dataset.notice'),
    imported: hasGameTables(facts),
    importHint: hasGameTables(facts) ? null : IMPORT_HINT,
    languages: languagesOf(facts),
    counts: countsOf(facts),
    totals: { enemies: tallyOfAll(ofKind('ENEMY')), heroes: tallyOfAll(ofKind('HERO')) },
    pools: Object.entries(facts.pools).map(([name, { source, ...pool }]) => ({
      name,
      ...pool,
      ...showSource(facts, source),
    })),
    layers,
    sources: credits,
    conflicts: conflicts.map((each) => ({ ...each, overridden: stated(each.overridden), inUse: stated(each.inUse) })),
  };
});

export const datasetOperation = defineOperation({
  name: 'dataset',
  summary: 'Describe the facts in use',
  description: 'Their version, layers, sources and totals, and every field on which the layers disagree.',
  input: parameters({}),
  output: datasetSchema,
  examples: [{}],
  answer: (snapshot) => datasetOf(snapshot),
});
