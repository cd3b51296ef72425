import type { Snapshot } from '../../db/snapshot.ts';
import { matchupCard, type Picture, rangeMap, timeline } from '../../render/pictures/index.ts';
import { toPng } from '../../render/pictures/png.ts';
import type { Content } from '../content.ts';
import type { Fields } from './parameters.ts';

export interface PictureRoute {
  path: string;
  extension: 'svg' | 'png';
  mediaType: string;
  picture: Picture;
}

/** The router tries a parameter with a suffix first, so these win over the JSON routes. */
export const pictureRoutes: PictureRoute[] = [
  { path: '/v1/timelines/:fighter/:move', picture: timeline },
  { path: '/v1/matchups/:defender/:attacker', picture: matchupCard },
  { path: '/v1/patterns/:enemy', picture: rangeMap },
].flatMap(({ path, picture }) => [
  { path: `${path}.svg`, extension: 'svg', mediaType: 'image/svg+xml', picture },
  { path: `${path}.png`, extension: 'png', mediaType: 'image/png', picture },
]);

/** `route` is an index into `pictureRoutes`. */
export async function drawPicture(snapshot: Snapshot, task: { route: number; input: Fields }): Promise<Content> {
  const { extension, mediaType, picture } = pictureRoutes[task.route] as PictureRoute;
  const drawing = await picture.draw(snapshot, task.input);
  if (extension === 'svg') return { contentType: `${mediaType}; charset=utf-8`, body: drawing.svg };
  return { contentType: mediaType, body: await toPng(drawing) };
}
