import { escapeBudget, mirrorAt, reviewDesign } from '../../../core/other-games/mirror/index.ts';
import { defineOperation } from '../../operation.ts';
import { optional, parameters } from '../../schema.ts';
import { tuningOperation } from '../tuning.ts';
import { budget, mirrorState, review } from './answer-schema.ts';
import { scene, sceneOf, sceneSchema, seconds } from './scene-schema.ts';

const t = optional(seconds('Seconds from the start of the scene; 0 by default.'));

/** Every scene has about the same few cues, whatever its numbers. */
const sceneCost = (): number => 5;

export const stockMirror = defineOperation({
  name: 'stockMirror',
  summary: 'See the stock mirror scene at a time',
  description: "Tavi's sword pulse and Kern's mirror: what is in flight, whose it is, and what has happened so far.",
  input: parameters({ t }),
  output: mirrorState,
  examples: [{ t: 2.4 }],
  cost: sceneCost,
  answer: (snapshot, input) => mirrorAt(sceneOf(snapshot), input.t ?? 0),
});

export const mirror = defineOperation({
  name: 'mirror',
  summary: 'See a mirror scene at a time',
  description: 'The state of the stock scene, or of your own, at any time.',
  input: parameters({ t, scene }),
  output: mirrorState,
  examples: [{ t: 2.4, scene: { shot: { statuses: ['burning'] } } }],
  cost: sceneCost,
  answer: (snapshot, input) => mirrorAt(sceneOf(snapshot, input.scene), input.t ?? 0),
});

export const mirrorEscapeBudget = defineOperation({
  name: 'mirrorEscapeBudget',
  summary: 'Measure the escape from the bolt',
  description:
    "Recognition, reaction, start-up and full-body clearance at the slowest speed, against the bolt's flight.",
  input: parameters({ scene }),
  output: budget,
  examples: [{ scene: { player: { slowestSpeed: 1 } } }],
  cost: () => 1,
  answer: (snapshot, input) => escapeBudget(sceneOf(snapshot, input.scene)),
});

export const mirrorDesignCheck = defineOperation({
  name: 'mirrorDesignCheck',
  summary: 'Check a mirror scene for mistakes',
  description:
    "Whether a scene reflects everything, has no opening, spawns on the player, tracks after commitment, can't be " +
    'escaped, or hides the change of owner.',
  input: parameters({ scene }),
  output: review,
  examples: [{ scene: { mirror: { lowers: false }, bolt: { tracksFor: 0.8 } } }],
  cost: sceneCost,
  answer: (snapshot, input) => reviewDesign(sceneOf(snapshot, input.scene)),
});

export const mirrorTuning = tuningOperation({
  name: 'mirrorTuning',
  mechanic: 'mirror',
  summary: 'Read the stock mirror scene',
  schema: sceneSchema,
  tuned: sceneOf,
});
