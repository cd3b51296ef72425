import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { giveWay } from '../steps.ts';
import type { Drawing } from './canvas.ts';

/** Twice the SVG's size, for sharp text on dense screens. A tall picture is scaled less, to stay within the pixels. */
const ZOOM = 2;
const MAX_PIXELS = 3_000_000;

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

/** Drawing and compressing both run in Node's thread pool. */
export async function toPng(drawing: Drawing): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  await giveWay();
  const zoom = Math.min(ZOOM, Math.sqrt(MAX_PIXELS / (drawing.width * drawing.height)));
  const { pixels, width, height } = await renderAsync(drawing.svg, {
    font: { loadSystemFonts: false },
    // The size is rounded, and an edge that the paper missed would be half transparent.
    background: 'white',
    fitTo: { mode: 'zoom', value: zoom },
  });
  await giveWay();
  return encode(pixels, width, height);
}

/** resvg's own `asPng` compresses on the event loop, and holds it far too long for a large card. */
async function encode(rgba: Buffer, width: number, height: number): Promise<Buffer> {
  const stride = width * 4;
  // Each line begins with its filter type: 0, for none.
  const lines = Buffer.alloc((stride + 1) * height);
  for (let row = 0; row < height; row++) rgba.copy(lines, row * (stride + 1) + 1, row * stride, (row + 1) * stride);

  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 6, 0, 0, 0])]); // 8-bit RGBA
  const data = await promisify(deflate)(lines);
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
