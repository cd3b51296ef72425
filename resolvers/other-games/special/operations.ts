import { PLAYER, playEncounter } from '../../../core/other-games/special/index.ts';
import { defineOperation } from '../../operation.ts';
import { tuningOperation, tuningReader } from '../tuning.ts';
import { encounter, result, tuningSchema } from './schema.ts';

const tuned = tuningReader('special', tuningSchema);

export const special = defineOperation({
  name: 'special',
  summary: 'Charge and fire a special attack',
  description: 'Sets the charge, credits the damage, plays the accidental hits and then fires, in that order.',
  input: encounter,
  output: result,
  examples: [
    {
      charge: 0,
      damage: [60, 60],
      fire: { special: 'GRUDGE', target: 'k' },
      creatures: [
        { id: 'k', kind: 'knight', x: 0, y: 0 },
        { id: 'z', kind: 'leech-zombie', x: 3, y: 0 },
      ],
    },
  ],
  cost: (_snapshot, { damage = [], accidents = [], creatures = [] }) =>
    1 + Math.ceil((damage.length + accidents.length + creatures.length) / 2),
  answer(snapshot, input) {
    const creatures = input.creatures?.map(({ id, kind, x, y, target = PLAYER }) => ({ id, kind, x, y, target }));
    return playEncounter({ ...input, creatures }, tuned(snapshot, input.tuning));
  },
});

export const specialTuning = tuningOperation({
  name: 'specialTuning',
  mechanic: 'special',
  summary: 'Read the special-attack tuning',
  schema: tuningSchema,
  tuned,
});
