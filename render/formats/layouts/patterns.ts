import type {
  PatternBand,
  PatternFollowUp,
  PatternOpener,
  PatternOpening,
  PatternReaction,
  PatternStep,
  Patterns,
} from '../../../core/replies.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, tableOf } from '../table.ts';
import { fighterColumns, rangeColumns } from './cells.ts';

type Stretch = Pick<PatternBand, 'from' | 'to'>;

/** One move at one place. A place where nothing starts has a row with no move. */
interface Start {
  angles: Stretch;
  distances: Stretch;
  opener: PatternOpener | undefined;
}

type Step = PatternStep & { after: PatternFollowUp };

/** With a distance, what starts there. With none, the whole map. */
function startsOf({ distance, angle, openers, sectors }: Patterns): Start[] {
  const spot = { from: angle, to: angle, bands: [{ from: distance ?? 0, to: distance, openers }] };
  return (distance === null ? sectors : [spot]).flatMap((angles) =>
    angles.bands.flatMap((distances) =>
      (distances.openers.length > 0 ? distances.openers : [undefined]).map((opener) => ({ angles, distances, opener })),
    ),
  );
}

export function patternsLayout({ say, output }: LayoutSource<Patterns>): Layout {
  const { enemy, phase, phases, stance, summary, assumptions } = output;
  const title = say('table.patterns', { enemy: enemy.name, phase: phases.length > 1 ? phase : null });
  const about: Columns<unknown> = { ...fighterColumns('enemy', () => enemy), phase: () => phase, stance: () => stance };
  const move: Columns<{ move: number | null; name: string }> = {
    move: (row) => row.move,
    move_name: ({ name }) => name,
  };
  const span = ({ from, to }: Stretch) => (to === null ? say('table.orMore', { min: from }) : { min: from, max: to });

  const openers = tableOf<Start>({
    caption: say('table.openers'),
    rows: startsOf(output),
    columns: {
      ...about,
      angle_from: ({ angles }) => angles.from,
      angle_to: ({ angles }) => angles.to,
      distance_from: ({ distances }) => distances.from,
      distance_to: ({ distances }) => distances.to,
      move: ({ opener }) => opener?.move ?? null,
      move_name: ({ opener }) => opener?.name ?? null,
      ...rangeColumns('chance', ({ opener }: Start) => opener?.chance),
    },
    namedBy: 'move_name',
    shown: {
      angle_from: ['column.degrees', ({ angles }) => span(angles)],
      distance_from: ['column.metres', ({ distances }) => span(distances)],
      move_name: ['label.move', ({ opener }) => opener?.name ?? say('table.nothingStarts')],
      chance: ['column.odds', ({ opener }) => (opener ? say('table.share', { share: opener.chance }) : null)],
    },
  });
  const reactions = tableOf<PatternReaction>({
    caption: say('table.reactions'),
    rows: output.reactions,
    columns: {
      ...about,
      ...move,
      triggers: ({ triggers }) => joined(triggers),
      chance: ({ chance }) => chance,
      distance_from: ({ from }) => from,
      distance_to: ({ to }) => to,
      in_words: ({ text }) => text,
    },
    namedBy: 'move_name',
    shown: { move_name: 'label.move', in_words: 'column.when' },
  });
  const followUps = tableOf<Step>({
    caption: say('table.followUps'),
    rows: output.followUps.flatMap((after) => after.next.map((step) => ({ ...step, after }))),
    columns: {
      ...about,
      move: ({ after }) => after.move,
      move_name: ({ after }) => after.name,
      part: ({ after }) => after.part,
      next_kind: ({ kind }) => kind,
      next_move: (step) => step.move,
      ...rangeColumns('chance', ({ chance }: Step) => chance),
      in_words: ({ text }) => say('common.capital', { value: text }),
    },
    namedBy: 'move_name',
    shown: { move_name: 'label.move', part: 'column.part', in_words: 'column.whatFollows' },
  });
  const openings = tableOf<PatternOpening>({
    caption: say('table.openings'),
    isUnknown: output.needsImport,
    rows: output.openings,
    columns: {
      ...about,
      ...move,
      ...rangeColumns('opening', ({ opening }: PatternOpening) => opening),
      ...rangeColumns('seconds', ({ seconds }: PatternOpening) => seconds),
      recovers: ({ recovers }) => recovers,
      cut_short_by: ({ cutShortBy }) => joined(cutShortBy),
      in_words: ({ text }) => text,
    },
    namedBy: 'move_name',
    shown: { move_name: 'label.move', in_words: 'column.whatToKnow' },
  });
  const counts = { reactions: output.reactions, follow_ups: output.followUps, openings: output.openings };
  return {
    title,
    summary,
    assumptions,
    tables: { openers, reactions, follow_ups: followUps, openings },
    forReaders: ['openers', ...Object.entries(counts).flatMap(([name, rows]) => (rows.length > 0 ? name : []))],
  };
}
