import { giveWay, inSlices } from '../steps.ts';
import { loadFonts } from './font.ts';

// Everything that needs the font. It is loaded with the first picture.

export { cardSteps } from './card.ts';
export { drawTimeline } from './timeline.ts';

await giveWay();
await inSlices(loadFonts());
await giveWay();
