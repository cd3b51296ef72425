export { type DesignReview, MISTAKES, reviewDesign } from './design.ts';
export { type EscapeBudget, escapeBudget } from './escape.ts';
export { REFLECTION_CHECKS } from './guard.ts';
export { GUARDS, type MirrorState, mirrorAt, type Playback, playTo, startPlayback, stateOf } from './playback.ts';
export { ATTACK_CLASSES, CARRIED, type Scene, SHOT_CLASSES } from './scene.ts';
export { DIRECTIONS, FACTIONS, MIRROR_EVENTS, type MirrorEvent } from './world.ts';
