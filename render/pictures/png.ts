import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Drawing } from './canvas.ts';

/** Twice the SVG's size, for sharp text on dense screens. A tall picture is scaled less, to stay within the pixels. */
const ZOOM = 2;
const MAX_PIXELS = 3_000_000;

let loading: Promise<void> | undefined;

/** The WebAssembly build, because it can be told to free its pixels. The native one keeps hundreds of megabytes. */
export async function rasteriser(): Promise<typeof import('@resvg/resvg-wasm').Resvg> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  loading ??= initWasm(readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  await loading;
  return Resvg;
}

export async function toPng(drawing: Drawing): Promise<Buffer> {
  const Resvg = await rasteriser();
  const zoom = Math.min(ZOOM, Math.sqrt(MAX_PIXELS / (drawing.width * drawing.height)));
  // The size is rounded, and an edge that the paper missed would be half transparent.
  const renderer = new Resvg(drawing.svg, { background: 'white', fitTo: { mode: 'zoom', value: zoom } });
  const image = renderer.render();
  const png = Buffer.from(image.asPng());
  image.free();
  renderer.free();
  return png;
}
