import type { LayerRecords } from '../../db/layer.ts';
import type { ImportedLayer } from '../../db/store.ts';

const tables = { source: 'made-up tables', fighter: 29990 };
const sheet = { source: "made-up wiki's sheet", fighter: 29990 };

/** What the stored test databases hold beside the built-in facts. Every figure is invented. */
export const MADE_UP_LAYERS: Record<ImportedLayer, LayerRecords> = {
  GAME_TABLES: {
    fighters: [{ ...tables, name: 'Straw Dummy', aliases: ['Dummy'], translations: { zh: '稻草人' }, huge: false }],
    stats: [{ ...tables, context: 'journey 1', journey: 1, hp: 500, attack: 40, defence: 0 }],
    moves: [{ ...tables, move: 1, parts: 2, name: 'Swing', rate: { min: 1, max: 1.5 }, statuses: ['Bleed'] }],
    parts: [
      { ...tables, move: 1, part: 1, priority: 1, counterable: true, stance: 'NONE', rate: 1.25 },
      { ...tables, move: 1, part: 2, priority: 0, counterable: false, projectile: 'HOMING' },
    ],
    windows: [
      {
        ...tables,
        move: 1,
        part: 1,
        counter: [
          [0, 0],
          [0.25, 1],
          [0.5, 0],
        ],
        parry: [],
      },
    ],
    talents: [{ ...tables, talent: 99901, name: 'Patience', startsUnlocked: true, covers: [{ move: 1, part: 0 }] }],
    traps: [{ source: tables.source, trap: 9990, name: 'Rake', priority: 2, damage: [10, 20, 30, 40] }],
  },
  CORRECTIONS: {
    moves: [{ ...sheet, move: 1, name: 'Wild "Swing"', note: 'Two lines,\nand a comma.' }],
    parts: [{ ...sheet, move: 1, part: 1, priority: 3, parryable: false }],
  },
};
