import type { Drawing } from './canvas.ts';

/** Twice the SVG's size, for sharp text on dense screens. A tall picture is scaled less, to stay within the pixels. */
const ZOOM = 2;
const MAX_PIXELS = 3_000_000;

export async function toPng(drawing: Drawing): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const zoom = Math.min(ZOOM, Math.sqrt(MAX_PIXELS / (drawing.width * drawing.height)));
  const image = await renderAsync(drawing.svg, {
    font: { loadSystemFonts: false },
    // The size is rounded, and an edge that the paper missed would be half transparent.
    background: 'white',
    fitTo: { mode: 'zoom', value: zoom },
  });
  return image.asPng();
}
