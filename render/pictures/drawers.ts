// All that needs the fonts, so that only a thread that draws loads it.
export { drawCard } from './card.ts';
export { isLegible } from './font.ts';
export { drawRangeMap } from './range-map.ts';
export { drawTimeline } from './timeline.ts';
